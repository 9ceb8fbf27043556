from arion.tiled.files import relative
from arion.tiled.tileset import TILESET
from arion.tiled.writer import map_document, write_file


def write_map(blueprint, path):
    """As a map that refers to the game's own tileset."""
    write_file(path, map_document(blueprint, relative(TILESET.resolve(), path.resolve().parent)))
