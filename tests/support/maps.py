from msgspec.structs import replace

from arion.tiled.files import relative
from arion.tiled.tileset import TILESET
from arion.tiled.writer import map_document, write_file
from arion.world.blueprint import SurfaceSpot


def floors_last(blueprint):
    """Surfaces are painted cell by cell, so a map does not keep their order."""
    objects = sorted(blueprint.objects, key=lambda o: o.at if isinstance(o, SurfaceSpot) else ())
    return replace(blueprint, objects=tuple(objects))


def write_map(blueprint, path):
    """As a map that refers to the game's own tileset."""
    write_file(path, map_document(blueprint, relative(TILESET.resolve(), path.resolve().parent)))
