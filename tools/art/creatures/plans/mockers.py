"""Things that make other things' noises."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    around,
    belly,
    darker,
    grin,
    knot,
    pelt,
    shares,
    spike,
    stations,
    tentacle,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.gear import GEAR
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import vec
from tools.art.sculpt.material import LEATHER, VOID


def newt(f: Figure) -> None:
    rear = f.posed(0, 0.7)
    tail = [(-3.4, 6.6, -4.6, 0.1), (-1.6, 4.6, -6.4, 0.6), (0, 2.4, -5.2, 1.2)]
    if f.lying:
        tail[:2] = [(-5, 1, -2.6, 0.1), (-2.6, 1.4, -6, 0.6)]
    body = [*tail, (0, 2.4, -2.4, 2.3), (0, 3, 0, 2.4), (0, 4.9 + rear, 2, 1.6)]
    f.curve(body, f.skin)
    belly(f, body[3:], f.accent, (0, -1, 0.3))
    for place, radius, heading in stations(body, 22):
        with f.along(place, heading, (0, 1, -0.3)):
            f.ball((0, 0, radius), (0.14, 0.5, f.between(0.6, 1)), f.trim)
    with f.painting():
        for place, radius, _ in stations(body, 60):
            f.ball(place + f.direction() * radius, 0.4, f.trim)
    for _ in f.mirrored():
        for z, y in ((1.2, 3), (-3, 2.2)):
            beast_leg(f, [(1.7, y, z, 0.85), (3.3, 2, z, 0.55), (3.4, 0.6, z + 0.9, 0.4)], f.skin)
    f.ball((0, 3.5 + rear / 2, 3.9), f.posed(1.9, 2.5, lying=1.2), f.hair)
    with f.at((0, 5.9 + rear, 3), (-8, f.posed(-8, -20, 0), 0), 1.8):
        head(f, "frog")


def false_sentry(f: Figure) -> None:
    """Tentacles that stand in a guard's boots, and hold up his coat, helmet and halberd."""
    f.cylinder((0, 6, 0, 2.3), (0.3, 11.6, 0, 1.7), f.cloth, rounding=0.4)
    f.limb([(-2.1, 11, 0, 0.9), (2.4, 11.7, 0, 0.9)], f.cloth, 0.4)
    f.ring((0, 8, 0), 2.05, 0.3, LEATHER, turn=(0, 0, 9))
    f.plate(
        [(-0.8, 10.9, 1.85), (1.1, 11, 1.85), (1, 9.6, 2), (0.1, 8.7, 2.1), (-0.8, 9.6, 2)],
        f.trim,
        0.2,
    )
    for x, z in around(9):
        out = vec(x, 0, z)
        path = [out * 1.3 + (0, 6.6, 0), out * 2.4 + (0, 4.4, 0), out * 2.2 + (0, 2.6, 0)]
        tip = out * f.posed(3.8, 5) + (0, f.between(1, 3.4), 0)
        tentacle(f, [place + f.jitter(0.4) for place in (*path, tip)], 0.62, f.skin)
    for side in f.mirrored():
        f.curve([(0.8, 6, 0, 0.7), (1.7, 4.4, 0.8, 0.55), (1.3, 2.4, 0.6, 0.5)], f.skin)
        f.cylinder((1.3, 0.4, 0.6, 0.65), (1.3, 2.7, 0.6, 0.9), LEATHER, rounding=0.1)
        f.limb([(1.3, 0.5, 0.6, 0.7), (1.8, 0.35, 2.1, 0.5)], LEATHER)
        reach = f.posed((4, 8.4, 1.8), (4.4, 12.6, 3)) if side > 0 else (3.8, 8.4, 2)
        arm = [(2.3, 11.2, 0), (3.9, 9.8, 0.4), reach, vec(*reach) + vec(0.9, 1, 0.6)]
        tentacle(f, [*arm, vec(*reach) + vec(-0.5, 1.4, 0.8)], 0.7, f.skin)
    with f.at((-4, 8, 2.2), (0, 0, f.posed(3, -24)), 1.15):
        GEAR["halberd"](f)
    f.limb([(0.2, 11.6, 0, 1.1), (0.2, 13, 0.3, 1.45)], f.skin)
    with f.at((0.2, 12.7, 1.55), scale=1.1):
        grin(f, f.posed(0.3, 0.65))
    with f.at((0.2, 14 + f.posed(0, 0.6), 0.2), (0, -8, -12), 1.6), f.as_head():
        f.ball((0, 0, 0), (0.95, 0.45, 0.95), VOID)
        f.ball((0, 0.55, 0), (0.98, 0.85, 1), f.metal)
        f.cylinder((0, 0.15, 0, 1.5), (0, 0.45, 0, 0.95), f.metal)
        f.ball((0, 0.9, 0), (0.1, 0.75, 0.9), f.metal)
        for x, radius in ((-0.5, 0.12), (-0.08, 0.17), (0.42, 0.13)):
            f.glint((x, -0.12, 0.95 - x * x / 2), radius)


def lyrebird(f: Figure) -> None:
    body = [(0, 5.4, -1.6, 1.6), (0, 5.6, 0.4, 2)]
    f.limb(body, f.skin)
    pelt(f, body, 110, (0, -0.5, -1.1), f.skin)
    skull = f.posed(vec(0, 9.6, 2.6), vec(0, 8, 4.4), vec(0, 11, 1.6), lying=vec(0.6, 7, 3))
    f.curve([(0, 6, 1.2, 1.3), (0, 7.6, 2, 0.7), knot(skull, 0.55)], f.skin, 0.4)
    f.ball((0, 6.6, 2.2), (0.85, 1.2, 0.7), f.accent, 0.2)
    with f.at(skull, (14, f.posed(-8, 0), 0), 0.95), f.as_head():
        head(f, "beak", f.posed(0.6, 1.1))
        for _ in f.mirrored():
            f.glint((0.58, 0.25, 0.55), 0.2)
    for _ in f.mirrored():
        f.ball((1.9, 5.6, -0.3), (0.4, 1.1, 1.8), darker(f.skin, 0.7), turn=(f.posed(0, -50), 0, 0))
        f.limb([(1, 4.6, 0, 0.8), (1.2, 2.6, -0.8, 0.28), (1.3, 0.3, 0.2, 0.22)], f.horn)
        for x in (-0.8, 0, 0.8):
            spike(f, (1.3, 0.25, 0.2), (x, -0.1, 1.6), 0.22, f.horn)
    with f.at(
        (0, 6, -2.6), (-35 if f.view == "side" else -f.yaw * 0.6, -72 if f.lying else -10, 0)
    ):
        _lyre_tail(f)


def _lyre_tail(f: Figure) -> None:
    wide = f.posed(1, 1.2)
    frame = [(0.3, 0, 0.35), (2.9, 2, 0.6), (3.1, 4.4, 0.6), (2.1, 6.8, 0.5), (2.9, 8.4, 0.42)]
    arm = [(x * wide, y, 0, radius) for x, y, radius in (*frame, (4, 7.8, 0.3))]
    for _ in f.mirrored():
        f.curve(arm, f.accent)
        with f.painting():
            for place, _, heading in stations(arm, 11):
                f.cylinder(knot(place, 0.8), knot(place + heading * 0.3, 0.8), GULLET)
    for t in shares(7):
        x = (2 * t - 1) * wide
        f.curve(
            [(0, 0, 0, 0.07), (x * 1.3, 3, 0, 0.07), (x * 1.4, 7.8 - x * x / 2, 0, 0.05)], f.trim
        )
