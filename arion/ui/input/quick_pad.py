"""The second layer of the keypad: what each of its keys does after the one for every command."""

from enum import StrEnum, auto

from arion.game.commands import Verb
from arion.ui.input.bindings import Action
from arion.ui.input.keys import KEYPAD
from arion.ui.input.situation import Situation


class Shortcut(StrEnum):
    """A command with its obvious answer filled in."""

    HEAL = auto()
    MEAL = auto()  # food or drink, whichever is needed more
    RECAST = auto()
    PUT_ON = auto()  # the gear that was last found or bought


Deed = Verb | Action | Shortcut

LIST_KEY, AGAIN_KEY, LIKELIEST_KEY = f"{KEYPAD}2", f"{KEYPAD}3", f"{KEYPAD}enter"
_ALWAYS: dict[str, Deed] = {
    "/": Shortcut.RECAST,
    "7": Shortcut.HEAL,
    "9": Verb.PEBBLE,
    "4": Verb.STEP_LEFT,
    "6": Verb.STEP_RIGHT,
}
_EXPLORING: dict[str, Deed] = {
    "*": Action.TRAVEL,
    "-": Action.REST,
    "8": Action.EXPLORE,
    "+": Shortcut.PUT_ON,
    "5": Verb.SNEAK,
    "1": Shortcut.MEAL,
    ".": Verb.HOOD,
}
_FIGHTING: dict[str, Deed] = {
    "*": Verb.TALENT,
    "-": Verb.FIRE,
    "8": Action.STYLE,
    "+": Verb.BASH,
    "5": Action.INVENTORY,
    "1": Verb.CAST,
    ".": Verb.EXCHANGE,
}


def quick_pad(situation: Situation) -> dict[str, Deed]:
    """By the names of the keys. A shop has none."""
    if situation is Situation.SHOPPING:
        return {}
    deeds = _ALWAYS | (_FIGHTING if situation.is_a_fight else _EXPLORING)
    return {KEYPAD + key: deed for key, deed in deeds.items()}
