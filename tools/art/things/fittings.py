"""What is fixed to a wall or let into the floor."""

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.materials import (
    BRASS,
    DARK_STONE,
    IRON,
    SACKING,
    STEEL,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import arc, around, chain, fire, helix, lathe, rune, symmetric
from tools.art.things.shape import shape


@shape(yaw=0, pitch=4, grounded=False, margin=0.05)
def wall_torch(s: Sculpture) -> None:
    with s.at((0, 0, -1)):
        s.plate(
            symmetric([(0, -0.8), (1.1, 0.8), (0.8, 2.2), (1.1, 3.6), (0, 4.8)]), IRON, 0.4, 0.2
        )
    s.limb([(0, 0.4, 0, 0.24), (0, 6, 0.6, 0.45)], WOOD)
    s.ring((0, 2.4, 0.1), 0.48, 0.17, BRASS)
    with s.at((0, 4.6, 0.6)):
        helix(s, (0.5, 1.8), 0.45, 3, 0.28, darker(SACKING, 0.45))
        s.ring((0, 1.5, 0), 1, 0.12, IRON)
        for _ in around(s, 6, 30):
            s.curve(
                [(0, -0.3, 0.4, 0.12), (0, 0.6, 0.9, 0.11), (0, 1.6, 1, 0.1), (0, 2.2, 1.25, 0.04)],
                IRON,
            )
        fire(s, (0, 1.6, 0), 4.4)


@shape(yaw=0, pitch=0, grounded=False, window=(0, 0, 12))
def lever(s: Sculpture, *, up: bool) -> None:
    s.box((0, 0, -0.4), (2.4, 3.6, 0.3), darker(STONE, 0.8), rounding=0.2)
    s.box((0, 0, 0), (1.7, 2.9, 0.2), IRON, rounding=0.15)
    s.box((0, 0, 0.1), (0.4, 2.2, 0.15), VOID, rounding=0.1)
    for _ in s.mirrored():
        s.cylinder((0.45, 0, 0.2, 1), (0.85, 0, 0.2, 1), BRASS, rounding=0.1)
        for y in (-2.35, 2.35):
            s.ball((1.15, y, 0.2), 0.24, BRASS)
    way = 1 if up else -1
    s.limb([(0, 0, 0.5, 0.36), (0, 3.6 * way, 2.2, 0.3)], STEEL)
    s.ball((0, 4.2 * way, 2.4), 0.95, BRASS)


@shape(yaw=0, pitch=0, grounded=False, margin=0.05)
def padlock(s: Sculpture) -> None:
    for _ in s.mirrored():
        chain(s, (0.6, 3.5, -0.4), (4.6, 5, -0.6), 3, IRON)
    s.limb(
        [
            (1.6, 0, 0, 0.42),
            *((x, y + 2.3, 0, 0.42) for x, y in arc(1.6, 0, 180)),
            (-1.6, 0, 0, 0.42),
        ],
        STEEL,
    )
    outline = symmetric([(0, -3.6), (1.8, -2.8), (2.7, -1.2), (2.7, 1.3)])
    s.plate(outline, BRASS, 1.6, 0.45)
    for _ in s.mirrored():
        for x, y in ((1.9, 0.55), (1.5, -2)):
            s.ball((x, y, 0.8), 0.24, IRON)
    s.ball((0, -0.4, 0.7), (0.58, 0.58, 0.25), VOID)
    s.plate([(0, -0.3, 0.85), (0.45, -2, 0.85), (-0.45, -2, 0.85)], VOID, 0.1)


def flagstone(s: Sculpture, stone: Material = STONE, top: float = 0.6) -> None:
    """A round slab that stands a little proud of its frame, unless its top is lowered."""
    lathe(s, [(0, 4.7), (0.1, 4.7)], VOID)
    for _ in around(s, 16):
        s.box((0, 0.1, 4.8), (0.9, 0.2, 0.32), DARK_STONE, rounding=0.1)
    s.cylinder((0, -0.2, 0, 4.1), (0, top, 0, 4.1), stone, rounding=0.16)


@shape(yaw=0, pitch=25)
def plate(s: Sculpture, *, down: bool = False) -> None:
    top, inlay = (0.12, light("#e08828", "#ffc868", 1)) if down else (0.6, BRASS)
    flagstone(s, darker(STONE, 0.55) if down else STONE, top)
    s.ring((0, top, 0), 2.6, 0.2, inlay)
    s.ball((0, top - 0.05, 0), (1.3, 0.4, 1.3), darker(BRASS) if down else BRASS)
    for _ in around(s, 4, 45):
        s.ball((0, top, 3.4), 0.3, inlay)


def rune_circle(s: Sculpture, glow: Material, height: float) -> None:
    for radius in (2.5, 4.3):
        s.ring((0, height, 0), radius, 0.09, glow)
    for index in around(s, 10):
        with s.at((0, height, 3.4), (0, -90, 0)):
            rune(s, (0, 0, 0), 0.55, index, glow)


@shape(yaw=0, pitch=25)
def teleporter(s: Sculpture) -> None:
    lathe(s, [(0, 5.2), (0.45, 5.1), (0.45, 4.7), (0.7, 4.7)], DARK_STONE)
    glow = light("#38b8f0", "#d8f8ff", 1.1)
    rune_circle(s, glow, 0.72)
    s.ball((0, 0.7, 0), (1.7, 0.12, 1.7), glow)
    for _ in around(s, 3):
        spiral = enumerate(arc(2.4, 0, 260, 15))
        s.limb(
            [
                (x * (1 - i / 26), 0.9 + i * 0.4, z * (1 - i / 26), 0.11 - i * 0.007)
                for i, (x, z) in spiral
            ],
            glow,
        )
