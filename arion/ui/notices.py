"""Word from outside the story, such as a save that has failed, shown over any screen."""

from typing import NamedTuple

import pygame

from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas

WIDTH = 720
MOST_LINES = 5
MOST_SHOWN = 3
GOOD_NEWS_SECONDS = 2.0
PROBLEM_SECONDS = 10.0


class Notice(NamedTuple):
    text: str
    problem: bool = True


def draw_notice(canvas: Canvas, notice: Notice, area: Box) -> Box:
    """Cuts its place off the top of the area."""
    frame = 58
    width = min(WIDTH, area.width, canvas.width_of(notice.text, theme.BODY) + frame)
    height = canvas.height_of(notice.text, theme.BODY, width - frame)
    height = min(height, MOST_LINES * theme.BODY.leading) + 16
    place = area.cut_top(height, gap=6).centred(width, height)
    colour = theme.ON_STONE.bad if notice.problem else theme.ACCENT
    canvas.fill(place, theme.MORTAR)
    canvas.outline(place, colour)
    rest = place.inset(14, 8)
    sign = rest.cut_left(20, gap=10).cut_top(theme.BODY.leading)
    canvas.icon("alert" if notice.problem else "tick", sign, colour)
    canvas.paragraph(notice.text, rest, theme.BODY, theme.BONE)
    return place


class Notices:
    """The first few are shown. The time of each runs only while it is."""

    def __init__(self) -> None:
        self._seconds_left: dict[Notice, float] = {}

    @property
    def shown(self) -> list[Notice]:
        return list(self._seconds_left)[:MOST_SHOWN]

    def add(self, notice: Notice) -> None:
        self._seconds_left[notice] = PROBLEM_SECONDS if notice.problem else GOOD_NEWS_SECONDS

    def tick(self, seconds: float) -> bool:
        """Returns whether any has gone."""
        before = len(self._seconds_left)
        for notice in self.shown:
            self._seconds_left[notice] -= seconds
            if self._seconds_left[notice] <= 0:
                del self._seconds_left[notice]
        return len(self._seconds_left) < before

    def draw(self, canvas: Canvas, area: Box) -> list[pygame.Rect]:
        rest = area.inset(theme.MARGIN)
        return [canvas.pixels(draw_notice(canvas, notice, rest)) for notice in self.shown]
