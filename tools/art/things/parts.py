"""Pieces that many shapes share."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tools.art.sculpt import Material, Point, Sculpture, flame, mix, vec
from tools.art.things.materials import BONE, VOID, darker

FACING = (0, 90, 0)  # the turn that stands a flat ring up to face the viewer
FIRE = flame("#f0500c", "#ffe070")

# Each rune is one stroke through a box from (-1, -1) to (1, 1).
_RUNES = (
    ((-0.6, -1), (-0.6, 1), (0.6, 0.4), (-0.6, 0), (0.6, -1)),
    ((-0.6, 1), (0.6, 1), (0, 0.2), (0, -1), (0.6, -0.6)),
    ((-0.7, -1), (-0.7, 1), (0, 0.1), (0.7, 1), (0.7, -1)),
    ((0.6, 1), (-0.6, 0.5), (-0.6, -1), (0.6, -0.4), (0, 0)),
    ((-0.7, 1), (-0.7, -1), (0.7, 0), (-0.7, 0), (0.7, -1)),
)


def around(s: Sculpture, count: int, start: float = 0) -> Iterator[int]:
    """Runs a loop's body at even turns about the upright axis."""
    for index in range(count):
        with s.at(turn=(start + 360 * index / count, 0, 0)):
            yield index


def spokes(s: Sculpture, count: int, start: float = 0) -> Iterator[int]:
    """Runs a loop's body at even turns about the axis that faces the viewer."""
    for index in range(count):
        with s.at(turn=(0, 0, start + 360 * index / count)):
            yield index


def arc(radius: float, start: float, end: float, count: int = 9) -> list[tuple[float, float]]:
    """Points on a circle, in degrees anticlockwise from the right."""
    angles = (math.radians(start + (end - start) * i / (count - 1)) for i in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def symmetric(half: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    """A whole outline from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def lathe(
    s: Sculpture, profile: Sequence[tuple[float, float]], material: Material, blend: float = 0
) -> None:
    """A turned solid, from (height, radius) pairs that rise."""
    for (low, bottom), (high, top) in pairwise(profile):
        if high > low:
            s.cylinder((0, low, 0, bottom), (0, high, 0, top), material, blend)


def cut_above(s: Sculpture, height: float, material: Material = VOID) -> None:
    with s.trimming():
        s.box((0, height + 50, 0), (50, 50, 50), material)


def cut_below(s: Sculpture, height: float) -> None:
    cut_above(s, height - 100)


def helix(
    s: Sculpture,
    span: tuple[float, float],
    radius: float,
    turns: float,
    wire: float,
    material: Material,
) -> None:
    count = round(turns * 10) + 1
    circle = arc(radius, 0, 360 * turns, count)
    low, high = span
    s.limb(
        [(x, low + (high - low) * i / (count - 1), z, wire) for i, (x, z) in enumerate(circle)],
        material,
    )


def fire(s: Sculpture, base: Point, height: float, material: Material = FIRE) -> None:
    with s.at(base, scale=height / 10):
        s.curve(
            [(0, 1.5, 0, 2.1), (0.4, 4, 0, 1.8), (-0.5, 7, 0, 0.8), (0.4, 10, 0, 0.05)], material
        )
        s.curve([(-1, 1.2, 0.5, 1.4), (-2.3, 3.6, 0.5, 0.8), (-2, 6.4, 0.5, 0.05)], material, 0.3)
        s.curve([(1, 1.2, 0.5, 1.4), (2.3, 3, 0.5, 0.8), (2.4, 5.6, 0.5, 0.05)], material, 0.3)


def gem(s: Sculpture, centre: Point, radius: float, material: Material, facets: int = 8) -> None:
    """A cut stone whose table faces the viewer."""
    with s.at(centre, FACING, radius):
        s.cylinder((0, -0.15, 0, 1.1), (0, 0.5, 0, 1.1), material)
        with s.trimming():
            for _ in around(s, facets, 180 / facets):
                with s.at((0, 0, 1), (0, -42, 0)):
                    s.box((0, 0, 1), (2, 2, 1), material)
        # Light does not bounce inside a stone here, so its facets are tinted instead.
        with s.painting():
            reach = math.tan(math.pi / facets)
            for index in around(s, facets, 180 / facets):
                facet = [
                    (-0.55 * reach, 0.5, 0.55),
                    (0.55 * reach, 0.5, 0.55),
                    (reach, 0, 1),
                    (-reach, 0, 1),
                ]
                s.plate(facet, darker(material, (0.5, 1.15, 0.7, 0.9)[index % 4]), 0.12)


def crystal(s: Sculpture, base: Point, tip: Point, radius: float, material: Material) -> None:
    """A six-sided prism with a point."""
    axis = vec(*tip) - vec(*base)
    length = math.hypot(*axis)
    with s.along(base, axis):
        s.cylinder((0, 0, 0, radius * 1.16), (0, length, 0, radius * 1.16), material)
        with s.trimming():
            for _ in around(s, 6, 12):
                s.box((0, length / 2, radius * 2), (radius * 2, length, radius), material)
                with s.at((0, length, 0), (0, -32, 0)):
                    s.box((0, 0, radius), (radius * 2, radius * 4, radius), material)


def boulder(s: Sculpture, centre: Point, size: float, material: Material, seed: int) -> None:
    chance = random.Random(seed)
    turn = [chance.uniform(-40, 40) for _ in range(3)]
    with s.at(centre, turn, size):
        s.box((0, 0, 0), (1, 0.72, 0.85), material, rounding=0.12)
        with s.trimming():
            for _ in range(7):
                with s.at(turn=(chance.uniform(0, 360), chance.uniform(-60, 10), 0)):
                    s.box((0, 0, 1.9), (2, 2, 1), material)


def rune(s: Sculpture, centre: Point, size: float, index: int, material: Material) -> None:
    with s.at(centre, scale=size):
        s.limb([(x, y, 0, 0.17) for x, y in _RUNES[index % len(_RUNES)]], material)


def star(s: Sculpture, centre: Point, radius: float, material: Material, points: int = 4) -> None:
    rim = arc(radius, 90, 450, 2 * points + 1)[:-1]
    with s.at(centre):
        corners = [(x * 0.36, y * 0.36) if i % 2 else (x, y) for i, (x, y) in enumerate(rim)]
        s.plate(corners, material, radius * 0.3, radius * 0.35)


def chain(s: Sculpture, start: Point, end: Point, links: int, material: Material) -> None:
    axis = vec(*end) - vec(*start)
    size = math.hypot(*axis) / links
    for index in range(links):
        with s.along(mix(start, end, (index + 0.5) / links), axis):
            s.ring((0, 0, 0), size * 0.56, size * 0.19, material, turn=(index % 2 * 75, 90, 0))


def skull(
    s: Sculpture, centre: Point, size: float, turn: Point = (0, 0, 0), material: Material = BONE
) -> None:
    with s.at(centre, turn, size):
        s.ball((0, 0.2, -0.1), (0.9, 0.88, 1.05), material)
        s.box((0, -0.55, 0.45), (0.42, 0.3, 0.4), material, 0.2, rounding=0.2)
        for _ in s.mirrored():
            s.ball((0.55, -0.33, 0.52), 0.24, material, 0.12)
            for x in (0.09, 0.27):
                s.limb([(x, -0.8, 0.8 - x / 3, 0.085), (x, -0.98, 0.8 - x / 3, 0.07)], material)
            with s.carving():
                s.ball((0.36, -0.03, 0.85), (0.26, 0.23, 0.36), VOID, 0.04, (0, 0, 15))
                s.ball((0.05, -0.43, 0.88), (0.08, 0.15, 0.22), VOID, turn=(0, 0, 20))


def long_bone(
    s: Sculpture, start: Point, end: Point, radius: float, material: Material = BONE
) -> None:
    s.limb([(*start, radius), (*mix(start, end, 0.5), radius * 0.8), (*end, radius)], material)
    for tip in (start, end):
        with s.along(tip, vec(*end) - vec(*start)):
            for side in (-1, 1):
                s.ball((side * radius * 0.8, 0, 0), radius * 1.25, material, radius * 0.6)


def feather(s: Sculpture, base: Point, tip: Point, material: Material) -> None:
    axis = vec(*tip) - vec(*base)
    with s.along(base, axis, scale=math.hypot(*axis) / 10):
        vane = [(0, 1), (1.2, 2.5), (1.6, 5), (1, 5.2), (1.5, 6.4), (1.1, 8.5), (0, 10)]
        s.plate(symmetric(vane), material, 0.5, 1.2)
        s.limb([(0, 0, 0.2, 0.2), (0, 9, 0.2, 0.08)], BONE)
