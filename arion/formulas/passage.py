"""What a party can pass, take and set off: one model, for the rules, the errands and the check."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from typing import TypeVar

from arion.core.geometry import Cell
from arion.formulas.circuit import worked_cells
from arion.world.blueprint import Exit, Start, Teleporter
from arion.world.knowledge import MarkKind
from arion.world.placement import Placement
from arion.world.terrain import LADDERS, ROCK, SHUT_DOORS, WALKABLE, Terrain
from arion.world.wiring import Trapdoor

P = TypeVar("P", bound=Placement)

FOOTING = WALKABLE | {Terrain.DEEP_WATER}  # where a party can be
WAYS = FOOTING | SHUT_DOORS  # or can come to be, with no lever and no pick
TREADABLE = WAYS | {Terrain.GATE, Terrain.PIT}  # now, or once it is open
OPENABLE = ROCK | SHUT_DOORS | {Terrain.GATE, Terrain.PIT}  # by wiring
PORTAL_MARKS: tuple[MarkKind, ...] = ("teleporter", "exit")

Portal = Teleporter | Exit


def yields(lock: str | None, keys: Container[str], *, jammed: bool = False) -> bool:
    """Whether a party can get a door open by itself.

    A lock stands up to bashing and a jam to keys, so only a lever opens a door that has both.
    """
    return lock is None or (lock in keys and not jammed)


def start_named(things: Iterable[Placement], label: str = "") -> Start | None:
    """The first start with that label, or else the first of all."""
    starts = [thing for thing in things if isinstance(thing, Start)]
    return next((start for start in starts if start.label == label), next(iter(starts), None))


class Passages:
    """The portals of one level: its teleporters, and the exits that are not on ladders."""

    def __init__(self, terrain: Callable[[Cell], Terrain], things: Iterable[Placement]) -> None:
        self._terrain = terrain
        self._things: dict[Cell, list[Placement]] = defaultdict(list)
        for thing in things:
            self._things[thing.at].append(thing)
        self._wired = {at for here in self._things.values() for at in worked_cells(here)}

    def first(self, cell: Cell, kind: type[P]) -> P | None:
        """Of several on one cell, only this one counts."""
        return next((one for one in self._things.get(cell, ()) if isinstance(one, kind)), None)

    def on_step(self, cell: Cell) -> Portal | None:
        """What carries off a party that steps there, before it can take or pull anything."""
        is_below = self._terrain(cell) in LADDERS or self._can_be_pit(cell)
        return self.first(cell, Teleporter) or (None if is_below else self.first(cell, Exit))

    def under_pit(self, cell: Cell) -> Exit | None:
        """The nearest exit in that pit, which serves the whole of it."""
        return next(filter(None, (self.first(each, Exit) for each in self.pit(cell))), None)

    def pit(self, cell: Cell) -> Iterator[Cell]:
        """All of the pit or the trapdoors that the cell is part of, with the nearest first."""
        cells, seen = [cell], {cell}
        for each in cells:
            yield each
            more = [c for c in each.neighbours() if c not in seen and self._can_be_pit(c)]
            seen.update(more)
            cells += more

    def on_landing(self, cell: Cell) -> Portal | None:
        """What carries on a party that is set down there.

        A portal under a landing place is mostly the way back, so it waits for the party to step
        off and on again. One that leaves no room for that acts at once.
        """
        portal = self.on_step(cell)
        return None if portal is None or any(map(self._is_way, cell.neighbours())) else portal

    def flight(self, teleporter: Teleporter) -> list[Cell]:
        """Each cell on which it sets the party down. None comes twice, so that a loop ends."""
        cells = {teleporter.target: None}
        onward = self.on_landing(teleporter.target)
        while isinstance(onward, Teleporter) and onward.target not in cells:
            cells[onward.target] = None
            onward = self.on_landing(onward.target)
        return list(cells)

    def _can_be_pit(self, cell: Cell) -> bool:
        return self._terrain(cell) is Terrain.PIT or self.first(cell, Trapdoor) is not None

    def _is_way(self, cell: Cell) -> bool:
        return self._terrain(cell) in WAYS or cell in self._wired
