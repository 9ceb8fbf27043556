"""The ways into the adventures of the isle."""

import random

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BRONZE,
    DARK_STONE,
    DARK_WOOD,
    IRON,
    LEAF,
    MOSS,
    PAPER,
    ROPE,
    VOID,
    WATER,
    WOOD,
    darker,
)
from tools.art.things.parts import boulder, skull, star, symmetric
from tools.art.things.shape import shape
from tools.art.things.wayside import (
    FIELD_ROCK,
    PALE_STONE,
    SABLE,
    STRAW,
    VIOLET,
    WEATHERED,
    column,
    hull,
    lantern,
    roof,
    tufts,
)

_WOOL = Material("#f0ead8", "#c8c0a8", pattern="hide", size=0.6, gloss=0, rough=0.004)
_WHITE = Material("#f2f4f6", pattern="plain")


def _sheep(s: Sculpture) -> None:
    face = Material("#38302c", pattern="plain")
    s.ball((0, 1.5, 0), (1.35, 0.85, 0.85), _WOOL)
    for x, z in ((-0.8, 0.4), (-0.6, -0.4), (0.7, 0.4), (0.9, -0.4)):
        s.limb([(x, 1, z, 0.15), (x, 0, z, 0.1)], face)
    s.limb([(-1.3, 2.1, 0.3, 0.38), (-1.7, 1.75, 0.6, 0.22)], face)
    s.limb([(-1.75, 2.35, 0.1, 0.1), (-0.8, 2.3, 0.6, 0.1)], face)


@shape(yaw=0, pitch=8, outline=0.4)
def sheepfold(s: Sculpture) -> None:
    with s.at((-1.6, 0, -4)):
        s.plate(symmetric([(3, 0), (3, 4.6), (0, 7.4)]), WEATHERED, 3)
        roof(s, 4, 7.4, 3.9, 4, STRAW)
        s.box((0.6, 1.9, 1.5), (1.1, 1.9, 0.1), VOID)
    chance = random.Random(1)
    for _ in s.mirrored():
        for course in range(4):
            for along in range(4):
                x = 2.7 + along * 1.05 + course % 2 * 0.3
                stone = darker(FIELD_ROCK, chance.uniform(0.8, 1.15))
                centre = x, 0.35 + course * 0.66, -(along**2) * 0.2
                s.box(centre, (0.58, 0.34, 0.6), stone, turn=(-along * 12, 0, 0), rounding=0.2)
        s.limb([(2, 0, 0.5, 0.24), (2, 3.6, 0.5, 0.2)], WOOD)
    with s.at((-2, 0, 0.6), (-55, 0, 0)):
        for y in (0.7, 1.5, 2.3, 3):
            s.limb([(0, y, 0, 0.12), (3, y, 0, 0.12)], WEATHERED)
        s.limb([(0, 3, 0, 0.1), (3, 0.7, 0, 0.1), (3, 3.2, 0, 0.12)], WEATHERED)
    with s.at((3.4, 0, 2.2)):
        _sheep(s)
    tufts(s, (-5, 1), (-3.4, 1.2), (5.8, 0.6))


@shape(yaw=0, pitch=6, outline=0.3)
def sea_cave(s: Sculpture) -> None:
    rock = darker(FIELD_ROCK, 0.8)
    lumps = (
        (-3.8, 2.4, 3.3),
        (3.9, 2.2, 3.1),
        (-2, 6, 3),
        (2, 6.4, 2.9),
        (-0.4, 8.8, 2),
        (0, 3, 3),
    )
    for seed, (x, y, size) in enumerate(lumps):
        boulder(s, (x, y, -1), size, rock, seed)
    with s.painting():
        s.box((0, 0, 0), (9, 1.2, 5), MOSS.coloured("#3c5030", "#283424"))
        s.ball((-0.6, 10.6, -1), (1.2, 0.7, 2), _WHITE)
    with s.carving():
        s.ball((0, 1, 2), (2.6, 5, 3.2), darker(rock, 0.35))
        s.ball((0, 1, 0.4), (2.1, 4.4, 2.6), VOID)
    s.ball((0, 0, 1.2), (2.6, 0.15, 2.6), WATER)
    star(s, (3.6, 1.7, 2.1), 0.6, Material("#e87840"), 5)
    boulder(s, (-3.4, 0.4, 2.8), 0.9, rock, 7)


@shape(yaw=-24, pitch=12, outline=0.4)
def fen_jetty(s: Sculpture) -> None:
    s.ball((0.8, 0, 0), (6, 0.08, 4.6), WATER.coloured("#4c6c64", "#38504c"))
    with s.at((-1.6, 0, 0)):
        for step in range(9):
            plank = darker(WEATHERED, 0.8 + step * 5 % 4 * 0.08)
            s.box((0, 1.3, step - 4), (1.7, 0.12, 0.45), plank, turn=(step % 3 * 2 - 2, 0, 0))
        for _ in s.mirrored():
            for z in (-3.8, 0, 3.8):
                s.cylinder((1.7, 0, z, 0.28), (1.75, 2.5, z, 0.25), DARK_WOOD)
        s.curve([(-1.7, 0, 0.4, 0.24), (-1.8, 7, 0.4, 0.2), (0.4, 8.6, 0.4, 0.12)], DARK_WOOD)
        with s.at((0.3, 7.3, 0.4), scale=1.5):
            lantern(s, 0, 0, 0, light("#90e8b0", strength=1.1))
    with s.at((2.8, 0, 0.4), (80, 0, 0), 0.75):
        hull(s, DARK_WOOD, 1.4)
    s.curve([(0.1, 2.1, 3.8, 0.08), (1.2, 1.1, 4, 0.08), (2.2, 1.1, 4.2, 0.08)], ROPE)
    tufts(s, (-4.6, 1), (-4.2, -2), (5.4, -1), (-4.4, 3), size=2.2)


@shape(yaw=8, pitch=4, outline=0.3)
def ruined_porch(s: Sculpture) -> None:
    slab(s, 0, 0.6, 14, 8, PALE_STONE)
    slab(s, 0.6, 1.2, 12.6, 6, PALE_STONE)
    with s.at((0, 1.2, 0)):
        wall = [(-5.6, 0), (5.8, 0), (5.8, 3), (4.2, 4), (3.6, 8.6), (-4, 8.6), (-5.6, 6)]
        s.plate([(x, y, -2) for x, y in wall], darker(PALE_STONE, 0.75), 1)
        for _ in s.mirrored():
            s.box((0.95, 3.2, -1.4), (0.9, 3.2, 0.15), WOOD.coloured("#3c6c68", "#2c4c4c"))
            s.ring((0.45, 3, -1.15), 0.28, 0.07, BRONZE, turn=(0, 90, 0))
            with s.at((3.9, 0, 1.2), scale=0.62):
                column(s, 13, whole=True)
        s.box((0, 8.85, 0), (5.4, 0.45, 2.5), PALE_STONE, rounding=0.1)
        gable = [(-5.6, 9.3), (3, 9.3), (2.2, 10), (1.6, 11.2), (0, 11.9)]
        s.plate(gable, PALE_STONE, 4.6)
        for x in (-1.3, 0, 1.3):  # a sun for each of its days
            s.ball((x - 0.3, 10.1, 2.3), (0.42, 0.42, 0.12), BRONZE)
    chance = random.Random(5)
    for step in range(16):
        at = -4.4 + chance.uniform(-0.7, 0.7), 1.4 + step * 0.6, 2.2
        s.ball(at, (0.6, 0.5, 0.4), darker(LEAF, chance.uniform(0.7, 1)))
    boulder(s, (5.4, 1.2, 3), 1.1, PALE_STONE, 3)


@shape(yaw=0, pitch=4, outline=0.4)
def toll_gate(s: Sculpture) -> None:
    stone = DARK_STONE.coloured("#6c6876", "#4c4a54")
    for _ in s.mirrored():
        with s.at((4.3, 0, 0)):
            for course in range(8):
                slab(s, course * 1.1, course * 1.1 + 1.06, 2.8 - course % 2 * 0.15, 2.8, stone)
            slab(s, 8.8, 9.6, 3.5, 3.5, stone)
            for x in (-1.3, 0, 1.3):
                s.box((x, 10, 1.3), (0.42, 0.5, 0.42), stone)
        with s.at((4.3, 0, 1.5)):
            s.plate(symmetric([(0, 5.2), (0.9, 4.4), (0.9, 8.6)]), SABLE, 0.15)
            star(s, (0, 7, 0.1), 0.85, VIOLET)
    s.box((0, 8, 0), (0.5, 3.2, 0.6), DARK_WOOD, turn=(0, 0, 90))
    for x in range(-2, 3):
        s.limb([(x, 8, 0, 0.13), (x, 6.4, 0, 0.13), (x, 5.8, 0, 0.02)], IRON)
    skull(s, (0, 8.1, 0.9), 0.6)
    for band in range(7):
        start, end = ((n * 1.1 - 3.8, 2.6, 1.8, 0.24) for n in (band, band + 1))
        s.cylinder(start, end, VIOLET if band % 2 else _WHITE)
    s.box((-4.4, 2.6, 1.6), (0.85, 1.1, 0.1), PAPER)
    for y in (2, 2.5, 3, 3.3):
        s.limb([(-4.9, y, 1.72, 0.06), (-4.9 + y / 3, y, 1.72, 0.06)], VOID)


@shape(yaw=22, pitch=8, outline=0.3)
def giant_steps(s: Sculpture) -> None:
    for step in range(4):
        top, z = 2.8 * (step + 1), 3 - step * 2.3
        stone = darker(FIELD_ROCK, 1.05 - step * 0.04)
        s.box((0, top / 2, z), (4.4 - step * 0.4, top / 2, 1.3), stone, rounding=0.25)
        for side in s.mirrored():
            boulder(s, (4.6 - step * 0.5, top - 2.4, z - 0.6), 1.5, FIELD_ROCK, step + side)
        with s.painting():
            s.box((0, top, z), (5, 0.22, 1.5), _WHITE if step > 1 else MOSS)
            s.box((0, top + 0.5, z - 1), (3.9 - step * 0.4, 0.25, 0.2), darker(stone, 0.55))
    with s.at((1, 0, 5.1), (0, -14, 0)):  # somebody's ladder gives the scale
        for x in (-0.4, 0.4):
            s.limb([(x, 0, 0, 0.08), (x, 3.3, 0, 0.08)], WOOD)
        for rung in range(1, 6):
            s.limb([(-0.4, rung * 0.55, 0, 0.06), (0.4, rung * 0.55, 0, 0.06)], WOOD)
