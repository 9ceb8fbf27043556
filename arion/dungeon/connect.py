"""Joins whatever a layout has dug into one whole, with loops and without idle dead ends."""

from collections.abc import Iterable
from typing import NamedTuple

from arion.core.rng import Rng
from arion.dungeon.site import ANY_WAY, Site
from arion.world.terrain import PASSABLE, ROCK, WALKABLE, Terrain

SHORT_LINK = 6
LONG_LINK = 10  # dug only where short ones make too few loops
SHORTEST_DETOUR = 13
WANTED_LOOPS = 7
SMALLEST_CAVITY = 4  # anything less is not worth a tunnel
SECRET_PERCENT = 18  # of the links that close a loop


class Link(NamedTuple):
    """A straight tunnel that could be dug between two open spots."""

    start: int
    end: int
    step: int

    @property
    def spots(self) -> range:
        return range(self.start + self.step, self.end, self.step)


class Parts:
    """Which open spots are joined so far: a disjoint-set forest over the cavities."""

    def __init__(self, cavities: list[list[int]]) -> None:
        self.cavity = {spot: number for number, spots in enumerate(cavities) for spot in spots}
        self.parent = list(range(len(cavities)))

    def of(self, spot: int) -> int:
        part = self.cavity[spot]
        while self.parent[part] != part:
            self.parent[part] = self.parent[self.parent[part]]
            part = self.parent[part]
        return part

    def join(self, start: int, end: int, tunnel: Iterable[int]) -> None:
        self.parent[self.of(start)] = self.of(end)
        self.cavity |= dict.fromkeys(tunnel, self.cavity[end])


def connect(site: Site, rng: Rng) -> None:
    _open_pinches(site)
    _join_by_links(site, rng)
    _join_by_tunnels(site)
    _add_loops(site, rng, SHORT_LINK, site.plan.detour, SECRET_PERCENT)
    for detour in (site.plan.detour, SHORTEST_DETOUR):
        if count_loops(site) < WANTED_LOOPS:
            _add_loops(site, rng, LONG_LINK, detour, secret_percent=0)
    _fill_dead_ends(site)


def count_loops(site: Site) -> int:
    """The masses of rock that can be walked round, by Euler's formula. Pillars do not count."""
    ground = set(site.distances(site.spots(PASSABLE), {Terrain.PILLAR}))
    east = {spot for spot in ground if spot + 1 in ground}
    south = {spot for spot in ground if spot + site.width in ground}
    squares = sum(spot + site.width in east for spot in east)
    return len(east) + len(south) - len(ground) - squares + 1


def _open_pinches(site: Site) -> None:
    """Opens places where two cells touch only at a corner, which look passable but are not."""
    cells = site.cells
    for spot in site.spots(WALKABLE):
        below = spot + site.width
        for side in (-1, 1):
            if (
                cells[below + side] in WALKABLE
                and cells[below] in ROCK
                and cells[spot + side] in ROCK
            ):
                loose = [corner for corner in (below, spot + side) if not site.fixed[corner]]
                if loose:
                    cells[loose[0]] = cells[spot]


def _cavities(site: Site) -> list[list[int]]:
    """The separate open spaces, smallest first, once the very smallest are filled in."""
    cavities: list[list[int]] = []
    seen: set[int] = set()
    for start in site.spots(WALKABLE):
        if start in seen:
            continue
        cavity = list(site.distances([start]))
        seen.update(cavity)
        if len(cavity) >= SMALLEST_CAVITY or any(site.fixed[spot] for spot in cavity):
            cavities.append(cavity)
        else:
            for spot in cavity:
                site.cells[spot] = Terrain.WALL
    return sorted(cavities, key=len)


def _links(site: Site, rng: Rng, longest: int) -> list[Link]:
    """Every possible link, short ones tending to come first."""
    links = []
    for start in site.spots(WALKABLE):
        for step in (1, site.width):
            end = start + step
            if site.cells[end] not in ROCK:
                continue
            while _is_diggable(site, end, step) and end - start <= longest * step:
                end += step
            if end > start + step and site.cells[end] in WALKABLE:
                links.append(Link(start, end, step))
    return sorted(links, key=lambda link: len(link.spots) * 10 + rng.below(25))


def _is_diggable(site: Site, spot: int, step: int) -> bool:
    """Whether a tunnel heading that way could pass here with rock on both hands."""
    across = site.width + 1 - step
    cells = site.cells
    return (
        cells[spot] in ROCK
        and not site.fixed[spot]
        and cells[spot - across] in ROCK
        and cells[spot + across] in ROCK
    )


def _is_intact(site: Site, link: Link) -> bool:
    return all(_is_diggable(site, spot, link.step) for spot in link.spots)


def _join_by_links(site: Site, rng: Rng) -> None:
    parts = Parts(_cavities(site))
    for link in _links(site, rng, SHORT_LINK):
        if parts.of(link.start) != parts.of(link.end) and _is_intact(site, link):
            _dig(site, link.spots)
            parts.join(link.start, link.end, link.spots)


def _join_by_tunnels(site: Site) -> None:
    """Reaches the few cavities that no straight link could."""
    cavities = _cavities(site)
    parts = Parts(cavities)
    for cavity in cavities[:-1]:
        end, tunnel = _way_out(site, parts, cavity)
        _dig(site, tunnel)
        parts.join(cavity[0], end, tunnel)


def _dig(site: Site, tunnel: Iterable[int]) -> None:
    for spot in tunnel:
        if site.cells[spot] not in WALKABLE:
            site.cells[spot] = Terrain.FLOOR


def _way_out(site: Site, parts: Parts, cavity: list[int]) -> tuple[int, list[int]]:
    """The nearest spot of another part, and the way to it through anything but a vault."""
    own = parts.of(cavity[0])
    came_from = {spot: spot for spot in cavity}
    queue = list(cavity)
    for spot in queue:
        if spot in parts.cavity and parts.of(spot) != own:
            break
        for near in (spot + side for side in site.sides):
            if near not in came_from and (near in parts.cavity or not site.fixed[near]):
                came_from[near] = spot
                queue.append(near)
    tunnel = [came_from[spot]]
    while came_from[tunnel[-1]] != tunnel[-1]:
        tunnel.append(came_from[tunnel[-1]])
    return spot, tunnel


def _add_loops(site: Site, rng: Rng, longest: int, detour: int, secret_percent: int) -> None:
    """Digs each link that saves a long detour. The level is whole already, so some may hide."""
    tried: set[tuple[int, int]] = set()
    for link in _links(site, rng, longest):
        if (link.start, link.step) in tried or not _is_intact(site, link):
            continue
        # The links on either hand would give much the same answer.
        across = site.width + 1 - link.step
        tried.update((link.start + offset * across, link.step) for offset in (-2, -1, 1, 2))
        if link.end in site.distances([link.start], ANY_WAY, detour + len(link.spots) - 1):
            continue
        _dig(site, link.spots)
        # A hidden passage has a door at each end, and two doors cannot stand back to back.
        if len(link.spots) != 2 and rng.percent(secret_percent):
            site.cells[link.spots[0]] = site.cells[link.spots[-1]] = Terrain.SECRET_DOOR


def _fill_dead_ends(site: Site) -> None:
    niches = set(site.niches)
    queue = site.spots(ANY_WAY)
    for spot in queue:
        if site.cells[spot] not in ANY_WAY or site.fixed[spot]:
            continue
        ways = site.beside(spot, ANY_WAY)
        if len(ways) == 1 and niches.issuperset(site.beside(spot, {Terrain.PILLAR})):
            site.cells[spot] = Terrain.WALL
            queue += ways
