"""What bars the way in the open country. Each is clear above a ragged top, and solid to the eye.

The variations of one share what crosses its edges, so that any two meet without a seam.
"""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
from PIL import Image

from tools.art.textures import stone
from tools.art.textures.daubs import Daubs, Palette, shade
from tools.art.textures.isle_grounds import GRASS, HEATHER, LIMESTONE, SEDGE
from tools.art.textures.slab import Slab, overlap, ramp, repeat, tinted, union
from tools.art.textures.town import FIELDSTONE
from tools.art.textures.trees import BARK, FIR, OAK

_HAWTHORN: Palette = ((18, 38, 22), (46, 88, 38), (94, 142, 54), (164, 194, 88))
_BRAMBLE: Palette = ((10, 22, 16), (28, 58, 34), (62, 104, 48), (128, 160, 72))
_REED: Palette = ((40, 42, 24), (104, 104, 52), (172, 158, 88), (226, 208, 140))


def _backed(seed: int, height: float, solid: float, ink: tuple[int, ...]) -> Daubs:
    daubs = Daubs(seed, (1, height), wraps=(True, False))
    daubs.patch([(0, height - solid), (1, height - solid), (1, height), (0, height)], ink)
    return daubs


def _verge(daubs: Daubs, blades: Palette, length: float, count: int = 240) -> None:
    for number in range(count):
        ink = shade(blades, 0.1 + 0.5 * number / count + daubs.between(-0.1, 0.15))
        lean, reach = daubs.between(-0.4, 0.4), length * daubs.between(0.3, 1)
        daubs.blade(daubs.between(0, 1), daubs.height + 0.005, reach, lean, lean * 2, 0.008, ink)


def _hedge(variant: int) -> Image.Image:
    daubs = _backed(920, 0.68, 0.47, _HAWTHORN[0])
    for y in (0.6, 0.5, 0.4, 0.3, 0.22):
        for n in range(7):
            at = (n + daubs.between(-0.4, 0.4)) / 7, y + daubs.between(-0.035, 0.035)
            daubs.clump(*at, daubs.between(0.08, 0.11), _HAWTHORN, 0.024, 0.22 - y * 0.75)
    daubs.chance.seed(variant)
    for _ in range(6):
        x, y = daubs.between(0.14, 0.86), daubs.between(0.1, 0.2)
        daubs.clump(x, y + 0.07, 0.09, _HAWTHORN, 0.024, 0.02)
        daubs.clump(x, y, daubs.between(0.05, 0.09), _HAWTHORN, 0.024, 0.14)
    for _ in range(7 if variant else 0):
        x, y = daubs.between(0.1, 0.9), daubs.between(0.2, 0.45)
        for _ in range(14 // variant):
            ink = (248, 242, 232) if variant == 1 else (206, 52, 48)
            daubs.blot(x + daubs.between(-0.05, 0.05), y + daubs.between(-0.03, 0.03), 0.006, ink)
    _verge(daubs, GRASS, 0.12)
    return daubs.picture()


def _fern(daubs: Daubs, x: float) -> None:
    for _ in range(8):
        lean, level = daubs.between(-0.9, 0.9), daubs.between(0.15, 0.55)
        at = x, daubs.height
        for step in range(9):
            angle, ink = lean * (0.4 + step * 0.2), shade(GRASS, level + step * 0.02)
            for side in (-1.3, 1.3):
                daubs.blade(*at, 0.042 - step * 0.004, angle + side, 0, 0.013, ink)
            at = daubs.blade(*at, 0.027, angle, 0, 0.005, ink)


def _thicket(variant: int) -> Image.Image:
    daubs = _backed(921, 1.1, 0.8, _BRAMBLE[0])
    for x in (0, 0.33, 0.66):
        daubs.crown((x, 0.62), (0.16, 0.24), 0.09, _BRAMBLE, 0.03, -0.26)
    daubs.crown((0, 0.33), (0.15, 0.1), 0.08, OAK, 0.03, -0.1)
    for n in range(6):
        daubs.clump(n / 6, daubs.between(0.88, 1), 0.13, _BRAMBLE, 0.03, -0.1)
    daubs.chance.seed(variant)
    for x in (0.2, 0.42, 0.6, 0.8):
        path = [(x + daubs.between(-0.035, 0.035), 1.1 - n * 0.2) for n in range(5)]
        daubs.bough(path, daubs.between(0.025, 0.07), 0.02, BARK)
    for x in (0.28, 0.72, 0.5):
        daubs.crown((x, daubs.between(0.2, 0.36)), (0.13, 0.11), 0.075, OAK, 0.03, -0.06)
    daubs.crown((daubs.between(0.3, 0.7), 0.88), (0.15, 0.1), 0.07, _BRAMBLE, 0.028, 0.06)
    for x in (0.22, 0.78):
        _fern(daubs, x + daubs.between(-0.04, 0.04))
    return daubs.picture()


def _pines(variant: int) -> Image.Image:
    daubs = _backed(922, 1.3, 0.55, FIR[0])
    for x in (0.25, 0.75):
        daubs.fir(x, 1.25, 0.9, 0.3, FIR, -0.22)
    daubs.fir(0, 1.28, 1.05, 0.3, FIR, -0.1)
    daubs.chance.seed(variant)
    daubs.fir(0.42 + 0.08 * variant, 1.24, 1.22 - 0.1 * variant, 0.33, FIR)
    daubs.fir(0.76 - 0.26 * variant, 1.3, 0.55, 0.19, FIR, 0.1)
    return daubs.picture()


def _reeds(variant: int) -> Image.Image:
    daubs = _backed(923, 0.85, 0.44, _REED[0])
    for number in range(520):
        if number == 440:
            daubs.chance.seed(variant)
        margin, near = (0.1 if number >= 440 else 0), number / 520
        x, lean = daubs.between(margin, 1 - margin), daubs.between(-0.1, 0.14)
        length = daubs.between(0.25, 0.75) if number > 200 else daubs.between(0.45, 0.64)
        ink = shade(_REED if number % 3 else SEDGE, 0.15 + near * 0.55 + daubs.between(-0.1, 0.2))
        tip = daubs.blade(x, 0.86, length, lean, daubs.between(-0.3, 0.6), 0.015, ink)
        if length > 0.68 and number % 2:
            daubs.blot(*tip, 0.01, (84, 54, 34), 4)
        elif length > 0.66:
            for _ in range(7):
                daubs.blade(*tip, 0.08, daubs.between(0, 0.8), 0.9, 0.008, (208, 186, 150))
    _verge(daubs, SEDGE, 0.2, 120)
    return daubs.picture()


def _buttresses(slab: Slab, variant: int) -> None:
    """Great blocks that lean on one another, each with a sunny side."""
    face = Slab(927, 1, 1.3)
    stone.rock(face, (150, 142, 130), (116, 114, 116), 2, 3)
    slab.reseed(variant)
    own = slab.chance.uniform((0.42, 0.03), (0.58, 0.16)).tolist()
    lower = slab.chance.uniform((0.3, 0.72), (0.7, 0.9)).tolist()
    for number, (x, top, half) in enumerate(((*own, 0.42), (0, 0.3, 0.4), (*lower, 0.2))):
        aside = (slab.x - x + 0.5) % 1 - 0.5
        sides = np.abs(aside) - half * (0.7 + 0.45 * ramp(slab.y, top, 1.3))
        cap = top + np.maximum(aside * 0.3, -aside * 0.14) - slab.y
        block = overlap(sides, cap, (sides + cap) * 0.7 + 0.045) + face.noise(0.1, 0.6) * 0.006
        ridge = aside - (slab.y - top) * 0.12 - 0.05 + face.noise(0.2, 0.6) * 0.02
        tone = 1.12 - 0.3 * ramp(ridge, 0, 0.02) + 0.2 * ramp(cap, -0.07, -0.03)
        slab.shade(1 - 0.55 * ramp(block, 0.07, 0))
        slab.lay(block, tinted(face.colour, tone), face.relief * 0.45 + 0.03 * number, 0.02)


def _crag(variant: int) -> Image.Image:
    slab = Slab(924, 1, 1.3)
    _buttresses(slab, variant)
    slab.stain(ramp(slab.noise(0.06, 1.3), 1.2, 1.8) * 0.6, (170, 168, 112))
    stone.moss(slab, 0.3 + 0.3 * ramp(slab.y, 0.9, 1.3), (98, 116, 58))
    slab.shade(1.05 - 0.25 * ramp(slab.y, 0.3, 1.3))
    daubs = Daubs.over(slab, variant, flat=False)
    for x, y in daubs.spots(3, 0.15):
        daubs.clump(x, 0.6 + y / 2, 0.04, SEDGE, 0.014)
    for _ in range(5):
        daubs.clump(daubs.between(0.1, 0.9), 1.28, daubs.between(0.04, 0.08), HEATHER, 0.014, -0.1)
    _verge(daubs, SEDGE, 0.09, 120)
    return daubs.picture()


def _ruin_wall(variant: int) -> Image.Image:
    slab = Slab(925, 1, 1.3)
    pattern = stone.courses(slab, 11, 4)
    stone.build(slab, pattern, LIMESTONE._replace(mortar=(112, 106, 90)), variant)
    stone.moss(slab, 0.25 + 0.45 * ramp(slab.y, 0.8, 1.3))
    slab.shade(1.04 - 0.24 * ramp(slab.y, 0.7, 1.3))
    tops = ((0.6, 0.78, 0.8, 0.7, 0.6), (0.6, 0.05, 0, 0.2, 0.6), (0.6, 0.6, 0.42, 0.22, 0.6))
    numbers = pattern.stone.ravel()
    xs, ys = (np.bincount(numbers, f.ravel()) / np.bincount(numbers) for f in (slab.x, slab.y))
    limits = np.interp(xs, np.linspace(0, 1, 5), tops[variant])
    limits[pattern.stone[:, [0, -1]]] = 0.6
    slab.cover *= (ys > limits)[pattern.stone]
    if variant == 1:
        window = slab.arch(0.5, 0.36, 0.8, 0.11)
        frame = tinted(LIMESTONE.colour, 1 + 0.05 * slab.noise(0.04))
        slab.lay(window - 0.045, frame, 0.02)
        slab.cut(window)
    daubs = Daubs.over(slab, variant, flat=False)
    x = daubs.between(0.25, 0.75)
    for step in range(16):
        spread = 0.16 - step * 0.007
        at = x + daubs.between(-spread, spread), 1.28 - step * 0.03
        daubs.clump(*at, daubs.between(0.025, 0.055), _HAWTHORN, 0.022, -0.05)
    _verge(daubs, GRASS, 0.1, 110)
    return daubs.picture()


def _town_wall(variant: int) -> Image.Image:
    slab = Slab(926, 1, 1.3)
    stone.build(slab, stone.courses(slab, 12, 4), FIELDSTONE, variant)
    corbels = overlap(repeat(slab.x, 0.125) - 0.025, np.abs(slab.y - 0.37) - 0.04)
    ledge = tinted(FIELDSTONE.colour, 1 + 0.06 * slab.noise(0.05, 1.5))
    slab.lay(union(slab.box(-1, 0.31, 2, 0.35), corbels), ledge, 0.035)
    if variant:
        slab.hollow(slab.box(0.48, 0.52, 0.52, 0.76, 0.015), (30, 26, 24))
    stone.moss(slab, ramp(slab.y, 0.7, 1.5))
    slab.cut(overlap(repeat(slab.x - 0.25, 0.5) - 0.1, slab.y - 0.2))
    return slab.lit()


PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    f"{name}_{variant}" if variant else name: partial(paint, variant)
    for name, paint, variants in (
        ("hedge", _hedge, 3),
        ("thicket", _thicket, 3),
        ("pines", _pines, 3),
        ("reeds", _reeds, 2),
        ("crag", _crag, 3),
        ("ruin_wall", _ruin_wall, 3),
        ("town_wall", _town_wall, 2),
    )
    for variant in range(variants)
}
