"""Marks where treasure, traps and pedlars go. The game rolls what each one is."""

from collections.abc import Iterator
from itertools import chain, islice

from arion.core.rng import Rng
from arion.dungeon.ladders import main_ways
from arion.dungeon.masonry import dig_recesses
from arion.dungeon.site import ANY_WAY, Site
from arion.world.blueprint import ChestSpot, ItemSpot, Light, ShopSpot, TrapSpot
from arion.world.terrain import LADDERS, PASSABLE, ROCK, Terrain

ITEMS = (7, 10)
GOLD = (3, 5)
TREASURE_SPACING = 2
NOOK_BOOST = 2
ITEMS_PER_PUZZLE = 2  # fewer lie about, and one heap of gold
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


def leave_treasure(site: Site, rng: Rng) -> None:
    """The best lies in the nooks. Next come blind rooms, so that no visit is wasted."""
    for nook in site.nooks:
        site.put(ItemSpot(at=site.cell(nook), boost=NOOK_BOOST))
    items = max(0, site.how_many(rng, ITEMS) - len(site.nooks) - ITEMS_PER_PUZZLE * site.promised)
    gold = max(0, site.how_many(rng, GOLD) - site.promised)
    chests = site.how_many(rng, (1, 1)) if rng.percent(CHEST_PERCENT) else 0
    in_blind_rooms = (
        islice(_aside(site, rng, room), 1) for room in site.rooms if _is_blind(site, room)
    )
    places = chain(*in_blind_rooms, _aside(site, rng, site.vacant()))
    spots = site.spaced(places, chests + items + gold, TREASURE_SPACING)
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


def set_traps(site: Site, rng: Rng) -> None:
    least = min(site.depth // DEPTHS_PER_TRAP, MOST_TRAPS - 2)
    clear = main_ways(site).union(*(site.square(ladder, 1) for ladder in site.spots(LADDERS)))
    spots = (spot for spot in rng.shuffled(site.vacant()) if spot not in clear)
    for spot in site.spaced(spots, site.how_many(rng, (least, least + 2)), TREASURE_SPACING):
        site.put(TrapSpot(at=site.cell(spot)))
