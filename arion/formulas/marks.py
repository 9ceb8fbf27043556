"""The cells on which a wound-up move will fall."""

from collections.abc import Callable, Collection, Iterator

from arion.content.moves import WindUp
from arion.core.geometry import Cell
from arion.formulas.stealth import is_before


def _between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells that a straight line crosses, from centre to centre."""
    dx, dy = end.x - start.x, end.y - start.y
    steps = max(abs(dx), abs(dy))
    for step in range(1, steps):
        yield Cell(start.x + round(dx * step / steps), start.y + round(dy * step / steps))


def _exposed(
    at: Cell, radius: int, in_view: Collection[Cell], is_cover: Callable[[Cell], bool]
) -> Iterator[Cell]:
    for cell in sorted(cell for cell in in_view if at.is_within(cell, radius)):
        if not any(map(is_cover, _between(at, cell))):
            yield cell


def marked_cells(
    wind_up: WindUp,
    at: Cell,
    target: Cell,
    in_view: Collection[Cell],
    is_open: Callable[[Cell], bool],
    is_cover: Callable[[Cell], bool] = lambda _: False,
) -> tuple[Cell, ...]:
    """A line comes nearest first. `in_view` is what can be seen from `at`."""
    facing = at.direction_to(target)

    def line(length: int) -> Iterator[Cell]:
        for distance in range(1, length + 1):
            if not is_open(cell := at.step(facing, distance)):
                return
            yield cell

    near = _exposed(at, wind_up.cells, in_view, is_cover)
    match wind_up.marks:
        case "ahead":
            cells = list(line(1))
        case "line" | "noise":
            cells = list(line(wind_up.cells))
        case "sweep":
            cells = at.around(1)
        case "cone":
            cells = [cell for cell in near if is_before(at, facing, cell)]
        case "spot":
            cells = [target]
        case "blast":
            cells = [target, *target.neighbours()]
        case "sight":
            cells = list(near)
        case "none":
            cells = []
    return tuple(cell for cell in cells if cell != at and is_open(cell))
