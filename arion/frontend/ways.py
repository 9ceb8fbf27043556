"""Where things lie from the party, by the way that it faces."""

from arion.core.geometry import BEARINGS, Bearing, Cell, Direction, Side
from arion.game.commands import STEP_VERBS, Verb
from arion.game.views import View

SIDE_WORDS: dict[Side, str] = {
    "ahead": "ahead",
    "right": "on your right",
    "behind": "behind you",
    "left": "on your left",
}
_QUARTERS = (
    SIDE_WORDS["ahead"],
    "ahead and right",
    SIDE_WORDS["right"],
    "behind and right",
    SIDE_WORDS["behind"],
    "behind and left",
    SIDE_WORDS["left"],
    "ahead and left",
)


def quarter(bearing: Bearing, facing: Direction) -> str:
    return _QUARTERS[BEARINGS.index(bearing.relative_to(facing))]


def aimed_at(view: View, verb: Verb) -> Cell:
    """The cell that a step leads to. Anything but a step is aimed ahead."""
    quarters = STEP_VERBS.index(verb) if verb in STEP_VERBS else 0
    return view.at.step(view.facing.turned(quarters))
