"""Repeats a held key on the game's own timer, so that the desktop's settings play no part."""

import math
from collections.abc import Hashable

FIRST_DELAY = 0.28  # seconds


class Repeater:
    def __init__(self) -> None:
        self._held: dict[Hashable, str] = {}  # by what holds each down, in the order of pressing
        self._due = 0.0

    @property
    def active(self) -> bool:
        return bool(self._held) and self._due < math.inf

    def hold(self, finger: Hashable, key: str, now: float) -> None:
        self._held[finger] = key
        self._due = now + FIRST_DELAY

    def release(self, finger: Hashable) -> None:
        """A key that is still down takes over, so that a tap of a turn does not end a walk."""
        self._held.pop(finger, None)

    def stop(self) -> None:
        """Nothing repeats until it is pressed afresh."""
        self._held.clear()

    def stall(self) -> None:
        """Nothing repeats until another key is pressed, such as a turn away from a wall."""
        self._due = math.inf

    def due(self, now: float, interval: float) -> str | None:
        """The key to repeat now, if there is one."""
        if not self._held or now < self._due:
            return None
        self._due = now + interval
        return next(reversed(self._held.values()))
