"""A head, in centimetres about the point midway between the ears at the height of the eyes."""

from typing import Literal

import msgspec

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import BONE, darker, shaded

Ears = Literal["round", "pointed", "leaf", "heavy", "bat"]

_EYE_WHITE = Material("#c4b8a8", pattern="plain", gloss=0.5)
_EYE_RADIUS = 1.45
_EAR_TIPS: dict[Ears, tuple[float, float]] = {
    "round": (0.9, 2.1),
    "leaf": (1.9, 3.6),
    "pointed": (3.6, 6.6),
    "heavy": (3, 2.4),
    "bat": (8.4, 4.6),
}


class Features(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Proportions are multiples of an average human's."""

    width: float = 1
    jaw: float = 1
    chin: float = 1  # the length of the face below the eyes
    brow: float = 1
    nose: float = 1
    beak: float = 0  # centimetres by which the nose juts out and droops
    lips: float = 1
    cheeks: float = 0  # plumpness, from 0 to 1
    eyes: str = "#4a3018"
    opening: float = 1  # of the eyelids
    slant: float = 4  # degrees by which the outer corners of the eyes rise
    frown: float = 0.3  # from -1, surprised, to 1
    smile: float = 0
    age: float = 0  # from 0 to 1
    ears: Ears = "round"
    tusks: float = 0  # their length

    @property
    def mouth(self) -> tuple[float, float, float]:
        return 0, -6.4 * self.chin, 7.7 + 0.9 * (self.jaw - 1)


def head(s: Sculpture, face: Features, skin: Material, hair: Material) -> None:
    _skull(s, face, skin)
    for side in s.mirrored():
        _ear(s, face, skin)
        with s.carving():
            s.ball((3.1, 0.05, 8.7), (1.9, 0.85, 1.45), skin, 0.9)
        with s.at((3.1, 0, 6.15), (0, 0, face.slant)):
            eye(s, face, skin, glance=-0.3 * side)
        _eyebrow(s, face, hair)
    _nose(s, face, skin)
    with s.at(face.mouth):
        _mouth(s, face, skin)
    if face.age:
        _lines(s, face, skin)


def _skull(s: Sculpture, face: Features, skin: Material) -> None:
    wide, jaw, long = face.width, face.jaw, face.chin
    s.ball((0, 2.4, -0.8), (7 * wide, 7.9, 9), skin)
    s.ball((0, -3.8 * long, 2), (5.5 * wide, 6.4 * long, 5.7), skin, 1.2)
    chin = (0.9 * jaw**2, -9.6 * long, 5.6 + (jaw - 1) * 2, 1.45 * jaw)
    hinge = (4.5 * wide * jaw**0.5, -5.2 * long - 1.5 * jaw, 0.2, 1.1 * jaw)
    for _ in s.mirrored():
        s.limb([(5.2 * wide, -2, -0.6, 1.1), hinge, chin], skin, 1.1)
        s.ball((4.2 * wide, -2, 4.7), (1.9, 1.4, 2.2), skin, 1.2, (0, 0, 20))
        if face.cheeks:
            s.ball((3.4 * wide, -4.2, 4.6), 1.8 + face.cheeks * 1.1, skin, 1.2)
        ridge = 0.75 * face.brow
        s.curve(
            [(0.8, 1.7, 7.1, ridge), (3.3, 2.1, 6.7, ridge), (5.3 * wide, 1.5, 4.6, ridge * 0.8)],
            skin,
            0.9,
        )
    s.ball((0, -6.2 * long, 5.4 + 0.9 * (jaw - 1)), (2.9 * jaw, 2.5, 2.6), skin, 0.9)


def eye(s: Sculpture, face: Features, skin: Material, glance: float) -> None:
    gap = 0.58 * face.opening
    s.ball((0, 0, 0), _EYE_RADIUS, _EYE_WHITE)
    with s.painting():
        for radius, colour in ((0.7, shaded(face.eyes, 0.4)), (0.58, face.eyes), (0.28, "#040304")):
            s.ball((glance, 0.12, 1.42), radius, Material(colour, pattern="plain", gloss=0.7))
    s.ball((0, 0, -0.05), (1.85, 1.62, 1.66), skin, 0.45)
    with s.trimming():
        s.ball((0, 0, 1.2), (1.5, gap, 1.6), skin)
    lash = [
        (-1.4, 0, 1, 0.06),
        (-0.6, gap * 0.9, 1.42, 0.11),
        (0.6, gap * 0.9, 1.42, 0.14),
        (1.6, 0.05, 0.85, 0.09),
    ]
    s.curve(lash, Material("#1c120e", pattern="plain", gloss=0))


def _eyebrow(s: Sculpture, face: Features, hair: Material) -> None:
    out, thick = 0.75 * face.brow, 0.14 + 0.2 * face.brow
    inner = (1, 1.65 - 0.55 * face.frown, 7.25 + out, thick)
    arch = (3.6, 2.05 + face.slant * 0.02, 6.75 + out, thick)
    s.curve(
        [inner, arch, (5.5 * face.width, 1.4 + face.slant * 0.05, 4.9 + out, thick * 0.4)],
        darker(hair, 0.75),
    )


def _nose(s: Sculpture, face: Features, skin: Material) -> None:
    size, low = face.nose, -3.4 * face.chin
    s.limb(
        [
            (0, 0.9, 7.3, 0.55),
            (0, low / 2, 7.7 + 0.7 * size, 0.58 * size),
            (0, low, 8.2 + 1.1 * size, 0.74 * size),
        ],
        skin,
        0.55,
    )
    if face.beak:
        tip = (0, low - face.beak * 0.4, 8.2 + 1.1 * size + face.beak, 0.5 * size)
        s.limb([(0, low / 2, 8 + 0.6 * size, 0.7 * size), tip], skin, 0.6)
    for _ in s.mirrored():
        s.ball((1 * size, low - 0.35, 8.1), (0.7 * size, 0.62 * size, 0.9 * size), skin, 0.3)
        with s.carving():
            s.ball(
                (0.75 * size, low - 0.4 - 0.5 * size, 8.3 + 0.4 * size),
                (0.36 * size, 0.22 * size, 0.45),
                darker(skin, 0.3),
                0.1,
            )


def _mouth(s: Sculpture, face: Features, skin: Material) -> None:
    flush = 0.86 - 0.1 * face.lips
    lip = Material(shaded(skin.colour, (0.9, flush, flush + 0.06)), pattern="plain", gloss=0.25)
    half, full, corner = 2.3 * face.jaw, face.lips, face.smile * 0.55 - 0.08
    for _ in s.mirrored():
        s.curve(
            [
                (0, 0.26, 0.3, 0.34 * full),
                (0.7, 0.36, 0.22, 0.36 * full),
                (half, corner, -0.75, 0.12),
            ],
            lip,
            0.2,
        )
        s.curve(
            [
                (0, -0.48, 0.15, 0.48 * full),
                (0.9, -0.42, 0.05, 0.43 * full),
                (half, corner, -0.8, 0.1),
            ],
            lip,
            0.2,
        )
    for _ in s.mirrored():
        with s.carving():
            s.curve(
                [
                    (0, -0.05, 0.62, 0.13),
                    (1.1, corner * 0.2, 0.35, 0.13),
                    (half + 0.1, corner, -0.5, 0.15),
                ],
                darker(lip, 0.3),
            )
        if face.tusks:
            s.curve(
                [
                    (half * 0.7, -0.5, -0.1, 0.55),
                    (half * 0.8, face.tusks * 0.45, 0.7, 0.42),
                    (half * 0.88, face.tusks, 0.7, 0.08),
                ],
                BONE,
            )


def _ear(s: Sculpture, face: Features, skin: Material) -> None:
    tip = _EAR_TIPS[face.ears]
    with s.at((6.6 * face.width, -1, -0.6), (14 if face.ears == "bat" else 38, 0, 0)):
        rim = [(0, -2.4, 0, 0.55), (1.5, -1, 0, 0.36), (tip[0] * 0.5 + 1.7, tip[1] * 0.45, 0, 0.34)]
        peak = (tip[0] + 0.7, tip[1], 0, 0.36 if face.ears == "round" else 0.14)
        s.curve([*rim, peak], skin, 0.3)
        s.limb([peak, (0, 1.6, 0, 0.45)], skin, 0.3)
        s.plate(
            [(-0.5, -2.4), *((x, y) for x, y, *_ in (*rim[1:], peak)), (-0.5, 1.6)],
            darker(skin, 0.8),
            0.25,
        )


def _lines(s: Sculpture, face: Features, skin: Material) -> None:
    crease = darker(skin, 1 - 0.28 * face.age)
    for _ in s.mirrored():
        s.curve(
            [(1.9 * face.nose, -2.8, 7, 0.5), (3, -4.8, 6.4, 0.75), (3.4, -6.8, 5.1, 0.4)],
            skin,
            0.5,
        )
        s.curve([(1.9, -1, 6.9, 0.25), (3.2, -1.35, 6.8, 0.4), (4.6, -0.9, 6, 0.25)], crease, 0.15)
        with s.painting():
            for y, z in ((3.7, 8.1), (4.8, 7.8)):
                for depth in (-0.2, 0, 0.2):
                    s.curve(
                        [
                            (0, y - 0.2, z + depth, 0.14),
                            (2.2, y, z - 0.45 + depth, 0.14),
                            (4, y - 0.1, z - 1.6 + depth, 0.1),
                        ],
                        crease,
                    )
