"""Seeded random streams that give the same numbers on any Python.

The standard library promises that only for `random()`, and its state is too large to save often.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

from arion.core.stored import Stored

T = TypeVar("T")

_MASK = 2**64 - 1


class Rng(Stored):
    """The SplitMix64 generator, whose whole state is one number."""

    state: int

    @classmethod
    def stream(cls, seed: int, *names: str | int) -> Rng:
        """A stream of its own for each seed and name, such as `(seed, "level", 3)`."""
        digest = hashlib.sha256("/".join(map(str, (seed, *names))).encode()).digest()
        return cls(int.from_bytes(digest[:8]))

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def one_in(self, odds: int) -> bool:
        return self.below(odds) == 0

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        """One of the options, each as likely as its whole-number weight."""
        left = self.below(sum(weight for _, weight in options))
        for option, weight in options:
            left -= weight
            if left < 0:
                return option
        raise ValueError("no option has any weight")

    def shuffled(self, options: Iterable[T]) -> list[T]:
        result = list(options)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
