"""Where the joints of a two-legged figure are. It stands about seventeen units tall."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.creatures.anatomy.details import across
from tools.art.creatures.figure import Figure
from tools.art.creatures.look import choose
from tools.art.sculpt import Array, Point, unit, vec
from tools.art.sculpt.space import Placement, rotation, upright

ARM = 3.4  # each half


@dataclass(frozen=True)
class Reach:
    """Where a hand is, from its shoulder with x outwards, and the way that what it holds points."""

    hand: Point
    aim: Point = (0, 1, 0.2)


HANG = Reach((0.9, -6, 1.5), (0.2, -0.3, 1))
WARD = Reach((0.6, -3, 3.6))
RAKE = Reach((1.8, 2.8, 3.4), (0, 1, 0))
SWIPE = Reach((1.6, -1.9, 5.2))
OVERHEAD = Reach((1.8, 3.6, 1.4), (-1, 0.16, -0.3))
STAB = Reach((1.4, -2, 3.6), (-0.8, -0.22, 0.55))
THROW = Reach((2.8, -0.4, 5.2))
# For each pose: the right and left hands when idle, then the right and left in the attack.
POSES: Mapping[str, tuple[Reach, Reach, Reach, Reach]] = {
    "guard": (Reach((2, -3.4, 3), (0.25, 1, 0.25)), WARD, OVERHEAD, Reach((2.4, -2.8, 2.6))),
    "low": (Reach((1.2, -5, 2.4), (-0.5, -0.55, 0.6)), HANG, OVERHEAD, Reach((3, -2.5, 3.5))),
    "shoulder": (Reach((1, -1.8, 3.2), (0.55, 1, -0.6)), HANG, OVERHEAD, Reach((3, -3, 3))),
    "slash": (
        Reach((1.4, -4, 3.2), (-0.9, 0.7, 0.5)),
        Reach((2.2, -4, 2.4), (0.5, 0.6, 0.6)),
        Reach((3, 1.2, 3.2), (-0.6, 0.5, 0.6)),
        Reach((0.4, -2.4, 5.2), (0.8, 0.2, 0.6)),
    ),
    "thrust": (
        Reach((2, -3, 2.6), (0.06, 1, 0.05)),
        WARD,
        STAB,
        Reach((2.6, -3.2, 2)),
    ),
    "cast": (
        Reach((2.2, -3, 2.6), (0.06, 1, 0.05)),
        Reach((1.8, -3.2, 3.6)),
        Reach((3, -1.6, 3.2), (0.25, 1, 0.3)),
        THROW,
    ),
    "claw": (Reach((2.4, -4, 3.4)), Reach((2, -4.8, 2.6)), RAKE, SWIPE),
    "shamble": (Reach((0.8, -1.8, 6)), Reach((1.6, -5.6, 2)), Reach((2.4, 1.6, 5.4)), THROW),
    "loom": (Reach((2.8, -2, 3.6)), Reach((3, -3.8, 3)), Reach((3, 3.4, 3.6)), Reach((3, 0.4, 5))),
    "smash": (HANG, HANG, Reach((0.6, 2.2, 3.6)), Reach((0.6, -3, 4))),
    "shoot": (
        Reach((0.6, -4, 3)),
        Reach((1.6, -3.6, 3.2), (0.25, 1, 0.2)),
        Reach((-1.4, 0.8, 2.6)),
        Reach((1.6, 0.4, 6), (0.15, 1, 0)),
    ),
    "weep": (Reach((-1.7, 1.2, 2.6)), Reach((-1.7, 1.2, 2.6)), RAKE, SWIPE),
    "toll": (
        Reach((1.6, -0.8, 3.6), (0.1, -1, 0)),
        HANG,
        Reach((0.6, 2.6, 3), (1, -0.5, 0.4)),
        HANG,
    ),
    "standard": (
        Reach((1.8, -3, 2.6), (0.03, 1, 0)),
        WARD,
        Reach((1.2, -1.8, 3.6), (-0.5, 0.6, 0.6)),
        SWIPE,
    ),
    "hush": (Reach((-2, 0, 2.6), (0, 1, 0)), HANG, Reach((-2, 0.3, 2.6), (0, 1, 0)), RAKE),
    "pipe": (
        Reach((-1.4, 0.4, 2.8)),
        Reach((0.8, 0.2, 3)),
        Reach((-1.4, 0.6, 2.8)),
        RAKE,
    ),
    "sound": (
        Reach((2, -3, 2.6), (0.06, 1, 0.05)),
        Reach((-0.6, 1.2, 3)),
        STAB,
        Reach((1.6, 0, 3)),
    ),
    "lean": (
        Reach((-2.3, -2.8, 3.6), (0, -1, 0.05)),
        Reach((-2.3, -2, 3.6)),
        OVERHEAD,
        Reach((2.4, -2.8, 2.6)),
    ),
    "aim": (
        Reach((-0.6, -3.6, 3)),
        Reach((-2, -3.8, 4)),
        Reach((-0.8, -0.8, 3.6)),
        Reach((-2.4, -1.4, 5)),
    ),
    # A giant's blows stay below its head, so that it is not made smaller to fit the frame.
    "heave": (
        Reach((1, -3.6, 3.4), (0.05, -1, 0.25)),
        HANG,
        Reach((1.4, -1.4, 4.6), (-1, -0.45, 0.4)),
        Reach((1.2, -3, 4)),
    ),
    "bear": (
        Reach((1, -2, 3), (0.05, -1, 0)),
        Reach((2, 3, -1)),
        Reach((0.4, 0.6, 4), (-0.7, -0.6, 0.5)),
        Reach((2, 3.4, -1)),
    ),
    "call": (Reach((2, -0.4, 1.6)), Reach((2, -0.4, 1.6)), Reach((3.4, 1.4, 2.6)), SWIPE),
    "grope": (Reach((3.4, -1, 4)), Reach((2.6, -5.6, 2)), Reach((2.6, 1.6, 5)), THROW),
    "wall": (
        Reach((2.4, -2.4, 2.2), (0.12, 1, 0.1)),
        Reach((-1, -2.8, 4), (0, 1, -0.05)),
        OVERHEAD,
        Reach((1.6, -3, 4), (0.1, 1, 0)),
    ),
    "sprint": (
        Reach((2.2, -2.2, -3.6)),
        Reach((1.2, -0.6, 4)),
        SWIPE,
        Reach((-0.2, 1.4, 4)),
    ),
    "sew": (Reach((2.2, -0.4, 3.6), (0.3, 1, 0.2)), Reach((0.6, -3.6, 4)), STAB, SWIPE),
    "beg": (Reach((1.6, -3.4, 3), (0, 1, 0)), Reach((-0.4, -3, 4.6)), SWIPE, THROW),
}

# Hands in a wind-up.
INVOKE = Reach((3.6, 4.6, 1.6), (0.25, 1, 0))
STAFF_ALOFT = Reach((3.8, 3, 2), (0.4, 1, 0))
HOIST = Reach((1.6, 5.7, 0.6), (-0.8, 0.52, -0.3))
JAVELIN = Reach((2, 5.6, 0.4), (-0.7, -0.16, 0.6))
POINT = Reach((3.6, -0.6, 4.4), (0.2, 1, 0.1))
# A boss has no room overhead.
SPREAD = Reach((5.2, 2.4, 1.6), (0.25, 1, 0))
BRANDISH = Reach((3.4, 0.8, 3), (0.9, 1, 0))
COCK = Reach((2.6, 4.6, 0.6), (1, 0.3, -0.25))
BACKSWING = Reach((2.6, 3, 1.6), (-1, 0.12, -0.5))
# And after a blow.
FLUNG = Reach((2.6, -2.6, 2), (0.3, 1, -0.2))
SHIELDING = Reach((-0.4, -0.6, 4), (-0.4, 1, 0))
ROBED = ("caster", "wraith", "prelate", "archmage")
POLES = ("spear", "trident", "rake", "lance", "halberd")
RAISED_IN_A_CHANT = ("", "spell", "sparks", "candle", "jar", "finger", "flute", "boulder")


@dataclass(frozen=True)
class Limb:
    side: int  # -1 is the figure's right, on the viewer's left
    root: Array
    middle: Array
    end: Array
    aim: Array


@dataclass(frozen=True)
class Rig:
    torso: Placement  # from the pelvis, with the shoulders at y = 5.2
    head: Placement
    arms: tuple[Limb, ...]
    legs: tuple[Limb, ...]
    girth: float  # of the limbs
    width: float  # of the trunk


def pose(f: Figure) -> Rig:
    if not f.lying:
        return _standing(f)
    return _curled(f) if f.asleep else _sprawled(f)


def _curled(f: Figure) -> Rig:
    """On its right side, facing the viewer, with its head on its arm and its knees drawn up."""
    look, (width, leg, size) = f.look, _build(f)
    spine = unit((-1, (0.45 * width + 0.1) / 5.1, 0.14))
    torso = Placement(upright(spine, (0, -0.3, 1)), vec(2, 1.45 * width, 0))
    neck = torso.point((0, 6.1 + size * 0.7, 0.9)) * (1, 0, 1) + vec(0, size + width * 0.8, 0)
    hands = neck * (1, 0, 1) + vec(-0.6, 0.5, 1.2), vec(-2.6, 0.5 * look.bulk, 2.6 + width * 1.4)
    ankles = vec(2 + leg * 1.25, 0.75, 0), vec(2 + leg * 0.9, 1.1, 2.2)
    head = Placement(upright((-1, 0.5, 0.15), (0.1, 0.1, 1)), neck, size)
    return _limbed(f, torso, head, hands, ankles, (0.3, 0.1, 1), (-0.3, 0.12, 1))


def _sprawled(f: Figure) -> Rig:
    """Flat on its back, with its arms flung out."""
    width, leg, size = _build(f)
    spine = unit((1, 0, -0.22))
    torso = Placement(upright(spine, (0, 1, 0.3)), vec(0, 0.95 * width, 0))
    neck = torso.point((0, 6.1 + size * 0.8, 0)) * (1, 0, 1) + vec(0, size * 0.85, 0)
    hands = vec(7.6, 0.5, -4.6 - 2 * width), vec(2.6, 0.5, 3.2 + 2.4 * width)
    ankles = vec(-leg * 1.7, 0.75, -0.6), vec(-leg * 1.7, 0.75, 3 + width)
    head = Placement(upright(spine, (0.2, 1, 0.5)), neck, size)
    return _limbed(f, torso, head, hands, ankles, (1, 0, 0.2), (0, 0.35, 1))


def _limbed(
    f: Figure,
    torso: Placement,
    head: Placement,
    hands: Sequence[Array],
    ankles: Sequence[Array],
    elbows: Point,
    knees: Point,
) -> Rig:
    width, leg, _ = _build(f)
    arms, legs = [], []
    for side, hand, ankle in zip((-1, 1), hands, ankles, strict=True):
        shoulder = torso.point((side * 2.35 * width, 5.1, 0))
        shoulder[1] = max(shoulder[1], 0.5 * f.look.bulk)
        arms.append(Limb(side, shoulder, bend(shoulder, hand, ARM, elbows), hand, vec(1, 0, 0)))
        hip = torso.point((side * 1.05 * width, -0.3, 0))
        toes = unit((0.6 if f.asleep else -0.6, 0, 1))
        legs.append(Limb(side, hip, bend(hip, ankle, leg, knees), ankle, toes))
    return Rig(torso, head, tuple(arms), tuple(legs), f.look.bulk, width)


def hover(f: Figure, low: float) -> Rig:
    """For what has no legs to lie down with: it sleeps with its waist `low` and its head bowed."""
    if not f.asleep:
        return pose(f)
    *_, size = _build(f)
    torso = Placement(rotation(10, 30, 12), vec(0, low, 0))
    head = Placement(rotation(10, 26, 26), torso.point((0, 5.6 + size * 0.7, 1.2)), size)
    hands = [vec(side * 0.6 - 0.8, max(low - 1, 0.6), 4.4) for side in (-1, 1)]
    return _limbed(f, torso, head, hands, [vec(0, 0, 2)] * 2, (0, -1, -0.2), (0, 0, 1))


def _build(f: Figure) -> tuple[float, float, float]:
    """The width of the trunk, the length of half a leg and the size of the head."""
    return 0.45 + 0.55 * f.look.bulk, 4.0 * f.look.length, 1.22 * f.look.head_size


def _standing(f: Figure) -> Rig:
    look, (width, leg, size) = f.look, _build(f)
    # A robe hides bent knees, so that its wearer would only seem to shrink.
    brace = 0 if look.plan in ROBED else 0.16 if look.boss else 0.12
    crouch = 0.99 - 0.19 * look.hunch - f.posed(0, 0.07, brace)
    aloft = 2.6 if f.has("hovering") else 0
    pelvis = vec(0, 2 * leg * crouch + 0.3 + aloft, 0)
    lean = 4 + look.hunch * f.posed(40, 40, 22) + f.posed(0, 9, -12)
    reaches = _reaches(f)
    twist = 0 if reaches[0] == reaches[1] else 1
    torso = Placement(
        rotation(f.posed(6, -10, -16 * twist), lean, f.posed(3, -7, -9 * twist)), pelvis
    )
    if f.flinching:
        torso = Placement(rotation(24, lean * 0.5 - 22, 17), pelvis + vec(0.7, -0.7, -0.6))
        pelvis = torso.origin
    neck = torso.point((0, 6.1 + size * (0.95 - 0.4 * look.hunch), 0.35 + look.hunch * 0.9))
    gaze = rotation(f.posed(-8, 4, 0), f.posed(8, 0, -12), f.posed(-4, 6, 0))
    if f.flinching:
        gaze = rotation(-30, -20, 26)
    arms, legs, long = [], [], 1.3 if f.has("long arms") else 1 + 0.15 * look.hunch
    if f.has("dragging arms"):
        long = 1.7
    outwards = (1, -0.5, -0.2) if f.winding else (0.45 + look.hunch / 2, -0.7, -0.7)
    for side, reach in zip((-1, 1), reaches, strict=True):
        flip = vec(side, 1, 1)
        shoulder = torso.point((side * 2.35 * width, 5.1, 0))
        hand = shoulder + flip * reach.hand * f.posed(long, long, long**0.4)
        elbow = bend(shoulder, hand, ARM * long, flip * outwards)
        arms.append(Limb(side, shoulder, elbow, hand, unit(flip * reach.aim)))
        hip = pelvis + vec(side * 1.05 * width, -0.3, 0)
        ankle = vec(
            side * (0.7 + width + 1.5 * look.hunch + f.posed(0, 0.6, 1.9 * look.length)),
            0.75,
            side * 0.9,
        )
        if aloft:
            ankle = ankle * (0.6, 1, 1) + vec(0, aloft + 1 + side, -1)
        if f.has("sprinting"):
            ankle = vec(side * 1.5, 0.75, 2.6) if side < 0 else vec(1.7, 2.8, -5.4)
        knee = bend(hip, ankle, leg, flip * (f.posed(0.3, 0.3, 0.9) + look.hunch / 3, 0, 1))
        legs.append(Limb(side, hip, knee, ankle, unit(flip * (0.4, 0, 1))))
    return Rig(torso, Placement(gaze, neck, size), tuple(arms), tuple(legs), look.bulk, width)


def _reaches(f: Figure) -> tuple[Reach, Reach]:
    """The right hand's and the left's."""
    look = f.look
    hands = choose(POSES, look.pose, "pose")
    if f.flinching:
        return FLUNG, SHIELDING
    if not f.winding or look.pose in ("shoot", "aim"):
        return hands[2:] if f.attacking else hands[:2]
    if look.pose == "sprint":
        return INVOKE, hands[3]
    if look.pose == "cast" or look.right in RAISED_IN_A_CHANT:
        hand = SPREAD if look.boss else INVOKE
        return (
            hand if look.right in RAISED_IN_A_CHANT else BRANDISH if look.boss else STAFF_ALOFT,
            hand,
        )
    if look.boss and look.pose in ("heave", "bear", "toll"):
        return BACKSWING, hands[3] if look.pose == "bear" else SWIPE
    right = JAVELIN if look.right in POLES else COCK if look.boss else HOIST
    if look.left == look.right:
        return (Reach(INVOKE.hand, (0.5, 1, -0.2)),) * 2
    return right, hands[3] if look.pose in ("wall", "sound") else POINT


def bend(root: Array, end: Array, half: float, towards: Point) -> Array:
    """The elbow or knee of a limb whose halves are each `half` long."""
    span = float(np.linalg.norm(end - root))
    out = math.sqrt(max(half**2 - span**2 / 4, 0.05))
    joint: Array = (root + end) / 2 + across(unit(end - root), towards) * out
    return joint
