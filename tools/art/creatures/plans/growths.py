"""Oozes, moulds and fungi."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    Knots,
    around,
    darker,
    eyeball,
    grin,
    knot,
    pelt,
    scatter,
    shares,
    spike,
    tentacle,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, Point, vec
from tools.art.sculpt.material import BONE, RUST, VOID, WOOD


def _mound(f: Figure, tall: float) -> tuple[Array, Array]:
    """A lumpy heap that spreads at its foot; returns its centre and radii."""
    centre, radii = vec(0, tall * 0.36, 0), vec(3.9, tall * 0.64, 3.2)
    f.ball(centre, radii, f.skin)
    for x, z in around(9):
        far = f.between(3.2, 4.8)
        f.ball((x * far, 0.2, z * far * 0.8), (1.5, f.between(0.6, 1.3), 1.5), f.skin, 0.8)
    for place, _ in scatter(f, centre, radii * 0.8, 12):
        f.ball(place, f.between(0.8, 1.4), f.skin, 0.4)
    return centre, radii


def _drip(f: Figure, top: Point, long: float) -> None:
    x, y, z = top
    drop = [(x, y, z, 0.45), (x, y - long * 0.7, z, 0.1), (x, y - long, z, 0.26)]
    f.limb(drop, f.skin, 0.3)


def ooze(f: Figure) -> None:
    tall = 5.4 * f.look.length * f.posed(1, 1.08, lying=0.45)
    _mound(f, tall)
    for t in shares(0 if f.lying else f.look.count or 2):
        x, high = 2 * t - 1, tall * f.between(0.85, 1.1) + f.posed(0, 1)
        tip = vec(x * f.posed(5, 5.4), high - abs(x) * 1.6, 2.4)
        arm: Knots = [
            (x * 2, tall * 0.4, 0, 1.4),
            (x * 3.6, high - abs(x), 0.6, 0.7),
            knot(tip, 0.45),
        ]
        f.curve(arm, f.skin, 0.7)
        _drip(f, tip, f.between(1.4, 3))
    if f.has("bones"):
        with f.at((0.4, tall * 0.55, 1), (-20, 10, 25), 1.25):
            skull(f, BONE, 0.6)
        for t in shares(5):
            f.ring((-2.2 + t * 2, 1.4 + t * 0.3, 1.2), 0.9, 0.11, BONE, turn=(20, 0, 80))
        f.limb(
            [(1.4, 0.8, 2, 0.3), (1.8, 1, 1.9, 0.15), (3.2, 2, 1, 0.15), (3.4, 2.2, 1, 0.3)], BONE
        )
    if f.has("gape"):
        with f.carving():
            f.ball((0, tall * 0.45, 3.4), (1.9, tall * f.posed(0.18, 0.27), 2.2), f.accent, 0.5)
        for x in (-1.2, -0.4, 0.5, 1.2):
            _drip(f, (x, tall * 0.66, 2.7), tall * f.between(0.2, 0.4))
        for side in (-1, 1):
            f.glint((side * 1.1, tall * 0.78, 2.6), (0.5, 0.2, 0.5), turn=(0, 0, side * 25))


def gibberer(f: Figure) -> None:
    centre, radii = _mound(f, f.posed(8, 8.8, lying=4.6))
    spots = [(0, -0.1), (-0.6, 0.25), (0.55, 0.4), (-0.1, 0.68), (0.72, -0.2), (-0.66, -0.28)]
    for index, (x, y) in enumerate(spots):
        out = vec(x, y, (1 - x * x - y * y) ** 0.5)
        with f.at(
            centre + out * radii * 1.03,
            (x * 50, -y * 40, f.between(-35, 35)),
            1 + 0.7 * (index == 0),
        ):
            grin(f, f.posed(0.3, 0.6))
    for place, out in scatter(f, centre, radii * 1.05, 44):
        with f.at(place, (out[0] * 40, -out[1] * 30, f.between(-30, 30)), f.between(0.3, 0.62)):
            eyeball(f)


def midden(f: Figure) -> None:
    centre, radii = _mound(f, 10)
    for index, (place, out) in enumerate(scatter(f, centre, radii, 42)):
        junk, half = ((WOOD, (0.3, 1.5, 0.1)), (RUST, (0.5, 0.5, 0.2)), (BONE, (0.12, 1, 0.12)))[
            index % 3
        ]
        f.box(place + out * 0.2, half, junk, turn=f.jitter(70), rounding=0.08)
    for side in f.mirrored():
        for _ in range(4):
            fist = f.posed(vec(6, 1.4, 3), vec(5.6, 8.4 + side, 3.4)) + f.jitter(0.8)
            tentacle(
                f,
                [(2.6, 6.6, 0.5), vec(5.6, 6.2, 1) + f.jitter(0.6), fist, fist + f.jitter(1.4)],
                0.8,
                f.accent,
            )
        f.ball((1.15, 7.6, 2.7), (0.8, 0.55, 0.6), VOID)
        f.glint((1.1, 7.55, 3.2), (0.45, 0.22, 0.2), turn=(0, 0, 20))
    high = f.posed(1.2, 1.8)
    with f.carving():
        f.box((0, 4.4, 4), (1.9, high, 2), GULLET, 0.3, turn=(0, 0, 6))
    for t in shares(6):
        for jaw in (-1, 1):
            plank = (t * 3.2 - 1.6, 4.4 + jaw * high * 0.85, 3.4)
            f.box(plank, (0.22, f.between(0.4, 0.9), 0.1), WOOD, turn=f.jitter(16))


def toadstool(f: Figure) -> None:
    for x, z, size in ((0, 0, 1), (-3.6, 1.6, 0.42), (3.4, 1.2, 0.52), (1.6, 3, 0.25)):
        with f.at((x, 0, z), (0, f.posed(-8, -8, -8, lying=10), -x * 4), size):
            swell = f.posed(1, 1.12)
            f.curve([(0, 0, 0, 1.9), (0.3, 2.6, 0, 1.25 * swell), (0, 6.4, 0, 1.3)], f.accent)
            f.ball((0, 6.6, 0), vec(4.2, 3.6, 4) * swell, f.skin)
            with f.trimming():
                f.box((0, 2.4, 0), (6, 4, 6), VOID)
            for a, b in around(20):
                spike(
                    f,
                    (a * 3.8 * swell, 6.6, b * 3.6 * swell),
                    (0, -f.between(0.6, 2), 0),
                    0.3,
                    f.skin,
                )
            holes = list(scatter(f, (0, 7.3, 0), vec(3.9, 2.9, 3.8) * swell, 26))
            for place, _ in holes:
                f.ball(place, 0.72, f.hair, 0.2)
            with f.carving():
                for place, out in holes:
                    f.ball(place + out * 0.45, f.posed(0.5, 0.62), VOID)
                f.ball((0.3, 3, 1.4), (0.65, f.posed(0.9, 1.5), 0.9), GULLET, 0.2)


def puffball(f: Figure) -> None:
    for x, z, size in ((0, 0, f.posed(1, 1.12)), (-3.8, 2, 0.36), (3.6, 2.2, 0.45)):
        with f.at((x, 0, z), (0, 14, -x * 4), size):
            f.limb([(0, 0, 0, 1.8), (0, 3.9, 0, 3.5)], f.skin)
            for place, out in scatter(f, (0, 3.9, 0), (3.45,) * 3, 70):
                spike(f, place, out * 0.6, 0.3, f.accent)
            with f.carving():
                f.ball((0, 7.3, 0.6), (1, 0.9, 1), darker(f.accent, 0.3), 0.3)
    for _ in range(f.posed(14, 30, 60, lying=0)):
        rise = f.between(0, 1)
        place = vec(f.between(-1, 1) * rise * f.posed(2, 5), 7.6 + rise * 2.6, 2)
        f.ball(place, 0.35 + rise * 0.4, f.magic)


def mould(f: Figure) -> None:
    """A furred heap in the shape of someone trying to rise."""
    rise = f.posed(0, 1.2, lying=-2.8)
    body = [(4.6, 0.6, -1.4, 0.9), (2, 1, -0.6, 1.7), (-0.8, 3 + rise, 0.4, 1.9)]
    arms = [
        (-2, 3.6 + rise, 0.4, 0.8),
        (-4, 2.6 + rise * 2, 1.2, 0.6),
        (-4.2, 0.4 + rise * 5, 3, 0.5),
    ]
    f.ball((0, 0, 0), (5.6, 1, 3.6), f.skin)
    for part in (body, arms, [(0.6, 3.6 + rise, 1, 0.8), (2.2, 2, 2.4, 0.6), (1.4, 0.5, 4, 0.5)]):
        f.curve(part, f.skin, 0.6)
        pelt(f, part, 70, (0, 0.7, 0), f.hair)
    f.ball((-1.2, 5.6 + rise, 0.7), 1.4, f.skin, 0.4)
    pelt(
        f, [(-1.2, 5.6 + rise, 0.2, 1.3), (-1.2, 5.8 + rise, 0.8, 1.3)], 40, (0, 0.8, -0.2), f.hair
    )
    with f.at((-1.2, 5.3 + rise, 1.5), (8, 0, 14), 1.3):
        skull(f, BONE, f.posed(0.4, 1))
    for place, _ in scatter(f, (0, 0.2, 0), (5.2, 0.7, 3.4), 26):
        tip = place + vec(f.between(-0.4, 0.4), f.between(0.8, 2), 0)
        f.limb([knot(place, 0.12), knot(tip, 0.06)], f.hair)
        f.ball(tip, 0.2, f.eyes)
