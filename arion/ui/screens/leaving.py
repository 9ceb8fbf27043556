"""The way out of a game, which saves it first."""

from collections.abc import Callable

from arion.core.errors import SaveError
from arion.ui.gui import Gui
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog


class UnsavedDialog(ChoiceDialog):
    """Asks whether to leave a game that could not be saved."""


def leave_game(gui: Gui, then: Callable[[], object]) -> None:
    """Saves any game in progress and goes on. If it cannot be saved, the player decides."""
    if isinstance(gui.top, UnsavedDialog):
        gui.pop()
    try:
        if gui.home.playing:
            gui.home.playing.close()
    except SaveError as error:

        def abandon() -> None:
            gui.home.playing = None
            then()

        rows = [
            Row("Play on", lambda: None, "p"),
            Row("Try to save again", lambda: leave_game(gui, then), "t"),
            Row("Leave without saving", abandon, "l"),
        ]
        gui.push(UnsavedDialog(gui, str(error), rows))
    else:
        then()
