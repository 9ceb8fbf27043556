"""A `Blueprint` as a TMX map that any Tiled from 1.8 opens."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.files import relative
from arion.tiled.markup import FORMAT_VERSION, add_properties, attributes, document
from arion.tiled.tileset import TILE_SIZE, TILESET, gid_of
from arion.tiled.vocabulary import MAP_CLASS, MARKER, TERRAIN_CLASSES, class_of, properties_of
from arion.world.blueprint import Blueprint, Placement, Start

_ALWAYS_WRITTEN = ("name", "region", "light", "depth")  # so that Tiled shows them


def write_map(blueprint: Blueprint, path: Path, tileset: Path = TILESET) -> None:
    """Writes a map that refers to `tileset`, which is the game's own or a copy of it."""
    write_file(path, map_document(blueprint, relative(tileset.resolve(), path.resolve().parent)))


def write_file(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise MapError(f"cannot write {path}: {error.strerror}") from error


def map_document(blueprint: Blueprint, tileset: str) -> bytes:
    size = attributes(width=blueprint.width, height=blueprint.height)
    root = Element(
        "map", version=FORMAT_VERSION, orientation="orthogonal", renderorder="right-down"
    )
    root.attrib |= size | attributes(tilewidth=TILE_SIZE, tileheight=TILE_SIZE, infinite=0)
    always = {name: getattr(blueprint, name) for name in _ALWAYS_WRITTEN}
    add_properties(root, MAP_CLASS, always | changed_values(blueprint))
    SubElement(root, "tileset", firstgid="1", source=tileset)
    terrain = SubElement(root, "layer", attributes(id=1, name="Terrain") | size)
    SubElement(terrain, "data", encoding="csv").text = _csv(blueprint)
    objects = SubElement(root, "objectgroup", id="2", name="Objects")
    objects.extend(_objects(blueprint.objects))
    root.attrib |= attributes(nextlayerid=3, nextobjectid=len(objects) + 1)
    return document(root)


def changed_values(thing: Placement | Blueprint) -> dict[str, Any]:
    values = ((prop, getattr(thing, prop.name)) for prop in properties_of(class_of(thing)))
    return {prop.name: value for prop, value in values if value != prop.default}


def _csv(blueprint: Blueprint) -> str:
    gids = {terrain.glyph: str(gid_of(name)) for name, terrain in TERRAIN_CLASSES.items()}
    lines = (",".join(gids[glyph] for glyph in row) for row in blueprint.rows)
    return "\n" + ",\n".join(lines) + "\n"


def _objects(placements: tuple[Placement, ...]) -> list[Element]:
    elements = []
    markers: dict[Cell, int] = {}
    for number, placement in enumerate(placements, 1):
        values = changed_values(placement)
        if "target" in values:
            next_id = len(placements) + len(markers) + 1
            values["target"] = markers.setdefault(values["target"], next_id)
        name = class_of(placement)
        gid = gid_of(name, placement.facing if isinstance(placement, Start) else None)
        elements.append(_tile_object(number, name, gid, placement.at))
        add_properties(elements[-1], name, values)
    marker = gid_of(MARKER)
    return elements + [_tile_object(number, MARKER, marker, at) for at, number in markers.items()]


def _tile_object(number: int, class_name: str, gid: int, at: Cell) -> Element:
    # A tile object hangs from its bottom left corner.
    box = attributes(
        x=at.x * TILE_SIZE, y=(at.y + 1) * TILE_SIZE, width=TILE_SIZE, height=TILE_SIZE
    )
    return Element("object", attributes(id=number, type=class_name, gid=gid) | box)
