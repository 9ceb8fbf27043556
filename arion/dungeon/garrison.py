"""Marks where monsters go, each group with something to do there."""

from collections.abc import Iterator
from itertools import cycle

from arion.core.rng import Rng
from arion.dungeon.ladders import QUIET_RADIUS, main_ways
from arion.dungeon.site import ANY_WAY, Site
from arion.world.blueprint import AnyPlacement, Beat, ChestSpot, ItemSpot, MonsterSpot
from arion.world.terrain import PASSABLE, WALKABLE, Terrain

GROUPS = (4, 6)
FEWEST = 3  # besides those of vaults, which count for half
GROUP_SPACING = 5
SWIMMER_ODDS = 2  # of wanderers, where there is water
STRAY_ODDS = 8  # that a sleeper is from deeper down, and best left alone
STRAY_BOOST = (2, 4)
FIRST_FIGHT_STEPS = range(6, 11)
BEAT_STEPS = range(7, 13)
GUARDED_FROM = 2  # steps

Duty = Iterator[tuple[MonsterSpot | Beat, ...]]  # the places where it could be done


def post_monsters(site: Site, rng: Rng) -> None:
    """In turn: a sleeper by treasure, a guard before it, a patrol on a main way, a wanderer."""
    arrivals = site.spots({Terrain.LADDER_UP})
    barred = {spot for ladder in arrivals for spot in site.square(ladder, QUIET_RADIUS + 1)}
    steps, ways = site.distances(arrivals, ANY_WAY), main_ways(site)
    floor = [spot for spot in rng.shuffled(site.vacant()) if spot not in barred]
    hoards = [site.spot(o.at) for o in site.objects if isinstance(o, ItemSpot | ChestSpot)]
    hoards = rng.shuffled([spot for spot in hoards if spot in steps])
    near = site.distances(hoards, WALKABLE, GUARDED_FROM)
    duties = cycle(
        [
            _sleepers(site, rng, [s for s in floor if near.get(s) == 1 and s not in ways]),
            _guards(site, steps, [s for s in floor if near.get(s) == GUARDED_FROM]),
            _patrols(site, rng, barred, [s for s in floor if s in ways]),
            _wanderers(site, rng, floor),
        ]
    )
    count = site.how_many(rng, GROUPS)
    housed = sum(isinstance(o, MonsterSpot) and site.fixed[site.spot(o.at)] for o in site.objects)
    count = max(FEWEST, count - housed // 2)
    if site.depth == 1 and (greeter := _first_fight(site, arrivals, floor)):
        site.put(MonsterSpot(at=site.cell(greeter), count=1))
    for thing in site.objects:
        barred.update(trodden(site, thing))
        if isinstance(thing, MonsterSpot):
            barred.update(site.square(site.spot(thing.at), GROUP_SPACING))
    for _ in range(count):
        for placements in next(duties):
            if (spot := site.spot(placements[0].at)) not in barred:
                for placement in placements:
                    site.put(placement)
                    barred.update(trodden(site, placement))
                barred.update(site.square(spot, GROUP_SPACING))
                break


def trodden(site: Site, thing: AnyPlacement) -> list[int]:
    """Whoever stood on another's beat would take to walking it."""
    legs = thing.legs() if isinstance(thing, Beat) else []
    return [site.spot(cell) for leg in legs for cell in leg]


def _sleepers(site: Site, rng: Rng, spots: list[int]) -> Duty:
    for spot in spots:
        is_stray = site.depth > 1 and rng.one_in(STRAY_ODDS)
        boost = rng.between(*STRAY_BOOST) if is_stray else 0
        yield (MonsterSpot(at=site.cell(spot), asleep=True, boost=boost),)


def _guards(site: Site, steps: dict[int, int], spots: list[int]) -> Duty:
    """Each faces the way that the party is likeliest to come."""
    for spot in (spot for spot in spots if spot in steps):
        facing = site.direction(spot, site.way_back(steps, spot)[1])
        yield (MonsterSpot(at=site.cell(spot), facing=facing),)


def _patrols(site: Site, rng: Rng, barred: set[int], spots: list[int]) -> Duty:
    for spot in (spot for spot in spots if spot not in barred):
        steps = site.distances([spot], WALKABLE, BEAT_STEPS[-1])
        if ends := [end for end, far in steps.items() if far in BEAT_STEPS and end not in barred]:
            way = site.way_back(steps, rng.choice(ends))[::-1]
            at = site.cell(spot)
            if barred.isdisjoint(way):
                yield MonsterSpot(at=at), Beat(at=at, corners=site.corners(way))


def _wanderers(site: Site, rng: Rng, floor: list[int]) -> Duty:
    water = rng.shuffled(site.vacant(Terrain.WATER))
    for spot in floor:
        swims = water and rng.one_in(SWIMMER_ODDS)
        yield (MonsterSpot(at=site.cell(water.pop() if swims else spot)),)


def _first_fight(site: Site, arrivals: list[int], floor: list[int]) -> int | None:
    """Where a lone monster can come at a newcomer soon, with no door to stop it if possible."""
    for through in (WALKABLE, PASSABLE):
        steps = site.distances(arrivals, through, FIRST_FIGHT_STEPS[-1])
        if near := [spot for spot in floor if steps.get(spot, 0) in FIRST_FIGHT_STEPS]:
            return near[0]
    return None
