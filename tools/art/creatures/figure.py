"""A sculpture that knows which monster it is to become, and in which pose."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, TypeVar, cast

import numpy as np

from tools.art.creatures.look import Look, parse_material
from tools.art.sculpt import Array, Material, Point, Sculpture, mix

T = TypeVar("T")
View = Literal["front", "side", "back"]
Moment = Literal["idle", "attack", "windup", "flinch", "sleep", "remains"]

OVERDONE = 1.7  # how far a wind-up goes, where idle is 0 and the attack is 1
UNLIT = Material("#1c1816", pattern="plain", gloss=0.3)


@dataclass
class Part:
    """Strokes that keep together when the body is bent."""

    strokes: range
    centre: Array
    size: float


class Figure(Sculpture):
    def __init__(self, name: str, look: Look, moment: Moment, yaw: float, view: View) -> None:
        super().__init__()
        self.look = look
        self.attacking = moment in ("attack", "windup")
        self.winding = moment == "windup"
        self.flinching = moment == "flinch"
        self.asleep = moment == "sleep"
        self.dead = moment == "remains"
        self.lying = self.asleep or self.dead
        self.eyes_shut = self.lying or self.flinching
        self.eye_strokes: list[int] = []
        self.heads: list[Part] = []
        self.ground: set[int] = set()  # the strokes of what it stands in or on
        self.yaw = yaw  # of its front picture
        self.view = view  # some parts are sculpted only for the pictures that show them
        self.unused_features = set(look.features)
        # All poses draw the same numbers, so warts and tatters stay where they are.
        self._rng = np.random.default_rng(zlib.crc32(name.encode("utf-8")))
        self.skin = parse_material(look.skin)
        self.accent = parse_material(look.accent)
        self.hair = parse_material(look.hair)
        self.horn = parse_material(look.horn)
        self.cloth = parse_material(look.cloth)
        self.trim = parse_material(look.trim)
        self.metal = parse_material(look.metal)
        self.eyes = UNLIT if self.dead else parse_material(look.eyes)
        self.magic = parse_material(look.magic)

    def has(self, feature: str) -> bool:
        self.unused_features.discard(feature)
        return feature in self.look.features

    def posed(self, idle: T, attack: T, windup: T | None = None, *, lying: T | None = None) -> T:
        """Unless it is given, the wind-up is the attack overdone, and lying is as idle."""
        if self.lying and lying is not None:
            return lying
        if not self.winding:
            return attack if self.attacking else idle
        return (
            cast("T", mix(np.array(idle), np.array(attack), OVERDONE)) if windup is None else windup
        )

    def glint(
        self,
        centre: Point,
        radii: float | Point,
        material: Material | None = None,
        turn: Point = (0, 0, 0),
    ) -> None:
        """An eye with no lid. It goes out in sleep, and a blow narrows it."""
        self.eye_strokes.append(len(self.strokes))
        narrowed = np.ones(3) * radii * (1, 0.5 if self.flinching else 1, 1)
        self.ball(
            centre,
            narrowed,
            UNLIT if self.asleep or self.dead else material or self.eyes,
            turn=turn,
        )

    @contextmanager
    def as_head(self) -> Iterator[None]:
        """The block sculpts a head, of about one unit's radius, at the origin."""
        first = len(self.strokes)
        yield
        strokes = range(first, len(self.strokes))
        self.heads = [inner for inner in self.heads if inner.strokes.start < first]
        self.heads.append(Part(strokes, self.placement.origin, self.placement.scale))

    @contextmanager
    def as_ground(self) -> Iterator[None]:
        """The block sculpts what stays on the floor, however the figure is thrown."""
        first = len(self.strokes)
        yield
        self.ground.update(range(first, len(self.strokes)))

    def between(self, low: float, high: float) -> float:
        return float(self._rng.uniform(low, high))

    def jitter(self, amount: float) -> Array:
        return self._rng.uniform(-amount, amount, 3)

    def direction(self) -> Array:
        draw = self._rng.standard_normal(3)
        return draw / float(np.linalg.norm(draw))
