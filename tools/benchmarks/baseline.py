"""The usual pygame raycaster, to measure against: a scaled blit for each column.

It casts a ray for every second column, from the game's own poses. Its columns are cut and shaded
beforehand, and its floor and ceiling are flat fills. The plain one blits straight to the window, as
most do. The `tuned` one blits to a half-size picture and then scales that up.
"""

import math
from collections.abc import Sequence

import pygame

from arion.game.views import ChartView, FoeView
from arion.ui.pictures import Pictures
from arion.ui.render.camera import EYE_HEIGHT, NEAR, WALL_HEIGHT, Camera, Lens
from arion.world.terrain import OPAQUE, Terrain

_SIDE = 128
_SHADES = 8
_BLOCKING = frozenset(map(int, OPAQUE | {Terrain.UNKNOWN}))


class ColumnCaster:
    def __init__(
        self, pictures: Pictures, textures: str, size: tuple[int, int], *, tuned: bool
    ) -> None:
        self._pictures = pictures
        half = Lens((size[0] // 2, size[1] // 2))
        self._slopes: list[float] = half.slopes.tolist()
        self._lens, self._column_width = (half, 1) if tuned else (Lens(size), 2)
        self._small = pygame.Surface(half.size).convert() if tuned else None
        self._strips = []
        for shade in range(_SHADES):
            wall = pictures.get(f"textures/{textures}/wall_0", _SIDE).convert()
            wall.fill([255 - 255 * shade // _SHADES] * 3, special_flags=pygame.BLEND_RGB_MULT)
            self._strips.append([wall.subsurface(x, 0, 1, _SIDE) for x in range(_SIDE)])

    def draw(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        chart: ChartView,
        camera: Camera,
        foes: Sequence[FoeView],
    ) -> None:
        canvas = self._small or surface.subsurface(rect)
        lens, scale, width = self._lens, pygame.transform.scale, self._column_width
        canvas.fill((30, 26, 22))
        canvas.fill((60, 54, 46), (0, lens.horizon, *lens.size))
        (x, y), (dx, dy) = camera.eye, camera.forward
        for column, slope in enumerate(self._slopes):
            depth, along = _walk(chart, x, y, dx - dy * slope, dy + dx * slope)
            height = int(WALL_HEIGHT * lens.focal / depth)
            strip = self._strips[min(int(depth * 1.5), _SHADES - 1)][int(along * _SIDE) % _SIDE]
            canvas.blit(scale(strip, (width, height)), (column * width, lens.horizon - height // 2))
        for foe in foes:
            right, depth = camera.relative(foe.at.x + 0.5, foe.at.y + 0.5)
            for member in range(len(foe.health) if depth > EYE_HEIGHT else 0):
                side = int(foe.size * lens.focal / depth)
                sprite = scale(self._pictures.get(foe.picture), (side, side))
                feet = lens.column(right + member * 0.2 - 0.3, depth), lens.row(0, depth)
                canvas.blit(sprite, sprite.get_rect(midbottom=feet))
        if self._small:
            scale(canvas, rect.size, surface.subsurface(rect))


def _walk(chart: ChartView, x: float, y: float, east: float, south: float) -> tuple[float, float]:
    """The depth of the first wall, and how far along it the ray lands."""
    cells, width = chart.cells, chart.width
    index = int(y) * width + int(x)
    across, down = (abs(1 / east) if east else math.inf), (abs(1 / south) if south else math.inf)
    step_x, next_x = (1, (1 - x % 1) * across) if east >= 0 else (-1, x % 1 * across)
    step_y, next_y = (width, (1 - y % 1) * down) if south >= 0 else (-width, y % 1 * down)
    while True:
        if next_x < next_y:
            index += step_x
            if cells[index] in _BLOCKING:
                return max(next_x, NEAR), (y + south * next_x) % 1
            next_x += across
        else:
            index += step_y
            if cells[index] in _BLOCKING:
                return max(next_y, NEAR), (x + east * next_y) % 1
            next_y += down
