"""A list beside a sheet that tells of each row, and the list of saved heroes."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from arion.core.words import capitalised
from arion.frontend.remarks import remarks_on
from arion.storage.listing import SavedGame
from arion.ui.gui import BACK, CHOOSE, Gui, Screen
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Heading, Prose
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.entering import load_game

CARD_WIDTH, CRAMPED_CARD_WIDTH = 440, 370
PORTRAIT_SIDE, CRAMPED_PORTRAIT_SIDE = 220, 120


class ListScreen(Screen):
    """A menu, beside a sheet that tells of the row in focus."""

    def __init__(self, gui: Gui, title: str, rows: list[Row]) -> None:
        super().__init__(gui)
        self.menu = self._menu = Menu(rows, row_height=52, style=theme.HEADING)
        self._title = title

    @abstractmethod
    def describe(self, index: int) -> list[Block]: ...

    def draw(self, canvas: Canvas) -> None:
        focus, cramped = self._menu.focus, canvas.cramped
        body = self.draw_frame(canvas, self._title, [CHOOSE, BACK] if focus else [BACK])
        width = CRAMPED_CARD_WIDTH if cramped else CARD_WIDTH
        card = body.cut_right(width, gap=20) if focus else body.centred(640, 260)
        canvas.parchment(card)
        card = card.inset(16 if cramped else 28)
        if focus and focus.picture:
            side = CRAMPED_PORTRAIT_SIDE if cramped else PORTRAIT_SIDE
            canvas.portrait(focus.picture, card.cut_top(side, gap=16).centred(side, side))
        Document(self.describe(self._menu.index)).draw(canvas, card)
        self._menu.draw(canvas, body)


def save_row(saved: SavedGame, choose: Callable[[], object]) -> Row:
    if (summary := saved.summary) is None:
        return Row(saved.path.name, choose, note="Damaged", dim=True)
    notes = map(capitalised, remarks_on(saved))
    note = " · ".join([*notes, f"{summary.title}, level {summary.level}"])
    return Row(summary.name, choose, note=note, picture=summary.portrait)


def describe_save(saved: SavedGame, failure: str = "This save cannot be loaded") -> list[Block]:
    if (summary := saved.summary) is None:
        way_out = " The save before it can be loaded in its place." if saved.backup else ""
        return [
            Heading(failure),
            Prose(f"{capitalised(saved.problem).rstrip('.')}."),
            Prose(f"The file has been left as it is.{way_out}"),
            Prose(str(saved.path), theme.SMALL),
        ]
    facts = [
        ("Hero", f"{summary.title}, level {summary.level}"),
        ("Place", summary.place),
        ("Turn", f"{summary.turn:,}"),
        ("Saved", f"{summary.saved_at.astimezone():%d %B %Y, %H:%M}"),
        ("File", saved.path.name),
    ]
    return [Heading(summary.name), Facts(facts)]


class LoadScreen(ListScreen):
    def __init__(self, gui: Gui) -> None:
        found = [*gui.home.saves(), *gui.home.trials()]
        self._saves = [each for saved in found for each in (saved, saved.backup) if each]
        rows = [save_row(saved, partial(load_game, gui, saved.path)) for saved in self._saves]
        super().__init__(gui, "Load a hero", rows)

    def describe(self, index: int) -> list[Block]:
        if self._saves:
            return describe_save(self._saves[index])
        return [
            Heading("No hero has been saved"),
            Prose("A hero is saved on setting out, on every ladder and on quitting, in"),
            Prose(str(self.gui.home.saves_folder), theme.STRONG),
        ]
