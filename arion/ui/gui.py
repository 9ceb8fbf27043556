"""The stack of screens, what they share, and what each of them must do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import pygame

from arion.storage.home import Home
from arion.storage.settings import FULL_VOLUME
from arion.ui.audio.player import Audio
from arion.ui.input.bindings import CURSOR_MOVES, ERASE_KEYS, NAV_KEYS, Nav, navigation
from arion.ui.input.controls import Controls
from arion.ui.input.keymap import Keymap
from arion.ui.input.repeat import Repeater
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document
from arion.ui.kit.field import Field
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.kit.menu import Menu
from arion.ui.notices import Notice, Notices
from arion.ui.pictures import Pictures

GUARD_SECONDS = 0.45
IDLE_SECONDS = 0.25
CONTENT_SIZE = (1200, 780)
FOOTER_HEIGHT = 26


def nav_hint(nav: Nav, label: str) -> Hint:
    """With the chief key for that, and the keypad's."""
    keys = NAV_KEYS[nav]
    return Hint((keys[0], keys[2] if nav is Nav.CONFIRM else keys[1]), label)


CHOOSE = nav_hint(Nav.CONFIRM, "Choose")
BACK = nav_hint(Nav.BACK, "Back")
SCROLL = Hint((NAV_KEYS[Nav.DOWN][0], NAV_KEYS[Nav.UP][0]), "Scroll")


class Gui:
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
        self.alarmed = False  # and the player has yet to be shown why
        self.has_garbage = False  # a game's pictures have been dropped, and only cycles hold them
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
        return self.alarmed or self.now < self._guarded_until

    def guard(self) -> None:
        """Ignores keys for a moment: they were meant for what was there before."""
        self._guarded_until = self.now + GUARD_SECONDS

    def alarm(self) -> None:
        """Stops any held key, and discards whatever is pressed before the cause is on show."""
        self.alarmed = True
        self.repeater.stop()

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed()

    def pop(self) -> None:
        self._close_from(len(self.screens) - 1)

    def unwind(self, to: Screen | None = None) -> None:
        """Closes everything above that screen, or above the title."""
        self._close_from(self.screens.index(to or self.screens[0]) + 1)

    def stop(self) -> None:
        self.running = False

    def tell(self, text: str, problem: bool = True) -> None:
        self.notices.add(Notice(text, problem))
        self.exposed = True

    def apply_volumes(self) -> None:
        settings = self.home.settings
        volumes = (
            settings.effects_volume,
            settings.noises_volume,
            settings.ambience_volume,
            settings.music_volume,
        )
        self.audio.set_volumes(*(volume / FULL_VOLUME for volume in volumes))

    def _close_from(self, index: int) -> None:
        self.has_garbage |= any(screen.shows_a_game for screen in self.screens[index:])
        del self.screens[index:]
        self._changed()

    def _changed(self) -> None:
        self.exposed = True
        self.repeater.stop()


class Screen(ABC):
    """By default, keys and the mouse work its menu or scroll its document, and Escape closes it."""

    fills_window = True
    retells = False  # it shows the latest messages itself
    shows_a_game = False  # and so holds many megabytes of pictures
    takes_every_key = False  # even those that are shortcuts everywhere else
    repeat_interval = 0.06  # seconds

    def __init__(self, gui: Gui) -> None:
        self.gui = gui
        self.dirty = True
        self.menu: Menu | None = None
        self.document: Document | None = None
        self.field: Field | None = None  # while it has the keyboard
        self.buttons: list[tuple[Box, str]] = []  # where a click stands for a key

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def refresh(self, canvas: Canvas) -> list[pygame.Rect]:
        """Paints over its own last frame, and returns the parts that changed."""
        self.draw(canvas)
        return [canvas.surface.get_rect()]

    def dialog_area(self, window: Box) -> Box:
        return window

    def notice_area(self, window: Box) -> Box:
        return self.dialog_area(window)

    def uncovered(self) -> None:
        """Called when the screen has come to the top."""
        self.dirty = True

    def tick(self, seconds: float, lively: bool) -> None:  # noqa: B027
        """Lets time pass. Unless `lively`, nobody is looking, and idle motion should stop."""

    def keep_safe(self, *, waiting: bool) -> None:  # noqa: B027
        """Saves any play, as the player has gone. `waiting` waits until it is on disk."""

    def rest(self, lively: bool) -> float:
        """The seconds for which it will not change by itself."""
        return IDLE_SECONDS

    @property
    def ready(self) -> bool:
        """Whether a held key may repeat now."""
        return True

    def repeats(self, key: str) -> bool:
        return key in ERASE_KEYS if self.field else navigation(key) in CURSOR_MOVES

    def shortcut(self, key: str) -> bool:
        """A key with Ctrl is offered to each screen from the top down, until one takes it."""
        return False

    def press(self, key: str) -> None:
        nav = navigation(key)
        if self.field and self.field.press(key):
            return
        if nav is Nav.BACK:
            self.gui.audio.click("back")
            self.back()
        elif self.menu and self.menu.press(key):
            self.gui.audio.click("choose" if nav in (None, Nav.CONFIRM) else "move")
        elif self.document:
            self.document.navigate(nav)

    def back(self) -> None:
        self.gui.pop()

    def point(self, at: tuple[int, int]) -> None:
        if self.menu:
            before = self.menu.index
            self.menu.point(at)
            self.dirty |= self.menu.index != before

    def key_at(self, at: tuple[int, int]) -> str | None:
        return next((key for box, key in self.buttons if box.collidepoint(at)), None)

    def click(self, at: tuple[int, int]) -> None:
        """Anywhere but on one of its buttons."""
        if self.menu and self.menu.click(at):
            self.gui.audio.click("choose")

    def take_file(self, path: Path) -> None:  # noqa: B027
        """Called when a file is dropped on the window."""

    def scroll(self, lines: int) -> None:
        if scrolled := self.document or self.menu:
            scrolled.scroll(lines)

    def draw_frame(self, canvas: Canvas, title: str, hints: Sequence[Hint]) -> Box:
        """Stone, a heading and a line of hints. Returns the room between them."""
        canvas.stone(canvas.box)
        body = canvas.box.inset(20, 4).centred(*CONTENT_SIZE)
        head = theme.TITLE if canvas.cramped else theme.DISPLAY
        canvas.text(title, body.cut_top(head.leading), theme.TITLE, theme.BONE, "centre")
        canvas.flourish(body.cut_top(10, gap=12), theme.ON_STONE)
        self.buttons = draw_hints(canvas, hints, body.cut_bottom(FOOTER_HEIGHT + 8, gap=8))
        return body
