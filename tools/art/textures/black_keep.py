"""Dressed blue-black stone, pilasters and banners, over a chequered floor."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.art.textures import decor, details, stone
from tools.art.textures.region import (
    RegionTextures,
    arch,
    corniced,
    masonry,
    pointed_arch,
    rubble,
)
from tools.art.textures.slab import Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Stone

_ASHLAR = Stone((98, 104, 126), (76, 80, 98), (24, 24, 32), 0.002, 0.012, 0.6, gloss=0.25)
_TRIM = Stone((138, 142, 160), (112, 116, 136), (26, 26, 34), 0.002, 0.01, 0.5, gloss=0.3)
_GAOL = Stone((128, 124, 124), (92, 92, 102), (26, 24, 26), 0.005, 0.018, 1.7, gloss=0.2)
_PORPHYRY = Stone((142, 84, 84), (104, 66, 76), (28, 20, 24), 0.002, 0.01, 0.5, gloss=0.4)
_CRIMSON = (168, 26, 34)
_STEEL = (186, 194, 208)


def _wall(variant: int) -> Slab:
    slab = Slab(300)
    stone.build(slab, stone.courses(slab, 6, 3, 0), _ASHLAR, variant)
    dressed = tinted(_TRIM.other, 1 + 0.06 * slab.noise(0.08, 1.6))
    from_edge = repeat(slab.x, 1)
    for top, bottom in ((-1, 0.075), (0.71, 1)):
        slab.lay(slab.box(-1, top, 2, bottom), dressed, 0.022, 0.016, gloss=0.2)
    slab.lay(overlap(slab.box(-1, 0.07, 2, 0.1), repeat(slab.x, 0.05) - 0.015), dressed, 0.016)
    flutes = np.cos(from_edge * 2 * np.pi / 0.028) * 0.002
    slab.lay(from_edge - 0.058, dressed, 0.04 + flutes, gloss=0.2)
    for top, bottom in ((0.06, 0.125), (0.67, 1)):
        slab.lay(overlap(from_edge - 0.074, slab.box(-1, top, 2, bottom)), dressed, 0.055, 0.014)
    slab.reseed(variant)
    if variant == 1:
        stone.crack(slab, 0.4, 0.12, 0.4)
    elif variant == 2:
        details.studs(slab, [(0.5, 0.33)], 0.02, 0.02)
        details.metal(slab, outline(slab.disc(0.5, 0.375, 0.042), 0.007))
    return slab


def _banner(slab: Slab) -> None:
    aside = np.abs(slab.x - 0.5)
    cloth = overlap(aside - 0.17, 0.14 - slab.y, (slab.y - 0.7 + aside * 0.6) * 0.85)
    folds = 0.04 + np.sin(slab.x * 70) * 0.004 * ramp(slab.y, 0.05, 0.6)
    slab.lay(cloth, tinted(_CRIMSON, 1 + 0.05 * slab.noise(0.01)), folds, 0.004)
    points = [
        slab.polygon((x, 0.27), (x + 0.03, 0.37), (x - 0.03, 0.37)) for x in (0.43, 0.5, 0.57)
    ]
    blade = slab.polygon((0.482, 0.42), (0.518, 0.42), (0.5, 0.6))
    crown = union(*points, slab.box(0.4, 0.36, 0.6, 0.4), blade)
    slab.stain(slab.mask(union(crown, outline(cloth + 0.02, 0.005))), details.GOLD)
    details.metal(slab, slab.line([(0.29, 0.14), (0.71, 0.14)], 0.01), details.GOLD, 0.055)


def _arms(slab: Slab) -> None:
    for side in (-1, 1):
        hilt, tip = (0.5 + side * 0.19, 0.21), (0.5 - side * 0.22, 0.62)
        details.metal(slab, slab.line([hilt, tip], 0.012), _STEEL, 0.03)
        guard = slab.line([(hilt[0] - side * 0.065, 0.205), (hilt[0] + side * 0.005, 0.275)], 0.009)
        details.metal(slab, union(guard, slab.disc(*hilt, 0.017)), details.GOLD)
    shield = overlap(slab.disc(0.65, 0.31, 0.28), slab.disc(0.35, 0.31, 0.28), 0.28 - slab.y)
    slab.lay(shield, _CRIMSON, 0.06, 0.03, gloss=0.4)
    details.metal(slab, outline(shield, 0.008), _STEEL, 0.065)
    details.skulls(slab, [(0.5, 0.37)], 0.048, 0.08)


def _lancet(slab: Slab) -> None:
    arch(slab, _TRIM, 0.5, 0.19, 0.62, 0.1, 0.05)
    window = slab.arch(0.5, 0.19, 0.6, 0.1)
    panes = stone.cells(slab, 22, 14)
    tone = slab.chance.uniform(0.55, 1.1, panes.stone.max() + 1)[panes.stone]
    slab.shine(window, (70, 110, 240), 0.04, tinted((120, 176, 255), tone))
    slab.stain(slab.mask(overlap(window, panes.inset - 0.002)), (14, 18, 44))
    slab.recess[window < 0] = 1
    slab.lay(slab.box(0.33, 0.6, 0.67, 0.635), _TRIM.colour, 0.05, glow=0.2)


def _floor(variant: int) -> Slab:
    slab = Slab(301, 1, 1)
    tiles = stone.courses(slab, 4, 4, 0, 0)
    stone.build(slab, tiles, _TRIM._replace(bevel=0.005, rough=0.3), variant)
    dark = ((slab.x * 4).astype(int) + (slab.y * 4).astype(int)) % 2
    slab.shade(1.12 - 0.62 * dark)
    slab.reseed(variant)
    slab.stain(ramp(np.abs(slab.noise(0.3, 0.8)), 0.06, 0) * 0.2, (200, 204, 220))
    if variant == 2:
        stone.crack(slab, 0.55, 0.2, 0.55)
    return slab


def _ceiling(variant: int) -> Slab:
    slab = Slab(302, 1, 1)
    stone.build(slab, stone.courses(slab, 6, 6, 0), _ASHLAR)
    crossing = np.minimum(np.abs(slab.x - slab.y), np.abs(slab.x + slab.y - 1)) * 0.707
    ribs = union(crossing - 0.026, repeat(slab.x, 1) - 0.045, repeat(slab.y, 1) - 0.045)
    slab.lay(ribs, tinted(_TRIM.other, 1 + 0.06 * slab.noise(0.06, 1.5)), 0.04, 0.022)
    slab.lay(slab.disc(0.5, 0.5, 0.07), details.GOLD if variant else _TRIM.colour, 0.07, 0.04)
    slab.colour *= 0.75
    return slab


def _clerestory(kind: Stone) -> Slab:
    slab = masonry(303, kind, 6, 3)
    for x in (0.27, 0.73):
        arch(slab, _TRIM, x, 0.2, 0.68, 0.11, 0.045)
        slab.hollow(slab.arch(x, 0.2, 0.68, 0.11), (26, 26, 36))
    return corniced(slab, _TRIM)


def _gaol_wall(variant: int) -> Slab:
    slab = masonry(310, _GAOL, 6, 4, variant)
    slab.reseed(310)
    stone.streaks(slab, ramp(slab.y, 0.8, 0) * 0.7, (44, 44, 46))
    if variant:
        tally = [
            slab.line([(x, 0.36), (x + 0.004, 0.42)], 0.002) for x in np.arange(0.3, 0.6, 0.02)
        ]
        slab.stain(slab.mask(union(*tally)) * 0.6, (206, 204, 196))
    return slab


def _chapel_wall(variant: int) -> Slab:
    slab = masonry(320, _PORPHYRY, 6, 3, variant)
    details.planks(slab, 0.54 - slab.y, 0.125, details.DARK_OAK, 0.015)
    details.timber(slab, abs(slab.y - 0.54) - 0.018, details.DARK_OAK, 0.035, upright=False)
    details.studs(slab, [((n + 0.5) / 8, 0.54) for n in range(8)], 0.034)
    return slab


_USUAL = RegionTextures(
    _wall,
    _floor,
    _ceiling,
    trim=_TRIM,
    wood=(112, 52, 44),
    water=((30, 48, 96), (140, 170, 236)),
    features=(_banner, _arms, _lancet),
    upper=partial(_clerestory, _ASHLAR),
    portal=pointed_arch,
)
_CELLS = replace(
    _USUAL,
    wall=_gaol_wall,
    floor=partial(rubble, 311, _GAOL, 5, flat=True),
    ceiling=partial(masonry, 312, _GAOL, 7, 4, flat=True),
    features=(partial(decor.cell_window, trim=_TRIM), decor.fetters, decor.claw_marks),
    upper=lambda: corniced(masonry(313, _GAOL, 6, 4), _GAOL),
    portal=None,
)
_CHAPELS = replace(
    _USUAL,
    wall=_chapel_wall,
    floor=partial(masonry, 321, _TRIM._replace(other=_PORPHYRY.other), 4, 2, flat=True),
    ceiling=partial(masonry, 322, _PORPHYRY, 6, 6, flat=True),
    features=(partial(decor.effigy, trim=_TRIM), partial(decor.vigil, trim=_TRIM), _banner),
    upper=partial(_clerestory, _PORPHYRY),
)
BLACK_KEEP = replace(_USUAL, styles={"gaol": _CELLS, "chapels": _CHAPELS})
