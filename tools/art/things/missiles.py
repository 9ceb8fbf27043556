"""Bows and slings, and what they shoot."""

from tools.art.sculpt import Material, Sculpture
from tools.art.things.materials import (
    BRASS,
    CLOTH,
    DARK_WOOD,
    IRON,
    LEATHER,
    ROPE,
    STEEL,
    STONE,
    WOOD,
)
from tools.art.things.parts import FACING, lathe, symmetric
from tools.art.things.shape import shape
from tools.art.things.weapons import diagonal, grip

_STRING = Material("#d8ccac", pattern="plain")


def _shaft(s: Sculpture, length: float, radius: float, vanes: Material) -> None:
    lathe(s, [(0, radius), (length, radius)], WOOD.coloured("#b89464", "#8c6c44"))
    with s.at((0, length, 0)):
        s.plate(symmetric([(0, 2.2), (0.85, -0.4), (0, 0)]), STEEL, 0.5, 0.6)
    s.plate(symmetric([(0, 3.2), (0.85, 2.2), (0.95, 0), (0, 0.6)]), vanes, 0.15)


@diagonal
def arrows(
    s: Sculpture, *, length: float = 12, radius: float = 0.18, vanes: Material = CLOTH
) -> None:
    for index in (-1, 1, 0):
        with s.at((index * 1.4, -abs(index) * 0.6, -abs(index) * 0.4), (0, 0, -index * 4)):
            _shaft(s, length, radius, vanes)


@diagonal
def bow(s: Sculpture) -> None:
    for way in (1, -1):
        s.curve(
            [
                (-2.6, 0, 0, 0.46),
                (-2.3, 3 * way, 0, 0.42),
                (-0.2, 6.2 * way, 0, 0.3),
                (0.4, 7.4 * way, 0, 0.24),
                (0, 8.4 * way, 0, 0.18),
            ],
            WOOD,
        )
        s.ball((0.3, 7.1 * way, 0), 0.36, BRASS)
    s.limb([(0.55, -7.2, 0, 0.09), (0.55, 7.2, 0, 0.09)], _STRING)
    with s.at((-2.6, 0, 0)):
        grip(s, -1.2, 1.2, 0.52)


@diagonal
def crossbow(s: Sculpture) -> None:
    s.plate(symmetric([(0.55, 11), (0.6, 4), (0.95, 0)]), WOOD, 1.1, 0.3)
    for _ in s.mirrored():
        s.curve([(0, 10, 0.3, 0.42), (3, 9.5, 0.3, 0.34), (5.4, 7.8, 0.3, 0.22)], STEEL)
        s.limb([(5.4, 7.8, 0.4, 0.1), (0, 4.8, 0.7, 0.1)], _STRING)
    s.ring((0, 11.7, 0), 0.9, 0.18, IRON, turn=FACING)
    s.box((0, 4.4, 0.3), (0.7, 0.6, 0.4), BRASS, rounding=0.15)
    s.limb([(0, 5, 0.7, 0.18), (0, 10.4, 0.8, 0.18)], DARK_WOOD)


@shape(roll=-35, pitch=0)
def sling(s: Sculpture) -> None:
    s.ball((0, 0, 0), (2.4, 1.5, 0.7), LEATHER)
    s.ball((0, 0.4, 0.7), 1.15, STONE)
    s.curve([(-2.1, 0, 0, 0.22), (-2.8, 3, 0, 0.2), (-0.6, 6, 0, 0.2), (-1, 8.4, 0, 0.2)], ROPE)
    s.curve(
        [(2.1, 0, 0, 0.22), (2.4, 3, 0, 0.2), (0.8, 6, 0, 0.2), (2, 9, 0, 0.2), (2.1, 9.3, 0, 0.4)],
        ROPE,
    )
    s.ring((-1.1, 9.2, 0), 0.8, 0.2, ROPE, turn=FACING)


@shape(pitch=22)
def shot(s: Sculpture) -> None:
    lead = IRON.coloured("#949aa4", "#74787e")
    for centre in (
        (-2, 0, 0),
        (0, 0, 0),
        (2, 0, 0),
        (-1, 0, 1.75),
        (1, 0, 1.75),
        (-1, 1.65, 0.6),
        (1, 1.65, 0.6),
        (0, 3.2, 0.2),
        (0, 0, 3.5),
    ):
        s.ball(centre, 1, lead)
