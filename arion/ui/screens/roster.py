"""The roster: heroes to view, export, import, clone and delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from arion.game.commands import Page
from arion.storage import roster
from arion.storage.listing import SavedGame
from arion.ui.gui import Gui
from arion.ui.kit import theme
from arion.ui.kit.document import Block, Heading, Prose
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog, PageDialog, attempt
from arion.ui.screens.entering import load_game
from arion.ui.screens.lists import ListScreen, describe_save, save_row
from arion.ui.screens.sheet import SheetScreen


class RosterScreen(ListScreen):
    def __init__(self, gui: Gui) -> None:
        super().__init__(gui, "The roster", [])
        self._list()

    def describe(self, index: int) -> list[Block]:
        if index < len(self._saves):
            return describe_save(self._saves[index])
        return [
            Heading("Import a hero"),
            Prose("Drop a hero's file on this window, or put it in"),
            Prose(str(self.gui.home.exchange_folder), theme.STRONG),
            Prose("The hero joins your roster as someone new, and the file is left as it is."),
        ]

    def take_file(self, path: Path) -> None:
        attempt(self.gui, "This hero cannot be imported", partial(self._import, path))

    def _list(self, focus: Path | None = None) -> None:
        self._saves = self.gui.home.saves()
        rows = [save_row(saved, partial(self._offer, saved)) for saved in self._saves]
        self._menu.refill([*rows, Row("Import a hero", self._offer_imports)])
        if focus in (paths := [saved.path for saved in self._saves]):
            self._menu.go_to(paths.index(focus))
        self.dirty = True

    def _offer(self, saved: SavedGame) -> None:
        def row(key: str, label: str, act: Callable[[Path], object], detail: str) -> Row:
            choose = partial(attempt, self.gui, "That cannot be done", partial(act, saved.path))
            return Row(label, choose, key, detail=detail)

        name = saved.summary.name if saved.summary else saved.path.name
        for_the_whole = [
            row("p", "Play", partial(load_game, self.gui), "Go on from the last save."),
            row("v", "View", self._view, "The sheet and gear of each of the party, and the pack."),
            row("e", "Export", self._export, "Write a copy, to give away or to keep."),
            row("c", "Clone", self._clone, "Make a twin, who goes their own way from here."),
        ]
        delete = row("d", "Delete", partial(self._ask_to_delete, name), "You will be asked first.")
        rows = [*for_the_whole, delete] if saved.summary else [delete]
        self.gui.push(ChoiceDialog(self.gui, name, rows))

    def _view(self, path: Path) -> None:
        hero = roster.view(self.gui.home, path)
        pack = [item for item in hero.items if not item.equipped]
        self.gui.push(SheetScreen(self.gui, hero.sheets, pack))

    def _export(self, path: Path) -> None:
        copy = roster.export(self.gui.home, path)
        page = Page(title="Exported", paragraphs=("The copy is here:",))
        self.gui.push(PageDialog(self.gui, page, blocks=[Prose(str(copy), theme.STRONG)]))

    def _clone(self, path: Path) -> None:
        self._list(focus=roster.clone(self.gui.home, path))
        self.gui.tell("The twin has joined the roster.", problem=False)

    def _ask_to_delete(self, name: str, path: Path) -> None:
        delete = partial(attempt, self.gui, "Nothing was deleted", partial(self._delete, path))
        detail = f"The file goes to {self.gui.home.bin_folder}"
        rows = [Row("No, keep", lambda: None, "n"), Row("Yes, delete", delete, "y", detail=detail)]
        self.gui.push(ChoiceDialog(self.gui, f"Delete {name}?", rows))

    def _delete(self, path: Path) -> None:
        roster.delete(self.gui.home, path)
        self._list()
        self.gui.tell("Deleted.", problem=False)

    def _offer_imports(self) -> None:
        gui = self.gui
        rows = [
            save_row(saved, partial(self.take_file, saved.path))
            for saved in roster.importable(gui.home)
        ]
        if rows:
            gui.push(ChoiceDialog(gui, "Import whom?", rows))
        else:
            page = Page(title="There is nobody to import")
            gui.push(PageDialog(gui, page, blocks=self.describe(len(self._saves))[1:]))

    def _import(self, path: Path) -> None:
        self._list(focus=roster.import_hero(self.gui.home, path))
        self.gui.tell("The hero has joined the roster.", problem=False)
