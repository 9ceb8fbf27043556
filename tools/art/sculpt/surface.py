"""Find the visible surface of strokes that are already in pixels: x across, y down, z away.

Distances are first taken on a coarse grid of bricks, each shape within its own bounds only. The
bricks that may hold visible surface are then filled voxel by voxel, again only by the shapes that
come near them. The cost follows the area seen, and hardly at all the number of shapes.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.sculpt.noise import TURBULENCE_PERIOD, turbulence
from tools.art.sculpt.sculpture import Action, Stroke
from tools.art.sculpt.shapes import Shape
from tools.art.sculpt.space import Array

BRICK = 4
# From a brick's centre to its farthest voxel, with slack for distances that are only estimates.
BRICK_REACH = 3.6
FAR = 1e4
Window = tuple[slice, ...]


@dataclass(frozen=True)
class Surface:
    """Pictures indexed [y, x]."""

    depth: Array  # FAR where there is nothing
    owner: Array  # the index of the shape seen, counting through every stroke; -1 for nothing
    bulk: Array  # the centres (3, n) of the bricks that are filled


@dataclass(frozen=True)
class _Reach:
    """The bricks that one shape comes near."""

    window: Window
    near: Array


def trace(strokes: Sequence[Stroke], size: int, floor: Shape | None = None) -> Surface:
    """The surface in a frame `size` pixels square; whatever is inside `floor` is cut away."""
    boxes = np.array([stroke.bounds() for stroke in strokes])
    grid = (size // BRICK, size // BRICK, int(boxes[:, 1, 2].max() / BRICK) + 3)
    coarse = np.full(grid, FAR, dtype=np.float32)
    slack = np.full(grid, BRICK_REACH, dtype=np.float32)
    reaches = [
        _rough_out(stroke, blend, coarse, slack, size)
        for stroke, blend in zip(strokes, _widest_blends(strokes, boxes), strict=True)
    ]
    if floor:
        everywhere = tuple(slice(0, count) for count in grid)
        np.maximum(coarse, -floor.distance(*_centres(everywhere)), out=coarse)

    hidden = np.logical_or.accumulate(coarse < -slack, axis=2)
    hidden[..., 1:] = hidden[..., :-1].copy()
    bricks = np.array(np.nonzero((coarse < slack) & ~hidden))
    slots = np.full(grid, -1, dtype=np.int32)
    slots[tuple(bricks)] = np.arange(bricks.shape[1])

    voxels = _Voxels(bricks)
    first_shape = 0
    for stroke, reach in zip(strokes, reaches, strict=True):
        touched = [slots[each.window][each.near] for each in reach]
        voxels.apply(stroke, [each[each >= 0] for each in touched], first_shape, size)
        first_shape += len(stroke.shapes)
    if floor:
        np.maximum(voxels.field, -floor.distance(*voxels.places(slice(None))), out=voxels.field)
    bulk = (np.array(np.nonzero(coarse < 1), dtype=np.float32) + 0.5) * BRICK
    return Surface(*voxels.nearest(size), bulk)


def _widest_blends(strokes: Sequence[Stroke], boxes: Array) -> list[float]:
    """How far outside each stroke its distance matters: its own blend, or a later neighbour's."""
    blends = np.array([stroke.blend for stroke in strokes])
    low, high = boxes[:, 0] - blends[:, None], boxes[:, 1] + blends[:, None]
    meets = ((boxes[:, None, 0] <= high) & (boxes[:, None, 1] >= low)).all(axis=2)
    widest: list[float] = (np.triu(meets) * blends).max(axis=1).tolist()
    return widest


def _centres(window: Window) -> list[Array]:
    x, y, z = ((np.arange(s.start, s.stop, dtype=np.float32) + 0.5) * BRICK for s in window)
    return [x[:, None, None], y[None, :, None], z[None, None, :]]


def _window(shape: Shape, margin: float, grid: tuple[int, ...]) -> Window:
    low, high = shape.bounds()
    spans = []
    for start, stop, count in zip(low.tolist(), high.tolist(), grid, strict=True):
        first = min(max(math.ceil((start - margin) / BRICK - 0.5), 0), count)
        spans.append(slice(first, min(max(int((stop + margin) / BRICK + 0.5), first), count)))
    return tuple(spans)


def _melt(a: Array, b: Array, blend: float) -> Array:
    """The smaller of two distances, rounded off where they are within `blend` of each other."""
    joined: Array = np.minimum(a, b)
    if blend:
        joined -= np.maximum(float(blend) - np.abs(a - b), 0) ** 2 * float(0.25 / blend)
    return joined


def _combine(field: Array, gap: Array, stroke: Stroke) -> Array:
    if stroke.action is Action.CARVE:
        return -_melt(-field, gap, stroke.blend)
    return field if stroke.action is Action.PAINT else _melt(field, gap, stroke.blend)


def _rough_out(
    stroke: Stroke, blend: float, coarse: Array, slack: Array, size: int
) -> list[_Reach]:
    """Add a stroke to the coarse grid, and say which bricks each of its shapes comes near."""
    rough = stroke.material.rough * size
    margin = BRICK_REACH + rough + blend * 1.25 + 1
    windows = [_window(shape, margin, coarse.shape) for shape in stroke.shapes]
    whole = tuple(
        slice(min(span.start for span in spans), max(span.stop for span in spans))
        for spans in zip(*windows, strict=True)
    )
    gap = np.full(coarse[whole].shape, FAR, dtype=np.float32)
    reaches = []
    for shape, window in zip(stroke.shapes, windows, strict=True):
        centres = _centres(window)
        own = shape.distance(*centres)
        for trim in stroke.trims:
            own = np.maximum(own, -trim.distance(*centres))
        reaches.append(_Reach(window, own < margin))
        pairs = zip(window, whole, strict=True)
        part = gap[tuple(slice(a.start - b.start, a.stop - b.start) for a, b in pairs)]
        np.minimum(part, np.where(own < margin, own, FAR), out=part)
    coarse[whole] = _combine(coarse[whole], gap, stroke)
    if rough:
        slack[whole] = np.maximum(slack[whole], (gap < margin) * (BRICK_REACH + rough))
    return reaches


class _Voxels:
    """Distances indexed [x, y, z, brick]. Each brick repeats the first layer of the one behind."""

    def __init__(self, bricks: Array) -> None:
        self.corners = (bricks * BRICK).astype(np.float32)
        shape = (BRICK, BRICK, BRICK + 1, bricks.shape[1])
        self.field = np.full(shape, FAR, dtype=np.float32)
        self.owner = np.zeros(shape, dtype=np.int16)
        across = np.arange(BRICK, dtype=np.float32) + 0.5
        away = np.arange(BRICK + 1, dtype=np.float32)
        self._offsets = across[:, None, None, None], across[:, None, None], away[:, None]

    def places(self, slots: Array | slice) -> list[Array]:
        return [self.corners[axis][slots] + self._offsets[axis] for axis in range(3)]

    def apply(self, stroke: Stroke, touched: list[Array], first_shape: int, size: int) -> None:
        slots = touched[0] if len(touched) == 1 else np.unique(np.concatenate(touched))
        if not slots.size:
            return
        gap, owner = self._join(stroke.shapes, touched, slots)
        for trim in stroke.trims:
            gap = np.maximum(gap, -trim.distance(*self.places(slots)))
        if stroke.material.rough:
            x, y, z = (p.astype(np.int32) % TURBULENCE_PERIOD for p in self.places(slots))
            gap += turbulence()[x, y, z] * (stroke.material.rough * size)
        field = self.field.take(slots, axis=3)
        limit = {Action.ADD: field, Action.CARVE: -field}.get(stroke.action, 0)
        before = self.owner.take(slots, axis=3)
        self.owner[..., slots] = np.where(gap < limit, owner + first_shape, before)
        self.field[..., slots] = _combine(field, gap, stroke)

    def _join(
        self, shapes: Sequence[Shape], touched: list[Array], slots: Array
    ) -> tuple[Array, Array]:
        """The distance to the nearest of the shapes in the given bricks, and which it is."""
        if len(shapes) == 1:
            return shapes[0].distance(*self.places(slots)), np.zeros(1, dtype=np.int16)
        gap = np.full((*self.field.shape[:3], len(slots)), FAR, dtype=np.float32)
        owner = np.zeros(gap.shape, dtype=np.int16)
        for index, (shape, own_slots) in enumerate(zip(shapes, touched, strict=True)):
            if own_slots.size:
                rows = np.searchsorted(slots, own_slots)
                own, before = shape.distance(*self.places(own_slots)), gap.take(rows, axis=3)
                owner[..., rows] = np.where(own < before, index, owner.take(rows, axis=3))
                gap[..., rows] = np.minimum(own, before)
        return gap, owner

    def nearest(self, size: int) -> tuple[Array, Array]:
        """The depth and owner of the first place where each pixel's distances cross zero."""
        inside = self.field[:, :, 1:] <= 0
        x, y, slot = np.nonzero(inside.any(axis=2))
        z = inside.argmax(axis=2)[x, y, slot]
        outer, inner = self.field[x, y, z, slot], self.field[x, y, z + 1, slot]
        share = np.clip(outer / np.maximum(outer - inner, 1e-6), 0, 1)
        left, top, front = self.corners[:, slot]
        pixel = ((top + y) * size + left + x).astype(np.intp)
        # Bricks are listed front to back, so a pixel's first entry is its nearest.
        pixel, first = np.unique(pixel, return_index=True)
        depth = np.full(size * size, FAR, dtype=np.float32)
        owner = np.full(size * size, -1, dtype=np.int32)
        depth[pixel] = (front + z + share)[first]
        owner[pixel] = self.owner[x, y, z + (share > 0.5), slot][first]
        return depth.reshape(size, size), owner.reshape(size, size)
