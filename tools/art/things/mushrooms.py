"""Mushrooms."""

import math
import random
from dataclasses import replace
from typing import Literal

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import MATT, MOSS, darker
from tools.art.things.parts import around, cut_below
from tools.art.things.shape import shape

Cap = Literal["dome", "flat", "bell", "tall"]
Marking = Literal["none", "spots", "glowing spots", "stripes", "warts", "wrinkles", "slime"]

# The height of the stalk, and the cap's radius and height.
_CAPS: dict[Cap, tuple[float, float, float]] = {
    "dome": (4.2, 3.4, 2.7),
    "flat": (4.8, 3.9, 1.5),
    "bell": (3.8, 2.4, 4),
    "tall": (6, 2.9, 1.9),
}
_STALK = MATT.coloured("#dcd0b0", "#b0a07c")


def toadstool(s: Sculpture, skin: Material, cap: Cap, marking: Marking) -> None:
    stalk, radius, height = _CAPS[cap]
    girth = 0.6 if cap in ("tall", "bell") else 0.9
    s.curve(
        [(0, 0.7, 0, girth * 1.35), (-0.3, stalk / 2, 0, girth), (0, stalk, 0, girth * 0.85)],
        _STALK,
    )
    s.cylinder(
        (-0.25, stalk * 0.58, 0, girth * 1.45),
        (-0.2, stalk * 0.72, 0, girth * 0.9),
        _STALK,
        rounding=0.08,
    )
    with s.at((0, stalk, 0), (0, -13, -6)):
        gills = (
            replace(_STALK, colour="#78f0d0", glow=0.7)
            if "glow" in marking
            else darker(_STALK, 0.85)
        )
        for _ in around(s, 26):
            s.limb([(0, -0.3, girth, 0.14), (0, 0, radius - 0.3, 0.13)], gills)
        s.ball((0, 0, 0), (radius, height, radius), skin)
        cut_below(s, 0)
        s.ring((0, 0.05, 0), radius - 0.14, 0.2, skin, 0.1)
        _mark(s, skin, marking, radius, height)


def _mark(s: Sculpture, skin: Material, marking: Marking, radius: float, height: float) -> None:
    chance = random.Random(1)

    def on_cap(rise: float) -> tuple[float, float, float]:
        return 0, height * math.sin(rise), radius * math.cos(rise)

    for index in around(s, 14, 8):
        rise = 0.2 + index * 5 % 7 * 0.15
        match marking:
            case "spots" | "glowing spots":
                spot = (
                    light("#60f0c0", strength=1)
                    if "glow" in marking
                    else MATT.coloured("#f4ecd8", "#e0d8c0")
                )
                with s.painting():
                    s.ball(on_cap(rise), chance.uniform(0.3, 0.55), spot)
            case "stripes" if index % 2:
                with s.painting():
                    s.curve(
                        [(*on_cap(step * 0.5), 0.7 - step * 0.2) for step in range(4)],
                        darker(skin, 0.3),
                    )
            case "warts":
                for each in (rise, (rise + 0.5) % 1.2):
                    s.ball(on_cap(each), chance.uniform(0.3, 0.5), darker(skin, 1.35), 0.1)
            case "wrinkles":
                ridge = [
                    (chance.uniform(-0.3, 0.3), *on_cap(step * 0.25)[1:], 0.2) for step in range(7)
                ]
                s.curve(ridge, darker(skin, 1.25), 0.08)
            case "slime" if index % 2:
                drop = chance.uniform(0.8, 2.2)
                s.limb(
                    [
                        (0, 0, radius - 0.1, 0.25),
                        (0, -drop * 0.7, radius, 0.08),
                        (0, -drop, radius, 0.24),
                    ],
                    skin,
                    0.2,
                )


@shape(pitch=4)
def mushroom(s: Sculpture, *, skin: Material, cap: Cap = "dome", marking: Marking = "none") -> None:
    toadstool(s, skin, cap, marking)
    with s.at((1.5, 0, 1.3), (0, 0, -24), 0.4):
        toadstool(s, skin, cap, marking)
    s.ball((0.4, 0, 0.3), (2.2, 0.5, 1.6), replace(MOSS, rough=0.01))
