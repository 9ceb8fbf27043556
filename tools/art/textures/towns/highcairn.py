"""Stacked slate under turf and snow."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_SLATE = Stone((92, 102, 122), (62, 68, 84), (24, 26, 34), 0.003, 0.005, 0.9)
_LINTEL, _SNOW, _TURF = (138, 142, 152), (244, 248, 255), (88, 104, 54)
_EMBER, _ICE = (255, 160, 70), (196, 226, 246)


def _slates(slab: Slab, shape: Array) -> None:
    stone.build(slab, stone.courses(slab, 18, 5, 0.35), _SLATE, within=shape)


def _snow(slab: Slab, shape: Array) -> None:
    drifts = slab.noise(0.2, 0)
    slab.lay(shape + drifts * 0.007, _SNOW, 0.09 + drifts * 0.002, 0.012)


def _icicles(slab: Slab, eave: Array) -> None:
    """`eave` is the distance below it."""
    lengths = slab.chance.uniform(0.02, 0.11, 20)[(slab.x * 20).astype(int)]
    shape = overlap(repeat(slab.x - 0.025, 0.05) - 0.014 * (1 - eave / lengths), -eave)
    slab.lay(shape, _ICE, 0.07, gloss=1)


def _dressed(slab: Slab, shape: Array) -> None:
    slab.lay(shape, tinted(_LINTEL, 1 + 0.06 * slab.noise(0.04, 1.4)), 0.04, 0.012)


class Highcairn(Town):
    wood, frames, board = (150, 56, 40), _LINTEL, (34, 38, 52)

    def wall(self, slab: Slab, house: int) -> None:
        _slates(slab, crafts.everywhere(slab))
        _snow(slab, 0.73 - 0.03 * np.cos(slab.x * 2 * np.pi) - slab.y)

    def dwelling(self, slab: Slab) -> None:
        _dressed(slab, slab.polygon((0.3, 0.28), (0.7, 0.28), (0.75, 0.56), (0.25, 0.56)))
        bars = repeat(slab.x - 0.45, 0.1) - 0.012
        crafts.window(slab, slab.box(0.36, 0.35, 0.64, 0.5), _LINTEL, bars, _EMBER)
        _snow(slab, slab.box(0.28, 0.245, 0.72, 0.29, 0.02))

    def workshop(self, slab: Slab) -> None:
        """The family's runes, in copper."""
        _dressed(slab, slab.polygon((0.34, 0.16), (0.66, 0.16), (0.72, 0.74), (0.28, 0.74)))
        letters = [(x, y) for x in (0.43, 0.57) for y in (0.28, 0.44, 0.6)]
        details.metal(slab, details.runes(slab, letters, 0.055, 0.008), (232, 130, 64), 0.045)
        _snow(slab, slab.box(0.32, 0.125, 0.68, 0.17, 0.02))

    def roof(self, slab: Slab, house: int) -> None:
        if house != 1:
            x = 0.2 + house * 0.25
            _slates(slab, slab.box(x - 0.09, 0.3, x + 0.09, 0.8))
            _snow(slab, slab.box(x - 0.11, 0.26, x + 0.11, 0.31, 0.02))
        rise = (0.2, 0.32, 0.06)[house]
        eave = slab.y - 0.7 + rise * (1 - 2 * np.abs(slab.x - 0.5))
        _slates(slab, -eave)
        if house == 1:
            lozenge = (np.abs(slab.x - 0.5) + np.abs(slab.y - 0.64)) * 0.7 - 0.055
            crafts.window(slab, lozenge, _LINTEL, light=_EMBER)
        _icicles(slab, eave)
        crafts.thatch(slab, np.abs(eave + 0.03) - 0.035, _TURF, 0.08)
        _snow(slab, np.abs(eave + 0.1) - 0.055)

    def rampart(self, slab: Slab) -> None:
        stone.build(slab, stone.cells(slab, 3, 3), _SLATE._replace(bevel=0.02, joint=0.005))
        ledges = np.roll(slab.relief, -5, 0) - slab.relief
        slab.stain(ramp(ledges, 0.005, 0.009), _SNOW)
        _snow(slab, 0.7 - 0.04 * np.cos(slab.x * 2 * np.pi) - slab.y)

    def parapet(self, slab: Slab) -> None:
        top = np.clip(repeat(slab.x - 0.5, 1) * 1.6 + 0.2, 0.44, 0.66) - slab.y
        _slates(slab, top)
        _snow(slab, outline(top, 0.028))

    def ground(self, slab: Slab, variant: int) -> None:
        stone.build(slab, stone.cells(slab, 4, 4), _SLATE._replace(mortar=_SNOW, joint=0.008))
        drifts = slab.noise(0.3, 0.3)
        cover = ramp(slab.noise(0.3, -0.4) * 0.4 - slab.inland(0.4) * variant * 1.5, -1.3, -0.9)
        slab.stain(cover, tinted((232, 238, 250), 1 + 0.012 * slab.noise(0.01)))
        slab.relief += (0.01 + drifts * 0.004 - slab.relief) * cover

    def awning(self, slab: Slab) -> None:
        _icicles(slab, slab.y - 0.22)
        _dressed(slab, slab.y - 0.225)
        slab.lay(np.abs(slab.y - 0.2) - 0.018 + slab.noise(0.1, 0) * 0.005, _SNOW, 0.055)
