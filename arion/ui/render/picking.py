"""What lies under a point of the view."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from arion.core.geometry import Cell, Direction
from arion.game.sight_views import RemainsView
from arion.game.views import ChartView, FoeView
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT, Camera, Lens
from arion.world.knowledge import Mark
from arion.world.terrain import OPAQUE, Terrain

_FURTHEST = 12  # cells
_BARRING = OPAQUE | {Terrain.GATE, Terrain.UNKNOWN}


class FloorSpot(NamedTuple):
    """A floor, or what the terrain stands on it: a ladder, a pillar."""

    at: Cell


class Glint(NamedTuple):
    at: Cell


class WallPoint(NamedTuple):
    """On a wall, a door or a gate."""

    before: Cell
    side: Direction
    x: float
    y: float
    height: float

    @property
    def at(self) -> Cell:
        return self.before.step(self.side)


Subject = FoeView | Mark | RemainsView | Glint | FloorSpot | WallPoint


def ground_at(
    chart: ChartView, camera: Camera, lens: Lens, column: float, row: float
) -> FloorSpot | WallPoint | None:
    """None for the ceiling, the sky and the uncharted dark."""
    slope, drop = (column - lens.width / 2) / lens.focal, (row - lens.horizon) / lens.focal
    to_floor = EYE_HEIGHT / drop if drop > 0 else math.inf
    eye, (east, south) = camera.eye, camera.shifted(0, 0, 1, slope)
    cell = Cell(math.floor(eye[0]), math.floor(eye[1]))
    for depth, side in _crossings(eye, east, south):
        if depth > to_floor:
            return FloorSpot(cell)
        if (terrain := chart.terrain(cell.step(side))) in _BARRING:
            height = EYE_HEIGHT - drop * depth
            if terrain is Terrain.UNKNOWN or height > WALL_HEIGHT:
                return None
            return WallPoint(cell, side, eye[0] + east * depth, eye[1] + south * depth, height)
        cell = cell.step(side)
    return None


def _crossings(
    eye: tuple[float, float], east: float, south: float
) -> Iterator[tuple[float, Direction]]:
    """The depths at which a ray leaves one cell after another, and by which side."""

    def along(start: float, pace: float, way: Direction) -> Iterator[tuple[float, Direction]]:
        first = 1 - start % 1 if pace > 0 else start % 1
        for cells in range(math.ceil(abs(pace) * _FURTHEST)):
            yield (first + cells) / abs(pace), way if pace > 0 else way.opposite

    crossings = [*along(eye[0], east, Direction.EAST), *along(eye[1], south, Direction.SOUTH)]
    return (crossing for crossing in sorted(crossings) if crossing[0] <= _FURTHEST)
