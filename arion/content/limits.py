"""The limits that a field of a data file declares with its type, and that `fields.py` enforces."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from arion.core.dice import Dice

T = TypeVar("T")
K = TypeVar("K")


@dataclass(frozen=True)
class Range:
    """Of a number, or of the highest roll of some dice. Anything outside it is refused."""

    least: float
    most: float

    def __str__(self) -> str:
        return f"{self.least:,} to {self.most:,}"


class Capped(Range):
    """Too much of it counts as the most, with a warning. So does too great a penalty."""


class Length(Range):
    """Of a text, a list or a table."""


@dataclass(frozen=True)
class Form:
    """A pattern for the whole of a text."""

    pattern: str
    example: str


_PLENTY = 1_000_000_000  # products of two of these still fit in a save

Percent = Annotated[int, Range(0, 100)]
Channel = Annotated[int, Range(0, 255)]
Natural = Annotated[int, Capped(0, _PLENTY)]
Positive = Annotated[int, Capped(1, _PLENTY)]
Bonus = Annotated[int, Capped(-1_000_000, 1_000_000)]
Measure = Annotated[float, Capped(0, 1_000_000)]

# The work of a turn, or of making a level, grows with these.
Cells = Annotated[int, Capped(0, 1000)]  # more than the longest line on any map
Shift = Annotated[int, Capped(-1000, 1000)]
Count = Annotated[int, Capped(1, 1000)]
Depth = Annotated[int, Capped(0, 1000)]
Few = Annotated[int, Capped(0, 100)]

Roll = Annotated[Dice, Capped(-10_000_000, 10_000_000)]
Handful = Annotated[Dice, Capped(-1000, 1000)]

Name = Annotated[str, Length(1, 200)]  # or an id
Phrase = Annotated[str, Length(0, 2000)]
Text = Annotated[str, Length(0, 20_000)]

Several = Annotated[tuple[T, ...], Length(0, 10_000)]
OneOrMore = Annotated[tuple[T, ...], Length(1, 10_000)]
Series = Annotated[tuple[T, ...], Length(0, 50)]  # of which all may happen in one turn
Table = Annotated[dict[K, T], Length(0, 1000)]
