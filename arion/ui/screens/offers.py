"""The offers to put on what is being bought, or has just been."""

from collections.abc import Callable
from functools import partial

from arion.core.words import capitalised
from arion.frontend.gear import BOUGHT, GearOffer, letters_gained, verb_to_put_on
from arion.game.commands import Command, Outcome, Question, Verb
from arion.game.views import ShopView
from arion.ui.gui import Gui
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.comparison import LINE, draw_comparison
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog
from arion.ui.screens.menus import option_row

MOST_LINES = 6
PICTURE_SIDE = 92


def purchase_dialog(
    gui: Gui, question: Question, shop: ShopView, perform: Callable[[Command], Outcome]
) -> ChoiceDialog | None:
    """If the question is whether to pay for a piece of gear: with a row that also puts it on."""
    pay = question.options[0].command if question.kind == "trade" and question.options else None
    if not (pay and pay.verb is Verb.BUY and pay.choice):
        return None
    slot = next((ware.fits for ware in shop.wares if ware.letter == pay.item), None)
    if slot is None:
        return None
    verb = verb_to_put_on(slot)

    def pay_and_put_on() -> None:
        for letter in letters_gained(perform(pay).events, BOUGHT):
            if isinstance(gui.top, OfferDialog):  # which has been answered already
                gui.pop()
            perform(Command(verb, letter))

    first, *others = (option_row(option, perform) for option in question.options)
    both = Row(f"Pay, and {verb.value} it", pay_and_put_on, "w", detail=first.detail)
    return ChoiceDialog(gui, question.prompt, [first, both, *others])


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
