"""Paints walls, floor and ceiling.

Every pixel is first given the index of its texel and the colour of its light. One `take` and one
multiplying blit then make the picture, and can make it again when only the water has moved.
"""

import numpy as np
import pygame

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE, TILE, TextureAtlas
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT, Camera, Lens
from arion.ui.render.floor import FloorPainter
from arion.ui.render.lighting import STAND_OFF
from arion.ui.render.pits import sink_pits
from arion.ui.render.pixels import EVERY_BYTE, RGB, Array, opaque, rows_of
from arion.ui.render.raycast import Hits, cast
from arion.ui.render.scene import Scene

_BAND = 24_000  # pixels fetched at a time, so that the work stays in the processor's cache
_GRAZING = 0.72  # the share of light on a wall that is seen edge on


class Scenery:
    def __init__(self, lens: Lens) -> None:
        self.lens = lens
        self.picture = opaque(lens.size)
        self.depths = np.zeros(lens.width, dtype=np.float32)  # of the wall in each column
        self.farthest = 0.0
        self._light = opaque(lens.size)
        self._ground = FloorPainter(lens)
        self._texels = np.zeros((lens.height, lens.width), dtype=np.int32)
        self._drops = lens.drops[lens.horizon :]
        self._row_numbers = np.arange(len(self._drops), dtype=np.int16)[:, None]

    def paint(self, scene: Scene, camera: Camera) -> None:
        hits = cast(scene.faces, camera, self.lens)
        self.depths, self.farthest = hits.depth, float(hits.depth.max())
        self._lay_out(scene, camera, hits)
        if scene.pits:
            sink_pits(scene, camera, self.lens, hits.depth, self._texels, rows_of(self._light))
        self.develop(scene)

    def develop(self, scene: Scene, top: int = 0) -> None:
        """Makes the picture from that row down, out of the atlas as it now is."""
        self._fetch(scene.atlas.texels, top)
        area = (0, top, *self.lens.size)
        self.picture.blit(self._light, (0, top), area, special_flags=pygame.BLEND_RGB_MULT)

    def shows_water(self, atlas: TextureAtlas) -> bool:
        tiles = self._texels[self.lens.horizon :: 2, ::2] // TILE
        return any((tiles == slot).any() for slot in atlas.water_slots)

    def _fetch(self, atlas: Array, top: int) -> None:
        picture, light = rows_of(self.picture), rows_of(self._light).view(np.uint8)
        step = _BAND // self.lens.width + 1
        for first in range(top, self.lens.height, step):
            band = slice(first, first + step)
            colours = atlas.take(self._texels[band], out=picture[band], mode="wrap")
            if colours.max() > RGB:
                glow = colours >> 24
                glow *= EVERY_BYTE
                np.maximum(light[band], glow.view(np.uint8), out=light[band])

    def _lay_out(self, scene: Scene, camera: Camera, hits: Hits) -> None:
        """Works out the rows below the horizon, which those above it mirror."""
        lens = self.lens
        half_heights = np.minimum(EYE_HEIGHT * lens.focal / hits.depth, lens.height)
        reaches = (half_heights + 0.49).astype(np.int16)
        self._ground.lay(scene, camera, int(reaches.min()), self._texels)
        self._ground.illuminate(scene, camera, self._light)
        light = rows_of(self._light)

        colours, facing = self._wall_light(scene, camera, hits)
        spans = hits.depth * (SIDE / WALL_HEIGHT / lens.focal)  # texels to a pixel
        levels = np.log2(np.maximum(spans * 1.4 / np.sqrt(facing), 1)).astype(np.int32)
        np.minimum(levels, LEVELS - 1, out=levels)
        sides = SIDE >> levels
        middles = scene.tiles.take(hits.face) + LEVEL_STARTS.take(levels) + sides * (SIDE // 2)
        middles += (hits.along * sides).astype(np.int32)
        strides = np.minimum(spans, SIDE) * sides.astype(np.float32)

        horizon, tallest = lens.horizon, int(reaches.max())
        below, above = slice(horizon, horizon + tallest), slice(max(horizon - tallest, 0), horizon)
        covered, offsets = self._row_numbers[:tallest] < reaches, self._climb(tallest, strides)
        mirrored = slice(above.stop - above.start - 1, None, -1) if tallest else slice(0)
        offsets += middles
        np.copyto(self._texels[below], offsets, where=covered)
        np.subtract(2 * middles - SIDE, offsets, out=offsets)
        np.copyto(self._texels[above], offsets[mirrored], where=covered[mirrored])
        np.copyto(light[below], colours, where=covered)
        if not scene.spec.outdoors:
            light[:horizon] = light[horizon : 2 * horizon][::-1]
            return
        covered = self._row_numbers[:horizon] < reaches
        if scene.spec.look.built_up:
            storey = middles + (sides - 1) * SIDE + TILE - self._climb(horizon, strides)
            shows = ~covered & (self._row_numbers[:horizon] + 1 < half_heights * 3)
            shows &= scene.atlas.texels.take(storey, mode="clip") != 0
            np.copyto(self._texels[:horizon][::-1], storey, where=shows)
            covered |= shows
        light[:horizon] = RGB
        np.copyto(light[:horizon][::-1], colours, where=covered)

    def _climb(self, rows: int, strides: Array) -> Array:
        """For so many rows from the horizon, how far each texel is from the one at eye level."""
        offsets: Array = np.einsum("i,j->ij", self._drops[:rows], strides).astype(np.int32)
        offsets &= -SIDE
        return offsets

    def _wall_light(self, scene: Scene, camera: Camera, hits: Hits) -> tuple[Array, Array]:
        """The light on each column's wall, and the cosine of the angle at which it is seen."""
        x0, y0, x1, y1 = scene.faces.take(hits.face, axis=1)
        east, south = x1 - x0, y1 - y0
        x, y = camera.eye
        distances = hits.depth * self.lens.ray_lengths
        facing = np.maximum(((y - y0) * east - (x - x0) * south) / distances, 0.05)
        shade = scene.shades.take(hits.face)
        if not scene.spec.outdoors:
            shade = (shade + 1) / 2 * (_GRAZING + (1 - _GRAZING) * np.minimum(facing * 1.4, 1))
        xs = x0 + east * hits.along - south * STAND_OFF
        ys = y0 + south * hits.along + east * STAND_OFF
        return scene.light.at(xs, ys, hits.depth * self.lens.beam, shade), facing
