"""The buttons that lie on the floor of the view while the mouse is in use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arion.game.commands import Verb
from arion.ui.input.bindings import Action
from arion.ui.input.clicks import EXPLORING_BUTTONS, FIGHTING_BUTTONS
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.icons import ICONS
from arion.ui.panels.fight import bar
from arion.ui.panels.fight.headline import PLATE_HEIGHT, has_own_place

GAP = 4
HEIGHT = 34
BUTTONS_HEIGHT = 2 * HEIGHT + 4 * GAP
ARROW_WIDTH, WORD_WIDTH = 44, 66
CLEAR_OF_MARKS = 66  # the marks of noises keep the corners of the view, and the middle of its edge
VEIL = 170  # of 255

Faces = Sequence[dict[Verb | Action, str]]  # rows of buttons, each with its icon or its word

_MOVES: Faces = (
    {Verb.TURN_LEFT: "turn_left", Verb.FORWARD: "arrow_north", Verb.TURN_RIGHT: "turn_right"},
    {Verb.STEP_LEFT: "arrow_west", Verb.BACK: "arrow_south", Verb.STEP_RIGHT: "arrow_east"},
)


class Button(NamedTuple):
    place: Box
    key: str
    face: str


def view_buttons(canvas: Canvas, view: Box, fight_bar: Box, fighting: bool) -> list[Button]:
    """The arrows keep one place, in a fight or out of it, so that a retreat stays a retreat."""
    band = view.inset(CLEAR_OF_MARKS, 2 * GAP).cut_bottom(2 * HEIGHT + GAP)
    arrows = band.cut_right(3 * (ARROW_WIDTH + GAP), 2 * GAP)
    plate = 0 if has_own_place(canvas) else PLATE_HEIGHT + bar.GAP
    arrows.bottom = fight_bar.top - bar.TAPE_HEIGHT - 1 - plate - 2 * GAP
    fitting = (view.centerx - CLEAR_OF_MARKS // 2 - band.left) // (WORD_WIDTH + GAP)
    rows = FIGHTING_BUTTONS if fighting else EXPLORING_BUTTONS
    faces = [dict(list(row.items())[: max(1, fitting)]) for row in rows]
    cut = band.cut_right if fighting else band.cut_left  # the answers to a wind-up have the left
    words = cut(len(faces[0]) * (WORD_WIDTH + GAP))
    return [*_laid_out(faces, words), *_laid_out(_MOVES, arrows)]


def _laid_out(faces: Faces, box: Box) -> Iterator[Button]:
    for row in faces:
        places = box.cut_top(HEIGHT, GAP).columns(len(row), GAP)
        for place, (does, face) in zip(places, row.items(), strict=True):
            yield Button(place, button(does), face)


def draw_button(canvas: Canvas, each: Button, lit: bool) -> None:
    colour = theme.ACCENT if lit else theme.BONE
    canvas.fill(each.place, theme.BLACK, VEIL, radius=5)
    canvas.outline(each.place, theme.ACCENT if lit else theme.EDGE, radius=5)
    if each.face in ICONS:
        canvas.icon(each.face, each.place.inset(7), colour)
    else:
        canvas.text(each.face, each.place.inset(2, 0), theme.LABEL, colour, "centre")
