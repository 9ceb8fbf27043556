"""Judges whether a dug level is worth furnishing. One that is not is thrown away."""

from itertools import combinations

from arion.dungeon.connect import count_loops
from arion.dungeon.site import ANY_WAY, Site
from arion.world.terrain import LADDERS, Terrain

LEAST_OPEN_PERCENT = 22  # of the ground outside the vaults
LEAST_LOOPS = 5
CELLS_PER_LOOP = 160  # a level with little ground makes do with fewer
LADDER_SPACING = 12  # steps, even for a party that walks through walls


def is_sound(site: Site) -> bool:
    ups, downs = site.spots({Terrain.LADDER_UP}), site.spots({Terrain.LADDER_DOWN})
    if not ups or len(downs) < 2:
        return False
    ground = site.fixed.count(False)
    open_spots = site.spots(ANY_WAY)
    plain_ways = site.distances(ups[:1])
    ladders = [site.cell(spot) for spot in site.spots(LADDERS)]
    return (
        len(open_spots) * 100 >= ground * LEAST_OPEN_PERCENT
        and count_loops(site) >= min(LEAST_LOOPS, ground // CELLS_PER_LOOP)
        and all(a.steps_to(b) >= LADDER_SPACING for a, b in combinations(ladders, 2))
        and all(spot in plain_ways for spot in ups + downs + site.porches)
        and len(site.distances(ups[:1], ANY_WAY)) == len(open_spots)
    )
