"""What a click on a panel would do, told at the edge of the view while the mouse is on it."""

from arion.game.commands import Verb
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

WIDEST = 360
_TIPS: dict[Verb | Action, str] = {
    Action.HISTORY: "Read every message",
    Action.MAP: "Open the map",
    Action.SHEET: "Open the character sheet",
    Action.INVENTORY: "Open the pack",
    Action.EQUIPMENT: "See what is held and worn",
    Action.ODDS: "Weigh the odds",
    Verb.WAIT: "Stand still for a turn, and listen",
    Verb.SNEAK: "Sneak, or walk again",
    Verb.HOOD: "Hood your light, or bare it",
    Verb.EAT: "Eat",
    Verb.SWIG: "Drink",
    Verb.FORWARD: "Step forward",
    Verb.BACK: "Step back",
    Verb.STEP_LEFT: "Step left",
    Verb.STEP_RIGHT: "Step right",
    Verb.TURN_LEFT: "Turn left",
    Verb.TURN_RIGHT: "Turn right",
}
PANEL_TIPS = {button(does): tip for does, tip in _TIPS.items()}
MAP_TIP = "Walk to a known place, or open the map"
COMPANION_TIP = "Open this companion's sheet"


def draw_tip(canvas: Canvas, tip: str, pointed: Box, room: Box) -> None:
    """In that room, as near as may be to what is pointed at."""
    width = min(canvas.width_of(tip, theme.SMALL) + 2, WIDEST)
    note = Box(0, 0, width + 20, canvas.height_of(tip, theme.SMALL, width) + 12)
    note.center = pointed.center
    note.clamp_ip(room.inset(4))
    canvas.fill(note, theme.MORTAR, radius=4)
    canvas.outline(note, theme.ACCENT, radius=4)
    canvas.paragraph(tip, note.inset(10, 6), theme.SMALL, theme.BONE)
