"""How high the ceiling is over each cell, and where arches stand, judged from the chart alone.

What is uncharted counts as open. The walls of a passage are charted along with its floor, so a cell
has its height from when it is first seen, and the height tells nothing that the map does not.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from arion.content.places import LookStyle
from arion.core.geometry import Cell
from arion.ui.render.camera import WALL_HEIGHT
from arion.ui.render.chart_patch import ChartPatch, scatter
from arion.ui.render.pixels import Array
from arion.ui.terrains import DOORWAYS, SOLID
from arion.world.terrain import Terrain

CRAWL_HEIGHT = 0.66
WATER_LEVEL = -0.1

_CLOSED = SOLID | DOORWAYS
_FIXED_HEIGHT = _CLOSED | {Terrain.UNKNOWN, Terrain.LADDER_UP}
_BARE = frozenset({Terrain.FLOOR, Terrain.WATER})
_ZONE = 4  # the side of a square of cells whose passages are built alike
_ZONING = 64  # cells, after which the zones repeat
_BAY = 3  # cells from one arch to the next


class Architecture(NamedTuple):
    """Each array has a flag for every cell of the patch."""

    patch: ChartPatch
    hall_height: float
    halls: Array
    crawls: Array
    arches: Array  # on the north, east, south and west edge of each cell but the outermost

    @classmethod
    def flat(cls, patch: ChartPatch) -> "Architecture":
        """Under the sky."""
        nowhere = np.zeros((patch.side, patch.side), dtype=bool)
        return cls(patch, WALL_HEIGHT, nowhere, nowhere, np.stack([nowhere[1:-1, 1:-1]] * 4))

    @classmethod
    def of(cls, patch: ChartPatch, style: LookStyle) -> "Architecture":
        free, solid = ~patch.where(_FIXED_HEIGHT), patch.where(SOLID)
        halls = _roomy(~patch.where(_CLOSED)) & free
        top, left = patch.top % _ZONING, patch.left % _ZONING
        zones = _zones()[top : top + patch.side, left : left + patch.side]
        passages = free & ~halls
        crawls = passages & (zones < style.crawls)

        spanned = (passages & ~crawls & patch.where(_BARE))[1:-1, 1:-1]
        vaulted = (zones >= 100 - style.arches)[1:-1, 1:-1]
        steps = np.arange(1, patch.side - 1)
        north, east, south, west = beside(solid)
        along, across = spanned & east & west, spanned & north & south
        arches = np.stack(beside(halls))
        arches[0] |= vaulted & ~north & ((steps + patch.top) % _BAY == 0)[:, None]
        arches[3] |= vaulted & ~west & ((steps + patch.left) % _BAY == 0)
        arches[0::2] &= along
        arches[1::2] &= across
        return cls(patch, WALL_HEIGHT * style.halls / 100, halls, crawls, arches)

    def headroom(self, cell: Cell) -> float:
        if cell not in self.patch:
            return WALL_HEIGHT
        place = cell.y - self.patch.top, cell.x - self.patch.left
        if self.halls[place]:
            return self.hall_height
        return CRAWL_HEIGHT if self.crawls[place] else WALL_HEIGHT


def beside(flags: Array) -> tuple[Array, Array, Array, Array]:
    """The flags to the north, east, south and west of each cell but the outermost."""
    return flags[:-2, 1:-1], flags[1:-1, 2:], flags[2:, 1:-1], flags[1:-1, :-2]


def _roomy(is_open: Array) -> Array:
    """The cells that are part of an open square of four."""
    pairs = is_open[1:] & is_open[:-1]
    squares = np.zeros((len(is_open) + 1,) * 2, dtype=bool)
    squares[1:-1, 1:-1] = pairs[:, 1:] & pairs[:, :-1]
    pairs = squares[1:] | squares[:-1]
    roomy: Array = pairs[:, 1:] | pairs[:, :-1]
    return roomy


@cache
def _zones() -> Array:
    """A number below 100 for each cell."""
    steps = np.arange(2 * _ZONING) % _ZONING // _ZONE
    return scatter(steps, steps[:, None], 7) % 100
