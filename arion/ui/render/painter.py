"""Composes one frame, and keeps whatever the next one can use again."""

import math
from collections.abc import Iterable

import numpy as np
import pygame

from arion.core.geometry import Cell
from arion.ui.kit.theme import Tint
from arion.ui.pictures import Pictures
from arion.ui.render.air import Air
from arion.ui.render.camera import WALL_HEIGHT, Camera, Lens
from arion.ui.render.cutouts import Cutout, CutoutPainter
from arion.ui.render.layers import DepthLayer, stack
from arion.ui.render.pixels import rows_of
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery
from arion.ui.render.shape import CRAWL_HEIGHT
from arion.ui.render.sky import SkyPainter
from arion.ui.render.sprites import Sprite, SpritePainter
from arion.ui.render.weather import WeatherPainter

_MOST_PIXELS = {True: 2_200_000, False: 250_000}  # at rest and in motion: a big view is coarser
_TALL_VIEW = 600  # from which it is painted at a third of its size in motion, and not at half
_GIRTH = 0.35  # a ceiling or an arch hides a figure only if it is at least this much nearer


class Painter:
    """Paints coarsely while the party moves, and at full resolution once it stops."""

    def __init__(self, pictures: Pictures) -> None:
        self._cutouts, self.sprites = CutoutPainter(pictures), SpritePainter(pictures)
        self.sky, self.weather = SkyPainter(pictures), WeatherPainter(pictures)
        self._size = (0, 0)
        self._sceneries: dict[bool, Scenery] = {}
        self._kept: tuple[Scene, Camera, Scenery, Air | None] | None = None  # what now shows
        self._kept_layers: list[DepthLayer] = []
        self._kept_water = False
        self._scene: Scene | None = None  # that was last painted
        self._painted_at = 0  # a tick

    def scenery(self, size: tuple[int, int], *, sharp: bool) -> Scenery:
        if size != self._size:
            self._size, self._sceneries, self._kept = size, {}, None
        if sharp not in self._sceneries:
            least = 1 if sharp else 2 if size[1] < _TALL_VIEW else 3
            coarseness = max(math.ceil(math.sqrt(size[0] * size[1] / _MOST_PIXELS[sharp])), least)
            width, height = (max(-(-side // coarseness), 4) for side in size)
            self._sceneries[sharp] = Scenery(Lens((width, height)), sharp=sharp)
        return self._sceneries[sharp]

    def scene_for(self, scene: Scene, camera: Camera) -> Scene:
        """The last one serves until half-way through a step.

        The first frames of a step have its command and the panels to wait for, so the new scene is
        built in a later one.
        """
        last, goal = self._scene, scene.spec.patch.middle
        if (
            last
            and last.atlas is scene.atlas
            and math.dist(last.spec.patch.middle, goal) == 1
            and 0.5 < math.dist(camera[:2], goal) <= 1
        ):
            return last
        self._scene = scene
        return scene

    def paint(
        self,
        scenery: Scenery,
        scene: Scene,
        camera: Camera,
        cutouts: Iterable[Cutout],
        sprites: Iterable[Sprite],
        *,
        air: Air | None,
        at_rest: bool,
        tick: int,
        tint: Tint,
    ) -> pygame.Surface:
        """The picture is the caller's to draw on, until the next call."""
        if not at_rest or self._kept != (scene, camera, scenery, air):
            is_ringed = (
                not at_rest and air == scene.spec.air
            )  # a ring is dear, so not while it changes
            sky = self.sky.in_passing if is_ringed else self.sky.backdrop
            scenery.paint(scene, camera, sky(air, camera.heading, scenery.lens) if air else None)
            self.sprites.forget_towers()
            self._painted_at = tick
            self._kept = (scene, camera, scenery, air) if at_rest else None
            self._kept_layers = list(self._cutouts.layers(cutouts, scene, camera, scenery))
            self._kept_water = at_rest and scene.has_water and scenery.shows_water(scene.atlas)
        elif self._kept_water and scene.atlas.ripple(tick):
            scenery.fetch_water(scene.atlas)

        if at_rest:
            flickers = scene.spec.lighting == "dark"
            scenery.light(_guttering(tick - self._painted_at) if flickers else 0)
        figures = self.sprites.layers(sprites, scene, camera, scenery, air, at_rest, tint)
        if not air:
            figures = (_behind_the_roof(figure, scene, camera, scenery) for figure in figures)
        stack(scenery.picture, [*self._kept_layers, *figures])
        return scenery.picture


def _guttering(tick: int) -> float:
    """From 0 to 1, with no beat to it. It begins at 0, where reduced motion stays."""
    return (
        0.6 * abs(math.sin(tick * 0.61) * math.sin(tick * 0.23)) + 0.4 * math.sin(tick * 0.087) ** 2
    )


def _behind_the_roof(
    layer: DepthLayer, scene: Scene, camera: Camera, scenery: Scenery
) -> DepthLayer:
    """A figure in a hall, without what a nearer ceiling hides. In a passage, it shows whole."""
    lens = scenery.lens
    if layer.depth < 1 or layer.top >= (end := int(lens.row(WALL_HEIGHT, layer.depth))):
        return layer
    right = (layer.left + (layer.picture.get_width() - lens.width) / 2) * layer.depth / lens.focal
    x, y = camera.shifted(*camera.eye, layer.depth, right)
    if scene.spec.shape.headroom(Cell(math.floor(x), math.floor(y))) <= WALL_HEIGHT:
        return layer
    end = max(end, int(lens.row(CRAWL_HEIGHT, layer.depth)))
    whole = layer.picture.get_rect(topleft=(layer.left, layer.top))
    area = whole.clip(0, 0, scenery.lens.width, end)
    hidden = scenery.shading.nearer_than(layer.depth - _GIRTH, area) if area else None
    if hidden is None:
        return layer
    picture = layer.picture.copy()
    np.copyto(rows_of(picture.subsurface(area.move(-layer.left, -layer.top))), 0, where=hidden)
    return layer._replace(picture=picture)
