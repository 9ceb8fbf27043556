"""The surfaces on the cells of a patch of the chart."""

from collections.abc import Callable, Mapping
from itertools import chain
from typing import NamedTuple

import numpy as np

from arion.content.places import SurfaceKind
from arion.core.geometry import Cell
from arion.ui.render.chart_patch import ChartPatch
from arion.ui.render.pixels import Array


class Covering(NamedTuple):
    kinds: tuple[SurfaceKind, ...] = ()
    numbers: bytes = b""  # for each cell, 1 for the first of them, or 0 if it is bare
    side: int = 0

    @classmethod
    def of(
        cls, patch: ChartPatch, surfaces: Mapping[Cell, str], kinds: Mapping[str, SurfaceKind]
    ) -> "Covering":
        """In the open every cell has one, so there is no loop over them."""
        ids = sorted(set(surfaces.values()))
        numbers = np.zeros((patch.side, patch.side), dtype=np.uint16)
        if count := len(surfaces):
            number_of = {name: number for number, name in enumerate(ids, 1)}.__getitem__
            each = np.fromiter(map(number_of, surfaces.values()), np.uint16, count)
            cells = np.fromiter(chain.from_iterable(surfaces), np.intp, 2 * count)
            xs, ys = cells[::2] - patch.left, cells[1::2] - patch.top
            near = (np.minimum(xs, ys) >= 0) & (np.maximum(xs, ys) < patch.side)
            numbers[ys[near], xs[near]] = each[near]
        return cls(tuple(kinds[name] for name in ids), numbers.tobytes(), patch.side)

    def spread(self, value_of: Callable[[SurfaceKind], float], bare: float) -> Array:
        """A value for each cell, by its surface."""
        return np.array([bare, *map(value_of, self.kinds)]).take(self.grid)

    def kind_at(self, column: int, row: int) -> SurfaceKind | None:
        number = self.grid.item(row, column)
        return self.kinds[number - 1] if number else None

    @property
    def grid(self) -> Array:
        return np.frombuffer(self.numbers, dtype=np.uint16).reshape(self.side, self.side)
