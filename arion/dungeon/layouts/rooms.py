"""Digs galleries and rooms: one at a time, or wherever there is rock to spare."""

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.layouts.ways import Way, straight
from arion.dungeon.shapes import SHAPES, Shape
from arion.dungeon.site import Rectangle, Site
from arion.world.blueprint import Prop
from arion.world.terrain import ROCK, Terrain

SMALLEST_ROOM = 3
CELLS_PER_TRY = 7  # of each size of room
NICHED_PERCENT = 55  # of the sides of galleries


def dig_room(site: Site, rng: Rng, box: Rectangle, shape: Shape | None = None) -> None:
    """Digs a room of that shape, or of one that suits the region, unless a vault is in the way."""
    if not site.is_unclaimed(box):
        return
    shape = shape or SHAPES[rng.weighted(list(site.plan.rooms.items()))]
    if box.width >= box.height:
        glyphs = "".join(shape(rng, box.width, box.height))
    else:
        glyphs = "".join(map("".join, zip(*shape(rng, box.height, box.width), strict=True)))
    props: dict[str, str] = {
        "M": rng.choice(site.plan.monuments),
        "T": "sarcophagus",
        "C": "crate",
        "c": rng.choice(site.plan.clutter),
    }
    room = []
    for cell, glyph in zip(box.cells(), glyphs, strict=True):
        spot = site.spot(cell)
        if glyph == Terrain.WALL.glyph or site.cells[spot] != Terrain.WALL:
            continue
        room.append(spot)
        if glyph in props:
            site.cells[spot] = Terrain.FLOOR if glyph.islower() else Terrain.PILLAR
            site.put(Prop(at=cell, kind=props[glyph]))
        else:
            site.cells[spot] = ord(glyph)
    site.rooms.append(room)


def fill_with_rooms(site: Site, rng: Rng, largest: int = 7, gap: int = 1) -> None:
    """Fits rooms into the rock that is left, large ones first, up to `gap` cells apart."""
    for length in range(largest, SMALLEST_ROOM, -1):
        for _ in range(len(site.cells) // CELLS_PER_TRY):
            corner = rng.below(len(site.cells))
            if site.cells[corner] != Terrain.WALL:
                continue
            breadth = rng.between(max(SMALLEST_ROOM, length - 3), length)
            size = (length, breadth) if rng.one_in(2) else (breadth, length)
            box = Rectangle(*site.cell(corner), *size)
            if site.is_untouched(box) and site.is_untouched(box, rng.between(1, gap)):
                dig_room(site, rng, box)


def room_about(site: Site, rng: Rng, centre: Cell, sides: tuple[int, ...], shape: Shape) -> None:
    """A room at a junction, if there is space. Passages dug afterwards stop at its walls."""
    box = Rectangle.about(centre, rng.choice(sides), rng.choice(sides))
    if site.is_untouched(box):
        dig_room(site, rng, box, shape)


def dig_galleries(site: Site, rng: Rng, ways: list[Way], niche_spacing: int) -> None:
    """Straight passages, most of them lined with niches."""
    for way in ways:
        for cell in straight(*way):
            site.dig(cell)
    for start, end in ways:
        ahead = start.direction_to(end)
        for side in (ahead.left, ahead.right):
            if rng.percent(NICHED_PERCENT):
                for cell in straight(start, end)[::niche_spacing]:
                    _cut_niche(site, cell.step(side))


def _cut_niche(site: Site, cell: Cell) -> None:
    spot = site.spot(cell)
    if site.is_loose(cell) and site.cells[spot] in ROCK and len(site.beside(spot, ROCK)) == 3:
        site.cells[spot] = Terrain.PILLAR
        site.niches.append(spot)
