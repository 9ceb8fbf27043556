"""Pictures that always face the eye: monsters, things on the floor, flames and sparks."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from arion.game.views import FoeView
from arion.ui.kit.badges import Badge
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import Tint
from arion.ui.pictures import GROUND_LINE, IDLE, Pictures, SurfaceCache
from arion.ui.render.camera import Camera, Lens
from arion.ui.render.figure_light import figure_light
from arion.ui.render.layers import DepthLayer, Span, spans_of
from arion.ui.render.picking import Subject
from arion.ui.render.pixels import WHITE, Colour
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery
from arion.ui.render.sprite_tags import Tagged, tags

WIDEST_SLOPE = 1.6  # how far aside any view sees, for each cell ahead

_BUDGET, _SHADED_BUDGET = 12 * 2**20, 6 * 2**20
_NEAREST = 0.3
_GIRTH = 0.3  # a wall hides a figure only if it is at least this much nearer
_FLATNESS = 0.7  # what lies flat is drawn as if it were this much further, so it hides nothing
_LARGEST = 1024  # pixels: anything bigger is stretched from this
_KEPT_PIXELS = 40_000  # of a shaded picture that is worth keeping
_SIZES_TO_AN_OCTAVE = 10  # in passing
_SHADES = 0xF8  # a mask that leaves 32 of them
_LEAST_TARGET = 0.09  # of the view's height, however small the thing
_POINTED_AT: Colour = (22, 17, 9)  # added to it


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
    dye: Colour = WHITE  # it is multiplied by
    flat: bool = False  # on the floor
    hurried: bool = False  # its size changes with every frame, so none is worth smoothing
    subject: Subject | None = None  # that the mouse finds there


class _Placed(NamedTuple):
    sprite: Sprite
    right: float
    depth: float
    rect: pygame.Rect
    spans: list[Span]
    source_side: int

    @property
    def order(self) -> float:
        return self.depth + _FLATNESS if self.sprite.flat else self.depth


class SpritePainter:
    def __init__(self, pictures: Pictures) -> None:
        self.covered = 0.0  # the share of the view, from its top, that panels lie over
        self.pointed: Subject | None = None  # which is drawn brighter
        self._pictures = pictures
        self._sources, self._shaded = SurfaceCache(_BUDGET), SurfaceCache(_SHADED_BUDGET)
        self._bounds = memoised(self._measure, 1024)
        self._placed: list[_Placed] = []  # in the last frame

    def layers(
        self,
        sprites: Iterable[Sprite],
        scene: Scene,
        camera: Camera,
        scenery: Scenery,
        sharp: bool,
        tint: Tint,
    ) -> Iterator[DepthLayer]:
        lens, nearest_wall = scenery.lens, float(scenery.depths.min())
        placed = self._placed = [
            spot
            for each in _in_the_field(sprites, camera, scenery)
            if (spot := self._place(*each, scenery, sharp, nearest_wall))
        ]
        foes = []
        for spot in placed:
            sprite, right, depth, rect = spot[:4]
            light = figure_light(scene.light, sprite.x, sprite.y, right, depth, exactly=sharp)
            flags = pygame.BLEND_RGB_ADD if sprite.glow else 0
            yield DepthLayer(
                spot.order, self._picture(spot, light), *rect.topleft, spot.spans, flags
            )
            if isinstance(sprite.subject, FoeView):
                middle = lens.column(spot.right, spot.depth)
                foes.append(
                    Tagged(spot.depth, rect, middle, spot.spans, sprite.health, sprite.badge)
                )
        yield from tags(foes, lens, tint, self.covered)

    def subjects_at(self, lens: Lens, column: float, row: float) -> list[Subject]:
        """In the last frame, the nearest first. Of those abreast, the one nearest to the point."""
        least, found = lens.height * _LEAST_TARGET, []
        for spot in self._placed:
            rect, subject = spot.rect, spot.sprite.subject
            if isinstance(subject, FoeView):  # the gaps in a group are a part of it
                rect = rect.unionall([p.rect for p in self._placed if p.sprite.subject is subject])
            target = rect.inflate(max(least - rect.width, 0), max(least - rect.height, 0))
            within = min(max(column, spot.rect.left, 0), spot.rect.right - 1, lens.width - 1)
            shows = any(first <= within < end for first, end in spot.spans)
            if spot.sprite.subject and shows and target.collidepoint(column, row):
                found.append(
                    ((round(spot.order, 1), abs(rect.centerx - column)), spot.sprite.subject)
                )
        return [subject for _, subject in sorted(found, key=lambda each: each[0])]

    def _place(
        self,
        sprite: Sprite,
        right: float,
        depth: float,
        scenery: Scenery,
        sharp: bool,
        nearest_wall: float,
    ) -> _Placed | None:
        lens = scenery.lens
        scale, stretch = lens.focal / depth, sprite.stretch
        middle, side = lens.width / 2 + right * scale, sprite.size * scale
        # In passing, a few sizes serve for all. At rest, each is smoothed for itself.
        octaves = math.log2(max(side, 1))
        if not sharp:
            side = 2 ** (round(octaves * _SIZES_TO_AN_OCTAVE) / _SIZES_TO_AN_OCTAVE)
            stretch = round(stretch * 20) / 20
        left, top, width, height = self._bounds(sprite.picture, sprite.frame)
        if sprite.mirrored:
            left = 1 - left - width
        anchor = 0.5 if sprite.glow else GROUND_LINE
        rect = pygame.Rect(
            round(middle + (left - 0.5) * side),
            round(lens.row(sprite.lift, depth) + (top - anchor) * side * stretch),
            round(width * side),
            round(height * side * stretch),
        )
        first, end = max(rect.left, 0), min(rect.right, lens.width)
        if end <= first or rect.height < 1 or rect.top >= lens.height:
            return None
        if depth - _GIRTH < nearest_wall:
            spans = [(first, end)]
        elif not (spans := spans_of(scenery.depths[first:end] > depth - _GIRTH, first)):
            return None
        smooth = sharp and not (sprite.glow or sprite.hurried)
        kept = 8 * math.ceil(side / 8) if smooth else 2 ** max(math.ceil(octaves - 0.2), 3)
        return _Placed(sprite, right, depth, rect, spans, min(kept, _LARGEST))

    def _picture(self, spot: _Placed, light: Colour) -> pygame.Surface:
        sprite, size = spot.sprite, spot.rect.size
        is_pointed = self.pointed is not None and sprite.subject == self.pointed
        flash = sprite.flash or (_POINTED_AT if is_pointed else None)
        source = (sprite.picture, sprite.frame, spot.source_side, sprite.mirrored)
        looks = (source, size, _shade(sprite, light), flash)
        if size[0] * size[1] > _KEPT_PIXELS or sprite.hurried:
            return self._painted(*looks)
        return self._shaded.get(looks, lambda: self._painted(*looks))

    def _painted(
        self,
        source: tuple[str, int, int, bool],
        size: tuple[int, int],
        shade: tuple[int, ...],
        flash: Colour | None,
    ) -> pygame.Surface:
        trimmed = self._sources.get(source, partial(self._trimmed, *source))
        picture = pygame.transform.scale(trimmed, size)
        picture.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        if flash:
            picture.fill(flash, special_flags=pygame.BLEND_RGB_ADD)
        return picture

    def _measure(self, picture: str, frame: int) -> tuple[float, float, float, float]:
        """The part of the frame that is not empty, in shares of its side."""
        whole = self._pictures.get(picture, frame=frame)
        left, top, width, height = (n / whole.get_height() for n in whole.get_bounding_rect(4))
        return left, top, width, height

    def _trimmed(self, picture: str, frame: int, side: int, mirrored: bool) -> pygame.Surface:
        whole = self._pictures.get(picture, frame=frame)
        part = whole.subsurface(
            [round(n * whole.get_height()) for n in self._bounds(picture, frame)]
        )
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


def _shade(sprite: Sprite, light: Colour) -> tuple[int, ...]:
    """What it is multiplied by, in steps that are coarse enough to come round again."""
    opacity = sprite.opacity
    if glow := sprite.glow:
        return *(int(part * opacity) & _SHADES for part in glow), 255
    least, dye = sprite.least_light, sprite.dye
    floor, share = 255 * least, 1 - least
    return (
        int((floor + light[0] * share) * dye[0] / 255) & _SHADES,
        int((floor + light[1] * share) * dye[1] / 255) & _SHADES,
        int((floor + light[2] * share) * dye[2] / 255) & _SHADES,
        round(255 * opacity),
    )
