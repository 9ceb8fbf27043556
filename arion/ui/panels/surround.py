"""The panels round the view. While the party moves they take turns to be painted."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from arion.game.commands import Verb
from arion.game.views import ChartView, View
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.ui.input.situation import Situation
from arion.ui.kit.cached_panel import ButtonPanel, CachedPanel, Places
from arion.ui.kit.canvas import Canvas
from arion.ui.panels import footing
from arion.ui.panels.automap import (
    Conditions,
    MapPositions,
    MapStyle,
    paint_automap,
    paint_ear,
    paint_place,
)
from arion.ui.panels.fight.floor_plan import floor_plan
from arion.ui.panels.fight.headline import Headline, paint_panel
from arion.ui.panels.layout import Layout
from arion.ui.panels.messages import Line, paint_messages
from arion.ui.panels.senses import needs_of, paint_senses, silence_of
from arion.ui.panels.sound_marks import unseen_sounds
from arion.ui.panels.status import PartyTotals, paint_status


def _paint_news(canvas: Canvas, news: Headline | tuple[Any, ...]) -> Places:
    if not isinstance(news, Headline):
        return paint_senses(canvas, *news)
    paint_panel(canvas, news)
    return [(canvas.box, button(Action.ODDS))]


class Surround:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._messages = CachedPanel(paint_messages)
        self._senses = ButtonPanel(_paint_news)
        self._place = CachedPanel(paint_place)
        self._ear = CachedPanel(paint_ear)
        self._automap = CachedPanel(paint_automap)
        self._footing = ButtonPanel(footing.paint_footing)
        self._status = ButtonPanel(paint_status)
        self._due: dict[CachedPanel[...], Callable[[], bool]] = {}  # the longest waiting first

    @property
    def is_behind(self) -> bool:
        return bool(self._due)

    @property
    def buttons(self) -> Places:
        return [
            *self._senses.buttons,
            *self._footing.buttons,
            *self._status.buttons,
            (self.layout.messages, button(Action.HISTORY)),
            (self.layout.place, button(Action.MAP)),
            (self.layout.ear, button(Verb.WAIT)),
        ]

    def watch(
        self,
        canvas: Canvas,
        view: View,
        chart: ChartView,
        lines: tuple[Line, ...],
        style: MapStyle,
        headline: Headline | None,
    ) -> None:
        """Notes what each panel is to show, and paints none. A headline displaces the senses."""
        layout, sounds, due = self.layout, unseen_sounds(view), self._due
        volume = max((sound.volume for sound in sounds), default=0)
        felt = (view.exits, view.facing, needs_of(view), sounds, view.dins, silence_of(view))
        positions, totals = MapPositions.of(view), PartyTotals.of(view)
        due[self._status] = lambda: self._status.prepare(
            canvas, layout.status, view.party, view.fallen, totals
        )
        due[self._messages] = lambda: self._messages.prepare(canvas, layout.messages, lines)
        due[self._automap] = lambda: self._automap.prepare(
            canvas, layout.automap, chart, positions, style, Conditions.of(view)
        )
        due[self._senses] = lambda: self._senses.prepare(canvas, layout.senses, headline or felt)
        due[self._ear] = lambda: self._ear.prepare(canvas, layout.ear, volume, view.deaf)
        due[self._place] = lambda: self._place.prepare(canvas, layout.place, view.place, view.time)
        if layout.footing.height:
            due[self._footing] = partial(self._prepare_footing, canvas, view, chart, style)

    def paint(self, canvas: Canvas, *, whole: bool, hurried: bool) -> list[pygame.Rect]:
        """Those that have changed, or all if `whole`. If `hurried`, it stops after one."""
        painted: list[pygame.Rect] = []
        while self._due and not (hurried and painted):
            panel = next(iter(self._due))
            if self._due.pop(panel)() or whole:
                painted.append(panel.show(canvas))
        return painted

    def _prepare_footing(
        self, canvas: Canvas, view: View, chart: ChartView, style: MapStyle
    ) -> bool:
        plan = floor_plan(view, chart, style.surfaces) if Situation.of(view).is_a_fight else None
        readings = footing.readings(view, chart, style.surfaces)
        return self._footing.prepare(
            canvas, self.layout.footing, readings, view.stealth.unrest, plan
        )
