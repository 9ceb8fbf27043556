"""The play screen: keys become commands, and their outcomes are shown."""

from collections.abc import Callable, Iterator

import pygame

from arion.core.errors import SaveError
from arion.game.commands import Command, Outcome, Page, Question, Verb
from arion.storage.session import Session
from arion.ui.input.bindings import MOVES, Action, Nav, Situation, meaning, navigation
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.menu import Menu
from arion.ui.panels.board import Board
from arion.ui.panels.layout import lay_out
from arion.ui.panels.messages import News
from arion.ui.panels.shop import ware_rows
from arion.ui.panels.strip import needs_choosing
from arion.ui.render.options import ViewOptions
from arion.ui.render.viewport import Viewport
from arion.ui.screens.dialogs import PageDialog
from arion.ui.screens.doorway import enter_game
from arion.ui.screens.help import HelpScreen
from arion.ui.screens.history import HistoryScreen
from arion.ui.screens.inventory import InventoryScreen
from arion.ui.screens.map import MapScreen
from arion.ui.screens.menus import comes_back, command_menu, pause_menu, question_dialog
from arion.ui.screens.screen import IDLE_SECONDS, Screen
from arion.ui.screens.sheet import SheetScreen
from arion.ui.screens.story import StoryScreen
from arion.ui.screens.tombstone import TombstoneScreen
from arion.ui.stage import GUARD_SECONDS, Stage
from arion.world.events import Event

# These are pressed again and again, so a question that one of them raises comes as a surprise.
RHYTHMIC = MOVES | {Verb.WAIT, Verb.ATTACK, Verb.RUN, Verb.SEARCH}
ERRAND_TURNS_A_FRAME = 6


class PlayScreen(Screen):
    repeat_interval = 0.11  # or instant steps would be too fast to steer

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session
        self.viewport = Viewport(stage.pictures)
        self.view = session.game.view()
        self.chart = session.game.chart()
        self.news = News(session.game.log(), self.view.turn)
        self._wares = Menu((), columns=2)
        self._board = Board(self.viewport, self._wares)
        self._panels_stale = True
        self._map_problem = ""
        self._queued: Verb | None = None
        self._errand: Iterator[Command] | None = None
        self._fought_at = -GUARD_SECONDS

    def open(self) -> None:
        self.stage.push(self)
        self._look()
        if self.view.dead:
            self._mourn()

    # Input

    def press(self, key: str) -> None:
        self._errand = None
        if not self._catch_up():
            return
        does = meaning(key, Situation.of(self.view))
        if self.menu and navigation(key) not in (None, Nav.BACK) and does is not Action.COMMANDS:
            super().press(key)
        elif does in MOVES and self.viewport.busy:
            self._queued = Verb(does)
        elif does and not self._is_stray_blow(key, does):
            self.do(does)

    def _catch_up(self) -> bool:
        """Makes a queued move at once, ahead of the next key. Returns whether that key stands."""
        if self._queued is None:
            return True
        verb, self._queued = self._queued, None
        self.viewport.finish()
        return not self.perform(Command(verb)).alarming and self.stage.top is self

    def _is_stray_blow(self, key: str, does: Verb | Action) -> bool:
        """Whether it was meant for a foe that has just fallen, and would now do something else."""
        just_fought = self.stage.now < self._fought_at + GUARD_SECONDS
        return (
            just_fought
            and does is Verb.INTERACT
            and meaning(key, Situation.FIGHTING) is Verb.ATTACK
        )

    @property
    def ready(self) -> bool:
        return not (self.viewport.busy or self._queued)

    def repeats(self, key: str) -> bool:
        return meaning(key, Situation.of(self.view)) in MOVES and not self.view.encounter

    def shortcut(self, key: str) -> bool:
        if does := meaning(key, Situation.of(self.view)):
            self._catch_up()
            self.do(does)
        return True

    def do(self, does: Verb | Action) -> None:
        stage, game = self.stage, self.session.game
        if does is Verb.INTERACT and needs_choosing(self.view):
            self._ask(Question("Do what?", self.view.actions))
            return
        if isinstance(does, Verb):
            self.perform(Command(does))
            return
        screens: dict[Action, Callable[[], Screen]] = {
            Action.INVENTORY: lambda: InventoryScreen(
                stage, self.session, self.perform, worn=False
            ),
            Action.EQUIPMENT: lambda: InventoryScreen(stage, self.session, self.perform, worn=True),
            Action.SHEET: lambda: SheetScreen(stage, game.sheet()),
            Action.MAP: lambda: MapScreen(stage, self.view, self.chart),
            Action.HISTORY: lambda: HistoryScreen(stage, game.log()),
            Action.HELP: lambda: HelpScreen(stage),
            Action.COMMANDS: lambda: command_menu(stage, Situation.of(self.view), self.do),
            Action.PAUSE: lambda: pause_menu(stage, self.do),
        }
        if does in screens:
            stage.push(screens[does]())
        else:
            {Action.REST: self._rest, Action.SAVE: self._save, Action.LOAD: self._load}[does]()

    # Commands and their outcomes

    def perform(self, command: Command) -> Outcome:
        outcome = self._send(command)
        self._look(outcome.events)
        self._follow_up(outcome, surprise=command.verb in RHYTHMIC)
        return outcome

    def _send(self, command: Command) -> Outcome:
        if self.view.encounter:
            self._fought_at = self.stage.now
        outcome = self.session.send(command)
        if outcome.alarming:
            self.stage.repeater.stop()
        elif outcome.refused:
            self.stage.repeater.stall()
        if outcome.alarming or outcome.refused:
            self._queued = self._errand = None
        return outcome

    def _look(self, events: tuple[Event, ...] = ()) -> None:
        """Asks the game how things now stand."""
        game, before = self.session.game, self.view
        self.view, self.chart = game.view(), game.chart()
        if any(event.text for event in events) or self.view.turn != before.turn:
            self.news.add(events)
        self._take_options()
        self.viewport.show(self.view, self.chart, events)
        self.stage.audio.hear(self.view, events)
        shop = self.view.shop
        self._wares.refill(ware_rows(shop, self.view.gold, self.perform) if shop else [])
        self.menu = self._wares if shop else None
        if Situation.of(self.view) is not Situation.of(before):
            self.stage.repeater.stop()
        self.dirty = self._panels_stale = True

    def _follow_up(self, outcome: Outcome, surprise: bool) -> None:
        """Shows the page, and after it the question or the tombstone."""
        stage = self.stage

        def after_page() -> None:
            if self.view.dead:
                self._mourn()
            elif outcome.question:
                self._ask(outcome.question)

        if outcome.page:
            self._show_page(outcome.page, after_page)
        else:
            after_page()
        if stage.top is not self:
            self._queued = self._errand = None
            if surprise or outcome.alarming or (outcome.page and outcome.page.story):
                stage.guard()

    def _show_page(self, page: Page, then: Callable[[], None]) -> None:
        stage = self.stage
        stage.push(
            StoryScreen(stage, page, then) if page.story else PageDialog(stage, page, then=then)
        )

    def _ask(self, question: Question) -> None:
        def answer(command: Command) -> None:
            after, top = self.perform(command).question, self.stage.top
            if after and top.menu and comes_back(question, after):
                top.menu.go_to(dialog.choices.index)

        dialog = question_dialog(self.stage, question, answer)
        self.stage.push(dialog)

    def _mourn(self) -> None:
        self.stage.audio.hush()
        self.stage.push(TombstoneScreen(self.stage, self.session, self.news.latest, self._load))
        self.stage.guard()

    def _rest(self) -> None:
        from arion.assist.rest import rest

        self._errand = rest(self.session.game)

    def _run_errand(self, errand: Iterator[Command]) -> None:
        """A few turns of it. Any that has something to tell ends the frame, so that it is seen."""
        for _ in range(ERRAND_TURNS_A_FRAME):
            command = next(errand, None)
            if command is None:
                self._errand = None
                return
            if any(event.text for event in self.perform(command).events) or self._errand is None:
                return

    def _save(self) -> None:
        try:
            self.session.save()
        except SaveError as error:
            self.stage.tell(str(error))
        else:
            self.stage.tell("Saved.", problem=False)

    def _load(self) -> None:
        try:
            self.session.reload()
        except SaveError as error:
            self.stage.tell(str(error))
        else:
            enter_game(self.stage, self.session)
            self.stage.tell("Back at the last save.", problem=False)

    # Time and drawing

    def uncovered(self) -> None:
        self._take_options()
        self.dirty = self._panels_stale = True

    def _take_options(self) -> None:
        settings = self.stage.home.settings
        options = ViewOptions(
            classic=settings.classic_view,
            reduced_motion=settings.reduced_motion,
            instant_steps=settings.instant_steps,
        )
        if options != self.viewport.options:
            self.viewport.options = options

    def tick(self, seconds: float, lively: bool) -> None:
        if self.session.poll():
            self.stage.unwind(self)  # an open question may be about what is no longer there
            self._look()
            self.stage.tell("The map has been reloaded.", problem=False)
        if self.session.map_problem != self._map_problem:
            self._map_problem, self.dirty = self.session.map_problem, True
        if self.view.shop:
            self.viewport.finish()
        elif lively or not self.viewport.rest:
            self.viewport.advance(seconds)
            self.dirty |= self.viewport.dirty
        if self._queued and not self.viewport.busy:
            verb, self._queued = self._queued, None
            self.perform(Command(verb))
        elif self._errand and self.stage.top is self:
            self._run_errand(self._errand)

    def rest(self, lively: bool) -> float:
        if self._errand:
            return 0.0
        moving = not self.view.shop and (lively or not self.viewport.rest)
        return min(self.viewport.rest, IDLE_SECONDS) if moving else IDLE_SECONDS

    def dialog_area(self, window: Box) -> Box:
        return lay_out(window).scene

    def draw(self, canvas: Canvas) -> None:
        self._paint(canvas, whole=True)

    def refresh(self, canvas: Canvas) -> list[pygame.Rect]:
        return self._paint(canvas, whole=False)

    def _paint(self, canvas: Canvas, whole: bool) -> list[pygame.Rect]:
        board, changed = self._board, []
        if whole or self._panels_stale:
            relative = self.stage.home.settings.relative_marks
            changed = board.draw_panels(canvas, self.view, self.chart, self.news, relative, whole)
            self.buttons, self._panels_stale = board.buttons, False
        return [*changed, board.draw_scene(canvas, self.view, self._map_problem)]
