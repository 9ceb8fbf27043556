"""Works the rock of a level that is already whole: doors, closets, alcoves and veins."""

from collections.abc import Iterator
from itertools import islice

from arion.core.rng import Rng
from arion.dungeon.site import Site
from arion.world.terrain import ROCK, SHUT_DOORS, WALKABLE, Terrain

DOOR_STATES = ((Terrain.DOOR, 16), (Terrain.OPEN_DOOR, 3), (Terrain.BROKEN_DOOR, 1))
DOORS = SHUT_DOORS | {Terrain.OPEN_DOOR, Terrain.BROKEN_DOOR}
DOOR_SPACING = 2  # no two doors of a passage are this close
CELLS_PER_CLOSET = 900
VEIN_LENGTH = (6, 14)
ORES = ((Terrain.MAGMA, Terrain.RICH_MAGMA), (Terrain.QUARTZ, Terrain.RICH_QUARTZ))


def hang_doors(site: Site, rng: Rng) -> None:
    """Puts doors where passages meet rooms."""
    indoors = {spot for room in site.rooms for spot in room}
    for spot in site.vacant():
        if spot in indoors:
            continue
        ways = site.beside(spot, WALKABLE)
        if indoors.isdisjoint(ways) or not _has_jambs(site, spot, ways):
            continue
        near = site.distances([spot], WALKABLE | DOORS, DOOR_SPACING)
        if all(site.cells[s] not in DOORS for s in near) and rng.percent(site.plan.doors):
            site.cells[spot] = rng.weighted(DOOR_STATES)


def _has_jambs(site: Site, spot: int, ways: list[int]) -> bool:
    in_line = len(ways) == 2 and sum(ways) == 2 * spot
    return in_line and len(site.beside(spot, ROCK)) == 2


def hide_closets(site: Site, rng: Rng) -> None:
    """Digs cupboards behind secret doors, for treasure to lie in."""
    count = rng.between(1, 1 + len(site.cells) // CELLS_PER_CLOSET)
    for door, closet in islice(dig_recesses(site, rng, length=2), count):
        site.cells[door] = Terrain.SECRET_DOOR
        site.nooks.append(closet)


def dig_recesses(site: Site, rng: Rng, length: int) -> Iterator[list[int]]:
    """Digs one more blind passage into solid rock each time it is asked, and gives its spots."""
    for mouth in rng.shuffled(site.vacant()):
        for step in site.sides:
            spots = [mouth + step * count for count in range(1, length + 1)]
            if all(_is_deep_in_rock(site, spot, step) for spot in spots):
                for spot in spots:
                    site.cells[spot] = Terrain.FLOOR
                site.taken.add(mouth)
                yield spots
                break


def _is_deep_in_rock(site: Site, spot: int, step: int) -> bool:
    if site.fixed[spot] or site.cells[spot] != Terrain.WALL:
        return False
    across = site.width + 1 - abs(step)
    shell = (across, -across, step, step + across, step - across)
    return all(site.cells[spot + offset] == Terrain.WALL for offset in shell)


def lay_veins(site: Site, rng: Rng) -> None:
    """Each seam starts at a wall that can be seen, and wanders off through the rock."""
    floor = site.spots({Terrain.FLOOR})
    for _ in range(max(1, len(site.cells) * site.plan.veins // 1000)):
        ore, rich_ore = rng.choice(ORES)
        spot = rng.choice(floor)
        heading = (rng.choice([-1, 1]), rng.choice([-site.width, site.width]))
        left = rng.between(*VEIN_LENGTH)
        while left and not site.fixed[spot]:
            if site.cells[spot] == Terrain.WALL and _is_bare(site, spot):
                site.cells[spot] = rich_ore if rng.percent(site.plan.rich) else ore
                left -= 1
            spot += rng.choice(heading)


def _is_bare(site: Site, wall: int) -> bool:
    """Whether no door hangs from this wall, and nothing stands against it."""
    return not site.beside(wall, DOORS) and all(wall + s not in site.taken for s in site.sides)
