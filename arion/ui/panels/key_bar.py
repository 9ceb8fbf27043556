"""The line of hints under the view."""

from collections.abc import Sequence
from functools import lru_cache

from arion.game.commands import Option, Verb
from arion.game.views import View
from arion.ui.input.bindings import BINDINGS, NAV_KEYS, Action, Nav
from arion.ui.input.keymap import Device, Keymap, button
from arion.ui.input.keys import KEYPAD
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import HINT_GAP, Hint, draw_hints, hint_width

_WHEN_IDLE = {Action.INVENTORY: "Inventory", Action.MAP: "Map"}
_LABELS = {Action.COMMANDS: "Every command", Action.HELP: "Help", Action.PAUSE: "Menu"}
_MOVES = (Verb.FORWARD, Verb.TURN_LEFT, Verb.TURN_RIGHT, Verb.BACK)


def needs_choosing(view: View, keymap: Keymap) -> bool:
    """Whether there is something to do here that neither Interact nor a key of its own reaches."""
    return not all(_own_keys(action, keymap, Situation.of(view)) for action in view.actions[1:])


def hints_for(view: View, keymap: Keymap) -> tuple[Hint, ...]:
    situation = Situation.of(view)
    if situation is Situation.SHOPPING:
        trades = [
            _hint(keymap, b.does, b.label, situation) for b in BINDINGS if b.only is situation
        ]
        if keymap.device is Device.MOUSE:
            return tuple(trades[:0:-1])  # a click on a ware buys it
        *others, leave = (trade for trade in trades if keymap.caps(trade.keys))
        buy = Hint((NAV_KEYS[Nav.CONFIRM][0], NAV_KEYS[Nav.CONFIRM][2]), "Buy this")
        more = [_hint(keymap, Action.COMMANDS, "More")] if keymap.device is Device.KEYBOARD else []
        return buy, leave, *others, *more
    stealth = _stealth_hints(view, keymap) if is_stalking(view) else ()
    if stealth and not view.actions:
        return stealth
    if not view.actions:
        keys = tuple(key for verb in _MOVES for key in _hint(keymap, verb, "").keys[1:2])
        move = [Hint(keys, "Move")] if keys and keymap.device is not Device.MOUSE else []
        last = Action.COMMANDS if keymap.device is Device.KEYBOARD else Action.PAUSE
        idle = _WHEN_IDLE | {last: _LABELS[last]}
        return *move, *(_hint(keymap, does, label) for does, label in idle.items())
    if needs_choosing(view, keymap):
        return (_hint(keymap, Verb.INTERACT, " · ".join(each.label for each in view.actions)),)
    interact = keymap.shown(Verb.INTERACT)
    first, *others = (Hint(_own_keys(each, keymap, situation), each.label) for each in view.actions)
    on_keypad = () if any(KEYPAD in key for key in first.keys) else interact[1:]
    keys = (button(Verb.INTERACT), *interact[:1], *first.keys, *on_keypad)
    return Hint(keys, first.label), *others, *stealth


def is_stalking(view: View) -> bool:
    """Whether it matters just now how quiet the party is."""
    if view.safe or any(foe.hostile and foe.state == "hunting" for foe in view.foes):
        return False
    near = any(foe.hostile for foe in view.foes) or any(s.threat != "harmless" for s in view.sounds)
    return near or view.stealth.sneaking or view.stealth.hooded


def _stealth_hints(view: View, keymap: Keymap) -> tuple[Hint, ...]:
    """Whatever has no key on the device in use is at the top of the menu of every command."""
    labels = {
        Verb.SNEAK: "Walk" if view.stealth.sneaking else "Sneak",
        Verb.HOOD: "Unhood" if view.stealth.hooded else "Hood",
        Verb.PEBBLE: "Pebble",
    }
    listen = _hint(keymap, Verb.WAIT, "Listen")
    if not any(map(keymap.shown, labels)):
        return listen, _hint(keymap, Action.COMMANDS, " · ".join(labels.values()))
    hints = (*(_hint(keymap, verb, label) for verb, label in labels.items()), listen)
    if keymap.device is Device.MOUSE:
        return hints
    return *hints, _hint(keymap, Action.COMMANDS, "These and more")


@lru_cache(64)
def _hint(
    keymap: Keymap, does: Verb | Action, label: str, situation: Situation = Situation.EXPLORING
) -> Hint:
    return Hint((button(does), *keymap.shown(does, situation)), label)


def _own_keys(action: Option, keymap: Keymap, situation: Situation) -> tuple[str, ...]:
    if action.command is None or action.command.verb is Verb.INTERACT:
        return ()
    return keymap.shown(action.command.verb, situation)


def paint_strip(canvas: Canvas, hints: Sequence[Hint]) -> Places:
    """Returns where each hint was drawn, with its key."""
    canvas.stone(canvas.box)
    row, keymap = canvas.box.inset(theme.PADDING, 0), canvas.keymap
    # The corner is never crowded out, so it holds the way to everything else.
    way_in = Action.HELP if keymap.device is Device.KEYBOARD else Action.COMMANDS
    last = _hint(
        keymap, way_in, "More" if canvas.cramped and way_in is Action.COMMANDS else _LABELS[way_in]
    )
    corner = row.cut_right(hint_width(canvas, last), HINT_GAP)
    return draw_hints(canvas, hints, row) + draw_hints(canvas, [last], corner)
