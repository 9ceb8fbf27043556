"""Flat, upright pictures seen in perspective: doors, gates, shop fronts and the like."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.pictures import Pictures, SurfaceCache
from arion.ui.render.camera import EYE_HEIGHT, NEAR, WALL_HEIGHT, Camera, Lens, beam
from arion.ui.render.faces import Segment
from arion.ui.render.layers import DepthLayer, spans_of
from arion.ui.render.lighting import Spots
from arion.ui.render.pixels import Array, befog, clear, rows_of, surface_of
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery
from arion.ui.render.shopfront import shop_front
from arion.world.knowledge import Mark

_BUDGET = 12 * 2**20
_CLEARANCE = 1.01  # so that a wall does not hide what hangs on it
_SMALLEST = 5  # halvings
_SAMPLES = np.linspace(0, 1, 4, dtype=np.float32)  # of the light, each way
_CLEAR_OF_CORNERS = 2.0


class Cutout(NamedTuple):
    picture: str
    ends: Segment
    bottom: float = 0.0
    top: float = WALL_HEIGHT
    hung: bool = False  # on a wall: it has no back, and all else in its cell is in front of it
    shop: Mark | None = None  # whose front this is, to be given its name and emblem
    textures: str = ""  # of the walls round that shop


class CutoutPainter:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._cache = SurfaceCache(_BUDGET)

    def layers(
        self, cutouts: Iterable[Cutout], scene: Scene, camera: Camera, scenery: Scenery
    ) -> Iterator[DepthLayer]:
        for cutout in cutouts:
            if layer := self._layer(cutout, scene, camera, scenery):
                yield layer

    def _layer(
        self, cutout: Cutout, scene: Scene, camera: Camera, scenery: Scenery
    ) -> DepthLayer | None:
        lens, (x0, y0, x1, y1) = scenery.lens, cutout.ends
        (right0, depth0), (right1, depth1) = camera.relative(x0, y0), camera.relative(x1, y1)
        spread = right1 * depth0 - right0 * depth1  # negative from behind
        if max(depth0, depth1) < NEAR or (spread if cutout.hung else abs(spread)) < 1e-4:
            return None
        if (
            min(depth0, depth1) > scenery.farthest * _CLEARANCE
            or (lens.is_beside(right0, depth0) and lens.is_beside(right1, depth1))
            or (lens.is_beside(-right0, depth0) and lens.is_beside(-right1, depth1))
        ):
            return None
        past_left = (lens.slopes * depth0 - right0) / spread
        short_of_right = (right1 - lens.slopes * depth1) / spread
        nearness = past_left + short_of_right
        shows = np.minimum(past_left, short_of_right) >= 0
        shows &= (nearness * scenery.depths * _CLEARANCE > 1) & (nearness < 1 / NEAR)
        (columns,) = shows.nonzero()
        if not len(columns):
            return None
        first, end = int(columns[0]), int(columns[-1]) + 1
        depths = 1 / nearness[first:end]
        along = past_left[first:end] * depths

        extremes = float(depths[0]), float(depths[-1])
        ceiling = min(cutout.top, WALL_HEIGHT)  # into which a gate rises
        top = max(math.floor(min(lens.row(ceiling, depth) for depth in extremes)), 0)
        bottom = min(math.ceil(max(lens.row(cutout.bottom, d) for d in extremes)), lens.height)
        if bottom <= top:
            return None
        tall = (cutout.top - cutout.bottom) * lens.focal / depths
        tops = lens.horizon + (WALL_HEIGHT / 2 - cutout.top) * lens.focal / depths - top - 0.5
        source = self._source(cutout, float(tall[len(tall) // 2]))
        hidden = (cutout.top - ceiling) / (cutout.top - cutout.bottom)
        picture = _warp(source, along, tops, tall, bottom - top, hidden)

        area = picture.get_rect(topleft=(first, top))
        if cutout.hung:
            light = scenery.shading.light_over(area)
        else:
            light = _own_light(scene, camera, lens, area, depths)
        picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        if air := scene.spec.air:
            befog(picture, air.haze, air.hides(float(depths[len(depths) // 2])))
        depth = (depth0 + depth1) / 2 + cutout.hung * 0.45
        return DepthLayer(depth, picture, first, top, spans_of(shows[first:end], first))

    def _source(self, cutout: Cutout, height: float) -> pygame.Surface:
        """The picture, not much finer than it will be drawn, with a clear row above and below."""
        key = (cutout.picture, cutout.shop, cutout.textures)
        whole = self._cache.get(key, lambda: self._whole(cutout))
        halvings = min(max(int(math.log2(whole.get_height() / height) + 0.35), 0), _SMALLEST)

        def shrink() -> pygame.Surface:
            width, height = (max(side >> halvings, 1) for side in whole.get_size())
            padded = clear((width, height + 2))
            rows_of(padded)[1:-1] = rows_of(pygame.transform.smoothscale(whole, (width, height)))
            return padded

        return self._cache.get((key, halvings), shrink)

    def _whole(self, cutout: Cutout) -> pygame.Surface:
        if cutout.shop is None:
            return self._pictures.load(cutout.picture)
        return shop_front(self._pictures, cutout.shop, cutout.textures)


def _own_light(
    scene: Scene, camera: Camera, lens: Lens, area: pygame.Rect, depths: Array
) -> pygame.Surface:
    """For what stands free, in that part of the screen. `depths` are those of its columns."""
    picks = (_SAMPLES * (area.width - 1)).astype(np.intp)
    depths = np.tile(depths.take(picks), (len(_SAMPLES), 1))
    slopes = lens.slopes.take(picks + area.left)
    falls = (_SAMPLES[:, None] * area.height + (area.top - lens.horizon)) / lens.focal
    (x, y), (easts, souths) = camera.eye, camera.rays(slopes)
    heights = np.maximum(EYE_HEIGHT - falls * depths, 0)
    distances = depths * beam(np.hypot(slopes, falls))
    spots = Spots(x + easts * depths, y + souths * depths, heights, distances, 1, _CLEAR_OF_CORNERS)
    return pygame.transform.smoothscale(surface_of(scene.light.on(spots)), area.size)


def _warp(
    source: pygame.Surface, along: Array, tops: Array, tall: Array, rows: int, hidden: float
) -> pygame.Surface:
    """Stretches a column of the source into each column: from row `tops`, for `tall` rows.

    That share of it, from its top, is `hidden`.
    """
    width, height = source.get_size()
    steps = (height - 2) / tall
    downs = np.einsum("i,j->ij", np.arange(rows, dtype=np.float32), steps)
    downs += 1 - tops * steps
    if hidden:
        downs[downs < 1 + hidden * (height - 2)] = 0
    texels = downs.astype(np.int32)
    texels *= width
    texels += np.minimum((along * width).astype(np.int32), width - 1)
    picture = clear((len(along), rows))
    # Whatever falls off either end is clipped to a corner of the clear rows.
    rows_of(source).take(texels, out=rows_of(picture), mode="clip")
    return picture
