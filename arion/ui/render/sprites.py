"""Pictures that always face the eye: monsters, things on the floor, flames and sparks."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.kit.badges import Badge, badge_picture
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import Tint
from arion.ui.pictures import GROUND_LINE, IDLE, Pictures, SurfaceCache
from arion.ui.render.camera import Camera, Lens, beam
from arion.ui.render.layers import DepthLayer, Span, spans_of
from arion.ui.render.pixels import WHITE, Colour, clear, mix, unpack
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery

_BUDGET = 14 * 2**20
_NEAREST = 0.3
_GIRTH = 0.3  # a wall hides a figure only if it is at least this much nearer
_LARGEST = 1024  # pixels: anything bigger is stretched from this
_BAR_LENGTH = 0.2
_BAR_COLOURS = ((214, 52, 40), (232, 178, 60), (128, 196, 96))  # from nearly dead to barely hurt


class Sprite(NamedTuple):
    picture: str
    x: float
    y: float
    size: float  # the side of its frame
    lift: float = 0.0  # of its ground line above the floor
    frame: int = IDLE
    stretch: float = 1.0  # upwards from its ground line
    mirrored: bool = False
    least_light: float = 0.0  # 1 if it shines by itself
    opacity: float = 1.0
    flash: Colour | None = None  # added to it
    health: float = 1.0  # a bar shows anything less
    glow: Colour | None = None  # if it is pure light, of this colour, centred on `lift`
    badge: Badge | None = None  # over its head


class _Placed(NamedTuple):
    sprite: Sprite
    depth: float
    source: pygame.Surface
    rect: pygame.Rect
    spans: list[Span]
    distance: float


class SpritePainter:
    def __init__(self, pictures: Pictures) -> None:
        self.covered = 0.0  # the share of the view, from its top, that panels lie over
        self._pictures = pictures
        self._cache = SurfaceCache(_BUDGET)
        self._bounds = memoised(self._measure, 1024)

    def layers(
        self,
        sprites: Iterable[Sprite],
        scene: Scene,
        camera: Camera,
        scenery: Scenery,
        sharp: bool,
        tint: Tint,
    ) -> Iterator[DepthLayer]:
        ahead = _in_the_field(sprites, camera, scenery)
        placed = [spot for each in ahead if (spot := self._place(*each, scenery, sharp))]
        if not placed:
            return
        xs, ys, distances = np.array([(p.sprite.x, p.sprite.y, p.distance) for p in placed]).T
        for spot, light in zip(placed, scene.light.at(xs, ys, distances).tolist(), strict=True):
            sprite, rect = spot.sprite, spot.rect
            picture = pygame.transform.scale(spot.source, rect.size)
            _shade(picture, sprite, unpack(light))
            flags = pygame.BLEND_RGB_ADD if sprite.glow else 0
            yield DepthLayer(spot.depth, picture, rect.left, rect.top, spot.spans, flags)
            if sprite.health < 1:
                yield _health_bar(spot, camera, scenery.lens, tint)
            if sprite.badge:
                yield _badge(sprite.badge, spot, camera, scenery.lens, tint, self.covered)

    def _place(
        self, sprite: Sprite, right: float, depth: float, scenery: Scenery, sharp: bool
    ) -> _Placed | None:
        lens = scenery.lens
        side = sprite.size * lens.focal / depth
        left, top, width, height = self._bounds(sprite.picture, sprite.frame)
        if sprite.mirrored:
            left = 1 - left - width
        anchor = 0.5 if sprite.glow else GROUND_LINE
        rect = pygame.Rect(
            round(lens.column(right, depth) + (left - 0.5) * side),
            round(lens.row(sprite.lift, depth) + (top - anchor) * side * sprite.stretch),
            round(width * side),
            round(height * side * sprite.stretch),
        )
        first, end = max(rect.left, 0), min(rect.right, lens.width)
        if end <= first or rect.height < 1:
            return None
        spans = spans_of(scenery.depths[first:end] > depth - _GIRTH, first)
        if not spans:
            return None
        # In passing, a few sizes serve for all. At rest, each is smoothed for itself.
        smooth = sharp and not sprite.glow
        kept = 8 * math.ceil(side / 8) if smooth else 2 ** math.ceil(math.log2(max(side, 8)) - 0.2)
        key = (sprite.picture, sprite.frame, min(kept, _LARGEST), sprite.mirrored)
        source = self._cache.get(key, lambda: self._trimmed(*key))
        distance = max(depth * beam(right / depth) - _GIRTH, 0)
        return _Placed(sprite, depth, source, rect, spans, distance)

    def _whole(self, picture: str, frame: int) -> pygame.Surface:
        return self._pictures.get(picture, frame=frame)

    def _measure(self, picture: str, frame: int) -> tuple[float, float, float, float]:
        """The part of the frame that is not empty, in shares of its side."""
        whole = self._whole(picture, frame)
        left, top, width, height = (n / whole.get_height() for n in whole.get_bounding_rect(4))
        return left, top, width, height

    def _trimmed(self, picture: str, frame: int, side: int, mirrored: bool) -> pygame.Surface:
        whole = self._whole(picture, frame)
        part = whole.subsurface(whole.get_bounding_rect(4))
        size = [max(round(length * side / whole.get_height()), 1) for length in part.get_size()]
        return pygame.transform.flip(pygame.transform.smoothscale(part, size), mirrored, False)


def _in_the_field(
    sprites: Iterable[Sprite], camera: Camera, scenery: Scenery
) -> Iterator[tuple[Sprite, float, float]]:
    """Each with how far to the right and ahead it is. Most are not, so this is kept lean."""
    (dx, dy), (x, y), lens = camera.forward, camera.eye, scenery.lens
    farthest, widening = scenery.farthest + _GIRTH, lens.width / 2 / lens.focal
    for sprite in sprites:
        east, south = sprite.x - x, sprite.y - y
        right, depth = south * dx - east * dy, east * dx + south * dy
        if _NEAREST < depth < farthest and abs(right) - sprite.size / 2 <= depth * widening:
            yield sprite, right, depth


def _shade(picture: pygame.Surface, sprite: Sprite, light: Colour) -> None:
    if sprite.glow:
        tint = (*mix((0, 0, 0), sprite.glow, sprite.opacity), 255)
    else:
        tint = (*mix(light, WHITE, sprite.least_light), round(255 * sprite.opacity))
    picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    if sprite.flash:
        picture.fill(sprite.flash, special_flags=pygame.BLEND_RGB_ADD)


def badge_side(lens: Lens, depth: float) -> int:
    """It shrinks less than its owner does, so that it can be read from afar."""
    return 4 * max(2, round(lens.height * (0.046 + 0.06 / max(depth, 1)) / 4))


def _badge(
    badge: Badge, spot: _Placed, camera: Camera, lens: Lens, tint: Tint, covered: float
) -> DepthLayer:
    side = badge_side(lens, spot.depth)
    picture = badge_picture(badge, side * 5 // 4 if badge.threat == "deadly" else side, tint)
    middle = lens.column(*camera.relative(spot.sprite.x, spot.sprite.y))
    rect = picture.get_rect(midbottom=(round(middle), spot.rect.top - lens.height // 40))
    # The rose and the marks of noises have the rim.
    rect.clamp_ip(lens.width * 0.1, lens.height * (covered + 0.01), lens.width * 0.74, lens.height)
    if rect.centery > spot.rect.top and spot.rect.width > 2 * rect.width:
        rect.x += rect.width * 3 // 2  # there is no room over its head, so it stands beside it
    above_all = -1 / spot.depth  # and the nearer of two above the other
    return DepthLayer(above_all, picture, rect.left, rect.top, [(rect.left, rect.right)])


def _health_bar(spot: _Placed, camera: Camera, lens: Lens, tint: Tint) -> DepthLayer:
    health = spot.sprite.health
    length = max(round(_BAR_LENGTH * lens.focal / spot.depth), 8)
    rim = max(lens.height // 400, 1)
    bar = clear((length + 2 * rim, max(lens.height // 110, 2) + 2 * rim))
    bar.fill((12, 8, 8, 220))
    bar.fill((84, 74, 70), bar.get_rect().inflate(-2 * rim, -2 * rim))
    colour = tint(_BAR_COLOURS[int(health * len(_BAR_COLOURS))])
    bar.fill(colour, (rim, rim, max(round(length * health), 1), bar.get_height() - 2 * rim))
    middle = lens.column(*camera.relative(spot.sprite.x, spot.sprite.y))
    rect = bar.get_rect(midbottom=(round(middle), max(spot.rect.top - 4 * rim, lens.height // 12)))
    spans = [(max(first, rect.left), min(end, rect.right)) for first, end in spot.spans]
    return DepthLayer(0, bar, rect.left, rect.top, [span for span in spans if span[0] < span[1]])
