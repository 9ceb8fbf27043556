"""The keys in force: a preset with the player's changes over it, shown for the device in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from arion.frontend.signs import with_instructions
from arion.game.commands import Verb
from arion.ui.input.bindings import (
    BINDINGS,
    BY_NAME,
    NAV_KEYS,
    UNLISTED,
    Action,
    Binding,
    label_for,
    navigation,
)
from arion.ui.input.clicks import what_to_click
from arion.ui.input.keys import CTRL, KEYPAD, PAD, spelt
from arion.ui.input.quick_pad import LIKELIEST_KEY, LIST_KEY, Deed, Shortcut, quick_pad
from arion.ui.input.situation import Situation

Keys = tuple[str, ...]
Table = Mapping[Binding, Keys]

BUTTON = "button "
THEN = " then "  # joins keys that are pressed in turn, and share a cap
_SIGNS = {".": "the full stop", "-": "minus", "=": "the equals sign"}
_KEYPAD_SIGNS = {".": "dot", "-": "minus"}


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    GAMEPAD = auto()


def button(does: Verb | Action) -> str:
    """The key that a button on the screen presses. It works however the real keys are bound."""
    return BUTTON + does


@dataclass(frozen=True, eq=False)
class Keymap:
    table: Table = field(default_factory=lambda: {each: each.keys for each in BINDINGS})
    device: Device = Device.KEYBOARD
    has_keypad: bool = True

    @cached_property
    def _meanings(self) -> dict[tuple[str, Situation | None], Verb | Action]:
        found = {(key, each.only): each.does for each, keys in self.table.items() for key in keys}
        return found | {(button(each.does), None): each.does for each in self.table}

    def meaning(self, key: str, situation: Situation) -> Verb | Action | None:
        """Outside a fight, a key of the fight bar does the same if it has nothing else to do."""
        own, usual, in_a_fight = (
            self._meanings.get((key, each)) for each in (situation, None, Situation.FIGHTING)
        )
        if in_a_fight is Verb.ATTACK and situation is not Situation.DODGING:
            return own or usual
        return own or ((in_a_fight or usual) if situation.is_a_fight else (usual or in_a_fight))

    def means(self, key: str, does: Verb | Action) -> bool:
        return self.meaning(key, Situation.EXPLORING) is does

    def keys_for(self, does: Verb | Action, situation: Situation = Situation.EXPLORING) -> Keys:
        """The keys that do it in that situation, the chief one first."""
        keys = (key for each, keys in self.table.items() if each.does is does for key in keys)
        return tuple(key for key in dict.fromkeys(keys) if self.meaning(key, situation) is does)

    def letter(self, does: Verb | Action, situation: Situation = Situation.EXPLORING) -> str:
        """Its key as a row of a menu, or nothing."""
        return next((key for key in self.keys_for(does, situation) if len(key) == 1), "")

    def at_hand(self, keys: Sequence[str]) -> Keys:
        """Those of the keys that the device in use has."""
        if self.device is Device.GAMEPAD:
            return tuple(key for key in keys if key.startswith(PAD))
        typed = tuple(key for key in keys if not key.startswith((PAD, BUTTON)))
        return typed if self.has_keypad else tuple(key for key in typed if KEYPAD not in key)

    def shown(self, does: Verb | Action, situation: Situation = Situation.EXPLORING) -> Keys:
        """The keys for a hint: the chief one, and the first on the keypad."""
        keys = self.at_hand(self.keys_for(does, situation))
        # In a fight every choice must show a way by the keypad: two keys in turn, or else Ctrl.
        if situation.is_a_fight and self.at_hand([KEYPAD]):
            way = self.by_keypad(does, situation)
            if len(way) > 1 and any(key.startswith(CTRL + KEYPAD) for key in keys[1:]):
                return keys[0], THEN.join(way)
        ways = (KEYPAD, CTRL + KEYPAD) if situation.is_a_fight else KEYPAD
        on_keypad = [key for key in keys if key.startswith(ways)]
        return tuple(dict.fromkeys([*keys[:1], *on_keypad[:1]]))

    def by_keypad(self, deed: Deed, situation: Situation) -> Keys:
        """The keys to press in turn, on the keypad alone: one, two or, if it takes more, none."""
        if not isinstance(deed, Shortcut) and (own := self._on_keypad(deed, situation)):
            return own
        way_in = self._on_keypad(Action.COMMANDS, situation)
        second = [key for key, each in quick_pad(situation).items() if each is deed]
        if deed is Verb.RUN and situation is Situation.DODGING:
            second = [LIKELIEST_KEY]
        return (*way_in, second[0]) if way_in and second else ()

    def _on_keypad(self, does: Verb | Action, situation: Situation) -> Keys:
        return tuple(key for key in self.keys_for(does, situation) if key.startswith(KEYPAD))[:1]

    def caps(self, keys: Sequence[str]) -> Keys:
        """What to draw for a hint's keys. The keys of menus become the gamepad's own."""
        if (found := self.at_hand(keys)) or self.device is not Device.GAMEPAD:
            return found
        navs = dict.fromkeys(filter(None, map(navigation, keys)))
        return self.at_hand([key for nav in navs for key in NAV_KEYS[nav]])

    def way_by_keypad(self, does: Verb | Action, situation: Situation) -> Keys:
        """As `by_keypad`, for a command that is worth a hint just now."""
        way_in = self._on_keypad(Action.COMMANDS, situation)
        # Outside a fight, a talent that waits is always the likeliest command.
        if does is Verb.LEARN and way_in and situation is Situation.EXPLORING:
            return self.by_keypad(does, situation) or (*way_in, LIKELIEST_KEY)
        return self.by_keypad(does, situation)

    def phrase(self, does: Verb | Action, situation: Situation = Situation.EXPLORING) -> str:
        """Its chief key, to follow the word "press"."""
        if keys := self.shown(does, situation):
            return _in_prose(keys[0])
        way_in = self.shown(Action.COMMANDS) or self.shown(Action.PAUSE)
        return f"{_in_prose(way_in[0])} and choose “{label_for(does)}”"

    def instruction(self, does: Verb | Action, situation: Situation = Situation.EXPLORING) -> str:
        """How to do it with the device in use, such as "press Shift+X (Keypad 3, then 8)"."""
        if self.device is Device.MOUSE:
            return f"click {what_to_click(does, situation)}"
        words, chief = f"press {self.phrase(does, situation)}", self.shown(does, situation)[:1]
        keys = self.at_hand(self.way_by_keypad(does, situation))
        if keys and keys != chief:
            return f"{words} (Keypad {_in_turn(keys)})"
        way_in = self.at_hand(self._on_keypad(Action.COMMANDS, situation))
        if way_in and chief and not keys and does not in UNLISTED:
            return f"{words} (Keypad {_in_turn((*way_in, LIST_KEY))}, then “{label_for(does)}”)"
        return words

    def filled(self, text: str, situation: Situation | None = None) -> str:
        """With the way to give each command that a sign or a hint names."""
        return with_instructions(text, lambda name: self._instruction(name, situation))

    def _instruction(self, name: str, situation: Situation | None) -> str | None:
        if name not in BY_NAME:
            return None
        does, only = BY_NAME[name].does, BY_NAME[name].only
        usual = only or situation or Situation.EXPLORING
        if does in (Verb.ATTACK, Verb.RUN):  # which only a fight has buttons for
            usual = Situation.FIGHTING
        keyed = (each for each in (usual, Situation.FIGHTING) if self.shown(does, each))
        return self.instruction(does, next(keyed, usual))


def _in_turn(keys: Keys) -> str:
    legends = (key.removeprefix(KEYPAD) for key in keys)
    return ", then ".join(_KEYPAD_SIGNS.get(each) or spelt(each) for each in legends)


def _in_prose(key: str) -> str:
    """A newcomer who is told to press J will press j, and a bare sign would go unseen."""
    if key in _SIGNS:
        return _SIGNS[key]
    return f"Shift+{spelt(key)}" if key.isupper() else spelt(key)
