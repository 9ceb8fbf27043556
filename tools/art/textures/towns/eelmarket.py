"""Bundled reeds on stilts, and boardwalks."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_REEDS = ((168, 164, 104), (146, 148, 98), (180, 170, 116))
_BOG_OAK, _WITHY, _GLOW = (62, 58, 46), (128, 100, 60), (200, 244, 150)


def _bundles(slab: Slab, shape: Array, house: int) -> None:
    off = repeat(slab.x - 0.0625, 0.125)
    crafts.thatch(slab, shape, tinted(_REEDS[house], 1.05 - 0.5 * (off / 0.0625) ** 3), 0)
    slab.relief -= slab.mask(shape) * off**2 * 5
    slab.lay(overlap(repeat(slab.y + off**2 * 4 - 0.1, 0.24) - 0.009, shape), _BOG_OAK, 0.012)


def _rushes(slab: Slab, foot: float) -> None:
    for x, lean, tall in slab.chance.uniform((0.06, -0.05, 0.2), (0.94, 0.05, 0.5), (34, 3)):
        tip = (x + lean, foot - tall)
        slab.lay(slab.line([(x, foot), tip], 0.006), np.multiply((104, 136, 66), 0.6 + tall), 0)
        if tall > 0.38:
            slab.lay(slab.disc(*tip, 0.013, 3.4), (92, 58, 36), 0.01)


def _wattle(slab: Slab, shape: Array) -> None:
    weave = np.cos(slab.x * 8 * np.pi + slab.y // 0.04 * np.pi)
    rod = np.sin(slab.y / 0.04 % 1 * np.pi)
    paint = tinted(_WITHY, (0.5 + 0.5 * rod) * (1 + 0.22 * weave))
    slab.lay(shape, paint, weave * 0.008 + rod * 0.005)


class Eelmarket(Town):
    wood, frames, board = _WITHY, _BOG_OAK, (30, 48, 40)
    waters = ((62, 98, 70), (150, 186, 130))

    def wall(self, slab: Slab, house: int) -> None:
        slab.fill((18, 28, 24), -0.05)
        details.timber(slab, repeat(slab.x - 0.125, 0.25) - 0.022, _BOG_OAK, 0)
        _bundles(slab, slab.y - 0.66, house)
        details.timber(slab, np.abs(slab.y - 0.66) - 0.02, _BOG_OAK, upright=False)

    def dwelling(self, slab: Slab) -> None:
        weave = np.minimum(repeat(slab.x + slab.y, 0.08), repeat(slab.x - slab.y, 0.08)) - 0.007
        crafts.window(slab, slab.disc(0.5, 0.33, 0.13), _WITHY, weave, _GLOW)

    def workshop(self, slab: Slab) -> None:
        """Eels hang on it."""
        details.timber(slab, slab.box(0.1, 0.13, 0.9, 0.16), _WITHY, 0.05, upright=False)
        for number in range(7):
            x, length = 0.17 + number * 0.11, slab.chance.uniform(0.3, 0.44)
            along = (slab.y - 0.15) / length
            eel = np.abs(slab.x - x - 0.013 * np.sin(along * 8 + number)) - 0.022 * (1 - along**4)
            slab.lay(overlap(eel, 0.14 - slab.y), (50, 58, 56), 0.06, 0.016, gloss=1.2)

    def roof(self, slab: Slab, house: int) -> None:
        if house == 1:
            barrel = slab.arch(0.5, 0.3, 1, 0.47)
            _wattle(slab, barrel)
            crafts.window(slab, slab.arch(0.5, 0.54, 0.72, 0.07), _BOG_OAK, light=_GLOW)
            crafts.thatch(slab, outline(barrel + 0.03, 0.05), _REEDS[2])
            return
        top = 0.1 + house * 0.11
        aside, fall = np.abs(slab.x - 0.5), (slab.y - top) / (0.8 - top)
        cone = aside - 0.025 - 0.52 * np.maximum(fall, 0) ** 1.2
        for tier in range(4, 0, -1):
            shape = overlap(cone, (fall - tier / 4 + aside**2 * 0.2 - 0.06) * 0.6, -fall)
            crafts.thatch(slab, shape, np.multiply(_REEDS[1], 0.9), 0.1 - tier * 0.015)
        tuft = overlap(aside - 0.018 - (top - slab.y) * 0.5, np.abs(slab.y - top + 0.03) - 0.05)
        crafts.thatch(slab, tuft, _REEDS[2], 0.1)

    def rampart(self, slab: Slab) -> None:
        _wattle(slab, crafts.everywhere(slab))
        stone.moss(slab, ramp(slab.y, 0.2, 1), (70, 100, 56))
        _rushes(slab, 0.82)

    def parapet(self, slab: Slab) -> None:
        _rushes(slab, 0.9)
        _rushes(slab, 0.84)

    def ground(self, slab: Slab, variant: int) -> None:
        details.planks(slab, crafts.everywhere(slab), 1 / 6, (142, 132, 106))
        slab.stain(slab.mask(repeat(slab.x, 1 / 6) - 0.008), (22, 34, 28))
        nails = np.hypot(repeat(slab.x - 1 / 12, 1 / 6), repeat(slab.y - 0.25, 0.5)) - 0.009
        slab.lay(nails, _BOG_OAK, 0.003)
        slab.reseed(variant)
        stone.moss(slab, slab.inland(0.3) * (0.3 + 0.14 * variant), (96, 124, 66))

    def awning(self, slab: Slab) -> None:
        fringe = slab.y - 0.25 + slab.noise(0.015, 0.5, 30) * 0.012
        crafts.thatch(slab, fringe, np.multiply(_REEDS[1], 0.85), 0.055)
