"""The cells under an object that is stretched over several."""

import math
from collections.abc import Sequence

import numpy as np

from arion.core.geometry import Cell
from arion.tiled.cells import CellBounds
from arion.tiled.limits import MAX_CELLS, MAX_SIDE
from arion.tiled.problems import OverLimit
from arion.tiled.tiles import Point
from arion.tiled.vocabulary import TERRAIN_CLASSES

SURFACE = "surface"
# Each cell gets one.
SPREADING = frozenset(
    {
        "plate",
        "trap",
        "area",
        "death",
        "open",
        "close",
        "toggle",
        "trapdoor",
        "flood",
        SURFACE,
        *TERRAIN_CLASSES,
    }
)

_LEAST_COST = 500  # of trying one side of an outline, in cells


class Coverage:
    """For the objects of one map, within one budget. Outlines are measured in cells."""

    def __init__(self, area: CellBounds) -> None:
        self._area = area
        self._spent = self._covered = 0

    def cells(self, outline: Sequence[Point]) -> list[Cell]:
        """Those whose centres are inside it, counted from the area's corner."""
        corner, width, height = self._area
        # Rounded first, or the sine of a right angle could tip a side over a centre.
        points = [(round(x - corner.x, 6), round(y - corner.y, 6)) for x, y in outline]
        columns = _span([x for x, _ in points], width)
        rows = _span([y for _, y in points], height)
        self._spent += len(points) * max(len(columns) * len(rows), _LEAST_COST)
        if self._spent > 16 * MAX_CELLS:
            raise OverLimit("too many objects are stretched too far; use fewer, or simpler shapes")
        xs, ys = np.meshgrid(np.array(columns) + 0.5, np.array(rows) + 0.5)
        inside = np.zeros(xs.shape, dtype=bool)
        for (x1, y1), (x2, y2) in zip(points, [*points[1:], points[0]], strict=True):
            if y1 != y2:
                inside ^= ((y1 > ys) != (y2 > ys)) & (xs < x1 + (x2 - x1) * (ys - y1) / (y2 - y1))
        self._covered += int(inside.sum())
        if self._covered > MAX_SIDE * MAX_SIDE:
            raise OverLimit("the stretched objects cover too many cells; paint tiles instead")
        return [Cell(columns[x], rows[y]) for y, x in np.argwhere(inside).tolist()]


def _span(values: Sequence[float], size: int) -> range:
    return range(
        min(max(math.floor(min(values)), 0), size), max(min(math.ceil(max(values)), size), 0)
    )
