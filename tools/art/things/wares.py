"""What the isle's towns make, and what their errands lead to."""

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import (
    BARK,
    BONE,
    BRASS,
    BRONZE,
    CLAY,
    CLOTH,
    DARK_STONE,
    DARK_WOOD,
    IRON,
    LEATHER,
    MARBLE,
    MATT,
    MOSS,
    POLISH,
    ROPE,
    RUST,
    SACKING,
    SILVER,
    STONE,
    VOID,
    WOOD,
)
from tools.art.things.parts import FACING, arc, around, helix, lathe, rune, spokes
from tools.art.things.shape import shape

CHALKY = MATT.coloured("#f2efe4", "#d8d4c8")
STRAW = ROPE.coloured("#d8b050", "#a07c30")
FELT = Material("#8c8c94", "#70707a", bump=0.5, gloss=0)


@shape(pitch=14)
def bag_of_flour(s: Sculpture) -> None:
    s.ball((0, 2.6, 0), (3, 2.9, 2.5), SACKING)
    s.cylinder((0, 3.5, 0, 2.5), (0, 6, 0, 2.2), SACKING, 0.6)
    s.ring((0, 6, 0), 2.3, 0.45, SACKING)
    s.ball((0, 6.2, 0), (2, 1.2, 2), CHALKY)
    s.ball((2.4, 0.1, 2.2), (2, 0.7, 1.4), CHALKY)
    with s.painting():
        for lean in (-45, 45):
            s.box((0, 3, 2.4), (0.22, 1.5, 0.9), CLOTH.coloured("#30508c"), turn=(0, 0, lean))


@shape(pitch=6)
def casting_net(s: Sculpture) -> None:
    rows = ((8, 0.3), (6.2, 1.3), (4.2, 2.5), (2.1, 3.6), (0, 4.4))
    for _ in around(s, 9):
        for twist in (-20, 20):
            turns = arc(1, 0, twist * 4, len(rows))
            strand = zip(rows, turns, strict=True)
            s.limb([(x * r, y, z * r, 0.1) for (y, r), (x, z) in strand], ROPE)
        s.ball((4.35, -0.3, 0.76), (0.4, 0.55, 0.4), IRON)
    s.ring((0, 0, 0), 4.4, 0.16, ROPE)
    s.ring((0, 8.9, 0), 0.9, 0.22, ROPE, turn=FACING)


@shape(yaw=14, pitch=16)
def deadfall(s: Sculpture) -> None:
    s.cylinder((-5, 1.2, 0, 1.3), (4, 5.2, 0, 1.4), BARK)
    s.cylinder((4, 5.2, 0, 1.2), (4.1, 5.25, 0, 1.2), WOOD.coloured("#d0a868", "#a8804c"))
    s.ball((0.4, 5.3, 0), (1.6, 1, 1.2), STONE, turn=(0, 0, 24))
    s.limb([(3.2, 0, 0.6, 0.24), (3, 3.7, 0.6, 0.2)], WOOD)
    s.limb([(4.4, 2.6, 0.8, 0.16), (-0.6, 0.6, 1, 0.16)], WOOD)
    s.curve([(3.1, 1, 0.7, 0.1), (4.6, 0.2, 1.8, 0.1), (1.6, 0.15, 3.2, 0.1)], ROPE)


@shape(pitch=8)
def skep_of_bees(s: Sculpture) -> None:
    lathe(s, [(0, 3.1), (3, 2.8), (5, 1.8), (5.9, 0.8)], STRAW)
    for radius, y in arc(1, 0, 82, 9):
        s.ring((0, 0.3 + y * 5.6, 0), 0.2 + radius**0.7 * 3.1, 0.46, STRAW)
    with s.carving():
        s.ball((0, 0.5, 3.4), (0.9, 0.9, 1), VOID)
    for x, y in ((-3.8, 5), (3.4, 6), (4.4, 3), (-1.4, 2.4)):
        s.ball((x, y, 3.4), (0.5, 0.32, 0.32), POLISH.coloured("#f0c020"))
        with s.painting():
            s.box((x, y, 3.6), (0.12, 0.4, 0.3), VOID)
        s.ball((x, y + 0.45, 3.4), (0.22, 0.34, 0.1), CHALKY)


@shape(pitch=20)
def pot_of_eel_grease(s: Sculpture) -> None:
    grease, eel = POLISH.coloured("#c8c070"), POLISH.coloured("#2c4038")
    lathe(s, [(0, 2), (1.6, 3), (3.4, 3), (4.6, 2.3), (5, 2.6)], CLAY, 0.3)
    s.ball((0, 5, 0), (2.2, 0.7, 2.2), grease)
    s.curve([(1.2, 5.2, 2, 0.4), (1.4, 4.2, 2.4, 0.3), (1.5, 3.2, 2.75, 0.36)], grease)
    wave = [(-2.4, 2, 1.9, 0.1), (-1.4, 2.8, 2.7, 0.24), (-0.4, 1.8, 3, 0.3), (0.6, 2.5, 3, 0.34)]
    s.curve(wave, eel)
    s.limb([(-0.4, 5, 0, 0.35), (-2, 8, -0.4, 0.25)], WOOD)


@shape(yaw=-16)
def hand_gong(s: Sculpture) -> None:
    s.ball((0, 0, 0), (5, 5, 0.7), BRONZE)
    s.ball((0, 0, 0.5), (1.4, 1.4, 0.9), BRASS)
    for radius, z in ((4.9, 0.1), (3.2, 0.5)):
        s.ring((0, 0, z), radius, 0.24, BRASS, turn=FACING)
    for _ in spokes(s, 12):
        s.ball((0, 4.05, 0.4), 0.24, IRON)
    s.limb([(5, -4.8, 1.6, 0.24), (2, -1.6, 1.8, 0.24)], DARK_WOOD)
    s.ball((1.8, -1.4, 1.8), 0.85, CLOTH)


@shape(roll=-40)
def pale_chalk(s: Sculpture) -> None:
    lathe(s, [(0, 1.1), (7, 1), (8.4, 0.4)], CHALKY)
    lathe(s, [(0.6, 1.25), (3.6, 1.2)], LEATHER.coloured("#504078", "#382c58"))
    for y in (0.6, 3.6):
        s.ring((0, y, 0), 1.2, 0.14, SILVER)


@shape(yaw=18, pitch=4)
def cowl_of_the_order(s: Sculpture) -> None:
    s.cylinder((0, 0, 0, 4.4), (0, 2.6, 0, 2), FELT, rounding=0.3)
    s.ball((0, 4.8, 0), (2.7, 3.1, 2.8), FELT, 0.6)
    s.limb([(0, 6, -0.4, 1.8), (0, 8.6, -1.6, 0.2)], FELT, 0.8)
    with s.carving():
        s.ball((0, 4.7, 2.2), (1.7, 2.2, 2.2), VOID)
    s.ring((0, 2.1, 0), 2.55, 0.2, ROPE)
    for x in (-0.4, 0.5):
        s.limb([(0, 2, 2.7, 0.18), (x, 0.2, 4.4, 0.2)], ROPE)


@shape(roll=-25, pitch=14)
def wreckers_grapnel(s: Sculpture) -> None:
    s.limb([(0, 0, 0, 0.45), (0, 7, 0, 0.34)], RUST)
    for _ in around(s, 4, 25):
        s.curve([(0, 0.4, 0, 0.4), (1.6, -0.6, 0, 0.36), (3, 0.6, 0, 0.3), (3, 2.6, 0, 0.05)], RUST)
    s.ring((0, 7.7, 0), 0.75, 0.22, IRON, turn=FACING)
    helix(s, (4.6, 6.6), 0.55, 4, 0.24, ROPE)
    s.curve([(0, 8.2, 0, 0.24), (-2, 9, 0, 0.24), (-3.6, 7, 0, 0.24), (-3, 4.6, 0, 0.24)], ROPE)


@shape(pitch=18)
def horn_of_stone_mead(s: Sculpture) -> None:
    s.curve([(-5, 2.6, 0, 0.15), (-2.6, 0.4, 0, 0.8), (0.8, 1, 0, 1.4), (2.2, 4, 0, 1.8)], BONE)
    with s.along((2.2, 4, 0), (0.25, 1, 0)):
        lathe(s, [(0, 1.85), (1.9, 2.05)], SILVER)
        s.ball((0, 1.9, 0), (1.75, 0.3, 1.75), POLISH.coloured("#c88820"))
    s.ball((-5, 2.6, 0), 0.45, SILVER)
    with s.painting():
        s.box((-1.4, 0.4, 0), (0.3, 2, 2), SILVER)


@shape()
def hollow_stump(s: Sculpture, spent: bool = False) -> None:
    lathe(s, [(0, 2.9), (1.2, 2.3), (5.2, 2)], BARK, 0.3)
    for index in around(s, 6, 15):
        s.limb([(1.8, 1.2, 0, 0.8), (3.9, 0.2, 0, 0.3)], BARK, 0.4)
        s.limb([(1.6, 4.6, 0, 0.55), (1.7, 5.6 + index * 5 % 3 * 0.6, 0, 0.12)], BARK, 0.3)
    with s.carving():
        s.cylinder((0, 3, 0, 1.2), (0, 8, 0, 1.3), VOID)
        s.ball((-0.6, 2.9, 2), (0.85, 1.3, 1.2), VOID)
        if spent:
            s.ball((-0.6, 5.2, 1.4), (3, 3.8, 2.4), WOOD)
    with s.painting():
        s.ball((2, 0.8, 1.6), 1.3, MOSS)


@shape(yaw=12)
def stone_tablet(s: Sculpture) -> None:
    s.box((0, 0.4, 0), (3.6, 0.4, 1.4), STONE, rounding=0.15)
    with s.at((0, 0.6, 0), (0, -8, 4)):
        s.box((0, 3, 0), (2.9, 3, 0.5), MARBLE, rounding=0.15)
        with s.carving():
            s.ball((2.9, 6, 0), 1.2, STONE)
        for index in range(11):
            rune(s, (index % 4 * 1.2 - 1.8, 1.3 + index // 4 * 1.6, 0.5), 0.5, index, DARK_STONE)
