"""What giants carry, and what covers the things that play with sound. Each is a feature."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tools.art.creatures.anatomy.details import (
    around,
    chain,
    darker,
    knot,
    scatter,
    spike,
    stations,
)
from tools.art.creatures.anatomy.hearing import ear, mouth
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.props import key
from tools.art.creatures.humanoid.rig import Rig
from tools.art.sculpt import mix, vec
from tools.art.sculpt.material import GOLD, WOOD
from tools.art.sculpt.space import Placement, rotation


def _muck(f: Figure, rig: Rig) -> None:
    """Caked on the shoulders and shins, and trailing weed."""
    hump = rig.torso.point((0, 5.4, -1.2))
    heaps = [(hump, rig.width * 1.7), *((limb.root, rig.girth * 0.9) for limb in rig.arms)]
    for centre, radius in heaps:
        for place, out in scatter(f, centre, vec(1, 0.9, 1) * radius, 22):
            f.ball(place, f.between(0.4, 0.9), f.accent, 0.3)
            if out[1] < 0.5:
                spike(f, place, out * (1, 0, 1), 0.3, f.hair, (0, -f.between(2, 5), 0))
    for limb in rig.legs:
        f.limb([knot(limb.middle, 1), knot(limb.end, 1.35)], f.accent, 0.3)


def _bonds(f: Figure, rig: Rig) -> None:
    """Heavy chains, crossed over the chest and the back."""
    w = rig.width
    with f.placed(rig.torso):
        for _ in f.mirrored():
            for z in (1.78 * w, -1.62 * w):
                path = [(1.5 * w, 6.6, 0), (w, 4.9, z * 0.92), (-0.5 * w, 2.7, z), (-1.8 * w, 1, 0)]
                chain(f, path, 0.44, f.metal)


def _shackles(f: Figure, rig: Rig) -> None:
    """With their chains broken."""
    g = rig.girth
    for limb in rig.arms:
        start, end = (mix(limb.middle, limb.end, t) for t in (0.62, 0.85))
        f.cylinder(knot(start, 0.75 * g + 0.1), knot(end, 0.7 * g + 0.1), f.metal, rounding=0.1)
        floor = vec(end[0] + limb.side * 0.6, max(end[1] - 7, 0.4), end[2] - 0.6)
        chain(f, [start, mix(start, floor, 0.5) + f.jitter(0.3), floor], 0.2 + 0.13 * g, f.metal)


def _coffin(f: Figure, rig: Rig) -> None:
    """Borne across the shoulders."""
    half = [(-7.6, 1.3), (-4.2, 2.4), (7.6, 1.2)]
    edge = [*half, *((x, -y) for x, y in reversed(half))]
    place = vec(0, 1.5, -6) if f.lying else rig.torso.point((0, 7.3, -3))
    with f.at(place, (0, f.posed(-12, -12, -12, lying=-80), f.posed(9, 16))):
        f.plate(edge, WOOD.coloured("#6a3a28", "#3c2018"), 3)
        for z in (1.55, -1.55):
            f.limb([(x, y, z, 0.2) for x, y in (*edge, edge[0])], f.metal)
        f.box((-2.8, 0, 1.55), (3.2, 0.26, 0.12), f.metal)
        f.box((-4.2, 0, 1.55), (0.26, 1.4, 0.12), f.metal)
        for x in (-2.4, 3.4):
            f.box((x, 0, -0.2), (0.35, 2.15 - x * 0.11, 1.45), darker(f.trim), rounding=0.1)


def _key_rings(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        swag = [(-1.7 * w, 6, 0.8 * w), (-w, 4.9, 1.85 * w), (w, 4.9, 1.85 * w), (1.7 * w, 6, w)]
        chain(f, swag, 0.3, GOLD)
        for place, _, _ in stations([knot(p, 0) for p in swag[1:3]], 4):
            with f.at(place + vec(0, -0.6, 0.6), (0, -12, 180 + f.between(-14, 14)), 0.42):
                key(f, GOLD)
        f.ring((0, 1, 0), 1.85 * w, 0.35, f.trim)
        for index, (x, z) in enumerate(around(14)):
            hang = vec(x * 0.25 + f.jitter(0.15)[0] + f.posed(0, 0.3), -1, z * 0.25)
            with f.along(
                vec(x * 2.1 * w, 0.5, z * 2.1 * w), hang, (x, 0, z), f.between(0.45, 0.62)
            ):
                key(f, f.horn if index % 3 == 0 else GOLD)


def _many_ears(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        for side in f.mirrored():
            for x, y, z, size in ((0.45, 4.1, 1.65, 1.15), (0.2, 1.7, 1.35, 0.9)):
                with f.at((x * w, y + side * 0.2, z * w), (8, 0, -10), size):
                    ear(f)
    for limb in rig.arms + rig.legs:
        for place, size in ((limb.root, 1.2), (mix(limb.middle, limb.end, 0.3), 0.9)):
            out = vec(limb.side * 0.4, 0.2, 0.75) * rig.girth
            with f.placed(Placement(rotation(10, 0, 0) * (limb.side, 1, 1), place + out, size)):
                ear(f)


def _many_mouths(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        for x, y, z, size in ((0, 1.7, 2.42, 1.5), (-1, 4.4, 1.55, 0.85), (1, 4.3, 1.55, 0.9)):
            with f.at((x * w, y, z * w), (x * 16, -10, x * 16), size):
                mouth(f, f.posed(0.36, 0.6))
    thighs = [mix(limb.root, limb.middle, 0.6) for limb in rig.legs]
    for place in (*(limb.root for limb in rig.arms), *thighs):
        with f.at(place + vec(0, 0.1, rig.girth), (0, -10, f.between(-40, 40)), 0.72):
            mouth(f, f.posed(0.4, 0.6))


def _spiked_collar(f: Figure, rig: Rig) -> None:
    hot = replace(f.magic, opacity=1, rough=0)
    with f.placed(rig.torso), f.at((0, 6.2, 0.3), (0, 14, 0)):
        f.ring((0, 0, 0), 1.3 * rig.width, 0.45, f.metal)
        for x, z in around(12):
            out = vec(x, 0.25, z)
            spike(f, out * 1.4 * rig.width, out * 1.5, 0.3, hot)


BURDENS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "muck": _muck,
    "bonds": _bonds,
    "shackles": _shackles,
    "coffin": _coffin,
    "key rings": _key_rings,
    "many ears": _many_ears,
    "many mouths": _many_mouths,
    "spiked collar": _spiked_collar,
}
