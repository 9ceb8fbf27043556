"""The score table."""

from typing import Literal

from arion.frontend.phrases import NO_SCORES
from arion.frontend.remarks import fate_of
from arion.storage.scores import Score
from arion.ui.gui import BACK, SCROLL, Gui, Screen
from arion.ui.input.bindings import Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import SCROLLBAR, Align, Canvas

ROW_HEIGHT = 37
ROWS_ABOVE_OURS = 4

Column = Literal["place", "name", "hero", "fate", "deepest", "score"]
HEADINGS: dict[Column, str] = {
    "place": "",
    "name": "Name",
    "hero": "Hero",
    "fate": "Fate",
    "deepest": "Deepest",
    "score": "Score",
}
WIDTHS: dict[Column, int] = {
    "place": 36,
    "name": 200,
    "hero": 200,
    "fate": 380,
    "deepest": 70,
    "score": 100,
}
CRAMPED_WIDTHS: dict[Column, int] = {
    "place": 26,
    "name": 140,
    "hero": 170,
    "fate": 270,
    "score": 80,
}
FIGURES: tuple[Column, ...] = ("place", "deepest", "score")


class ScoresScreen(Screen):
    def __init__(self, gui: Gui, hero_id: str = "") -> None:
        super().__init__(gui)
        self._scores = gui.home.scores()
        self._hero_id = hero_id
        self._rows_shown = 1
        places = (n for n, score in enumerate(self._scores) if score.hero_id == hero_id)
        self._top = max(0, next(places, 0) - ROWS_ABOVE_OURS)

    def scroll(self, lines: int) -> None:
        self._top = max(0, min(self._top + lines, len(self._scores) - self._rows_shown))

    def press(self, key: str) -> None:
        nav, page = navigation(key), self._rows_shown
        steps = {Nav.UP: -1, Nav.DOWN: 1, Nav.PAGE_UP: -page, Nav.PAGE_DOWN: page}
        steps |= {Nav.FIRST: -len(self._scores), Nav.LAST: len(self._scores)}
        if nav in (Nav.CONFIRM, Nav.BACK):
            self.back()
        elif nav:
            self.scroll(steps.get(nav, 0))

    def draw(self, canvas: Canvas) -> None:
        palette, count = theme.ON_PARCHMENT, len(self._scores)
        sheet = self.draw_frame(canvas, "High scores", [BACK, SCROLL] if count else [BACK])
        canvas.parchment(sheet)
        body = sheet.inset(28, 22)
        if not count:
            canvas.text(NO_SCORES, body, theme.STORY, palette.dim, "centre")
            return
        head = body.cut_top(ROW_HEIGHT)
        for column, cell, align in _cells(canvas, head):
            canvas.text(HEADINGS[column], cell, theme.STRONG, palette.accent, align)
        canvas.rule(body.cut_top(6), palette.rule)
        self._rows_shown = body.height // ROW_HEIGHT
        self.scroll(0)
        end = self._top + self._rows_shown
        if count > self._rows_shown:
            canvas.scrollbar(body.cut_right(SCROLLBAR, 4), self._top / count, end / count, palette)
        for place, score in enumerate(self._scores[self._top : end], self._top + 1):
            self._draw_row(canvas, place, score, body.cut_top(ROW_HEIGHT))

    def _draw_row(self, canvas: Canvas, place: int, score: Score, row: Box) -> None:
        palette, ours = theme.ON_PARCHMENT, score.hero_id == self._hero_id
        if ours:
            canvas.fill(row, palette.accent, 36)
            canvas.outline(row, palette.accent)
        words = {
            "place": str(place),
            "name": score.name,
            "hero": f"{score.title}, level {score.level}",
            "fate": fate_of(score),
            "deepest": str(score.deepest),
            "score": f"{score.score:,}",
        }
        for column, cell, align in _cells(canvas, row):
            if column == "name" and score.won:
                canvas.icon("crown", cell.cut_left(18, gap=6), palette.accent)
            style = theme.STRONG if ours or column in ("name", "score") else theme.BODY
            canvas.text(words[column], cell, style, palette.text, align)


def _cells(canvas: Canvas, row: Box) -> list[tuple[Column, Box, Align]]:
    widths, gap = (CRAMPED_WIDTHS, 12) if canvas.cramped else (WIDTHS, 24)
    return [
        (column, row.cut_left(width, gap), "right" if column in FIGURES else "left")
        for column, width in widths.items()
    ]
