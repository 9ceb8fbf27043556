"""Opens the window, and keeps it to a size that can be read."""

import os
import sys
import time
import warnings
from abc import ABC, abstractmethod

import pygame

from arion.core.errors import DisplayError
from arion.ui.pictures import Pictures

TITLE = "Arion"
SMALLEST = (1024, 640)
SHARE_OF_DESKTOP = (0.98, 0.91)
FRAME_HEIGHT = 96  # at least, for the title bar and a task bar
WIDEST = 2.1  # times its height: the view shows no more of a corridor for being wider
SETTLING_TRIES, SETTLING_MILLISECONDS = 4, 40
NO_DISPLAY = "Cannot open a window: there is no display. Run Arion on a desktop, or set DISPLAY."
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_ITS_OWN_DISPLAY = (0, 0)  # as a size, takes that of the display which the window is on
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def starting_size(desktop: tuple[int, int]) -> tuple[int, int]:
    height = min(round(desktop[1] * SHARE_OF_DESKTOP[1]), desktop[1] - FRAME_HEIGHT)
    height = max(height, SMALLEST[1])
    width = max(round(min(desktop[0] * SHARE_OF_DESKTOP[0], height * WIDEST)), SMALLEST[0])
    return min(width, desktop[0]), min(height, desktop[1])


def open_window(full_screen: bool = False) -> "Window":
    """Raises DisplayError if none can be opened."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or text is blurred
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
        raise DisplayError(NO_DISPLAY)  # before Wayland's library adds complaints of its own
    try:
        pygame.display.init()
        _check_driver(pygame.display.get_driver().lower())
        pygame.font.init()
        # It opens on whichever display has the mouse, and so must fit them all.
        widths, heights = zip(*pygame.display.get_desktop_sizes(), strict=True)
        is_retina = sys.platform == "darwin" and hasattr(pygame, "Window")  # only pygame-ce has it
        kind = RetinaWindow if is_retina else PlainWindow
        return kind((min(widths), min(heights)), full_screen)
    except pygame.error as error:
        raise DisplayError(f"Cannot open a window: {error}.") from error


class Window(ABC):
    """Its surface, and the places in its mouse events, are in the display's own pixels."""

    @property
    @abstractmethod
    def surface(self) -> pygame.Surface: ...

    @abstractmethod
    def present(self, changed: list[pygame.Rect]) -> None: ...

    @abstractmethod
    def fill_screen(self, wanted: bool) -> None:
        """That of the display which the window is on."""

    @abstractmethod
    def keep_readable(self) -> None:
        """Grows a window that is too small. A desktop that insists on its size has its way."""

    @abstractmethod
    def show(self) -> None:
        """Puts what has been drawn on the screen, before the loop has begun."""

    def events(self) -> list[pygame.event.Event]:
        """Those that are waiting."""
        return [self._in_pixels(event) for event in pygame.event.get()]

    def wait(self, seconds: float, *, promptly: bool) -> list[pygame.event.Event]:
        if not promptly:
            time.sleep(seconds)  # pygame's own wait wakes a thousand times a second
            return self.events()
        first = pygame.event.wait(max(1, round(seconds * 1000)))
        return [] if first.type == pygame.NOEVENT else [self._in_pixels(first), *self.events()]

    def _in_pixels(self, event: pygame.event.Event) -> pygame.event.Event:
        return event


class PlainWindow(Window):
    """Where a point of the desktop is a pixel. Only what has changed is sent to the display."""

    def __init__(self, desktop: tuple[int, int], full_screen: bool) -> None:
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(Pictures().load("icon"))
        self._desktop = desktop
        self._windowed_size = starting_size(desktop)
        self._refused_size: tuple[int, int] | None = None
        self._open(full_screen)

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def present(self, changed: list[pygame.Rect]) -> None:
        pygame.display.update(changed)

    def show(self) -> None:
        pygame.event.pump()
        pygame.display.flip()

    def fill_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            if wanted:
                self._windowed_size = self.surface.get_size()
            with warnings.catch_warnings():  # that the desktop has chosen another size
                warnings.simplefilter("ignore", RuntimeWarning)
                self._open(wanted)
                self._await_size()

    def keep_readable(self) -> None:
        size = self.surface.get_size()
        width, height = map(max, size, map(min, SMALLEST, self._desktop))
        if size not in ((width, height), self._refused_size) and not self._full_screen:
            self._refused_size = size
            pygame.display.set_mode((width, height), pygame.RESIZABLE)

    def _await_size(self) -> None:
        """A window that leaves full screen is resized by the desktop, a moment after we ask."""
        for _ in range(SETTLING_TRIES):
            _let_it_move()
            if not self._full_screen and self.surface.get_size() != self._windowed_size:
                self._open(full_screen=False)

    def _open(self, full_screen: bool) -> None:
        self._full_screen = full_screen
        if full_screen:
            pygame.display.set_mode(_ITS_OWN_DISPLAY, pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)


class RetinaWindow(Window):
    """For macOS, where `set_mode` would give one blurred pixel for every four of the display's."""

    def __init__(self, desktop: tuple[int, int], full_screen: bool) -> None:
        size = starting_size(desktop)
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.set_icon(Pictures().load("icon"))
        self._window.minimum_size = min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1])
        self._full_screen = False
        self.fill_screen(full_screen)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def present(self, changed: list[pygame.Rect]) -> None:
        self._window.flip()

    def show(self) -> None:
        pygame.event.pump()
        self._window.flip()

    def fill_screen(self, wanted: bool) -> None:
        if wanted == self._full_screen:
            return
        self._full_screen = wanted
        if wanted:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        for _ in range(SETTLING_TRIES):
            _let_it_move()

    def keep_readable(self) -> None:
        """The desktop holds it to its minimum size."""

    def _in_pixels(self, event: pygame.event.Event) -> pygame.event.Event:
        if hasattr(event, "pos"):
            density = self.surface.get_width() / self._window.size[0]
            event.pos = tuple(round(each * density) for each in event.pos)
        return event


def _let_it_move() -> None:
    pygame.time.wait(SETTLING_MILLISECONDS)
    pygame.event.clear(pygame.MOUSEMOTION)  # the window has moved, and not the mouse


def _check_driver(driver: str) -> None:
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise DisplayError(NO_DISPLAY)
    if driver == "x11":
        # Without a graphics card, X11's own copying is many times faster than OpenGL's.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
