"""What lives in the woods: the boar, the swarm and the tree that walks."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    around,
    crest,
    darker,
    eye,
    knot,
    muscle,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, Point, vec
from tools.art.sculpt.material import IVORY, VOID

BEES = 64


def boar(f: Figure) -> None:
    rear = f.posed(0, 0.7, 0)
    body = [(0, 4.2, -3.2, 1.9), (0, 4.4, -1, 2.2), (0, 4.8 + rear, 1.3, 2.55)]
    f.curve(body, f.skin)
    pelt(f, body, 130, (0, -0.4, -1), f.skin)
    for lean in (-0.25, 0, 0.25):
        crest(f, [*body, (0, 5 + rear, 3, 1.9)], 13, 1.5, f.hair, (lean, 1, 0))
    f.curve([(0, 5, -4.8, 0.2), (0.3, 5.4, -5.7, 0.14), (0.5, 3.9, -6, 0.22)], f.hair)
    for side in f.mirrored():
        lift = (1.5 if f.attacking else 0) * (side > 0)
        _trotter(f, (1.2, 3.6, -3.2), (1.4, 1.8, -3.9), (1.4, 0.5, -3.5))
        _trotter(f, (1.5, 3.8 + rear, 1.5), (1.6, 1.9 + lift, 1.5 + lift), (1.6, 0.5 + lift, 1.9))
    with f.at((0, 4.4 + rear * 1.6, 3.6), (-14, f.posed(24, -6, 30, lying=8), 0), 1.6), f.as_head():
        _boar_head(f)


def _trotter(f: Figure, top: Point, knee: Point, ankle: Point) -> None:
    muscle(f, top, knee, (1.25, 1.1, 0.5), f.skin)
    f.limb([knot(knee, 0.48), knot(ankle, 0.34)], f.hair)
    for x in (-0.2, 0.2):
        f.ball(vec(*ankle) + vec(x, -0.2, 0.2), (0.22, 0.32, 0.42), f.horn)


def _boar_head(f: Figure) -> None:
    f.limb([(0, 0.1, -0.2, 1.15), (0, -0.1, 1, 0.68), (0, -0.2, 1.9, 0.42)], f.skin, 0.3)
    f.cylinder((0, -0.2, 2, 0.42), (0, -0.18, 2.38, 0.48), f.accent, rounding=0.1)
    f.ball((0, -0.6, 0.9), (0.42, 0.3, 0.7), GULLET)
    f.limb([(0, -0.7, 0.1, 0.6), (0, f.posed(-0.7, -1.2, -1), 1.8, 0.25)], f.skin)
    for _ in f.mirrored():
        f.ball((0.18, -0.16, 2.36), (0.1, 0.15, 0.08), VOID)
        eye(f, (0.62, 0.42, 0.68), 0.15)
        spike(f, (0.36, -0.6, 1.5), (1, 0.2, 0.5), 0.19, IVORY, (-0.45, 1, -0.3))
        f.plate([(0.45, 0.9, 0), (1.3, 1.85, -0.3), (1.15, 0.5, -0.1)], f.hair, 0.25, 0.2)


def swarm(f: Figure) -> None:
    """A cloud of bees, which settles in a clump to sleep."""
    for index in range(BEES):
        out = f.direction() * f.between(0.05, 1) ** 0.45
        turn = f.jitter(1) * (50, 30, 25) + vec(90 if index % 2 else -90, 0, 0)
        if f.dead:
            place, turn = out * (6, 0, 4.4) + vec(0, 0.35, 0), turn * (3, 0, 1) + vec(0, 0, 150)
        elif f.asleep:
            place = vec(out[0] * 3.2, 0.5 + abs(out[1]) * 3, out[2] * 2.6)
        else:
            spread = f.posed((4.6, 4.4, 3), (5.6, 3.4, 3), (6.6, 5, 2))
            place = out * spread + vec(0, f.posed(6, 6.6, 7.4), 0)
            turn[0] *= f.posed(1, 0.6, 0.8)
        with f.at(place, turn, 0.5 + 0.16 * out[2]):
            _bee(f)


def _bee(f: Figure) -> None:
    f.ball((0, 0, 0.35), 0.52, darker(f.skin, 0.7))
    f.ball((0, -0.1, 1), 0.38, f.hair)
    for band, radius in enumerate((0.5, 0.6, 0.6, 0.5)):
        middle = (0, -0.08 * band, -0.25 - band * 0.33)
        f.ball(middle, (radius, radius, 0.3), f.skin if band % 2 else f.hair)
    spike(f, (0, -0.3, -1.3), (0, -0.2, -0.7), 0.2, f.hair)
    for _ in f.mirrored():
        f.ball((0.45, 0.85, 0), (0.1, 0.7, 0.34), f.accent, turn=(0, -25, -30))


def pine(f: Figure) -> None:
    """Asleep, it has its roots in the ground and is only a tree."""
    sway = f.posed(0, 1.2, -0.6)
    bole = [(0, 3.4, 0, 1.8), (0.2, 7, 0, 1.5), (0, 12, sway / 2, 0.9), (sway, 19, sway, 0.12)]
    f.curve(bole, f.skin)
    for x, z in around(13):
        ridge = [
            knot(at + vec(x, 0, z) * r * 0.92 + f.jitter(0.12), 0.26)
            for at, r, _ in stations(bole[:3], 5)
        ]
        f.limb(ridge, darker(f.skin, f.between(0.6, 1)))
    for x, z in around(5, 0.25):
        out = vec(x, 0, z * 0.8)
        root = [knot(out + vec(0, 3.6, 0), 1), knot(out * 2.9 + vec(0, 2.4, 0), 0.7)]
        f.curve(
            [*root, knot(out * 3.5 + vec(0, 0.5, 0), 0.5), knot(out * 5 + vec(0, 0.1, 0), 0.1)],
            f.skin,
            0.3,
        )
    _hollows(f)
    for tier, t in enumerate(shares(6)):
        middle = vec(sway * t * t, 11.4 + t * 7.2, sway * t)
        for x, z in around(9 - tier, tier * 0.37):
            _bough(f, middle, vec(x, -0.42, z) * (4.6 - 3.6 * t) * f.between(0.85, 1.1))
    spike(f, (sway, 18.4, sway), (0, 2, 0), 0.4, f.hair)
    for side in f.mirrored():
        lash = (4.4, 11, 5) if side < 0 else (4, 6, 5)
        _branch(f, vec(*f.posed((6, 5.4, 2.4), lash, (8, 14, 1.6), lying=(3.4, 4.6, 1))))


def _hollows(f: Figure) -> None:
    """A split that gapes, under knots that weep resin where eyes would be."""
    with f.carving():
        f.ball((0.1, 5.4, 1.8), (0.85, f.posed(0.9, 1.4, 1.6, lying=0.2), 1.1), VOID)
    for x in (-0.5, 0.1, 0.6):
        spike(f, (x, 6.4, 1.55), (0, -0.9, 0.1), 0.2, f.horn)
    for _ in f.mirrored():
        f.ring((0.8, 7.9, 1.45), 0.42, 0.2, darker(f.skin, 0.5), turn=(25, 90, 0))
        drip = [(0.8, 7.9, 1.5, 0.32), (1, 7.1, 1.6, 0.1), (1.15, f.between(6, 6.6), 1.55, 0.18)]
        f.limb(drip, f.accent)


def _bough(f: Figure, root: Array, reach: Array) -> None:
    green = darker(f.hair, f.between(0.7, 1))
    line = [
        knot(root, 0.55),
        knot(root + reach * 0.6, 0.55),
        knot(root + reach + vec(0, 0.3, 0), 0.12),
    ]
    f.limb(line, green)
    pelt(f, line, 11, reach * (0.22, 0, 0.22) + vec(0, -0.75, 0), green)


def _branch(f: Figure, wrist: Array) -> None:
    shoulder = vec(1, 8.2, 0)
    elbow = (shoulder + wrist) / 2 + vec(1, 0.6, -0.8)
    f.limb([knot(shoulder, 0.75), knot(elbow, 0.55), knot(wrist, 0.35)], f.skin, 0.2)
    _bough(f, elbow, vec(1.6, 0.6, 0))
    with f.along(wrist, wrist - elbow):
        for x in (-1.2, -0.4, 0.4, 1.2):
            spike(f, (0, 0, 0), (x, 2 - abs(x) * 0.5, 0), 0.26, f.skin, (0, 0, 0.8))
