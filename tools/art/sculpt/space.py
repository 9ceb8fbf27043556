"""Points and placements. In a sculpture x runs right, y up and z towards the viewer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = Sequence[float] | Array


def vec(*parts: float) -> Array:
    """A point that can be added to and scaled."""
    return np.array(parts, dtype=float)


def unit(direction: Point) -> Array:
    array = np.asarray(direction, dtype=float)
    scaled: Array = array / (math.hypot(*array) or 1.0)
    return scaled


def mix(start: Point, end: Point, share: float) -> Array:
    """The point `share` of the way from `start` to `end`."""
    between: Array = np.asarray(start) * (1 - share) + np.asarray(end) * share
    return between


def rotation(yaw: float = 0, pitch: float = 0, roll: float = 0) -> Array:
    """In degrees: yaw turns the front to the right, pitch tips it down, roll leans the top left."""
    angles = [math.radians(angle) for angle in (yaw, pitch, roll)]
    cy, cp, cr = map(math.cos, angles)
    sy, sp, sr = map(math.sin, angles)
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_x = np.array([[1, 0, 0], [0, cp, -sp], [0, sp, cp]])
    about_z = np.array([[cr, -sr, 0], [sr, cr, 0], [0, 0, 1]])
    turned: Array = about_y @ about_x @ about_z
    return turned


def upright(up: Point, front: Point = (0, 0, 1)) -> Array:
    """The rotation that points y along `up`, with z as near to `front` as it can be."""
    y = unit(up)
    z = np.asarray(front, dtype=float) - y * (y @ np.asarray(front))
    if z @ z < 1e-9:
        return upright(up, np.eye(3)[np.argmin(np.abs(y))])
    z = unit(z)
    return np.stack([np.cross(y, z), y, z], axis=1)


def spline(knots: Sequence[Point] | Array, steps: int = 4) -> Array:
    """A Catmull-Rom curve through knots of any dimension, with `steps` pieces between each two."""
    points = np.asarray(knots, dtype=float)
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[i : i + len(points) - 1, None] for i in range(4))
    t = (np.arange(steps) / steps)[None, :, None]
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.vstack([curve.reshape(-1, points.shape[1]), points[-1]])


@dataclass(frozen=True)
class Placement:
    """A rotation or reflection, then a uniform scale, then a shift."""

    axes: Array = field(default_factory=lambda: np.eye(3))
    origin: Array = field(default_factory=lambda: np.zeros(3))
    scale: float = 1.0

    def point(self, local: Point) -> Array:
        placed: Array = self.axes @ np.asarray(local) * self.scale + self.origin
        return placed

    def of(self, inner: "Placement") -> "Placement":
        """The placement that applies `inner` first and then this one."""
        return Placement(self.axes @ inner.axes, self.point(inner.origin), self.scale * inner.scale)
