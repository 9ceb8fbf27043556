"""Cheapest paths from one cell to all the cells near it, for sound and for hunting.

The wave is one large integer with a bit for each cell, so that a step in all directions is four
shifts. Only a window round the origin is read, so the cost does not grow with the level.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from arion.core.geometry import DIRECTIONS, Cell


class Costs:
    """What it costs to enter a cell, by the cell's code. Any other code cannot be entered."""

    def __init__(self, by_code: Mapping[int, int]) -> None:
        self.tables = {
            cost: bytes(ord("1" if by_code.get(code) == cost else "0") for code in range(256))
            for cost in sorted(set(by_code.values()))
        }


@lru_cache(maxsize=8)
def _masks(rows: bytes, width: int, columns: range, costs: Costs) -> list[tuple[int, int]]:
    """Each cost, with a bit for each cell of those columns that has it."""
    starts = range(0, len(rows), width)
    window = b"\0".join([rows[n + columns.start : n + columns.stop] for n in starts])[::-1]
    return [(cost, int(window.translate(table), 2)) for cost, table in costs.tables.items()]


class Flood:
    def __init__(
        self, cells: bytes | bytearray, width: int, origin: Cell, reach: int, costs: Costs
    ) -> None:
        (x, y), height = origin, len(cells) // width
        # A level that is no bigger than the window is read whole, so that its masks serve again.
        span = len(cells) if len(cells) <= (2 * reach + 1) ** 2 else reach
        self._columns = range(max(x - span, 0), min(x + span + 1, width))
        self._rows = range(max(y - span, 0), min(y + span + 1, height))
        # A column of zeros keeps the wave from wrapping round to the next row.
        self._stride = stride = len(self._columns) + 1
        rows = bytes(cells[self._rows.start * width : self._rows.stop * width])
        masks = _masks(rows, width, self._columns, costs)

        arrivals = [self._bit(origin)] + [0] * (reach + max(costs.tables))
        self._within: list[int] = []
        self._distances: dict[Cell, int | None] = {}
        self._nearer: dict[Cell, list[Cell]] = {}
        reached = 0
        for distance in range(reach + 1):
            if wave := arrivals[distance] & ~reached:
                reached |= wave
                beside = wave << 1 | wave >> 1 | wave << stride | wave >> stride
                for cost, mask in masks:
                    arrivals[distance + cost] |= beside & mask
            elif not any(arrivals[distance + 1 :]):
                break
            self._within.append(reached)

    def distance(self, cell: Cell) -> int | None:
        """The cost of the cheapest path, or None if that is beyond the reach."""
        if cell not in self._distances:
            bit = self._bit(cell)
            is_reached = self._within[-1] & bit
            self._distances[cell] = (
                bisect_left(self._within, 1, key=bit.__and__) if is_reached else None
            )
        return self._distances[cell]

    def cells(self, reach: int) -> list[Cell]:
        """All that are no further off than that."""
        wave = self._within[min(reach, len(self._within) - 1)] if reach >= 0 else 0
        places = (divmod(i, self._stride) for i, bit in enumerate(f"{wave:b}"[::-1]) if bit == "1")
        return [Cell(self._columns.start + x, self._rows.start + y) for y, x in places]

    def nearer(self, cell: Cell) -> list[Cell]:
        """The neighbours that lead towards the origin."""
        if cell not in self._nearer:
            distance = self.distance(cell)
            closer, bit = self._within[distance - 1] if distance else 0, self._bit(cell)
            beside = (bit >> self._stride, bit << 1, bit << self._stride, bit >> 1)
            ways = zip(DIRECTIONS, beside, strict=True)
            self._nearer[cell] = [cell.step(way) for way, there in ways if closer & there]
        return self._nearer[cell]

    def _bit(self, cell: Cell) -> int:
        x, y = cell
        if x in self._columns and y in self._rows:
            return 1 << (y - self._rows.start) * self._stride + x - self._columns.start
        return 0
