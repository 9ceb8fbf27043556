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
        self._distances: dict[Cell, int] = {}
        self._nearer: dict[Cell, list[Cell]] = {}

    def distance(self, cell: Cell, most: int | None = None) -> int | None:
        """The cost of the cheapest path, or None if that is beyond the reach, or above `most`."""
        most = self._reach if most is None else most
        distance = self._distances.get(cell)
        if distance is None:
            least = self._origin.steps_to(cell)
            if least > most:
                return None
            bit = self._bit(cell)
            if not (self._within[-1] & bit or self._spread(most, bit)):
                return None
            distance = self._distances[cell] = bisect_left(self._within, 1, least, key=bit.__and__)
        return distance if distance <= most else None

    def cells(self, reach: int) -> list[Cell]:
        """All that are no further off than that."""
        self._spread(reach)
        wave = self._within[min(reach, len(self._within) - 1)] if reach >= 0 else 0
        places = (divmod(i, self._stride) for i, bit in enumerate(f"{wave:b}"[::-1]) if bit == "1")
        return [Cell(self._columns.start + x, self._rows.start + y) for y, x in places]

    def covers_more_than(self, count: int) -> bool:
        """Whether more cells than that are within its reach."""
        while self._within[-1].bit_count() <= count:
            next_cost = len(self._within)
            self._spread(next_cost)
            if len(self._within) == next_cost:  # it has gone as far as it can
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

    def _spread(self, reach: int, goal: int = 0) -> bool:
        """Up to that cost, or until it comes to the goal. Whether it has come to it."""
        within, arrivals, stride, masks = self._within, self._arrivals, self._stride, self._masks
        wave, reached = self._wave, within[-1]
        for spent in range(len(within) - 1, min(reach, self._reach)):
            if wave:
                beside = wave << 1 | wave >> 1 | wave << stride | wave >> stride
                for cost, mask in masks:
                    if entered := beside & mask:
                        arrivals[spent + cost] = arrivals.get(spent + cost, 0) | entered
            elif not arrivals:
                break
            further = reached | arrivals.pop(spent + 1, 0)
            wave, reached = further ^ reached, further
            within.append(reached)
            if wave & goal:
                break
        self._wave = wave
        return bool(wave & goal)

    def _bit(self, cell: Cell) -> int:
        x, y = cell
        if x in self._columns and y in self._rows:
            return 1 << (y - self._rows.start) * self._stride + x - self._columns.start
        return 0
