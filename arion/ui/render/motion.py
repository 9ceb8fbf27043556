"""Movement as a function of the time, so that a slow frame changes nothing but smoothness."""

import math
from typing import NamedTuple

from arion.ui.render.camera import Camera

STEP_SECONDS = 0.13
_NUDGE_SECONDS = 0.14
_NUDGE = 0.07
_LONGEST_GLIDE = 1.6  # cells: anything further is a leap, and is not shown


class Tween(NamedTuple):
    first: float
    last: float
    start: float
    seconds: float

    @classmethod
    def still(cls, value: float) -> "Tween":
        return cls(value, value, -math.inf, 1)

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def at(self, now: float) -> float:
        if now >= self.end:
            return self.last
        share = max((now - self.start) / self.seconds, 0)
        eased = share * share * (3 - 2 * share)
        # Only half eased, so that a held key glides instead of pulsing.
        return self.first + (self.last - self.first) * (share + eased) / 2

    def towards(self, value: float, now: float, seconds: float) -> "Tween":
        """Sets out from wherever it has got to. A `now` of minus infinity is a leap."""
        if now == -math.inf:
            return Tween.still(value)
        return self if value == self.last else Tween(self.at(now), value, now, seconds)


def pulse(now: float, start: float, seconds: float) -> float:
    """Rises quickly from 0 to 1 and sinks back. It is 0 before and after."""
    share = (now - start) / seconds
    return math.sin(math.pi * share**0.6) if 0 < share < 1 else 0.0


class Walk:
    """The party's way from one cell and facing to the next."""

    def __init__(self, camera: Camera) -> None:
        self._tweens = [Tween.still(value) for value in camera]
        self._goal = camera
        self._nudged = -math.inf

    @property
    def end(self) -> float:
        return max(tween.end for tween in self._tweens)

    @property
    def rests_at(self) -> float:
        return max(self.end, self._nudged + _NUDGE_SECONDS)

    def go(self, goal: Camera, now: float, *, instantly: bool, rushing: bool = False) -> None:
        """A leap is shown at once, unless the party is `rushing`: it has dashed, or been thrown."""
        here, self._goal = self._goal, goal
        distance = math.dist(goal[:2], here[:2])
        lag = math.dist(goal[:2], [tween.at(now) for tween in self._tweens[:2]])
        if instantly or (not rushing and (distance > _LONGEST_GLIDE or lag > 2 * _LONGEST_GLIDE)):
            self._tweens = [Tween.still(value) for value in goal]
            return
        turn = math.remainder(goal.heading - here.heading, math.tau)
        seconds = STEP_SECONDS * (1.5 if abs(turn) > 2 or rushing else 1)
        values = (goal.x, goal.y, self._tweens[2].last + turn)
        self._tweens = [
            tween.towards(value, now, seconds)
            for tween, value in zip(self._tweens, values, strict=True)
        ]

    def nudge(self, now: float) -> None:
        self._nudged = now

    def camera(self, now: float) -> Camera:
        camera = self._goal if now >= self.end else Camera(*(t.at(now) for t in self._tweens))
        (dx, dy), lean = camera.forward, _NUDGE * pulse(now, self._nudged, _NUDGE_SECONDS)
        return Camera(camera.x + dx * lean, camera.y + dy * lean, camera.heading)
