"""Money, and what is only good for selling."""

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import CLOTH, DARK_WOOD, GEM, GOLD, POLISH, SILVER, VOID, darker
from tools.art.things.parts import around, gem, lathe, symmetric
from tools.art.things.shape import shape
from tools.art.things.weapons import diagonal

PALE_BLUE = GEM.coloured("#58a8e0")


def _coin(s: Sculpture) -> None:
    s.cylinder((0, 0, 0, 1.3), (0, 0.36, 0, 1.3), GOLD, rounding=0.08)
    s.ring((0, 0.36, 0), 1.15, 0.1, GOLD)
    s.ball((0, 0.34, 0), (0.55, 0.14, 0.55), darker(GOLD, 0.8))


@shape(pitch=26)
def coins(s: Sculpture) -> None:
    for x, z, count in ((0, -1.4, 10), (-2.5, 0, 6), (2.5, 0, 4), (-1.4, 3, 1), (1.8, 2.9, 2)):
        for index in range(count):
            with s.at((x + (index * 3 % 4 - 1.5) * 0.1, index * 0.48, z)):
                _coin(s)
    with s.at((0, 1.3, 1.2), (0, 55, 0)):
        _coin(s)


@shape(pitch=0, margin=0.12)
def jewel(s: Sculpture, *, stone: Material = PALE_BLUE) -> None:
    with s.at(turn=(0, -68, 0)):
        gem(s, (0, 0, 0), 3, stone)
    with s.at(turn=(0, 22, 0)):
        s.cylinder((0, -4.6, 0, 3.6), (0, -0.8, 0, 3.6), stone)
        with s.trimming():
            for _ in around(s, 8, 22.5):
                with s.at((0, -4.6, 0), (0, 42, 0)):
                    s.box((0, 0, 3), (6, 9, 3), stone)


@diagonal
def spoon(s: Sculpture) -> None:
    s.plate(symmetric([(0.2, 7), (0.25, 3), (0.7, 0.6), (0, 0)]), SILVER, 0.5, 0.4)
    s.ball((0, 8.6, 0), (1.5, 2.2, 0.6), SILVER)
    with s.trimming():
        s.ball((0, 8.6, 0.45), (1.4, 2.1, 0.7), SILVER)


@shape(pitch=16)
def goblet(s: Sculpture) -> None:
    lathe(s, [(0, 2.1), (0.8, 0.5), (3.4, 0.4)], SILVER, 0.2)
    s.ball((0, 2, 0), (0.8, 0.5, 0.8), GOLD)
    lathe(s, [(3.2, 0.6), (4.2, 2), (7.2, 2.6)], SILVER, 0.2)
    with s.carving():
        s.ball((0, 7.2, 0), 2.35, darker(GOLD, 0.7))
    s.ring((0, 7.2, 0), 2.5, 0.18, GOLD)
    for _ in around(s, 6):
        gem(s, (0, 5.5, 2.3), 0.42, GEM)


@shape(roll=18, pitch=20, yaw=20)
def silk(s: Sculpture) -> None:
    weave = POLISH.coloured("#84308c")
    s.cylinder((-4, 0, 0, 1.7), (4, 0, 0, 1.7), weave, rounding=0.2)
    s.limb([(-4.7, 0, 0, 0.4), (4.7, 0, 0, 0.4)], DARK_WOOD)
    for index in range(8):
        x = index - 3.5
        s.limb([(x, 0, 1.2, 0.5), (x, -4.4, 1.8 + index % 2 * 0.4, 0.5)], weave, 0.25)
    with s.painting():
        for x in (-3, 3):
            s.box((x, 0, 0), (0.25, 6, 4), GOLD)


@shape(yaw=14, pitch=0)
def mask(s: Sculpture) -> None:
    s.ball((0, 0.8, 0), (3.2, 3.4, 1.6), GOLD)
    s.ball((0, -1.6, 0.1), (2.3, 3, 1.5), GOLD, 0.5)
    s.limb([(0, 1.2, 1.5, 0.25), (0, -1, 1.9, 0.45)], GOLD, 0.25)
    for _ in s.mirrored():
        s.curve([(0.3, 1.4, 1.5, 0.2), (1.4, 2, 1.3, 0.22), (2.6, 1.4, 0.8, 0.12)], GOLD, 0.15)
        with s.carving():
            s.ball((1.35, 0.7, 1.4), (0.8, 0.36, 0.9), VOID)
    s.ball((0, -2.5, 1.5), (0.95, 0.45, 0.35), GOLD, 0.1)
    s.ball((0, -2.5, 1.75), (0.65, 0.14, 0.15), VOID)
    gem(s, (0, 3, 1.25), 0.5, GEM.coloured("#2868d8"))


@shape(yaw=32, pitch=26)
def ingot(s: Sculpture) -> None:
    for place, turn in (((0, 0, -1.7), 0), ((0, 0, 1.7), 0), ((0, 1.7, 0), 8)):
        with s.at(place, (turn, 0, 0)):
            s.box((0, 0, 0), (3.6, 0.85, 1.45), GOLD, rounding=0.25)
    with s.carving():
        s.ring((0, 2.55, 0), 0.75, 0.16, darker(GOLD))


@shape(yaw=10)
def idol(s: Sculpture) -> None:
    jet = POLISH.coloured("#403a4c")
    s.box((0, 0.4, 0), (2.6, 0.4, 2), GOLD, rounding=0.1)
    s.ball((0, 2.8, 0), (1.9, 2.2, 1.6), jet)
    s.ball((0, 6, 0.3), (1.8, 1.6, 1.5), jet, 0.3)
    s.box((0, 5.2, 1.6), (0.8, 0.16, 0.2), darker(CLOTH), rounding=0.1)
    for _ in s.mirrored():
        s.limb([(1, 1.4, 0, 0.8), (1.7, 3, 1.4, 0.65), (1.2, 1.1, 1.6, 0.5)], jet, 0.1)
        s.limb([(1.7, 4.3, 0, 0.55), (2.6, 3, 0.5, 0.45), (1.6, 3.6, 1.8, 0.4)], jet, 0.1)
        s.curve([(1.2, 6.9, 0, 0.5), (2.3, 7.6, 0, 0.36), (2, 9, 0, 0.05)], jet, 0.1)
        gem(s, (0.72, 6.2, 1.65), 0.42, GEM)
