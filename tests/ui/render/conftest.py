import pygame
import pytest

from arion.ui.pictures import Pictures
from arion.ui.render.options import ViewOptions
from arion.ui.render.viewport import Viewport
from support.scenes import content


class Window:
    """A viewport whose frames come back as signed RGB arrays, indexed by column and row."""

    def __init__(self, viewport):
        self.viewport = viewport

    def set(self, **options):
        self.viewport.options = ViewOptions(**options)

    def frame(self, after=0.0, size=(160, 100)):
        self.viewport.advance(after)
        surface = pygame.Surface(size, 0, 32)
        self.viewport.draw(surface, surface.get_rect())
        return pygame.surfarray.array3d(surface).astype(int)

    def still(self, sight, size=(160, 100)):
        self.viewport.show(*sight)
        self.viewport.finish()
        return self.frame(size=size)


@pytest.fixture(scope="session")
def pictures():
    return Pictures()


@pytest.fixture
def window(pictures):
    pygame.font.init()
    return Window(Viewport(pictures, surfaces=content().surfaces))


@pytest.fixture
def calm(window):
    """With no flicker, so that equal scenes give equal frames."""
    window.set(reduced_motion=True)
    return window
