"""Paints walls, floor and ceiling.

Every pixel is first given the index of its texel and the colour of its light. One `take` and one
multiplying blit then make the picture, and can make it again when only the water has moved.
"""

import numpy as np
import pygame

from arion.ui.render.atlas import LEVEL_STARTS, LEVELS, SIDE, TILE
from arion.ui.render.camera import EYE_HEIGHT, WALL_HEIGHT, Camera, Lens
from arion.ui.render.caster import Hits, cast
from arion.ui.render.ground import Ground
from arion.ui.render.pixels import EVERY_BYTE, Array, opaque, rows_of
from arion.ui.render.stage import Stage

_STAND_OFF = 0.22  # a wall takes its light from this far out, clear of its own shadow
_GRAZING = 0.72  # the share of light on a wall that is seen edge on


class Scenery:
    def __init__(self, lens: Lens) -> None:
        self.lens = lens
        self.picture = opaque(lens.size)
        self.depths = np.zeros(lens.width, dtype=np.float32)  # of the wall in each column
        self._ground = Ground(lens)
        self._light = opaque(lens.size)
        self._texels = np.zeros((lens.height, lens.width), dtype=np.int32)
        self._row_offsets = np.ceil(np.abs(lens.drops)).astype(np.int16)[:, None]
        self._glows = False

    def paint(self, stage: Stage, camera: Camera) -> None:
        hits = cast(stage.faces, camera, self.lens)
        self.depths = hits.depth
        self._lay_out(stage, camera, hits)
        self.develop(stage)

    def develop(self, stage: Stage, top: int = 0) -> None:
        """Makes the picture from that row down, out of the atlas as it now is."""
        colours = rows_of(self.picture)[top:]
        stage.atlas.texels.take(self._texels[top:], out=colours, mode="clip")
        if self._glows:
            glow = colours >> 24
            glow *= EVERY_BYTE
            light = rows_of(self._light)[top:].view(np.uint8)
            np.maximum(light, glow.view(np.uint8), out=light)
            del light
        del colours
        area = (0, top, *self.lens.size)
        self.picture.blit(self._light, (0, top), area, special_flags=pygame.BLEND_RGB_MULT)

    def _lay_out(self, stage: Stage, camera: Camera, hits: Hits) -> None:
        lens, light = self.lens, rows_of(self._light)
        half_heights = np.minimum(EYE_HEIGHT * lens.focal / hits.depth, lens.height)
        reaches = (half_heights + 0.49).astype(np.int16)  # rows each side of the horizon
        self._ground.lay(stage, camera, int(reaches.min()), self._texels, light)

        tiles = stage.tiles.take(hits.face)
        self._glows = stage.glows(tiles)
        colours, facing = self._wall_light(stage, camera, hits)
        spans = hits.depth * (SIDE / WALL_HEIGHT / lens.focal)  # texels to a pixel
        levels = np.log2(np.maximum(spans * 1.2 / np.sqrt(facing), 1)).astype(np.int32)
        np.minimum(levels, LEVELS - 1, out=levels)
        sides = SIDE >> levels
        middles = tiles + LEVEL_STARTS.take(levels) + sides * (SIDE // 2)
        middles += (hits.along * sides).astype(np.int32)
        strides = np.minimum(spans, SIDE) * sides.astype(np.float32)

        tallest = int(reaches.max())
        rows = slice(max(lens.horizon - tallest, 0), lens.horizon + tallest)
        covered = self._row_offsets[rows] <= reaches
        np.add(self._climb(rows, strides), middles, out=self._texels[rows], where=covered)
        np.copyto(light[rows], colours, where=covered)

        if stage.theme.built_up and stage.setting.outdoors:
            rows = slice(0, lens.horizon)
            texels = self._climb(rows, strides) + (middles + sides * SIDE + TILE)
            offsets = self._row_offsets[rows]
            covered = (offsets > reaches) & (offsets < half_heights * 3)
            covered &= stage.atlas.texels.take(texels, mode="clip") != 0
            np.copyto(self._texels[rows], texels, where=covered)
            np.copyto(light[rows], colours, where=covered)

    def _climb(self, rows: slice, strides: Array) -> Array:
        """For each pixel, how far its row of texels is from the one at eye level."""
        offsets: Array = np.einsum("i,j->ij", self.lens.drops[rows], strides).astype(np.int32)
        offsets &= -SIDE
        return offsets

    def _wall_light(self, stage: Stage, camera: Camera, hits: Hits) -> tuple[Array, Array]:
        """The light on each column's wall, and the cosine of the angle at which it is seen."""
        x0, y0, x1, y1 = stage.faces.take(hits.face, axis=1)
        east, south = x1 - x0, y1 - y0
        x, y = camera.eye
        distances = hits.depth * self.lens.ray_lengths
        facing = np.maximum(((y - y0) * east - (x - x0) * south) / distances, 0.05)
        shade = stage.shades.take(hits.face)
        if not stage.setting.outdoors:
            shade = (shade + 1) / 2 * (_GRAZING + (1 - _GRAZING) * np.minimum(facing * 1.4, 1))
        xs = x0 + east * hits.along - south * _STAND_OFF
        ys = y0 + south * hits.along + east * _STAND_OFF
        return stage.light.at(xs, ys, hits.depth * self.lens.beam, shade), facing
