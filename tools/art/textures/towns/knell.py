"""Red brick under soot, with chimneys, furnaces and bells."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, union
from tools.art.textures.stone import Pattern, Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_BRICK = Stone((186, 70, 48), (136, 52, 44), (92, 76, 70), 0.002, 0.004, 0.5)
_CLINKER = Stone((92, 78, 78), (116, 70, 60), (30, 28, 28), 0.003, 0.006, 0.5)
_SOOT, _BRONZE, _DRESSING = (30, 26, 28), (214, 160, 70), (206, 186, 150)


def _bricks(slab: Slab, shape: Array) -> None:
    stone.build(slab, stone.courses(slab, 16, 8, 0.02), _BRICK, within=shape)
    slab.shade(1 - 0.5 * slab.mask(shape) * ramp(slab.noise(0.16, 1, 5), 0, 2))


def _bell(slab: Slab, x: float, top: float, size: float) -> None:
    """In its recess."""
    recess = slab.arch(x, top, top + size * 1.7, size * 0.75)
    slab.hollow(recess, _SOOT)
    slab.lay(outline(recess - 0.01, 0.013), _DRESSING, 0.03)
    fall = (slab.y - top) / size - 0.4
    waist = size * (0.3 * ramp(fall, 0, 0.25) ** 0.5 + 0.26 * ramp(fall, 0.3, 1) ** 2)
    bell = overlap(np.abs(slab.x - x) - waist, (np.abs(fall - 0.5) - 0.5) * size)
    slab.lay(union(bell, slab.disc(x, top + size * 1.45, size * 0.1)), _BRONZE, 0.04, 0.03, gloss=1)


class Knell(Town):
    wood, frames, board = (58, 56, 62), _DRESSING, _SOOT

    def wall(self, slab: Slab, house: int) -> None:
        _bricks(slab, crafts.everywhere(slab))
        stone.build(slab, stone.courses(slab, 16, 8, 0.02), _CLINKER, within=0.65 - slab.y)

    def dwelling(self, slab: Slab) -> None:
        bars = np.minimum(repeat(slab.x - 0.5, 0.075), repeat(slab.y, 0.085)) - 0.006
        glass = slab.arch(0.5, 0.16, 0.52, 0.15)
        slab.lay(glass - 0.04, _DRESSING, 0.015)
        crafts.window(slab, glass, _SOOT, bars)

    def workshop(self, slab: Slab) -> None:
        """A furnace, which glows too little to be taken for a window and put out by day."""
        slab.stain(ramp(slab.disc(0.5, 0.26, 0, 1.6), 0.3, 0.05) * 0.8, _SOOT)
        mouth = slab.arch(0.5, 0.32, 0.68, 0.2)
        slab.lay(mouth - 0.045, _CLINKER.colour, 0.02)
        heat = ramp(slab.y + slab.noise(0.06, 0.6, 3) * 0.04, 0.36, 0.66)
        fire = np.dstack([70 + 420 * heat, 14 + 210 * heat**2, 8 + 90 * heat**4]).clip(0, 255)
        slab.lay(mouth, fire, 0.01, 0.001, glow=0.48)
        details.bars(slab, overlap(mouth, 0.54 - slab.y), 0.06, 0.02)

    def roof(self, slab: Slab, house: int) -> None:
        crafts.tiles(slab, 0.48 - slab.y, (70, 68, 78), 16, 12)
        if house == 0:
            steps = 0.15 + np.floor(np.abs(slab.x - 0.5) / 0.125 + 0.25) * 0.1 - slab.y
            _bricks(slab, steps)
            slab.lay(outline(steps, 0.012), _DRESSING, 0.03)
            _bell(slab, 0.5, 0.34, 0.18)
        else:
            stacks = (
                ((0.5, 0.03, 0.09),) if house == 1 else ((0.25, 0.25, 0.05), (0.75, 0.18, 0.05))
            )
            for x, top, half in stacks:
                stack = overlap(np.abs(slab.x - x) - half - slab.y * half * 0.6, top - slab.y)
                _bricks(slab, stack)
                slab.stain(slab.mask(stack) * ramp(slab.y, top + 0.3, top) * 0.8, _SOOT)
                slab.lay(slab.box(x - half - 0.025, top, x + half + 0.025, top + 0.035), _SOOT)
            _bricks(slab, 0.65 - slab.y)
        slab.lay(0.775 - slab.y, _DRESSING, 0.03)

    def rampart(self, slab: Slab) -> None:
        self.wall(slab, 0)
        _bell(slab, 0.5, 0.2, 0.17)

    def parapet(self, slab: Slab) -> None:
        top = np.where(repeat(slab.x, 1) < 0.125, 0.4, 0.55) - slab.y
        _bricks(slab, top)
        slab.lay(outline(top, 0.016), _SOOT, 0.03)

    def ground(self, slab: Slab, variant: int) -> None:
        """Basket weave."""
        across, down = (slab.x * 4).astype(int), (slab.y * 4).astype(int)
        along = np.where((across + down) % 2, slab.x, slab.y)
        inset = union(repeat(slab.x, 0.25), repeat(slab.y, 0.25), repeat(along, 1 / 12))
        number = (down * 4 + across) * 3 + (along * 12).astype(int) % 3
        stone.build(slab, Pattern(inset, number), _CLINKER, variant)
        slab.colour *= 1.15

    def awning(self, slab: Slab) -> None:
        details.metal(slab, crafts.scallops(slab, 0.15, 0.26, 0.0625), (84, 150, 130), 0.05)
