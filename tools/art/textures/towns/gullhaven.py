"""Tarred boards, white frames and nets."""

import numpy as np

from tools.art.textures import details, stone
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, union
from tools.art.textures.stone import Stone
from tools.art.textures.towns import crafts
from tools.art.textures.towns.builder import Town

_TARS = ((58, 58, 66), (50, 52, 56), (66, 60, 60))
_WHITE, _RED, _CORK = (240, 240, 232), (190, 52, 42), (236, 132, 48)
_GRANITE = Stone((128, 140, 152), (96, 108, 122), (44, 50, 54), 0.004, 0.014, 0.8, 0.3)


def _gull(slab: Slab, x: float, y: float) -> None:
    """With its feet there."""
    body = union(slab.disc(x, y - 0.035, 0.04, 0.6), slab.disc(x + 0.03, y - 0.07, 0.018))
    slab.lay(union(body, slab.line([(x, y - 0.02), (x, y + 0.01)], 0.004)), _WHITE, 0.08)
    slab.lay(slab.line([(x - 0.055, y - 0.04), (x, y - 0.038)], 0.01), (140, 148, 160), 0.09)
    slab.lay(slab.line([(x + 0.045, y - 0.07), (x + 0.062, y - 0.066)], 0.005), _CORK, 0.09)


def _net(slab: Slab, top: float, depth: float) -> None:
    hem = top + depth * (0.55 + 0.45 * np.abs(np.sin(slab.x * 2 * np.pi)))
    crafts.net(slab, overlap(top - slab.y, slab.y - hem), (176, 190, 160))
    floats = np.hypot(repeat(slab.x - 0.0625, 0.125), (slab.y - hem) * 0.8) - 0.019
    slab.lay(floats, _CORK, 0.05, 0.018)


class Gullhaven(Town):
    wood, frames, board = _RED, _WHITE, (24, 40, 58)
    waters = ((40, 124, 150), (220, 244, 246))

    def wall(self, slab: Slab, house: int) -> None:
        crafts.boards(slab, crafts.everywhere(slab), slab.y, 0.08, _TARS[house])
        crafts.masonry(slab, 0.7 - slab.y, _GRANITE, 8, 5)
        details.timber(slab, overlap(repeat(slab.x, 1) - 0.016, slab.y - 0.7), _WHITE)

    def dwelling(self, slab: Slab) -> None:
        for x in (0.3, 0.7):
            glass = slab.box(x - 0.09, 0.22, x + 0.09, 0.48)
            crafts.window(slab, glass, _WHITE, crafts.cross(slab, x, 0.35))

    def workshop(self, slab: Slab) -> None:
        """Fish dry on it."""
        for y in (0.16, 0.42):
            slab.lay(slab.line([(0.08, y), (0.92, y)], 0.005), crafts.ROPE, 0.03)
            aside = repeat(slab.x - 0.5, 0.11)
            body = np.hypot(aside, (slab.y - y - 0.12) / 3) - 0.028
            tail = overlap(aside - (y + 0.05 - slab.y) * 0.6, y - slab.y)
            fish = overlap(union(body, tail), np.abs(slab.x - 0.5) - 0.38)
            slab.lay(fish, (196, 210, 216), 0.045, 0.02, gloss=0.8)

    def roof(self, slab: Slab, house: int) -> None:
        top = (0.2, 0.03, 0.36)[house]
        peak = crafts.gable(slab, top, (0.85, 1.1, 0.6)[house])
        crafts.boards(slab, peak, slab.y, 0.08, _TARS[house])
        details.timber(slab, overlap(repeat(slab.x, 1) - 0.016, peak), _WHITE)
        details.timber(slab, outline(peak + 0.004, 0.02), _WHITE, 0.05, upright=False)
        if house == 1:
            hatch = slab.box(0.39, 0.42, 0.61, 0.74)
            details.planks(slab, hatch, 0.044, _RED, 0.02)
            slab.lay(outline(hatch, 0.01), _WHITE, 0.035)
        else:
            y = top + 0.29
            crafts.window(slab, slab.disc(0.5, y, 0.07), _WHITE, crafts.cross(slab, 0.5, y))
            _gull(slab, 0.5, top - 0.015)

    def rampart(self, slab: Slab) -> None:
        stone.build(slab, stone.courses(slab, 6, 3), _GRANITE)
        stone.moss(slab, ramp(slab.y, 0.4, 0.9), (52, 84, 52))
        _net(slab, 0.04, 0.46)

    def parapet(self, slab: Slab) -> None:
        crafts.masonry(slab, 0.7 - slab.y, _GRANITE, 8, 3)
        rope = np.abs(slab.y - 0.64 + 0.09 * (1 - np.abs(np.cos(slab.x * np.pi)))) - 0.007
        slab.lay(rope, crafts.ROPE)
        details.timber(slab, slab.box(0.47, 0.5, 0.53, 0.71, 0.01), _TARS[0])
        _gull(slab, 0.5, 0.5)

    def ground(self, slab: Slab, variant: int) -> None:
        stone.build(slab, stone.courses(slab, 8, 6), _GRANITE._replace(rough=0.4), variant)
        slab.colour *= 1.12

    def awning(self, slab: Slab) -> None:
        _net(slab, 0.15, 0.12)
