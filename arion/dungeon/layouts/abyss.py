"""Places that nobody dug, traced from the contours of a random landscape."""

from arion.core.rng import Rng
from arion.dungeon.layouts.rooms import fill_with_rooms
from arion.dungeon.site import Site
from arion.world.terrain import Terrain

# Each band is a terrain, and the percentiles of height between which it lies.
WHORL_BANDS = ((Terrain.FLOOR, 33, 67), (Terrain.WATER, 96, 100))
ISLAND_BANDS = ((Terrain.WATER, 56, 79), (Terrain.FLOOR, 79, 100))
SMOOTHING = 3


def whorls(site: Site, rng: Rng) -> None:
    """Caverns that coil round on themselves, and are the same turned upside down."""
    heights = _landscape(site, rng, smoothing=SMOOTHING + 2)
    _trace(site, [a + b for a, b in zip(heights, reversed(heights), strict=True)], WHORL_BANDS)
    fill_with_rooms(site, rng)


def islands(site: Site, rng: Rng) -> None:
    """Black meres, with dry ground only in their midst."""
    _trace(site, _landscape(site, rng, SMOOTHING), ISLAND_BANDS)
    fill_with_rooms(site, rng)


def _landscape(site: Site, rng: Rng, smoothing: int) -> list[int]:
    """Noise, blurred in whole numbers so that every machine agrees on it."""
    heights = [rng.below(256) for _ in site.cells]
    for step in (1, site.width) * smoothing:
        before, after = heights[-step:] + heights[:-step], heights[step:] + heights[:step]
        heights = [a + b + c for a, b, c in zip(before, heights, after, strict=True)]
    return heights


def _trace(site: Site, heights: list[int], bands: tuple[tuple[Terrain, int, int], ...]) -> None:
    rising = sorted((s for s in range(len(heights)) if not site.fixed[s]), key=heights.__getitem__)
    for terrain, low, high in bands:
        for spot in rising[len(rising) * low // 100 : len(rising) * high // 100]:
            site.cells[spot] = terrain
