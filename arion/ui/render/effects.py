"""Short-lived sights. Each is drawn from how far through its life it is, from 0 to 1."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame

from arion.ui.kit.theme import blend
from arion.ui.render.camera import NEAR, Camera, Lens
from arion.ui.render.monster_sprites import WorldPoint
from arion.ui.render.overlay import Overlay
from arion.ui.render.pixels import WHITE, Colour
from arion.ui.render.sprites import Sprite
from arion.ui.render.static_sprites import HALO, SPARK

_Point = tuple[float, float]


@dataclass(frozen=True)
class EffectTarget:
    """What an effect draws on."""

    canvas: pygame.Surface
    camera: Camera
    lens: Lens
    overlay: Overlay
    written: list[pygame.Rect] = field(default_factory=list)  # in this frame

    def write(self, text: str, at: _Point, size: int, colour: Colour, age: float) -> None:
        self.overlay.write(self.canvas, text, at, size, colour, 1 - age**4, self.written)

    def project(self, spot: WorldPoint) -> _Point | None:
        right, depth = self.camera.relative(spot.x, spot.y)
        if depth < NEAR:
            return None
        return self.lens.column(right, depth), self.lens.row(spot.height, depth)


@dataclass(frozen=True)
class VisualEffect:
    start: float
    seconds: float
    colour: Colour

    def sprites(self, age: float, camera: Camera) -> Iterator[Sprite]:
        """What it adds to the world."""
        return iter(())

    def draw(self, age: float, screen: EffectTarget) -> None:
        """What it adds over the world."""


@dataclass(frozen=True)
class Burst(VisualEffect):
    """Sparks that fly apart, and rise or fall."""

    spot: WorldPoint
    reach: float = 0.3
    rise: float = -0.2
    sparks: int = 12
    flare: float = 0.0  # the size of the ball of light in their midst

    def sprites(self, age: float, camera: Camera) -> Iterator[Sprite]:
        x, y, height = self.spot
        if self.flare:
            size = self.flare * (0.5 + age**0.5)
            yield Sprite(HALO, x, y, size, height, glow=self.colour, opacity=(1 - age) ** 1.5)
            yield Sprite(HALO, x, y, size / 2, height, glow=WHITE, opacity=(1 - age) ** 4)
        chance = random.Random(self.start + x)
        closeness = min(camera.relative(x, y)[1], 1.4)  # or sparks at the eye would fill the view
        for _ in range(self.sparks):
            angle, flown = chance.uniform(0, math.tau), chance.uniform(0.3, 1) * age**0.5
            at = camera.shifted(x, y, 0, math.cos(angle) * flown * self.reach)
            up = height + math.sin(angle) * flown * self.reach * 0.8 + self.rise * age * age
            size = chance.uniform(0.05, 0.12) * (1 - age / 2) * closeness
            yield Sprite(SPARK, *at, size, max(up, 0), glow=self.colour, opacity=1 - age**2)


@dataclass(frozen=True)
class Projectile(VisualEffect):
    """Something that flies from one spot to another, with a tail."""

    source: WorldPoint
    target: WorldPoint
    size: float

    def sprites(self, age: float, camera: Camera) -> Iterator[Sprite]:
        for behind in range(7):
            share = max(age - behind * 0.045, 0)
            x, y, up = (a + (b - a) * share for a, b in zip(self.source, self.target, strict=True))
            colour = self.colour if behind else blend(self.colour, WHITE, 0.6)
            yield Sprite(HALO, x, y, self.size * (1 - behind / 9), up, glow=colour)


@dataclass(frozen=True)
class Lob(VisualEffect):
    """A pebble, on its arc."""

    source: WorldPoint
    target: WorldPoint

    def sprites(self, age: float, camera: Camera) -> Iterator[Sprite]:
        x, y, up = (a + (b - a) * age for a, b in zip(self.source, self.target, strict=True))
        size = 0.04 + 0.02 * camera.relative(x, y)[1]  # or it would be lost in the distance
        yield Sprite(HALO, x, y, size, up + 1.7 * age * (1 - age), glow=self.colour)


@dataclass(frozen=True)
class Clatter(VisualEffect):
    """Rings of noise that spread from where something has landed."""

    spot: WorldPoint

    def draw(self, age: float, screen: EffectTarget) -> None:
        if not (middle := screen.project(self.spot)):
            return
        unit, colour = screen.lens.height / 100, blend(self.colour, (40, 36, 32), age)
        for behind in (0, 0.3, 0.6):
            if (reach := (age * 1.3 - behind) * 12 * unit) > 1:
                ring = pygame.Rect(middle, (0, 0)).inflate(2 * reach, reach)
                pygame.draw.ellipse(screen.canvas, colour, ring, math.ceil(unit / 3))


@dataclass(frozen=True)
class Lightning(VisualEffect):
    source: WorldPoint
    target: WorldPoint

    def draw(self, age: float, screen: EffectTarget) -> None:
        first, last = screen.project(self.source), screen.project(self.target)
        if not (first and last):
            return
        chance, unit = random.Random(self.start + int(age * 4)), screen.lens.height / 300
        for _ in range(2):
            path = [pygame.Vector2(first).lerp(last, step / 9) for step in range(10)]
            for point in path[1:-1]:
                point += (chance.uniform(-16, 16) * unit, chance.uniform(-8, 8) * unit)
            for colour, width in ((self.colour, 3.5), (WHITE, 1.3)):
                pygame.draw.lines(screen.canvas, colour, False, path, math.ceil(width * unit))


@dataclass(frozen=True)
class Slash(VisualEffect):
    """The sweep of a blade."""

    spot: WorldPoint

    def draw(self, age: float, screen: EffectTarget) -> None:
        middle = screen.project(self.spot)
        if not middle:
            return
        sweep = pygame.Vector2(screen.lens.height * 0.24, 0)
        sweep.rotate_ip(random.Random(self.start).choice((120, 135, 150)))
        bulge = sweep.rotate(90)
        tail, head = max(age * 4 - 3, -1), min(age * 5 - 0.6, 1)
        edges: tuple[list[pygame.Vector2], ...] = ([], [])
        for step in range(11):
            along = tail + (head - tail) * step / 10
            point = middle + sweep * along + bulge * 0.22 * along * along
            edges[0].append(point)
            edges[1].append(point - bulge * 0.08 * math.sin(step * math.pi / 10) * (1 - age / 2))
        pygame.draw.polygon(screen.canvas, self.colour, edges[0] + edges[1][::-1])


@dataclass(frozen=True)
class FloatingText(VisualEffect):
    """A figure or a word that floats up and fades."""

    spot: WorldPoint
    text: str
    large: bool = False

    def draw(self, age: float, screen: EffectTarget) -> None:
        if point := screen.project(self.spot):
            height = screen.lens.height
            size = round(height * (0.115 if self.large else 0.082))
            x, y = point[0], point[1] - height * (0.06 + 0.14 * age**0.6)
            screen.write(self.text, (x, y), size, self.colour, age)


@dataclass(frozen=True)
class Call(VisualEffect):
    """A word for a turn of the fight. It keeps its place, since a dodged foe is out of the view."""

    words: str
    line: int

    def draw(self, age: float, screen: EffectTarget) -> None:
        width, height = screen.lens.size
        at = (width / 2, height * (0.5 + 0.09 * self.line))
        size = round(height * 0.085)
        screen.write(self.words, at, size, self.colour, age)


@dataclass(frozen=True)
class EdgeTint(VisualEffect):
    """A stain at the rim of the view."""

    strength: float

    def draw(self, age: float, screen: EffectTarget) -> None:
        screen.overlay.edge(screen.canvas, self.colour, self.strength * (1 - age))


@dataclass(frozen=True)
class Flash(VisualEffect):
    def draw(self, age: float, screen: EffectTarget) -> None:
        light = blend((0, 0, 0), self.colour, 0.4 * (1 - age) ** 2)
        screen.canvas.fill(light, special_flags=pygame.BLEND_RGB_ADD)


@dataclass(frozen=True)
class FadeIn(VisualEffect):
    """The view comes up from `colour`, on arriving somewhere new."""

    def draw(self, age: float, screen: EffectTarget) -> None:
        screen.canvas.fill(blend(self.colour, WHITE, age), special_flags=pygame.BLEND_RGB_MULT)


@dataclass(frozen=True)
class Plunge(VisualEffect):
    """The view rushes up from below, at the end of a fall."""

    def draw(self, age: float, screen: EffectTarget) -> None:
        width, height = screen.lens.size
        drop = round(height * (1 - age * age))
        screen.canvas.scroll(0, drop)
        screen.canvas.fill(self.colour, (0, 0, width, drop))


@dataclass(frozen=True)
class Shake(VisualEffect):
    strength: float

    def draw(self, age: float, screen: EffectTarget) -> None:
        sway = self.strength * screen.lens.height * (1 - age)
        screen.canvas.scroll(round(sway * math.sin(age * 22)), round(sway * math.cos(age * 15) / 2))
