"""What the two front ends must agree on about a mark, and where it lies."""

from arion.core.geometry import BEARINGS, Bearing, Direction
from arion.world.knowledge import Mark

CRACK, RAISED_GATE, TRAPDOOR = "crack", "raised_gate", "trapdoor"  # ids of fixtures
HELD = "held"  # the id of a plate that rises again
_QUARTERS = (
    "ahead",
    "ahead and right",
    "on your right",
    "behind and right",
    "behind you",
    "behind and left",
    "on your left",
    "ahead and left",
)


def quarter(bearing: Bearing, facing: Direction) -> str:
    return _QUARTERS[BEARINGS.index(bearing.relative_to(facing))]


def is_spent(mark: Mark) -> bool:
    """It has been used, and will do no more. A plate that is held down is only waiting."""
    return mark.pulled and not mark.inviting and (mark.kind, mark.id) != ("plate", HELD)
