from msgspec.structs import replace

from arion.tiled.files import relative
from arion.tiled.tileset import TILESET
from arion.tiled.wires import in_order
from arion.tiled.writer import map_document, write_file
from arion.world.blueprint import SurfaceSpot


def floors_last(blueprint):
    """A map keeps no ids, nor the order of surfaces or of the cells of a stretched object."""
    firsts = {}

    def place(numbered):
        position, thing = numbered
        if isinstance(thing, SurfaceSpot):
            return len(blueprint.objects), thing.at
        part = getattr(thing, "id", 0)
        return firsts.setdefault(part, position) if part else position, thing.at[::-1]

    objects = [thing for _, thing in sorted(enumerate(blueprint.objects), key=place)]
    return replace(blueprint, objects=in_order(objects))


def write_map(blueprint, path):
    """As a map that refers to the game's own tileset."""
    write_file(path, map_document(blueprint, relative(TILESET.resolve(), path.resolve().parent)))
