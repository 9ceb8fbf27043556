"""Planned buildings: rooms that share walls, along straight halls."""

from itertools import pairwise

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon import shapes
from arion.dungeon.layouts.rooms import SMALLEST_ROOM, dig_galleries, dig_room, fill_with_rooms
from arion.dungeon.layouts.ways import circuit, straight
from arion.dungeon.site import Rectangle, Site

LONGEST_ROOM = 9
LARGEST_ROOM = 49  # cells
HALLWAY_BLOCK = 20  # a block of rooms longer than this has a hallway through it
WALLED_UP_ODDS = 6  # rooms left solid, so that the plan is no mere honeycomb
TOWER = 5
TOWER_SPACINGS = (10, 15)
BREACH_ODDS = 4
STATUE_SPACING = 4
NAVE = 5
NAVE_BAY = 9


def wards(site: Site, rng: Rng) -> None:
    """Hallways part the level into wards, and walls part the wards into rooms."""
    for box in _partition(site, rng, site.interior):
        if not rng.one_in(WALLED_UP_ODDS):
            dig_room(site, rng, box)
    fill_with_rooms(site, rng, largest=5)


def citadel(site: Site, rng: Rng) -> None:
    """Towers on a curtain wall, a file of great halls, and two wings that mirror each other."""
    towers = []
    for start, end in circuit(site.interior.grown(-(TOWER // 2))):
        side = straight(start, end)
        spans = max(2, len(side) // rng.choice(TOWER_SPACINGS))
        towers += [side[len(side) * span // spans] for span in range(spans)]
    tower_shapes = [shapes.rounded, shapes.rounded, shapes.pillared, shapes.store, shapes.cross]
    for centre in towers:
        dig_room(site, rng, Rectangle.about(centre, TOWER, TOWER), rng.choice(tower_shapes))
    curtain = [way for way in pairwise([*towers, towers[0]]) if not rng.one_in(BREACH_ODDS)]
    dig_galleries(site, rng, curtain, STATUE_SPACING)
    bailey = site.interior.grown(-TOWER - 1)
    nave_x = (site.width - NAVE) // 2
    for y in range(bailey.y, bailey.bottom - SMALLEST_ROOM + 2, NAVE_BAY + 1):
        bay = Rectangle(nave_x, y, site.width - 2 * nave_x, min(NAVE_BAY, bailey.bottom - y + 1))
        dig_room(site, rng, bay, shapes.pillared)
    wing = bailey._replace(width=nave_x - bailey.x - 1)
    for box in _divide(rng, wing):
        twin = Rng(rng.state)
        dig_room(site, rng, box)
        dig_room(site, twin, box._replace(x=site.width - 1 - box.right))
    fill_with_rooms(site, rng, largest=5)


def _partition(site: Site, rng: Rng, block: Rectangle) -> list[Rectangle]:
    """Digs the hallways of a block, and returns the boxes of its rooms."""
    if max(block.width, block.height) <= HALLWAY_BLOCK:
        return _divide(rng, block)
    first, second = _halves(rng, block, gap=3, least=HALLWAY_BLOCK // 3 + 1)
    if first.y == second.y:
        ends = Cell(second.x - 2, block.y - 1), Cell(second.x - 2, block.bottom + 1)
    else:
        ends = Cell(block.x - 1, second.y - 2), Cell(block.right + 1, second.y - 2)
    for cell in straight(*ends):
        site.dig(cell)
    return _partition(site, rng, first) + _partition(site, rng, second)


def _divide(rng: Rng, block: Rectangle) -> list[Rectangle]:
    longest, area = max(block.width, block.height), block.width * block.height
    if longest <= LONGEST_ROOM and area <= LARGEST_ROOM:
        return [block]
    first, second = _halves(rng, block, gap=1, least=SMALLEST_ROOM)
    return _divide(rng, first) + _divide(rng, second)


def _halves(rng: Rng, block: Rectangle, gap: int, least: int) -> tuple[Rectangle, Rectangle]:
    """Cuts across the longer side."""
    x, y, width, height = block
    cut = rng.between(least, max(width, height) - gap - least)
    if width >= height:
        return Rectangle(x, y, cut, height), Rectangle(x + cut + gap, y, width - cut - gap, height)
    return Rectangle(x, y, width, cut), Rectangle(x, y + cut + gap, width, height - cut - gap)
