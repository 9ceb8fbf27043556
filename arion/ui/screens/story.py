"""A scene of the tale, which has the whole window to itself."""

from collections.abc import Callable

from arion.game.commands import Page
from arion.ui.gui import FOOTER_HEIGHT, Gui, Screen, nav_hint
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document, blocks_of
from arion.ui.kit.keycaps import draw_hints, hint_width

TEXT_WIDTH = 780
PADDING = 44
PICTURE_SIDE = 280
HEAD_HEIGHT = theme.DISPLAY.leading + 40


class StoryScreen(Screen):
    def __init__(self, gui: Gui, page: Page, then: Callable[[], object] = lambda: None) -> None:
        super().__init__(gui)
        self.page = page
        self.document = self._text = Document(blocks_of(page, theme.STORY))
        self._then = then
        gui.audio.click("page")

    def back(self) -> None:
        self.gui.pop()
        self._then()

    def press(self, key: str) -> None:
        if navigation(key) is not Nav.CONFIRM:
            super().press(key)
        elif self._text.more_below:
            self._text.navigate(Nav.PAGE_DOWN)
        else:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        page, palette = self.page, theme.ON_PARCHMENT
        canvas.stone(canvas.box)
        picture = PICTURE_SIDE if page.picture else 0
        side = picture and picture + PADDING
        height = HEAD_HEIGHT + max(picture, self._text.height(canvas, TEXT_WIDTH)) + FOOTER_HEIGHT
        sheet = canvas.box.inset(20).centred(TEXT_WIDTH + side + 2 * PADDING, height + 2 * PADDING)
        canvas.shadow(sheet)
        canvas.parchment(sheet)
        body = sheet.inset(PADDING, PADDING - 8)
        head = body.cut_top(HEAD_HEIGHT)
        canvas.text(
            page.title, head.cut_top(theme.DISPLAY.leading), theme.DISPLAY, palette.text, "centre"
        )
        canvas.flourish(head.cut_top(24).centred(420, 10), palette)
        footer = body.cut_bottom(FOOTER_HEIGHT, 12)
        if picture:
            canvas.portrait(page.picture, body.cut_left(picture, PADDING).cut_top(picture))
        self._text.draw(canvas, body)
        hint = nav_hint(Nav.CONFIRM, "Read on" if self._text.more_below else "Continue")
        footer = footer.centred(hint_width(canvas, hint), footer.height)
        self.buttons = draw_hints(canvas, [hint], footer, palette)
