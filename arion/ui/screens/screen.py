"""What every screen and dialog has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import pygame

from arion.ui.input.bindings import CURSOR_MOVES, ERASE_KEYS, NAV_KEYS, Nav, navigation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Document
from arion.ui.kit.field import Field
from arion.ui.kit.keycaps import Hint, draw_hints
from arion.ui.kit.menu import Menu
from arion.ui.stage import Stage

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


class Screen(ABC):
    """By default, keys and the mouse work its menu or scroll its document, and Escape closes it."""

    fills_window = True
    takes_every_key = False  # even those that are shortcuts everywhere else
    repeat_interval = 0.06  # seconds

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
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

    def uncovered(self) -> None:
        """Called when the screen has come to the top."""
        self.dirty = True

    def tick(self, seconds: float, lively: bool) -> None:  # noqa: B027
        """Lets time pass. Unless `lively`, nobody is looking, and idle motion should stop."""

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
            self.stage.audio.click("back")
            self.back()
        elif self.menu and self.menu.press(key):
            self.stage.audio.click("choose" if nav in (None, Nav.CONFIRM) else "move")
        elif self.document:
            self.document.navigate(nav)

    def back(self) -> None:
        self.stage.pop()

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
            self.stage.audio.click("choose")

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
