"""A game in progress: read a line, do it, tell what changed."""

from collections.abc import Callable, Iterable, Sequence

from arion.application.session import Session
from arion.core.errors import SaveError
from arion.frontend.phrases import RELOADED
from arion.game.commands import Verb
from arion.textui import (
    automap,
    gear,
    ground,
    intents,
    mechanisms,
    reports,
    spells,
    stealth,
    talents,
)
from arion.textui.actions import ActionRunner
from arion.textui.console import Console
from arion.textui.controller import CANCELLED, TextController
from arion.textui.grid import grid
from arion.textui.help import help_on
from arion.textui.hints import hint
from arion.textui.menu import Choice, TextMenu, confirmed
from arion.textui.parser import NotUnderstood, Request, UnknownWord, is_command, is_count, parse
from arion.textui.records import tell_notices
from arion.textui.settings import change_settings
from arion.textui.speech import folded
from arion.textui.tombstone import tell_ending
from arion.textui.vocabulary import Meaning, TextAction

USUAL_HISTORY = 10
STYLES = ("thrust", "slash", "lunge")  # that may be typed alone
WELCOME = "Type help for the words, or look to hear what is around you."


class TextGame:
    def __init__(self, console: Console, session: Session) -> None:
        self._console, self._session = console, session
        self._map_problem = ""
        self._take_up()

    def run(self) -> bool:
        """Until the game is put away. Returns whether to go on to the title."""
        self._console.say(WELCOME)
        while True:
            tell_notices(self._console, self._session.home)
            if self._session.is_over:
                if (way_out := tell_ending(self._console, self._session)) is not TextAction.RELOAD:
                    self._session.close()
                    return way_out is TextAction.TITLE
                self._take_up()
            self._console.say(hint(self._session.home, self._session.game))
            line = self._console.read()
            self._watch_map()
            try:
                request = self._understand(line)
                if request.does not in (TextAction.QUIT, TextAction.TITLE):
                    self._obey(request)
                elif self._put_away():
                    return request.does is TextAction.TITLE
            except (NotUnderstood, SaveError) as error:
                self._console.quote(str(error))

    def _take_up(self) -> None:
        """Begins afresh on the session's game, which may be a reloaded one."""
        self._controller = TextController(self._console, self._session)
        self._actions = ActionRunner(self._controller)
        around = self._controller.around()
        if around.view.dead:
            return
        hero = around.view.party[0]
        self._console.say(
            f"{hero.name}, level {hero.level} {hero.title}, with {reports.hit_points(hero)}.",
            *reports.look(around),
            talents.waiting(around.view),
        )

    def _understand(self, line: str) -> Request:
        view = self._session.game.view()
        if folded(line) in ("", "cancel", "0") and not (view.shop and line == "0"):
            raise NotUnderstood(f"Nothing is being asked. {WELCOME}")
        request = self._parse(line, shopping=view.shop is not None)
        if request.does is TextAction.LOOK and request.words:
            is_general = folded(request.words[-1]) in ("around", "round", "i", "here")
            request = (
                Request(TextAction.LOOK) if is_general else Request(Verb.EXAMINE, request.words)
            )
        if request.does is Verb.LEAVE and not view.shop:
            raise NotUnderstood("You are not in a shop. To stop playing, type quit.")
        return mechanisms.redirected(line, request, self._session.game)

    def _parse(self, line: str, *, shopping: bool) -> Request:
        """A talent's name is a command too, wherever it takes no word's place."""
        game, as_talent = self._session.game, Request(Verb.TALENT, tuple(line.split()))
        if talents.is_spelt_out(game, line):
            return as_talent
        try:
            return parse(line, shopping=shopping)
        except UnknownWord:
            if talents.is_begun_by(game, line):
                return as_talent
            if folded(line) in STYLES:
                return Request(TextAction.STYLE, (line,))
            raise

    def _obey(self, request: Request) -> None:
        does, words = request
        if report := self._reports(words).get(does):
            self._console.say_all(report())
        elif does is TextAction.GRID:
            for row in grid(self._controller.around(), _count(words)):
                self._console.quote(row)
        elif does is TextAction.SAVE:
            self._session.save()
            self._console.say("Saved.")
        elif does is TextAction.RELOAD:
            self._reload()
        elif does is TextAction.SETTINGS:
            change_settings(self._console, self._session.home, words)
        else:
            self._actions.do(request)

    def _reports(self, words: Sequence[str]) -> dict[Meaning, Callable[[], Iterable[str]]]:
        """None of these takes a turn."""
        game, around = self._session.game, self._controller.around()
        view = around.view
        return {
            TextAction.LOOK: lambda: reports.look(around),
            TextAction.EXITS: lambda: [around.exits(), *around.every_way()],
            TextAction.LISTEN: lambda: reports.listen(around),
            TextAction.STEALTH: lambda: stealth.report(around),
            TextAction.FOES: lambda: (
                [around.foe(foe) for foe in view.foes] or ["Nobody is in sight."]
            ),
            TextAction.THINGS: lambda: (
                [*ground.clouds(around), *ground.floors(around), *reports.things(around)]
                or ["Nothing is in sight."]
            ),
            TextAction.ODDS: lambda: reports.odds(around),
            TextAction.INTENT: lambda: intents.all_intents(around) or ["No foe shows an intent."],
            TextAction.TALENTS: lambda: self._about_member(
                "Whose talents?", words, lambda place: talents.of_member(game, place)
            ),
            TextAction.STATUS: lambda: [
                *reports.status(view),
                *reports.pending(view),
                stealth.summary(around),
            ],
            TextAction.INVENTORY: lambda: gear.inventory(game),
            TextAction.COMPARE: lambda: gear.comparisons(game, words),
            TextAction.EQUIPMENT: lambda: reports.equipment(game.items()),
            TextAction.SPELLS: lambda: spells.known(game),
            TextAction.SHEET: lambda: self._about_member(
                "Whose sheet?", words, lambda place: reports.sheet(game.sheet(place))
            ),
            TextAction.WARES: lambda: (
                reports.wares(view.shop) if view.shop else ["You are not in a shop. Type enter."]
            ),
            TextAction.MAP: lambda: automap.places(game, around),
            TextAction.HISTORY: lambda: reports.history(game, _count(words) or USUAL_HISTORY),
            TextAction.STORY: lambda: reports.page(game.opening()),
            TextAction.HELP: lambda: help_on(words),
        }

    def _about_member(
        self, prompt: str, words: Sequence[str], report: Callable[[int], Iterable[str]]
    ) -> Iterable[str]:
        game = self._session.game
        party = [Choice(place, member.name) for place, member in enumerate(game.view().party)]
        menu = TextMenu(prompt, party)
        place = menu.ask(self._console, words, belongs_elsewhere=is_command) if party[1:] else 0
        return [CANCELLED] if place is None else report(place)

    def _reload(self) -> None:
        if confirmed(self._console, "Go back to the last save, and lose all since?", is_command):
            self._session.reload()
            self._take_up()
        else:
            self._console.say("You play on.")

    def _put_away(self) -> bool:
        try:
            self._session.close()
        except SaveError as error:
            self._console.quote(str(error))
            if not confirmed(self._console, "Leave without saving?", is_command):
                self._console.say("You play on.")
                return False
            self._session.home.playing = None
        else:
            self._console.say("Saved.")
        return True

    def _watch_map(self) -> None:
        if self._session.poll():
            self._controller.tell(RELOADED)
        if self._session.map_problem != self._map_problem:
            self._map_problem = self._session.map_problem
            if self._map_problem:
                self._console.quote(self._map_problem)


def _count(words: Sequence[str]) -> int | None:
    return next((int(word) for word in words if is_count(word)), None)
