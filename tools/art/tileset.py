"""The picture of the Tiled tileset: square tiles for terrain, and badges for objects.

`python -m tools.art.tileset` draws it, and rewrites the tileset, project and templates in maps/.
"""

import argparse
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from arion.content.loader import load_content
from arion.core.bundle import MAPS
from arion.core.geometry import DIRECTIONS
from arion.tiled.kit import editor_files
from arion.tiled.tileset import COLUMNS, PICTURE, ROWS, TILE_SIZE, TILES
from arion.tiled.vocabulary import CLASSES
from arion.tiled.writer import write_file
from tools.art.tile_figures import draw_tile, figure_name
from tools.art.tile_pen import INK, WHITE

LEGEND = MAPS.parent / "docs" / "images" / "maps-tiles.png"


def draw_tileset(path: Path) -> None:
    sheet = Image.new("RGBA", (COLUMNS * TILE_SIZE, ROWS * TILE_SIZE))
    for number, tile in enumerate(TILES):
        row, column = divmod(number, COLUMNS)
        sheet.paste(draw_tile(tile), (column * TILE_SIZE, row * TILE_SIZE))
    sheet.save(path, optimize=True)


def draw_legend(path: Path) -> None:
    across, width, height = 6, 185, 44
    tiles = [tile for tile in TILES if tile.facing in (None, DIRECTIONS[0])]
    tiles.sort(key=lambda tile: CLASSES.index(tile.class_name))
    sheet = Image.new("RGB", (across * width, -(-len(tiles) // across) * height), WHITE)
    font = ImageFont.load_default(15)
    for number, tile in enumerate(tiles):
        x, y = number % across * width + 6, number // across * height + 6
        picture = draw_tile(tile)
        sheet.paste(picture, (x, y), picture)
        label = ": ".join(dict.fromkeys([tile.class_name, figure_name(tile)]))
        ImageDraw.Draw(sheet).text((x + TILE_SIZE + 8, y + 7), label, INK, font)
    sheet.save(path, optimize=True)


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.art.tileset", description=__doc__).parse_args()
    draw_tileset(PICTURE)
    draw_legend(LEGEND)
    for name, data in editor_files(load_content()).items():
        write_file(MAPS / name, data)


if __name__ == "__main__":
    main()
