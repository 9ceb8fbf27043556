"""Bottles, and what is in them."""

import random
from dataclasses import replace
from typing import Literal

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import BRASS, GLASS, MATT, ROPE, darker
from tools.art.things.parts import cut_above, cut_below, lathe, star
from tools.art.things.shape import shape

Bottle = Literal["round", "cone", "square", "vial", "drop", "squat"]
Stir = Literal["still", "bubbles", "fizz", "froth", "smoke", "sparks", "specks", "swirl", "drips"]

# The height of the liquid and of the lip, and the radius of the belly.
_MEASURES: dict[Bottle, tuple[float, float, float]] = {
    "round": (4.8, 8.4, 3),
    "cone": (3.9, 8.4, 2.4),
    "square": (4.8, 8, 2),
    "vial": (6.4, 8.8, 1.5),
    "drop": (4.8, 9, 2.5),
    "squat": (3.6, 6.6, 3.2),
}
_CORK = MATT.coloured("#b88c58", "#86603a")


def _body(s: Sculpture, bottle: Bottle, material: Material) -> None:
    match bottle:
        case "round":
            s.ball((0, 3.2, 0), 3.2, material)
        case "cone":
            s.cylinder((0, 0, 0, 3.9), (0, 6.6, 0, 0.7), material, rounding=0.5)
        case "square":
            s.box((0, 3.1, 0), (2.1, 3.1, 1.8), material, turn=(28, 0, 0), rounding=0.7)
        case "vial":
            s.cylinder((0, 0, 0, 1.7), (0, 7.5, 0, 1.7), material, rounding=0.9)
        case "drop":
            s.limb([(0, 2.7, 0, 2.7), (0, 7, 0, 0.8)], material)
        case "squat":
            s.ball((0, 2.4, 0), (3.7, 2.4, 3.2), material)


@shape(pitch=10)
def potion(
    s: Sculpture, *, liquid: Material, bottle: Bottle = "round", stir: Stir = "still"
) -> None:
    level, lip, _ = _MEASURES[bottle]
    # Glass over the liquid would wash out its colour, by which the potion is known.
    _body(s, bottle, replace(liquid, gloss=1))
    cut_above(s, level)
    _stir(s, stir, liquid, bottle)
    _body(s, bottle, GLASS)
    cut_below(s, level)
    s.cylinder((0, lip - 2.4, 0, 0.85), (0, lip, 0, 0.85), GLASS, 0.4)
    s.ring((0, lip, 0), 0.88, 0.24, replace(GLASS, opacity=0.5))
    s.ring((0, lip - 0.9, 0), 0.9, 0.17, BRASS if bottle in ("drop", "vial", "squat") else ROPE)
    if stir not in ("smoke", "froth"):
        lathe(s, [(lip - 0.7, 0.62), (lip + 1, 0.8)], _CORK)


def _spatter(s: Sculpture, bottle: Bottle, count: int, radius: float, material: Material) -> None:
    level, _, belly = _MEASURES[bottle]
    chance = random.Random(3)
    with s.painting():
        for index in range(count):
            x, y = belly * (index * 0.618 % 1 * 1.5 - 0.75), 0.9 + (level - 1.3) * index / count
            size = radius * chance.uniform(0.6, 1.2)
            s.cylinder((x, y, 0, size), (x, y, 5, size), material)


def _stir(s: Sculpture, stir: Stir, liquid: Material, bottle: Bottle) -> None:
    level, lip, belly = _MEASURES[bottle]
    pale = Material("#f4f0e4", pattern="plain", gloss=0.6, glow=0.15)
    match stir:
        case "bubbles":
            _bubbles(s, liquid, bottle, level)
        case "fizz":
            _spatter(s, bottle, 34, 0.14, pale)
        case "specks":
            _spatter(s, bottle, 22, 0.25, darker(liquid, 0.25))
        case "froth":
            lathe(s, [(level, belly * 0.72), (lip - 2, 0.6), (lip, 0.6)], pale)
            for x, y, radius in (
                (0, 0.6, 0.9),
                (-0.8, 0.2, 0.6),
                (0.8, 0.3, 0.65),
                (1.1, -0.6, 0.45),
            ):
                s.ball((x, lip + y, 0.4), radius, pale, 0.1)
        case "smoke":
            smoke = Material("#a8a4b0", bump=1, gloss=0, rough=0.008)
            s.curve(
                [
                    (0, level, 0, 0.5),
                    (0, lip, 0, 0.4),
                    (0.7, lip + 1.2, 0, 0.6),
                    (-0.4, lip + 2.2, 0, 0.75),
                    (-1.8, lip + 2.6, 0, 0.2),
                ],
                smoke,
            )
        case "sparks":
            for x, y, radius in ((-1, 2, 0.9), (1.1, 3.2, 0.7), (0.6, 1.1, 0.5), (2.2, 6.2, 0.8)):
                star(s, (x, y, belly + 0.6), radius, light("#fff0c0"))
        case "swirl":
            with s.painting(), s.at(turn=(0, 0, 16)):
                for y in (1, 2.3, 3.6):
                    s.box((0, y, 0), (5, 0.24, 5), pale)
        case "drips":
            s.limb(
                [(0.2, lip, 1, 0.36), (0.3, lip - 1.3, 1.15, 0.2), (0.35, lip - 2, 1.5, 0.38)],
                liquid,
            )


def _bubbles(s: Sculpture, liquid: Material, bottle: Bottle, level: float) -> None:
    _spatter(s, bottle, 8, 0.42, darker(liquid, 1.7))
    for x, y, radius in (
        (-1, 0.2, 0.55),
        (0.6, 0.4, 0.65),
        (-0.1, 1.5, 0.4),
        (0.1, 2.5, 0.3),
    ):
        s.ball((x, level + y, 0), radius, darker(liquid, 1.4))
