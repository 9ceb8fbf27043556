"""What every town needs, made from its own walls, roofs and ground."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from tools.art.textures import details, shops
from tools.art.textures.region import Recipe, water
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, union

_SEED = 800
_FRONT_PIXELS = (480, 384)


class Town(ABC):
    """It has three houses: one that is lived in, one that is worked in, and one that is bare."""

    wood: Paint  # of doors
    frames: Paint  # round them
    board: Paint  # behind a shop's name
    waters: tuple[Paint, Paint] | None = None  # their depths and their ripples

    @abstractmethod
    def wall(self, slab: Slab, house: int) -> None: ...

    @abstractmethod
    def dwelling(self, slab: Slab) -> None:
        """Adds to the wall of the first house, as `workshop` does to the second."""

    @abstractmethod
    def workshop(self, slab: Slab) -> None: ...

    @abstractmethod
    def roof(self, slab: Slab, house: int) -> None:
        """All that is above the ground floor. What is left clear is sky."""

    @abstractmethod
    def rampart(self, slab: Slab) -> None: ...

    @abstractmethod
    def parapet(self, slab: Slab) -> None: ...

    @abstractmethod
    def ground(self, slab: Slab, variant: int) -> None: ...

    @abstractmethod
    def awning(self, slab: Slab) -> None:
        """Over a shop's door and window."""

    def recipes(self) -> Mapping[str, Recipe]:
        own: dict[str, Recipe] = {
            "house_0": partial(self._house, 0, self.dwelling),
            "house_1": partial(self._house, 1, self.workshop),
            "house_5": partial(self._house, 2, lambda _: None),
            "house_0_upper": partial(_drawn, partial(self.roof, house=0)),
            "house_1_upper": partial(_drawn, partial(self.roof, house=1)),
            "house_5_upper": partial(_drawn, partial(self.roof, house=2)),
            "rampart": partial(_drawn, self.rampart),
            "rampart_upper": partial(_drawn, self.parapet),
            "floor_0": partial(self._floor, 0),
            "floor_1": partial(self._floor, 1),
            "door": self._gate,
            "front": self._front,
        }
        if self.waters:
            depths, ripples = self.waters
            own["bank"] = self._bank
            own["water"] = partial(water, depths, ripples)
            own["deep_water"] = partial(water, np.multiply(depths, 0.6), np.multiply(ripples, 0.75))
        return own

    def _house(self, house: int, finish: Callable[[Slab], None]) -> Slab:
        slab = Slab(_SEED + house)
        self.wall(slab, house)
        finish(slab)
        slab.shade((1 - 0.25 * ramp(slab.y, 0.12, 0)) * (1 - 0.2 * ramp(slab.y, 0.7, 0.8)))
        return slab

    def _floor(self, variant: int) -> Slab:
        slab = Slab(_SEED, 1, 1)
        self.ground(slab, variant)
        return slab

    def _bank(self) -> Slab:
        slab = self._floor(0)
        slab.shade(0.75 - 0.4 * ramp(slab.y, 0.02, 0.12))
        return slab

    def _gate(self) -> Slab:
        slab = _drawn(self.rampart)
        leaves, aside = slab.arch(0.5, 0.08, 1, 0.36), np.abs(slab.x - 0.5)
        details.planks(slab, leaves, 0.0625, self.wood, -0.01)
        straps = union(*(np.abs(slab.y - y) - 0.018 for y in (0.34, 0.66)))
        details.metal(slab, overlap(straps, leaves, 0.02 - aside), level=0)
        details.metal(slab, outline(np.hypot(aside - 0.06, slab.y - 0.5) - 0.03, 0.006), level=0)
        slab.stain(slab.mask(overlap(aside - 0.005, leaves)), details.PITCH)
        details.timber(slab, outline(leaves - 0.025, 0.03), self.frames, 0.05)
        return slab

    def _front(self) -> Slab:
        slab = Slab(_SEED, pixels=_FRONT_PIXELS)
        self.wall(slab, 2)
        shops.door(slab, self.wood, self.frames)
        shops.window(slab, self.frames)
        self.awning(slab)
        shops.name_board(slab, self.board)
        return slab


def _drawn(draw: Callable[[Slab], None]) -> Slab:
    slab = Slab(_SEED)
    draw(slab)
    return slab
