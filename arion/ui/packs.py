"""Adventures' own files in the window: installing those dropped on it, and following changes."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from arion.game.commands import Page
from arion.ui.gui import Gui
from arion.ui.pack_files import PackFiles
from arion.ui.screens.dialogs import PageDialog, attempt
from arion.ui.screens.entering import enter_game

if TYPE_CHECKING:
    from arion.application.session import Session

# Those that are no zips get a refusal that says so, and not silence.
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")


def is_meant_as_a_pack(path: Path) -> bool:
    return path.suffix.casefold() in _ARCHIVES or os.path.isdir(path)  # noqa: PTH112 (never raises)


class PackKeeper:
    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self._files = PackFiles(self._folders, gui.home.notify)
        gui.pictures.draw_on(self._files)
        gui.audio.draw_on(self._files)
        self._followed: Session | None = None
        self._edition = 0
        self._is_stale = False

    def take(self, dropped: Path) -> None:
        attempt(self._gui, "This cannot be installed", partial(self._install, dropped))

    def follow(self) -> bool:
        """Drops what came from files that have changed. Returns whether it did."""
        gui, session = self._gui, self._session
        edition = session.media_edition if session else 0
        self._is_stale |= session is self._followed and edition != self._edition
        self._is_stale |= self._followed not in (None, session)  # a trial's folder went with it
        self._followed, self._edition = session, edition
        if not self._is_stale or (session and not gui.top.shows_a_game):
            return False
        self._is_stale = False
        self._files.forget()
        gui.pictures.draw_on(self._files)
        if session:
            enter_game(gui, session)  # its view keeps what it has made of the old pictures
        return True

    @property
    def _session(self) -> Session | None:
        return cast("Session | None", self._gui.home.playing)

    def _folders(self) -> Mapping[str, Path]:
        return (self._session or self._gui.home).pack_folders()

    def _install(self, dropped: Path) -> None:
        from arion.storage.installing import install
        from arion.ui.screens.adventures import AdventuresScreen

        gui = self._gui
        done = install(dropped, gui.home)
        self._is_stale |= done.is_news and self._files.has_drawn_on(done.adventure.id)
        if isinstance(gui.base, AdventuresScreen):
            gui.unwind(gui.base)
            gui.pop()
            gui.push(AdventuresScreen(gui))
        gui.push(PageDialog(gui, Page(title=done.headline, paragraphs=tuple(done.details))))
