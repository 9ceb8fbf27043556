"""Things to steer by in the dark: columns, tombs, lights and litter."""

from arion.core.rng import Rng
from arion.dungeon.site import ANY_WAY, Site
from arion.world.blueprint import Light, Prop
from arion.world.terrain import ROCK, WALKABLE, Terrain

OPEN_NICHE_ODDS = 4
HALL_RADIUS = 2  # no open space is wider than a torch can show
LANDMARK_SPACING = 3
LIT_PERCENT = 50  # of rooms at the top of the dungeon
LIT_PERCENT_PER_DEPTH = 2
LEAST_LIT_PERCENT = 6
CELLS_PER_TORCH = 24
GLOWING = ("crystals", "fungi")
GLOW_ODDS = 3
GLOW_RADIUS = 2
CURIOS = 2
CURIO_SPACING = 8


def clear_away(site: Site) -> None:
    """Forgets the props and pillars that later digging has walled in or cut through."""
    for spot in site.spots({Terrain.PILLAR}):
        if all(site.cells[near] not in ANY_WAY for near in site.square(spot, 1)):
            site.cells[spot] = Terrain.WALL
    site.objects = [
        thing
        for thing in site.objects
        if site.fixed[spot := site.spot(thing.at)] or site.cells[spot] not in ROCK
    ]


def dress_niches(site: Site, rng: Rng) -> None:
    """Most niches are filled by a monument. The rest can be stepped into."""
    for spot in site.niches:
        if site.cells[spot] != Terrain.PILLAR:
            continue
        ways = site.beside(spot, ANY_WAY)
        if not ways:
            site.cells[spot] = Terrain.WALL
        elif len(ways) == 1 and rng.one_in(OPEN_NICHE_ODDS):
            site.cells[spot] = Terrain.FLOOR
            site.put(Prop(at=site.cell(spot), kind=site.plan.clutter[0]))
        else:
            site.put(Prop(at=site.cell(spot), kind=site.plan.monuments[0]))


def break_up_halls(site: Site, rng: Rng) -> None:
    """Raises a column or a monument wherever one could stand and see nothing but floor."""
    for spot in rng.shuffled(site.spots({Terrain.FLOOR, Terrain.WATER})):
        if site.beside(spot, ROCK) or spot in site.taken:
            continue
        if all(site.cells[near] in WALKABLE for near in site.square(spot, HALL_RADIUS)):
            if site.cells[spot] == Terrain.FLOOR and rng.one_in(2):
                site.put(Prop(at=site.cell(spot), kind=rng.choice(site.plan.monuments)))
            site.cells[spot] = Terrain.PILLAR


def light_rooms(site: Site, rng: Rng) -> None:
    """Hangs torches in some rooms, fewer with depth, and always where a newcomer first arrives."""
    chance = max(LEAST_LIT_PERCENT, LIT_PERCENT - LIT_PERCENT_PER_DEPTH * site.depth)
    for room in site.rooms:
        if rng.percent(chance):
            _hang_torches(site, rng.shuffled(room), 1 + len(room) // CELLS_PER_TORCH)
    if site.depth == 1:
        _hang_torches(site, list(site.distances(site.spots({Terrain.LADDER_UP}))), 1)


def _hang_torches(site: Site, spots: list[int], count: int) -> None:
    for spot in spots:
        if site.cells[spot] != Terrain.FLOOR or spot in site.taken:
            continue
        if count and (walls := site.beside(spot, {Terrain.WALL})):
            site.put(Light(at=site.cell(spot), facing=site.direction(spot, walls[0])))
            count -= 1


def set_curios(site: Site, rng: Rng) -> None:
    indoors = {spot for room in site.rooms for spot in room}
    spots = (s for s in rng.shuffled(site.vacant()) if s in indoors and _is_corner(site, s))
    kinds = rng.shuffled(site.plan.curios)[:CURIOS]
    for kind, spot in zip(kinds, site.spaced(spots, CURIOS, CURIO_SPACING), strict=False):
        site.put(Prop(at=site.cell(spot), kind=kind))


def _is_corner(site: Site, spot: int) -> bool:
    walls = site.beside(spot, ROCK)
    return len(walls) == 2 and sum(walls) != 2 * spot


def scatter_clutter(site: Site, rng: Rng) -> None:
    """Leaves something against a wall in every stretch that has no landmark yet."""
    marked: set[int] = set()
    for thing in site.objects:
        marked.update(site.square(site.spot(thing.at), LANDMARK_SPACING))
    for spot in rng.shuffled(site.vacant()):
        if spot in marked or len(site.beside(spot, WALKABLE)) == len(site.sides):
            continue
        kind = rng.choice(site.plan.clutter)
        site.put(Prop(at=site.cell(spot), kind=kind))
        if kind in GLOWING and rng.one_in(GLOW_ODDS):
            site.put(Light(at=site.cell(spot), radius=GLOW_RADIUS, bare=True))
        marked.update(site.square(spot, LANDMARK_SPACING))
