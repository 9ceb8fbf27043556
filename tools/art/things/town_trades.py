"""What stands about in the towns of the isle, and tells what each lives by."""

import random
from dataclasses import replace

from tools.art.sculpt import Sculpture, light
from tools.art.things.materials import (
    BARK,
    BRASS,
    BRONZE,
    CLAY,
    CLOTH,
    DARK_WOOD,
    GOLD,
    IRON,
    LEAF,
    LEATHER,
    MATT,
    ROPE,
    RUST,
    SACKING,
    SILVER,
    STEEL,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import FACING, arc, around, fire, lathe, rune, spokes, symmetric
from tools.art.things.provisions import sack
from tools.art.things.shape import shape
from tools.art.things.town_landmarks import SLATE, SNOW, THATCH, WHITEWASH

_SAWN = MATT.coloured("#e4bc80", "#c89c60")
_WITHY = ROPE.coloured("#a88450", "#7c6038")


@shape()
def flour_sacks(s: Sculpture) -> None:
    linen = SACKING.coloured("#f0e8d4", "#d8c8a4")
    for x, z, lean in ((-2.8, -1, 6), (2.4, -1.6, -5), (0.4, 2.4, -3)):
        with s.at((x, 0, z), (x * 20, 0, lean)):
            sack(s, linen)
    s.ball((-3, 0, 3.4), (2, 0.9, 1.6), WHITEWASH)


@shape()
def corn_stook(s: Sculpture) -> None:
    for _ in around(s, 5):
        with s.at((0, 0, 2.4), (0, -15, 0)):
            lathe(s, [(0, 1.4), (4.6, 0.75), (7, 1.3)], THATCH)
            s.ring((0, 4.6, 0), 0.8, 0.18, darker(ROPE))
            s.ball((0, 7.4, 0), (1.5, 1.2, 1.5), replace(THATCH, pattern="scales", rough=0.012))


@shape()
def lobster_pots(s: Sculpture) -> None:
    for x, y in ((-2.3, 0), (2.3, 0), (0, 3.2)):
        with s.at((x, y, 0)):
            s.box((0, 0.2, 0), (2.1, 0.2, 2.4), DARK_WOOD)
            for z in (-2.2, -0.7, 0.7, 2.2):
                s.limb([(dx, 0.3 + dy * 1.4, z, 0.15) for dx, dy in arc(1.9, 0, 180, 7)], _WITHY)
            for dx, dy in arc(1.9, 20, 160, 6):
                s.limb([(dx, 0.3 + dy * 1.4, z, 0.09) for z in (-2.2, 2.2)], ROPE)
            s.ball((0, 1, 0.6), (0.9, 0.55, 1.3), MATT.coloured("#c84830"))
    s.ball((3.2, 3.8, 1.6), 0.9, MATT.coloured("#ec8430"))


@shape(yaw=10)
def fish_rack(s: Sculpture) -> None:
    for _ in s.mirrored():
        for z in (-1.8, 1.8):
            s.limb([(4.2, 0, z, 0.24), (4.2, 8.6, -z / 5, 0.2)], DARK_WOOD)
    for y, z in ((7.6, 0), (4.2, 0.9)):
        s.limb([(-4.8, y, z, 0.18), (4.8, y, z, 0.18)], WOOD)
        for x in (-3, -1.5, 0, 1.5, 3):
            s.ball((x, y - 2, z), (0.45, 1.1, 0.25), SILVER)
            s.ball((x + 0.1, y - 2.6, z + 0.2), 0.11, VOID)
            s.plate([(x - 0.55, y - 0.3, z), (x + 0.55, y - 0.3, z), (x, y - 1.3, z)], STEEL, 0.12)


@shape()
def log_pile(s: Sculpture) -> None:
    for row in range(3):
        for number in range(4 - row):
            x, y, end = (number - 1.5 + row / 2) * 2.1, 1 + row * 1.8, 3 + number % 2 * 0.4
            s.cylinder((x, y, -3, 1.05), (x, y, end, 1.05), BARK)
            s.cylinder((x, y, end, 0.88), (x, y, end + 0.06, 0.88), _SAWN)


@shape()
def chopping_block(s: Sculpture) -> None:
    lathe(s, [(0, 2.6), (0.8, 2.1), (3.2, 2)], BARK)
    lathe(s, [(3.2, 1.8), (3.26, 1.8)], _SAWN)
    s.plate([(-1.2, 3), (0.6, 3), (0, 5.2), (-0.8, 5)], STEEL, 0.4, 0.3)
    s.limb([(-0.7, 4.6, 0, 0.26), (4.2, 7.2, 0, 0.28)], WOOD)
    for x, turn in ((-3.2, 30), (3, -40), (0.4, 80)):
        s.box((x, 0.45, 2.6), (0.5, 0.45, 1.3), _SAWN, turn=(turn, 0, 20))


@shape(yaw=10)
def bee_bench(s: Sculpture) -> None:
    s.box((0, 2.4, 0), (5, 0.25, 2), WOOD)
    for _ in s.mirrored():
        s.box((3.8, 1.1, 0), (0.4, 1.1, 1.6), DARK_WOOD)
        for coil, (radius, y) in enumerate(arc(2, 0, 80, 7)):
            s.ring((2.5, 2.9 + y * 1.9, 0), radius, 0.4 + coil * 0.01, THATCH)
        s.ball((2.5, 3, 2.2), (0.5, 0.45, 0.3), VOID)
    for x, y in ((-0.2, 6.4), (0.7, 7.6), (-4.6, 7), (4.7, 6.2)):
        s.ball((x, y, 1), (0.24, 0.16, 0.16), GOLD)


@shape()
def hollyhocks(s: Sculpture) -> None:
    chance = random.Random(5)
    for index in around(s, 6):
        s.ball((0, 0.9, 1.5), 1.3, LEAF)
        tall, petals = 6 + index * 5 % 6, ("#f070a8", "#fff0d0", "#c82850")[index % 3]
        s.limb([(0, 0, 1, 0.16), (0, tall, 2.4, 0.1)], MATT.coloured("#58903c"))
        for step in range(3, tall + 1):
            at = (chance.uniform(-0.4, 0.4), step, 1 + 1.4 * step / tall)
            s.ball(at, 0.72 - 0.4 * step / tall, MATT.coloured(petals))


@shape()
def eel_traps(s: Sculpture) -> None:
    for x, z, lean in ((-2.2, 0, -12), (2, -1, 10), (4, 3, 78)):
        with s.at((x, abs(lean) / 55, z), (0, 0, lean)):
            profile = [(0, 1.7), (1.4, 1.1), (3.6, 1.5), (8, 0.3)]
            lathe(s, profile, _WITHY, 0.2)
            for y, radius in profile:
                s.ring((0, y, 0), radius, 0.16, DARK_WOOD)


@shape()
def bulrushes(s: Sculpture) -> None:
    chance = random.Random(3)
    for index in around(s, 22):
        tall, lean = chance.uniform(5, 10), chance.uniform(0.6, 3.4)
        blade = [(0, 0, lean / 2, 0.18), (0, tall * 0.6, lean * 0.7, 0.15), (0, tall, lean, 0.04)]
        s.curve(blade, MATT.coloured("#80a050", "#5c7c3c"))
        if index % 3 == 0:
            head = [(0, tall * 0.76, lean * 0.8, 0.3), (0, tall * 0.92, lean * 0.93, 0.3)]
            s.limb(head, LEATHER)


@shape()
def new_bell(s: Sculpture) -> None:
    for z in (-2, 2):
        s.box((0, 0.4, z), (4.4, 0.4, 0.5), DARK_WOOD)
    lathe(s, [(0.8, 3.8), (1.8, 3), (3.2, 2.4), (6, 2)], GOLD, 0.2)
    s.ball((0, 6, 0), (2, 1.4, 2), GOLD)
    for y, radius in ((1, 3.7), (5.4, 2.1)):
        s.ring((0, y, 0), radius, 0.16, BRONZE)
    s.ring((0, 7.7, 0), 0.7, 0.25, BRONZE, turn=FACING)


@shape(pitch=20)
def crucible(s: Sculpture) -> None:
    for _ in around(s, 10):
        s.box((0, 0.7, 2.9), (0.85, 0.7, 0.5), CLAY.coloured("#a84430"), rounding=0.1)
    for x in (-2, 2):
        fire(s, (x, 0.8, 0.8), 4)
    lathe(s, [(1, 1.3), (3, 2), (5.6, 2.2)], darker(IRON, 0.6))
    s.ring((0, 5.6, 0), 2.1, 0.25, IRON)
    s.ball((0, 5.6, 0), (1.9, 0.2, 1.9), light("#ff7018", "#ffe070", 1.2))


@shape()
def armillary(s: Sculpture) -> None:
    lathe(s, [(0, 2), (0.6, 2), (0.9, 1.1), (3.6, 0.9), (4.2, 1.6)], WHITEWASH)
    with s.at((0, 7.2, 0), (0, 0, -24)):
        for turn in ((0, 0, 0), (0, 90, 0), (70, 90, 0), (0, 24, 20)):
            s.ring((0, 0, 0), 2.9, 0.17, BRASS, turn=turn)
        s.limb([(0, -3.6, 0, 0.12), (0, 4, 0, 0.12)], BRASS)
        s.ball((0, 0, 0), 0.9, MATT.coloured("#3c68c8"))


@shape()
def column_desk(s: Sculpture) -> None:
    s.box((0, 0.4, 0), (2.6, 0.4, 2.6), WHITEWASH)
    lathe(s, [(0.8, 1.9), (4.8, 1.8)], WHITEWASH)
    for _ in around(s, 14):
        s.cylinder((0, 0.8, 1.85, 0.32), (0, 4.7, 1.75, 0.3), WHITEWASH)
    for index, colour in enumerate(("#8c2a28", "#2c4c78", "#3c6c40", "#a07838")):
        with s.at((0, 5.15 + index * 0.7, 0), (index * 37 % 50 - 20, 0, 0)):
            s.box((0, 0, 0), (1.6, 0.33, 1.15), LEATHER.coloured(colour), rounding=0.1)
            s.box((0.1, 0, 0), (1.55, 0.2, 1.18), MATT.coloured("#ecdcb0"))


@shape()
def clipped_yew(s: Sculpture) -> None:
    s.box((0, 0.8, 0), (1.7, 0.8, 1.7), darker(WHITEWASH, 0.65), rounding=0.1)
    s.limb([(0, 1, 0, 0.35), (0, 3, 0, 0.3)], BARK)
    yew = replace(LEAF.coloured("#447054", "#2c4c40"), size=0.6, rough=0.004)
    lathe(s, [(2.3, 1.9), (3, 2.4), (11, 0.1)], yew)


@shape()
def felt_rolls(s: Sculpture) -> None:
    for x, y, colour in ((-1.7, 1.6, "#786890"), (1.7, 1.6, "#a0a0ac"), (0, 4.4, "#8c80a4")):
        felt = CLOTH.coloured(colour)
        s.cylinder((x, y, -3, 1.65), (x, y, 3, 1.65), felt, rounding=0.2)
        for radius in (0.4, 0.85, 1.25):
            s.ring((x, y, 2.98), radius, 0.08, darker(felt, 0.5), turn=FACING)


@shape(yaw=8)
def old_anchor(s: Sculpture) -> None:
    with s.at((0, 0.3, 0), (0, 0, -14)):
        s.limb([(0, 0, 0, 0.5), (0, 9, 0, 0.36)], RUST)
        s.ring((0, 9.8, 0), 0.8, 0.2, RUST, turn=FACING)
        s.box((0, 8, 0), (2.8, 0.35, 0.4), WOOD, rounding=0.1)
        s.limb([(x, y + 3.8, 0, 0.42) for x, y in arc(3.8, 200, 340)], RUST)
        for _ in s.mirrored():
            s.plate([(2.6, 2.4), (4.4, 1.9), (4.1, 4.2)], RUST, 0.4, 0.3)


@shape()
def salvage(s: Sculpture) -> None:
    s.box((-1.4, 1.8, 0), (2.4, 1.8, 1.8), WOOD.coloured("#4c9090", "#7c7868"), turn=(0, 0, 5))
    for x in (-3, 0.2):
        s.box((x, 1.8, 0), (0.2, 1.95, 1.9), RUST, turn=(0, 0, 5))
    for y in (0.3, 0.8, 1.3):
        s.ring((-1.6, 3.6 + y, 0), 1.3, 0.28, ROPE)
    with s.at((2.4, 3.2, 2.2), (0, -12, 0)):
        s.ring((0, 0, 0), 2.3, 0.28, _SAWN, turn=FACING)
        s.ball((0, 0, 0), 0.6, BRASS)
        for _ in spokes(s, 8):
            s.limb([(0, 0, 0, 0.16), (0, 3.2, 0, 0.2)], _SAWN)


@shape(yaw=8)
def rune_stone(s: Sculpture) -> None:
    s.plate(symmetric([(2.4, 0), (2.1, 6.4), (1.2, 8.6)]), darker(SLATE, 1.25), 1.6)
    for index in range(3):
        rune(s, (0, 2.2 + index * 2.2, 0.85), 0.8, index, MATT.coloured("#f08c44"))
    s.ball((0, 8.6, 0), (1.6, 0.55, 1.1), SNOW)
    s.ball((0, 0, 0), (3.4, 0.9, 2.2), SNOW)


@shape(pitch=6)
def snowy_fir(s: Sculpture) -> None:
    s.limb([(0, 0, 0, 0.5), (0, 3, 0, 0.4)], BARK)
    needles = replace(LEAF.coloured("#3c6450", "#28483c"), size=0.7)
    for tier in range(4):
        y, reach = 1.6 + tier * 2.3, 3.6 - tier * 0.7
        lathe(s, [(y, reach), (y + 3.2, 0.2)], needles)
        lathe(s, [(y + 0.9, reach * 0.8), (y + 3.5, 0.1)], replace(SNOW, rough=0.008))
