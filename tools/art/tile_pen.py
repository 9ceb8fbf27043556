"""The pen and the colours that the tiles of the Tiled tileset are drawn with."""

from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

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


Figure = Callable[[Pen], None]


def by_name(*figures: Figure) -> dict[str, Figure]:
    return {figure.__name__: figure for figure in figures}


def skull(pen: Pen, colour: str, x: float, y: float, radius: float) -> None:
    pen.disc(colour, x, y, radius)
    pen.box(colour, x - 0.55 * radius, y, x + 0.55 * radius, y + 1.4 * radius, radius=1)
    for side in (-0.42, 0.42):
        pen.disc(INK, x + side * radius, y + 0.05 * radius, 0.3 * radius)


def _scaled(numbers: Sequence[float]) -> list[float]:
    return [number * SCALE for number in numbers]


def _square(x: float, y: float, radius: float) -> list[float]:
    return _scaled([x - radius, y - radius, x + radius, y + radius])
