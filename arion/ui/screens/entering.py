"""The ways into a game.

The rules, the content and the renderer are imported only when they are needed, so
that the title comes up at once.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arion.core.errors import MissingContent
from arion.frontend.remarks import MISSING_TITLE, about_missing
from arion.game.commands import Page
from arion.ui.gui import Gui
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import PageDialog, attempt

if TYPE_CHECKING:
    from arion.application.session import Session


def enter_game(gui: Gui, session: Session) -> None:
    from arion.ui.screens.play import PlayScreen

    PlayScreen(gui, session).open()


def load_game(gui: Gui, path: Path, *, without_missing: bool = False) -> None:
    from arion.application.session import Session

    def load() -> None:
        try:
            enter_game(gui, Session.load(gui.home, path, without_missing=without_missing))
        except MissingContent as error:
            _offer_to_do_without(gui, path, error.lost)

    attempt(gui, "This save cannot be loaded", load)


def _offer_to_do_without(gui: Gui, path: Path, lost: list[str]) -> None:
    page = Page(title=MISSING_TITLE, paragraphs=about_missing(lost))
    rows = [
        Row("Not now", lambda: None, "n"),
        Row("Go on", partial(load_game, gui, path, without_missing=True), "g"),
    ]
    gui.push(PageDialog(gui, page, rows))


def try_map(gui: Gui, path: Path) -> None:
    from arion.application.session import Session, default_hero

    def begin() -> None:
        enter_game(gui, Session.trial(gui.home, default_hero(gui.home.content), path))

    attempt(gui, "This map cannot be played", begin)
