"""Lays loud and quiet floors where they matter, and sets up noises that mask others."""

from arion.core.rng import Rng
from arion.dungeon.site import Site
from arion.world.blueprint import Masker, MonsterSpot, SurfaceSpot
from arion.world.terrain import ROCK, WALKABLE, Terrain

PATCH_CELLS = (4, 9)
EARSHOT = range(2, 6)  # steps from a monster
MASKERS = (1, 2)


def lay_soundscape(site: Site, rng: Rng) -> None:
    """Both go within earshot of monsters, so that the way one takes past them is a choice."""
    monsters = [site.spot(thing.at) for thing in site.objects if isinstance(thing, MonsterSpot)]
    steps = site.distances(monsters, WALKABLE, EARSHOT[-1])
    near = [spot for spot in rng.shuffled(site.vacant()) if steps.get(spot, 0) in EARSHOT]
    kinds = [kind for kind, patches in site.plan.surfaces.items() for _ in range(patches)]
    covered: set[int] = set()
    for kind, centre in zip(rng.shuffled(kinds), site.spaced(near, len(kinds), 3), strict=False):
        patch = list(site.distances([centre], {Terrain.FLOOR}, 3))[: rng.between(*PATCH_CELLS)]
        for spot in (spot for spot in patch if spot not in covered and not site.fixed[spot]):
            site.objects.append(SurfaceSpot(at=site.cell(spot), kind=kind))
            covered.add(spot)
    if site.plan.maskers:
        by_walls = (spot for spot in reversed(near) if len(site.beside(spot, ROCK)) in (1, 3))
        apart = (spot for spot in by_walls if spot not in site.hushed)
        for spot in site.spaced(apart, site.how_many(rng, MASKERS), 10):
            site.put(Masker(at=site.cell(spot), kind=rng.choice(site.plan.maskers)))
