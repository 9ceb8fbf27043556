"""Dice in the usual notation: `2d6`, `1d4+2`, or a plain number."""

from __future__ import annotations

import re

from arion.core.rng import Rng

LARGEST = "999d99999+999999"

_NOTATION = re.compile(r"(\d{1,3})d([1-9]\d{0,4})([+-]\d{1,6})?|([+-]?\d{1,6})")


class Dice:
    """Not a dataclass or a tuple, so that msgspec hands its text to `parse`."""

    __slots__ = ("bonus", "count", "sides")

    def __init__(self, count: int = 0, sides: int = 1, bonus: int = 0) -> None:
        self.count, self.sides, self.bonus = count, sides, bonus

    @classmethod
    def parse(cls, notation: object) -> Dice:
        match = _NOTATION.fullmatch("".join(str(notation).split()).lower())
        if not match:
            advice = f'write it like "2d6", "1d4+2" or 3, up to "{LARGEST}"'
            raise ValueError(f"{notation!r:.60} is not dice: {advice}")
        count, sides, bonus, number = match.groups()
        return cls(int(count or 0), int(sides or 1), int(bonus or number or 0))

    def roll(self, rng: Rng) -> int:
        return self.bonus + sum(rng.between(1, self.sides) for _ in range(self.count))

    @property
    def most(self) -> int:
        return self.count * self.sides + self.bonus

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def __repr__(self) -> str:
        return f"Dice.parse('{self}')"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))
