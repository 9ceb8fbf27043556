"""The window's loop: events go to the top screen, and what has changed is painted."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from arion.storage.home import Home
from arion.ui.audio.player import Audio
from arion.ui.dispatch import Dispatcher
from arion.ui.input.gamepad import listen_for_gamepads
from arion.ui.input.keymap import Device
from arion.ui.kit.canvas import Canvas, Supplies
from arion.ui.pictures import Pictures
from arion.ui.screens.doorway import enter_game, leave_game
from arion.ui.screens.screen import Screen
from arion.ui.screens.title import TitleScreen, draw_curtain
from arion.ui.stage import Stage
from arion.ui.window import Window

if TYPE_CHECKING:
    from arion.application.session import Session
    from arion.storage.replay import Replay

FRAME_SECONDS = 1 / 60
UNFOCUSED_SECONDS = 0.15
BEHIND_DIALOG = 130  # brightness, of 255


def run(home: Home, session: Session | None = None) -> None:
    """Plays until the window is closed. Raises DisplayError if none can be opened."""
    with _opened(home) as (window, audio):
        _loop(App(home, window.surface, session, audio), window)


def watch(home: Home, replay: Replay) -> None:
    """Shows a recorded game, until the viewer or the window is closed."""
    with _opened(home) as (window, audio):
        from arion.ui.screens.watch import WatchScreen

        app = App(home, window.surface, None, audio)
        app.stage.push(WatchScreen(app.stage, replay, leave=app.stage.stop))
        _loop(app, window)


@contextmanager
def _opened(home: Home) -> Iterator[tuple[Window, Audio]]:
    window = Window(home.settings.full_screen)
    # A game's first frame has pictures and textures to wait for.
    surface = window.surface
    draw_curtain(Canvas(surface, Supplies(surface.get_size(), Pictures())))
    window.show()
    listen_for_gamepads()
    audio = Audio()
    try:
        yield window, audio
    finally:
        audio.close()
        pygame.quit()


def _loop(app: App, window: Window) -> None:
    last = time.monotonic()
    while app.stage.running:
        window.fill_screen(app.stage.home.settings.full_screen)
        window.keep_readable()
        # A desktop takes someone who touches only a gamepad to be away.
        pygame.display.set_allow_screensaver(app.stage.controls.device is not Device.GAMEPAD)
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
        self._outfit(surface)
        self.focused = True
        self._dispatcher = Dispatcher(self.stage)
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
        if surface is not self.canvas.surface or self._looks(surface) != self._outfitted:
            self._outfit(surface)

    def _looks(self, surface: pygame.Surface) -> tuple[tuple[int, int], int, bool]:
        settings = self.stage.home.settings
        return surface.get_size(), settings.text_size, settings.colour_blind

    def _outfit(self, surface: pygame.Surface) -> None:
        size, text_size, colour_blind = self._outfitted = self._looks(surface)
        self.canvas = Canvas(surface, Supplies(size, self.stage.pictures, text_size, colour_blind))
        self.stage.exposed = True

    def handle(self, event: pygame.event.Event) -> None:
        stage = self.stage
        if not stage.running:
            return
        match event.type:
            case pygame.QUIT:
                leave_game(stage, then=stage.stop)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focus(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.DROPFILE:
                stage.top.take_file(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                stage.exposed = True
            case kind:
                if kind == pygame.KEYDOWN and not self.focused:
                    self._focus(True)  # a bare X server sends keys without saying so
                self._dispatcher.handle(event, self.canvas)

    def press(self, key: str) -> None:
        self._dispatcher.press(key)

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
        self.use_surface(self.canvas.surface)  # a setting may have changed how things look
        if self.canvas.keymap is not stage.keymap:
            self.canvas = Canvas(self.canvas.surface, self.canvas.supplies.showing(stage.keymap))
            stage.exposed = True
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

    def _focus(self, focused: bool) -> None:
        self.focused = focused
        self.stage.repeater.stop()
        if focused:
            self.stage.audio.resume()
        else:
            self.stage.audio.pause()
