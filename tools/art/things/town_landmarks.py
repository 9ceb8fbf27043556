"""What each town is known by from afar. They are told apart by their outlines alone."""

import math
import random
from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import (
    BARK,
    BRASS,
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    MATT,
    ROCK,
    ROPE,
    SACKING,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import (
    FACING,
    arc,
    around,
    boulder,
    cut_below,
    fire,
    lathe,
    spokes,
    symmetric,
)
from tools.art.things.shape import shape

WHITEWASH = MATT.coloured("#f8f6ee", "#e4e0d4")
THATCH = Material("#dcb058", "#b88c40", pattern="fur", bump=0.5, gloss=0)
SNOW = MATT.coloured("#f8fcff", "#e4ecf8")
SLATE = replace(ROCK, colour="#687288", tint="#485064", size=2)
_MASONRY = Material("#bcb4a4", "#98948c", pattern="cracks", size=0.9, bump=0.5)
_TAR = MATT.coloured("#3a3a44", "#2c2c32")
_RED = MATT.coloured("#c03c2c")
_COPPER_ROOF = MATT.coloured("#60a890", "#4c8878")
_LAMP = light("#ffb838", "#fff4c8", 1.4)

_landmark = shape(yaw=14, pitch=2, outline=0.5)


def _opening(
    s: Sculpture, foot: tuple[float, float, float], half: float, tall: float, fill: Material = VOID
) -> None:
    """A round-headed door or window, painted on whatever is there."""
    with s.at(foot), s.painting():
        head = [(x, y + tall - half) for x, y in arc(half, 0, 180, 7)]
        s.plate([(-half, 0), (half, 0), *head], fill, 1.6)


def _pyramid(s: Sculpture, foot: float, half: float, tall: float, roof: Material) -> None:
    s.box((0, foot + tall / 2, 0), (half, tall / 2, half), roof)
    with s.trimming():
        for _ in around(s, 4):
            with s.at((0, foot, half), (0, -math.degrees(math.atan2(half, tall)), 0)):
                s.box((0, 0, 5), (20, 40, 5), roof)


@_landmark
def gatehouse(s: Sculpture) -> None:
    s.box((0, 4.5, 0), (3.5, 4.5, 1.4), _MASONRY)
    _opening(s, (0, 0, 1.4), 1.5, 4.4)
    for x in (-1.2, 0, 1.2):
        s.box((x, 9.3, 1), (0.38, 0.5, 0.4), _MASONRY)
    s.ball((0, 6.6, 1.7), (0.5, 0.7, 0.5), _LAMP)
    for side in (-1, 1):
        with s.at((side * 3.7, 0, 0.4)):
            lathe(s, [(0, 2.1), (2, 1.8), (10, 1.7), (10.6, 2.1), (11.6, 2.1)], _MASONRY)
            lathe(s, [(11.6, 2.4), (16, 0.05)], MATT.coloured("#b8583a", "#984430"))
            for y in (4, 7.6):
                _opening(s, (-0.3, y, 1.7), 0.25, 1.4)
            s.limb([(0, 15.5, 0, 0.08), (0, 18, 0, 0.08)], IRON)
            s.plate([(0, 18), (0, 16.8), (2.2, 17.3)], _RED, 0.15)


@_landmark
def windmill(s: Sculpture) -> None:
    lathe(s, [(0, 3), (11, 1.8)], WHITEWASH)
    lathe(s, [(0, 3.08), (0.8, 3)], _TAR)
    lathe(s, [(10.6, 2.4), (12.2, 1.9), (14, 0.1)], THATCH, 0.3)
    blue = MATT.coloured("#4074b0")
    _opening(s, (-0.6, 0, 2.8), 0.7, 2.6, blue)
    _opening(s, (-0.5, 5, 2.3), 0.4, 1.2, blue)
    with s.at((-0.7, 11.6, 3.2)):
        s.cylinder((0, 0, -2, 0.55), (0, 0, 0.5, 0.55), DARK_WOOD)
        for _ in spokes(s, 4, 38):
            s.limb([(0, 0, 0, 0.24), (0, 8.6, 0, 0.16)], DARK_WOOD)
            s.box((1.1, 5.3, -0.15), (1.05, 3.2, 0.06), SACKING.coloured("#f4e8cc", "#e4d4ac"))
            for rung in range(6):
                s.box((1, 2.1 + rung * 1.28, 0), (1.2, 0.07, 0.08), WOOD)


@_landmark
def lighthouse(s: Sculpture) -> None:
    for index in around(s, 7):
        boulder(s, (0, 0.4, 2.3), 1.1, SLATE, index)
    for band in range(6):
        rings = [(n * 2.5, 2.3 - n * 0.16) for n in (band, band + 1)]
        lathe(s, rings, _TAR if band % 2 else WHITEWASH)
    _opening(s, (-0.5, 5.6, 1.8), 0.3, 1.2)
    _opening(s, (-0.4, 10.6, 1.5), 0.3, 1.2)
    lathe(s, [(14.4, 1.4), (15.2, 2.3), (15.5, 2.3)], WHITEWASH)
    s.ring((0, 16.3, 0), 2.2, 0.08, _TAR)
    lathe(s, [(15.5, 1.15), (18, 1.15)], _LAMP)
    for _ in around(s, 8):
        s.limb([(0, 15.5, 2.2, 0.07), (0, 16.3, 2.2, 0.07)], _TAR)
        s.limb([(0, 15.5, 1.2, 0.08), (0, 18, 1.2, 0.08)], _TAR)
    lathe(s, [(18, 1.8), (19, 0.9), (20.2, 0.05)], _RED)


@_landmark
def great_oak(s: Sculpture) -> None:
    bark = BARK.coloured("#7c6448", "#4c4030")
    s.curve([(0, 0, 0, 1.7), (0.2, 2.5, 0, 1.35), (-0.2, 5.5, 0, 1.4), (0, 11, 0, 0.6)], bark)
    for index in around(s, 6, 20):
        s.curve([(0, 2, 0.6, 0.7), (0, 0.5, 1.7, 0.5), (0, 0, 2.8, 0.2)], bark, 0.4)
        fork = 4.8 + index % 2
        s.curve([(0, fork, 0, 0.9), (0.6, fork + 2, 3, 0.6), (0, 9.6, 6.4, 0.25)], bark, 0.3)
    chance, leaf = random.Random(2), replace(LEAF, size=0.6, rough=0.008)
    for height, reach, count in ((9.8, 7, 13), (12, 6.2, 12), (14.2, 4.4, 9), (15.8, 1.9, 5)):
        for _ in around(s, count, height * 40):
            size = chance.uniform(1.6, 2.3)
            centre = (0, height + chance.uniform(-0.7, 0.7), reach * chance.uniform(0.85, 1.05))
            s.ball(centre, (size, size * 0.72, size), darker(leaf, chance.uniform(0.95, 1.35)))


@_landmark
def dovecote(s: Sculpture) -> None:
    cob, pantile = MATT.coloured("#f0b448", "#e09c40"), MATT.coloured("#c85c34", "#a84428")
    lathe(s, [(0, 2.3), (4, 2), (6, 3.5), (9.6, 3.5)], cob, 0.3)
    _opening(s, (-0.5, 0, 2), 0.75, 2.8, MATT.coloured("#468068"))
    for y in (6.2, 7.9):
        s.ring((0, y, 0), 3.55, 0.15, WHITEWASH)
        for _ in around(s, 12, y * 9):
            _opening(s, (0, y + 0.3, 3.5), 0.36, 0.95)
    lathe(s, [(9.5, 4.5), (10.6, 3), (12.2, 1.2)], pantile)
    lathe(s, [(12.2, 1), (13.6, 1)], cob)
    _opening(s, (-0.2, 12.4, 1), 0.35, 1)
    lathe(s, [(13.5, 1.7), (14.2, 0.8), (15.4, 0.1)], pantile)
    s.ball((0, 15.7, 0), 0.4, GOLD)
    for index in around(s, 9, 15):
        s.ball((0, 0.4, 2.4), 0.7, LEAF.coloured("#f080b0", "#4c8838") if index % 2 else LEAF)


@_landmark
def lantern_mast(s: Sculpture) -> None:
    wood, glow = WOOD.coloured("#6c6448", "#484430"), light("#a8e858", "#f4ffd0", 1.3)
    s.limb([(0, 0, 0, 0.45), (0, 17, 0, 0.25)], wood)
    for _ in around(s, 3, 50):
        s.limb([(0, 0, 2.4, 0.26), (0, 7, 0, 0.22)], wood)
    lathe(s, [(5.6, 1.6), (8, 0.3)], THATCH.coloured("#a8a468", "#848850"))
    for y, reach in ((11.4, 4.4), (14.8, 2.6)):
        for _ in s.mirrored():
            s.limb([(0, y, 0, 0.22), (reach, y + 0.4, 0, 0.16)], wood)
            s.limb([(0, y + 2, 0, 0.07), (reach, y + 0.4, 0, 0.07), (reach, y - 1, 0, 0.07)], ROPE)
            with s.at((reach, y - 1.7, 0)):
                _lantern(s, glow)
    with s.at((0, 17.8, 0), scale=1.35):
        _lantern(s, glow)


def _lantern(s: Sculpture, glow: Material) -> None:
    s.ball((0, 0, 0), (0.72, 0.85, 0.72), glow)
    lathe(s, [(0.6, 1), (1.3, 0.05)], _TAR)
    lathe(s, [(-0.95, 0.4), (-0.7, 0.6)], _TAR)


@_landmark
def bell_tower(s: Sculpture) -> None:
    brick = Material("#c04c34", "#80342c", pattern="cracks", size=0.6, bump=0.6)
    dressing = STONE.coloured("#d0bc98", "#a89474")
    s.box((0, 5.5, 0), (1.9, 5.5, 1.9), brick)
    _opening(s, (0, 0, 1.9), 0.8, 2.8)
    _opening(s, (0, 6.4, 1.9), 0.35, 2.2)
    for y, half in ((4.4, 2.05), (10.6, 2.3), (11.1, 2.9), (16, 2.9)):
        s.box((0, y, 0), (half, 0.26, half), dressing)
    for _ in around(s, 4):
        s.box((2.25, 13.5, 2.25), (0.42, 2.4, 0.42), brick)
    lathe(s, [(12, 1.6), (12.6, 1.2), (14.4, 0.9), (14.9, 0.4), (16, 0.2)], GOLD, 0.15)
    s.ball((0, 11.9, 0), 0.3, IRON)
    _pyramid(s, 16.2, 3.2, 3.4, _COPPER_ROOF)


@_landmark
def observatory(s: Sculpture) -> None:
    lapis = MATT.coloured("#3c68c8", "#2c50a4")
    s.ball((0, 9.4, 0), 3.5, lapis)
    cut_below(s, 9.4)
    with s.trimming():
        s.ball((0, 9.4, 0), 3.1, darker(lapis, 0.4))
        s.box((3.2, 12.4, 1), (2.7, 2.6, 5), lapis, turn=(0, 0, 12))
    lathe(s, [(0, 3), (0.5, 3), (0.5, 2.5), (3.6, 2.5), (4.2, 3.6), (4.6, 3.6)], WHITEWASH)
    _opening(s, (-0.6, 0.5, 2.4), 0.7, 2.4, lapis)
    lathe(s, [(4.6, 2.2), (8.4, 2.2)], darker(WHITEWASH, 0.55))
    for _ in around(s, 10):
        s.cylinder((0, 4.6, 3.1, 0.38), (0, 8.4, 3.1, 0.32), WHITEWASH)
    lathe(s, [(8.4, 3.6), (9.4, 3.8)], WHITEWASH)
    s.cylinder((0, 9.6, 0, 0.5), (5, 14.6, 0.5, 0.85), BRASS)
    s.cylinder((4.6, 14.2, 0.46, 1.05), (5.2, 14.8, 0.52, 1.05), GOLD)


@_landmark
def spire(s: Sculpture) -> None:
    ashlar = _MASONRY.coloured("#b4b6c0", "#9496a4")
    lead = MATT.coloured("#707c98", "#5c6480")
    s.box((0, 4.5, 0), (1.7, 4.5, 1.7), ashlar)
    _opening(s, (0, 0, 1.7), 0.65, 2.6, MATT.coloured("#706088"))
    for x in (-0.55, 0.55):
        _opening(s, (x, 5, 1.7), 0.3, 3)
    s.box((0, 9, 0), (2, 0.22, 2), ashlar)
    for _ in around(s, 4):
        s.box((1.75, 2.2, 1.75), (0.42, 2.2, 0.42), ashlar)
        with s.at((1.65, 0, 1.65)):
            lathe(s, [(4, 0.4), (10, 0.4), (12.6, 0.03)], ashlar)
    lathe(s, [(9, 1.65), (21.4, 0.1)], lead)
    s.ring((0, 22, 0), 0.55, 0.13, ashlar, turn=FACING)


@_landmark
def stranded_ship(s: Sculpture) -> None:
    planks = WOOD.coloured("#7c5c40", "#54402c")
    canvas = SACKING.coloured("#ecdcbc", "#ccb890")
    with s.at((0, 0.6, 0), (0, 0, 11)):
        s.ball((0, 3.8, 0), (6.6, 4.6, 2.2), planks)
        with s.trimming():
            s.box((0, 9, 0), (9, 5, 5), planks)
        s.box((-4.7, 4.3, 0), (1.7, 1.3, 1.5), planks, turn=(0, 0, -6), rounding=0.2)
        s.box((5, 4.2, 0), (1.3, 0.6, 1.1), planks, turn=(0, 0, 10), rounding=0.2)
        with s.painting():
            s.box((0, 3, 0), (8, 0.5, 4), MATT.coloured("#409090"))
            s.plate([(0.6, 0), (3, 0.4), (2.6, 1.5), (1.9, 2.1), (1, 1.3)], VOID, 6)
        for x in (-3.6, -1.8, 0, 1.8, 3.6):
            _opening(s, (x, 2.7, 2), 0.3, 0.65)
        s.limb([(5.5, 4.2, 0, 0.3), (8.4, 6.2, 0, 0.14)], DARK_WOOD)
        s.cylinder((-5, 5, 0, 0.35), (-4.8, 7.4, 0, 0.35), IRON)
        s.limb([(-2.6, 4, 0, 0.3), (-2.6, 8.6, 0, 0.24), (-5, 10, 0, 0.16)], DARK_WOOD)
        s.limb([(1.4, 4, 0, 0.32), (1.4, 15.6, 0, 0.16)], DARK_WOOD)
        s.limb([(-1.8, 13.2, 0.4, 0.16), (4.6, 12.8, 0.4, 0.16)], DARK_WOOD)
        rags = [(-1.6, 13.1), (-1.9, 8.4), (-0.6, 9.8), (0.4, 7), (1.8, 9.6), (3, 8), (4.4, 12.8)]
        s.plate([(x, y, 0.6) for x, y in rags], canvas, 0.15)
        s.plate([(1.4, 15.6), (1.4, 14.5), (4, 15)], _RED, 0.12)
        s.limb([(8.2, 6.1, 0, 0.06), (1.4, 14.4, 0, 0.06), (-6, 5.6, 0, 0.06)], ROPE)
    for index, x in enumerate((-4.4, -2, 2.6, 4.6)):
        boulder(s, (x, 0.7, 1), 1.2 + index * 0.15, darker(SLATE, 0.7), index)


@_landmark
def beacon_cairn(s: Sculpture) -> None:
    lathe(s, [(0, 3), (9.4, 0.7)], darker(SLATE, 0.5))
    for course in range(7):
        y, reach = 0.6 + course * 1.35, 2.9 - course * 0.36
        for index in around(s, 11 - course, course * 23):
            s.box(
                (0, y, reach), (0.9, 0.6, 0.6), SLATE, turn=(0, 0, index % 3 * 6 - 6), rounding=0.2
            )
            if (index + course) % 3:
                s.ball((0, y + 0.6, reach + 0.2), (0.85, 0.24, 0.55), SNOW)
    s.ring((0, 11.2, 0), 1.9, 0.15, IRON)
    for _ in around(s, 8):
        s.plate([(x, y, y - 9.3) for x, y in symmetric([(0.14, 9.6), (0.1, 11.6)])], IRON, 0.2)
    fire(s, (0, 9.7, 0), 6)
