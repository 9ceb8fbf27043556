"""Puts the panels together, and paints again only those that have changed."""

import pygame

from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.fight_views import FeatView
from arion.game.views import ChartView, ShopView, View
from arion.storage.settings import Settings
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import Device, button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import CachedPanel
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu
from arion.ui.notices import Notice, draw_notice
from arion.ui.panels import moments, stealth_bar
from arion.ui.panels.automap import (
    MapPositions,
    MapStyle,
    cell_on_automap,
    paint_automap,
    paint_ear,
    paint_place,
)
from arion.ui.panels.buttons import Button, draw_button, view_buttons
from arion.ui.panels.captions import NamePlate, hint_height, paint_hint, paint_plate
from arion.ui.panels.fight.floor_plan import floor_plan
from arion.ui.panels.fight.panel import FightPanel
from arion.ui.panels.key_bar import draw_strip, hints_for
from arion.ui.panels.layout import Layout, lay_out
from arion.ui.panels.messages import MessageLog, height_for, paint_messages
from arion.ui.panels.reminders import Reminder, paint_reminder, reminder_place, reminders
from arion.ui.panels.senses import needs_of, paint_senses, silence_of
from arion.ui.panels.shop import draw_shop
from arion.ui.panels.sound_marks import SoundMarks, unseen_sounds
from arion.ui.panels.status import PartyTotals, paint_status
from arion.ui.render.options import ViewOptions
from arion.ui.render.viewport import Viewport


def view_options(settings: Settings) -> ViewOptions:
    return ViewOptions(
        classic=settings.classic_view,
        reduced_motion=settings.reduced_motion,
        instant_steps=settings.instant_steps,
        highlight_veins=settings.highlight_veins,
        colour_blind=settings.colour_blind,
    )


class Hud:
    def __init__(
        self,
        viewport: Viewport,
        wares: Menu,
        playable: bool = True,
    ) -> None:
        self.hint = ""
        self.moment: moments.Moment | None = None
        self.feats: tuple[FeatView, ...] = ()  # on the fight bar
        self._playable = playable
        self._viewport = viewport
        self._wares = wares
        self._layout: Layout = lay_out(Box((0, 0), theme.DESIGN_SIZE))
        self._messages = CachedPanel(paint_messages)
        self._spill = CachedPanel(paint_messages)
        self._senses = CachedPanel(paint_senses)
        self._place = CachedPanel(paint_place)
        self._automap = CachedPanel(paint_automap)
        self._ear = CachedPanel(paint_ear)
        self._status = CachedPanel(paint_status)
        self._strip = CachedPanel(self._paint_strip)
        self.fight = FightPanel(playable)
        self._hint = CachedPanel(paint_hint)
        self._plate = CachedPanel(paint_plate)
        self._banner = CachedPanel(moments.paint_banner)
        self._waiting = CachedPanel(moments.paint_waiting)
        self._reminders: list[CachedPanel[Reminder]] = []
        self._stealth = CachedPanel(self._paint_stealth)
        self._toggles: list[tuple[Box, Verb]] = []
        self._captions: list[CachedPanel[...]] = []
        self._below_hint = self._layout.view
        self._strip_buttons: list[tuple[Box, str]] = []
        self._spilling = self._fighting = False
        self._shop: ShopView | None = None
        self.marks = SoundMarks()
        self._on_view: list[Button] = []
        self._scale = 1.0
        self.buttons: list[tuple[Box, str]] = []
        self.pointed: str | None = None  # the key of the button under the mouse

    def command_for(self, key: str) -> Command | None:
        """Of a button that stands for a whole command."""
        return self.fight.commands.get(key) if self._fighting else None

    def cell_at(self, at: tuple[int, int], party_at: Cell) -> Cell | None:
        """The cell of the automap at that point, if it is on the automap."""
        box = self._layout.automap
        return cell_on_automap(box, self._scale, party_at, at) if box.collidepoint(at) else None

    def draw_panels(
        self,
        canvas: Canvas,
        view: View,
        chart: ChartView,
        messages: MessageLog,
        relative: bool,
        whole: bool,
    ) -> list[pygame.Rect]:
        """Everything round the view: all of it if `whole`, or else what has changed."""
        layout = self._layout = lay_out(canvas.box)
        if whole:
            canvas.surface.fill(theme.MORTAR)
        lines, spilt = messages.lines(canvas, layout.messages)
        needs, sounds = needs_of(view), unseen_sounds(view)
        volume = max((sound.volume for sound in sounds), default=0)
        map_style = MapStyle(self._viewport.surfaces, self._viewport.options.highlight_veins)
        panels: dict[CachedPanel[...], bool] = {
            self._messages: self._messages.prepare(canvas, layout.messages, lines),
            self._senses: self._senses.prepare(
                canvas,
                layout.senses,
                view.exits,
                view.facing,
                needs,
                sounds,
                view.dins,
                silence_of(view),
            ),
            self._place: self._place.prepare(canvas, layout.place, view.place, view.time),
            self._automap: self._automap.prepare(
                canvas, layout.automap, chart, MapPositions.of(view), map_style
            ),
            self._ear: self._ear.prepare(canvas, layout.ear, volume, view.deaf, view.facing),
            self._status: self._status.prepare(
                canvas, layout.status, view.party, view.fallen, PartyTotals.of(view)
            ),
        }
        self._spilling = bool(spilt)
        clear = layout.view.copy()
        if spilt:
            self._spill.prepare(canvas, clear.cut_top(height_for(spilt)), spilt)
        self._captions = []
        toggles = self._add_stealth(canvas, view, chart, clear)
        self._add_hint(canvas, clear)
        self._viewport.cover((clear.top - layout.view.top) / layout.view.height)
        self._shop, self._fighting = view.shop, Situation.of(view).is_a_fight
        if self._fighting:
            # A replay's controls have the strip.
            card = layout.card.move(0, 0 if self._playable else -layout.strip.height)
            plan = floor_plan(view, chart, self._viewport.surfaces)
            self.fight.prepare(canvas, card, clear, view, plan, self.feats)
            self.buttons = list(self.fight.buttons)
        else:
            self._strip.prepare(canvas, layout.strip, hints_for(view, canvas.keymap))
            self.buttons = [
                (box.move(layout.strip.topleft), key) for box, key in self._strip_buttons
            ]
        self.buttons += toggles
        self._add_plate(canvas, view, clear)
        self._add_news(canvas, view, clear.copy())
        self._add_buttons(canvas, view, clear)
        self.marks.arrange(view, clear, relative=relative, classic=self._viewport.options.classic)
        return [panel.show(canvas) for panel, changed in panels.items() if changed or whole]

    def draw_scene(self, canvas: Canvas, map_problem: str) -> pygame.Rect:
        """The view, and all that lies on it, as the panels last saw things."""
        layout = self._layout
        if self._shop:
            draw_shop(canvas, self._below_hint, self._shop, self._wares)
        else:
            self._viewport.draw(canvas.surface, canvas.pixels(layout.view))
            canvas.outline(layout.view, theme.EDGE)
        self.marks.draw(canvas)
        (self.fight if self._fighting else self._strip).show(canvas)
        for caption in self._captions:
            caption.show(canvas)
        if self._spilling:
            self._spill.show(canvas)
        for each in self._on_view:
            draw_button(canvas, each, lit=each.key == self.pointed)
        if self._fighting and canvas.keymap.device is Device.MOUSE:
            self.fight.draw_pointed(canvas, self.pointed)
        if map_problem:
            words = f"The last good map stays until this is mended.\n{map_problem}"
            draw_notice(canvas, Notice(words), layout.view.inset(70, theme.MARGIN))
        return canvas.pixels(layout.scene)

    def _add_stealth(
        self, canvas: Canvas, view: View, chart: ChartView, clear: Box
    ) -> list[tuple[Box, str]]:
        """Cuts the bar off the top of the box, wherever there is danger. Returns its buttons."""
        if view.safe or view.shop:
            return []
        bar = clear.cut_top(stealth_bar.HEIGHT)
        readings = stealth_bar.readings(view, chart, self._viewport.surfaces)
        self._stealth.prepare(canvas, bar, readings, view.stealth.unrest)
        self._captions.append(self._stealth)
        return [(box.move(bar.topleft), button(verb)) for box, verb in self._toggles]

    def _add_hint(self, canvas: Canvas, clear: Box) -> None:
        """Cuts any hint off the top of the box."""
        if self.hint:
            place = clear.cut_top(hint_height(canvas, self.hint, clear.width))
            self._hint.prepare(canvas, place, self.hint)
            self._captions.append(self._hint)
        self._below_hint = clear.copy()

    def _add_plate(self, canvas: Canvas, view: View, clear: Box) -> None:
        if not self._viewport.options.classic and (
            plate := NamePlate.of(view) or NamePlate.of_thing(view)
        ):
            self._plate.prepare(canvas, plate.place(canvas, clear), plate)
            self._captions.append(self._plate)

    def _add_news(self, canvas: Canvas, view: View, clear: Box) -> None:
        """The sign that a talent waits, and under it the reminders and any banner."""
        if self._playable and (waiting := moments.waiting_hint(canvas, view)):
            place = moments.waiting_place(canvas, waiting, clear)
            self._waiting.prepare(canvas, place, waiting)
            self._captions.append(self._waiting)
            self.buttons.append((place, button(Verb.LEARN)))
            clear.cut_top(place.height + 4)
        self._add_reminders(canvas, view, clear)
        if self.moment and not view.shop:
            place = moments.banner_place(canvas, self.moment, clear)
            if self._fighting and not self.fight.has_answers and moments.would_hide_a_face(view):
                place.bottom = clear.bottom - theme.MARGIN
            self._banner.prepare(canvas, place, self.moment)
            self._captions.append(self._banner)

    def _add_reminders(self, canvas: Canvas, view: View, clear: Box) -> None:
        """Cuts them off the top of the box."""
        for number, reminder in enumerate(reminders(view, self._playable)):
            if number == len(self._reminders):
                self._reminders.append(CachedPanel(paint_reminder))
            place = reminder_place(canvas, reminder, clear)
            self._reminders[number].prepare(canvas, place, reminder)
            self._captions.append(self._reminders[number])
            self.buttons += [(place, reminder.button)] if reminder.button else []

    def _add_buttons(self, canvas: Canvas, view: View, clear: Box) -> None:
        """Those on the view, and the panels that a click opens at full size."""
        wanted = self._playable and canvas.keymap.device is Device.MOUSE and not view.shop
        self._on_view = view_buttons(clear, self._fighting) if wanted else []
        self._scale = canvas.scale
        self.buttons += [
            *((each.place, each.key) for each in self._on_view),
            (self._layout.messages, button(Action.HISTORY)),
            (self._layout.place, button(Action.MAP)),
            (self._layout.status, button(Action.SHEET)),
        ]

    def _paint_stealth(
        self, canvas: Canvas, readings: tuple[stealth_bar.Reading, ...], unrest: int | None
    ) -> None:
        self._toggles = stealth_bar.paint_stealth(canvas, readings, unrest)

    def _paint_strip(self, canvas: Canvas, hints: tuple[Hint, ...]) -> None:
        self._strip_buttons = draw_strip(canvas, canvas.box, hints)
