"""The sky and the skyline, from panoramas that start at north and end at the horizon."""

import math
from typing import NamedTuple, get_args

import numpy as np
import pygame

from arion.content.vocabulary import Skyline
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import blend
from arion.ui.pictures import Pictures
from arion.ui.render.air import Air
from arion.ui.render.camera import EYE_HEIGHT, QUARTER_TURN, Lens
from arion.ui.render.pixels import ALPHA, BLACK, Array, Colour, clear, pack, rows_of

SKY_SIZE = (2560, 256)
SKYLINE_SIZE = (2560, 128)
STEPS_TO_A_CELL = 8  # in which depths are kept, each in a byte

_SPREAD = 1.16  # focal lengths to a radian: a flat strip, between the middle's and the edges'
_SMOOTH_FROM = 300  # pixels of sky, from top to horizon
_SKYLINE_DEPTH = 9.0  # it is painted hazy already, so it gets only as much more as this
_LEAST_HAZE = 0.15


class Backdrop(NamedTuple):
    """In packed colours, whose top byte is how much of the scenery they hide."""

    pixels: Array  # the sky, and the haze over the ground
    hazes: Array  # by depth


class SkyPainter:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._panoramas: dict[str, pygame.Surface] = {}
        self.backdrop = memoised(self._paint, 3)
        self._ring = memoised(self._all_round, 2)
        self._bare = memoised(self._without_panoramas, 2)

    def prepare(self) -> None:
        """Loads every skyline, so that none holds up the step on which it is first seen."""
        for name in get_args(Skyline):
            self._panorama(f"skylines/{name}")

    def in_passing(self, air: Air, heading: float, lens: Lens) -> Backdrop:
        """A turn has a new heading in each frame, and cuts them all from one ring of sky."""
        if heading % QUARTER_TURN == 0:
            return self.backdrop(air, heading, lens)
        (bare, hazes), ring = self._bare(air, lens), self._ring(air, lens)
        pixels, lap = rows_of(bare).copy(), ring.shape[1] - lens.width
        left = round(heading / math.tau * lap - lens.width / 2) % lap
        pixels[: lens.horizon] = ring[:, left : left + lens.width]
        return Backdrop(pixels, hazes)

    def _all_round(self, air: Air, lens: Lens) -> Array:
        """From north to north, and a view's width more."""
        lap, bare = round(lens.focal * _SPREAD * math.tau), self._bare(air, lens)[0]
        sky = pygame.transform.scale(bare.subsurface(0, 0, 1, lens.horizon), (lap, lens.horizon))
        self._lay_panoramas(sky, air, math.pi, lens)
        pixels = rows_of(sky) | ALPHA
        return np.hstack([pixels, pixels[:, : lens.width]])

    def _paint(self, air: Air, heading: float, lens: Lens) -> Backdrop:
        bare, hazes = self._bare(air, lens)
        whole = bare.copy()
        self._lay_panoramas(whole.subsurface(0, 0, lens.width, lens.horizon), air, heading, lens)
        pixels = rows_of(whole)
        pixels[: lens.horizon] |= ALPHA
        return Backdrop(pixels, hazes)

    def _lay_panoramas(self, sky: pygame.Surface, air: Air, heading: float, lens: Lens) -> None:
        def lay(name: str, tint: Colour, opacity: float, added: Colour | None = None) -> None:
            if opacity > 0.01:
                strip = self._strip(name, heading, lens, sky.get_width())
                strip.fill((*tint, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
                if added:
                    strip.fill(added, special_flags=pygame.BLEND_RGB_ADD)
                sky.blit(strip, (0, lens.horizon - strip.get_height()))

        lay("sky/stars", (255, 255, 255), air.stars)
        lay("sky/clouds", air.clouds, 1 - max(air.rain, air.mist))
        lay("sky/overcast", air.clouds, air.rain)
        lost = max(air.hides(_SKYLINE_DEPTH), _LEAST_HAZE)
        lit, hazy = blend(air.sunlight, BLACK, lost), blend(BLACK, air.haze, lost)
        for name, opacity in air.skylines:
            lay(f"skylines/{name}", lit, opacity * (1 - air.mist) * (1 - 0.4 * air.rain), hazy)

    def _without_panoramas(self, air: Air, lens: Lens) -> tuple[pygame.Surface, Array]:
        def hazed(depths: Array) -> Array:
            red, green, blue = np.array(air.haze)[:, None]
            return pack(red, green, blue, 255 * air.hides(depths))

        rises = np.minimum(-lens.drops[: lens.horizon] / lens.focal * 2, 1)[:, None] ** 0.75
        zenith, horizon = np.array(air.zenith), np.array(air.horizon)
        above = pack(*(horizon + (zenith - horizon) * rises).T) | ALPHA
        below = hazed(EYE_HEIGHT * lens.focal / lens.drops[lens.horizon :])
        bare = clear(lens.size)
        rows_of(bare)[:] = np.concatenate([above, below])[:, None]
        return bare, hazed(np.arange(256) / STEPS_TO_A_CELL)

    def _strip(self, name: str, heading: float, lens: Lens, across: int) -> pygame.Surface:
        """The part of a panorama that is in view, at the size of the screen."""
        panorama = self._panorama(name)
        width, height = panorama.get_size()
        zoom = lens.focal * _SPREAD * math.tau / width
        part = clear((min(max(round(across / zoom), 1), width), height))
        left = round(heading / math.tau * width - part.get_width() / 2) % width
        for lap in (0, width):
            part.blit(panorama, (lap - left, 0), special_flags=pygame.BLEND_RGBA_MAX)
        smooth = lens.horizon * 2 > _SMOOTH_FROM
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        return scale(part, (across, max(round(height * zoom / _SPREAD), 1)))

    def _panorama(self, name: str) -> pygame.Surface:
        if name not in self._panoramas:
            self._panoramas[name] = self._pictures.load(f"textures/{name}")
        return self._panoramas[name]
