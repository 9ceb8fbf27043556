"""A level's warden: a beat off the main ways, a prize beside it, and a trap to lead it to."""

from arion.content.places import Region
from arion.core.rng import Rng
from arion.dungeon.ladders import main_ways
from arion.dungeon.site import ANY_WAY, Site
from arion.world.blueprint import Beat, ItemSpot, Light, MonsterSpot, TrapSpot
from arion.world.terrain import LADDERS, ROCK, WALKABLE, Terrain

BEAT_STEPS = range(5, 15)
CLEAR_OF_ARRIVALS, CLEAR_OF_LADDERS = 10, 3  # steps
PRIZE_BOOST, PRIZE_LIGHT = 4, 1
TRAP_STEPS = range(3, 7)  # from the beat
TRIES = 40


def post_warden(site: Site, rng: Rng, region: Region) -> None:
    due = [(first, kind) for kind, first in region.wardens.items() if first <= site.depth]
    ways = main_ways(site)
    if not due or not (way := _find_beat(site, rng, ways)):
        return
    prize, *beat = way
    start = site.cell(beat[0])
    site.put(ItemSpot(at=site.cell(prize), boost=PRIZE_BOOST, prize=True))
    site.put(Light(at=site.cell(prize), radius=PRIZE_LIGHT, bare=True))
    site.put(MonsterSpot(at=start, kind=max(due)[1], count=1))
    site.put(Beat(at=start, corners=site.corners(beat)))
    site.taken.update(beat)
    steps = site.distances(beat, WALKABLE, TRAP_STEPS[-1])
    for spot in rng.shuffled(site.vacant()):
        if steps.get(spot, 0) in TRAP_STEPS and spot not in ways and _can_be_skirted(site, spot):
            site.put(TrapSpot(at=site.cell(spot), hidden=False))
            return


def _find_beat(site: Site, rng: Rng, ways: set[int]) -> list[int]:
    """The prize's spot, and then the beat: the longest found, with room to dodge if possible."""
    barred = ways.union(
        site.distances(site.spots({Terrain.LADDER_UP}), ANY_WAY, CLEAR_OF_ARRIVALS),
        site.distances(site.spots(LADDERS), ANY_WAY, CLEAR_OF_LADDERS),
    )
    ground = bytearray(site.cells)
    for spot in barred:
        ground[spot] = Terrain.WALL
    free = [s for s in rng.shuffled(site.vacant()) if s not in barred and site.beside(s, ROCK)]
    found: list[list[int]] = []
    for prize in free[:TRIES]:
        steps = site.distances([prize], WALKABLE, BEAT_STEPS[-1], ground)
        way = site.way_back(steps, next(reversed(steps)))[::-1]
        if len(way) > BEAT_STEPS[0] and site.cells[way[1]] == Terrain.FLOOR:
            found.append(way)
    return max(found, key=lambda way: _merit(site, way), default=[])


def _merit(site: Site, way: list[int]) -> int:
    return len(way) + min(4, sum(len(site.beside(spot, ANY_WAY)) > 2 for spot in way))


def _can_be_skirted(site: Site, spot: int) -> bool:
    return len(site.beside(spot, WALKABLE)) > 2
