"""A right hand and its forearm, as their owner sees them. A handle would run up the y axis."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tools.art.sculpt import Material, Point, Sculpture, mix, unit, vec
from tools.art.things.materials import BRASS, DARK_LEATHER, IRON, LEATHER, MAIL, STEEL, darker

_PALE = Material("#aaaaaa", "#968e8c", bump=0.3, size=0.8, gloss=0.16)
_NAIL = Material("#c0bab6", pattern="plain", gloss=0.5)
_CLAW = Material("#4a4644", pattern="plain", gloss=0.6)
_WRAP = replace(DARK_LEATHER.coloured("#5e5650", "#403a36"), size=1.6)
_GLOVE = replace(LEATHER.coloured("#7c5230", "#54361e"), size=1.4)
_PLATE = STEEL.coloured("#8f96a2", "#666a74")
_WRIST, _ELBOW = vec(1.75, -1.55, 1.7), vec(7.2, -10.5, 5)

Finger = Sequence[Point]  # from its knuckle to its tip


class Covering(NamedTuple):
    stuff: Material
    tips: Material | None = None
    clawed: bool = False
    cuff: Material = _WRAP
    plated: bool = False


COVERINGS = {
    "skin": Covering(_PALE, _NAIL),
    "scales": Covering(
        replace(_PALE, pattern="scales", size=1.5, bump=0.7, gloss=0.4), _CLAW, True
    ),
    "fur": Covering(replace(_PALE, pattern="fur", size=1.2, bump=0.8, gloss=0.05), _CLAW, True),
    "gloves": Covering(_GLOVE, cuff=darker(_GLOVE, 0.8)),
    "gauntlets": Covering(IRON.coloured("#5c5e66", "#46464c"), cuff=_PLATE, plated=True),
}


def gripping(s: Sculpture, covering: Covering) -> None:
    """The fingers come round from the far side, and the thumb closes over them."""
    fingers = [
        [
            (1.05, y + 0.1, -0.7),
            (-0.2, y + 0.22, -1.15),
            (-1.08 * reach, y + 0.1, -0.2),
            (-0.78 * reach, y - 0.08, 0.72),
            (-0.12, y - 0.2, 0.98),
        ]
        for y, reach in ((0.98, 1.04), (0.26, 1.08), (-0.45, 1), (-1.1, 0.86))
    ]
    _forearm(s, covering)
    s.ball((1.15, -0.15, 0.25), (0.78, 1.5, 1.35), covering.stuff, 0.6, turn=(12, 0, 8))
    _fingers(s, covering, fingers)
    _thumb(s, covering, [(1.35, -0.6, 1.5), (1.0, 0.62, 1.5), (0.2, 1.12, 1.42), (-0.55, 1.0, 1.3)])


def clenched(s: Sculpture, covering: Covering) -> None:
    """The back of the fist, with its knuckles towards the foe."""
    _forearm(s, covering)
    with s.along(_WRIST, _WRIST - _ELBOW, (0.25, 0.5, 1)):
        _back_of_hand(s, covering)
        fingers = [
            [(x, y, 0.15), (x * 1.02, y + 0.55, -0.75), (x, y - 0.1, -1.5), (x, y - 0.8, -1.2)]
            for x, y in _KNUCKLES
        ]
        _fingers(s, covering, fingers)
        thumb = [(-0.7, 0.7, -0.2), (-1.6, 1.6, -0.4), (-1.8, 2.6, -0.7), (-1.3, 3.2, -1.2)]
        _thumb(s, covering, thumb)


def opened(s: Sculpture, covering: Covering) -> None:
    """Fingers spread and crooked, to cast."""
    _forearm(s, covering)
    with s.along(_WRIST, (-0.3, 1, -0.15), (0.1, 0, 1)):
        _back_of_hand(s, covering)
        fingers = [
            [
                (x, y, 0.1),
                (x * 1.32, y + 1.25 * length, 0.1),
                (x * 1.52, y + 2.05 * length, -0.3),
                (x * 1.62, y + 2.6 * length, -0.8),
            ]
            for (x, y), length in zip(_KNUCKLES, (0.95, 1, 0.96, 0.76), strict=True)
        ]
        _fingers(s, covering, fingers)
        thumb = [(-0.7, 0.7, -0.1), (-1.7, 1.4, -0.3), (-2.4, 2.2, -0.5), (-2.9, 2.8, -0.6)]
        _thumb(s, covering, thumb)


POSES = (gripping, clenched, opened)
_KNUCKLES = ((-1.05, 2.85), (-0.32, 3.05), (0.42, 2.9), (1.08, 2.55))


def _back_of_hand(s: Sculpture, covering: Covering) -> None:
    s.box((0, 1.6, -0.1), (1.2, 1.3, 0.55), covering.stuff, 0.6, rounding=0.52)
    for x, y in _KNUCKLES:
        s.limb([(x * 0.4, 0.5, 0.3, 0.24), (x, y, 0.22, 0.3)], covering.stuff, 0.25)
    for row in range(3) if covering.plated else ():
        half = (1.0 + 0.14 * row, 0.42, 0.3)
        s.box((0, 0.7 + 0.66 * row, 0.5), half, _PLATE, turn=(0, 12, 0), rounding=0.22)


def _forearm(s: Sculpture, covering: Covering) -> None:
    def knot(share: float, radius: float) -> Point:
        return (*mix(_WRIST, _ELBOW, share), radius)

    arm = MAIL if covering.plated else covering.stuff
    s.limb([knot(0, 0.95), knot(0.12, 1.02), knot(0.6, 1.7), knot(1.5, 2.2)], arm)
    s.cylinder(knot(0.13, 1.2), knot(0.62, 1.92), covering.cuff, rounding=0.14)
    for share, radius in ((0.14, 1.2), (0.3, 1.42), (0.46, 1.66), (0.61, 1.88)):
        with s.along(mix(_WRIST, _ELBOW, share), _ELBOW - _WRIST):
            s.ring(
                (0, 0, 0), radius, 0.13, BRASS if covering.plated else darker(covering.cuff, 0.7)
            )


def _fingers(s: Sculpture, covering: Covering, fingers: Sequence[Finger]) -> None:
    for finger, girth in zip(fingers, (0.41, 0.42, 0.4, 0.35), strict=True):
        _digit(s, covering, finger, girth, 0.04)


def _thumb(s: Sculpture, covering: Covering, joints: Finger) -> None:
    s.limb([(*joints[0], 0.85), (*joints[1], 0.56)], covering.stuff, 0.35)
    _digit(s, covering, joints[1:], 0.5, 0.08)


def _digit(s: Sculpture, covering: Covering, joints: Finger, girth: float, blend: float) -> None:
    radii = [girth * (1.08 - 0.26 * n / (len(joints) - 1)) for n in range(len(joints))]
    s.limb([(*at, r) for at, r in zip(joints, radii, strict=True)], covering.stuff, blend)
    for at, radius in zip(joints[:-1], radii, strict=False):
        if covering.plated:
            s.ball(at, radius * 1.2, _PLATE)
        else:
            s.ball(at, radius * 1.06, covering.stuff, 0.05)
    tip = vec(*joints[-1])
    onwards = unit(tip - joints[-2])
    if covering.tips and covering.clawed:
        s.limb([(*(tip + vec(0, 0, 0.12)), 0.24), (*(tip + onwards * 0.85), 0.03)], covering.tips)
    elif covering.tips:
        with s.painting():
            s.ball(tip + vec(0, 0, radii[-1] * 0.8), radii[-1] * 0.68, covering.tips)
