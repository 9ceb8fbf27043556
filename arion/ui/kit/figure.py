"""A tailor's dummy that wears the hero's gear. Its measures are hundredths of its height."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame

from arion.content.vocabulary import Slot
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

WIDTH = 90
_FINE = 3  # it is drawn this many times too large, for smooth edges
_WOOD, _SHADE, _SHEEN = (112, 88, 64), (58, 44, 34), (142, 114, 84)
# One side of it: each limb runs from a ball (x, y, radius) to another.
_LIMBS = (
    ((5, 56, 5), (6.5, 74, 3.6)),
    ((6.5, 74, 3.4), (7, 92, 2.2)),
    ((7, 94, 2.4), (10, 95.5, 1.8)),
    ((3, 52, 6), (2, 42, 5.5)),
    ((2, 42, 5.5), (3.5, 30, 6.5)),
    ((11.5, 28, 3.3), (16.5, 40, 2.7)),
    ((16.5, 40, 2.6), (22, 51, 1.9)),
    ((22.7, 53, 2.4), (23, 54.5, 2.2)),
    ((0, 23, 2.6), (0, 17, 2.4)),
    ((0, 13, 5), (0, 10, 6)),
)


class _Place(NamedTuple):
    x: float  # from its middle
    y: float
    side: float
    mirrored: bool = False
    part: tuple[float, float] = (0, 1)  # of the picture's width


_BEHIND = (Slot.CLOAK,)
# In the order of dressing. It faces the player, so its right hand is on the left.
_PLACES: dict[Slot, tuple[_Place, ...]] = {
    Slot.CLOAK: (_Place(0, 44, 74),),
    Slot.FEET: (_Place(-3, 85, 32),),  # the picture is of a pair
    Slot.BODY: (_Place(0, 41, 47),),
    Slot.HEAD: (_Place(0, 8.5, 19),),
    Slot.NECK: (_Place(0, 27, 15),),
    Slot.SPARE: (_Place(-34, 87, 19),),
    Slot.WEAPON: (_Place(-31, 39, 38, mirrored=True),),
    Slot.HANDS: (_Place(-23, 53, 15, part=(0, 0.5)), _Place(23, 53, 15, True, (0, 0.5))),
    Slot.SHIELD: (_Place(26, 46, 31),),
    Slot.LIGHT: (_Place(34, 87, 19),),
    Slot.RIGHT_RING: (_Place(-38, 68, 11),),
    Slot.LEFT_RING: (_Place(38, 68, 11),),
}
# These lie beside it, and while they are empty show faintly what they take.
_SOCKETS = {
    Slot.SPARE: "items/weapon",
    Slot.LIGHT: "items/light",
    Slot.RIGHT_RING: "items/ring",
    Slot.LEFT_RING: "items/ring",
}


def draw_figure(
    canvas: Canvas, box: Box, gear: Mapping[Slot, str], lit: Slot | None
) -> list[tuple[Box, Slot]]:
    """`gear` has a picture for each slot. Returns where each piece lies, the uppermost first."""
    height = min(box.height, box.width * 100 // WIDTH)
    frame = box.centred(height * WIDTH // 100, height)
    if lit:
        for place in _PLACES[lit]:
            _draw_glow(canvas, _box_of(frame, place).clip(box))
    pieces = list(_dress(canvas, frame, {s: p for s, p in gear.items() if s in _BEHIND}))
    area = canvas.pixels(frame)
    canvas.surface.blit(_dummy(area.size), area)
    for slot, token in _SOCKETS.items():
        socket = _box_of(frame, _PLACES[slot][0]).inset(-1)
        canvas.picture("" if slot in gear else token, socket.inset(2))
        canvas.fill(socket, theme.MORTAR, 215, radius=6)
        canvas.outline(socket, theme.ACCENT if slot is lit else theme.EDGE, radius=6)
    pieces += _dress(canvas, frame, {s: p for s, p in gear.items() if s not in _BEHIND})
    return pieces[::-1]


def _box_of(frame: Box, place: _Place) -> Box:
    unit = frame.height / 100
    box = Box(0, 0, round(place.side * unit), round(place.side * unit))
    box.center = round(frame.centerx + place.x * unit), round(frame.y + place.y * unit)
    return box


def _dress(canvas: Canvas, frame: Box, gear: Mapping[Slot, str]) -> Iterator[tuple[Box, Slot]]:
    for slot in (slot for slot in _PLACES if slot in gear):
        for place in _PLACES[slot]:
            box = _box_of(frame, place)
            area = canvas.pixels(box)
            image = canvas.assets.pictures.get(gear[slot], side := area.height)
            left, right = (round(share * side) for share in place.part)
            image = image.subsurface(left, 0, right - left, side)
            image = pygame.transform.flip(image, place.mirrored, flip_y=False)
            canvas.surface.blit(image, image.get_rect(center=area.center))
            yield box.inset(box.width // 6), slot


def _draw_glow(canvas: Canvas, area: pygame.Rect) -> None:
    side = min(area.size)
    for step in range(8):
        disc = Box(area).centred(side, side).inset(side * step // 24)
        canvas.fill(disc, theme.ACCENT, 14, radius=side)


@lru_cache(2)
def _dummy(size: tuple[int, int]) -> pygame.Surface:
    large = pygame.Surface((size[0] * _FINE, size[1] * _FINE), pygame.SRCALPHA)
    large.fill((*_SHADE, 0))
    unit, middle = large.get_height() / 100, large.get_width() / 2
    for colour, share, shift in ((_SHADE, 1.0, 0.0), (_WOOD, 0.84, -0.1), (_SHEEN, 0.42, -0.3)):
        for side in (-1, 1):
            for start, end in _LIMBS:
                for step in range(25):
                    x, y, radius = (
                        a + (b - a) * step / 24 for a, b in zip(start, end, strict=True)
                    )
                    centre = middle + (side * x + shift * radius) * unit, (y + shift) * unit
                    pygame.draw.circle(large, colour, centre, radius * share * unit)
    return pygame.transform.smoothscale(large, size)
