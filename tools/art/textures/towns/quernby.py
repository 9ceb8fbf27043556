"""Whitewash and thatch, with straw underfoot."""

import numpy as np

from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_LIME = Stone((252, 250, 242), (246, 244, 238), (228, 224, 212), 0.001, 0.004, 0.5)
_STRAW, _BLUE, _TAR = (222, 178, 88), (64, 116, 176), (52, 48, 50)


class Quernby(Town):
    wood, frames, board = _BLUE, (96, 70, 46), (34, 62, 104)
    waters = ((70, 132, 156), (214, 236, 240))

    def wall(self, slab: Slab, house: int) -> None:
        stone.build(slab, stone.cells(slab, 7, 8), _LIME)
        slab.stain(np.full_like(slab.x, 0.55), _LIME.colour)
        crafts.daub(slab, 0.7 - slab.y, _TAR, 0.012)

    def dwelling(self, slab: Slab) -> None:
        for left in (0.25, 0.64):
            details.planks(slab, slab.box(left, 0.22, left + 0.11, 0.48), 0.037, _BLUE, 0.02)
        crafts.window(slab, slab.box(0.38, 0.23, 0.62, 0.47), _BLUE, crafts.cross(slab, 0.5, 0.35))
        details.timber(slab, slab.box(0.3, 0.16, 0.7, 0.205), self.frames, upright=False)

    def workshop(self, slab: Slab) -> None:
        """A millstone leans on it."""
        out, turn = slab.disc(0.4, 0.55, 0), np.arctan2(slab.y - 0.55, slab.x - 0.4)
        furrows = ramp(repeat(turn + out * 2, np.pi / 8) * out, 0.002, 0.008)
        grit = tinted((168, 160, 146), (0.7 + 0.3 * furrows) * (1 + 0.05 * slab.noise(0.02)))
        slab.lay(out - 0.24, grit, 0.06 + furrows * 0.002, 0.016)
        slab.hollow(out - 0.05, _TAR)
        crafts.window(slab, slab.box(0.7, 0.2, 0.86, 0.36), _BLUE, crafts.cross(slab, 0.78, 0.28))

    def roof(self, slab: Slab, house: int) -> None:
        if house == 2:
            crafts.daub(slab, slab.box(0.6, 0.08, 0.76, 0.4), _LIME.colour)
            slab.lay(slab.box(0.585, 0.06, 0.775, 0.1), _TAR)
        crafts.daub(slab, 0.5 - slab.y, _LIME.colour)
        brow = np.exp(-(((slab.x - 0.5) / 0.2) ** 2)) * (0.24, 0, 0)[house]
        if house == 0:
            panes = crafts.cross(slab, 0.5, 0.68)
            crafts.window(slab, slab.box(0.42, 0.61, 0.58, 0.75), _BLUE, panes)
        crafts.thatch(slab, overlap(0.24 - slab.y, slab.y - 0.785 + brow), _STRAW)
        slab.shade(1 - 0.3 * ramp(np.abs(slab.y - 0.79 + brow), 0.05, 0))
        self._ridge(slab, 0.22)
        if house == 1:
            self._loft(slab)

    def _ridge(self, slab: Slab, top: float) -> None:
        cap = crafts.scallops(slab, top, top + 0.17, 0.125)
        crafts.thatch(slab, cap, np.multiply(_STRAW, 0.86), 0.08)
        spars = np.abs(repeat(slab.x, 0.125) - np.abs(slab.y - top - 0.06) * 2) - 0.006
        slab.stain(slab.mask(overlap(spars, np.abs(slab.y - top - 0.06) - 0.03)), self.frames)

    def _loft(self, slab: Slab) -> None:
        peak = crafts.gable(slab, 0.1, 1.5)
        crafts.daub(slab, peak, _LIME.colour, 0.06)
        details.planks(slab, slab.box(0.39, 0.48, 0.61, 0.78), 0.044, _BLUE, 0.07)
        slab.lay(slab.line([(0.5, 0.36), (0.5, 0.56)], 0.005), crafts.ROPE, 0.09)
        slab.lay(slab.disc(0.5, 0.63, 0.055, 1.3), (224, 204, 160), 0.12, 0.04)
        details.timber(slab, slab.box(0.47, 0.33, 0.53, 0.39), self.frames, 0.1)
        crafts.thatch(slab, outline(peak, 0.045), _STRAW, 0.12)

    def rampart(self, slab: Slab) -> None:
        self.wall(slab, 0)
        for x in (0.25, 0.75):
            stalks = np.abs(slab.x - x) - 0.03 - np.abs(slab.y - 0.56) * 0.3
            crafts.thatch(slab, overlap(stalks, slab.disc(x, 0.62, 0.26)), _STRAW)
            slab.lay(slab.box(x - 0.04, 0.55, x + 0.04, 0.575), self.frames, 0.07)

    def parapet(self, slab: Slab) -> None:
        crafts.thatch(slab, 0.6 - slab.y, _STRAW)
        self._ridge(slab, 0.57)

    def ground(self, slab: Slab, variant: int) -> None:
        crafts.daub(slab, crafts.everywhere(slab), (204, 178, 130))
        slab.shade(1 + 0.05 * slab.noise(0.015))
        slab.reseed(variant)
        stone.pebbles(slab, 7, (214, 206, 190), 0.014)
        crafts.strew(slab, 46, 0.11, 0.004, (250, 218, 120))

    def awning(self, slab: Slab) -> None:
        crafts.thatch(slab, crafts.scallops(slab, -1, 0.28, 0.125), _STRAW, 0.055)
