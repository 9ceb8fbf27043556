"""What the first-person view shows, in words."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from arion.assist.overland import is_overland
from arion.content.places import SurfaceKind
from arion.core.geometry import DIRECTIONS, Bearing, Cell, Direction
from arion.core.words import counted, listed
from arion.formulas.stealth import is_before
from arion.frontend.country import barrier_name
from arion.frontend.marks import CRACK
from arion.frontend.surfaces import surface_at
from arion.frontend.ways import quarter
from arion.game.fight_views import FeatView
from arion.game.game import Game
from arion.game.views import ChartView, FoeView, View
from arion.textui.foes import stature, surprise, wounds
from arion.textui.speech import sentence
from arion.textui.things import is_town_gate, thing_name
from arion.world.knowledge import Mark
from arion.world.terrain import LADDERS, PASSABLE, WALKABLE, Terrain

TERRAIN_NAMES = {
    Terrain.UNKNOWN: "the unknown",
    Terrain.FLOOR: "floor",
    Terrain.WALL: "a wall",
    Terrain.DOOR: "a shut door",
    Terrain.OPEN_DOOR: "an open door",
    Terrain.BROKEN_DOOR: "a broken door",
    Terrain.SECRET_DOOR: "a wall",
    Terrain.GATE: "a barred gate",
    Terrain.LADDER_UP: "a ladder up",
    Terrain.LADDER_DOWN: "a ladder down",
    Terrain.WATER: "shallow water",
    Terrain.DEEP_WATER: "deep water",
    Terrain.PIT: "a pit",
    Terrain.PILLAR: "a pillar",
    Terrain.MAGMA: "a magma vein",
    Terrain.QUARTZ: "a quartz vein",
    Terrain.RICH_MAGMA: "a magma vein with treasure",
    Terrain.RICH_QUARTZ: "a quartz vein with treasure",
}
MOST_OF_A_KIND = 3
Treachery = Literal["dead", "clinging", "slippery", "flammable"]

_SIDES = ("ahead", "right", "behind", "left")
_AWAY = {
    "ahead": "as you do",
    "behind": "the other way",
    "left": "your left",
    "right": "your right",
}


@dataclass(frozen=True)
class Surroundings:
    view: View
    chart: ChartView
    surfaces: Mapping[str, SurfaceKind]
    relative: bool = False  # by the party's facing, instead of by the compass
    talents: tuple[FeatView, ...] = ()  # the hero's

    @classmethod
    def of(cls, game: Game, relative: bool) -> "Surroundings":
        return cls(game.view(), game.chart(), game.content.surfaces, relative, game.talents())

    def surface(self, cell: Cell) -> str:
        """The name of whatever covers it, if anything does."""
        if self.chart.terrain(cell) is Terrain.WATER:
            return "water"
        covering = self.chart.surfaces.get(cell)
        return self.surfaces[covering].name if covering else ""

    def loudness(self, cell: Cell) -> str:
        """What a step there would be, if it would not be as usual."""
        kind = surface_at(self.chart, cell, self.surfaces)
        if self.chart.terrain(cell) is Terrain.WATER or (kind and kind.din > 0):
            return "loud"
        return "quiet" if kind and kind.din else ""

    def treachery(self, cell: Cell) -> Treachery | None:
        kind = surface_at(self.chart, cell, self.surfaces)
        if not kind or self.chart.terrain(cell) is not Terrain.FLOOR:
            return None
        perils: dict[Treachery, object] = {
            "dead": kind.dead_magic,
            "clinging": kind.clings,
            "slippery": kind.slippery,
            "flammable": kind.flammable,
        }
        return next((peril for peril, holds in perils.items() if holds), None)

    def floor(self, cell: Cell) -> str:
        if (peril := self.treachery(cell)) == "dead":
            return f"{self.surface(cell)} (no magic)"
        if self.is_road(cell) and not peril:
            return self.surface(cell)
        return f"{peril or self.loudness(cell)} {self.surface(cell)}".strip()

    def stretches(self, direction: Direction) -> list[list[Cell]]:
        """Of loud, quiet or treacherous floor, on a walk that way, but for the one underfoot."""
        runs = [
            list(cells) for _, cells in groupby([self.view.at, *self._run(direction)], self.floor)
        ]
        return [cells for cells in runs[1:] if self.loudness(cells[0]) or self.treachery(cells[0])]

    def floors(self, direction: Direction, most: int = MOST_OF_A_KIND) -> str:
        found = []
        for cells in self.stretches(direction)[:most]:
            first, last = (self.view.at.steps_to(cell) for cell in (cells[0], cells[-1]))
            span = f"{first} to {last}" if last > first else f"{first}"
            found.append(f"{self.floor(cells[0])}, {span} {self.way(direction)}")
        return sentence("; ".join(found))

    def terrain_name(self, cell: Cell) -> str:
        terrain = self.chart.terrain(cell)
        if terrain is Terrain.PILLAR and self.view.lighting != "sky":
            return TERRAIN_NAMES[terrain]
        return barrier_name(self.chart, cell, self.surfaces) or TERRAIN_NAMES[terrain]

    def is_road(self, cell: Cell) -> bool:
        kind = surface_at(self.chart, cell, self.surfaces)
        return bool(kind and kind.road) and self.chart.terrain(cell) in WALKABLE

    def underfoot(self) -> str:
        floor = self.floor(self.view.at)
        return f"Underfoot: {floor}." if floor else ""

    def written(self) -> list[str]:
        """What a player or a map maker has typed: the party's names, and the signs and notes."""
        names = [member.name for member in (*self.view.party, *self.view.fallen)]
        return names + [mark.label for mark in self.chart.marks if mark.kind in ("sign", "note")]

    def side(self, direction: Direction) -> str:
        return _SIDES[DIRECTIONS.index(direction) - DIRECTIONS.index(self.view.facing)]

    def way(self, direction: Direction) -> str:
        return self.side(direction) if self.relative else direction

    def where(self, cell: Cell) -> str:
        """As the steps to take, which say more than a bearing and a distance: "2 north 1 east"."""
        south, east = cell.y - self.view.at.y, cell.x - self.view.at.x
        legs = (
            (abs(south), Direction.SOUTH if south > 0 else Direction.NORTH),
            (abs(east), Direction.EAST if east > 0 else Direction.WEST),
        )
        return " ".join(f"{count} {self.way(way)}" for count, way in legs if count) or "here"

    def place(self) -> str:
        view = self.view
        light = f"Your light reaches {counted(view.light, 'step')}."
        light = "You are blind." if view.blind else light if view.light else "You have no light."
        if view.lighting == "sky" and view.daylight == 1 and not view.blind:
            return f"{sentence(view.place)} {view.time}."
        return f"{sentence(view.place)} {view.time}. {light}"

    def heading(self) -> str:
        return f"Facing {self.view.facing}: {self.reach(self.view.facing)}."

    def reach(self, direction: Direction) -> str:
        """How far a walk that way could go, and what would end it."""
        run = self._run(direction)
        gates = {m.at: m for m in self.chart.marks if is_town_gate(m)}
        steps = next((n for n, cell in enumerate(run) if cell in gates), len(run))
        cell = self.view.at.step(direction, steps + 1)
        end = thing_name(gates[cell]) if cell in gates else self.terrain_name(cell)
        for mark in self.chart.marks:
            if mark.kind == "lock" and mark.at == cell:
                end += f" with {thing_name(mark)}"
            elif mark.kind == "shop" and mark.at.step(direction) == cell and mark.wall is direction:
                end = f"the door of {thing_name(mark)}"
        return f"{counted(steps, 'step')}, then {end}" if steps else end

    def openings(self) -> str:
        """Where the sides of the way ahead open: the nearest doorways, and the starts of gaps."""
        if is_overland(self.view):
            return ""  # or every tree would make one
        facing, found = self.view.facing, []
        for steps, cell in enumerate(self._run(facing), 1):
            sides = defaultdict(list)
            for side in (facing.left, facing.right):
                beside = self.chart.terrain(cell.step(side))
                before = self.chart.terrain(cell.step(side).step(facing.opposite))
                if beside in PASSABLE and (before not in PASSABLE or beside is Terrain.DOOR):
                    what = "an opening" if beside is Terrain.FLOOR else TERRAIN_NAMES[beside]
                    sides[what].append(self.side(side))
            if ways := [f"{what} {listed(each)}" for what, each in sides.items()]:
                found.append(f"after {steps}, {listed(ways)}")
        return sentence("; ".join(found[:MOST_OF_A_KIND]))

    def exits(self) -> str:
        ways = [
            self.way(way.direction)
            + ("" if way.terrain is Terrain.FLOOR else f" ({TERRAIN_NAMES[way.terrain]})")
            for way in self.view.exits
        ]
        if all(way.terrain is Terrain.FLOOR for way in self.view.exits) and len(ways) == 4:
            return "Open on all sides."
        return f"Exits: {listed(ways)}." if ways else "No exits."

    def every_direction(self) -> list[Direction]:
        return [self.view.facing.turned(quarters) for quarters in (0, -1, 1, 2)]

    def every_way(self) -> Iterator[str]:
        ahead, *others = self.every_direction()
        yield " ".join(filter(None, [self.heading(), self.openings(), self.floors(ahead)]))
        for way in others:
            yield f"{sentence(f'{self.side(way)}, {way}: {self.reach(way)}')} {self.floors(way)}"

    def foe(self, foe: FoeView, *, in_full: bool = True) -> str:
        """What seldom changes is left out, unless `in_full`."""
        hurt = [wounds(foe)] if min(foe.health) < 1 else []
        if not foe.hostile:
            parts = [*(foe.states or ["peaceful"]), *hurt]
        elif in_full:
            parts = ["hostile", *self.demeanour(foe), *hurt, *stature(foe)]
        else:
            parts = [*self.demeanour(foe), *hurt]
        line = sentence(", ".join([foe.name, self.where(foe.at), *parts]))
        return f"{line} {surprise(foe)}".strip() if in_full and foe.hostile else line

    def demeanour(self, foe: FoeView) -> list[str]:
        """What an enemy is about, and where it is looking if that matters."""
        words = ["hunting you", *foe.states] if foe.state == "hunting" else list(foe.states)
        if foe.state in ("busy", "suspicious", "searching"):
            words.append(self.gaze(foe.at, foe.facing, len(foe.health)))
        return [*words, self.effort(foe.id)] if foe.winding_up else words

    def effort(self, maker: int) -> str:
        """A warden's warning marks no cells."""
        return "winding up" if any(w.id == maker for w in self.view.wind_ups) else "bellowing"

    def gaze(self, at: Cell, facing: Direction, count: int) -> str:
        if is_before(at, facing, self.view.at):
            return "facing you"
        if is_before(at, facing.opposite, self.view.at):
            return "their backs to you" if count > 1 else "its back to you"
        return f"side on, facing {_AWAY[self.side(facing)] if self.relative else facing}"

    def things(self, marks: Iterable[Mark]) -> list[str]:
        """Nearest first, with those of one name together."""
        return self.sights((self.name_of(mark), mark.at) for mark in marks)

    def name_of(self, mark: Mark) -> str:
        if mark.kind == "fixture" and mark.wall and mark.id == CRACK:
            side = quarter(Bearing(mark.wall), self.view.facing)
            return (
                f"a crack in the wall {side}"
                if self.relative
                else f"a crack in the {mark.wall} wall"
            )
        is_prize = mark.at == self.chart.prize and mark.kind in ("item", "chest")
        return f"the prize, {thing_name(mark)}" if is_prize else thing_name(mark)

    def sights(self, sights: Iterable[tuple[str, Cell]]) -> list[str]:
        places = defaultdict(list)
        for name, cell in sorted(sights, key=lambda sight: self.view.at.steps_to(sight[1])):
            places[name].append(self.where(cell))
        lines = []
        for name, wheres in places.items():
            more = [f"and {len(wheres) - MOST_OF_A_KIND} more"] if wheres[MOST_OF_A_KIND:] else []
            lines.append(sentence(f"{name}, {'; '.join(wheres[:MOST_OF_A_KIND] + more)}"))
        return lines

    def glints(self) -> list[str]:
        return self.sights(("eyes glint in the dark", cell) for cell in self.view.glints)

    def remains(self) -> list[str]:
        return self.sights(dict.fromkeys((each.name, each.at) for each in self.view.remains))

    def ladders(self) -> list[tuple[str, Cell]]:
        return self._charted(LADDERS)

    def pits(self, within: float = math.inf) -> list[tuple[str, Cell]]:
        pits = self._charted({Terrain.PIT})
        return [(name, at) for name, at in pits if self.view.at.steps_to(at) <= within]

    def cracks(self) -> list[Mark]:
        """They are in sight only from close by, and never on the chart."""
        return [mark for mark in self.view.things if (mark.kind, mark.id) == ("fixture", CRACK)]

    def _charted(self, terrains: Container[int]) -> list[tuple[str, Cell]]:
        width = self.chart.width
        return [
            (TERRAIN_NAMES[Terrain(code)], Cell(index % width, index // width))
            for index, code in enumerate(self.chart.cells)
            if code in terrains
        ]

    def here(self) -> str:
        view = self.view
        labels = [action.label[0].lower() + action.label[1:] for action in view.actions]
        pile = f"At your feet: {listed([item.name for item in view.underfoot])}. "
        offer = f"Type do to {listed(labels, 'or')}." if labels else ""
        return pile + offer if len(view.underfoot) > 1 else offer

    def _run(self, direction: Direction) -> list[Cell]:
        cells, cell = [], self.view.at
        while self.chart.terrain(cell := cell.step(direction)) in WALKABLE:
            cells.append(cell)
        return cells
