"""How much light, and of what colour, falls on each point: the party's own and the level's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from arion.ui.render.camera import SET_BACK
from arion.ui.render.patch import SOLID, Patch
from arion.ui.render.pixels import EVERY_BYTE, Array, Colour, pack, rows_of, surface_of
from arion.world.terrain import OPAQUE

LOOM = 2  # cells beyond the light in which walls still show

_SAMPLES = 4  # to a cell, where light is worked out
_FINE = 16  # to a cell, after smoothing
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
    def __init__(self, patch: Patch, ambient: Colour, lamps: Iterable[Lamp], torch: Torch) -> None:
        self._origin = (patch.left + 0.5 / _SAMPLES, patch.top + 0.5 / _SAMPLES)
        self._by_distance = _torch_table(torch)
        side = patch.side * _SAMPLES
        light = np.empty((3, side, side), dtype=np.float32)
        light[:] = np.array(ambient)[:, None, None]
        blocking = patch.where(OPAQUE)
        for lamp in lamps:
            _shine(lamp, light, blocking, patch)
        solid = patch.where(SOLID).astype(np.float32).repeat(_SAMPLES, 0).repeat(_SAMPLES, 1)
        openness = 255 - 255 * _CORNER_SHADOW * _blur(solid)
        coarse = surface_of(pack(light[0], light[1], light[2], openness), alpha=True)
        self._side = (side - 1) * _FINE // _SAMPLES
        self._map = rows_of(pygame.transform.smoothscale(coarse, (self._side, self._side)))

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


def _shine(lamp: Lamp, light: Array, blocking: Array, patch: Patch) -> None:
    radius = min(lamp.radius, _BRIGHTEST_RADIUS)
    x, y = lamp.x - patch.left, lamp.y - patch.top
    left, top = max(int(x) - radius - 1, 0), max(int(y) - radius - 1, 0)
    nearby = blocking[top : int(y) + radius + 2, left : int(x) + radius + 2]
    pool = _pool(round(x - left, 3), round(y - top, 3), radius, nearby.shape, nearby.tobytes())
    lit = light[:, top * _SAMPLES :, left * _SAMPLES :][:, : pool.shape[0], : pool.shape[1]]
    # Lights that overlap approach white without ever clipping to it.
    lit += (255 - lit) * pool * (np.array(lamp.colour, dtype=np.float32) / 255)[:, None, None]


@lru_cache(maxsize=256)
def _pool(x: float, y: float, radius: int, shape: tuple[int, int], blocking: bytes) -> Array:
    """One lamp's brightness over the cells around it, with the shadows of their walls."""
    south, east = ((np.arange(n * _SAMPLES, dtype=np.float32) + 0.5) / _SAMPLES for n in shape)
    south, east = south[:, None] - y, east - x
    distances = np.hypot(east, south) + 1e-3
    shares = np.linspace(0, 1, 3 * radius + 3, dtype=np.float32)[1:, None, None]
    shares = shares * np.maximum(1 - _SOAK / distances, 0)
    passed = (y + south * shares).astype(np.intp) * shape[1] + (x + east * shares).astype(np.intp)
    reached = ~np.frombuffer(blocking, dtype=bool).take(passed).any(axis=0)
    fading = np.clip(1 - distances / (radius + 1.5), 0, 1)
    return _blur(reached * (0.62 * fading**0.7 + 0.38 / (1 + distances**2)) * (fading > 0))


def _blur(field: Array) -> Array:
    field = field.astype(np.float32)
    field[1:-1] = (field[:-2] + field[1:-1] + field[2:]) / 3
    field[:, 1:-1] = (field[:, :-2] + field[:, 1:-1] + field[:, 2:]) / 3
    return field
