"""What every region needs, made from its own wall, floor and ceiling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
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
_SPAN = 0.41  # the radius of an arch across a passage
# The rest are those of its region.
_OF_A_STYLE = ("wall_0", "wall_1", "feature", "floor_0", "floor_1", "ceiling_0", "door", "pit")


@dataclass(frozen=True)
class RegionTextures:
    wall: Callable[[int], Slab]  # each of these takes the number of a variant
    floor: Callable[[int], Slab]
    ceiling: Callable[[int], Slab]
    trim: Stone  # for arches and kerbs
    wood: Paint
    water: tuple[Paint, Paint]  # its depths and its ripples
    features: tuple[Callable[[Slab], None], ...] = ()
    upper: Recipe | None = None  # the walls of a hall, above the height of a passage
    portal: Callable[[Slab, Stone], None] | None = None  # what spans a passage, if not an arch
    styles: Mapping[str, "RegionTextures"] = field(default_factory=dict)

    def recipes(self) -> Mapping[str, Recipe]:
        recipes = {**self._tiles(), **self._heights(), "bank": self._bank}
        for folder, style in self.styles.items():
            own = {
                name: way for name, way in style._tiles().items() if name.startswith(_OF_A_STYLE)
            }
            recipes |= {f"{folder}/{name}": way for name, way in (own | style._heights()).items()}
        return recipes

    def _heights(self) -> dict[str, Recipe]:
        return {"upper": self.upper, "arch": self._arch} if self.upper else {}

    def _arch(self) -> Slab:
        slab = self.wall(0)
        (self.portal or round_arch)(slab, self.trim)
        return stone.darken_ends(slab)

    def _bank(self) -> Slab:
        """Below the floor: a kerb, and then the side of a channel or a pit."""
        slab = Slab(13)
        stone.build(slab, stone.courses(slab, 9, 5), self.trim)
        slab.shade(1.1 - 0.5 * ramp(slab.y, 0.015, 0.1))
        return slab

    def _tiles(self) -> dict[str, Recipe]:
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
        return water(*self.water)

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


def water(deep: Paint, bright: Paint) -> Slab:
    slab = Slab(7, 1, 1)
    swell = slab.noise(0.2, -1.2)
    slab.fill(tinted(deep, 1 + 0.1 * swell), swell * 0.0035, gloss=0.4)
    for count, strength in ((4, 0.55), (7, 0.3)):
        ripples = stone.cells(slab, count, count, 0.45, 0.02).inset
        slab.stain(np.exp(-ripples / 0.007) * strength * ramp(swell, -2.5, 1), bright)
    return slab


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


def round_arch(slab: Slab, trim: Stone) -> None:
    arch(slab, trim, 0.5, 0.075, 1, _SPAN, 0.092)
    slab.cut(slab.arch(0.5, 0.075, 1, _SPAN))


def pointed_arch(slab: Slab, trim: Stone) -> None:
    aside, rise = np.abs(slab.x - 0.5), np.maximum(0.5 - slab.y, 0)
    opening = np.hypot(aside + 0.3, rise * 1.4) - 0.3 - _SPAN
    for inset, level in ((0.095, 0.03), (0.06, 0.045), (0.028, 0.03)):
        tone = (1 + 0.06 * slab.noise(0.05, 1.5)) * (0.6 + 0.4 * (repeat(slab.y, 0.11) > 0.003))
        slab.lay(opening - inset, tinted(trim.colour, tone), level, 0.014)
    slab.cut(opening)


def ragged_arch(slab: Slab, _: Stone) -> None:
    """Living rock, with teeth."""
    teeth = ramp(slab.noise(0.05, 0.3, 60), 0.2, 2) * 0.1 * ramp(np.abs(slab.x - 0.5), 0.4, 0.25)
    opening = slab.arch(0.5, 0.05, 1, _SPAN) + teeth + slab.noise(0.3, 0.6, 60) * 0.012
    slab.shade(1.25 - 0.5 * ramp(opening, 0, 0.1))
    slab.cut(opening)


def masonry(
    seed: int, kind: Stone, rows: int, across: int, variant: int = 0, *, flat: bool = False
) -> Slab:
    """Stones in courses. A floor or a ceiling is `flat`."""
    slab = Slab(seed, 1, 1) if flat else Slab(seed)
    stone.build(slab, stone.courses(slab, rows, across), kind, variant)
    slab.reseed(seed + variant + 1)
    return slab


def rubble(seed: int, kind: Stone, across: int, variant: int = 0, *, flat: bool = False) -> Slab:
    slab = Slab(seed, 1, 1) if flat else Slab(seed)
    stone.build(slab, stone.cells(slab, across, across, 0.42), kind, variant)
    slab.reseed(seed + variant + 1)
    return slab


def bedrock(
    seed: int, colours: tuple[Paint, Paint], facets: tuple[int, int], *, flat: bool = False
) -> Slab:
    slab = Slab(seed, 1, 1) if flat else Slab(seed)
    stone.rock(slab, *colours, *facets)
    return slab


def corniced(slab: Slab, trim: Stone) -> Slab:
    """With a ledge along its foot, on corbels."""
    paint = tinted(trim.colour, 1 + 0.07 * slab.noise(0.06, 1.5))
    slab.lay(overlap(0.75 - slab.y, repeat(slab.x - 0.1, 0.2) - 0.035), paint, 0.035, 0.012)
    slab.lay(overlap(abs(slab.y - 0.73) - 0.028, 0.002 - repeat(slab.x, 0.25)), paint, 0.05, 0.014)
    return slab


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
