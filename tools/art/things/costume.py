"""What a bust wears, in the same space as its head."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import (
    BONE,
    DARK_LEATHER,
    FUR,
    GEM,
    GOLD,
    IRON,
    MAIL,
    MATT,
    STEEL,
    VOID,
    darker,
)
from tools.art.things.parts import FACING, arc, around, cut_below, gem, lathe

Garb = Literal["cloak", "plate", "furs", "robe", "apron", "jerkin"]
Extra = Literal[
    "hood",
    "helm",
    "circlet",
    "hat",
    "cap",
    "earring",
    "nose_ring",
    "spectacles",
    "scar",
    "paint",
    "patch",
    "fangs",
    "peak",
    "antennae",
    "garland",
    "warts",
]

_PLATE = darker(STEEL, 0.68)


def shoulders(s: Sculpture, garb: Garb, cloth: Material, skin: Material, bulk: float) -> None:
    """With the base of the neck at the origin."""
    neck = 4.1 * bulk
    s.limb([(0, 9, -0.6, neck), (0, -1, -1.4, neck * 1.1)], skin, 0.5)
    for _ in s.mirrored():
        s.limb([(neck * 0.8, 8, 0, 1), (1, -1, neck - 1.6, 0.8)], skin, 0.8)
    body = {"plate": darker(MAIL, 0.7), "jerkin": DARK_LEATHER}.get(garb, cloth)
    s.ball((0, -9, -1), (13 * bulk, 10, 8.6), body)
    for _ in s.mirrored():
        s.limb(
            [(3, -1.4, -2.6, 3), (13 * bulk, -6, -1.5, 4.6), (15 * bulk, -14, -1, 4.4)], body, 1.5
        )
    match garb:
        case "cloak" | "jerkin":
            _cowl(s, cloth, neck, folds=3 if garb == "cloak" else 1)
        case "plate":
            _gorget_and_pauldrons(s, neck, bulk)
        case "furs":
            for x, z in arc(1, -70, 250, 15):
                s.limb(
                    [
                        (x * (neck + 2), 0.2 + z * 2.4, -1 - z * 5.6, 2),
                        (x * (neck + 7.5), -3.4 + z * 2.4, -1 - z * 7.4, 2.4),
                    ],
                    FUR,
                    0.3,
                )
        case "robe":
            for _ in s.mirrored():
                edge = [
                    (neck * 0.8, 3.6, -4, 0.9),
                    (neck + 0.8, 2, 0.4, 0.9),
                    (3, -2.2, 5.2, 0.9),
                    (0.5, -8, 7.6, 0.9),
                ]
                s.curve([(x + 1, y - 0.8, z - 0.6, 1.6) for x, y, z, _ in edge], cloth, 0.3)
                s.curve([(x, y, z + 0.3, 0.55) for x, y, z, _ in edge], GOLD)
        case "apron":
            s.ring((0, 0, -0.8), neck + 0.6, 0.9, cloth, turn=(0, 18, 0))
            s.box((0, -9, 6.8), (6, 5, 0.8), DARK_LEATHER, turn=(0, -12, 0), rounding=0.4)
            for _ in s.mirrored():
                s.curve(
                    [(neck + 1.6, 1, -2, 0.8), (neck + 1.4, -0.8, 3.4, 0.8), (5, -4.6, 6.4, 0.8)],
                    DARK_LEATHER,
                )
                s.ball((5, -4.8, 7.2), 0.55, GOLD)


def wings(s: Sculpture, stuff: Material) -> None:
    """An insect's two pairs, with the base of the neck at the origin."""
    for _ in s.mirrored():
        for lean, length in ((-30, 11), (-58, 7)):
            with s.at((2, -2, -7), (-8, 0, lean)):
                s.ball((0, length, 0), (length * 0.33, length, 0.25), stuff)
                for x in (-0.16, 0, 0.16):
                    tip = (x * length, length * (1.9 - abs(x) * 1.6), 0.2, 0.08)
                    s.limb([(0, 0, 0.3, 0.2), tip], darker(stuff, 0.55))


def headgear(s: Sculpture, extra: Extra, cloth: Material, width: float) -> None:
    across = 7 * width
    match extra:
        case "hood":
            s.ball((0, 0, -1.4), (across + 3, 12.8, 11), cloth)
            with s.trimming():
                s.ball((0, -2, 6.5), (across + 0.7, 11.4, 11), darker(cloth, 0.35))
            for _ in s.mirrored():
                s.curve(
                    [
                        (0, 10.4, 6.6, 0.9),
                        (across - 1.2, 6.6, 5.8, 0.9),
                        (across + 1.6, -2, 3.6, 1),
                        (across - 1, -11, 3, 1.2),
                        (0, -15, 5, 1),
                    ],
                    cloth,
                    0.8,
                )
        case "helm" | "cap":
            shell, band = (IRON, GOLD) if extra == "helm" else (cloth, darker(cloth))
            with s.at((0, 3.6, -0.7), (0, -9, 0)):
                s.ball((0, 0, 0), (across + 2.1, 9, 10.4), shell)
                cut_below(s, 0)
                s.limb(
                    [(x * (across + 2), 0.3, z * 10.2, 0.75) for x, z in arc(1, 0, 360, 25)], band
                )
                if extra == "helm":
                    s.limb([(0, y * 8.9, z * 10.3, 0.6) for z, y in arc(1, 0, 180, 13)], band)
        case "circlet":
            s.limb(
                [
                    (x * (across + 0.3), 5.4 - z * 0.9, z * 9.1 - 0.8, 0.28)
                    for x, z in arc(1, 0, 180, 15)
                ],
                GOLD,
            )
            gem(s, (0, 4.5, 8.6), 0.7, GEM.coloured("#58a8e8"))
        case "hat":
            with s.at((0, 5.2, -0.8), (0, -6, 5)):
                s.ball((0, 0, 0), (13, 0.8, 13), cloth)
                s.curve(
                    [
                        (0, -0.6, 0, 7.9),
                        (0, 2.4, -1, 5.2),
                        (-2.6, 5.2, -1, 2.8),
                        (-8.5, 5, -1, 0.6),
                    ],
                    cloth,
                    0.6,
                )
                with s.trimming():
                    s.box((0, -6, 0), (14, 5.6, 14), VOID)
                s.ring((0, 1, 0), 7.7, 0.5, GOLD)
        case "peak":
            with s.at((0, 4.6, -1), (0, -12, 0)):
                cone = [
                    (0, 0, 0, across + 1.3),
                    (0, 4.4, 0, 4.8),
                    (-3, 7.6, 0, 2.2),
                    (-9, 6.4, 0, 0.6),
                ]
                s.curve(cone, cloth)
                cut_below(s, 0)
                s.limb([(x * (across + 1), 0.2, z * 9, 1) for x, z in arc(1, 0, 360, 25)], cloth)
        case "antennae":
            for _ in s.mirrored():
                s.curve([(2, 7.4, 5, 0.3), (3, 11, 6, 0.22), (5.8, 12.8, 7, 0.18)], DARK_LEATHER)
                s.ball((5.8, 12.8, 7), 0.75, GOLD)
        case "garland":
            for index, (x, z) in enumerate(arc(1, 0, 180, 7)):
                with s.at((x * (across + 0.5), 6.8, z * 8.8 - 0.6), (x * 70, -20, 0)):
                    _flower(s, MATT.coloured("#f0e8dc" if index % 2 else "#e888a8"))
        case _:
            pass


def _flower(s: Sculpture, petal: Material) -> None:
    for x, y in arc(1, 0, 288, 5):
        s.ball((x, y, 0), (0.75, 0.75, 0.4), petal)
    s.ball((0, 0, 0.3), 0.5, GOLD)


def ornament(s: Sculpture, extra: Extra, skin: Material, width: float) -> None:
    match extra:
        case "earring":
            s.ring((-7 * width, -4.4, 0), 1.1, 0.24, GOLD, turn=(-30, 90, 0))
        case "nose_ring":
            s.ring((0, -7.9, 12.9), 1.8, 0.36, GOLD, turn=(0, 80, 0))
        case "spectacles":
            for _ in s.mirrored():
                s.ring((3, -0.2, 9.2), 2, 0.17, GOLD, turn=FACING)
                s.limb([(0, 0.5, 9.3, 0.16), (1.1, 0.2, 9.2, 0.16)], GOLD)
                s.limb([(5, 0, 9.1, 0.14), (7 * width, 0.6, 1, 0.14)], GOLD)
        case "scar":
            with s.painting():
                for low, high in ((-4.6, -1.2), (2.8, 5)):
                    s.box(
                        (-3.7 + (low + high) * 0.07, (low + high) / 2, 6),
                        (0.17, (high - low) / 2, 4),
                        darker(skin, 0.62),
                        turn=(0, 0, -8),
                    )
        case "paint":
            _war_paint(s, skin)
        case "patch":
            s.ball((3.1, 0, 7.4), (2, 1.7, 0.9), darker(DARK_LEATHER), turn=(18, 0, 0))
            s.curve(
                [
                    (7 * width, -1, 1, 0.22),
                    (4.4, -0.2, 7.2, 0.22),
                    (0, 3.2, 8.6, 0.22),
                    (-3.4, 5.2, 6.8, 0.22),
                    (-6.2 * width, 6, 1.5, 0.22),
                ],
                darker(DARK_LEATHER),
            )
        case "warts":
            for at in ((-4.6, -3.2, 6.9), (-2.4, 5, 7.4), (4.4, -5, 7), (-1.6, -9.6, 8.2)):
                s.ball(at, 0.6, darker(skin, 0.75), 0.2)
        case "fangs":
            _necklace_of_fangs(s)
        case _:
            pass


def _cowl(s: Sculpture, cloth: Material, neck: float, folds: int) -> None:
    for fold in range(folds):
        for _ in s.mirrored():
            out = neck + 0.8 + fold * 2.3
            s.curve(
                [
                    (out * 0.7, 2.4 - fold, -5, 1.5),
                    (out, 1 - fold * 1.1, 0, 1.5),
                    (out * 0.62, -1.6 - fold * 1.5, 5 + fold * 0.5, 1.2),
                    (0, -3.4 - fold, 6.8, 0.8),
                ],
                cloth,
                0.2,
            )
    s.ring((0, -3.6, 7.9), 1.3, 0.36, GOLD, turn=FACING)
    gem(s, (0, -3.6, 7.9), 1, GEM.coloured("#2c8868"))


def _gorget_and_pauldrons(s: Sculpture, neck: float, bulk: float) -> None:
    with s.at((0, 0, -1)):
        lathe(s, [(-4.5, neck + 4.6), (-0.4, neck + 1.2), (1.6, neck + 0.8)], _PLATE)
        s.ring((0, 1.6, 0), neck + 0.7, 0.32, GOLD)
    for _ in s.mirrored():
        for lame in range(3):
            with s.at((10.6 * bulk + lame * 1.7, -3.6 - lame * 2, -0.6), (0, 0, -24 - lame * 12)):
                s.ball((0, 0, 0), (5, 3.6, 6), _PLATE)
                cut_below(s, -0.5)


def _necklace_of_fangs(s: Sculpture) -> None:
    with s.at((0, -13.5, -1), (0, 22, 0)):
        for index in around(s, 18):
            if index < 4 or index > 14:
                s.limb([(0, 0, 9.4, 0.6), (0, -2.2, 10.8, 0.1)], BONE)


def _war_paint(s: Sculpture, skin: Material) -> None:
    with s.painting():
        for _ in s.mirrored():
            for y in (-2.2, -3.4):
                s.box(
                    (4.3, y, 6),
                    (1.5, 0.3, 3),
                    skin.coloured("#2c4478", "#34508c"),
                    turn=(0, 0, 14),
                )
