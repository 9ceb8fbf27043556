"""Whether wiring, or a pit, can leave the party with no way out.

Each source is set off in turn, and the map is explored again as that leaves it. All else is taken
to have gone well, so one is blamed only if it alone shuts the party in.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.core.words import as_id
from arion.dungeon.gains import ENDED, LUCK, PICK
from arion.dungeon.reach import cells_of
from arion.dungeon.vaults import entrances
from arion.dungeon.wiring_gains import Happening, WiringGains, is_worked_by_hand
from arion.dungeon.zones import Explorer, Zone, Zoning
from arion.formulas.circuit import numbered
from arion.formulas.passage import OPENABLE, WAYS
from arion.tiled.adventure_check import leads_to_hall
from arion.tiled.diagram import Diagram
from arion.tiled.routes import Routes
from arion.tiled.talk_check import choices_of
from arion.tiled.vocabulary import class_of
from arion.tiled.wiring_check import follows_the_party
from arion.world import wiring
from arion.world.blueprint import Blueprint, Exit, Lock, PersonSpot, Prop
from arion.world.placement import Source, Wire, Wired
from arion.world.terrain import LADDERS, Terrain

_MOST_WORK = 400_000  # for one map: its cells each time that it is explored, and each signal
_WORK_PER_OBJECT = 100  # since an ear, a plate or a death looks at the cells all round it
_SHUT_FORMS = {Terrain.FLOOR: Terrain.GATE, Terrain.OPEN_DOOR: Terrain.DOOR}


@dataclass
class _Aftermath:
    """Of one signal, when every timer has run out."""

    shut: dict[Cell, int] = field(default_factory=dict)  # with the turns until each is
    opened: set[Cell] = field(default_factory=set)
    pits: set[Cell] = field(default_factory=set)
    spent: set[int] = field(default_factory=set)
    landing: Cell | None = None
    ends: bool = False
    signals: int = 0


def check_shutting_in(routes: Routes, name: str, diagram: Diagram) -> None:
    trial, blueprint = _Trial(routes, name, diagram), diagram.blueprint
    if not (routes.ways_out or routes.can_end()):
        return
    work, size = 0, blueprint.width * blueprint.height + _WORK_PER_OBJECT * len(blueprint.objects)
    for source, on in trial.triggers():
        after = trial.aftermath(source, on=on)
        is_a_risk = bool(after.shut or after.pits or after.landing) and not after.ends
        work += after.signals + (size if is_a_risk else 0)
        if work > _MOST_WORK:
            diagram.note(
                "from this source on, the check has not tried whether wiring can shut the party "
                "in, since the map is too large; play it to see",
                source,
            )
            return
        if is_a_risk and (cell := trial.dead_end(source, after, on=on)):
            diagram.warn(
                f"this {class_of(source)} can leave the party at {diagram.spot(cell)} with no way "
                "out; give it one there, or something that opens the way again",
                source,
            )


def check_falls(routes: Routes) -> None:
    """A pit is the one exit that a party may take by mistake."""
    for name, way, place in routes.placed(Exit):
        zoning = routes.zonings[name]
        falls = (zone for zone in zoning.within_reach(way) if zone in routes.possible.zones)
        fall = next(falls, None) if way.at in zoning.falls else None
        if fall and fall.leads_to:
            held = routes.possible.zones[fall][-1] - {ENDED}
            visits = routes.explorer.visits(fall.leads_to[0], held)
            if not any(zone in routes.ways_out or ENDED in gains for zone, gains in visits):
                routes.drafts[name].report.warn(
                    "the pit drops the party where it has no way out; "
                    "give the place where it lands a ladder or an exit",
                    place,
                )


class _Trial:
    def __init__(self, routes: Routes, name: str, diagram: Diagram) -> None:
        self._routes, self._name, self._diagram = routes, name, diagram
        self._circuit, self._gains = diagram.circuit, routes.wirings[name]
        self._watches: dict[str, list[wiring.Flag]] = defaultdict(list)
        for part in diagram.parts:
            if isinstance(part, wiring.Flag):
                self._watches[as_id(part.flag)].append(part)

    def _can_send(self, source: Source, *, on: bool) -> bool:
        return self._gains.sent(source, on=on) in self._routes.possible.gains

    def triggers(self) -> Iterator[tuple[Source, bool | None]]:
        """With what it sends; None for a wrong answer or a wrong step."""
        for part in self._diagram.parts:
            if isinstance(part, Source) and (
                not isinstance(part, wiring.Logic)
                or (isinstance(part, wiring.Timer) and part.running)
            ):
                yield from ((part, on) for on in (True, False) if self._can_send(part, on=on))
                if isinstance(part, wiring.Riddle) and self._can_send(part, on=True):
                    yield part, None

    def aftermath(self, source: Source, *, on: bool | None) -> _Aftermath:
        after, order = _Aftermath(), count()
        queue: list[tuple[int, int, Wire, bool]] = []
        seen: set[tuple[int, bool]] = set()

        def send(turn: int, sender: Source, *, on: bool) -> None:
            if (sender.id, on) not in seen and self._can_send(sender, on=on):
                seen.add((sender.id, on))
                if sender.is_once or (sender is source and isinstance(sender, wiring.Timer)):
                    after.spent.add(sender.id)
                for wire in sender.leads:
                    heappush(queue, (turn, next(order), wire, on))

        if on is None:
            queue += [(0, next(order), wire, True) for wire in getattr(source, "otherwise", ())]
        elif not (isinstance(source, wiring.Timer) and source.repeats):
            send(0, source, on=on)
        for flag in self._flags_set_by(source):
            send(0, flag, on=not flag.inverted)
        while queue:
            turn, _, wire, signal = heappop(queue)
            after.signals += 1
            if not wire.id:
                self._work(after, wire.at, turn, opens=signal)
            elif part := self._circuit.parts.get(wire.id):
                for delay, sender, sends in self._answers(after, part, turn, on=signal):
                    after.signals += 1
                    send(turn + delay, sender, on=sends)
        after.shut = {cell: turn for cell, turn in after.shut.items() if self._bars(cell)}
        return after

    def _flags(self, flag: str) -> list[wiring.Flag]:
        return self._watches[as_id(flag)]

    def _flags_set_by(self, source: Source) -> list[wiring.Flag]:
        """By the choices that signal."""
        person = isinstance(source, PersonSpot) and self._routes.content.people.get(source.kind)
        deeds = [choice.does for choice in choices_of(person)] if person else []
        return [w for does in deeds if does.signals for f in does.sets for w in self._flags(f)]

    def _answers(
        self, after: _Aftermath, part: Wired, turn: int, *, on: bool
    ) -> Iterator[tuple[int, Source, bool]]:
        cells = self._circuit.cells(part)
        match part:
            case wiring.AllOf() | wiring.AnyOf():
                yield 0, part, on != part.inverted
            case wiring.Trapdoor():
                after.pits = after.pits | set(cells) if on else after.pits - set(cells)
            case _ if not on:
                pass
            case wiring.Timer(repeats=False):
                yield part.wait, part, not part.inverted
                if part.turns:
                    yield part.wait + part.turns, part, part.inverted
            case wiring.Counter() | wiring.InOrder():
                yield 0, part, True
            case wiring.SetFlag(flag=flag, value=value):
                yield from ((0, watch, value != watch.inverted) for watch in self._flags(flag))
            case wiring.Open() | wiring.Close() | wiring.Toggle():
                for cell in cells:
                    is_shut = cell in after.shut or (
                        self._is_drawn_shut(cell) and cell not in after.opened
                    )
                    flips_open = isinstance(part, wiring.Toggle) and is_shut
                    self._work(after, cell, turn, opens=isinstance(part, wiring.Open) or flips_open)
            case wiring.TeleportHere() if self._diagram.blueprint.terrain(part.at) in WAYS:
                after.landing = part.at
            case wiring.End():
                after.ends = True

    def _is_drawn_shut(self, cell: Cell) -> bool:
        return self._diagram.blueprint.terrain(cell) in OPENABLE

    def _work(self, after: _Aftermath, cell: Cell, turn: int, *, opens: bool) -> None:
        if opens:
            after.shut.pop(cell, None)
            after.opened.add(cell)
        else:
            after.shut[cell] = turn
            after.opened.discard(cell)

    def _bars(self, cell: Cell) -> bool:
        terrain = self._diagram.blueprint.terrain(cell)
        return self._diagram.contains(cell) and (terrain in OPENABLE or terrain is Terrain.FLOOR)

    def _standpoints(self, source: Source, after: _Aftermath, *, on: bool | None) -> list[Cell]:
        """Where the party may be by the time that all is shut."""
        if after.landing:
            return [after.landing]
        cells = self._circuit.cells(source)
        is_plate = isinstance(source, wiring.Plate) and source.held_by in ("item", "anything")
        is_left = (follows_the_party(source) or is_plate) and on == source.is_inverted
        if isinstance(source, Prop | PersonSpot) or is_left:
            cells += [side for cell in cells for side in cell.neighbours()]
        is_there = is_worked_by_hand(source) or follows_the_party(source) or is_plate
        if isinstance(source, wiring.Flag):
            return []  # it is judged with what sets it
        if not (is_there or isinstance(source, wiring.DeathWatch)):
            cells = list(after.shut)
        late = [
            gate for gate, turn in after.shut.items() if turn and self._is_near(cells, gate, turn)
        ]
        doorways = [cell for cell in (*cells, *late) if cell in after.shut]
        sides = [side for cell in doorways for side in cell.neighbours()]
        zoning, possible = self._routes.zonings[self._name], self._routes.possible
        return [
            cell
            for cell in dict.fromkeys(cells + sides)
            if cell not in after.shut and zoning.standing(cell) in possible.zones
            if cell not in after.pits
        ]

    def _is_near(self, cells: list[Cell], gate: Cell, turns: int) -> bool:
        return any(cell.steps_to(gate) <= turns for cell in cells)

    def _as_left(self, after: _Aftermath) -> Blueprint:
        """With all else open that wiring can open."""
        blueprint, zoning = self._diagram.blueprint, self._routes.zonings[self._name]
        rows = [list(row) for row in blueprint.rows]
        could_open = (
            c for c in self._diagram.openable if zoning.at.get(c) in self._routes.possible.gains
        )
        opened = {cell for cell in could_open if cell not in after.shut}
        for x, y in opened:
            rows[y][x] = Terrain.FLOOR.glyph
        for cell in after.shut:
            terrain = blueprint.terrain(cell)
            rows[cell.y][cell.x] = _SHUT_FORMS.get(terrain, terrain).glyph
        for cell in after.pits:
            if blueprint.terrain(cell) is Terrain.FLOOR:
                rows[cell.y][cell.x] = Terrain.PIT.glyph
        objects = (
            o for o in numbered(blueprint.objects) if not (isinstance(o, Lock) and o.at in opened)
        )
        return replace(blueprint, rows=tuple(map("".join, rows)), objects=tuple(objects))

    def _kept(self) -> list[Hashable]:
        """What the party may have had by then, but not the signals that it would have to repeat."""
        spawns = (part for part in self._diagram.parts if isinstance(part, wiring.Spawn))
        spawned = {self._gains.received(spawn.id) for spawn in spawns}
        passing = {
            self._gains.being(part, on=True)
            for part in self._diagram.parts
            if isinstance(part, Source) and not part.is_once
            if follows_the_party(part) or isinstance(part, wiring.AllOf | wiring.AnyOf)
        }
        return [
            gain
            for gain in self._routes.possible.gains - {ENDED, PICK} - passing
            if not isinstance(gain, Zone)
            if not isinstance(gain, Happening) or gain.is_lasting or gain in spawned
        ]

    def dead_end(self, source: Source, after: _Aftermath, *, on: bool | None) -> Cell | None:
        routes, blueprint = self._routes, self._as_left(after)
        zoning = Zoning(blueprint)
        WiringGains(zoning, routes.content, self._name, spent=after.spent).add_goods()
        ways_out, kept = self._ways_out(zoning), [*self._kept(), LUCK]
        explorer = Explorer(zoning.inferences)
        starts = {zoning.landing(c): c for c in reversed(self._standpoints(source, after, on=on))}
        for start, cell in starts.items():
            visits = explorer.visits(start, kept) if start else None
            if visits and not any(zone in ways_out or ENDED in gains for zone, gains in visits):
                return cell
        return None

    def _ways_out(self, zoning: Zoning) -> set[Zone | None]:
        blueprint = zoning.blueprint
        ways = set(map(zoning.standing, cells_of(blueprint, map(chr, LADDERS))))
        exits = (thing for thing in blueprint.objects if isinstance(thing, Exit))
        ways.update(zone for way in exits for zone in zoning.within_reach(way))
        if self._diagram.draft.is_vault:
            ways.add(zoning.outside(way for way, _ in entrances(blueprint)))
        if not any(map(leads_to_hall, self._routes.drafts.values())):
            ways.update(zoning.falls.values())  # to the level below
        return ways
