"""The sky for a time of day, as a panorama that starts at north and ends at the horizon."""

import numpy as np
import pygame

from arion.ui.pictures import Pictures
from arion.ui.render.pixels import Array, Colour, mix, opaque, rows_of

SKY_SIZE = (2560, 256)
SKYLINE_SIZE = (2560, 128)
SKY_RISE = 0.56  # how far its top edge climbs for each cell ahead

# By night, at dusk and by day.
_ZENITH = ((5, 8, 26), (44, 52, 112), (58, 118, 204))
_HORIZON = ((26, 36, 72), (252, 150, 84), (190, 216, 236))
_CLOUDS = ((38, 46, 76), (250, 160, 136), (255, 255, 255))
_HILLS = ((22, 28, 52), (110, 76, 100), (170, 196, 214))
_SUNLIGHT = ((58, 70, 120), (200, 146, 130), (255, 250, 236))
_STARS_FADE = 0.45  # the daylight in which the last of them goes


def sunlight(daylight: float) -> Colour:
    return _at(_SUNLIGHT, daylight)


def paint_sky(pictures: Pictures, daylight: float) -> Array:
    ends = opaque((1, 2))
    ends.set_at((0, 0), _at(_ZENITH, daylight))
    ends.set_at((0, 1), _at(_HORIZON, daylight))
    sky = pygame.transform.scale(pygame.transform.smoothscale(ends, (1, SKY_SIZE[1])), SKY_SIZE)
    starlight = round(255 * max(0, 1 - daylight / _STARS_FADE))
    for layer, tint in (
        ("stars", (255, 255, 255, starlight)),
        ("clouds", (*_at(_CLOUDS, daylight), 255)),
        ("hills", (*_at(_HILLS, daylight), 255)),
    ):
        if tint[3]:
            picture = pygame.transform.scale(pictures.whole(f"textures/sky/{layer}"), SKY_SIZE)
            picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            sky.blit(picture, (0, 0))
    return np.bitwise_and(rows_of(sky), 0xFFFFFF)


def _at(colours: tuple[Colour, Colour, Colour], daylight: float) -> Colour:
    night, dusk, day = colours
    return mix(night, dusk, daylight * 2) if daylight < 0.5 else mix(dusk, day, daylight * 2 - 1)
