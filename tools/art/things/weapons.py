"""Weapons for the hand. Each is modelled upright and stouter than life, to read as an icon."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture, spline
from tools.art.things.materials import (
    BRASS,
    DARK_LEATHER,
    DARK_WOOD,
    GEM,
    IRON,
    LEATHER,
    RUST,
    STEEL,
    VOID,
    WOOD,
)
from tools.art.things.parts import FACING, arc, around, chain, gem, helix, lathe, spokes, symmetric
from tools.art.things.shape import shape

diagonal = shape(roll=-45, pitch=0)


def grip(
    s: Sculpture, low: float, high: float, radius: float, material: Material = DARK_LEATHER
) -> None:
    lathe(s, [(low, radius), (high, radius)], material)
    helix(s, (low, high), radius * 0.72, (high - low) / (radius * 1.2), radius * 0.48, material)


def haft(s: Sculpture, length: float, radius: float = 0.42, wood: Material = WOOD) -> None:
    s.limb([(0, 0, 0, radius), (0, length, 0, radius)], wood)
    grip(s, 0.6, 3.2, radius * 1.08)
    s.ball((0, 0, 0), radius * 1.35, IRON)


def curved(*corners: tuple[float, float]) -> list[tuple[float, float]]:
    return [(x, y) for x, y in spline(corners, 3).tolist()]


@diagonal
def sword(
    s: Sculpture,
    *,
    length: float,
    width: float,
    guard: float,
    hilt: float = 2.6,
    blade: Material = STEEL,
    fittings: Material = BRASS,
    jewel: bool = False,
) -> None:
    edge = [(0, length), (width * 0.85, length - width * 2.4), (width, 0)]
    s.plate(symmetric(edge), blade, width * 0.75, width)
    grip(s, -hilt, 0, 0.4)
    s.ball((0, -hilt - 0.4, 0), (0.72, 0.72, 0.5), fittings)
    for _ in s.mirrored():
        s.curve(
            [(0, 0, 0, 0.48), (guard * 0.6, 0, 0, 0.33), (guard, guard * 0.22, 0, 0.36)], fittings
        )
    if jewel:
        gem(s, (0, 0.05, 0.45), 0.5, GEM)


@diagonal
def rapier(s: Sculpture) -> None:
    s.plate(symmetric([(0, 13), (0.3, 11), (0.42, 0)]), STEEL, 0.4, 0.4)
    grip(s, -2.6, 0, 0.34)
    s.ball((0, -3, 0), 0.55, BRASS)
    lathe(s, [(0, 1.4), (0.7, 1.1), (1.2, 0.4)], BRASS, 0.1)
    s.curve(
        [
            (-2.2, 0.8, 0, 0.26),
            (-1.4, -0.1, 0, 0.17),
            (1.3, -0.1, 0, 0.17),
            (1.9, -1.6, 0, 0.19),
            (0.2, -3, 0, 0.17),
        ],
        BRASS,
    )


@diagonal
def scimitar(s: Sculpture) -> None:
    edge = curved((0.6, 0), (1.1, 4), (1, 8), (-0.4, 10.8), (-2.6, 12.4))
    s.plate([*edge, *curved((-1.5, 9), (-0.7, 7), (-0.4, 4), (-0.6, 0))], STEEL, 0.55, 0.7)
    grip(s, -2.6, 0, 0.4, LEATHER)
    s.curve([(0, -2.6, 0, 0.5), (0.3, -3.1, 0, 0.5), (0.9, -3.2, 0, 0.35)], BRASS)
    s.curve([(-1.9, 0.9, 0, 0.3), (-1.2, 0, 0, 0.3), (1.2, 0, 0, 0.3), (1.9, -0.9, 0, 0.3)], BRASS)


@diagonal
def cleaver(s: Sculpture) -> None:
    s.plate(
        [(-0.6, 0), (3, 0.3), *curved((3.3, 1), (3.6, 4), (3.3, 7.4)), (-0.6, 7)],
        RUST.coloured("#a4a8b0", "#8c6a54"),
        0.4,
        0.6,
    )
    with s.trimming():
        s.cylinder((0.6, 5.9, -1, 0.42), (0.6, 5.9, 1, 0.42), VOID)
    s.box((0, -1.9, 0), (0.6, 2.1, 0.4), WOOD, rounding=0.3)
    for y in (-0.9, -2.9):
        s.ball((0, y, 0.35), 0.2, BRASS)


def _axe_blade(s: Sculpture, size: float, blade: Material = STEEL) -> None:
    with s.at(scale=size):
        throat, chin = (
            curved((0, 0.8), (1.8, 1), (3.3, 2.3)),
            curved((3, -2.9), (1.8, -1.1), (0, -0.8)),
        )
        s.plate([*throat, *curved((3.7, 1.6), (4.1, -0.2), (3.5, -2.2)), *chin], blade, 0.6, 0.7)


@diagonal
def axe(s: Sculpture, *, double: bool = False, blade: Material = STEEL) -> None:
    haft(s, 12.4)
    with s.at((0, 10.4, 0)):
        s.box((0, 0, 0), (0.75, 1.05, 0.55), IRON, rounding=0.2)
        for side in s.mirrored():
            if double or side < 0:
                _axe_blade(s, 1.1, blade)
        if double:
            lathe(s, [(2, 0.5), (3.8, 0.02)], blade)


@diagonal
def polearm(s: Sculpture, *, head: Literal["spear", "trident", "halberd", "scythe"]) -> None:
    haft(s, 13, 0.36)
    with s.at((0, 13, 0)):
        lathe(s, [(-1.4, 0.46), (0.6, 0.36)], IRON)
        s.ring((0, -1.4, 0), 0.42, 0.2, BRASS)
        match head:
            case "spear":
                s.plate(symmetric([(0, 6), (1.1, 2.6), (1.25, 1.6), (0.3, 0.2)]), STEEL, 0.8, 1.1)
            case "trident":
                s.limb([(x, y + 2.2, 0, 0.28) for x, y in arc(2, 180, 360)], STEEL)
                for x, top in ((-2, 4), (0, 5), (2, 4)):
                    with s.at((x, top, 0)):
                        s.limb([(0, 0, 0, 0.25), (0, (2 if x else 0) - top, 0, 0.28)], STEEL)
                        s.plate(symmetric([(0, 1.6), (0.7, -0.3), (0, 0)]), STEEL, 0.5, 0.4)
            case "halberd":
                s.plate(symmetric([(0, 5.4), (0.7, 2), (0.3, 0)]), STEEL, 0.6, 0.6)
                s.plate([(0, 0.4), (1.6, 0.2), (3, -1.2), (1.4, -0.7), (0, -0.8)], STEEL, 0.5, 0.4)
                with s.at((0, -0.3, 0), (180, 0, 0)):
                    _axe_blade(s, 0.95)
            case "scythe":
                back = curved((0.5, 0.9), (-3, 1.2), (-6, -0.4), (-7.8, -3.4))
                s.plate([*back, *curved((-5.4, -1.7), (-3, -0.9), (0.4, -1))], STEEL, 0.5, 0.9)


@diagonal
def club(s: Sculpture) -> None:
    s.curve([(0, 0, 0, 0.55), (0.1, 4, 0, 0.6), (-0.2, 8, 0, 1.25), (0, 10.5, 0, 1.6)], WOOD)
    grip(s, 0.3, 3, 0.6)
    for index in around(s, 7):
        s.ball((0, 7.2 + index * 3 % 7 * 0.55, 0.95 + index * 3 % 7 * 0.08), 0.5, DARK_WOOD, 0.25)


@diagonal
def quarterstaff(s: Sculpture) -> None:
    lathe(s, [(0, 0.48), (16, 0.48)], WOOD.coloured("#b89464", "#8c6c44"))
    grip(s, 6, 10, 0.52)
    for y in (-0.2, 14.6):
        lathe(s, [(y, 0.6), (y + 1.6, 0.6)], IRON)


@diagonal
def mace(s: Sculpture, *, flanges: Material = STEEL) -> None:
    haft(s, 11, wood=IRON)
    for _ in around(s, 7, 10):
        s.plate([(0, 7.4), (1.1, 8), (2.3, 10), (1.4, 11.2), (0, 11.6)], flanges, 0.5, 0.3)
    lathe(s, [(11.4, 0.6), (12.6, 0.05)], BRASS)
    s.ring((0, 7.2, 0), 0.5, 0.25, BRASS)


@diagonal
def hammer(s: Sculpture) -> None:
    haft(s, 12)
    s.box((0, 10.2, 0), (2.7, 1.25, 1.1), IRON, turn=(20, 0, 0), rounding=0.2)
    with s.at((0, 10.2, 0), (20, 0, 0)):
        for _ in s.mirrored():
            s.box((2.5, 0, 0), (0.5, 1.5, 1.35), STEEL, rounding=0.3)
        s.box((0, 0, 0), (0.5, 1.35, 1.2), BRASS, rounding=0.1)


@shape(pitch=0)
def flail(s: Sculpture) -> None:
    with s.at(turn=(0, 0, -22)):
        haft(s, 8.5, 0.46)
        lathe(s, [(7.6, 0.6), (9, 0.55)], IRON)
    chain(s, (3.4, 8.4, 0), (6, 8.8, 0), 3, STEEL)
    chain(s, (6, 8.8, 0), (7.4, 5.4, 0), 4, STEEL)
    with s.at((7.6, 3.6, 0)):
        s.ball((0, 0, 0), 1.75, IRON)
        for _ in spokes(s, 7, 10):
            s.limb([(0, 1.5, 0, 0.45), (0, 2.9, 0, 0.03)], STEEL)
            s.limb([(0.4, 0.9, 1.2, 0.35), (0.7, 1.5, 2.2, 0.03)], STEEL)


@shape(pitch=0)
def whip(s: Sculpture) -> None:
    coil = [
        (x * (1 - i / 90) + i * 0.03, y * (1 - i / 90), i * 0.03, 0.36 - i * 0.004)
        for i, (x, y) in enumerate(arc(4, 150, -700, 48))
    ]
    s.limb(coil, LEATHER)
    s.curve([coil[-1], (3.6, -2, 1.6, 0.15), (3, -4.6, 1.6, 0.12), (4.8, -5, 1.6, 0.06)], LEATHER)
    with s.along((-3.46, 2, 0.4), (-0.3, -1, 0.2)):
        grip(s, 0, 6, 0.5)
        for y in (0, 6):
            s.ball((0, y, 0), 0.68, BRASS)


@diagonal
def shovel(s: Sculpture) -> None:
    lathe(s, [(1.6, 0.4), (10, 0.4)], WOOD)
    s.limb([(0, 2, 0, 0.3), (1.2, 0, 0, 0.26), (-1.2, 0, 0, 0.26), (0, 2, 0, 0.3)], DARK_WOOD)
    s.plate(
        symmetric([(0, 14.6), (1.5, 13.7), (2.2, 12), (2.2, 9.2)]),
        STEEL.coloured("#989ca4", "#786c64"),
        0.5,
        1,
    )
    s.limb([(0, 8, 0, 0.5), (0, 9.4, 0.1, 0.5), (0, 12, 0.1, 0.15)], IRON)


@diagonal
def pick(s: Sculpture) -> None:
    haft(s, 11.6)
    for _ in s.mirrored():
        s.curve(
            [(0, 10.8, 0, 0.8), (2.8, 10.4, 0, 0.58), (5.6, 8.8, 0, 0.06)],
            STEEL.coloured("#989ca4", "#78787c"),
        )
    s.ring((0, 9.8, 0), 0.5, 0.2, IRON)
    s.ring((0, 10.8, 0.65), 0.2, 0.14, BRASS, turn=FACING)
