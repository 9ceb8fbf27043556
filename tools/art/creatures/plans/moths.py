"""Moths, which hang upright before the viewer with their wings spread."""

from dataclasses import replace

from tools.art.creatures.anatomy.details import darker, jointed_leg, pelt, shares, stations
from tools.art.creatures.figure import Figure
from tools.art.sculpt import vec
from tools.art.sculpt.material import IVORY, VOID

_FOREWING = ((0, 0.4), (2.4, 3.4), (5.4, 5.2), (7.4, 5), (7.2, 2.6), (5.8, -0.4), (0, -0.6))
_HINDWING = ((0, -0.4), (5.2, -0.6), (5.8, -2.4), (4.4, -4.4), (2.2, -4.6), (0.4, -2.4))


def moth(f: Figure) -> None:
    g, curl = f.look.bulk, f.posed(0, 1.6)
    thorax = [(0, 7.4, 0, 1.1 * g), (0, 9, 0.2, 1.3 * g)]
    f.limb(thorax, f.hair)
    pelt(f, thorax, 70, (0, -0.9, 0.3), f.hair)
    f.curve([(0, 6.6, 0, g), (0, 4.6, curl / 3, 1.15 * g), (0, 2 + curl / 2, curl, 0.3)], f.skin)
    for _ in f.mirrored():
        beat = f.posed((14, 0, 0), (-24, 0, 16), (34, 0, 30), lying=(8, 0, -38))
        with f.at((0.6 * g, 8, -0.7), beat):
            _wings(f)
        for t in shares(3):
            knee = vec(1.9 * g + curl * t, 7 + 1.8 * t, 1.6)
            toe = vec(0.9 + curl * t, 5.2 + (2 + curl) * t, 2.8)
            jointed_leg(f, [(0.7, 7.2 + 1.4 * t, 0.8), knee, toe], 0.16 * g, darker(f.skin))
    with f.at((0, 10.3, 0.9), (0, f.posed(8, -10), 0), f.look.head_size), f.as_head():
        _head(f)


def _wings(f: Figure) -> None:
    dust = replace(f.accent, gloss=0)
    with f.at((0, 0, -0.25)):
        f.plate(_HINDWING, darker(dust, 0.75), 0.16)
        if f.has("trains"):
            f.plate([(4.4, -4.2), (4.6, -6.4), (3.4, -7.6), (3.2, -5.6), (2.2, -4.4)], dust, 0.16)
    f.plate(_FOREWING, dust, 0.16)
    f.limb([(x, y, 0, 0.2 - x * 0.015) for x, y in _FOREWING[:4]], f.hair)
    for x, y in _FOREWING[3:6]:
        f.limb([(0, 0, 0.08, 0.09), (x, y, 0.08, 0.04)], darker(dust, 0.5))
    for (x, y, z), size in (((4.9, 2.5, 0), 1.3), ((3.4, -2.5, -0.25), 0.9)):
        for layer, (share, material) in enumerate(((1, f.trim), (0.72, IVORY), (0.42, VOID))):
            f.ball((x, y, z), (size * share, size * share, 0.2 + layer * 0.07), material)


def _head(f: Figure) -> None:
    f.ball((0, 0, 0), (0.95, 0.8, 0.8), f.hair)
    reach = f.posed(0, 1.4)
    tongue = [(0, -0.4, 0.7, 0.14), (0, -1.2, 1.3 + reach, 0.1), (0, -1.8, 0.9 + 2 * reach, 0.05)]
    f.curve(tongue, f.horn)
    for _ in f.mirrored():
        f.glint((0.58, 0.05, 0.55), 0.4)
        feeler = [(0.3, 0.6, 0.3, 0.1), (0.8, 2, 0.5, 0.08), (1.9, 3.1, 0.3, 0.04)]
        f.curve(feeler, f.horn)
        for place, _, _ in stations(feeler, 8):
            barb = vec(0.42, -0.22, 0)
            f.limb([(*(place - barb), 0.04), (*(place + barb), 0.04)], f.horn)
