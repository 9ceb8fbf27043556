"""The colours, the type and the measures. Lengths are in units: pixels of a 1280x800 window."""

import colorsys
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from arion.content.vocabulary import Tone

Colour = tuple[int, int, int]
Tint = Callable[[Colour], Colour]

DESIGN_SIZE = (1280, 800)
ROOMY_SIZE = (1180, 740)  # large text leaves fewer units than this, and layouts then close up
MARGIN = 10  # between panels, and round the window
PADDING = 14  # inside a panel

BLACK: Colour = (8, 7, 7)
WHITE: Colour = (255, 252, 244)
MORTAR: Colour = (17, 15, 14)
STONE: Colour = (27, 25, 24)
EDGE: Colour = (78, 69, 58)
PARCHMENT: Colour = (50, 42, 34)  # smoked, with pale inks: a white page would dazzle
ACCENT: Colour = (236, 178, 78)
BONE: Colour = (236, 227, 208)
ASH: Colour = (168, 158, 142)
BLOOD: Colour = (190, 58, 46)
MANA: Colour = (74, 118, 186)
STAMINA: Colour = (112, 158, 88)
INK: Colour = (234, 220, 190)
RED_INK: Colour = (246, 120, 104)
BLUE_INK: Colour = (134, 182, 230)


class Palette(NamedTuple):
    """What can be read on one material."""

    text: Colour
    dim: Colour
    accent: Colour
    good: Colour
    bad: Colour
    rule: Colour


ON_STONE = Palette(BONE, ASH, ACCENT, (158, 204, 134), (244, 124, 104), EDGE)
ON_PARCHMENT = Palette(INK, (182, 164, 134), ACCENT, ON_STONE.good, RED_INK, (112, 94, 70))

TONES: dict[Tone, Colour] = {
    "plain": BONE,
    "good": ON_STONE.good,
    "bad": (238, 164, 132),
    "danger": ON_STONE.bad,
    "sound": ACCENT,
    "refusal": (190, 184, 174),
}

Face = Literal["sans", "sans_bold", "serif", "serif_bold", "serif_italic"]


class TextStyle(NamedTuple):
    face: Face
    size: int
    leading: int  # from one line to the next


LOGO = TextStyle("serif_bold", 124, 140)
DISPLAY = TextStyle("serif_bold", 42, 54)
TITLE = TextStyle("serif_bold", 28, 38)
HEADING = TextStyle("serif_bold", 21, 28)
STORY = TextStyle("serif", 22, 33)
PROSE = TextStyle("serif", 19, 27)
ASIDE = TextStyle("serif_italic", 17, 22)
BODY = TextStyle("sans", 18, 23)
STRONG = TextStyle("sans_bold", 18, 23)
SMALL = TextStyle("sans", 16, 20)
LABEL = TextStyle("sans_bold", 15, 20)


def is_cramped(size: tuple[int, int]) -> bool:
    return size[0] < ROOMY_SIZE[0] or size[1] < ROOMY_SIZE[1]


_GREENS, _SKY_BLUE, _VERMILION = range(70, 170), 200, 20  # hues, in degrees
_GREYEST_HUE = 0.12  # the saturation below which a colour counts as grey


def tint_for(colour_blind: bool) -> Tint:
    """What every colour that means something goes through."""
    return without_red_and_green if colour_blind else _unchanged


def _unchanged(colour: Colour) -> Colour:
    return colour


@lru_cache(512)
def without_red_and_green(colour: Colour) -> Colour:
    """Green becomes sky blue and red becomes vermilion, which look different to nearly all eyes."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    degrees = round(hue * 360)
    if saturation < _GREYEST_HUE or (degrees > _VERMILION and degrees not in _GREENS):
        return colour
    hue = (_SKY_BLUE if degrees in _GREENS else _VERMILION) / 360
    parts = colorsys.hsv_to_rgb(hue, min(1.0, saturation * 1.3), min(1.0, value * 1.15))
    red, green, blue = (round(part * 255) for part in parts)
    return red, green, blue


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
