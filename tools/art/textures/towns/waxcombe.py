"""Ochre cob, six-sided windows, skeps and flowers."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, repeat, tinted
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_COBS = ((238, 178, 72), (230, 158, 66), (242, 194, 100))
_CREAM, _STRAW, _PANTILE = (252, 238, 200), (214, 180, 104), (198, 92, 52)
_LEAF, _PINK, _MAUVE = (72, 128, 56), (240, 110, 160), (168, 132, 226)
_TILE = Stone((214, 138, 84), (226, 172, 104), (104, 120, 60), 0.005, 0.006, 0.3)


def _hexagon(slab: Slab, x: float, y: float, radius: float) -> Array:
    dx, dy = np.abs(slab.x - x), np.abs(slab.y - y)
    return overlap(dx, dx / 2 + dy * 0.866) - radius


def _bole(slab: Slab, x: float, sill: float) -> None:
    """A skep in its recess."""
    slab.hollow(slab.arch(x, sill - 0.25, sill, 0.11), (130, 82, 40))
    coils = np.abs(np.sin(slab.y * 130))
    skep = slab.arch(x, sill - 0.18, sill, 0.08)
    slab.lay(skep, tinted(_STRAW, 0.8 + 0.35 * coils), 0.03 + coils * 0.002, 0.05)
    slab.stain(slab.mask(slab.arch(x, sill - 0.035, sill, 0.018)), details.PITCH)
    slab.lay(slab.box(x - 0.13, sill, x + 0.13, sill + 0.025), _CREAM, 0.04)


def _pantiles(slab: Slab, shape: Array) -> None:
    roll = np.abs(np.sin(slab.x * 12 * np.pi))
    lap = (slab.y - roll * 0.018) / 0.075 % 1
    paint = tinted(_PANTILE, (0.62 + 0.25 * roll + 0.2 * lap) * (1 + 0.06 * slab.noise(0.08)))
    slab.lay(shape - roll * 0.012, paint, 0.04 + roll * 0.008 + lap * 0.004)


class Waxcombe(Town):
    wood, frames, board = (70, 128, 104), _CREAM, (92, 46, 20)
    waters = ((70, 140, 140), (220, 240, 226))

    def wall(self, slab: Slab, house: int) -> None:
        crafts.daub(slab, crafts.everywhere(slab), _COBS[house])
        crafts.foliage(slab, 0.73 - slab.y, _LEAF, _MAUVE)

    def dwelling(self, slab: Slab) -> None:
        combs = crafts.lattice(slab, 12, 12).inset - 0.004
        crafts.window(slab, _hexagon(slab, 0.5, 0.33, 0.135), _CREAM, combs)
        for x, top, bloom in ((0.1, 0.3, _PINK), (0.2, 0.42, _CREAM), (0.86, 0.26, (214, 48, 72))):
            crafts.foliage(slab, slab.line([(x, top), (x, 0.8)], 0.03), _LEAF, bloom)

    def workshop(self, slab: Slab) -> None:
        for x in (0.2, 0.5, 0.8):
            _bole(slab, x, 0.52)

    def roof(self, slab: Slab, house: int) -> None:
        crafts.daub(slab, 0.6 - slab.y, _COBS[house])
        _pantiles(slab, slab.box(-1, 0.44, 2, 0.68))
        if house < 2:
            dome = slab.arch(0.5, 0.16 + house * 0.14, 1, 0.36)
            crafts.daub(slab, dome, _COBS[house], 0.06)
            slab.lay(outline(dome, 0.02), _CREAM, 0.09)
            slab.lay(slab.disc(0.5, 0.115 + house * 0.14, 0.034), _CREAM, 0.09, 0.03)
            for x, y in ((0.5, 0.4), (0.41, 0.555), (0.59, 0.555))[: 3 - 2 * house]:
                crafts.window(slab, _hexagon(slab, x, y + house * 0.14, 0.066), _CREAM)
        trailing = np.abs(slab.y - 0.75) - 0.02 - 0.022 * np.cos(slab.x * 6 * np.pi)
        crafts.foliage(slab, trailing, _LEAF, (_MAUVE, _PINK, _MAUVE)[house])

    def rampart(self, slab: Slab) -> None:
        self.wall(slab, 1)
        _bole(slab, 0.5, 0.48)
        crafts.foliage(slab, repeat(slab.x, 1) - 0.02 - slab.y * 0.1, _LEAF, _PINK)

    def parapet(self, slab: Slab) -> None:
        crafts.foliage(
            slab, 0.55 + 0.06 * np.cos(slab.x * 2 * np.pi) - slab.y, _LEAF, (255, 226, 232)
        )
        _pantiles(slab, 0.68 - slab.y)

    def ground(self, slab: Slab, variant: int) -> None:
        stone.build(slab, crafts.lattice(slab, 5, 6), _TILE, variant)
        slab.reseed(variant)
        crafts.strew(slab, 10, 0.008, 0.008, (255, 214, 226))

    def awning(self, slab: Slab) -> None:
        _pantiles(slab, slab.y - 0.2)
        crafts.foliage(slab, np.abs(slab.y - 0.23) - 0.03, _LEAF, _PINK)
