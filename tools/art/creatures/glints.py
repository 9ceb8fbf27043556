"""A figure's eyes alone, as they shine out of the dark."""

import numpy as np
from PIL import Image, ImageColor

from arion.core.errors import ContentError
from tools.art.creatures.figure import Figure
from tools.art.sculpt import Array
from tools.art.sculpt.baker import SUPERSAMPLE
from tools.art.sculpt.noise import blur
from tools.art.sculpt.sculpture import Action
from tools.art.sculpt.space import Placement
from tools.art.sculpt.surface import trace

REFLECTED = "#e8d8a0"  # eyes with no light of their own give back the torch's
HALO = 0.006  # of the frame


def glints(figure: Figure, view: Placement, size: int) -> Image.Image:
    """`view` is the placement with which the figure's own picture is baked."""
    if not figure.eye_strokes:
        raise ContentError("it has no eyes, so its look needs shows_eyes = false")
    seen = _eyes_seen(figure, view, size * SUPERSAMPLE)
    core = seen.reshape(size, SUPERSAMPLE, size, SUPERSAMPLE).mean(axis=(1, 3))
    halo = np.maximum(blur(core, size * HALO), 0)
    alpha = np.clip(core * 2 + halo / max(halo.max(), 1e-6) * 0.6 - 0.03, 0, 1)
    colour = np.array(ImageColor.getrgb(figure.eyes.colour if figure.eyes.glow else REFLECTED))
    colour = colour * 255 / colour.max()
    pixels = np.dstack([colour + (255 - colour) * core[..., None] * 0.4, alpha * 255])
    return Image.fromarray(pixels.round().astype(np.uint8))


def _eyes_seen(figure: Figure, view: Placement, size: int) -> Array:
    """Only what is opaque and overlaps an eye can hide it, so nothing else is traced."""
    strokes = [stroke.moved(view) for stroke in figure.strokes]
    boxes = np.array([stroke.bounds() for stroke in strokes])[..., :2]
    eyes = boxes[figure.eye_strokes]
    overlaps = np.all((boxes[:, None, 0] <= eyes[:, 1]) & (boxes[:, None, 1] >= eyes[:, 0]), axis=2)
    kept = [
        index
        for index in np.flatnonzero(np.any(overlaps, axis=1)).tolist()
        if index in figure.eye_strokes
        or strokes[index].material.opacity >= 1
        or strokes[index].action is Action.CARVE
    ]
    is_eye = [index in figure.eye_strokes for index in kept for _ in strokes[index].shapes]
    owner = trace([strokes[index] for index in kept], size).owner
    seen: Array = np.array([*is_eye, False], dtype=np.float32)[owner]
    return seen
