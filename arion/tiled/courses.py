"""From a line that is drawn at any angle to the corners of a beat, whose legs are all straight."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from arion.core.geometry import Cell
from arion.tiled.limits import MAX_BEAT_CELLS
from arion.tiled.problems import OverLimit

BEAT = "beat"


class Courses:
    """For the beats of one map, within one budget."""

    def __init__(self) -> None:
        self._length = 0

    def squared(self, drawn: Sequence[Cell]) -> list[Cell]:
        """A slanting leg becomes the stair of cells that lies along it."""
        corners = [cell for cell, _ in groupby(drawn)]
        self._length += sum(abs(a.x - b.x) + abs(a.y - b.y) for a, b in pairwise(corners))
        if self._length > MAX_BEAT_CELLS:
            raise OverLimit(f"the beats are over {MAX_BEAT_CELLS:,} cells long; shorten them")
        return [corners[0], *(turn for ends in pairwise(corners) for turn in _turns(*ends))]


def _turns(start: Cell, end: Cell) -> Iterator[Cell]:
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    east, south = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    # The line leaves each cell by whichever side it comes to first.
    crossings = [((2 * n + 1) * down, False) for n in range(across)]
    crossings += [((2 * n + 1) * across, True) for n in range(down)]
    x, y = start
    for is_down, run in groupby(is_down for _, is_down in sorted(crossings)):
        steps = len(list(run))
        x, y = (x, y + south * steps) if is_down else (x + east * steps, y)
        yield Cell(x, y)
