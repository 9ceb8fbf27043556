"""The floor, the ceiling that mirrors it, and the sky."""

import math
from functools import cached_property

import numpy as np
import pygame

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE, TILE
from arion.ui.render.camera import EYE_HEIGHT, Camera, Lens, beam
from arion.ui.render.pixels import Array, surface_of
from arion.ui.render.scene import Scene
from arion.ui.render.sky import SKY_RISE, SKY_SIZE

_FARTHEST = 40.0
_LIGHT_SPACING = (14, 4)  # light changes so gently that it is worked out only this often


class FloorPainter:
    """Works in 16-bit coordinates, whose high byte is the cell and whose low byte the texel."""

    def __init__(self, lens: Lens) -> None:
        self._lens = lens
        drops = lens.drops[lens.horizon :]
        self._depths = np.minimum(EYE_HEIGHT * lens.focal / drops, _FARTHEST)
        # Between how many texels a pixel spans sideways and how many it spans into the distance.
        spans = self._depths * SIDE / lens.focal * (self._depths / EYE_HEIGHT) ** 0.7 * 1.25
        levels = np.clip(np.log2(spans), 0, LEVELS - 1).astype(np.uint16)[:, None]
        self._levels, self._level_starts = levels, LEVEL_STARTS.take(levels)
        self._level_masks = ((SIDE >> levels) - 1) * np.uint16(SIDE + 1)
        self._heading = math.nan
        self._offsets = np.empty((2, len(drops), lens.width), dtype=np.uint16)

        columns, rows = lens.width // _LIGHT_SPACING[0] + 2, len(drops) // _LIGHT_SPACING[1] + 2
        self._grid_slopes = np.linspace(lens.slopes[0], lens.slopes[-1], columns, dtype=np.float32)
        grid_drops = np.linspace(drops[0], drops[-1], rows, dtype=np.float32)[:, None]
        self._grid_depths = np.minimum(EYE_HEIGHT * lens.focal / grid_drops, _FARTHEST)
        self._grid_distances = self._grid_depths * beam(self._grid_slopes)
        self._floor = pygame.Rect(0, lens.horizon, lens.width, len(drops))

    def lay(self, scene: Scene, camera: Camera, hidden: int, texels: Array) -> None:
        """Finds each pixel's texel, but for `hidden` rows each side of the horizon."""
        horizon = self._lens.horizon
        floor = texels[horizon:]
        self._find_texels(scene, camera, hidden, floor[hidden:])
        if scene.spec.outdoors:
            self._find_sky(scene, camera, texels[:horizon])
        elif hidden < horizon:
            np.add(floor[hidden:horizon][::-1], TILE, out=texels[: horizon - hidden])

    def illuminate(self, scene: Scene, camera: Camera, light: pygame.Surface) -> None:
        """Paints the floor's light, below the horizon."""
        (x, y), (east, south) = camera.eye, _rays(camera, self._grid_slopes)
        xs, ys = x + self._grid_depths * east, y + self._grid_depths * south
        grid = surface_of(scene.light.at(xs, ys, self._grid_distances))
        pygame.transform.smoothscale(grid, self._floor.size, light.subsurface(self._floor))

    def _find_texels(self, scene: Scene, camera: Camera, first: int, out: Array) -> None:
        if camera.heading != self._heading:  # a step only slides these
            self._heading = camera.heading
            rays = _rays(camera, self._lens.slopes)
            for offsets, ray in zip(self._offsets, rays, strict=True):
                exact = np.einsum("i,j->ij", self._depths, ray * SIDE)
                offsets[:] = np.floor(exact, out=exact).astype(np.int32)
        patch, (x, y) = scene.spec.patch, camera.eye
        east = self._offsets[0, first:] + np.uint16((x - patch.left) * SIDE)
        south = self._offsets[1, first:] + np.uint16((y - patch.top) * SIDE)
        cells = south & 0xFF00
        cells |= east >> 8
        scene.grounds.take(cells, out=out, mode="clip")
        east &= 0xFF
        south *= SIDE
        south |= east
        south >>= self._levels[first:]
        south &= self._level_masks[first:]
        out += self._level_starts[first:]
        out += south

    def _find_sky(self, scene: Scene, camera: Camera, out: Array) -> None:
        width = SKY_SIZE[0]
        turns = (camera.heading + np.arctan(self._lens.slopes)) / math.tau % 1
        columns = (turns * (width - 1)).astype(np.int32)
        np.add(self._sky_rows, columns + scene.atlas.sky_start, out=out)

    @cached_property
    def _sky_rows(self) -> Array:
        lens, (width, height) = self._lens, SKY_SIZE
        rises = np.outer(-lens.drops[: lens.horizon] / lens.focal, 1 / lens.ray_lengths)
        rows: Array = (np.maximum(1 - rises / SKY_RISE, 0) * (height - 1)).astype(np.int32)
        return rows * width


def _rays(camera: Camera, slopes: Array) -> tuple[Array, Array]:
    """How far east and how far south each ray goes for each cell ahead."""
    dx, dy = camera.forward
    return dx - dy * slopes, dy + dx * slopes
