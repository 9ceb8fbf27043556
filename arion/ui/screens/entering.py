"""The ways into a game.

The rules, the content and the renderer are imported only when they are needed, so
that the title comes up at once.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from arion.ui.gui import Gui
from arion.ui.screens.dialogs import attempt

if TYPE_CHECKING:
    from arion.application.session import Session


def enter_game(gui: Gui, session: Session) -> None:
    from arion.ui.screens.play import PlayScreen

    PlayScreen(gui, session).open()


def load_game(gui: Gui, path: Path) -> None:
    from arion.application.session import Session

    attempt(
        gui,
        "This save cannot be loaded",
        lambda: enter_game(gui, Session.load(gui.home, path)),
    )


def try_map(gui: Gui, path: Path) -> None:
    from arion.application.session import Session, default_hero

    def begin() -> None:
        enter_game(gui, Session.trial(gui.home, default_hero(gui.home.content), path))

    attempt(gui, "This map cannot be played", begin)
