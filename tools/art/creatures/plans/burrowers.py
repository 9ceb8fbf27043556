"""Blind things that live by digging."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    around,
    darker,
    jointed_leg,
    knot,
    muscle,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import Array, vec
from tools.art.sculpt.material import BONE, VOID


def delver(f: Figure) -> None:
    """A mole that rears up, with stone on its back and spades for claws."""
    body = [(0, 4, -3, 4), (0, 7.4, -1.4, 4.7), (0, 10.4, 0.2, 4.1)]
    f.curve(body, f.skin)
    pelt(f, body, 260, (0, -1.5, -0.3), f.skin)
    f.curve([(0, 2, -6, 1.1), (1, 0.9, -8, 0.7), (3, 0.6, -8.4, 0.2)], f.accent)
    for place, radius, _ in stations(body, 4):
        for x in (-0.7, -0.25, 0.25, 0.7):
            out = vec(x, 0.62, -0.75 + x * x * 0.7)
            spike(f, place + out * radius * 0.85, out * f.between(2.4, 3.6), 1.1, f.trim)
    for side in f.mirrored():
        beast_leg(f, [(2.8, 3.6, -2, 2.3), (4.2, 2.6, 0.6, 1.4), (3.8, 1, 0, 0.85)], f.accent)
        raised = f.posed(False, side < 0, True)
        elbow = vec(6.4, 9.6 if raised else 8, 1.6)
        wrist = vec(5.8, 11.6, 4.4) if raised else vec(5.4, 6.6 + side * 0.5, 4.4)
        muscle(f, (3.4, 10.4, 0.8), elbow, (2.2, 2.3, 1.6), f.skin)
        muscle(f, elbow, wrist, (1.6, 1.7, 1.3), f.skin)
        with f.at(wrist + vec(0, 0, 0.8), (12, -16, 165 if raised else -10)):
            f.ball((0, -0.3, 0), (2, 1.4, 1), f.trim, 0.3)
            for x in (-1.5, -0.5, 0.5, 1.5):
                with f.at((x * 0.9, -1, 0.4), (x * 10, 0, x * 9), 1.1 - abs(x) * 0.12):
                    spade = [(-0.4, 0), (-0.7, -2.6), (0, -4.2), (0.7, -2.6), (0.4, 0)]
                    f.plate(spade, f.horn, 0.6, 0.6)
    with f.at((0, 11.2, 3.4), (-4, f.posed(2, -14), 0), 2.3), f.as_head():
        head(f, "mole", f.posed(0.8, 1.2))
        for y, z in ((0.75, -0.2), (0.55, 0.5), (0.35, 1.1)):
            f.ball((0, y, z), (1 - z * 0.35, 0.3, 0.55), f.trim, turn=(0, 12, 0))
        for x, y in around(14):
            spike(f, (0, 0, 2.35), (x * 0.7, y * 0.55 + 0.1, 0.3), 0.13, f.accent, (0, 0, 0.2))


def mole_rat(f: Figure) -> None:
    rear = f.posed(0, 1.3)
    body = [(0, 2.8, -3.6, 2.2), (0, 3.5, -1.2, 2.6), (0, 3.8 + rear, 1.8, 2.1)]
    f.curve(body, f.skin)
    for place, radius, heading in stations(body, 10):
        with f.along(place, heading + f.jitter(0.14)):
            f.ring((0, 0, 0), radius - 0.12, 0.3, f.skin, 0.05)
    f.curve([(0, 2.6, -5.4, 0.5), (0.6, 2.6, -7, 0.3), (1.4, 4, -7.4, 0.08)], f.accent)
    for _ in f.mirrored():
        beast_leg(f, [(1.7, 2.3, -3, 1.3), (2.7, 1.4, -2, 0.6), (2.7, 0.5, -2.6, 0.4)], f.accent)
        fore = [(1.6, 3 + rear, 1.4, 1), (2.7, 1.9 + rear, 1.4, 0.6), (2.6, 0.6 + rear, 3, 0.42)]
        beast_leg(f, fore, f.accent)
    with f.at((0, 4.6 + rear * 1.3, 3.4), (-8, f.posed(-4, -20, 8), 0), 1.75), f.as_head():
        _gnawing_head(f)


def _gnawing_head(f: Figure) -> None:
    gape = f.posed(0.3, 0.7)
    f.limb([(0, 0, -0.2, 1.05), (0, 0, 0.9, 0.7)], f.skin, 0.2)
    f.limb([(0, -0.5, 0, 0.6), (0, -0.9 - gape, 1, 0.32)], f.skin, 0.1)
    f.ball((0, -0.55 - gape / 2, 0.85), (0.42, 0.35 + gape / 2, 0.42), GULLET)
    f.ball((0, 0.25, 1.5), (0.38, 0.26, 0.2), f.accent)
    for _ in f.mirrored():
        f.ball((0.15, 0.25, 1.66), 0.08, VOID)
        f.ball((0.4, -0.15, 1.2), 0.38, f.skin, 0.05)
        f.limb([(0.4, 0.55, 0.85, 0.04), (0.68, 0.52, 0.6, 0.04)], darker(f.accent))
        f.ring((0.92, 0.45, -0.1), 0.25, 0.11, f.accent, turn=(50, 90, 0))
        f.curve(
            [(0.13, -0.1, 1.5, 0.14), (0.13, -0.5, 1.8, 0.13), (0.11, -1.05, 1.75, 0.08)], f.horn
        )
        f.limb([(0.11, -1 - gape, 1.2, 0.12), (0.1, -0.75 - gape, 1.7, 0.07)], f.horn)
        for t in shares(5):
            spike(f, (0.6, -0.1, 1.3), (1.7, 1.3 - t * 1.9, 0.3), 0.03, BONE, (0, -0.4, -0.3))


def cricket(f: Figure) -> None:
    rear = f.posed(0, 1.2)
    body = [(0, 3, -5.2, 1), (0, 4.6, -3, 2.2), (0, 5.2, -0.4, 2.1), (0, 4.6 + rear, 1.8, 1.6)]
    for place, radius, heading in stations(body, 9):
        with f.along(place, heading):
            f.ball((0, 0, 0), (radius * 0.9, 1, radius), f.skin)
            f.ring((0, -0.45, 0), radius * 0.82, 0.14, f.accent)
    for _ in f.mirrored():
        spike(f, (0.4, 3, -5.6), (0.9, 0.4, -2), 0.2, f.accent)
        _leaping_leg(
            f, vec(1.7, 3.6, -1), vec(4, f.posed(10, 10, 10, lying=7), -3.6), vec(5, 0.3, -4.6)
        )
        for z, lift in ((2.6, rear * 2.6), (0.4, 0)):
            joints = [(1, 3.8, z / 2), (3.2, 4.8 + lift, z + 0.6), (3.8, 1.4 + lift, z * 1.5)]
            jointed_leg(f, [*joints, (4.2, lift, z * 1.5 + 1.2)], 0.34, f.skin)
    with f.at((0, 4.6 + rear, 3.3), (-8, f.posed(10, -10, 10), 0), 1.4), f.as_head():
        f.ball((0, 0, 0), (0.9, 1.25, 0.9), f.skin)
        f.ball((0, -0.9, 0.6), (0.45, 0.4, 0.3), GULLET)
        for _ in f.mirrored():
            spike(f, (0.5, -0.7, 0.5), (f.posed(0.4, 1), -0.9, 0.7), 0.3, f.horn, (-0.8, -0.1, 0))
            f.ball((0.35, 0.55, 0.7), 0.24, f.accent)
            sweep = f.posed(0, 0.8)
            feeler = [(0.35, 0.55, 0.7, 0.12), (0.9, 3, 1.4, 0.09), (2.2, 4.8 - sweep, 1.6, 0.07)]
            f.curve([*feeler, (3.9, 4.2 - sweep, 2, 0.03)], f.accent)


def _leaping_leg(f: Figure, hip: Array, knee: Array, foot: Array) -> None:
    muscle(f, hip, knee, (0.8, 1.05, 0.35), f.skin)
    f.ball(knee, 0.48, f.accent)
    shin = [knot(knee, 0.28), knot(foot, 0.18)]
    f.limb([*shin, knot(foot + vec(0.5, -0.1, 1.4), 0.12)], f.skin)
    for place, _, _ in stations(shin, 9):
        spike(f, place, (0.7, -0.2, -0.4), 0.12, f.horn)
