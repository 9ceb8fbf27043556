"""Paints walls, floor and ceiling.

Every pixel is first given the index of its texel, and a few of them the depth and shade from which
the light is worked out. One `take` and one multiplying blit then make the picture.
"""

import math

import numpy as np
import pygame

from arion.core.geometry import Cell
from arion.ui.render import uprights
from arion.ui.render.atlas import TILE, TextureAtlas
from arion.ui.render.camera import WALL_HEIGHT, Camera, Lens
from arion.ui.render.faces import FaceKind
from arion.ui.render.floor import Plane
from arion.ui.render.pixels import EVERY_BYTE, RGB, Array, opaque, rows_of
from arion.ui.render.raycast import cast
from arion.ui.render.scene import CRAWL, HALL, SUNK, Scene
from arion.ui.render.shading import Shading
from arion.ui.render.shape import CRAWL_HEIGHT, WATER_LEVEL
from arion.ui.render.sky import Backdrop
from arion.ui.render.uprights import BOTTOM, DEPTH, START, STRIDE, TOP, Uprights
from arion.ui.render.veil import Veil

_BAND = 10_000  # pixels fetched at a time, so that the work stays in the processor's cache
_FLOOR_SHADE, _CEILING_SHADE = 0.9, 0.58


class Scenery:
    """A `sharp` one is for standing still: its light is finer, brings out relief, and flickers."""

    def __init__(self, lens: Lens, *, sharp: bool) -> None:
        self.lens, self._sharp = lens, sharp
        self.picture = opaque(lens.size)
        self.depths = np.zeros(lens.width, dtype=np.float32)  # of the wall in each column
        self.farthest = 0.0
        self.shading = Shading(lens, sharp=sharp)
        self._unlit = opaque(lens.size) if sharp else self.picture
        self._guttering: pygame.Surface | None = None  # made when it is first wanted
        self.veil: Veil | None = None  # under the sky
        self._planes: dict[float, Plane] = {}
        self._texels = np.zeros((lens.height, lens.width), dtype=np.int32)
        self._row_numbers = np.arange(lens.height, dtype=np.int16)[:, None]

    def paint(self, scene: Scene, camera: Camera, backdrop: Backdrop | None = None) -> None:
        """Under the sky it needs a `backdrop`. A sharp picture is not whole until `light`."""
        self.veil = (self.veil or Veil(self.lens)) if backdrop else None
        if self.veil and backdrop:
            self.veil.begin(backdrop)
        hits = cast(scene.faces, camera, self.lens)
        faces = Uprights(scene, camera, self.lens, hits)
        self.depths, self.farthest = faces.wall[DEPTH], float(hits.depth[0].max())
        self._lay_out(scene, camera, faces)
        self._fetch(scene.atlas.texels, 0)
        self.shading.shine(scene, camera, self._unlit)
        self._let_glow(self.shading.light)
        self._guttering = None
        if not self._sharp:
            self.picture.blit(self.shading.light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
            self._draw_veil()

    def light(self, guttering: float) -> None:
        """Makes a sharp picture afresh, with the flames that far sunk, from 0 to 1."""
        self.picture.blit(self.shading.light, (0, 0))
        if guttering and not self._guttering and (sunk := self.shading.guttering()):
            self._let_glow(sunk)
            self._guttering = sunk
        if guttering and self._guttering:
            self._guttering.set_alpha(round(255 * guttering))
            self.picture.blit(self._guttering, (0, 0))
        self.picture.blit(self._unlit, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._draw_veil()

    def fetch_water(self, atlas: TextureAtlas) -> None:
        self._fetch(atlas.texels, self.lens.horizon)

    def shows_water(self, atlas: TextureAtlas) -> bool:
        tiles = self._texels[self.lens.horizon :: 4, ::4] // TILE
        return any((tiles == slot).any() for slot in atlas.water_slots)

    def _draw_veil(self) -> None:
        if self.veil:
            self.picture.blit(self.veil.picture, (0, 0))

    def _fetch(self, atlas: Array, top: int) -> None:
        picture, step = rows_of(self._unlit), _BAND // self.lens.width + 1
        for first in range(top, self.lens.height, step):
            band = slice(first, first + step)
            atlas.take(self._texels[band], out=picture[band], mode="wrap")

    def _let_glow(self, light: pygame.Surface) -> None:
        picture = rows_of(self._unlit)
        if picture.max() > RGB:
            (glowing,) = (picture.max(axis=1) > RGB).nonzero()
            rows = slice(int(glowing[0]), int(glowing[-1]) + 1)
            glow = picture[rows] >> 24
            glow *= EVERY_BYTE
            lit = rows_of(light)[rows, : self.lens.width].view(np.uint8)
            np.maximum(lit, glow.view(np.uint8), out=lit)

    def _lay_out(self, scene: Scene, camera: Camera, faces: Uprights) -> None:
        """From the back to the front."""
        horizon, texels, floor = self.lens.horizon, self._texels, self._plane(0)
        hidden = floor.first_row(self.farthest)
        has_tier = floor.find(scene, camera, hidden, texels[horizon + hidden :])
        self.shading.begin(1 if scene.spec.is_wild else _FLOOR_SHADE, _CEILING_SHADE)
        if scene.spec.outdoors:
            texels[:horizon] = scene.atlas.starts["void"]
            self.shading.open_sky(faces.layers[DEPTH:, 0])
        elif hidden < horizon:  # the ceiling of a passage mirrors the floor
            np.add(
                texels[horizon + hidden : 2 * horizon][::-1], TILE, out=texels[: horizon - hidden]
            )
            if sides := faces.of_kind(FaceKind.UPPER):
                self._raise_halls(scene, camera, sides, has_tier(HALL)[: horizon - hidden][::-1])
        if banks := faces.of_kind(FaceKind.BANK):
            self._sink_water(scene, camera, banks, has_tier(SUNK))
        if scene.spec.outdoors:
            self._add_tops(scene, faces)
        self._add_walls(scene, faces)
        for layer in faces.of_kind(FaceKind.PORTAL):
            self._stand(layer)
        x, y = camera.eye
        lintels = faces.of_kind(FaceKind.LINTEL)
        if lintels or scene.spec.shape.headroom(Cell(math.floor(x), math.floor(y))) < WALL_HEIGHT:
            self._lower_crawls(scene, camera, faces, lintels)

    def _raise_halls(self, scene: Scene, camera: Camera, sides: list[Array], halls: Array) -> None:
        """`halls` has a flag for each pixel from the top, where no low ceiling is in the way."""
        if end := min(int(sides[-1][TOP].max()), len(halls)):
            plane, texels = self._plane(scene.spec.shape.hall_height), self._texels[:end]
            first, ceiling = self.lens.horizon - end, np.empty_like(texels)
            plane.find(scene, camera, first, ceiling)
            self._lay(0, halls[:end], ceiling[::-1], plane.depths[first:][::-1], _CEILING_SHADE)
        for layer in sides:
            layer[BOTTOM] = np.minimum(layer[BOTTOM], len(halls))
            self._stand(layer, halls)

    def _sink_water(self, scene: Scene, camera: Camera, banks: list[Array], sunk: Array) -> None:
        """`sunk` has a flag for each pixel down to the bottom, where there is no floor."""
        plane, top = self._plane(WATER_LEVEL), self.lens.height - len(sunk)
        first, water = top - self.lens.horizon, np.empty(sunk.shape, dtype=np.int32)
        plane.find(scene, camera, first, water)
        self._lay(top, sunk, water, plane.depths[first:], _FLOOR_SHADE)
        for layer, nearer in zip(banks, [*banks[1:], None], strict=True):
            if nearer is not None:
                np.minimum(layer[BOTTOM], nearer[TOP], out=layer[BOTTOM])
            np.maximum(layer[TOP], top, out=layer[TOP])
            self._stand(layer, sunk, top)

    def _lower_crawls(
        self, scene: Scene, camera: Camera, faces: Uprights, lintels: list[Array]
    ) -> None:
        plane = self._plane(CRAWL_HEIGHT)
        first = plane.first_row(self.farthest)
        ceiling = np.empty((self.lens.horizon - first, self.lens.width), dtype=np.int32)
        crawls = plane.find(scene, camera, first, ceiling)(CRAWL)
        for layer in lintels:  # an arch that is nearer has been painted already
            for portal in faces.of_kind(FaceKind.PORTAL):
                layer[TOP] = np.maximum(layer[TOP], portal[BOTTOM] * (portal[DEPTH] < layer[DEPTH]))
            layer[BOTTOM] *= layer[DEPTH] < self.depths
            self._stand(layer)
        depths = plane.depths[first:, None]
        crawls &= depths < self.depths
        for portal in faces.of_kind(FaceKind.PORTAL):
            rows = self._row_numbers[: len(crawls)][::-1]
            crawls &= (depths < portal[DEPTH]) | (rows >= portal[BOTTOM].astype(np.int16))
        self._lay(0, crawls[::-1], ceiling[::-1], depths[::-1, 0], _CEILING_SHADE)

    def _add_tops(self, scene: Scene, faces: Uprights) -> None:
        """All that shows over the nearest walls, which are solid up to the eye."""
        for number, layer in reversed(list(enumerate(faces.of_kind(FaceKind.WALL)[::-1]))):
            if scene.spec.look.built_up:
                self._stand_with_holes(scene, faces.storey(number))
            if number:
                np.minimum(layer[BOTTOM], self.lens.horizon, out=layer[BOTTOM])
                self._stand_with_holes(scene, layer)

    def _stand_with_holes(self, scene: Scene, layer: Array) -> None:
        if area := uprights.extent(layer):
            rows, columns = area
            texels = uprights.texels_of(layer[: STRIDE + 1, columns], rows, self.lens)
            shows = self._between(layer, rows, columns)
            shows &= scene.atlas.texels.take(texels, mode="clip") != 0
            np.copyto(self._texels[area], texels, where=shows)
            self._note(rows, columns, shows, layer[DEPTH:, columns])

    def _note(self, rows: slice, columns: slice, shows: Array, values: Array) -> None:
        """That something upright shows there. `values` begin with its depths."""
        self.shading.stand(rows, columns, shows, values)
        if self.veil:
            self.veil.stand(rows, columns, shows, values[0])

    def _add_walls(self, scene: Scene, faces: Uprights) -> None:
        wall = faces.wall
        rows, columns = slice(int(wall[TOP].min()), int(wall[BOTTOM].max())), slice(0, None)
        texels = uprights.places_of(wall[: STRIDE + 1], rows, self.lens)
        for niches in faces.niches():
            first = int(wall[TOP, niches.columns].min())
            within = slice(first, int(wall[BOTTOM, niches.columns].max()))
            front = texels[first - rows.start : within.stop - rows.start, niches.columns]
            uprights.sink(niches, front, within, scene.atlas.texels, self.lens)
        shows = np.empty(texels.shape, dtype=bool)
        top, bottom = wall[TOP : BOTTOM + 1].astype(np.int16)
        numbers, half = self._row_numbers[rows], max(self.lens.horizon - rows.start, 0)
        np.greater_equal(numbers[:half], top, out=shows[:half])
        np.less(numbers[half:], bottom, out=shows[half:])
        if scene.faces.sees_over:
            shows[:half] &= scene.atlas.texels.take(texels[:half].astype(np.intp), mode="clip") != 0
        np.copyto(self._texels[rows], texels, "unsafe", shows)
        self._note(rows, columns, shows, wall[DEPTH:])

    def _stand(self, layer: Array, allowed: Array | None = None, top: int = 0) -> None:
        """Paints an upright layer. `allowed` has a flag for each pixel from the row `top` down."""
        if area := uprights.extent(layer):
            rows, columns = area
            shows = self._between(layer, rows, columns)
            if allowed is not None:
                shows &= allowed[rows.start - top : rows.stop - top, columns]
            texels = uprights.places_of(layer[START : STRIDE + 1, columns], rows, self.lens)
            np.copyto(self._texels[area], texels, "unsafe", shows)
            self._note(rows, columns, shows, layer[DEPTH:, columns])

    def _lay(self, top: int, shows: Array, texels: Array, depths: Array, shade: float) -> None:
        """Paints a level layer, from that row down."""
        np.copyto(self._texels[top : top + len(shows)], texels, where=shows)
        self.shading.lay(top, shows, depths, shade)

    def _between(self, layer: Array, rows: slice, columns: slice) -> Array:
        top, bottom = layer[TOP : BOTTOM + 1, columns].astype(np.int16)
        shows: Array = self._row_numbers[rows] >= top
        shows &= self._row_numbers[rows] < bottom
        return shows

    def _plane(self, height: float) -> Plane:
        if height not in self._planes:
            if height > WALL_HEIGHT:  # a level has halls of one height only
                self._planes = {h: plane for h, plane in self._planes.items() if h < WALL_HEIGHT}
            self._planes[height] = Plane(self.lens, height, sharp=self._sharp)
        return self._planes[height]
