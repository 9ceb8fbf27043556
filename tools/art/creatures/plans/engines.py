"""Machines that walk."""

from tools.art.creatures.anatomy.details import (
    around,
    blaze,
    chain,
    darker,
    knot,
    rivets,
    shares,
    spike,
    teeth,
)
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, Material, Point, mix, vec
from tools.art.sculpt.material import GOLD, STEEL, VOID


def siege_hound(f: Figure) -> None:
    """A boiler on four legs."""
    rear = f.posed(0, 0.9)
    with f.at((0, 7.2 + rear / 2, 0), (0, -8 - rear * 6, 0)):
        for z, radius in ((-5, 2.5), (-3, 2.6), (-1, 3.1), (1.2, 3.6)):
            f.cylinder((0, 0, z - 1.2, radius - 0.3), (0, 0, z + 1.1, radius), f.skin, rounding=0.3)
            f.ring((0, 0, z + 1), radius, 0.22, f.trim, turn=(0, 90, 0))
            spike(f, (0, radius - 0.2, z), (0, 2, -0.9), 0.55, STEEL)
        f.curve([(0, 1, -6, 0.6), (0, 2.4, -7.4, 0.45), (0, 4.4, -7.2, 0.3)], f.metal)
        spike(f, (0, 4.2, -7.2), (0, 1.6, 0.4), 0.6, STEEL)
        for _ in f.mirrored():
            f.cylinder((1.9, 2, -0.6, 0.6), (2.5, 5.2, -1.2, 0.75), f.metal)
            f.ring((2.5, 5.1, -1.2), 0.75, 0.2, f.trim)
            blaze(f, (2.5, 5.2, -1.2), 0.3, 2.4, 4)
            for z in (-3.6, -2.9, -2.2):
                f.box((2.4, 0, z), (0.2, 0.9, 0.16), f.eyes)
    for side in f.mirrored():
        lift = rear * 2.4 * (side > 0)
        _iron_leg(f, vec(3.7, 7.4 + rear, 1.4), vec(4.7, 4 + lift, 0.8), vec(4.4, 1 + lift, 3), 2.2)
        _iron_leg(f, vec(2.7, 6.4, -4.6), vec(3.5, 3.8, -3), vec(3.5, 1, -5), 1.8)
    with f.at((0, 8.2 + rear, 3.4), (0, 0, 0)):
        f.ring((0, 0, -0.4), 2.7, 0.55, f.trim, turn=(0, 90, 0))
        for x, y in around(12):
            spike(f, (x * 3, y * 3, -0.4), (x * 1.4, y * 1.4, 0.5), 0.4, STEEL)
        with f.at((0, 0, 1.3), (-10, f.posed(8, -10, 4), 0), 1.15), f.as_head():
            _iron_head(f)


def _iron_leg(f: Figure, hip: Array, knee: Array, ankle: Array, guard: float) -> None:
    _beam(f, hip, knee, 0.95, f.skin)
    _beam(f, knee, ankle, 0.75, f.metal)
    f.cylinder(knot(knee - (1.05, 0, 0), 0.9), knot(knee + vec(1.05, 0, 0), 0.9), f.trim, 0, 0.2)
    f.ball(hip, (guard * 0.65, guard, guard), f.skin)
    spike(f, hip, (guard + 0.8, 0.9, 0.3), 0.7, STEEL)
    for y, z in around(10):
        f.ball(hip + vec(0.42, y * 0.76, z * 0.76) * guard, 0.2, GOLD)
    f.box(ankle - (0, 0.3, -0.3), (1.2, 0.7, 1.3), f.skin, rounding=0.35)
    for x in (-0.8, 0, 0.8):
        spike(f, ankle + vec(x, -0.2, 1.4), (x * 0.2, 0, 1.3), 0.4, STEEL, (0, -0.7, 0))


def _iron_head(f: Figure) -> None:
    f.box((0, 0.5, 0), (1.75, 1.3, 1.5), f.skin, rounding=0.5)
    f.box((0, -0.05, 2.2), (1.1, 0.6, 1.5), f.skin, rounding=0.3)
    f.box((0, 0.4, 3.55), (0.5, 0.3, 0.25), VOID, rounding=0.2)
    f.ball((0, -1, 0.9), (1.05, 0.75, 1.3), f.eyes)
    fangs = [(1, -0.55, 1.4, 0.24), (0.9, -0.55, 3.3, 0.26), (0.3, -0.55, 3.55, 0.2)]
    for _ in f.mirrored():
        f.glint((1, 0.95, 1.4), (0.55, 0.36, 0.3), turn=(10, 0, 22))
        f.box((0.95, 1.42, 1.45), (0.85, 0.17, 0.4), f.metal, turn=(0, 0, 22))
        f.plate([(0.7, 1.6, 0), (1.9, 1.1, 0), (2, 3.5, -0.6)], f.skin, 0.5, 0.4)
        teeth(f, fangs, 5, (0, -0.85, 0), STEEL)
    with f.at((0, -1.1, 0), (0, f.posed(16, 38), 0)):
        f.box((0, -0.4, 1.7), (1.15, 0.35, 1.9), f.metal, rounding=0.25)
        for _ in f.mirrored():
            teeth(f, fangs, 4, (0, 1.2, 0), STEEL)


def _beam(f: Figure, start: Array, end: Array, half: float, material: Material) -> None:
    long = float(((end - start) ** 2).sum() ** 0.5) / 2
    with f.along(mix(start, end, 0.5), end - start):
        f.box((0, 0, 0), (half, long + half / 2, half), material, rounding=0.15)


def ore_crusher(f: Figure) -> None:
    """A millstone heart in a timber frame, under a hopper of ore."""
    timber = f.accent
    f.box((0, 9, 0), (3.3, 3.2, 2.2), f.skin, rounding=0.5)
    f.box((0, 5.2, 0), (3, 0.7, 1.9), timber, rounding=0.1)
    for z in (2.2, -2.2):
        f.box((0, 12.2, z), (5, 0.6, 0.55), timber, rounding=0.1)
        rivets(f, (-4.4, 12.2, z * 1.25), (4.4, 12.2, z * 1.25), 7, f.metal)
        for x in (-3.2, 3.2):
            _beam(f, vec(x * 0.85, 5.6, z), vec(x * 1.1, 12, z), 0.5, timber)
    _hopper(f)
    _crushing_jaws(f)
    _cog(f, (-0.7, 8.8, -2.6), 2.1, (0, 90, 0))
    _cog(f, (1.9, 6.9, -2.7), 1.1, (0, 90, 0))
    for side in f.mirrored():
        _beam(f, vec(2, 5, 0), vec(2.7, 3, 0.8), 0.95, timber)
        f.box((2.7, 1.3, 0.5), (1.45, 1.3, 1.9), f.skin, rounding=0.4)
        _cog(f, (4.6, 11.2, 0), 2, (0, 0, 90))
        raised = f.posed(False, side < 0, True)
        elbow = vec(6.8, 10.6, 2) if raised else vec(6.9, 8, 0)
        fist = vec(5.6, 13.6, 3.4) if raised else vec(6.3, 3.4 + side * 0.6, 2.8)
        _beam(f, vec(5.3, 11.3, 0), elbow, 0.85, timber)
        _beam(f, elbow, fist, 0.7, timber)
        f.ball(elbow, 1.2, f.metal)
        chain(f, [(4.8, 12.6, 1), elbow + vec(0.4, 1, 1.2), fist + vec(0, 1, 0.6)], 0.3, f.metal)
        with f.at(fist, (25, -20, 0)):
            f.box((0, 0, 0), (1.7, 1.7, 2.4), f.skin, rounding=0.3)
            for z in (-1.5, 1.5):
                f.box((0, 0, z), (1.82, 1.82, 0.36), f.metal, rounding=0.15)
            for x, y in around(4, 0.5):
                spike(f, (x * 1.1, y * 1.1, 2.3), (0, 0, 0.9), 0.55, f.metal)


def _hopper(f: Figure) -> None:
    f.cylinder((0, 12.4, 0, 2), (0, 14.6, 0, 3.2), darker(f.accent, 0.8))
    f.ring((0, 14.5, 0), 3.2, 0.25, f.metal)
    for index, (place, turn) in enumerate((f.jitter(1), f.jitter(50)) for _ in range(18)):
        ore = GOLD if index % 4 == 0 else darker(f.skin, 0.7)
        f.box(place * (2.1, 0.4, 2) + (0, 15, 0), (0.7, 0.6, 0.6), ore, turn=turn, rounding=0.15)


def _crushing_jaws(f: Figure) -> None:
    gape = f.posed(0.9, 1.3)
    with f.carving():
        f.box((0, 8, 2.4), (2.2, gape, 1), VOID)
        for x in (-1.3, 1.3):
            f.box((x, 10.6, 2.4), (0.9, 0.42, 0.7), VOID, turn=(0, 0, x * 12))
    f.ball((0, 8, 1.3), (2, gape * f.posed(0.7, 0.7, 0.7, lying=0.15), 0.5), f.eyes)
    for x in (-1.3, 1.3):
        f.glint((x, 10.6, 1.9), (0.6, 0.28, 0.3), turn=(0, 0, x * 12))
    for t in shares(5):
        for jaw in (-1, 1):
            spike(f, (t * 3.6 - 1.8, 8 + jaw * gape, 2.1), (0, -jaw * 0.85, 0), 0.42, f.metal)


def _cog(f: Figure, centre: Point, radius: float, turn: Point) -> None:
    with f.at(centre, turn):
        f.ring((0, 0, 0), radius * 0.85, 0.34, f.metal)
        f.ball((0, 0, 0), 0.6, f.metal)
        for index, (x, z) in enumerate(around(12)):
            out = vec(x, 0, z) * radius
            f.cylinder(knot(out * 0.85 * (index % 2), 0.28), knot(out * 1.22, 0.25), f.metal)
