"""Keys drawn as caps, alone or with what they do."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.ui.input.keymap import THEN, Device
from arion.ui.input.keys import KEYPAD, PAD, spelt
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Palette

CAP_HEIGHT = 22
CAP_GAP = 4
LABEL_GAP = 7
HINT_GAP = 20
_ALIKE_WITHOUT_SERIFS, _SERIF = ("I", "l"), theme.LABEL._replace(face="serif_bold")
_ARROWS = {"up": "north", "right": "east", "down": "south", "left": "west"}


class Hint(NamedTuple):
    keys: tuple[str, ...]  # a click on the label presses the first
    label: str


def _legend(key: str) -> str:
    return ", ".join(spelt(each.replace(KEYPAD, "")) for each in key.split(THEN))


def cap_width(canvas: Canvas, key: str) -> int:
    if key.removeprefix(PAD) in _ARROWS or len(_legend(key)) == 1:
        return CAP_HEIGHT
    return canvas.width_of(_legend(key), theme.LABEL) + 12


def draw_cap(canvas: Canvas, key: str, row: Box, palette: Palette) -> None:
    """Cuts a cap off the left of the row. The keypad's are solid, and a gamepad's round."""
    width = cap_width(canvas, key)
    cap = row.cut_left(width, CAP_GAP).centred(width, CAP_HEIGHT)
    colour = palette.accent
    if KEYPAD in key:
        canvas.fill(cap, palette.dim, radius=4)
        colour = theme.BLACK if palette is theme.ON_STONE else theme.PARCHMENT
    elif key.startswith(PAD):
        canvas.fill(cap, theme.MANA, radius=CAP_HEIGHT // 2)
        colour = theme.BONE
    else:
        canvas.fill(cap, palette.rule, 70, radius=4)
        canvas.outline(cap, palette.rule, radius=4)
    if way := _ARROWS.get(key.removeprefix(PAD)):
        canvas.icon(f"arrow_{way}", cap.inset(5), colour)
    else:
        style = _SERIF if key in _ALIKE_WITHOUT_SERIFS else theme.LABEL
        canvas.text(_legend(key), cap, style, colour, "centre")


def hint_width(canvas: Canvas, hint: Hint) -> int:
    caps = sum(cap_width(canvas, key) + CAP_GAP for key in canvas.keymap.caps(hint.keys))
    return caps + LABEL_GAP - CAP_GAP + canvas.width_of(hint.label, theme.SMALL)


def draw_hints(
    canvas: Canvas, hints: Sequence[Hint], box: Box, palette: Palette = theme.ON_STONE
) -> list[tuple[Box, str]]:
    """As many as fit, from the left. Returns where a click stands for each key."""
    row, for_mouse = box.copy(), canvas.keymap.device is Device.MOUSE
    caps: list[tuple[Box, str]] = []
    labels: list[tuple[Box, str]] = []
    spare = box.width - sum(hint_width(canvas, hint) for hint in hints)
    gap = max(HINT_GAP // 2, min(HINT_GAP, spare // max(1, len(hints) - 1)))
    for hint in hints:
        width = hint_width(canvas, hint)
        if width > row.width and labels:
            break
        place = row.cut_left(min(width, row.width), gap)
        labels.append((place.inset(-CAP_GAP, 0), hint.keys[0]))
        if for_mouse:
            plate = place.centred(place.width, CAP_HEIGHT).inset(-CAP_GAP)
            canvas.fill(plate, palette.rule, 130, radius=6)
        for key in canvas.keymap.caps(hint.keys):
            if THEN not in key:  # no one press stands for it, so a click goes to the label
                caps.append((place.copy().cut_left(cap_width(canvas, key)), key))
            draw_cap(canvas, key, place, palette)
        place.cut_left(LABEL_GAP - CAP_GAP)
        canvas.text(hint.label, place, theme.SMALL, palette.text)
    return caps + labels
