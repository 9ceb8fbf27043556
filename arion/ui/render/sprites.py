"""Pictures that always face the eye: monsters, things on the floor, flames and sparks."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pygame

from arion.game.views import FoeView
from arion.ui.kit.badges import Badge
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import Tint, blend
from arion.ui.pictures import GROUND_LINE, IDLE, Pictures, SurfaceCache
from arion.ui.render.air import Air
from arion.ui.render.camera import Camera, Lens
from arion.ui.render.figure_light import figure_light
from arion.ui.render.layers import DepthLayer, Span, spans_of
from arion.ui.render.picking import Subject
from arion.ui.render.pixels import BLACK, WHITE, Colour, rows_of
from arion.ui.render.scene import Scene
from arion.ui.render.scenery import Scenery
from arion.ui.render.sprite_tags import Tagged, tags
from arion.ui.render.veil import Veil

WIDEST_SLOPE = 1.6  # how far aside any view sees, for each cell ahead

_BUDGET, _SHADED_BUDGET = 12 * 2**20, 6 * 2**20
_NEAREST = 0.3
_GIRTH = 0.3  # a wall hides a figure only if it is at least this much nearer
_FLATNESS = 0.7  # what lies flat is drawn as if it were this much further, so it hides nothing
_LARGEST = 1024  # pixels: anything bigger is stretched from this
_KEPT_PIXELS = 40_000  # of a shaded picture that is worth keeping
_SIZES_TO_AN_OCTAVE = 10  # in passing
_SHADES = 0xF8  # a mask that leaves 32 of them
_HAZES = 24  # steps, from none to all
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
    towering: bool = False  # under the sky: it shows over walls, and through their gaps
    most_haze: float = 1.0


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


class _Finish(NamedTuple):
    shade: tuple[int, ...]  # a picture is multiplied by this
    added: Colour | None


class SpritePainter:
    def __init__(self, pictures: Pictures) -> None:
        self.covered = 0.0  # the share of the view, from its top, that panels lie over
        self.pointed: Subject | None = None  # which is drawn brighter
        self._pictures = pictures
        self._sources, self._shaded = SurfaceCache(_BUDGET), SurfaceCache(_SHADED_BUDGET)
        self._bounds = memoised(self._measure, 1024)
        self._placed: list[_Placed] = []  # in the last frame
        self._towers: dict[Sprite, DepthLayer | None] = {}  # as they were painted, at rest

    def forget_towers(self) -> None:
        """The scenery has changed."""
        self._towers.clear()

    def layers(
        self,
        sprites: Iterable[Sprite],
        scene: Scene,
        camera: Camera,
        scenery: Scenery,
        air: Air | None,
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
            finish = self._finish(spot, light, air)
            if not (sprite.towering and scenery.veil):
                flags = pygame.BLEND_RGB_ADD if sprite.glow else 0
                picture = self._picture(spot, finish)
                yield DepthLayer(spot.order, picture, *rect.topleft, spot.spans, flags)
            elif not sharp:
                if tower := self._tower(spot, finish, scenery.veil, lens):
                    yield tower
            else:
                key = sprite._replace(flash=finish.added)
                if key not in self._towers:
                    self._towers[key] = self._tower(spot, finish, scenery.veil, lens)
                if tower := self._towers[key]:
                    yield tower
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
        if depth - _GIRTH < nearest_wall or sprite.towering:
            spans = [(first, end)]
        elif not (spans := spans_of(scenery.depths[first:end] > depth - _GIRTH, first)):
            return None
        smooth = sharp and not (sprite.glow or sprite.hurried)
        kept = 8 * math.ceil(side / 8) if smooth else 2 ** max(math.ceil(octaves - 0.2), 3)
        largest = _LARGEST // 2 if sprite.towering and not sharp else _LARGEST
        return _Placed(sprite, right, depth, rect, spans, min(kept, largest))

    def _finish(self, spot: _Placed, light: Colour, air: Air | None) -> _Finish:
        sprite = spot.sprite
        is_pointed = self.pointed is not None and sprite.subject == self.pointed
        added = sprite.flash or (_POINTED_AT if is_pointed else None)
        haze = round(min(air.hides(spot.depth), sprite.most_haze) * _HAZES) / _HAZES if air else 0
        look = sprite.opacity, sprite.glow, sprite.least_light, sprite.dye
        return _finish(*look, light, air.haze if air else BLACK, haze, added)

    def _picture(self, spot: _Placed, finish: _Finish) -> pygame.Surface:
        sprite, size = spot.sprite, spot.rect.size

        def paint() -> pygame.Surface:
            return _finished(self._source(spot), size, finish)

        if size[0] * size[1] > _KEPT_PIXELS or sprite.hurried:
            return paint()
        source = (sprite.picture, sprite.frame, spot.source_side, sprite.mirrored)
        return self._shaded.get((source, size, finish), paint)

    def _tower(self, spot: _Placed, finish: _Finish, veil: Veil, lens: Lens) -> DepthLayer | None:
        """It may be far larger than the screen, so only the rows and columns that show are made."""
        rect = spot.rect
        area = rect.clip(0, 0, *lens.size)
        walled = veil.walled(area, spot.depth - _GIRTH)
        if (hidden := np.count_nonzero(walled)) == walled.size:
            return None
        if rect.width * rect.height <= _KEPT_PIXELS:
            picture = self._picture(spot, finish).subsurface(area.move(-rect.left, -rect.top))
        else:
            area.height = int(np.flatnonzero(~walled.all(axis=1))[-1]) + 1
            walled = walled[: area.height]
            picture = _part_of(self._source(spot), rect, area, finish)
        if hidden:
            picture = picture.copy()
            np.copyto(rows_of(picture), 0, where=walled)
        return DepthLayer(spot.order, picture, *area.topleft, [(area.left, area.right)])

    def _source(self, spot: _Placed) -> pygame.Surface:
        key = (spot.sprite.picture, spot.sprite.frame, spot.source_side, spot.sprite.mirrored)
        return self._sources.get(key, partial(self._trimmed, *key))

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


def _finished(source: pygame.Surface, size: tuple[int, int], finish: _Finish) -> pygame.Surface:
    picture = pygame.transform.scale(source, size)
    picture.fill(finish.shade, special_flags=pygame.BLEND_RGBA_MULT)
    if finish.added:
        picture.fill(finish.added, special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _part_of(
    source: pygame.Surface, whole: pygame.Rect, area: pygame.Rect, finish: _Finish
) -> pygame.Surface:
    """That area of the screen, of a picture that is stretched over the `whole`."""
    across, down = whole.width / source.get_width(), whole.height / source.get_height()
    within = area.move(-whole.left, -whole.top)
    left, top = int(within.left / across), int(within.top / down)
    right, bottom = math.ceil(within.right / across), math.ceil(within.bottom / down)
    part = source.subsurface(source.get_rect().clip(left, top, right - left, bottom - top))
    within.move_ip(-round(left * across), -round(top * down))
    width = max(round(part.get_width() * across), within.right)
    height = max(round(part.get_height() * down), within.bottom)
    return _finished(part, (width, height), finish).subsurface(within)


def _in_the_field(
    sprites: Iterable[Sprite], camera: Camera, scenery: Scenery
) -> Iterator[tuple[Sprite, float, float]]:
    """Each with how far to the right and ahead it is. Most are not, so this is kept lean."""
    (dx, dy), (x, y), lens = camera.forward, camera.eye, scenery.lens
    farthest, widening = scenery.farthest + _GIRTH, lens.width / 2 / lens.focal
    for sprite in sprites:
        east, south = sprite.x - x, sprite.y - y
        right, depth = south * dx - east * dy, east * dx + south * dy
        is_ahead = depth > _NEAREST and (depth < farthest or sprite.towering)
        if is_ahead and abs(right) - sprite.size / 2 <= depth * widening:
            yield sprite, right, depth


@lru_cache(1024)
def _finish(
    opacity: float,
    glow: Colour | None,
    least_light: float,
    dye: Colour,
    light: Colour,
    air: Colour,
    haze: float,
    added: Colour | None,
) -> _Finish:
    """Its shade is in steps that are coarse enough to come round again."""
    clearness = 1 - haze
    if glow:
        return _Finish((*(int(n * opacity * clearness**0.5) & _SHADES for n in glow), 255), added)
    floor, share = 255 * least_light * clearness, (1 - least_light) * clearness
    lit = (int((floor + n * share) * d / 255) & _SHADES for n, d in zip(light, dye, strict=True))
    hazy = blend(BLACK, air, haze) if haze else None
    return _Finish((*lit, round(255 * opacity)), added or hazy)
