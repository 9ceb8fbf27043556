"""The offer to put on what has just been bought."""

from collections.abc import Callable
from functools import partial

from arion.core.words import capitalised
from arion.frontend.gear import GearOffer
from arion.game.commands import Command
from arion.ui.gui import Gui
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.comparison import LINE, draw_comparison
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog

MOST_LINES = 6
PICTURE_SIDE = 92


class OfferDialog(ChoiceDialog):
    def __init__(self, gui: Gui, offer: GearOffer, perform: Callable[[Command], object]) -> None:
        word = capitalised(offer.word)
        rows = [
            Row(f"{word} it", partial(perform, offer.command), "y"),
            Row("Keep it in the pack", lambda: None, "n"),
        ]
        super().__init__(gui, f"{word} {offer.item.name} now?", rows)
        self._offer = offer

    def field_height(self) -> int:
        comparison = self._offer.comparison
        lines = len(comparison.changes) + len(comparison.gains) + len(comparison.losses)
        return max(PICTURE_SIDE, LINE * min(lines, MOST_LINES))

    def draw_field(self, canvas: Canvas, box: Box) -> None:
        niche = box.cut_left(PICTURE_SIDE, gap=18).cut_top(PICTURE_SIDE)
        canvas.portrait(self._offer.item.picture, niche)
        table = box.cut_left(min(box.width, 360))
        draw_comparison(canvas, table, self._offer.comparison, theme.ON_STONE)
