"""The checks that follow a party through linked maps: can it get to everything?"""

from collections.abc import Iterator, Mapping
from functools import cached_property

from arion.core.geometry import Cell
from arion.dungeon.reach import cells_of
from arion.dungeon.vaults import entrances
from arion.dungeon.zones import PICK, Explorer, Means, TooIntricate, Zone, Zoning, key_for
from arion.tiled.check import arrival
from arion.tiled.problems import Location, quoted
from arion.tiled.reader import MapDraft
from arion.tiled.vocabulary import class_of
from arion.world import blueprint as drawn
from arion.world.terrain import LADDERS

_WORTH_REACHING = (
    drawn.ItemSpot,
    drawn.ChestSpot,
    drawn.ShopSpot,
    drawn.Sign,
    drawn.Key,
    drawn.Lever,
    drawn.Plate,
    drawn.Teleporter,
)
_MOST_LADDERS = 100  # to complain of, on one map
_CURE = "open a way to it, or see that each lock and gate on the way can be opened first"


def check_journey(drafts: Mapping[str, MapDraft]) -> None:
    """The party begins on the first map. Each exit's `map` is a key of `drafts`, if it is sound."""
    journey = _RouteCheck(drafts)
    try:
        journey.check()
    except TooIntricate:
        next(iter(drafts.values())).report.warn(
            "there are too many ways through to try them all; play it to see that it can be won"
        )


class _RouteCheck:
    def __init__(self, drafts: Mapping[str, MapDraft]) -> None:
        self._drafts = drafts
        self._zonings = {name: Zoning(draft.blueprint) for name, draft in drafts.items()}
        self._zones = {name: zoning.at for name, zoning in self._zonings.items()}
        self._explorer = Explorer()
        self._ways_out: set[Zone] = set()
        self._labels = {key_for(key.label) for key in self._all() if isinstance(key, drawn.Key)}
        for name in drafts:
            self._link(name)
        self._start = self._start_of(next(iter(drafts)))

    def _all(self) -> Iterator[drawn.AnyPlacement]:
        return (thing for draft in self._drafts.values() for thing in draft.blueprint.objects)

    def _link(self, name: str) -> None:
        blueprint, zones = self._drafts[name].blueprint, self._zones[name]
        self._ways_out.update(zones[cell] for cell in cells_of(blueprint, map(chr, LADDERS)))
        for thing in blueprint.objects:
            if isinstance(thing, drawn.Exit) and thing.at in zones:
                self._ways_out.add(zones[thing.at])
                far = self._drafts.get(thing.map)
                cell = arrival(far.blueprint, thing.start) if far else None
                if cell and cell in self._zones[thing.map]:
                    zones[thing.at].leads_to.append(self._zones[thing.map][cell])

    def _start_of(self, name: str) -> Zone | None:
        draft, zones = self._drafts[name], self._zones[name]
        if not draft.is_vault:
            cell = arrival(draft.blueprint)
            return zones.get(cell) if cell else None
        outside = self._zonings[name].outside(way for way, _ in entrances(draft.blueprint))
        self._ways_out.update(outside.beside)
        return outside if outside.beside else None

    @cached_property
    def _reached_with_a_pick(self) -> set[Zone]:
        assert self._start
        return set(self._explorer.reach(self._start, [PICK]))

    def check(self) -> None:
        if self._start is None:
            return  # which has been reported
        reached = self._explorer.reach(self._start)
        if not self._ways_out <= reached.keys():
            reached = self._from_another_map() or reached
        for name, draft in self._drafts.items():
            zones = self._zones[name]
            if reached.keys().isdisjoint(zones.values()):
                continue  # the exit that leads here is at fault
            if not draft.is_vault:
                ladders = cells_of(draft.blueprint, map(chr, LADDERS))
                lost = [cell for cell in ladders if zones[cell] not in reached]
                for cell in lost[:_MOST_LADDERS]:
                    self._lost_ladder(draft, cell)
            for thing, place in draft.placed():
                zone = zones.get(thing.at)
                if zone is None:
                    continue
                if zone not in reached:
                    self._lost_thing(draft, thing, zone, place)
                elif isinstance(thing, drawn.Teleporter) and zone.leads_to:
                    onward, _ = self._explorer.walk(zone.leads_to[0], reached[zone][-1])
                    self._check_landing(draft, onward, place)

    def _from_another_map(self) -> dict[Zone, list[Means]] | None:
        """The first map may be a later part of a story, opened only to work on it."""
        first, *others = self._drafts
        for name in others:
            start = self._start_of(name)
            if start and self._ways_out <= (reached := self._explorer.reach(start)).keys():
                self._drafts[first].report.warn(
                    "a party that begins on this map cannot reach every ladder and exit; "
                    f"begin on {quoted(name)}, or open a way"
                )
                self._start = start
                return reached
        return None

    def _lost_ladder(self, draft: MapDraft, cell: Cell) -> None:
        name = draft.blueprint.terrain(cell).name.lower()
        draft.report.error(
            f"the {name} cannot be reached from the start; {_CURE}", draft.place_of(cell)
        )

    def _lost_thing(
        self, draft: MapDraft, thing: drawn.AnyPlacement, zone: Zone, place: Location
    ) -> None:
        report = draft.report
        text = f"the {class_of(thing)} cannot be reached from the start; {_CURE}"
        if isinstance(thing, drawn.Exit):
            report.error(text, place)
        elif zone in self._reached_with_a_pick:
            return
        elif isinstance(thing, drawn.Key) and self._is_behind_its_lock(thing, zone):
            report.error(
                f"the key {quoted(thing.label)} is behind its own lock; move it to the near side",
                place,
            )
        elif isinstance(thing, drawn.Lock) and key_for(thing.label) not in self._labels:
            report.warn(
                f"nothing opens the lock {quoted(thing.label)}; "
                "place a key with the same label, or wire a lever to it",
                place,
            )
        elif isinstance(thing, _WORTH_REACHING):
            report.warn(text, place)

    def _is_behind_its_lock(self, key: drawn.Key, zone: Zone) -> bool:
        assert self._start
        return zone in self._explorer.reach(self._start, [key_for(key.label)])

    def _check_landing(self, draft: MapDraft, onward: list[Zone], place: Location) -> None:
        has_way_out = any(zone.leads_to or zone in self._ways_out for zone in onward)
        if self._ways_out and not has_way_out:
            draft.report.warn(
                "the teleporter strands the party; give its far end a ladder or a way back",
                place,
            )
