"""What the title has done on another thread, so that its menu answers from the first frame."""

from concurrent.futures import Executor, Future, wait
from importlib import import_module

import pygame

from arion.storage.home import Home
from arion.ui.pictures import Pictures

NEXT_SCREENS = ("arion.ui.screens.creation", "arion.ui.screens.play")


class WarmUp:
    """With no worker, as in tests, the scene is painted at once and the rest when it is wanted."""

    def __init__(self, home: Home, worker: Executor | None) -> None:
        self._home, self._worker = home, worker
        self._painting: Future[pygame.Surface] | None = None
        self._loading: Future[object] | None = None

    def scene(self, pictures: Pictures, size: tuple[int, int]) -> pygame.Surface | None:
        """None until it is ready."""
        if self._worker is None:
            return _paint(pictures, size)
        # The window's own store of pictures is not for two threads.
        self._painting = self._painting or self._worker.submit(
            _paint, Pictures(pictures.root), size
        )
        self._loading = self._loading or self._worker.submit(_load, self._home)
        if not self._painting.done():
            return None
        painted, self._painting = self._painting.result(), None
        return painted if painted.get_size() == size else None

    def finish(self) -> None:
        """So that the content is not read twice. A fault in it is met again when it is needed."""
        if self._loading and not self._loading.cancel():
            wait([self._loading])


def _paint(pictures: Pictures, size: tuple[int, int]) -> pygame.Surface:
    from arion.ui.screens.backdrop import paint_backdrop

    return paint_backdrop(pictures, size)


def _load(home: Home) -> object:
    for name in NEXT_SCREENS:
        import_module(name)
    return home.content
