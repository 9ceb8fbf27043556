"""The play screen: what each key sets in motion, and when the board is painted."""

from collections.abc import Callable
from functools import partial

import pygame

from arion.application.session import Session
from arion.assist.approaching import approach, foe_to_approach
from arion.assist.errand import Errand
from arion.assist.explore import Trail, explore
from arion.assist.rest import rest
from arion.assist.running import run
from arion.assist.travel import destinations, to_cell, travel
from arion.game.commands import Command, Outcome, Question, Verb
from arion.game.views import View
from arion.ui.coach import Coach
from arion.ui.input.bindings import MOVES, Action, Nav, Situation, navigation
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu, Row
from arion.ui.panels.board import Board, view_options
from arion.ui.panels.layout import lay_out
from arion.ui.panels.shop import ware_rows
from arion.ui.panels.strip import needs_choosing
from arion.ui.screens.conductor import Conductor
from arion.ui.screens.help import HelpScreen
from arion.ui.screens.history import HistoryScreen
from arion.ui.screens.inventory import InventoryScreen
from arion.ui.screens.map import MapScreen
from arion.ui.screens.menus import command_menu, lettered_menu, pause_menu
from arion.ui.screens.screen import IDLE_SECONDS, Screen
from arion.ui.screens.sheet import SheetScreen, sheets_of
from arion.ui.stage import Stage
from arion.world.terrain import Terrain

ERRAND_HASTE = 2.5  # how much faster steps are shown when the party finds its own way
RELOADED = "The map has been reloaded."


class PlayScreen(Screen):
    repeat_interval = 0.11  # or instant steps would be too fast to steer

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.conductor = Conductor(stage, session, self._changed)
        self.viewport = self.conductor.viewport
        self._wares = Menu((), columns=2)
        self._board = Board(self.viewport, self._wares)
        self.coach = Coach(stage.home)
        self._trail = Trail()
        self._map_problem = ""
        self._panels_stale = True
        self._panels_put_off = False

    @property
    def view(self) -> View:
        return self.conductor.view

    def open(self) -> None:
        self.stage.push(self)
        self.uncovered()
        self.conductor.look()
        if self.view.dead:
            self.conductor.mourn()

    def perform(self, command: Command) -> Outcome:
        return self.conductor.perform(command)

    def press(self, key: str) -> None:
        conductor = self.conductor
        if conductor.errand:
            conductor.errand = None  # any key stops it, and does no more
            return
        if not conductor.catch_up():
            return
        does = self._meaning(key)
        # A blow that was meant for a foe who has just fallen must not climb a ladder.
        in_a_fight = self.stage.keymap.meaning(key, Situation.FIGHTING)
        is_stray = does is Verb.INTERACT and in_a_fight is Verb.ATTACK
        if self.menu and navigation(key) not in (None, Nav.BACK) and does is not Action.COMMANDS:
            super().press(key)
        elif does in MOVES and self.viewport.busy:
            conductor.queued = Verb(does)
        elif does and not (is_stray and conductor.just_fought):
            self.do(does)

    def _meaning(self, key: str) -> Verb | Action | None:
        return self.stage.keymap.meaning(key, Situation.of(self.view))

    def key_at(self, at: tuple[int, int]) -> str | None:
        """A click meant for a foe who has just fallen must not press what lay under the card."""
        is_stray = self.conductor.just_fought and not self.view.encounter
        return None if is_stray else super().key_at(at)

    def point(self, at: tuple[int, int]) -> None:
        super().point(at)
        key = self.key_at(at)
        self.dirty |= key != self._board.pointed
        self._board.pointed = key

    def click(self, at: tuple[int, int]) -> None:
        conductor, cell = self.conductor, self._board.cell_at(at, self.view.at)
        if conductor.errand:
            conductor.errand = None
        elif cell is None:
            super().click(at)
        elif cell == self.view.at or conductor.chart.terrain(cell) is Terrain.UNKNOWN:
            self.do(Action.MAP)
        elif conductor.catch_up():
            conductor.set_out(to_cell(self.session.game, cell))

    @property
    def ready(self) -> bool:
        return not (self.viewport.busy or self.conductor.queued)

    def repeats(self, key: str) -> bool:
        is_move = self._meaning(key) in MOVES
        return is_move and not (self.view.encounter or self.conductor.errand)

    def shortcut(self, key: str) -> bool:
        does = self._meaning(key)
        if does is Action.SAVE or does is Action.LOAD:
            self.conductor.catch_up()
            self.do(does)
        elif self.stage.top is self and not self.stage.guarded:
            self.press(key)
        return True

    def do(self, does: Verb | Action) -> None:
        if does is Verb.INTERACT and needs_choosing(self.view, self.stage.keymap):
            self.conductor.ask(Question("Do what?", self.view.actions))
        elif does is Verb.ATTACK and (foe := foe_to_approach(self.view)):
            if not self.conductor.just_fought:  # or one blow too many would seek another fight
                self.conductor.set_out(approach(self.session.game, foe))
        elif isinstance(does, Verb):
            self.perform(Command(does))
        elif isinstance(result := self._actions()[does](), Screen):
            self.stage.push(result)
        elif result:
            self.conductor.set_out(result)

    def _actions(self) -> dict[Action, Callable[[], Screen | Errand | None]]:
        stage, session, game = self.stage, self.session, self.session.game
        return {
            Action.INVENTORY: lambda: InventoryScreen(stage, session, self.perform, worn=False),
            Action.EQUIPMENT: lambda: InventoryScreen(stage, session, self.perform, worn=True),
            Action.SHEET: lambda: SheetScreen(stage, sheets_of(game)),
            Action.MAP: lambda: MapScreen(stage, self.conductor),
            Action.HISTORY: lambda: HistoryScreen(stage, game.log()),
            Action.HELP: lambda: HelpScreen(stage),
            Action.COMMANDS: lambda: command_menu(stage, Situation.of(self.view), self.do),
            Action.PAUSE: lambda: pause_menu(stage, self.do),
            Action.REST: lambda: rest(game),
            Action.DASH: lambda: run(game),
            Action.EXPLORE: lambda: explore(game, self._trail),
            Action.TRAVEL: self._travel_menu,
            Action.SAVE: self.conductor.save,
            Action.LOAD: self.conductor.offer_to_load,
        }

    def _travel_menu(self) -> Screen | None:
        game = self.session.game
        rows = [
            Row(
                place.label,
                partial(self.conductor.set_out, travel(game, place)),
                note=place.note,
                picture=place.picture,
            )
            for place in destinations(game)
        ]
        if not rows:
            self.conductor.remark("You know of nowhere to travel to.")
        return lettered_menu(self.stage, "Travel where?", rows) if rows else None

    def uncovered(self) -> None:
        self.viewport.options = view_options(self.stage.home.settings)
        self.dirty = self._panels_stale = True

    def _changed(self) -> None:
        self.coach.watch(self.view)
        shop = self.view.shop
        self._wares.refill(ware_rows(shop, self.view.gold, self.perform) if shop else [])
        self.menu = self._wares if shop else None
        self.dirty = self._panels_stale = True

    def tick(self, seconds: float, lively: bool) -> None:
        conductor = self.conductor
        self.coach.tick(seconds if lively else 0)
        if self.session.poll():
            self.stage.unwind(self)  # an open question may be about what is no longer there
            conductor.errand = None
            conductor.look()
            conductor.remark(RELOADED)  # which is still there when the notice has gone
            self.stage.tell(RELOADED, problem=False)
        if self.session.map_problem != self._map_problem:
            self._map_problem, self.dirty = self.session.map_problem, True
        if self.view.shop:
            self.viewport.finish()
        elif lively or not self.viewport.rest:
            self.viewport.advance(seconds * (ERRAND_HASTE if conductor.errand else 1))
            self.dirty |= self.viewport.dirty
        if self.stage.top is self:
            conductor.carry_on()
        self.dirty |= self._panels_stale

    def rest(self, lively: bool) -> float:
        if self.conductor.errand and self.stage.top is self:
            return 0.0
        moving = not self.view.shop and (lively or not self.viewport.rest)
        return min(self.viewport.rest, IDLE_SECONDS) if moving else IDLE_SECONDS

    def dialog_area(self, window: Box) -> Box:
        return lay_out(window).dialogs

    def draw(self, canvas: Canvas) -> None:
        self._draw_panels(canvas, whole=True)
        self._board.draw_scene(canvas, self._map_problem)

    def refresh(self, canvas: Canvas) -> list[pygame.Rect]:
        # The first frame of a step has the command to pay for, so the panels wait for the second.
        put_off = self._panels_stale and self.viewport.busy and not self._panels_put_off
        self._panels_put_off = put_off
        changed = (
            self._draw_panels(canvas, whole=False) if self._panels_stale and not put_off else []
        )
        return [*changed, self._board.draw_scene(canvas, self._map_problem)]

    def _draw_panels(self, canvas: Canvas, whole: bool) -> list[pygame.Rect]:
        conductor, relative = self.conductor, self.stage.home.settings.relative_marks
        self._board.hint = self.coach.words(self.stage.keymap)
        changed = self._board.draw_panels(
            canvas, self.view, conductor.chart, conductor.news, relative, whole
        )
        self.buttons, self._panels_stale = self._board.buttons, False
        return changed
