"""Any map that Tiled saves, rewritten in the one plain form that pytmx reads rightly.

The plain tree is finite, and has one embedded tileset, CSV layers in drawing order, and objects
that are points. Each layer's id is its place from the bottom.
It names no file, so pytmx opens none.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from arion.core.geometry import Cell
from arion.tiled import cells
from arion.tiled.as_shown import Onlooker
from arion.tiled.cells import CellBlock, CellBounds, CellReader
from arion.tiled.courses import BEAT, Courses
from arion.tiled.coverage import SURFACE
from arion.tiled.custom import PropertyReader
from arion.tiled.decoration import is_decoration, wired_ids
from arion.tiled.files import Files
from arion.tiled.limits import MAX_LAYERS, MAX_OBJECTS, MAX_TILES
from arion.tiled.markup import attributes
from arion.tiled.objects import ObjectShape, ShapeReader
from arion.tiled.problems import Fault, Location, OverLimit, Report, quoted
from arion.tiled.tiles import Point, Tile, TilesetReader
from arion.tiled.tileset import FLOORS
from arion.tiled.vocabulary import MAP_CLASS
from arion.tiled.xml_form import number, whole

PREFIX = "custom:"  # on every property, since pytmx refuses those named like its own attributes
COVERS = "covers"  # the attribute that lists the cells of a stretched object, as "x,y x,y"
COURSE = "course"  # the same for the corners of a beat, or of a line that has no class
IDLE = "idle"  # the attribute of an object that is decoration, for all that its class is known

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LONGEST_LAYER_NAME = 200


class _Layer(NamedTuple):
    element: Element
    name: str
    offset: Point  # pixels, with those of the groups around it
    height: int = 0


class _Object(NamedTuple):
    shape: ObjectShape
    spot: Point
    place: Location


def plain_tree(files: Files, report: Report) -> tuple[Element, Cell]:
    """The tree, and Tiled's coordinates for its top left cell."""
    root = files.tree(report.path, "map")
    orientation = root.get("orientation", "orthogonal")
    if orientation != "orthogonal":
        raise Fault(
            f"the map's orientation is {quoted(orientation)}, and only orthogonal maps can be "
            "played; change it in Map Properties"
        )
    for tags, most, things in (
        (_LAYER_TAGS, MAX_LAYERS, "layers"),
        (("object",), MAX_OBJECTS, "objects"),
    ):
        if sum(element.tag in tags for element in _outside_tilesets(root)) > most:
            raise OverLimit(f"the map has over {most:,} {things}; use fewer, or split the map")
    return _Flattener(root, files, report).flatten()


def _outside_tilesets(root: Element) -> Iterator[Element]:
    """A tile's collision shapes are objects too, but are no part of the map."""
    return (element for child in root if child.tag != "tileset" for element in child.iter())


def _layers(parent: Element, offset: Point = (0, 0)) -> Iterator[_Layer]:
    for element in parent:
        if element.tag in _LAYER_TAGS:
            own = offset[0] + number(element, "offsetx"), offset[1] + number(element, "offsety")
            if element.tag == "group":
                yield from _layers(element, own)
            else:
                yield _Layer(element, element.get("name", "")[:_LONGEST_LAYER_NAME], own)


def _add_values(parent: Element, values: dict[str, str]) -> None:
    holder = SubElement(parent, "properties")
    for name, value in values.items():
        SubElement(holder, "property", name=PREFIX + name, value=value)


class _Flattener:
    def __init__(self, root: Element, files: Files, report: Report) -> None:
        self._root = root
        self._report = report
        self._folder = report.path.parent
        self._size = None
        if root.get("infinite") not in ("1", "true"):
            self._size = cells.checked_size(whole(root, "width"), whole(root, "height"), "map")
        self._cell_size = number(root, "tilewidth"), number(root, "tileheight")
        if min(self._cell_size) < 1:
            raise Fault("the map's tiles have no size; set it in Map Properties")
        self._properties = PropertyReader(files, report)
        tilesets = TilesetReader(files, self._properties, report)
        self._gids = tilesets.gids(root.iterfind("tileset"), self._folder)
        self._shapes = ShapeReader(files, tilesets, self._properties, report)
        self._used: dict[Tile, int] = {}  # the gids of the plain tileset
        self._tiles_seen = 0
        self._courses = Courses()

    def flatten(self) -> tuple[Element, Cell]:
        layers = [layer._replace(height=n) for n, layer in enumerate(_layers(self._root), 1)]
        painted = self._patches(layers)
        if self._size:
            area = CellBounds(Cell(0, 0), *self._size)
        else:
            area = cells.painted_area([patch for _, patches in painted for patch in patches])
        cells.check_cell_count(len(painted) * area.width * area.height)
        tree = Element("map", attributes(width=area.width, height=area.height))
        _add_values(tree, self._properties.read(self._root, self._folder, MAP_CLASS))
        onlooker = Onlooker(area, self._cell_size, self._report)
        tree.extend(
            [self._tile_layer(layer, patches, area, onlooker) for layer, patches in painted]
        )
        tree.extend(self._object_layers(layers, area, onlooker))
        tileset = SubElement(tree, "tileset", firstgid="1")
        for tile, gid in self._used.items():
            element = SubElement(tileset, "tile", attributes(id=gid - 1, type=tile.class_name))
            _add_values(element, tile.values)
        return tree, area.corner

    def _cell_at(self, x: float, y: float) -> Cell:
        # Rounded first, or the sine of a right angle could tip a centre over a cell's edge.
        width, height = self._cell_size
        return Cell(math.floor(round(x / width, 6)), math.floor(round(y / height, 6)))

    def _plain_gid(self, tile: Tile) -> int:
        if not (tile.class_name or tile.values):
            return 0
        return self._used.setdefault(tile, len(self._used) + 1)

    def _patches(self, layers: list[_Layer]) -> list[tuple[_Layer, list[CellBlock]]]:
        reader = CellReader(self._size)
        painted = []
        for layer in layers:
            if layer.element.tag == "layer":
                x, y = layer.offset
                shift = self._cell_at(x + self._cell_size[0] / 2, y + self._cell_size[1] / 2)
                with self._report.noting(Location(layer.name)):
                    painted.append((layer, list(reader.patches(layer.element, shift))))
        return painted

    def _tile_layer(
        self, layer: _Layer, patches: list[CellBlock], area: CellBounds, onlooker: Onlooker
    ) -> Element:
        grid = cells.assemble(patches, area).ravel()
        gids, firsts, positions = np.unique(grid, return_index=True, return_inverse=True)
        self._tiles_seen += len(np.unique(gids & np.uint32(cells.GID_MASK)))
        if self._tiles_seen > MAX_TILES:
            raise OverLimit(f"the layers use over {MAX_TILES:,} different tiles; use fewer")
        words = ["0"] * len(gids)
        for position in np.flatnonzero(gids):
            y, x = divmod(int(firsts[position]), area.width)
            place = Location(layer.name, cell=Cell(area.corner.x + x, area.corner.y + y))
            with self._report.noting(place):
                gid = int(gids[position])
                tile = onlooker.painted(self._gids.tile(gid), gid, place)
                words[position] = str(self._plain_gid(self._with_layers_kind(tile, layer)))
        size = attributes(width=area.width, height=area.height)
        element = Element("layer", attributes(id=layer.height, name=layer.name) | size)
        data = SubElement(element, "data", encoding="csv")
        data.text = ",".join(map(words.__getitem__, positions.tolist()))
        return element

    def _with_layers_kind(self, tile: Tile, layer: _Layer) -> Tile:
        """So that the kit's plain surface tile can paint any surface."""
        values = (
            self._properties.read(layer.element, self._folder, "")
            if tile.class_name == SURFACE and tile.values.get("kind") not in FLOORS
            else {}
        )
        return replace(tile, values={"kind": values["kind"]}) if "kind" in values else tile

    def _object_layers(
        self, layers: list[_Layer], area: CellBounds, onlooker: Onlooker
    ) -> list[Element]:
        objects = [self._objects(layer) for layer in layers]
        shapes = (shape for each in objects for shape, _, _ in each)
        wired_to = {n for shape in shapes for n in wired_ids(shape.meaning, shape.all_values)}
        groups = []
        for layer, things in zip(layers, objects, strict=True):
            groups.append(Element("objectgroup", attributes(id=layer.height, name=layer.name)))
            for thing in things:
                with self._report.noting(thing.place):
                    groups[-1].append(self._object(thing, area, onlooker, wired_to))
        return groups

    def _objects(self, layer: _Layer) -> list[_Object]:
        things = []
        for element in layer.element.iterfind("object"):
            place = Location(layer.name)
            with self._report.noting(place):
                place = replace(place, object_id=whole(element, "id"))
            with self._report.noting(place):
                if shape := self._shapes.read(element, self._gids, self._folder, place):
                    x, y = layer.offset
                    spot = number(element, "x") + x, number(element, "y") + y
                    things.append(_Object(shape, spot, place))
        return things

    def _object(
        self, thing: _Object, area: CellBounds, onlooker: Onlooker, wired_to: set[int]
    ) -> Element:
        shape, spot, place = thing
        course = self._course(shape, spot)
        at = course[0] if shape.meaning == BEAT else self._cell_at(*shape.centre(*spot))
        place = replace(place, cell=at)
        point = attributes(x=at.x - area.corner.x, y=at.y - area.corner.y)
        names = attributes(id=place.object_id, type=shape.class_name, name=shape.name)
        gid = self._plain_gid(shape.tile) if shape.tile else 0
        element = Element("object", names | point, gid=str(gid))
        if is_decoration(shape.meaning, shape.all_values, place.object_id, wired_to):
            element.set(IDLE, "true")
        else:
            covered = onlooker.covered(shape, spot, place)
            element.set(COVERS, " ".join(f"{x},{y}" for x, y in covered))
        element.set(COURSE, " ".join(f"{x - area.corner.x},{y - area.corner.y}" for x, y in course))
        _add_values(element, onlooker.values(shape, place))
        return element

    def _course(self, shape: ObjectShape, spot: Point) -> list[Cell]:
        """A box or an ellipse is walked round by the cells just inside it."""
        if shape.meaning != BEAT and (shape.meaning or not shape.corners):
            return []
        half_a_cell = self._cell_size[0] / 2, self._cell_size[1] / 2
        corners = [self._cell_at(*point) for point in shape.outline(*spot, half_a_cell)]
        if shape.meaning != BEAT:
            return corners
        return self._courses.squared(corners if shape.form == "polyline" else corners + corners[:1])
