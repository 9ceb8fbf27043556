"""Flesh, bone and stone to hang on a rig."""

from tools.art.creatures.anatomy.details import darker, knot, muscle, paw, shares, spike, stations
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid.rig import Limb, Rig
from tools.art.sculpt import Material, Point, mix, unit, vec
from tools.art.sculpt.material import VOID


def trunk(f: Figure, rig: Rig, material: Material, bare: bool) -> None:
    w, gaunt = rig.width, bare and f.has("gaunt")
    waist = 0.72 if gaunt else 1.05 if bare else 1.18
    with f.placed(rig.torso):
        f.ball((0, 3.9, 0), (2.05 * w, 2, 1.45 * w), material)
        f.ball((0, 1.8, 0), (1.45 * w * waist, 1.9, 1.1 * w * waist), material, 0.5)
        f.ball((0, 0, 0), (1.6 * w, 1.15, 1.2 * w), material, 0.4)
        if f.has("paunch"):
            f.ball((0, 1.7, 0.7 * w), (2.05 * w, 2.05, 1.8 * w), material, 0.4)
        for _ in f.mirrored():
            f.limb([(0, 5.9, -0.4, 0.75 * w), (2.1 * w, 5.2, -0.1, 0.55 * w)], material, 0.4)
            if gaunt:
                _ribs(f, w, material, 0.2)
            elif bare:
                chest = (1.05 * w, 0.85, 0.6 * w)
                f.ball((0.98 * w, 4.3, 0.98 * w), chest, material, 0.14, turn=(16, -12, 10))
                for y in (2.95, 2.15, 1.35):
                    f.ball((0.44 * w, y, (0.7 + y / 12) * w), (0.46 * w, 0.42, 0.4), material, 0.1)
        if bare and f.view != "front":
            _back(f, w, material)


def _back(f: Figure, w: float, material: Material) -> None:
    """Shoulder blades and a spine, without which a bare back looks like a chest."""
    for _ in f.mirrored():
        f.ball((0.95 * w, 4.3, -1.05 * w), (0.8 * w, 1.15, 0.42 * w), material, 0.12, (-18, 8, -14))
    for t in shares(9):
        f.ball((0, 1.2 + t * 4.4, -w * (1.05 + 1.3 * t * (1 - t))), 0.24, material, 0.08)


def neck(f: Figure, rig: Rig) -> None:
    base = rig.torso.point((0, 5.5, 0))
    f.limb([knot(base, 0.72 * rig.width), knot(rig.head.point((0, -0.3, -0.2)), 0.58)], f.skin, 0.2)


def _ribs(f: Figure, w: float, material: Material, radius: float) -> None:
    for y, wide, gap in ((4.9, 1.7, 0), (4.2, 2, 0), (3.5, 2.02, 0.1), (2.8, 1.75, 0.6)):
        rib = [(0, y + 0.4, -1.1), (wide * w, y + 0.1, -0.1), (wide * w * 0.7, y - 0.4, 1.15 * w)]
        f.curve([knot(p, radius) for p in [*rib, (gap, y - gap / 2, 1.48 * w)]], material)
    f.limb([(0, 5.3, 1.15 * w, 0.24), (2.3 * w, 5.45, 0.1, radius)], material)
    f.limb([(0, 5.2, 1.25 * w, 0.26), (0, 3.4, 1.5 * w, 0.2)], material)


def arm(f: Figure, limb: Limb, girth: float, upper: Material, lower: Material) -> None:
    f.ball(limb.root + vec(0, -0.15, 0), 0.9 * girth, upper, 0.2)
    muscle(f, limb.root, limb.middle, vec(0.62, 0.82, 0.5) * girth, upper)
    muscle(f, limb.middle, limb.end, vec(0.52, 0.68, 0.38) * girth, lower)


def leg(f: Figure, limb: Limb, girth: float, material: Material) -> None:
    girth = min(girth, girth**0.55)  # the burly carry their weight high
    muscle(f, limb.root, limb.middle, vec(1, 1.12, 0.62) * girth, material)
    f.ball(limb.middle + limb.aim * 0.2 * girth, 0.58 * girth, material, 0.1)
    muscle(f, limb.middle, limb.end, vec(0.58, 0.78, 0.42) * girth, material)


def foot(f: Figure, limb: Limb, girth: float) -> None:
    if f.has("claws"):
        paw(f, limb.end, 0.45 + 0.3 * girth, f.skin, claw=0.9)
        return
    size = 0.35 + 0.3 * girth
    with f.along(limb.end - vec(0, 0.75, 0), (0, 1, 0), limb.aim, size):
        f.limb([(0, 0.9, -0.2, 0.8), (0, 0.4, 1.7, 0.75)], f.skin, 0.3)
        for x in (-0.66, -0.22, 0.22, 0.66):
            f.limb([(x * 0.8, 0.45, 1.7, 0.32), (x, 0.28, 2.7, 0.27)], f.skin)


def hand(f: Figure, limb: Limb, girth: float, material: Material, closed: bool) -> None:
    size = 0.5 + 0.5 * girth
    if closed:
        with f.along(limb.end, limb.aim, limb.end - limb.middle, size):
            f.ball((0, 0, -0.1), (0.55, 0.62, 0.6), material, 0.1)
            for y in (-0.45, -0.15, 0.15, 0.45):
                f.limb([(-0.35, y, 0.3, 0.2), (0.35, y, 0.35, 0.2)], material)
        return
    raised = limb.end[1] > limb.root[1] - 1
    fingers = unit(limb.end - limb.middle) + vec(0, -0.9, 0.2)
    if raised and not f.has("claws"):
        fingers = vec(limb.side * 0.3, 1, 0.3)
    palm = (0, 0, 1) if fingers[1] > 0.9 else (-limb.side * 0.6, -0.7, -0.6)
    with f.along(limb.end, fingers, palm, size):
        f.ball((0, 0.3, 0), (0.58, 0.62, 0.3), material, 0.15)
        for x, long in ((-1, 0.8), (-0.35, 1), (0.35, 1), (1, 0.8), (2.1 * -limb.side, 0.35)):
            knuckle, tip = vec(x * 0.62, 0.5 + long * 0.85, 0), vec(x * 0.72, 0.7 + long * 1.1, 0.4)
            f.limb([(x * 0.3, 0.5, 0, 0.2), knot(knuckle, 0.17), knot(tip, 0.13)], material)
            if f.has("claws"):
                spike(f, tip, (x * 0.2, 0.9, 0.3), 0.15, f.horn, (0, -0.1, 0.5))


def bones(f: Figure, rig: Rig) -> None:
    bone, w, thick = f.skin, rig.width * 0.92, 0.26 * rig.girth
    with f.placed(rig.torso):
        if f.view == "back":
            for t in shares(12):
                f.ball((0, 0.6 + 5.4 * t, -0.8 - 2.4 * t * (1 - t)), (0.3, 0.17, 0.4), bone)
        f.ball((0, 3.9, -0.2), (1.5 * w, 1.4, 0.7), VOID)
        for t in shares(13):
            f.ball((0, 0.3 + 6.6 * t, -0.5 - 2 * t * (1 - t) + t**4), (0.42, 0.23, 0.4), bone)
        for _ in f.mirrored():
            _ribs(f, w, bone, 0.19)
            f.ball((0.85, 0.3, -0.1), (0.85, 0.7, 0.3), bone, turn=(-35, 0, 30))
            f.limb([(1.2, 0, 0.2, 0.25), (0.1, -0.8, 0.5, 0.22)], bone)
            if f.view != "front":
                blade = [(0.45, 5.4, -1.3), (2.1 * w, 5.3, -0.8), (0.8, 3.3, -1.35)]
                f.plate(blade, bone, 0.3, 0.3)
    for limb in rig.arms + rig.legs:
        for start, end in ((limb.root, limb.middle), (limb.middle, limb.end)):
            swell = ((0, 1.8), (0.2, 1), (0.8, 0.9), (0.96, 1.6))
            f.limb([knot(mix(start, end, t), thick * r) for t, r in swell], bone)
        aside = vec(limb.side * thick * 1.7, 0, 0)
        f.limb([knot(limb.middle + aside, thick * 0.6), knot(limb.end + aside / 2, 0.13)], bone)
    for limb in rig.legs:
        paw(f, limb.end, 0.55, bone, claw=0.6)


def blocks(f: Figure, rig: Rig) -> None:
    """Riveted castings, with dark joints between them."""
    stone, w, g = f.skin, rig.width, rig.girth
    rounding = 0.6
    with f.placed(rig.torso):
        f.limb([(0, 0, 0, 1.1 * w), (0, 4, 0, 1.3 * w)], darker(stone))
        f.box((0, -0.1, 0), (1.6 * w, 0.85, 1.2 * w), stone, rounding=rounding)
        f.box((0, 1.8, 0.1), (1.35 * w, 0.85, 1.15 * w), stone, rounding=rounding)
        for _ in f.mirrored():
            half = (1.15 * w, 1.5, 1.45 * w)
            f.box((1.1 * w, 4.3, 0.1), half, stone, turn=(10, 6, -9), rounding=rounding)
            for t in shares(5):
                f.ball((1.95 * w, 3.1 + t * 2, 1.28 * w), 0.17, f.metal)
        f.ring((0, 3.9, 1.7 * w), 1.05, 0.26, f.metal, turn=(0, 90, 0))
        f.ball((0, 3.9, 1.6 * w), (0.95, 0.95, 0.4), f.eyes)
        for x in (-0.5, 0, 0.5):
            f.limb([(x, 3, 1.6 * w + 0.45, 0.11), (x, 4.8, 1.6 * w + 0.45, 0.11)], f.metal)
    for limb in rig.arms + rig.legs:
        f.limb([knot(p, 0.5 * g) for p in (limb.root, limb.middle, limb.end)], darker(stone))
        for start, end, wide in ((limb.root, limb.middle, 0.68), (limb.middle, limb.end, 0.8)):
            long = float(((end - start) ** 2).sum() ** 0.5) * 0.44
            with f.along(mix(start, end, 0.5), end - start, (limb.side, 0, 1.5)):
                f.box((0, 0, 0), (wide * g, long, wide * g), stone, rounding=rounding)
    for limb in rig.arms:
        cap = limb.root + vec(limb.side * 0.5, 0.5, 0)
        f.box(cap, vec(1, 0.8, 1) * g, stone, turn=(15, 10, -25 * limb.side), rounding=rounding)
    for limb in rig.legs:
        sole = (limb.end[0], 0.55, limb.end[2] + 0.5)
        f.box(
            sole, (0.85 * g, 0.76, 1.2 * g), stone, turn=(limb.side * 20, 0, 0), rounding=rounding
        )


def boulders(f: Figure, rig: Rig) -> None:
    def rock(place: Point, size: float) -> None:
        half = (1 + f.jitter(0.2)) * size
        f.box(place, half, f.skin, turn=f.jitter(45), rounding=size * 0.45)

    with f.placed(rig.torso):
        for x, y, size in ((0, 0, 1.3), (0, 2, 1.2), (-1, 4.2, 1.35), (1, 4.2, 1.35), (0, 6, 1)):
            rock(vec(x, 0, -0.3 * (y > 5)) * rig.width + vec(0, y, 0), size * rig.width)
    for limb in rig.arms + rig.legs:
        line = [knot(limb.root, 0.85), knot(limb.middle, 0.55), knot(limb.end, 0.75)]
        for place, size, _ in stations(line, 5):
            rock(place, size * rig.girth)
