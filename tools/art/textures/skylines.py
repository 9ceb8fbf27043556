"""What stands on the horizon, all the way round, in the colours of a clear day."""

from collections.abc import Callable, Mapping

import numpy as np
from PIL import Image

from arion.ui.render.pixels import Array
from arion.ui.render.sky import SKYLINE_SIZE
from tools.art.textures import stone
from tools.art.textures.slab import Paint, Slab, overlap, ramp, repeat, tinted, union

_ROUND = SKYLINE_SIZE[0] / SKYLINE_SIZE[1]  # in heights of the picture


class _Horizon:
    """Ranges are laid from the farthest to the nearest. Heights are shares of the picture's."""

    def __init__(self, seed: int) -> None:
        self.slab = Slab(seed, _ROUND, 1, SKYLINE_SIZE)
        self.xs, self.up = self.slab.x[0], 1 - self.slab.y

    def swell(self, mean: float, spread: float, size: float, rough: float = 0.3) -> Array:
        line = self.slab.noise(size, rough, 40)[0]
        heights: Array = mean + spread * (line - line.mean()) / line.std()
        return heights

    def treetops(self, count: int, size: float, *, pointed: bool = False) -> Array:
        tops = np.zeros_like(self.xs)
        for x, scale in self.slab.chance.uniform((0, 0.5), (_ROUND, 1.2), (count, 2)):
            aside = repeat(self.xs - x, _ROUND) / (size * scale)
            top = 2.4 * (1 - aside * 1.3) if pointed else np.sqrt(np.maximum(1 - aside**2, 0))
            tops = np.maximum(tops, top * size * scale)
        return np.where(tops > 0, tops + self.swell(0, size * 0.06, 0.02), 0)

    def range(self, heights: Array, paint: Paint, mottle: float = 0.03) -> None:
        tone = 1 + mottle * self.slab.noise(0.14, 1, 0.5) + 0.1 * ramp(heights - self.up, 0, 0.3)
        self.fill(self.up - heights, tinted(paint, tone))

    def fill(self, shape: Array, paint: Paint) -> None:
        mask = self.slab.mask(shape)
        self.slab.stain(np.where(self.slab.cover > 0, mask, mask > 0), paint)
        np.maximum(self.slab.cover, mask, out=self.slab.cover)

    def picture(self) -> Image.Image:
        pixels = np.dstack([self.slab.colour, self.slab.cover * 255]).clip(0, 255)
        return Image.fromarray(pixels.astype(np.uint8)).resize(SKYLINE_SIZE)


def _hills() -> Image.Image:
    land = _Horizon(940)
    land.range(land.swell(0.3, 0.07, 3), (140, 168, 192))
    land.range(land.swell(0.13, 0.04, 2), (118, 152, 140))
    return land.picture()


def _fields() -> Image.Image:
    land = _Horizon(941)
    land.range(land.swell(0.3, 0.06, 3.5, 0), (138, 168, 186))
    crops = np.array([(132, 168, 104), (196, 190, 116), (112, 152, 104), (156, 180, 108)])
    for mean, across in ((0.19, 44), (0.09, 30)):
        heights = land.swell(mean, 0.04, 3, -0.4)
        land.range(heights + land.treetops(70, 0.04), (84, 122, 102))
        inset, number = stone.cells(land.slab, across, 16, 0.45)
        paint = crops[number * 7 // 3 % len(crops)].astype(np.float32)
        paint += ((88, 126, 96) - paint) * ramp(inset, 0.003, 0.001)[..., None]
        land.fill(land.up - heights, paint)
    return land.picture()


def _woods() -> Image.Image:
    land = _Horizon(942)
    for mean, size, paint in (
        (0.52, 0.07, (98, 136, 130)),
        (0.34, 0.11, (66, 106, 92)),
        (0.12, 0.16, (44, 80, 62)),
    ):
        tops = np.maximum(land.treetops(260, size), land.treetops(90, size * 0.75, pointed=True))
        land.range(land.swell(mean, 0.05, 2.5) + tops, paint, 0.08)
    return land.picture()


def _fen() -> Image.Image:
    land = _Horizon(943)
    land.range(0.03 + land.treetops(60, 0.08), (136, 152, 140))
    for x, tall in land.slab.chance.uniform((0.3, 0.12), (_ROUND - 0.3, 0.3), (16, 2)):
        forks = [(x + tall * way, 1 - tall * (1 - abs(way))) for way in (-0.3, 0.05, 0.36)]
        limbs = (land.slab.line([(x, 1), (x, 1 - tall * 0.4), tip], 0.006) for tip in forks)
        land.fill(union(*limbs), (104, 116, 106))
    land.range(land.swell(0.035, 0.01, 0.02, 1.4), (132, 136, 98))
    return land.picture()


def _peaks() -> Image.Image:
    land = _Horizon(944)
    heights = 0.88 - np.abs(land.swell(0, 0.22, 2.6, 0.75)).clip(0, 0.6)
    slopes = np.gradient(land.slab.blur(heights + 0 * land.up, 0.03), axis=1) * 90
    gullies = land.slab.noise(0.14, 0.9, 2.5)
    sunny = ramp(slopes * ramp(heights - land.up, 0.5, 0) + gullies * 0.2, -0.15, 0.15)
    rock = tinted((122, 134, 168), 0.9 + 0.2 * sunny)
    snow = ramp(land.up + gullies * 0.05, 0.6, 0.64)[..., None]
    land.fill(
        land.up - heights, rock + (tinted((236, 240, 250), 0.84 + 0.16 * sunny) - rock) * snow
    )
    land.range(land.swell(0.3, 0.08, 2.4, 0.5), (118, 114, 146), 0.04)
    land.range(land.swell(0.12, 0.05, 2), (122, 108, 122), 0.06)
    return land.picture()


def _sea() -> Image.Image:
    land = _Horizon(945)
    land.range(land.swell(-0.05, 0.07, 2.5, 0.5), (146, 170, 194))
    stacks = np.minimum(land.swell(-0.75, 0.42, 0.3, 0.2), land.swell(0.13, 0.035, 0.2, 0.8))
    land.range(stacks, (116, 132, 154), 0.06)
    return land.picture()


def _ruins() -> Image.Image:
    land = _Horizon(946)
    slab = land.slab
    land.range(land.swell(0.17, 0.05, 3), (164, 168, 184))
    for count, paint in ((13, (176, 170, 172)), (11, (150, 142, 138))):
        broken = land.swell(0, 0.035, 0.12, 0.8)
        for number in range(count):
            x = (number + slab.chance.uniform(0.3, 0.7)) * _ROUND / count
            aside, tall = np.abs(slab.x - x), slab.chance.uniform(0.22, 0.36)
            if number % 3 == 0:  # a tower
                loops = np.maximum(aside - 0.014, repeat(land.up, 0.17) - 0.035)
                shape = overlap(aside - 0.085, land.up - tall * 1.7 - broken * 2, -loops)
            elif number % 3 == 1:  # an aqueduct
                arches = np.hypot(repeat(slab.x - x, 0.17), np.maximum(land.up - tall + 0.14, 0))
                shape = overlap(aside - 0.44, land.up - tall - broken, 0.06 - arches)
            else:  # a temple
                roof = overlap(tall - land.up, land.up - tall - 0.12 + aside / 3, slab.x - x - 0.1)
                columns = overlap(repeat(slab.x - x, 0.09) - 0.017, land.up - tall)
                shape = overlap(aside - 0.3, union(roof, columns, land.up - 0.1))
            land.fill(shape, tinted(paint, 1 + 0.03 * slab.noise(0.05)))
    land.range(land.swell(0.04, 0.015, 1) + land.treetops(26, 0.06, pointed=True), (112, 130, 108))
    return land.picture()


PICTURES: Mapping[str, Callable[[], Image.Image]] = {
    "hills": _hills,
    "fields": _fields,
    "woods": _woods,
    "fen": _fen,
    "peaks": _peaks,
    "sea": _sea,
    "ruins": _ruins,
}
