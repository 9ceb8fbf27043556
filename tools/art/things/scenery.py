"""Scenery that is only there to be used. Each has a spent form that differs at a glance."""

import random
from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.furniture import EMBERS
from tools.art.things.masonry import slab
from tools.art.things.materials import (
    BARK,
    BRASS,
    BRONZE,
    CLAY,
    DARK_STONE,
    DARK_WOOD,
    GOLD,
    IRON,
    LEATHER,
    PAPER,
    ROPE,
    STEEL,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import around, chain, fire, lathe, rune, skull, star, symmetric
from tools.art.things.shape import shape

_VERDIGRIS = replace(BRONZE, colour="#68a890", tint="#a08848", mottle=0.3)
_BINDINGS = ("#8c2a28", "#2c4c78", "#3c6c40", "#a07838", "#5c3870", "#b8a478")


def _small_bell(s: Sculpture) -> None:
    """With the middle of its mouth at the origin."""
    lathe(s, [(0, 2.1), (0.6, 1.65), (1.4, 1.35), (2.9, 1.15)], _VERDIGRIS)
    s.ball((0, 2.9, 0), (1.15, 0.9, 1.15), _VERDIGRIS)
    for y, radius in ((0.05, 2.05), (2.6, 1.2)):
        s.ring((0, y, 0), radius, 0.13, BRASS)
    s.ring((0, 3.9, 0), 0.35, 0.13, IRON, turn=(0, 90, 0))
    with s.carving():
        s.ball((0, -0.1, 0), (1.75, 1.1, 1.75), darker(_VERDIGRIS, 0.25))
    s.limb([(0, 1, 0, 0.14), (0, -0.3, 0, 0.38)], IRON)


@shape(yaw=8, pitch=8)
def hanging_bell(s: Sculpture, *, spent: bool = False) -> None:
    """It hangs from a crook, so as not to be taken for the great bell in its frame."""
    with s.at((-2.8, 0, 0)):
        slab(s, 0, 0.7, 3.2, 3.2, STONE)
        slab(s, 0.7, 1.7, 2, 2, STONE)
        crook = [(0, 1.5), (0, 6), (0.1, 9.6), (1.6, 11.6), (3.8, 11.6), (5.4, 10.6), (6, 11.3)]
        s.curve([(x, y, 0, 0.36 - x * 0.03) for x, y in crook], IRON)
        s.curve([(0, 8, 0, 0.15), (1.3, 9.2, 0, 0.15), (1.8, 11.6, 0, 0.15)], IRON)
        for y in (2, 5, 8):
            s.ring((0, y, 0), 0.4, 0.15, BRASS)
    chain(s, (1.3, 11.4, 0), (1.3, 9.6, 0), 3, IRON)
    if spent:
        with s.at((0.4, 2, 1), (42, 0, -102)):
            _small_bell(s)
        return
    with s.at((1.3, 5.6, 0)):
        _small_bell(s)
        s.curve([(0, -0.5, 0, 0.12), (0.1, -1.6, 0, 0.12), (0, -2.8, 0, 0.2)], ROPE)


def _books(s: Sculpture, left: float, right: float, chance: random.Random) -> None:
    while left < right:
        half, tall = chance.uniform(0.2, 0.36), chance.uniform(0.7, 1.05)
        binding = LEATHER.coloured(chance.choice(_BINDINGS))
        s.box((left + half, tall, 0.3), (half - 0.02, tall, 0.7), binding, rounding=0.1)
        for y in (0.4, 1.6):
            s.box((left + half, tall * y, 0.95), (half - 0.04, 0.05, 0.08), GOLD)
        left += 2 * half


@shape(yaw=16, pitch=8)
def shelf(s: Sculpture, *, spent: bool = False) -> None:
    for x in (-2.7, -0.9, 0.9, 2.7):
        s.box((x, 5.7, -1.1), (0.87, 5.5, 0.12), darker(DARK_WOOD, 0.6))
    for _ in s.mirrored():
        s.box((3.7, 5.6, 0), (0.25, 5.6, 1.25), WOOD, rounding=0.08)
    s.box((0, 11.3, 0), (0.3, 4.3, 1.5), WOOD, turn=(0, 0, 90), rounding=0.12)
    levels = (0.7, 3.4, 6, 8.6)
    for y in levels:
        sag = 19 if spent and y == levels[2] else 0
        s.box((0, y - 0.2 - sag * 0.06, 0), (0.18, 3.6, 1.2), WOOD, turn=(0, 0, 90 + sag))
    if spent:
        s.box((1.4, 0.9, 0.5), (0.9, 0.2, 0.65), LEATHER, turn=(20, 0, 0), rounding=0.08)
        return
    chance = random.Random(3)
    for y, (left, right) in zip(
        levels, ((-3.4, 2.8), (-0.8, 2.8), (-3.4, 0.6), (-1.4, 2.8)), strict=True
    ):
        with s.at((0, y, 0)):
            _books(s, left, right, chance)
    for x, y in ((-2.9, 0.4), (-2.1, 0.4), (-1.35, 0.4), (-2.5, 1.1), (-1.7, 1.1)):
        s.cylinder((x, levels[1] + y, -0.8, 0.38), (x, levels[1] + y, 1.2, 0.38), PAPER)
        s.ball((x, levels[1] + y, 1.2), (0.13, 0.13, 0.05), DARK_WOOD)
    with s.at((2.3, levels[2], 0.4)):
        lathe(s, [(0, 0.45), (0.8, 0.8), (1.5, 0.35), (1.9, 0.5)], CLAY, 0.1)
    skull(s, (-2.4, levels[3] + 0.8, 0.3), 0.78)


@shape(yaw=12)
def cold_brazier(s: Sculpture, *, spent: bool = False) -> None:
    """Laid with logs, on a pedestal: the brazier that is only a light has three legs."""
    slab(s, 0, 0.7, 4.6, 4.6, STONE)
    lathe(s, [(0.7, 1.8), (1.4, 1.1), (3.4, 1), (3.9, 1.6)], STONE)
    lathe(s, [(3.9, 1.4), (4.5, 2.7), (5.6, 3.3)], BRONZE)
    s.ring((0, 5.6, 0), 3.3, 0.22, BRASS)
    star(s, (0, 2.4, 1.05), 0.7, light("#ff8020") if spent else VOID)
    s.ball((0, 5.6, 0), (3, 0.6, 3), EMBERS if spent else replace(DARK_STONE, rough=0.008))
    for _ in around(s, 6, 15):
        s.cylinder((0.3, 5.6, 2.3, 0.45), (-0.3, 7.8, 0.3, 0.36), EMBERS if spent else BARK)
    if spent:
        fire(s, (0, 5.9, 1), 6.4)


def _anvil(s: Sculpture, iron: Material) -> None:
    waist = symmetric([(2.4, 0), (2.3, 0.5), (1.1, 1.1), (1, 1.9), (2.2, 2.7)])
    s.plate(waist, iron, 2.1)
    s.box((-0.6, 3.1, 0), (3.1, 0.6, 1.15), iron, rounding=0.12)
    s.curve([(2.2, 2.85, 0, 0.8), (3.8, 3.1, 0, 0.5), (5.4, 3.5, 0, 0.08)], iron, 0.2)


@shape(yaw=-14, pitch=14)
def anvil(s: Sculpture, *, spent: bool = False) -> None:
    lathe(s, [(0, 3.2), (0.9, 2.8), (3, 2.7)], BARK)
    lathe(s, [(3, 2.5), (3.08, 2.5)], WOOD)
    s.ring((0, 2, 0), 2.78, 0.16, IRON)
    if spent:
        with s.at((0, 3, 0)):
            _anvil(s, darker(IRON, 0.8))
            with s.carving():
                split = [
                    (-0.9, 4.2),
                    (-0.2, 2.8),
                    (-0.7, 2.1),
                    (0.6, 1.2),
                    (1.4, 0.9),
                    (7, 1),
                    (7, 4.2),
                ]
                s.plate(split, STEEL, 4)
        s.limb([(2.4, 0.8, 2.9, 0.85), (3.8, 0.5, 2.9, 0.5), (5.2, 0.2, 2.6, 0.08)], IRON)
        s.box((1.7, 0.8, 2.9), (0.8, 0.65, 0.9), IRON, turn=(10, 0, -14), rounding=0.1)
        return
    with s.at((0, 3, 0)):
        _anvil(s, darker(STEEL, 0.75))
        for index in range(3):
            rune(
                s,
                (index * 1.2 - 1.9, 3.1, 1.15),
                0.36,
                (4, 1, 3)[index],
                light("#ff8020", strength=1),
            )
    s.box((-1.6, 7.4, 0), (0.65, 0.75, 0.65), IRON, turn=(0, 0, 12), rounding=0.14)
    s.limb([(-1.6, 7.4, 0, 0.22), (2.4, 8.4, 0.3, 0.26)], WOOD)
