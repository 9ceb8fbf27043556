"""The table of what putting an item on would change."""

from arion.core.words import capitalised
from arion.game.item_views import Change, Comparison
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Palette

LINE, MARK = 23, 20
_MARKS = {True: "+", False: "−", None: "·"}


def _remarks(comparison: Comparison) -> list[tuple[str, bool | None]]:
    remarks: list[tuple[str, bool | None]] = []
    remarks += [(f"Gain: {gift}", None) for gift in comparison.gains]
    remarks += [(f"Lose: {gift}", None) for gift in comparison.losses]
    if comparison.hindrance:
        remarks.insert(0, (comparison.hindrance, False))
    return remarks or ([] if comparison.changes else [("No change that you know of.", None)])


def comparison_height(canvas: Canvas, comparison: Comparison, width: int) -> int:
    remarks = (canvas.height_of(text, theme.SMALL, width) for text, _ in _remarks(comparison))
    return LINE * len(comparison.changes) + sum(remarks)


def draw_comparison(canvas: Canvas, box: Box, comparison: Comparison, palette: Palette) -> None:
    """As much as fits. A sign says better or worse, as well as the colour."""
    rest = box.copy()
    for text, better in _remarks(comparison):
        if rest.height >= theme.SMALL.leading:
            colour = palette.bad if better is False else palette.text
            rest.cut_top(canvas.paragraph(text, rest, theme.SMALL, colour))
    for change in comparison.changes[: max(0, rest.height // LINE)]:
        _draw_change(canvas, rest.cut_top(LINE), change, palette)


def _draw_change(canvas: Canvas, line: Box, change: Change, palette: Palette) -> None:
    colour = {True: palette.good, False: palette.bad, None: palette.text}[change.better]
    mark = line.cut_left(MARK, gap=4).centred(MARK - 3, MARK - 3)
    canvas.outline(mark, colour, radius=MARK)
    canvas.text(_MARKS[change.better], mark, theme.LABEL, colour, "centre")
    after = line.cut_right(canvas.width_of(change.after, theme.STRONG) + 2, gap=5)
    canvas.text(change.after, after, theme.STRONG, colour, "right")
    line.cut_left(canvas.text(capitalised(change.name), line, theme.SMALL, palette.text), gap=6)
    before = f"{change.before} to"
    if canvas.width_of(before, theme.SMALL) <= line.width:
        canvas.text(before, line, theme.SMALL, palette.dim, "right")
