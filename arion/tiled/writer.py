"""A `Blueprint` as a TMX map that any Tiled from 1.8 opens."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.core.writing import write_whole
from arion.formulas.circuit import Circuit
from arion.tiled.decoration import EVERYDAY_NAMES
from arion.tiled.markup import FORMAT_VERSION, add_properties, attributes, document
from arion.tiled.outlines import outline
from arion.tiled.tileset import FLOORS, PRIZE, TILE_SIZE, WARDEN, gid_of
from arion.tiled.vocabulary import (
    MAP_CLASS,
    MARKER,
    MEANT,
    OTHERWISE,
    SOUND_FILE,
    TARGETS,
    TERRAIN_CLASSES,
    class_of,
    properties_of,
)
from arion.world.blueprint import (
    Beat,
    Blueprint,
    ItemSpot,
    MonsterSpot,
    Start,
    SurfaceSpot,
    Teleporter,
)
from arion.world.placement import Placement, Source, Wire, Wired
from arion.world.terrain import LADDERS

_ALWAYS_WRITTEN = ("name", "region", "light", "depth")  # so that Tiled shows them
_LINE_COLOUR = "#ff3c3c"  # of beats, which Tiled would draw in grey
_SMALL_SIZE = 18
_CORNERS = ((1, 1), (0, 1), (1, 0), (0, 0))


def write_file(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise MapError(f"cannot write {path}: {error.strerror}") from error


def map_document(blueprint: Blueprint, tileset: str, wardens: Container[str] = ()) -> bytes:
    """`wardens` are the kinds of monster to be shown by the warden's tile."""
    size = attributes(width=blueprint.width, height=blueprint.height)
    root = Element(
        "map", version=FORMAT_VERSION, orientation="orthogonal", renderorder="right-down"
    )
    root.attrib |= size | attributes(tilewidth=TILE_SIZE, tileheight=TILE_SIZE, infinite=0)
    always = {name: getattr(blueprint, name) for name in _ALWAYS_WRITTEN}
    add_properties(root, MAP_CLASS, always | changed_values(blueprint))
    SubElement(root, "tileset", firstgid="1", source=tileset)
    layer_ids = count(1)
    for name, gids in _tile_layers(blueprint).items():
        layer = SubElement(root, "layer", attributes(id=next(layer_ids), name=name) | size)
        SubElement(layer, "data", encoding="csv").text = _csv(gids)
    objects = SubElement(root, "objectgroup", attributes(id=next(layer_ids), name="Objects"))
    objects.set("color", _LINE_COLOUR)
    objects.extend(_objects(blueprint, wardens))
    root.attrib |= attributes(nextlayerid=next(layer_ids), nextobjectid=len(objects) + 1)
    return document(root)


def changed_values(thing: Placement | Blueprint) -> dict[str, Any]:
    """Short of its references to other objects."""
    properties = (prop for prop in properties_of(class_of(thing)) if prop.type != "object")
    values = ((prop, getattr(thing, prop.name)) for prop in properties if prop is not SOUND_FILE)
    return {prop.name: value for prop, value in values if value != prop.default}


def _tile_layers(blueprint: Blueprint) -> dict[str, list[list[int]]]:
    gids = {terrain.glyph: gid_of(name) for name, terrain in TERRAIN_CLASSES.items()}
    layers = {"Terrain": [[gids[glyph] for glyph in row] for row in blueprint.rows]}
    for thing in blueprint.objects:
        if _is_painted(thing):
            if "Floors" not in layers:
                layers["Floors"] = [[0] * blueprint.width for _ in blueprint.rows]
            layers["Floors"][thing.at.y][thing.at.x] = _gid(thing, ())
    return layers


def _is_painted(thing: Placement) -> bool:
    return isinstance(thing, SurfaceSpot) and thing.kind in FLOORS


def _csv(gids: Iterable[Sequence[int]]) -> str:
    return "\n" + ",\n".join(",".join(map(str, row)) for row in gids) + "\n"


def _gid(thing: Placement, wardens: Container[str]) -> int:
    name = class_of(thing)
    match thing:
        case MonsterSpot(kind=kind, facing=None) if kind in wardens:
            return gid_of(name, variant=WARDEN)
        case Start(facing=facing) | MonsterSpot(facing=facing):
            return gid_of(name, facing)
        case ItemSpot(prize=True):
            return gid_of(name, variant=PRIZE)
        case SurfaceSpot(kind=kind) if kind in FLOORS:
            return gid_of(name, variant=kind)
    return gid_of(name)


def _objects(blueprint: Blueprint, wardens: Container[str]) -> list[Element]:
    pieces = Circuit(blueprint.objects).pieces
    things = [
        thing
        for thing in blueprint.objects
        if not _is_painted(thing) and not (_id(thing) and thing is not pieces[_id(thing)][0])
    ]
    numbers = {_id(thing): number for number, thing in enumerate(things, 1) if _id(thing)}
    elements = []
    markers: dict[Cell, int] = {}
    crowds: Counter[Cell] = Counter()

    def number_of(wire: Wire) -> int:
        return numbers.get(wire.id) or markers.setdefault(wire.at, len(things) + len(markers) + 1)

    for number, thing in enumerate(things, 1):
        if isinstance(thing, Beat):
            elements.append(_line(number, thing))
            continue
        values = changed_values(thing)
        for field, wires in _references(thing).items():
            ends = [number_of(wire) for wire in wires]
            values[field] = ends if ends[1:] else ends[0]
        name = class_of(thing)
        if len(cells := [piece.at for piece in pieces.get(_id(thing), ())]) > 1:
            elements.append(_stretched(number, name, cells))
            values |= {MEANT.name: True} if name in EVERYDAY_NAMES else {}
        else:
            beneath = crowds[thing.at] + (blueprint.terrain(thing.at) in LADDERS)
            crowds[thing.at] += 1
            elements.append(_tile_object(number, name, _gid(thing, wardens), thing.at, beneath))
        add_properties(elements[-1], name, values)
    marker = gid_of(MARKER)
    return elements + [_tile_object(number, MARKER, marker, at) for at, number in markers.items()]


def _id(thing: Placement) -> int:
    return thing.id if isinstance(thing, Wired) else 0


def _references(thing: Placement) -> dict[str, Sequence[Wire]]:
    """More wires than there are properties for make a list, which takes Tiled 1.12."""
    if isinstance(thing, Teleporter):
        return {TARGETS[0]: [Wire(thing.target)]}
    leads = thing.leads if isinstance(thing, Source) else ()
    wires = {name: leads[n : n + 1] for n, name in enumerate(TARGETS)}
    wires |= {TARGETS[-1]: leads[len(TARGETS) - 1 :], OTHERWISE: getattr(thing, OTHERWISE, ())}
    return {name: held for name, held in wires.items() if held}


def _stretched(number: int, class_name: str, cells: Sequence[Cell]) -> Element:
    corners = [(x * TILE_SIZE, y * TILE_SIZE) for x, y in outline(cells)]
    (left, top), (right, bottom) = min(corners), max(corners)
    element = Element(
        "object", attributes(id=number, name=class_name, type=class_name, x=left, y=top)
    )
    if len(corners) == 4:
        element.attrib |= attributes(width=right - left, height=bottom - top)
    else:
        SubElement(element, "polygon", points=" ".join(f"{x - left},{y - top}" for x, y in corners))
    return element


def _line(number: int, beat: Beat) -> Element:
    """Through the centres of its cells."""
    (left, top), corners = beat.at, [beat.at, *beat.corners]
    is_round = len(corners) > 3 and corners[-1] == beat.at
    points = " ".join(
        f"{(x - left) * TILE_SIZE},{(y - top) * TILE_SIZE}"
        for x, y in (corners[:-1] if is_round else corners)
    )
    start = attributes(x=left * TILE_SIZE + TILE_SIZE // 2, y=top * TILE_SIZE + TILE_SIZE // 2)
    element = Element("object", attributes(id=number, type=class_of(beat)) | start)
    SubElement(element, "polygon" if is_round else "polyline", points=points)
    return element


def _tile_object(number: int, class_name: str, gid: int, at: Cell, beneath: int = 0) -> Element:
    """One that would hide something beneath it is drawn small, in a corner of its cell."""
    size = _SMALL_SIZE if beneath else TILE_SIZE
    right, down = _CORNERS[(beneath - 1) % len(_CORNERS)]
    left = at.x * TILE_SIZE + right * (TILE_SIZE - size)
    top = at.y * TILE_SIZE + down * (TILE_SIZE - size)
    box = attributes(x=left, y=top + size, width=size, height=size)  # it hangs from its bottom left
    return Element("object", attributes(id=number, type=class_name, gid=gid) | box)
