"""What lies over lit scenery under the sky: haze by the depth of each pixel, and the sky itself."""

import numpy as np
import pygame

from arion.ui.render.camera import Lens
from arion.ui.render.pixels import Array
from arion.ui.render.sky import STEPS_TO_A_CELL, Backdrop

_NO_WALL = 255


class Veil:
    def __init__(self, lens: Lens) -> None:
        self._pixels = np.zeros((lens.height, lens.width), dtype=np.uint32)
        self.picture = pygame.image.frombuffer(self._pixels.data, lens.size, "BGRA")
        self._steps = np.zeros(self._pixels.shape, dtype=np.uint8)  # to the wall at each pixel
        self._hazes = np.zeros(_NO_WALL + 1, dtype=np.uint32)

    def begin(self, backdrop: Backdrop) -> None:
        self._pixels[:], self._hazes = backdrop
        self._steps.fill(_NO_WALL)

    def stand(self, rows: slice, columns: slice, shows: Array, depths: Array) -> None:
        """`depths` are for each of those columns."""
        steps = np.minimum(depths * STEPS_TO_A_CELL, _NO_WALL - 2).astype(np.uint8)
        np.copyto(self._steps[rows, columns], steps, where=shows)
        np.copyto(self._pixels[rows, columns], self._hazes.take(steps), where=shows)

    def walled(self, area: pygame.Rect, depth: float) -> Array:
        """For each pixel of a part of the screen, whether a wall is nearer than that."""
        steps = self._steps[area.top : area.bottom, area.left : area.right]
        nearer: Array = steps < min(max(int(depth * STEPS_TO_A_CELL), 0), _NO_WALL - 1)
        return nearer
