"""What every region needs, made from its own wall, floor and ceiling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.pixels import Array
from arion.ui.render.wall_fixtures import DOOR_HEIGHT, LEAF_WIDTH
from tools.art.textures import details, stone
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Pattern, Stone

Recipe = Callable[[], Slab]

_HOLE = 0.34  # the radius of a ladder's hole


@dataclass(frozen=True)
class RegionTextures:
    wall: Callable[[int], Slab]  # each of these takes the number of a variant
    floor: Callable[[int], Slab]
    ceiling: Callable[[int], Slab]
    trim: Stone  # for arches and kerbs
    wood: Paint
    water: tuple[Paint, Paint]  # its depths and its ripples
    features: tuple[Callable[[Slab], None], ...] = ()

    def recipes(self) -> Mapping[str, Recipe]:
        variants = range(len(self.features))
        return {
            **{f"wall_{n}": partial(self._wall, n) for n in variants},
            **{f"feature_{n}": partial(self._feature, n) for n in variants},
            **{f"floor_{n}": partial(self.floor, n) for n in range(3)},
            **{f"ceiling_{n}": partial(self.ceiling, n) for n in range(2)},
            "door": partial(self._doorway, shut=True),
            "frame": partial(self._doorway, shut=False),
            "leaf": partial(self._leaf, broken=False),
            "broken_leaf": partial(self._leaf, broken=True),
            "pit": self._pit,
            "shaft": self._shaft,
            "water": self._water,
            "deep_water": self._deep_water,
            "magma": partial(self._vein, _magma, rich=False),
            "quartz": partial(self._vein, _quartz, rich=False),
            "rich_magma": partial(self._vein, _magma, rich=True),
            "rich_quartz": partial(self._vein, _quartz, rich=True),
        }

    def _wall(self, variant: int) -> Slab:
        return stone.darken_ends(self.wall(variant))

    def _feature(self, number: int) -> Slab:
        slab = self.wall(0)
        self.features[number](slab)
        return stone.darken_ends(slab)

    def _doorway(self, *, shut: bool) -> Slab:
        slab, top = self.wall(0), WALL_HEIGHT - DOOR_HEIGHT
        arch(slab, self.trim, 0.5, top, 1, LEAF_WIDTH, 0.085)
        opening = slab.arch(0.5, top, 1, LEAF_WIDTH)
        if shut:
            _door(slab, opening, np.abs(slab.x - 0.5), slab.y - top, self.wood)
        else:
            slab.cut(opening + 0.008)
        return stone.darken_ends(slab)

    def _leaf(self, *, broken: bool) -> Slab:
        """With its hinges on the left."""
        slab = Slab(5, LEAF_WIDTH, DOOR_HEIGHT, (96, 216))
        shape = slab.arch(LEAF_WIDTH, 0, 1, LEAF_WIDTH)
        _door(slab, shape, LEAF_WIDTH - slab.x, slab.y, self.wood)
        if broken:
            splinters = slab.disc(LEAF_WIDTH, 0.3, 0.17, 1.5) + slab.noise(0.02, 0.8, 8) * 0.03
            slab.stain(ramp(splinters, 0.025, 0) * 0.7, (214, 176, 120))
            slab.cut(splinters)
        return slab

    def _kerb(self, slab: Slab) -> Array:
        hole = slab.disc(0.5, 0.5, _HOLE)
        turns = (np.arctan2(slab.y - 0.5, slab.x - 0.5) / (2 * np.pi) + 0.5) * 14
        ring = outline(hole - 0.045, 0.05)
        pattern = Pattern(np.minimum(repeat(turns, 1) * 0.17, -ring), turns.astype(int))
        stone.build(slab, pattern, self.trim, within=ring, level=0.025)
        return hole

    def _pit(self) -> Slab:
        slab = self.floor(0)
        hole = self._kerb(slab)
        slab.lay(hole, tinted(self.trim.colour, 0.3 * ramp(hole, -0.07, 0) ** 2), -0.02, 0.001)
        return slab

    def _shaft(self) -> Slab:
        slab = self.ceiling(0)
        hole = self._kerb(slab)
        slab.lay(hole, (70, 84, 104), 0, 0.001, glow=0.7)
        slab.shine(hole + 0.09, (176, 204, 236), 0.06, (232, 242, 255))
        return slab

    def _water(self) -> Slab:
        slab, (deep, bright) = Slab(7, 1, 1), self.water
        swell = slab.noise(0.2, -1.2)
        slab.fill(tinted(deep, 1 + 0.1 * swell), swell * 0.0035, gloss=0.4)
        for count, strength in ((4, 0.55), (7, 0.3)):
            ripples = stone.cells(slab, count, count, 0.45, 0.02).inset
            slab.stain(np.exp(-ripples / 0.007) * strength * ramp(swell, -2.5, 1), bright)
        return slab

    def _deep_water(self) -> Slab:
        slab = self._water()
        slab.colour = slab.colour * (0.22, 0.3, 0.45) + (2, 6, 24)
        return slab

    def _vein(self, seam: Callable[[Slab, Array], None], *, rich: bool) -> Slab:
        slab = self.wall(0)
        slab.reseed(11)
        bared = slab.box(0.05, 0.04, 0.95, 0.78, 0.2) + slab.noise(0.15) * 0.014
        face = Slab(12)
        stone.rock(face, (92, 84, 84), (122, 112, 106))
        slab.lay(bared, face.colour, face.relief, 0.004)
        slant = slab.y - 0.4 + (slab.x - 0.5) * 0.5 + slab.noise(0.25, 0.5) * 0.025
        band = overlap(np.abs(slant) - 0.13, bared + 0.02)
        seam(slab, band)
        if rich:
            nuggets = overlap(0.017 - slab.noise(0.05, -0.6) * 0.018, band - 0.05)
            gold = tinted((255, 206, 70), 1 + 0.1 * slab.noise(0.01))
            slab.lay(nuggets, gold, 0.035 + slab.noise(0.02) * 0.001, 0.01, gloss=1.5, glow=0.35)
        return stone.darken_ends(slab)


def arch(
    slab: Slab, kind: Stone, x: float, top: float, bottom: float, radius: float, width: float
) -> None:
    """A surround of wedge stones."""
    band = overlap(outline(slab.arch(x, top, 2, radius) - width / 2, width / 2), slab.y - bottom)
    rise, aside = top + radius - slab.y, np.abs(slab.x - x)
    middle = radius + width / 2
    around = np.where(rise > 0, np.arctan2(aside, rise) * middle, np.pi / 2 * middle - rise)
    steps = around / (width * 1.25) + 0.5
    numbers = steps.astype(int) * 2 + ((slab.x > x) & (steps > 1))
    pattern = Pattern(np.minimum(repeat(steps, 1) * width * 1.25, -band), numbers)
    stone.build(slab, pattern, kind._replace(joint=0.002), within=band, level=0.03)


def _door(slab: Slab, shape: Array, from_middle: Array, down: Array, wood: Paint) -> None:
    details.planks(slab, shape, 0.0625, wood, -0.01)
    straps = np.minimum(np.abs(down - 0.26), np.abs(down - 0.55))
    details.metal(slab, overlap(straps - 0.019, 0.025 - from_middle, shape), level=0.0)
    rivets = overlap(np.hypot(repeat(from_middle - 0.05, 0.055), straps) - 0.008, shape + 0.01)
    slab.lay(overlap(rivets, 0.03 - from_middle), (150, 148, 150), 0.008, 0.008, gloss=1)
    handle = outline(np.hypot(from_middle - 0.06, down - 0.41) - 0.028, 0.006)
    boss = np.hypot(from_middle - 0.06, down - 0.38) - 0.014
    details.metal(slab, union(handle, boss), (190, 150, 76), 0.006)
    slab.stain(slab.mask(overlap(from_middle - 0.004, shape)), details.PITCH)
    slab.shade(1 - 0.45 * slab.mask(shape) * ramp(shape, -0.035, 0))


def _magma(slab: Slab, band: Array) -> None:
    crust = stone.cells(slab, 13, 11)
    stone.build(slab, crust, Stone((70, 38, 34), (44, 32, 34), (90, 20, 8)), within=band)
    seams = overlap(crust.inset - 0.003 + slab.noise(0.12) * 0.002, band + 0.02)
    slab.shine(seams, (220, 60, 10), 0.007, (255, 170, 50))


def _quartz(slab: Slab, band: Array) -> None:
    crystals = stone.cells(slab, 16, 9, 0.48, 0)
    tone = slab.chance.uniform(0.72, 1.05, crystals.stone.max() + 1)[crystals.stone]
    paint = tinted((232, 236, 250), tone)
    slab.lay(band - crystals.inset, paint, crystals.inset * 0.9 + 0.01, gloss=1.2, glow=0.08)
