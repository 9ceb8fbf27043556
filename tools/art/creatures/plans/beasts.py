"""Furred things on four legs, and the bat. Each lies along z with its head at the front."""

from dataclasses import replace

from tools.art.creatures.anatomy.details import (
    Knots,
    around,
    blaze,
    crest,
    knot,
    muscle,
    paw,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.anatomy.markings import brush, mark_coat
from tools.art.creatures.anatomy.wings import leather_wing
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Material, Point, mix, vec


def beast_leg(f: Figure, joints: Knots, foot: Material) -> None:
    """A leg through knots from the shoulder or hip to the ankle, ending in a paw."""
    for index in range(len(joints) - 1):
        start, end = joints[index], joints[index + 1]
        radii = start[3], start[3] * (1.05 if index == 0 else 0.95), end[3]
        muscle(f, start[:3], end[:3], radii, f.skin)
    ankle = vec(*joints[-1])
    if f.has("hooves"):
        f.cylinder(ankle * (1, 0, 1, 1.6) + (0, ankle[1] - 0.7, 0, 0), ankle, f.horn, rounding=0.1)
        blaze(f, ankle[:3] - (0, 0.4, 0), 0.6, 2.6, 4)
    else:
        with f.at((0, max(ankle[1] - ankle[3] * 1.6, 0), 0)):
            paw(f, (ankle[0], ankle[3] * 1.6, ankle[2]), ankle[3] * 1.5, foot)


def _head_on(f: Figure, neck: Knots, usual: str, size: float, turn: Point) -> None:
    f.curve(neck, f.skin, 0.5)
    if f.skin.pattern == "fur":
        pelt(f, neck, 50, (0, -0.3, -1.3), f.skin)
    with f.at(neck[-1][:3], turn, size * f.look.head_size):
        head(f, usual)


def rat(f: Figure) -> None:
    rear = f.posed(0, 1.5, 1)
    body = [(0, 3.3, -2.8, 2.7), (0, 3.8 + rear / 2, -0.6, 2.5), (0, 3.3 + rear * 1.3, 1.8, 1.8)]
    f.curve(body, f.skin)
    pelt(f, body, 220, (0, -0.1, -1.2), f.skin)
    tail = [(0, 2.4, -5, 0.55), (-2.5, 1.2, -6, 0.45), (-3.5, 4, -4.5, 0.33), (-1.5, 7.6, -4, 0.2)]
    tail.append((-3.6, 9, -2, 0.05))
    if f.dead:
        tail[1:] = [(-1.6, 2, -6.6, 0.45), (-3, -1, -7, 0.3), (-3, -4, -5, 0.05)]
    if f.asleep:
        tail[2:] = [(4.4, 1, -3, 0.33), (4.6, 1, 1, 0.2), (3.6, 1, 4.4, 0.05)]
        tail[1] = (2.4, 1.2, -6, 0.45)
    f.curve(tail, f.accent)
    for side in f.mirrored():
        beast_leg(
            f, [(1.9, 2.5, -2.6, 1.5), (2.7, 1.4, -1.2, 0.6), (2.6, 0.5, -1.8, 0.36)], f.accent
        )
        wrist = (2.5, 3.2, 4.6, 0.33) if f.attacking and side > 0 else (2.1, 0.5, 3.6, 0.33)
        if f.winding:
            wrist = (4.2, 0.9, 3.4, 0.45)
        beast_leg(f, [(1.3, 3 + rear, 1.7, 0.9), (2.2, 1.8 + rear, 1.8, 0.55), wrist], f.accent)
    neck = [(0, 3.4 + rear, 1.6, 1.6), (0, 3.4 + rear * 1.5, 3.9, 1.1)]
    _head_on(f, neck, "rat", 1.45, (-12, f.posed(10, -14, 12), 0))


def mole(f: Figure) -> None:
    rear = f.posed(0, 1.4)
    f.curve([(0, 3, -3.4, 2.6), (0, 3.7, -1, 3.3), (0, 4 + rear, 1.8, 2.7)], f.skin)
    f.ring((0, 3.9 + rear / 2, 0.4), 3.15, 0.28, f.trim, turn=(0, 80, 0))
    for _ in f.mirrored():
        beast_leg(f, [(2, 2, -3, 1.4), (2.9, 0.6, -2.4, 0.5)], f.accent)
        wrist = vec(3.9, 2.2 + rear * 2, 3.6)
        f.limb([(2, 3.8 + rear, 1.8, 1.4), knot(wrist, 0.9)], f.skin, 0.4)
        with f.at(wrist + vec(0, 0, 0.5), (16, -20, f.posed(20, 60))):
            f.ball((0, -0.2, 0), (1.4, 1.2, 0.55), f.accent)
            for x in (-1.1, -0.55, 0, 0.55, 1.1):
                spike(f, (x, -0.8, 0.2), (x * 0.5, -1.7, 0.3), 0.32, f.horn)
    with f.at((0, 4.2 + rear * 1.2, 3.8), (-8, f.posed(8, -14, 8), 0), 1.55), f.as_head():
        head(f, "mole")
        for x, y in around(10):
            spike(f, (0, -0.05, 2.35), (x * 0.55, y * 0.5, 0.3), 0.12, f.accent)


def hound(f: Figure) -> None:
    """A dog or, with long legs and hooves, a horse."""
    g, tall, rear = f.look.bulk, 5.2 * f.look.length, f.posed(0, 1.3, 1) * f.look.length
    chest, hips = vec(0, tall + rear, 1.6), vec(0, tall - 0.1, -3.4)
    body = [knot(hips, 1.35 * g), knot(mix(hips, chest, 0.35), 1.1 * g), knot(chest, 1.95 * g)]
    f.curve(body, f.skin)
    for side in f.mirrored():
        hind = [(1, tall - 0.3, -3.4, 1.2 * g), (1.5, tall * 0.58, -2.4, 0.62 * g)]
        hock = [(1.5, tall * 0.36, -4.2, 0.38 * g), (1.6, 0.5, -3.8, 0.33 * g)]
        beast_leg(f, hind + hock, f.skin)
        lift = rear * (2.2 if side > 0 else 0.9)
        elbow = (1.7 * g, tall * 0.55 + rear, 1.2 + lift * 0.8, 0.55 * g)
        wrist = (1.9 * g, 0.55 + lift, 2.6 + lift * 0.7 + side * 0.4, 0.36 * g)
        beast_leg(f, [knot(chest + vec(1.25 * g, 0.2, 0.2), g), elbow, wrist], f.skin)
        if f.has("ribs"):
            _rib_cage(f, hips, chest)
    tail = [
        knot(hips, 0.5),
        knot(hips + vec(-0.6, 1.2, -2), 0.35),
        knot(hips + vec(-2, 3, -2), 0.1),
    ]
    if f.has("long tail"):
        tail = [*tail[:2], knot(hips + vec(-1, 4, -2.4), 0.3), knot(hips + vec(0.8, 5, -1), 0.22)]
    if f.has("bobtail"):
        tail = [tail[0], knot(hips + vec(0, 0.6, -1.6), 0.4)]
    if f.lying and not f.has("bobtail"):
        tail = [
            tail[0],
            knot(hips + vec(-1.4, -0.8, -1.8), 0.4),
            knot(hips + vec(-3.4, -1, 0), 0.15),
        ]
    if f.has("brush"):
        if not f.lying:
            tail = [
                tail[0],
                knot(hips + vec(-0.6, 0, -2), 0.4),
                knot(hips + vec(-1.4, -2, -2.8), 0.2),
            ]
        brush(f, tail)
    f.curve(tail, f.skin, 0.3)
    if f.has("shag"):
        pelt(f, body, 150, (0, -0.6, -1.2), f.skin)
        pelt(f, tail, 30, (0, 0.2, -1), f.skin)
    if f.has("hackles"):
        for lean in (-0.35, 0, 0.35):
            crest(f, body, 9, 1.5, f.hair, (lean, 1, 0))
    proud = f.look.length**3 * 1.3 - f.look.hunch * 2
    proud = -0.4 if f.lying else proud
    neck = [
        knot(chest + vec(0, 0.3, 0.2), 1.55 * g),
        knot(chest + vec(0, proud + 0.4, 2.7), 0.95 * g),
    ]
    mark_coat(f, body, neck)
    _head_on(f, neck, "wolf", 1.4, (-16, f.posed(10, -10, 12) + max(proud - 1.3, 0) * 9, 0))
    _trappings(f, body, neck, tail)


def _rib_cage(f: Figure, hips: Point, chest: Point) -> None:
    for t in shares(5):
        centre, r = mix(hips, chest, 0.45 + t * 0.4), (1.2 + 0.62 * t) * f.look.bulk
        arc = [(0.6, 0.75, 0.1), (1, 0, -0.1), (0.62, -0.8, -0.2)]
        rib = replace(f.magic, opacity=1, rough=0) if f.has("flames") else f.skin
        f.curve([knot(centre + vec(*p) * r, 0.15) for p in arc], rib)


def _trappings(f: Figure, body: Knots, neck: Knots, tail: Knots) -> None:
    if f.has("flames"):
        for place, radius, _ in (*stations([body[-1], *neck], 6), *stations(tail, 3)):
            blaze(f, place + vec(0, radius * 0.8, -0.7), 0.7, 3, 4)
    if f.has("barding"):
        for place, radius, heading in stations(body, 5):
            with f.along(place + vec(0, 0.35, 0), heading):
                f.cylinder((0, -0.7, 0, radius * 1.08), (0, 0.7, 0, radius), f.metal, rounding=0.1)
    if f.has("collar"):
        _collar(f, neck)
    if f.has("stars") and not f.dead:
        for place, radius, _ in (*stations(body, 220), *stations(neck, 70)):
            f.ball(place + f.direction() * radius * 1.08, f.between(0.04, 0.12), f.eyes)


def _collar(f: Figure, neck: Knots) -> None:
    place, radius, heading = list(stations(neck, 3))[1]
    with f.along(place, heading):
        f.ring((0, 0, 0), radius * 1.15, 0.42, f.trim)
        for x, z in around(12):
            long = 1.4 if f.has("spikes") else 0.4
            spike(f, vec(x, 0, z) * (radius * 1.15 + 0.25), (x * long, 0, z * long), 0.3, f.metal)
    if f.has("chain"):
        start = place + vec(0, -radius * 1.2, 0.6)
        end = vec(-3.4, 0.4, start[2] + 2)
        sag = [knot(start, 0), knot(start * (1, 0.25, 1.1), 0), knot(end, 0)]
        for index, (link, _, along) in enumerate(stations(sag, 12)):
            with f.along(link, along):
                f.ring((0, 0, 0), 0.3, 0.1, f.metal, turn=(index % 2 * 80, 90, 0))


def bat(f: Figure) -> None:
    body = [(0, 6.4, -0.6, 0.9), (0, 8.6, 0, 1.45)]
    f.limb(body, f.skin)
    pelt(f, body, 70, (0, -1, 0), f.skin)
    for _ in f.mirrored():
        turn = (f.posed(16, -24, 6, lying=0), 0, f.posed(14, -22, 34, lying=-10))
        if f.asleep:  # wrapped round it
            root, turn, size = (1.4, 7.4, -0.4), (-48, 0, -24), 0.52
        else:
            root, size = (0.9, 8.8, -0.4), 0.72 * f.look.length
        with f.at(root, turn, size):
            leather_wing(f, f.posed(0.5, 0.9, lying=0))
        ankle = vec(1.3, f.posed(4.2, 5), f.posed(0, 2))
        f.limb([(0.6, 6.2, -0.4, 0.5), (1.4, 5.6, 0.5, 0.28), knot(ankle, 0.2)], f.skin)
        for x in (-0.5, 0, 0.5):
            spike(f, ankle, (x, -0.7, 0.6), 0.14, f.horn, (0, -0.3, -0.6))
    with f.at((0, 9.7, 1.2), (0, f.posed(4, -8), 0), 1.6 * f.look.head_size):
        head(f, "bat", f.posed(0.55, 1.0))
