"""The masters of lairs that stand on two legs. Each is built to be as broad as it is tall."""

from dataclasses import replace

from tools.art.creatures.anatomy.details import (
    around,
    blaze,
    chain,
    darker,
    knot,
    muscle,
    paw,
    scatter,
    shares,
    spike,
)
from tools.art.creatures.anatomy.faces import skull
from tools.art.creatures.anatomy.wings import leather_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid import bodies
from tools.art.creatures.humanoid.clothes import skirt
from tools.art.creatures.humanoid.props import candle
from tools.art.creatures.humanoid.rig import Limb, Rig, hover, pose
from tools.art.creatures.plans.bipeds import bare_above, finish, knight, robed_arms
from tools.art.sculpt import Array, Material, light, mix, vec
from tools.art.sculpt.material import BONE, GOLD, IVORY, LEATHER, STONE, VOID


def prelate(f: Figure) -> None:
    """A skeleton in a cope like a tent, under a nimbus, with two more arms to hold his book."""
    rig = hover(f, 1.4)
    bodies.bones(f, replace(rig, legs=(), girth=1.2))
    skirt(f, rig, -0.3, f.trim, 2.4)
    robed_arms(f, rig)
    _cope(f, rig)
    with f.placed(rig.torso):
        f.ball((0, 3.9, 0.7), (1.1, 1.1, 0.8), f.eyes)
        _nimbus(f)
        _book(f)
        for _ in f.mirrored():
            f.curve([(2, 5.6, -1.4, 0.3), (5, 5.2, -1.6, 0.24), (7.8, 6.2, -1.6, 0.2)], GOLD)
            for x, y in ((4.8, 6.4), (6.3, 6.4), (7.8, 6.6)):
                f.limb([(x, y - 1, -1.6, 0.14), (x, y, -1.6, 0.14)], GOLD)
                f.ball((x, y, -1.6), (0.6, 0.16, 0.6), GOLD)
                with f.at((x, y, -1.6), scale=1.5 - x * 0.08):
                    candle(f)
            _censer(f, vec(7.8, 6, -1.6), vec(f.posed(8, 8.6), -1, -0.6))
    finish(f, replace(rig, girth=0.9), "skull", f.skin)


def _cope(f: Figure, rig: Rig) -> None:
    """Stiff with gold, and open down the front."""
    for step, t in enumerate(shares(23)):
        x, z = next(around(360, 128 + t * 284))
        top = rig.torso.point((x * 2.7, 5.6, z * 1.5 - 0.2))
        hem = vec(x * f.posed(7.2, 7.8), f.between(0.2, 0.9), z * 4.4 - 0.4)
        low = mix(top, hem, 0.5) + vec(x, 0, z) * (0.25 + step % 2 * 0.3)
        edge = t in (0, 1)
        fold = [knot(top, 0.55), knot(low, 0.8), knot(hem, 0.8)]
        f.limb(fold, GOLD if edge else f.cloth, 0 if edge else 0.2)
        for share in (0.15, 0.45, 0.75) if edge else ():
            with f.at(mix(low, hem, share) + vec(0, 0.3, 0.7), scale=0.62):
                skull(f, BONE, 0)


def _nimbus(f: Figure) -> None:
    with f.at((0, 8.6, -2.2)):
        for radius in (3, 4):
            f.ring((0, 0, 0), radius, 0.2, GOLD, turn=(0, 90, 0))
        for index, (x, y) in enumerate(around(24)):
            out = vec(x, y, 0)
            spike(f, out * 2.9, out * (2 if index % 2 else 3), 0.3, BONE if index % 2 else GOLD)


def _book(f: Figure) -> None:
    for _ in f.mirrored():
        f.limb([(1.8, 3.6, 0, 0.3), (3, 1, 1.8, 0.3), (2.3, 0.4, 4.4, 0.24)], f.skin)
        for y in (0, 0.5, 1):
            f.limb([(2.5, 0.3, 4.3, 0.16), (2, y, 5, 0.12)], f.skin)
        with f.at((0, 0.9, 4), (-14, -24, 0)):
            f.box((1.2, 0, -0.2), (1.25, 1.6, 0.12), LEATHER)
            f.box((1.1, 0, 0), (1.05, 1.42, 0.2), IVORY, rounding=0.12)
            for t in shares(5):
                f.box((1.1, t * 2 - 1, 0.2), (f.between(0.5, 0.8), 0.07, 0.04), darker(f.trim))


def _censer(f: Figure, hook: Array, pot: Array) -> None:
    if not f.lying:
        chain(f, [hook, mix(hook, pot, 0.5), pot], 0.2, GOLD)
        f.ball(pot, 0.85, GOLD)
        f.ring(pot, 0.8, 0.16, f.eyes)


def castellan(f: Figure) -> None:
    """Armour built like his keep: towers for shoulders, a portcullis for a skirt, and banners."""
    knight(f)
    rig = pose(f)
    w = rig.width
    with f.placed(rig.torso):
        for _ in f.mirrored():
            with f.at((2.75 * w, 5.2, 0), (0, 0, -6)):
                _turret(f)
            if not f.lying:
                _banner(f, w)
        for t in shares(7):
            x = (2 * t - 1) * 1.5 * w
            foot = vec(x * 1.1, -3.6, 2.5 * w - x * x * 0.12)
            f.limb([(x, 1, 1.9 * w - x * x * 0.16, 0.17), knot(foot, 0.17)], GOLD)
            spike(f, foot, (0, -1.1, 0.1), 0.3, GOLD)
        for y, z in ((0.2, 2.02), (-1.3, 2.22), (-2.8, 2.42)):
            bar = [(x * w, y, z * w - x * x * 0.3, 0.17) for x in (-1.7, 0, 1.7)]
            f.curve(bar, GOLD)


def _turret(f: Figure) -> None:
    masonry = replace(STONE, rough=0, size=1.6).coloured("#6c6a74", "#44424c")
    f.cylinder((0, 0, 0, 1.75), (0, 2.9, 0, 1.55), masonry)
    f.cylinder((0, 2.4, 0, 1.55), (0, 3.2, 0, 2.05), masonry)
    f.ring((0, 0.3, 0), 1.75, 0.22, GOLD)
    for x, z in around(8):
        with f.along((x * 1.75, 3.55, z * 1.75), (0, 1, 0), (x, 0, z)):
            f.box((0, 0, 0), (0.42, 0.5, 0.26), masonry)
    for x, z in around(4):
        f.box((x * 1.55, 1.6, z * 1.55), (0.15, 0.55, 0.15), VOID if f.lying else f.eyes)


def _banner(f: Figure, width: float) -> None:
    with f.at((2.2 * width, 3, -2.6), (20, 0, -22)):
        f.limb([(0, 0, 0, 0.18), (0, 8.6, 0, 0.16)], f.metal)
        spike(f, (0, 8.4, 0), (0, 1.6, 0), 0.36, GOLD)
        f.limb([(0, 8, 0, 0.14), (4, 8.8, 0, 0.14)], GOLD)
        for t in shares(6):
            top = vec(0.8 + t * 3, 8 + t * 0.7, 0)
            end = top + vec(3, -8, 0) * f.between(0.8, 1.15)
            low = mix(top, end, 0.8) + vec(0, 0, f.between(-0.4, 0.4))
            f.limb([knot(top, 0.36), knot(low, 0.42), knot(end, 0.05)], f.cloth, 0.15)


def archmage(f: Figure) -> None:
    """Borne up on his own robes, before a wheel of runes, between two conjured hands."""
    rig = hover(f, 1.4)
    bodies.trunk(f, rig, f.cloth, bare=False)
    waist = rig.torso.point((0, 1, 0))
    for index, (x, z) in enumerate(around(18)):
        out, far = vec(x, 0, z * 0.6), f.between(5, 8)
        rag = [knot(waist + out * 1.3, 0.7), knot(out * 2.3 + (0, waist[1] * 0.55, 0), 0.8)]
        rag += [knot(out * far * 0.7 + (0, 0.9, 0), 0.6), knot(out * far + (0, far * 0.3, 0), 0.05)]
        f.curve(rag, f.trim if index % 3 == 0 else f.cloth, 0.15)
    robed_arms(f, rig)
    bodies.neck(f, rig)
    with f.placed(rig.torso):
        for t in shares(9):
            with f.at((0, 5.6, -1.4), (0, -8, 70 - 140 * t)):
                f.plate([(0, 0), (0.7, 3.6), (0, 5.6), (-0.7, 3.6)], f.trim, 0.3, 0.6)
    if not f.lying:
        _rune_wheel(f, rig.torso.point((0, 4, 0)) * (1, 1, 0) - (0, 0, 3.6))
        for _ in f.mirrored():
            _conjured_hand(f)
    finish(f, rig, "vampire", f.skin)


def _rune_wheel(f: Figure, centre: Array) -> None:
    glow = light(f.magic.colour, f.eyes.colour, 1)
    # From the side it is turned a little, or it would be a bare line.
    with f.at(centre, (-14 if f.view == "side" else 0, 0, f.posed(0, 9))):
        f.ring((0, 0, 0), 7.6, 0.26, f.metal, turn=(0, 90, 0))
        f.ring((0, 0, 0), 6, 0.08, glow, turn=(0, 90, 0))
        for x, y in around(18):
            with f.along(vec(x, y, 0) * 6.75, (x, y, 0)):
                f.limb(
                    [knot(f.jitter(0.42) * (1, 0.3, 0) + (0, t - 0.5, 0), 0.08) for t in shares(4)],
                    glow,
                )
                spike(f, (0, 0.8, 0), (0, 1, 0), 0.26, f.metal)


def _conjured_hand(f: Figure) -> None:
    bone = BONE.coloured("#9cc494", "#48784c")
    wrist = f.posed(vec(8, 5, 2.6), vec(7.4, 6.4, 4.6), vec(10, 7.4, 3))
    with f.at(wrist, (-20, f.posed(10, 30, 0), -16), 1.2):
        blaze(f, (0, -1.4, -0.6), 0.6, 3, 5)
        for x, long in ((-1.9, 0.6), (-0.75, 1), (0, 1.1), (0.75, 1), (1.45, 0.8)):
            joints = [(x * 0.25, 0, 0), (x * 0.75, 1.7 * long, 0), (x * 1.1, 2.9 * long, 0.5)]
            f.limb([knot(joint, 0.2) for joint in joints], bone)
            for joint in joints:
                f.ball(joint, 0.3, bone)
            spike(f, joints[-1], (x * 0.2, 1, 0.6), 0.22, bone, (-x * 0.3, -0.3, 0.6))


def fire_lord(f: Figure) -> None:
    """A furnace in a cage of black bone, on a goat's legs, under wings that fill the passage."""
    rig = pose(f)
    bare_above(f, rig)
    for limb in rig.legs:
        _goat_leg(f, limb, rig.girth)
    with f.placed(rig.torso):
        _furnace(f, rig.width, darker(f.horn, 0.5))
        for _ in f.mirrored():
            turn = (60, 0, -30) if f.lying else (f.posed(36, 36, 14), -16, f.posed(-4, -2, -6))
            with f.at((1.8, 3.2, -2.4), turn, 0.8 if f.lying else 1.15):
                leather_wing(f, f.posed(0, 0.1))
    for limb in rig.arms:
        for place, out in scatter(f, limb.root, vec(1, 1, 1) * rig.girth * 0.8, 9):
            with f.along(place, out + vec(limb.side * 0.5, 0.7, 0)):
                f.cylinder((0, 0, 0, 0.8), (0, f.between(1.4, 2.6), 0, 0.05), f.hair)
    with f.placed(rig.head):
        for _ in f.mirrored():
            sweep = [(0.5, 0.4, -0.1, 0.4), (1.4, 0.45, -0.1, 0.38), (1.9, -0.3, 0.4, 0.3)]
            f.curve([*sweep, (1.6, -1, 1, 0.2), (1.1, -0.8, 1.6, 0.02)], f.horn)
            spike(f, (0.25, 0.75, 0.4), (0.3, 1, 0), 0.17, f.horn)
    finish(f, rig, "demon", f.skin)


def _goat_leg(f: Figure, limb: Limb, girth: float) -> None:
    hock = mix(limb.middle, limb.end, 0.6) + vec(0, 0.4, -1.6)
    muscle(f, limb.root, limb.middle, vec(0.85, 0.95, 0.55) * girth, f.skin)
    muscle(f, limb.middle, hock, vec(0.55, 0.55, 0.36) * girth, f.skin)
    f.limb([knot(hock, 0.36 * girth), knot(limb.end, 0.42 * girth)], f.skin)
    spike(f, limb.middle, (limb.side * 0.8, 1.6, 1.6), 0.6, f.hair)
    paw(f, limb.end, 1.15, f.skin)


def _furnace(f: Figure, w: float, ribs: Material) -> None:
    f.ball((0, 3, 1.05 * w), (1.1 * w, 1.7, 0.62 * w), replace(f.magic, opacity=1, rough=0))
    for _ in f.mirrored():
        for y in (1.6, 2.5, 3.4, 4.3):
            rib = [(1.6 * w, y + 0.5, 0.7 * w, 0.34), (0.9 * w, y + 0.2, 1.6 * w, 0.28)]
            f.curve([*rib, (0.15, y - 0.3, 1.8 * w, 0.12)], ribs)
