"""A person's talk, a riddle, and the gamble of scenery: who or what, its words, and the answers."""

import dataclasses
from collections.abc import Iterator, Sequence

import pygame

from arion.frontend.talk import ECHOES
from arion.game.commands import Option, Question
from arion.ui.gui import CHOOSE, FOOTER_HEIGHT, Gui, nav_hint
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document, Prose
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.kit.menu import Row
from arion.ui.kit.wordy_menu import WordyMenu
from arion.ui.screens.dialogs import GAP, PADDING, ChoiceDialog, EntryDialog
from arion.ui.screens.menus import Answer, entry_line, option_row
from arion.world.events import Event

WIDTH = 820
FIGURE_WIDTH, CRAMPED_FIGURE_WIDTH = 210, 130
FIGURE_HEIGHTS = {"talk": 340}  # anything else has a square
WORDS_SHARE = 0.55  # of the room, when both the words and the choices want more
_READING = {
    Nav.RIGHT: Nav.PAGE_DOWN,
    Nav.LEFT: Nav.PAGE_UP,
    Nav.PAGE_DOWN: Nav.PAGE_DOWN,
    Nav.PAGE_UP: Nav.PAGE_UP,
}


def talk_dialog(
    gui: Gui, question: Question, answer: Answer, events: Sequence[Event], gold: int
) -> ChoiceDialog:
    """The events are what came of the last answer."""
    rows = [_row(option, answer, gold) for option in question.options]
    if question.entry:
        dialog: TalkDialog = RiddleDialog(
            gui, question.prompt, rows, *entry_line(question.entry, answer)
        )
    else:
        dialog = TalkDialog(gui, question.prompt, rows)
    dialog.present(question, events)
    return dialog


def _row(option: Option, answer: Answer, gold: int) -> Row:
    row = option_row(option, answer)
    if (option.price or 0) <= gold:
        return row
    return dataclasses.replace(row, dim=True, note=f"{row.note} (you have {gold})")


def _blocks(question: Question, events: Sequence[Event]) -> Iterator[Prose]:
    for event in events:
        if event.text and event.kind not in ECHOES:
            yield Prose(event.text, theme.STRONG, theme.TONES[event.tone], gap=6)
    if question.aside:
        yield Prose(" ".join(question.aside.split()), theme.ASIDE, theme.ASH)
    yield from map(Prose, filter(None, question.prompt.splitlines()))


class TalkDialog(ChoiceDialog):
    """Up and down move among the choices, and the other ways page through the words."""

    retells = True

    def present(self, question: Question, events: Sequence[Event]) -> None:
        self.question = question
        self.words = Document(list(_blocks(question, events)), theme.ON_STONE)
        self.menu = self.choices = self._answers = WordyMenu(self.choices.rows)
        self._words_place = Box(0, 0, 0, 0)
        self._is_long = self._wheel_reads = False

    def hints(self) -> list[Hint]:
        return [CHOOSE, nav_hint(Nav.BACK, "Leave")]

    def press(self, key: str) -> None:
        nav = navigation(key)
        if self._is_long and nav in _READING:
            self.words.navigate(_READING[nav])
        else:
            super().press(key)

    def point(self, at: tuple[int, int]) -> None:
        self._wheel_reads = at[1] < self._words_place.bottom
        super().point(at)

    def scroll(self, lines: int) -> None:
        (self.words if self._is_long and self._wheel_reads else self.choices).scroll(lines)

    def draw(self, canvas: Canvas) -> None:
        width = min(WIDTH, self.room(canvas).width - 2 * PADDING)
        side = CRAMPED_FIGURE_WIDTH if canvas.cramped else FIGURE_WIDTH
        tall = FIGURE_HEIGHTS.get(self.question.kind, FIGURE_WIDTH) * side // FIGURE_WIDTH
        column = width - side - PADDING
        words = self.words.height(canvas, column)
        answers = sum(self._answers.heights(canvas, column)) + self.field_height()
        frame = theme.TITLE.leading + 4 * GAP + FOOTER_HEIGHT
        height = max(frame + words + answers, tall + GAP + FOOTER_HEIGHT)
        body = self.draw_panel(canvas, width, height)
        footer = body.cut_bottom(FOOTER_HEIGHT, GAP)
        niche = body.cut_left(side, PADDING)
        _draw_figure(canvas, self.question.picture, niche.cut_top(min(tall, niche.height)))
        name = body.cut_top(theme.TITLE.leading, GAP)
        canvas.text(self.question.speaker, name, theme.TITLE, theme.ACCENT)
        room = body.height - 2 * GAP
        foot = body.cut_bottom(min(answers, max(room - words, round(room * (1 - WORDS_SHARE)))))
        canvas.rule(body.cut_bottom(2 * GAP), theme.EDGE)
        self._words_place, self._is_long = body, words > body.height
        self.words.draw(canvas, body)
        if self.field_height():
            self.draw_field(canvas, foot.cut_top(self.field_height()))
        if self.choices.rows:
            self.choices.draw(canvas, foot, focused=self.field is None)
        self.buttons = draw_hints(canvas, [*self.hints(), *self._reading_hints()], footer)

    def _reading_hints(self) -> list[Hint]:
        if not self._is_long:
            return []
        if self.words.more_below:
            return [nav_hint(Nav.PAGE_DOWN, "Read on")]
        return [nav_hint(Nav.PAGE_UP, "Read back")]


class RiddleDialog(TalkDialog, EntryDialog):
    def hints(self) -> list[Hint]:
        return [Hint(("enter",), "Answer"), super().hints()[-1]]


def _draw_figure(canvas: Canvas, picture: str, box: Box) -> None:
    """As large as its niche allows, without the empty part of its frame."""
    canvas.portrait("", box)
    pictures, room = canvas.assets.pictures, canvas.pixels(box.inset(GAP))
    whole = pictures.get(picture)
    figure = whole.subsurface(whole.get_bounding_rect())
    if min(figure.get_size()):
        place = figure.get_rect().fit(room)
        canvas.surface.blit(pygame.transform.smoothscale(figure, place.size), place)
