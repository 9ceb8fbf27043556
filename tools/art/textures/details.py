"""Timber, ironwork and bones."""

from collections.abc import Iterable

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures.slab import (
    Paint,
    Point,
    Slab,
    outline,
    overlap,
    ramp,
    repeat,
    tinted,
    union,
)

OAK = (142, 98, 58)
DARK_OAK = (84, 56, 38)
IRON = (84, 84, 92)
GOLD = (232, 182, 72)
BONE = (226, 212, 178)
PITCH = (16, 13, 12)


def timber(
    slab: Slab, shape: Array, colour: Paint = OAK, level: float = 0.03, *, upright: bool = True
) -> None:
    grain = slab.noise(0.012, 1.2, 16) if upright else slab.noise(0.19, 1.2, 1 / 16)
    paint = tinted(colour, 1 + 0.1 * grain + 0.07 * slab.noise(0.15) - 0.3 * ramp(-grain, 1.5, 2.3))
    slab.lay(shape + slab.noise(0.1, 0.6) * 0.001, paint, level + grain * 0.0003, 0.007)


def planks(slab: Slab, shape: Array, width: float, colour: Paint = OAK, level: float = 0) -> None:
    slab.lay(shape, PITCH, level - 0.01, 0.001)
    tones = slab.chance.uniform(0.8, 1.12, 64)[(slab.x / width).astype(int)]
    timber(slab, overlap(shape, 0.002 - repeat(slab.x, width)), tinted(colour, tones), level)


def metal(slab: Slab, shape: Array, colour: Paint = IRON, level: float = 0.04) -> None:
    wear = slab.noise(0.04, 1.3)
    paint = tinted(colour, 1 + 0.08 * wear)
    if colour is IRON:
        paint += (np.array([128, 72, 40]) - paint) * ramp(wear, 0.6, 2.2)[..., None]
    slab.lay(shape, paint, level + wear * 0.0003, 0.008, gloss=0.8)


def studs(slab: Slab, points: Iterable[Point], level: float, radius: float = 0.008) -> None:
    heads = union(*(slab.disc(x, y, radius) for x, y in points))
    slab.lay(heads, (126, 124, 128), level + radius, radius, gloss=1)


def bars(slab: Slab, within: Array, gap: float, level: float = 0.0) -> None:
    metal(slab, overlap(repeat(slab.x - slab.width / 2, gap) - 0.008, within), level=level)


def chain(slab: Slab, x: float, top: float, bottom: float) -> None:
    ys = np.arange(top, bottom, 0.03).tolist()
    metal(slab, union(*(outline(slab.disc(x, y, 0.012, 1.6), 0.004) for y in ys[::2])))
    metal(slab, union(*(slab.line([(x, y - 0.014), (x, y + 0.014)], 0.005) for y in ys[1::2])))
    metal(slab, outline(slab.disc(x, ys[-1] + 0.04, 0.028), 0.007), level=0.045)
    studs(slab, [(x, top - 0.012)], 0.035, 0.016)


def skulls(slab: Slab, points: Iterable[Point], size: float, level: float = 0.0) -> Array:
    """Returns the shape of their eyes."""
    heads, eyes, gaps = [], [], []
    for x, y in points:
        jaw = slab.box(x - size * 0.56, y, x + size * 0.56, y + size * 1.32, size * 0.3)
        heads.append(union(slab.disc(x, y, size, 0.96), jaw))
        eyes += [slab.disc(x + n * size * 0.41, y + size * 0.2, size * 0.27) for n in (-1, 1)]
        mouth = slab.box(x - size / 2, y + size * 0.98, x + size / 2, y + size * 1.3)
        gaps.append(overlap(mouth, repeat(slab.x - x, size * 0.26) - size * 0.035))
        gaps.append(slab.disc(x, y + size * 0.64, size * 0.11, 1.5))
    slab.lay(union(*heads), tinted(BONE, 0.94 + 0.08 * slab.noise(0.06, 1.3)), level, size * 0.6)
    slab.stain(ramp(union(*eyes, *gaps), 0.003, -0.002), PITCH)
    return union(*eyes)


def bones(slab: Slab, ends: Iterable[tuple[Point, Point]], level: float) -> None:
    paint = tinted(BONE, 0.88 + 0.08 * slab.noise(0.05))
    for number, (start, end) in enumerate(ends):
        knobs = (slab.disc(x, y + dy, 0.011) for x, y in (start, end) for dy in (-0.007, 0.007))
        slab.lay(union(slab.line([start, end], 0.008), *knobs), paint, level + number * 0.002, 0.01)


def runes(slab: Slab, points: Iterable[Point], size: float, radius: float = 0.003) -> Array:
    """The shape of a letter of no known script at each point."""
    strokes = []
    for x, y in points:
        strokes.append(slab.line([(x, y - size), (x, y + size)], radius))
        for start, side, end in slab.chance.integers(-1, 2, (2, 3)).tolist():
            tip = (x + (side or 1) * size * 0.62, y + (start + (end or 1)) * size / 2)
            strokes.append(slab.line([(x, y + start * size * 0.8), tip], radius))
    return union(*strokes)
