"""The dialogs that lie over a screen: a choice to make, and a page to read."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from arion.core.errors import ArionError
from arion.game.commands import Page
from arion.ui.gui import BACK, CHOOSE, FOOTER_HEIGHT, SCROLL, Gui, Screen, nav_hint
from arion.ui.input.bindings import ERASE_KEYS, NAV_KEYS, NUMBER_NAV_KEYS, Nav, navigation
from arion.ui.input.keymap import Device
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, blocks_of
from arion.ui.kit.field import FIELD_HEIGHT, Field
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.kit.menu import Menu, Row

PADDING = 20
GAP = 10
NARROWEST, WIDEST = 440, 840
MOST_PROMPT_LINES = 5
MOST_DETAIL_LINES = 4
PICTURE_SIDE = 170


class Dialog(Screen):
    fills_window = False

    def room(self, canvas: Canvas) -> Box:
        return self.gui.base.dialog_area(canvas.box).inset(theme.MARGIN)

    def draw_panel(self, canvas: Canvas, width: int, height: int) -> Box:
        """A slab with that much room on it, or as much as fits. Returns the room."""
        panel = self.room(canvas).centred(width + 2 * PADDING, height + 2 * PADDING)
        canvas.shadow(panel)
        canvas.stone(panel)
        canvas.outline(panel, theme.blend(theme.EDGE, theme.ACCENT, 0.5))
        return panel.inset(PADDING)

    def closing(self, rows: Sequence[Row]) -> list[Row]:
        """The same rows, each of which closes the dialog before it acts."""
        return [replace(row, choose=partial(self.close_and, row.choose)) for row in rows]

    def close_and(self, act: Callable[[], object]) -> None:
        self.gui.pop()
        act()


class ChoiceDialog(Dialog):
    """A prompt over a menu."""

    def __init__(self, gui: Gui, prompt: str, rows: Sequence[Row], columns: int = 1) -> None:
        super().__init__(gui)
        self.prompt = prompt
        self.choices = Menu(self.closing(rows), row_height=32, columns=columns)
        self.menu = self.choices

    def hints(self) -> list[Hint]:
        return [CHOOSE, BACK]

    def field_height(self) -> int:
        return 0

    def draw_field(self, canvas: Canvas, box: Box) -> None:
        """A plain choice has nothing to type."""

    def draw(self, canvas: Canvas) -> None:
        menu = self.choices
        width = self.width(canvas)
        style = (
            theme.HEADING
            if canvas.width_of(self.prompt, theme.HEADING) < 2 * width
            else theme.PROSE
        )
        prompt = min(canvas.height_of(self.prompt, style, width), MOST_PROMPT_LINES * style.leading)
        details = [canvas.height_of(row.detail, theme.SMALL, width) for row in menu.rows]
        detail = min(max(details, default=0), MOST_DETAIL_LINES * theme.SMALL.leading)
        parts = [
            prompt,
            self.field_height(),
            menu.height if menu.rows else 0,
            detail,
            FOOTER_HEIGHT,
        ]
        height = sum(part + GAP for part in parts if part) + GAP
        body = self.draw_panel(canvas, width, height)
        canvas.paragraph(self.prompt, body.cut_top(prompt), style, theme.BONE)
        canvas.rule(body.cut_top(2 * GAP), theme.EDGE)
        self.buttons = draw_hints(canvas, self.hints(), body.cut_bottom(FOOTER_HEIGHT, GAP))
        if self.field_height():
            self.draw_field(canvas, body.cut_top(self.field_height(), GAP))
        if detail and menu.focus:
            canvas.paragraph(
                menu.focus.detail, body.cut_bottom(detail, GAP), theme.SMALL, theme.ASH
            )
        menu.draw(canvas, body, focused=self.field is None)

    def rows_width(self, canvas: Canvas) -> int:
        rows = self.choices.rows
        frills = 130  # a key, a picture and the gaps
        widths = [
            frills + canvas.width_of(row.label, theme.BODY) + canvas.width_of(row.note, theme.SMALL)
            for row in rows
        ]
        return max(widths, default=0) * self.choices.columns

    def width(self, canvas: Canvas) -> int:
        wordy = self.field_height() or any(row.detail for row in self.choices.rows)
        prompt = min(canvas.width_of(self.prompt, theme.HEADING), 620)
        wanted = max(self.rows_width(canvas), prompt, 580 if wordy else 0)
        return max(NARROWEST, min(wanted, WIDEST, self.room(canvas).width - 2 * PADDING))


class EntryDialog(ChoiceDialog):
    """A line to type, and perhaps choices below it."""

    def __init__(
        self,
        gui: Gui,
        prompt: str,
        rows: Sequence[Row],
        line: Field,
        submit: Callable[[str], object],
    ) -> None:
        super().__init__(gui, prompt, rows)
        self.field = self._line = line
        self._submit = submit

    def hints(self) -> list[Hint]:
        if not (self.field and self.field.numeric):
            return [Hint(("enter",), "Confirm"), BACK]
        choices = [Hint((NAV_KEYS[Nav.DOWN][0], NUMBER_NAV_KEYS[Nav.DOWN]), "Choices")]
        return [
            Hint(("enter",), "Confirm"),
            Hint(ERASE_KEYS[1:], "Erase"),
            *(choices if self.choices.rows else []),
            Hint((NAV_KEYS[Nav.BACK][0], NUMBER_NAV_KEYS[Nav.BACK]), "Back"),
        ]

    def field_height(self) -> int:
        return FIELD_HEIGHT

    def draw_field(self, canvas: Canvas, box: Box) -> None:
        self._line.draw(canvas, box, focused=self.field is not None)

    def point(self, at: tuple[int, int]) -> None:
        if self.gui.controls.device is not Device.MOUSE:
            return  # a knock to the mouse must not take the line from someone typing
        before = self.field, self.choices.index
        self.field = None if self.choices.point(at) else self._line
        self.dirty |= before != (self.field, self.choices.index)

    def press(self, key: str) -> None:
        nav = next((nav for nav, k in NUMBER_NAV_KEYS.items() if k == key), navigation(key))
        menu = self.choices
        if self.field and self.field.press(key):
            return
        if nav is Nav.BACK:
            self.back()
        elif self.field and nav is Nav.CONFIRM:
            self.close_and(partial(self._submit, self.field.text))
        elif nav in (Nav.UP, Nav.DOWN) and menu.rows:
            # The field is one more stop on the way round the menu.
            place = len(menu.rows) if self.field else menu.index
            place = (place + (1 if nav is Nav.DOWN else -1)) % (len(menu.rows) + 1)
            self.field = self._line if place == len(menu.rows) else None
            menu.go_to(place)
        else:
            super().press(key)


class PageDialog(Dialog):
    """A sheet of parchment, perhaps with things to do about it."""

    def __init__(
        self,
        gui: Gui,
        page: Page,
        rows: Sequence[Row] = (),
        then: Callable[[], object] = lambda: None,
        blocks: Sequence[Block] = (),  # more to read, after the page's own
    ) -> None:
        super().__init__(gui)
        self.page = page
        self.document = self._text = Document([*blocks_of(page), *blocks])
        if rows:
            self.menu = Menu(self.closing(rows), row_height=30, palette=theme.ON_PARCHMENT)
        self._then = then
        self._sheet: Box | None = None
        gui.audio.click("page")

    def back(self) -> None:
        self.close_and(self._then)

    def click(self, at: tuple[int, int]) -> None:
        """A page that asks nothing is put away by a click beside it."""
        if not self.menu and self._sheet and not self._sheet.collidepoint(at):
            self.back()
        else:
            super().click(at)

    def press(self, key: str) -> None:
        nav = navigation(key)
        if nav is Nav.CONFIRM and not self.menu:
            self.back()
        elif nav in (Nav.PAGE_UP, Nav.PAGE_DOWN):
            self._text.navigate(nav)
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        page, palette, padding = self.page, theme.ON_PARCHMENT, PADDING + 8
        picture = PICTURE_SIDE if page.picture else 0
        side = PICTURE_SIDE + PADDING if picture or self.menu else 0
        width = 580
        title = min(canvas.height_of(page.title, theme.TITLE, width), 2 * theme.TITLE.leading)
        main = title + 2 * GAP + self._text.height(canvas, width)
        aside = picture + (GAP + self.menu.height if self.menu else 0)
        height = max(main, aside) + GAP + FOOTER_HEIGHT + 2 * padding
        sheet = self._sheet = self.room(canvas).centred(width + side + 2 * padding, height)
        canvas.shadow(sheet)
        canvas.parchment(sheet)
        body = sheet.inset(padding)
        footer = body.cut_bottom(FOOTER_HEIGHT, GAP)
        column = body.cut_left(PICTURE_SIDE, PADDING) if side else body
        if picture:
            canvas.portrait(page.picture, column.cut_top(picture, GAP))
        if self.menu:
            self.menu.draw(canvas, column)
        canvas.paragraph(page.title, body.cut_top(title), theme.TITLE, palette.text)
        canvas.rule(body.cut_top(GAP, GAP), palette.rule)
        self._text.draw(canvas, body)
        hints = [CHOOSE, BACK] if self.menu else [nav_hint(Nav.CONFIRM, "Close")]
        if self._text.more_below:
            hints.append(nav_hint(Nav.PAGE_DOWN, "More") if self.menu else SCROLL)
        self.buttons = draw_hints(canvas, hints, footer, palette)


def attempt(gui: Gui, failure: str, act: Callable[[], object]) -> None:
    """Acts, or else shows why that could not be done."""
    try:
        act()
    except ArionError as error:
        gui.push(PageDialog(gui, Page(title=failure, paragraphs=tuple(str(error).splitlines()))))
