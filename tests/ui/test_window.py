import pygame
import pytest

from arion.core.errors import DisplayError
from arion.ui.window import SMALLEST, RetinaWindow, open_window, starting_size


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1440)])
def test_the_window_starts_as_large_as_leaves_room_for_its_frame(desktop):
    width, height = starting_size(desktop)
    assert SMALLEST[0] <= width < desktop[0]
    assert SMALLEST[1] <= height <= desktop[1] - 80
    assert width * height > 0.85 * desktop[0] * desktop[1]


def test_a_driver_that_shows_nothing_is_refused_unless_it_was_asked_for(dummy_display, monkeypatch):
    assert open_window().surface.get_size() >= SMALLEST
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(DisplayError, match="no display"):
        open_window()


def test_leaving_full_screen_brings_back_the_window_as_it_was(dummy_display):
    window = open_window()
    pygame.display.set_mode((1100, 700))
    window.fill_screen(True)
    assert window.surface.get_flags() & pygame.FULLSCREEN
    window.fill_screen(False)
    assert not window.surface.get_flags() & pygame.FULLSCREEN
    assert window.surface.get_size() == (1100, 700)


def test_a_window_that_is_made_too_small_grows_back(dummy_display):
    window = open_window()
    pygame.display.set_mode((300, 700))
    window.keep_readable()
    assert window.surface.get_size() == (SMALLEST[0], 700)


def test_full_screen_takes_the_size_of_the_display_that_the_window_is_on(
    dummy_display, monkeypatch
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160), (1366, 768)])
    window = open_window()
    assert window.surface.get_size() == starting_size((1366, 768))
    window.fill_screen(True)
    assert window.surface.get_size() == (1024, 768)  # the dummy driver's one display


@pytest.mark.skipif(not hasattr(pygame, "Window"), reason="only pygame-ce has it")
def test_a_retina_window_gives_the_mouse_in_its_own_pixels(dummy_display, monkeypatch):
    window = RetinaWindow((1440, 900), full_screen=False)
    doubled = pygame.Surface([2 * side for side in window.surface.get_size()])
    monkeypatch.setattr(RetinaWindow, "surface", doubled)
    pygame.event.clear()
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 30), button=1))
    assert [event.pos for event in window.events()] == [(200, 60)]
    window._window.destroy()
