"""Linked maps as a graph of zones, and where in it a party can get to.

A zone is a stretch of cells within which one walks freely, or a single cell that is special: a
barrier, a portal or a pit. Barriers are taken to open for good, so a party only ever gains; but
since portals and pits lead one way, what it has gained depends on the way it took.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Set
from dataclasses import dataclass, field

from arion.core.geometry import Cell
from arion.dungeon.gains import PICK, Inferences, key_for
from arion.dungeon.site import ANY_WAY
from arion.formulas.circuit import is_plain, worked_cells
from arion.formulas.passage import WAYS, Passages, yields
from arion.world.blueprint import (
    Blueprint,
    ChestSpot,
    Exit,
    ItemSpot,
    Jam,
    Key,
    Lock,
    MonsterSpot,
    PersonSpot,
    Prop,
    Sign,
    Teleporter,
)
from arion.world.placement import Placement
from arion.world.terrain import LADDERS, ROCK, SHUT_DOORS, VEINS, WALKABLE, Terrain
from arion.world.wiring import AreaSpot, Lever, Plate, Trapdoor

# Gains. The signal that opens a barrier is one, for which the barrier itself stands.
Means = frozenset[Hashable]

_MOST_STEPS = 2_000_000
_DIGGABLE = frozenset(terrain.glyph for terrain in VEINS)


class TooIntricate(Exception):
    """There are too many ways to try."""


@dataclass(eq=False)
class Zone:
    needs: set[Hashable] = field(default_factory=set)  # any one of these, if there are any
    gives: set[Hashable] = field(default_factory=set)
    beside: dict[Zone, None] = field(default_factory=dict)  # a set that keeps its order
    leads_to: list[Zone] = field(default_factory=list)
    whisks_away: bool = False  # one leaves it by `leads_to`, and cannot turn back

    def admits(self, means: Set[Hashable]) -> bool:
        return not self.needs or not means.isdisjoint(self.needs)


class Zoning:
    """The zones of one map. Its exits, and all but plain wiring, are left to the caller."""

    def __init__(
        self, blueprint: Blueprint, inferences: Inferences | None = None, *, swimming: bool = True
    ) -> None:
        self.blueprint = blueprint
        self.inferences = inferences or Inferences()
        self._passable = WAYS if swimming else ANY_WAY
        self.passages = Passages(blueprint.terrain, blueprint.objects)
        ways = frozenset(terrain.glyph for terrain in self._passable)
        self.at: dict[Cell, Zone] = {}  # that a step on to each cell comes to
        self.falls: dict[Cell, Zone] = {}  # into each pit, or through each trapdoor
        self._under: dict[Cell, Exit | None] = {}
        self._falls_to: dict[Exit, list[Zone]] = defaultdict(list)
        self._perches: dict[Cell, Zone] = {}  # on a portal that has not carried the party off
        self._flights: dict[Cell, Zone] = {}  # by the cell on which each first lands
        self._flown_through: dict[Cell, list[Zone]] = defaultdict(list)
        self._add_special_cells()
        for y, row in enumerate(blueprint.rows):
            for x, glyph in enumerate(row):
                if (glyph in ways or glyph in _DIGGABLE) and (x, y) not in self.at:
                    self._fill(Cell(x, y), ways if glyph in ways else _DIGGABLE)
        for (x, y), zone in self.at.items():
            for other in (self.at.get(Cell(x + 1, y)), self.at.get(Cell(x, y + 1))):
                if other and other is not zone:
                    zone.beside[other] = other.beside[zone] = None
        self._add_falls()
        self._wire()

    @property
    def passing(self) -> list[Zone]:
        """Those that are not `at` any cell."""
        return [*self._perches.values(), *self._flights.values(), *self.falls.values()]

    def outside(self, entrances: Iterable[Cell]) -> Zone:
        """Adds the world beyond those cells, by which a party may go from any one to another."""
        outside = Zone()
        for zone in filter(None, map(self.at.get, entrances)):
            outside.beside[zone] = zone.beside[outside] = None
        return outside

    def standing(self, cell: Cell) -> Zone | None:
        """Where a party is that can take, pull or climb what is on that cell."""
        return self._perches.get(cell) or self.at.get(cell)

    def landing(self, cell: Cell) -> Zone | None:
        """Where a party is that has been set down on that cell."""
        if self.blueprint.terrain(cell) is Terrain.PIT:
            return self._plunge(cell)
        return self.at[cell] if self.passages.on_landing(cell) else self.standing(cell)

    def touching(self, cell: Cell) -> list[Zone]:
        """Each zone in which a party sets off what is on that cell."""
        zones = (self.at.get(cell), self._perches.get(cell), *self._flown_through.get(cell, ()))
        return [zone for zone in (*zones, self.falls.get(cell)) if zone]

    def touching_any(self, cells: Collection[Cell]) -> set[Zone]:
        tables = (self.at, self._perches, self.falls)
        return {zone for table in tables if table for zone in map(table.get, cells) if zone}

    def within_reach(self, thing: Placement) -> list[Zone]:
        """Each zone in which a party gets the good of that thing."""
        at, passages = thing.at, self.passages
        if isinstance(thing, Exit) and self.blueprint.terrain(at) not in LADDERS:
            if passages.on_step(at) is thing:
                return [self.at[at]]
            return list(self._falls_to.get(thing, ()))
        if isinstance(thing, Plate | AreaSpot | Sign | Teleporter | Lock):
            return self.touching(at)
        is_boxed = passages.first(at, ChestSpot) and isinstance(thing, ChestSpot | ItemSpot | Key)
        is_faced = is_boxed or isinstance(thing, Prop | PersonSpot | MonsterSpot)
        cells = [at, *at.neighbours()] if is_faced else [at]
        return [zone for cell in cells if (zone := self.standing(cell))]

    def _special(self, cell: Cell) -> Zone:
        if cell not in self.at:
            terrain = self.blueprint.terrain(cell)
            zone = self.at[cell] = Zone()
            if terrain not in self._passable:
                zone.needs = {zone, PICK} if terrain in VEINS else {zone}
        return self.at[cell]

    def _add_special_cells(self) -> None:
        terrain, passages = self.blueprint.terrain, self.passages
        for cell in worked_cells(self.blueprint.objects):
            if terrain(cell) in ROCK | {Terrain.GATE, Terrain.PIT}:
                self._special(cell)
        for thing in self.blueprint.objects:
            at = thing.at
            match thing:
                case Lock(label=label) if terrain(at) in SHUT_DOORS:
                    door, is_jammed = self._special(at), passages.first(at, Jam) is not None
                    door.needs.add(door)
                    if thing is passages.first(at, Lock) and yields(
                        label, [label], jammed=is_jammed
                    ):
                        door.needs.add(key_for(label))
                case Trapdoor() if terrain(at) is Terrain.PIT:
                    self._special(at)
                case Teleporter() | Exit() if passages.on_step(at):
                    self._special(at).whisks_away = True
                    self._perches[at] = Zone(whisks_away=True)

    def _fill(self, first: Cell, glyphs: frozenset[str]) -> None:
        rows, width, height = self.blueprint.rows, self.blueprint.width, self.blueprint.height
        zone = self.at[first] = Zone(needs={PICK} if glyphs is _DIGGABLE else set())
        queue = [first]
        for cell in queue:
            for beside in cell.neighbours():
                x, y = beside
                inside = 0 <= x < width and 0 <= y < height
                if inside and rows[y][x] in glyphs and beside not in self.at:
                    self.at[beside] = zone
                    queue.append(beside)

    def _add_falls(self) -> None:
        """One leads nowhere: a party that climbs out is where it was, and an exit is not ours."""
        blueprint, passages = self.blueprint, self.passages
        rows = enumerate(blueprint.rows)
        glyph = Terrain.PIT.glyph
        pits = [
            Cell(x, y) for y, row in rows if glyph in row for x, g in enumerate(row) if g == glyph
        ]
        trapdoors = [thing.at for thing in blueprint.objects if isinstance(thing, Trapdoor)]
        cells = dict.fromkeys(pits + trapdoors)
        for cell in cells:
            fall = self.falls[cell] = Zone(whisks_away=True)
            if blueprint.terrain(cell) is not Terrain.PIT:
                fall.needs = {fall}
            if cell not in self._under:
                self._find_exits_under(list(passages.pit(cell)))
            if way := self._under[cell]:
                self._falls_to[way].append(fall)
            for side in (cell, *cell.neighbours()):
                if zone := self.standing(side):
                    zone.leads_to.append(fall)

    def _find_exits_under(self, pit: list[Cell]) -> None:
        exits = [way for cell in pit if (way := self.passages.first(cell, Exit))]
        for cell in pit:
            self._under[cell] = (
                self.passages.under_pit(cell) if exits[1:] else next(iter(exits), None)
            )

    def _plunge(self, cell: Cell) -> Zone:
        """A party that is set down over a pit may climb out on any side, or find it bridged."""
        ways = [self.falls[cell], self.at.get(cell)]
        if not self._under[cell]:
            sides = (side for side in cell.neighbours() if self.blueprint.terrain(side) in WALKABLE)
            ways += map(self.standing, sides)
        return Zone(leads_to=[way for way in ways if way], whisks_away=True)

    def _wire(self) -> None:
        for cell, perch in self._perches.items():
            perch.leads_to += filter(None, map(self.at.get, cell.neighbours()))
            if isinstance(portal := self.passages.on_step(cell), Teleporter):
                self.at[cell].leads_to.append(self._flight(portal))
        for thing in self.blueprint.objects:
            match thing:
                case Key(label=label):
                    gain = key_for(label)
                case Lever(target=cell) | Plate(target=cell) if is_plain(thing) and cell in self.at:
                    gain = self.at[cell]
                case _:
                    continue
            for zone in self.within_reach(thing):
                zone.gives.add(gain)

    def _flight(self, teleporter: Teleporter) -> Zone:
        if teleporter.target not in self._flights:
            flight = self._flights[teleporter.target] = Zone(whisks_away=True)
            cells = self.passages.flight(teleporter)
            for cell in cells:
                self._flown_through[cell].append(flight)
            is_exit = isinstance(self.passages.on_landing(cells[-1]), Exit)
            if end := self.at[cells[-1]] if is_exit else self.standing(cells[-1]):
                flight.leads_to.append(end)
        return self._flights[teleporter.target]


class Explorer:
    """Tries every way, within one budget for all that it is asked."""

    def __init__(self, inferences: Inferences | None = None) -> None:
        self._inferences = inferences or Inferences()
        self._steps = 0

    def reach(self, start: Zone, means: Iterable[Hashable] = ()) -> dict[Zone, list[Means]]:
        """Each zone that can be reached, and what the party may have with it there."""
        reached: dict[Zone, list[Means]] = {}
        for zone, held in self.visits(start, means):
            reached.setdefault(zone, []).append(held)
        return reached

    def visits(self, start: Zone, means: Iterable[Hashable]) -> Iterator[tuple[Zone, Means]]:
        """A zone comes again whenever the party can bring something new to it."""
        earlier: dict[Zone, list[Means]] = defaultdict(list)
        brought: set[Hashable] = set()
        self._inferences.take(brought, means)
        trips = [(start, frozenset(brought))]
        while trips:
            landing, held = trips.pop()
            self._spend(1 + len(earlier[landing]) * (1 + len(held)))
            if not landing.admits(held) or any(held <= before for before in earlier[landing]):
                continue
            walked, held = self._walk(landing, held)
            for zone in walked:
                earlier[zone].append(held)
                yield zone, held
                portals = () if zone.whisks_away else (z for z in zone.beside if z.whisks_away)
                trips += [(far, held) for far in (*zone.leads_to, *portals)]

    def _walk(self, landing: Zone, means: Means) -> tuple[list[Zone], Means]:
        """As far as feet go from there and back, opening all that can be opened on the way."""
        if landing.whisks_away and landing.gives <= means:
            return [landing], means
        held = set(means)
        if landing.whisks_away:
            self._inferences.take(held, landing.gives)
            return [landing], frozenset(held)
        walked = [landing]
        seen = {landing}
        barred: dict[Hashable, list[Zone]] = defaultdict(list)
        for zone in walked:
            gained = self._inferences.take(held, zone.gives)
            ahead = [opened for gain in gained for opened in barred.pop(gain, ())]
            ahead += (other for other in zone.beside if not other.whisks_away)
            self._spend(1 + len(ahead))
            for other in ahead:
                if not other.admits(held):
                    for need in other.needs:
                        barred[need].append(other)
                elif other not in seen:
                    seen.add(other)
                    walked.append(other)
        self._spend(len(held))
        return walked, frozenset(held)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise TooIntricate
