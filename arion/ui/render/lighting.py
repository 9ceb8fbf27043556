"""How much light, and of what colour, falls on each point: the party's own and the level's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.render.camera import SET_BACK
from arion.ui.render.chart_patch import ChartPatch
from arion.ui.render.land import Land
from arion.ui.render.pixels import (
    EVERY_BYTE,
    RGB,
    Array,
    Colour,
    pack,
    rows_of,
    surface_of,
)
from arion.ui.terrains import SOLID
from arion.world.terrain import OPAQUE

LOOM = 2  # cells beyond the light in which walls still show

_SAMPLES = 4  # to a cell, where light is worked out
_FINE = {False: 8, True: 28}  # to a cell, after smoothing: in motion, and for the sharp frame
_STEPS = 32  # to a cell, in the tables by distance and by height
_TABLE_REACH = 32
_LOWEST = -1  # the height at which that table begins
_CORNER_SHADOW = 25  # in 255ths, for each sample of rock
_SOAK = 0.55  # how far light sinks into a blocking cell: enough to reach a door in its middle
_BRIGHTEST_RADIUS = 12
_FRINGE = 0.22  # the share of a lamp's light that is left at its radius
_FIGURES = 0.74  # the power of the light on figures, which stand out from the stone behind them


class Lamp(NamedTuple):
    x: float
    y: float
    radius: int
    colour: Colour
    fringe: Colour  # what it turns to as it fades


class Torch(NamedTuple):
    """The light that goes with the party."""

    radius: int
    near: Colour
    far: Colour
    strength: float
    sight: int  # the distance at which every light has faded away


class Spots(NamedTuple):
    """Points on the scenery."""

    xs: Array
    ys: Array
    heights: Array
    distances: Array  # from the eye
    shades: Array | float
    boosts: Array | float  # which spare them the shadow of corners


class LightMap:
    """Every share of light is raised to the power `gamma`, so that less than 1 is brighter."""

    def __init__(
        self,
        patch: ChartPatch,
        ambient: Colour,
        lamps: Iterable[Lamp],
        torch: Torch,
        gamma: float,
        land: Land | None = None,
    ) -> None:
        """The open `land` has shadows of its own."""
        self._origin = (patch.left + 0.5 / _SAMPLES, patch.top + 0.5 / _SAMPLES)
        self._by_distance = _torch_table(torch, gamma)
        self._by_height = _height_table(torch.sight > 0, gamma)
        casting = land.shadows() if land else patch.where(SOLID) * np.uint8(_CORNER_SHADOW)
        shadows = _neighbourhood(casting.repeat(_SAMPLES, 0).repeat(_SAMPLES, 1))
        if land:
            shadows += land.clouds(_SAMPLES)
        # Each lamp takes away a share of the darkness, so that together they never clip to white.
        darkness = surface_of(_unlit(ambient, gamma).take(shadows), alpha=True)
        blocking = patch.where(OPAQUE)
        for lamp in lamps:
            _shine(lamp, darkness, blocking, patch, gamma)
        rows_of(darkness)[:] ^= RGB
        self._samples = darkness
        self._maps: dict[int, Array] = {}

    def at(self, x: float, y: float, distance: float) -> Colour:
        """On a figure that stands there. There are few, so this is quicker without arrays."""
        fine = _FINE[False]
        lamps, torch = self._map(fine), self._by_distance
        row, column = int((y - self._origin[1]) * fine), int((x - self._origin[0]) * fine)
        last = len(lamps) - 1
        fixed = lamps.item(min(max(row, 0), last), min(max(column, 0), last))
        carried = torch.item(min(int(distance * _STEPS), len(torch) - 1))
        return (
            _FOR_FIGURES[fixed >> 8 & 0xFF00 | carried >> 16 & 255],
            _FOR_FIGURES[fixed & 0xFF00 | carried >> 8 & 255],
            _FOR_FIGURES[fixed << 8 & 0xFF00 | carried & 255],
        )

    def on(self, spots: Spots, *, sharp: bool = False) -> Array:
        """Packed colours for points on the scenery."""
        xs, ys, heights, distances, shades, boosts = spots
        sources, (lamps, torch, reach) = _workspace(xs.shape)
        fine = _FINE[sharp]
        lit = self._map(fine)
        places = ((ys - self._origin[1]) * fine).astype(np.intp)
        places *= len(lit)
        places += ((xs - self._origin[0]) * fine).astype(np.intp)
        lit.take(places, mode="clip", out=sources[0])
        self._by_distance.take((distances * _STEPS).astype(np.intp), mode="clip", out=sources[1])
        levels = (heights * _STEPS - _LOWEST * _STEPS).astype(np.intp)
        self._by_height.take(levels, mode="clip", out=sources[2])
        openness, clearness, depth = (sources >> 24).view(np.int32).astype(np.float32)
        strength = np.minimum(openness * boosts, 255) * clearness * depth * (shades / 255**2)
        lamps.blit(reach, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        # Each takes away a share of the darkness, so that no channel clips and shifts the hue.
        np.invert(sources, out=sources)
        lamps.blit(torch, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        np.invert(sources[0], out=sources[0])
        np.multiply(strength.astype(np.int32).view(np.uint32), EVERY_BYTE, out=sources[2])
        lamps.blit(reach, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        colours: Array = sources[0].copy()
        return colours

    def _map(self, fine: int) -> Array:
        """The light of the lamps, with that many points to a cell."""
        if fine not in self._maps:
            side = (self._samples.get_width() - 1) * fine // _SAMPLES
            self._maps[fine] = rows_of(pygame.transform.smoothscale(self._samples, (side, side)))
        return self._maps[fine]


@lru_cache(maxsize=3)
def _workspace(shape: tuple[int, int]) -> tuple[Array, list[pygame.Surface]]:
    """Three fields of packed colours, and the same as surfaces: a blit multiplies the quickest."""
    fields = np.zeros((3, *shape), dtype=np.uint32)
    return fields, [pygame.image.frombuffer(each.data, shape[::-1], "BGRA") for each in fields]


_DARKNESS = 1 - np.arange(256) / 255
_FOR_FIGURES = ((1 - np.outer(_DARKNESS, _DARKNESS)) ** _FIGURES * 255).astype(np.uint8).tobytes()


@lru_cache(maxsize=8)
def _torch_table(torch: Torch, gamma: float) -> Array:
    """By distance: the party's light, and in the top byte how much of any light gets back."""
    distances = np.arange(_TABLE_REACH * _STEPS) / _STEPS
    end = torch.radius + LOOM + SET_BACK + 0.5
    level = 1.2 / (1 + (distances / (0.42 * torch.radius + 0.85)) ** 2.2)
    level *= np.clip((end - distances) / 1.6, 0, 1)
    warmth = np.clip(level * 2 - 0.2, 0, 1) * (torch.radius > 0)
    level = (np.minimum(level, 1) * torch.strength * (1 if torch.radius else 0.16)) ** gamma
    red, green, blue = (
        level * (far + (near - far) * warmth)
        for near, far in zip(torch.near, torch.far, strict=True)
    )
    clearness = np.clip(1 - (distances / torch.sight) ** 3, 0, 1) if torch.sight else 1 + 0 * level
    return pack(red, green, blue, clearness * 255)


@lru_cache(maxsize=8)
def _height_table(indoors: bool, gamma: float) -> Array:
    """By height: how much of the lamps' light reaches it, and in the top byte how much of any."""
    heights = np.arange(4 * _STEPS) / _STEPS + _LOWEST
    reaching = 1 / (1 + ((heights - 0.48) / 0.8) ** 2 * indoors)
    anything = np.clip(1 + (heights + 0.1) / 0.6, 0, 1) ** 1.6  # a pit swallows it
    anything *= 1 - 0.45 * np.clip(heights - 0.8, 0, 1) * indoors
    level = 255 * reaching**gamma
    return pack(level, level, level, 255 * anything**gamma)


@lru_cache(maxsize=8)
def _unlit(ambient: Colour, gamma: float) -> Array:
    """By the shadow on a sample: its darkness, and in the top byte its openness."""
    openness = 255 - np.arange(256)
    red, green, blue = (np.full(256, 255 - 255 * (level / 255) ** gamma) for level in ambient)
    return pack(red, green, blue, openness)


def _shine(
    lamp: Lamp, darkness: pygame.Surface, blocking: Array, patch: ChartPatch, gamma: float
) -> None:
    radius = min(lamp.radius, _BRIGHTEST_RADIUS)
    x, y = lamp.x - patch.left, lamp.y - patch.top
    left, top = max(int(x) - radius - 1, 0), max(int(y) - radius - 1, 0)
    nearby = blocking[top : int(y) + radius + 2, left : int(x) + radius + 2]
    within = Lamp(round(x - left, 3), round(y - top, 3), radius, lamp.colour, lamp.fringe)
    pool = _pool(within, nearby.shape, nearby.tobytes(), gamma)
    darkness.blit(pool, (left * _SAMPLES, top * _SAMPLES), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=256)
def _pool(lamp: Lamp, shape: tuple[int, int], blocking: bytes, gamma: float) -> pygame.Surface:
    """The darkness that one lamp leaves in the cells around it, with the shadows of their walls."""
    x, y, radius, colour, fringe = lamp
    south, east = ((np.arange(n * _SAMPLES, dtype=np.float32) + 0.5) / _SAMPLES for n in shape)
    south, east = south[:, None] - y, east - x
    distances = np.sqrt(east * east + south * south) + 1e-3
    shares = np.linspace(0, 1, 2 * radius + 3, dtype=np.float32)[1:, None, None]
    shares = shares * np.maximum(1 - _SOAK / distances, 0)
    passed = (y + south * shares).astype(np.int16) * shape[1] + (x + east * shares).astype(np.int16)
    reached = ~np.frombuffer(blocking, dtype=bool).take(passed).any(axis=0)
    # The rules light a square, so the fringe is one too.
    fading = np.clip(radius + 1.3 - np.maximum(np.abs(east), np.abs(south)), 0, 1)
    core = 1.25 / (1 + (distances / (0.7 + 0.2 * radius)) ** 2.8)
    level = np.minimum(core + _FRINGE / (1 + (distances / (radius + 1)) ** 2), 1)
    brightness = _neighbourhood(reached * (fading * level) ** gamma) / 9
    warmth = np.minimum(core * 4 + 0.15, 1)
    red, green, blue = (
        255 - brightness * (far + (near - far) * warmth)
        for near, far in zip(colour, fringe, strict=True)
    )
    return surface_of(pack(red, green, blue))


def _neighbourhood(field: Array) -> Array:
    """The sum of each sample and the eight around it. Those at the edge get nothing."""
    rows = field[:-2] + field[1:-1] + field[2:]
    sums = np.zeros_like(field)
    sums[1:-1, 1:-1] = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return sums
