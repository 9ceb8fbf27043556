"""Narrow galleries lined with burial niches, and crypts behind them."""

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon import shapes
from arion.dungeon.layouts.rooms import dig_galleries, fill_with_rooms, room_about
from arion.dungeon.layouts.ways import Way, circuit, lattice, straight
from arion.dungeon.site import Site

GALLERY_PITCH = 10
RING_PITCH = 8
NICHE_SPACING = 2


def galleries(site: Site, rng: Rng) -> None:
    """A broken grid of galleries, with chapels where they cross."""
    junctions, ways = lattice(rng, site.interior.grown(-2), GALLERY_PITCH, percent=80)
    for junction in junctions:
        if rng.one_in(2):
            room_about(site, rng, junction, (3, 5), rng.choice([shapes.rounded, shapes.plain]))
    dig_galleries(site, rng, ways, NICHE_SPACING)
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
    dig_galleries(site, rng, ways, NICHE_SPACING)
    fill_with_rooms(site, rng)
