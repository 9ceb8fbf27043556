"""Whether a cell would be in the first-person picture, and which way to turn so that it is."""

from arion.assist.ground import turn_to
from arion.core.geometry import Cell, Direction
from arion.game.commands import Command
from arion.game.views import ChartView, View
from arion.world.terrain import OPAQUE

# The picture's eye stands behind the middle of its cell, and sees at least so far to each side
# for each cell ahead. A test holds these to the camera's own.
SET_BACK, SPREAD = 0.45, 0.69
_SAMPLES = 8  # along each cell of a line of sight


def is_pictured(chart: ChartView, at: Cell, facing: Direction, cell: Cell) -> bool:
    (east, south), (ahead, aside) = facing.offset, at.offset_to(cell, facing)
    if abs(aside) > SPREAD * (ahead + SET_BACK):
        return False
    x, y, samples = at.x - east * SET_BACK, at.y - south * SET_BACK, _SAMPLES * at.steps_to(cell)
    crossed = {
        Cell(round(x + (cell.x - x) * n / samples), round(y + (cell.y - y) * n / samples))
        for n in range(samples)
    }
    return not any(chart.terrain(each) in OPAQUE for each in crossed - {at, cell})


def facing_for(view: View, chart: ChartView, cell: Cell) -> Direction | None:
    """None if no turn would show it, as when it lies on a diagonal."""
    ways = (view.facing, view.at.direction_to(cell))
    return next((way for way in ways if is_pictured(chart, view.at, way, cell)), None)


def turns_to_see(view: View, chart: ChartView, cell: Cell) -> list[Command]:
    """Or to come as near to that as can be."""
    is_ahead = view.at.side_of(cell, view.facing) == "ahead"
    nearest = view.facing if is_ahead else view.at.direction_to(cell)
    return turn_to(view.facing, facing_for(view, chart, cell) or nearest)
