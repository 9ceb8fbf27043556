"""The window's loop: events go to the top screen, and what has changed is painted."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pygame

from arion.storage.home import Home
from arion.ui.audio.player import Audio
from arion.ui.input.bindings import Action, keys_for
from arion.ui.input.keys import CTRL, KEYPAD, key_name
from arion.ui.kit.canvas import Canvas, Supplies
from arion.ui.screens.doorway import enter_game, leave_game
from arion.ui.screens.screen import Screen
from arion.ui.screens.title import TitleScreen
from arion.ui.stage import Stage
from arion.ui.window import Window

if TYPE_CHECKING:
    from arion.storage.session import Session

FRAME_SECONDS = 1 / 60
UNFOCUSED_SECONDS = 0.15
BEHIND_DIALOG = 130  # brightness, of 255
WHEEL_LINES = 2


def run(home: Home, session: Session | None = None) -> None:
    """Plays until the window is closed. Raises DisplayError if none can be opened."""
    window = Window()
    audio = Audio()
    try:
        _loop(App(home, window.surface, session, audio), window)
    finally:
        audio.close()
        pygame.quit()


def _loop(app: App, window: Window) -> None:
    last = time.monotonic()
    while app.stage.running:
        window.keep_readable()
        app.use_surface(window.surface)
        began = time.monotonic()
        if changed := app.frame(began - last):
            pygame.display.update(changed)
        last = began
        rest = max(app.rest, FRAME_SECONDS) - (time.monotonic() - began)
        events = _wait_for_events(max(0.0, rest), app.focused)
        if events:  # the time spent waiting belongs before them, not to what they set moving
            now = time.monotonic()
            app.tick(now - last)
            last = now
        for event in events:
            app.handle(event)


def _wait_for_events(seconds: float, promptly: bool) -> list[pygame.event.Event]:
    if not promptly:
        time.sleep(seconds)  # pygame's own wait wakes a thousand times a second
        return pygame.event.get()
    first = pygame.event.wait(max(1, round(seconds * 1000)))
    return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get()]


class App:
    """Knows nothing of real time or of the display, so that tests and tools can drive it."""

    def __init__(
        self, home: Home, surface: pygame.Surface, session: Session | None, audio: Audio
    ) -> None:
        self.stage = Stage(home, audio)
        self.canvas = Canvas(surface, Supplies(surface.get_size(), self.stage.pictures))
        self.focused = True
        self._size = surface.get_size()
        self._muted_key: int | None = None  # the scancode of a key whose text is not wanted
        self._painted: Screen | None = None
        self.stage.apply_volumes()
        self.stage.push(TitleScreen(self.stage))
        if session:
            enter_game(self.stage, session)

    @property
    def rest(self) -> float:
        """The seconds for which nothing will change by itself."""
        stage = self.stage
        if stage.exposed or stage.repeater.active:
            return 0.0
        rest = stage.base.rest(self._lively)
        return rest if self.focused or not rest else UNFOCUSED_SECONDS

    @property
    def _lively(self) -> bool:
        return self.focused and self.stage.top is self.stage.base

    def use_surface(self, surface: pygame.Surface) -> None:
        if surface is not self.canvas.surface or surface.get_size() != self._size:
            self._size = surface.get_size()
            self.canvas = Canvas(surface, Supplies(self._size, self.stage.pictures))
            self.stage.exposed = True

    def handle(self, event: pygame.event.Event) -> None:
        stage = self.stage
        if not stage.running:
            return
        match event.type:
            case pygame.QUIT:
                leave_game(stage, then=stage.stop)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                stage.repeater.release(event.scancode)
                if event.scancode == self._muted_key:
                    self._muted_key = None
            case pygame.TEXTINPUT if stage.top.field and self._muted_key is None:
                stage.top.field.type(event.text)
                stage.top.dirty = True
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL:
                self._mouse(event)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focus(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                stage.exposed = True

    def press(self, key: str) -> None:
        """A key by its name, such as "keypad 8", "E" or "ctrl+s"."""
        stage = self.stage
        if key in keys_for(Action.QUIT):
            leave_game(stage, then=stage.stop)
        elif key.startswith(CTRL):
            for screen in reversed(stage.screens):
                if screen.shortcut(key):
                    break
        elif not stage.guarded:
            stage.top.dirty = True
            stage.top.press(key)

    def tick(self, seconds: float) -> None:
        stage = self.stage
        stage.now += seconds
        stage.exposed |= stage.notices.tick(seconds if self.focused else 0)
        stage.base.tick(seconds, self._lively)

    def repeat_held_key(self) -> None:
        stage = self.stage
        if stage.top.ready and (key := stage.repeater.due(stage.now, stage.top.repeat_interval)):
            self.press(key)

    def frame(self, seconds: float) -> list[pygame.Rect]:
        """Lets that much time pass, and paints. Returns the parts of the window that changed."""
        stage = self.stage
        self.tick(seconds)
        self.repeat_held_key()
        if stage.top is not self._painted:
            self._painted = stage.top
            stage.top.uncovered()
        for text in stage.home.take_notices():
            stage.tell(text)
        return self._paint()

    def _paint(self) -> list[pygame.Rect]:
        stage, canvas = self.stage, self.canvas
        base, top = stage.base, stage.top
        if not (stage.exposed or base.dirty or top.dirty):
            return []
        area = base.dialog_area(canvas.box)
        if top is base and not stage.exposed:
            changed = base.refresh(canvas)
        else:
            base.draw(canvas)
            if top is not base:
                canvas.dim(area, BEHIND_DIALOG)
                top.draw(canvas)
            changed = [canvas.surface.get_rect()]
        stage.exposed = base.dirty = top.dirty = False
        return changed + stage.notices.draw(canvas, area)

    def _key_down(self, event: pygame.event.Event) -> None:
        self._muted_key = None
        key = key_name(event)
        if key is None:
            return
        if not self.focused:
            self._focus(True)  # a bare X server sends keys without saying so
        stage = self.stage
        field = stage.top.field
        if stage.guarded or key.startswith(KEYPAD):
            self._muted_key = event.scancode
        if stage.top.repeats(key) and not stage.guarded:
            stage.repeater.hold(event.scancode, key, stage.now)
        else:
            stage.repeater.stop()
        self.press(key)
        if stage.top.field is not field:
            self._muted_key = event.scancode

    def _mouse(self, event: pygame.event.Event) -> None:
        top = self.stage.top
        if event.type == pygame.MOUSEMOTION:
            top.point(self.canvas.units(event.pos))
        elif not self.stage.guarded:
            top.dirty = True
            if event.type == pygame.MOUSEWHEEL:
                top.scroll(-event.y * WHEEL_LINES)
            elif event.button == pygame.BUTTON_LEFT:
                top.click(self.canvas.units(event.pos))
            elif event.button == pygame.BUTTON_RIGHT:
                top.press("escape")

    def _focus(self, focused: bool) -> None:
        self.focused = focused
        self.stage.repeater.stop()
        if focused:
            self.stage.audio.resume()
        else:
            self.stage.audio.pause()
