"""What is worn, and shields."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import (
    BRASS,
    CLOTH,
    DARK_LEATHER,
    GEM,
    GOLD,
    IRON,
    LEATHER,
    ROPE,
    STEEL,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import (
    FACING,
    arc,
    around,
    cut_below,
    gem,
    lathe,
    spokes,
    star,
    symmetric,
)
from tools.art.things.shape import shape

_BLUE_WOOD = WOOD.coloured("#345490", "#2a4070")


def _belt(s: Sculpture, y: float, width: float, depth: float, material: Material) -> None:
    s.box((0, y, 0), (width, 0.42, depth), material, rounding=0.4)
    s.ring((0, y, depth), 0.45, 0.15, BRASS, turn=FACING)


@shape(yaw=12, pitch=14)
def cuirass(s: Sculpture, *, stuff: Material, cut: Literal["jerkin", "shirt", "plate"]) -> None:
    s.ball((0, 6.2, 0), (3.3, 3.1, 2.1), stuff)
    s.box((0, 3.4, 0), (2.5, 2.6, 1.6), stuff, 0.6, rounding=1.4)
    s.limb([(-2.4, 8, 0, 1.15), (2.4, 8, 0, 1.15)], stuff, 0.5)
    with s.carving():
        s.ball((0, 9.4, 0.3), (1.4, 1.5, 1.3), VOID)
    s.ring((0, 8.85, 0.2), 1.45, 0.26, BRASS if cut == "plate" else DARK_LEATHER, turn=(0, 16, 0))
    for _ in s.mirrored():
        if cut == "shirt":
            s.cylinder((2.7, 8, 0, 1.25), (4.6, 5, 0, 1.15), stuff, 0.2, 0.2)
            s.plate([(0, 3, 1.4), (2.5, 3, 1.2), (3.2, 0, 1.3), (0.25, -0.3, 1.7)], stuff, 0.6, 0.3)
            continue
        for lame in range(3 if cut == "plate" else 2):
            with s.at((3.2 + lame * 0.5, 7.9 - lame * 0.8, 0), (0, 0, -28 - lame * 12)):
                s.ball((0, 0, 0), (1.6, 1.25, 1.6), stuff)
                cut_below(s, -0.2)
        for x, z in ((0.72, 1.7), (2.1, 1.3)):
            s.box(
                (x * 1.08, 1.4, z),
                (0.68, 1.4, 0.18),
                stuff,
                turn=(x * 12, -10, x * 4),
                rounding=0.15,
            )
            s.ball((x * 1.14, 0.6, z + 0.3), 0.17, BRASS)
        if cut == "jerkin":
            for y, z in ((4.6, 1.9), (5.6, 2.15), (6.6, 2.15)):
                s.limb([(-0.55, y, z, 0.1), (0.55, y + 0.8, z, 0.1)], ROPE)
    if cut == "plate":
        s.curve([(0, 7.8, 1.7, 0.14), (0, 6.2, 2.15, 0.2), (0, 3.6, 1.7, 0.14)], stuff, 0.25)
    _belt(s, 3, 2.65, 1.85, DARK_LEATHER)


@shape(yaw=8)
def robe(s: Sculpture, *, stuff: Material) -> None:
    lathe(s, [(0, 2.9), (6, 1.6), (9, 2)], stuff, 0.3)
    for _ in around(s, 11):
        s.limb([(0, 0.3, 2.6, 0.5), (0, 5.6, 1.4, 0.2)], stuff, 0.1)
    for _ in s.mirrored():
        s.cylinder((1.6, 8.9, 0, 0.9), (4.1, 4.8, 0.4, 1.35), stuff, 0.3, 0.2)
        s.cylinder((4, 5, 0.4, 1.4), (4.25, 4.6, 0.42, 1.42), BRASS)
        s.curve([(1, 9.7, -0.6, 0.4), (1.1, 9.2, 1.3, 0.3), (0, 7, 1.8, 0.2)], BRASS)
        s.curve([(0.1, 5.8, 1.8, 0.2), (0.5, 4.4, 2.3, 0.17), (0.5, 3, 2.6, 0.22)], ROPE)
    s.ball((0, 9.1, 0), (1.1, 0.4, 1.1), VOID)
    s.ring((0, 5.9, 0), 1.7, 0.22, ROPE)


@shape(yaw=10, pitch=4)
def cloak(s: Sculpture, *, stuff: Material, long: bool = True) -> None:
    """Without its length it is a hood."""
    hem = -8 if long else -2.2
    s.plate([(-1.5, 0), (1.5, 0), (3, hem), (-3, hem)], darker(stuff, 0.4), 0.3)
    for x, z in arc(1, -20, 200, 10):
        if abs(x) > 0.3 or not long:
            s.curve(
                [
                    (x, 0.2, z, 0.6),
                    (x * 2.3, -1.1, z * 1.5, 0.62),
                    (x * (2.6 - hem * 0.22), hem, z * 2.1, 0.62),
                ],
                stuff,
                0.15,
            )
    s.limb([(0, 1.7, 0, 1.9), (0, 3.6, -0.6, 0.6)], stuff, 0.2)
    with s.carving():
        s.ball((0, 1.6, 1.5), (1.25, 1.55, 1.7), darker(stuff, 0.15), 0.15)
    s.ring((0, -0.3, 1.8), 0.4, 0.2, GOLD, turn=FACING)
    for _ in () if long else s.mirrored():
        s.cylinder((1.5, 1.8, -0.2, 0.4), (2.7, 2, 0.7, 1.05), LEATHER)
        with s.trimming():
            s.ball((2.9, 2, 0.9), 0.95, VOID)


@shape(yaw=22)
def helm(s: Sculpture, *, stuff: Material = STEEL, closed: bool = True) -> None:
    s.limb([(0, 0, 0, 3.2), (0, 1.5, 0, 2.4)], stuff)
    cut_below(s, 0)
    if closed:
        s.cylinder((0, -3.8, 0, 3.3), (0, 0, 0, 3.15), stuff)
        with s.carving():
            for _ in s.mirrored():
                s.ball((1.3, -0.95, 2.8), (1.05, 0.55, 1.4), VOID, turn=(0, 0, 10))
            s.box((0, -3, 3), (0.75, 1.8, 1.4), VOID, rounding=0.3)
        s.box((0, -1, 3.2), (0.36, 1.3, 0.14), BRASS, rounding=0.12)
    else:
        lathe(s, [(-0.8, 4.5), (0, 3.2)], stuff)
    s.ring((0, 0.1, 0), 3.1, 0.34, BRASS)
    for _ in around(s, 4):
        s.curve(
            [(0, 0, 3.1, 0.25), (0, 2.4, 2.25, 0.25), (0, 3.5, 1.3, 0.25), (0, 3.9, 0, 0.25)], BRASS
        )


@shape(pitch=18)
def crown(s: Sculpture, *, stuff: Material = GOLD) -> None:
    s.ball((0, 1.4, 0), (3, 2.4, 3), CLOTH)
    cut_below(s, 0.2)
    lathe(s, [(0, 3.3), (1.6, 3.4)], stuff)
    s.ring((0, 0.1, 0), 3.3, 0.3, stuff)
    for index in around(s, 8):
        s.plate([(-1.3, 1.4, 3.15), (1.3, 1.4, 3.15), (0, 4.4, 3.9)], stuff, 0.4, 0.4)
        s.ball((0, 4.4, 3.9), 0.36, stuff)
        gem(s, (0, 1, 3.4), 0.48, GEM.coloured("#2868d8") if index % 2 else GEM)


@shape(pitch=0)
def gloves(s: Sculpture, *, stuff: Material, plated: bool = False) -> None:
    for side in s.mirrored():
        with s.at((2, side * -0.4, side), (0, 0, -14)):
            s.cylinder((0, -0.6, 0, 1.85), (0, 2.2, 0, 1.2), stuff, rounding=0.15)
            s.ring((0, -0.4, 0), 1.75, 0.22, BRASS if plated else darker(stuff))
            s.box((0, 3.6, 0), (1.5, 1.6, 0.7), stuff, 0.3, rounding=0.65)
            fingers = [
                ((x, 4.8), (x * 1.35, 7.6 - abs(x + 0.2) * 0.7)) for x in (-1.1, -0.37, 0.37, 1.1)
            ]
            for (x, y), (tip_x, tip_y) in [*fingers, ((-1.2, 2.9), (-2.5, 4.8))]:
                s.limb([(x, y, 0.1, 0.45), (tip_x, tip_y, 0.1, 0.38)], stuff, 0.05)
                for share in (0, 0.5) if plated else ():
                    s.ball(
                        (x + (tip_x - x) * share, y + (tip_y - y) * share, 0.35),
                        0.4 - share / 8,
                        stuff if share else BRASS,
                    )


@shape(yaw=-18)
def boots(s: Sculpture, *, stuff: Material, tall: bool = True) -> None:
    for place in ((1.4, 1.1 if tall else 2.2, -2.4), (0, 0, 0)):
        with s.at(place):
            top = 6.4 if tall else 2.2
            s.cylinder((0, 0.4, 0, 1.15), (0.1, top, 0, 1.4 if tall else 1.15), stuff, rounding=0.2)
            s.limb([(0, 1.2, 0, 1.2), (-2, 0.8, 0, 0.95), (-3.4, 0.65, 0, 0.7)], stuff, 0.5)
            s.ball((-1.3, 0.2, 0), (2.9, 0.4, 1.35), DARK_LEATHER)
            s.cylinder(
                (0.1, top - (1.4 if tall else 0.4), 0, 1.6),
                (0.1, top, 0, 1.5),
                darker(stuff, 1.25),
                rounding=0.15,
            )
            s.ball((0.1, top, 0), (1.2, 0.1, 1.2), VOID)
            if tall:
                s.ring((0, 2.5, 0), 1.2, 0.22, DARK_LEATHER)
                s.ring((0.2, 2.5, 1.4), 0.36, 0.12, BRASS, turn=FACING)
            else:
                s.curve([(-3.4, 0.7, 0, 0.6), (-4.4, 1.2, 0, 0.32), (-4.4, 2, 0, 0.1)], stuff, 0.2)


@shape(yaw=18, pitch=4)
def round_shield(s: Sculpture) -> None:
    s.ball((0, 0, 0), (5, 5, 0.9), WOOD)
    with s.painting():
        for way in (1, -1):
            s.box((2.5 * way, 2.5 * way, 0), (2.5, 2.5, 2), WOOD.coloured("#9c3028", "#702420"))
    s.ring((0, 0, 0.1), 4.9, 0.38, IRON, turn=FACING)
    s.ball((0, 0, 0.7), (1.4, 1.4, 1.1), STEEL)
    s.ring((0, 0, 0.85), 1.5, 0.2, IRON, turn=FACING)
    for _ in spokes(s, 12):
        s.ball((0, 4.1, 0.55), 0.2, BRASS)


@shape(yaw=14, pitch=0)
def kite_shield(s: Sculpture, *, field: Material = _BLUE_WOOD) -> None:
    outline = symmetric([(0, -6), (2, -4), (3.5, -1.2), (4.1, 2), (4.1, 4.2), (2, 4.6), (0, 5.3)])
    s.plate(outline, field, 1.4, 2.4)
    s.limb([(x, y, 0.1, 0.34) for x, y in [*outline, outline[0]]], STEEL)
    star(s, (0, 0.7, 0.7), 3, GOLD)
