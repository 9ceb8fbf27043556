"""The line of hints under the view."""

from collections.abc import Sequence

from arion.game.commands import Verb
from arion.game.views import View
from arion.ui.input.bindings import GROUPS, Action, Situation, keys_for
from arion.ui.input.keys import KEYPAD
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import HINT_GAP, Hint, draw_hints, hint_width

_WHEN_IDLE = {
    Action.INVENTORY: "Inventory",
    Action.MAP: "Map",
    Action.REST: "Rest",
    Action.COMMANDS: "Every command",
}


def hints_for(view: View) -> tuple[Hint, ...]:
    situation = Situation.of(view)
    if situation is Situation.SHOPPING:
        trades = (
            binding for group in GROUPS.values() for binding in group if binding.only is situation
        )
        return tuple(Hint(_chief_keys(trade.keys), trade.label) for trade in trades)
    hints = []
    for action in view.actions:
        keys = _chief_keys(keys_for(action.command.verb, situation)) if action.command else ()
        if not hints:
            keys = tuple(dict.fromkeys((keys_for(Verb.INTERACT)[0], *keys)))
        if keys and all(set(keys).isdisjoint(hint.keys) for hint in hints):
            hints.append(Hint(keys, action.label))
    idle = (Hint(_chief_keys(keys_for(action)), label) for action, label in _WHEN_IDLE.items())
    return tuple(hints or idle)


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
