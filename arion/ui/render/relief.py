"""Makes stone answer to the light: each bump is bright on the side that faces the brighter place.

A texture's own brightness stands for its height, since joints and cracks are dark, so it needs no
further picture, and an adventure's textures get it too.
"""

import numpy as np
import pygame

from arion.ui.render.pixels import Array, rows_of

_DEPTH = 0.85
_LEAST, _MOST = 0.4, 1.55  # of the light, in a shadow and on an edge
_BROAD = 7  # samples, over which the way to the light is judged
_HEAD_ON = 0.05  # where the light changes by less than this share over that, it casts no shadows


class Relief:
    def __init__(self, unlit: pygame.Surface, light: pygame.Surface) -> None:
        """It has as many samples as the `light` has pixels."""
        size = light.get_size()
        heights = _brightness(pygame.transform.smoothscale(unlit, size))
        self._slopes = _slopes(heights) * (_DEPTH / (heights + 60))

        few = (max(size[0] // _BROAD, 3), max(size[1] // _BROAD, 3))
        ways = _slopes(np.log(_brightness(pygame.transform.smoothscale(light, few)) + 12))
        ways /= np.hypot(*ways) + _HEAD_ON
        # Smoothed as a picture, with one component in green and the other in blue.
        coded = pygame.Surface(few, 0, 32)
        east, south = (ways * 127 + 128).astype(np.uint32)
        rows_of(coded)[:] = east << 8 | south
        spread = rows_of(pygame.transform.smoothscale(coded, size))
        east, south = ((part & 255).astype(np.float32) / 127 - 1 for part in (spread >> 8, spread))
        self._gains = 1 - self._slopes[0] * east - self._slopes[1] * south

    def carve(self, colours: Array, sway: tuple[float, float]) -> Array:
        """`sway` moves the light to the right and down."""
        gains = self._gains - self._slopes[0] * sway[0] - self._slopes[1] * sway[1]
        steps = (gains.clip(_LEAST, _MOST) * 128).astype(np.uint32) * np.uint32(0x010101)
        lit = np.multiply(colours.view(np.uint8), steps.view(np.uint8), dtype=np.uint16)
        lit >>= 7
        carved: Array = np.minimum(lit, 255, out=lit).astype(np.uint8).view(np.uint32)
        return carved


def _brightness(picture: pygame.Surface) -> Array:
    return (rows_of(picture) >> 8 & 255).astype(np.float32)


def _slopes(field: Array) -> Array:
    """To the right, and downwards."""
    slopes = np.zeros((2, *field.shape), dtype=np.float32)
    np.subtract(field[:, 2:], field[:, :-2], out=slopes[0, :, 1:-1])
    np.subtract(field[2:], field[:-2], out=slopes[1, 1:-1])
    return slopes
