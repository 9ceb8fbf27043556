"""The polygon that covers exactly some cells."""

from collections import defaultdict
from collections.abc import Collection

from arion.core.geometry import Cell

# Each side of a cell, clockwise: the neighbour beyond it, and its two corners.
_SIDES = (
    ((0, -1), (0, 0), (1, 0)),
    ((1, 0), (1, 0), (1, 1)),
    ((0, 1), (1, 1), (0, 1)),
    ((-1, 0), (0, 1), (0, 0)),
)


def outline(cells: Collection[Cell]) -> list[Cell]:
    """Its corners, on the grid. A hole or an island is joined on by a line there and back."""
    first, *others = _loops(set(cells))
    corners, home = list(first), first[0]
    for loop in others:
        elbow = Cell(loop[0].x, home.y)
        corners += [home, elbow, *loop, loop[0], elbow]
    return corners


def _loops(cells: set[Cell]) -> list[list[Cell]]:
    onward: dict[Cell, list[Cell]] = defaultdict(list)
    for x, y in sorted(cells):
        for side in _SIDES:
            beyond, start, end = (Cell(x + east, y + south) for east, south in side)
            if beyond not in cells:
                onward[start].append(end)
    loops = []
    for start in sorted(onward):
        while onward[start]:
            loop = [start]
            while (corner := onward[loop[-1]].pop()) != start:
                loop.append(corner)
            loops.append(_bends(loop))
    return loops


def _bends(loop: list[Cell]) -> list[Cell]:
    trios = zip([loop[-1], *loop[:-1]], loop, [*loop[1:], loop[0]], strict=True)
    return [
        corner for before, corner, after in trios if before.x != after.x and before.y != after.y
    ]
