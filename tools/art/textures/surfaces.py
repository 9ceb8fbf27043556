"""Floors that are loud, quiet or treacherous underfoot, in any region.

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
_SILK = (238, 236, 226)
_SOOT = (20, 20, 20)


def recipes() -> Mapping[str, Recipe]:
    own = {
        "gravel": _gravel,
        "bones": _bones,
        "moss": _moss,
        "carpet": _carpet,
        "oil": _oil,
        "web": _web,
        "dead_magic": _dead_magic,
    }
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
    green = tinted((82, 104, 58), 0.62 + 0.45 * cushions + 0.09 * tufts)
    slab.fill(green, cushions * 0.012 + slab.noise(0.03) * 0.0012 + tufts * 0.0004)
    slab.stain(ramp(slab.noise(0.16), 0.2, 2) * cushions * 0.7, (126, 138, 76))
    slab.stain(ramp(slab.noise(0.006, 0.2), 2.5, 2.9), (168, 176, 132))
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


def _oil() -> Slab:
    """Plain black would be taken for a pit, so a film of colours swirls over it."""
    slab = Slab(704, 1, 1)
    film = slab.blur(slab.noise(0.36, 0), 0.018) * 1.15
    slab.fill(tinted((16, 14, 19), 1 + 0.2 * film), film * 0.002)
    hues = np.cos(film[..., None] * 7.5 + np.array([0, 2.1, 4.2]))
    sheen = ramp(np.cos(film * 2.4 + 0.6), 0.1, 1) * ramp(slab.noise(0.4, 0), -2.2, 0.4)
    slab.stain(sheen * 0.8, np.array([98, 92, 122]) + hues * (56, 46, 50))
    streaks = ramp(np.abs(film - 0.9), 0.045, 0.01) * ramp(slab.noise(0.25, 0), -0.2, 0.9)
    slab.stain(streaks * 0.85, (226, 228, 240))
    for x, y in slab.chance.uniform(0.08, 0.92, (9, 2)):
        radius = slab.chance.uniform(0.012, 0.028)
        slab.lay(slab.disc(x, y, radius), (34, 30, 42), radius, radius, gloss=2)
    return slab


def _web() -> Slab:
    """An orb in the middle, and a smaller one over the corner that four cells share."""
    slab = Slab(705, 1, 1)
    slab.fill(tinted((46, 44, 46), 1 + 0.14 * slab.noise(0.05)))
    for stretch in (9, 1 / 9):
        floss = slab.noise(0.03 / stretch**0.5, 0.6, stretch) + slab.noise(0.3) * 0.6
        slab.stain(ramp(floss, 0, 2.6) * 0.5, _SILK)
    for shift, spokes, reach in ((0.5, 8, 0.3), (0.0, 12, 0.5)):
        x, y = (slab.x + shift) % 1 - 0.5, (slab.y + shift) % 1 - 0.5
        radius, sector = np.hypot(x, y), 2 * np.pi / spokes
        off_spoke = repeat(np.arctan2(y, x) + slab.noise(0.3, 0) * 0.02, sector)
        sagging = radius * (1 + 0.1 * np.sin(off_spoke / sector * np.pi))
        turns = np.maximum(repeat(sagging, 0.092) - 0.008, sagging - reach)
        rays = np.maximum(off_spoke * radius - 0.01, radius - reach * 1.3)
        slab.stain(ramp(radius, 0.2, 0) * 0.75, _SILK)
        slab.lay(union(turns, rays) + slab.noise(0.04) * 0.0015, _SILK, 0.006, 0.005)
    return slab


def _dead_magic() -> Slab:
    """Smooth, colourless and edged in black, as no region's own floor is."""
    slab = Slab(706, 1, 1)
    slab.fill(_SOOT)
    x, y = slab.x - 0.5, slab.y - 0.5
    fault = x + y * 0.55 + np.abs((y * 4.3) % 1 - 0.5) * 0.13 + slab.noise(0.06) * 0.004 - 0.06
    ash = tinted((158, 158, 158), 1 + 0.035 * slab.noise(0.2) + 0.025 * slab.noise(0.008))
    halves = np.maximum(slab.box(0.03, 0.03, 0.97, 0.97, 0.02), 0.009 - np.abs(fault))
    slab.lay(halves, tinted(ash, 1 - 0.13 * (fault > 0)), 0.012 + slab.noise(0.05) * 0.0004)
    # One half has slipped, so that the strokes no longer meet.
    whole = slab.x, slab.y
    slab.x, slab.y = slab.x + 0.025 * (fault > 0), slab.y - 0.045 * (fault > 0)
    rune = union(
        outline(slab.disc(0.5, 0.49, 0.34), 0.032),
        outline(slab.polygon((0.5, 0.17), (0.78, 0.65), (0.22, 0.65)), 0.02),
        slab.disc(0.46, 0.47, 0.065),
    )
    slab.x, slab.y = whole
    broken = np.maximum(rune + slab.noise(0.03) * 0.002, 0.045 - np.abs(fault))
    slab.stain(slab.mask(broken - 0.012) * 0.6, (208, 208, 208))
    slab.lay(broken, _SOOT, 0.006, 0.002)
    return slab
