"""The known country as a painted map: washes of colour, coasts, roads, woods and peaks."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from arion.content.places import SurfaceKind
from arion.core.geometry import Cell
from arion.game.views import ChartView
from arion.ui.kit import theme
from arion.ui.kit.pen import Stroke, circle, curved, ink, line
from arion.ui.panels.land_looks import ROAD, LandLook, glyph_sign, land_look
from arion.ui.pictures import Pictures
from arion.world.terrain import Terrain

FINEST = 12  # dots to a cell in the washes, which are then stretched
WANDER = 0.36  # cells, by which the edge of a wash strays from the grid
PERIOD = 8  # cells, after which its straying repeats
GLYPH_CELLS = 1.45
COAST, SURF = (40, 44, 44), (104, 148, 164)
ROAD_EDGE = (74, 54, 34)
_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Land = dict[Cell, LandLook]


def landscape(
    chart: ChartView,
    cells: pygame.Rect,
    side: int,
    kinds: Mapping[str, SurfaceKind],
    pictures: Pictures,
) -> pygame.Surface:
    """Of those cells. What is uncharted is left clear."""

    @cache
    def look(code: int, surface: str) -> LandLook:
        return land_look(Terrain(code), kinds.get(surface), pictures)

    near, unknown = cells.inflate(2, 2).clip(0, 0, chart.width, chart.height), Terrain.UNKNOWN.value
    land = tuple(
        (at := Cell(x, y), look(code, chart.surfaces.get(at, "")))
        for y in range(near.top, near.bottom)
        for x in range(near.left, near.right)
        if (code := chart.cells[y * chart.width + x]) != unknown
    )
    gates = frozenset(place.at for place in chart.places if place.kind == "town")
    return _painted(land, gates, (cells.x, cells.y, cells.width, cells.height), side)


@lru_cache(2)  # the panel's and the screen's
def _painted(
    known: tuple[tuple[Cell, LandLook], ...],
    gates: frozenset[Cell],
    bounds: tuple[int, int, int, int],
    side: int,
) -> pygame.Surface:
    land, cells = dict(known), pygame.Rect(bounds)
    washes = _washes(land, cells, min(side, FINEST))
    sheet = pygame.transform.smoothscale(washes, (cells.width * side, cells.height * side))
    for sign, x, y in (*_works(land, gates, side), *_glyphs(land, side)):
        inset = (side - sign.get_width()) // 2
        sheet.blit(sign, ((x - cells.x) * side + inset, (y - cells.y) * side + inset))
    return sheet


def _beneath(land: Land, at: Cell) -> LandLook:
    """A road or a wall lies on whatever is beside it."""
    beside = (land.get(cell) for cell in (at, *at.neighbours()))
    return next((look for look in beside if look and look.form == "land"), land[at])


def _washes(land: Land, cells: pygame.Rect, dots: int) -> pygame.Surface:
    """Arrays run by column, as pygame's do. A cell's fifth number is 1 for land, 2 for water."""
    table = np.zeros((cells.width + 2, cells.height + 2, 5), np.uint8)
    table[..., :3] = theme.PARCHMENT
    for at, look in land.items():
        wash = look if look.form in ("land", "water") else _beneath(land, at)
        table[at.x - cells.x + 1, at.y - cells.y + 1] = (
            *wash.colour,
            255,
            1 + (look.form == "water"),
        )
    xs = np.arange(cells.left * dots, cells.right * dots)
    ys = np.arange(cells.top * dots, cells.bottom * dots)
    east, south, grain = (
        each.take(xs, axis=0, mode="wrap").take(ys, axis=1, mode="wrap") for each in _noise(dots)
    )
    columns = (xs[:, None] + east) // dots - cells.x + 1
    rows = (ys[None, :] + south) // dots - cells.y + 1
    field = table.reshape(-1, 5).take(columns * table.shape[1] + rows, axis=0)
    colours, is_land, is_water = field[..., :3], field[..., 4] == 1, field[..., 4] == 2
    colours[is_water & _grown(is_land, max(1, dots // 4))] = SURF
    colours[is_land & _grown(is_water, 1)] = COAST
    washes = pygame.Surface(is_land.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(washes)[:] = np.clip(colours + grain[..., None], 0, 255)
    pygame.surfarray.pixels_alpha(washes)[:] = field[..., 3]
    return washes


def _grown(mask: NDArray[np.bool_], steps: int) -> NDArray[np.bool_]:
    for _ in range(steps):
        was, mask = mask, mask.copy()
        mask[1:] |= was[:-1]
        mask[:-1] |= was[1:]
        mask[:, 1:] |= was[:, :-1]
        mask[:, :-1] |= was[:, 1:]
    return mask


@cache
def _noise(dots: int) -> tuple[NDArray[np.int16], ...]:
    """Three fields that tile: how far each dot strays east and south, and how pale it is."""
    luck, span = np.random.default_rng(0), PERIOD * dots
    pitch = np.hypot(*np.meshgrid(*[np.fft.fftfreq(span, 1 / dots)] * 2))  # waves to a cell

    def field(finest: float, reach: float) -> NDArray[np.int16]:
        spectrum = np.fft.fft2(luck.normal(size=(span, span))) * np.exp(-((pitch / finest) ** 2))
        waves = np.fft.ifft2(spectrum).real
        return np.asarray(np.rint(np.clip(waves / waves.std() / 2, -1, 1) * reach), np.int16)

    return field(0.6, WANDER * dots), field(0.6, WANDER * dots), field(1.6, 5)


def _works(
    land: Land, gates: frozenset[Cell], side: int
) -> Iterator[tuple[pygame.Surface, int, int]]:
    """Walls and roads, each joined to its like. Every edge goes under every middle."""
    for form, strokes_of, edge in (("built", _wall, COAST), ("road", _road, ROAD_EDGE)):
        cells = [at for at, look in land.items() if look.form == form]
        joined = {*cells, *gates}
        links = [
            (at, tuple(way for way in _WAYS if (at.x + way[0], at.y + way[1]) in joined))
            for at in cells
        ]
        yield from ((_piece(strokes_of(ways, 16), side, edge), *at) for at, ways in links)
        for at, ways in links:
            colour = ROAD if form == "road" else land[at].colour
            yield _piece(strokes_of(ways, 0), side, colour), *at


Ways = tuple[tuple[int, int], ...]


# A piece is two cells a side, so that its round ends lap over the next.
@cache
def _road(ways: Ways, rim: int) -> tuple[Stroke, ...]:
    width, ends = 17 + rim * 0.6, [(50 + 25 * x, 50 + 25 * y) for x, y in ways]
    if len(ends) == 2:
        return (curved(line(width, *ends[0], 50, 50, *ends[1])),)
    return (circle(50, 50, width / 2), *(line(width, 50, 50, *end) for end in ends))


@cache
def _wall(ways: Ways, rim: int) -> tuple[Stroke, ...]:
    width = 26 + rim * 0.7
    arms = (line(width, 50, 50, 50 + 25 * x, 50 + 25 * y) for x, y in ways)
    return (circle(50, 50, width / 2), *arms)


@lru_cache(256)
def _piece(strokes: tuple[Stroke, ...], side: int, colour: theme.Colour) -> pygame.Surface:
    return ink(strokes, 2 * side, colour)


def _glyphs(land: Land, side: int) -> Iterator[tuple[pygame.Surface, float, float]]:
    """From north to south, so that the nearer overlap the further, and a little out of line."""
    for at, look in land.items():
        luck = (at.x * 7919 + at.y * 104729 + at.x * at.y * 31) % 997
        if look.glyph and luck % look.one_in == 0:
            sign = glyph_sign(look.glyph, round(side * GLYPH_CELLS))
            yield sign, at.x + (luck % 7 - 3) / 22, at.y + (luck % 5 - 3) / 18
