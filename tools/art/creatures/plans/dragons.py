"""Dragons and their kin."""

import math

from tools.art.creatures.anatomy.details import (
    belly,
    blaze,
    crest,
    knot,
    muscle,
    scatter,
    shares,
    spell,
    spike,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.anatomy.wings import leather_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.plans.beasts import beast_leg
from tools.art.sculpt import Array, Point, vec
from tools.art.sculpt.material import BONE, GOLD, STONE


def _barrel(f: Figure, forelegs: bool) -> None:
    """The trunk, legs and tail, with the chest at (0, 6, 1)."""
    g = f.look.bulk
    body = [(0, 3.8, -3.6, 2.1 * g), (0, 4.6, -1, 2.4 * g), (0, 6, 1, 2.2 * g)]
    tail = [(-8, 3.6, 1.5, 0.08), (-7.4, 1, -1, 0.55), (-4.4, 1.2, -5.4, 1.1), body[0]]
    if f.lying:
        tail[:2] = [(-4, 1, 7, 0.08), (-7.4, 1, 1, 0.6)]
    elif f.has("sting"):
        tail = [(-4.6, 15, -1, 0.3), (-2.6, 14.6, -5, 0.5), (-1, 8, -7.6, 1), body[0]]
        f.ball(tail[0][:3], 0.75, f.accent)
        spike(f, tail[0][:3], (-1.2, -0.4, 1.6), 0.5, f.horn, (0, -1.8, 0))
    f.curve(tail + body[1:], f.skin)
    f.ball((0, 4.8, 0.6 + g * 0.7), (1.75 * g * g, 2.7, 1.7 * g), f.trim)
    crest(f, tail + body[1:], 16, 1.6, f.horn)
    for side in f.mirrored():
        hind = [(1.9 * g, 4, -3, 1.8 * g), (3.7 * g, 3.2, -0.8, 0.95), (3.6 * g, 0.8, -1.8, 0.62)]
        beast_leg(f, hind, f.skin)
        if forelegs:
            lifted = f.posed(False, side > 0, True)
            wrist = (3.8 * g, 4.4, 5, 0.58) if lifted else (2.9 * g, 0.8, 3.6, 0.58)
            beast_leg(f, [(1.9 * g, 6, 1.2, 1.25), (3.2 * g, 3.6, 1.2, 0.8), wrist], f.skin)


def _neck(f: Figure, root: Point, skull: Point, girth: float, turn: Point, size: float) -> None:
    x, y, z = skull
    arch = ((root[0] + x) / 2 - turn[0] / 40, root[1] * 0.3 + y * 0.7, root[2] - 0.9, girth * 0.7)
    neck: list[Point] = [knot(root, girth), arch, (x - turn[0] / 60, y + 0.3, z - 1.4, girth * 0.6)]
    f.curve([*neck, knot(skull, girth * 0.55)], f.skin, 0.4)
    belly(f, neck, f.trim)
    crest(f, neck, 7, girth * 0.9, f.horn, (0, 0.4, -1))
    with f.at(skull, turn, size * f.look.head_size):
        head(f, "dragon")
        if f.winding and f.has("breath"):
            spell(f, (0, -1.15, 1.3), 0.33)
        elif f.attacking and f.has("breath"):
            with f.along((0, -0.8, 1.4), (0, -0.7, 1)):
                blaze(f, (0, 0.3, 0), 0.25, 3.6, 5)


def dragon(f: Figure) -> None:
    _barrel(f, forelegs=not f.has("sting"))
    turn = abs(f.yaw) if f.view == "back" else f.yaw  # both wings are spread to the viewer
    for side in f.mirrored():
        spread = (f.posed(42, 42, 20) - side * turn, 0, f.posed(16, 22, 10))
        folded = (52, -30, -34) if f.asleep else (0, -84, -24)
        with f.at((1.5, 7.4, -0.6), folded if f.lying else spread, 0.85 if f.lying else 1.2):
            leather_wing(f, f.posed(0, 0.2, 0.8))
    skull = f.posed(
        (0.4, 8 + 4 * f.look.length, 3.2),
        (0, 8.4 + 3.4 * f.look.length, 4.6),
        (0, 9.6 + 4.4 * f.look.length, 2.6),
        lying=(3.4, 4.2, 6.6) if f.asleep else (3.4, 7, 7.4),
    )
    _neck(
        f,
        (0, 6.6, 1.2),
        skull,
        1.7 * f.look.bulk,
        (math.copysign(f.posed(20, 14), f.yaw), f.posed(16, -4, -10, lying=0), 0),
        1.75,
    )
    if f.has("hoard"):
        with f.as_ground():
            f.ball((0, -0.2, 2), (7.5, 1.1, 4.5), GOLD)
        for centre, radii in (((0, -0.1, 2), (7.5, 1.1, 4.5)), ((0, 4, 1.6), (3, 2.6, 2.3))):
            for place, out in scatter(f, centre, radii, 50):
                f.cylinder(knot(place, 0.3), knot(place + (out + f.jitter(0.6)) * 0.1, 0.3), GOLD)
    if f.has("icicles"):
        for place, out in scatter(f, (0, 6, 0.6), (3, 2, 2.4), 30):
            spike(f, place, out * 1.5 + vec(0, 0.8, -0.5), 0.28, f.horn)


def hydra(f: Figure) -> None:
    _barrel(f, forelegs=True)
    for index, t in enumerate(shares(f.look.count or 5)):
        x, striking = 2 * t - 1, index % 2 == f.posed(0, 1, 2)
        skull = (
            x * 6.4 - 0.8,
            f.posed(16.4, 16.4, 18.4) - x * x * 4.6 - striking * 3.4,
            2 + striking * 2.6,
        )
        if f.lying:
            skull = (x * 6.4, 3.8 if f.asleep else 6, 7.4 - x * x * 3)
        turn = (x * 42 - 12, f.posed(14, 14, -12, lying=0), -x * 10)
        _neck(f, (x * 1.7, 6.4, 1), skull, 1.1, turn, 1.3)


def _crags(f: Figure, shell: Array) -> None:
    """The mountain that it has slept under, and carries still."""
    rock = STONE.coloured("#6c6468", "#3c3438")
    for _ in f.mirrored():
        for x, y, z, tall in (
            (0.8, 3, -1, 8),
            (3.6, 2.4, -0.6, 7),
            (6, 1, 0, 6),
            (7.2, -1.6, -1, 4.6),
        ):
            with f.along(shell + vec(x, y, z), vec(x * 0.09, 1, 0) + f.jitter(0.1)):
                tall *= f.between(0.85, 1.05)
                f.cylinder((0, -1.6, 0, 2.5), (0, tall, 0, 0.15), rock, rounding=0.1)
                for place, out in scatter(f, (0, tall * 0.2, 0), (1.5, 1.4, 1.5), 5):
                    f.cylinder(knot(place, 0.8), knot(place + out + vec(0, 2.4, 0), 0.1), rock)


def tarrasque(f: Figure) -> None:
    """Hunched under a spiked shell, on two legs or, while young, on four."""
    young = f.has("eggshell")
    top = 7.6 + f.posed(0, 0.6, 3) if young else 11.4 + f.posed(0, 0.6, 0.4)
    top = 7.6 if f.lying else top
    shell, radii = vec(0, top - 1.6, -1.8), vec(5.4, 5.2, 4)
    f.curve([(0, 5, -3, 2.6), (-5, 2, -5, 1.7), (-8.6, 2, -2, 1), (-9.4, 5.4, 0, 0.1)], f.skin)
    crest(f, [(-9.4, 5, 0, 0.2), (-8.6, 2, -2, 1), (-5, 2, -5, 1.7)], 7, 2, f.horn, (-0.6, 1, 0))
    f.ball(shell, radii, f.hair)
    for place, out in scatter(f, shell, radii * 0.95, 30 if young else 110):
        out = out * (1, 1, 0.5)
        spike(f, place, out * f.between(1.2, 3.6) * f.look.length, 0.5, f.horn, (0, 0.7, 0))
    f.limb([(0, 5, -0.6, 3), (0, top - 2, 0.6, 3.6)], f.skin)
    f.limb([(0, 4.6, 0.6, 2.3), (0, top - 3, 2, 2.6)], f.trim)
    for side in f.mirrored():
        for place, out in scatter(f, (4, top - 1, 1.4), (1.8, 1.8, 1.8), 0 if young else 12):
            spike(f, place, out * 1.6 + vec(0.5, 0.6, 0), 0.42, f.horn)
        beast_leg(f, [(2.4, 5, -1, 2.3), (4.6, 3.6, 1.2, 1.5), (4.5, 1.2, -0.2, 1.05)], f.skin)
        shoulder, elbow = (
            vec(3.8, top - 1.2, 1.4),
            vec(f.posed(6.6, 6.6, 7.8 if young else 10.4), top - f.posed(3.8, 2.2, 0.2), 2),
        )
        if f.lying or (young and not f.winding):
            beast_leg(f, [knot(shoulder, 1.6), knot(elbow, 1.1), (4.6, 1.1, 4.6, 0.85)], f.skin)
            continue
        wrist = elbow + f.posed(vec(-1, -1.6, 3.2), vec(0.6, 1.4 + side, 3), vec(0.6, 4.6, 1.6))
        muscle(f, shoulder, elbow, (1.8, 1.9, 1.15), f.skin)
        muscle(f, elbow, wrist, (1.15, 1.4, 1), f.skin)
        crest(f, [knot(shoulder, 1.8), knot(elbow, 1.2)], 4, 2.2, f.horn, (1, 1, 0.3))
        for x in (-1.2, -0.4, 0.4, 1.2):
            knuckle = wrist + vec(x, 0.3 - abs(x) * 0.3, 1.2)
            f.limb([knot(wrist, 0.7), knot(knuckle, 0.45)], f.skin)
            spike(f, knuckle, (x * 0.6, -0.4, 1.8), 0.38, f.horn, (-x * 0.3, -2, -0.6))
    if f.has("crags"):
        _crags(f, shell)
    skull = (0, top + f.posed(0.2, 0.2, 0.2, lying=-1.6), 4)
    turn = (-4, f.posed(14, -6, -20, lying=0), 0)
    with f.at(skull, turn, 2.5 * f.look.head_size), f.as_head():
        head(f, "behemoth", f.posed(0.8, 1.35, 1.8))
        if f.has("crags"):
            for _ in f.mirrored():
                spike(f, (0.8, -0.7, 0.6), (1.7, -1.6, 1.4), 0.3, f.horn, (0, 2.2, 0.4))
    if young:
        for place, out in scatter(f, shell + vec(0, 0.4, 0), radii * 1.08, 6):
            with f.along(place, out):
                f.plate(
                    [(x, 0, z) for x, z in ((-1.6, 0), (-0.3, 0.5), (0, 1.7), (1.5, -1))], BONE, 0.4
                )
