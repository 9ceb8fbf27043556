"""Sets the ladders far apart, and keeps a way between them clear of traps."""

from arion.core.rng import Rng
from arion.dungeon.site import Site
from arion.world.blueprint import MonsterSpot
from arion.world.terrain import WALKABLE, Terrain

QUIET_RADIUS = 4  # round a ladder up, where no monster starts
FAR_PERCENT = 72  # of the greatest distance there is
EXTRA_LADDER_CELLS = 1500  # a larger level may have a second ladder up


def set_ladders(site: Site, rng: Rng) -> None:
    ladders = [Terrain.LADDER_UP, Terrain.LADDER_DOWN, Terrain.LADDER_DOWN]
    if len(site.cells) > EXTRA_LADDER_CELLS and rng.one_in(2):
        ladders.append(Terrain.LADDER_UP)
    guarded = {
        spot
        for guard in site.objects
        if isinstance(guard, MonsterSpot)
        for spot in site.square(site.spot(guard.at), QUIET_RADIUS)
    }
    roomy = [s for s in site.vacant() if s not in guarded and len(site.beside(s, WALKABLE)) > 2]
    if not roomy:
        return
    placed: list[int] = []
    for ladder in ladders:
        # The first vault is the lair, where there is one: the party should arrive far from it.
        steps = site.distances(placed or site.porches[:1] or [rng.choice(roomy)])
        farthest = max(steps.get(spot, 0) for spot in roomy)
        spot = rng.choice([s for s in roomy if steps.get(s, 0) * 100 >= farthest * FAR_PERCENT])
        site.cells[spot] = ladder
        site.taken.add(spot)
        placed.append(spot)


def main_ways(site: Site) -> set[int]:
    """The spots of a shortest plain way from the first ladder up to the others, and the lair."""
    first, *others = site.spots({Terrain.LADDER_UP}) + site.spots({Terrain.LADDER_DOWN})
    others += site.porches[:1]
    steps = site.distances([first])
    ways = {first}
    for spot in others:
        while spot not in ways:
            ways.add(spot)
            spot = next(spot + s for s in site.sides if steps.get(spot + s) == steps[spot] - 1)
    return ways
