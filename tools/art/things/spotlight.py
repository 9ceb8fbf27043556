"""The lighting of a portrait, laid over the baked picture."""

import numpy as np
from PIL import Image

_GLOOM = np.array([0.36, 0.38, 0.48])  # what is left of each channel far from the light
_POOL = (0.36, 0.4, 0.44)  # the light's centre and radius, as shares of the frame


def spotlit(picture: Image.Image) -> Image.Image:
    """With the light pooled on the near cheek, and the rest sinking into a cold shadow."""
    pixels = np.array(picture, dtype=float)
    down, across = np.indices(pixels.shape[:2]) / picture.width
    x, y, radius = _POOL
    light = np.exp(-(((across - x) / radius) ** 2) * 1.5 - ((down - y) / radius) ** 2 * 0.8)
    pixels[..., :3] *= _GLOOM + (1.04 - _GLOOM) * light[..., None]
    return Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))
