"""Cells and compass directions. Cells count from the top left, so north is up."""

from __future__ import annotations

import math
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

Side = Literal["ahead", "right", "behind", "left"]


class Direction(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"

    @property
    def offset(self) -> tuple[int, int]:
        return _OFFSETS[self]

    def turned(self, quarters: int) -> Direction:
        """The direction after that many quarter turns clockwise."""
        return DIRECTIONS[(DIRECTIONS.index(self) + quarters) % 4]

    @property
    def left(self) -> Direction:
        return self.turned(-1)

    @property
    def right(self) -> Direction:
        return self.turned(1)

    @property
    def opposite(self) -> Direction:
        return self.turned(2)


DIRECTIONS = tuple(Direction)
_OFFSETS = dict(zip(DIRECTIONS, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))


class Bearing(StrEnum):
    """The eight compass points, clockwise from north."""

    NORTH = "north"
    NORTH_EAST = "north-east"
    EAST = "east"
    SOUTH_EAST = "south-east"
    SOUTH = "south"
    SOUTH_WEST = "south-west"
    WEST = "west"
    NORTH_WEST = "north-west"

    def relative_to(self, facing: Direction) -> Bearing:
        """The same bearing on a compass whose north is straight ahead."""
        return BEARINGS[(BEARINGS.index(self) - 2 * DIRECTIONS.index(facing)) % 8]

    @property
    def unit(self) -> tuple[float, float]:
        angle = BEARINGS.index(self) * math.pi / 4
        return math.sin(angle), -math.cos(angle)


BEARINGS = tuple(Bearing)

_new = tuple.__new__  # makes a Cell in half the time that calling its class takes


class Cell(NamedTuple):
    x: int
    y: int

    def step(self, direction: Direction, count: int = 1) -> Cell:
        dx, dy = _OFFSETS[direction]
        return _new(Cell, (self.x + dx * count, self.y + dy * count))

    def neighbours(self) -> tuple[Cell, Cell, Cell, Cell]:
        """The four cells that share a side, in the order of `DIRECTIONS`."""
        x, y = self
        return (
            _new(Cell, (x, y - 1)),
            _new(Cell, (x + 1, y)),
            _new(Cell, (x, y + 1)),
            _new(Cell, (x - 1, y)),
        )

    def around(self, radius: int) -> list[Cell]:
        """Every cell of the square with this centre, row by row."""
        xs, ys = (range(middle - radius, middle + radius + 1) for middle in self)
        return [_new(Cell, (x, y)) for y in ys for x in xs]

    def steps_to(self, other: Cell) -> int:
        return abs(other.x - self.x) + abs(other.y - self.y)

    def is_within(self, other: Cell, radius: int) -> bool:
        """Whether `other` lies in the disc of that radius, rounded outwards to look round."""
        return (other.x - self.x) ** 2 + (other.y - self.y) ** 2 <= radius * (radius + 1)

    def direction_to(self, other: Cell) -> Direction:
        dx, dy = other.x - self.x, other.y - self.y
        if abs(dx) > abs(dy):
            return Direction.EAST if dx > 0 else Direction.WEST
        return Direction.SOUTH if dy > 0 else Direction.NORTH

    def offset_to(self, other: Cell, facing: Direction) -> tuple[int, int]:
        """How far ahead `other` lies, and how far to the right."""
        (east, south), dx, dy = facing.offset, other.x - self.x, other.y - self.y
        return dx * east + dy * south, dy * east - dx * south

    def side_of(self, other: Cell, facing: Direction) -> Side:
        """Where `other` is for somebody here. On a diagonal, ahead and behind win."""
        ahead, right = self.offset_to(other, facing)
        if abs(ahead) >= abs(right):
            return "ahead" if ahead >= 0 else "behind"
        return "right" if right > 0 else "left"

    def bearing_to(self, other: Cell) -> Bearing:
        angle = math.atan2(other.x - self.x, self.y - other.y)
        return BEARINGS[round(angle / (math.pi / 4)) % 8]


@lru_cache(maxsize=8)
def grid(width: int, height: int) -> tuple[Cell, ...]:
    """Every cell, row by row. To look one up by its index is much quicker than to make it."""
    return tuple(_new(Cell, (x, y)) for y in range(height) for x in range(width))
