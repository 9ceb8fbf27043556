"""Composes one frame, and keeps whatever the next one can use again."""

from collections.abc import Iterable

import pygame

from arion.ui.kit.theme import Tint
from arion.ui.pictures import Pictures
from arion.ui.render.camera import Camera, Lens
from arion.ui.render.cutouts import Cutout, CutoutPainter
from arion.ui.render.layers import DepthLayer, stack
from arion.ui.render.pixels import opaque
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery
from arion.ui.render.sprites import Sprite, SpritePainter

_MOST_PIXELS = 2_200_000  # a bigger view stays at half resolution even at rest


class Painter:
    """Paints at half resolution while the party moves, and at full resolution once it stops."""

    def __init__(self, pictures: Pictures) -> None:
        self._cutouts, self.sprites = CutoutPainter(pictures), SpritePainter(pictures)
        self._size = (0, 0)
        self._sceneries: dict[bool, Scenery] = {}
        self._canvas = opaque((1, 1))
        self._kept: tuple[Scene, Camera, Scenery] | None = None  # what the scenery now shows
        self._kept_layers: list[DepthLayer] = []
        self._kept_water = False

    def scenery(self, size: tuple[int, int], *, sharp: bool) -> Scenery:
        if size != self._size:
            self._size, self._sceneries, self._kept = size, {}, None
        width, height = size
        whole = sharp and width * height <= _MOST_PIXELS
        if whole not in self._sceneries:
            size = size if whole else ((width + 1) // 2, (height + 1) // 2)
            self._sceneries[whole] = Scenery(Lens((max(size[0], 4), max(size[1], 4))))
        return self._sceneries[whole]

    def paint(
        self,
        scenery: Scenery,
        scene: Scene,
        camera: Camera,
        cutouts: Iterable[Cutout],
        sprites: Iterable[Sprite],
        *,
        at_rest: bool,
        tick: int,
        tint: Tint,
    ) -> pygame.Surface:
        """The picture is the caller's to draw on, until the next call."""
        if not at_rest or self._kept != (scene, camera, scenery):
            scenery.paint(scene, camera)
            self._kept = (scene, camera, scenery) if at_rest else None
            self._kept_layers = list(self._cutouts.layers(cutouts, scene, camera, scenery))
            self._kept_water = at_rest and scene.has_water and scenery.shows_water(scene.atlas)
        elif self._kept_water and scene.atlas.ripple(tick):
            scenery.develop(scene, scenery.lens.horizon)

        canvas = scenery.picture
        if at_rest:
            if self._canvas.get_size() != canvas.get_size():
                self._canvas = opaque(canvas.get_size())
            self._canvas.blit(canvas, (0, 0))
            canvas = self._canvas
        moving = self.sprites.layers(sprites, scene, camera, scenery, at_rest, tint)
        stack(canvas, [*self._kept_layers, *moving])
        return canvas


def present(picture: pygame.Surface, surface: pygame.Surface, rect: pygame.Rect) -> None:
    if picture.get_size() == rect.size:
        surface.blit(picture, rect)
    elif surface.get_masks() == picture.get_masks() and surface.get_clip().contains(rect):
        pygame.transform.scale(picture, rect.size, surface.subsurface(rect))
    else:
        surface.blit(pygame.transform.scale(picture, rect.size), rect)
