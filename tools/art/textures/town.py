"""Gabled houses, cobbles and the town's rampart."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.details import DARK_OAK
from tools.art.textures.region import Recipe, RegionTextures
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Stone

FIELDSTONE = Stone((184, 176, 160), (150, 146, 142), (104, 96, 84), 0.003, 0.011, 1.1)
LAMPLIGHT = (255, 204, 110)
_COBBLE = Stone((176, 164, 146), (136, 134, 134), (92, 80, 62), 0.003, 0.016, 0.6)
_BRICK = Stone((186, 104, 74), (150, 86, 70), (170, 156, 134), 0.002, 0.004, 0.6)


class House(NamedTuple):
    plaster: Paint
    shutters: Paint
    roof: Paint
    below: Stone | None  # the ground floor, if it is not plastered too
    gabled: bool


_TILE, _SLATE, _THATCH = (178, 84, 56), (92, 102, 124), (176, 142, 78)
_HOUSES = (
    House((238, 226, 196), (62, 112, 92), _TILE, None, True),
    House((232, 196, 130), (128, 54, 44), _SLATE, FIELDSTONE, False),
    House((236, 230, 216), (62, 92, 140), _SLATE, _BRICK, True),
    House((226, 182, 160), (80, 96, 70), _TILE, None, False),
    House((212, 218, 196), (140, 88, 40), _THATCH, FIELDSTONE, True),
    House((240, 228, 204), (120, 48, 52), _TILE, None, False),
)


def _plaster(slab: Slab, shape: Array, colour: Paint) -> None:
    daub = slab.noise(0.12, 1.5)
    slab.lay(shape, tinted(colour, 0.97 + 0.035 * daub), daub * 0.0005, 0.001)


def _window(slab: Slab, left: float, top: float, right: float, bottom: float, house: House) -> None:
    half = (right - left) / 2
    for start in (left - half, right):
        details.planks(
            slab, slab.box(start, top, start + half, bottom), 0.033, house.shutters, 0.02
        )
    glass = slab.box(left, top, right, bottom)
    slab.lay(glass, tinted(LAMPLIGHT, 0.92 + 0.08 * slab.noise(0.06, 0)), -0.005, 0.001, glow=1)
    leads = np.minimum(repeat(slab.x + slab.y * 0.7, 0.05), repeat(slab.x - slab.y * 0.7, 0.05))
    slab.lay(overlap(glass, leads - 0.0035), (120, 116, 112), 0, 0.002)
    mullion = overlap(np.abs(slab.x - left - half) - 0.006, glass)
    details.timber(slab, union(outline(glass, 0.011), mullion), DARK_OAK, 0.025)


def _flowers(slab: Slab, left: float, right: float, top: float) -> None:
    bush = slab.box(left, top - 0.035, right, top + 0.02, 0.02) + slab.noise(0.02) * 0.007
    leaves = slab.noise(0.015, 0)
    slab.lay(bush, tinted((76, 128, 54), 1 + 0.2 * leaves), 0.04 + leaves * 0.002)
    slab.stain(ramp(slab.noise(0.02, -1), 0.9, 1.1) * slab.mask(bush), (232, 72, 84))
    details.timber(slab, slab.box(left, top, right, top + 0.045), level=0.05, upright=False)


def _house(number: int) -> Slab:
    slab, house = Slab(600 + number), _HOUSES[number]
    if house.below:
        rows, across = (20, 9) if house.below is _BRICK else (9, 6)
        stone.build(slab, stone.courses(slab, rows, across), house.below)
    else:
        _plaster(slab, slab.x - 2, house.plaster)
        footing = slab.box(-1, 0.6, 2, 1)
        stone.build(slab, stone.courses(slab, 12, 7), FIELDSTONE, within=footing, level=0.012)
        details.timber(slab, slab.box(-1, 0.57, 2, 0.61), DARK_OAK, 0.022, upright=False)
        details.timber(slab, overlap(repeat(slab.x, 1) - 0.035, slab.y - 0.6), DARK_OAK, 0.022)
    if number == len(_HOUSES) - 1:
        braces = [slab.line([(x, 0.57), (0.5, 0.06)], 0.018) for x in (0.05, 0.5, 0.95)]
        details.timber(slab, union(*braces), DARK_OAK, 0.018)
    else:
        _window(slab, 0.38, 0.2, 0.62, 0.48, house)
        if number % 2 == 0:
            _flowers(slab, 0.35, 0.65, 0.5)
    details.timber(slab, slab.box(-1, -1, 2, 0.05), DARK_OAK, 0.04, upright=False)
    stone.moss(slab, ramp(slab.y, 0.62, 0.86))
    slab.shade(1 - 0.3 * ramp(slab.y, 0.17, 0.03))
    return slab


def _upper_storey(number: int) -> Slab:
    slab, house = Slab(620 + number), _HOUSES[number]
    eaves, aside = 0.46, np.abs(slab.x - 0.5)
    if not house.gabled:
        left = 0.14 + number * 0.11
        chimney = slab.box(left, 0.04, left + 0.13, 0.3)
        stone.build(slab, stone.courses(slab, 24, 14), _BRICK, within=chimney)
        slab.lay(slab.box(left - 0.012, 0.025, left + 0.142, 0.055), FIELDSTONE.other)
    _plaster(slab, eaves - slab.y, house.plaster)
    studs = overlap(repeat(slab.x, 0.25) - 0.016, eaves - slab.y)
    braces = (slab.line([(x, 0.78), (abs(x - 0.25), 0.5)], 0.013) for x in (0, 1))
    details.timber(slab, union(studs, *braces), DARK_OAK, 0.016)
    tiles = Stone(house.roof, np.multiply(house.roof, 0.8), (40, 30, 28), 0.001, 0.006, 0.5)
    roof = slab.box(-1, 0.18, 2, eaves + 0.04)
    stone.build(slab, stone.courses(slab, 20, 16, 0.05), tiles, within=roof, level=0.045)
    slab.shade(1 - slab.mask(roof) * 0.3 * (1 - slab.y / 0.04 % 1))
    if house.gabled:
        gable = (0.04 + aside * 1.02 - slab.y) * 0.7
        _plaster(slab, gable, house.plaster)
        frame = union(repeat(slab.x - 0.5, 0.3) - 0.016, np.abs(slab.y - 0.36) - 0.016)
        details.timber(slab, overlap(frame, gable), DARK_OAK, 0.016)
        details.timber(slab, outline(gable - 0.004, 0.022), DARK_OAK, 0.055, upright=False)
        slab.lay(outline(gable - 0.022, 0.009), house.roof, 0.065)
        _window(slab, 0.41, 0.47, 0.59, 0.69, house)
    else:
        _window(slab, 0.43, 0.56, 0.57, 0.72, house)
    details.timber(slab, slab.box(-1, 0.765, 2, 1), DARK_OAK, 0.03, upright=False)
    return slab


def _rampart(variant: int = 0) -> Slab:
    slab = Slab(640)
    stone.build(slab, stone.courses(slab, 7, 4), FIELDSTONE, variant)
    stone.moss(slab, ramp(slab.y, 0.3, 1))
    return slab


def _battlements() -> Slab:
    slab = Slab(641)
    stone.build(slab, stone.courses(slab, 7, 4, 0.1), FIELDSTONE)
    corbels = overlap(repeat(slab.x, 0.125) - 0.025, np.abs(slab.y - 0.61) - 0.04)
    course = union(slab.box(-1, 0.555, 2, 0.595), corbels)
    slab.lay(course, tinted(FIELDSTONE.colour, 1 + 0.06 * slab.noise(0.05, 1.5)), 0.035)
    slab.cut(union(slab.y - 0.23, overlap(repeat(slab.x - 0.25, 0.5) - 0.1, slab.y - 0.43)))
    return slab


def _street(variant: int) -> Slab:
    slab = Slab(650, 1, 1)
    stone.build(slab, stone.cells(slab, 10, 10, 0.3), _COBBLE, variant)
    slab.reseed(variant)
    stone.moss(slab, slab.inland(0.3) * (0.3 + 0.13 * variant), (104, 132, 60))
    return slab


def _rafters(variant: int) -> Slab:
    slab = Slab(660 + variant, 1, 1)
    details.planks(slab, slab.x - 2, 0.125)
    details.timber(slab, repeat(slab.y, 0.5) - 0.045, DARK_OAK, 0.04, upright=False)
    return slab


def recipes() -> Mapping[str, Recipe]:
    water = ((52, 104, 140), (196, 226, 240))
    return {
        **RegionTextures(_rampart, _street, _rafters, FIELDSTONE, details.OAK, water).recipes(),
        **{f"house_{n}": partial(_house, n) for n in range(len(_HOUSES))},
        **{f"house_{n}_upper": partial(_upper_storey, n) for n in range(len(_HOUSES))},
        "rampart": _rampart,
        "rampart_upper": _battlements,
    }
