"""White marble, half fallen, with mosaic floors and books in every hole."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_MARBLE = Stone((248, 244, 234), (226, 226, 228), (160, 156, 150), 0.0015, 0.004, 0.35)
_LAPIS, _IVY, _GILT = (44, 84, 170), (58, 112, 62), (224, 178, 78)
_BINDINGS = np.array([(150, 44, 40), (44, 76, 130), (62, 112, 70), (190, 140, 60), (226, 208, 164)])


def _column(slab: Slab, x: float, top: Array | float, bottom: float = 1) -> None:
    aside = repeat(slab.x - x, 1)
    flutes = np.abs(np.sin(aside * 125))
    shaft = overlap(aside - 0.075, top - slab.y, slab.y - bottom)
    slab.lay(shaft, tinted(_MARBLE.colour, 0.84 + 0.16 * flutes), 0.07 - flutes * 0.002, 0.04)


def _meander(slab: Slab, top: float) -> None:
    band = np.abs(slab.y - top - 0.045) - 0.045
    slab.lay(band, _LAPIS, 0.03, 0.002)
    wave = np.sign(np.sin(slab.x * 16 * np.pi)) * 0.022
    risers = overlap(repeat(slab.x, 0.0625) - 0.007, band + 0.016)
    slab.stain(slab.mask(union(np.abs(slab.y - top - 0.045 - wave) - 0.007, risers)), _GILT)


class Scriven(Town):
    wood, frames, board = _LAPIS, _MARBLE.colour, (22, 40, 92)
    waters = ((70, 160, 196), (226, 246, 250))

    def wall(self, slab: Slab, house: int) -> None:
        stone.build(slab, stone.courses(slab, 5, 3, 0.05), _MARBLE)
        slab.stain(ramp(np.abs(slab.noise(0.4, 0.9)), 0.06, 0) * 0.25, (130, 136, 150))
        _column(slab, 0, -1)
        ends = overlap(repeat(slab.x, 1) - 0.1, 0.355 - np.abs(slab.y - 0.4))
        slab.lay(ends, _MARBLE.colour, 0.085)

    def dwelling(self, slab: Slab) -> None:
        glass = slab.box(0.38, 0.24, 0.62, 0.56)
        bars = union(np.abs(np.abs(slab.x - 0.5) - np.abs(slab.y - 0.4) * 0.75) - 0.007)
        crafts.window(slab, glass, _MARBLE.other, union(bars, crafts.cross(slab, 0.5, 0.4)))
        slab.lay(slab.polygon((0.5, 0.11), (0.69, 0.21), (0.31, 0.21)), _LAPIS, 0.04)
        crafts.foliage(slab, slab.line([(0.16, 0.8), (0.2, 0.5), (0.14, 0.3)], 0.035), _IVY)

    def workshop(self, slab: Slab) -> None:
        recess = slab.arch(0.5, 0.08, 0.68, 0.27)
        slab.hollow(recess, (70, 58, 52))
        for shelf in (0.34, 0.51, 0.68):
            book = (slab.x / 0.034).astype(int)
            heights = slab.chance.uniform(0.09, 0.14, 32)[book]
            spines = overlap(
                shelf - heights - slab.y, slab.y - shelf, 0.002 - repeat(slab.x, 0.034)
            )
            colours = _BINDINGS[slab.chance.integers(5, size=32)][book]
            slab.lay(overlap(spines, recess + 0.015), colours, 0)
            slab.lay(slab.box(0.23, shelf, 0.77, shelf + 0.018), _MARBLE.other, 0.01)
        slab.lay(outline(recess - 0.012, 0.016), _MARBLE.colour, 0.03)

    def roof(self, slab: Slab, house: int) -> None:
        broken = slab.noise(0.08, 0.8) * 0.014
        if house == 0:
            peak = crafts.gable(slab, 0.36, 0.52)
            slab.lay(peak, _LAPIS, 0)
            slab.lay(outline(peak + 0.01, 0.024), _MARBLE.colour, 0.05)
            slab.lay(slab.disc(0.5, 0.53, 0.05), _GILT, 0.03, 0.03, gloss=1)
        elif house == 1:
            for x in (0.2, 0.6):
                _column(slab, x, 0.2)
                slab.lay(slab.box(x - 0.1, 0.17, x + 0.1, 0.215), _MARBLE.colour, 0.085)
            crafts.masonry(slab, slab.box(0.06, 0.06, 0.84, 0.17) + broken / 2, _MARBLE, 4, 2)
        else:
            _column(slab, 0.3, 0.4 + broken + (slab.x - 0.3) * 0.6)
            crafts.foliage(slab, slab.disc(0.7, 0.64, 0.16, 0.6), _IVY)
        crafts.masonry(slab, 0.63 - slab.y, _MARBLE, 5, 2)
        _meander(slab, 0.68)

    def rampart(self, slab: Slab) -> None:
        stone.build(slab, stone.courses(slab, 5, 2), _MARBLE)
        stone.crack(slab, 0.7, 0.15, 0.5)
        letters = [(0.2 + 0.1 * n, 0.4) for n in range(7)]
        slab.stain(slab.mask(details.runes(slab, letters, 0.04, 0.005)), (128, 126, 130))
        _meander(slab, 0.04)
        crafts.foliage(slab, 0.76 - 0.07 * np.cos(slab.x * 2 * np.pi) - slab.y, _IVY)

    def parapet(self, slab: Slab) -> None:
        arcade = overlap(0.3 - slab.y, -slab.arch(0.5, 0.42, 1, 0.36))
        crafts.masonry(slab, arcade, _MARBLE, 8, 5)
        slab.cut(slab.disc(0.6, 0.24, 0.17) + slab.noise(0.06) * 0.014)

    def ground(self, slab: Slab, variant: int) -> None:
        slab.fill(_MARBLE.colour)
        x, y = (np.abs((each * 32 // 1 + 0.5) / 32 - 0.5) for each in (slab.x, slab.y))
        slab.stain(np.maximum(x, y) > 0.44, (96, 132, 190))
        if variant:
            slab.stain(np.abs(x + y - 0.27) < 0.04, (96, 132, 190))
            slab.stain(x + y < 0.11, _GILT)
        joints = np.minimum(repeat(slab.x, 1 / 32), repeat(slab.y, 1 / 32))
        slab.shade((0.8 + 0.14 * ramp(joints, 0, 0.004)) * (1 + 0.035 * slab.noise(0.2, 1.4)))

    def awning(self, slab: Slab) -> None:
        slab.lay(slab.y - 0.19, _MARBLE.colour, 0.05)
        _meander(slab, 0.18)
