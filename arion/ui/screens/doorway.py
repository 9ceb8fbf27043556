"""The ways into a game and out of it.

The rules, the content and the renderer are imported only here and only when they are needed, so
that the title comes up at once.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from arion.core.errors import ArionError, SaveError
from arion.game.commands import Page
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog, PageDialog
from arion.ui.stage import Stage

if TYPE_CHECKING:
    from arion.application.session import Session


class UnsavedDialog(ChoiceDialog):
    """Asks whether to leave a game that could not be saved."""


def enter_game(stage: Stage, session: Session) -> None:
    from arion.ui.screens.play import PlayScreen

    stage.unwind()
    PlayScreen(stage, session).open()


def create_hero(stage: Stage) -> None:
    from arion.ui.screens.creation import CreationScreen

    attempt(stage, "No hero can be made", lambda: stage.push(CreationScreen(stage)))


def open_roster(stage: Stage) -> None:
    from arion.ui.screens.roster import RosterScreen

    stage.push(RosterScreen(stage))


def open_adventures(stage: Stage) -> None:
    from arion.ui.screens.adventures import AdventuresScreen

    attempt(stage, "Nothing can be played", lambda: stage.push(AdventuresScreen(stage)))


def open_replays(stage: Stage) -> None:
    from arion.ui.screens.watch import ReplaysScreen

    stage.push(ReplaysScreen(stage))


def load_game(stage: Stage, path: Path) -> None:
    from arion.application.session import Session

    attempt(
        stage,
        "This save cannot be loaded",
        lambda: enter_game(stage, Session.load(stage.home, path)),
    )


def try_map(stage: Stage, path: Path) -> None:
    from arion.application.session import Session, default_hero

    def begin() -> None:
        enter_game(stage, Session.trial(stage.home, default_hero(stage.home.content), path))

    attempt(stage, "This map cannot be played", begin)


def attempt(stage: Stage, failure: str, act: Callable[[], object]) -> None:
    """Acts, or else shows why that could not be done."""
    try:
        act()
    except ArionError as error:
        stage.push(
            PageDialog(stage, Page(title=failure, paragraphs=tuple(str(error).splitlines())))
        )


def leave_game(stage: Stage, then: Callable[[], object]) -> None:
    """Saves any game in progress and goes on. If it cannot be saved, the player decides."""
    if isinstance(stage.top, UnsavedDialog):
        stage.pop()
    try:
        if stage.home.playing:
            stage.home.playing.close()
    except SaveError as error:

        def abandon() -> None:
            stage.home.playing = None
            then()

        rows = [
            Row("Play on", lambda: None, "p"),
            Row("Try to save again", lambda: leave_game(stage, then), "t"),
            Row("Leave without saving", abandon, "l"),
        ]
        stage.push(UnsavedDialog(stage, str(error), rows))
    else:
        then()
