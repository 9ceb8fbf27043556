"""What holds up the roof of each region. Each runs out of the top of its frame, but the tree."""

import random

from tools.art.sculpt import GROUND_LINE, Material, Sculpture, light
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BARK,
    CLOTH,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    MOSS,
    ROCK,
    RUST,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import around, boulder, helix, lathe, long_bone, skull, star, symmetric
from tools.art.things.shape import shape

CEILING = 12
_FRAME = CEILING / GROUND_LINE
_pillar = shape(yaw=0, pitch=0, window=(0, CEILING - _FRAME / 2, _FRAME))


@shape(yaw=0, pitch=4)
def tree(s: Sculpture) -> None:
    s.curve([(0, 0, 0, 0.85), (0.2, 2, 0, 0.62), (-0.1, 4, 0, 0.58), (0.1, 7, 0, 0.3)], BARK)
    for _ in around(s, 5, 20):
        s.curve([(0, 1.2, 0.2, 0.4), (0, 0.3, 0.9, 0.3), (0, 0, 1.9, 0.1)], BARK, 0.3)
        s.curve([(0, 3.6, 0, 0.4), (0.2, 5, 1.4, 0.27), (0, 6.8, 2.8, 0.12)], BARK, 0.2)
    chance = random.Random(4)
    for height, reach, count in ((6.6, 3.3, 11), (8, 3, 11), (9.4, 2.1, 8), (10.4, 0.8, 3)):
        for _ in around(s, count, height * 40):
            size = chance.uniform(0.95, 1.4)
            centre = (0, height + chance.uniform(-0.5, 0.5), reach * chance.uniform(0.8, 1.1))
            s.ball(centre, (size, size * 0.72, size), darker(LEAF, chance.uniform(0.8, 1.15)))


@_pillar
def brick_pillar(s: Sculpture) -> None:
    brick = STONE.coloured("#7e7658", "#545a40")
    lathe(s, [(0, 1.6), (CEILING, 1.6)], darker(brick, 0.4))
    for course in range(14):
        for index in around(s, 8, course * 22.5):
            shade = darker(brick, 1.1 - (index * 5 + course * 3) % 4 * 0.1)
            s.box((0, 1.2 + course * 0.75, 1.45), (0.7, 0.34, 0.35), shade, rounding=0.12)
    lathe(s, [(0, 2.5), (0.7, 2.5), (1.2, 1.9)], brick)
    lathe(s, [(10.6, 1.9), (11.3, 2.5), (CEILING + 1, 2.5)], brick)
    lathe(s, [(7.1, 1.98), (7.6, 1.98)], RUST)
    s.ring((-0.3, 6.7, 2.05), 0.55, 0.11, RUST, turn=(0, 80, 0))
    with s.painting():
        for x, y, height in (
            (-1.8, 0, 2.2),
            (-0.6, 0, 1.2),
            (0.6, 0, 2.8),
            (1.8, 0, 1.4),
            (0.9, 11, 2.6),
            (-1.2, 11.5, 1.4),
        ):
            s.ball((x, y, 1.6), (0.8, height, 1.4), MOSS)


@_pillar
def ossuary_pillar(s: Sculpture) -> None:
    stone = STONE.coloured("#a09478", "#746a56")
    slab(s, 0, 0.9, 4.6, 4.6, stone)
    slab(s, 0.9, 11, 3.4, 3.4, stone)
    slab(s, 10.4, 11, 4, 4, stone)
    slab(s, 11, CEILING + 1, 4.8, 4.8, stone)
    for y, yaw in ((2.9, 12), (5.8, -10), (8.7, 4)):
        with s.carving():
            s.box((0, y, 1.7), (1.2, 1.15, 1.1), darker(stone, 0.3), rounding=0.5)
        skull(s, (0, y + 0.05, 1.1), 0.85, (yaw, 0, 0))
        long_bone(s, (-1.1, y - 1.1, 1.8), (1.1, y - 1.05, 1.8), 0.15)


@_pillar
def fluted_pillar(s: Sculpture) -> None:
    stone = DARK_STONE.coloured("#5c5a68", "#42424c")
    slab(s, 0, 0.8, 4.8, 4.8, stone)
    lathe(s, [(0.8, 1.5), (10.4, 1.4), (11.2, 2.3)], stone)
    for _ in around(s, 12, 15):
        s.limb([(0, 1, 1.5, 0.32), (0, 10.2, 1.4, 0.3)], stone)
    for y in (1.1, 10.2):
        s.ring((0, y, 0), 1.8, 0.32, IRON)
    slab(s, 11.2, CEILING + 1, 4.9, 4.9, stone)
    with s.at((0, 0, 2.1)):
        s.limb([(-1.4, 9.4, 0, 0.12), (1.4, 9.4, 0, 0.12)], GOLD)
        s.plate(symmetric([(0, 5), (1.05, 4), (1.05, 9.4)]), CLOTH, 0.3, 0.5)
        star(s, (0, 7.4, 0.2), 0.85, GOLD)


@_pillar
def pit_prop(s: Sculpture) -> None:
    for x, wood in ((-0.65, WOOD), (0.65, darker(WOOD, 0.85))):
        s.box((x, 5.6, 0), (0.65, 5.6, 0.9), wood, turn=(8, 0, 0), rounding=0.16)
    s.box((0, 11.6, 0), (0.6, 4.2, 1.1), WOOD, turn=(0, 0, 90), rounding=0.12)
    for side in s.mirrored():
        s.box((2.1, 9.7, 0), (0.36, 2.1, 0.5), DARK_WOOD, turn=(0, 0, -42), rounding=0.08)
        for y in (2.4, 7.4):
            s.box((0, y, 0), (1.42, 0.3, 1.08), RUST, rounding=0.08)
            s.ball((0.7, y, 1.1), 0.17, IRON)
        boulder(s, (1.6, 0.7, 1), 0.95, ROCK, side + 3)
    boulder(s, (0.1, 0.5, 1.8), 0.7, ROCK, 9)


@_pillar
def molten_pillar(s: Sculpture) -> None:
    basalt = Material("#44343c", "#281e28", pattern="cracks", size=3, veins="#e83810", rough=0.006)
    lathe(s, [(0, 2.6), (2, 1.5), (6, 0.9), (10, 1.5), (CEILING + 1, 3)], basalt, 0.3)
    sinew = Material("#54404c", "#302430", pattern="rings", size=1.5, gloss=0.5)
    for _ in around(s, 2):
        helix(s, (0.8, CEILING + 1), 1.25, 1.5, 0.45, sinew)
    for index in around(s, 7, 25):
        y = 1 + index * 5 % 7 * 1.4
        s.curve([(0, y, 1, 0.45), (0, y + 0.3, 2.2, 0.26), (0, y + 1.4, 2.9, 0.02)], sinew, 0.2)
    s.ball((0, 6.4, 1.3), (0.62, 0.5, 0.5), light("#ff7018", "#ffe070", 1.1))
    s.ball((0, 6.4, 1.76), (0.11, 0.42, 0.1), VOID)
