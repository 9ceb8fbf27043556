"""Opens the window, and keeps it to a size that can be read."""

import os
import sys
import warnings

import pygame

from arion.core.errors import DisplayError
from arion.ui.kit.theme import DESIGN_SIZE
from arion.ui.pictures import Pictures

SMALLEST = (1024, 640)
SHARE_OF_DESKTOP = 0.86  # leaves room for the title bar and a task bar
SETTLING_TRIES, SETTLING_MILLISECONDS = 4, 40
NO_DISPLAY = "Cannot open a window: there is no display. Run Arion on a desktop, or set DISPLAY."
_SIGNS_OF_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def starting_size(desktop: tuple[int, int]) -> tuple[int, int]:
    scale = SHARE_OF_DESKTOP * min(desktop[0] / DESIGN_SIZE[0], desktop[1] / DESIGN_SIZE[1])
    scale = max(scale, SMALLEST[0] / DESIGN_SIZE[0])
    width, height = (round(side * scale) for side in DESIGN_SIZE)
    return min(width, desktop[0]), min(height, desktop[1])


class Window:
    def __init__(self, full_screen: bool = False) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or text is blurred
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        self._refused_size: tuple[int, int] | None = None
        if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DISPLAY)):
            raise DisplayError(NO_DISPLAY)  # before Wayland's library adds complaints of its own
        try:
            pygame.display.init()
            _check_driver(pygame.display.get_driver().lower())
            pygame.font.init()
            pygame.display.set_caption("Arion")
            pygame.display.set_icon(Pictures().load("icon"))
            self._desktop = pygame.display.get_desktop_sizes()[0]
            self._windowed_size = starting_size(self._desktop)
            self._open(full_screen)
        except pygame.error as error:
            raise DisplayError(f"Cannot open a window: {error}.") from error

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def show(self) -> None:
        """Puts what has been drawn on the screen, before the loop has begun."""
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

    def _await_size(self) -> None:
        """A window that leaves full screen is resized by the desktop, a moment after we ask."""
        for _ in range(SETTLING_TRIES):
            pygame.time.wait(SETTLING_MILLISECONDS)
            pygame.event.clear(pygame.MOUSEMOTION)  # the window has moved, and not the mouse
            if not self._full_screen and self.surface.get_size() != self._windowed_size:
                self._open(full_screen=False)

    def _open(self, full_screen: bool) -> None:
        self._full_screen = full_screen
        if full_screen:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)

    def keep_readable(self) -> None:
        """Grows a window that is too small. A desktop that insists on its size has its way."""
        size = self.surface.get_size()
        width, height = map(max, size, map(min, SMALLEST, self._desktop))
        if size not in ((width, height), self._refused_size) and not self._full_screen:
            self._refused_size = size
            pygame.display.set_mode((width, height), pygame.RESIZABLE)


def _check_driver(driver: str) -> None:
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise DisplayError(NO_DISPLAY)
    if driver == "x11":
        # Without a graphics card, X11's own copying is many times faster than OpenGL's.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
