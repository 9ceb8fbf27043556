"""The lines that passages follow."""

from itertools import pairwise

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.site import Rectangle

Way = tuple[Cell, Cell]


def straight(start: Cell, end: Cell) -> list[Cell]:
    """Both ends and the cells between them, which share a row or a column."""
    direction = start.direction_to(end)
    return [start.step(direction, count) for count in range(start.steps_to(end) + 1)]


def winding(rng: Rng, start: Cell, end: Cell, longest_leg: int) -> list[Cell]:
    """A way that works towards its end in legs of random length."""
    cells = [start]
    while (here := cells[-1]) != end:
        goal = rng.choice([Cell(end.x, here.y), Cell(here.x, end.y)])
        cells += straight(here, goal)[1 : 1 + rng.between(1, longest_leg)]
    return cells


def circuit(box: Rectangle) -> list[Way]:
    """The four sides of a box, clockwise."""
    return list(pairwise([*box.corners, box.corners[0]]))


def spread(rng: Rng, first: int, last: int, pitch: int) -> list[int]:
    """Positions from `first` to `last` that are roughly `pitch` apart."""
    gaps = max(1, round((last - first) / pitch))
    inner = (first + (last - first) * gap // gaps + rng.between(-1, 1) for gap in range(1, gaps))
    return [first, *inner, last]


def lattice(rng: Rng, box: Rectangle, pitch: int, percent: int) -> tuple[list[Cell], list[Way]]:
    """The junctions of an uneven grid, and that percentage of the ways between neighbours."""
    columns = spread(rng, box.x, box.right, pitch)
    rows = spread(rng, box.y, box.bottom, pitch)
    ways = [(Cell(a, y), Cell(b, y)) for y in rows for a, b in pairwise(columns)]
    ways += [(Cell(x, a), Cell(x, b)) for x in columns for a, b in pairwise(rows)]
    junctions = [Cell(x, y) for y in rows for x in columns]
    return junctions, rng.shuffled(ways)[: len(ways) * percent // 100]
