"""One map's wiring as the checks look at it, with the words to point at its parts in Tiled."""

from collections.abc import Iterator
from functools import cached_property

from arion.core.geometry import Cell
from arion.dungeon.wiring_gains import can_go_off
from arion.formulas.circuit import Circuit, intricate, numbered
from arion.tiled.problems import Location
from arion.tiled.reader import MapDraft
from arion.tiled.vocabulary import class_of
from arion.world import wiring
from arion.world.blueprint import MonsterSpot
from arion.world.placement import Source, Wire, Wired, wires_from
from arion.world.terrain import Terrain


class Diagram:
    def __init__(self, draft: MapDraft) -> None:
        self.draft, self.blueprint = draft, draft.blueprint
        things = numbered(self.blueprint.objects)
        self.circuit = Circuit(things)
        self._places: dict[int, Location] = {}
        for thing, place in zip(things, draft.places, strict=True):
            if isinstance(thing, Wired):
                self._places.setdefault(thing.id, place)
        ids = {thing.id for thing in intricate(self.blueprint.objects) if isinstance(thing, Wired)}
        # Without the plain levers and plates, which are judged with the rest of the map.
        self.parts = [part for part in self.circuit.parts.values() if part.id in ids]

    def warn(self, text: str, part: Wired) -> None:
        self.draft.report.warn(text, self._places[part.id])

    def error(self, text: str, part: Wired) -> None:
        self.draft.report.error(text, self._places[part.id])

    def note(self, text: str, part: Wired) -> None:
        self.draft.report.note(text, self._places[part.id])

    def spot(self, cell: Cell) -> str:
        x, y = self.draft.in_tiled(cell)
        return f"cell ({x}, {y})"

    def named(self, part: Wired) -> str:
        return f"the {class_of(part)} at {self.spot(part.at)}"

    def end_of(self, wire: Wire) -> str:
        part = self.circuit.parts.get(wire.id)
        return self.named(part) if part else self.spot(wire.at)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.blueprint.width and 0 <= cell.y < self.blueprint.height

    def is_pit(self, cell: Cell) -> bool:
        return self.blueprint.terrain(cell) is Terrain.PIT

    def signals_along(self, source: Source, wire: Wire) -> set[bool]:
        """Which of "on" and "off" may go that way."""
        signals = {True} if wire in getattr(source, "otherwise", ()) else set()
        if wire in source.leads:
            signals |= {True, False} if can_go_off(source) else {not source.is_inverted}
        return signals

    @cached_property
    def has_monsters(self) -> bool:
        return any(isinstance(o, MonsterSpot | wiring.Spawn) for o in self.blueprint.objects)

    @cached_property
    def openable(self) -> set[Cell]:
        return set(self._worked(on=True))

    @cached_property
    def shuttable(self) -> set[Cell]:
        return set(self._worked(on=False))

    def _worked(self, *, on: bool) -> Iterator[Cell]:
        for part in self.circuit.parts.values():
            if isinstance(part, Source):
                wires = (wire for wire in wires_from(part) if not wire.id)
                yield from (wire.at for wire in wires if on in self.signals_along(part, wire))
            elif isinstance(part, (wiring.Open if on else wiring.Close) | wiring.Toggle) or (
                isinstance(part, wiring.Trapdoor) and not on
            ):
                yield from self.circuit.cells(part)
