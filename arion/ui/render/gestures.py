"""How a hand moves to strike, shoot, block or cast, as a few poses in time."""

from itertools import pairwise
from typing import Literal, NamedTuple

GestureKind = Literal[
    "swing", "thrust", "punch", "shoot", "throw", "block", "cast", "reach", "draw"
]

IMPACT = 0.14  # seconds from the start of a blow until it lands
_TAKING_UP = 0.07


class Pose(NamedTuple):
    """From where the hand rests."""

    inwards: float = 0  # a share of the way to the middle of the view
    up: float = 0  # thumbs
    turn: float = 0  # degrees by which the point leans inwards
    size: float = 1  # smaller as it reaches away


REST = Pose()
_GUARD, _CASTING, _AIM = Pose(0.42, 3.4, 14), Pose(0.42, 4.6, 4), Pose(0.6, 3.4, 6)

# Each pose with the seconds at which it is reached.
_POSES: dict[GestureKind, tuple[tuple[float, Pose], ...]] = {
    "swing": (
        (0, REST),
        (0.07, Pose(0.05, 4.2, -20)),
        (IMPACT, Pose(0.62, 2.2, 38, 0.92)),
        (0.21, Pose(1.0, -1.5, 66, 0.92)),
        (0.42, REST),
    ),
    "thrust": (
        (0, REST),
        (0.06, Pose(-0.04, -1.6, 16, 1.06)),
        (IMPACT, Pose(0.55, 3.2, 34, 0.82)),
        (0.2, Pose(0.53, 3, 33, 0.83)),
        (0.4, REST),
    ),
    "punch": (
        (0, REST),
        (0.05, Pose(-0.03, -0.8, 0, 1.08)),
        (IMPACT, Pose(0.82, 5.6, 0, 0.92)),
        (0.36, REST),
    ),
    "shoot": (
        (0, REST),
        (0.08, _AIM),
        (IMPACT, _AIM),
        (0.19, Pose(0.58, 4, -3, 1.06)),
        (0.5, REST),
    ),
    "throw": ((0, REST), (0.06, Pose(0, 5, -16)), (IMPACT, Pose(0.6, 4, 22, 0.9)), (0.4, REST)),
    "block": ((0, REST), (0.08, _GUARD), (0.45, _GUARD), (0.65, REST)),
    "cast": ((0, Pose(0, -3)), (IMPACT, _CASTING), (0.45, _CASTING), (0.68, Pose(0, -5))),
    "reach": ((0, Pose(0, -3)), (0.13, Pose(0.55, 1.6, 10, 0.88)), (0.34, Pose(0, -5))),
    "draw": ((0, Pose(-0.1, -11, -14)), (0.25, REST)),
}
OPEN_HANDED: tuple[GestureKind, ...] = ("cast", "reach", "throw")


class Gesture(NamedTuple):
    kind: GestureKind
    start: float

    @property
    def end(self) -> float:
        return self.start + _POSES[self.kind][-1][0]

    def commitment(self, now: float) -> float:
        """1 in the midst of it, and 0 at either end."""
        return min(max(min(now - self.start, self.end - now) / _TAKING_UP, 0), 1)

    def pose(self, now: float) -> Pose:
        for (since, first), (until, last) in pairwise(_POSES[self.kind]):
            if since <= now - self.start < until:
                share = (now - self.start - since) / (until - since)
                share *= share * (3 - 2 * share)
                return Pose(*(a + (b - a) * share for a, b in zip(first, last, strict=True)))
        return REST
