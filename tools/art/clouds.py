"""What hangs on a cell: `clouds/NAME` is a loop of square frames, each a cell wide.

Each has an outline of its own, and is low or thin enough to hide no monster.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from arion.core.errors import ArionError
from tools.art.files import save
from tools.art.sculpt import GROUND_LINE, Array
from tools.art.textures.slab import Paint, Slab, outline, ramp, tinted, union

FRAMES = 4
SIDE = 256


class CloudFrame(Slab):
    """Veils of colour, laid over each other. Every frame of a loop draws the same numbers."""

    def __init__(self, phase: float) -> None:
        super().__init__(900, 1, 1, (SIDE, SIDE))
        self.phase = phase  # from 0 to 1 round the loop
        self.up = GROUND_LINE - self.y

    def sway(self, offset: float = 0) -> float:
        return math.sin(math.tau * self.phase + offset)

    def churn(self, size: float, rough: float = 0.5, stretch: float = 1) -> Array:
        """Noise that changes from frame to frame, and comes round again."""
        first, second = (self.noise(size, rough, stretch) for _ in range(2))
        return first * self.sway() + second * self.sway(math.pi / 2)

    def veil(self, alpha: Array, paint: Paint) -> None:
        self.stain(alpha, paint)
        self.cover += (1 - self.cover) * alpha

    def puff(self, x: float, up: float, radius: float, lumps: Array) -> tuple[Array, Array]:
        """How thick a billow is, and how much of the light from above falls on it."""
        thickness = ramp(self.disc(x, GROUND_LINE - up, radius) / radius + lumps, 0.15, -0.45)
        return thickness, ramp((self.up - up) / radius + lumps * 2, -0.7, 0.9)

    def picture(self) -> Image.Image:
        colour = self.colour / np.maximum(self.cover, 1e-4)[..., None]
        alpha = self.cover * ramp(self.inland(0.05), 0.15, 1)
        return self._shrunk(np.dstack([colour, alpha * 255]))


def build(names: Sequence[str], root: Path) -> Iterator[Path]:
    for name in names or CLOUDS:
        if name not in CLOUDS:
            raise ArionError(f"There is no cloud called {name!r}.")
        strip = Image.new("RGBA", (SIDE * FRAMES, SIDE))
        for number in range(FRAMES):
            frame = CloudFrame(number / FRAMES)
            CLOUDS[name](frame)
            strip.paste(frame.picture(), (SIDE * number, 0))
        yield save(strip, root / "clouds" / name)


def _fire(c: CloudFrame) -> None:
    """Pointed tongues, tallest at the sides."""
    c.veil(ramp(c.disc(0.5, GROUND_LINE - 0.02, 0.48, 0.16), 0, -0.25) * 0.7, (255, 110, 20))
    lick, flicker = c.churn(0.16, 0, 1.8), c.churn(0.05, 0.3, 3)
    heights = (0.42, 0.58, 0.36, 0.25, 0.3, 0.23, 0.4, 0.54, 0.38)
    heat = np.zeros_like(c.x)
    for index, tall in enumerate(heights):
        rise = ramp(c.up, -0.02, tall * (1 + 0.14 * c.sway(index * 2.4)))
        width = (
            0.075 * np.sqrt(ramp(c.up - index * 0.618 % 1 * 0.04, -0.05, 0.03)) * (1 - rise) ** 0.75
        )
        aside = np.abs(c.x - 0.14 - index * 0.09 + lick * 0.028 * rise)
        tongue = ramp(aside / (width + 1e-4) + flicker * 0.13, 1.15, 0) * (width > 0.002)
        heat += (1 - heat) * tongue * (1 - rise * 0.55)
    c.veil(np.clip(c.blur(heat, 0.03), 0, 1) * 0.5, (240, 70, 10))
    colours = np.dstack([0.8 + heat, 0.1 + heat * 0.9, heat * 1.7 - 1.05]).clip(0, 1) * 255
    c.veil(ramp(heat, 0.02, 0.4) * 0.86, colours)
    for x, start in c.chance.uniform((0.12, 0), (0.88, 1), (14, 2)):
        age = (start + c.phase) % 1
        ember = c.disc(x + 0.02 * math.sin(age * 7), 0.6 - age * 0.36, 0.005, 1.8)
        c.veil(c.mask(ember) * (1 - age * 0.7), (255, 200, 90))


def _poison_gas(c: CloudFrame) -> None:
    """A heavy, boiling heap that lets off bubbles."""
    lumps = c.blur(c.noise(0.13, 0) * 0.13 + c.churn(0.12, 0) * 0.06, 0.006)
    c.veil(c.puff(0.5, 0.22, 0.42, lumps)[0] * ramp(c.up, 0, 0.1) * 0.18, (150, 180, 40))
    for count, up, radius in ((2, 0.27, 0.15), (3, 0.16, 0.15), (5, 0.06, 0.11)):
        for index in range(count):
            x = 0.5 + (index - (count - 1) / 2) * (0.17 if count > 4 else 0.25)
            swell = c.chance.uniform(0.8, 1.15) + 0.08 * c.sway(index * 2 + count)
            thickness, lit = c.puff(x, up + c.chance.uniform(-0.03, 0.04), radius * swell, lumps)
            paint = tinted((84, 132, 26), 1 - lit) + tinted((200, 232, 70), lit)
            c.veil(thickness * (0.66 - up * 1.1), paint)
    for x, start, radius in c.chance.uniform((0.14, 0, 0.014), (0.86, 1, 0.032), (11, 3)):
        y = 0.66 - start * 0.36 + 0.012 * c.sway(x * 40)
        bubble = c.disc(x, y, radius)
        c.veil(c.mask(bubble) * (0.15 + 0.65 * ramp(bubble, -0.009, 0)), (176, 226, 70))
        c.veil(c.mask(c.disc(x - radius / 3, y - radius / 3, radius / 5)), (240, 255, 200))


def _sleeping_gas(c: CloudFrame) -> None:
    """Level ribbons, each of which ends in a lazy curl."""
    wisps = ramp(c.noise(0.2, 0.6, 0.2) + c.churn(0.2, 0.5, 0.3) * 0.4, -2.6, 1)
    c.veil(ramp(c.disc(0.5, 0.62, 0.46, 0.75), 0, -0.25) * wisps * 0.16, (214, 204, 240))
    for index, (up, half) in enumerate(((0.04, 0.38), (0.2, 0.34), (0.37, 0.3), (0.53, 0.22))):
        way = 1 if index % 2 else -1
        along = (c.x - 0.5) * way + 0.012 * c.sway(index * 1.7)
        above = c.up - up - 0.016 * np.sin(along * 13 + math.tau * c.phase + index)
        thick = 0.01 + 0.04 * np.sin(ramp(along, -half - 0.08, half + 0.03) * np.pi)
        ribbon = np.exp(-((above / thick) ** 2)) * ramp(along, -half - 0.1, -half + 0.12)
        ribbon *= ramp(along, half + 0.025, half - 0.015)
        curl = np.zeros_like(ribbon)
        for turn in np.linspace(0, 8.5, 70):
            radius = 0.058 * (1 - turn / 11)
            dx, dy = along - half - radius * math.sin(turn), above - 0.058 + radius * math.cos(turn)
            curl = np.maximum(curl, np.exp(-(dx**2 + dy**2) / (0.016 - turn * 0.001) ** 2))
        c.veil(np.maximum(ribbon, curl) * wisps * (0.72 - up * 0.35), (236, 226, 252))


def _smoke(c: CloudFrame) -> None:
    """A column that leans, and spreads under the ceiling. Pale rims show it against the dark."""
    lumps = c.blur(c.noise(0.1, 0.2) * 0.13 + c.churn(0.12, 0) * 0.07, 0.004)
    for up in np.linspace(0.65, 0.04, 11):
        spread, radius = 0.08 + 0.5 * up**2, 0.085 + up * 0.08
        for side in (-1, 1, 0):
            x = 0.5 + side * spread + 0.09 * math.sin(up * 9.5) + 0.008 * c.sway(up * 9)
            dx, dy = c.chance.uniform(-0.03, 0.03, 2)
            thickness, lit = c.puff(x + dx, up + dy, radius, lumps)
            c.veil(thickness * (0.34 + 3 * (up - 0.3) ** 2), tinted((150, 148, 152), 0.14 + lit**2))
    c.cover, c.colour = c.cover * 0.76, c.colour * 0.76


def _flour(c: CloudFrame) -> None:
    """A round white burst, from which specks sift down."""
    lumps = c.blur(c.noise(0.1, 0.3) * 0.14 + c.churn(0.12, 0) * 0.06, 0.004)
    for turn in np.linspace(0, math.tau, 9, endpoint=False):
        x, up = 0.5 + 0.26 * math.cos(turn), 0.36 + 0.22 * math.sin(turn)
        thickness, lit = c.puff(x, up, 0.15 + 0.01 * c.sway(turn * 2), lumps)
        c.veil(thickness * 0.42, tinted((250, 244, 226), 0.7 + 0.3 * lit))
    for x, start in c.chance.uniform((0.12, 0), (0.88, 1), (60, 2)):
        c.veil(c.mask(c.disc(x, 0.3 + (start + c.phase) % 1 * 0.55, 0.004)) * 0.8, (255, 252, 240))


def _bees(c: CloudFrame) -> None:
    """Each on a small round of its own."""
    for turn, out, start in c.chance.uniform((0, 0.02, 0), (math.tau, 1, math.tau), (95, 3)):
        x = 0.5 + 0.4 * out**0.5 * math.cos(turn) + 0.02 * c.sway(start)
        y = 0.52 + 0.27 * out**0.5 * math.sin(turn) + 0.02 * c.sway(start + math.pi / 2)
        c.veil(c.mask(c.disc(x, y - 0.011, 0.008)) * 0.6, (236, 240, 250))
        c.veil(c.mask(c.disc(x, y, 0.014, 0.65)), (240, 184, 30))
        c.veil(c.mask(c.disc(x, y, 0.004, 2.2)), (30, 20, 10))


def _frost(c: CloudFrame) -> None:
    """Shards on the floor, and flakes above them."""
    mist = ramp(c.noise(0.15, 0.6, 0.4) + c.churn(0.15) * 0.5, -2.5, 1.5)
    c.veil(ramp(c.disc(0.5, 0.8, 0.47, 0.42), 0, -0.25) * mist * 0.5, (160, 208, 244))
    for x in c.chance.permutation(np.linspace(0.14, 0.86, 17)):
        tall = (0.1 + 1.5 * (x - 0.5) ** 2) * c.chance.uniform(0.6, 1.3)
        foot, wide = GROUND_LINE + c.chance.uniform(-0.02, 0.02), 0.016 + tall * 0.07
        tip = (x + (x - 0.5) * tall * 0.8, foot - tall)
        for edge, paint in ((-wide, (226, 244, 255)), (wide, (96, 160, 222))):
            left, right = sorted([(x + edge, foot - 0.02), (x, foot)])
            c.veil(c.mask(c.polygon(tip, right, left)) * 0.85, paint)
    for index in range(9):
        x, y = 0.13 + (index * 0.618) % 1 * 0.76, 0.22 + index * 0.05 + 0.012 * c.sway(index)
        flake = _flake(c, x, y, 0.026 + index % 3 * 0.011, (c.phase + index / 5) * math.pi / 3)
        c.veil(ramp(flake, 0.014, 0) * 0.25, (110, 180, 250))
        c.veil(c.mask(flake) * 0.9, (232, 246, 255))


def _flake(c: CloudFrame, x: float, y: float, radius: float, turn: float) -> Array:
    strokes = []
    for angle in np.arange(6) * math.pi / 3 + turn:
        places = ((1, 0), (0.85, -0.36), (0.5, 0), (0.85, 0.36))
        tip, *barb = (
            (x + radius * out * math.cos(angle + off), y + radius * out * math.sin(angle + off))
            for out, off in places
        )
        strokes += [c.line([(x, y), tip], 0.0028), c.line(barb, 0.002)]
    return union(*strokes)


def _hallowed(c: CloudFrame) -> None:
    """A ring on the floor, from which short rays rise."""
    wide, deep, middle = 0.43, 0.075, GROUND_LINE - 0.05
    across = np.clip((c.x - 0.5) / wide, -1, 1)
    ring = c.disc(0.5, middle, wide, deep / wide)
    c.veil(ramp(ring, 0.02, -0.05) * 0.2, (255, 210, 100))
    for near in (-1, 1):
        above = middle + near * deep * np.sqrt(1 - across**2) - c.y
        rays = 0.5 + 0.5 * np.sin(np.arcsin(across) * 15 + near * math.tau * c.phase)
        glow = ramp(above, 0.1 + 0.13 * rays**2, 0) ** 1.6 * ramp(above, -0.006, 0)
        c.veil(glow * ramp(np.abs(across), 1, 0.97) * 0.6, (255, 206, 84))
    slope = np.hypot(*np.gradient(ring, 1 / len(ring)))
    band = outline(ring / np.maximum(slope, 1), 0.005)
    c.veil(ramp(band, 0.02, 0) ** 2 * 0.7, (255, 190, 50))
    c.veil(c.mask(band), (255, 244, 190))
    for index in range(8):
        x, y = 0.14 + index * 0.103, 0.56 + (index * 0.618) % 1 * 0.16
        reach = np.abs(c.x - x) ** 0.6 + np.abs(c.y - y) ** 0.6
        c.veil(ramp(reach, 0.1 + 0.03 * c.sway(index * 2.2), 0.04), (255, 236, 160))


CLOUDS: Mapping[str, Callable[[CloudFrame], None]] = {
    "fire": _fire,
    "poison_gas": _poison_gas,
    "sleeping_gas": _sleeping_gas,
    "smoke": _smoke,
    "flour": _flour,
    "bees": _bees,
    "frost": _frost,
    "hallowed": _hallowed,
}
