"""What stands by the roads of the isle."""

import random
from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.furniture import EMBERS
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BARK,
    BONE,
    CLOTH,
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    MARBLE,
    MOSS,
    ROCK,
    ROPE,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import (
    around,
    boulder,
    cut_above,
    fire,
    lathe,
    long_bone,
    star,
    symmetric,
)
from tools.art.things.shape import shape

FIELD_ROCK = replace(ROCK, colour="#aaa69c", tint="#7c8078", bump=0.35)
PALE_STONE = STONE.coloured("#ddd4bc", "#aaa694")
STRAW = Material("#d8b458", "#a07c38", pattern="fur", size=0.9, gloss=0, rough=0.004)
WEATHERED = WOOD.coloured("#a08c6c", "#6c5c48")
SABLE = CLOTH.coloured("#26222e", "#18161e")
VIOLET = CLOTH.coloured("#a060e8", "#7c44c0")
LAMP = light("#ff9820", "#ffc050", 1.0)
_SLATE = Material("#68707e", "#4c5260", pattern="scales", size=1.6)


def tufts(s: Sculpture, *places: tuple[float, float], size: float = 0.8) -> None:
    """Of grass, so that a thing seems to have stood there a while."""
    chance = random.Random(len(places))
    for x, z in places:
        for _ in range(6):
            tip = x + chance.uniform(-0.7, 0.7) * size, chance.uniform(0.7, 1.5) * size, z, 0.02
            blade = Material(chance.choice(("#6c9a3c", "#8cb04c")), pattern="plain")
            s.limb([(x + chance.uniform(-0.3, 0.3) * size, 0, z, 0.12 * size), tip], blade)


def posy(s: Sculpture, x: float, y: float, z: float) -> None:
    chance = random.Random(x)
    s.ball((x, y + 0.15, z), (0.8, 0.3, 0.5), LEAF)
    for colour in ("#f8f4e8", "#f0c840", "#e05048", "#f8f4e8", "#f0c840", "#88a0f0"):
        at = (
            x + chance.uniform(-0.7, 0.7),
            y + chance.uniform(0.35, 0.7),
            z + chance.uniform(0, 0.5),
        )
        s.ball(at, 0.2, Material(colour, pattern="plain"))


def lantern(s: Sculpture, x: float, y: float, z: float, glass: Material = LAMP) -> None:
    with s.at((x, y, z)):
        s.box((0, 0, 0), (0.28, 0.38, 0.28), glass)
        lathe(s, [(0.38, 0.5), (0.8, 0.06)], IRON)
        lathe(s, [(-0.52, 0.3), (-0.38, 0.42)], IRON)


def roof(s: Sculpture, eaves: float, ridge: float, half: float, depth: float, of: Material) -> None:
    """With its gable to the front."""
    thick = (ridge - eaves) * 0.2
    outline = [(0, ridge + thick), (half, eaves + thick), (half, eaves), (0, ridge)]
    for _ in s.mirrored():
        s.plate(outline, of, depth)


@shape(yaw=10, pitch=8, outline=0.3)
def field_boulder(s: Sculpture) -> None:
    boulder(s, (-0.4, 2.6, 0), 4, FIELD_ROCK, 5)
    boulder(s, (0.4, 5.2, -0.6), 2.5, FIELD_ROCK, 8)
    boulder(s, (3.4, 0.8, 2), 1.6, FIELD_ROCK, 2)
    with s.painting():
        chance = random.Random(4)
        for _ in range(30):
            centre = chance.uniform(-4, 3), chance.uniform(0, 1.5) ** 2, 2
            s.ball(centre, (chance.uniform(0.2, 0.6), chance.uniform(0.15, 0.4), 4), MOSS)


def column(s: Sculpture, height: float, *, whole: bool = False) -> None:
    slab(s, 0, 0.8, 3.6, 3.6, PALE_STONE)
    s.ring((0, 1.05, 0), 1.3, 0.3, PALE_STONE)
    lathe(s, [(0.8, 1.15), (height, 1.02)], PALE_STONE)
    for index in around(s, 12):
        top = height if whole else height + 0.9 - abs(index - 7) * 0.3
        s.limb([(0, 1.2, 1.1, 0.25), (0, top, 0.98, 0.22)], PALE_STONE)
    if whole:
        lathe(s, [(height - 0.6, 1.2), (height, 1.7)], PALE_STONE)
        slab(s, height, height + 0.6, 3.6, 3.6, PALE_STONE)


@shape(yaw=20, pitch=4, outline=0.3)
def broken_column(s: Sculpture) -> None:
    column(s, 10)
    chance = random.Random(2)
    for step in range(12):
        at = chance.uniform(-1.3, 0.2) + step * 0.08, 0.8 + step * 0.42, 1.2
        s.ball(at, (0.6 - step * 0.03, 0.42, 0.3), darker(LEAF, chance.uniform(0.7, 1)))
    boulder(s, (2.5, 0.5, 1.4), 0.9, PALE_STONE, 3)
    boulder(s, (-2.3, 0.3, 1.6), 0.6, PALE_STONE, 4)


@shape(yaw=0, pitch=3, outline=0.4)
def road_gate(s: Sculpture) -> None:
    """A lych gate, standing open, with a lamp to find it by."""
    for _ in s.mirrored():
        with s.at((4.2, 0, 0)):
            slab(s, 0, 2.6, 1.5, 1.5, STONE.coloured("#b8b0a0", "#8c8a80"))
            slab(s, 2.6, 8.2, 0.75, 0.75, WOOD)
        s.curve([(4.1, 5.6, 0, 0.24), (3.5, 7.1, 0, 0.24), (2.2, 8, 0, 0.24)], WOOD)
        with s.at((3.5, 0, 0.4), (62, 0, 0)):
            for y in (0.9, 2, 3.1):
                s.box((-1.6, y, 0), (1.6, 0.17, 0.1), WEATHERED)
            s.box((-3.1, 2, 0), (0.17, 1.5, 0.14), WEATHERED)
            s.limb([(0, 0.9, 0, 0.13), (-3.1, 3.1, 0, 0.13)], WEATHERED)
        tufts(s, (4.8, 1), (3.6, 1.1))
    s.box((0, 8.2, 0), (0.36, 5, 0.45), WOOD, turn=(0, 0, 90))
    s.box((0, 9.2, 0), (0.25, 1, 0.3), WOOD)
    roof(s, 7.9, 10.3, 5.7, 2.8, Material("#b05c3c", "#84402c", pattern="scales", size=1.4))
    s.limb([(0, 8, 0.3, 0.06), (0, 7.3, 0.3, 0.06)], IRON)
    lantern(s, 0, 6.9, 0.3)


@shape(yaw=8, pitch=6)
def black_banner(s: Sculpture, *, spent: bool = False) -> None:
    for index in around(s, 5, 20):
        boulder(s, (0, 0.4, 0.9), 0.75, FIELD_ROCK, index)
    if spent:
        s.limb([(0, 0, 0, 0.2), (0.2, 3.6, 0, 0.17), (0.3, 4.1, 0, 0.03)], DARK_WOOD)
        s.limb([(0.2, 3.4, 0, 0.15), (4.4, 0.2, 1, 0.15)], DARK_WOOD)
        s.plate([(1.9, 2.1, 0.5), (4, 0.5, 1), (3.6, 0.1, 1.9), (1.3, 0.1, 1.7)], SABLE, 0.2)
        s.limb([(2, 1.2, 1.2, 0.16), (3.2, 0.5, 1.6, 0.16)], VIOLET)
        for x, y, z in ((-3.2, 0, 1), (-1.9, 0, 1.6), (-0.3, 0.2, 2.1), (-0.6, 1, 0.8)):
            posy(s, x, y, z)
        return
    s.limb([(0, 0, 0, 0.2), (0, 11.4, 0, 0.15)], DARK_WOOD)
    s.limb([(0, 11.2, 0, 0.28), (0, 12.6, 0, 0.02)], IRON)
    with s.at((0, 0, 0.35)):
        s.limb([(-2.2, 10.6, 0, 0.13), (2.2, 10.6, 0, 0.13)], IRON)
        s.plate(symmetric([(0, 5.4), (1.9, 3.8), (1.9, 10.6)]), SABLE, 0.2)
        for _ in s.mirrored():
            s.limb([(1.8, 10.4, 0.1, 0.09), (1.8, 4, 0.1, 0.09), (0, 5.5, 0.1, 0.09)], VIOLET)
        star(s, (0, 8.1, 0.15), 1.5, VIOLET)


@shape(yaw=14)
def milestone(s: Sculpture) -> None:
    cut = darker(PALE_STONE, 0.4)
    with s.at(turn=(0, 0, 4)):
        s.box((0, 1.6, 0), (2, 4, 1.1), PALE_STONE, rounding=1)
        for stroke in (
            ((-1.1, 4.3), (-0.7, 3.2), (-0.3, 4.3)),
            ((0.3, 3.2), (0.3, 4.3)),
            ((0.9, 3.2), (0.9, 4.3)),
        ):
            s.limb([(x, y, 1.08, 0.1) for x, y in stroke], cut)
        arrow = [(-1, 2.2), (1, 2.2), (0.5, 2.6), (1, 2.2), (0.5, 1.8)]
        s.limb([(x, y, 1.1, 0.1) for x, y in arrow], cut)
    with s.painting():
        s.ball((-1.5, 0, 1), (1.6, 1.3, 1), MOSS)
    tufts(s, (-2.2, 1), (2.1, 1.2), (0.6, 1.5))


@shape(pitch=8, outline=0.4)
def haystack(s: Sculpture, *, spent: bool = False) -> None:
    if spent:
        for x, z, size in ((-1.4, 0, 3.2), (2, 0.6, 2.4), (0, 2.6, 1.6), (3.6, 2.4, 1)):
            s.ball((x, 0, z), (size, size * 0.9, size), darker(STRAW, 0.9), 0.6)
        s.limb([(-1, 2, 0, 0.16), (0.6, 6.4, 0, 0.12)], WOOD)
        return
    lathe(s, [(0, 3.6), (3.4, 4.1)], darker(STRAW, 0.85), 0.3)
    lathe(s, [(3.3, 4.5), (5.8, 3.2), (8, 0.5)], STRAW, 0.5)
    s.ring((0, 5.6, 0), 3.4, 0.12, darker(ROPE))
    s.limb([(0, 7.6, 0, 0.16), (0.1, 9.2, 0, 0.12)], WOOD)
    s.limb([(1.2, 0, 5.6, 0.12), (1, 4.6, 4.3, 0.12)], WOOD)
    for x in (0.6, 1, 1.4):
        s.limb([(1, 4.6, 4.3, 0.08), (x, 5, 4.2, 0.07), (x, 6, 4, 0.03)], IRON)


def hull(s: Sculpture, paint: Material, tall: float = 2.2) -> None:
    s.ball((0, tall, 0), (5.6, tall + 0.3, 2.3), paint)
    cut_above(s, tall)
    with s.painting():
        s.box((0, tall, 0), (6, 0.35, 3), WOOD.coloured("#e4dcc8", "#b8b09c"))
    with s.carving():
        s.ball((0, tall + 0.1, 0), (5.2, tall - 0.2, 2), WOOD)
    for x in (-2, 1.4):
        s.box((x, tall - 0.45, 0), (0.45, 0.1, 1.85), WEATHERED)


@shape(yaw=28, pitch=16)
def rowing_boat(s: Sculpture, *, spent: bool = False) -> None:
    """It lies keel upwards until it is turned over."""
    paint = WOOD.coloured("#4878a0", "#345874")
    if not spent:
        with s.at((0, 2.5, 0), (0, 172, 0)):
            hull(s, paint)
            s.curve(
                [(x, (x / 5.6) ** 4 * 2.3 - 0.3, 0, 0.17) for x in (-5.6, -4.4, -2, 2, 4.4, 5.6)],
                WOOD,
            )
        s.limb([(-1, 0.1, 3.6, 0.12), (2.4, 3.2, 0, 0.12)], WEATHERED)
        return
    with s.at(turn=(0, 12, 0)):
        hull(s, paint)
        s.limb([(-5.3, 1.2, 0, 0.2), (-5.7, 2.9, 0, 0.2)], WOOD)
        s.limb([(-2.6, 1.8, 0.6, 0.12), (4.6, 3.3, -0.4, 0.12)], WEATHERED)
        s.box((5.2, 3.42, -0.5), (1, 0.3, 0.08), WEATHERED, turn=(0, 0, 12))


@shape(pitch=14)
def campfire(s: Sculpture, *, spent: bool = False) -> None:
    for index in around(s, 11):
        boulder(s, (0, 0.4, 3), 0.8, FIELD_ROCK, index)
    s.ball((0, 0.1, 0), (2.4, 0.5, 2.4), EMBERS)
    for _ in around(s, 5, 10):
        s.cylinder((0, 0.3, 2.2, 0.34), (0, 1.3, 0.3, 0.28), darker(BARK, 0.6))
    if spent:
        fire(s, (0, 0.6, 1.2), 5.6)
    for _ in around(s, 3, 40):
        s.limb([(0, 0, 3.9, 0.14), (0, 7.6, -0.5, 0.11)], WOOD)
    s.limb([(0, 6.6, 0, 0.06), (0, 4.6, 0, 0.06)], IRON)
    s.ball((0, 3.8, 0), (1, 0.8, 1), darker(IRON, 0.6))


@shape(yaw=14, pitch=6)
def wayside_shrine(s: Sculpture, *, spent: bool = False) -> None:
    slab(s, 0, 0.7, 3.6, 3, STONE)
    slab(s, 0.7, 4.2, 2, 1.8, PALE_STONE)
    s.plate(symmetric([(1.7, 4.2), (1.7, 7.6), (0, 9.1)]), PALE_STONE, 2.2)
    with s.carving():
        s.box(
            (0, 6.2, 1),
            (1.15, 1.6, 1.1),
            Material("#ffc060", glow=0.7) if spent else Material("#34548c"),
            rounding=0.5,
        )
    roof(s, 7.1, 9.1, 2.4, 3, _SLATE)
    with s.at((0, 4.6, 0.6)):
        lathe(s, [(0, 0.6), (1.7, 0.36)], MARBLE)
        s.ball((0, 2.05, 0), 0.36, MARBLE)
        s.curve([(0.3, 1.5, 0, 0.14), (0.7, 1.5, 0.2, 0.12), (0.42, 2.1, 0.1, 0.11)], MARBLE)
        s.ring((0, 2.1, -0.3), 0.56, 0.07, GOLD, turn=(0, 90, 0))
    for x, y, z in ((0.3, 0.7, 1.2), (-1.9, 0, 2), (0, 3.5, 1.2), (1.6, 0, 2)) if spent else ():
        posy(s, x, y, z)


@shape(yaw=0, pitch=6)
def bears_den(s: Sculpture) -> None:
    """Dug out under the roots of a fallen tree."""
    earth = Material("#6c5238", "#4a3826", gloss=0, rough=0.008)
    s.ball((0, 0, -1), (6, 4.6, 3.4), earth)
    with s.painting():
        s.ball((0, 4.8, -1), (5.4, 1.7, 4), MOSS)
    with s.carving():
        s.box((0, -3, 0), (8, 3, 6), earth)
        s.ball((0, 0.6, 2.2), (2.7, 2.7, 2.2), darker(earth, 0.35))
        s.ball((0, 0.6, 1), (2.2, 2.3, 2), VOID)
    s.cylinder((-6.2, 2.6, 0.4, 1.1), (5, 5, 0.2, 0.85), BARK)
    for x, lean in ((-3.6, -0.9), (-2.6, -0.3), (2.7, 0.4), (3.7, 1.1)):
        top = 3.9 + x * 0.2
        s.curve([(x * 0.8, top, 1, 0.4), (x, top / 2, 2.3, 0.3), (x + lean, 0, 2.9, 0.12)], BARK)
    long_bone(s, (-1.8, 0.25, 3.8), (0.2, 0.25, 4.4), 0.18, BONE)
    tufts(s, (-5.2, 2), (5, 2.2))


@shape(yaw=10, pitch=5)
def sea_lamp(s: Sculpture, *, spent: bool = False, wreckers: bool = False) -> None:
    """An iron basket of driftwood: on a whitewashed pillar, or on the wreckers' crooked spar."""
    for index in around(s, 6):
        boulder(s, (0, 0.5, 1.9), 1.1, darker(FIELD_ROCK, 0.6 if wreckers else 1), index)
    if wreckers:
        tarred = darker(WEATHERED, 0.5)
        s.limb([(-0.7, 0, 0, 0.5), (0.5, 4, 0, 0.4), (0, 7, 0, 0.36)], tarred)
        s.limb([(2.4, 0, 0.4, 0.26), (0.4, 4.6, 0.2, 0.22)], tarred)
    else:
        lathe(s, [(0, 1.5), (6.4, 0.95), (7, 1.4)], PALE_STONE)
    s.ring((0, 9, 0), 1.8, 0.14, IRON)
    for _ in around(s, 8):
        s.curve([(0, 7, 0.4, 0.12), (0, 7.8, 1.5, 0.12), (0, 9.6, 1.9, 0.08)], IRON)
        s.cylinder((0.2, 7.5, 0.9, 0.26), (-0.2, 9.7, 0.4, 0.22), EMBERS if spent else WEATHERED)
    if spent:
        fire(s, (0, 8.2, 0.6), 5)
