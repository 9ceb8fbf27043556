"""Wings on the +x side, rooted at the origin and about ten units long."""

import math
from dataclasses import replace
from itertools import pairwise

from tools.art.creatures.anatomy.details import darker, knot, shares, spike, stations
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, Material, mix, vec

GAUZE = Material("#b8c4c0", "#7a8a98", gloss=1, opacity=0.38)


def leather_wing(f: Figure, spread: float) -> None:
    """A bat's wing; `spread` runs from 0, half furled, to 1."""
    elbow, wrist = vec(2.6, 1.2, -1), vec(3.6 + spread, 6.2, 0.3)
    flank = vec(0, -3, -0.6)
    fingers = ((-22 + 36 * spread, 6.2, 0.6), (-48 + 22 * spread, 7.8, -0.9))
    fingers_below = ((-70 + 12 * spread, 9, 0.3), (-93 + 6 * spread, 8.6, -1.2))
    tips = [
        wrist + vec(math.cos(math.radians(angle)) * reach, math.sin(math.radians(angle)) * reach, z)
        for angle, reach, z in fingers + fingers_below
    ]
    membrane = replace(f.accent, pattern="hide", size=1.6, bump=0.9, gloss=0, rough=0)
    for start, end in pairwise([*tips, flank]):
        f.plate([wrist, *_scallop(f, start, end, wrist)], membrane)
    f.plate([wrist, flank, elbow], membrane)
    f.plate([elbow, flank, (0, 0, 0)], membrane)
    f.limb([(0, 0, 0, 0.62), knot(elbow, 0.4), knot(wrist, 0.27)], f.skin, 0.2)
    for tip in tips:
        knuckle = mix(wrist, tip, 0.5) + vec(0.12, 0.1, 0.1)
        f.limb([knot(wrist, 0.24), knot(knuckle, 0.16), knot(mix(wrist, tip, 1.07), 0.03)], f.skin)
    spike(f, wrist, (0, 1.3, 0.3), 0.27, f.horn, (-0.8, -0.1, 0.2))


def _scallop(f: Figure, start: Array, end: Array, wrist: Array) -> list[Array]:
    tear = 0.3 if f.has("tattered") else 0
    return [
        mix(mix(start, end, t), wrist, math.sin(t * math.pi) * (0.2 + f.between(0, tear) * (i % 2)))
        for i, t in enumerate(shares(7))
    ]


def feathered_wing(f: Figure, spread: float, plumage: Material) -> None:
    arm = [(0, 0, 0, 0.7), (2.2, 1.6, -0.4, 0.6), (3.6 + spread, 4.6, 0, 0.45), (6, 6, 0, 0.25)]
    f.curve(arm, plumage, 0.3)
    for row, (reach, material) in enumerate(((5.6, darker(plumage, 0.7)), (3, plumage))):
        for t, (root, _, _) in zip(shares(13), stations(arm, 13), strict=True):
            turn = (-14, 0, -178 + t**1.6 * (55 + 45 * spread))
            long = reach * (0.6 + 0.45 * t) * f.between(0.9, 1.1)
            with f.at(root + vec(0, 0, row * 0.4), turn):
                vane = [(0.3, 0), (0.48, long * 0.65), (0, long), (-0.48, long * 0.7), (-0.3, 0)]
                f.plate(vane, material, 0.22, 0.45)


def gauze_wing(f: Figure) -> None:
    edge = [(0, 0), (4, 1.3), (8, 1.5), (10, 0.5), (9, -0.9), (6, -1.7), (2.5, -1.1)]
    f.plate(edge, GAUZE)
    vein = darker(f.skin, 0.7)
    f.limb([(x, y, 0, 0.09) for x, y in edge[:4]], vein)
    for x, y in edge[3:]:
        f.limb([(0, 0, 0, 0.06), (x * 0.55, y * 0.3 + 0.3, 0, 0.04), (x, y, 0, 0.02)], vein)
