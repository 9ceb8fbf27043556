"""Ground to fight with, near monsters: oil, webs or dead magic, and things to be shoved into."""

from collections.abc import Iterator

from arion.core.rng import Rng
from arion.dungeon.garrison import trodden
from arion.dungeon.ladders import main_ways
from arion.dungeon.site import Site
from arion.world.blueprint import MonsterSpot, SurfaceSpot, TrapSpot
from arion.world.terrain import LADDERS, ROCK, WALKABLE, Terrain

FIRST_DEPTH = 2
NEAR = 3  # steps from a monster
PATCH_CELLS = (3, 5)
PATCH_SPACING = 4
_PLAIN = ROCK | {Terrain.FLOOR, Terrain.WATER, Terrain.PILLAR}


def lay_battlegrounds(site: Site, rng: Rng) -> None:
    """None of it lies on a main way, and no pitfall or pool makes any other way impassable."""
    if site.depth < FIRST_DEPTH:
        return
    monsters = [o for o in site.objects if isinstance(o, MonsterSpot)]
    monsters = rng.shuffled([o for o in monsters if not site.fixed[site.spot(o.at)]])
    barred = main_ways(site).union(
        *(site.square(ladder, 1) for ladder in site.spots(LADDERS)),
        *(trodden(site, thing) for thing in site.objects),
        (site.spot(thing.at) for thing in site.objects),
    )
    free = {spot for spot in site.vacant() if spot not in barred and not site.fixed[spot]}
    _set_drops(site, rng, [o for o in monsters if o.facing or o.asleep], free)
    _lay_patches(site, rng, monsters, free)


def _set_drops(site: Site, rng: Rng, posts: list[MonsterSpot], free: set[int]) -> None:
    drops = rng.shuffled([*site.plan.pitfalls, *[None] * site.plan.pools])
    for post in posts:
        spot = next(_brinks(site, post, free), None) if drops else None
        if spot is None:
            continue
        free.remove(spot)
        if trap := drops.pop():
            site.put(TrapSpot(at=site.cell(spot), kind=trap, hidden=False))
        else:
            site.cells[spot] = Terrain.DEEP_WATER


def _brinks(site: Site, post: MonsterSpot, free: set[int]) -> Iterator[int]:
    """Nearest first, the spots with room before them for a foe and for whoever shoves it."""
    traps = {site.spot(thing.at) for thing in site.objects if isinstance(thing, TrapSpot)}

    def is_open(spot: int) -> bool:
        return site.cells[spot] in WALKABLE and spot not in traps

    for spot in site.distances([site.spot(post.at)], WALKABLE, NEAR):
        if spot not in free or len(site.beside(spot, _PLAIN)) < len(site.sides):
            continue
        has_room = any(is_open(spot + side) and is_open(spot + 2 * side) for side in site.sides)
        is_alone = traps.isdisjoint(site.square(spot, 1))
        if has_room and is_alone and _can_be_walked_round(site, spot):
            yield spot


def _can_be_walked_round(site: Site, spot: int) -> bool:
    """Whether its open neighbours are joined by the eight spots round it."""
    ground = bytearray([Terrain.WALL]) * len(site.cells)
    for near in site.square(spot, 1):
        ground[near] = Terrain.WALL if near == spot else site.cells[near]
    first, *others = site.beside(spot, WALKABLE)
    return site.distances([first], WALKABLE, ground=ground).keys() >= set(others)


def _lay_patches(site: Site, rng: Rng, monsters: list[MonsterSpot], free: set[int]) -> None:
    kinds = [kind for kind, patches in site.plan.battlegrounds.items() for _ in range(patches)]
    steps = site.distances([site.spot(o.at) for o in monsters], WALKABLE, NEAR)
    near = (spot for spot in rng.shuffled(list(steps)) if spot in free)
    centres = site.spaced(near, len(kinds), PATCH_SPACING)
    for kind, centre in zip(rng.shuffled(kinds), centres, strict=False):
        patch = [spot for spot in site.distances([centre], {Terrain.FLOOR}, 2) if spot in free]
        for spot in patch[: rng.between(*PATCH_CELLS)]:
            site.objects.append(SurfaceSpot(at=site.cell(spot), kind=kind))
