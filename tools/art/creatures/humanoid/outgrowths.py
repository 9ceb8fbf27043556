"""What grows on a two-legged figure or hangs about it, each named by a feature of its look."""

import math
from collections.abc import Callable, Mapping

from tools.art.creatures.anatomy.details import (
    blaze,
    crest,
    darker,
    knot,
    pelt,
    scatter,
    shares,
    spike,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.anatomy.wings import feathered_wing, gauze_wing, leather_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.rig import Rig
from tools.art.sculpt import vec
from tools.art.sculpt.material import BONE, FLESH


def _shag(f: Figure, rig: Rig) -> None:
    for limb in rig.arms + rig.legs:
        line = [knot(limb.root, rig.girth), knot(limb.middle, 0.6 * rig.girth), knot(limb.end, 0.4)]
        pelt(f, line, 36, (0, -1.2, 0), f.skin)
    with f.placed(rig.torso):
        pelt(
            f, [(0, 0, 0, 1.3 * rig.width), (0, 5.4, 0, 1.8 * rig.width)], 70, (0, -1.3, 0), f.skin
        )


def _wounds(f: Figure, rig: Rig) -> None:
    if f.view == "back":  # they would show through a ghost
        return
    with f.placed(rig.torso):
        with f.carving():
            f.ball((0.9, 3.2, 1.5 * rig.width), (1, 1.25, 0.9), darker(FLESH, 0.6), 0.1)
        for y in (2.6, 3.2, 3.8):
            f.curve([(0, y, 1.3, 0.14), (0.9, y - 0.2, 1.25, 0.15), (1.7, y, 0.7, 0.14)], BONE)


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


def _spines(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        crest(f, [(0, 1, -0.5, 1), (0, 4, -0.6, 1.2), (0, 6, 0, 0.8)], 6, 2, f.horn, (0, 0.3, -1))
    for limb in rig.arms:
        for place, out in scatter(f, limb.root, vec(1, 1, 1) * 0.85 * rig.girth, 5):
            spike(f, place, (out + vec(limb.side * 0.4, 0.9, 0)) * 1.1, 0.3, f.horn)
        spike(f, limb.middle, (limb.side * 1.8, 0.3, -0.6), 0.35, f.horn)


def _warts(f: Figure, rig: Rig) -> None:
    for limb in rig.arms:
        for place, _ in scatter(f, limb.root, vec(1, 1, 1) * 0.85 * rig.girth, 22):
            f.ball(place, f.between(0.12, 0.3), f.accent, 0.2)


def _tail(f: Figure, rig: Rig) -> None:
    y, thick = rig.torso.origin[1], 0.7 * rig.girth
    if f.lying:
        out = 1 if f.asleep else -1
        curl = [(out * 6, thick, -2.6, thick * 0.8), (out * 8.4, 0.4, -1, thick / 2)]
        f.curve([knot(rig.torso.point((0, 0, -0.6)), thick), *curl, (out * 8, 0.2, 3, 0.1)], f.skin)
        return
    sweep = [(0, y, -1, thick), (2.4, y * 0.45, -3.5, thick * 0.8), (5.4, y * 0.3, -2, thick / 2)]
    f.curve([*sweep, (6.4, y * f.posed(0.7, 0.9), -1, 0.08)], f.skin, 0.3)


def _wings(f: Figure, rig: Rig) -> None:
    if f.lying:
        with f.placed(rig.torso):
            for _ in f.mirrored():
                turn = (62, 0, -34) if f.asleep else (-4, 0, -24)
                with f.at((1.1, 4.4, -0.6 * rig.width), turn, 0.4 + 0.3 * rig.girth):
                    _wing(f)
        return
    for side in f.mirrored():
        root = rig.torso.point((side * 1.1, 5.6 - 1.3 * rig.girth, -1.3 * rig.width)) * (side, 1, 1)
        with f.at(root, (30, 0, f.posed(6, 12)), 0.5 + 0.42 * rig.girth):
            _wing(f)


def _wing(f: Figure) -> None:
    if f.has("feathers"):
        feathered_wing(f, f.posed(0, 0.5), f.hair)
    else:
        leather_wing(f, f.posed(0, 0.3))


def _gauze_wings(f: Figure, rig: Rig) -> None:
    with f.placed(rig.torso):
        for _ in f.mirrored():
            for lift in f.posed((38, -8), (52, 10)):
                with f.at(
                    (0.4, 4.4, -1.2), (70, 0, lift - 50) if f.asleep else (16, 0, lift), 0.85
                ):
                    if f.has("moth"):
                        f.ball((5, 0, 0), (4.4, 2.5, 0.15), f.accent)
                        f.ring((6.6, 0, 0.1), 0.8, 0.25, f.trim, turn=(0, 90, 0))
                    else:
                        gauze_wing(f)


def _flames(f: Figure, rig: Rig) -> None:
    for t in shares(7):
        x = 2 * t - 1
        base = rig.torso.point((x * 2.8 * rig.width, 5.2, -1))
        blaze(f, base, 0.6, 3.4 + 3 * math.cos(x * 1.5), 3)


def _glitter(f: Figure, rig: Rig) -> None:
    for _ in range(0 if f.lying else 30):
        f.ball(rig.torso.origin + f.jitter(1) * (6, 5, 2), f.between(0.06, 0.16), f.eyes)


OUTGROWTHS: Mapping[str, Callable[[Figure, Rig], None]] = {
    "shag": _shag,
    "wounds": _wounds,
    "shell": _shell,
    "skull heap": _skull_heap,
    "spines": _spines,
    "warts": _warts,
    "tail": _tail,
    "wings": _wings,
    "gauze wings": _gauze_wings,
    "flames": _flames,
    "glitter": _glitter,
}
