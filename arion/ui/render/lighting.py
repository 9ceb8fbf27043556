"""How much light, and of what colour, falls on each point: the party's own and the level's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.render.camera import SET_BACK
from arion.ui.render.chart_patch import SOLID, ChartPatch
from arion.ui.render.pixels import EVERY_BYTE, RGB, Array, Colour, pack, rows_of, surface_of
from arion.world.terrain import OPAQUE

LOOM = 2  # cells beyond the light in which walls still show
STAND_OFF = 0.22  # a wall takes its light from this far out, clear of its own shadow

_SAMPLES = 4  # to a cell, where light is worked out
_FINE = 12  # to a cell, after smoothing
_STEPS = 16  # to a cell, in the table of the party's light
_TABLE_REACH = 32
_CORNER_SHADOW = 0.8
_SOAK = 0.55  # how far light sinks into a blocking cell: enough to reach a door in its middle
_BRIGHTEST_RADIUS = 12


class Lamp(NamedTuple):
    x: float
    y: float
    radius: int
    colour: Colour


class Torch(NamedTuple):
    """The light that goes with the party."""

    radius: int
    near: Colour
    far: Colour
    strength: float
    sight: int  # the distance at which every light has faded away


class LightMap:
    def __init__(
        self, patch: ChartPatch, ambient: Colour, lamps: Iterable[Lamp], torch: Torch
    ) -> None:
        self._origin = (patch.left + 0.5 / _SAMPLES, patch.top + 0.5 / _SAMPLES)
        self._by_distance = _torch_table(torch)
        solid = patch.where(SOLID).view(np.uint8).repeat(_SAMPLES, 0).repeat(_SAMPLES, 1)
        # Each lamp takes away a share of the darkness, so that together they never clip to white.
        darkness = surface_of(_unlit(ambient).take(_neighbourhood(solid)), alpha=True)
        blocking = patch.where(OPAQUE)
        for lamp in lamps:
            _shine(lamp, darkness, blocking, patch)
        rows_of(darkness)[:] ^= RGB
        self._side = (len(solid) - 1) * _FINE // _SAMPLES
        self._map = rows_of(pygame.transform.smoothscale(darkness, (self._side, self._side)))

    def at(self, xs: Array, ys: Array, distances: Array, shade: Array | None = None) -> Array:
        """Packed colours for points at these distances from the eye, dimmed by `shade`."""
        spots = ((ys - self._origin[1]) * _FINE).astype(np.intp) * self._side
        spots += ((xs - self._origin[0]) * _FINE).astype(np.intp)
        fixed = self._map.take(spots, mode="clip")
        carried = self._by_distance.take((distances * _STEPS).astype(np.intp), mode="clip")
        strength = (fixed >> 24) * (carried >> 24) >> 8
        if shade is not None:
            strength = (strength * shade).astype(np.uint32)
        total = np.add(fixed.view(np.uint8), carried.view(np.uint8), dtype=np.uint16)
        np.minimum(total, 255, out=total)
        total *= (strength * EVERY_BYTE).view(np.uint8)
        colours: Array = (total >> 8).astype(np.uint8).view(np.uint32)
        return colours


@lru_cache(maxsize=8)
def _torch_table(torch: Torch) -> Array:
    """By distance: the party's light, and in the top byte how much of any light gets back."""
    distances = np.arange(_TABLE_REACH * _STEPS) / _STEPS
    end = torch.radius + LOOM + SET_BACK + 0.5
    level = 1.32 / (1 + (distances / (0.62 * torch.radius + 0.95)) ** 2.1)
    level *= np.clip((end - distances) / LOOM, 0, 1)
    warmth = np.clip(level * 1.6 - 0.42, 0, 1) * (torch.radius > 0)
    level = np.minimum(level, 1) * torch.strength * (1 if torch.radius else 0.16)
    red, green, blue = (
        level * (far + (near - far) * warmth)
        for near, far in zip(torch.near, torch.far, strict=True)
    )
    clearness = np.clip(1 - (distances / torch.sight) ** 3, 0, 1) if torch.sight else 1 + 0 * level
    return pack(red, green, blue, clearness * 255)


@lru_cache(maxsize=8)
def _unlit(ambient: Colour) -> Array:
    """By how much rock is about a sample: its darkness, and in the top byte its openness."""
    openness = 255 - 255 * _CORNER_SHADOW * np.arange(10) / 9
    red, green, blue = (np.full(10, 255 - level) for level in ambient)
    return pack(red, green, blue, openness)


def _shine(lamp: Lamp, darkness: pygame.Surface, blocking: Array, patch: ChartPatch) -> None:
    radius = min(lamp.radius, _BRIGHTEST_RADIUS)
    x, y = lamp.x - patch.left, lamp.y - patch.top
    left, top = max(int(x) - radius - 1, 0), max(int(y) - radius - 1, 0)
    nearby = blocking[top : int(y) + radius + 2, left : int(x) + radius + 2]
    within = Lamp(round(x - left, 3), round(y - top, 3), radius, lamp.colour)
    pool = _pool(within, nearby.shape, nearby.tobytes())
    darkness.blit(pool, (left * _SAMPLES, top * _SAMPLES), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=256)
def _pool(lamp: Lamp, shape: tuple[int, int], blocking: bytes) -> pygame.Surface:
    """The darkness that one lamp leaves in the cells around it, with the shadows of their walls."""
    x, y, radius, colour = lamp
    south, east = ((np.arange(n * _SAMPLES, dtype=np.float32) + 0.5) / _SAMPLES for n in shape)
    south, east = south[:, None] - y, east - x
    distances = np.sqrt(east * east + south * south) + 1e-3
    shares = np.linspace(0, 1, 2 * radius + 3, dtype=np.float32)[1:, None, None]
    shares = shares * np.maximum(1 - _SOAK / distances, 0)
    passed = (y + south * shares).astype(np.int16) * shape[1] + (x + east * shares).astype(np.int16)
    reached = ~np.frombuffer(blocking, dtype=bool).take(passed).any(axis=0)
    fading = np.maximum(1 - distances / (radius + 1.5), 0) ** 0.7
    brightness = _neighbourhood(reached * fading * (0.66 + 0.34 / (1 + distances**2))) / 9
    red, green, blue = (255 - brightness * level for level in colour)
    return surface_of(pack(red, green, blue))


def _neighbourhood(field: Array) -> Array:
    """The sum of each sample and the eight around it. Those at the edge get nothing."""
    rows = field[:-2] + field[1:-1] + field[2:]
    sums = np.zeros_like(field)
    sums[1:-1, 1:-1] = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
    return sums
