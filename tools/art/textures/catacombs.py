"""Dry sandstone, ledges of skulls, and the niches of the dead."""

from dataclasses import replace
from functools import partial

from tools.art.textures import decor, details, stone
from tools.art.textures.region import (
    RegionTextures,
    arch,
    bedrock,
    corniced,
    masonry,
    pointed_arch,
    rubble,
)
from tools.art.textures.slab import Slab, outline, overlap, ramp, tinted, union
from tools.art.textures.stone import Stone

_SANDSTONE = Stone((198, 170, 126), (172, 138, 104), (78, 60, 44), 0.003, 0.011, 1.3)
_TRIM = Stone((214, 196, 160), (190, 168, 134), (78, 60, 44))
_FLAGS = Stone((172, 150, 120), (146, 126, 106), (84, 68, 50), 0.004, 0.008, 1.1)
_TUFA = (170, 146, 116), (146, 116, 90)
_MARBLE = Stone((196, 192, 180), (160, 160, 156), (66, 62, 58), 0.002, 0.008, 0.6, gloss=0.3)
_DARK = (58, 42, 30)
_DUST = (190, 168, 128)


def _wall(variant: int) -> Slab:
    slab = Slab(200)
    stone.build(slab, stone.courses(slab, 7, 4, 0.22), _SANDSTONE, variant)
    stone.streaks(slab, ramp(slab.y, 0.7, 0.1) * 0.5, (112, 86, 60))
    slab.gloss *= 0
    if variant == 2:
        slab.hollow(slab.box(0.13, 0.114, 0.87, 0.228), _DARK, 0.02)
        details.skulls(slab, [((n + 2) / 11, 0.166) for n in range(8)], 0.04, 0.004)
    slab.reseed(variant)
    for _ in range(variant):
        stone.crack(slab, slab.chance.uniform(0.25, 0.75), 0.24, 0.45)
    return slab


def _shrine(slab: Slab) -> None:
    arch(slab, _TRIM, 0.5, 0.29, 0.64, 0.17, 0.05)
    slab.niche(slab.arch(0.5, 0.29, 0.64, 0.17), (104, 70, 42))
    details.skulls(slab, [(0.5, 0.545)], 0.068)
    for x, top in ((0.378, 0.54), (0.622, 0.565)):
        decor.candle(slab, x, top, 0.64)
    slab.lay(
        slab.box(0.26, 0.635, 0.74, 0.675), tinted(_TRIM.colour, 1 + slab.noise(0.02) / 20), 0.05
    )


def _graves(slab: Slab) -> None:
    for top, head in ((0.29, 0.22), (0.52, 0.78)):
        slab.niche(slab.box(0.12, top, 0.88, top + 0.16, 0.03) + slab.noise(0.06) * 0.003, _DARK)
        heaped = slab.chance.uniform((0.26, 0.1, 0.14, 0.1), (0.56, 0.145, 0.2, 0.145), (8, 4))
        ends = [((x, top + y), (x + long, top + y1)) for x, y, long, y1 in heaped.tolist()]
        details.bones(slab, ends, -0.02)
        details.skulls(slab, [(head, top + 0.095)], 0.048, -0.005)


def _epitaph(slab: Slab) -> None:
    tablet = slab.arch(0.5, 0.26, 0.74, 0.19)
    slab.lay(tablet, tinted((158, 152, 142), 1 + 0.06 * slab.noise(0.08, 1.6)), 0.03)
    letters = [(0.39 + 0.055 * n, y) for n in range(5) for y in (0.53, 0.6, 0.67)]
    sun = outline(slab.disc(0.5, 0.4, 0.055), 0.005), slab.disc(0.5, 0.4, 0.02)
    carving = union(details.runes(slab, letters, 0.022), outline(tablet + 0.022, 0.003), *sun)
    slab.lay(overlap(carving, tablet), (70, 62, 56), 0.024, 0.001)
    stone.crack(slab, 0.6, 0.3, 0.3)


def _floor(variant: int) -> Slab:
    slab = Slab(201, 1, 1)
    stone.build(slab, stone.courses(slab, 4, 3, 0.2), _FLAGS, variant)
    slab.stain(ramp(slab.noise(0.2, 1.5) - slab.relief * 90, 0.4, 2.4) * 0.7, _DUST)
    slab.reseed(variant)
    if variant:
        stone.crack(slab, 0.45, 0.2, 0.5)
        stone.pebbles(slab, 6, _SANDSTONE.colour, 0.012)
    if variant == 2:
        details.bones(slab, [((0.3, 0.4), (0.44, 0.3)), ((0.56, 0.66), (0.72, 0.71))], 0.02)
    return slab


def _ceiling(variant: int) -> Slab:
    slab = Slab(202, 1, 1)
    stone.build(slab, stone.cells(slab, 4, 4), _SANDSTONE, variant)
    slab.shade(0.68 - 0.3 * variant * slab.inland(0.5))  # the soot of old candles
    return slab


def _bone_wall(variant: int) -> Slab:
    """The ends of long bones, stacked between piers of rock."""
    slab = bedrock(210, _TUFA, (4, 6))
    stack = slab.box(0.12, 0.1, 0.88, 0.72, 0.05) + slab.noise(0.08) * 0.004
    if variant:
        ends = Stone(details.BONE, (170, 146, 108), (30, 22, 16), 0.003, 0.014, 0.4)
        stone.build(slab, stone.cells(slab, 22, 20, 0.3), ends, within=stack, level=-0.01)
        for y in (0.26, 0.54):
            details.skulls(slab, [(0.2 + n * 0.1, y) for n in range(7)], 0.042, 0.015)
    return slab


def _crypt_wall(variant: int) -> Slab:
    slab = masonry(220, _MARBLE, 5, 2, variant)
    slab.reseed(220)
    stone.streaks(slab, ramp(slab.y, 0.7, 0) * 0.6, (84, 82, 74))
    dressed = tinted(_MARBLE.other, 0.8 + 0.06 * slab.noise(0.08, 1.6))
    slab.lay(0.66 - slab.y, dressed, 0.03, 0.02)
    if variant:
        decor.cobweb(slab)
    return slab


_USUAL = RegionTextures(
    _wall,
    _floor,
    _ceiling,
    trim=_TRIM,
    wood=(122, 88, 62),
    water=((46, 72, 88), (160, 190, 196)),
    features=(_shrine, _graves, _epitaph),
    upper=lambda: corniced(masonry(203, _SANDSTONE, 7, 4), _TRIM),
)
_OSSUARY = replace(
    _USUAL,
    wall=_bone_wall,
    floor=partial(rubble, 211, _FLAGS, 5, flat=True),
    ceiling=lambda _: bedrock(212, _TUFA, (4, 4), flat=True),
    features=(_graves, partial(decor.vigil, trim=_TRIM), partial(decor.urn, trim=_TRIM)),
    upper=partial(bedrock, 210, _TUFA, (4, 6)),
)
_CRYPTS = replace(
    _USUAL,
    wall=_crypt_wall,
    floor=partial(masonry, 221, _MARBLE._replace(other=(112, 108, 108)), 3, 2, flat=True),
    ceiling=partial(masonry, 222, _MARBLE, 6, 3, flat=True),
    trim=_MARBLE,
    features=(partial(decor.effigy, trim=_MARBLE), partial(decor.vigil, trim=_MARBLE), _epitaph),
    upper=lambda: corniced(masonry(223, _MARBLE, 5, 2), _MARBLE),
    portal=pointed_arch,
)
CATACOMBS = replace(_USUAL, styles={"ossuary": _OSSUARY, "crypts": _CRYPTS})
