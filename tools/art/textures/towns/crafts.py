"""Ways of building that several towns share."""

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures import details, stone
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Pattern, Stone
from tools.art.textures.town import LAMPLIGHT

ROPE = (206, 182, 128)


def everywhere(slab: Slab) -> Array:
    return np.full(slab.x.shape, -1, np.float32)


def gable(slab: Slab, top: float, pitch: float) -> Array:
    """All that is under a peak, whose sides fall by `pitch` for each unit across."""
    shape: Array = (top + np.abs(slab.x - 0.5) * pitch - slab.y) / np.hypot(1, pitch)
    return shape


def pointed(slab: Slab, x: float, top: float, bottom: float, radius: float) -> Array:
    """A lancet."""
    rise = np.maximum(top + radius * 3**0.5 - slab.y, 0)
    return overlap(np.hypot(np.abs(slab.x - x) + radius, rise) - 2 * radius, slab.y - bottom)


def daub(slab: Slab, shape: Array, colour: Paint, level: float = 0) -> None:
    lumps = slab.noise(0.2, 0.5)
    paint = tinted(colour, 1 + 0.035 * slab.noise(0.15, 1.4))
    slab.lay(shape, paint, level + lumps * 0.0028, 0.02)


def boards(slab: Slab, shape: Array, down: Array, width: float, colour: Paint) -> None:
    """Each laps over the next. `down` is the distance across them, so they may curve."""
    number, share = np.divmod(down / width, 1)
    tones = slab.chance.uniform(0.82, 1.15, 64)[number.astype(int) % 64]
    paint = tinted(colour, tones * (0.55 + 0.55 * ramp(share, 0, 0.3)))
    details.timber(slab, shape, paint, 0, upright=False)
    slab.relief += slab.mask(shape) * share * 0.007


def thatch(slab: Slab, shape: Array, colour: Paint, level: float = 0.05) -> None:
    stems = slab.noise(0.008, 1, 14)
    paint = tinted(colour, 1 + 0.11 * stems + 0.06 * slab.noise(0.2))
    slab.lay(shape + stems * 0.002, paint, level + stems * 0.0004, 0.035)


def tiles(slab: Slab, shape: Array, colour: Paint, rows: int, across: int) -> None:
    kind = Stone(colour, np.multiply(colour, 0.78), (34, 28, 26), 0.001, 0.006, 0.4)
    stone.build(slab, stone.courses(slab, rows, across, 0.08), kind, within=shape, level=0.045)
    slab.shade(1 - slab.mask(shape) * 0.3 * (1 - slab.y * rows / slab.height % 1))


def masonry(slab: Slab, shape: Array, kind: Stone, rows: int, across: int) -> None:
    stone.build(slab, stone.courses(slab, rows, across), kind, within=shape)


def window(
    slab: Slab, glass: Array, frame: Paint, bars: Array | None = None, light: Paint = LAMPLIGHT
) -> None:
    slab.lay(glass, light, -0.005, 0.001, glow=1)
    if bars is not None:
        slab.lay(overlap(bars, glass), frame, 0.01, 0.003)
    slab.lay(outline(glass - 0.006, 0.012), frame, 0.03)


def cross(slab: Slab, x: float, y: float) -> Array:
    bars: Array = np.minimum(np.abs(slab.x - x), np.abs(slab.y - y)) - 0.006
    return bars


def foliage(slab: Slab, shape: Array, leaf: Paint, bloom: Paint | None = None) -> None:
    bush, leaves = shape + slab.noise(0.03) * 0.012, slab.noise(0.02, 0)
    slab.lay(bush, tinted(leaf, 1 + 0.18 * leaves), 0.07 + leaves * 0.002)
    if bloom is not None:
        slab.stain(ramp(slab.noise(0.035, -1), 0.45, 0.7) * slab.mask(bush), bloom)


def net(slab: Slab, shape: Array, colour: Paint) -> None:
    sag = slab.y + slab.noise(0.3, 0) * 0.006
    mesh = np.minimum(repeat(slab.x + sag, 0.05), repeat(slab.x - sag, 0.05)) - 0.005
    slab.lay(union(overlap(mesh, shape), outline(shape, 0.005)), colour, 0.03, 0.003)


def scallops(slab: Slab, top: float, bottom: float, width: float) -> Array:
    hem = np.hypot(repeat(slab.x - width / 2, width), np.maximum(slab.y - bottom + width / 2, 0))
    return overlap(hem - width * 0.51, top - slab.y)


def lattice(slab: Slab, across: int, down: int) -> Pattern:
    """Rows of points, each shifted by a half, and the six-sided cell round each."""
    gaps, numbers = [], []
    for shift in (0, 0.5):
        x, y = slab.x * across / slab.width + shift, slab.y * down / slab.height / 2 + shift
        dx, dy = np.abs(x % 1 - 0.5), np.abs(y % 1 - 0.5) * 3**0.5
        gaps.append(np.maximum(dx, dx / 2 + dy * 3**0.5 / 2))
        numbers.append((y // 1 % (down // 2) * across + x // 1 % across) * 2 + shift * 2)
    number = np.where(gaps[0] < gaps[1], *numbers).astype(int)
    return Pattern((0.5 - np.minimum(*gaps)) * slab.width / across, number)


def strew(slab: Slab, count: int, length: float, radius: float, colour: Paint) -> None:
    """Straws, chips or leaves, clear of the edges."""
    for x, y, turn, tone in slab.chance.uniform(0.07, 0.93, (count, 4)).tolist():
        dx, dy = length / 2 * np.cos(turn * 7), length / 2 * np.sin(turn * 7)
        piece = slab.mask(slab.line([(x - dx, y - dy), (x + dx, y + dy)], radius))
        slab.stain(piece, np.multiply(colour, 0.8 + tone * 0.3))
        slab.relief += piece * 0.002
