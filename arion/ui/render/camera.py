"""Where the eye is, and how the world falls on the screen. Lengths are in cells."""

import math
from typing import NamedTuple, TypeVar

import numpy as np

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.ui.render.pixels import Array

WALL_HEIGHT = 0.8  # of a passage
EYE_HEIGHT = WALL_HEIGHT / 2  # midway, so that the ceiling mirrors the floor
SET_BACK = 0.45  # behind the middle of the cell, so that a wall ahead shows whole
HORIZON = 0.45  # of the screen's height: more floor than ceiling, for what lies underfoot
NEAR = 0.05
FARTHEST = 40.0  # the depth given to a floor as it meets the horizon
QUARTER_TURN = math.pi / 2

_Slopes = TypeVar("_Slopes", float, Array)


class Camera(NamedTuple):
    """The party's place, and its heading clockwise from north."""

    x: float
    y: float
    heading: float

    @classmethod
    def standing(cls, cell: Cell, facing: Direction) -> "Camera":
        return cls(cell.x + 0.5, cell.y + 0.5, DIRECTIONS.index(facing) * QUARTER_TURN)

    @property
    def forward(self) -> tuple[float, float]:
        return math.sin(self.heading), -math.cos(self.heading)

    @property
    def eye(self) -> tuple[float, float]:
        dx, dy = self.forward
        return self.x - dx * SET_BACK, self.y - dy * SET_BACK

    def rays(self, slopes: Array) -> tuple[Array, Array]:
        """How far east and how far south each ray goes for each cell ahead."""
        dx, dy = self.forward
        return dx - dy * slopes, dy + dx * slopes

    def relative(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is to the right of the eye, and how far ahead of it."""
        dx, dy = self.forward
        east, south = x - self.x, y - self.y
        return south * dx - east * dy, east * dx + south * dy + SET_BACK

    def shifted(self, x: float, y: float, ahead: float, right: float) -> tuple[float, float]:
        """A point, moved away from the eye and to its right."""
        dx, dy = self.forward
        return x + dx * ahead - dy * right, y + dy * ahead + dx * right


def beam(slopes: _Slopes) -> _Slopes:
    """How far light seems to go for each cell ahead. It is held out in front, so the sides dim."""
    lengths: _Slopes = (1 + slopes * slopes) ** 1.1
    return lengths


class Lens:
    """The projection on to a screen of one size."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.focal = min(0.9 * self.height, 0.72 * self.width)  # pixels a cell, one cell away
        self.horizon = int(self.height * HORIZON)
        # How far to the right each column's ray goes for each cell ahead.
        self.slopes = (np.arange(self.width, dtype=np.float32) + 0.5 - self.width / 2) / self.focal
        self.edge = self.width / 2 / self.focal  # the slope of the screen's right edge
        self.ray_lengths = np.hypot(self.slopes, 1)
        self.rays = np.stack([self.slopes, np.ones_like(self.slopes)])
        self.drops = np.arange(self.height, dtype=np.float32) + 0.5 - self.horizon  # of each row
        self.rows = np.stack([np.ones_like(self.drops), self.drops], axis=1)

    def is_beside(self, right: float, depth: float) -> bool:
        """Whether a point is off the right edge of the screen."""
        return right * self.focal > depth * self.width / 2

    def column(self, right: float, depth: float) -> float:
        return self.width / 2 + right * self.focal / depth

    def row(self, height: float, depth: float) -> float:
        return self.horizon + (EYE_HEIGHT - height) * self.focal / depth
