"""What is drawn on a map, read by pytmx: terrain, and objects whose properties are still text."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from arion.core.geometry import Cell
from arion.tiled.courses import BEAT
from arion.tiled.coverage import SURFACE
from arion.tiled.custom import known_class
from arion.tiled.decoration import is_decoration, why_decoration
from arion.tiled.files import Files
from arion.tiled.limits import MAX_OBJECTS, MAX_SURFACES
from arion.tiled.names import Speller
from arion.tiled.plain import COURSE, COVERS, IDLE, PREFIX, plain_tree
from arion.tiled.problems import Fault, Location, OverLimit, Problem, Report, quoted
from arion.tiled.vocabulary import CLASSES, OBJECT_CLASSES, TERRAIN_CLASSES
from arion.world.terrain import Terrain


class DrawnObject(NamedTuple):
    """An object of one of the game's classes."""

    class_name: str
    at: Cell
    values: Mapping[str, str]
    place: Location
    is_spread: bool = False  # one of several cells that a single object covers
    corners: tuple[Cell, ...] = ()  # of a beat, after `at`


@dataclass(frozen=True)
class Drawing:
    rows: tuple[str, ...]
    layers: Sequence[Sequence[str | None]]  # the one that each cell takes its terrain from
    origin: Cell  # Tiled's coordinates for the top left cell, which vary on an infinite map
    figures: list[DrawnObject]
    cells_by_id: Mapping[int, Cell]  # of every object, whatever its class
    values: Mapping[str, str]
    idle: list[DrawnObject]  # of the game's classes, but decoration for all that the map says


def read_drawing(path: Path) -> Drawing:
    """Reads any map that is not damaged, playable or not."""
    report = Report(path)
    drawing = trace(Files(), report)
    report.raise_errors()
    assert drawing is not None
    return drawing


def trace(files: Files, report: Report) -> Drawing | None:
    """As much of the report's map as can be made out."""
    try:
        tree, origin = plain_tree(files, report)
        return _Tracer(_parse(tree), origin, report).trace()
    except Fault as fault:
        report.problems.insert(0, Problem(report.path, fault.place, fault.text))  # the gravest
        return None


def _parse(tree: Element) -> Any:
    # pytmx imports pygame, which is slow to load and greets the user on stdout.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pytmx import TiledMap

    return TiledMap(invert_y=False).parse_xml(tree)


def _values(properties: Mapping[str, Any]) -> dict[str, str]:
    custom = (name for name in properties if name.startswith(PREFIX))
    return {name.removeprefix(PREFIX): properties[name] or "" for name in custom}


def _cells(thing: Any, attribute: str) -> list[Cell]:
    pairs = (pair.split(",") for pair in getattr(thing, attribute, "").split())
    return [Cell(int(x), int(y)) for x, y in pairs]


class _Tracer:
    def __init__(self, tiled_map: Any, origin: Cell, report: Report) -> None:
        self._map = tiled_map
        self._origin = origin
        self._report = report
        self._speller = Speller()
        self._glyphs = [[""] * tiled_map.width for _ in range(tiled_map.height)]
        self._layers: list[list[str | None]] = [[None] * len(row) for row in self._glyphs]
        self._heights = [[0] * len(row) for row in self._glyphs]  # of those layers
        self._figures: list[DrawnObject] = []
        self._idle: list[DrawnObject] = []
        self._surfaces: dict[Cell, tuple[int, DrawnObject]] = {}  # the topmost, with its height
        self._strangers: set[str] = set()
        self._lines: list[tuple[list[Cell], Location]] = []  # that have no class

    def trace(self) -> Drawing:
        for position in self._map.visible_tile_layers:  # in the plain tree, that is all of them
            self._trace_tiles(self._map.layers[position])
        for group in self._map.objectgroups:
            for thing in group:
                self._trace_object(thing, group)
        self._warn_of_lines()
        rows = tuple("".join(glyph or Terrain.WALL.glyph for glyph in row) for row in self._glyphs)
        cells = {thing.id: Cell(int(thing.x), int(thing.y)) for thing in self._map.objects}
        figures = [*self._figures, *(surface for _, surface in self._surfaces.values())]
        values = _values(self._map.properties)
        return Drawing(rows, self._layers, self._origin, figures, cells, values, self._idle)

    def _place(self, layer: str, at: Cell, object_id: int = 0) -> Location:
        return Location(layer, object_id, Cell(self._origin.x + at.x, self._origin.y + at.y))

    def _trace_tiles(self, layer: Any) -> None:
        tiles = self._map.tile_properties
        idle = {gid for gid, tile in tiles.items() if is_decoration(tile["type"], _values(tile))}
        glyphs = {
            gid: TERRAIN_CLASSES[tile["type"]].glyph
            for gid, tile in tiles.items()
            if tile["type"] in TERRAIN_CLASSES and gid not in idle
        }
        firsts: dict[int, Location] = {}  # so that a wrong surface is one problem, and not many
        for x, y, gid in layer.iter_data():
            if gid in glyphs:
                self._paint(x, y, glyphs[gid], layer)
            elif gid in idle:
                if gid not in firsts:
                    firsts[gid] = self._place(layer.name, Cell(x, y))
                    self._report.warn(why_decoration(tiles[gid]["type"], "tile"), firsts[gid])
            elif gid and tiles[gid]["type"] not in self._strangers:
                place = self._place(layer.name, Cell(x, y))
                if tiles[gid]["type"] == SURFACE:
                    place = firsts.setdefault(gid, place)
                self._trace_odd_tile(tiles[gid], Cell(x, y), layer, place)

    def _paint(self, x: int, y: int, glyph: str, layer: Any) -> None:
        if layer.id >= self._heights[y][x]:
            self._glyphs[y][x], self._layers[y][x] = glyph, layer.name
            self._heights[y][x] = layer.id

    def _trace_odd_tile(
        self, tile: Mapping[str, Any], at: Cell, layer: Any, place: Location
    ) -> None:
        if tile["type"] in OBJECT_CLASSES:
            # Stamped like terrain, where it may have taken the place of the floor.
            self._glyphs[at.y][at.x] = self._glyphs[at.y][at.x] or Terrain.FLOOR.glyph
            self._add(DrawnObject(tile["type"], at, _values(tile), place), layer)
        else:
            self._strangers.add(tile["type"])
            self._warn_if_unknown(tile["type"], "tile", place)

    def _trace_object(self, thing: Any, layer: Any) -> None:
        name = thing.type or thing.properties.get("type", "")  # its own class, or else its tile's
        at = Cell(int(thing.x), int(thing.y))
        place = self._place(layer.name, at, thing.id)
        covered, course = _cells(thing, COVERS) or [at], _cells(thing, COURSE)
        if getattr(thing, IDLE, None):
            self._idle.append(DrawnObject(name, at, _values(thing.properties), place))
        elif name == BEAT:
            self._add(DrawnObject(name, at, {}, place, corners=tuple(course[1:])), layer)
        elif name in OBJECT_CLASSES:
            values = _values(thing.properties)
            for cell in covered:
                self._add(DrawnObject(name, cell, values, place, len(covered) > 1), layer)
        elif name in TERRAIN_CLASSES and thing.gid:
            for x, y in covered:
                if 0 <= x < self._map.width and 0 <= y < self._map.height:
                    self._paint(x, y, TERRAIN_CLASSES[name].glyph, layer)
        elif name in TERRAIN_CLASSES:
            self._report.warn(f"a shape cannot be a {name}; paint that tile instead", place)
        elif not name and (meant := known_class(thing.name)) in OBJECT_CLASSES:
            self._report.warn(
                f"this object has a name but no class, so it is ignored; set its class to {meant}",
                place,
            )
        elif course:
            self._lines.append((course, place))
        else:
            self._warn_if_unknown(name, "object", place)

    def _warn_of_lines(self) -> None:
        monsters = {figure.at for figure in self._figures if figure.class_name == "monster"}
        for corners, place in self._lines:
            if not monsters.isdisjoint(corners):
                self._report.warn(
                    "this line has no class, so the monster on it does not walk it; "
                    f"set its class to {BEAT}",
                    place,
                )

    def _add(self, figure: DrawnObject, layer: Any) -> None:
        if figure.class_name != SURFACE:
            self._figures.append(figure)
        elif figure.at not in self._surfaces or layer.id >= self._surfaces[figure.at][0]:
            self._surfaces[figure.at] = layer.id, figure
        if len(self._figures) > MAX_OBJECTS:
            raise OverLimit(
                f"the map has over {MAX_OBJECTS:,} objects; use fewer, or split the map"
            )
        if len(self._surfaces) > MAX_SURFACES:
            raise OverLimit(f"surfaces cover over {MAX_SURFACES:,} cells; cover fewer")

    def _warn_if_unknown(self, name: str, bearer: str, place: Location) -> None:
        if name and name not in CLASSES:
            match = self._speller.nearest(name, CLASSES)
            cure = f"did you mean '{match}'?" if match else "clear the class if that is meant"
            self._report.warn(
                f"unknown class {quoted(name)}, so this {bearer} is only decoration; {cure}", place
            )
