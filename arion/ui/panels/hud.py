"""Puts the play screen together: the view, all that lies on it, and the panels round it."""

import pygame

from arion.assist.overland import is_overland
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.fight_views import FeatView
from arion.game.views import ChartView, ShopView, View
from arion.storage.settings import Settings
from arion.ui.input.keymap import Device, button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import ButtonPanel, CachedPanel, Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu
from arion.ui.notices import Notice, draw_notice
from arion.ui.panels import banner, moments
from arion.ui.panels.automap import (
    MapStyle,
    cell_on_automap,
)
from arion.ui.panels.buttons import BUTTONS_HEIGHT, Button, draw_button, view_buttons
from arion.ui.panels.captions import NamePlate, hint_place, paint_hint, paint_plate
from arion.ui.panels.fight.headline import Headline, has_own_place
from arion.ui.panels.fight.panel import FightPanel
from arion.ui.panels.key_bar import hints_for, paint_strip
from arion.ui.panels.layout import Layout, lay_out
from arion.ui.panels.messages import MessageLog, height_for, paint_spill
from arion.ui.panels.reminders import Reminder, paint_reminder, reminder_place, reminders
from arion.ui.panels.shop import draw_shop
from arion.ui.panels.sound_marks import SoundMarks
from arion.ui.panels.surround import Surround
from arion.ui.panels.tips import COMPANION_TIP, MAP_TIP, PANEL_TIPS, draw_tip
from arion.ui.render.options import ViewOptions
from arion.ui.render.viewport import Viewport


def view_options(settings: Settings) -> ViewOptions:
    return ViewOptions(
        classic=settings.classic_view,
        reduced_motion=settings.reduced_motion,
        instant_steps=settings.instant_steps,
        highlight_veins=settings.highlight_veins,
        colour_blind=settings.colour_blind,
        brightness=settings.brightness,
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
        self.moment_opacity = 1.0
        self.feats: tuple[FeatView, ...] = ()  # on the fight bar
        self._playable = playable
        self._viewport = viewport
        self._wares = wares
        self._surround = Surround(lay_out(Box((0, 0), theme.DESIGN_SIZE)))
        self.spills = True  # whether messages too long for their panel go on over the view
        self._spill = CachedPanel(paint_spill, see_through=True)
        self._strip = ButtonPanel(paint_strip)
        self.fight = FightPanel(playable)
        self._hint = CachedPanel(paint_hint, see_through=True)
        self._plate = CachedPanel(paint_plate, see_through=True)
        self._banner = CachedPanel(banner.paint_banner, see_through=True)
        self._waiting = CachedPanel(moments.paint_waiting, see_through=True)
        self._reminders: list[CachedPanel[Reminder]] = []
        self._captions: list[CachedPanel[...]] = []
        self._below_hint = self._layout.view
        self.notice_area = self._layout.view  # under any hint, tag or banner
        self._fighting = False
        self._shop: ShopView | None = None
        self.marks = SoundMarks()
        self._on_view: list[Button] = []
        self._scale = 1.0
        self._buttons: Places = []  # of the view and the strip
        self._tip: tuple[Box, str] | None = None  # of the part of a panel that is pointed at
        self.pointed: str | None = None  # the key of the button under the mouse

    @property
    def buttons(self) -> Places:
        return self._buttons + self._surround.buttons

    @property
    def is_behind(self) -> bool:
        """Whether any panel waits for its turn to be painted."""
        return self._surround.is_behind

    @property
    def _layout(self) -> Layout:
        return self._surround.layout

    def point(self, at: tuple[int, int]) -> bool:
        """Returns whether that changes the tip."""
        tips = [(box, PANEL_TIPS.get(key, COMPANION_TIP)) for box, key in self._surround.buttons]
        tips.append((self._layout.automap, MAP_TIP))
        before, self._tip = self._tip, next((tip for tip in tips if tip[0].collidepoint(at)), None)
        return self._tip != before

    def command_for(self, key: str) -> Command | None:
        """Of a button that stands for a whole command."""
        return self.fight.commands.get(key) if self._fighting else None

    def cell_at(self, at: tuple[int, int], party_at: Cell) -> Cell | None:
        """The cell of the automap at that point, if it is on the automap."""
        box = self._layout.automap
        return cell_on_automap(box, self._scale, party_at, at) if box.collidepoint(at) else None

    def bare_view(self, at: tuple[int, int]) -> Box | None:
        """The box of the view, if that point is on it and no panel or button lies there."""
        layout, pixel = self._layout, (at[0] * self._scale, at[1] * self._scale)
        is_covered = (
            any(caption.covers(pixel) for caption in self._captions)
            or any(place.collidepoint(at) for place, _ in self.buttons)
            or (self._fighting and layout.fight_bar.collidepoint(at))
        )
        return (
            layout.view if layout.view.collidepoint(at) and not (is_covered or self._shop) else None
        )

    def watch(
        self, canvas: Canvas, view: View, chart: ChartView, messages: MessageLog, relative: bool
    ) -> bool:
        """Takes in how things stand. Returns whether the panels have moved."""
        self._shop, self._fighting = view.shop, Situation.of(view).is_a_fight
        companions = len(view.party) + len(view.fallen) - 1
        layout = lay_out(canvas.box, companions, in_danger=self._fighting or not view.safe)
        if have_moved := layout != self._layout:
            self._surround, self._tip = Surround(layout), None
        lines, spilt = messages.lines(canvas, layout.messages)
        style = MapStyle(
            self._viewport.surfaces, self._viewport.options.highlight_veins, is_overland(view)
        )
        headline = Headline.of(view) if self._fighting and has_own_place(canvas) else None
        self._surround.watch(canvas, view, chart, lines, style, headline)
        self._captions = []
        clear = layout.view.copy()
        if spilt and self.spills:
            place = clear.cut_top(height_for(spilt)).cut_left(layout.messages.width)
            self._spill.prepare(canvas, place, spilt)
            self._captions.append(self._spill)
        self._add_hint(canvas, clear)
        self._viewport.cover((clear.top - layout.view.top) / layout.view.height)
        if self._fighting:
            # A replay's controls have the strip.
            bar = layout.fight_bar.move(0, 0 if self._playable else -layout.strip.height)
            self.fight.prepare(canvas, bar, clear, view, self.feats)
            self._buttons = list(self.fight.buttons)
        else:
            self._strip.prepare(canvas, layout.strip, hints_for(view, canvas.keymap))
            self._buttons = list(self._strip.buttons)
        self._add_plate(canvas, view, clear)
        self._add_news(canvas, view, clear.copy())
        self._add_buttons(canvas, view, clear)
        self.marks.arrange(view, clear, relative=relative, classic=self._viewport.options.classic)
        self.marks.keep_clear_of([place for place, _ in self._buttons])
        return have_moved

    def draw_panels(self, canvas: Canvas, *, whole: bool, hurried: bool) -> list[pygame.Rect]:
        """Those round the view: all if `whole`, or else what has changed, or one if `hurried`."""
        if whole:
            canvas.surface.fill(theme.MORTAR)
        return self._surround.paint(canvas, whole=whole, hurried=hurried and not whole)

    def draw_scene(self, canvas: Canvas, map_problem: str) -> pygame.Rect:
        """The view, and all that lies on it, as the panels last saw things."""
        layout = self._layout
        if self._shop:
            canvas.fill(
                layout.view.copy().cut_top(self._below_hint.top - layout.view.top), theme.MORTAR
            )
            draw_shop(canvas, self._below_hint, self._shop, self._wares)
        else:
            self._viewport.draw(canvas.surface, canvas.pixels(layout.view))
        self.marks.draw(canvas)
        (self.fight if self._fighting else self._strip).show(canvas)
        for caption in self._captions:
            caption.show(canvas)
        for each in self._on_view:
            draw_button(canvas, each, lit=each.key == self.pointed)
        if canvas.keymap.device is Device.MOUSE:
            self._draw_pointed(canvas)
        if map_problem:
            words = f"The last good map stays until this is mended.\n{map_problem}"
            draw_notice(canvas, Notice(words), layout.view.inset(70, theme.MARGIN))
        return canvas.pixels(layout.scene)

    def _draw_pointed(self, canvas: Canvas) -> None:
        if self._tip:
            place, tip = self._tip
            draw_tip(canvas, tip, place, self._below_hint)
        elif self._fighting:
            self.fight.draw_pointed(canvas, self.pointed)

    def _add_hint(self, canvas: Canvas, clear: Box) -> None:
        """Cuts any hint off the top of the box."""
        if self.hint:
            self._hint.prepare(canvas, hint_place(canvas, self.hint, clear), self.hint)
            self._captions.append(self._hint)
        self._below_hint = clear.copy()

    def _add_plate(self, canvas: Canvas, view: View, clear: Box) -> None:
        if not (self.moment or self._viewport.options.classic) and (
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
            self._buttons.append((place, button(Verb.LEARN)))
            clear.cut_top(place.height + 4)
        self._add_reminders(canvas, view, clear)
        self.notice_area = clear
        if self.moment and not view.shop:
            place = banner.banner_place(canvas, self.moment, clear)
            if banner.would_hide_a_face(view) and not (self._fighting and self.fight.has_answers):
                has_buttons = canvas.keymap.device is Device.MOUSE
                place.bottom = clear.bottom - (BUTTONS_HEIGHT if has_buttons else theme.MARGIN)
            else:
                clear.cut_top(place.bottom - clear.top)
            self._banner.prepare(canvas, place, self.moment)
            self._banner.fade(self.moment_opacity)
            self._captions.append(self._banner)

    def _add_reminders(self, canvas: Canvas, view: View, clear: Box) -> None:
        """Cuts them off the top of the box."""
        for number, reminder in enumerate(reminders(view, self._playable)):
            if number == len(self._reminders):
                self._reminders.append(CachedPanel(paint_reminder, see_through=True))
            place = reminder_place(canvas, reminder, clear)
            self._reminders[number].prepare(canvas, place, reminder)
            self._captions.append(self._reminders[number])
            self._buttons += [(place, reminder.button)] if reminder.button else []

    def _add_buttons(self, canvas: Canvas, view: View, clear: Box) -> None:
        wanted = self._playable and canvas.keymap.device is Device.MOUSE and not view.shop
        self._on_view = (
            view_buttons(canvas, clear, self._layout.fight_bar, self._fighting) if wanted else []
        )
        self._scale = canvas.scale
        self._buttons += [(each.place, each.key) for each in self._on_view]
