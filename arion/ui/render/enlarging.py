"""Puts a picture into the window, at whatever size it was painted."""

from functools import lru_cache

import numpy as np
import pygame

from arion.ui.render.pixels import rows_of

_STRIP = 40  # rows scaled at a time, so that they stay in the processor's cache


def present(picture: pygame.Surface, surface: pygame.Surface, rect: pygame.Rect) -> None:
    if picture.get_size() == rect.size:
        surface.blit(picture, rect)
    elif surface.get_masks() == picture.get_masks() and surface.get_clip().contains(rect):
        _enlarge(picture, surface.subsurface(rect))
    else:
        surface.blit(pygame.transform.scale(picture, rect.size), rect)


def _enlarge(picture: pygame.Surface, target: pygame.Surface) -> None:
    """Only the first of each few rows is scaled. Copying it to the others is far quicker.

    SDL does the copying, since it writes past the processor's cache, and so leaves in it what the
    next frame needs.
    """
    (width, height), (columns, rows) = target.get_size(), picture.get_size()
    times = -(-height // rows)
    whole, spare = divmod(height, times)
    if rows * times - height >= times or not whole:
        pygame.transform.scale(picture, (width, height), target)
        return
    wide, raw = _strip(width, picture.get_masks())
    window, (left, top) = target.get_abs_parent(), target.get_abs_offset()
    pitch = window.get_pitch()
    # The same pixels with each few rows laid end to end, so that one blit fills one row of each.
    pixels = _bytes_of(window)[top * pitch : (top + whole * times) * pitch]
    folded = pygame.image.frombuffer(pixels, (times * pitch // 4, whole), "RGBX")
    for first in range(0, rows, _STRIP):
        count = min(_STRIP, rows - first)
        part = picture.subsurface(0, first, columns, count)
        pygame.transform.scale(part, (width, count), wide.subsurface(0, 0, width, count))
        for copy in range(times):
            folded.blit(raw, (left + copy * pitch // 4, first))
    if spare:
        rows_of(target)[-spare:] = rows_of(wide)[(rows - 1) % _STRIP]


@lru_cache(maxsize=2)
def _strip(width: int, masks: tuple[int, int, int, int]) -> tuple[pygame.Surface, pygame.Surface]:
    """In the window's format, and the same pixels in one that is copied byte for byte."""
    wide = pygame.Surface((width, _STRIP), 0, 32, masks)
    return wide, pygame.image.frombuffer(_bytes_of(wide), wide.get_size(), "RGBX")


def _bytes_of(surface: pygame.Surface) -> memoryview:
    """The surface is locked for as long as they are held."""
    return np.asarray(surface.get_buffer()).data
