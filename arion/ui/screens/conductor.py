"""Sends commands to the game, at a pace that can be followed, and presents their outcomes."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from arion.application.session import Session
from arion.assist.errand import Errand
from arion.core.errors import SaveError
from arion.game.commands import Command, Outcome, Question, Verb
from arion.ui.input.bindings import MOVES, Situation
from arion.ui.kit.menu import Row
from arion.ui.panels.messages import News
from arion.ui.render.viewport import Viewport
from arion.ui.screens.book import BookScreen, book_verb
from arion.ui.screens.dialogs import ChoiceDialog, PageDialog
from arion.ui.screens.doorway import enter_game
from arion.ui.screens.house import house_dialog, house_of, is_service
from arion.ui.screens.menus import comes_back, question_dialog
from arion.ui.screens.story import StoryScreen
from arion.ui.screens.tombstone import TombstoneScreen
from arion.ui.stage import GUARD_SECONDS, Stage
from arion.world.events import Event

# These are pressed again and again, so a question that one of them raises comes as a surprise.
RHYTHMIC = MOVES | {Verb.WAIT, Verb.ATTACK, Verb.RUN, Verb.SEARCH}
ERRAND_TURNS_A_FRAME = 6


class LoadDialog(ChoiceDialog):
    """Asks whether to give up unsaved play."""


class Conductor:
    """`changed` is called whenever `view`, `chart` or `news` has."""

    def __init__(self, stage: Stage, session: Session, changed: Callable[[], None]) -> None:
        self.session = session
        self.viewport = Viewport(stage.pictures)
        self.view = session.game.view()
        self.chart = session.game.chart()
        self.news = News(session.game.log(), self.view.turn)
        self.queued: Verb | None = None  # a move that waits for the step before it
        self.errand: Errand | None = None
        self._stage = stage
        self._changed = changed
        self._fought_at = -GUARD_SECONDS

    @property
    def just_fought(self) -> bool:
        return self._stage.now < self._fought_at + GUARD_SECONDS

    def perform(self, command: Command) -> Outcome:
        stage, top = self._stage, self._stage.top
        if self.view.encounter:
            self._fought_at = stage.now
        outcome = self.session.send(command)
        self.look(outcome.events)
        self._present(outcome)
        interrupted = stage.top is not top
        if outcome.alarming:
            stage.repeater.stop()
        elif outcome.refused:
            stage.repeater.stall()
        if interrupted or outcome.alarming or outcome.refused:
            self.queued = self.errand = None
        is_story = outcome.page is not None and outcome.page.story
        if interrupted and (command.verb in RHYTHMIC or outcome.alarming or is_story):
            stage.guard()
        return outcome

    def look(self, events: Sequence[Event] = ()) -> None:
        """Asks the game how things now stand."""
        game, before = self.session.game, self.view
        self.view, self.chart = game.view(), game.chart()
        if any(event.text for event in events) or self.view.turn != before.turn:
            self.news.add(events)
        self.viewport.show(self.view, self.chart, events)
        self._stage.audio.hear(self.view, events)
        if Situation.of(self.view) is not Situation.of(before):
            self._stage.repeater.stop()
        self._changed()

    def catch_up(self) -> bool:
        """Makes any queued move at once. Returns whether a key pressed after it still stands."""
        verb, top = self.queued, self._stage.top
        if verb is None:
            return True
        self.queued = None
        self.viewport.finish()
        return not self.perform(Command(verb)).alarming and self._stage.top is top

    def carry_on(self) -> None:
        """With the queued move or the errand, as soon as the last step has been shown."""
        if self.queued and not self.viewport.busy:
            verb, self.queued = self.queued, None
            self.perform(Command(verb))
        for _ in range(ERRAND_TURNS_A_FRAME):
            if self.errand is None or self.viewport.busy:
                return
            if command := next(self.errand, None):
                self.perform(command)
            else:
                self.remark(self.errand.reason)
                self.errand = None

    def set_out(self, errand: Errand) -> None:
        self.errand = errand

    def remark(self, text: str) -> None:
        if text:
            self.news.append(text)
            self._changed()

    def ask(self, question: Question, events: Sequence[Event] = ()) -> None:
        """The events are those that led up to it."""
        stage = self._stage

        def answer(command: Command) -> None:
            outcome = self.perform(command)
            after = outcome.question
            if outcome.refused and not after and is_service(command):
                self.ask(after := question, outcome.events)  # and not out into the street
            if after and stage.top.menu and comes_back(question, after):
                stage.top.menu.go_to(dialog.choices.index)

        if verb := book_verb(question):
            stage.push(BookScreen(stage, verb, question, self.session.send))
            return
        house = house_of(question, self.view, self.chart, stage.home.content)
        dialog = (
            house_dialog(stage, house, question, answer, events)
            if house
            else question_dialog(stage, question, answer)
        )
        stage.push(dialog)

    def mourn(self) -> None:
        stage = self._stage
        stage.audio.hush()
        stage.push(TombstoneScreen(stage, self.session, self.news.latest, self.load))
        stage.guard()

    def save(self) -> None:
        try:
            self.session.save()
        except SaveError as error:
            self._stage.tell(str(error))
        else:
            self._stage.tell("Saved.", problem=False)

    def offer_to_load(self) -> None:
        """Asks first, if that would throw any play away."""
        if not (self.session.has_unsaved_play and self.session.can_reload):
            self.load()
        elif not isinstance(self._stage.top, LoadDialog):
            rows = [Row("Play on", lambda: None, "p"), Row("Go back to it", self.load, "g")]
            prompt = "Go back to the last save? All that you have done since will be lost."
            self._stage.push(LoadDialog(self._stage, prompt, rows))

    def load(self) -> None:
        try:
            self.session.reload()
        except SaveError as error:
            self._stage.tell(str(error))
        else:
            enter_game(self._stage, self.session)
            self._stage.tell("Back at the last save.", problem=False)

    def _present(self, outcome: Outcome) -> None:
        """The page, and after it the question or the tombstone."""

        def after_page() -> None:
            if self.view.dead:
                self.mourn()
            elif outcome.question:
                self.ask(outcome.question, outcome.events)

        stage, page = self._stage, outcome.page
        if page is None:
            after_page()
        elif page.story:
            stage.push(StoryScreen(stage, page, after_page))
        else:
            page = replace(page, paragraphs=tuple(map(stage.keymap.filled, page.paragraphs)))
            stage.push(PageDialog(stage, page, then=after_page))
