"""Sends commands to the game, tells what came of them, and sees their questions through."""

from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec.structs import replace

from arion.application.session import Session
from arion.assist.errand import Errand, Sighted, Threatened, weighs_alarms
from arion.core.words import counted
from arion.frontend.gear import BOUGHT, letters_gained
from arion.frontend.locks import FAILED, LockMemory
from arion.frontend.talk import is_asked_again, is_in_person
from arion.frontend.ways import aimed_at
from arion.game.commands import Command, Entry, Option, Outcome, Question, Verb
from arion.textui import gear, reports, talents
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu
from arion.textui.narrator import Narrator, obstacle
from arion.textui.parser import is_command
from arion.textui.speech import folded, sentence
from arion.textui.spells import power_of
from arion.textui.surroundings import Surroundings
from arion.world.events import Event

CANCELLED = "Cancelled."
AGAIN = "Choose again, or type list. A blank line ends."
LONGEST_ERRAND = 2000  # commands, since no key can stop one here
_TURNINGS = (Verb.TURN_LEFT, Verb.TURN_RIGHT)


class TextController:
    def __init__(self, console: Console, session: Session) -> None:
        self.console, self.session = console, session
        self._narrator = Narrator(self.around())
        self._events: list[Event] = []
        self.locks = LockMemory()

    def around(self) -> Surroundings:
        around = Surroundings.of(self.session.game, self.session.home.settings.relative_marks)
        self.console.keep_verbatim(around.written())
        return around

    def perform(self, command: Command, words: Sequence[str] = ()) -> None:
        """`words` answer the questions that the command raises, as far as they go."""
        self._follow_up(self._send(command), words)

    def listen(self) -> None:
        """Waits one turn, and says so if that brings nothing."""
        outcome = self._send(Command(Verb.WAIT))
        self._follow_up(outcome, (), "", "", _nothing_new(self.around()))

    def perform_all(self, commands: Iterable[Command]) -> None:
        """Until one is refused or anything happens. All of it is told as one."""
        start, outcome = self.session.game.view(), Outcome()
        steps, at = 0, start.at
        for command in islice(commands, LONGEST_ERRAND):
            outcome = self._send(command)
            view = self.session.game.view()
            steps, at = steps + (view.at != at), view.at
            has_entered = view.shop and command.verb is Verb.FORWARD
            if outcome.question or outcome.page or outcome.refused or has_entered or view.dead:
                break
            is_a_count = command.verb not in _TURNINGS and not isinstance(commands, Errand)
            is_alarmed = outcome.alarming and not (
                isinstance(commands, Errand) and weighs_alarms(view)
            )
            if is_alarmed or (view.encounter and is_a_count):  # a fight goes round by round
                break
        turns = self.session.game.view().turn - start.turn
        summary = f"You walk {counted(steps, 'step')}." if steps else f"{turns} turns pass."
        if (steps or turns) <= 1:
            summary = ""
        errand = commands if isinstance(commands, Errand) else None
        reason, stop = (errand.reason, errand.stop) if errand else ("", None)
        if isinstance(stop, Threatened):
            reason += " Type attack or run." if start.encounter else " Type approach, or step away."
        if isinstance(stop, Sighted):  # the news will have it, and with its place
            self._follow_up(outcome, (), summary, "", reason)
        else:
            self._follow_up(outcome, (), summary, reason)

    def turn(self, turns: Iterable[Command]) -> None:
        """Unannounced, as the prelude to something else."""
        for command in turns:
            self._send(command)

    def ask(self, question: Question, words: Sequence[str] = ()) -> None:
        self._follow_up(Outcome(question=question), words)

    def tell(
        self, opening: str = "", closing: str = "", if_no_news: str = "", *, asking: bool = False
    ) -> bool:
        """Whether there was anything to say."""
        news = self._narrator.news(self.around(), self._events, opening, asking)
        self._events = []
        lines = list(filter(None, [*(news or [if_no_news]), closing]))
        self.console.say_all(lines)
        return bool(lines)

    def _send(self, command: Command) -> Outcome:
        outcome = self.session.send(command)
        self.locks.watch(command, outcome)
        if outcome.alarming:
            self.console.discard_typed_ahead()
        for event in outcome.events:
            if event.kind == "bumped" and not event.text:
                around = self.around()
                event = replace(event, text=obstacle(around, aimed_at(around.view, command.verb)))
            self._events.append(event)
        return outcome

    def _follow_up(self, outcome: Outcome, words: Sequence[str], *remarks: str) -> None:
        heard: list[Question] = []
        answered_ahead: set[Command | None] = set()
        while True:
            is_told, remarks = self.tell(*remarks, asking=bool(outcome.question)), ()
            self._advise(outcome)
            if outcome.page:
                self.console.say_all(reports.page(outcome.page))
            elif not is_told and not outcome.question:
                self.console.say("Done.")  # silence would leave a listener wondering
            if not (question := outcome.question):
                return
            offered = _commands(question)
            if is_told and offered <= answered_ahead and not question.entry:
                return  # "sell dagger" asked for one sale, and not for the list after it
            if is_told and answered_ahead and question.kind == "learning":
                self.console.say(talents.waiting(self.session.game.view()))
                return  # or the next command would be taken for the next choice
            reminder = _reminder(question, heard) if is_told and not is_in_person(question) else ""
            if outcome.refused and question in heard and is_in_person(question):
                reminder = AGAIN
            if words and not is_told:
                answered_ahead |= offered
            else:
                heard.append(question)
            command, words = self._answer(question, () if is_told else words, reminder)
            if command is None:
                return
            outcome = self._send(command)
            if is_asked_again(question, outcome) and question in heard:
                outcome = replace(outcome, question=question)

    def _advise(self, outcome: Outcome) -> None:
        """Told, and never asked: the next line is still a command."""
        if bought := letters_gained(outcome.events, BOUGHT):
            self.console.say_all(gear.offer(self.session.game, bought))
        if any(event.kind == FAILED for event in outcome.events) and self.locks.retry:
            self.console.say("Type retry to pick it again.")

    def _answer(
        self, question: Question, words: Sequence[str], reminder: str
    ) -> tuple[Command | None, Sequence[str]]:
        is_learning, content = question.kind == "learning", self.session.game.content
        choices = [_choice(option) for option in question.options]
        if question.kind == "spell":
            choices = [c._replace(power=power_of(content, c.value.id)) for c in choices]
        elif is_learning:
            choices = [c._replace(note=f"{c.family} path, {c.note}") for c in choices]
        in_full = is_learning or is_in_person(question)
        menu = TextMenu(_prompt(question), choices, in_full=in_full)
        if question.entry:
            command = self._typed(question.entry, menu, " ".join(words))
            if command and not command.text and question.kind == "riddle":
                self.console.say(CANCELLED)
                return None, ()
            return command, ()
        found, rest = menu.take(words)
        if len(found) == 1:
            option: Option | None = found[0].value
        else:
            tried, rest = (words[: len(words) - len(rest)], rest) if found else (words, ())
            option = menu.ask(
                self.console,
                tried,
                reminder=reminder,
                belongs_elsewhere=is_command,
                is_final=is_learning,
            )
        if not (option and option.command) and not self.console.has_line_waiting:
            self.console.say("Done." if reminder or option else CANCELLED)
        return option.command if option else None, rest

    def _typed(self, entry: Entry, menu: TextMenu[Option], text: str) -> Command | None:
        if not text:
            self.console.say(*menu.lines(), _how_to_type(entry, menu))
            text = self.console.read()
        if folded(text) == "cancel":
            self.console.say(CANCELLED)
            return None
        if entry.numeric and any(character.isalpha() for character in text):
            if found := menu.matches(text):
                return found[0].value.command
            if is_command(text):
                self.console.put_back(text)
                return None
            text = entry.initial if folded(text) == "all" and entry.initial else text
        return replace(entry.command, text=(text or entry.initial) if entry.numeric else text)


def _nothing_new(around: Surroundings) -> str:
    if around.view.deaf or not around.view.stealth.listening:
        return ""
    return "You listen, and hear nothing new."


def _prompt(question: Question) -> str:
    """With whoever or whatever asks, and a line for each paragraph."""
    heading = " ".join([sentence(question.speaker), *question.aside.split()])
    return f"{heading}\n{question.prompt}".strip()


def _commands(question: Question) -> set[Command | None]:
    return {option.command for option in question.options}


def _reminder(question: Question, heard: Sequence[Question]) -> str:
    """To stand in for a list that has come round again, as after a sale."""
    if question in heard:
        return AGAIN
    is_heard = any(_commands(question) <= _commands(earlier) for earlier in heard)
    return f"{sentence(question.prompt)} {AGAIN}" if is_heard else ""


def _choice(option: Option) -> Choice[Option]:
    selector = (option.command and option.command.item) or ""
    key = option.key or (selector if selector.isdigit() else "")  # as `wares` numbers them
    return Choice(option, option.label, key, option.note, option.detail, option.family)


def _how_to_type(entry: Entry, menu: TextMenu[Option]) -> str:
    if entry.numeric:
        usual = f" A blank line means {entry.initial}." if entry.initial else ""
        answers = "a number, a letter" if menu.choices else "a number"
        return f"Type {answers} or cancel.{usual}"
    present = f' It now reads "{entry.initial}", and a blank line rubs that out.'
    return f"Type the text, or cancel.{present if entry.initial else ''}"
