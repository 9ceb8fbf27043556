"""Stone and parchment, made from noise."""

import random
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import PARCHMENT, STONE, Colour

TILE = 256  # pixels a side
NICHE: Colour = (104, 90, 74)  # at its brightest
SCORCH = (0.4, 0.44, 0.48)  # how much of red, green and blue the edge of a sheet has lost


def _noise(seed: int, roughness: float) -> NDArray[np.float64]:
    """A square that tiles, with a deviation of 1. The rougher, the finer its grain."""
    white = np.frombuffer(random.Random(seed).randbytes(TILE * TILE), np.uint8).reshape(TILE, TILE)
    frequency = np.hypot(np.fft.fftfreq(TILE)[:, None], np.fft.rfftfreq(TILE)[None, :])
    field = np.fft.irfft2(np.fft.rfft2(white - white.mean()) / (frequency + roughness) ** 1.2)
    return np.asarray(field / field.std())


def _tile(colour: Colour, shade: NDArray[np.float64]) -> pygame.Surface:
    pixels = np.clip(np.multiply.outer(1 + shade, colour), 0, 255).astype(np.uint8)
    return pygame.surfarray.make_surface(pixels).convert(32)


def _lay(tile: pygame.Surface, surface: pygame.Surface, area: pygame.Rect) -> None:
    for x in range(area.left, area.right, TILE):
        for y in range(area.top, area.bottom, TILE):
            surface.blit(tile, (x, y), (0, 0, area.right - x, area.bottom - y))


def _niche(size: tuple[int, int]) -> pygame.Surface:
    """Lit from behind, so that a dark figure stands out."""
    axis = np.linspace(-1, 1, 32)
    glow = np.exp(-1.1 * np.add.outer(axis**2, (axis + 0.15) ** 2))
    return pygame.transform.smoothscale(_tile(NICHE, 0.8 * glow - 0.8), size)


class Materials:
    """Sheets of each material, by their size in pixels."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._stone_tile = memoised(self._make_stone_tile)
        self._parchment_tile = cache(lambda: _tile(PARCHMENT, 0.035 * _noise(2, 0.012)))
        self.parchment = memoised(self._parchment, 4)
        self.niche = lru_cache(8)(_niche)

    def lay_stone(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        _lay(self._stone_tile(), surface, area)

    def _make_stone_tile(self) -> pygame.Surface:
        height = _noise(1, 0.012)
        relief = height - np.roll(height, (1, 1), (0, 1))
        return _tile(STONE, 0.04 * height + 0.045 * relief)

    def _parchment(self, size: tuple[int, int]) -> pygame.Surface:
        sheet = pygame.Surface(size, 0, 32)
        _lay(self._parchment_tile(), sheet, sheet.get_rect())
        step = 4 * self._scale  # the scorching is smooth, so it is worked out coarsely
        across, down = (np.arange(max(2, round(side / step))) for side in size)
        edges = [np.exp(-np.minimum(axis, axis[::-1]) / 4.5) for axis in (across, down)]
        scorch = 1 - np.multiply.outer(1 - edges[0], 1 - edges[1])
        stain = (255 * (1 - np.multiply.outer(scorch, SCORCH))).astype(np.uint8)
        shade = pygame.transform.smoothscale(pygame.surfarray.make_surface(stain).convert(32), size)
        sheet.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return sheet
