import pygame
import pytest

from arion.core.errors import DisplayError
from arion.ui.window import SMALLEST, Window, starting_size


@pytest.mark.parametrize("desktop", [(1280, 720), (1366, 768), (1920, 1080), (2560, 1440)])
def test_the_window_starts_readable_and_with_room_for_its_frame(desktop):
    width, height = starting_size(desktop)
    assert SMALLEST[0] <= width < desktop[0]
    assert SMALLEST[1] <= height <= desktop[1] - 80


def test_a_driver_that_shows_nothing_is_refused_unless_it_was_asked_for(dummy_display, monkeypatch):
    assert Window().surface.get_size() >= SMALLEST
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(DisplayError, match="no display"):
        Window()


def test_leaving_full_screen_brings_back_the_window_as_it_was(dummy_display):
    window = Window()
    pygame.display.set_mode((1100, 700))
    window.fill_screen(True)
    assert window.surface.get_flags() & pygame.FULLSCREEN
    window.fill_screen(False)
    assert not window.surface.get_flags() & pygame.FULLSCREEN
    assert window.surface.get_size() == (1100, 700)


def test_a_window_that_is_made_too_small_grows_back(dummy_display):
    window = Window()
    pygame.display.set_mode((300, 700))
    window.keep_readable()
    assert window.surface.get_size() == (SMALLEST[0], 700)
