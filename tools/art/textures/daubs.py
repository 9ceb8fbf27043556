"""Leaves, blades and boughs, painted a stroke at a time. Lengths are in cells, with y downwards."""

import math
import random
from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
from PIL import Image, ImageDraw

from tools.art.textures.slab import Point, Slab

Ink = tuple[int, ...]
Palette = Sequence[Ink]  # from shadow to sunlight

_FINE = 3  # pixels painted for each one kept


class Daubs:
    def __init__(
        self,
        seed: int,
        size: Point = (1, 1),
        pixels: tuple[int, int] = (256, 256),
        wraps: tuple[bool, bool] = (False, False),
    ) -> None:
        self.width, self.height = size
        self.chance = random.Random(seed)
        self._image = Image.new("RGBA", (pixels[0] * _FINE, pixels[1] * _FINE))
        self._draw = ImageDraw.Draw(self._image)
        laps = ((-1, 0, 1) if wrap else (0,) for wrap in wraps)
        self._shifts = [(x * self.width, y * self.height) for x, y in product(*laps)]

    @classmethod
    def over(cls, slab: Slab, seed: int, *, flat: bool) -> "Daubs":
        """On a floor, which is `flat`, or on a wall."""
        daubs = cls(seed, (slab.width, slab.height), slab.pixels, (True, flat))
        daubs._image.paste(slab.lit().resize(daubs._image.size, Image.Resampling.BICUBIC))
        return daubs

    def picture(self) -> Image.Image:
        return self._image.reduce(_FINE)

    def between(self, low: float, high: float) -> float:
        return self.chance.uniform(low, high)

    def spots(self, count: int, margin: float = 0) -> list[Point]:
        return [
            (self.between(margin, self.width - margin), self.between(margin, self.height - margin))
            for _ in range(count)
        ]

    def patch(self, corners: Sequence[Point], ink: Ink) -> None:
        across, down = self._image.width / self.width, self._image.height / self.height
        xs, ys = zip(*corners, strict=True)
        left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
        for dx, dy in self._shifts:
            if -right < dx < self.width - left and -bottom < dy < self.height - top:
                self._draw.polygon([((x + dx) * across, (y + dy) * down) for x, y in corners], ink)

    def blot(self, x: float, y: float, radius: float, ink: Ink, tall: float = 1) -> None:
        turns = (n * math.tau / 12 for n in range(12))
        self.patch(
            [(x + radius * math.cos(a), y + radius * tall * math.sin(a)) for a in turns], ink
        )

    def leaf(self, x: float, y: float, length: float, ink: Ink, angle: float | None = None) -> None:
        angle = self.between(0, math.tau) if angle is None else angle
        dx, dy = math.cos(angle) * length / 2, math.sin(angle) * length / 2
        outline = ((-1, 0), (-0.4, 0.5), (0.3, 0.45), (1, 0), (0.3, -0.45), (-0.4, -0.5))
        self.patch([(x + u * dx - v * dy, y + u * dy + v * dx) for u, v in outline], ink)

    def stroke(self, path: Sequence[Point], start: float, end: float, ink: Ink) -> None:
        """Tapering from one width to the other."""
        points = np.array(path)
        ways = np.gradient(points, axis=0)
        ways /= np.hypot(*ways.T)[:, None] + 1e-9
        halves = ways[:, ::-1] * (1, -1) * np.linspace(start, end, len(path))[:, None] / 2
        self.patch([*(points + halves).tolist(), *(points - halves)[::-1].tolist()], ink)

    def blade(
        self, x: float, y: float, length: float, angle: float, bend: float, width: float, ink: Ink
    ) -> Point:
        """The angle is from straight up. Returns its tip."""
        path = [(x, y)]
        for step in range(5):
            turned = angle + bend * (step / 4) ** 2
            x, y = x + math.sin(turned) * length / 5, y - math.cos(turned) * length / 5
            path.append((x, y))
        self.stroke(path, width, width * 0.2, ink)
        return x, y

    def bough(self, path: Sequence[Point], start: float, end: float, bark: Palette) -> None:
        """Round, furrowed, and lit from the left."""
        self.stroke(path, start, end, shade(bark, 0.1))
        widths = np.linspace(start, end, len(path))
        for _ in range(int(start * 260) + 2):
            aside = self.between(-0.42, 0.42)
            line = [(x + aside * w, y) for (x, y), w in zip(path, widths, strict=True)]
            for first, second in pairwise(line):
                ink = shade(bark, 0.5 - aside + self.between(-0.25, 0.25))
                self.stroke([first, second], start * 0.13, start * 0.08, ink)

    def clump(
        self, x: float, y: float, radius: float, leaves: Palette, leaf: float, light: float = 0
    ) -> None:
        """A ball of leaves, lit from above. `light` is added to the shade of each."""
        self.blot(x, y, radius * 0.8, shade(leaves, 0.08 + light / 2), 0.8)
        dabs = []
        for _ in range(int(9 * (radius / leaf) ** 2) + 6):
            angle, out = self.between(0, math.tau), self.between(0, 1.1) ** 0.5
            u, v = out * math.cos(angle), out * math.sin(angle)
            dabs.append((0.45 - 0.34 * v - 0.12 * u + light + self.between(-0.16, 0.16), u, v))
        for level, u, v in sorted(dabs):
            size = leaf * self.between(0.7, 1.3)
            self.leaf(x + u * radius, y + v * radius * 0.8, size, shade(leaves, level))

    def crown(
        self,
        centre: Point,
        radii: Point,
        lobe: float,
        leaves: Palette,
        leaf: float,
        light: float = 0,
    ) -> None:
        """A mass of clumps, each about `lobe` in radius."""
        (x, y), (wide, tall) = centre, radii
        self.blot(x, y, wide * 0.7, shade(leaves, 0), tall / wide)
        lobes = []
        for number in range(count := int(2.2 * wide * tall / lobe**2) + 3):
            angle, out = number * 2.4 + self.between(-0.5, 0.5), (1 - number / count) ** 0.5
            lobes.append((out * math.cos(angle), out * math.sin(angle)))
        for u, v in lobes:
            lit = light - 0.2 * v - 0.08 * u + self.between(-0.07, 0.07)
            radius = lobe * self.between(0.7, 1.25)
            self.clump(x + u * wide, y + v * tall, radius, leaves, leaf, lit)

    def fir(
        self,
        x: float,
        foot: float,
        height: float,
        spread: float,
        needles: Palette,
        light: float = 0,
    ) -> None:
        """Tiers of drooping sprays, from the lowest to the tip."""
        top, tiers = foot - height, int(7 + height * 4)
        core = [(x, top), (x + spread * 0.5, foot - 0.05), (x - spread * 0.5, foot - 0.05)]
        self.patch(core, shade(needles, 0.03))
        for tier in range(tiers, 0, -1):
            share = tier / tiers
            y, reach = top + height * (share - 0.8 / tiers) * 0.94, spread * share**0.9
            for side in (-1, 1, *(self.between(-0.8, 0.8) for _ in range(2 + tier // 2))):
                dx = side * reach * self.between(0.8, 1.1)
                drop = height / tiers * self.between(0.7, 1.5)
                for step in range(steps := int(14 + reach * 90)):
                    out = (step + 1) / steps
                    level = 0.12 + 0.5 * out - 0.16 * side * out + light + self.between(-0.1, 0.1)
                    at = x + dx * out, y + drop * math.sin(out * 1.9)
                    angle = math.pi - side * out * 0.9 + self.between(-0.7, 0.7)
                    length = (0.03 + 0.018 * height) * self.between(0.6, 1.3)
                    self.blade(*at, length, angle, 0, length * 0.3, shade(needles, level))


def shade(palette: Palette, level: float) -> Ink:
    """From 0 for its darkest to 1 for its lightest."""
    place = min(max(level, 0), 0.999) * (len(palette) - 1)
    dark, light, share = palette[int(place)], palette[int(place) + 1], place % 1
    return tuple(round(a + (b - a) * share) for a, b in zip(dark, light, strict=True))
