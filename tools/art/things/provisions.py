"""Food, drink and lamp oil."""

from dataclasses import replace

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import (
    BONE,
    CLAY,
    DARK_LEATHER,
    DARK_WOOD,
    LEATHER,
    MATT,
    PAPER,
    POLISH,
    ROPE,
    SACKING,
    darker,
)
from tools.art.things.parts import FACING, around, lathe, long_bone
from tools.art.things.shape import shape

_CRUST = MATT.coloured("#c8883c", "#9c5c28")
_CRUMB = MATT.coloured("#f0dca8", "#dcc088")


def sack(s: Sculpture, cloth: Material) -> None:
    s.ball((0, 2.5, 0), (3.2, 2.6, 2.8), cloth)
    for index in around(s, 9):
        s.curve(
            [
                (0, 2.4, 2.3, 0.6),
                (0, 4.5, 1.4, 0.4),
                (0, 5.5, 0.5, 0.3),
                (0, 6.7 + index % 2 * 0.3, 1.3, 0.35),
            ],
            cloth,
            0.2,
        )
    s.ring((0, 5.5, 0), 0.85, 0.24, ROPE)
    s.curve([(0, 5.5, 1, 0.2), (0.8, 4.9, 1.9, 0.18), (0.9, 3.6, 2.8, 0.2)], ROPE)


@shape(roll=20, pitch=35)
def bread(s: Sculpture) -> None:
    s.ball((0, 0, 0), (4.6, 2.2, 2.7), _CRUST)
    with s.carving():
        for x in (-2.2, 0, 2.2):
            s.ball((x, 2.1 - abs(x) * 0.14, 0.4), (0.45, 0.6, 2.1), _CRUMB, 0.15, (-22, 10, 0))


@shape(yaw=-20, pitch=24)
def cheese(s: Sculpture) -> None:
    paste = MATT.coloured("#ecc458", "#dcac40")
    s.plate([(-4.4, 0, 2), (3.6, 0, 2), (3.9, 0, -0.4), (2.8, 0, -3.2)], paste, 3.6)
    with s.carving():
        for x, y, z, radius in (
            (-1.8, -0.4, 2, 0.7),
            (0.6, 0.6, 2, 0.55),
            (2.2, -0.8, 2, 0.8),
            (1.6, 1.8, -0.4, 0.7),
            (-1, 1.8, 1, 0.5),
        ):
            s.ball((x, y, z), radius, darker(paste, 0.85))


@shape(pitch=18, margin=0.12)
def apple(s: Sculpture) -> None:
    peel = replace(POLISH, colour="#c02820", tint="#d8902c", mottle=0.2)
    for _ in around(s, 5):
        s.limb([(0, 0.5, 0.9, 2.2), (0, -1, 0.6, 1.8)], peel, 0.25)
    s.curve([(0, 2.2, 0, 0.2), (0.1, 3.3, 0, 0.17), (0.5, 4, 0, 0.22)], DARK_WOOD)
    s.ball((-1.2, 3.5, 0.3), (1.3, 0.55, 0.15), POLISH.coloured("#58902c"), turn=(0, 0, -20))


@shape(roll=-50, pitch=0)
def meat(s: Sculpture) -> None:
    long_bone(s, (0, 0, 0), (0, 7, 0), 0.5, BONE)
    s.limb(
        [(0, -0.4, 0, 2.7), (0, 4, 0, 0.9)],
        replace(LEATHER, colour="#a04828", tint="#6c2c1c", gloss=0.6),
    )
    with s.carving():
        s.box((0, -3.2, 2), (4, 1.8, 4), MATT.coloured("#d87870", "#f0c8b4"), turn=(0, -42, 0))


@shape()
def ration(s: Sculpture) -> None:
    sack(s, SACKING)
    with s.at((-1.4, 1, 3), (20, 20, 0), 0.55):
        bread.sculpt(s)
    with s.at((2.4, 0.8, 3), (-20, 10, 0), 0.42):
        cheese.sculpt(s)


@shape(pitch=0)
def waterskin(s: Sculpture) -> None:
    s.curve([(-1.6, 0, 0, 2), (0.2, 0, 0, 2.7), (2, 2.4, 0, 1.6), (2.4, 4.6, 0, 0.6)], LEATHER)
    with s.along((2.4, 4.6, 0), (0.1, 1, 0)):
        lathe(s, [(0, 0.75), (1, 0.6)], BONE)
        lathe(s, [(1, 0.4), (1.7, 0.5)], DARK_WOOD)
    s.curve(
        [(2.3, 4.3, 0.6, 0.2), (-0.6, 5.6, 0, 0.2), (-3.2, 3.8, 0, 0.2), (-3, 1, 0.6, 0.2)], ROPE
    )
    s.ring((0, 0, 0), 2.6, 0.24, DARK_LEATHER, turn=(12, 0, 100))


@shape(roll=-18)
def bottle(s: Sculpture) -> None:
    glass = POLISH.coloured("#34683c")
    s.cylinder((0, 0, 0, 1.8), (0, 6, 0, 1.8), glass, rounding=0.5)
    s.limb([(0, 5.4, 0, 1.6), (0, 7.4, 0, 0.62), (0, 9.4, 0, 0.58)], glass, 0.3)
    lathe(s, [(1.6, 1.85), (4.2, 1.85)], PAPER)
    s.ball((0, 2.9, 1.7), (0.7, 0.7, 0.25), POLISH.coloured("#8c2030"))
    lathe(s, [(8.8, 0.72), (10.2, 0.72)], POLISH.coloured("#a82428"))


@shape()
def flask(s: Sculpture) -> None:
    s.ball((0, 2.8, 0), (2.9, 2.9, 2.6), CLAY)
    lathe(s, [(0, 1.6), (1, 1.7), (5, 1), (6.6, 0.7), (7.3, 1.1)], CLAY, 0.3)
    with s.painting():
        s.box((0, 3.2, 0), (4, 0.5, 4), darker(CLAY, 0.4))
    s.ring((2, 5.2, 0), 1.3, 0.32, CLAY, 0.2, FACING)
    lathe(s, [(7.2, 0.65), (8.1, 0.75)], _CRUMB)
