"""A sheet of colour and relief, to be built up from shapes and then lit from the upper left.

Lengths are in cells, with y downwards. A shape is its signed distance: negative inside.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np
from PIL import Image

from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.pixels import Array

Point = tuple[float, float]
Paint = Sequence[float] | Array  # one colour, or a colour for each pixel
Field = float | Array

SUPERSAMPLE = 2
_TO_LIGHT = np.array([-0.3, -0.56, 0.77])
_TO_GLINT = np.array([-0.16, -0.3, 0.94])


class Slab:
    def __init__(
        self,
        seed: int,
        width: float = 1.0,
        height: float = WALL_HEIGHT,
        pixels: tuple[int, int] = (256, 256),
    ) -> None:
        self.width, self.height, self.pixels = width, height, pixels
        columns, rows = (side * SUPERSAMPLE for side in pixels)
        self._steps = (height / rows, width / columns)
        self.y, self.x = (np.mgrid[:rows, :columns] + 0.5).astype(np.float32)
        self.y *= self._steps[0]
        self.x *= self._steps[1]
        self.colour = np.zeros((rows, columns, 3), dtype=np.float32)
        self.relief, self.gloss, self.glow, self.cover = np.zeros((4, rows, columns), np.float32)
        self.recess = np.zeros((rows, columns), np.float32)
        self.chance = np.random.default_rng(seed)

    def reseed(self, seed: int) -> None:
        """Variants share a seed up to here, so that they meet without a seam."""
        self.chance = np.random.default_rng(seed)

    def noise(self, size: float, rough: float = 1.0, stretch: float = 1.0) -> Array:
        """Tiling noise of unit spread, in blotches `size` wide and `stretch` times as tall."""
        rows, columns = self.x.shape
        down = np.fft.fftfreq(rows, self._steps[0])[:, None] * stretch
        waves = np.hypot(down, np.fft.rfftfreq(columns, self._steps[1])) * size
        spectrum = np.fft.rfft2(self.chance.standard_normal((rows, columns)))
        spectrum *= (1 + waves**2) ** (rough / 2 - 1.4) * (waves > 0)
        noise: Array = np.fft.irfft2(spectrum, (rows, columns)).astype(np.float32)
        noise /= noise.std()
        return noise

    def inland(self, margin: float = 0.15) -> Array:
        """1 in the middle, sinking to 0 at the edges."""
        return ramp(-self.box(0, 0, self.width, self.height), 0, margin)

    def box(self, left: float, top: float, right: float, bottom: float, corner: float = 0) -> Array:
        dx = np.maximum(left - self.x, self.x - right) + corner
        dy = np.maximum(top - self.y, self.y - bottom) + corner
        outside = np.hypot(np.maximum(dx, 0), np.maximum(dy, 0))
        shape: Array = outside + np.minimum(np.maximum(dx, dy), 0) - corner
        return shape

    def disc(self, x: float, y: float, radius: float, tall: float = 1.0) -> Array:
        shape: Array = np.hypot(self.x - x, (self.y - y) / tall) - radius
        return shape

    def arch(self, x: float, top: float, bottom: float, radius: float) -> Array:
        rounded = np.hypot(self.x - x, np.minimum(self.y - top - radius, 0)) - radius
        shape: Array = np.maximum(rounded, self.y - bottom)
        return shape

    def line(self, points: Sequence[Point], radius: float) -> Array:
        def stretch(start: Point, end: Point) -> Array:
            x, y = self.x - start[0], self.y - start[1]
            dx, dy = end[0] - start[0], end[1] - start[1]
            share = np.clip((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1)
            distance: Array = np.hypot(x - dx * share, y - dy * share)
            return distance

        return union(*(stretch(start, end) for start, end in pairwise(points))) - radius

    def polygon(self, *corners: Point) -> Array:
        """A convex one, with its corners clockwise."""
        edges = [
            ((self.x - x0) * (y1 - y0) - (self.y - y0) * (x1 - x0)) / np.hypot(x1 - x0, y1 - y0)
            for (x0, y0), (x1, y1) in pairwise((*corners, corners[0]))
        ]
        return overlap(*edges)

    def mask(self, shape: Array) -> Array:
        return ramp(shape, self._steps[1], -self._steps[1])

    def lay(
        self,
        shape: Array,
        paint: Paint,
        level: Field = 0.02,
        bevel: float = 0.008,
        gloss: Field = 0.0,
        glow: Field = 0.0,
    ) -> None:
        """Puts a shape over what is there, at that level, with its edges rounded."""
        mask = self.mask(shape)
        rounding = bevel * (np.sqrt(1 - (1 - ramp(-shape, 0, bevel)) ** 2) - 1)
        self.stain(mask, paint)
        for field, value in ((self.relief, level + rounding), (self.gloss, gloss)):
            field += (value - field) * mask
        self.glow += (glow - self.glow) * mask
        np.maximum(self.cover, mask, out=self.cover)

    def fill(self, paint: Paint, level: Field = 0.0, gloss: Field = 0.0) -> None:
        self.lay(np.full_like(self.x, -1), paint, level, gloss=gloss)

    def hollow(self, shape: Array, paint: Paint, depth: float = 0.05) -> None:
        """A recess, darkest under its lip."""
        self.lay(shape, tinted(paint, 0.3 + 0.7 * ramp(-shape, 0, depth)), -depth, 0.001)

    def niche(self, shape: Array, paint: Paint) -> None:
        """A hollow which the view sinks into the wall, with all that is then drawn in it."""
        self.lay(shape, tinted(paint, 0.6 + 0.4 * ramp(-shape, 0, 0.05)), -0.03, 0.001)
        np.maximum(self.recess, shape < 0, out=self.recess)

    def stain(self, strength: Array, paint: Paint) -> None:
        self.colour += (np.asarray(paint, np.float32) - self.colour) * strength[..., None]

    def shade(self, factor: Array) -> None:
        self.colour *= factor[..., None]

    def shine(self, shape: Array, paint: Paint, halo: float, core: Paint | None = None) -> None:
        """A shape with a light of its own, which spills on to what is around it."""
        spill = np.exp(-np.maximum(shape, 0) / halo) * 0.7
        self.stain(spill * 0.8, paint)
        self.stain(self.mask(shape), core if core is not None else paint)
        np.maximum(self.glow, np.maximum(spill, self.mask(shape)), out=self.glow)

    def cut(self, shape: Array) -> None:
        self.cover *= 1 - self.mask(shape)

    def lit(self) -> Image.Image:
        relief, (down, along) = self.relief, self._steps
        south = (np.roll(relief, 1, 0) - np.roll(relief, -1, 0)) / (2 * down)
        east = (np.roll(relief, 1, 1) - np.roll(relief, -1, 1)) / (2 * along)
        normals = np.stack([east, south, np.ones_like(east)], axis=-1)
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        direct = np.clip(normals @ _TO_LIGHT, 0, 1) / _TO_LIGHT[2]
        overhang = reduce(
            np.maximum,
            (np.roll(relief, (2 * n, n), (0, 1)) - relief - n * down * 2.4 for n in range(1, 11)),
        )
        direct *= 1 - 0.75 * self.blur(ramp(overhang, 0, 0.006), 0.003)
        cranny = np.clip(1 + (relief - self.blur(relief, 0.016)) * 34, 0.4, 1.14)
        light = (0.26 + 0.78 * direct) * cranny
        light += (1 - light) * self.glow
        glint = np.clip(normals @ _TO_GLINT, 0, 1) ** 50 * self.gloss * direct * 110
        colour = self.colour * light[..., None] + glint[..., None]
        return self._shrunk(np.dstack([colour, self.cover * 255]))

    def glow_map(self) -> Image.Image | None:
        return self._shrunk(self.glow * 255) if self.glow.max() > 0.05 else None

    def recess_map(self) -> Image.Image | None:
        return self._shrunk(self.recess * 255) if self.recess.any() else None

    def blur(self, field: Array, radius: float) -> Array:
        rows, columns = field.shape
        down, along = np.fft.fftfreq(rows, self._steps[0]), np.fft.rfftfreq(columns, self._steps[1])
        kernel = np.exp(-2 * (np.pi * radius) ** 2 * (down[:, None] ** 2 + along**2))
        return np.fft.irfft2(np.fft.rfft2(field) * kernel, (rows, columns))

    def _shrunk(self, pixels: Array) -> Image.Image:
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).reduce(SUPERSAMPLE)


def ramp(field: Array, zero: Field, one: Field) -> Array:
    share: Array = np.clip((field - zero) / (one - zero), 0, 1)
    return share


def union(*shapes: Array) -> Array:
    return reduce(np.minimum, shapes)


def overlap(*shapes: Array) -> Array:
    return reduce(np.maximum, shapes)


def outline(shape: Array, radius: float) -> Array:
    band: Array = np.abs(shape) - radius
    return band


def repeat(field: Array, period: float) -> Array:
    """The distance to the nearest multiple of `period`."""
    distance: Array = np.abs((field + period / 2) % period - period / 2)
    return distance


def tinted(paint: Paint, factor: Array) -> Array:
    colours: Array = np.asarray(paint, dtype=np.float32) * factor[..., None]
    return colours
