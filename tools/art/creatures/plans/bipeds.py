"""Plans that are built on the two-legged rig."""

import math
from collections.abc import Sequence
from dataclasses import replace

from tools.art.creatures.anatomy.details import (
    Knots,
    around,
    belly,
    blaze,
    darker,
    knot,
    muscle,
    pelt,
    shares,
    spike,
    stations,
)
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.anatomy.wings import feathered_wing
from tools.art.creatures.figure import Figure
from tools.art.creatures.humanoid import bodies
from tools.art.creatures.humanoid.burdens import BURDENS
from tools.art.creatures.humanoid.clothes import GARMENTS, skirt, sleeves
from tools.art.creatures.humanoid.gear import GEAR, drop_gear
from tools.art.creatures.humanoid.outgrowths import OUTGROWTHS
from tools.art.creatures.humanoid.rig import Limb, Rig, hover, pose
from tools.art.creatures.humanoid.rustics import TRAPPINGS
from tools.art.creatures.humanoid.trades import KITS
from tools.art.creatures.look import choose
from tools.art.sculpt import Material, Point, mix, vec
from tools.art.sculpt.material import LEATHER, MAIL
from tools.art.sculpt.space import Placement, upright

OPEN_HANDED = ("", "spell", "sparks")
AIMED = ("crossbow", "flute", "war horn")
SHIELDS = ("round shield", "kite shield", "barrel shield", "pavise")


def brute(f: Figure) -> None:
    """Bare muscle, from a goblin to a giant."""
    rig = pose(f)
    bare_above(f, rig)
    for limb in rig.legs:
        bodies.leg(f, limb, rig.girth, f.skin)
        bodies.foot(f, limb, rig.girth)
    finish(f, rig, "orc", f.skin)


def person(f: Figure) -> None:
    """In tunic, breeches and boots."""
    rig = pose(f)
    coat = replace(MAIL, colour=f.metal.colour) if f.has("mail") else f.cloth
    bodies.trunk(f, rig, coat, bare=False)
    for limb in rig.arms:
        bodies.arm(f, limb, rig.girth, coat, f.skin if f.has("bare arms") else coat)
    for limb in rig.legs:
        bodies.leg(f, limb, rig.girth, darker(f.trim, 0.55))
        if f.has("barefoot"):
            bodies.foot(f, limb, rig.girth)
        else:
            _boot(f, limb, rig.girth, f.trim if f.trim.opacity < 1 else LEATHER)
    skirt(f, rig, rig.torso.origin[1] * (0.3 if f.has("long coat") else 0.68), coat, 0.65)
    bodies.neck(f, rig)
    finish(f, rig, "human", f.skin)


def knight(f: Figure) -> None:
    rig = pose(f)
    armoured(f, rig)
    finish(f, rig, "great helm", f.metal)


def armoured(f: Figure, rig: Rig, booted: bool = True) -> None:
    mail = replace(MAIL, opacity=f.metal.opacity, fade=f.metal.fade)
    bodies.trunk(f, rig, mail, bare=False)
    for limb in rig.arms:
        bodies.arm(f, limb, rig.girth * 0.85, mail, mail)
    for limb in rig.legs:
        bodies.leg(f, limb, rig.girth * 0.85, mail)
        if booted:
            _boot(f, limb, rig.girth * 0.9, f.metal)
    GARMENTS["plate"](f, rig)
    GARMENTS["pauldrons"](f, rig)


def caster(f: Figure) -> None:
    """Robed to the floor."""
    rig = pose(f)
    bodies.trunk(f, rig, f.cloth, bare=False)
    skirt(f, rig, -0.3, f.cloth, 1.7)
    robed_arms(f, rig)
    bodies.neck(f, rig)
    finish(f, rig, "human", f.skin)


def wraith(f: Figure) -> None:
    """A shroud that trails off into nothing."""
    rig = hover(f, 0.6)
    bodies.trunk(f, rig, f.cloth, bare=f.has("gaunt"))
    waist, drift = rig.torso.point((0, 1.5, 0)), f.posed(1.6, -2, 0)
    for t in shares(15):
        x, z = 2 * t - 1, f.between(-1, 1.2)
        end = vec(x * 3.4 + drift, f.between(0.8, 4), z)
        if f.asleep:
            end = vec(x * 6.4, 0.3, z * 3)
        ripple = vec(x * 2.6 - drift * 0.5, waist[1] * 0.6, z * 1.5)
        f.curve([knot(waist + vec(x, 0, z / 2), 0.7), knot(ripple, 0.62), knot(end, 0.04)], f.cloth)
    for t in shares(11):
        top = rig.torso.point(((t - 0.5) * 4.6 * rig.width, 5.4, -0.6))
        spike(f, top, ((t - 0.5) * 7, -f.between(6, 10), -2), 0.8, f.cloth, (drift * 1.4, 0, 0))
    robed_arms(f, rig)
    finish(f, rig, "shadow", f.skin)


def skeleton(f: Figure) -> None:
    rig = pose(f)
    if f.has("four arms"):
        lower = [_lower_arm(f, limb) for limb in rig.arms]
        bodies.bones(f, replace(rig, arms=(*rig.arms, *lower)))
        for limb in lower:
            bodies.hand(f, limb, rig.girth * 0.65, f.skin, closed=False)
    else:
        bodies.bones(f, rig)
    finish(f, replace(rig, girth=rig.girth * 0.65), "skull", f.skin)


def golem(f: Figure) -> None:
    rig = pose(f)
    if f.has("boulders"):
        bodies.boulders(f, rig)
    else:
        bodies.blocks(f, rig)
    finish(f, replace(rig, girth=rig.girth * 1.7), "ogre", f.skin, fists=True)


def naga(f: Figure) -> None:
    """A person to the waist and a serpent below."""
    rig = pose(f)
    bare_above(f, rig)
    rise: list[Point] = [knot(rig.torso.origin, 1.5), (-0.8, 4.4, 1.2, 1.55), (1, 1.5, 2.4, 1.5)]
    coil: list[Point] = [
        (4.4, 1.4, 0, 1.4),
        (1, 1.3, -3, 1.3),
        (-4, 1.1, -1, 1.1),
        (-4.6, 0.8, 3, 0.75),
    ]
    tip = (-6.4, 2.6, 3, 0.1)
    if f.lying:
        out = 1 if f.asleep else -1
        rise[1:] = [(out * 4.6, 1.4, -0.6, 1.5), (out * 7, 1.3, 1.4, 1.4)]
        coil, tip = [(out * 5.4, 1.1, 4.4, 1.1), (out * 2, 0.7, 5.4, 0.7)], (-out, 0.2, 7, 0.1)
    f.curve([*rise, *coil, tip], f.trim if f.has("fluke") else f.skin, 0.3)
    belly(f, rise, f.accent)
    if f.has("fluke"):
        with f.placed(rig.torso), f.painting():
            f.ball((0, 0, 0), (3, 2.6, 3), f.trim)
        with f.placed(rig.torso):
            f.limb([(0, 0.6, 0.2, 1.3), (0, 3.9, 0.35, 1.45)], f.trim)
        with f.along(tip[:3], vec(*tip[:3]) - vec(*coil[-1][:3]) + vec(0, 0 if f.lying else 2, 0)):
            for _ in f.mirrored():
                f.plate([(0, -0.8), (1.5, 0.5), (2, 2.8), (0.7, 1.9), (0, 1)], f.accent, 0.2, 0.3)
    finish(f, rig, "vampire", f.skin)


def elemental(f: Figure) -> None:
    """A trunk and arms that rise out of a column of fire, water or wind."""
    rig = hover(f, 1.2)
    bare_above(f, rig)
    top, foot = rig.torso.origin[1], 0.3 if f.has("whirlwind") else 3.0
    column = [(0, top, 0, 1.7 * rig.width), (0.9, top / 2, 0, 1.3 + foot / 4), (-0.3, 0.4, 0, foot)]
    f.curve(column, f.skin, 0.5)
    arms = [[knot(p, rig.girth * 0.7) for p in (a.root, a.middle, a.end)] for a in rig.arms]
    if f.has("whirlwind"):
        _whirlwind(f, top)
    if f.has("ablaze"):
        for place, radius, _ in stations(column, 6):
            blaze(f, place + vec(0, 0, radius * 0.6), radius * 1.3, 5, 6)
        for place, radius, _ in (*stations(arms[0], 7), *stations(arms[1], 7)):
            blaze(f, place, radius, 3.6, 2)
    if f.has("surf"):
        _surf(f, rig, arms)
    finish(f, rig, "ogre", f.skin)


def _whirlwind(f: Figure, top: float) -> None:
    for strand in range(5):
        whirl = []
        for t in shares(10):
            angle, wide = t * 7 + strand * 1.3 + f.posed(0, 1), 0.6 + t * f.between(2.6, 3.4)
            girth = 0.05 + t * (1 - t) * 1.8
            whirl.append((math.cos(angle) * wide, 0.5 + t * top, math.sin(angle) * wide, girth))
        f.curve(whirl, f.accent)


def _surf(f: Figure, rig: Rig, arms: Sequence[Knots]) -> None:
    """Breakers round the foot, foam down the arms and a fish within."""
    for x, z in around(11):
        out, high = vec(x, 0, z), f.between(2, 4.4)
        lip = out * 5 + vec(0, high * 0.8, 0)
        f.curve(
            [knot(out * 2.8, 1.3), knot(out * 3.8 + vec(0, high, 0), 0.6), knot(lip, 0.2)],
            f.skin,
            0.4,
        )
        for _ in range(7):
            f.ball(lip + f.jitter(0.55), f.between(0.1, 0.3), f.accent)
    for arm in arms:
        for place, radius, _ in stations(arm, 70):
            f.ball(place + f.direction() * radius * 1.2, f.between(0.1, 0.3), f.accent)
    with f.placed(rig.torso), f.at((0, 2.6, 0.8), (f.posed(0, 170), 0, 15)):
        f.ball((0, 0, 0), (1.2, 0.55, 0.3), f.trim)
        f.plate([(1, 0), (2, 0.7), (1.7, 0), (2, -0.7)], f.trim)


def harpy(f: Figure) -> None:
    """Wings for arms, and talons thrust forward, in flight."""
    rig = hover(f, 2.6)
    rig = replace(rig, width=0.8, arms=(), legs=())
    bodies.trunk(f, rig, f.skin, bare=True)
    bodies.neck(f, rig)
    with f.placed(rig.torso):
        pelt(f, [(0, 2, 0, 1), (0, -0.4, 0, 1.4)], 60, (0, -1.8, -0.3), f.hair)
        for _ in f.mirrored():
            turn = (
                f.posed(24, 24, 0, lying=-30 if f.asleep else 0),
                0,
                f.posed(8, 20, 22, lying=-70),
            )
            with f.at((1.7, 5, 0), turn, 0.8):
                feathered_wing(f, f.posed(0.5, 0.8, 1.5), f.hair)
            knee, ankle = (
                vec(1.9, -1.4, 1.8),
                f.posed(vec(1.5, -3.8, 1.4), vec(2.2, -2, 4.4), vec(3.6, 1, 4.6)),
            )
            muscle(f, (0.9, 0, 0), knee, (1, 1.1, 0.5), f.hair)
            f.limb([knot(knee, 0.38), knot(ankle, 0.28)], f.accent)
            for x, y in around(4, 0.5):
                toe = ankle + vec(x, y * 0.8 - 0.3, 0.8)
                f.limb([knot(ankle, 0.26), knot(toe, 0.2)], f.accent)
                spike(f, toe, (x, y * 0.6, 0.8), 0.2, f.horn, (-x * 0.8, -0.8, 0.2))
    with f.placed(rig.head):
        head(f, "hag")


def bare_above(f: Figure, rig: Rig) -> None:
    bodies.trunk(f, rig, f.skin, bare=True)
    bodies.neck(f, rig)
    for limb in rig.arms:
        bodies.arm(f, limb, rig.girth, f.skin, f.skin)


def _lower_arm(f: Figure, upper: Limb) -> Limb:
    root, side = upper.root + vec(0, -2, -0.3), upper.side
    hand = root + vec(side * 2.6, f.posed(-4.6, -2), 3)
    return Limb(side, root, root + vec(side * 2.4, -2, 0), hand, upper.aim)


def robed_arms(f: Figure, rig: Rig) -> None:
    sleeves(f, rig)
    for limb in rig.arms:
        f.limb([knot(limb.middle, 0.36), knot(limb.end, 0.3)], f.skin)


def _boot(f: Figure, limb: Limb, girth: float, material: Material) -> None:
    top, toe = mix(limb.middle, limb.end, 0.3), (limb.end + limb.aim * 1.6) * (1, 0.4, 1)
    f.cylinder(knot(limb.end, 0.58 * girth), knot(top, 0.95 * girth), material, rounding=0.1)
    f.limb([knot(limb.end * (1, 0.7, 1), 0.7 * girth), knot(toe, 0.45 * girth)], material, 0.1)


def _flat_of(f: Figure, held: str, side: int) -> Point:
    """Which way gear faces. From the side, a blade or a shield must not be seen edge on."""
    if f.view != "side" or held in AIMED:
        return (0, 0, 1)
    return (side * (0.7 if held in SHIELDS else -1), 0, 0.6)


def finish(f: Figure, rig: Rig, usual_head: str, hands: Material, fists: bool = False) -> None:
    for feature, add in {**OUTGROWTHS, **GARMENTS, **BURDENS, **KITS, **TRAPPINGS}.items():
        if f.has(feature):
            add(f, rig)
    heads = f.look.count or 1
    for index in range(heads):
        x = 2 * index + 1 - heads
        with f.placed(rig.head), f.at((x * 1.15, 0, 0), (x * f.posed(-18, 8), 0, -x * 8)):
            head(f, usual_head)
    for limb, held in zip(rig.arms, (f.look.right, f.look.left), strict=True):
        bodies.hand(
            f,
            limb,
            rig.girth,
            f.horn if f.has("gloves") else hands,
            closed=fists or (held not in OPEN_HANDED and not f.lying),
        )
        if held and not f.lying:
            axes = upright(limb.aim, _flat_of(f, held, limb.side)) * (limb.side, 1, 1)
            with f.placed(Placement(axes, limb.end, 0.75 + 0.25 * rig.girth)):
                choose(GEAR, held, "gear")(f)
    if f.lying:
        drop_gear(f, 4.4 + 2 * rig.width)
