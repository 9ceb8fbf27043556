"""Getting at the places of a game without walking there."""

from arion.content.places import Place
from arion.dungeon.generator import generate
from arion.game.travel import travel
from arion.rules.context import Journey
from arion.rules.places.areas import main_place
from support.scenes import content, truth


def generate_at(rng, depth, vaults, size=None):
    """A level in the region that the main dungeon has at that depth."""
    region = content().main_dungeon.region_on(max(depth, 1))
    return generate(rng, depth, content().regions[region], vaults, size)


def go_to(game, where):
    """To a depth of the main dungeon, or to a place such as "last_lock" or "caves:2"."""
    ctx = truth(game)
    place = Place.of(where) if isinstance(where, str) else main_place(game.content, where)
    travel(ctx, Journey(place), ())
    return ctx
