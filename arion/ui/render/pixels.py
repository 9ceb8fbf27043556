"""Colours packed as 0xAARRGGBB, and the passage between arrays and surfaces."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from arion.ui.kit.theme import blend

Array = NDArray[Any]
Colour = tuple[int, int, int]

EVERY_BYTE = np.uint32(0x01010101)  # times a byte, repeats it in all four channels
RGB = np.uint32(0x00FFFFFF)
ALPHA = np.uint32(0xFF000000)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def pack(red: Array, green: Array, blue: Array, alpha: Array | None = None) -> Array:
    """Channels from 0 to 255, clipped to that range."""
    packed: Array = _byte(red) << 16 | _byte(green) << 8 | _byte(blue)
    return packed if alpha is None else packed | _byte(alpha) << 24


def product(first: Array, second: Array) -> Array:
    """Of packed colours, byte by byte."""
    wide = np.multiply(first.view(np.uint8), second.view(np.uint8), dtype=np.uint16)
    wide += 255
    wide >>= 8
    packed: Array = wide.astype(np.uint8).view(np.uint32)
    return packed


def befog(picture: pygame.Surface, haze: Colour, share: float) -> None:
    if share > 0.02:
        picture.fill(blend(WHITE, BLACK, share), special_flags=pygame.BLEND_RGB_MULT)
        picture.fill(blend(BLACK, haze, share), special_flags=pygame.BLEND_RGB_ADD)


def opaque(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32)


def clear(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def rows_of(surface: pygame.Surface) -> Array:
    """A live view, indexed by row and column. The surface cannot be blitted while it is held."""
    return pygame.surfarray.pixels2d(surface).T


def surface_of(pixels: Array, *, alpha: bool = False) -> pygame.Surface:
    surface = (clear if alpha else opaque)((pixels.shape[1], pixels.shape[0]))
    rows_of(surface)[:] = pixels
    return surface


def _byte(channel: Array) -> Array:
    byte: Array = channel.clip(0, 255).astype(np.uint32)
    return byte
