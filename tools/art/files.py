"""How a baked picture is stored."""

from pathlib import Path

import numpy as np
from PIL import Image

ENDING = ".webp"
QUALITY = 90  # at which no loss shows when a picture is enlarged three times
ALPHA_QUALITY = 76  # 64 levels, enough for shadows and haloes


def save(
    picture: Image.Image, path: Path, *, lossless: bool = False, quality: int = QUALITY
) -> Path:
    """Write a picture as WebP, under a path that has no ending yet, and give its file."""
    pixels = np.array(picture.convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0  # scaling blends the colour of what is clear into the edges
    file = path.with_name(path.name + ENDING)
    file.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(
        file, lossless=lossless, quality=quality, alpha_quality=ALPHA_QUALITY, exact=True
    )
    return file
