"""What each tile of the Tiled tileset looks like."""

from PIL import Image

from arion.core.geometry import DIRECTIONS
from arion.tiled.tileset import TILE_SIZE, KitTile
from tools.art.tile_country import COUNTRY
from tools.art.tile_ground import GROUND
from tools.art.tile_pen import WHITE, Pen, skull
from tools.art.tile_things import THINGS, post
from tools.art.tile_wiring import WIRING

FIGURES = GROUND | COUNTRY | THINGS | WIRING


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
            skull(pen, WHITE, 16 - 3 * east, 14.8 - 3 * south, 6)
    return pen.image.resize((TILE_SIZE, TILE_SIZE), Image.Resampling.BOX)
