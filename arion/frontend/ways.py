"""Where things lie from the party, by the way that it faces."""

from arion.core.geometry import BEARINGS, Bearing, Cell, Direction, Side
from arion.game.commands import Verb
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
_RIGHT_TURNS = {Verb.STEP_RIGHT: 1, Verb.BACK: 2, Verb.STEP_LEFT: 3}


def quarter(bearing: Bearing, facing: Direction) -> str:
    return _QUARTERS[BEARINGS.index(bearing.relative_to(facing))]


def aimed_at(view: View, verb: Verb) -> Cell:
    """The cell that a step leads to. Anything but a step is aimed ahead."""
    return view.at.step(view.facing.turned(_RIGHT_TURNS.get(verb, 0)))
