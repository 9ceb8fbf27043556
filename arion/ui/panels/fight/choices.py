"""What the hero can do in a fight, each with its keys: the bar's buttons, and answers."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.frontend.fights import POOR_CHANCE, way_off
from arion.game.commands import Option, Verb
from arion.game.fight_views import FeatView
from arion.game.views import View
from arion.ui.input.bindings import QUICK, Action
from arion.ui.input.keymap import BUTTON, Keymap, Keys, button
from arion.ui.input.situation import Situation, hunters
from arion.ui.panels.fight.styles import KNACKS, STYLES

_WANTS = {
    "stamina": "too tired",
    "mana": "no mana",
    "magic": "no magic",
    "bow": "no bow",
    "noise": "no noise",
    "room": "no room",
    "shape": "one shape",
    "adjacent": "too far",
    "apart": "too near",
    "in_line": "not in line",
    "hurt": "if hurt",
    "foe_hurt": "if it's hurt",
    "ally_hurt": "if hurt",
    "foe_in_water": "if in water",
    "foe_winding_up": "no wind-up",
}
_RUN = "Break away to a free cell. A foe as quick as you will follow."
_PARRY = "Strike no blow, and turn most aside. It takes the worst out of a wind-up."
_EMPTY = "Talents and spells come here as you learn them."


class FightChoice(NamedTuple):
    click: str  # the key that a click on it presses
    caps: Keys
    label: str
    note: str = ""
    tip: str = ""  # shown under the mouse
    ready: bool = True
    answers: bool = False  # a wind-up
    chance: str = ""  # to hit, if it is poor


def bar_choices(view: View, feats: Sequence[FeatView], keymap: Keymap) -> tuple[FightChoice, ...]:
    """Attack, Run, Parry, and the four places."""
    situation, style = Situation.of(view), view.party[0].order
    answers = {each.id for wind_up in view.wind_ups for each in wind_up.answers}
    parries = any(wind_up.threatens and wind_up.turns == 1 for wind_up in view.wind_ups)

    def choice(does: Verb | Action, label: str, note: str = "", tip: str = "") -> FightChoice:
        caps = keymap.shown(does, situation) or keymap.shown(Action.COMMANDS)
        return FightChoice(button(does), caps, label, note, tip)

    knack = view.encounter.knack if view.encounter else None
    word, how = KNACKS[knack] if knack else ("", "")
    parry_tip = _PARRY
    if knack == "riposte":  # it does nothing for an attack
        word, how, parry_tip = "", "", f"{_PARRY} {how}"
    in_reach = view.encounter or view.can_lunge
    attack = choice(Verb.ATTACK, "Attack", word, f"{STYLES.get(style, '')} {how}".strip())
    if view.encounter and style != "parry" and view.encounter.odds.percent < POOR_CHANCE:
        attack = attack._replace(chance=f"{view.encounter.odds.percent}%")
    if not (in_reach or hunters(view)):
        attack = attack._replace(ready=False)
    elif not in_reach:
        attack = choice(Verb.ATTACK, "Close in", "", "Take a step towards the nearest foe.")
    places = [choice(action, "", tip=_EMPTY)._replace(ready=False) for action in QUICK]
    for number, feat in enumerate(feats):
        places[number] = places[number]._replace(
            label=feat.name,
            note=_note(feat),
            tip=_tip(feat),
            ready=feat.ready,
            answers=feat.id in answers,
        )
    return (
        attack,
        choice(Verb.RUN, "Run", tip=_RUN)._replace(ready=view.encounter is not None),
        choice(Verb.PARRY, "Parry", tip=parry_tip)._replace(answers=parries),
        *places,
    )


def _note(feat: FeatView) -> str:
    if feat.recovering:
        return f"in {feat.recovering} turns" if feat.recovering > 1 else "next turn"
    return feat.cost if feat.ready else _WANTS.get(feat.want, "not now")


def _tip(feat: FeatView) -> str:
    swift = " It takes no turn." if feat.swift else ""
    return f"{feat.name} ({feat.cost}). {feat.description}{swift} {feat.hindrance}".strip()


def answer_choices(
    view: View, feats: Sequence[FeatView], keymap: Keymap
) -> dict[FightChoice, Option]:
    """To the wind-ups that are known of, the most pressing first, and each answer once."""
    options: dict[object, Option] = {}
    for wind_up in view.wind_ups:
        for option in wind_up.answers:
            options.setdefault(option.command, option)
    return {
        FightChoice(
            f"{BUTTON}answer {number}", _caps(view, feats, keymap, each), each.label, each.note
        ): each
        for number, each in enumerate(options.values())
    }


def _caps(view: View, feats: Sequence[FeatView], keymap: Keymap, answer: Option) -> Keys:
    """What has no key on the device in use is near the top of the menu of every command."""
    situation = Situation.of(view)
    places = {feat.command: action for feat, action in zip(feats, QUICK, strict=False)}
    command = answer.command
    keys = keymap.shown(places.get(command) or command.verb, situation) if command else ()
    if answer == way_off(view):
        keys = (*keys[:1], *keymap.shown(Action.DODGE, situation)[-1:])
    return keys or keymap.shown(Action.COMMANDS)
