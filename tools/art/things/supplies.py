"""Lights, tools and other gear."""

from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import (
    BRASS,
    GEM,
    IRON,
    MATT,
    ROPE,
    SACKING,
    STEEL,
    WOOD,
    darker,
)
from tools.art.things.parts import FACING, around, boulder, fire, helix, lathe, spokes, star
from tools.art.things.shape import shape
from tools.art.things.weapons import diagonal, grip


@shape(pitch=0)
def torch(s: Sculpture) -> None:
    with s.at(turn=(0, 0, -32)):
        s.limb([(0, 0, 0, 0.4), (0, 8, 0, 0.62)], WOOD)
        helix(s, (6.2, 8.4), 0.65, 3.5, 0.4, darker(SACKING, 0.6))
    fire(s, (4.4, 6.7, 0), 5)


@shape(pitch=14)
def candle(s: Sculpture) -> None:
    wax = MATT.coloured("#eadcb0", "#dcc890")
    lathe(s, [(0, 2), (0.6, 2.9)], BRASS)
    s.ring((3.2, 1.1, 0), 0.8, 0.2, BRASS, turn=FACING)
    lathe(s, [(0.6, 1), (5.4, 0.9)], wax)
    for index in around(s, 5):
        s.limb([(0, 5.3, 0.8, 0.25), (0, 4.4 - index * 2 % 5 * 0.5, 0.9, 0.22)], wax, 0.1)
    s.limb([(0, 6.3, 0, 0.55), (0.1, 8.2, 0, 0.04)], light("#ff9828", strength=1.2))


@shape(yaw=12)
def lantern(s: Sculpture) -> None:
    lathe(s, [(0, 2.4), (0.5, 2.4), (1.1, 1.9)], BRASS)
    s.ball((0, 3.4, 0), (1.9, 2.8, 1.9), light("#e08420", "#fff0b0", 1))
    for _ in around(s, 5, 24):
        s.curve([(0, 1, 1.8, 0.17), (0, 3.4, 2.15, 0.17), (0, 5.6, 1.7, 0.17)], IRON)
    lathe(s, [(5.4, 2.3), (6.7, 0.9), (7.3, 0.8)], BRASS)
    s.ring((0, 8.2, 0), 1.2, 0.19, IRON, turn=FACING)


@shape(margin=0.14)
def glowstone(s: Sculpture) -> None:
    stone = replace(GEM, colour="#30a868", tint="#187858", glow=0.25)
    boulder(s, (0, 0, 0), 3, stone, 2)
    boulder(s, (0.6, 1.8, 0), 2.2, stone, 5)


@diagonal
def spike(s: Sculpture) -> None:
    for x, z in ((-1.1, -0.6), (1.1, 0)):
        with s.at((x, x, z), (0, 0, 180 + x * 3)):
            lathe(
                s,
                [(0, 1.15), (0.5, 1.1), (0.6, 0.62), (6, 0.5), (9, 0.03)],
                IRON.coloured("#94969e", "#70625a"),
            )


@shape(roll=-35, pitch=0)
def lockpick(s: Sculpture) -> None:
    s.ring((0, 0, 0), 1.2, 0.18, BRASS, turn=FACING)
    ends = (
        ((0, 8.4), (0.9, 8.8)),
        ((0, 7.4), (0.5, 7.9), (-0.2, 8.4), (0.4, 9)),
        ((0, 8), (-1.1, 8)),
    )
    for index, end in enumerate(ends):
        with s.at(turn=(0, 0, (1 - index) * 22)):
            s.limb([(x, y, 0, 0.17) for x, y in ((0, 1), *end)], STEEL)
            grip(s, 1.6, 4, 0.32)


@shape(yaw=-28, pitch=20)
def bandage(s: Sculpture) -> None:
    linen = SACKING.coloured("#e4dcc8", "#ccc0a4")
    s.cylinder((0, 2.4, -1.6, 2.4), (0, 2.4, 1.6, 2.4), linen, rounding=0.2)
    for radius in (0.5, 1.1, 1.7):
        s.ring((0, 2.4, 1.55), radius, 0.1, darker(linen), turn=FACING)
    s.box((-2.6, 0.1, 0), (2.8, 0.1, 1.55), linen, rounding=0.08)


@shape(yaw=-28, pitch=28)
def parcel(s: Sculpture) -> None:
    paper, string = SACKING.coloured("#b48c58", "#a07848"), ROPE.coloured("#e8dcc0", "#d0c0a0")
    s.box((0, 1.5, 0), (3.4, 1.5, 2.4), paper, rounding=0.35)
    s.box((0, 1.5, 0), (0.14, 1.6, 2.5), string, rounding=0.1)
    s.box((0, 1.5, 0), (3.5, 1.6, 0.14), string, rounding=0.1)
    for side in (-1, 1):
        s.ring((0.75 * side, 3.5, 0), 0.6, 0.14, string, turn=FACING)
    s.box((1.8, 1.5, 2.42), (1.05, 0.7, 0.05), SACKING.coloured("#f4eedc", "#e8e0c8"))
    for height in (1.25, 1.75):
        s.box((1.8, height, 2.48), (0.7, 0.07, 0.03), darker(IRON))


@shape()
def bomb(s: Sculpture) -> None:
    s.ball((0, 0, 0), 3, IRON.coloured("#565860", "#44444a"))
    with s.at(turn=(0, 0, -25)):
        s.ring((0, 0, 0), 2.95, 0.18, BRASS)
        lathe(s, [(2.6, 0.9), (3.6, 0.9)], BRASS)
        s.curve([(0, 3.5, 0, 0.22), (0.2, 4.7, 0, 0.22), (1.4, 5.2, 0, 0.2)], ROPE)
        star(s, (1.7, 5.2, 0.2), 1, light("#ffa030"), 6)


@diagonal
def key(s: Sculpture, *, metal: Material = BRASS) -> None:
    for _ in spokes(s, 3, 180):
        s.ring((0, 1.05, 0), 0.95, 0.32, metal, turn=FACING)
    lathe(s, [(1, 0.4), (8.6, 0.36)], metal)
    for y in (2, 2.6):
        s.ring((0, y, 0), 0.42, 0.2, metal)
    for y, reach in ((6.5, 1), (7.2, 0.6), (7.9, 1)):
        s.box((reach, y, 0), (reach, 0.36, 0.2), metal, rounding=0.08)
