"""The sheet beside the inventory: what an item is, what it would change, and what to do with it."""

from collections.abc import Mapping, Sequence

from arion.core.words import listed
from arion.game.commands import Page
from arion.game.item_views import CloseLook, Comparison
from arion.game.views import ItemView
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.comparison import comparison_height, draw_comparison
from arion.ui.kit.document import Block, Document, Facts, Prose
from arion.ui.kit.menu import Menu, Row

PICTURE_SIDE = 84
GAP = 8
LONGEST_FIGURE = 14  # letters; a longer fact has the whole width
PALETTE = theme.ON_PARCHMENT


def _blocks(page: Page) -> list[Block]:
    figures = [
        (name, value) for name, value in page.facts if max(len(name), len(value)) <= LONGEST_FIGURE
    ]
    phrases = [f"{name}: {value}" for name, value in page.facts if (name, value) not in figures]
    return [
        *(Prose(text, theme.ASIDE, gap=6) for text in page.paragraphs),
        *(Prose(text, theme.SMALL, gap=6) for text in phrases),
        Facts(figures),
    ]


class ItemPane:
    def __init__(
        self, inspection: CloseLook, items: Mapping[str, ItemView], verbs: Sequence[Row]
    ) -> None:
        """`items` are all that are carried, by their letters."""
        self.inspection, self._items = inspection, items
        self.document = Document(_blocks(inspection.page))
        self.verbs = Menu(verbs, row_height=28, columns=2, style=theme.SMALL, palette=PALETTE)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.parchment(box)
        body = box.inset(10 if canvas.cramped else 16)
        self._draw_title(canvas, body)
        self.verbs.draw(canvas, body.cut_bottom(self.verbs.height).inset(-6, 0), focused)
        canvas.rule(body.cut_bottom(GAP), PALETTE.rule)
        if comparison := self.inspection.comparison:
            self._draw_comparison(canvas, body, comparison)
        self.document.draw(canvas, body)

    def _draw_title(self, canvas: Canvas, body: Box) -> None:
        page, style = self.inspection.page, theme.STRONG if canvas.cramped else theme.HEADING
        side = 0 if canvas.cramped else PICTURE_SIDE
        width = body.width - side - (2 * GAP if side else 0)
        height = min(canvas.height_of(page.title, style, width), 3 * style.leading)
        head = body.cut_top(max(side, height), GAP)
        if side:
            canvas.portrait(page.picture, head.cut_left(side, 2 * GAP).cut_top(side))
        canvas.paragraph(page.title, head.centred(width, height), style, PALETTE.text)

    def _draw_comparison(self, canvas: Canvas, body: Box, comparison: Comparison) -> None:
        old = [self._items[letter].name for letter in comparison.replaces]
        words = "If held" if comparison.slot.is_held else "If worn"
        words += f", in place of {listed(old)}" if old and not canvas.cramped else ""
        lines = min(canvas.height_of(words, theme.LABEL, body.width), 3 * theme.LABEL.leading)
        canvas.paragraph(words, body.cut_top(lines, 2), theme.LABEL, PALETTE.accent)
        height = min(comparison_height(canvas, comparison, body.width), body.height - 3 * GAP)
        draw_comparison(canvas, body.cut_top(height), comparison, PALETTE)
        canvas.rule(body.cut_top(GAP + 4), PALETTE.rule)
