"""The first-person view: told what the party knows after each command, it animates the change."""

from collections.abc import Sequence

import pygame

from arion.game.views import ChartView, View
from arion.ui.pictures import Pictures
from arion.ui.render.options import ViewOptions
from arion.world.events import Event


class Viewport:
    def __init__(self, pictures: Pictures, options: ViewOptions | None = None) -> None:
        self.options = options or ViewOptions()
        self.busy = False
        self.dirty = True

    def show(self, view: View, chart: ChartView, events: Sequence[Event] = ()) -> None:
        self.dirty = True

    def advance(self, seconds: float) -> None: ...

    def finish(self) -> None: ...

    @property
    def rest(self) -> float:
        return 0.1

    def draw(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.fill("black", rect)
        self.dirty = False
