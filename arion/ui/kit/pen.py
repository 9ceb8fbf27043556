"""Small drawings as strokes on a grid of 100 by 100, inked smoothly at any size."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from arion.ui.kit.theme import Colour

OVERSAMPLING = 4
GRID = 100
Point = tuple[float, float]


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    width: float  # 0 fills the outline
    erases: bool = False


def _points(numbers: Sequence[float]) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def line(width: float, *numbers: float) -> Stroke:
    return Stroke(_points(numbers), width)


def shape(*numbers: float) -> Stroke:
    return Stroke(_points(numbers), 0)


def block(left: float, top: float, right: float, bottom: float, width: float = 0) -> Stroke:
    return line(width, left, top, right, top, right, bottom, left, bottom, left, top)


def circle(x: float, y: float, radius: float, width: float = 0) -> Stroke:
    angles = [step * math.tau / 32 for step in range(33)]
    return Stroke(
        tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles), width
    )


def star(points: int, outer: float, inner: float) -> Stroke:
    """About the middle of the grid, with a point at the top."""
    corners = [((outer, inner)[n % 2], n * math.pi / points) for n in range(2 * points)]
    return Stroke(tuple((50 + r * math.sin(a), 50 - r * math.cos(a)) for r, a in corners), 0)


def curved(stroke: Stroke) -> Stroke:
    """With every corner rounded off but its ends (Chaikin's method)."""
    points = stroke.points
    for _ in range(3):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(points)
            for share in (0.25, 0.75)
        ]
        points = (points[0], *cuts, points[-1])
    return stroke._replace(points=points)


def erased(stroke: Stroke) -> Stroke:
    return stroke._replace(erases=True)


def turned(strokes: Iterable[Stroke], quarters: int) -> tuple[Stroke, ...]:
    """Turned clockwise about the middle of the grid."""
    result = tuple(strokes)
    for _ in range(quarters % 4):
        result = tuple(s._replace(points=tuple((GRID - y, x) for x, y in s.points)) for s in result)
    return result


def scaled(strokes: Iterable[Stroke], share: float) -> tuple[Stroke, ...]:
    """Shrunk towards the middle of the grid."""
    shift = GRID * (1 - share) / 2
    return tuple(
        stroke._replace(
            points=tuple((x * share + shift, y * share + shift) for x, y in stroke.points),
            width=stroke.width * share,
        )
        for stroke in strokes
    )


def ink(strokes: Iterable[Stroke], side: int, colour: Colour, alpha: int = 255) -> pygame.Surface:
    """The drawing on a clear square of that many pixels."""
    large = pygame.Surface((side * OVERSAMPLING,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    zoom = side * OVERSAMPLING / GRID
    for stroke in strokes:
        paint = (*colour, 0 if stroke.erases else alpha)
        points = [pygame.Vector2(point) * zoom for point in stroke.points]
        if not stroke.width:
            pygame.draw.polygon(large, paint, points)
            continue
        radius = stroke.width * zoom / 2
        for point in points:
            pygame.draw.circle(large, paint, point, radius)
        for start, end in pairwise(points):
            if start != end:
                out = (end - start).normalize().rotate(90) * radius
                pygame.draw.polygon(large, paint, [start + out, end + out, end - out, start - out])
    return pygame.transform.smoothscale(large, (side, side))
