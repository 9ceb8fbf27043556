"""The ground of the open country. Each has a colour of its own, which tells it from afar."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
from PIL import Image

from tools.art.textures import details, stone
from tools.art.textures.daubs import Daubs, Palette, shade
from tools.art.textures.slab import Paint, Slab, ramp, repeat, tinted
from tools.art.textures.stone import Stone

GRASS: Palette = ((48, 84, 34), (92, 136, 52), (140, 174, 72), (196, 206, 112))
HEATHER: Palette = ((72, 58, 66), (124, 86, 122), (170, 122, 160), (210, 172, 196))
SEDGE: Palette = ((44, 50, 28), (92, 98, 48), (146, 142, 74), (196, 184, 112))
LIMESTONE = Stone((226, 216, 192), (190, 184, 172), (92, 104, 62), 0.004, 0.009, 1.2)
_FALLEN: Palette = ((58, 40, 24), (112, 70, 32), (168, 108, 44), (204, 158, 70))
_NEEDLES: Palette = ((58, 42, 30), (108, 74, 46), (152, 108, 64), (186, 146, 92))
_FLOWERS = ((), ((250, 248, 236), (250, 214, 60)), ((222, 58, 44), (120, 140, 232), (250, 214, 60)))


def earth(seed: int, colour: Paint, other: Paint, lumps: float = 0.002) -> Slab:
    slab = Slab(seed, 1, 1)
    share = ramp(slab.noise(0.2, 1.2), -1.6, 1.6)
    paint = tinted(colour, 1 - share) + tinted(other, share)
    slab.fill(tinted(paint, 1 + 0.05 * slab.noise(0.008)), slab.noise(0.07, 1.1) * lumps)
    return slab


def _tufts(daubs: Daubs, count: int, blades: Palette, length: float, margin: float = 0) -> None:
    for x, y in daubs.spots(count, margin):
        level = daubs.between(0.3, 0.7)
        for _ in range(9):
            ink = shade(blades, level + daubs.between(-0.2, 0.22))
            angle, reach = daubs.between(0, math.tau), length * daubs.between(0.5, 1.2)
            daubs.blade(x, y, reach, angle, daubs.between(-1, 1), 0.007, ink)


def _grass(variant: int) -> Image.Image:
    daubs = Daubs.over(earth(900, (78, 122, 46), (112, 150, 58), 0.001), 900, flat=True)
    _tufts(daubs, 700, GRASS, 0.036)
    daubs.chance.seed(variant)
    for ink in _FLOWERS[variant]:
        for x, y in daubs.spots(4, 0.15):
            for _ in range(6):
                at = x + daubs.between(-0.12, 0.12), y + daubs.between(-0.12, 0.12)
                daubs.blot(*at, daubs.between(0.006, 0.011), ink)
    return daubs.picture()


def _road() -> Image.Image:
    slab = earth(901, (206, 180, 132), (180, 150, 106), 0.0012)
    inset, number = stone.cells(slab, 15, 15, 0.48)
    luck = slab.chance.random(225)[number]
    stones = tinted((204, 194, 174), 0.8 + 0.3 * (luck * 7 % 1))
    slab.lay(0.008 + luck * 0.05 - inset, stones, 0.004, 0.005)
    return slab.lit()


def _leaf_litter() -> Image.Image:
    daubs = Daubs.over(earth(902, (62, 46, 28), (64, 68, 32)), 902, flat=True)
    for number, (x, y) in enumerate(daubs.spots(2000)):
        level = number / 2000 * 0.5 + daubs.between(0, 0.45)
        ink = shade(GRASS, level * 0.5) if number % 7 == 0 else shade(_FALLEN, level)
        daubs.leaf(x + 0.003, y + 0.004, 0.042, _FALLEN[0], angle := daubs.between(0, math.tau))
        daubs.leaf(x, y, 0.04, ink, angle)
    return daubs.picture()


def _needles() -> Image.Image:
    slab = earth(903, (104, 76, 48), (82, 64, 42))
    slab.stain(ramp(slab.noise(0.16, 1.2), 0.5, 1.2), (72, 104, 54))
    daubs = Daubs.over(slab, 903, flat=True)
    for x, y in daubs.spots(3400):
        ink = shade(_NEEDLES, daubs.between(0.15, 1))
        daubs.blade(x, y, 0.045, daubs.between(0, math.tau), 0.2, 0.004, ink)
    for x, y in daubs.spots(7):
        daubs.clump(x, y, 0.018, _NEEDLES, 0.012, -0.1)
    return daubs.picture()


def _heather() -> Image.Image:
    daubs = Daubs.over(earth(904, (108, 110, 62), (128, 110, 76)), 904, flat=True)
    _tufts(daubs, 260, SEDGE, 0.04)
    for x, y in daubs.spots(70):
        radius, light = daubs.between(0.03, 0.075), daubs.between(-0.12, 0.12)
        daubs.clump(x, y, radius, HEATHER, 0.012, light)
    return daubs.picture()


def _mire() -> Image.Image:
    slab = earth(905, (70, 62, 38), (78, 90, 44), 0.003)
    wet = slab.noise(0.17, 0.5)
    slab.shade(1 - 0.4 * ramp(wet, -0.1, 0.6))
    slab.lay((0.6 - wet) * 0.03, tinted((112, 132, 128), 0.8 + 0.16 * wet), -0.002, 0.001)
    daubs = Daubs.over(slab, 905, flat=True)
    _tufts(daubs, 60, SEDGE, 0.05)
    return daubs.picture()


def _sand() -> Image.Image:
    slab = earth(906, (238, 218, 168), (226, 202, 150), 0.0003)
    slab.relief += np.sin((slab.x * 4 + slab.y * 7) * math.tau + slab.noise(0.3, 0) * 1.6) * 0.0026
    stone.pebbles(slab, 5, (250, 240, 230), 0.007)
    return slab.lit()


def _shingle() -> Image.Image:
    slab = earth(907, (120, 114, 104), (146, 136, 118))
    inks = np.array([(176, 178, 184), (140, 146, 158), (204, 196, 182), (168, 150, 132)])
    for across, joint, level in ((26, 0.002, 0.004), (14, 0.012, 0.01)):
        inset, number = stone.cells(slab, across, across, 0.48)
        colours = inks[slab.chance.integers(len(inks), size=across**2)]
        slab.lay(joint - inset, colours[number], level, 0.008, gloss=0.2)
    return slab.lit()


def flags(variant: int) -> Slab:
    slab = Slab(908, 1, 1)
    stone.build(slab, stone.courses(slab, 4, 3), LIMESTONE, variant)
    slab.reseed(variant)
    stone.crack(slab, 0.3 + 0.2 * variant, 0.2, 0.5)
    stone.moss(slab, 0.34 + slab.inland(0.3) * 0.12 * variant, (104, 132, 60))
    return slab


def _boardwalk() -> Image.Image:
    slab = Slab(909, 1, 1)
    details.planks(slab, slab.x - 2, 0.125, (160, 138, 106))
    nails = np.hypot(repeat(slab.x - 0.0625, 0.125), repeat(slab.y - 0.25, 0.5)) - 0.007
    slab.lay(nails, (60, 54, 52), 0.002, 0.003)
    return slab.lit()


def waves(seed: int, deep: Paint, bright: Paint, foam: float) -> Slab:
    slab = Slab(seed, 1, 1)
    slab.fill(deep)
    swell = slab.noise(0.22, 0.2)
    slab.stain(ramp(swell, -1.2, 2.6) * 0.8, bright)
    crests = ramp(np.abs(swell - 0.9), 0.16, 0.02) * ramp(slab.noise(0.3, 0.6), -0.2, 1)
    slab.stain(crests * foam, (240, 248, 250))
    return slab


PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    "grass": partial(_grass, 0),
    "grass_1": partial(_grass, 1),
    "grass_2": partial(_grass, 2),
    "road": _road,
    "leaf_litter": _leaf_litter,
    "needles": _needles,
    "heather": _heather,
    "mire": _mire,
    "sand": _sand,
    "shingle": _shingle,
    "flagstones": lambda: flags(0).lit(),
    "flagstones_1": lambda: flags(2).lit(),
    "boardwalk": _boardwalk,
    "open_sea": lambda: waves(910, (24, 72, 122), (58, 124, 168), 0.8).lit(),
}
