"""The landmarks of the isle that are no town's."""

import random
from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, flame, light
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BONE,
    DARK_WOOD,
    GOLD,
    LEAF,
    MOSS,
    ROCK,
    RUST,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import (
    around,
    boulder,
    chain,
    fire,
    lathe,
    long_bone,
    rune,
    skull,
    symmetric,
)
from tools.art.things.shape import shape
from tools.art.things.wayside import FIELD_ROCK, LAMP, PALE_STONE, STRAW, lantern, roof, tufts

_BASALT = Material("#34303e", "#1c1a24", pattern="scales", size=0.9, bump=0.5, gloss=0.3)
_WITCHLIGHT = light("#a050ff", "#e8c8ff", 1.3)
_WITCHFIRE = flame("#7a28e0", "#d8a8ff")
_HUM = light("#60c8f0", strength=1.1)
_SHIMMER = Material("#58b0e0", "#c0f0ff", pattern="plain", glow=1, opacity=0.45, rough=0.006)
_CROW = Material("#1c1c24", pattern="plain", gloss=0.4)


@shape(yaw=0, pitch=2, outline=0.2)
def black_tower(s: Sculpture, *, spent: bool = False) -> None:
    for index in around(s, 7):
        boulder(s, (0, 0.5, 2.6), 1.5, darker(ROCK, 0.55), index)
    lathe(s, [(0, 2.8), (3, 2.1), (5.5, 1.9)], _BASALT)
    if spent:
        for index in around(s, 10):
            s.box((0, 5, 1.6), (0.55, 0.6 + abs(index - 3) * 0.45, 0.3), _BASALT)
        s.cylinder((3, 1.8, 1, 1.5), (7.6, 0.9, 2, 1.3), _BASALT)
        for index in range(7):
            boulder(s, (index * 1.3 - 6.4, 0.3, 3.4), 0.5 + index % 3 * 0.25, _BASALT, index)
            s.ball((index % 3 * 0.7 - 1.6, 1.5 + index * 0.6, 2.1), 0.55, LEAF)
        return
    lathe(s, [(5.5, 1.9), (14, 1.35), (15, 2.1), (16, 2.1)], _BASALT)
    lathe(s, [(16, 1.1), (17.6, 0.9)], _BASALT)
    for _ in around(s, 6, 30):
        s.limb([(0, 0, 3, 0.6), (0, 6, 2, 0.35), (0, 9, 2.1, 0.02)], _BASALT, 0.2)
        s.curve([(0, 15, 1.9, 0.5), (0, 17.4, 2.9, 0.36), (0, 20.4, 2.6, 0.02)], _BASALT)
    for y, z, size in ((7.6, 1.7, 0.18), (11.5, 1.45, 0.18)):
        s.ball((0, y, z), (size, 0.65, 0.2), _WITCHLIGHT)
    fire(s, (0, 17.6, 0), 5.6, _WITCHFIRE)
    s.ball((0, 18.6, 1), 0.7, _WITCHLIGHT)


@shape(yaw=0, pitch=5, outline=0.3)
def standing_stones(s: Sculpture, *, spent: bool = False) -> None:
    """They are aglow until they have been listened to."""
    chance = random.Random(6)
    for index in around(s, 9, 20):
        tall, lean = chance.uniform(1.7, 2.7), chance.uniform(-7, 7)
        stone = replace(darker(FIELD_ROCK, chance.uniform(0.8, 1.05)), rough=0.008)
        if index not in (0, 8, 1, 7, 4):
            s.box((0, tall - 0.3, 5.2), (0.75, tall, 0.5), stone, turn=(0, 0, lean), rounding=0.35)
    for _ in s.mirrored():
        s.box((1.7, 3, 3.6), (0.8, 3.3, 0.65), FIELD_ROCK, turn=(0, 0, 2), rounding=0.3)
    s.box((0, 6.8, 3.6), (3, 0.62, 0.75), FIELD_ROCK, turn=(0, 0, -2), rounding=0.3)
    for index in range(8):
        rune(
            s,
            (index % 2 * 3.4 - 1.7, 5.2 - index // 2 * 1.2, 4.25),
            0.36,
            index,
            darker(FIELD_ROCK, 0.4) if spent else _HUM,
        )
    if not spent:
        s.ball((0, 3, 3), (1.5, 3.2, 0.3), _SHIMMER)
    with s.painting():
        s.ball((1.6, 7.4, 4), (1.2, 0.5, 1), MOSS)
        s.ball((2, 0, 4), (1.6, 1, 2), MOSS)
    tufts(s, (-2.6, 4.4), (0.8, 4.4), (4.2, 3), size=0.5)


@shape(yaw=10, pitch=3, outline=0.3)
def broken_colossus(s: Sculpture) -> None:
    slab(s, 0, 0.8, 7.6, 5.6, darker(PALE_STONE, 0.85))
    slab(s, 0.8, 2.4, 6.4, 4.6, PALE_STONE)
    for index in range(5):
        rune(s, (index - 2, 1.6, 2.3), 0.36, index, darker(PALE_STONE, 0.5))
    for side in s.mirrored():
        z = side * 0.5
        s.limb([(1.5, 2.85, z - 0.3, 0.62), (1.7, 2.7, z + 1.4, 0.45)], PALE_STONE)
        leg = [(1.5, 3, 0.5), (1.5, 4, 0.52), (1.45, 6, 0.88), (1.3, 7.6, 0.7), (1.1, 10, 1.1)]
        s.curve([(x, y, z * (1 - y / 12), r) for x, y, r in leg], PALE_STONE, 0.2)
        s.ball((1.32, 7.6, z * 0.4 + 0.5), 0.42, PALE_STONE, 0.2)
        for y in (3.6, 4.2, 4.8):
            s.ring((1.5, y, z * 0.65), 0.4 + y * 0.05, 0.09, darker(PALE_STONE, 0.75))
    lathe(s, [(9.2, 2.3), (12.4, 1.65), (14, 1.8)], PALE_STONE)
    for _ in around(s, 14):
        s.limb([(0, 9.1, 2.25, 0.32), (0, 12.2, 1.6, 0.2)], PALE_STONE)
    s.ring((0, 12.3, 0), 1.7, 0.3, GOLD.coloured("#a89858", "#6c8c70"))
    with s.carving():
        s.box((0.8, 14.9, 0), (4, 1.5, 4), darker(FIELD_ROCK, 0.9), turn=(0, 10, -22))
    with s.at((-4.4, 1.3, 2.4), (10, -10, 28)):  # his head
        s.ball((0, 0, 0), (1.2, 1.5, 1.25), PALE_STONE)
        s.limb([(0, 0.3, 1.15, 0.14), (0, -0.25, 1.4, 0.22)], PALE_STONE, 0.1)
        s.ball((0, -1.15, 0.7), (0.8, 0.75, 0.6), darker(PALE_STONE, 0.85), 0.1)
        for _ in s.mirrored():
            s.ball((0.48, 0.25, 1.08), (0.26, 0.11, 0.1), darker(PALE_STONE, 0.35))
        for _ in around(s, 8):
            s.limb([(0, 0.9, 1, 0.32), (0, 2, 1.25, 0.04)], GOLD.coloured("#a89858", "#6c8c70"))


@shape(yaw=0, pitch=4, outline=0.4)
def gibbet(s: Sculpture, *, spent: bool = False) -> None:
    for index in around(s, 4, 20):
        boulder(s, (0, 0.3, 0.9), 0.8, FIELD_ROCK, index)
    s.box((0, 6, 0), (0.36, 6, 0.36), DARK_WOOD, rounding=0.06)
    s.box((1.8, 11.4, 0), (0.3, 2.7, 0.32), DARK_WOOD, turn=(0, 0, 90), rounding=0.06)
    s.box((1.1, 10.2, 0), (0.2, 1.5, 0.2), DARK_WOOD, turn=(0, 0, -45))
    chain(s, (3.7, 11.2, 0), (3.7, 9.6, 0), 4, RUST)
    with s.at((5, 1, 1), (0, 0, 88)) if spent else s.at((3.7, 5, 0)):
        for y, radius in ((0, 0.8), (1.6, 1.05), (3.2, 1.05)):
            s.ring((0, y, 0), radius, 0.08, RUST)
        for _ in around(s, 6, 30):
            bar = [(0, 0.8), (1.6, 1.05), (3.4, 1.02), (4.3, 0.6), (4.6, 0)]
            s.curve([(0, y, z, 0.07) for y, z in bar], RUST)
        if spent:
            return
        skull(s, (0.1, 3.2, 0.2), 0.5, (0, 14, -16))
        s.ball((0, 1.4, 0), (0.62, 1.2, 0.5), Material("#6c604c", pattern="folds"))
        for x in (-0.35, 0.3):
            long_bone(s, (x, 0.4, 0.5), (x * 1.3, -1.5, 0.8), 0.1, BONE)
    s.limb([(1.2, 11.9, 0, 0.05), (2, 12.15, 0, 0.34), (2.3, 12.6, 0, 0.2)], _CROW)
    s.limb([(2.4, 12.6, 0, 0.09), (2.85, 12.5, 0, 0.02)], _CROW)


@shape(yaw=-16, pitch=4, outline=0.3)
def wayside_inn(s: Sculpture, *, sign: bool = True) -> None:
    plaster, stone = Material("#f0e4c8", "#d8c8a4", bump=0.3), STONE.coloured("#b0a898", "#88847c")
    slab(s, 0, 3.8, 8, 6, replace(stone, pattern="scales", size=1.6))
    s.plate(symmetric([(4.3, 3.8), (4.3, 6.8), (0, 10.8)]), plaster, 6.6)
    roof(s, 6, 10.8, 5.3, 7.6, darker(STRAW, 0.85))
    s.box((2.6, 10, -1), (0.6, 2, 0.6), stone)
    with s.at((0, 0, 3.3)):
        for y, half in ((3.9, 4.3), (6.8, 4.1)):
            s.box((0, y, 0), (half, 0.17, 0.1), DARK_WOOD)
        s.box((0, 7.2, 0), (0.15, 3.3, 0.1), DARK_WOOD)
        for _ in s.mirrored():
            s.box((4.15, 5.3, 0), (0.15, 1.5, 0.1), DARK_WOOD)
            s.limb([(2.2, 6.8, 0, 0.13), (0, 9, 0, 0.13)], DARK_WOOD)
    for x, y, z in ((-2.1, 5.4, 3.3), (2.1, 5.4, 3.3), (2.1, 2.1, 3)):
        s.box((x, y, z), (0.9, 0.8, 0.08), DARK_WOOD)
        for dx, dy in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            s.box((x + dx * 0.4, y + dy * 0.35, z), (0.33, 0.28, 0.12), LAMP)
    s.box((-1.4, 1.2, 3), (1.15, 2, 0.1), VOID, rounding=0.08)
    s.box((-1.4, 1.2, 3.05), (1, 1.85, 0.12), WOOD)
    lantern(s, 0.3, 2.8, 3.6)
    if not sign:
        return
    s.limb([(-4, 5.6, 3, 0.11), (-6.6, 5.6, 3, 0.11)], DARK_WOOD)
    s.box((-5.6, 4.5, 3), (0.85, 0.9, 0.08), WOOD.coloured("#386048", "#2c4c38"))
    s.box((-5.7, 4.5, 3.1), (0.34, 0.46, 0.08), GOLD)
    s.ring((-5.3, 4.5, 3.1), 0.26, 0.07, GOLD, turn=(0, 90, 0))
