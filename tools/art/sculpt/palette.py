"""Reduce a picture to 256 colours with alpha, which more than halves its file."""

import numpy as np
from PIL import Image

COLOURS = 256
ROUNDS = 8
SOFT_WEIGHT = 4  # shadows and haloes are smooth, so banding shows there first


def indexed(picture: Image.Image) -> Image.Image:
    """Choose the palette by k-means. Pillow's own method for RGBA leaves visible bands."""
    packed = np.array(picture.convert("RGBA")).view(np.uint32).ravel()
    distinct, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = distinct.view(np.uint8).reshape(-1, 4).astype(float)
    colours[:, :3] *= colours[:, 3:] / 255
    weights = np.sqrt(counts) * np.where(colours[:, 3] < 200, SOFT_WEIGHT, 1)
    size = min(COLOURS, len(colours) + 1)
    seeds = np.random.default_rng(0).choice(len(colours), size - 1, False, weights / weights.sum())
    palette = np.vstack([np.zeros(4), colours[seeds]])
    for _ in range(ROUNDS):
        nearest = ((palette * palette).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1)
        sums = np.array([np.bincount(nearest, weights * channel, size) for channel in colours.T])
        palette = (sums / np.maximum(np.bincount(nearest, weights, size), 1e-9)).T
        palette[0] = 0  # what is clear stays wholly clear
    palette[:, :3] *= 255 / np.maximum(palette[:, 3:], 1)
    result = Image.fromarray(nearest[places].reshape(picture.height, -1).astype(np.uint8))
    result.putpalette(palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return result
