"""Features that suit more than one region. Each is put on a plain wall."""

import numpy as np

from tools.art.textures import details, stone
from tools.art.textures.region import arch
from tools.art.textures.slab import Paint, Slab, outline, overlap, ramp, repeat, tinted, union
from tools.art.textures.stone import Stone

_WAX, _FLAME, _WICK = (240, 222, 180), (255, 160, 50), (255, 244, 190)


def candle(slab: Slab, x: float, top: float, foot: float) -> None:
    slab.lay(slab.box(x - 0.012, top, x + 0.012, foot), _WAX, 0, 0.012, glow=0.6)
    slab.shine(slab.disc(x, top - 0.02, 0.008, 2.2), _FLAME, 0.035, _WICK)


def _arched_niche(slab: Slab, trim: Stone, radius: float) -> None:
    arch(slab, trim, 0.5, 0.2, 0.6, radius, 0.05)
    slab.lay(slab.box(0.43 - radius, 0.6, 0.57 + radius, 0.64), trim.colour, 0.05)
    back = tinted(trim.other, 0.5 + 0.04 * slab.noise(0.05, 1.5))
    slab.niche(slab.arch(0.5, 0.2, 0.6, radius), back)


def urn(slab: Slab, trim: Stone, clay: Paint = (170, 98, 62)) -> None:
    _arched_niche(slab, trim, 0.17)
    body = union(
        slab.disc(0.5, 0.49, 0.08, 1.25),
        slab.box(0.465, 0.36, 0.535, 0.6),
        slab.box(0.445, 0.35, 0.555, 0.372, 0.008),
    )
    bands = 1 - 0.5 * (repeat(slab.y - 0.46, 0.06) < 0.005) + 0.05 * slab.noise(0.03)
    slab.lay(overlap(body, slab.y - 0.6), tinted(clay, bands), 0.02, 0.06, gloss=0.5)


def vigil(slab: Slab, trim: Stone) -> None:
    _arched_niche(slab, trim, 0.15)
    for x, top in ((0.43, 0.53), (0.48, 0.47), (0.53, 0.51), (0.575, 0.55)):
        candle(slab, x, top, 0.6)


def effigy(slab: Slab, trim: Stone) -> None:
    """A hooded figure, with nothing in its hood."""
    _arched_niche(slab, trim, 0.16)
    robe = slab.polygon((0.44, 0.35), (0.56, 0.35), (0.595, 0.6), (0.405, 0.6))
    folds = np.sin((slab.x - 0.5) / (slab.y + 0.1) * 90) * 0.004
    paint = tinted(trim.colour, 1.1 + 0.06 * slab.noise(0.04))
    slab.lay(robe, paint, 0.01 + folds, 0.04)
    slab.lay(slab.disc(0.5, 0.315, 0.048, 1.3), paint, 0.03, 0.035)
    slab.stain(slab.mask(slab.disc(0.5, 0.328, 0.026, 1.4)), details.PITCH)
    slab.lay(slab.line([(0.445, 0.44), (0.5, 0.41), (0.555, 0.44)], 0.013), paint, 0.035, 0.012)


def cell_window(slab: Slab, trim: Stone) -> None:
    opening = slab.box(0.31, 0.22, 0.69, 0.5, 0.01)
    stone.streaks(slab, ramp(slab.box(0.36, 0.5, 0.64, 0.6), 0.16, 0), (84, 50, 30))
    slab.lay(opening - 0.04, tinted(trim.colour, 1 + 0.07 * slab.noise(0.05, 1.5)), 0.035, 0.012)
    slab.niche(opening, (12, 11, 12))
    details.bars(slab, opening, 0.07)


def breach(slab: Slab, earth: Paint) -> None:
    """Where the facing has fallen away."""
    hole = slab.disc(0.48, 0.42, 0.24, 0.72) + slab.noise(0.1, 1.2) * 0.022
    stone.crack(slab, 0.4, 0.04, 0.3)
    stone.crack(slab, 0.62, 0.5, 0.26)
    slab.niche(hole, tinted(earth, 0.6 + 0.12 * slab.noise(0.03)))
    for x, y, size in slab.chance.uniform((0.32, 0.53, 0.02), (0.64, 0.58, 0.04), (7, 3)).tolist():
        lump = overlap(slab.disc(x, y, size, 0.7) + slab.noise(0.04) * 0.003, hole)
        slab.lay(lump, np.multiply(earth, 0.9 + 12 * size), -0.01, size)


def roots(slab: Slab, bark: Paint = (96, 72, 46)) -> None:
    for start in slab.chance.uniform(0.25, 0.75, 7).tolist():
        steps = slab.chance.normal((0, slab.chance.uniform(0.04, 0.085)), (0.022, 0.01), (9, 2))
        path = [(start, 0.0), *((start + dx, dy) for dx, dy in steps.cumsum(axis=0).tolist())]
        root = slab.line(path, 0.003) - 0.014 * ramp(slab.y, 0.6, 0)
        slab.lay(root, tinted(bark, 1 + 0.15 * slab.noise(0.02)), 0.04, 0.012)


def fungus(slab: Slab, colour: Paint) -> None:
    stone.moss(slab, ramp(slab.disc(0.5, 0.55, 0), 0.5, 0) * slab.inland(0.1), (46, 74, 62))
    for x, y, size in slab.chance.uniform((0.26, 0.34, 0.018), (0.74, 0.7, 0.05), (9, 3)).tolist():
        cap = overlap(slab.disc(x, y, size, 0.6), slab.y - y - size * 0.15)
        slab.shine(cap + 0.004, np.multiply(colour, 0.4), 0.016)
        slab.lay(cap, tinted(colour, 0.55 + 0.5 * ramp(y - slab.y, size / 2, 0)), 0.05, glow=0.8)


def cobweb(slab: Slab) -> None:
    east, south = slab.x - 0.06, slab.y - 0.04
    reach, angle = np.hypot(east, south), np.arctan2(south, east)
    spokes = repeat(angle, 0.26) * reach
    rings = repeat(reach * (1 + 0.06 * np.abs(np.sin(angle * np.pi / 0.26))), 0.045)
    whole = ramp(reach + slab.noise(0.15) * 0.06, 0.55, 0.35) * (east > 0) * (south > 0)
    slab.stain((ramp(np.minimum(spokes, rings), 0.003, 0) * 0.6 + 0.1) * whole, (214, 212, 204))


def claw_marks(slab: Slab) -> None:
    for claw in range(4):
        x, y = 0.36 + claw * 0.06, 0.2 - claw * 0.012
        gouge = slab.line([(x, y), (x + 0.07, y + 0.17), (x + 0.09, y + 0.4)], 0.0)
        gouge += slab.noise(0.02) * 0.0015 - 0.011 * ramp(np.abs(slab.y - y - 0.19), 0.21, 0.04)
        slab.lay(gouge, (34, 22, 20), -0.02, 0.001)


def pipes(slab: Slab) -> None:
    copper = (132, 104, 70)
    stone.streaks(slab, ramp(slab.box(0.34, 0.4, 0.5, 0.6), 0.14, 0), (60, 104, 86))
    run = slab.line([(0.4, -0.1), (0.4, 0.34), (0.46, 0.4), (0.6, 0.4), (0.66, 0.46), (0.66, 1)], 0)
    slab.lay(run - 0.032, tinted(copper, 1 + 0.12 * slab.noise(0.04)), 0.07, 0.032, gloss=1)
    for x, y in ((0.4, 0.14), (0.66, 0.64)):
        details.metal(slab, slab.box(x - 0.045, y - 0.014, x + 0.045, y + 0.014), level=0.08)
    spokes = overlap(
        union(abs(slab.x - 0.53), abs(slab.y - 0.4)) - 0.006, slab.disc(0.53, 0.4, 0.06)
    )
    details.metal(
        slab, union(outline(slab.disc(0.53, 0.4, 0.06), 0.008), spokes), (150, 50, 36), 0.1
    )


def fetters(slab: Slab) -> None:
    stone.streaks(slab, ramp(slab.box(0.35, 0.2, 0.65, 0.45), 0.12, -0.1), (96, 54, 30))
    details.chain(slab, 0.37, 0.17, 0.46)
    details.chain(slab, 0.63, 0.17, 0.39)
