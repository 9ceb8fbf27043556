"""Keys drawn as caps, alone or with what they do."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.ui.input.keys import KEYPAD, spelt
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Palette

CAP_HEIGHT = 22
CAP_GAP = 4
LABEL_GAP = 7
HINT_GAP = 20
_ARROWS = {"up": "north", "right": "east", "down": "south", "left": "west"}


class Hint(NamedTuple):
    keys: tuple[str, ...]
    label: str


def _legend(key: str) -> str:
    return spelt(key.removeprefix(KEYPAD))


def cap_width(canvas: Canvas, key: str) -> int:
    if key in _ARROWS or len(_legend(key)) == 1:
        return CAP_HEIGHT
    return canvas.width_of(_legend(key), theme.LABEL) + 12


def draw_cap(canvas: Canvas, key: str, row: Box, palette: Palette) -> None:
    """Cuts a cap off the left of the row. A key of the keypad is solid, and the rest are hollow."""
    width = cap_width(canvas, key)
    cap = row.cut_left(width, CAP_GAP).centred(width, CAP_HEIGHT)
    colour = palette.accent
    if key.startswith(KEYPAD):
        canvas.fill(cap, palette.dim, radius=4)
        colour = theme.BLACK if palette is theme.ON_STONE else theme.PARCHMENT
    else:
        canvas.fill(cap, palette.rule, 70, radius=4)
        canvas.outline(cap, palette.rule, radius=4)
    if key in _ARROWS:
        canvas.icon(f"arrow_{_ARROWS[key]}", cap.inset(5), colour)
    else:
        canvas.text(_legend(key), cap, theme.LABEL, colour, "centre")


def hint_width(canvas: Canvas, hint: Hint) -> int:
    caps = sum(cap_width(canvas, key) + CAP_GAP for key in hint.keys)
    return caps + LABEL_GAP - CAP_GAP + canvas.width_of(hint.label, theme.SMALL)


def draw_hints(
    canvas: Canvas, hints: Sequence[Hint], box: Box, palette: Palette = theme.ON_STONE
) -> list[tuple[Box, str]]:
    """As many as fit, from the left. Returns where each was drawn, with its first key."""
    row = box.copy()
    places: list[tuple[Box, str]] = []
    for hint in hints:
        width = hint_width(canvas, hint)
        if width > row.width and places:
            break
        place = row.cut_left(min(width, row.width), HINT_GAP)
        places.append((place.copy(), hint.keys[0]))
        for key in hint.keys:
            draw_cap(canvas, key, place, palette)
        place.cut_left(LABEL_GAP - CAP_GAP)
        canvas.text(hint.label, place, theme.SMALL, palette.text)
    return places
