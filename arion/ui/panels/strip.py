"""The line of hints under the view."""

from collections.abc import Sequence

from arion.game.commands import Option, Verb
from arion.game.views import View
from arion.ui.input.bindings import BINDINGS, NAV_KEYS, Action, Nav, Situation, keys_for
from arion.ui.input.keys import KEYPAD
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import HINT_GAP, Hint, draw_hints, hint_width

_WHEN_IDLE = {Action.INVENTORY: "Inventory", Action.MAP: "Map", Action.COMMANDS: "Every command"}
_MOVES = (Verb.FORWARD, Verb.TURN_LEFT, Verb.TURN_RIGHT, Verb.BACK)


def needs_choosing(view: View) -> bool:
    """Whether there is something to do here that neither Interact nor a key of its own reaches."""
    return not all(_own_keys(action, Situation.of(view)) for action in view.actions[1:])


def hints_for(view: View) -> tuple[Hint, ...]:
    situation = Situation.of(view)
    if situation is Situation.SHOPPING:
        trades = [binding for binding in BINDINGS if binding.only is situation]
        buy = Hint(NAV_KEYS[Nav.CONFIRM][:1], "Buy this")
        return buy, *(Hint(_chief_keys(trade.keys), trade.label) for trade in trades)
    if not view.actions:
        move = Hint(tuple(keys_for(verb)[0] for verb in _MOVES), "Move")
        return move, *(Hint(_chief_keys(keys_for(a)), label) for a, label in _WHEN_IDLE.items())
    interact = _chief_keys(keys_for(Verb.INTERACT))
    first, *others = (Hint(_own_keys(action, situation), action.label) for action in view.actions)
    if needs_choosing(view):
        return (Hint(interact, " · ".join(action.label for action in view.actions)),)
    return Hint((interact[0], *(first.keys or interact[1:])), first.label), *others


def _own_keys(action: Option, situation: Situation) -> tuple[str, ...]:
    if action.command is None or action.command.verb is Verb.INTERACT:
        return ()
    return _chief_keys(keys_for(action.command.verb, situation))


def _chief_keys(keys: Sequence[str]) -> tuple[str, ...]:
    """The first, and the first on the keypad."""
    return tuple(dict.fromkeys([*keys[:1], *[key for key in keys if key.startswith(KEYPAD)][:1]]))


def draw_strip(canvas: Canvas, strip: Box, hints: Sequence[Hint]) -> list[tuple[Box, str]]:
    """Returns where each hint was drawn, with its key."""
    canvas.stone(strip)
    row = strip.inset(theme.PADDING, 0)
    help_hint = Hint(keys_for(Action.HELP)[:1], "Help")
    corner = row.cut_right(hint_width(canvas, help_hint), HINT_GAP)
    return draw_hints(canvas, hints, row) + draw_hints(canvas, [help_hint], corner)
