"""Upturned hulls and sailcloth, on black sand."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_PAINTS = ((62, 142, 142), (176, 78, 56), (150, 140, 124))
_DRIFT, _SAIL, _BRASS = (176, 168, 152), (232, 220, 190), (206, 164, 74)


def _peeling(slab: Slab, shape: Array, down: Array, house: int) -> None:
    bare = ramp(slab.noise(0.2, 1.5, 0.2), 0.6, 0.9)
    paint = tinted(_PAINTS[house], 1 - bare) + tinted(_DRIFT, bare)
    crafts.boards(slab, shape, down, 0.085, paint)


def _sailcloth(slab: Slab, shape: Array) -> None:
    stripes = np.where(repeat(slab.x, 0.25)[..., None] < 0.045, (170, 84, 60), _SAIL)
    folds = slab.noise(0.12, 0, 4)
    slab.lay(shape, tinted(stripes, 1 + 0.04 * folds), 0.05 + folds * 0.004)
    slab.lay(outline(shape, 0.005), crafts.ROPE, 0.06)


def _porthole(slab: Slab, x: float, y: float) -> None:
    crafts.window(slab, slab.disc(x, y, 0.065), _BRASS)
    details.metal(slab, outline(slab.disc(x, y, 0.08), 0.014), _BRASS)


class Wrackham(Town):
    wood, frames, board = (92, 70, 52), _DRIFT, (52, 36, 30)
    waters = ((54, 92, 104), (226, 236, 234))

    def wall(self, slab: Slab, house: int) -> None:
        _peeling(slab, crafts.everywhere(slab), slab.y + (slab.x - 0.5) ** 2 * 0.45, house)
        details.timber(slab, repeat(slab.x, 1) - 0.03, self.wood)
        barnacles = 0.012 - slab.noise(0.025, -0.6) * 0.01 - ramp(slab.y, 0.55, 0.8) * 0.03 + 0.02
        slab.lay(barnacles, (214, 210, 196), 0.02)

    def dwelling(self, slab: Slab) -> None:
        for x in (0.3, 0.7):
            _porthole(slab, x, 0.32)

    def workshop(self, slab: Slab) -> None:
        """A ship's wheel hangs on it."""
        out, turn = slab.disc(0.5, 0.36, 0), np.arctan2(slab.y - 0.36, slab.x - 0.5)
        spokes = overlap(repeat(turn, np.pi / 4) * out - 0.012, out - 0.25)
        details.timber(slab, union(spokes, outline(out - 0.17, 0.02)), (222, 186, 126), 0.05)
        details.metal(slab, out - 0.04, _BRASS, 0.06)

    def roof(self, slab: Slab, house: int) -> None:
        if house == 2:
            details.timber(slab, slab.line([(0.36, 0.8), (0.42, 0.04)], 0.014), self.wood)
            _sailcloth(slab, slab.polygon((0.41, 0.2), (1, 0.8), (1, 0.9), (0, 0.9), (0, 0.8)))
            slab.lay(slab.polygon((0.43, 0.04), (0.66, 0.1), (0.425, 0.14)), _PAINTS[1])
            return
        top, aside = 0.1 + house * 0.12, np.abs(slab.x - 0.5)
        beam = 0.5 * np.sin(ramp(slab.y, top, 0.8) * np.pi / 2) ** 0.75
        hull = overlap(aside - beam, top - slab.y)
        _peeling(slab, hull, aside / (beam + 0.01) * 0.42, house)
        details.timber(slab, overlap(outline(hull, 0.018), top - 0.01 - slab.y), self.wood, 0.04)
        details.timber(slab, slab.box(0.478, top - 0.08, 0.522, 1, 0.02), self.wood, 0.05)
        details.timber(slab, 0.765 - slab.y, self.wood, 0.05, upright=False)
        if house == 0:
            _porthole(slab, 0.5, 0.54)

    def rampart(self, slab: Slab) -> None:
        self._salvage(slab, crafts.everywhere(slab))
        slab.lay(np.abs(slab.y - 0.26 + 0.05 * np.cos(slab.x * 2 * np.pi)) - 0.012, crafts.ROPE)
        stone.moss(slab, ramp(slab.y, 0.5, 0.9), (60, 76, 44))

    def parapet(self, slab: Slab) -> None:
        for x in (0.2, 0.7):
            rib = np.abs(slab.x - x - (0.8 - slab.y) ** 2 * 0.5) - 0.03 * ramp(slab.y, 0, 0.6)
            details.timber(slab, overlap(rib, 0.16 - slab.y), self.wood)
        self._salvage(slab, slab.chance.uniform(0.5, 0.74, 10)[(slab.x * 10).astype(int)] - slab.y)

    def _salvage(self, slab: Slab, shape: Array) -> None:
        paints = np.array([*_PAINTS, _DRIFT, self.wood])[[3, 0, 2, 4, 3, 1, 2, 3, 4, 2]]
        details.planks(slab, shape, 0.1, paints[(slab.x * 10).astype(int)])

    def ground(self, slab: Slab, variant: int) -> None:
        ripples = np.sin((slab.y * 7 + slab.x) * 2 * np.pi + slab.noise(0.4, 0) * 1.6)
        slab.fill(tinted((84, 84, 88), 1 + 0.07 * slab.noise(0.008)), ripples * 0.004)
        slab.reseed(variant)
        crafts.strew(slab, 3, 0.11, 0.008, (70, 84, 44))
        stone.pebbles(slab, 6 + 5 * variant, (240, 228, 214), 0.015)

    def awning(self, slab: Slab) -> None:
        _sailcloth(slab, slab.y - 0.21 - 0.06 * np.abs(np.sin(slab.x * 2 * np.pi)))
