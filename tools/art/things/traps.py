"""Traps, as they look once they are found."""

from dataclasses import replace
from typing import Literal

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.fittings import flagstone, rune_circle
from tools.art.things.furniture import barrel
from tools.art.things.materials import (
    BRASS,
    CLOTH,
    DARK_STONE,
    GEM,
    IRON,
    MATT,
    MOSS,
    POLISH,
    ROCK,
    ROPE,
    RUST,
    STEEL,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import arc, around, boulder, chain, fire, lathe, skull, star
from tools.art.things.shape import shape


@shape()
def pit(s: Sculpture, *, spiked: bool = False) -> None:
    lathe(s, [(0, 4.4), (0.1, 4.4)], darker(ROCK, 0.35))
    s.cylinder((0, 0, 0.6, 3.7), (0, 0.16, 0.6, 3.7), VOID)
    for index in around(s, 15):
        boulder(s, (0, 0.15, 4.6), 0.7 + index % 3 * 0.1, darker(ROCK, 1 - index % 4 * 0.1), index)
    for x, z in ((-2.2, 0.6), (-1, -1.4), (0, 1.8), (1.2, -0.8), (2.3, 1)) if spiked else ():
        s.limb([(x, 0, z, 0.4), (x * 1.1, 3, z, 0.03)], STEEL)


@shape(yaw=20)
def trap_door(s: Sculpture) -> None:
    s.box((0, 0, 0), (3.6, 0.1, 3.6), VOID)
    for _ in around(s, 4):
        s.box((0, 0.1, 3.7), (4.1, 0.25, 0.4), STONE, rounding=0.1)
    with s.at((3.3, 0.4, 0), (0, 0, -24)):
        for z in (-2.6, -1.3, 0, 1.3, 2.6):
            s.box((-3.2, 0, z), (0.18, 3.2, 0.62), WOOD, turn=(0, 0, 90), rounding=0.08)
        for x in (-1.2, -5.2):
            s.box((x, 0.2, 0), (0.3, 0.1, 3.2), IRON)


@shape()
def tripwire(s: Sculpture) -> None:
    for _ in s.mirrored():
        s.limb([(4.6, 0, 0, 0.36), (4.8, 4, 0, 0.32)], WOOD)
    s.curve([(-4.8, 3.6, 0.3, 0.1), (0, 3.1, 0.3, 0.1), (4.8, 3.6, 0.3, 0.1)], ROPE)
    for x in (-2.5, 0, 2.5):
        with s.at((x, 1.3 + abs(x) * 0.07, 0.3), (0, 0, x * 3)):
            lathe(s, [(0, 0.95), (0.4, 0.65), (1.3, 0.5), (1.7, 0.15)], BRASS, 0.1)
            s.ball((0, -0.3, 0.2), 0.25, IRON)


@shape()
def dart_plate(s: Sculpture) -> None:
    flagstone(s)
    for x, z in ((-2, 0.6), (0.2, -1.4), (1.8, 1.6)):
        with s.along((x - 1.4, 4.8, z), (0.32, -1, 0), scale=0.6):
            lathe(s, [(0, 0.3), (8, 0.2)], STEEL)
            s.plate([(0, 3), (1.2, 0), (0, 0.6), (-1.2, 0)], CLOTH.coloured("#c83028"), 0.2)


@shape()
def needle(s: Sculpture) -> None:
    s.box((0, 2.6, 0), (2.4, 2.6, 0.5), BRASS, rounding=0.4)
    s.limb([(0, 3.4, 0.3, 0.6), (0, 2.6, 0.4, 0.25), (0, 1.5, 0.3, 0.45)], VOID)
    s.limb([(0, 3.4, 0.8, 0.22), (3.8, 5.6, 3, 0.03)], STEEL)
    s.limb([(3.7, 5.2, 2.9, 0.05), (3.7, 4.2, 2.9, 0.36)], GEM.coloured("#68d830"))


@shape()
def jaws(s: Sculpture) -> None:
    lathe(s, [(0, 1.4), (0.4, 1.4)], BRASS)
    s.box((0, 0.2, 0), (4.8, 0.15, 0.35), RUST)
    chain(s, (4.4, 0.3, 0), (5.4, 0.3, 3.4), 4, IRON)
    for index in around(s, 2):
        with s.at((0, 0.3, 0), (0, -4 - index * 6, 0)):
            s.limb([(x, 0, z, 0.26) for x, z in arc(3.8, 0, 180, 13)], RUST)
            for x, z in arc(3.8, 16, 164, 8):
                s.limb([(x, 0, z, 0.36), (x * 0.92, 1.5, z * 0.92, 0.03)], STEEL)


@shape()
def noose(s: Sculpture) -> None:
    """A sapling bent over to a peg, with a loop laid out beside it."""
    s.curve(
        [(-4.2, 0, -1, 0.42), (-3.8, 4, -1, 0.34), (-1, 6.6, -0.8, 0.24), (2.4, 5.8, -0.6, 0.14)],
        WOOD,
    )
    for x, y in ((-3.4, 5), (-1.6, 6.5), (0.6, 6.5)):
        s.ball((x - 0.3, y + 0.6, -0.8), (0.32, 0.75, 0.12), MOSS, turn=(0, 0, 8 * x + 30))
    s.limb([(2.3, 5.8, -0.6, 0.14), (2.6, 0.4, -0.6, 0.14)], ROPE)
    s.limb([(3.3, 0, -0.8, 0.28), (3.5, 1.9, -0.8, 0.32), (2.5, 1.6, -0.6, 0.18)], WOOD)
    s.ball((2.5, 0.4, -0.5), 0.42, ROPE)
    s.ring((0.3, 0.25, 1.3), 2.8, 0.22, ROPE)


@shape()
def caltrops(s: Sculpture) -> None:
    strewn = ((-3.6, 0), (-1.6, -3), (-1.7, 2.6), (0.3, -0.2), (2.2, -3.2), (1.9, 3), (3.8, 0.2))
    for index, (x, z) in enumerate(strewn):
        with s.at((x, 0.55, z), (index * 47, 0, 0)):
            s.ball((0, 0, 0), 0.32, IRON)
            s.limb([(0, 0, 0, 0.28), (0, 1.7, 0, 0.03)], STEEL)
            for _ in around(s, 3):
                s.limb([(0, 0, 0, 0.28), (0, -0.5, 1.45, 0.03)], STEEL)


@shape()
def vent(s: Sculpture, *, spews: Literal["gas", "fire", "acid"]) -> None:
    flagstone(s, DARK_STONE)
    lathe(s, [(0.5, 2), (0.7, 2)], VOID)
    s.ring((0, 0.7, 0), 2.1, 0.3, BRASS)
    for bar in (-1, 0, 1):
        s.limb([(bar, 0.75, -1.8, 0.16), (bar, 0.75, 1.8, 0.16)], IRON)
    if spews == "fire":
        fire(s, (0, 0.7, 0), 6.5)
    elif spews == "gas":
        mist = Material("#e0dcf0", gloss=0, glow=0.25, opacity=0.6, rough=0.012)
        for x, y, radius in (
            (0, 1.6, 0.9),
            (0.7, 2.9, 1.2),
            (-0.8, 4.2, 1.5),
            (1.4, 5, 1.3),
            (-2.4, 5.2, 0.9),
        ):
            s.ball((x, y, 0), radius, mist, 0.4)
    else:
        acid = GEM.coloured("#a8e020")
        s.ball((0.4, 0.6, 0.6), (3.2, 0.25, 2.8), acid)
        s.limb([(0, 0.7, 0, 0.8), (0, 3, 0, 0.25), (0, 4.2, 0, 0.5)], acid, 0.4)
        for index, (x, y) in enumerate(arc(3.2, 25, 155, 7)):
            reach = 1.15 - index % 2 * 0.3
            s.limb(
                [
                    (x * reach * 0.8, 2 + y * reach * 0.8, 0, 0.05),
                    (x * reach, 2 + y * reach, 0, 0.3),
                ],
                acid,
            )


@shape()
def powder(s: Sculpture) -> None:
    flagstone(s)
    s.cylinder(
        (0, 0.5, 0, 2.8), (0, 2.4, 0, 0.3), replace(MATT, colour="#404048", bump=2, rough=0.004)
    )
    star(s, (0, 3.8, 0.6), 2.2, light("#ffe8a0"), 8)


@shape()
def glyph(
    s: Sculpture, *, glow: Material, sign: Literal["spiral", "star", "eye", "flame", "bolt"]
) -> None:
    rune_circle(s, glow, 0.1)
    match sign:
        case "spiral":
            s.limb(
                [
                    (x * i / 30, 0.1, z * i / 30, 0.12)
                    for i, (x, z) in enumerate(arc(2.1, 0, 800, 31))
                ],
                glow,
            )
        case "star":
            s.limb([(x, 0.1, z, 0.1) for x, z in arc(2.5, 90, 810, 6)], glow)
        case "eye":
            for way in (1, -1):
                s.curve(
                    [(-2.3, 0.1, 0, 0.08), (0, 0.1, 1.5 * way, 0.16), (2.3, 0.1, 0, 0.08)], glow
                )
            s.ball((0, 0.1, 0), (0.6, 0.2, 0.9), glow)
        case "flame":
            s.limb([(x, 0.1, -z, 0.14) for x, z in arc(2.5, 90, 450, 4)], glow)
            fire(s, (0, 0.1, 0), 3.6)
            for _ in around(s, 6, 30):
                fire(s, (0, 0, 4.3), 1.5)
        case "bolt":
            s.limb(
                [(0, 0, 0, 0.1), (0.9, 2, 0, 0.24), (-0.7, 2.7, 0, 0.24), (0.7, 5.6, 0, 0.05)], glow
            )
            for side in (-1, 1):
                fork = [
                    (0, 2.4),
                    (side * 1.7, 3.4),
                    (side * 2, 2.2),
                    (side * 3.2, 2.6),
                    (side * 4.2, 0),
                ]
                s.limb([(x, y + side * x / 12, 0, 0.09) for x, y in fork], glow)
            for _ in around(s, 5, 20):
                spark = [(0, 0.1, 0), (0.4, 0.3, 0.9), (-0.4, 0.2, 1.4), (0.1, 0.1, 2.5)]
                s.limb([(*place, 0.08) for place in spark], glow)


@shape(yaw=25)
def fallen_block(s: Sculpture) -> None:
    s.box((0, 2.2, 0), (2.8, 2.2, 2.6), replace(ROCK, rough=0.002), turn=(0, 0, 5), rounding=0.2)
    chain(s, (-0.2, 4.3, 0), (-0.6, 7.6, 0), 3, IRON)
    for index in around(s, 9):
        boulder(s, (0, 0.2, 4.2), 0.4 + index % 3 * 0.15, ROCK, index)


@shape()
def black_seal(s: Sculpture) -> None:
    wax = POLISH.coloured("#383040")
    s.box((0, 0.1, 0), (5, 0.08, 0.9), CLOTH, turn=(18, 0, 0))
    for _ in around(s, 9):
        s.ball((0, 0.3, 1.7), (1.3, 0.5, 1.3), wax, 0.3)
    s.ring((0, 0.8, 0), 2.1, 0.14, light("#9848e0", strength=1))
    skull(s, (0, 1.4, 0), 1.3, (0, -35, 0))


@shape()
def swinging_blade(s: Sculpture) -> None:
    s.box((0, 0.1, 0), (5, 0.25, 1.2), STONE, rounding=0.15)
    s.box((0, 0.3, 0), (4.5, 0.1, 0.35), VOID)
    edge, back = arc(4, 0, 150, 12), arc(3.6, 110, 0, 10)
    with s.at((-0.4, 0.2, 0)):
        s.plate(
            [*((x, y * 1.4) for x, y in edge), *((x * 0.7 - 0.5, y * 1.15) for x, y in back)],
            STEEL,
            0.6,
            1,
        )
        with s.painting():
            s.ball((-3, 3.6, 0), (1, 1.3, 1), POLISH.coloured("#801818"))


@shape()
def keg(s: Sculpture) -> None:
    barrel.sculpt(s)
    skull(s, (0, 4.6, 3.3), 1.1)
    s.curve([(0, 8.4, 0, 0.2), (0.8, 10, 0, 0.2), (2.8, 10, 0, 0.2)], ROPE)
    star(s, (3.2, 10, 0.2), 1.2, light("#ffa030"), 6)
