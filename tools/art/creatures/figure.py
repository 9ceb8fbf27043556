"""A sculpture that knows which monster it is to become, and in which pose."""

import zlib
from typing import Literal, TypeVar

import numpy as np

from tools.art.creatures.look import Look, parse_material
from tools.art.sculpt import Array, Sculpture

T = TypeVar("T")
View = Literal["front", "side", "back"]


class Figure(Sculpture):
    def __init__(self, name: str, look: Look, attacking: bool, yaw: float, view: View) -> None:
        super().__init__()
        self.look = look
        self.attacking = attacking
        self.yaw = yaw  # of its front picture
        self.view = view  # some parts are sculpted only for the pictures that show them
        self.unused_features = set(look.features)
        # Both poses draw the same numbers, so warts and tatters stay where they are.
        self._rng = np.random.default_rng(zlib.crc32(name.encode("utf-8")))
        self.skin = parse_material(look.skin)
        self.accent = parse_material(look.accent)
        self.hair = parse_material(look.hair)
        self.horn = parse_material(look.horn)
        self.cloth = parse_material(look.cloth)
        self.trim = parse_material(look.trim)
        self.metal = parse_material(look.metal)
        self.eyes = parse_material(look.eyes)
        self.magic = parse_material(look.magic)

    def has(self, feature: str) -> bool:
        self.unused_features.discard(feature)
        return feature in self.look.features

    def posed(self, idle: T, attack: T) -> T:
        return attack if self.attacking else idle

    def between(self, low: float, high: float) -> float:
        return float(self._rng.uniform(low, high))

    def jitter(self, amount: float) -> Array:
        return self._rng.uniform(-amount, amount, 3)

    def direction(self) -> Array:
        draw = self._rng.standard_normal(3)
        return draw / float(np.linalg.norm(draw))
