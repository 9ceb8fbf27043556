"""Narrow galleries lined with burial niches, and crypts behind them."""

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon import shapes
from arion.dungeon.layouts.rooms import fill_with_rooms, room_about
from arion.dungeon.layouts.ways import Way, circuit, lattice, straight
from arion.dungeon.site import Site
from arion.world.terrain import ROCK, Terrain

GALLERY_PITCH = 10
RING_PITCH = 8
NICHED_PERCENT = 65  # of galleries' sides


def galleries(site: Site, rng: Rng) -> None:
    """A broken grid of galleries, with chapels where they cross."""
    junctions, ways = lattice(rng, site.interior.grown(-2), GALLERY_PITCH, percent=72)
    for junction in junctions:
        if rng.one_in(2):
            room_about(site, rng, junction, (3, 5), rng.choice([shapes.rounded, shapes.plain]))
    _dig_galleries(site, rng, ways)
    fill_with_rooms(site, rng)


def ambulatories(site: Site, rng: Rng) -> None:
    """Galleries in rings, one inside another, round a great tomb."""
    room_about(site, rng, Cell(site.width // 2, site.height // 2), (5, 7), shapes.crypt)
    ways: list[Way] = []
    ring = site.interior.grown(-rng.choice([2, 5]))
    while min(ring.width, ring.height) > RING_PITCH:
        for start, end in circuit(ring):
            side = straight(start, end)
            halfway = side[len(side) // 2]
            for corner in (start, halfway):
                room_about(site, rng, corner, (3, 5), shapes.rounded)
            ways += [way for way in ((start, halfway), (halfway, end)) if not rng.one_in(7)]
        ring = ring.grown(-RING_PITCH)
    _dig_galleries(site, rng, ways)
    fill_with_rooms(site, rng)


def _dig_galleries(site: Site, rng: Rng, ways: list[Way]) -> None:
    for way in ways:
        for cell in straight(*way):
            site.dig(cell)
    for start, end in ways:
        ahead = start.direction_to(end)
        for side in (ahead.left, ahead.right):
            if rng.percent(NICHED_PERCENT):
                for cell in straight(start, end)[::2]:
                    _cut_niche(site, cell.step(side))


def _cut_niche(site: Site, cell: Cell) -> None:
    spot = site.spot(cell)
    if site.is_loose(cell) and site.cells[spot] in ROCK and len(site.beside(spot, ROCK)) == 3:
        site.cells[spot] = Terrain.PILLAR
        site.niches.append(spot)
