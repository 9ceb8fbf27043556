"""Hewn rock, held up by pit props."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.textures import decor, details, stone
from tools.art.textures.region import (
    RegionTextures,
    bedrock,
    corniced,
    masonry,
    ragged_arch,
)
from tools.art.textures.slab import Slab, outline, overlap, repeat, tinted
from tools.art.textures.stone import Stone

_ROCK = (116, 122, 132), (150, 134, 118)
_TRIM = Stone((160, 146, 130), (134, 120, 108), (50, 42, 36), rough=1.6)
_LIMESTONE = (150, 156, 158), (112, 128, 140)
_DELVED = Stone((164, 128, 100), (128, 104, 92), (44, 32, 26), 0.003, 0.022, 0.9)
_PINE = (146, 108, 68)
_CRYSTAL = (70, 214, 232)


def _wall(variant: int) -> Slab:
    slab = Slab(400 + variant)  # the props hide the seams
    stone.rock(slab, *_ROCK)
    slab.reseed(400)
    if variant == 1:
        for side in (0, 1):
            brace = slab.line([(side, 0.27), (abs(side - 0.24), 0.03)], 0.026)
            details.timber(slab, brace, _PINE, 0.04, upright=False)
    details.timber(slab, repeat(slab.x, 1) - 0.055, _PINE, 0.055)
    details.timber(slab, slab.box(-1, -1, 2, 0.085), _PINE, 0.065, upright=False)
    for y in (0.15, 0.62):
        details.metal(slab, overlap(repeat(slab.x, 1) - 0.058, abs(slab.y - y) - 0.014), level=0.06)
    return slab


def _crystals(slab: Slab) -> None:
    slab.shine(slab.disc(0.5, 0.5, 0.02), (30, 130, 170), 0.13)
    for lean, length in ((-1.2, 0.17), (1.25, 0.15), (-0.6, 0.26), (0.65, 0.24), (0.05, 0.33)):
        east, south = slab.x - 0.5 - lean * 0.04, slab.y - 0.6
        along = east * np.sin(lean) - south * np.cos(lean)
        aside = east * np.cos(lean) + south * np.sin(lean)
        shard = overlap(np.abs(aside) - 0.03, -along, (along - length + np.abs(aside) * 1.6) / 2)
        tone = (0.5 + along / length * 0.6) * np.select(
            [aside < -0.01, aside > 0.012], [1.3, 0.65], 1
        )
        slab.lay(shard, tinted(_CRYSTAL, tone), 0.05, gloss=1, glow=0.9)


def _tools(slab: Slab) -> None:
    details.timber(slab, slab.box(0.05, 0.22, 0.95, 0.28), _PINE, upright=False)
    details.timber(slab, slab.line([(0.36, 0.22), (0.37, 0.62)], 0.012), (206, 164, 104), 0.05)
    head = overlap(slab.disc(0.36, 0.43, 0.23), -slab.disc(0.36, 0.54, 0.3), slab.y - 0.32)
    details.metal(slab, head, (160, 166, 176), 0.06)
    twist = 1 + 0.2 * np.sin((slab.x + slab.y) * 330)
    for turn in range(4):
        coil = outline(
            slab.disc(0.67 + turn * 0.006, 0.37 + turn * 0.012, 0.07, 1.7 + turn / 6), 0.007
        )
        slab.lay(coil, tinted((200, 174, 118), twist), 0.04 + turn * 0.005)
    details.studs(slab, [(0.68, 0.255)], 0.06, 0.012)


def _boarded(slab: Slab) -> None:
    slab.hollow(slab.box(0.24, 0.2, 0.76, 0.66, 0.14) + slab.noise(0.12) * 0.015, (18, 15, 14))
    for left, right in ((0.3, 0.25), (0.4, 0.45), (0.59, 0.55)):
        board = slab.polygon(
            (0.17, left - 0.04), (0.83, right - 0.04), (0.82, right + 0.04), (0.18, left + 0.04)
        )
        details.timber(slab, board, _PINE, 0.04, upright=False)
        details.studs(slab, [(0.21, left), (0.79, right)], 0.038)


def _floor(variant: int) -> Slab:
    slab = Slab(401, 1, 1)
    stone.rock(slab, *_ROCK, 5, 5)
    drifts, grit = slab.noise(0.25, 1.1), slab.noise(0.012)
    earth = tinted((116, 100, 86), 1 + 0.07 * drifts + 0.08 * grit)
    slab.lay(slab.relief - drifts * 0.008, earth, drifts * 0.002 + grit * 0.0005, 0.003)
    slab.reseed(variant)
    stone.pebbles(slab, 16 + 6 * variant, (160, 148, 136), 0.012 + 0.004 * variant)
    return slab


def _ceiling(variant: int) -> Slab:
    slab = Slab(402 + variant, 1, 1)
    stone.rock(slab, *_ROCK, 4, 4)
    details.timber(slab, repeat(slab.x, 1) - 0.055, _PINE, 0.05)
    details.timber(slab, repeat(slab.y, 1) - 0.055, _PINE, 0.06, upright=False)
    slab.shade(0.72 - 0.15 * slab.inland(0.4))
    return slab


def _shoring(slab: Slab, _: Stone) -> None:
    aside = np.abs(slab.x - 0.5)
    brace = (0.31 - aside + slab.y - 0.13) * 0.707
    details.timber(slab, brace - 0.001, _PINE, 0.07, upright=False)
    details.timber(slab, 0.41 - aside, _PINE, 0.08)
    details.timber(slab, slab.y - 0.11, _PINE, 0.09, upright=False)
    details.studs(slab, [(x, y) for x in (0.045, 0.955) for y in (0.055, 0.26)], 0.09, 0.012)
    slab.cut(overlap(aside - 0.41, 0.11 - slab.y, -brace))


def _cave_wall(variant: int) -> Slab:
    slab = bedrock(410, _LIMESTONE, (6, 3))
    slab.reseed(variant)
    stone.streaks(slab, slab.inland(0.3) * (0.4 + 0.4 * variant), (196, 186, 156))
    return slab


def _delved_wall(variant: int) -> Slab:
    slab = masonry(420, _DELVED, 3, 2, variant)
    if variant:
        band = slab.box(0.1, 0.33, 0.9, 0.47)
        slab.lay(band, tinted(_DELVED.other, 1 + 0.06 * slab.noise(0.06)), 0.015)
        letters = details.runes(slab, [(0.18 + 0.08 * n, 0.4) for n in range(9)], 0.04, 0.005)
        slab.lay(letters, (52, 36, 28), 0.005, 0.001)
    return slab


def _gravelled(slab: Slab, variant: int) -> Slab:
    slab.reseed(variant)
    stone.pebbles(slab, 6 + 10 * variant, _LIMESTONE[0], 0.014)
    return slab


_USUAL = RegionTextures(
    _wall,
    _floor,
    _ceiling,
    trim=_TRIM,
    wood=_PINE,
    water=((28, 74, 100), (130, 206, 222)),
    features=(_crystals, _tools, _boarded),
    upper=partial(bedrock, 403, _ROCK, (4, 6)),
    portal=_shoring,
)
_CAVES = replace(
    _USUAL,
    wall=_cave_wall,
    floor=lambda variant: _gravelled(bedrock(411, _LIMESTONE, (3, 3), flat=True), variant),
    ceiling=lambda _: bedrock(412, _LIMESTONE, (5, 5), flat=True),
    features=(
        _crystals,
        partial(decor.fungus, colour=(120, 190, 255)),
        partial(decor.breach, earth=(84, 90, 98)),
    ),
    upper=partial(bedrock, 410, _LIMESTONE, (6, 3)),
    portal=ragged_arch,
)
_DELVINGS = replace(
    _USUAL,
    wall=_delved_wall,
    floor=partial(masonry, 421, _DELVED._replace(bevel=0.01), 2, 2, flat=True),
    ceiling=partial(masonry, 422, _DELVED, 3, 3, flat=True),
    features=(partial(decor.urn, trim=_TRIM, clay=(190, 146, 66)), decor.pipes, decor.claw_marks),
    upper=lambda: corniced(masonry(423, _DELVED, 3, 2), _TRIM),
    portal=None,
)
DEEP_MINES = replace(_USUAL, styles={"caves": _CAVES, "delvings": _DELVINGS})
