"""The sculptor's hands: add shapes one after another, and carve or paint what is there."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

import numpy as np

from tools.art.sculpt.material import Material
from tools.art.sculpt.shapes import Box, Cone, Cylinder, Ellipsoid, Form, Plate, Shape, Solid, Torus
from tools.art.sculpt.space import Array, Placement, Point, rotation, spline, unit, upright


class Action(Enum):
    ADD = auto()
    CARVE = auto()
    PAINT = auto()
    TRIM = auto()


@dataclass(frozen=True)
class Stroke:
    """Shapes that are joined, less their trims, and then blended with all earlier strokes."""

    shapes: tuple[Shape, ...]
    material: Material
    blend: float
    action: Action
    trims: tuple[Shape, ...] = ()

    def moved(self, by: Placement) -> "Stroke":
        shapes = tuple(shape.moved(by) for shape in self.shapes)
        trims = tuple(shape.moved(by) for shape in self.trims)
        return Stroke(shapes, self.material, self.blend * by.scale, self.action, trims)

    def bounds(self) -> tuple[Array, Array]:
        boxes = np.array([shape.bounds() for shape in self.shapes])
        return boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)


class Sculpture:
    """A figure in any units, standing on y = 0 and facing +z.

    `blend` is the distance over which a new shape melts into the earlier ones, and `turn` is
    (yaw, pitch, roll) in degrees.
    """

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []
        self.placement = Placement()
        self._action = Action.ADD

    def ball(
        self,
        centre: Point,
        radii: float | Point,
        material: Material,
        blend: float = 0,
        turn: Point = (0, 0, 0),
    ) -> None:
        """A sphere, or with three radii an ellipsoid."""
        self._form(Ellipsoid(np.ones(3) * radii), centre, rotation(*turn), material, blend)

    def limb(self, knots: Sequence[Point] | Array, material: Material, blend: float = 0) -> None:
        """Tapered capsules from knot to knot, each knot being (x, y, z, radius)."""
        rows = np.asarray(knots, dtype=float)
        self._stroke([Cone(a[:3], b[:3], a[3], b[3]) for a, b in pairwise(rows)], material, blend)

    def curve(self, knots: Sequence[Point] | Array, material: Material, blend: float = 0) -> None:
        """A limb that bends smoothly through its knots."""
        self.limb(spline(knots), material, blend)

    def box(
        self,
        centre: Point,
        half: Point,
        material: Material,
        blend: float = 0,
        turn: Point = (0, 0, 0),
        rounding: float = 0,
    ) -> None:
        form = Box(np.asarray(half, dtype=float), float(rounding))
        self._form(form, centre, rotation(*turn), material, blend)

    def cylinder(
        self, start: Point, end: Point, material: Material, blend: float = 0, rounding: float = 0
    ) -> None:
        """A flat-ended rod or cone between two knots of (x, y, z, radius)."""
        a, b = np.asarray(start, dtype=float), np.asarray(end, dtype=float)
        axis = (b - a)[:3]
        form = Cylinder(float(np.linalg.norm(axis)) / 2, float(a[3]), float(b[3]), float(rounding))
        self._form(form, (a + b)[:3] / 2, upright(axis), material, blend)

    def ring(
        self,
        centre: Point,
        radius: float,
        thickness: float,
        material: Material,
        blend: float = 0,
        turn: Point = (0, 0, 0),
    ) -> None:
        """A torus that lies flat until it is turned."""
        self._form(Torus(float(radius), float(thickness)), centre, rotation(*turn), material, blend)

    def plate(
        self,
        corners: Sequence[Point] | Array,
        material: Material,
        thickness: float = 0,
        bevel: float = 0,
        blend: float = 0,
    ) -> None:
        """A flat polygon: a membrane, or with a bevel a blade. Corners are (x, y) or (x, y, z)."""
        points = np.array([(*corner, 0)[:3] for corner in corners], dtype=float)
        centre = points.mean(axis=0)
        points -= centre
        normal = unit(np.cross(points, np.roll(points, -1, axis=0)).sum(axis=0))
        axes = upright(points[0] - normal * (points[0] @ normal), normal)
        form = Plate(points @ axes[:, :2], float(thickness) / 2, float(bevel))
        self._form(form, centre, axes, material, blend)

    def at(
        self, origin: Point = (0, 0, 0), turn: Point = (0, 0, 0), scale: float = 1
    ) -> AbstractContextManager[None]:
        """Within the block, work about `origin`, turned and scaled."""
        return self.placed(Placement(rotation(*turn), np.asarray(origin, dtype=float), scale))

    def along(
        self, origin: Point, up: Point, front: Point = (0, 0, 1), scale: float = 1
    ) -> AbstractContextManager[None]:
        """Within the block, work about `origin` with y pointing along `up`."""
        return self.placed(Placement(upright(up, front), np.asarray(origin, dtype=float), scale))

    @contextmanager
    def placed(self, inner: Placement) -> Iterator[None]:
        outer = self.placement
        self.placement = outer.of(inner)
        try:
            yield
        finally:
            self.placement = outer

    def mirrored(self) -> Iterator[int]:
        """Run a loop's body as written (yielding 1) and then reflected in x (yielding -1)."""
        for side in (1, -1):
            with self.placed(Placement(np.diag([side, 1.0, 1.0]))):
                yield side

    def carving(self) -> AbstractContextManager[None]:
        """Shapes in the block are cut out of everything so far, and line the cut."""
        return self._acting(Action.CARVE)

    def trimming(self) -> AbstractContextManager[None]:
        """Shapes in the block are cut out of the last shape alone."""
        return self._acting(Action.TRIM)

    def painting(self) -> AbstractContextManager[None]:
        """Shapes in the block give their material to whatever they overlap."""
        return self._acting(Action.PAINT)

    @contextmanager
    def _acting(self, action: Action) -> Iterator[None]:
        before, self._action = self._action, action
        try:
            yield
        finally:
            self._action = before

    def _form(self, form: Form, at: Point, axes: Array, material: Material, blend: float) -> None:
        self._stroke([Solid(form, Placement(axes, np.asarray(at, dtype=float)))], material, blend)

    def _stroke(self, shapes: Sequence[Shape], material: Material, blend: float) -> None:
        stroke = Stroke(tuple(shapes), material, blend, self._action).moved(self.placement)
        if self._action is Action.TRIM:
            last = self.strokes[-1]
            self.strokes[-1] = replace(last, trims=last.trims + stroke.shapes)
        else:
            self.strokes.append(stroke)
