"""The square tiles of the Tiled tileset: terrain, and what a floor is covered with."""

from collections.abc import Sequence

from tools.art.tile_pen import (
    DARK_WOOD,
    FLOOR,
    GOLD,
    GROUT,
    INK,
    MORTAR,
    STONE,
    WHITE,
    WOOD,
    Figure,
    Pen,
    by_name,
)


def floor(pen: Pen) -> None:
    pen.box(GROUT, 0, 0, 32, 32)
    pen.box(FLOOR, 0.6, 0.6, 31.4, 31.4)


def wall(pen: Pen) -> None:
    pen.box(MORTAR, 0, 0, 32, 32)
    for course in range(4):
        for left in range(-8 * (course % 2), 32, 16):
            pen.box(STONE, left + 0.5, course * 8 + 0.5, left + 15.5, course * 8 + 7.5, radius=1)


def _doorway(pen: Pen, filling: str) -> None:
    wall(pen)
    pen.box(filling, 4, 3, 28, 44, radius=10)


def door(pen: Pen) -> None:
    _doorway(pen, WOOD)
    for x in (12, 20):
        pen.line(DARK_WOOD, 1, x, 4, x, 32)
    pen.disc(GOLD, 23.5, 19, 2)


def open_door(pen: Pen) -> None:
    _doorway(pen, FLOOR)
    pen.shape(WOOD, 4, 9, 13, 4, 13, 32, 4, 32)


def broken_door(pen: Pen) -> None:
    _doorway(pen, FLOOR)
    pen.shape(WOOD, 4, 32, 4, 14, 9, 23, 13, 17, 17, 27, 22, 20, 28, 25, 28, 32)


def secret_door(pen: Pen) -> None:
    wall(pen)
    pen.arc("#e79cff", 16, 11.2, 6, (90, 340))
    pen.arc("#e79cff", 16, 20.8, 6, (270, 160))


def gate(pen: Pen) -> None:
    floor(pen)
    for x in (4, 12, 20, 28):
        pen.line(INK, 2.6, x, 0, x, 32)
    for y in (9, 23):
        pen.line(INK, 2.2, 0, y, 32, y)


def _ladder(pen: Pen, ground: str, rails: str) -> None:
    floor(pen)
    pen.box(ground, 2, 2, 30, 30, radius=3)
    for x in (6, 14):
        pen.line(rails, 1.8, x, 4, x, 28)
    for y in (8, 13.3, 18.6, 24):
        pen.line(rails, 1.6, 6, y, 14, y)


def ladder_up(pen: Pen) -> None:
    _ladder(pen, "#bfe8a8", DARK_WOOD)
    pen.shape("#14641e", 23, 5, 29, 15, 25, 15, 25, 26, 21, 26, 21, 15, 17, 15)


def ladder_down(pen: Pen) -> None:
    _ladder(pen, INK, "#e0a868")
    pen.shape("#ff8a3c", 23, 27, 29, 17, 25, 17, 25, 6, 21, 6, 21, 17, 17, 17)


def water(pen: Pen) -> None:
    pen.box("#3b82c4", 0, 0, 32, 32)
    for x, y in ((2, 9), (14, 23)):
        pen.line("#b4dcf7", 1.5, x, y, x + 4, y - 3, x + 8, y, x + 12, y - 3, x + 16, y)


def deep_water(pen: Pen) -> None:
    pen.box("#10286b", 0, 0, 32, 32)
    for y in (8, 17, 26):
        pen.line("#4f8fe0", 1.5, 0, y, 5, y - 3, 11, y, 16, y - 3, 21, y, 27, y - 3, 32, y)


def pillar(pen: Pen) -> None:
    floor(pen)
    pen.box(MORTAR, 6, 3, 26, 8, radius=1)
    pen.box(MORTAR, 6, 24, 26, 29, radius=1)
    pen.box("#77758a", 10, 8, 22, 24)
    for x in (14, 18):
        pen.line(STONE, 1, x, 8, x, 24)


def _vein(rock: str, streak: str, *, rich: bool) -> Figure:
    def draw(pen: Pen) -> None:
        pen.box(rock, 0, 0, 32, 32)
        pen.line(streak, 2, 0, 10, 9, 5, 17, 12, 25, 6, 32, 10)
        pen.line(streak, 2, 0, 23, 7, 27, 16, 20, 24, 27, 32, 23)
        for x, y in ((8, 16), (23, 11), (20, 24)) if rich else ():
            pen.disc(INK, x, y, 5)
            pen.disc(GOLD, x, y, 4)

    return draw


def pit(pen: Pen) -> None:
    floor(pen)
    pen.box("#6b5d48", 2, 2, 30, 30, radius=2)
    pen.shape("#3d3429", 2.5, 2.5, 29.5, 2.5, 25, 10, 7, 10)
    pen.box("#050407", 7, 10, 25, 27)


def strewn(pen: Pen, ground: str, colours: Sequence[str], radius: float) -> None:
    pen.box(ground, 0, 0, 32, 32)
    for n in range(23):
        pen.disc(colours[n % len(colours)], 2 + n * 11 % 29, 2 + n * 28 / 22, radius)


def gravel(pen: Pen) -> None:
    strewn(pen, "#a39a8a", ("#5f5a54", "#efe8da", "#7b7368"), 1.7)


def bones(pen: Pen) -> None:
    pen.box("#8a6f4d", 0, 0, 32, 32)
    for x, y, far_x, far_y in ((5, 6, 16, 11), (23, 5, 26, 16), (6, 25, 13, 18), (18, 27, 27, 24)):
        pen.line(WHITE, 2, x, y, far_x, far_y)
        pen.disc(WHITE, x, y, 2.1)
        pen.disc(WHITE, far_x, far_y, 2.1)


def moss(pen: Pen) -> None:
    strewn(pen, "#6f9e55", ("#5a8a45", "#8dba6c"), 2.8)


def carpet(pen: Pen) -> None:
    pen.box("#8e2f45", 0, 0, 32, 32)
    pen.line("#d9a94e", 1.3, 16, 5, 27, 16, 16, 27, 5, 16, 16, 5, 27, 16)
    pen.disc("#d9a94e", 16, 16, 2.2)


def oil(pen: Pen) -> None:
    floor(pen)
    for x, y, radius in ((13, 14, 11), (21, 20, 9), (26, 7, 3), (6, 27, 2.4)):
        pen.disc("#2b2114", x, y, radius)
    pen.arc("#b07ad6", 14, 15, 8, (180, 280))
    pen.arc("#5fc9b0", 20, 19, 6.5, (0, 90))


def web(pen: Pen) -> None:
    pen.box("#6b665e", 0, 0, 32, 32)
    for ends in ((0, 0, 32, 32), (32, 0, 0, 32), (16, 0, 16, 32), (0, 16, 32, 16)):
        pen.line(WHITE, 0.9, *ends)
    for far in (6, 13):
        near = 0.7 * far
        ring = [(far, 0), (near, near), (0, far), (-near, near)]
        ring += [(-x, -y) for x, y in ring]
        pen.line(WHITE, 0.9, *(16 + n for point in (*ring, ring[0]) for n in point))


def dead_magic(pen: Pen) -> None:
    pen.box("#8d8a99", 0, 0, 32, 32)
    pen.shape(WHITE, 16, 6, 18.5, 13.5, 26, 16, 18.5, 18.5, 16, 26, 13.5, 18.5, 6, 16, 13.5, 13.5)
    pen.arc(INK, 16, 16, 13)
    pen.line(INK, 2.4, 7.5, 24.5, 24.5, 7.5)


GROUND = by_name(
    floor, wall, door, open_door, broken_door, secret_door, gate, ladder_up, ladder_down, water,
    deep_water, pillar, pit, gravel, bones, moss, carpet, oil, web, dead_magic,
) | {
    "magma": _vein("#4d2320", "#c2502e", rich=False),
    "rich_magma": _vein("#4d2320", "#c2502e", rich=True),
    "quartz": _vein("#5d6b7c", "#e4eef7", rich=False),
    "rich_quartz": _vein("#5d6b7c", "#e4eef7", rich=True),
}  # fmt: skip
