"""What a level's wiring shows on its walls, floors and ceilings."""

import random
from dataclasses import replace

from tools.art.sculpt import Material, Sculpture, light
from tools.art.things.face import Features, head
from tools.art.things.hair import Barber
from tools.art.things.materials import (
    BRASS,
    DARK_STONE,
    DARK_WOOD,
    IRON,
    MARBLE,
    STEEL,
    STONE,
    VOID,
    WOOD,
    darker,
)
from tools.art.things.parts import FACING, arc, spokes, symmetric
from tools.art.things.shape import shape

on_a_wall = shape(yaw=0, pitch=0, grounded=False, window=(0, 0, 12))

_CARVED = replace(MARBLE, colour="#b4ac9c", tint="#8c887c", gloss=0.12)
_BACKING = darker(STONE, 0.62)
_FISSURE = Material("#080606", pattern="plain", gloss=0)
_CHIPPED = Material("#c8c0b0", pattern="plain", gloss=0, opacity=0.5)


def _roundel(s: Sculpture, radius: float, stones: int) -> None:
    """A dark disc in a ring of wedges."""
    s.cylinder((0, 0, -1, radius - 0.3), (0, 0, -0.3, radius - 0.3), _BACKING)
    half = 2.95 / stones
    for index in spokes(s, stones):
        wedge = symmetric([(half * (radius - 1), radius - 1), (half * radius, radius)])
        s.plate(wedge, darker(STONE, 1 - index % 3 * 0.08), 0.7, 0.12)


@on_a_wall
def button(s: Sculpture) -> None:
    _roundel(s, 3.9, 10)
    s.cylinder((0, 0, -0.5, 2.85), (0, 0, -0.1, 2.85), VOID)
    s.cylinder((0, 0, 0, 2.35), (0, 0, 1, 2.35), _CARVED, rounding=0.3)
    s.ball((0, 0, 0.9), (2.15, 2.15, 0.7), _CARVED, 0.2)
    with s.carving():
        corners = [(x, y, 1.5, 0.19) for x, y in arc(1.25, 0, 360, 5)]
        s.limb(corners, darker(_CARVED, 0.4))
    s.ring((0, 0, 0.3), 2.9, 0.13, BRASS, turn=FACING)


@on_a_wall
def alcove(s: Sculpture) -> None:
    """The hollow is half as wide as the frame, and its sill is a quarter of the way up."""

    def arch(radius: float, sill: float) -> list[tuple[float, float]]:
        return [(-radius, sill), (radius, sill), *((x, y + 1) for x, y in arc(radius, 0, 180, 15))]

    # The camera has no perspective, so the depth is drawn: ever smaller, darker arches.
    for step in range(5):
        with s.at((0, 0, -2 + step * 0.06)):
            stone = darker(STONE, 0.52 - step * 0.075)
            s.plate(arch(3.5 - step * 0.26, -3.2 + step * 0.2), stone, 0.1)
    with s.at((0, 0, -1.4)):
        s.plate(symmetric([(3.4, -3.3), (2.45, -2.35)]), darker(STONE, 0.8), 0.1)
    for side in s.mirrored():
        for course in range(3):
            stone, out = darker(STONE, 1 - (course + side) % 3 * 0.09), course % 2 * 0.18
            centre = (3.85 + out, -2.55 + course * 1.42, 0)
            s.box(centre, (0.6 + out, 0.68, 0.4), stone, rounding=0.14)
        s.box((2.9, -4.5, 0), (0.45, 0.5, 0.5), STONE, rounding=0.2)
    with s.at((0, 1, 0)):
        for index in spokes(s, 18, -80):
            if index < 9:
                top, stone = (4.75, _CARVED) if index == 4 else (4.35, STONE)
                wedge = symmetric([(0.54, 3.2), (top * 0.166, top)])
                s.plate(wedge, darker(stone, 1 - index % 2 * 0.12), 0.8, 0.12)
    s.box((0, -3.7, 0.2), (4.9, 0.42, 0.8), _CARVED, rounding=0.16)


@on_a_wall
def riddle(s: Sculpture) -> None:
    _roundel(s, 5.4, 16)
    face = Features(width=1.08, brow=1.5, nose=1.3, frown=0.5, opening=1.1, cheeks=0.3)
    with s.at((0, 0.75, -0.6), scale=0.36):
        head(s, face, _CARVED, _CARVED)
        barber = Barber(s, _CARVED, face.width)
        barber.style("curls")
        barber.beard("pointed", face.mouth)
        barber.beard("short", face.mouth)
        with s.carving():
            s.ball((0, -6.7, 8.4), (1.9, 1.1, 2.4), VOID)
        for _ in s.mirrored():
            s.ball((3.1, 0, 7.3), (1.3, 0.62, 0.6), light("#48b0f0", strength=1))


@on_a_wall
def keen_ear(s: Sculpture) -> None:
    """Tall, thin and pricked, on a lozenge."""
    with s.at((0, 0, -0.9)):
        lozenge = symmetric([(0, -5.7), (4, -0.6), (0, 5.7)])
        s.plate(lozenge, STONE, 0.5, 0.15)
        s.plate([(x * 0.86, y * 0.86, 0.2) for x, y in lozenge], _BACKING, 0.3)
    rim = [
        [(-1.2, -2.3, 0.3), (-0.5, -3.3, 0.5), (0.7, -2.5, 0.34), (1.8, -0.4, 0.3), (2.1, 5, 0.1)],
        [(2.1, 5, 0.1), (0.2, 2.9, 0.27), (-1.3, 1, 0.32), (-1.1, -0.2, 0.28), (0, -0.4, 0.16)],
    ]
    s.plate([(x, y) for x, y, _ in (*rim[0], *rim[1][1:-1])], darker(_CARVED, 0.75), 0.4)
    for edge in rim:
        s.curve([(x, y, 0.6, radius) for x, y, radius in edge], _CARVED, 0.15)
    fold = [(-0.3, -2.3, 0.25), (0.7, -1.2, 0.27), (0.85, 0.8, 0.24), (1.45, 3.2, 0.08)]
    s.curve([(x, y, 0.4, radius) for x, y, radius in fold], _CARVED, 0.2)
    s.ball((-0.35, -1.25, 0.2), (0.65, 0.8, 0.15), VOID)
    s.ball((-1.25, -1.35, 0.5), (0.38, 0.6, 0.4), _CARVED, 0.2)


@on_a_wall
def dull_ear(s: Sculpture) -> None:
    """Round, thick and heavy in the lobe, on a square."""
    s.box((0, 0, -1), (4.3, 4.3, 0.3), STONE, rounding=0.2)
    s.box((0, 0, -0.8), (3.75, 3.75, 0.2), _BACKING)
    stone = _CARVED.coloured("#9c988c", "#747868")
    rim = [
        (-0.5, 0.5, 0.3), (-1.8, 0.8, 0.5), (-1.6, 2.3, 0.58), (0.3, 2.9, 0.62), (2.1, 1.9, 0.62),
        (2.3, 0, 0.58), (1.1, -1.7, 0.6), (-0.2, -2.6, 0.8),
    ]  # fmt: skip
    s.plate([*((x, y) for x, y, _ in rim[1:]), (-1.7, -1.6)], darker(stone, 0.72), 0.4)
    s.curve([(x, y, 0.6, radius) for x, y, radius in rim], stone, 0.15)
    s.ball((-0.6, -2.45, 0.5), (1.25, 1.1, 0.8), stone, 0.3)
    fold = [(-0.5, -1.4, 0.4), (0.7, -0.6, 0.38), (1.05, 0.7, 0.36), (0, 1.65, 0.22)]
    s.curve([(x, y, 0.4, radius) for x, y, radius in fold], stone, 0.15)
    s.ball((-0.55, -0.4, 0.2), (0.6, 0.55, 0.15), VOID)
    s.ball((-1.65, -0.55, 0.5), (0.55, 0.75, 0.5), stone, 0.2)


@shape(yaw=0, pitch=0, grounded=False, window=(0, 0, 12), outline=0)
def crack(s: Sculpture) -> None:
    """A dark line with a pale lip, so that one or the other shows on any wall."""
    chance = random.Random(4)

    def split(x: float, y: float, drift: float, steps: int, width: float) -> list[list[float]]:
        knots = []
        for step in range(steps + 1):
            swell = min(step + 1, steps - step, 4) / 4
            knots.append([x, y, width * swell * chance.uniform(0.6, 1.2) + 0.012])
            x += drift + (step % 2 - 0.5) * chance.uniform(0.1, 1.2)
            y -= chance.uniform(0.35, 0.85)
        for shift, depth, stuff in ((0, 0, _FISSURE), (0.1, -0.3, _CHIPPED)):
            edges = [(a + half + shift, b - shift / 2, depth) for a, b, half in knots]
            edges += [(a - half + shift, b - shift / 2, depth) for a, b, half in knots[::-1]]
            s.plate(edges, stuff)
        return knots

    trunk = split(-0.7, 5.3, 0.07, 17, 0.15)
    for knot, drift, steps in ((3, 0.42, 5), (7, -0.45, 6), (11, 0.4, 5)):
        split(trunk[knot][0], trunk[knot][1], drift, steps, 0.085)


@shape(yaw=22, pitch=25)
def trapdoor(s: Sculpture) -> None:
    s.box((0, 0.05, 0), (4.6, 0.1, 4.2), VOID)
    for _ in s.mirrored():
        s.box((4.75, 0.15, 0), (0.35, 0.25, 4.6), DARK_STONE, rounding=0.1)
        for index in range(4):
            wood = darker(WOOD if index % 2 else DARK_WOOD, 0.9 if index % 2 else 1.3)
            with s.at((0.7 + index * 1.04, 0.25, 0), FACING):
                s.box((0, 0, 0), (0.49, 3.8, 0.16), wood, rounding=0.06)
        for z in (-2.3, 2.3):
            s.box((2.9, 0.45, z), (1.7, 0.07, 0.36), IRON, rounding=0.05)
            s.limb([(4.45, 0.5, z - 0.6, 0.22), (4.45, 0.5, z + 0.6, 0.22)], IRON)
            for x in (1.7, 2.7, 3.7):
                s.ball((x, 0.52, z), 0.14, BRASS)
    for z in (-4.3, 4.3):
        s.box((0, 0.15, z), (4.5, 0.25, 0.35), DARK_STONE, rounding=0.1)


@on_a_wall
def raised_gate(s: Sculpture) -> None:
    """The frame stands for the whole passage, of which this takes the top."""
    s.box((0, 5.4, 0), (5.8, 0.4, 0.6), DARK_STONE, rounding=0.1)
    s.box((0, 4.25, 0.2), (5.6, 0.22, 0.12), IRON, rounding=0.06)
    for index in range(8):
        with s.at((index * 1.44 - 5.04, 0, 0)):
            s.box((0, 4.3, 0), (0.18, 0.9, 0.15), IRON, rounding=0.06)
            s.plate(symmetric([(0, 2.3), (0.34, 3.45), (0.16, 3.65)]), STEEL, 0.4, 0.3)
            s.ball((0, 4.25, 0.32), 0.15, BRASS)
