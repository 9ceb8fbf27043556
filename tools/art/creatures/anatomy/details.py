"""Small things that make a shape look alive: claws, teeth, fur, spines and fire."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array, Material, Point, mix, spline, unit, vec
from tools.art.sculpt.material import IVORY, VOID

Knots = Sequence[Point] | Array
GULLET = Material("#3a0a10", pattern="plain", gloss=0.2)
TONGUE = Material("#a83844", gloss=0.9)
SCLERA = Material("#e0d4b4", "#b05848", mottle=0.25, pattern="plain", gloss=1)


def knot(place: Point, radius: float) -> Array:
    return vec(place[0], place[1], place[2], radius)


def shares(count: int) -> list[float]:
    """`count` even steps from 0 to 1."""
    return [step / max(count - 1, 1) for step in range(count)]


def around(count: int, start: float = 0) -> Iterator[tuple[float, float]]:
    """The cosine and sine of `count` even steps round a circle, from `start` steps along."""
    for step in range(count):
        angle = math.tau * (step + start) / count
        yield math.cos(angle), math.sin(angle)


def stations(knots: Knots, count: int) -> Iterator[tuple[Array, float, Array]]:
    """The place, radius and heading at `count` even steps along a curve."""
    path = spline(knots, 8)
    steps = np.diff(path[:, :3], axis=0)
    walked = np.concatenate([[0], np.cumsum(np.linalg.norm(steps, axis=1))])
    for distance in np.linspace(0, walked[-1], count):
        here = np.array([np.interp(distance, walked, column) for column in path.T])
        step = min(int(np.searchsorted(walked, distance)), len(steps) - 1)
        yield here[:3], float(here[3]), unit(steps[step])


def across(heading: Array, towards: Point) -> Array:
    """The direction nearest to `towards` that is square to `heading`."""
    return unit(np.asarray(towards) - heading * (heading @ np.asarray(towards)))


def darker(material: Material, share: float = 0.45) -> Material:
    channels = (int(int(material.colour[i : i + 2], 16) * share) for i in (1, 3, 5))
    return material.coloured("#" + "".join(f"{channel:02x}" for channel in channels))


def spike(
    f: Figure, base: Point, reach: Point, radius: float, material: Material, hook: Point = (0, 0, 0)
) -> None:
    """A thorn, claw or tooth that sets out along `reach` and whose tip is drawn aside by `hook`."""
    start, out, bend = np.asarray(base), np.asarray(reach), np.asarray(hook)
    steps = shares(4 if bend.any() else 2)
    f.limb([knot(start + out * t + bend * t * t, radius * (1 - t**1.4)) for t in steps], material)


def muscle(f: Figure, start: Point, end: Point, radii: Point, material: Material) -> None:
    """A length of limb that swells a third of the way along."""
    places = start, mix(start, end, 0.36), end
    f.limb([knot(*pair) for pair in zip(places, radii, strict=True)], material, radii[1] * 0.3)


def teeth(f: Figure, gum: Knots, count: int, reach: Point, material: Material = IVORY) -> None:
    """An uneven row along a curve whose radius is that of each tooth."""
    for place, radius, _ in stations(gum, count):
        spike(f, place, np.asarray(reach) * f.between(0.7, 1.2), radius, material)


def eye(f: Figure, centre: Point, radius: float, slant: float = 22) -> None:
    """A narrowed eye in a dark socket, on the +x side of a face."""
    if f.eyes_shut:
        with f.at(centre, (18, 0, slant if f.flinching else 0), radius):
            _shut_eye(f)
        return
    if f.has("sealed eyes"):
        with f.at(centre, (18, 0, slant / 2), radius):
            _sealed_eye(f)
        return
    with f.at(centre, (18, 0, slant), radius):
        with f.carving():
            socket = (1.6, 1.15, 1.4) if f.eyes.glow else (1.3, 0.8, 1.3)
            f.ball((0, 0, 0.7), socket, darker(f.skin, 0.2 if f.eyes.glow else 0.5), 0.3)
        f.glint((0, 0, -0.2), (1, 0.52, 0.7))
        if f.eyes.glow < 1:
            f.glint((-0.15, 0.05, 0.1), 0.55, VOID)


def _shut_eye(f: Figure) -> None:
    f.ball((0, 0.1, 0.1), (1.25, 0.8, 0.8), darker(f.skin, 0.8))
    f.curve([(-1.2, 0.1, 0.6, 0.16), (0, -0.25, 0.9, 0.22), (1.2, 0.1, 0.5, 0.16)], VOID)


def _sealed_eye(f: Figure) -> None:
    """A bulging film with no pupil, under a lid that has grown half over it."""
    f.glint((0, 0, 0.5), (1.45, 1.15, 1.1), replace(f.eyes, glow=0.12))
    f.ring((0, 0, 0.6), 1.4, 0.22, darker(f.skin), turn=(0, 90, 0))
    f.ball((0, 0.85, 0.6), (1.5, 0.55, 1.05), f.trim)


def pelt(f: Figure, body: Knots, count: int, flow: Point, material: Material) -> None:
    """Tufts all over a limb, lying along `flow` and as long as it."""
    length = float(np.linalg.norm(flow))
    for place, radius, heading in stations(body, count):
        out = across(heading, f.direction())
        reach = (np.asarray(flow) * 0.75 + out * length * 0.42) * f.between(0.7, 1.3)
        spike(f, place + out * radius * 0.88, reach, length * 0.19, material, np.asarray(flow) / 4)


def crest(
    f: Figure, back: Knots, count: int, height: float, material: Material, up: Point = (0, 1, -0.2)
) -> None:
    """A row of spines, tallest in the middle, raked towards the start of the curve."""
    for share, (place, radius, heading) in zip(shares(count), stations(back, count), strict=True):
        out, tall = across(heading, up), height * (0.5 + 0.5 * math.sin(share * math.pi))
        tall *= f.between(0.75, 1.15)
        spike(f, place + out * radius * 0.85, out * tall, tall * 0.2, material, -heading * tall / 2)


def scatter(f: Figure, centre: Point, radii: Point, count: int) -> Iterator[tuple[Array, Array]]:
    """Places on the upper part of an ellipsoid, each with its outward direction."""
    for _ in range(count):
        out = f.direction()
        out = unit((out[0], abs(out[1]) * 1.2 - 0.25, out[2]))
        yield np.asarray(centre) + out * np.asarray(radii), out


def paw(f: Figure, ankle: Point, size: float, material: Material, claw: float = 1) -> None:
    """Three splayed toes that reach the floor in front of the ankle."""
    for spread in (-1, 0, 1):
        toe = vec(ankle[0] + spread * size * 0.85, size * 0.42, ankle[2] + size * 1.3)
        f.limb([knot(ankle, size * 0.6), knot(toe, size * 0.42)], material, size * 0.15)
        reach = vec(spread * 0.3, 0.15, 1.1) * size * claw
        spike(f, toe + vec(0, 0.1, 0.2) * size, reach, size * 0.28, f.horn, (0, -size * 0.65, 0))


def belly(f: Figure, body: Knots, material: Material, towards: Point = (0, -0.4, 1)) -> None:
    """A strip down the front of a neck or coil."""
    strip = [
        knot(place + across(heading, towards) * radius * 0.36, radius * 0.76)
        for place, radius, heading in stations(body, len(body) * 3)
    ]
    f.limb(strip, material)


def blaze(f: Figure, base: Point, width: float, height: float, count: int = 7) -> None:
    """Tongues of the magic material, licking upwards."""
    height *= f.posed(1, 1, 1, lying=0.55)
    for _ in range(0 if f.dead else count):
        foot = np.asarray(base) + f.jitter(width) * (1, 0.3, 0.6)
        tall, sway = height * f.between(0.5, 1), f.between(-1, 1) * f.posed(0.16, -0.2)
        girth = tall * 0.17
        shape = ((0, 0, 0.8), (sway, 0.3, 1), (-sway * 0.4, 0.65, 0.55), (sway * 0.7, 1, 0.05))
        tongue = [knot(foot + vec(x, y, 0) * tall, girth * r) for x, y, r in shape]
        f.limb(spline(tongue, 2), f.magic)


def spell(f: Figure, centre: Point, radius: float) -> None:
    """A ball of the magic material, which throws out rays in the attack."""
    if f.lying:
        return
    radius *= f.posed(1, 1, 1.15)
    solid = replace(f.magic, opacity=1, rough=0, glow=1.5)
    f.ball(centre, radius * f.posed(0.7, 0.95), solid)
    for x, y in around(9):
        reach = vec(x, y, 0.2) * radius * f.between(1.8, 3.2)
        if f.attacking:
            spike(f, centre, reach, radius * 0.22, solid, vec(-y, x, 0) * radius * 0.6)
    if f.winding:
        f.ring(centre, radius * 2, radius * 0.09, solid, turn=(0, 90, 0))
    blaze(f, centre, radius * 0.4, radius * 3, 3)


def jointed_leg(f: Figure, joints: Sequence[Point], radius: float, material: Material) -> None:
    """An insect's leg: swollen lengths between knobbed joints, ending in a point."""
    last = len(joints) - 2
    for index in range(last + 1):
        start, end, girth = joints[index], joints[index + 1], radius * (1 - 0.18 * index)
        tip = girth * (0.1 if index == last else 0.6)
        middle = mix(start, end, 0.4) + vec(0, girth * 0.5, 0)
        f.limb([knot(start, girth * 0.7), knot(middle, girth), knot(end, tip)], material)
        if index:
            f.ball(start, girth * 1.08, f.accent)
            spike(f, start, vec(0.5, 2.6, 0) * girth, girth * 0.5, material)


def lightning(f: Figure, start: Point, end: Point, radius: float) -> None:
    if f.dead:
        return
    stray = float(np.linalg.norm(np.asarray(end) - np.asarray(start))) * 0.13
    bolt = [knot(mix(start, end, t) + f.jitter(stray), radius * (1.2 - t)) for t in shares(7)]
    f.limb(bolt, replace(f.magic, opacity=1, rough=0, glow=2))


def tentacle(f: Figure, path: Sequence[Point], radius: float, material: Material) -> list[Array]:
    """A curve that tapers to a point; returns its knots."""
    knots = [knot(p, radius * (1.06 - t)) for p, t in zip(path, shares(len(path)), strict=True)]
    f.curve(knots, material, radius * 0.3)
    return knots


def eyeball(f: Figure) -> None:
    """A lidded, slit-pupilled eye of unit radius."""
    if f.eyes_shut:
        f.ball((0, 0, 0), 1.05, f.skin)
        f.ring((0, 0, 0), 1, 0.11, VOID, turn=(0, 16, 0))
        return
    f.ball((0, 0, 0), 1, SCLERA)
    if f.view != "front":
        f.ball((0, 0, -0.2), 1.04, f.skin)
    f.glint((0, 0, 0.62), (0.62, 0.62, 0.42), replace(f.eyes, glow=1, tint=f.eyes.colour))
    f.ball((0, 0, 0.92), (0.15, 0.5, 0.16), VOID)
    for tilt in (f.posed(-30, -44), 42):
        f.ring((0, 0, 0), 0.98, 0.2, f.skin, turn=(0, tilt, 0))


def grin(f: Figure, gape: float) -> None:
    """A mouth two units wide, full of needles, cut into whatever is at the origin."""
    gape *= f.posed(1, 1, 1, lying=0.45)
    with f.carving():
        f.ball((0, 0, 0.1), (1, gape, 0.7), GULLET, 0.05)
    for jaw in (-1, 1):
        lip = [
            (x, jaw * gape * y, z, 0.075)
            for x, y, z in ((-1, 0, -0.25), (-0.55, 0.85, 0), (0, 1, 0.08))
        ]
        lip += [(-x, y, z, r) for x, y, z, r in lip[1::-1]]
        f.curve([(x, y, z, 0.11) for x, y, z, _ in lip], darker(f.skin, 0.7))
        teeth(f, lip, 10 + (jaw > 0), (0, -jaw * (0.2 + gape * 0.4), 0.1))


def chain(f: Figure, path: Sequence[Point], link: float, material: Material) -> None:
    """Links of radius `link` along a curve."""
    length = sum(math.dist(start, end) for start, end in pairwise(path))
    links = stations([knot(place, 0) for place in path], round(length / link / 1.5) + 1)
    for index, (place, _, heading) in enumerate(links):
        with f.along(place, heading):
            f.ring((0, 0, 0), link, link * 0.33, material, turn=(index % 2 * 75, 90, 0))


def rivets(f: Figure, start: Point, end: Point, count: int, material: Material) -> None:
    for t in shares(count):
        f.ball(mix(start, end, t), 0.2, material)
