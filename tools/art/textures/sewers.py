"""Wet brick, green below the old tide line."""

from dataclasses import replace
from functools import partial

from tools.art.textures import decor, details, stone
from tools.art.textures.region import (
    RegionTextures,
    arch,
    corniced,
    masonry,
    rubble,
)
from tools.art.textures.slab import Slab, outline, overlap, ramp, tinted
from tools.art.textures.stone import Stone

_BRICK = Stone((158, 118, 90), (122, 126, 106), (58, 58, 48), 0.003, 0.007, gloss=0.2)
_TRIM = Stone((158, 162, 146), (132, 142, 130), (44, 48, 40), 0.003, gloss=0.2)
_COBBLE = Stone((142, 142, 126), (112, 122, 114), (46, 50, 36), 0.003, 0.016, 0.8, gloss=0.45)
_BLOCKS = Stone((158, 160, 148), (124, 136, 130), (40, 46, 40), 0.004, 0.016, 1.4, gloss=0.3)
_FIELDSTONE = Stone((160, 134, 104), (118, 112, 100), (48, 40, 30), 0.005, 0.02, 1.2, gloss=0.2)
_SLIME = (62, 92, 44)
_OOZE = (106, 158, 62)
_PLINTH = 0.8 * 3 / 4


def _wall(variant: int) -> Slab:
    slab = Slab(100)
    stone.build(slab, stone.courses(slab, 12, 6, 0.08), _BRICK, variant)
    plinth = slab.box(-1, _PLINTH, 2, 1)
    stone.build(slab, stone.courses(slab, 8, 4), _TRIM, variant, plinth, 0.014)
    stone.streaks(slab, ramp(slab.y, 0.6, -0.1) * 0.75, (52, 66, 46))
    stone.moss(slab, ramp(slab.y, 0.42, 0.95), _SLIME)
    slab.reseed(variant)
    if variant == 1:
        stone.moss(slab, ramp(slab.disc(0.4, 0.15, 0.0, 1.3), 0.5, 0) * slab.inland(0.1))
    elif variant == 2:
        stone.crack(slab, 0.62, 0.05, 0.5)
        slab.hollow(slab.box(0.25, 0.268, 0.41, 0.332) + slab.noise(0.03) * 0.002, (60, 52, 42))
    return slab


def _outfall(slab: Slab) -> None:
    mouth = slab.disc(0.5, 0.33, 0.115)
    stone.streaks(slab, ramp(slab.box(0.45, 0.4, 0.55, 1), 0.16, 0), (40, 62, 30))
    details.metal(slab, outline(mouth - 0.016, 0.02), level=0.06)
    slab.hollow(mouth, (14, 20, 14))
    details.bars(slab, mouth, 0.055)
    flow = slab.noise(0.012, 0.6, 14)
    stream = overlap(slab.box(0.455, 0.415, 0.545, 1, 0.02) + flow * 0.005, 0.41 - slab.y)
    slab.lay(stream, tinted(_OOZE, 0.86 + 0.13 * flow), 0.07, 0.012, gloss=1)


def _culvert(slab: Slab) -> None:
    arch(slab, _TRIM, 0.5, 0.53, 1, 0.17, 0.06)
    mouth = slab.arch(0.5, 0.53, 1, 0.17)
    slab.niche(mouth, (12, 20, 16))
    for x in (0.452, 0.482):
        slab.shine(slab.disc(x, 0.72, 0.005), (200, 40, 10), 0.003, (255, 120, 60))
    details.bars(slab, mouth, 0.066)
    details.metal(slab, overlap(slab.box(0, 0.64, 1, 0.66), mouth), level=0.01)


def _floor(variant: int) -> Slab:
    slab = Slab(101, 1, 1)
    stone.build(slab, stone.cells(slab, 7, 7), _COBBLE, variant)
    stone.moss(slab, 0.42 + 0 * slab.x, _SLIME)
    slab.reseed(variant)
    if variant == 1:
        stone.moss(slab, slab.inland(0.4) * 0.62)
    elif variant == 2:
        puddle = slab.disc(0.5, 0.5, 0.27) + slab.noise(0.2, 0.4) * 0.045 + slab.relief * 4
        slab.stain(ramp(puddle, 0.01, -0.03) * 0.8, (44, 72, 66))
        slab.relief *= 1 - ramp(puddle, 0, -0.02) * 0.9
    return slab


def _ceiling(variant: int) -> Slab:
    slab = Slab(102, 1, 1)
    stone.build(slab, stone.courses(slab, 12, 6, 0.08), _BRICK, variant)
    stone.moss(slab, 0.3 + 0.4 * variant * slab.inland(0.3), _SLIME)
    slab.colour *= 0.68
    return slab


def _cistern_wall(variant: int) -> Slab:
    slab = masonry(110, _BLOCKS, 4, 2, variant)
    slab.reseed(110)
    tide = slab.y - 0.46 + slab.noise(0.2) * 0.012
    stone.streaks(slab, ramp(slab.y, 0.7, -0.1) * 0.7, (50, 62, 54))
    slab.stain(ramp(tide, 0, 0.02) * 0.5, (44, 66, 54))
    slab.stain(ramp(abs(tide), 0.014, 0) * 0.5, (206, 204, 180))
    if variant:
        stone.crack(slab, 0.4, 0.05, 0.6)
    return slab


def _mossy(slab: Slab, share: float) -> Slab:
    stone.moss(slab, share + 0 * slab.x, _SLIME)
    return slab


def _old_wall(variant: int) -> Slab:
    slab = rubble(120, _FIELDSTONE, 7, variant)
    stone.moss(slab, ramp(slab.y, 0.3, 1.1) + 0.5 * variant * slab.inland(0.3), _SLIME)
    return slab


_USUAL = RegionTextures(
    _wall,
    _floor,
    _ceiling,
    trim=_TRIM,
    wood=(128, 100, 62),
    water=((36, 88, 76), (150, 214, 170)),
    features=(_outfall, _culvert, decor.fetters),
    upper=lambda: corniced(_mossy(masonry(103, _BRICK, 12, 6), 0.35), _TRIM),
)
_CISTERN = replace(
    _USUAL,
    wall=_cistern_wall,
    floor=lambda variant: _mossy(masonry(111, _BLOCKS, 3, 3, variant, flat=True), 0.4),
    ceiling=partial(masonry, 112, _BLOCKS, 5, 3, flat=True),
    features=(decor.pipes, partial(decor.cell_window, trim=_TRIM), _culvert),
    upper=lambda: corniced(masonry(113, _BLOCKS, 4, 2), _TRIM),
)
_OLD_DRAINS = replace(
    _USUAL,
    wall=_old_wall,
    floor=lambda variant: _mossy(rubble(121, _FIELDSTONE, 9, variant, flat=True), 0.5),
    ceiling=partial(rubble, 122, _FIELDSTONE, 6, flat=True),
    trim=_BRICK,
    features=(
        decor.roots,
        partial(decor.fungus, colour=(130, 226, 170)),
        partial(decor.breach, earth=(92, 72, 52)),
    ),
    upper=partial(rubble, 120, _FIELDSTONE, 7),
)
SEWERS = replace(_USUAL, styles={"cistern": _CISTERN, "old_drains": _OLD_DRAINS})
