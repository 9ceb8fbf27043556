"""Seeded noise in three dimensions, and a quick blur."""

from functools import cache
from itertools import product

import numpy as np
from PIL import Image

from tools.art.sculpt.space import Array

LATTICE = 32
TURBULENCE_PERIOD = 128


@cache
def _lattice() -> Array:
    """Three random numbers from 0 to 1 for each lattice point."""
    return np.random.default_rng(1).random((3, LATTICE**3), dtype=np.float32)


def _index(cell: Array, corner: tuple[int, ...]) -> Array:
    x, y, z = ((cell[axis] + corner[axis]) & (LATTICE - 1) for axis in range(3))
    index: Array = (x * LATTICE + y) * LATTICE + z
    return index


def smooth(points: Array) -> Array:
    """Value noise from -1 to 1, with features one unit wide, at points of shape (3, n)."""
    floor = np.floor(points)
    cell, t = floor.astype(np.int32), points - floor
    t = t * t * (3 - 2 * t)
    values = [_lattice()[0].take(_index(cell, corner)) for corner in product((0, 1), repeat=3)]
    for axis in (2, 1, 0):
        values = [a + (b - a) * t[axis] for a, b in zip(values[::2], values[1::2], strict=True)]
    signed: Array = values[0] * 2 - 1
    return signed


def cells(points: Array) -> Array:
    """Cellular noise: 0 on the border between two cells, rising towards 1 in their middles."""
    floor = np.floor(points)
    cell, within = floor.astype(np.int32), points - floor
    first = second = np.full(points.shape[1], 9, dtype=np.float32)
    for corner in product((0, 1), repeat=3):
        jitter = (_lattice().take(_index(cell, corner), axis=1) - 0.5) * 0.7
        gap = ((jitter + np.array(corner, dtype=np.float32)[:, None] - within) ** 2).sum(axis=0)
        first, second = np.minimum(first, gap), np.minimum(second, np.maximum(first, gap))
    border: Array = np.sqrt(second) - np.sqrt(first)
    return border


@cache
def turbulence() -> Array:
    """A repeating block of cloudy noise from -1 to 1, one value a voxel."""
    size = TURBULENCE_PERIOD
    white = np.random.default_rng(2).standard_normal((size,) * 3, dtype=np.float32)
    full, half = np.fft.fftfreq(size) ** 2, np.fft.rfftfreq(size) ** 2
    squared = full[:, None, None] + full[None, :, None] + half
    spectrum = np.fft.rfftn(white) * np.exp(-squared * 90) / (squared + 0.001)
    cloud = np.fft.irfftn(spectrum, white.shape, axes=(0, 1, 2))
    block: Array = np.tanh(cloud / cloud.std() * 0.6).astype(np.float32)
    return block


def blur(image: Array, radius: float) -> Array:
    """Blur one square channel by shrinking it and growing it again."""
    size = len(image)
    small = max(1, round(size / max(radius, 1)))
    picture = Image.fromarray(image.astype(np.float32))
    shrunk = picture.resize((small, small), Image.Resampling.BILINEAR)
    return np.asarray(shrunk.resize((size, size), Image.Resampling.BICUBIC))
