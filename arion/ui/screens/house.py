"""Inside the hall, the guild, the inn and the other houses that offer services."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from arion.content.catalogue import Content
from arion.game.commands import Command, Entry, Option, Question, Verb
from arion.game.views import ShopView
from arion.ui.gui import FOOTER_HEIGHT, Gui
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import draw_hints
from arion.ui.kit.menu import Row
from arion.ui.panels.messages import LogMessage
from arion.ui.panels.shop import draw_keeper
from arion.ui.screens.backdrop import paint_room
from arion.ui.screens.dialogs import ChoiceDialog, EntryDialog
from arion.ui.screens.menus import Answer, entry_line, option_row
from arion.world.events import Event

FRONT_ROOM = Command(Verb.VISIT)  # asks for the house's own menu
CARD_WIDTH = 340
PICTURE_SIDE = 130
MOST_NEWS_LINES = 3
NARROWEST_MENU = 390
MENU_VEIL = 225  # of 255, over the room
SHORTEST_ROW, TALLEST_ROW = 30, 42


def is_service(command: Command) -> bool:
    return command.verb is Verb.VISIT and command != FRONT_ROOM


def house_of(question: Question, content: Content) -> ShopView | None:
    """The house that is asking, if the question is about its services."""
    if question.house is None:
        return None
    kind = content.shops[question.house]
    return ShopView(
        kind=kind.id,
        name=kind.name,
        keeper=kind.keeper.name,
        greeting=kind.keeper.greeting,
        picture=kind.portrait,
        front=kind.front,
        wares=(),
    )


def house_dialog(
    gui: Gui, house: ShopView, question: Question, answer: Answer, events: Sequence[Event]
) -> ChoiceDialog:
    if question.entry:
        return CounterDialog(gui, house, question.prompt, question.entry, answer)
    return HouseDialog(gui, house, question, answer, events)


class CounterDialog(EntryDialog):
    """A sum to name, with the house behind it."""

    def __init__(
        self, gui: Gui, house: ShopView, prompt: str, entry: Entry, answer: Answer
    ) -> None:
        super().__init__(gui, prompt, (), *entry_line(entry, answer))
        self._house, self._answer = house, answer

    def back(self) -> None:
        self.close_and(partial(self._answer, FRONT_ROOM))

    def draw(self, canvas: Canvas) -> None:
        _draw_room(canvas, self.gui, self._house)
        super().draw(canvas)


class HouseDialog(ChoiceDialog):
    """Takes the place of the view. Going back from a service leads to the house's own menu."""

    retells = True

    def __init__(
        self,
        gui: Gui,
        house: ShopView,
        question: Question,
        answer: Answer,
        events: Sequence[Event],
    ) -> None:
        self._house, self._answer = house, answer
        self._news = [event for event in events if event.text]
        self._is_front_room = question.kind == "house"
        prompt = "What will it be?" if self._is_front_room else question.prompt
        super().__init__(gui, prompt, [self._row(option) for option in question.options])

    def _row(self, option: Option) -> Row:
        row = option_row(option, self._answer, self._withdraw)
        return replace(row, picture="") if self._is_front_room else row  # its keeper is on show

    def back(self) -> None:
        self.close_and(self._withdraw)

    def _withdraw(self) -> None:
        if not self._is_front_room:
            self._answer(FRONT_ROOM)

    def draw(self, canvas: Canvas) -> None:
        body, menu = _draw_room(canvas, self.gui, self._house), self.choices
        self.buttons = draw_hints(canvas, self.hints(), body.cut_bottom(FOOTER_HEIGHT, gap=6))
        self._draw_news(canvas, body)
        canvas.text(self.prompt, body.cut_top(theme.HEADING.leading, 6), theme.HEADING, theme.BONE)
        card = body.cut_right(CARD_WIDTH, gap=16)
        if menu.focus and (menu.focus.detail or menu.focus.picture):
            _draw_card(canvas, card, menu.focus)
        menu.row_height = max(SHORTEST_ROW, min(TALLEST_ROW, body.height // menu.lines))
        body.width = min(body.width, max(NARROWEST_MENU, self.rows_width(canvas)))
        canvas.fill(body.copy().cut_top(min(menu.height, body.height)), theme.STONE, MENU_VEIL)
        menu.draw(canvas, body)

    def _draw_news(self, canvas: Canvas, body: Box) -> None:
        """What has just been said or done here."""
        if not self._news:
            return
        words = " ".join(LogMessage.of(event).shown(canvas.keymap) for event in self._news)
        height = canvas.height_of(words, theme.PROSE, body.width - 2 * theme.PADDING)
        slip = body.cut_top(min(height, MOST_NEWS_LINES * theme.PROSE.leading) + 12, gap=8)
        canvas.fill(slip, theme.MORTAR)
        canvas.fill(slip.copy().cut_left(3), theme.ACCENT)
        colour = theme.TONES[self._news[-1].tone]
        canvas.paragraph(words, slip.inset(theme.PADDING, 6), theme.PROSE, colour)


def _draw_room(canvas: Canvas, gui: Gui, house: ShopView) -> Box:
    """Returns what is left below the keeper."""
    room = gui.base.dialog_area(canvas.box)
    canvas.stone(room)
    body = room.inset(theme.PADDING)
    draw_keeper(canvas, body, house)
    floor = canvas.pixels(Box(room.left, body.top, room.width, room.bottom - body.top).inset(2))
    scene = paint_room(canvas.assets.pictures, floor.size, house.front)
    canvas.surface.blit(scene, floor, special_flags=pygame.BLEND_RGB_MAX)
    return body


def _draw_card(canvas: Canvas, room: Box, row: Row) -> None:
    padding, palette = 18, theme.ON_PARCHMENT
    text = canvas.height_of(row.detail, theme.PROSE, room.width - 2 * padding)
    height = theme.HEADING.leading + 6 + text + 2 * padding
    picture = PICTURE_SIDE if row.picture and height + PICTURE_SIDE + 8 <= room.height else 0
    card = room.cut_top(min(room.height, height + (picture and picture + 8)))
    canvas.parchment(card)
    body = card.inset(padding)
    if picture:
        canvas.portrait(row.picture, body.cut_top(picture, gap=8).centred(picture, picture))
    canvas.text(row.label, body.cut_top(theme.HEADING.leading, 6), theme.HEADING, palette.accent)
    style = theme.PROSE if text <= body.height else theme.SMALL
    canvas.paragraph(row.detail, body, style, palette.text)
