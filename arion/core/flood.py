"""Cheapest paths from one cell to all the cells near it, for sound and for hunting.

The wave is one large integer with a bit for each cell, so that a step in all directions is four
shifts. It spreads only as far as the questions asked of it need. Of a large level only a window
round the origin is read, so the cost does not grow with the level.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from arion.core.geometry import DIRECTIONS, Cell

READ_WHOLE = 2  # windows: a level no bigger shares its masks between all origins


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
    masks = ((cost, int(window.translate(table), 2)) for cost, table in costs.tables.items())
    return [(cost, mask) for cost, mask in masks if mask]


class Flood:
    """Over the cells as they are when it is made."""

    def __init__(
        self, cells: bytes | bytearray, width: int, origin: Cell, reach: int, costs: Costs
    ) -> None:
        (x, y), height = origin, len(cells) // width
        self._origin, self._reach = origin, reach
        if len(cells) <= READ_WHOLE * (2 * reach + 1) ** 2:
            self._columns, self._rows = range(width), range(height)
        else:
            self._columns = range(max(x - reach, 0), min(x + reach + 1, width))
            self._rows = range(max(y - reach, 0), min(y + reach + 1, height))
        # A column of zeros keeps the wave from wrapping round to the next row.
        self._stride = len(self._columns) + 1
        rows = bytes(cells[self._rows.start * width : self._rows.stop * width])
        self._masks = _masks(rows, width, self._columns, costs)
        self._within = [self._bit(origin)]  # all that is reached, at each cost so far
        self._wave = self._within[0]  # what the last of those added
        self._arrivals: dict[int, int] = {}  # at costs that are yet to come
        self._distances: dict[Cell, int | None] = {}
        self._nearer: dict[Cell, list[Cell]] = {}

    def distance(self, cell: Cell) -> int | None:
        """The cost of the cheapest path, or None if that is beyond the reach."""
        if cell not in self._distances:
            self._distances[cell] = self._measure(cell)
        return self._distances[cell]

    def cells(self, reach: int) -> list[Cell]:
        """All that are no further off than that."""
        while len(self._within) <= reach and self._spread():
            pass
        wave = self._within[min(reach, len(self._within) - 1)] if reach >= 0 else 0
        places = (divmod(i, self._stride) for i, bit in enumerate(f"{wave:b}"[::-1]) if bit == "1")
        return [Cell(self._columns.start + x, self._rows.start + y) for y, x in places]

    def covers_more_than(self, count: int) -> bool:
        """Whether more cells than that are within its reach."""
        while self._within[-1].bit_count() <= count:
            if not self._spread():
                return False
        return True

    def nearer(self, cell: Cell) -> list[Cell]:
        """The neighbours that lead towards the origin."""
        if cell not in self._nearer:
            distance = self.distance(cell)
            closer, bit = self._within[distance - 1] if distance else 0, self._bit(cell)
            beside = (bit >> self._stride, bit << 1, bit << self._stride, bit >> 1)
            ways = zip(DIRECTIONS, beside, strict=True)
            self._nearer[cell] = [cell.step(way) for way, there in ways if closer & there]
        return self._nearer[cell]

    def _measure(self, cell: Cell) -> int | None:
        least, within = self._origin.steps_to(cell), self._within
        if least > self._reach:
            return None
        bit = self._bit(cell)
        while len(within) <= least or not within[-1] & bit:
            if not self._spread():
                return None
        return bisect_left(within, 1, least, key=bit.__and__)

    def _spread(self) -> bool:
        """To the next cost, unless it has gone as far as it can."""
        wave, within, arrivals, stride = self._wave, self._within, self._arrivals, self._stride
        spent = len(within) - 1
        if spent >= self._reach or not (wave or arrivals):
            return False
        if wave:
            beside = wave << 1 | wave >> 1 | wave << stride | wave >> stride
            for cost, mask in self._masks:
                if entered := beside & mask:
                    arrivals[spent + cost] = arrivals.get(spent + cost, 0) | entered
        within.append(within[spent] | arrivals.pop(spent + 1, 0))
        self._wave = within[-1] ^ within[spent]
        return True

    def _bit(self, cell: Cell) -> int:
        x, y = cell
        if x in self._columns and y in self._rows:
            return 1 << (y - self._rows.start) * self._stride + x - self._columns.start
        return 0
