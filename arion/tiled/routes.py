"""Linked maps as one graph, and what a party can reach and bring about in it."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from arion.content.catalogue import SECTIONS, Content
from arion.content.links import links_in
from arion.core.geometry import Cell
from arion.dungeon.gains import ENDED, LUCK, Inferences, item_of, slaying_of
from arion.dungeon.reach import cells_of
from arion.dungeon.vaults import entrances
from arion.dungeon.wiring_gains import WiringGains
from arion.dungeon.zones import Explorer, Means, Zone, Zoning
from arion.tiled.check import arrival
from arion.tiled.problems import Location
from arion.tiled.reader import MapDraft
from arion.world.blueprint import Exit, Teleporter
from arion.world.placement import Placement
from arion.world.terrain import LADDERS

P = TypeVar("P", bound=Placement)

OwnIds = Mapping[str, Collection[str]]  # of an adventure's own entries, by section


class Prospect:
    """All that a party can come to, by one way or another."""

    def __init__(self, zones: dict[Zone, list[Means]]) -> None:
        self.zones = zones

    @cached_property
    def gains(self) -> frozenset[Hashable]:
        return frozenset().union(*{held for each in self.zones.values() for held in each})

    def reaches(self, zones: Iterable[Zone]) -> bool:
        return not self.zones.keys().isdisjoint(zones)


class Routes:
    """The party begins on the first map. Each exit's `map` is a key of `drafts`, if it is sound."""

    def __init__(
        self,
        drafts: Mapping[str, MapDraft],
        content: Content,
        own: OwnIds,
        given: Iterable[Hashable] = (),
    ) -> None:
        """What is `given` may be brought about on other maps than these."""
        self.drafts, self.content, self.own = drafts, content, own
        self._inferences = inferences = Inferences()
        self.zonings = {name: Zoning(d.blueprint, inferences) for name, d in drafts.items()}
        self.wirings = {name: WiringGains(z, content, name) for name, z in self.zonings.items()}
        for wiring in self.wirings.values():
            wiring.add_goods()
        self._add_strays()
        for gain in filter(inferences.heeds, given):
            inferences.add(gain, LUCK)
        self.explorer = Explorer(inferences)
        self.ways_out: set[Zone] = set()
        self.portals: set[Zone] = set()
        for name in drafts:
            self._link(name)
        self.start = self.start_of(next(iter(drafts)))
        self.possible = self.certain = Prospect({})

    def placed(self, kind: type[P]) -> Iterator[tuple[str, P, Location]]:
        """Each with the name of its map."""
        for name, draft in self.drafts.items():
            for thing, place in draft.placed():
                if isinstance(thing, kind):
                    yield name, thing, place

    def prospect(self, start: Zone) -> Prospect:
        return Prospect(self.explorer.reach(start, [LUCK] if self._inferences.heeds(LUCK) else []))

    def begin(self, start: Zone, possible: Prospect) -> None:
        """What is `certain` is had with no luck."""
        self.start, self.possible, self.certain = start, possible, possible
        if self._inferences.heeds(LUCK):
            self.certain = Prospect(self.explorer.reach(start))

    def is_visited(self, name: str) -> bool:
        zoning = self.zonings[name]
        return self.possible.reaches((*zoning.at.values(), *zoning.passing))

    def start_of(self, name: str) -> Zone | None:
        draft = self.drafts[name]
        if not draft.is_vault:
            return self.landing(name)
        outside = self.zonings[name].outside(way for way, _ in entrances(draft.blueprint))
        self.ways_out.update(outside.beside)
        return outside if outside.beside else None

    def landing(self, name: str, label: str = "") -> Zone | None:
        cell = arrival(self.drafts[name].blueprint, label)
        return self.zonings[name].landing(cell) if cell else None

    def can_end(self) -> bool:
        return ENDED in self.possible.gains

    def may_turn_up(self, section: str, kind: str) -> bool:
        """Whether that item or monster may come from anywhere but where the maps put it."""
        entry = getattr(self.content, section)[kind]
        is_own = kind in self.own.get(section, ())
        return not is_own or bool(entry.frequency) or kind in self._made_by_data

    @cached_property
    def _made_by_data(self) -> set[str]:
        """Sold, summoned or conjured. What people ask for and give is followed exactly."""
        return {
            name
            for section in SECTIONS
            for key in self.own.get(section, ())
            for field, _, name in links_in(getattr(self.content, section)[key])
            if section != "people" or ".effects" in field
        }

    def _add_strays(self) -> None:
        for section, gain_of in (("items", item_of), ("monsters", slaying_of)):
            for kind in getattr(self.content, section):
                if self._inferences.heeds(gain_of(kind)) and self.may_turn_up(section, kind):
                    self._inferences.add(gain_of(kind), LUCK)

    def _link(self, name: str) -> None:
        blueprint, zoning = self.drafts[name].blueprint, self.zonings[name]
        ladders = cells_of(blueprint, map(chr, LADDERS))
        self.ways_out.update(filter(None, map(zoning.standing, ladders)))
        linked: set[Cell] = set()
        for thing in blueprint.objects:
            if isinstance(thing, Teleporter):
                self.portals.add(zoning.at[thing.at])
            elif isinstance(thing, Exit) and thing.at not in linked:
                linked.add(thing.at)
                far = self.landing(thing.map, thing.start) if thing.map in self.drafts else None
                for zone in zoning.within_reach(thing):
                    self.ways_out.add(zone)
                    zone.leads_to += [far] if far else []
