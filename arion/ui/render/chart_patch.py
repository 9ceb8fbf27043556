"""The square of the chart around the party. Nothing beyond it is drawn, however big the level."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from arion.core.geometry import Cell
from arion.game.views import ChartView
from arion.ui.render.pixels import Array
from arion.ui.terrains import DOORWAYS, SOLID
from arion.world.terrain import Terrain


@dataclass(frozen=True)
class ChartPatch:
    left: int
    top: int
    side: int
    cells: bytes

    @classmethod
    def around(cls, centre: Cell, reach: int, chart: ChartView) -> "ChartPatch":
        side, left, top = 2 * reach + 1, centre.x - reach, centre.y - reach
        cells, width = bytearray([Terrain.UNKNOWN]) * (side * side), chart.width
        first, end = max(left, 0), min(left + side, width)
        for y in range(max(top, 0), min(top + side, chart.height)) if first < end else ():
            start = (y - top) * side - left
            cells[start + first : start + end] = chart.cells[y * width + first : y * width + end]
        return cls(left, top, side, bytes(cells))

    def opened(self, eye: Cell, seen: Iterable[Cell]) -> "ChartPatch":
        """With floor for the uncharted darkness that those cells are seen across."""
        cells = bytearray(self.cells)
        for there in set(seen):
            for x, y in _between(there.x - eye.x, there.y - eye.y) if there in self else ():
                index = (eye.y + y - self.top) * self.side + eye.x + x - self.left
                if cells[index] == Terrain.UNKNOWN:
                    cells[index] = Terrain.FLOOR
        return ChartPatch(self.left, self.top, self.side, bytes(cells))

    def with_jambs(self) -> "ChartPatch":
        """With walls beside each doorway. A door is set back, so they show before it is opened."""
        cells = bytearray(self.cells)
        for doorway in self.find(DOORWAYS):
            north, east, south, west = doorway.neighbours()
            for x, y in (east, west) if self.leads_north(doorway) else (north, south):
                if Cell(x, y) in self and self.terrain(Cell(x, y)) is Terrain.UNKNOWN:
                    cells[(y - self.top) * self.side + x - self.left] = Terrain.WALL
        return ChartPatch(self.left, self.top, self.side, bytes(cells))

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.side / 2, self.top + self.side / 2

    @property
    def codes(self) -> Array:
        return np.frombuffer(self.cells, dtype=np.uint8).reshape(self.side, self.side)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x - self.left < self.side and 0 <= cell.y - self.top < self.side

    def terrain(self, cell: Cell) -> Terrain:
        if cell not in self:
            return Terrain.UNKNOWN
        return Terrain(self.cells[(cell.y - self.top) * self.side + cell.x - self.left])

    def where(self, kinds: frozenset[Terrain]) -> Array:
        flags = self.cells.translate(_flags_for(kinds))
        return np.frombuffer(flags, dtype=bool).reshape(self.side, self.side)

    def find(self, kinds: Iterable[Terrain]) -> list[Cell]:
        found = []
        for kind in sorted(kinds):
            index = -1
            while (index := self.cells.find(kind, index + 1)) >= 0:
                found.append(Cell(self.left + index % self.side, self.top + index // self.side))
        return found

    def leads_north(self, doorway: Cell) -> bool:
        """Whether one passes through it north and south, rather than east and west."""
        (x, y), side = (doorway.x - self.left, doorway.y - self.top), self.side
        north, east, south, west = (
            _solidity(self.cells[row * side + column])
            if 0 <= row < side and 0 <= column < side
            else 1
            for column, row in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
        )
        return east + west >= north + south


def scatter(xs: Array, ys: Array, salt: Array | int = 0) -> Array:
    """A number that looks random, and is always the same for the same cell."""
    mixed = (xs * 73856093 ^ ys * 19349663 ^ salt * 83492791) & 0xFFFFFF
    scattered: Array = (mixed ^ mixed >> 11) * 40503 >> 13
    return scattered


@cache
def _between(east: int, south: int) -> frozenset[tuple[int, int]]:
    """The cells that a line from the origin, as broad as a monster, touches."""
    steps = 2 * max(abs(east), abs(south), 1)
    return frozenset(
        (round(east * n / steps + dx), round(south * n / steps + dy))
        for n in range(steps + 1)
        for dx, dy in product((-0.3, 0.3), repeat=2)
    )


@cache
def _flags_for(kinds: frozenset[Terrain]) -> bytes:
    return bytes(code in kinds for code in range(256))


@cache
def _solidity(terrain: int) -> int:
    """How likely a cell is to be the jamb of the doorway beside it."""
    if terrain in SOLID:
        return 3
    return 2 if terrain in DOORWAYS else int(terrain == Terrain.UNKNOWN)
