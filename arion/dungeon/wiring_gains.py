"""A map's wiring as gains: which signals can ever be sent, and what they open and give.

It is hopeful. A gate that can be opened counts as open from then on, and the inputs of an `all`
need not be on at one time. So what it cannot reach, no party can.
"""

from collections.abc import Container, Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.core.flood import Costs, Flood
from arion.core.geometry import DIRECTIONS, Cell
from arion.dungeon.gains import ENDED, LUCK, flag_made, item_of, key_for, slaying_of
from arion.dungeon.talk_gains import infer_talk
from arion.dungeon.zones import Zone, Zoning
from arion.formulas.circuit import Circuit, alternatives, intricate, is_answer, worked_cells
from arion.formulas.stealth import THROWING_RANGE
from arion.rules.senses.acoustics import FURTHEST, PAST_DOORS, USUAL
from arion.rules.senses.noise import SHOUT
from arion.world import wiring
from arion.world.blueprint import ItemSpot, Key, MonsterSpot, PersonSpot, Prop
from arion.world.placement import Source, Wire, Wired
from arion.world.terrain import OPAQUE, ROCK, Terrain

_IN_THE_OPEN = Costs({terrain: 1 for terrain in Terrain if terrain not in ROCK})
_WEIGHTS = ItemSpot | Key | MonsterSpot
_PULSES = (
    wiring.WallButton
    | wiring.Ear
    | wiring.Riddle
    | wiring.Counter
    | wiring.InOrder
    | Prop
    | PersonSpot
)
_AT_HAND = (
    wiring.Lever | wiring.WallButton | wiring.Riddle | wiring.Alcove | wiring.AreaSpot | Prop
) | PersonSpot


class Happening(NamedTuple):
    """A gain of one map's wiring."""

    map: str
    what: str
    to: Hashable = None  # a part's id, or a monster
    on: bool = True

    @property
    def is_lasting(self) -> bool:
        return self.what == "is"


def can_be_answered(riddle: wiring.Riddle) -> bool:
    choices = alternatives(riddle.choices) or alternatives(riddle.answer)
    return any(is_answer(riddle, choice) for choice in choices)


def can_go_off(source: Source) -> bool:
    """Having been on."""
    if isinstance(source, wiring.Timer):
        return bool(source.turns or source.repeats or source.wait)
    is_spent_by_on = source.is_once and not (source.is_inverted and hasattr(source, "once"))
    return not isinstance(source, _PULSES) and not is_spent_by_on


class WiringGains:
    """Adds to a zoning. Without `content`, anybody may signal, and any item may be brought."""

    def __init__(
        self,
        zoning: Zoning,
        content: Content | None = None,
        name: str = "",
        *,
        spent: Container[int] = (),
    ) -> None:
        """The `name` tells linked maps apart. Sources that are `spent` send nothing more."""
        self._zoning, self._blueprint, self._content = zoning, zoning.blueprint, content
        self._name, self._spent = name, spent
        self._infer = zoning.inferences.add
        self.circuit = Circuit(intricate(self._blueprint.objects))
        self._here = Happening(name, "visited")
        if self.circuit.parts:
            self._given(self._here, {*zoning.at.values(), *zoning.passing})
        for part in self.circuit.parts.values():
            if isinstance(part, Source):
                self._add_source(part)
            else:
                for piece in self.circuit.pieces[part.id]:
                    self._add_action(piece)

    def add_goods(self) -> None:
        """Only those that are asked for, so all linked maps must have been wired first."""
        heeds = self._zoning.inferences.heeds
        for thing in self._blueprint.objects:
            if isinstance(thing, ItemSpot | Key):
                kind = thing.kind if isinstance(thing, ItemSpot) else "key"
                if heeds(item_of(kind)):
                    self._given(item_of(kind), self._zoning.within_reach(thing))
            elif isinstance(thing, MonsterSpot) and heeds(slaying_of(thing.kind)):
                self._infer(slaying_of(thing.kind), self._death_of(thing))

    def sent(self, source: Source, *, on: bool = True) -> Hashable:
        return self.turned(source, on=on != source.is_inverted)

    def turned(self, source: Source, *, on: bool = True) -> Hashable:
        return Happening(self._name, "turned", source.id, on)

    def received(self, part: int, *, on: bool = True) -> Hashable:
        return Happening(self._name, "received", part, on)

    def being(self, source: Source, *, on: bool) -> Hashable:
        """As it was drawn, or since."""
        return Happening(self._name, "is", source.id, on)

    def worked_from(self, source: Source) -> list[Zone]:
        pieces = self.circuit.pieces[source.id]
        return [zone for piece in pieces for zone in self._zoning.within_reach(piece)]

    def _given(self, gain: Hashable, zones: Iterable[Zone]) -> Hashable:
        for zone in zones:
            zone.gives.add(gain)
        return gain

    def _add_source(self, source: Source) -> None:
        on, off = self.turned(source), self.turned(source, on=False)
        is_on, is_off = self.being(source, on=True), self.being(source, on=False)
        worked = self._given(Happening(self._name, "worked", source.id), self.worked_from(source))
        beginnings = self._beginnings(source)
        for state in beginnings:
            self._infer(self.being(source, on=state), self._here)
        self._infer(is_on, on)
        self._infer(is_off, off)
        if isinstance(source, wiring.Logic):
            self._add_logic(source)
        else:
            self._add_sensor(source, worked)
        if can_go_off(source) or beginnings != [False]:
            for cause in self._causes_of_off(source, worked):
                self._infer(off, is_on, cause)
        if source.id in self._spent:
            return
        self._lead(source.leads, self.sent(source), on=True)
        self._lead(source.leads, self.sent(source, on=False), on=False)
        if isinstance(source, wiring.Riddle | wiring.InOrder):
            slip = worked if isinstance(source, wiring.Riddle) else self.received(source.id)
            self._lead(source.otherwise, slip, on=True)

    def _lead(self, wires: Iterable[Wire], signal: Hashable, *, on: bool) -> None:
        for wire in wires:
            if wire.id:
                self._infer(self.received(wire.id, on=on), signal)
            elif on:
                self._open(wire.at, signal)

    def _open(self, cell: Cell, signal: Hashable) -> None:
        if (barrier := self._zoning.at.get(cell)) and barrier.needs:
            self._infer(barrier, signal)

    def _beginnings(self, source: Source) -> list[bool]:
        """Whether it is on as the map is drawn, or both if that is left open."""
        cells = self.circuit.cells(source)
        match source:
            case wiring.Alcove(takes=takes):
                item = self._zoning.passages.first(source.at, ItemSpot)
                if item and not takes:
                    return [True]
                return [False, True] if item and item.kind in ("", takes) else [False]
            case wiring.Plate(held_by="anything" | "item" | "monster"):
                return [False, True] if not self._laden.isdisjoint(cells) else [False]
        return [False]

    def _causes_of_off(self, source: Source, worked: Hashable) -> list[Hashable]:
        match source:
            case wiring.Flag():
                return [flag_made(source.flag, value=False)]
            case wiring.AllOf() | wiring.AnyOf():
                return [self.sent(each, on=False) for each in self.circuit.inputs[source.id]]
            case wiring.Timer():
                return [self.turned(source)]
            case wiring.Plate(held_by="anything" | "item" | "monster"):
                return [worked, LUCK]  # a monster may stray off it, or make off with its weight
        return [worked]

    def _add_sensor(self, source: Source, worked: Hashable) -> None:
        on = self.turned(source)
        match source:
            case wiring.Alcove(takes=takes) if takes:
                self._infer(on, worked, item_of(takes))
                if self._content is None:
                    self._infer(item_of(takes), LUCK)
            case wiring.Plate(held_by="anything" | "item" | "monster"):
                self._add_weights(source, worked)
            case wiring.Riddle() if not can_be_answered(source):
                pass
            case wiring.Flag():
                self._infer(on, self._here, flag_made(source.flag))
            case wiring.Ear():
                self._add_noises(source)
            case wiring.DeathWatch():
                self._infer(on, self._here, *self._deaths(source))
            case PersonSpot(kind=kind) if self._content:
                if person := self._content.people.get(kind):
                    infer_talk(self._zoning.inferences, person, worked, on)
            case _:
                self._infer(on, worked)

    def _add_logic(self, logic: Source) -> None:
        on, inputs = self.turned(logic), self.circuit.inputs[logic.id]
        match logic:
            case wiring.Timer(running=running):
                self._infer(on, self._here if running else self.received(logic.id))
            case wiring.InOrder() if inputs:
                self._add_sequence(logic)
            case wiring.Counter(count=count):
                feeders = self.circuit.feeders[logic.id]
                if count <= 1 or any(not each.is_once or each not in inputs for each in feeders):
                    self._infer(on, self.received(logic.id))
                else:
                    self._infer(on, *map(self.sent, inputs), count=count)
            case wiring.AllOf() | wiring.AnyOf():
                least = logic.count if isinstance(logic, wiring.AnyOf) else len(inputs)
                live = [self.being(each, on=not each.is_inverted) for each in inputs]
                is_met = self.being(logic, on=True)
                self._infer(is_met, *(live if least > 0 else [self._here]), count=least)
                self._infer(on, is_met, self.received(logic.id))

    def _add_sequence(self, sequence: wiring.InOrder) -> None:
        """It knows what comes to it only by the step, so one source may do for two."""
        steps = {
            step: Happening(self._name, "step", (sequence.id, step))
            for step in self.circuit.steps(sequence)
        }
        for feeder in self.circuit.feeders[sequence.id]:
            if gain := steps.get(getattr(feeder, "step", 0)):
                is_slip = isinstance(feeder, wiring.Riddle | wiring.InOrder)
                self._infer(gain, self.received(sequence.id) if is_slip else self.sent(feeder))
        self._infer(self.turned(sequence), *steps.values())

    def _add_action(self, action: Wired) -> None:
        zoning, signal = self._zoning, self.received(action.id)
        match action:
            case wiring.Open() | wiring.Toggle():
                self._open(action.at, signal)
            case wiring.Trapdoor():
                self._open(action.at, self.received(action.id, on=False))
                if (fall := zoning.falls.get(action.at)) and fall.needs:
                    self._infer(fall, signal)
            case wiring.TeleportHere() if landing := zoning.landing(action.at):
                summons = Zone(needs={signal}, leads_to=[landing], whisks_away=True)
                for zone in self._whereabouts(action):
                    zone.leads_to.append(summons)
            case wiring.Give(key=key, kind=kind):
                self._infer(key_for(key) if key else item_of(kind), signal)
            case wiring.SetFlag(flag=flag, value=value):
                self._infer(flag_made(flag, value=value), signal)
            case wiring.Spawn(kind=kind) if kind:
                self._infer(slaying_of(kind), self._death_of(action))
            case wiring.End():
                self._infer(ENDED, signal)

    def _whereabouts(self, action: Wired) -> Iterable[Zone]:
        """Where the party may be when that is done."""
        sensors = [
            each
            for each in self.circuit.upstream(action)
            if isinstance(each, wiring.Timer) or not isinstance(each, wiring.Logic)
        ]
        if all(is_worked_by_hand(each) for each in sensors):
            near = [zone for each in sensors for zone in self.worked_from(each)]
            beyond = (other for zone in near for other in (*zone.beside, *zone.leads_to))
            if any(isinstance(each, wiring.AreaSpot) and can_go_off(each) for each in sensors):
                near += list(beyond)
            return dict.fromkeys(near)
        return dict.fromkeys([*self._zoning.at.values(), *self._zoning.passing])

    def _add_weights(self, plate: wiring.Plate, worked: Hashable) -> None:
        on, cells = self.turned(plate), self.circuit.cells(plate)
        if plate.held_by != "monster":
            self._infer(on, worked)
            self._given(on, (zone for cell in cells for zone in self._in_line_with(cell)))
            near = Happening(self._name, "near", plate.id)
            self._infer(on, self._given(near, self._around(self._flood(plate.at))), LUCK)
        if plate.held_by == "item":
            return
        flood, zones = self._flood(plate.at), set(self.worked_from(plate))
        at = self._zoning.at
        for coming in {tuple(self._coming_of(m)) for m in self._monsters if at.get(m.at) in zones}:
            self._infer(on, worked, *coming)
        # A spawn finds room near its cell, even from inside a wall.
        if any(self._coming_of(m) or flood.distance(m.at) is not None for m in self._monsters):
            self._infer(on, self._here, LUCK)
        self._infer(on, worked, LUCK)  # a wanderer may come

    def _in_line_with(self, cell: Cell) -> Iterator[Zone]:
        """From where something may be thrown there, or shot."""
        for direction in DIRECTIONS:
            at = cell
            for _ in range(THROWING_RANGE):
                at = at.step(direction)
                if zone := self._zoning.standing(at):
                    yield zone
                if self._blueprint.terrain(at) in OPAQUE:
                    break

    def _add_noises(self, ear: wiring.Ear) -> None:
        on, flood = self.turned(ear), self._flood(ear.at, USUAL, opened=False)
        self._given(on, self._around(flood, SHOUT - ear.loudness))
        flood = self._flood(ear.at, PAST_DOORS)
        self._infer(
            on, self._given(Happening(self._name, "near", ear.id), self._around(flood)), LUCK
        )
        for sound in self.circuit.parts.values():
            if isinstance(sound, wiring.Sound):
                distances = [flood.distance(cell) for cell in self.circuit.cells(sound)]
                if any(d is not None and sound.loudness - d >= ear.loudness for d in distances):
                    self._infer(on, self.received(sound.id))

    def _deaths(self, death: Source) -> list[Hashable]:
        cells = set(self.circuit.cells(death))
        return [self._death_of(each) for each in self._monsters if each.at in cells]

    def _death_of(self, monster: MonsterSpot | wiring.Spawn) -> Hashable:
        gain, zoning = Happening(self._name, "killed", monster), self._zoning
        cells = [monster.at, *monster.at.neighbours()]
        zones = [zone for cell in cells if (zone := zoning.standing(cell))]
        self._infer(
            gain,
            self._given(Happening(self._name, "met", monster), zones),
            *self._coming_of(monster),
        )
        seen = self._given(
            Happening(self._name, "seen", monster), self._around(self._flood(monster.at))
        )
        self._infer(gain, seen, LUCK, *self._coming_of(monster))
        kind = self._content.monsters.get(monster.kind) if self._content else None
        if zoning.falls or (kind and "passes_walls" in kind.habits):
            self._infer(gain, self._here, LUCK, *self._coming_of(monster))
        return gain

    def _coming_of(self, monster: MonsterSpot | wiring.Spawn) -> list[Hashable]:
        return [self.received(monster.id)] if isinstance(monster, wiring.Spawn) else []

    @cached_property
    def _laden(self) -> set[Cell]:
        return {thing.at for thing in self._blueprint.objects if isinstance(thing, _WEIGHTS)}

    @cached_property
    def _monsters(self) -> list[MonsterSpot | wiring.Spawn]:
        return [o for o in self._blueprint.objects if isinstance(o, MonsterSpot | wiring.Spawn)]

    @cached_property
    def _cells(self) -> dict[bool, bytes]:
        """As drawn, and with all open that wiring may open."""
        blueprint = self._blueprint
        drawn = "".join(blueprint.rows).encode()
        opened = bytearray(drawn)
        for x, y in worked_cells(blueprint.objects):
            if 0 <= x < blueprint.width and 0 <= y < blueprint.height:
                opened[y * blueprint.width + x] = Terrain.FLOOR
        return {False: drawn, True: bytes(opened)}

    def _flood(self, cell: Cell, costs: Costs = _IN_THE_OPEN, *, opened: bool = True) -> Flood:
        return Flood(self._cells[opened], self._blueprint.width, cell, FURTHEST, costs)

    def _around(self, flood: Flood, reach: int = FURTHEST) -> set[Zone]:
        return self._zoning.touching_any(flood.cells(reach))


def is_worked_by_hand(source: Source) -> bool:
    """So that the party is there when it sends."""
    is_trodden = isinstance(source, wiring.Plate) and source.held_by == "none"
    return is_trodden or isinstance(source, _AT_HAND)
