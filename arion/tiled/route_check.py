"""The checks that follow a party through linked maps: can it get to everything?"""

from collections.abc import Iterator, Mapping
from functools import cached_property

from arion.content.catalogue import Content
from arion.core.geometry import Cell
from arion.dungeon.gains import LUCK, PICK, Inferences, key_for
from arion.dungeon.reach import cells_of
from arion.dungeon.vaults import entrances
from arion.dungeon.wiring_gains import WiringGains
from arion.dungeon.zones import Explorer, Means, TooIntricate, Zone, Zoning
from arion.tiled.check import arrival
from arion.tiled.problems import Location, quoted
from arion.tiled.reader import MapDraft
from arion.tiled.vocabulary import class_of
from arion.world import blueprint as drawn
from arion.world.terrain import LADDERS
from arion.world.wiring import Lever, Plate

_WORTH_REACHING = (
    drawn.ItemSpot,
    drawn.ChestSpot,
    drawn.ShopSpot,
    drawn.Sign,
    drawn.Key,
    Lever,
    Plate,
    drawn.Teleporter,
)
_MOST_LADDERS = 100  # to complain of, on one map
_CURE = "open a way to it, or see that each lock and gate on the way can be opened first"
_WHISKED = "a teleporter or an exit on its cell carries the party off first, so move one of them"


def check_journey(drafts: Mapping[str, MapDraft], content: Content) -> None:
    """The party begins on the first map. Each exit's `map` is a key of `drafts`, if it is sound."""
    journey = _RouteCheck(drafts, content)
    try:
        journey.check()
    except TooIntricate:
        next(iter(drafts.values())).report.warn(
            "there are too many ways through to try them all; play it to see that it can be won"
        )


class _RouteCheck:
    def __init__(self, drafts: Mapping[str, MapDraft], content: Content) -> None:
        self._drafts = drafts
        inferences = Inferences()
        self._zonings = {name: Zoning(d.blueprint, inferences) for name, d in drafts.items()}
        for wiring in [WiringGains(zoning, content) for zoning in self._zonings.values()]:
            wiring.add_goods()
        self._explorer = Explorer(inferences)
        self._ways_out: set[Zone] = set()
        self._portals: set[Zone] = set()
        self._labels = {key_for(key.label) for key in self._all() if isinstance(key, drawn.Key)}
        for name in drafts:
            self._link(name)
        self._start = self._start_of(next(iter(drafts)))

    def _all(self) -> Iterator[drawn.AnyPlacement]:
        return (thing for draft in self._drafts.values() for thing in draft.blueprint.objects)

    def _link(self, name: str) -> None:
        blueprint, zoning = self._drafts[name].blueprint, self._zonings[name]
        ladders = cells_of(blueprint, map(chr, LADDERS))
        self._ways_out.update(filter(None, map(zoning.standing, ladders)))
        linked = set()
        for thing in blueprint.objects:
            if isinstance(thing, drawn.Teleporter):
                self._portals.add(zoning.at[thing.at])
            elif isinstance(thing, drawn.Exit) and thing.at not in linked:
                linked.add(thing.at)
                far = self._landing(thing.map, thing.start) if thing.map in self._drafts else None
                for zone in zoning.within_reach(thing):
                    self._ways_out.add(zone)
                    zone.leads_to += [far] if far else []

    def _landing(self, name: str, label: str = "") -> Zone | None:
        cell = arrival(self._drafts[name].blueprint, label)
        return self._zonings[name].landing(cell) if cell else None

    def _start_of(self, name: str) -> Zone | None:
        draft = self._drafts[name]
        if not draft.is_vault:
            return self._landing(name)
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
        reached = self._explorer.reach(self._start, [LUCK])
        if not self._ways_out <= reached.keys():
            reached = self._from_another_map() or reached
        for name, draft in self._drafts.items():
            zoning = self._zonings[name]
            if any(zone in reached for cell in zoning.at for zone in zoning.touching(cell)):
                self._check_map(draft, zoning, reached)  # or else the exit to it is at fault

    def _check_map(self, draft: MapDraft, zoning: Zoning, reached: dict[Zone, list[Means]]) -> None:
        if not draft.is_vault:
            ladders = cells_of(draft.blueprint, map(chr, LADDERS))
            lost = [cell for cell in ladders if zoning.standing(cell) not in reached]
            for cell in lost[:_MOST_LADDERS]:
                is_touched = not reached.keys().isdisjoint(zoning.touching(cell))
                self._lost_ladder(draft, cell, _WHISKED if is_touched else _CURE)
        for thing, place in draft.placed():
            zones = zoning.within_reach(thing)
            if zones and reached.keys().isdisjoint(zones):
                is_touched = not reached.keys().isdisjoint(zoning.touching(thing.at))
                self._lost_thing(draft, thing, zones, place, _WHISKED if is_touched else _CURE)
            elif isinstance(thing, drawn.Teleporter) and (pad := zoning.at[thing.at]) in reached:
                self._check_landing(draft, pad, reached[pad][-1], place)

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

    def _lost_ladder(self, draft: MapDraft, cell: Cell, cure: str) -> None:
        name = draft.blueprint.terrain(cell).name.lower()
        draft.report.error(
            f"the {name} cannot be reached from the start; {cure}", draft.place_of(cell)
        )

    def _lost_thing(
        self,
        draft: MapDraft,
        thing: drawn.AnyPlacement,
        zones: list[Zone],
        place: Location,
        cure: str,
    ) -> None:
        report = draft.report
        text = f"the {class_of(thing)} cannot be reached from the start; {cure}"
        if isinstance(thing, drawn.Exit):
            report.error(text, place)
        elif not self._reached_with_a_pick.isdisjoint(zones):
            return
        elif isinstance(thing, drawn.Key) and self._is_behind_its_lock(thing, zones):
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

    def _is_behind_its_lock(self, key: drawn.Key, zones: list[Zone]) -> bool:
        assert self._start
        return any(
            zone in zones for zone, _ in self._explorer.visits(self._start, [key_for(key.label)])
        )

    def _check_landing(self, draft: MapDraft, pad: Zone, held: Means, place: Location) -> None:
        onward = (zone for zone, _ in self._explorer.visits(pad, held) if zone is not pad)
        if not pad.leads_to or not pad.leads_to[0].leads_to:
            return  # its target is at fault
        has_way_out = any(zone in self._portals or zone in self._ways_out for zone in onward)
        if self._ways_out and not has_way_out:
            draft.report.warn(
                "the teleporter strands the party; give its far end a ladder or a way back",
                place,
            )
