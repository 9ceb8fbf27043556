"""Logs, shingles and a palisade, on a pavement of sawn rounds."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, overlap, ramp, repeat, tinted, union
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_LOGS = ((158, 104, 56), (132, 88, 52), (146, 100, 60))
_SAWN, _MOSS, _GREEN = (226, 186, 124), (74, 100, 44), (58, 104, 58)
_GIRTH = 0.8 / 7


def _logs(slab: Slab, shape: Array, house: int) -> None:
    slab.lay(shape, _MOSS, -0.02)
    off = np.abs(slab.y % _GIRTH - _GIRTH / 2)
    logs = overlap(shape, off - _GIRTH * 0.46)
    details.timber(slab, logs, _LOGS[house], 0, upright=False)
    slab.relief += slab.mask(logs) * np.sqrt(np.maximum((_GIRTH / 2) ** 2 - off**2, 0)) * 0.6


def _rounds(slab: Slab, shape: Array, level: float) -> None:
    """The sawn ends of logs."""
    slab.lay(shape, (84, 58, 36), level)
    slab.lay(shape + 0.008, tinted(_SAWN, 0.92 + 0.08 * np.sin(shape * 330)), level + 0.002, 0.002)


def _stakes(slab: Slab, tops: Array) -> None:
    off = repeat(slab.x - 0.0625, 0.125)
    shape = overlap(off - 0.06, (tops + off * 2.6 - slab.y) * 0.4)
    details.timber(slab, shape, (122, 88, 56), 0)
    slab.stain(slab.mask(shape) * ramp(slab.y - tops, 0.18, 0.16), _SAWN)
    slab.relief += slab.mask(shape) * np.sqrt(np.maximum(0.0625**2 - off**2, 0)) * 0.6


class Hazelgarth(Town):
    wood, frames, board = _GREEN, _SAWN, (30, 54, 32)

    def wall(self, slab: Slab, house: int) -> None:
        _logs(slab, crafts.everywhere(slab), house)
        _rounds(slab, np.hypot(repeat(slab.x, 1), slab.y % _GIRTH - _GIRTH / 2) - 0.056, 0.06)

    def dwelling(self, slab: Slab) -> None:
        for left in (0.27, 0.62):
            details.planks(slab, slab.box(left, 0.24, left + 0.11, 0.5), 0.037, _GREEN, 0.05)
        crafts.window(slab, slab.box(0.4, 0.25, 0.6, 0.49), _SAWN, crafts.cross(slab, 0.5, 0.37))

    def workshop(self, slab: Slab) -> None:
        """Firewood, and a saw."""
        stack = slab.box(0.12, 0.38, 0.88, 0.9, 0.05)
        slab.lay(stack, details.PITCH, 0.04)
        _rounds(slab, overlap(0.004 - crafts.lattice(slab, 10, 10).inset, stack), 0.07)
        teeth = slab.y - 0.26 - repeat(slab.x, 0.03) + (slab.x - 0.5) ** 2 * 0.4
        details.metal(slab, overlap(slab.box(0.2, 0.18, 0.8, 1), teeth), (190, 196, 204), 0.06)
        details.timber(slab, union(*(slab.line([(x, 0.11), (x, 0.24)], 0.012) for x in (0.2, 0.8))))

    def roof(self, slab: Slab, house: int) -> None:
        crafts.foliage(slab, 0.3 + 0.09 * np.cos(slab.x * 4 * np.pi) - slab.y, (54, 100, 44))
        if house == 2:
            crafts.tiles(slab, 0.44 - slab.y, (140, 110, 76), 13, 12)
            stone.moss(slab, ramp(slab.y, 0.4, 0.46) * 0.55)
            return
        top = 0.2 + house * 0.08
        peak = crafts.gable(slab, top, 1)
        _logs(slab, peak, house)
        aside = np.abs(slab.x - 0.5)
        crossed = np.abs(np.abs(slab.y - top) - aside) * 0.7 - 0.026
        details.timber(slab, overlap(crossed, top - 0.12 - slab.y), _SAWN, 0.09, upright=False)
        if house:
            crafts.window(slab, slab.box(0.44, 0.56, 0.56, 0.7), _SAWN)
            return
        beam = [(0.5, 0.66), (0.6, 0.6), (0.66, 0.47)]
        tines = [beam, [beam[1], (0.57, 0.5)], [(0.63, 0.54), (0.72, 0.53)]]
        antler = union(*(slab.line(tine, 0.01) for tine in tines))
        skull = slab.disc(0.5, 0.69, 0.03, 1.8)
        slab.lay(union(antler, antler[:, ::-1], skull), details.BONE, 0.08)

    def rampart(self, slab: Slab) -> None:
        slab.fill(details.PITCH, -0.02)
        _stakes(slab, crafts.everywhere(slab))
        details.timber(slab, np.abs(slab.y - 0.24) - 0.028, _LOGS[0], 0.06, upright=False)
        stone.moss(slab, ramp(slab.y, 0.4, 1))

    def parapet(self, slab: Slab) -> None:
        crafts.foliage(slab, 0.24 + 0.1 * np.cos(slab.x * 2 * np.pi) - slab.y, (54, 100, 44))
        _stakes(slab, slab.chance.uniform(0.36, 0.48, 8)[(slab.x * 8).astype(int)])

    def ground(self, slab: Slab, variant: int) -> None:
        slab.fill(tinted((74, 78, 40), 1 + 0.2 * slab.noise(0.03)))
        inset, number = stone.cells(slab, 5, 5, 0.26, 0)
        rounded = slab.blur(inset, 0.016)
        _rounds(slab, 0.019 - rounded, 0.008)
        slab.shade(slab.chance.uniform(0.66, 0.9, 25)[number])
        slab.reseed(variant)
        crafts.strew(slab, 9, 0.025, 0.012, (206, 120, 44))

    def awning(self, slab: Slab) -> None:
        crafts.tiles(slab, crafts.scallops(slab, -1, 0.27, 1 / 12), (140, 110, 76), 13, 12)
