"""Shapes as signed distances: negative inside, positive outside.

Coordinates arrive as float32 arrays that broadcast together. Constants are kept as Python floats,
because a numpy scalar would widen every array to float64.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tools.art.sculpt.space import Array, Placement, unit

THINNEST = 0.6  # voxels either side of a centre line: anything thinner would be sampled with holes


class Shape(Protocol):
    def moved(self, by: Placement) -> "Shape": ...

    def bounds(self) -> tuple[Array, Array]:
        """The lowest and highest corner of a box round the shape."""

    def grain(self) -> Array:
        """The direction in which fur, fibres and rings run."""

    def distance(self, x: Array, y: Array, z: Array) -> Array: ...


@dataclass(frozen=True)
class Cone:
    """A capsule whose radius changes from one end to the other."""

    start: Array
    end: Array
    start_radius: float
    end_radius: float

    def moved(self, by: Placement) -> "Cone":
        radii = self.start_radius * by.scale, self.end_radius * by.scale
        return Cone(by.point(self.start), by.point(self.end), *radii)

    def bounds(self) -> tuple[Array, Array]:
        low = np.minimum(self.start - self.start_radius, self.end - self.end_radius)
        return low, np.maximum(self.start + self.start_radius, self.end + self.end_radius)

    def grain(self) -> Array:
        return unit(self.end - self.start)

    def distance(self, x: Array, y: Array, z: Array) -> Array:
        sx, sy, sz = self.start.tolist()
        dx, dy, dz = (self.end - self.start).tolist()
        first, last = (max(float(r), THINNEST) for r in (self.start_radius, self.end_radius))
        span = dx * dx + dy * dy + dz * dz + 1e-6
        x, y, z = x - sx, y - sy, z - sz
        along = (x * (dx / span) + y * (dy / span)) + z * (dz / span)
        t = np.minimum(np.maximum(along, 0), 1)
        squared = (x * x + y * y) + z * z + (t - 2 * along) * t * span
        gap: Array = np.sqrt(np.abs(squared)) - (first + t * (last - first))
        return gap


class Form(Protocol):
    """A shape about its own origin, which a `Solid` puts in place."""

    def extent(self, axes: Array) -> tuple[Array, Array]: ...

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array: ...


@dataclass(frozen=True)
class Solid:
    form: Form
    placement: Placement

    def moved(self, by: Placement) -> "Solid":
        return Solid(self.form, by.of(self.placement))

    def bounds(self) -> tuple[Array, Array]:
        low, high = self.form.extent(self.placement.axes)
        origin, scale = self.placement.origin, self.placement.scale
        return origin + low * scale, origin + high * scale

    def grain(self) -> Array:
        return self.placement.axes[:, 1]

    def distance(self, x: Array, y: Array, z: Array) -> Array:
        ox, oy, oz = self.placement.origin.tolist()
        scale = float(self.placement.scale)
        x, y, z = x - ox, y - oy, z - oz
        u, v, w = ((x * a + y * b) + z * c for a, b, c in (self.placement.axes.T / scale).tolist())
        return self.form.distance(u, v, w, 1 / scale) * scale


@dataclass(frozen=True)
class Ellipsoid:
    radii: Array

    def extent(self, axes: Array) -> tuple[Array, Array]:
        reach = np.sqrt(((axes * self.radii) ** 2).sum(axis=1))
        return -reach, reach

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array:
        a, b, c = (np.maximum(self.radii, THINNEST * voxel) ** -2.0).tolist()
        x, y, z = x * x * a, y * y * b, z * z * c
        level = np.sqrt(x + y + z + 1e-9)
        gap: Array = level * (level - 1) / np.sqrt(x * a + y * b + z * c + 1e-9 * max(a, b, c))
        return gap


def _corner(*overshoots: Array) -> Array:
    """The distance to the meeting of slabs at right angles, from the distance to each."""
    outside = sum(np.maximum(part, 0) ** 2 for part in overshoots)
    inside = overshoots[0]
    for part in overshoots[1:]:
        inside = np.maximum(inside, part)
    gap: Array = np.sqrt(outside) + np.minimum(inside, 0)
    return gap


@dataclass(frozen=True)
class Box:
    half: Array
    rounding: float

    def extent(self, axes: Array) -> tuple[Array, Array]:
        reach = np.abs(axes) @ (self.half - self.rounding) + self.rounding
        return -reach, reach

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array:
        a, b, c = (np.maximum(self.half, THINNEST * voxel) - self.rounding).tolist()
        return _corner(np.abs(x) - a, np.abs(y) - b, np.abs(z) - c) - self.rounding


@dataclass(frozen=True)
class Cylinder:
    """Flat-ended, along y, and tapered when its two radii differ."""

    half_length: float
    bottom: float
    top: float
    rounding: float

    def extent(self, axes: Array) -> tuple[Array, Array]:
        end, disc = axes[:, 1] * self.half_length, np.hypot(axes[:, 0], axes[:, 2])
        low = np.minimum(-end - disc * self.bottom, end - disc * self.top)
        return low, np.maximum(-end + disc * self.bottom, end + disc * self.top)

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array:
        slope = (self.top - self.bottom) / (2 * self.half_length)
        radius = (self.top + self.bottom) / 2 + y * slope
        side = (np.sqrt(x * x + z * z) - radius) / (1 + slope * slope) ** 0.5
        ends = np.abs(y) - max(self.half_length, THINNEST * voxel)
        return _corner(side + self.rounding, ends + self.rounding) - self.rounding


@dataclass(frozen=True)
class Torus:
    """A ring that lies flat, round the y axis."""

    radius: float
    thickness: float

    def extent(self, axes: Array) -> tuple[Array, Array]:
        reach = np.hypot(axes[:, 0], axes[:, 2]) * self.radius + self.thickness
        return -reach, reach

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array:
        across = np.sqrt(x * x + z * z) - self.radius
        gap: Array = np.sqrt(across * across + y * y) - max(self.thickness, THINNEST * voxel)
        return gap


@dataclass(frozen=True)
class Plate:
    """A polygon in the xy plane that thins to an edge over the last `bevel` of its width."""

    corners: Array
    half_thickness: float
    bevel: float

    def extent(self, axes: Array) -> tuple[Array, Array]:
        corners, depth = self.corners @ axes[:, :2].T, np.abs(axes[:, 2]) * self.half_thickness
        return corners.min(axis=0) - depth, corners.max(axis=0) + depth

    def distance(self, x: Array, y: Array, z: Array, voxel: float) -> Array:
        edge = self._outline(x, y)
        swell = np.clip(edge / -self.bevel, 0, 1) if self.bevel else np.ones_like(edge)
        half = np.maximum(swell * self.half_thickness, THINNEST * voxel)
        return _corner(edge, np.abs(z) - half)

    def _outline(self, x: Array, y: Array) -> Array:
        nearest, inside = np.full_like(x, np.inf), np.zeros(x.shape, dtype=bool)
        corners = self.corners.tolist()
        for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True):
            ex, ey, px, py = bx - ax, by - ay, x - ax, y - ay
            t = np.clip((px * ex + py * ey) / (ex * ex + ey * ey + 1e-12), 0, 1)
            nearest = np.minimum(nearest, (px - t * ex) ** 2 + (py - t * ey) ** 2)
            inside ^= ((y >= ay) != (y >= by)) & ((ex * py > ey * px) == (ey > 0))
        gap = np.sqrt(nearest)
        return np.where(inside, -gap, gap)
