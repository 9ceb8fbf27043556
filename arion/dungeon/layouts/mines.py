"""Natural caves, and the shafts that miners drove through them."""

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon import shapes
from arion.dungeon.layouts.rooms import fill_with_rooms, room_about
from arion.dungeon.layouts.ways import lattice, spread, straight, winding
from arion.dungeon.site import Site
from arion.world.terrain import Terrain

CAVERN_PITCH = 10
SHAFT_PITCH = 20
DRIFT_PITCH = 8
PIT_PROP_SPACING = 3


def caverns(site: Site, rng: Rng) -> None:
    """Caves strung together by crooked crawls."""
    junctions, ways = lattice(rng, site.interior.grown(-4), CAVERN_PITCH, percent=65)
    moved = {at: Cell(at.x + rng.between(-2, 2), at.y + rng.between(-2, 2)) for at in junctions}
    for centre in moved.values():
        shape = shapes.grotto if rng.one_in(4) else shapes.cave
        room_about(site, rng, centre, (5, 6, 7, 8, 9), shape)
    for start, end in ways:
        for cell in winding(rng, moved[start], moved[end], longest_leg=2):
            site.dig(cell)
    fill_with_rooms(site, rng, largest=6, gap=2)


def workings(site: Site, rng: Rng) -> None:
    """Broad propped shafts, with drifts that run off them to the stopes."""
    field = site.interior.grown(-3)
    for y in spread(rng, field.y + 7, field.bottom - 7, SHAFT_PITCH):
        for x in spread(rng, field.x, field.right, DRIFT_PITCH):
            for outwards in (-1, 1):
                if not rng.one_in(4):
                    _drive_drift(site, rng, Cell(x, y), outwards * rng.between(6, 7))
        for cell in straight(Cell(field.x, y), Cell(field.right, y)):
            site.dig(cell)
            propped = cell.x % PIT_PROP_SPACING == 0
            site.dig(Cell(cell.x, y + 1), Terrain.PILLAR if propped else Terrain.FLOOR)
    fill_with_rooms(site, rng, largest=6, gap=2)


def _drive_drift(site: Site, rng: Rng, mouth: Cell, reach: int) -> None:
    face = Cell(mouth.x, mouth.y + reach)
    room_about(site, rng, face, (4, 6, 6), rng.choice([shapes.stope, shapes.cave]))
    for cell in straight(mouth, face):
        site.dig(cell)
