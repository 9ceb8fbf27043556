"""What each tile of the Tiled tileset looks like."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from arion.core.geometry import DIRECTIONS
from arion.tiled.tileset import TILE_SIZE, KitTile

GRID = 32  # every figure below is drawn on a square of this many units
SCALE = 8  # drawn large and then shrunk, for smooth edges

INK, WHITE, GOLD = "#1d1a20", "#fffaf0", "#ffd23f"
FLOOR, GROUT, STONE, MORTAR = "#d9cdb0", "#c4b797", "#4a4857", "#33313d"
WOOD, DARK_WOOD = "#a8642a", "#5c3414"


class Pen:
    """Draws one tile. Points are given as x, y, x, y, ... on the grid."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (GRID * SCALE, GRID * SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def box(self, colour: str, *corners: float, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_scaled(corners), round(radius * SCALE), colour)

    def shape(self, colour: str, *points: float) -> None:
        self._draw.polygon(_scaled(points), colour)

    def line(self, colour: str, width: float, *points: float) -> None:
        self._draw.line(_scaled(points), colour, round(width * SCALE), joint="curve")

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self._draw.ellipse(_square(x, y, radius), colour)

    def arc(
        self, colour: str, x: float, y: float, radius: float, span: tuple[int, int] = (0, 360)
    ) -> None:
        self._draw.arc(_square(x, y, radius), *span, colour, round(2.4 * SCALE))

    def badge(self, colour: str) -> None:
        self.disc(INK, 16, 16, 14.5)
        self.disc(colour, 16, 16, 13.3)


def _scaled(numbers: Sequence[float]) -> list[float]:
    return [number * SCALE for number in numbers]


def _square(x: float, y: float, radius: float) -> list[float]:
    return _scaled([x - radius, y - radius, x + radius, y + radius])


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


def _vein(rock: str, streak: str, *, rich: bool) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        pen.box(rock, 0, 0, 32, 32)
        pen.line(streak, 2, 0, 10, 9, 5, 17, 12, 25, 6, 32, 10)
        pen.line(streak, 2, 0, 23, 7, 27, 16, 20, 24, 27, 32, 23)
        for x, y in ((8, 16), (23, 11), (20, 24)) if rich else ():
            pen.disc(INK, x, y, 5)
            pen.disc(GOLD, x, y, 4)

    return draw


def target(pen: Pen) -> None:
    for x, y, inward_x, inward_y in (
        (3, 3, 1, 1),
        (29, 3, -1, 1),
        (3, 29, 1, -1),
        (29, 29, -1, -1),
    ):
        corner = (x + 8 * inward_x, y, x, y, x, y + 8 * inward_y)
        pen.line(INK, 5, *corner)
        pen.line("#ff4fd8", 3, *corner)


def start(pen: Pen) -> None:
    pen.badge("#1f9d48")
    pen.shape(WHITE, 16, 5, 24, 24, 16, 19.5, 8, 24)


def monster(pen: Pen) -> None:
    pen.badge("#c62828")
    pen.disc(WHITE, 16, 14, 8)
    pen.box(WHITE, 11.5, 18, 20.5, 25.5, radius=1.5)
    for x in (12.6, 19.4):
        pen.disc(INK, x, 14.5, 2.4)
    for x in (14.5, 17.5):
        pen.line(INK, 0.9, x, 21.5, x, 25.5)


def item(pen: Pen) -> None:
    pen.badge("#2456c9")
    pen.shape(WHITE, 24.5, 7.5, 23.5, 12.5, 15, 20.5, 11.5, 17, 19.5, 8.5)
    pen.line(GOLD, 2.4, 9, 15.5, 16.5, 23)
    pen.line(GOLD, 2.6, 13, 19, 8, 24)


def chest(pen: Pen) -> None:
    pen.box(INK, 2, 6, 30, 28, radius=4)
    pen.box(WOOD, 3.3, 7.3, 28.7, 26.7, radius=3)
    for x in (8, 24):
        pen.line(GOLD, 2.2, x, 7.3, x, 26.7)
    pen.line(INK, 1.4, 3, 15, 29, 15)
    pen.box(GOLD, 13.5, 12.5, 18.5, 19.5, radius=1)


def trap(pen: Pen) -> None:
    pen.shape(INK, 16, 1, 31.5, 29, 0.5, 29)
    pen.shape("#ff9416", 16, 4, 29, 27.6, 3, 27.6)
    pen.line(INK, 3, 16, 11, 16, 20.5)
    pen.disc(INK, 16, 24, 1.8)


def shop(pen: Pen) -> None:
    pen.badge("#0c8580")
    pen.box(WHITE, 9, 14, 23, 24)
    pen.shape(GOLD, 9, 8, 23, 8, 26.5, 15, 5.5, 15)
    pen.box(INK, 13.5, 17.5, 18.5, 24)


def sign(pen: Pen) -> None:
    pen.box(INK, 13.5, 18, 18.5, 30)
    pen.box(INK, 2, 4, 30, 22, radius=3)
    pen.box("#f3d9a0", 3.3, 5.3, 28.7, 20.7, radius=2)
    pen.line(DARK_WOOD, 1.8, 7, 10.5, 25, 10.5)
    pen.line(DARK_WOOD, 1.8, 7, 15.5, 20, 15.5)


def light(pen: Pen) -> None:
    pen.badge("#ffe66b")
    pen.line(DARK_WOOD, 3.4, 16, 18, 16, 27)
    pen.disc("#e8480c", 16, 15, 5.4)
    pen.shape("#e8480c", 10.9, 13.2, 17, 4, 21.2, 13.6)
    pen.disc(WHITE, 16, 16, 2.3)


def prop(pen: Pen) -> None:
    pen.badge("#7d7461")
    pen.disc(WHITE, 16, 17.5, 6.4)
    pen.shape(WHITE, 11, 7, 21, 7, 18.5, 11, 18.5, 23, 20.5, 26, 11.5, 26, 13.5, 23, 13.5, 11)
    pen.line(INK, 1.2, 9.6, 17, 22.4, 17)


def lock(pen: Pen) -> None:
    pen.arc(INK, 16, 13, 7.6)
    pen.arc(WHITE, 16, 13, 6.4)
    pen.box(INK, 6.5, 13, 25.5, 29, radius=3)
    pen.box(GOLD, 7.8, 14.3, 24.2, 27.7, radius=2)
    pen.disc(INK, 16, 19.5, 2.2)
    pen.line(INK, 1.8, 16, 20, 16, 25)


def jam(pen: Pen) -> None:
    for colour, width in ((INK, 7.4), ("#e6e9f0", 5)):
        pen.line(colour, width, 5, 9, 27, 25)
        pen.line(colour, width, 27, 9, 5, 25)
    for x, y in ((8, 11.2), (24, 11.2), (8, 22.8), (24, 22.8)):
        pen.disc(INK, x, y, 1.2)


def surface(pen: Pen) -> None:
    for x, y in ((8, 8), (24, 8), (16, 16), (8, 24), (24, 24)):
        pen.disc(INK, x, y, 4.4)
        pen.disc("#7fb069", x, y, 3.2)


def key(pen: Pen) -> None:
    pen.badge("#3a3646")
    pen.arc(GOLD, 10, 16, 5.2)
    pen.line(GOLD, 2.4, 14, 16, 26, 16, 26, 21.5)
    pen.line(GOLD, 2.2, 21.5, 16, 21.5, 20.5)


def lever(pen: Pen) -> None:
    pen.badge("#b0308f")
    pen.line(WHITE, 2.4, 14.5, 22, 20, 10)
    pen.disc(GOLD, 20.3, 9.6, 3.4)
    pen.box(WHITE, 8.5, 20.5, 23.5, 25, radius=1.5)


def plate(pen: Pen) -> None:
    pen.box(INK, 3, 3, 29, 29, radius=3)
    pen.box("#b0308f", 4.3, 4.3, 27.7, 27.7, radius=2)
    pen.shape(WHITE, 10, 10, 22, 10, 16, 18)
    pen.box(WHITE, 8, 20, 24, 23.5, radius=1)


def teleporter(pen: Pen) -> None:
    pen.badge("#5b2fd0")
    pen.arc(WHITE, 15, 16, 4, (0, 180))
    pen.arc(WHITE, 17.5, 16, 6.5, (180, 360))
    pen.arc(WHITE, 15, 16, 9, (0, 180))
    pen.arc(WHITE, 17, 16, 11, (180, 300))


def way_out(pen: Pen) -> None:
    pen.badge("#5fd6e8")
    pen.box(INK, 14, 7, 24, 25, radius=2)
    pen.shape(WHITE, 5.5, 14, 14, 14, 14, 10, 22, 16, 14, 22, 14, 18, 5.5, 18)


def beat(pen: Pen) -> None:
    for colour, width in ((INK, 4.6), ("#ff5a4f", 2.6)):
        pen.line(colour, width, 17, 5, 27, 5, 27, 27, 5, 27, 5, 5, 11, 5)
    pen.shape(INK, 9, 0, 20, 5, 9, 11)
    pen.shape("#ff5a4f", 10, 1.8, 17.4, 5, 10, 9.2)


def masker(pen: Pen) -> None:
    pen.badge("#e3f1fb")
    pen.disc("#10286b", 9, 16, 2.6)
    for radius in (7.5, 12.5, 17.5):
        pen.arc("#10286b", 9, 16, radius, (-38, 38))


def prize(pen: Pen) -> None:
    pen.badge("#2456c9")
    pen.shape(GOLD, 7, 23, 5.5, 10, 11.5, 15, 16, 6, 20.5, 15, 26.5, 10, 25, 23)
    pen.disc("#c62828", 16, 19, 2.2)


def _skull(pen: Pen, colour: str, x: float, y: float, radius: float) -> None:
    pen.disc(colour, x, y, radius)
    pen.box(colour, x - 0.55 * radius, y, x + 0.55 * radius, y + 1.4 * radius, radius=1)
    for side in (-0.42, 0.42):
        pen.disc(INK, x + side * radius, y + 0.05 * radius, 0.3 * radius)


def post(pen: Pen) -> None:
    """Only its point: the skull is added upright, once that has been turned."""
    pen.shape(INK, 16, 0, 30, 14, 2, 14)
    pen.shape(GOLD, 16, 1.8, 27, 12.8, 5, 12.8)
    pen.disc(INK, 16, 19, 11.6)
    pen.disc("#c62828", 16, 19, 10.4)


def warden(pen: Pen) -> None:
    pen.box("#c62828", 1, 1, 31, 31, radius=5)
    pen.box(INK, 3, 3, 29, 29, radius=4)
    for side in (-1, 1):
        pen.shape(GOLD, 16 + 11 * side, 4, 16 + 7 * side, 16, 16 + 2 * side, 11)
    _skull(pen, GOLD, 16, 17, 7.4)


def _strewn(pen: Pen, ground: str, colours: Sequence[str], radius: float) -> None:
    pen.box(ground, 0, 0, 32, 32)
    for n in range(23):
        pen.disc(colours[n % len(colours)], 2 + n * 11 % 29, 2 + n * 28 / 22, radius)


def gravel(pen: Pen) -> None:
    _strewn(pen, "#a39a8a", ("#5f5a54", "#efe8da", "#7b7368"), 1.7)


def bones(pen: Pen) -> None:
    pen.box("#8a6f4d", 0, 0, 32, 32)
    for x, y, far_x, far_y in ((5, 6, 16, 11), (23, 5, 26, 16), (6, 25, 13, 18), (18, 27, 27, 24)):
        pen.line(WHITE, 2, x, y, far_x, far_y)
        pen.disc(WHITE, x, y, 2.1)
        pen.disc(WHITE, far_x, far_y, 2.1)


def moss(pen: Pen) -> None:
    _strewn(pen, "#6f9e55", ("#5a8a45", "#8dba6c"), 2.8)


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


_NAMED_FOR_THEIR_TILE = (
    floor, wall, door, open_door, broken_door, secret_door, gate, ladder_up, ladder_down, water,
    deep_water, pillar, target, start, monster, item, chest, trap, shop, sign, light, prop, lock,
    jam, key, lever, plate, teleporter, surface, beat, masker, prize, post, warden, gravel, bones,
    moss, carpet, oil, web, dead_magic,
)  # fmt: skip
FIGURES: dict[str, Callable[[Pen], None]] = {
    **{figure.__name__: figure for figure in _NAMED_FOR_THEIR_TILE},
    "exit": way_out,
    "magma": _vein("#4d2320", "#c2502e", rich=False),
    "rich_magma": _vein("#4d2320", "#c2502e", rich=True),
    "quartz": _vein("#5d6b7c", "#e4eef7", rich=False),
    "rich_quartz": _vein("#5d6b7c", "#e4eef7", rich=True),
}


def figure_name(tile: KitTile) -> str:
    is_post = tile.class_name == "monster" and tile.facing
    return "post" if is_post else tile.variant or tile.class_name


def draw_tile(tile: KitTile) -> Image.Image:
    pen = Pen()
    figure = FIGURES[figure_name(tile)]
    figure(pen)
    if tile.facing:
        pen.image.paste(pen.image.rotate(-90 * DIRECTIONS.index(tile.facing)))
        if figure is post:
            east, south = tile.facing.offset
            _skull(pen, WHITE, 16 - 3 * east, 14.8 - 3 * south, 6)
    return pen.image.resize((TILE_SIZE, TILE_SIZE), Image.Resampling.BOX)
