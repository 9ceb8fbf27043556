"""Masonry, paving and living rock, and the marks that time leaves on them."""

from typing import NamedTuple

import numpy as np

from arion.ui.render.pixels import Array
from tools.art.textures.slab import Paint, Slab, overlap, ramp, repeat, tinted


class Pattern(NamedTuple):
    """For each pixel."""

    inset: Array  # how far it is inside its stone
    stone: Array  # the number of that stone


class Stone(NamedTuple):
    colour: Paint
    other: Paint  # each stone is somewhere between the two
    mortar: Paint
    joint: float = 0.004
    bevel: float = 0.009
    rough: float = 1.0
    gloss: float = 0.0


def courses(slab: Slab, rows: int, across: int, uneven: float = 0.2, bond: float = 0.5) -> Pattern:
    height = slab.height / rows
    row = (slab.y / height).astype(int)
    inset, stone = repeat(slab.y, height), row * across
    for number in range(rows):
        shifts = slab.chance.uniform(-uneven, uneven, across) + number % 2 * bond
        joints = np.sort((np.arange(across) + shifts) / across % 1) * slab.width
        here, xs = row == number, slab.x[0]
        gaps = repeat(xs[:, None] - joints, slab.width).min(axis=1)
        inset = np.where(here, _soft_minimum(inset, gaps), inset)
        stone = stone + here * (np.searchsorted(joints, xs) % across)
    return Pattern(inset, stone)


def cells(slab: Slab, across: int, down: int, jitter: float = 0.36, warp: float = 0.004) -> Pattern:
    """Stones of no set shape, each grown from a point."""
    size = np.array([slab.width / across, slab.height / down], dtype=np.float32)
    x = (slab.x + slab.noise(0.12, 0.3) * warp) / size[0]
    y = (slab.y + slab.noise(0.12, 0.3) * warp) / size[1]
    seeds = slab.chance.uniform(0.5 - jitter, 0.5 + jitter, (2, across * down)).astype(np.float32)
    numbers, gaps = [], []
    for dx, dy in np.ndindex(3, 3):
        column, row = np.floor(x) + dx - 1, np.floor(y) + dy - 1
        number = (row % down * across + column % across).astype(int)
        numbers.append(number)
        gaps.append(np.hypot(column + seeds[0, number] - x, row + seeds[1, number] - y))
    first, second, third = np.sort(gaps, axis=0)[:3] * size.min() / 2
    stone = np.take_along_axis(np.array(numbers), np.argmin(gaps, axis=0)[None], 0)[0]
    return Pattern(_soft_minimum(second - first, third - first), stone)


def build(
    slab: Slab,
    pattern: Pattern,
    kind: Stone,
    variant: int = 0,
    within: Array | None = None,
    level: float = 0.0,
) -> None:
    """Variants differ only in the stones that keep clear of the slab's edges."""
    traits = slab.chance.random((pattern.stone.max() + 1, 3))
    inner = np.ones(len(traits), dtype=bool)
    for edge in (pattern.stone[[0, -1]], pattern.stone[:, [0, -1]]):
        inner[edge] = False
    if variant:
        traits[inner] = np.random.default_rng(variant).random((inner.sum(), 3))
    hue, brightness, proud = np.moveaxis(traits[pattern.stone], -1, 0)

    def own(noise: Array) -> Array:
        """So that the grain does not run on from one stone into the next."""
        return np.where(pattern.stone % 2, noise, np.roll(noise, (97, 171), (0, 1)))

    grain, lumps, blotches = (
        slab.noise(0.008),
        own(slab.noise(0.09, 0.9)),
        own(slab.noise(0.1, 1.6)),
    )
    chips = ramp(slab.noise(0.05), 0.7, 2.2) * 0.007 + slab.noise(0.03) * 0.0009
    pits = ramp(slab.noise(0.014, 0.4), 1.9, 2.8)
    paint = tinted(kind.colour, 1 - hue) + tinted(kind.other, hue)
    paint = tinted(paint, (0.84 + 0.28 * brightness) * (1 + 0.065 * blotches + 0.03 * grain))
    flakes = ramp(lumps, 0.5, 0.62) * 0.0016
    face = level + proud * 0.005 + (lumps * 0.0017 + flakes + grain * 0.00013) * kind.rough
    face -= pits * 0.0015 * kind.rough
    region = np.full_like(grain, -1) if within is None else within
    slab.lay(region, tinted(kind.mortar, 1 + 0.12 * grain), level - kind.bevel * 0.9, 0.001)
    shape = overlap(kind.joint + chips * kind.rough - pattern.inset, region)
    slab.lay(shape, paint, face, kind.bevel, kind.gloss)


def rock(slab: Slab, colour: Paint, other: Paint, across: int = 4, down: int = 6) -> Array:
    """A broken face of tilted facets. Returns how far each pixel is from a fissure."""
    relief = slab.noise(0.25, 0.9) * 0.006 + slab.noise(0.01) * 0.00018
    big, small = cells(slab, across, down, 0.45, 0.012), cells(slab, across * 3, down * 2, 0.45)
    for pattern, depth in ((big, 0.42), (small, 0.2)):
        steepness = slab.chance.uniform(0.4, 1.2, pattern.stone.max() + 1)[pattern.stone]
        relief += np.minimum(pattern.inset * steepness, depth * 0.085) * depth * 1.5
    strata = ramp(slab.noise(0.5, 1.5, 0.16), -1.3, 1.3)
    paint = tinted(colour, 1 - strata) + tinted(other, strata)
    tone = slab.chance.uniform(0.86, 1.1, big.stone.max() + 1)[big.stone]
    tone *= (1 + 0.05 * slab.noise(0.012)) * (0.5 + 0.5 * ramp(big.inset, -0.001, 0.007))
    slab.fill(tinted(paint, tone), relief - 0.02)
    return big.inset


def crack(slab: Slab, x: float, y: float, length: float) -> None:
    """Splits the surface downwards from a point."""
    steps = slab.chance.normal((0, length / 9), (0.02, 0.008), (9, 2)).cumsum(axis=0)
    path = slab.line([(x + dx, y + dy) for dx, dy in steps.tolist()], 0.0018)
    path += slab.noise(0.03) * 0.0012
    slab.relief -= ramp(path, 0.005, 0) * 0.005
    slab.shade(1 - 0.7 * slab.mask(path))


def moss(slab: Slab, where: Array, colour: Paint = (84, 116, 48)) -> None:
    """Grows thickest in the joints, where `where` is nearest to 1."""
    sunken = np.clip((slab.blur(slab.relief, 0.02) - slab.relief) * 70, -0.3, 0.5)
    tufts = slab.noise(0.008)
    growth = ramp(where * (1 + sunken + slab.noise(0.1, 1.4) * 0.4) + tufts * 0.06, 0.55, 0.95)
    slab.stain(growth * 0.85, tinted(colour, 1 + 0.16 * tufts))
    slab.relief += growth * (0.002 + tufts * 0.0004)


def streaks(slab: Slab, where: Array, colour: Paint) -> None:
    running = ramp(slab.noise(0.035, 1, 12) * 0.3 + where, 0.45, 1.1) * ramp(where, 0, 0.2)
    slab.stain(running * 0.7, colour)
    np.maximum(slab.gloss, running * 0.7, out=slab.gloss)


def pebbles(slab: Slab, count: int, colour: Paint, size: float = 0.02) -> None:
    lumps = slab.noise(0.03, 0.4) * size * 0.12
    for x, y, scale, tone in slab.chance.uniform(0.12, 0.88, (count, 4)).tolist():
        radius = size * (0.4 + scale)
        shape = slab.disc(x * slab.width, y * slab.height, radius, 0.6 + tone / 2) + lumps
        slab.lay(shape, np.multiply(colour, 0.7 + tone / 2), 0.012 + radius + lumps / 2, radius)


def darken_ends(slab: Slab) -> Slab:
    """The shadows where a wall meets the floor and the ceiling."""
    slab.shade((0.5 + 0.5 * ramp(slab.y, 0, 0.17) ** 0.7) * (1 - 0.36 * ramp(slab.y, 0.68, 0.8)))
    return slab


def _soft_minimum(first: Array, second: Array, blend: float = 0.009) -> Array:
    """Rounds the corners of a stone."""
    shared = np.maximum(blend - np.abs(first - second), 0)
    least: Array = np.minimum(first, second) - shared * shared / (4 * blend)
    return least
