"""The light on figures. Asking for it costs as much for one as for hundreds, so it is kept."""

from collections.abc import Sequence

import numpy as np

from arion.ui.render.camera import beam
from arion.ui.render.lighting import LightMap

_GIRTH = 0.3  # a figure's near side is this much closer than its middle
_STEPS, _REACH = 5, 14  # to a cell, and cells
_DISTANCES = np.arange(_STEPS * _REACH) / _STEPS


class FigureLight:
    def __init__(self) -> None:
        self._light: LightMap | None = None
        self._by_cell: dict[tuple[int, int], list[int]] = {}  # at each of the distances

    def on(
        self, points: Sequence[tuple[float, float, float, float]], light: LightMap, *, exactly: bool
    ) -> list[int]:
        """Packed colours for points of (x, y, right, depth). Roughly, they are of their cells."""
        distances = [max(depth * beam(right / depth) - _GIRTH, 0) for _, _, right, depth in points]
        if exactly and points:
            xs, ys, _, _ = np.array(points).T
            colours: list[int] = light.at(xs, ys, np.array(distances)).tolist()
            return colours
        if light is not self._light:
            self._light, self._by_cell = light, {}
        cells, last = [(int(x), int(y)) for x, y, _, _ in points], len(_DISTANCES) - 1
        if new := [cell for cell in dict.fromkeys(cells) if cell not in self._by_cell]:
            xs, ys = (np.array(new) + 0.5).repeat(len(_DISTANCES), axis=0).T
            rows = light.at(xs, ys, np.tile(_DISTANCES, len(new))).reshape(len(new), -1)
            self._by_cell.update(zip(new, rows.tolist(), strict=True))
        return [
            self._by_cell[cell][min(round(distance * _STEPS), last)]
            for cell, distance in zip(cells, distances, strict=True)
        ]
