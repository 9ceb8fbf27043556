"""What the tide leaves."""

import math
import random

from tools.art.sculpt import Sculpture
from tools.art.things.materials import (
    BONE,
    DARK_WOOD,
    IRON,
    MOSS,
    POLISH,
    ROCK,
    ROPE,
    SILVER,
    WOOD,
)
from tools.art.things.parts import boulder, lathe
from tools.art.things.shape import shape

_NACRE = POLISH.coloured("#f0dcd8")


@shape(roll=-50)
def conch(s: Sculpture) -> None:
    shell = BONE.coloured("#ecd4b0", "#c08c60")
    s.limb([(0, -4.6, 0, 0.3), (0, 0, 0, 2.3)], shell)
    for step in range(40):
        angle, left = step * 0.6, 1 - step / 42
        x, y, z = math.cos(angle) * 1.6 * left, 0.4 + step * 0.11, math.sin(angle) * 1.6 * left
        s.ball((x, y, z), 0.2 + left, shell, 0.1)
        s.limb([(x, y, z, 0.5 * left), (x * 2, y + 0.5, z * 2, 0.05)], shell)
    s.ball((1.3, -1.4, 1.4), (1.5, 2.8, 0.6), POLISH.coloured("#f09c90"), turn=(30, 0, -14))


@shape(roll=-40)
def clapper(s: Sculpture) -> None:
    s.limb([(0, 4, 0, 0.3), (0, -2, 0, 0.55), (0, -4.6, 0, 0.45)], SILVER)
    s.ball((0, -2.6, 0), 1.4, SILVER, 0.3)
    s.ring((0, 4.8, 0), 0.8, 0.26, SILVER, turn=(0, 90, 0))


@shape(pitch=24)
def pearl(s: Sculpture) -> None:
    s.ball((0, 0, 0), (3.4, 0.6, 2.8), _NACRE.coloured("#9c98a8"))
    s.ball((0, 1.6, 0.3), 1.4, _NACRE)


@shape(yaw=0, pitch=20)
def oyster_bed(s: Sculpture, *, spent: bool = False) -> None:
    chance = random.Random(4)
    boulder(s, (0, 1, -0.6), 2.8, ROCK.coloured("#585c54", "#34402c"), 2)
    for _ in range(22):
        angle, out = chance.uniform(-0.4, 3.5), chance.uniform(1, 4.4)
        x, z, tilt = math.cos(angle) * out, math.sin(angle) * out * 0.8, chance.uniform(-40, 40)
        height = 0.3 + max(0, 3.4 - max(out - 1.6, 0) * 1.6)
        if spent:
            s.ball((x * 1.1, 0.2, 2 + abs(z)), (0.9, 0.14, 0.7), _NACRE, turn=(tilt, 0, 0))
        else:
            shell = BONE.coloured("#a8a8a0", "#5c6068")
            s.ball((x, height, z), (0.95, 0.35, 0.8), shell, turn=(tilt, 35, tilt))


@shape(pitch=14)
def capstan(s: Sculpture) -> None:
    lathe(s, [(0, 3), (0.7, 2.9), (0.8, 2.1), (3.4, 1.5), (5, 1.9)], DARK_WOOD)
    s.cylinder((0, 5, 0, 2.5), (0, 6.2, 0, 2.5), WOOD, rounding=0.2)
    s.ring((0, 6.1, 0), 2.45, 0.14, IRON)
    for y in (1.6, 2.2, 2.8):
        s.ring((0, y, 0), 2.2 - y * 0.14, 0.3, ROPE)
    for turn in (10, 70, 130):
        with s.at((0, 5.6, 0), (turn, 0, 0)):
            s.limb([(-5.2, 0, 0, 0.26), (5.2, 0, 0, 0.26)], WOOD)
            s.curve([(4, 0.2, 0, 0.25), (4.2, -0.8, 0.2, 0.2), (4, -2.2, 0, 0.06)], MOSS)
