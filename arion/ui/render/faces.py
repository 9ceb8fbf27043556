"""Every upright surface near the party: walls, doors, the sides of halls and of water, arches."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from arion.core.geometry import DIRECTIONS, Cell
from arion.ui.render.atlas import TextureAtlas
from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.chart_patch import ChartPatch
from arion.ui.render.land import Land
from arion.ui.render.pixels import Array
from arion.ui.render.shape import CRAWL_HEIGHT, WATER_LEVEL, Architecture, beside
from arion.ui.terrains import SOLID
from arion.world.terrain import WATERS, Terrain

Segment = tuple[float, float, float, float]  # x0, y0, x1, y1
# Given cells of the level and one of the sides of each, where that wall begins in the atlas.
Masonry = Callable[[Array, Array, Array], Array]

OFFSETS = np.array([direction.offset for direction in DIRECTIONS]).T

_SOLID_OR_UNKNOWN = SOLID | {Terrain.UNKNOWN}
_PITS, _UNKNOWN = frozenset({Terrain.PIT}), frozenset({Terrain.UNKNOWN})
_FRAMED = (Terrain.OPEN_DOOR, Terrain.BROKEN_DOOR)
# The ends of each side of a cell, from left to right as seen from within it.
_SIDES = np.array([(0, 0, 1, 0), (1, 0, 1, 1), (1, 1, 0, 1), (0, 1, 0, 0)], dtype=np.float32).T
_SHADES = np.array([1.0, 0.88, 0.96, 0.84], dtype=np.float32)  # so that corners read
_PIT_LEVEL = -0.72  # where the last of the light has gone
_ARCH_THICKNESS = 0.13
_REVEAL = 0.5  # the share of light within the thickness of an arch


class FaceKind(IntEnum):
    WALL = 0  # it ends the ray
    UPPER = 1  # the side of a hall, above the height of a passage
    BANK = 2  # of water, or of a pit
    LINTEL = 3  # where a crawl begins
    PORTAL = 4  # an arch or a door frame, which reaches down as far as its texture does


class Faces(NamedTuple):
    """In order of kind."""

    # Rows x0, y0, x1, y1, from left to right as seen from the side that shows; 1; x0 y1 - x1 y0.
    ends: Array
    traits: Array  # rows of tile, shade, bottom, top, and the height of the texture's top edge
    firsts: Array  # where each kind begins, and then where the last ends
    # Under the sky, for each wall, how much higher its top is at the right end than at the left.
    slants: Array | None = None
    sees_over: bool = False  # some walls are lower than others


def faces_of(
    shape: Architecture,
    atlas: TextureAtlas,
    masonry: Masonry,
    ajar: frozenset[Cell],
    land: Land | None,
    *,
    banked: bool,
) -> Faces:
    patch, starts = shape.patch, atlas.starts
    # Under the sky, what is not yet known is open country; below ground, it is darkness.
    solid = land.walls if land else patch.where(_SOLID_OR_UNKNOWN)
    hollow, pits = ~solid, patch.where(_PITS)
    water = patch.where(WATERS if banked else frozenset())
    crawls, halls, level = shape.crawls, shape.halls, WALL_HEIGHT
    # The cells it is seen from, and those it is a side of. Its texture, bottom, top and datum.
    edges: tuple[tuple[FaceKind, Array, Array, tuple[str, float, float, float]], ...] = (
        (FaceKind.WALL, hollow, solid, ("void", 0, level, level)),
        (FaceKind.UPPER, halls, ~halls, ("upper", level, shape.hall_height, 2 * level)),
        (FaceKind.BANK, water, ~(water | pits), ("bank", WATER_LEVEL, 0, 0)),
        (FaceKind.BANK, pits, ~pits, ("bank", _PIT_LEVEL, 0, 0)),
        (FaceKind.LINTEL, hollow & ~crawls, crawls, ("bank", CRAWL_HEIGHT, level, level)),
    )
    kinds, within, beyond, looks = zip(*edges, strict=True)
    others = np.stack(beyond, axis=-1)
    found = np.stack(beside(others)) & np.stack(within, axis=-1)[1:-1, 1:-1]
    rules, sides, ys, xs = np.unravel_index(
        np.flatnonzero(found.transpose(3, 0, 1, 2)), (len(edges), *found.shape[:3])
    )
    dx, dy = OFFSETS[:, sides]
    uncharted = patch.where(_UNKNOWN)[ys + 1 + dy, xs + 1 + dx]
    xs, ys = xs + (patch.left + 1), ys + (patch.top + 1)
    table = np.array([(starts[tile], 1, *heights) for tile, *heights in looks], dtype=np.float32)
    faces = np.concatenate([_SIDES[:, sides] + np.array([xs, ys, xs, ys]), table.T[:, rules]])
    counts = np.bincount(np.array(kinds).take(rules), minlength=len(FaceKind))
    walls = counts[FaceKind.WALL]
    faces[4, :walls] = masonry(xs[:walls], ys[:walls], sides[:walls])
    faces[4, uncharted] = starts["void"]
    faces[5] = _SHADES[sides]
    if land:
        slants = _roughen(faces[:, :walls], xs[:walls] + dx[:walls], ys[:walls] + dy[:walls], land)

    shut = [cell for cell in patch.find([Terrain.DOOR]) if cell not in ajar]
    doors = _both_sides([across(cell, patch) for cell in shut], starts["door"], 1)
    framed = [*patch.find(_FRAMED), *(cell for cell in ajar if patch.terrain(cell) is Terrain.DOOR)]
    portals = _both_sides([across(cell, patch) for cell in framed], starts["frame"], 1)
    portals += _arches(shape, starts["arch"])
    counts[[FaceKind.WALL, FaceKind.PORTAL]] += len(doors) + 1, len(portals)
    nothing = (0, 0, 0, 0, starts["void"], 1, 0, level, level)  # what a ray into the open meets
    parts = [_columns([nothing, *doors]), faces, _columns(portals)]
    every = np.concatenate(parts, axis=1, dtype=np.float32)
    x0, y0, x1, y1 = every[:4].astype(np.float64)
    ends = np.array([x0, y0, x1, y1, np.ones(len(x0)), x0 * y1 - x1 * y0])
    level_topped = Faces(ends, every[4:], np.concatenate([[0], counts.cumsum()]))
    if not land:
        return level_topped
    slants = np.concatenate([np.zeros(len(doors) + 1), slants], dtype=np.float32)
    return level_topped._replace(slants=slants, sees_over=land.has_ragged_tops)


def _roughen(walls: Array, xs: Array, ys: Array, land: Land) -> Array:
    """Gives the sides of those cells their heights and their bends. Returns their slants."""
    left, top = land.patch.left, land.patch.top
    corner_xs, corner_ys = walls[0:4:2].astype(np.intp), walls[1:4:2].astype(np.intp)
    first, last = land.rises(xs - left, ys - top, corner_xs, corner_ys)
    walls[7:9] = first
    east, south = land.bends[:, corner_ys - top, corner_xs - left]
    walls[0:4:2] += east
    walls[1:4:2] += south
    slants: Array = last - first
    return slants


def across(doorway: Cell, patch: ChartPatch) -> Segment:
    """The line through the middle of a doorway, on which its door or gate stands."""
    x, y = doorway
    if patch.leads_north(doorway):
        return x, y + 0.5, x + 1, y + 0.5
    return x + 0.5, y, x + 0.5, y + 1


def side_of(cell: Cell, side: int) -> Segment:
    x0, y0, x1, y1 = _SIDES[:, side].tolist()
    return cell.x + x0, cell.y + y0, cell.x + x1, cell.y + y1


def _arches(shape: Architecture, tile: int) -> list[tuple[float, ...]]:
    """Each is two sheets. The farther shows only through the nearer, and passes for its reveal."""
    faces = []
    for side, y, x in np.argwhere(shape.arches).tolist():
        x0, y0, x1, y1 = side_of(Cell(x + shape.patch.left + 1, y + shape.patch.top + 1), side)
        dx, dy = (y0 - y1) * _ARCH_THICKNESS, (x1 - x0) * _ARCH_THICKNESS
        faces += _both_sides(
            [(x0 + dx, y0 + dy, x1 + dx, y1 + dy), (x1, y1, x0, y0)], tile, _REVEAL
        )
    return faces


def _both_sides(lines: Iterable[Segment], tile: int, back: float) -> list[tuple[float, ...]]:
    """`back` is the shade of the second side."""
    return [
        (*ends, tile, shade, 0, WALL_HEIGHT, WALL_HEIGHT)
        for x0, y0, x1, y1 in lines
        for ends, shade in (((x0, y0, x1, y1), 1), ((x1, y1, x0, y0), back))
    ]


def _columns(faces: Sequence[tuple[float, ...]]) -> Array:
    return np.array(faces, dtype=np.float32).reshape(-1, 9).T
