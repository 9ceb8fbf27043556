"""A sculpture that knows which monster it is to become, and in which pose."""

import zlib
from typing import Literal, TypeVar, cast

import numpy as np

from tools.art.creatures.look import Look, parse_material
from tools.art.sculpt import Array, Sculpture, mix

T = TypeVar("T")
View = Literal["front", "side", "back"]
Moment = Literal["idle", "attack", "windup"]

OVERDONE = 1.7  # how far a wind-up goes, where idle is 0 and the attack is 1


class Figure(Sculpture):
    def __init__(self, name: str, look: Look, moment: Moment, yaw: float, view: View) -> None:
        super().__init__()
        self.look = look
        self.attacking = moment != "idle"
        self.winding = moment == "windup"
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
        self.eyes = parse_material(look.eyes)
        self.magic = parse_material(look.magic)

    def has(self, feature: str) -> bool:
        self.unused_features.discard(feature)
        return feature in self.look.features

    def posed(self, idle: T, attack: T, windup: T | None = None) -> T:
        """Unless it is given, the wind-up is the attack overdone."""
        if not self.winding:
            return attack if self.attacking else idle
        return (
            cast("T", mix(np.array(idle), np.array(attack), OVERDONE)) if windup is None else windup
        )

    def between(self, low: float, high: float) -> float:
        return float(self._rng.uniform(low, high))

    def jitter(self, amount: float) -> Array:
        return self._rng.uniform(-amount, amount, 3)

    def direction(self) -> Array:
        draw = self._rng.standard_normal(3)
        return draw / float(np.linalg.norm(draw))
