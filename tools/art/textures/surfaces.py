"""Floors that are loud or quiet underfoot, in any region.

Seen from eye height, fine detail is lost, so each has a colour and a coarse pattern of its own.
"""

from collections.abc import Mapping

import numpy as np

from tools.art.textures import details, stone
from tools.art.textures.region import Recipe
from tools.art.textures.slab import Slab, outline, ramp, repeat, tinted, union

# Mostly chalk, so that it is paler than any region's own floor.
_PEBBLES = np.array(
    [
        (250, 248, 244),
        (236, 236, 242),
        (244, 234, 218),
        (214, 216, 226),
        (226, 200, 166),
        (128, 128, 138),
    ]
)
_PILE = (158, 30, 38)


def recipes() -> Mapping[str, Recipe]:
    own = {"gravel": _gravel, "bones": _bones, "moss": _moss, "carpet": _carpet}
    return {f"surfaces/{name}": recipe for name, recipe in own.items()}


def _gravel() -> Slab:
    slab = Slab(700, 1, 1)
    slab.fill((150, 146, 146))
    for across, joint, level in ((30, 0.001, 0.002), (17, 0.007, 0.005), (10, 0.021, 0.01)):
        inset, number = stone.cells(slab, across, across, 0.48)
        colours = _PEBBLES[slab.chance.integers(len(_PEBBLES), size=across**2)]
        tones = slab.chance.uniform(0.95, 1.15, across**2)
        slab.lay(joint - inset, tinted(colours[number], tones[number]), level, 0.006)
    return slab


def _bones() -> Slab:
    slab = Slab(701, 1, 1)
    slab.fill(tinted((44, 34, 30), 1 + 0.15 * slab.noise(0.05)))
    x, y = slab.x, slab.y
    for number in range(30):
        # Each is drawn about the middle of a shifted tile, so that it wraps round the edges.
        across, down = (number * 0.7549) % 1, (number * 0.5698) % 1
        angle = slab.chance.uniform(0, np.pi)
        u, v = (x - across + 0.5) % 1 - 0.5, (y - down + 0.5) % 1 - 0.5
        slab.x = 0.5 + u * np.cos(angle) - v * np.sin(angle)
        slab.y = 0.5 + u * np.sin(angle) + v * np.cos(angle)
        _remains(slab, number)
    slab.x, slab.y = x, y
    return slab


def _remains(slab: Slab, number: int) -> None:
    level = 0.012 + number * 0.0004
    paint = np.array(details.BONE) * slab.chance.uniform(0.88, 1.1)
    if number >= 26:
        details.skulls(slab, [(0.5, 0.5)], 0.085, level + 0.02)
    elif number % 6 == 0:
        ribs = union(
            *(outline(slab.disc(0.5, 0.5 + n * 0.055, 0.12, 0.6), 0.013) for n in range(3))
        )
        slab.lay(np.maximum(ribs, slab.y - 0.53), paint, level)
    else:
        half = slab.chance.uniform(0.09, 0.18)
        knobs = (
            slab.disc(0.5 + dx, 0.5 + dy, 0.026) for dx in (-half, half) for dy in (-0.017, 0.017)
        )
        shaft = slab.line([(0.5 - half, 0.5), (0.5 + half, 0.5)], 0.019)
        slab.lay(union(shaft, *knobs), paint, level, 0.012)


def _moss() -> Slab:
    slab = Slab(702, 1, 1)
    cushions = slab.blur(ramp(stone.cells(slab, 5, 5, 0.48, 0.02).inset, 0, 0.07), 0.012)
    tufts = slab.noise(0.008)
    green = tinted((78, 146, 48), 0.62 + 0.45 * cushions + 0.09 * tufts)
    slab.fill(green, cushions * 0.012 + slab.noise(0.03) * 0.0012 + tufts * 0.0004)
    slab.stain(ramp(slab.noise(0.16), 0.2, 2) * cushions * 0.7, (164, 192, 66))
    slab.stain(ramp(slab.noise(0.006, 0.2), 2.5, 2.9), (226, 232, 170))
    return slab


def _carpet() -> Slab:
    """With no border, so that many cells make one carpet."""
    slab = Slab(703, 1, 1)
    slab.fill(_PILE)
    middle = np.abs(slab.x - 0.5) + np.abs(slab.y - 0.5)
    corner = 1 - middle
    slab.stain(slab.mask(union(middle - 0.24, corner - 0.15)), (44, 40, 92))
    petals = np.hypot(np.abs(slab.x - 0.5) - 0.045, np.abs(slab.y - 0.5) - 0.045) - 0.036
    lines = (
        outline(middle - 0.5, 0.022),
        outline(middle - 0.25, 0.012),
        outline(corner - 0.16, 0.01),
    )
    dots = np.maximum(outline(middle - 0.38, 0.02), repeat(slab.x, 0.0625) - 0.014)
    slab.stain(slab.mask(union(*lines, dots, petals, corner - 0.06)), (218, 168, 74))
    weave = np.sin(slab.x * np.pi * 128) * np.sin(slab.y * np.pi * 128)
    slab.shade(1 + 0.06 * weave + 0.05 * slab.noise(0.2) + 0.04 * slab.noise(0.006))
    return slab
