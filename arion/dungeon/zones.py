"""Linked maps as a graph of zones, and where in it a party can get to.

A zone is a stretch of cells within which one walks freely, or a single cell that is special: a
barrier, or a teleporter or exit. Since barriers open for good, a party only ever gains; but since
teleporters and exits lead one way, what it has gained depends on the way it took.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from arion.core.geometry import Cell
from arion.dungeon.site import ANY_WAY
from arion.world.blueprint import Blueprint, Exit, Key, Lever, Lock, Plate, Teleporter
from arion.world.terrain import LADDERS, ROCK, SHUT_DOORS, VEINS, Terrain

# What opens a barrier: a key, a pick, or a lever or plate (for which the barrier itself stands).
Means = frozenset[Hashable]
PICK = "pick"

_MOST_STEPS = 2_000_000
_DIGGABLE = frozenset(terrain.glyph for terrain in VEINS)


class TooIntricate(Exception):
    """There are too many ways to try."""


def key_for(label: str) -> Hashable:
    return "key", label


@dataclass(eq=False)
class Zone:
    needs: set[Hashable] = field(default_factory=set)  # any one of these, if there are any
    gives: set[Hashable] = field(default_factory=set)
    beside: dict[Zone, None] = field(default_factory=dict)  # a set that keeps its order
    leads_to: list[Zone] = field(default_factory=list)
    whisks_away: bool = False  # one cannot walk on through it


class Zoning:
    """The zones of one map. Where its exits lead is left to the caller."""

    def __init__(self, blueprint: Blueprint, *, swimming: bool = True) -> None:
        self._blueprint = blueprint
        self._passable = ANY_WAY | {Terrain.DEEP_WATER} if swimming else ANY_WAY
        ways = frozenset(terrain.glyph for terrain in self._passable)
        self.at: dict[Cell, Zone] = {}
        self._add_special_cells()
        for y, row in enumerate(blueprint.rows):
            for x, glyph in enumerate(row):
                if (glyph in ways or glyph in _DIGGABLE) and (x, y) not in self.at:
                    self._fill(Cell(x, y), ways if glyph in ways else _DIGGABLE)
        for (x, y), zone in self.at.items():
            for other in (self.at.get(Cell(x + 1, y)), self.at.get(Cell(x, y + 1))):
                if other and other is not zone:
                    zone.beside[other] = other.beside[zone] = None
        self._wire()

    def outside(self, entrances: Iterable[Cell]) -> Zone:
        """Adds the world beyond those cells, by which a party may go from any one to another."""
        outside = Zone()
        for zone in filter(None, map(self.at.get, entrances)):
            outside.beside[zone] = zone.beside[outside] = None
        return outside

    def _special(self, cell: Cell) -> Zone:
        if cell not in self.at:
            terrain = self._blueprint.terrain(cell)
            zone = self.at[cell] = Zone()
            if terrain not in self._passable:
                zone.needs = {zone, PICK} if terrain in VEINS else {zone}
        return self.at[cell]

    def _add_special_cells(self) -> None:
        terrain = self._blueprint.terrain
        for thing in self._blueprint.objects:
            match thing:
                case Lock() if terrain(thing.at) in SHUT_DOORS:
                    door = self._special(thing.at)
                    door.needs |= {door, key_for(thing.label)}
                case Lever() | Plate() if terrain(thing.target) in ROCK | {Terrain.GATE}:
                    self._special(thing.target)
                case Teleporter():
                    self._special(thing.at).whisks_away = True
                case Exit() if terrain(thing.at) not in LADDERS:
                    self._special(thing.at).whisks_away = True

    def _fill(self, first: Cell, glyphs: frozenset[str]) -> None:
        rows, width, height = self._blueprint.rows, self._blueprint.width, self._blueprint.height
        zone = self.at[first] = Zone(needs={PICK} if glyphs is _DIGGABLE else set())
        queue = [first]
        for cell in queue:
            for beside in cell.neighbours():
                x, y = beside
                inside = 0 <= x < width and 0 <= y < height
                if inside and rows[y][x] in glyphs and beside not in self.at:
                    self.at[beside] = zone
                    queue.append(beside)

    def _wire(self) -> None:
        for thing in self._blueprint.objects:
            match thing, self.at.get(thing.at):
                case Key(label=label), Zone() as zone:
                    zone.gives.add(key_for(label))
                case Lever(target=cell) | Plate(target=cell), Zone() as zone if cell in self.at:
                    zone.gives.add(self.at[cell])
                case Teleporter(target=cell), Zone() as zone if cell in self.at:
                    zone.leads_to.append(self.at[cell])


class Explorer:
    """Tries every way, within one budget for all that it is asked."""

    def __init__(self) -> None:
        self._steps = 0

    def reach(self, start: Zone, means: Iterable[Hashable] = ()) -> dict[Zone, list[Means]]:
        """Each zone that can be reached, and what the party may have with it there."""
        reached: dict[Zone, list[Means]] = defaultdict(list)
        landed: dict[Zone, list[Means]] = defaultdict(list)
        trips = [(start, frozenset(means))]
        while trips:
            landing, held = trips.pop()
            earlier = (landed if landing.whisks_away else reached)[landing]
            self._spend(1 + len(earlier) * (1 + len(held)))
            if any(held <= before for before in earlier):
                continue
            walked, held = self.walk(landing, held)
            landed[landing].append(held)
            for zone in walked:
                reached[zone].append(held)
                trips += [(far, held) for far in zone.leads_to]
        return dict(reached)

    def walk(self, landing: Zone, means: Means) -> tuple[list[Zone], Means]:
        """As far as feet go from there, opening all that can be opened on the way."""
        held = set(means)
        walked = [landing]
        seen = {landing}
        barred: dict[Hashable, list[Zone]] = defaultdict(list)
        for zone in walked:
            ahead = [opened for gain in zone.gives - held for opened in barred.pop(gain, ())]
            held |= zone.gives
            if zone is landing or not zone.whisks_away:
                ahead += zone.beside
            self._spend(1 + len(ahead))
            for other in ahead:
                if other.needs and held.isdisjoint(other.needs):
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
