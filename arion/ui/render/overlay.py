"""What lies over the whole picture: stained edges, the tints of afflictions, floating words."""

import math
from collections.abc import Collection
from functools import cached_property

import numpy as np
import pygame

from arion.ui.kit.fonts import Fonts
from arion.ui.kit.theme import TextStyle
from arion.ui.pictures import SurfaceCache
from arion.ui.render.pixels import Colour, pack, rows_of, surface_of

# These are no conditions to the rules, but are shown as if they were.
UNDER_WATER, IN_FIRE, IN_GAS = "under water", "in fire", "in gas"

# For each condition: what the view is multiplied by, and the colour at its rim.
TINTS: dict[str, tuple[Colour, Colour]] = {
    UNDER_WATER: ((110, 185, 235), (4, 40, 84)),
    IN_FIRE: ((255, 215, 170), (235, 90, 10)),
    IN_GAS: ((220, 235, 205), (110, 135, 90)),
    "poison": ((205, 255, 175), (50, 120, 10)),
    "fear": ((195, 195, 235), (6, 0, 22)),
    "confusion": ((255, 205, 255), (130, 40, 150)),
    "paralysis": ((185, 205, 225), (110, 125, 140)),
    "sleep": ((90, 90, 130), (0, 0, 8)),
    "stun": ((255, 245, 200), (150, 130, 70)),
    "slowness": ((215, 225, 255), (30, 50, 100)),
}

_BUDGET = 12 * 2**20
_OUTLINE = (16, 8, 6)
_SWAY_BANDS = 60


class Overlay:
    def __init__(self) -> None:
        self._cache = SurfaceCache(_BUDGET)

    @cached_property
    def _lettering(self) -> Fonts:
        return Fonts(1)

    def afflict(self, canvas: pygame.Surface, conditions: Collection[str], idle: float) -> None:
        if idle and ("confusion" in conditions or UNDER_WATER in conditions):
            _sway(canvas, idle)
        tints = [tint for condition, tint in TINTS.items() if condition in conditions]
        for wash, _ in tints:
            canvas.fill(wash, special_flags=pygame.BLEND_RGB_MULT)
        if tints:
            self.edge(canvas, tints[0][1], 0.62 + 0.1 * math.sin(idle * 2))

    def edge(self, canvas: pygame.Surface, colour: Colour, strength: float) -> None:
        size = canvas.get_size()
        rim = self._cache.get(size, lambda: _rim(size)).copy()
        rim.fill((*colour, round(255 * min(strength, 1))), special_flags=pygame.BLEND_RGBA_MULT)
        canvas.blit(rim, (0, 0))

    def write(
        self,
        canvas: pygame.Surface,
        text: str,
        centre: tuple[float, float],
        size: int,
        colour: Colour,
        opacity: float,
        taken: list[pygame.Rect] | None = None,
    ) -> None:
        """It moves down until it is clear of the places `taken`, and then takes its own."""
        word = self._cache.get((text, size, colour), lambda: self._outlined(text, size, colour))
        word.set_alpha(round(255 * opacity))
        place = word.get_rect(center=centre)
        if taken is not None:
            letters = place.inflate(0, -place.height // 3)  # a line is taller than its ink
            while (other := letters.collidelist(taken)) >= 0:
                letters.top = taken[other].bottom
            taken.append(letters)
            place.center = letters.center
        canvas.blit(word, place)

    def _outlined(self, text: str, size: int, colour: Colour) -> pygame.Surface:
        style, rim = TextStyle("serif_bold", size, size), max(size // 18, 1)
        dark = self._lettering.render(text, style, _OUTLINE)
        word = pygame.Surface(dark.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA, 32)
        word.blits([(dark, (x * rim, y * rim)) for x in range(3) for y in range(3)])
        word.blit(self._lettering.render(text, style, colour), (rim, rim))
        return word


def _rim(size: tuple[int, int]) -> pygame.Surface:
    steps = np.abs(np.linspace(-1, 1, 65))
    outwards = (steps[:, None] ** 3 + steps**3) ** (1 / 3)
    white = np.full_like(outwards, 255)
    rim = pack(white, white, white, 255 * np.clip((outwards - 0.55) / 0.6, 0, 1) ** 1.7)
    return pygame.transform.smoothscale(surface_of(rim, alpha=True), size)


def _sway(canvas: pygame.Surface, idle: float) -> None:
    pixels = rows_of(canvas)
    reach = canvas.get_width() / 110
    for number, band in enumerate(np.array_split(pixels, _SWAY_BANDS)):
        band[:] = np.roll(band, round(reach * math.sin(idle * 2 + number / 6)), axis=1)
