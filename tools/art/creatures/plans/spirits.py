"""Lights, vapours and things that hang in the air."""

from dataclasses import replace

from tools.art.creatures.anatomy.details import around, blaze, knot, lightning, shares, spike
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.gear import GEAR
from tools.art.sculpt import vec
from tools.art.sculpt.material import BONE, IVORY, VOID


def burning_skull(f: Figure) -> None:
    with f.at(
        (0, 6, 0), (0, f.posed(4, -12), 24 if f.flinching else f.posed(-10, 8, lying=-34)), 3
    ):
        skull(f, BONE, f.posed(0.5, 1.2))
        for x, y in around(9):
            # The flames stay beyond the skull, from wherever it is seen.
            with f.at(turn=({"front": 0, "side": -60, "back": 180}[f.view], 0, 0)):
                blaze(f, (x * 0.75, y * 0.6, -0.7), 0.15, 1.9, 2)


def marsh_light(f: Figure) -> None:
    with f.at((0, 6, 0), (0, 6, 24 if f.flinching else f.posed(-8, 8, lying=-30)), 2.1):
        skull(f, f.skin, f.posed(0.5, 1.3))
    f.ball((0, 6, -2.6), (2.7, 2.9, 2), f.magic)
    for x, y in around(11):
        blaze(f, (x * 2.2, 5.6 + y * 2, -2), 0.4, f.posed(4, 4.8), 2)
    f.curve([(0, 5, -2, 1.8), (0.9, 2.8, -1, 0.8), (-0.4, 1.2, 0, 0.1)], f.magic)


def lantern(f: Figure) -> None:
    """It hangs from nothing, and bursts into flame to strike."""
    swing = f.posed(6, -20, 0, lying=0)
    with f.at((0, 6.4 if f.lying else 10, 0), (18, 0, swing)):
        f.ring((0, 0.2, 0), 0.9, 0.15, f.metal, turn=(0, 90, 0))
        f.cylinder((0, -2, 0, 2), (0, -0.6, 0, 0.35), f.metal)
        f.cylinder((0, -6.3, 0, 1.8), (0, -5.8, 0, 1.6), f.metal)
        for x, z in around(6):
            f.limb([(x * 1.75, -2, z * 1.75, 0.14), (x * 1.5, -5.9, z * 1.5, 0.14)], f.metal)
        if not f.dead:
            f.ball((0, -4, 0), vec(1.3, 1.8, 1.3) * (0.5 if f.asleep else 1), f.skin)
        for x, y in around(9) if f.attacking else ():
            wide = f.posed(1, 2, 3)
            blaze(f, (x * wide, y * wide - 4.6, -1.8), 0.4, f.posed(3, 3.6, 5), 2)


def gas_bubble(f: Figure) -> None:
    centre, swell = vec(0, 6, 0), 0.78 if f.flinching else f.posed(1, 1.12, lying=0.8)
    f.ball(centre, 3.7 * swell, f.skin)
    for x, y in around(7):
        f.ball(
            centre + vec(x, y, 0) * f.between(3.4, 4.2) * swell, f.between(0.4, 1.3), f.skin, 0.5
        )
    for x, y in around(3, f.posed(0, 0.4)):
        turns = [
            (x, y, 0.2),
            (x - y, y + x, 0.8),
            (-y * 2.4, x * 2.4, 0.6),
            (-2 * (x + y), 2 * (x - y), 0),
        ]
        f.curve([knot(centre + vec(a, b, 1), 0.03 + r * 0.2) for a, b, r in turns], f.accent)
    for _ in range(30):
        f.ball(centre + f.jitter(2.3), f.between(0.05, 0.16) * f.posed(1, 1.8), f.eyes)


def ball_lightning(f: Figure) -> None:
    centre = vec(0, 6.4, 0)
    f.ball(centre, f.posed(1.2, 1.6, lying=0.7), f.eyes)
    f.ball(centre, 2.2, replace(f.magic, opacity=0.45))
    for x, y in around(9):
        tip = centre + vec(x, y, 0.2) * f.between(3.4, 4.6) * (
            0.7 if f.flinching else f.posed(1, 1.15, lying=0.5)
        )
        lightning(f, centre, tip, 0.15)
        lightning(f, (centre + tip) / 2, tip + vec(-y, x, 0) * 1.6, 0.07)


def flying_sword(f: Figure) -> None:
    grip = f.posed((1.6, 9.4, 0), (3, 8.4, 0), (0, 4.6, 0), lying=(4, 0.5, 0))
    with f.at(
        grip, (14, -55, 90) if f.lying else (0, 0, 200 if f.flinching else f.posed(158, 122, -32))
    ):
        GEAR["greatsword"](f)
        f.ball((0, 0.85, 0.25), 0.3, f.eyes)
        for t in shares(6):
            f.box(
                (0, 2 + t * 4.6, 0.2), (0.04, 0.24, 0.06), f.eyes, turn=(0, 0, f.between(-50, 50))
            )
        for t in shares(0 if f.lying else 3):
            f.ring((0, 2.6 + t * 4, 0), 1.9 - t * 0.8, 0.05, f.eyes, turn=(0, 16, 0))


def poltergeist(f: Figure) -> None:
    f.curve([(0, 8, -1, 2), (0.8, 5, -1, 1.5), (-0.8, 2.8, 0, 0.8), (0.6, 1, 0, 0.1)], f.skin)
    with f.at((0, 8.4, 0.6), (0, 6, f.posed(-12, 10)), 2):
        head(f, "vampire")
    for index, (x, z) in enumerate(around(10, f.posed(0, 0.5))):
        place = vec(x * f.posed(4.2, 5), 5.6 + x * 1.4 - z * 2, z * 3)
        with f.at(place, f.jitter(50)):
            if index % 3 == 0:
                f.ball((0, 0, 0), (1, 1, 0.14), IVORY)
                f.ring((0, 0, 0.08), 0.7, 0.07, f.trim, turn=(0, 90, 0))
            elif index % 3 == 1:
                f.cylinder((0, -0.5, 0, 0.4), (0, 0.5, 0, 0.55), f.trim, rounding=0.1)
                f.ring((0.6, 0, 0), 0.3, 0.08, f.trim, turn=(0, 90, 0))
            else:
                f.plate([(-0.7, -0.4), (0.8, -0.2), (0.1, 0.2), (0, 1)], IVORY, 0.15)


def shadow(f: Figure) -> None:
    """A shape with eyes, which could be anything."""
    f.limb([(0, 2, 0, 3.2), (0, 7, 0, 2.8), (0, 10, 0.8, 1.7)], f.skin)
    for side in f.mirrored():
        hand = f.posed((4.4, 3.6, 2.4), (5.4, 9.6, 2.4))
        f.curve([(2, 8, 0, 1.4), (4.4, 6.8, 0.6, 0.9), knot(hand, 0.6)], f.skin, 0.6)
        for x in (-1, 0, 1):
            spike(f, hand, (x, f.posed(-2.2, 2.2), 0.6), 0.35, f.skin)
        for t in shares(4):
            spike(f, (0.6 + t * 3, 10.6 - t * 2.6, 0), (t, 2.2, 0), 0.6, f.skin, (side * 0.6, 0, 0))
        f.ball((0.7, 9.9, 2.2), (0.7, 0.45, 0.3), VOID)
        f.glint((0.7, 9.9, 2.4), (0.5, f.posed(0.2, 0.3), 0.25), turn=(0, 0, 22))
