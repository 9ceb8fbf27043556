"""Things whose din hides a footstep, and things that make a noise to lure."""

from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light, mix
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BRASS,
    BRONZE,
    DARK_STONE,
    DARK_WOOD,
    IRON,
    LEATHER,
    MOSS,
    PAPER,
    ROCK,
    ROPE,
    STEEL,
    STONE,
    VOID,
    WATER,
    WOOD,
)
from tools.art.things.parts import FACING, arc, boulder, fire, lathe, spokes, star
from tools.art.things.shape import shape

FOAM = Material("#e4f2f6", "#a8ccdc", gloss=0.6, glow=0.1, rough=0.003)
TORRENT = Material("#8cc4e0", "#4488b0", pattern="fur", bump=0.7, gloss=1, glow=0.14)


@shape(yaw=18)
def falls(s: Sculpture) -> None:
    s.box((0, 5.8, -2), (3, 5.8, 1.8), ROCK, rounding=0.6)
    for seed in range(9):
        y, side = 1.3 + seed * 1.25, (-1) ** seed
        boulder(s, (side * (3.7 - y * 0.15), y, -1.4), 2.2 - y * 0.04, ROCK, seed)
    with s.painting():
        for x, y in ((-1.8, 8), (1.7, 5), (-2, 2.6), (0.4, 12)):
            s.ball((x, y, -0.4), (1.1, 1.6, 1.4), MOSS)
    with s.carving():
        s.ball((0, 10.2, 0), (1.6, 0.9, 1.4), VOID)
    s.ball((0, 0.2, 1.6), (4.4, 0.4, 3.2), WATER)
    for seed, (x, z) in enumerate(arc(1, -25, 205, 11)):
        boulder(s, (x * 4.6, 0.3, 1.6 + z * 3.3), 0.75, STONE, seed)
    for index in range(7):
        x, z = (index - 3) * 0.36, index % 2 * 0.25
        stream = [(x, 9.8, -0.6, 0.3), (x, 9.3, 1 + z, 0.3), (x * 1.15, 6, 1.9 + z, 0.3)]
        s.curve([*stream, (x * 1.35, 0.5, 2.2 + z, 0.34)], TORRENT)
    for index, (x, z) in enumerate(arc(1, 0, 1100, 26)):
        s.ball((x * 1.9, 0.7 + index % 3 * 0.25, 2.3 + z), 0.35 + index % 4 * 0.1, FOAM, 0.2)
        s.ball((x * 2.6, 1.5 + index * 7 % 5 * 0.4, 2.5 + z), 0.11, FOAM)


@shape(yaw=14)
def forge(s: Sculpture) -> None:
    with s.at((-1.2, 0, -1)):
        for course in range(3):
            slab(s, course * 1.2, course * 1.2 + 1.14, 7 + course % 2 * 0.2, 4.6, STONE)
        s.box((0, 5.4, -1.9), (3.3, 2, 0.4), DARK_STONE)
        for _ in s.mirrored():
            s.box((3, 5.4, -0.4), (0.5, 2, 1.6), STONE, rounding=0.1)
        slab(s, 7.2, 8, 7.4, 4.4, STONE)
        s.cylinder((0, 8, -0.3, 3), (0, 10, -0.6, 1.3), DARK_STONE)
        with s.at((0, 0, -0.6)):
            lathe(s, [(9.8, 1.25), (11.6, 1.2), (11.6, 1.5), (12, 1.5)], DARK_STONE)
        s.ball((0, 3.6, 0.4), (2.4, 0.6, 1.6), light("#ff4c0c", "#ffb040", 1.3))
        for x, height in ((-1.2, 2.6), (0.1, 3.6), (1.3, 2.4)):
            fire(s, (x, 3.7, 0.4), height)
        s.ball((-4.4, 3, 0.6), (1.3, 0.7, 1.1), LEATHER)
        for tilt in (-20, 20):
            s.box((-4.6, 3 - tilt / 30, 0.6), (1.5, 0.12, 1), WOOD, turn=(0, 0, tilt))
    with s.at((2.4, 0, 3.6)):
        lathe(s, [(0, 1.5), (1.9, 1.3)], DARK_WOOD)
        s.box((0, 2.5, 0), (0.7, 0.7, 0.5), STEEL, rounding=0.15)
        s.box((-0.2, 3.4, 0), (1.5, 0.42, 0.7), STEEL, 0.3, rounding=0.1)
        s.limb([(1.2, 3.35, 0, 0.45), (2.9, 3.65, 0, 0.06)], STEEL)
        s.limb([(-1.2, 3.95, 0.3, 0.16), (0.6, 3.95, 0, 0.16)], light("#ff6414"))


@shape(yaw=16, pitch=6)
def bell(s: Sculpture) -> None:
    s.box((0, 11.4, 0), (5.8, 0.6, 0.6), DARK_WOOD, rounding=0.1)
    for _ in s.mirrored():
        s.box((4.8, 5.6, 0), (0.5, 5.6, 0.5), WOOD, rounding=0.1)
        s.box((4.8, 0.4, 0), (0.65, 0.4, 2.6), DARK_WOOD, rounding=0.1)
        s.box((3.7, 10, 0), (0.28, 1.5, 0.3), WOOD, turn=(0, 0, 45))
        s.box((0.6, 11.1, 0), (0.2, 1, 0.68), IRON)
        for z in (-1, 1):
            s.box((4.8, 1.8, z * 1.1), (0.28, 1.6, 0.28), WOOD, turn=(0, -z * 38, 0))
    with s.at((0, 10.4, 0), (0, -8, 5)), s.at((0, -6.6, 0)):
        lathe(s, [(0, 3.5), (0.9, 2.8), (2.2, 2.25), (4.8, 1.9)], BRONZE)
        s.ball((0, 4.8, 0), (1.9, 1.5, 1.9), BRONZE)
        for y, radius in ((0.1, 3.45), (1.2, 2.65), (4.4, 1.95)):
            s.ring((0, y, 0), radius, 0.16, BRASS)
        s.limb([(0, 1, 0, 0.2), (0.3, -0.7, 0, 0.55)], IRON)
        s.curve([(0.3, -1, 0, 0.14), (0.4, -2, 0, 0.14), (0.1, -3, 0.2, 0.2)], ROPE)


@shape(pitch=16)
def slow_match(s: Sculpture) -> None:
    red = PAPER.coloured("#cc3428", "#a82820")
    with s.at((-2.6, -1.6, 1), (0, 0, 14)):
        lathe(s, [(0, 1.15), (5.4, 1.15)], red)
        for y in (0.6, 4.4):
            lathe(s, [(y, 1.2), (y + 0.5, 1.2)], PAPER)
    turns = arc(1, 130, 130 - 360 * 3.2, 60)
    coil = [
        (1.9 + x * (3.1 - i * 0.04), 2 + y * (3.1 - i * 0.04), 0) for i, (x, y) in enumerate(turns)
    ]
    lead = [(-3.9, 3.5, 1), (-4, 4.8, 0.8), (-2.8, 5.1, 0.4), (-1.3, 4, 0), coil[0]]
    s.curve([(*place, 0.24) for place in lead], ROPE)
    s.limb([(*place, 0.24) for place in coil], ROPE)
    star(s, mix(coil[-1], (1.9, 2, 1), 0.4), 1.1, light("#ffa030"), 6)


@shape(yaw=-14, pitch=12)
def clockwork_rattle(s: Sculpture) -> None:
    s.cylinder((0, 0, -1, 2.8), (0, 0, 1, 2.8), BRASS, rounding=0.3)
    with s.carving():
        s.cylinder((0, 0, 0.6, 2.25), (0, 0, 1.4, 2.25), replace(VOID, colour="#281c14"))
    for x, y, radius in ((-0.6, 0.4, 1.1), (1.1, -0.8, 0.65)):
        with s.at((x, y, 0.85)):
            s.ring((0, 0, 0), radius * 0.8, 0.22, STEEL, turn=FACING)
            s.ball((0, 0, 0), 0.3, BRASS)
            for _ in spokes(s, 9):
                s.box((0, radius * 1.1, 0), (0.15, 0.25, 0.15), STEEL)
    s.limb([(2.6, 0, 0, 0.28), (4.2, 0, 0, 0.28)], STEEL)
    for y in (-0.9, 0.9):
        s.ring((4.7, y, 0), 0.75, 0.26, STEEL, turn=FACING)
    s.limb([(0, 2.6, 0, 0.16), (0, 4.4, 0, 0.16), (0, 4.5, 0, 0.4)], IRON)
    for _ in s.mirrored():
        s.limb([(1.4, -2.2, 0, 0.3), (2, -3.3, 0, 0.25), (2, -3.4, 0.9, 0.3)], IRON)
        with s.at((1.5, 2.5, 0), (0, 0, -30)):
            lathe(s, [(0, 0.2), (0.5, 0.2), (0.5, 1.2), (1.1, 0.95), (1.5, 0.3)], BRONZE)
