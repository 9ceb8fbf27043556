"""Staffs and wands."""

import math
from typing import Literal

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import BRASS, IRON, LEAF, darker
from tools.art.things.parts import FACING, arc, around, crystal, helix, lathe, rune, skull, star
from tools.art.things.weapons import diagonal, grip

Shaft = Literal["straight", "gnarled", "twisted", "jointed", "thorny", "runed", "shod"]
Head = Literal["knob", "crook", "fork", "claw", "loop", "skull", "leaves"]
Tip = Literal["point", "ball", "crystal", "branch", "star", "crescent"]

_LENGTH = 12
_RADIUS = 0.5


def _shaft(s: Sculpture, wood: Material, shaft: Shaft) -> None:
    sway = {"gnarled": 0.36, "thorny": 0.16}.get(shaft, 0)
    radius = {"twisted": 0.25, "runed": 0.7}.get(shaft, _RADIUS)
    s.curve(
        [
            (math.sin(y * 1.05) * sway, y, 0, radius * (0.8 + y / 40))
            for y in range(0, _LENGTH + 1, 2)
        ],
        wood,
    )
    for index, y in enumerate(range(1, _LENGTH, 2)):
        side = index % 2 * 2 - 1
        match shaft:
            case "gnarled":
                s.ball((side * 0.3, y, 0.2), 0.5, darker(wood, 0.8), 0.2)
            case "jointed":
                s.ring((0, y, 0), 0.45, 0.17, darker(wood, 0.7))
            case "thorny":
                s.limb([(0, y, 0, 0.34), (side * 1.4, y + 0.6, 0, 0.03)], wood)
            case "runed":
                rune(s, (0, y, 0.62), 0.5, index, light("#58c8ff", strength=1))
            case "shod" if index in (0, 3, 5):
                lathe(s, [(y - 1.5, 0.66), (y + 0.4, 0.68)], IRON)
            case "twisted" if index < 2:
                with s.at(turn=(index * 180, 0, 0)):
                    helix(s, (0, _LENGTH), 0.32, 3.5, 0.36, wood)
            case _:
                pass
    if shaft == "straight":
        grip(s, 6, 8.2, 0.56)


@diagonal
def staff(
    s: Sculpture,
    *,
    wood: Material,
    shaft: Shaft = "straight",
    head: Head = "knob",
    charm: Material = BRASS,
) -> None:
    _shaft(s, wood, shaft)
    with s.at((0, _LENGTH, 0)):
        match head:
            case "knob":
                s.ball((0, 0.9, 0), (1.15, 1.35, 1.15), wood, 0.4)
                s.ring((0, -0.4, 0), 0.65, 0.25, charm)
            case "crook":
                spiral = enumerate(arc(1.7, 0, 400, 16))
                s.limb(
                    [
                        (x * (1 - i / 26) - 1.7, y * (1 - i / 26) + 0.6, 0, 0.56 - i * 0.014)
                        for i, (x, y) in spiral
                    ],
                    wood,
                    0.2,
                )
                s.ring((0, -0.3, 0), 0.58, 0.24, charm)
            case "fork" | "leaves":
                for side in s.mirrored():
                    s.curve(
                        [(0, 0, 0, 0.52), (1.1, 1.3, 0, 0.42), (1.2, 3 + side * 0.4, 0, 0.2)],
                        wood,
                        0.2,
                    )
                    if head == "leaves":
                        s.ball(
                            (2, 1.7, 0.2),
                            (1.3, 0.6, 0.2),
                            LEAF.coloured("#68a040", "#488030"),
                            turn=(0, 0, 25),
                        )
                        s.ball((0.42, 1.3, 0.6), 0.5, charm)
                s.ball(
                    (0, 0.5 if head == "leaves" else -0.3, 0.4 if head == "leaves" else 0),
                    0.7,
                    charm,
                )
            case "claw":
                s.ball((0, 1.7, 0), 1.15, charm)
                for _ in around(s, 3, 60):
                    s.curve([(0, 0, 0.1, 0.45), (0, 1.3, 1.35, 0.3), (0, 3.1, 0.7, 0.1)], wood, 0.1)
            case "loop":
                s.ring((0, 1.7, 0), 1.5, 0.42, wood, 0.3, FACING)
                s.ball((0, 1.7, 0), 0.7, charm)
            case "skull":
                skull(s, (0, 1.2, 0.2), 1.5, material=wood)


@diagonal
def wand(s: Sculpture, *, stuff: Material, tip: Tip = "point", collar: Material = BRASS) -> None:
    s.limb([(0, 0, 0, 0.46), (0, 7.4, 0, 0.3)], stuff)
    s.ball((0, 1.4, 0), (0.62, 1.5, 0.62), stuff, 0.1)
    s.ball((0, -0.4, 0), 0.58, stuff)
    for y in (0.1, 2.8):
        s.ring((0, y, 0), 0.46, 0.18, collar)
    with s.at((0, 7.4, 0)):
        s.ring((0, -0.2, 0), 0.32, 0.16, collar)
        match tip:
            case "point":
                s.limb([(0, 0.4, 0, 0.48), (0, 2, 0, 0.05)], stuff, 0.1)
            case "ball":
                s.ball((0, 0.8, 0), 0.9, stuff)
            case "crystal":
                crystal(s, (0, 0, 0), (0, 2.6, 0), 0.62, stuff)
            case "branch":
                for x, y, top in (
                    (0.1, 0, 2.4),
                    (-1.3, -0.6, 1.4),
                    (1.2, -1.6, 0.8),
                    (1, 0.6, 1.9),
                ):
                    s.curve(
                        [
                            (0, y, 0, 0.3),
                            (x * 0.7, (y + top) / 2 - 0.2, 0, 0.25),
                            (x, top, 0, 0.13),
                        ],
                        stuff,
                        0.1,
                    )
            case "star":
                star(s, (0, 1, 0), 1.6, stuff, 5)
            case "crescent":
                s.limb(
                    [
                        (x + 0.4, y + 1.3, 0, 0.56 - abs(i - 6) * 0.088)
                        for i, (x, y) in enumerate(arc(1.4, 60, 320, 13))
                    ],
                    stuff,
                )
