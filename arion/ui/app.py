"""The window's loop: events go to the top screen, and what has changed is painted."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from arion.storage.home import Home
from arion.ui.audio.player import Audio
from arion.ui.dispatch import Dispatcher
from arion.ui.gui import Gui, Screen
from arion.ui.input.gamepad import listen_for_gamepads
from arion.ui.input.keymap import Device
from arion.ui.input.text_input import TextInput
from arion.ui.kit.canvas import Canvas, CanvasAssets
from arion.ui.packs import PackKeeper, is_meant_as_a_pack
from arion.ui.pictures import Pictures
from arion.ui.screens.entering import enter_game
from arion.ui.screens.leaving import leave_game
from arion.ui.screens.title import TitleScreen, draw_splash
from arion.ui.window import Window, open_window

if TYPE_CHECKING:
    from arion.application.session import Session
    from arion.storage.replay import Film

FRAME_SECONDS = 1 / 60
UNFOCUSED_SECONDS = 0.15
NO_FONT = "Some {} characters show as boxes, until a font that has them is installed."
BEHIND_DIALOG = 130  # brightness, of 255


def run(home: Home, session: Session | None = None) -> None:
    """Plays until the window is closed. Raises DisplayError if none can be opened."""
    with _opened(home) as (window, audio), ThreadPoolExecutor(1) as worker:
        _loop(App(home, window.surface, session, audio, window.events, worker), window)


def watch(home: Home, replay: Film) -> None:
    """Shows a recorded game, until the viewer or the window is closed."""
    with _opened(home) as (window, audio):
        from arion.ui.screens.watch import WatchScreen

        app = App(home, window.surface, None, audio, window.events)
        app.gui.push(WatchScreen(app.gui, replay, leave=app.gui.stop))
        _loop(app, window)


@contextmanager
def _opened(home: Home) -> Iterator[tuple[Window, Audio]]:
    window = open_window(home.settings.full_screen)
    # A game's first frame has pictures and textures to wait for.
    surface = window.surface
    draw_splash(Canvas(surface, CanvasAssets(surface.get_size(), Pictures())))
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
    while app.gui.running:
        window.fill_screen(app.gui.home.settings.full_screen)
        window.keep_readable()
        # A desktop takes someone who touches only a gamepad to be away.
        pygame.display.set_allow_screensaver(app.gui.controls.device is not Device.GAMEPAD)
        app.use_surface(window.surface)
        began = time.monotonic()
        if changed := app.frame(began - last):
            window.present(changed)
        last = began
        rest = max(app.rest, FRAME_SECONDS) - (time.monotonic() - began)
        events = window.wait(max(0.0, rest), promptly=app.focused)
        if events:  # the time spent waiting belongs before them, not to what they set moving
            now = time.monotonic()
            app.tick(now - last)
            last = now
        for event in events:
            app.handle(event)


class App:
    """Knows nothing of real time or of the display, so that tests and tools can drive it."""

    def __init__(
        self,
        home: Home,
        surface: pygame.Surface,
        session: Session | None,
        audio: Audio,
        waiting_events: Callable[[], list[pygame.event.Event]] = list,
        worker: Executor | None = None,
    ) -> None:
        self._waiting_events = waiting_events
        self.gui = Gui(home, audio)
        self._packs = PackKeeper(self.gui)
        self._outfit(surface)
        self.focused = True
        self._dispatcher = Dispatcher(self.gui)
        self._text_input = TextInput()
        self._painted: Screen | None = None
        self._scripts_warned_of: set[str] = set()
        self.gui.apply_volumes()
        self.gui.push(TitleScreen(self.gui, worker))
        if session:
            enter_game(self.gui, session)

    @property
    def rest(self) -> float:
        """The seconds for which nothing will change by itself."""
        gui = self.gui
        if gui.exposed or gui.repeater.active:
            return 0.0
        rest = gui.base.rest(self._lively)
        return rest if self.focused or not rest else UNFOCUSED_SECONDS

    @property
    def _lively(self) -> bool:
        return self.focused and self.gui.top is self.gui.base

    def use_surface(self, surface: pygame.Surface) -> None:
        if surface is not self.canvas.surface or self._looks(surface) != self._outfitted:
            self._outfit(surface)

    def _looks(self, surface: pygame.Surface) -> tuple[tuple[int, int], int, bool]:
        settings = self.gui.home.settings
        return surface.get_size(), settings.text_size, settings.colour_blind

    def _outfit(self, surface: pygame.Surface) -> None:
        size, text_size, colour_blind = self._outfitted = self._looks(surface)
        self.canvas = Canvas(
            surface, CanvasAssets(size, self.gui.pictures, text_size, colour_blind)
        )
        self.gui.exposed = True

    def handle(self, event: pygame.event.Event) -> None:
        gui = self.gui
        if not gui.running:
            return
        match event.type:
            case pygame.QUIT:
                leave_game(gui, then=gui.stop)
            case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
                self._focus(event.type == pygame.WINDOWFOCUSGAINED)
            case pygame.WINDOWMINIMIZED | pygame.APP_WILLENTERBACKGROUND | pygame.APP_TERMINATING:
                self._keep_safe(waiting=event.type != pygame.WINDOWMINIMIZED)
            case pygame.DROPFILE if is_meant_as_a_pack(Path(event.file)):
                self._packs.take(Path(event.file))
            case pygame.DROPFILE:
                gui.top.take_file(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                gui.exposed = True
            case kind:
                if kind == pygame.KEYDOWN and not self.focused:
                    self._focus(True)  # a bare X server sends keys without saying so
                self._dispatcher.handle(event, self.canvas)
        self._text_input.follow(gui.top.field is not None)

    def press(self, key: str) -> None:
        self._dispatcher.press(key)

    def tick(self, seconds: float) -> None:
        gui = self.gui
        gui.now += seconds
        gui.exposed |= gui.notices.tick(seconds if self.focused else 0)
        gui.base.tick(seconds, self._lively)
        if gui.home.playing:  # whatever screen hides it
            gui.home.playing.save_if_due()

    def repeat_held_key(self) -> None:
        gui = self.gui
        if gui.repeater.active:
            self._read_waiting()  # the key may have been let go during a slow step
        if gui.top.ready and (key := gui.repeater.due(gui.now, gui.top.repeat_interval)):
            self.press(key)

    def frame(self, seconds: float) -> list[pygame.Rect]:
        """Lets that much time pass, and paints. Returns the parts of the window that changed."""
        gui = self.gui
        self.tick(seconds)
        self.repeat_held_key()
        if self._packs.follow():
            self._outfit(self.canvas.surface)
        if gui.top is not self._painted:
            self._painted = gui.top
            gui.top.uncovered()
        for text in gui.home.take_notices():
            gui.tell(text)
        self.use_surface(self.canvas.surface)  # a setting may have changed how things look
        if self.canvas.keymap is not gui.keymap:
            self.canvas = Canvas(self.canvas.surface, self.canvas.assets.showing(gui.keymap))
            gui.exposed = True
        if gui.has_garbage:  # Python counts objects and not bytes, so it would wait far too long
            gui.has_garbage = False
            gc.collect()
        changed = self._paint()
        for script in self.canvas.assets.fonts.missing - self._scripts_warned_of:
            self._scripts_warned_of.add(script)
            gui.tell(NO_FONT.format(script))
        if gui.alarmed:
            self._read_waiting()
            gui.alarmed = False
        return changed

    def _read_waiting(self) -> None:
        for event in self._waiting_events():
            self.handle(event)

    def _paint(self) -> list[pygame.Rect]:
        gui, canvas = self.gui, self.canvas
        base, top = gui.base, gui.top
        if not (gui.exposed or base.dirty or top.dirty):
            return []
        area = base.dialog_area(canvas.box)
        if top is base and not gui.exposed:
            changed = base.refresh(canvas)
        else:
            base.draw(canvas)
            if top is not base:
                canvas.dim(area, BEHIND_DIALOG)
                top.draw(canvas)
            changed = [canvas.surface.get_rect()]
        gui.exposed = base.dirty = top.dirty = False
        return changed + gui.notices.draw(canvas, base.notice_area(canvas.box))

    def _focus(self, focused: bool) -> None:
        self.focused = focused
        self.gui.repeater.stop()
        if focused:
            self.gui.audio.resume()
        else:
            self.gui.audio.pause()
            self._keep_safe(waiting=False)

    def _keep_safe(self, *, waiting: bool) -> None:
        for screen in self.gui.screens:
            screen.keep_safe(waiting=waiting)
