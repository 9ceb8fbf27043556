"""A drawing that is kept until what it shows has changed."""

from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec

import pygame

from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

P = ParamSpec("P")
Places = list[tuple[Box, str]]  # where a click stands for each key


class CachedPanel(Generic[P]):
    """The painter fills a canvas of the layer's own size, going by its arguments alone."""

    def __init__(
        self, painter: Callable[Concatenate[Canvas, P], object], *, see_through: bool = False
    ) -> None:
        self._painter = painter
        self._flags = pygame.SRCALPHA if see_through else 0
        self._surface = pygame.Surface((0, 0))
        self._area = pygame.Rect(0, 0, 0, 0)
        self._shown: object = None

    def prepare(self, canvas: Canvas, box: Box, /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Paints afresh if anything differs from last time, and says whether it did."""
        area = canvas.pixels(box)
        wanted = (canvas.assets, area, args, kwargs)
        if wanted == self._shown:
            return False
        if area.size != self._surface.get_size():
            self._surface = pygame.Surface(area.size, self._flags, 32)
        elif self._flags:
            self._surface.fill((0, 0, 0, 0))
        self._area, self._shown = area, wanted
        self._keep(self._painter(Canvas(self._surface, canvas.assets), *args, **kwargs), box)
        return True

    def fade(self, opacity: float) -> None:
        self._surface.set_alpha(round(255 * opacity))

    def covers(self, pixel: tuple[float, float]) -> bool:
        """Whether it hides what is under it there."""
        return not self._flags and self._area.collidepoint(pixel)

    def show(self, canvas: Canvas) -> pygame.Rect:
        return canvas.surface.blit(self._surface, self._area)

    def _keep(self, returned: Any, box: Box) -> None:
        """Takes what the painter has returned."""


class ButtonPanel(CachedPanel[P]):
    """Its painter returns the places that can be clicked."""

    def __init__(
        self, painter: Callable[Concatenate[Canvas, P], Places], *, see_through: bool = False
    ) -> None:
        super().__init__(painter, see_through=see_through)
        self.buttons: Places = []  # in the window's units

    def _keep(self, returned: Places, box: Box) -> None:
        self.buttons = [(place.move(box.topleft), key) for place, key in returned]
