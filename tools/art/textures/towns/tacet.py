"""Grey cloisters, hung and floored with felt."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_ASHLAR = Stone((158, 160, 168), (134, 136, 148), (96, 96, 104), 0.002, 0.005, 0.4)
_PALE, _LEAD, _FELT = (192, 194, 200), (88, 96, 114), (112, 96, 136)
_CANDLE = (214, 220, 255)


def _felt(slab: Slab, shape: Array) -> None:
    folds = np.sin(slab.x * 22 * np.pi)
    slab.lay(shape, tinted(_FELT, 1 + 0.04 * slab.noise(0.01)), 0.03 + folds * 0.003)


def _arcade(slab: Slab) -> Array:
    """Two arches, and the dark walk behind them."""
    arches = union(*(crafts.pointed(slab, x, 0.1, 0.62, 0.17) for x in (0.25, 0.75)))
    slab.lay(arches - 0.045, _PALE, 0.03, 0.02)
    slab.hollow(arches, (66, 66, 82))
    slab.lay(np.abs(slab.y - 0.64) - 0.022, _PALE, 0.045)
    return arches


class Tacet(Town):
    wood, frames, board = _FELT, _PALE, (46, 42, 62)
    waters = ((84, 100, 124), (150, 164, 186))

    def wall(self, slab: Slab, house: int) -> None:
        stone.build(slab, stone.courses(slab, 8, 4, 0.08), _ASHLAR)

    def dwelling(self, slab: Slab) -> None:
        _arcade(slab)
        for x in (0.25, 0.75):
            slab.lay(crafts.pointed(slab, x, 0.3, 0.5, 0.03), _CANDLE, -0.04, glow=1)

    def workshop(self, slab: Slab) -> None:
        arches = _arcade(slab)
        parted = 0.13 * ramp(slab.y, 0.2, 0.55) ** 2 - repeat(slab.x - 0.25, 0.5)
        _felt(slab, overlap(arches, parted))

    def roof(self, slab: Slab, house: int) -> None:
        seams = ramp(repeat(slab.x, 0.1), 0.012, 0)
        lead = tinted(_LEAD, 1 + 0.06 * slab.noise(0.1, 1, 4))
        slab.lay(0.34 - slab.y, lead, 0.01 + seams * 0.006)
        crafts.masonry(slab, 0.66 - slab.y, _ASHLAR, 8, 4)
        slab.lay(np.abs(slab.y - 0.66) - 0.016, _PALE, 0.04)
        if house == 1:
            peak = crafts.gable(slab, 0.04, 1.7)
            crafts.masonry(slab, peak, _ASHLAR, 8, 4)
            slab.lay(outline(peak, 0.016), _PALE, 0.04)
            turn, out = np.arctan2(slab.y - 0.54, slab.x - 0.5), slab.disc(0.5, 0.54, 0)
            tracery = union(repeat(turn, np.pi / 4) * out, np.abs(out - 0.045)) - 0.007
            crafts.window(slab, out - 0.125, _PALE, tracery, _CANDLE)
        elif house == 0:
            crafts.window(slab, crafts.pointed(slab, 0.5, 0.44, 0.6, 0.04), _PALE, light=_CANDLE)
        self._pinnacle(slab, 0.16)

    def _pinnacle(self, slab: Slab, top: float) -> None:
        aside = repeat(slab.x, 1)
        shape = overlap(aside - 0.045, aside - (slab.y - top) * 0.2)
        slab.lay(shape, tinted(_PALE, 0.92 + 0.04 * slab.noise(0.05)), 0.06, 0.02)

    def rampart(self, slab: Slab) -> None:
        self.wall(slab, 0)
        hanging = overlap(slab.box(0.3, 0.06, 0.7, 1), slab.y - 0.68 + np.abs(slab.x - 0.5) * 0.5)
        _felt(slab, hanging)
        hush = union(outline(slab.disc(0.5, 0.32, 0.1), 0.01), slab.box(0.49, 0.16, 0.51, 0.48))
        slab.stain(slab.mask(hush), _PALE)

    def parapet(self, slab: Slab) -> None:
        piercings = np.hypot(repeat(slab.x - 0.125, 0.25), slab.y - 0.63) - 0.06
        crafts.masonry(slab, overlap(0.5 - slab.y, -piercings), _ASHLAR, 8, 4)
        slab.lay(np.abs(slab.y - 0.5) - 0.016, _PALE, 0.04)
        self._pinnacle(slab, 0.2)

    def ground(self, slab: Slab, variant: int) -> None:
        """Quilted."""
        seam = np.minimum(repeat(slab.x + slab.y, 0.5), repeat(slab.x - slab.y, 0.5))
        nap = 1 + 0.035 * slab.noise(0.012) + 0.03 * slab.noise(0.2)
        slab.fill(tinted((124, 116, 142), nap), np.sqrt(ramp(seam, 0, 0.12)) * 0.012)
        slab.stain(slab.mask(overlap(seam - 0.006, repeat(slab.x, 0.05) - 0.014)), _PALE)
        slab.shade(1 - 0.1 * variant * slab.inland(0.5))

    def awning(self, slab: Slab) -> None:
        _felt(slab, crafts.scallops(slab, 0.15, 0.28, 0.2))
