"""The play screen: what each key sets in motion, and when the panels are painted."""

from collections.abc import Callable
from functools import partial

import pygame

from arion.application.session import Session
from arion.assist.approaching import approach, foe_to_approach
from arion.assist.destinations import destinations
from arion.assist.errand import Errand
from arion.assist.explore import Trail, explore
from arion.assist.reaching import head_for
from arion.assist.rest import rest
from arion.assist.running import run
from arion.assist.travel import to_ladder, travel
from arion.frontend.fights import way_off
from arion.frontend.phrases import RELOADED
from arion.game.commands import Command, Outcome, Question, Verb
from arion.game.views import View
from arion.ui.gui import IDLE_SECONDS, Gui, Screen
from arion.ui.input.bindings import MOVES, QUICK, Action, Nav, navigation
from arion.ui.input.keys import KEYPAD
from arion.ui.input.situation import Situation
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu, Row
from arion.ui.panels.fight.odds import odds_page
from arion.ui.panels.fight.styles import next_style
from arion.ui.panels.hud import Hud, view_options
from arion.ui.panels.key_bar import needs_choosing
from arion.ui.panels.layout import lay_out
from arion.ui.panels.shop import ware_rows
from arion.ui.panels.sound_marks import RIPPLE_FRAME
from arion.ui.panels.status import sheet_key
from arion.ui.screens.commands import commands_for
from arion.ui.screens.controller import PlayController
from arion.ui.screens.deeds import Repertoire
from arion.ui.screens.dialogs import PageDialog
from arion.ui.screens.help import HelpScreen
from arion.ui.screens.history import HistoryScreen
from arion.ui.screens.inventory import InventoryScreen
from arion.ui.screens.map import MapScreen
from arion.ui.screens.menus import lettered_menu, pause_menu
from arion.ui.screens.sheet import SheetScreen, sheets_of
from arion.ui.screens.view_mouse import ViewMouse
from arion.ui.tutorial import Tutorial
from arion.world.terrain import Terrain

ERRAND_HASTE = 2.5  # how much faster steps are shown when the party finds its own way
LADDERS: dict[Verb | Action, Terrain] = {Verb.UP: Terrain.LADDER_UP, Verb.DOWN: Terrain.LADDER_DOWN}


class PlayScreen(Screen):
    shows_a_game = True
    repeat_interval = 0.11  # or instant steps would be too fast to steer

    def __init__(self, gui: Gui, session: Session) -> None:
        super().__init__(gui)
        self.session = session
        self.controller = PlayController(gui, session, self._changed, self._reloaded)
        self.viewport = self.controller.viewport
        self._wares = Menu((), columns=2)
        self._hud = Hud(self.viewport, self._wares)
        self._mouse = ViewMouse(self.controller, self._hud.bare_view)
        self.tutorial = Tutorial(gui.home)
        self._trail = Trail()
        self._map_problem = self._last_key = ""
        self._panels_stale = True
        self._panels_put_off = False

    @property
    def view(self) -> View:
        return self.controller.view

    def open(self) -> None:
        self.gui.unwind()
        self.gui.push(self)
        self.uncovered()
        self.controller.look()
        if self.view.dead:
            self.controller.show_ending()

    def perform(self, command: Command) -> Outcome:
        return self.controller.perform(command)

    def press(self, key: str) -> None:
        controller = self.controller
        if controller.errand:
            controller.errand = None  # any key stops it, and does no more
            return
        is_rote, self._last_key = key == self._last_key, key
        if not controller.catch_up() or (is_rote and controller.just_threatened):
            return
        does, self._hud.fight.on_keypad = self._meaning(key), KEYPAD in key
        # A blow that was meant for a foe who has just fallen must not climb a ladder.
        in_a_fight = self.gui.keymap.meaning(key, Situation.FIGHTING)
        is_stray = (
            does in (Verb.INTERACT, Verb.SEARCH, Action.EXPLORE, Action.REST)
            and in_a_fight is not does
        )
        if command := self._hud.command_for(key):
            self.perform(command)
        elif key in (members := [sheet_key(n) for n in range(len(self.view.party))]):
            sheets = sheets_of(self.session.game)
            self.gui.push(SheetScreen(self.gui, sheets, first=members.index(key)))
        elif self.menu and navigation(key) not in (None, Nav.BACK) and does is not Action.COMMANDS:
            super().press(key)
        elif does in MOVES and self.viewport.busy:
            controller.queued = Verb(does)
        elif does and not (is_stray and controller.just_fought):
            self.do(does)

    def _meaning(self, key: str) -> Verb | Action | None:
        return self.gui.keymap.meaning(key, Situation.of(self.view))

    def key_at(self, at: tuple[int, int]) -> str | None:
        """A click meant for a foe who has just fallen must not press what lay under the card."""
        is_stray = self.controller.just_fought and not Situation.of(self.view).is_a_fight
        return None if is_stray else super().key_at(at)

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        key = self.key_at(at)
        self.dirty |= self._mouse.point(at) | self._hud.point(at) or key != self._hud.pointed
        self._hud.pointed = key

    def click(self, at: tuple[int, int]) -> None:
        controller, cell = self.controller, self._hud.cell_at(at, self.view.at)
        if controller.errand:
            controller.errand = None
        elif cell is None:
            if not self._mouse.click(at):
                super().click(at)
        elif cell == self.view.at or controller.chart.terrain(cell) is Terrain.UNKNOWN:
            self.do(Action.MAP)
        elif controller.catch_up():
            controller.set_out(head_for(self.session.game, cell))

    @property
    def ready(self) -> bool:
        return not (self.viewport.busy or self.controller.queued)

    def repeats(self, key: str) -> bool:
        is_move = self._meaning(key) in MOVES
        return is_move and not (self.view.encounter or self.controller.errand)

    def shortcut(self, key: str) -> bool:
        does = self._meaning(key)
        if does is Action.SAVE or does is Action.LOAD:
            self.controller.catch_up()
            self.do(does)
        elif self.gui.top is self and not self.gui.guarded:
            self.press(key)
        return True

    def do(self, does: Verb | Action) -> None:
        if does is Verb.INTERACT and needs_choosing(self.view, self.gui.keymap):
            self.controller.ask(Question("Do what?", self.view.actions))
        elif does is Verb.ATTACK and (foe := foe_to_approach(self.view)):
            if not self.controller.just_fought:  # or one blow too many would seek another fight
                self.controller.set_out(approach(self.session.game, foe))
        elif does in LADDERS and self._is_far_from(LADDERS[does]):
            self.controller.set_out(to_ladder(self.session.game, down=does is Verb.DOWN))
        elif isinstance(does, Verb):
            self.perform(Command(does))
        elif command := self._command_for(does):
            self.perform(command)
        elif isinstance(result := self._actions()[does](), Screen):
            self.gui.push(result)
        elif result:
            self.controller.set_out(result)

    def _is_far_from(self, ladder: Terrain) -> bool:
        """Whether one is known, but is not underfoot."""
        chart = self.controller.chart
        return ladder in chart.cells and chart.terrain(self.view.at) not in LADDERS.values()

    def _command_for(self, action: Action) -> Command | None:
        if action in QUICK:
            return Command(Verb.QUICK, choice=str(QUICK.index(action) + 1))
        if action is Action.DODGE and (step := way_off(self.view)):
            return step.command
        return next_style(self.view.party[0].order) if action is Action.STYLE else None

    def _odds(self) -> Screen | None:
        if not Situation.of(self.view).is_a_fight:
            self.controller.remark("There is no fight to weigh up.")
            return None
        return PageDialog(self.gui, odds_page(self.view))

    def _actions(self) -> dict[Action, Callable[[], Screen | Errand | None]]:
        gui, game = self.gui, self.session.game
        return {
            Action.INVENTORY: lambda: InventoryScreen(gui, game, self.perform, worn=False),
            Action.EQUIPMENT: lambda: InventoryScreen(gui, game, self.perform, worn=True),
            Action.SHEET: lambda: SheetScreen(gui, sheets_of(game)),
            Action.MAP: lambda: MapScreen(gui, self.controller),
            Action.HISTORY: lambda: HistoryScreen(gui, game.log()),
            Action.HELP: lambda: HelpScreen(gui),
            Action.COMMANDS: lambda: commands_for(
                gui, Repertoire(gui, self.controller, self.do), self._last_key
            ),
            Action.PAUSE: lambda: pause_menu(gui, self.do),
            Action.REST: lambda: rest(game),
            Action.DASH: lambda: run(game),
            Action.EXPLORE: lambda: explore(game, self._trail),
            Action.TRAVEL: self._travel_menu,
            Action.ODDS: self._odds,
            Action.DODGE: lambda: None,  # with nothing to dodge
            Action.SAVE: self.controller.save,
            Action.LOAD: self.controller.offer_to_load,
        }

    def _travel_menu(self) -> Screen | None:
        game = self.session.game
        rows = [
            Row(
                place.label,
                partial(self.controller.set_out, travel(game, place)),
                note=place.note,
                picture=place.picture,
            )
            for place in destinations(game)
        ]
        if not rows:
            self.controller.remark("You know of nowhere to travel to.")
        return lettered_menu(self.gui, "Travel where?", rows) if rows else None

    def uncovered(self) -> None:
        self.viewport.options = view_options(self.gui.home.settings)
        self.dirty = self._panels_stale = True

    def _reloaded(self) -> None:
        PlayScreen(self.gui, self.session).open()

    def _changed(self) -> None:
        self.tutorial.watch(self.view)
        self._hud.marks.hear(self.view, calm=self.gui.home.settings.reduced_motion)
        self._hud.feats = self.session.game.bar() if Situation.of(self.view).is_a_fight else ()
        shop = self.view.shop
        self._wares.refill(ware_rows(shop, self.view.gold, self.perform) if shop else [])
        self.menu = self._wares if shop else None
        self.dirty = self._panels_stale = True

    def keep_safe(self, *, waiting: bool) -> None:
        self.session.save_in_background()
        if waiting:
            self.session.finish_saving()

    def tick(self, seconds: float, lively: bool) -> None:
        controller = self.controller
        self.tutorial.tick(seconds if lively else 0)
        self._panels_stale |= controller.moments.tick(seconds if lively else 0)
        if self.session.poll():
            self.gui.unwind(self)  # an open question may be about what is no longer there
            controller.errand = None
            controller.look()
            controller.remark(RELOADED)  # which is still there when the notice has gone
            self.gui.tell(RELOADED, problem=False)
        if self.session.map_problem != self._map_problem:
            self._map_problem, self.dirty = self.session.map_problem, True
        if self.view.shop:
            self.viewport.finish()
        elif lively or not self.viewport.rest:
            self.viewport.advance(seconds * (ERRAND_HASTE if controller.errand else 1))
            self.dirty |= self.viewport.dirty
        self.dirty |= self._hud.marks.advance(seconds)
        if self.gui.top is self:
            controller.carry_on()
        self.dirty |= self._panels_stale or self._hud.is_behind

    def rest(self, lively: bool) -> float:
        is_fading = lively and self.controller.moments.opacity < 1
        if is_fading or self._hud.is_behind or (self.controller.errand and self.gui.top is self):
            return 0.0
        moving = not self.view.shop and (lively or not self.viewport.rest)
        longest = RIPPLE_FRAME if self._hud.marks.swelling else IDLE_SECONDS
        return min(self.viewport.rest, longest) if moving else longest

    def dialog_area(self, window: Box) -> Box:
        return lay_out(window).dialogs

    def notice_area(self, window: Box) -> Box:
        return self._hud.notice_area

    def draw(self, canvas: Canvas) -> None:
        self._update_hud(canvas)
        self._draw_panels(canvas, whole=True)
        self._draw_scene(canvas)

    def refresh(self, canvas: Canvas) -> list[pygame.Rect]:
        # The first frame of a step has the command to pay for. The second has what lies on the
        # view, and those after it a panel each.
        stale, moving = self._panels_stale, self.viewport.busy
        self._panels_put_off = stale and moving and not self._panels_put_off
        have_moved = stale and not self._panels_put_off and self._update_hud(canvas)
        waits = stale and moving and not have_moved and not self.controller.errand
        changed = [] if waits else self._draw_panels(canvas, whole=have_moved)
        return [*changed, self._draw_scene(canvas)]

    def _draw_scene(self, canvas: Canvas) -> pygame.Rect:
        changed = self._hud.draw_scene(canvas, self._map_problem)
        self._mouse.draw(canvas, is_on_top=self.gui.top is self)
        return changed

    def _draw_panels(self, canvas: Canvas, whole: bool) -> list[pygame.Rect]:
        changed = self._hud.draw_panels(canvas, whole=whole, hurried=self.viewport.busy)
        self.buttons = self._hud.buttons
        return changed

    def _update_hud(self, canvas: Canvas) -> bool:
        """Returns whether the panels have moved."""
        controller, relative = self.controller, self.gui.home.settings.relative_marks
        self._hud.hint = self.tutorial.words(self.gui.keymap)
        self._hud.spills = not self.gui.top.retells
        self._hud.moment = controller.moments.shown
        calm = self.gui.home.settings.reduced_motion
        self._hud.moment_opacity = 1.0 if calm else controller.moments.opacity
        self._panels_stale = False
        return self._hud.watch(canvas, self.view, controller.chart, controller.messages, relative)
