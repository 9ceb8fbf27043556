"""Light a surface: a warm key lamp, a cold rim, and shadows worked out from its depth alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.sculpt.noise import blur, smooth
from tools.art.sculpt.sculpture import Stroke
from tools.art.sculpt.space import Array, unit
from tools.art.sculpt.surface import Surface
from tools.art.sculpt.texture import Skin, dress


def _column(*parts: float) -> Array:
    return np.array(parts, dtype=np.float32)[:, None]


# Directions point at the lamp, with x right, y down and z away.
KEY = _column(*unit((-0.58, -0.62, -0.56)))
RIM = _column(*unit((0.85, -0.35, 0.42)))
BOUNCE = _column(*unit((-0.35, 0.8, -0.4)))
HALFWAY = _column(*unit(KEY[:, 0] + (0, 0, -1)))
KEY_LIGHT = _column(1.85, 1.58, 1.22)
RIM_LIGHT = _column(0.42, 0.68, 1.15)
BOUNCE_LIGHT = _column(0.24, 0.13, 0.06)
FILL_LIGHT = _column(0.21, 0.22, 0.29)
STEEPEST = 6.0


@dataclass(frozen=True)
class Layer:
    """Pictures in linear light, channels first."""

    colour: Array
    emission: Array
    alpha: Array
    depth: Array


def illuminate(strokes: Sequence[Stroke], surface: Surface) -> Layer:
    size = len(surface.depth)
    seen = surface.owner >= 0
    rows, columns = np.nonzero(seen)
    points = np.array([columns, rows, surface.depth[seen]], dtype=np.float32)
    skin = dress(strokes, surface.owner[seen], points, size)

    def picture(values: Array) -> Array:
        image = np.zeros((*values.shape[:-1], size, size), dtype=np.float32)
        image[..., rows, columns] = values
        return image

    slopes = np.array([_slope(surface.depth, axis)[seen] for axis in (1, 0)])
    facing = -_normals(slopes)[2]
    normal = _normals(slopes - np.array(np.gradient(picture(skin.relief), axis=(1, 0)))[:, seen])
    openness = _openness(surface.depth, seen)
    lit = _lamps(skin, normal, _sunlit(surface.depth, points, slopes), openness)

    # Flame and dust have no true surface: they are as hot and as dense as they are wide.
    thickness = blur(picture(skin.vapour), size * 0.016)[seen]
    streaks = smooth(points * _column(60, 20, 12) / size)
    thickness = thickness + streaks * 0.25
    heat = np.where(skin.vapour, np.clip(thickness * 0.8 + facing * 0.9 - 0.78, 0, 1), facing**4)
    emission = (skin.colour + (skin.core - skin.colour) * heat**2) * skin.glow + skin.veins
    spill = np.array([blur(channel, size * 0.035)[seen] for channel in picture(emission)])
    lit = (lit + np.maximum(spill, 0) * skin.colour * 1.3) * np.clip(1 - skin.glow, 0, 1) + emission
    alpha = _alpha(skin, facing, thickness, lit, rows)
    return Layer(picture(lit), picture(emission * alpha), picture(alpha), surface.depth)


def _slope(depth: Array, axis: int) -> Array:
    """The gentler of the slopes on either side, so that an edge does not smear."""
    ahead = np.roll(depth, -1, axis) - depth
    behind = np.roll(ahead, 1, axis)
    gentler = np.where(np.abs(ahead) < np.abs(behind), ahead, behind)
    slope = np.where(np.abs(ahead - behind) < 1, (ahead + behind) / 2, gentler)
    return np.clip(np.where(np.abs(slope) > 40, 0, slope), -STEEPEST, STEEPEST)


def _normals(slopes: Array) -> Array:
    normal: Array = np.vstack([slopes, -np.ones_like(slopes[:1])])
    normal /= np.sqrt((normal * normal).sum(axis=0))
    return normal


def _openness(depth: Array, seen: Array) -> Array:
    """Ambient occlusion: 1 in the open, less where a point lies deeper than its neighbours."""
    size, near = len(depth), np.where(seen, depth, 0)
    sunk = np.zeros(int(seen.sum()), dtype=np.float32)
    for share, weight in ((0.006, 0.4), (0.018, 0.45), (0.05, 0.4)):
        radius = share * size
        around = blur(near, radius)[seen] / np.maximum(blur(seen, radius)[seen], 0.02)
        sunk += np.clip((depth[seen] - around) / radius, -0.25, 1.2) * weight
    return np.clip(1 - sunk, 0.1, 1.15)


def _sunlit(depth: Array, points: Array, slopes: Array) -> Array:
    """How much of the key lamp reaches each point, found by walking towards it."""
    size = len(depth)
    start = points + _normals(slopes) * 1.5
    shadow = np.zeros(points.shape[1], dtype=np.float32)
    for reach in np.geomspace(0.006 * size, 0.3 * size, 16).tolist():
        x, y, z = start + KEY * reach
        column, row = (np.clip(p + 0.5, 0, size - 1).astype(np.int32) for p in (x, y))
        behind = z - depth.take(row * size + column)
        # What lies far in front is taken to be thin, so that light passes behind it.
        solid = np.clip(2 - behind / (0.05 * size), 0, 1)
        shadow = np.maximum(shadow, np.clip(behind / (reach * 0.3) + 0.2, 0, 1) * solid)
    return 1 - shadow * 0.92


def _lamps(skin: Skin, normal: Array, sunlit: Array, openness: Array) -> Array:
    def towards(lamp: Array) -> Array:
        cosine: Array = (normal * lamp).sum(axis=0)
        return cosine.clip(min=0)

    key = KEY_LIGHT * (towards(KEY) ** 1.25 * sunlit * (0.55 + 0.45 * openness))
    ambient = (FILL_LIGHT * (0.35 - 0.65 * normal[2]) + BOUNCE_LIGHT * towards(BOUNCE)) * openness
    rim = RIM_LIGHT * (towards(RIM) ** 2.2 * openness) * (0.3 + 1.3 * skin.colour)
    # Metal mirrors a room with a bright band above the horizon and a streak of torchlight.
    sky = np.exp(-((normal[1] + 0.42) ** 2) * 14) + np.exp(-((normal[0] + 0.35) ** 2) * 30) * 0.6
    mirrored = sky * openness * (0.25 + 0.55 * sunlit)
    body = skin.colour * ((key + ambient) * (1 - 0.6 * skin.metal) + mirrored * skin.metal)
    glint = towards(HALFWAY) ** (10 + 60 * skin.gloss) * skin.gloss * sunlit * 0.55
    lit: Array = body + rim + KEY_LIGHT * glint * (1 + (skin.colour * 2.5 - 0.8) * skin.metal)
    return lit


def _alpha(skin: Skin, facing: Array, thickness: Array, lit: Array, rows: Array) -> Array:
    """Glass is densest at its edges and highlights; vapour thins out at its edges."""
    dense = np.clip((1 - facing) ** 2 + np.maximum(lit.min(axis=0) - 0.5, 0), 0, 1)
    glassy = skin.opacity + (1 - skin.opacity) * dense
    wispy = skin.opacity * np.clip(thickness * 1.5 + facing * 0.5 - 0.65, 0, 1)
    alpha = np.where(skin.vapour, wispy, glassy)
    if skin.fade.any():
        height = (rows.max() - rows + 1) / (np.ptp(rows) + 1)
        alpha = alpha * np.clip(height / np.maximum(skin.fade, 1e-6), 0, 1)
    return alpha
