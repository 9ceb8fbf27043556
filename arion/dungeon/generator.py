"""Builds a level in stages. The same stream and arguments always give the same level."""

from collections.abc import Sequence

from arion.content.places import Region
from arion.core.errors import MapError
from arion.core.rng import Rng
from arion.dungeon import landmarks, masonry, plots, puzzles
from arion.dungeon.battleground import lay_battlegrounds
from arion.dungeon.check import is_sound
from arion.dungeon.connect import connect
from arion.dungeon.garrison import post_monsters
from arion.dungeon.ladders import set_ladders
from arion.dungeon.layouts import LAYOUTS
from arion.dungeon.populate import leave_treasure, seat_pedlar, set_traps
from arion.dungeon.recipes import cutting_flaw
from arion.dungeon.site import Site
from arion.dungeon.soundscape import lay_soundscape
from arion.dungeon.warden import post_warden
from arion.world.blueprint import Blueprint

SMALLEST_SIDE = 24
FIRST_SIDE = 32
LAST_SIDE = 42
DEPTHS_PER_CELL = 9  # by which a side grows
SIDE_VARIETY = 3
GROWTH = 4  # cells a side, each time that the vaults which must be built do not fit
CROWDED_SIDE = 96  # from here on they are left out instead
PATIENCE = 8  # failures after which they are taken to be in the way
PUZZLE_ATTEMPTS = 30
ATTEMPTS = 100


def generate(
    rng: Rng,
    depth: int,
    region: Region,
    vaults: Sequence[Blueprint],
    size: tuple[int, int] | None = None,
    recipes: Sequence[Blueprint] = (),
) -> Blueprint:
    """A level of that depth. It outgrows `size` only to hold the vaults that it must have.

    It holds a puzzle for each of the `recipes`, as far as there is room.
    """
    if depth < 1:
        raise MapError(f"the dungeon has no level {depth}: its depths count from 1")
    width, height = size or (_side(rng, depth), _side(rng, depth))
    if min(width, height) < SMALLEST_SIDE:
        raise MapError(f"a level needs at least {SMALLEST_SIDE} cells a side")
    if not region.plan:
        raise MapError(f"the region '{region.id}' has no plan for its levels")
    required = plots.required(vaults, depth)
    recipes = [recipe for recipe in recipes if not cutting_flaw(recipe)]
    for attempt in range(1, ATTEMPTS + 1):
        site = Site(width, height, depth, region.plan)
        reserved = [plot for vault in required if (plot := plots.reserve(site, rng, vault))]
        cramped = len(reserved) < len(required) or (required and attempt % PATIENCE == 0)
        if cramped and min(width, height) < CROWDED_SIDE:
            width, height = width + GROWTH, height + GROWTH
            continue
        # A recipe that no level will take must not be the end of the game.
        wanted = recipes if attempt < PUZZLE_ATTEMPTS else ()
        fitted = puzzles.reserve(site, rng, wanted)
        if wanted and not fitted:
            continue
        plots.reserve_by_lot(site, rng, vaults, reserved)
        _dig(site, rng)
        if is_sound(site) and all(puzzles.spread_out(site, rng, each) for each in fitted):
            _furnish(site, rng, region)
            for plot in reserved:
                plots.build(site, plot)
            for puzzle in fitted:
                puzzles.build(site, puzzle)
            objects = tuple(site.objects)
            return Blueprint(
                rows=site.rows(), objects=objects, name=region.name, region=region.id, depth=depth
            )
    raise MapError(f"no level {depth} could be built round its vaults")


def _side(rng: Rng, depth: int) -> int:
    return min(FIRST_SIDE + depth // DEPTHS_PER_CELL, LAST_SIDE) + rng.between(0, SIDE_VARIETY)


def _dig(site: Site, rng: Rng) -> None:
    LAYOUTS[rng.choice(site.plan.layouts)](site, rng)
    connect(site, rng)
    landmarks.clear_away(site)
    landmarks.dress_niches(site, rng)
    landmarks.break_up_halls(site, rng)
    masonry.hang_doors(site, rng)
    set_ladders(site, rng)


def _furnish(site: Site, rng: Rng, region: Region) -> None:
    """Nothing here can bar a way, so the level stays sound."""
    seat_pedlar(site, rng)
    masonry.hide_closets(site, rng)
    masonry.lay_veins(site, rng)
    landmarks.light_rooms(site, rng)
    post_warden(site, rng, region)
    leave_treasure(site, rng)
    post_monsters(site, rng)
    set_traps(site, rng)
    landmarks.set_curios(site, rng)
    landmarks.scatter_clutter(site, rng)
    lay_soundscape(site, rng)
    lay_battlegrounds(site, rng)
