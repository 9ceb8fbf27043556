"""Things of dressed stone."""

from dataclasses import replace

from tools.art.sculpt import Material, Point, Sculpture, light
from tools.art.things.materials import (
    BONE,
    CLOTH,
    DARK_STONE,
    DARK_WOOD,
    GEM,
    GOLD,
    IRON,
    MARBLE,
    MOSS,
    ROCK,
    ROPE,
    STONE,
    VOID,
    WATER,
    WOOD,
    darker,
)
from tools.art.things.parts import (
    arc,
    around,
    boulder,
    cut_above,
    fire,
    gem,
    helix,
    lathe,
    long_bone,
    rune,
    skull,
    spokes,
    star,
    symmetric,
)
from tools.art.things.shape import shape


def slab(
    s: Sculpture, low: float, high: float, width: float, depth: float, stone: Material
) -> None:
    s.box((0, (low + high) / 2, 0), (width / 2, (high - low) / 2, depth / 2), stone, rounding=0.1)


def _candle(s: Sculpture, base: Point, height: float) -> None:
    with s.at(base):
        lathe(s, [(0, 0.5), (0.25, 0.15), (0.7, 0.15), (0.85, 0.45)], GOLD)
        lathe(s, [(0.85, 0.24), (height, 0.22)], BONE)
        s.limb([(0, height + 0.3, 0, 0.2), (0, height + 0.95, 0, 0.03)], light("#ffa030"))


@shape(yaw=16)
def altar(s: Sculpture, *, spent: bool = False) -> None:
    slab(s, 0, 0.7, 10, 5.4, STONE)
    slab(s, 0.7, 4.4, 7.6, 3.4, darker(STONE, 0.85))
    slab(s, 4.4, 5.3, 9.6, 4.8, MARBLE)
    for _ in s.mirrored():
        with s.at((3.7, 0, 1.7)):
            lathe(s, [(0.7, 0.65), (1.2, 0.42), (3.9, 0.42), (4.4, 0.65)], MARBLE)
    if spent:
        _burnt_offering(s)
        return
    s.box((0, 3.95, 0), (1.6, 1.42, 2.48), CLOTH, rounding=0.08)
    with s.at((0, 0, 2.45)):
        s.plate([(-1.6, 2.7), (0, 1.5), (1.6, 2.7)], CLOTH, 0.1)
    star(s, (0, 3.6, 2.52), 1.1, GOLD, 8)
    for _ in s.mirrored():
        _candle(s, (3.7, 5.3, 0.5), 2.6)
        _candle(s, (2.6, 5.3, -0.8), 1.9)
    with s.at((0, 5.3, 0)):
        lathe(s, [(0, 0.8), (0.3, 0.2), (0.9, 0.2), (1.3, 0.85), (2, 1.1)], GOLD)
        fire(s, (0, 1.8, 0), 2.4)


def _burnt_offering(s: Sculpture) -> None:
    """Ash, and candles that have run down over the edge."""
    with s.painting():
        s.ball((0, 5.3, 0.6), (2.3, 1.2, 2.3), replace(DARK_STONE, colour="#302c2c"))
    s.ball((0, 5.3, 0), (1.4, 0.55, 1.2), replace(DARK_STONE, rough=0.008))
    for side in s.mirrored():
        s.ball((3.5, 5.3, 1.5), (0.8, 0.14, 0.9), BONE)
        s.cylinder((3.5, 5.3, 1.3, 0.3), (3.5, 5.9 + side * 0.15, 1.3, 0.26), BONE, 0.1)
        s.limb([(3.5, 5.8, 1.3, 0.05), (3.55, 6.3, 1.3, 0.05)], VOID)
        for x, drop in ((3.1, 0.7), (3.5, 1.3 + side * 0.3)):
            s.limb([(x, 5.3, 2.4, 0.1), (x, 5.3 - drop, 2.45, 0.14)], BONE)


def _knight(s: Sculpture, stone: Material) -> None:
    """A robed guardian ten units tall, with both hands on a sword."""
    s.cylinder((0, 0, 0, 1.6), (0, 6, 0, 1.05), stone)
    for _ in around(s, 11):
        s.limb([(0, 0.2, 1.45, 0.3), (0, 5.6, 0.9, 0.14)], stone, 0.1)
    s.ball((0, 6.8, 0), (1.35, 1.5, 1), stone, 0.2)
    s.cylinder((0, 8.1, 0.1, 0.68), (0, 9.5, 0.1, 0.72), stone, rounding=0.15)
    s.limb([(0, 9.4, 0.1, 0.66), (0, 10.1, 0.1, 0.1)], stone)
    with s.carving():
        s.box((0, 9, 0.8), (0.5, 0.08, 0.3), VOID)
        s.box((0, 8.65, 0.8), (0.07, 0.35, 0.25), VOID)
    for _ in s.mirrored():
        s.ball((1.45, 7.6, 0), (0.8, 0.6, 0.75), stone, turn=(0, 0, -25))
        s.limb([(1.6, 7.3, 0, 0.48), (1.7, 5.8, 0.6, 0.42), (0.25, 5.9, 1.6, 0.33)], stone)
    with s.at((0, 0, 1.85)):
        s.plate(symmetric([(0, 0), (0.36, 0.9), (0.4, 5)]), stone, 0.3, 0.4)
        s.box((0, 5.05, 0), (1.1, 0.14, 0.16), stone, rounding=0.08)
        s.limb([(0, 5, 0, 0.15), (0, 6.4, 0, 0.15), (0, 6.55, 0, 0.26)], stone)


@shape(yaw=14, pitch=6)
def statue(s: Sculpture, *, spent: bool = False) -> None:
    slab(s, 0, 0.6, 5.2, 5.2, STONE)
    slab(s, 0.6, 1.8, 4.2, 4.2, STONE)
    slab(s, 1.8, 2.2, 4.8, 4.8, STONE)
    with s.at((0, 2.2, 0)):
        _knight(s, MARBLE)
    if spent:
        with s.carving():
            s.box((1.3, 12.9, 0), (5, 3, 4), STONE, turn=(0, 10, -28))
        with s.at((3.2, 0.7, 2.6), (-30, 0, -70)):
            s.cylinder((0, -0.7, 0, 0.68), (0, 0.7, 0, 0.72), MARBLE, rounding=0.15)
            s.limb([(0, 0.6, 0, 0.66), (0, 1.3, 0, 0.1)], MARBLE)
            s.box((0, 0.2, 0.62), (0.45, 0.08, 0.12), VOID)
        for seed, centre in enumerate(((-3, 0.4, 2.4), (-1.6, 2.5, 1.8), (1, 0.3, 3.2))):
            boulder(s, centre, 0.6, MARBLE, seed)
    else:
        for _ in s.mirrored():
            s.ball((0.28, 11.2, 0.72), 0.15, light("#e01830", "#ff7080", 1.2))


@shape(yaw=-22, pitch=24)
def sarcophagus(s: Sculpture, *, spent: bool = False) -> None:
    slab(s, 0, 0.6, 12, 5.6, STONE)
    slab(s, 0.6, 3.6, 11, 4.6, STONE)
    with s.carving():
        for x in (-3.9, -1.3, 1.3, 3.9):
            s.limb([(x, 1.6, 2.75, 0.85), (x, 2.4, 2.75, 0.85)], DARK_STONE)
    if spent:
        with s.carving():
            s.box((0, 3.6, 0), (4.9, 1.6, 1.75), darker(DARK_STONE, 0.35))
        skull(s, (-3.2, 3.1, -0.5), 0.8, (30, -30, 0))
        long_bone(s, (-0.8, 2.8, -0.6), (2, 3.5, -1.5), 0.17)
        with s.at((0.2, 0, -2.9), (0, -4, 0)):
            lid = [(-5.6, 0), (5.6, 0), (5.6, 5.2), (3.6, 6.6), (2.4, 6), (1, 7), (-5.6, 7)]
            s.plate(lid, MARBLE, 0.7)
            s.box((-0.3, 5.2, 0.4), (3.6, 0.16, 0.1), STONE)
            s.box((-2.2, 5.2, 0.4), (0.16, 1, 0.1), STONE)
        return
    slab(s, 3.5, 3.7, 10.2, 3.9, VOID)
    with s.at((0, 0, -0.3), (5, 0, 0)):
        slab(s, 3.7, 4.4, 11.8, 5.1, MARBLE)
        s.box((-4.3, 4.6, 0), (0.9, 0.3, 1.4), MARBLE, rounding=0.25)
        with s.along((4.9, 4.7, 0), (-1, 0, 0), (0, 1, 0)):
            _knight(s, MARBLE)


@shape(yaw=18, pitch=8)
def throne(s: Sculpture, *, spent: bool = False) -> None:
    slab(s, 0, 0.7, 8.4, 7, DARK_STONE)
    slab(s, 0.7, 3.2, 5.4, 4.2, DARK_STONE)
    for _ in s.mirrored():
        s.box((2.7, 2.9, 0.2), (0.5, 2.2, 2.2), DARK_STONE, rounding=0.12)
    if spent:
        _stripped_back(s)
        return
    s.box((0, 3.5, 0.3), (2.1, 0.45, 2), CLOTH, rounding=0.4)
    with s.at((0, 0, -1.8)):
        s.plate(symmetric([(0, 12.4), (1.1, 10.6), (2.6, 9.6), (2.6, 3)]), DARK_STONE, 0.8)
    with s.at((0, 0, -1.35)):
        s.plate(symmetric([(0, 10), (1.8, 8.6), (1.8, 3.6)]), GOLD, 0.2)
        s.plate(symmetric([(0, 9.6), (1.5, 8.4), (1.5, 3.6)]), CLOTH, 0.7, 0.5)
    gem(s, (0, 10.8, -1.3), 0.45, GEM)
    for _ in s.mirrored():
        s.box((2.7, 5.15, 0.2), (0.58, 0.14, 2.3), GOLD, rounding=0.1)
        with s.at((2.8, 0, -1.7)):
            lathe(s, [(3, 0.5), (9.6, 0.45)], DARK_STONE)
            lathe(s, [(9.6, 0.65), (10, 0.4), (11.6, 0.02)], GOLD)
        skull(s, (2.7, 5.9, 2), 0.7)


def _stripped_back(s: Sculpture) -> None:
    """What is left of a throne's back, once its gold and its cloth are gone."""
    stone = darker(DARK_STONE, 1.3)
    with s.at((0, 0, -1.8)):
        broken = [(-2.6, 9.6), (-1.2, 10.4), (-0.7, 8.6), (0.5, 8.2), (0.9, 6.9), (2.6, 6.2)]
        s.plate([*broken, (2.6, 3), (-2.6, 3)], stone, 0.8)
        s.plate([(-1.8, 8.2, 0.45), (-0.9, 7.8, 0.45), (-1.2, 6.6, 0.45), (-1.8, 5.2, 0.45)], CLOTH)
        for x, top in ((-2.8, 9.6), (2.8, 5.8)):
            s.cylinder((x, 3, 0.1, 0.5), (x, top, 0.1, 0.45), DARK_STONE)
    for seed, centre in enumerate(((0.7, 3.7, 0.6), (1.6, 1.2, 2.8), (-0.4, 1, 2.9))):
        boulder(s, centre, 1 - seed * 0.2, stone, seed)


@shape(pitch=16)
def fountain(s: Sculpture, *, spent: bool = False) -> None:
    lathe(s, [(0, 5.2), (0.5, 5.2), (0.5, 4.7), (2.1, 4.9)], STONE)
    s.ring((0, 2.2, 0), 4.75, 0.45, MARBLE)
    for _ in around(s, 10):
        s.box((0, 1.2, 4.8), (0.3, 0.8, 0.25), MARBLE, rounding=0.1)
    if spent:
        with s.carving():
            lathe(s, [(1.3, 4.2), (3, 4.3)], ROCK.coloured("#5c4830", "#403424"))
        lathe(s, [(1, 1.4), (3, 0.55), (4.6, 0.5), (5.2, 1.7), (5.8, 2.3)], STONE, 0.1)
        with s.carving():
            s.ball((0, 6.1, 0), (2.2, 0.9, 2.2), DARK_STONE)
            s.box((1.9, 5.9, 1), (1, 1, 1.2), STONE, turn=(20, 0, 35))
        return
    lathe(s, [(2, 4.4), (2.2, 4.4)], WATER)
    lathe(s, [(2, 1.2), (3, 0.55), (4.6, 0.5), (5.2, 1.7), (5.8, 2.3)], MARBLE, 0.1)
    s.ring((0, 5.8, 0), 2.25, 0.2, MARBLE)
    lathe(s, [(5.7, 2.1), (5.9, 2.1)], WATER)
    lathe(s, [(5.8, 0.5), (6.6, 0.25), (7.2, 0.6), (7.7, 0.2)], MARBLE, 0.1)
    stream = replace(WATER, colour="#a8dcf0", tint="#78b4d8", opacity=0.6, glow=0.25)
    for _ in around(s, 6, 8):
        s.curve(
            [(0, 7.7, 0, 0.12), (0, 9, 0.6, 0.13), (0, 8.3, 1.4, 0.11), (0, 6, 1.8, 0.07)], stream
        )
        s.curve([(0, 5.9, 2.3, 0.15), (0, 5.2, 2.9, 0.13), (0, 2.3, 3.3, 0.09)], stream)
        s.ring((0, 2.22, 3.3), 0.45, 0.07, stream)


@shape(yaw=14)
def well(s: Sculpture, *, spent: bool = False) -> None:
    lathe(s, [(0, 2.9), (3.1, 2.9)], VOID)
    for course in range(3):
        for index in around(s, 11, course * 16):
            stone = darker(STONE, 1 - (index * 3 + course) % 4 * 0.08)
            s.box((0, 0.6 + course * 1.15, 2.95), (0.93, 0.56, 0.5), stone, rounding=0.2)
    if spent:
        _fallen_windlass(s)
        return
    for _ in s.mirrored():
        s.box((3.1, 6, 0), (0.3, 2.9, 0.3), DARK_WOOD, rounding=0.06)
        for row in range(4):
            s.box(
                (0.55 + row * 1.05, 10.5 - row * 0.68, 0),
                (0.75, 0.14, 2.2),
                darker(WOOD, 1 - row % 2 * 0.2),
                turn=(0, 0, -27),
            )
    s.box((0, 8.7, 0), (3.2, 0.22, 0.3), DARK_WOOD)
    with s.along((0, 7.2, 0), (1, 0, 0)):
        lathe(s, [(-3.3, 0.3), (3.6, 0.3)], WOOD)
        helix(s, (-1, 1), 0.38, 6, 0.15, ROPE)
    s.limb(
        [(3.5, 7.2, 0, 0.12), (3.9, 7.2, 0, 0.12), (3.9, 6.2, 0, 0.12), (4.6, 6.2, 0, 0.15)], IRON
    )
    s.limb([(0, 7, 0.4, 0.1), (0, 5.8, 0.4, 0.1)], ROPE)
    with s.at((0, 3.9, 0.4)):
        lathe(s, [(0, 0.6), (1.2, 0.8)], WOOD)
        s.ring((0, 0.9, 0), 0.75, 0.08, IRON)
        s.limb([(x, y + 1.15, 0, 0.06) for x, y in arc(0.75, 0, 180)], IRON)


def _fallen_windlass(s: Sculpture) -> None:
    for x, top in ((-3.1, 8.4), (3.1, 5.4)):
        s.box((x, 6, 0), (0.3, 2.9, 0.3), DARK_WOOD, rounding=0.06)
        with s.at((x, top, 0), (0, 0, 50)):
            cut_above(s, 0, WOOD)
    s.limb([(-3.1, 7.2, 0.4, 0.3), (1.9, 3.7, 2.2, 0.3)], WOOD)


@shape(yaw=0, pitch=3)
def archway(s: Sculpture) -> None:
    glow = light("#68b8ff", strength=1.1)
    for side in s.mirrored():
        s.box((3.9, 0.4, 0), (1.25, 0.4, 1.2), STONE, rounding=0.12)
        for course in range(4):
            y = 1.55 + course * 1.5
            s.box(
                (3.9, y, 0),
                (0.9, 0.73, 0.9),
                darker(STONE, 1 - (course + side) % 3 * 0.1),
                rounding=0.15,
            )
            rune(s, (3.9, y, 0.88), 0.42, course + side, glow)
        s.box((3.9, 6.95, 0), (1.15, 0.2, 1.1), MARBLE, rounding=0.1)
        with s.painting():
            s.ball((4.4, 0, 0.5), (1.3, 1, 1.2), MOSS)
    with s.at((0, 7.1, 0)):
        for index in spokes(s, 18, -80):
            if index < 9:
                top, stone = (5.3, MARBLE) if index == 4 else (4.75, STONE)
                s.plate(symmetric([(0.5, 3), (top * 0.17, top)]), stone, 1.8 + (index == 4) * 0.3)
        gem(s, (0, 4.2, 1.1), 0.45, GEM.coloured("#58a8ff"))
    veil = Material("#0c1428", pattern="plain", gloss=0, opacity=0.9)
    with s.at((0, 0, -0.5)):
        s.plate([(-3.1, 0), (3.1, 0), *((x, y + 7.1) for x, y in arc(3.1, 0, 180))], veil, 0.1)
    with s.at((0, 5.2, -0.3)):
        for _ in spokes(s, 3):
            whirl = enumerate(arc(2.7, 0, 330, 18))
            s.limb([(x * i / 17, y * i / 17, 0, 0.14 - i * 0.006) for i, (x, y) in whirl], glow)
