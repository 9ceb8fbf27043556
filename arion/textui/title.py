"""The title: the way into a game, and all that there is to do between games."""

from collections.abc import Callable, Sequence

from arion.application.session import Session, default_hero
from arion.core.errors import ArionError
from arion.storage.home import Home
from arion.storage.replay import Film, list_replays
from arion.textui import reports, roster
from arion.textui.console import Console
from arion.textui.creation import create_hero
from arion.textui.menu import Choice, TextMenu
from arion.textui.records import tell_notices, tell_scores
from arion.textui.replays import watch
from arion.textui.settings import change_settings
from arion.tiled.shelves import adventure_folders

Task = Callable[[Sequence[str]], Session | None]

REMINDER = "You are at the title. Choose, or type list."


class TitleMenu:
    def __init__(self, console: Console, home: Home) -> None:
        self._console, self._home = console, home

    def run(self) -> Session | None:
        """The game to play, or None to quit."""
        console, heard = self._console, False
        console.say("Arion. You will hear them first.")
        while True:
            menu = self._menu()
            tell_notices(console, self._home)
            console.say_all([REMINDER] if heard else menu.lines())
            heard, (task, words) = True, self._choose(menu)
            if task is None:
                return None
            try:
                if session := task(words):
                    return session
            except ArionError as error:
                console.quote(str(error))

    def _choose(self, menu: TextMenu[Task | None]) -> tuple[Task | None, Sequence[str]]:
        """There is nothing to cancel here, and words may follow the choice: "load aria"."""
        while True:
            line = self._console.read()
            found, words = menu.take(line.split())
            if len(found) == 1:
                return found[0].value, words
            if not menu.explains(self._console, line):
                self._console.say(f"{menu.miss(line)} {REMINDER}" if line else REMINDER)

    def _menu(self) -> TextMenu[Task | None]:
        console, home = self._console, self._home
        choices: list[Choice[Task | None]] = [Choice(self._new, "New hero", "n")]
        console.keep_verbatim(row.name for row in home.scores())
        if saves := home.saves():
            console.keep_verbatim(saved.summary.name for saved in saves if saved.summary)
            last = roster.choice_of(saves[0])
            choices = [
                Choice(
                    lambda _: roster.resume(console, home, last.value),
                    "Continue",
                    "c",
                    f"{last.label}, {last.note}",
                ),
                *choices,
                Choice(lambda words: roster.manage(console, home, words), "Roster", "r"),
            ]
        choices += [
            Choice(self._load, "Load a hero", "l"),
            Choice(lambda words: roster.import_hero(console, home, words), "Import a hero", "i"),
            Choice(self._maps, "Maps of your own", "m"),
            Choice(self._watch, "Watch a replay", "w"),
            Choice(lambda _: tell_scores(console, home), "High scores", "h"),
            Choice(lambda words: change_settings(console, home, words), "Settings", "s"),
            Choice(None, "Quit", "q"),
        ]
        return TextMenu("Type a letter or a word, and press Enter", choices)

    def _new(self, words: Sequence[str]) -> Session | None:
        if session := create_hero(self._console, self._home):
            self._console.say_all(reports.page(session.game.opening()))
        return session

    def _load(self, words: Sequence[str]) -> Session | None:
        saves = self._home.saves() + self._home.trials()
        saved = roster.choose_saved(self._console, "Load whom?", saves, words)
        return roster.resume(self._console, self._home, saved) if saved else None

    def _maps(self, words: Sequence[str]) -> Session | None:
        home = self._home
        maps = [Choice(path, path.stem) for path in home.maps()]
        folders, unread = adventure_folders(home.adventures_folder)
        maps += [Choice(folder, f"{folder.name}, an adventure") for folder in folders.values()]
        home.notify(*unread)
        if not maps:
            self._console.quote(f"There are no maps in {home.maps_folder}")
        elif path := TextMenu("Try which map?", maps).ask(self._console, words):
            return Session.trial(home, default_hero(home.content), path)
        return None

    def _watch(self, words: Sequence[str]) -> None:
        replays = list_replays(self._home)
        if saved := roster.choose_saved(self._console, "Watch whom?", replays, words):
            watch(self._console, self._home, Film(self._home, saved.path))
