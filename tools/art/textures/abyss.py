"""Violet basalt, split by fire, with things in it that look back."""

from dataclasses import replace
from functools import partial

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import decor, details, stone
from tools.art.textures.region import (
    RegionTextures,
    bedrock,
    corniced,
    masonry,
    pointed_arch,
    ragged_arch,
    rubble,
)
from tools.art.textures.slab import Slab, outline, overlap, ramp, tinted, union
from tools.art.textures.stone import Stone

_BASALT = (92, 72, 108), (122, 74, 92)
_CRUST = Stone((102, 78, 98), (76, 62, 86), (40, 12, 14), 0.004, 0.016, 1.6, gloss=0.3)
_TRIM = Stone((178, 156, 150), (140, 112, 124), (40, 14, 18), rough=1.5)
_FIRE, _WHITE_HEAT = (226, 48, 14), (255, 176, 60)
_CINDER = (104, 92, 92), (78, 66, 70)
_RUIN = Stone((128, 134, 140), (92, 96, 122), (16, 14, 26), 0.005, 0.016, 1.5, gloss=0.4)
_WITCHLIGHT = (176, 70, 255)


def _smoulder(slab: Slab, fissures: Array, heat: Array) -> None:
    slab.shine(fissures + 0.012 - heat * 0.016, _FIRE, 0.008, _WHITE_HEAT)


def _wall(variant: int) -> Slab:
    slab = Slab(500)
    fissures = stone.rock(slab, *_BASALT, 7, 2)
    slab.gloss += 0.4
    heat = slab.noise(0.3, 0) * 0.3 + slab.y * 1.5 - 0.3
    slab.reseed(variant)
    heat += slab.noise(0.3, 0) * 0.5 * slab.inland()
    _smoulder(slab, fissures, np.minimum(heat, 0.95))
    return slab


def _eye(slab: Slab) -> None:
    lids = overlap(slab.disc(0.5, 0.56, 0.3), slab.disc(0.5, 0.2, 0.3))
    wrinkles = np.sin(lids * 260 + slab.noise(0.08)) * 0.0016
    slab.lay(
        lids - 0.07, tinted((134, 66, 84), 1 + 0.1 * slab.noise(0.04)), 0.04 + wrinkles, 0.05, 0.4
    )
    slab.lay(lids, tinted((236, 204, 160), 0.4 + 0.6 * ramp(-lids, 0, 0.06)), 0.03, 0.02, glow=0.5)
    veins = ramp(np.abs(slab.noise(0.08, 0.4, 0.4)), 0.14, 0) * slab.mask(lids)
    slab.stain(veins * 0.7, (170, 20, 20))
    iris = slab.disc(0.5, 0.38, 0.1)
    rays = 0.1 * np.sin(np.arctan2(slab.y - 0.38, slab.x - 0.5) * 31)
    paint = tinted(_FIRE, 1 + rays) + tinted((30, 170, 30), ramp(-iris, 0, 0.07))
    slab.lay(overlap(iris, lids), paint, 0.035, gloss=1, glow=1)
    slab.stain(
        slab.mask(overlap(slab.disc(0.7, 0.38, 0.22), slab.disc(0.3, 0.38, 0.22))), (8, 0, 4)
    )


def _sigil(slab: Slab) -> None:
    def around(count: int, radius: float) -> list[tuple[float, float]]:
        angles = (np.arange(count) * 2 * np.pi / count).tolist()
        return [(0.5 + radius * np.sin(a), 0.39 - radius * np.cos(a)) for a in angles]

    slab.lay(slab.disc(0.5, 0.39, 0.28), tinted((58, 44, 74), 1 + slab.noise(0.05) / 10), 0.02)
    points = around(7, 0.175)
    star = slab.line([points[n * 3 % 7] for n in range(8)], 0.0025)
    rings = (outline(slab.disc(0.5, 0.39, radius), 0.003) for radius in (0.18, 0.25))
    letters = details.runes(slab, around(16, 0.215), 0.017, 0.002)
    slab.shine(union(star, letters, *rings), _WITCHLIGHT, 0.009, (240, 200, 255))


def _horned_skull(slab: Slab) -> None:
    for side in (-1, 1):
        outer, inner = (
            slab.disc(0.5 + side * 0.1, 0.2, 0.16),
            slab.disc(0.5 + side * 0.08, 0.14, 0.15),
        )
        horn = overlap(outer, -inner, (0.5 - slab.x) * side)
        slab.lay(horn, tinted((190, 160, 130), 0.9 + 0.1 * np.sin(slab.y * 240)), 0.06, 0.025)
    eyes = details.skulls(slab, [(0.5, 0.39)], 0.125, 0.09)
    slab.shine(eyes + 0.02, _FIRE, 0.014, _WHITE_HEAT)


def _floor(variant: int) -> Slab:
    slab = Slab(501, 1, 1)
    plates = stone.cells(slab, 4, 4, 0.44, 0.009)
    stone.build(slab, plates, _CRUST, variant)
    heat = slab.noise(0.3, 0) * 0.35 + 0.2 + variant * 0.42 * slab.inland(0.3)
    _smoulder(slab, plates.inset, np.minimum(heat, 1.05))
    return slab


def _ceiling(variant: int) -> Slab:
    slab = Slab(502, 1, 1)
    fissures = stone.rock(slab, *_BASALT, 5, 5)
    slab.colour *= 0.7
    if variant:
        slab.shine(fissures + 0.02 - 0.023 * slab.inland(0.35), _WITCHLIGHT, 0.008)
    return slab


def _cinder_floor(variant: int) -> Slab:
    slab = Slab(511, 1, 1)
    fissures = stone.rock(slab, *_CINDER, 3, 3)
    if variant:
        _smoulder(slab, fissures, slab.inland(0.35) * 0.95)
    return slab


def _cinder_wall(variant: int) -> Slab:
    slab = Slab(510)
    fissures = stone.rock(slab, *_CINDER, 9, 1)
    if variant:
        _smoulder(slab, fissures, slab.inland(0.3) * slab.y * 1.7)
    return slab


def _furnace(slab: Slab) -> None:
    mouth = slab.disc(0.5, 0.48, 0.17, 0.8) + slab.noise(0.1) * 0.016
    slab.niche(mouth, _FIRE)
    coals = stone.cells(slab, 18, 16).inset
    slab.shine(mouth, _FIRE, 0.035, tinted(_WHITE_HEAT, ramp(slab.y, 0.25, 0.65)))
    slab.stain(slab.mask(overlap(mouth, 0.004 - coals)) * 0.8, (96, 18, 6))


def _ruined_wall(variant: int) -> Slab:
    slab = rubble(520, _RUIN, 4, variant)
    if variant:
        letters = details.runes(slab, [(0.5, 0.22 + 0.1 * n) for n in range(4)], 0.035)
        slab.shine(letters, np.multiply(_WITCHLIGHT, 0.7), 0.006)
    return slab


_USUAL = RegionTextures(
    _wall,
    _floor,
    _ceiling,
    trim=_TRIM,
    wood=(86, 58, 74),
    water=((58, 26, 84), (200, 120, 230)),
    features=(_eye, _sigil, _horned_skull),
    upper=partial(bedrock, 500, _BASALT, (7, 2)),
    portal=ragged_arch,
)
_CINDERS = replace(
    _USUAL,
    wall=_cinder_wall,
    floor=_cinder_floor,
    ceiling=lambda _: bedrock(512, _CINDER, (5, 5), flat=True),
    features=(_furnace, decor.claw_marks, _horned_skull),
    upper=partial(bedrock, 510, _CINDER, (9, 1)),
)
_RUINS = replace(
    _USUAL,
    wall=_ruined_wall,
    floor=partial(masonry, 521, _RUIN, 3, 3, flat=True),
    ceiling=partial(rubble, 522, _RUIN, 4, flat=True),
    trim=_RUIN,
    features=(partial(decor.effigy, trim=_RUIN), _sigil, partial(decor.breach, earth=(66, 54, 88))),
    upper=lambda: corniced(rubble(520, _RUIN, 4), _RUIN),
    portal=pointed_arch,
)
ABYSS = replace(_USUAL, styles={"cinders": _CINDERS, "ruins": _RUINS})
