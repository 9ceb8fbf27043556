"""The pile of screens, and what they all share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arion.storage.home import Home
from arion.storage.settings import FULL_VOLUME
from arion.ui.audio.player import Audio
from arion.ui.input.controls import Controls
from arion.ui.input.keymap import Keymap
from arion.ui.input.repeat import Repeater
from arion.ui.notices import Notice, Notices
from arion.ui.pictures import Pictures

if TYPE_CHECKING:
    from arion.ui.screens.screen import Screen

GUARD_SECONDS = 0.45


class Stage:
    """The title screen is always at the bottom."""

    def __init__(self, home: Home, audio: Audio) -> None:
        self.home = home
        self.audio = audio
        self.pictures = Pictures()
        self.controls = Controls(home)
        self.repeater = Repeater()
        self.notices = Notices()
        self.screens: list[Screen] = []
        self.now = 0.0  # seconds
        self.running = True
        self.exposed = True  # the whole window must be painted again
        self._guarded_until = 0.0

    @property
    def keymap(self) -> Keymap:
        return self.controls.keymap

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def base(self) -> Screen:
        """The highest screen that fills the window. Any above it are dialogs."""
        return next(screen for screen in reversed(self.screens) if screen.fills_window)

    @property
    def guarded(self) -> bool:
        return self.now < self._guarded_until

    def guard(self) -> None:
        """Ignores keys for a moment: they were meant for what was there before."""
        self._guarded_until = self.now + GUARD_SECONDS

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed()

    def pop(self) -> None:
        self.screens.pop()
        self._changed()

    def unwind(self, to: Screen | None = None) -> None:
        """Closes everything above that screen, or above the title."""
        del self.screens[self.screens.index(to or self.screens[0]) + 1 :]
        self._changed()

    def stop(self) -> None:
        self.running = False

    def tell(self, text: str, problem: bool = True) -> None:
        self.notices.add(Notice(text, problem))
        self.exposed = True

    def apply_volumes(self) -> None:
        settings = self.home.settings
        volumes = (settings.effects_volume, settings.noises_volume, settings.ambience_volume)
        self.audio.set_volumes(*(volume / FULL_VOLUME for volume in volumes))

    def _changed(self) -> None:
        self.exposed = True
        self.repeater.stop()
