"""The signs of the shops, and the window's icon."""

import math

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.armour import helm, kite_shield
from tools.art.things.materials import (
    BONE,
    BRONZE,
    CLOTH,
    DARK_STONE,
    GEM,
    GOLD,
    LEATHER,
    MATT,
    SACKING,
    SILVER,
    VOID,
    WOOD,
    parse_material,
)
from tools.art.things.parts import FACING, arc, around, fire, lathe, spokes, star, symmetric
from tools.art.things.potions import potion
from tools.art.things.provisions import sack
from tools.art.things.shape import shape
from tools.art.things.supplies import candle, lantern
from tools.art.things.treasure import coins
from tools.art.things.weapons import sword


@shape()
def sack_and_lantern(s: Sculpture) -> None:
    with s.at((-1.8, 0, -1), scale=1.25):
        sack(s, SACKING)
    with s.at((2.6, 0, 3), scale=0.85):
        lantern.sculpt(s)


@shape()
def shield_and_helm(s: Sculpture) -> None:
    kite_shield.sculpt(s)
    with s.at((3.4, -2.6, 3), (-20, 0, 0), 0.72):
        helm.sculpt(s)


@shape()
def crossed_swords(s: Sculpture) -> None:
    for side in s.mirrored():
        with s.at((0, 0, side * 0.5), (0, 0, -42)), s.at((0, -3.6, 0)):
            sword.sculpt(s, length=11, width=1, guard=2.1, jewel=True)


@shape()
def sunburst(s: Sculpture) -> None:
    for index in spokes(s, 16):
        s.plate(symmetric([(0, 4.6 if index % 2 else 6), (0.62, 2.6)]), GOLD, 0.7, 0.6)
    s.ring((0, 0, 0.2), 2.6, 0.38, GOLD, turn=FACING)
    s.ball((0, 0, 0), (2.4, 2.4, 1), light("#f0a030", strength=1))


@shape()
def two_potions(s: Sculpture) -> None:
    with s.at((-2.2, 0, -2), scale=1.15):
        potion.sculpt(s, liquid=parse_material("liquid #48b838"), bottle="cone", stir="bubbles")
    with s.at((2.8, 0, 3), scale=0.8):
        potion.sculpt(s, liquid=parse_material("liquid #d02038"))


@shape()
def crystal_ball(s: Sculpture) -> None:
    lathe(s, [(0, 2.8), (0.5, 2.6), (1.2, 1.3), (2, 1.8)], GOLD)
    s.ball((0, 5, 0), 3.4, GEM.coloured("#7848d8"))
    for _ in around(s, 4, 45):
        s.curve([(0, 1.6, 1.5, 0.45), (0, 2.8, 3, 0.35), (0, 4.4, 3.5, 0.1)], GOLD)
    for x, y, radius in ((0.2, 5.2, 1.8), (-3.8, 8, 1), (3.9, 7.4, 0.8)):
        star(s, (x, y, 3.6), radius, light("#d8c8ff", strength=1.1))


@shape(pitch=14)
def purse(s: Sculpture) -> None:
    sack(s, LEATHER)
    with s.at((2, 0, 3.6), scale=0.55):
        coins.sculpt(s)


@shape()
def dark_doorway(s: Sculpture) -> None:
    """A dark doorway with eyes in it."""

    def arch(radius: float, depth: float, material: Material) -> None:
        outline = [(-radius, -5), (radius, -5), *arc(radius, 0, 180, 15)]
        s.plate([(x, y, depth) for x, y in outline], material, 0.2)

    arch(5, -0.4, DARK_STONE)
    arch(3.4, 0, VOID)
    s.limb(
        [
            (4.2, -4.4, 0, 0.7),
            *((x, y, 0, 0.7) for x, y in arc(4.2, 0, 180, 15)),
            (-4.2, -4.4, 0, 0.7),
        ],
        GOLD,
    )
    for _ in s.mirrored():
        s.ball((1.45, -0.6, 0.3), (1.05, 0.5, 0.3), light("#ff5018", "#ffd060"), turn=(0, 0, 22))


@shape(pitch=12)
def tankard(s: Sculpture) -> None:
    lathe(s, [(0, 2.7), (6, 2.3)], WOOD)
    for y in (0.8, 4.8):
        s.ring((0, y, 0), 2.65 - y / 15, 0.26, GOLD)
    s.curve([(2.2, 4.8, 0, 0.42), (4.2, 4.6, 0, 0.42), (4.3, 2, 0, 0.42), (2.5, 1, 0, 0.42)], GOLD)
    foam = MATT.coloured("#f4ecd8", "#e0d4b4")
    s.ball((0, 6.4, 0), (2, 1.2, 2), foam)
    for index in around(s, 8):
        s.limb([(0, 6.2, 1.8, 0.85), (0, 5.9 - index % 3 * 0.5, 2.1, 0.5)], foam, 0.2)


@shape()
def moon_and_candle(s: Sculpture) -> None:
    moon = enumerate(arc(4, 60, 300, 21))
    s.limb(
        [(x, y + 4.6, -2, 0.05 + 1.3 * math.sin(i * math.pi / 20)) for i, (x, y) in moon], SILVER
    )
    with s.at((1.4, 0.4, 2), scale=0.85):
        candle.sculpt(s)


@shape()
def banner(s: Sculpture) -> None:
    s.plate(symmetric([(0, -3.6), (3.4, -5.6), (3.4, 4.4)]), CLOTH, 0.8, 1.2)
    for _ in s.mirrored():
        s.limb([(0, 4.4, 0.2, 0.32), (4.2, 4.4, 0.2, 0.32), (4.5, 4.4, 0.2, 0.55)], GOLD)
    with s.at((0, 0, 1), scale=0.48):
        crossed_swords.sculpt(s)


@shape()
def open_eye(s: Sculpture) -> None:
    s.ball((0, 0, 0), (4.4, 2.1, 0.6), BONE)
    s.ball((0, 0, 0.5), (1.9, 1.9, 0.5), GEM.coloured("#7848d8"))
    s.ball((0, 0, 0.9), (0.85, 0.85, 0.25), VOID)
    for way in (1, -1):
        s.curve(
            [
                (-5, 0, 0.4, 0.2),
                (-2.4, 1.8 * way, 0.5, 0.4),
                (0, 2.3 * way, 0.6, 0.45),
                (2.4, 1.8 * way, 0.5, 0.4),
                (5, 0, 0.4, 0.2),
            ],
            GOLD,
        )
        for x, y in arc(1, 40, 140, 5):
            s.limb([(x * 3.8, y * 3.2 * way, 0, 0.3), (x * 5.6, y * 5 * way, 0, 0.05)], GOLD)


@shape()
def camp_fire(s: Sculpture) -> None:
    for side in s.mirrored():
        s.cylinder((-4.2, 0, side, 0.8), (4, 2, side, 0.7), WOOD, rounding=0.15)
    fire(s, (0, 1.2, -1), 8.5)


@shape()
def balance(s: Sculpture) -> None:
    lathe(s, [(0, 2.2), (0.7, 0.6), (8.6, 0.35)], BRONZE)
    s.ball((0, 9, 0), 0.7, BRONZE)
    for _ in s.mirrored():
        s.limb([(0, 8, 0, 0.36), (3.6, 7.6, 0, 0.26)], BRONZE)
        s.limb([(2, 3.4, 0, 0.12), (3.6, 7.6, 0, 0.12), (5.2, 3.4, 0, 0.12)], BRONZE)
        s.cylinder((3.6, 2.7, 0, 0.9), (3.6, 3.4, 0, 1.8), BRONZE)
        s.ball((3.6, 3.5, 0), (1.1, 0.9, 1.1), GOLD)
