"""The page that everything is read from: headings, prose and facts, which scroll by lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from arion.game.commands import Page
from arion.ui.input.bindings import Nav
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import SCROLLBAR, Canvas
from arion.ui.kit.theme import Colour, Palette, TextStyle

GUTTER = SCROLLBAR + 10
FACT_GAP = 16


class Heading(NamedTuple):
    text: str


class Prose(NamedTuple):
    text: str
    style: TextStyle = theme.PROSE
    colour: Colour | None = None
    gap: int = 10


class Facts(NamedTuple):
    pairs: Sequence[tuple[str, str]]


Block = Heading | Prose | Facts


class _Line(NamedTuple):
    height: int
    draw: Callable[[Box], object]
    gap: int = 0  # below it


def blocks_of(page: Page, style: TextStyle = theme.PROSE) -> list[Block]:
    prose: list[Block] = [Prose(text, style, gap=style.leading // 2) for text in page.paragraphs]
    return [*prose, Facts(page.facts)]


class Document:
    def __init__(self, blocks: Sequence[Block], palette: Palette = theme.ON_PARCHMENT) -> None:
        self._blocks = blocks
        self._palette = palette
        self._top = 0  # the first line in sight
        self._lines_shown = 1
        self.more_below = False

    def height(self, canvas: Canvas, width: int) -> int:
        """The height at which nothing scrolls."""
        return sum(line.height + line.gap for line in self._lines(canvas, width - GUTTER))

    def scroll(self, lines: int) -> None:
        self._top = max(0, self._top + lines)  # drawing holds it at the other end

    def navigate(self, nav: Nav | None) -> bool:
        page, far = max(1, self._lines_shown - 1), 10**6
        steps = {
            Nav.UP: -1,
            Nav.DOWN: 1,
            Nav.PAGE_UP: -page,
            Nav.PAGE_DOWN: page,
            Nav.FIRST: -far,
            Nav.LAST: far,
        }
        if nav is None or nav not in steps:
            return False
        self.scroll(steps[nav])
        return True

    def draw(self, canvas: Canvas, box: Box) -> None:
        rest = box.copy()
        track = rest.cut_right(SCROLLBAR, GUTTER - SCROLLBAR)
        lines = list(self._lines(canvas, rest.width))
        self._top = min(self._top, len(lines) - _fitting(lines[::-1], rest.height))
        self._lines_shown = _fitting(lines[self._top :], rest.height)
        end = self._top + self._lines_shown
        for line in lines[self._top : end]:
            line.draw(rest.cut_top(line.height, line.gap))
        self.more_below = end < len(lines)
        if self._lines_shown < len(lines):
            canvas.scrollbar(track, self._top / len(lines), end / len(lines), self._palette)

    def _lines(self, canvas: Canvas, width: int) -> Iterator[_Line]:
        for block in self._blocks:
            match block:
                case Heading(text):
                    yield _Line(theme.HEADING.leading + 4, partial(self._heading, canvas, text), 4)
                case Prose(text, style, colour, gap):
                    lines = canvas.wrap(text, style, width)
                    colour = colour or self._palette.text
                    for number, line in enumerate(lines, 1):
                        draw = partial(canvas.text, line, style=style, colour=colour)
                        yield _Line(style.leading, draw, gap if number == len(lines) else 0)
                case Facts(pairs) if pairs:
                    yield from self._fact_lines(canvas, pairs, width)

    def _fact_lines(
        self, canvas: Canvas, pairs: Sequence[tuple[str, str]], width: int
    ) -> Iterator[_Line]:
        longest = max(canvas.width_of(name, theme.BODY) for name, _ in pairs)
        lists_names = not any(value for _, value in pairs)
        indent = min(longest, width - 2 * FACT_GAP if lists_names else width * 3 // 5)
        rows = [
            row
            for name, value in pairs
            for row in zip_longest(
                canvas.wrap(name, theme.BODY, indent),
                canvas.wrap(value, theme.STRONG, width - indent - FACT_GAP),
                fillvalue="",
            )
        ]
        for number, (name, value) in enumerate(rows, 1):
            draw = partial(self._fact, canvas, name, value, indent)
            yield _Line(theme.BODY.leading + 1, draw, 12 if number == len(rows) else 0)

    def _heading(self, canvas: Canvas, text: str, box: Box) -> None:
        canvas.rule(box.cut_bottom(2), self._palette.rule)
        canvas.text(text, box, theme.HEADING, self._palette.accent)

    def _fact(self, canvas: Canvas, name: str, value: str, indent: int, box: Box) -> None:
        canvas.text(name, box.cut_left(indent, FACT_GAP), theme.BODY, self._palette.dim)
        canvas.text(value, box, theme.STRONG, self._palette.text)


def _fitting(lines: Sequence[_Line], height: int) -> int:
    """How many of the lines fit, from the first on."""
    for count, line in enumerate(lines):
        height -= line.height + line.gap
        if height < 0:
            return count
    return len(lines)
