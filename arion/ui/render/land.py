"""The lie of the land under the sky, judged from the chart alone. It is only for the eye."""

from functools import cache, cached_property

import numpy as np

from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.chart_patch import ChartPatch, scatter
from arion.ui.render.covering import Covering
from arion.ui.render.pixels import Array
from arion.ui.terrains import DOORWAYS, SOLID
from arion.world.terrain import Terrain

_UNKNOWN, _PILLARS = frozenset({Terrain.UNKNOWN}), frozenset({Terrain.PILLAR})
_LOWEST = 0.5  # a wall hides the ground behind it, so it is taller than the eye
_ROUNDING = 0.2  # how far a jutting corner is drawn in, each way
_WANDER = 0.09  # and the most that any other is, for each cell that draws it
_CLOUD_SHADOW, _TREE_SHADOW, _FOOT_SHADOW = 44, 2, 7
_LAP = 64  # cells, after which the shadows of clouds repeat


class Land:
    """Arrays have an entry for each cell of the patch, unless they are said to be of corners."""

    def __init__(self, patch: ChartPatch, covering: Covering) -> None:
        self.patch, self._covering = patch, covering
        rock = patch.where(SOLID)
        self.sea = rock & covering.spread(lambda kind: kind.height == 0, bare=False)
        self.walls = rock & ~self.sea
        heights = covering.spread(lambda kind: kind.height or WALL_HEIGHT, WALL_HEIGHT)
        self.heights = np.maximum(heights, _LOWEST)
        self._ragged = covering.spread(lambda kind: kind.ragged / 100, 0) * self.walls
        self.has_ragged_tops = bool((self.heights[self.walls] != WALL_HEIGHT).any())

    def rises(self, columns: Array, rows: Array, xs: Array, ys: Array) -> Array:
        """The height of each of those walls, at the corner of the level that it ends on."""
        luck = scatter(xs, ys, 3) % 64 / 64
        rises: Array = self.heights[rows, columns] * (1 + self._ragged[rows, columns] * luck)
        return rises

    @cached_property
    def bends(self) -> Array:
        """East and south, for each corner. A ragged wall gives ground, and never takes any."""
        patch = self.patch
        firm = (self.walls & (self._ragged == 0)) | patch.where(DOORWAYS)
        north_west, north_east, south_west, south_east = _round_corners(
            (self.walls | patch.where(_UNKNOWN)).astype(np.int8)
        )
        pulls = np.array(
            [
                north_east + south_east - north_west - south_west,
                south_west + south_east - north_west - north_east,
            ]
        )
        steps = np.arange(patch.side + 1)
        luck = scatter(steps + patch.left, steps[:, None] + patch.top, 5) % 16 / 16
        juts = north_west + north_east + south_west + south_east == 1
        strength = np.where(juts, _ROUNDING, _WANDER * luck)
        bends: Array = pulls * strength * ~np.logical_or.reduce(_round_corners(firm))
        return bends

    @cached_property
    def last_charted(self) -> Array:
        """The number of each cell, or else of the last charted one on the way out to it."""
        own = np.arange(self.patch.side**2)
        last = np.where(self.patch.where(_UNKNOWN).ravel(), _inwards(self.patch.side), own)
        for _ in range(self.patch.side.bit_length() - 1):
            last = last.take(last)
        return last.reshape(self.walls.shape)

    def shadows(self) -> Array:
        """Of trees and walls on the ground: a ninth of each, in 255ths."""
        patch = self.patch
        wooded = self.walls & self._covering.spread(lambda kind: kind.wooded > 0, bare=False)
        trees = np.pad(wooded | patch.where(_PILLARS), 1).astype(np.uint8)
        trees = trees[:-2] + trees[1:-1] + trees[2:]
        trees = trees[:, :-2] + trees[:, 1:-1] + trees[:, 2:]
        cells: Array = np.minimum(trees, 4) * _TREE_SHADOW
        cells += (self.walls | patch.where(_PILLARS)) * np.uint8(_FOOT_SHADOW)
        return cells

    def clouds(self, samples: int) -> Array:
        """Their shadows, at so many samples to a cell. They stop the ground from looking tiled."""
        top, left = (n % _LAP * samples for n in (self.patch.top, self.patch.left))
        side = self.patch.side * samples
        return _mottle(samples)[top : top + side, left : left + side]


def _round_corners(cells: Array) -> tuple[Array, Array, Array, Array]:
    """The cells to the north-west, north-east, south-west and south-east of each corner."""
    padded = np.zeros((len(cells) + 2,) * 2, dtype=cells.dtype)
    padded[1:-1, 1:-1] = cells
    return padded[:-1, :-1], padded[:-1, 1:], padded[1:, :-1], padded[1:, 1:]


@cache
def _inwards(side: int) -> Array:
    """For each cell, the number of the next on the line to the middle."""
    ys, xs = np.mgrid[:side, :side] - side // 2
    steps = np.maximum(np.maximum(abs(xs), abs(ys)), 1)
    row, column = (np.rint(n * (steps - 1) / steps).astype(np.intp) + side // 2 for n in (ys, xs))
    return np.ravel(row * side + column)


@cache
def _mottle(samples: int) -> Array:
    shadows = tiling_noise(_LAP * samples, 30, 0) * 0.4 + 0.35
    return np.tile((shadows.clip(0, 1) * _CLOUD_SHADOW).astype(np.uint8), (2, 2))


def tiling_noise(side: int, waves: float, seed: int) -> Array:
    """Of unit spread, with about that many swells across it and finer ones on those."""
    frequencies = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) * side / waves
    white = np.random.default_rng(seed).standard_normal((side, side))
    noise = np.fft.irfft2(np.fft.rfft2(white) * (frequencies > 0) / (1 + frequencies**2))
    return np.asarray(noise / noise.std())
