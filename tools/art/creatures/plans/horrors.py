"""Things that are like nothing else."""

from tools.art.creatures.anatomy.details import (
    GULLET,
    TONGUE,
    around,
    eyeball,
    grin,
    knot,
    scatter,
    shares,
    spike,
    stations,
    teeth,
    tentacle,
)
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Point, mix, vec
from tools.art.sculpt.material import BONE, FLESH, GOLD, IVORY, VOID


def watcher(f: Figure) -> None:
    centre = vec(0, 6.4, 0)
    f.ball(centre, (3.9, 4, 3.6), f.skin)
    for place, out in scatter(f, centre - (0, 0, 0.6), (3.8, 3.8, 3), 26):
        spike(f, place, out, 0.35, f.horn)
    with f.at(centre + vec(0, -1.8, 3), (0, 24, 0), 2.5):
        grin(f, f.posed(0.26, 0.48))
    with f.at(centre + vec(0, 1.1, 2.6), scale=1.7):
        eyeball(f)
    for _ in f.mirrored():
        f.curve([(0.1, 8.4, 4, 0.35), (1.4, 9.1, 3.3, 0.5), (2.7, 8.8, 2, 0.35)], f.skin, 0.2)
    for t in shares(f.look.count or 8):
        out = vec(2.2 * t - 1.1, 1 - (2 * t - 1) ** 2 * 0.85, 0)
        tip = centre + out * f.between(6, 7) + vec(0, 0, f.posed(1, 2.4)) + f.jitter(0.5)
        bend = centre + out * 5.3 + f.jitter(0.9) - (0, 0, 1)
        if f.lying:
            bend, tip = (
                centre + out * 4.5 + vec(0, 0, 0.6),
                centre + out * (5.4, 3, 0) + (0, -1.6, 3),
            )
        f.curve([knot(centre + out * 3.4, 0.55), knot(bend, 0.3), knot(tip, 0.28)], f.skin, 0.2)
        with f.at(tip + vec(0, 0, 0.3), f.jitter(18), 0.62):
            eyeball(f)


def kraken(f: Figure) -> None:
    with f.as_ground():
        f.ball((0, 0, 0.6), (8, 0.25, 5), f.trim)
    with f.at(turn=(0, -30, 62) if f.dead else (0, 0, 0)):
        _kraken_head(f)
    _kraken_arms(f)


def _kraken_head(f: Figure) -> None:
    f.limb([(0, 2.4, 0, 3), (0.4, 6.6, -1.4, 2.8)], f.skin)
    with f.at((0, 5.6, 1.7), scale=1.45):
        eyeball(f)
    gape = f.posed(0.3, 1)
    f.ball((0, 2.5, 2.5), (1.3, 1.2, 0.9), GULLET)
    spike(f, (0, 3.3, 2.6), (0, 0.4 + gape, 2.4), 0.95, f.horn, (0, -2, 0))
    spike(f, (0, 1.6, 2.6), (0, -gape, 1.8), 0.75, f.horn, (0, 1, 0))


def _kraken_arms(f: Figure) -> None:
    for side in f.mirrored():
        for t in shares(4):
            high, out = 3 + 9.5 * t + side * 0.7, 7.4 - 3.2 * t * t
            z, curl = 3.4 - 5 * t, f.posed(1, -0.4)
            path = [(1.6, 1, z / 2), (out * 0.75, high * 0.25, z), (out, high * 0.65, z)]
            path += [(out - 1.3, high, z + 1), (out - 1.3 - curl * 1.4, high - 1.2 * curl, z + 2.4)]
            if f.lying:
                path = [
                    (x * 1.05, (2.8 if f.asleep else 0.6) + y * 0.1, z + y * 0.2)
                    for x, y, z in path
                ]
            arm = tentacle(f, [vec(*p) + f.jitter(0.5) for p in path], 1.15, f.skin)
            for place, radius, _ in stations(arm, 16):
                f.ball(place + vec(-0.45, 0, 0.72) * radius, radius * 0.34, f.accent)


def stalagmite(f: Figure) -> None:
    f.limb([(0, 0, 0, 3.4), (0.2, 5, 0, 2.5), (-0.2, 9.4, 0, 1.4), (0.3, 14, 0, 0.15)], f.skin)
    for x, z in around(8):
        if z < 0.8:
            spike(f, (x * 3, 0, z * 2.6), (x * 0.4, f.between(3, 6.5), 0), 1.1, f.skin)
    with f.at((0, 8, 1.25), scale=1.05):
        eyeball(f)
    with f.at((0, 4.2, 2.5), scale=1.8):
        grin(f, f.posed(0.45, 0.9))
    for side in f.mirrored():
        for t in shares(3):
            y = 3 + t * 4.4
            path: list[Point] = [(1.4, y, 0), (4, y + 1.6, 1), (6 - t, y + f.posed(-0.5, 2.4), 2)]
            path.append(f.posed((5 - t, y - 2.6, 3), (3.6, y + 3 + side, 5)))
            if f.lying:
                path[1:] = [(3.4, y * 0.6, 1.4), (4.2, 0.6, 2 + t), (3 + t * 3, 0.3, 4)]
            tentacle(f, [vec(*p) + f.jitter(0.6) for p in path], 0.42, f.accent)


def _splintered_mimic(f: Figure) -> None:
    for index in range(14):
        place, tilt = f.jitter(1) * (2.6, 0, 1.8), f.between(-12, 12)
        half, stuff = ((0.3, 2, 0.12), f.metal) if index % 4 == 3 else ((0.6, 2.2, 0.2), f.skin)
        f.box(place + vec(0, 0.3 + index * 0.09, 0), half, stuff, turn=(index * 67, 90 + tilt, 0))
    teeth(f, [(-3, 0.4, 3, 0.3), (-1, 1, 2.6, 0.3), (3.4, 0.4, 2.6, 0.3)], 9, (0.3, 1.1, 0.4))
    tongue = [(0, 1.6, 0, 0.7), (0.6, 1.2, 2.6, 0.65), (0, 0.4, 4, 0.5), (-1.8, 0.2, 4.6, 0.2)]
    f.curve(tongue, TONGUE.coloured(f.accent.colour))


def mimic(f: Figure) -> None:
    if f.dead:
        _splintered_mimic(f)
        return
    f.box((0, 1.9, 0), (4, 1.9, 2.6), f.skin, rounding=0.15)
    with f.carving():
        f.box((0, 4, 0), (3.5, 1, 2.1), GULLET, rounding=0.4)
    for x in (-3.7, -1.6, 1.6, 3.7):
        f.box((x, 1.8, 2.5), (0.32, 1.85, 0.2), f.metal, rounding=0.08)
        for y in (0.6, 1.8, 3):
            f.ball((x, y, 2.7), 0.16, GOLD)
    f.box((0, 2.4, 2.6), (0.6, 0.7, 0.18), GOLD, rounding=0.15)
    rim = [
        (-3.6, 0, -1.6),
        (-3.6, 0, 1.6),
        (-2.6, 0, 2.25),
        (2.6, 0, 2.25),
        (3.6, 0, 1.6),
        (3.6, 0, -1.6),
    ]
    with f.at((0, 3.8, 0)):
        f.limb([knot(p, 0.36) for p in rim], FLESH)
        teeth(f, [knot(p, 0.3) for p in rim], 17, (0, 1.3, 0.1))
    with (
        f.at((0, 3.9, -2.5), (0, f.posed(-32, -58, -62, lying=-9), 0)),
        f.at((0, 0, 2.5)),
    ):
        for x, half, radius, material in (
            (0, 4, 2.55, f.skin),
            *((x, 0.32, 2.7, f.metal) for x in (-3.72, -1.6, 1.6, 3.72)),
        ):
            f.cylinder((x - half, -0.5, 0, radius), (x + half, -0.5, 0, radius), material)
            with f.trimming():
                f.box((0, -3, 0), (5, 3, 4), VOID)
        f.box((0, 0, 0), (3.6, 0.15, 2.2), GULLET)
        f.limb([knot(p, 0.36) for p in rim], FLESH)
        teeth(f, [knot(p, 0.32) for p in rim], 16, (0, -1.5, 0.4))
        for x in (-2.6, -0.6, 0.6, 2.6):
            f.glint((x, 0.75, 2.1), (0.42, 0.26, 0.3), turn=(0, 0, 20 if x > 0 else -20))
    tip: list[tuple[float, float, float, float]] = f.posed(
        [(-0.6, 2.4, 4, 0.7), (-2, 0.8, 4.6, 0.25)], [(-1.6, 4, 5, 0.7), (-3.6, 6, 6, 0.2)]
    )
    for x in (-0.35, 0.35):
        tongue = [(0, 3.2, -1, 0.9), (0.3, 4.5, 2.2, 0.8), *tip]
        f.curve([(a + x * r, b, c, r) for a, b, c, r in tongue], TONGUE.coloured(f.accent.colour))


def hand(f: Figure) -> None:
    with f.at((0, f.posed(0, 0.4), -2), (0, f.posed(0, -24, -28), 0)):
        f.ball((0, 4.4, 1.4), (2.3, 1.05, 2.3), f.skin, turn=(0, 18, 0))
        f.limb([(0, 5, 0, 1.4), (0.3, 7, -1.6, 1.25)], f.skin, 0.6)
        f.ball((0.36, 7.6, -1.7), (1.15, 0.8, 1.1), FLESH, turn=(0, -10, 0))
        for x in (-0.1, 0.75):
            f.limb(
                [(x, 7.6, -1.7, 0.26), (x + 0.1, 9, -2.3, 0.22), (x + 0.1, 9.2, -2.4, 0.32)], BONE
            )
        for x, z in ((-1.7, 2.7), (-0.6, 3.2), (0.6, 3.2), (1.7, 2.7), (-2.1, 0.4)):
            joints = [
                (x, 4.3, z),
                (x * 1.8, 5, z + 1.7),
                (x * 2.2, 3, z + 2.8),
                (x * 2.2, 1.2, z + 2.9),
            ]
            f.limb([(x * 0.3, 5.9, 0.2, 0.2), (x, 4.8, z, 0.2)], f.skin, 0.25)
            f.limb([knot(p, 0.52 - 0.05 * i) for i, p in enumerate(joints)], f.skin, 0.2)
            for place in joints[:3]:
                f.ball(place, 0.6, f.skin, 0.1)
            spike(
                f,
                vec(*joints[3]) + vec(0, 0.3, 0.15),
                (0, -1.5, 0),
                0.36,
                IVORY.coloured("#8a7a50"),
            )
            if x == 0.6:
                with f.along(mix(joints[1], joints[2], 0.5), vec(*joints[2]) - joints[1]):
                    f.ring((0, 0, 0), 0.5, 0.2, GOLD)
                    f.ball((0, 0, 0.7), 0.32, f.eyes)
