"""Sends commands to the game, at a pace that can be followed, and presents their outcomes."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from arion.application.session import Session
from arion.assist.errand import Errand, weighs_alarms
from arion.assist.facing import turns_to_see
from arion.core.errors import SaveError
from arion.frontend.fights import has_phases
from arion.frontend.gear import BOUGHT, PICKED_UP, GearOffer, letters_gained, offer_among
from arion.frontend.locks import LockMemory
from arion.frontend.talk import is_asked_again, is_in_person
from arion.game.commands import Command, Outcome, Question, Verb
from arion.game.game import Game
from arion.game.views import View
from arion.ui.gui import GUARD_SECONDS, Gui, Screen
from arion.ui.input.bindings import MOVES
from arion.ui.input.situation import Situation
from arion.ui.kit.menu import Row
from arion.ui.panels.messages import MessageLog
from arion.ui.panels.moments import Moments
from arion.ui.render.item_sizes import item_faces
from arion.ui.render.viewport import Viewport
from arion.ui.screens.book import BookScreen, book_verb
from arion.ui.screens.dialogs import ChoiceDialog, PageDialog
from arion.ui.screens.house import house_dialog, house_of, is_service
from arion.ui.screens.menus import comes_back, question_dialog, talent_menu, with_picking
from arion.ui.screens.offers import OfferDialog, purchase_dialog
from arion.ui.screens.sheet import sheets_of
from arion.ui.screens.spells import SpellDialog
from arion.ui.screens.story import StoryScreen
from arion.ui.screens.talents import LearningScreen, TalentsScreen
from arion.ui.screens.talk import talk_dialog
from arion.ui.screens.tombstone import TombstoneScreen
from arion.world.events import Event

# These are pressed again and again, so a question that one of them raises comes as a surprise.
RHYTHMIC = MOVES | {Verb.WAIT, Verb.ATTACK, Verb.RUN, Verb.PARRY, Verb.QUICK, Verb.SEARCH}
ERRAND_TURNS_A_FRAME = 6
SECONDS_TO_NOTICE = 0.7


def _threats(view: View) -> set[int]:
    return {wind_up.id for wind_up in view.wind_ups if wind_up.threatens}


def _only_caster(game: Game, question: Question) -> int:
    """When just one of the party can cast, the question does not say who."""
    offered, places = {option.id for option in question.options}, range(len(game.view().party))
    return next(n for n in places if {spell.id for spell in game.spells(n)} == offered)


class LoadDialog(ChoiceDialog):
    """Asks whether to give up unsaved play."""


class PlayController:
    """`changed` is called whenever `view`, `chart` or `messages` has, and `reloaded` on a load."""

    def __init__(
        self, gui: Gui, session: Session, changed: Callable[[], None], reloaded: Callable[[], None]
    ) -> None:
        self.session = session
        self.viewport = Viewport(gui.pictures)
        self.view = session.game.view()
        self.chart = session.game.chart()
        self.messages = MessageLog(session.game.log(), self.view.turn)
        self.moments = Moments()
        self.queued: Verb | None = None  # a move that waits for the step before it
        self.errand: Errand | None = None
        self._locks = LockMemory()
        self._finds: list[str] = []  # the letters of what has been gained, the latest first
        self._gui = gui
        self._changed = changed
        self._reloaded = reloaded
        self._fought_at = -GUARD_SECONDS
        self._threatened_at = -SECONDS_TO_NOTICE

    @property
    def just_fought(self) -> bool:
        return self._gui.now < self._fought_at + GUARD_SECONDS

    @property
    def just_threatened(self) -> bool:
        """By a wind-up, too lately for the player to have seen it."""
        return self._gui.now < self._threatened_at + SECONDS_TO_NOTICE

    def perform(self, command: Command) -> Outcome:
        gui, top = self._gui, self._gui.top
        before = self.view
        if self.view.encounter or command.verb is Verb.QUICK:
            self._fought_at = gui.now
        command = self._as_before(command)
        outcome = self.session.send(command)
        self._locks.watch(command, outcome)
        self._note_finds(outcome.events)
        self.look(outcome.events)
        if self._is_untimely(outcome, before):
            outcome = replace(outcome, question=None)
        question = outcome.question
        if question and question.kind == "chest" and (way := self.session.game.handy().picking):
            again = self._locks.retry is not None
            outcome = replace(outcome, question=with_picking(question, way, again=again))
        self._present(outcome)
        interrupted = gui.top is not top
        if outcome.alarming:
            gui.alarm()
        elif outcome.refused:
            gui.repeater.stall()
        if outcome.alarming:
            self.queued = None
        if interrupted or outcome.refused or (outcome.alarming and not weighs_alarms(self.view)):
            self.queued = self.errand = None
        is_story = outcome.page is not None and outcome.page.story
        if interrupted and (command.verb in RHYTHMIC or outcome.alarming or is_story):
            gui.guard()
        return outcome

    def offer(self) -> GearOffer | None:
        """The latest find or purchase that is worth putting on."""
        return offer_among(self.session.game, self._finds)

    def _note_finds(self, events: Sequence[Event]) -> None:
        if gained := letters_gained(events, PICKED_UP, BOUGHT):
            self._finds = list(dict.fromkeys([*gained, *self._finds]))
        if self._finds and any(event.kind in ("held", "worn") for event in events):
            in_use = {item.letter for item in self.session.game.items() if item.equipped}
            self._finds = [letter for letter in self._finds if letter not in in_use]

    def _as_before(self, command: Command) -> Command:
        """A door's lock that has just held is tried again in the same way."""
        first = self.view.actions[0].command if self.view.actions else None
        is_picking = command == Command(Verb.INTERACT) and first == Command(Verb.PICK_LOCK)
        return self._locks.retry if is_picking and self._locks.retry else command

    def _is_untimely(self, outcome: Outcome, before: View) -> bool:
        """A chest left by the slain can wait for a great moment, or for the fight to be over."""
        is_chest = outcome.question and outcome.question.kind == "chest"
        if not (is_chest and any(event.cue == "slay" for event in outcome.events)):
            return False
        was_great = any(has_phases(foe) for foe in before.foes)
        return bool(was_great or self.moments.shown or Situation.of(self.view).is_a_fight)

    def look(self, events: Sequence[Event] = ()) -> None:
        """Asks the game how things now stand."""
        game, before = self.session.game, self.view
        self.view, self.chart = game.view(), game.chart()
        if any(event.text for event in events) or self.view.turn != before.turn:
            self.messages.add(events)
        self.moments.watch(before, self.view, events, game.content)
        self.viewport.surfaces = game.content.surfaces  # a trial's data can be edited in play
        self.viewport.scenery = game.content.scenery
        self.viewport.people = game.content.people
        self.viewport.item_faces = item_faces(game.content)
        self.viewport.show(self.view, self.chart, events)
        self._gui.audio.hear(self.view, self.chart, events)
        if Situation.of(self.view) is not Situation.of(before):
            self._gui.repeater.stop()
        if _threats(self.view) - _threats(before):
            self._threatened_at = self._gui.now
        self._changed()

    def catch_up(self) -> bool:
        """Makes any queued move at once. Returns whether a key pressed after it still stands."""
        verb, top = self.queued, self._gui.top
        if verb is None:
            return True
        self.queued = None
        self.viewport.finish()
        return not self.perform(Command(verb)).alarming and self._gui.top is top

    def carry_on(self) -> None:
        """With the queued move or the errand, as soon as the last step has been shown."""
        if self.queued and not self.viewport.busy:
            verb, self.queued = self.queued, None
            self.perform(Command(verb))
        for _ in range(ERRAND_TURNS_A_FRAME):
            if self.errand is None or self.viewport.busy:
                return
            if command := next(self.errand, None):
                self._go_on(command)
            else:
                self.remark(self.errand.reason)
                self.errand = None

    def _go_on(self, command: Command) -> None:
        """An errand that is stopped by the sight of a foe ends facing it."""
        known, top = {foe.id for foe in self.view.foes}, self._gui.top
        is_stopped = self.perform(command).alarming and self.errand is None
        if is_stopped and self._gui.top is top and not self.view.encounter:
            new = [foe.at for foe in self.view.foes if foe.hostile and foe.id not in known]
            for turn in turns_to_see(self.view, self.chart, new[0]) if new else ():
                self.perform(turn)

    def set_out(self, errand: Errand) -> None:
        self.errand = errand

    def remark(self, text: str) -> None:
        if text:
            self.messages.append(text)
            self._changed()

    def ask(self, question: Question, events: Sequence[Event] = ()) -> None:
        """The events are those that led up to it."""
        gui = self._gui

        def answer(command: Command) -> None:
            outcome = self.perform(command)
            after = outcome.question
            is_served = outcome.refused and not after and is_service(command)
            if is_served or is_asked_again(question, outcome):
                self.ask(after := question, outcome.events)  # and not out into the street
            if after and gui.top.menu and comes_back(question, after) and not self._locks.retry:
                gui.top.menu.go_to(dialog.choices.index)

        if verb := book_verb(question):
            gui.push(BookScreen(gui, verb, question, self.session.send))
            return
        if screen := self._screen_for(question):
            gui.push(screen)
            return
        house = house_of(question, self.session.game.content)
        if is_in_person(question):
            dialog = talk_dialog(gui, question, answer, events, self.view.gold)
        elif house:
            dialog = house_dialog(gui, house, question, answer, events)
        else:
            dialog = question_dialog(gui, question, answer)
        gui.push(dialog)

    def _screen_for(self, question: Question) -> Screen | None:
        """If it is about one member's spells or talents, or about buying gear."""
        command = next((option.command for option in question.options), None)
        game, member = self.session.game, command.member if command else None
        if question.kind == "learning":
            return LearningScreen(self._gui, question, game.sheet(member or 0), self.perform)
        if question.kind == "spell":
            member = _only_caster(game, question) if member is None else member
            mana = self.view.party[member].mana
            return SpellDialog(self._gui, question, game.spells(member), mana, self.perform)
        if question.kind == "talent":
            places = range(len(self.view.party)) if member is None else [member]
            ready = {feat.id for place in places for feat in game.talents(place) if feat.ready}
            return talent_menu(self._gui, question, ready, self.perform)
        shop = self.view.shop
        return purchase_dialog(self._gui, question, shop, self.perform) if shop else None

    def show_ending(self) -> None:
        gui = self._gui
        gui.push(TombstoneScreen(gui, self.session, self.messages.latest, self.load))
        gui.guard()

    def save(self) -> None:
        try:
            self.session.save()
        except SaveError as error:
            self._gui.tell(str(error))
        else:
            self._gui.tell("Saved.", problem=False)

    def offer_to_load(self) -> None:
        """Asks first, if that would throw any play away."""
        if not (self.session.has_unsaved_play and self.session.can_reload):
            self.load()
        elif not isinstance(self._gui.top, LoadDialog):
            rows = [Row("Play on", lambda: None, "p"), Row("Go back to it", self.load, "g")]
            prompt = "Go back to the last save? All that you have done since will be lost."
            self._gui.push(LoadDialog(self._gui, prompt, rows))

    def load(self) -> None:
        try:
            self.session.reload()
        except SaveError as error:
            self._gui.tell(str(error))
        else:
            self._reloaded()
            self._gui.tell("Back at the last save.", problem=False)

    def _present(self, outcome: Outcome) -> None:
        """The page, and after it the question or the tombstone."""

        def after_page() -> None:
            if self.view.dead:
                self.show_ending()
            elif outcome.question:
                self.ask(outcome.question, outcome.events)
            elif (bought := letters_gained(outcome.events, BOUGHT)) and (
                offer := offer_among(self.session.game, bought)
            ):
                gui.push(OfferDialog(gui, offer, self.perform))

        gui, page = self._gui, outcome.page
        if page is None:
            after_page()
        elif page.kind == "talents" and self.session.game.sheet().talents:
            gui.push(TalentsScreen(gui, sheets_of(self.session.game)))
        elif page.story:
            gui.push(StoryScreen(gui, page, after_page))
        else:
            if page.kind == "sign":
                page = replace(page, paragraphs=tuple(map(gui.keymap.filled, page.paragraphs)))
            gui.push(PageDialog(gui, page, then=after_page))
