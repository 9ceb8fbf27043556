"""A `Blueprint` as a TMX map that any Tiled from 1.8 opens."""

from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.core.writing import write_whole
from arion.tiled.markup import FORMAT_VERSION, add_properties, attributes, document
from arion.tiled.tileset import TILE_SIZE, gid_of
from arion.tiled.vocabulary import MAP_CLASS, MARKER, TERRAIN_CLASSES, class_of, properties_of
from arion.world.blueprint import Blueprint, Placement, Start
from arion.world.terrain import LADDERS

_ALWAYS_WRITTEN = ("name", "region", "light", "depth")  # so that Tiled shows them
_SMALL_SIZE = 18
_CORNERS = ((1, 1), (0, 1), (1, 0), (0, 0))


def write_file(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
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
    objects.extend(_objects(blueprint))
    root.attrib |= attributes(nextlayerid=3, nextobjectid=len(objects) + 1)
    return document(root)


def changed_values(thing: Placement | Blueprint) -> dict[str, Any]:
    values = ((prop, getattr(thing, prop.name)) for prop in properties_of(class_of(thing)))
    return {prop.name: value for prop, value in values if value != prop.default}


def _csv(blueprint: Blueprint) -> str:
    gids = {terrain.glyph: str(gid_of(name)) for name, terrain in TERRAIN_CLASSES.items()}
    lines = (",".join(gids[glyph] for glyph in row) for row in blueprint.rows)
    return "\n" + ",\n".join(lines) + "\n"


def _objects(blueprint: Blueprint) -> list[Element]:
    elements = []
    markers: dict[Cell, int] = {}
    crowds: Counter[Cell] = Counter()
    for number, thing in enumerate(blueprint.objects, 1):
        values = changed_values(thing)
        if "target" in values:
            next_id = len(blueprint.objects) + len(markers) + 1
            values["target"] = markers.setdefault(values["target"], next_id)
        name = class_of(thing)
        gid = gid_of(name, thing.facing if isinstance(thing, Start) else None)
        beneath = crowds[thing.at] + (blueprint.terrain(thing.at) in LADDERS)
        crowds[thing.at] += 1
        elements.append(_tile_object(number, name, gid, thing.at, beneath))
        add_properties(elements[-1], name, values)
    marker = gid_of(MARKER)
    return elements + [_tile_object(number, MARKER, marker, at) for at, number in markers.items()]


def _tile_object(number: int, class_name: str, gid: int, at: Cell, beneath: int = 0) -> Element:
    """One that would hide something beneath it is drawn small, in a corner of its cell."""
    size = _SMALL_SIZE if beneath else TILE_SIZE
    right, down = _CORNERS[(beneath - 1) % len(_CORNERS)]
    left = at.x * TILE_SIZE + right * (TILE_SIZE - size)
    top = at.y * TILE_SIZE + down * (TILE_SIZE - size)
    box = attributes(x=left, y=top + size, width=size, height=size)  # it hangs from its bottom left
    return Element("object", attributes(id=number, type=class_name, gid=gid) | box)
