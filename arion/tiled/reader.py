"""From a Tiled file to a `Blueprint`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.formulas.passage import TREADABLE
from arion.tiled.coverage import SURFACE
from arion.tiled.decoration import why_decoration
from arion.tiled.drawing import Drawing, DrawnObject, trace
from arion.tiled.files import Files
from arion.tiled.names import squashed
from arion.tiled.problems import WHOLE_MAP, Location, Report
from arion.tiled.values import ValueReader
from arion.tiled.vocabulary import (
    MAP_CLASS,
    OBJECT_CLASSES,
    PEOPLE,
    SOUND_FILE,
    VAULT,
    Property,
    properties_of,
)
from arion.tiled.wires import WireReader, in_order
from arion.world.blueprint import (
    AnyPlacement,
    Beat,
    Blueprint,
    Exit,
    Key,
    Light,
    Lock,
    ShopSpot,
    Sign,
)
from arion.world.terrain import ROCK, WALKABLE, Terrain
from arion.world.wiring import Alcove, Ear, Give, Lever, Riddle, WallButton, WiredLight

WallFitting = Sign | Lever | Light | ShopSpot | WallButton | Alcove | Ear | Riddle | WiredLight

VAULTS_FOLDER, PUZZLES_FOLDER = "vaults", "puzzles"
_WORKS_ON_WALLS = ("open", "close", "toggle")


@dataclass(frozen=True)
class MapDraft:
    """A map that has been read but not checked, with the way back to each part of it in Tiled."""

    blueprint: Blueprint
    places: tuple[Location, ...]  # one for each of the blueprint's objects
    layers: Sequence[Sequence[str | None]]
    origin: Cell
    is_vault: bool
    is_whole: bool  # no tile or object was lost, so what stands where can be trusted
    report: Report

    def placed(self) -> Iterable[tuple[AnyPlacement, Location]]:
        return zip(self.blueprint.objects, self.places, strict=True)

    def place_of(self, cell: Cell) -> Location:
        """Of the tile that makes that cell what it is."""
        return Location(self.layers[cell.y][cell.x], cell=self.in_tiled(cell))

    def in_tiled(self, cell: Cell) -> Cell:
        return Cell(self.origin.x + cell.x, self.origin.y + cell.y)


def read_map(path: Path | str, content: Content | None = None) -> Blueprint:
    """Reads one map, without asking whether it can be played. Raises `MapError`.

    Given the content, it also makes sure that each monster, item and so on exists.
    """
    report = Report(Path(path))
    draft = read_draft(Files(), report, content)
    report.raise_errors()
    assert draft is not None
    return with_labels(draft.blueprint, {})


def read_draft(files: Files, report: Report, content: Content | None) -> MapDraft | None:
    """Reads the report's map. A property that is wrong is reported, and takes its default."""
    drawing = trace(files, report)
    return _Drafter(drawing, content, report).draft() if drawing else None


def with_labels(blueprint: Blueprint, spellings: dict[str, str]) -> Blueprint:
    """Spells each lock's and key's label as it was first spelt, so that the rules can compare."""

    def spelt(label: str) -> str:
        return spellings.setdefault(squashed(label), label.strip())

    objects = tuple(
        replace(thing, label=spelt(thing.label))
        if isinstance(thing, Lock | Key)
        else replace(thing, key=spelt(thing.key))
        if isinstance(thing, Give) and thing.key
        else thing
        for thing in blueprint.objects
    )
    return replace(blueprint, objects=objects)


class _Drafter:
    def __init__(self, drawing: Drawing, content: Content | None, report: Report) -> None:
        self._drawing = drawing
        self._report = report
        self._values = ValueReader(drawing.cells_by_id, content, report)
        self._ground = Blueprint(rows=drawing.rows)
        self._wires = WireReader(drawing.figures, drawing.cells_by_id)

    def draft(self) -> MapDraft:
        drawing, report = self._drawing, self._report
        is_whole = not report.has_errors
        fields = self._fields((*properties_of(MAP_CLASS), VAULT), drawing.values, WHOLE_MAP)
        folder = report.path.absolute().parent.name.casefold()
        is_vault = fields.pop(VAULT.name) or folder == VAULTS_FOLDER
        # A folder of ordinary maps may have that name too.
        fields["is_recipe"] = folder == PUZZLES_FOLDER and not (is_vault or self._has_way_in())
        is_vault |= fields["is_recipe"]
        figures = self._with_footing([*drawing.figures, *self._known_people()])
        placed = [(thing, fig.place) for fig in figures if (thing := self._placement(fig))]
        objects = in_order([thing for thing, _ in placed])
        blueprint = replace(self._ground, objects=objects, **fields)
        places = tuple(place for _, place in placed)
        return MapDraft(
            blueprint, places, drawing.layers, drawing.origin, is_vault, is_whole, report
        )

    def _has_way_in(self) -> bool:
        has_ladder = any(Terrain.LADDER_UP.glyph in row for row in self._drawing.rows)
        return has_ladder or any(each.class_name == "start" for each in self._drawing.figures)

    def _known_people(self) -> list[DrawnObject]:
        """A shape that names somebody in the data files is no decoration."""
        people = []
        for figure in self._drawing.idle:
            kind = figure.values.get("kind", "")
            if figure.class_name == "person" and self._values.knows(PEOPLE, kind):
                people.append(figure)
            else:
                self._report.warn(why_decoration(figure.class_name, "object"), figure.place)
        return people

    def _with_footing(self, figures: Sequence[DrawnObject]) -> list[DrawnObject]:
        """A plate or a trap that is stretched over a wall leaves it out, unless all is wall."""

        def has_footing(figure: DrawnObject) -> bool:
            is_loose = figure.is_spread and figure.class_name not in (SURFACE, *_WORKS_ON_WALLS)
            return not is_loose or self._ground.terrain(figure.at) in TREADABLE

        grounded = {figure.place for figure in figures if has_footing(figure)}
        return [figure for figure in figures if has_footing(figure) or figure.place not in grounded]

    def _fields(
        self, properties: Iterable[Property], texts: Mapping[str, str], place: Location
    ) -> dict[str, Any]:
        fields = {}
        for prop in properties:
            fields[prop.name] = prop.default
            with self._report.noting(place):
                fields[prop.name] = self._values.read(prop, texts.get(prop.name, ""), place)
        return fields

    def _placement(self, figure: DrawnObject) -> AnyPlacement | None:
        fields = self._fields(properties_of(figure.class_name), figure.values, figure.place)
        if msgspec.NODEFAULT in fields.values():
            return None
        if own_sound := fields.pop(SOUND_FILE.name, ""):
            fields["sound"] = own_sound
        thing: AnyPlacement = msgspec.convert(
            {"class": figure.class_name, "at": figure.at, **self._wires.wired(figure, fields)},
            OBJECT_CLASSES[figure.class_name],
        )
        if isinstance(thing, Exit) and not (thing.map or thing.area):
            self._report.error(
                "no map is set; choose the file in this object's properties", figure.place
            )
            return None
        if isinstance(thing, Beat):
            return replace(thing, corners=figure.corners)
        if isinstance(thing, WallFitting) and self._ground.terrain(thing.at) in ROCK:
            return self._off_the_wall(thing, figure)
        return thing

    def _off_the_wall(self, fitting: WallFitting, figure: DrawnObject) -> WallFitting:
        """A fitting that is drawn on a wall belongs to the cell from which one faces that wall."""
        sides: dict[Direction | None, Cell] = {
            facing: cell
            for facing in DIRECTIONS
            if self._ground.terrain(cell := fitting.at.step(facing.opposite)) in WALKABLE
        }
        if not sides:
            return fitting
        facing = fitting.facing if fitting.facing in sides else next(iter(sides))
        if len(sides) > 1 and facing != fitting.facing:
            self._report.warn(
                f"this {figure.class_name} could be on more than one side of its wall, and is put "
                f"where one faces {facing} to see it; set its facing, or move it to the floor",
                figure.place,
            )
        return replace(fitting, at=sides[facing], facing=facing)
