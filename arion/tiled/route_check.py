"""The checks that follow a party through linked maps: can it get to everything?"""

from collections import defaultdict
from functools import cached_property

from arion.core.geometry import Cell
from arion.dungeon.gains import ENDED, LUCK, PICK, key_for
from arion.dungeon.reach import cells_of
from arion.dungeon.zones import Means, Zone, Zoning
from arion.tiled.problems import Location, quoted
from arion.tiled.reader import MapDraft
from arion.tiled.routes import Prospect, Routes
from arion.tiled.vocabulary import class_of
from arion.world import blueprint as drawn
from arion.world import wiring
from arion.world.placement import Wired
from arion.world.terrain import LADDERS

_WORTH_REACHING = (
    drawn.ItemSpot,
    drawn.ChestSpot,
    drawn.ShopSpot,
    drawn.Sign,
    drawn.Key,
    drawn.Teleporter,
    drawn.Entrance,
    drawn.PersonSpot,
    wiring.Lever,
    wiring.Plate,
    wiring.WallButton,
    wiring.Alcove,
    wiring.AreaSpot,
    wiring.Riddle,
)
_MOST_LADDERS = 100  # to complain of, on one map
_CURE = "open a way to it, or see that each lock and gate on the way can be opened first"
_WHISKED = "a teleporter or an exit on its cell carries the party off first, so move one of them"
_BY_LUCK = "can be reached only if what the other notes leave open turns out well"


def check_routes(routes: Routes) -> None:
    """Leaves the `routes` begun, for the checks that follow. May raise `TooIntricate`."""
    _RouteCheck(routes).check()


class _RouteCheck:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._labels = {key.label for _, key, _ in routes.placed(drawn.Key)}

    @cached_property
    def _with_a_pick(self) -> Prospect:
        assert self._routes.start
        return Prospect(self._routes.explorer.reach(self._routes.start, [PICK, LUCK]))

    def check(self) -> None:
        routes = self._routes
        if routes.start is None:
            return  # which has been reported
        routes.begin(routes.start, routes.prospect(routes.start))
        if not routes.ways_out <= routes.possible.zones.keys():
            self._begin_on_another_map()
        for name, draft in routes.drafts.items():
            if routes.is_visited(name):  # or else the exit to it is at fault
                self._check_ladders(draft, routes.zonings[name])
                self._check_things(name, draft, routes.zonings[name])

    def _begin_on_another_map(self) -> None:
        """The first map may be a later part of a story, opened only to work on it."""
        routes = self._routes
        first, *others = routes.drafts
        for name in others:
            start = routes.start_of(name)
            if start and routes.ways_out <= (possible := routes.prospect(start)).zones.keys():
                routes.drafts[first].report.warn(
                    "a party that begins on this map cannot reach every ladder and exit; "
                    f"begin on {quoted(name)}, or open a way"
                )
                routes.begin(start, possible)
                return

    def _cure(self, zoning: Zoning, cell: Cell) -> str:
        is_touched = self._routes.possible.reaches(zoning.touching(cell))
        return _WHISKED if is_touched and cell not in zoning.falls else _CURE

    def _check_ladders(self, draft: MapDraft, zoning: Zoning) -> None:
        routes = self._routes
        ladders = [] if draft.is_vault else cells_of(draft.blueprint, map(chr, LADDERS))
        doubtful = [cell for cell in ladders if zoning.standing(cell) not in routes.certain.zones]
        for cell in doubtful[:_MOST_LADDERS]:
            name, place = draft.blueprint.terrain(cell).name.lower(), draft.place_of(cell)
            if zoning.standing(cell) in routes.possible.zones:
                draft.report.note(f"the {name} {_BY_LUCK}", place)
            else:
                draft.report.error(
                    f"the {name} cannot be reached from the start; {self._cure(zoning, cell)}",
                    place,
                )

    def _check_things(self, name: str, draft: MapDraft, zoning: Zoning) -> None:
        routes = self._routes
        pieces: dict[int, list[Zone]] = defaultdict(list)
        for thing in draft.blueprint.objects:
            if isinstance(thing, Wired) and thing.id:
                pieces[thing.id] += zoning.within_reach(thing)
        for thing, place in draft.placed():
            part = thing.id if isinstance(thing, Wired) else 0
            zones = pieces.pop(part, []) if part else zoning.within_reach(thing)
            if zones and not routes.possible.reaches(zones):
                if not self._works_from_afar(name, thing):
                    self._lost_thing(draft, thing, zones, place, self._cure(zoning, thing.at))
            elif zones and _is_a_goal(thing) and not routes.certain.reaches(zones):
                draft.report.note(f"the {_noun(thing)} {_BY_LUCK}", place)
            elif isinstance(thing, drawn.Teleporter):
                pad = zoning.at[thing.at]
                if pad in routes.possible.zones:
                    self._check_landing(draft, pad, routes.possible.zones[pad][-1], place)

    def _works_from_afar(self, name: str, thing: drawn.AnyPlacement) -> bool:
        """What is thrown may press a plate, and a monster may."""
        gains = self._routes.possible.gains
        return isinstance(thing, wiring.Plate) and self._routes.wirings[name].turned(thing) in gains

    def _lost_thing(
        self,
        draft: MapDraft,
        thing: drawn.AnyPlacement,
        zones: list[Zone],
        place: Location,
        cure: str,
    ) -> None:
        report = draft.report
        text = f"the {_noun(thing)} cannot be reached from the start; {cure}"
        if isinstance(thing, drawn.Exit):
            report.error(text, place)
        elif self._with_a_pick.reaches(zones):
            return
        elif isinstance(thing, drawn.Key) and self._is_behind_its_lock(thing, zones):
            report.error(
                f"the key {quoted(thing.label)} is behind its own lock; move it to the near side",
                place,
            )
        elif isinstance(thing, drawn.Lock) and not self._has_a_key(thing):
            report.warn(
                f"nothing opens the lock {quoted(thing.label)}; "
                "place a key with the same label, or wire a lever to it",
                place,
            )
        elif isinstance(thing, _WORTH_REACHING) or (isinstance(thing, drawn.Prop) and thing.wires):
            report.warn(text, place)

    def _has_a_key(self, lock: drawn.Lock) -> bool:
        return lock.label in self._labels or key_for(lock.label) in self._routes.possible.gains

    def _is_behind_its_lock(self, key: drawn.Key, zones: list[Zone]) -> bool:
        assert self._routes.start
        visits = self._routes.explorer.visits(self._routes.start, [key_for(key.label)])
        return any(zone in zones for zone, _ in visits)

    def _check_landing(self, draft: MapDraft, pad: Zone, held: Means, place: Location) -> None:
        routes = self._routes
        if not pad.leads_to or not pad.leads_to[0].leads_to:
            return  # its target is at fault
        has_way_out = any(
            zone in routes.portals or zone in routes.ways_out or ENDED in gains - held
            for zone, gains in routes.explorer.visits(pad, held)
            if zone is not pad
        )
        if routes.ways_out and not has_way_out:
            draft.report.warn(
                "the teleporter strands the party; give its far end a ladder or a way back",
                place,
            )


def _is_a_prize(thing: drawn.AnyPlacement) -> bool:
    return isinstance(thing, drawn.ItemSpot) and thing.prize


def _is_a_goal(thing: drawn.AnyPlacement) -> bool:
    return isinstance(thing, drawn.Exit) or _is_a_prize(thing)


def _noun(thing: drawn.AnyPlacement) -> str:
    return "prize" if _is_a_prize(thing) else class_of(thing)
