"""What a two-legged figure wears or grows, each piece named by a feature of its look."""

import math
from collections.abc import Callable, Mapping

from tools.art.creatures.anatomy.details import (
    around,
    blaze,
    crest,
    darker,
    knot,
    pelt,
    scatter,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.anatomy.wings import feathered_wing, leather_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.rig import Rig
from tools.art.sculpt import Material, mix, vec
from tools.art.sculpt.material import BONE, FLESH, GOLD, LEATHER


def skirt(f: Figure, rig: Rig, hem: float, material: Material, flare: float = 1.5) -> None:
    """Folds that hang from the waist to the height `hem`, torn if the figure is in rags."""
    waist, w = rig.torso.point((0, 1, 0)), rig.width
    tear = (waist[1] - hem) * 0.3 if f.has("rags") else 0
    wide = 1.6 * w + flare
    f.cylinder((0, hem + tear + 0.3, 0.2, wide - 0.25), knot(waist, 1.3 * w), material)
    for x, z in around(17):
        top = waist + vec(x * 1.3 * w, 0, z * w)
        end = vec(x * wide, hem + f.between(0, tear), z * wide + 0.2) + f.jitter(0.25)
        end[0] += f.posed(0, 0.3) * flare
        low = mix(top, end, 0.72) + vec(x, 0, z) * 0.15
        f.limb([knot(top, 0.3), knot(low, 0.5), knot(end, 0.05 if tear else 0.5)], material, 0.2)


def sleeves(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        cuff = mix(limb.middle, limb.end, 0.72)
        f.limb([knot(limb.root, 0.85), knot(limb.middle, 0.7), knot(cuff, 0.78)], f.cloth, 0.2)
        for t in shares(5):
            drop = (1.4 + 1.8 * t) * f.between(0.8, 1.3)
            spike(f, mix(limb.middle, cuff, t), (0, -drop, -0.3), 0.62, f.cloth)


def _cloak(f: Figure, rig: Rig) -> None:
    cloth, w = darker(f.cloth, 0.75), rig.width
    tear = 3.5 if f.has("rags") else 0.4
    for t in shares(13):
        x = 2 * t - 1
        top = rig.torso.point((x * 2.3 * w, 5.6 - x * x * 0.3, -1.1 * w + x * x * 0.7))
        depth = -2.8 * w + x * x * 1.4 + (round(t * 12) % 2) * 0.5
        end = vec(x * (3 * w + f.posed(1.6, 3.2)), 1 + f.between(0, tear), depth)
        low = mix(top, end, 0.75) + vec(x * 0.3, 0, -0.4)
        f.limb([knot(top, 0.5), knot(low, 0.66), knot(end, 0.12)], cloth, 0.2)
    with f.placed(rig.torso):
        f.ring((0, 5.7, 0.1), 1.25 * w, 0.48, cloth, turn=(0, 22, 0))
        f.ball((0, 5.1, 1.7 * w), 0.3, GOLD)


def _collar(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for _ in f.mirrored():
            wing = [(0, 5.5, -1.2), (1.7, 5.5, 0.2), (3, 8.8, -0.8), (1.4, 8, -1.5), (0, 8.3, -2)]
            f.plate(wing, f.trim, 0.2)


def _belt(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        f.ball((0, 0.8, 0.1), (1.85 * w, 0.42, 1.55 * w), LEATHER, turn=(0, 6, 5))
        f.box((0, 0.65, 1.6 * w), (0.4, 0.34, 0.12), GOLD, rounding=0.1)
        f.ball((1.5 * w, 0, 1.1 * w), (0.55, 0.7, 0.45), LEATHER)


def _loincloth(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        f.ball((0, 0.2, 0), (1.8 * rig.width, 0.8, 1.42 * rig.width), f.cloth)
    for t in shares(6):
        top = rig.torso.point(((t - 0.5) * 1.7 * rig.width, 0.4, 1.25 * rig.width))
        spike(f, top, (0.3 - 0.6 * t, -f.between(2.6, 4.2), 0.7), 0.42, f.cloth)


def _tabard(f: Figure, rig: Rig) -> None:
    x, y, z = rig.torso.point((0, 0.6, 1.7 * rig.width))
    for _ in f.mirrored():
        flap = [(0, y, z + 0.2), (0.95, y, z), (1.2, y - 4.2, z + 0.9), (0, y - 5, z + 1.3)]
        f.plate([(x + a, b, c) for a, b, c in flap], f.trim, 0.15)


def _stole(f: Figure, rig: Rig) -> None:
    w = rig.width
    for side in (-1, 1):
        band = [(1.2, 5.9, 0.3), (0.95, 4.3, 1.42 * w), (0.55, 1, 1.4 * w)]
        places = [rig.torso.point((side * x, y, z)) for x, y, z in band]
        f.limb([knot(p, 0.32) for p in [*places, vec(side * 0.9, 2.2, 1.6 * w + 1.9)]], f.trim)


def _apron(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        f.ball((0, 0.5, 1.1 * rig.width), (1.7 * rig.width, 4.4, 1.2 * rig.width), f.trim)


def _baldric(f: Figure, rig: Rig) -> None:
    w = rig.width
    strap = [(1.5, 5.9, 0.2), (1, 4.7, 1.5), (-0.4, 2.8, 1.4), (-1.55, 1, 0.6)]
    with f.placed(rig.torso):
        f.curve([(x * w, y, z * w, 0.26) for x, y, z in strap], LEATHER)


def _trophies(f: Figure, rig: Rig) -> None:
    for x in (-1, 0, 1):
        place = rig.torso.point((x * 1.2 * rig.width, 4.2 + abs(x) * 0.6, 1.75 * rig.width))
        with f.at(place, (x * 25, 0, x * 15), 0.55):
            skull(f, BONE, 0)


def _pauldrons(f: Figure, rig: Rig) -> None:
    g = 0.35 + 0.65 * rig.girth
    for limb in rig.arms:
        with f.at(limb.root, (0, 0, -limb.side * 28), g):
            for tier in (2, 1, 0):
                centre = (limb.side * (0.2 + tier * 0.35), 0.5 - tier * 0.42, 0)
                f.ball(centre, (1.35 - tier * 0.14, 0.7, 1.3 - tier * 0.08), f.metal)
            if f.has("spikes"):
                for x in (-0.3, 0.4, 1):
                    spike(f, (limb.side * x, 0.9, 0.2), (limb.side * x, 1.6, 0), 0.3, f.metal)


def _bracers(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        start, end = mix(limb.middle, limb.end, 0.4), mix(limb.middle, limb.end, 0.85)
        f.cylinder(knot(start, 0.8 * rig.girth), knot(end, 0.6 * rig.girth), f.metal, rounding=0.1)


def _chains(f: Figure, rig: Rig) -> None:
    left, right = (limb.end for limb in rig.arms)
    sag = mix(left, right, 0.5) + vec(0, -3.5, 1)
    links = stations([knot(left, 0), knot(sag, 0), knot(right, 0)], 20)
    for index, (place, _, heading) in enumerate(links):
        with f.along(place, heading):
            f.ring((0, 0, 0), 0.36, 0.11, f.metal, turn=(index % 2 * 70, 90, 0))


def _plate(f: Figure, rig: Rig) -> None:
    w, g = rig.width, rig.girth
    with f.placed(rig.torso):
        f.ball((0, 3.9, 0.25), (2.15 * w, 1.95, 1.6 * w), f.metal)
        f.limb(
            [(0, 5, 1.45 * w, 0.15), (0, 3.6, 1.8 * w, 0.18), (0, 2.3, 1.3 * w, 0.1)], f.metal, 0.4
        )
        f.ring((0, 5.8, 0.2), 0.95, 0.35, f.metal)
        for y in (1.9, 1.1, 0.3, -0.5):
            wide = (1.75 - y * 0.16) * w
            f.cylinder((0, y - 0.5, 0, wide + 0.1), (0, y + 0.4, 0, wide - 0.2), f.metal)
    for limbs, size in ((rig.arms, 0.8 * g), (rig.legs, 1.02 * g)):
        for limb in limbs:
            for start, end, wide in ((limb.root, limb.middle, 1.2), (limb.middle, limb.end, 0.95)):
                ends = (
                    knot(mix(start, end, 0.2), size * wide),
                    knot(mix(start, end, 0.9), size * 0.7),
                )
                f.cylinder(*ends, f.metal, rounding=0.15)
            f.ball(limb.middle + vec(0, 0, 0.25), size * 0.8, f.metal)
            spike(f, limb.middle, (limb.side * 1.5 * size, 0.5, 0.4), size * 0.5, f.metal)


def _mantle(f: Figure, rig: Rig) -> None:
    w = rig.width
    with f.placed(rig.torso):
        ruff = [(-2.5 * w, 5.3, 0, 0.9), (0, 6, -0.9, 1.2), (2.5 * w, 5.3, 0, 0.9)]
        f.curve(ruff, f.hair)
        pelt(f, ruff, 70, (0, -1.2, 0), f.hair)


def _shag(f: Figure, rig: Rig) -> None:
    for limb in rig.arms + rig.legs:
        line = [knot(limb.root, rig.girth), knot(limb.middle, 0.6 * rig.girth), knot(limb.end, 0.4)]
        pelt(f, line, 36, (0, -1.2, 0), f.skin)
    with f.placed(rig.torso):
        pelt(
            f, [(0, 0, 0, 1.3 * rig.width), (0, 5.4, 0, 1.8 * rig.width)], 70, (0, -1.3, 0), f.skin
        )


def _bandages(f: Figure, rig: Rig) -> None:
    for limb in rig.arms + rig.legs:
        for t in (0.1, 0.7):
            start = mix(limb.middle, limb.end, t) + vec(0, 0, 0.4)
            end = start + vec(f.between(-0.8, 0.8), -f.between(2, 3.6), 0.2)
            edge = vec(0.24, 0, 0)
            middle = mix(start, end, 0.5) + vec(0.35, 0, 0)
            f.plate([start - edge, start + edge, middle + edge, end, middle - edge], f.skin)


def _wounds(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        with f.carving():
            f.ball((0.9, 3.2, 1.5 * rig.width), (1, 1.25, 0.9), darker(FLESH, 0.6), 0.1)
        for y in (2.6, 3.2, 3.8):
            f.curve([(0, y, 1.3, 0.14), (0.9, y - 0.2, 1.25, 0.15), (1.7, y, 0.7, 0.14)], BONE)


def _spines(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        crest(f, [(0, 1, -0.5, 1), (0, 4, -0.6, 1.2), (0, 6, 0, 0.8)], 6, 2, f.horn, (0, 0.3, -1))
    for limb in rig.arms:
        for place, out in scatter(f, limb.root, vec(1, 1, 1) * 0.85 * rig.girth, 5):
            spike(f, place, (out + vec(limb.side * 0.4, 0.9, 0)) * 1.1, 0.3, f.horn)
        spike(f, limb.middle, (limb.side * 1.8, 0.3, -0.6), 0.35, f.horn)


def _warts(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        for place, _ in scatter(f, limb.root, vec(1, 1, 1) * rig.girth, 16):
            f.ball(place, f.between(0.15, 0.38), f.accent)


def _tail(f: Figure, rig: Rig) -> None:
    y, thick = rig.torso.origin[1], 0.7 * rig.girth
    sweep = [(0, y, -1, thick), (2.4, y * 0.45, -3.5, thick * 0.8), (5.4, y * 0.3, -2, thick / 2)]
    f.curve([*sweep, (6.4, y * f.posed(0.7, 0.9), -1, 0.08)], f.skin, 0.3)


def _wings(f: Figure, rig: Rig) -> None:
    for side in f.mirrored():
        root = rig.torso.point((side * 1.1, 4.6, -1.3 * rig.width)) * (side, 1, 1)
        with f.at(root, (14, 0, f.posed(6, 0)), 0.82 + 0.12 * rig.girth):
            if f.has("feathers"):
                feathered_wing(f, f.posed(0.2, 1.0), f.hair)
            else:
                leather_wing(f, f.posed(0.15, 0.8))


def _flames(f: Figure, rig: Rig) -> None:
    for t in shares(7):
        x = 2 * t - 1
        base = rig.torso.point((x * 2.8 * rig.width, 5.2, -1))
        blaze(f, base, 0.6, 3.4 + 3 * math.cos(x * 1.5), 3)


def _keys(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for t in shares(5):
            with f.at(((t - 0.3) * 2.2 * rig.width, 0.2, 2.2 * rig.width), (0, -25, 30 * t - 15)):
                f.ring((0, 0, 0), 0.32, 0.1, GOLD, turn=(0, 90, 0))
                f.limb([(0, -0.3, 0, 0.1), (0, -1.8, 0, 0.1), (0.4, -1.8, 0, 0.14)], GOLD)


def _shell(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for t in shares(4):
            radii = ((2.2 + t) * rig.width, 1.9, 1.6)
            f.ball((0, 1 + t * 4.8, -1.3), radii, f.accent, turn=(0, 25, 0))


def _skull_heap(f: Figure, rig: Rig) -> None:
    for limb in rig.arms + rig.legs:
        for place in (limb.root + vec(0, 0.5, 0.5), limb.middle + vec(0, 0, 0.4)):
            with f.at(place, f.jitter(25), 0.95):
                skull(f, BONE, 0)


def _gorget(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for tier, material in enumerate((GOLD, f.trim, GOLD)):
            centre = (0, 5.6 - tier * 0.3, 0.35 + tier * 0.1)
            f.ring(centre, 1 + tier * 0.34, 0.22, material, turn=(0, 38, 0))


GARMENTS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "keys": _keys,
    "shell": _shell,
    "skull heap": _skull_heap,
    "gorget": _gorget,
    "shag": _shag,
    "wounds": _wounds,
    "kilt": lambda f, rig: skirt(f, rig, rig.torso.origin[1] * 0.58, f.cloth, 0.9),
    "loincloth": _loincloth,
    "plate": _plate,
    "apron": _apron,
    "tabard": _tabard,
    "stole": _stole,
    "belt": _belt,
    "baldric": _baldric,
    "cloak": _cloak,
    "collar": _collar,
    "mantle": _mantle,
    "pauldrons": _pauldrons,
    "bracers": _bracers,
    "chains": _chains,
    "trophies": _trophies,
    "bandages": _bandages,
    "spines": _spines,
    "warts": _warts,
    "tail": _tail,
    "wings": _wings,
    "flames": _flames,
}
