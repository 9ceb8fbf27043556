"""Falling rain and drifting mist. Both are functions of the time, and stop when it does."""

import math
import random

import pygame

from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import blend
from arion.ui.pictures import Pictures
from arion.ui.render.air import Air
from arion.ui.render.camera import HORIZON
from arion.ui.render.pixels import WHITE, Colour, clear

# From far to near: how many drops, and their length, width and opacity.
_DROPS = ((230, 0.035, 0.001, 60), (70, 0.08, 0.002, 74), (16, 0.17, 0.003, 70))
_SLANT = 0.16
_FALL = 3.7  # heights of the view in a second
_WISPS = (0.2, 0.62)  # how far their band reaches above the horizon, and how tall it is
_DRIFT = 0.012  # of the band's width in a second


class WeatherPainter:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._rain, self._mist = memoised(self._drops, 2), memoised(self._wisps, 2)

    def draw(self, canvas: pygame.Surface, air: Air, heading: float, now: float) -> None:
        width, height = size = canvas.get_size()
        if air.rain > 0.5:
            sheet = self._rain(size, _rounded(blend(air.haze, WHITE, 0.45)))
            across, down = round(now * 7.3 % 1 * width), round(now * _FALL % 1 * height)
            for x, y in ((0, 0), (width, 0), (0, height), (width, height)):
                canvas.blit(sheet, (across - x, down - y))
        if air.mist > 0.5:
            band = self._mist(size, _rounded(air.haze))
            left = round((now * _DRIFT - heading / math.pi) % 1 * band.get_width())
            for lap in (0, band.get_width()):
                canvas.blit(band, (left - lap, (HORIZON - _WISPS[0]) * height))

    def _drops(self, size: tuple[int, int], colour: Colour) -> pygame.Surface:
        sheet, chance, (width, height) = clear(size), random.Random(0), size
        for count, length, girth, opacity in _DROPS:
            ink = (*colour, round(opacity * min(girth * height + 0.3, 1)))
            for _ in range(count * width // height):
                x, y = chance.uniform(0, width), chance.uniform(0, height)
                for top in (y, y - height):
                    end = x - _SLANT * length * height, top + length * height
                    pygame.draw.line(sheet, ink, (x, top), end, max(round(girth * height), 1))
        return sheet

    def _wisps(self, size: tuple[int, int], colour: Colour) -> pygame.Surface:
        wisps = self._pictures.load("textures/sky/wisps")
        wisps.fill((*colour, 0), special_flags=pygame.BLEND_RGB_MIN)
        wisps.fill((*colour, 0), special_flags=pygame.BLEND_RGB_MAX)
        return pygame.transform.smoothscale(wisps, (2 * size[0], round(size[1] * _WISPS[1])))


def _rounded(colour: Colour) -> Colour:
    """So that one picture serves through most of a change in the air."""
    red, green, blue = (min(round(part / 8) * 8, 255) for part in colour)
    return red, green, blue
