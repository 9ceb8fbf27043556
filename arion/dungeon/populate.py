"""Marks where monsters, treasure, traps and pedlars go. The game rolls what each one is."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from arion.core.rng import Rng
from arion.dungeon.ladders import QUIET_RADIUS, main_ways
from arion.dungeon.masonry import dig_recesses
from arion.dungeon.site import ANY_WAY, Site
from arion.world.blueprint import ChestSpot, ItemSpot, Light, MonsterSpot, ShopSpot, TrapSpot
from arion.world.terrain import LADDERS, PASSABLE, ROCK, WALKABLE, Terrain

USUAL_CELLS = 48 * 48  # a level larger than this holds more of everything

GROUPS = (9, 14)
GROUP_SPACING = 3
ASLEEP_ODDS = 3
SWIMMER_ODDS = 8
STRAY_ODDS = 30  # a monster from deeper down, asleep so that it can be left alone
STRAY_BOOST = (2, 4)
FIRST_FIGHT_STEPS = range(6, 11)

ITEMS = (7, 10)
GOLD = (3, 5)
TREASURE_SPACING = 2
NOOK_BOOST = 2
CHEST_PERCENT = 45  # of levels
LOCKED_PERCENT = 50

DEPTHS_PER_TRAP = 3
MOST_TRAPS = 10

PEDLAR_DEPTH = 3
PEDLAR_ODDS = 3
PEDLAR_LIGHT_RADIUS = 2


def seat_pedlar(site: Site, rng: Rng) -> None:
    """Now and then digs a lit alcove with a shop at the back."""
    if site.depth < PEDLAR_DEPTH or not rng.one_in(PEDLAR_ODDS):
        return
    for (spot,) in islice(dig_recesses(site, rng, length=1), 1):
        (mouth,) = site.beside(spot, ANY_WAY)
        site.put(ShopSpot(at=site.cell(spot), facing=site.direction(mouth, spot)))
        site.put(Light(at=site.cell(spot), radius=PEDLAR_LIGHT_RADIUS, bare=True))


def populate(site: Site, rng: Rng) -> None:
    _leave_treasure(site, rng)
    _post_monsters(site, rng)
    _set_traps(site, rng)


def _how_many(site: Site, rng: Rng, usual: tuple[int, int]) -> int:
    return rng.between(*usual) * max(len(site.cells), USUAL_CELLS) // USUAL_CELLS


def _spaced(site: Site, spots: Iterable[int], count: int, spacing: int) -> list[int]:
    """The first `count` of the spots that keep their distance from each other."""
    chosen: list[int] = []
    crowded: set[int] = set()
    for spot in spots:
        if len(chosen) >= count:
            break
        if spot not in crowded:
            chosen.append(spot)
            crowded.update(site.square(spot, spacing))
    return chosen


def _leave_treasure(site: Site, rng: Rng) -> None:
    """The best lies in the nooks. Next come blind rooms, so that no visit is wasted."""
    for nook in site.nooks:
        site.put(ItemSpot(at=site.cell(nook), boost=NOOK_BOOST))
    items = max(0, _how_many(site, rng, ITEMS) - len(site.nooks))
    gold = _how_many(site, rng, GOLD)
    chests = _how_many(site, rng, (1, 1)) if rng.percent(CHEST_PERCENT) else 0
    in_blind_rooms = (
        islice(_aside(site, rng, room), 1) for room in site.rooms if _is_blind(site, room)
    )
    places = chain(*in_blind_rooms, _aside(site, rng, site.vacant()))
    spots = _spaced(site, places, chests + items + gold, TREASURE_SPACING)
    for number, cell in enumerate(map(site.cell, spots)):
        if number < chests:
            site.put(ChestSpot(at=cell, locked=rng.percent(LOCKED_PERCENT)))
        else:
            site.put(ItemSpot(at=cell, kind="" if number < chests + items else "gold"))


def _is_blind(site: Site, room: list[int]) -> bool:
    """Whether the room has only one way in that can be seen."""
    fringe = {spot + side for spot in room for side in site.sides}.difference(room)
    return sum(site.cells[spot] in PASSABLE for spot in fringe) <= 1


def _aside(site: Site, rng: Rng, spots: list[int]) -> Iterator[int]:
    """In random order, the vacant spots that are by a wall but not in the middle of a passage."""
    for spot in rng.shuffled(spots):
        if site.cells[spot] == Terrain.FLOOR and spot not in site.taken:
            walls = site.beside(spot, ROCK)
            if sum(walls) != spot * len(walls):
                yield spot


def _post_monsters(site: Site, rng: Rng) -> None:
    arrivals = site.spots({Terrain.LADDER_UP})
    quiet = {spot for ladder in arrivals for spot in site.square(ladder, QUIET_RADIUS)}
    floor = [spot for spot in rng.shuffled(site.vacant()) if spot not in quiet]
    water = [spot for spot in rng.shuffled(site.vacant(Terrain.WATER)) if spot not in quiet]
    count = _how_many(site, rng, GROUPS)
    swimmers = sum(rng.one_in(SWIMMER_ODDS) for _ in range(count))
    spots = _spaced(site, water, swimmers, GROUP_SPACING)
    greeter = _first_fight(site, arrivals, floor) if site.depth == 1 else []
    spots += _spaced(site, greeter + floor, count - len(spots), GROUP_SPACING)
    for spot in spots:
        if spot in greeter:
            site.put(MonsterSpot(at=site.cell(spot), count=1))
        elif site.depth > 1 and rng.one_in(STRAY_ODDS):
            site.put(MonsterSpot(at=site.cell(spot), asleep=True, boost=rng.between(*STRAY_BOOST)))
        else:
            site.put(MonsterSpot(at=site.cell(spot), asleep=rng.one_in(ASLEEP_ODDS)))


def _first_fight(site: Site, arrivals: list[int], floor: list[int]) -> list[int]:
    """Where a lone monster can come at a newcomer soon, with no door to stop it if possible."""
    for through in (WALKABLE, PASSABLE):
        steps = site.distances(arrivals, through, FIRST_FIGHT_STEPS[-1])
        if near := [spot for spot in floor if steps.get(spot, 0) in FIRST_FIGHT_STEPS]:
            return near[:1]
    return []


def _set_traps(site: Site, rng: Rng) -> None:
    least = min(site.depth // DEPTHS_PER_TRAP, MOST_TRAPS - 2)
    clear = main_ways(site).union(*(site.square(ladder, 1) for ladder in site.spots(LADDERS)))
    spots = (spot for spot in rng.shuffled(site.vacant()) if spot not in clear)
    for spot in _spaced(site, spots, _how_many(site, rng, (least, least + 2)), TREASURE_SPACING):
        site.put(TrapSpot(at=site.cell(spot)))
