"""The bestiary, the notebook and the diary: a list of entries, beside the open one."""

from collections.abc import Callable

from arion.core.words import capitalised
from arion.game.commands import Command, Outcome, Page, Question, Verb
from arion.ui.gui import BACK, Gui, Screen
from arion.ui.input.bindings import NAV_KEYS, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document, blocks_of
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row

TITLES = {
    Verb.REMEMBER: "Monster memory",
    Verb.NOTEBOOK: "The notebook",
    Verb.DIARY: "The diary",
    Verb.JOURNAL: "The journal",
}
PICTURE_SIDE = 230
_READING = {Nav.RIGHT: Nav.PAGE_DOWN, Nav.LEFT: Nav.PAGE_UP}


def book_verb(question: Question) -> Verb | None:
    """Which book the question is the contents of, if any."""
    verbs = (option.command.verb for option in question.options if option.command)
    return next(verbs, None) if question.kind == "book" else None


class BookScreen(Screen):
    """`send` opens an entry, which costs no turn."""

    def __init__(
        self, gui: Gui, verb: Verb, contents: Question, send: Callable[[Command], Outcome]
    ) -> None:
        super().__init__(gui)
        self._title = TITLES[verb]
        if verb is Verb.DIARY:
            self._title += f": {len(contents.options)} of {len(gui.home.content.diary)} pages"
        self._pictured = verb not in (Verb.DIARY, Verb.JOURNAL)  # whose pages all look alike
        self._options = contents.options
        self._send = send
        self._opened: dict[int, tuple[Page, Document]] = {}
        rows = [
            Row(capitalised(entry.label), self._read_on, note=entry.note, picture=entry.picture)
            for entry in contents.options
        ]
        self.menu = self._menu = Menu(rows, row_height=44)
        gui.audio.click("page")

    @property
    def page(self) -> Page:
        return self._open()[0]

    def press(self, key: str) -> None:
        if (nav := navigation(key)) in _READING:
            self._open()[1].navigate(_READING[nav])
        else:
            super().press(key)

    def draw(self, canvas: Canvas) -> None:
        page, text = self._open()
        hints = [Hint((NAV_KEYS[Nav.DOWN][0], NAV_KEYS[Nav.UP][0]), "Turn the page"), BACK]
        hints.append(Hint((NAV_KEYS[Nav.RIGHT][0], NAV_KEYS[Nav.LEFT][0]), "Scroll"))
        sheet = self.draw_frame(canvas, self._title, hints)
        self._menu.draw(canvas, sheet.cut_left(max(300, sheet.width // 3), gap=20))
        canvas.parchment(sheet)
        body, palette = sheet.inset(18 if canvas.cramped else 34), theme.ON_PARCHMENT
        picture = page.picture if self._pictured else ""
        head = body.cut_top(64 if picture and canvas.cramped else theme.TITLE.leading, gap=4)
        canvas.rule(body.cut_top(8, gap=10), palette.rule)
        if picture and canvas.cramped:
            canvas.portrait(picture, head.cut_left(head.height, gap=14))
        elif picture:
            canvas.portrait(picture, body.cut_left(PICTURE_SIDE, gap=24).cut_top(PICTURE_SIDE))
        canvas.text(page.title, head, theme.TITLE, palette.text)
        text.draw(canvas, body)

    def _open(self) -> tuple[Page, Document]:
        index = self._menu.index
        if index not in self._opened:
            entry = self._options[index]
            page = (entry.command and self._send(entry.command).page) or Page(title=entry.label)
            style = theme.PROSE if self._pictured else theme.STORY
            self._opened[index] = page, Document(blocks_of(page, style))
        return self._opened[index]

    def _read_on(self) -> None:
        text = self._open()[1]
        text.navigate(Nav.PAGE_DOWN if text.more_below else Nav.FIRST)
