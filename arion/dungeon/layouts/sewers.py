"""Channels of shallow water with walkways beside them, cisterns, and cellars in between."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon import shapes
from arion.dungeon.layouts.rooms import fill_with_rooms, room_about
from arion.dungeon.layouts.ways import lattice, spread, straight, winding
from arion.dungeon.site import Site
from arion.world.terrain import Terrain

CHANNEL_PITCH = 10
DRAIN_PITCH = 17
BRIDGE_SPACING = 7
ONE_BANK = ((1, 0), (0, 1), (1, 1))
BOTH_BANKS = (*ONE_BANK, (-1, -1), (0, -1), (1, -1), (-1, 0), (-1, 1))


def channels(site: Site, rng: Rng) -> None:
    """A broken grid of narrow channels that meet, or end, in cisterns."""
    junctions, ways = lattice(rng, site.interior.grown(-3), CHANNEL_PITCH, percent=60)
    meetings = Counter(chain(*ways))
    for junction in junctions:
        if meetings[junction] == 1 or rng.one_in(2):
            shape = rng.choice([shapes.cistern, shapes.flooded, shapes.rounded])
            room_about(site, rng, junction, (3, 5, 5, 5, 7), shape)
    _flood(site, [straight(*way) for way in ways], ONE_BANK)
    fill_with_rooms(site, rng, largest=6)


def main_drain(site: Site, rng: Rng) -> None:
    """Broad drains that wander right across the level, from one cistern to another."""
    field = site.interior.grown(-3)
    courses = []
    for lane in spread(rng, field.y + 4, field.bottom - 4, DRAIN_PITCH):
        columns = spread(rng, field.x, field.right, CHANNEL_PITCH)
        bends = [Cell(x, lane + rng.choice([-4, 0, 4])) for x in columns]
        for end in (bends[0], bends[-1]):
            room_about(site, rng, end, (5, 5, 7), shapes.cistern)
        courses += [winding(rng, start, end, longest_leg=12) for start, end in pairwise(bends)]
    _flood(site, courses, BOTH_BANKS)
    fill_with_rooms(site, rng, gap=2)


def _flood(site: Site, courses: list[list[Cell]], banks: Sequence[tuple[int, int]]) -> None:
    for course in courses:
        for count, cell in enumerate(course):
            bridged = count % BRIDGE_SPACING == BRIDGE_SPACING - 2
            site.dig(cell, Terrain.FLOOR if bridged else Terrain.WATER)
    for course in courses:
        for x, y in course:
            for dx, dy in banks:
                site.dig(Cell(x + dx, y + dy))
