"""What both the title and a game can show: scores, settings, records and notices."""

from collections.abc import Sequence

from arion.core.words import counted
from arion.frontend.phrases import NO_SCORES
from arion.frontend.record import record_opening, record_sections
from arion.frontend.remarks import fate_of
from arion.frontend.settings import change_setting
from arion.game.game import Game
from arion.storage.home import Home
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu
from arion.textui.parser import is_command
from arion.textui.speech import sentence, sign_in_words

TOP_SCORES = 10
# The rest are the window's.
_SWITCHES = {
    "automatic": ("Automatic eating", "Eat, drink and light a spare torch unasked."),
    "relative_marks": ("Relative directions", "Ahead and left, in place of north and west."),
    "hints": ("Hints", "Explain each new thing, once."),
}


def tell_notices(console: Console, home: Home) -> None:
    for notice in home.take_notices():
        console.quote(notice)


def tell_scores(console: Console, home: Home) -> None:
    lines = [
        f"{place}: {row.name}, level {row.level} {row.title}, {counted(row.score, 'point')}. "
        f"{fate_of(row)}. Deepest level {row.deepest}, {row.kills} slain."
        for place, row in enumerate(home.scores()[:TOP_SCORES], 1)
    ]
    console.say_all(lines or [NO_SCORES])


def tell_record(console: Console, game: Game) -> None:
    console.say_all(map(sentence, record_opening(game)))
    for section in record_sections(game, sign_in_words):
        console.say(sentence(section.title), *reports.facts(section.facts))


def change_settings(console: Console, home: Home, words: Sequence[str] = ()) -> None:
    def state(name: str) -> str:
        return "on" if getattr(home.settings, name) else "off"

    wanted = {"on": True, "off": False}.get(words[-1].casefold()) if words else None
    choices = [
        Choice(name, label, note=state(name), detail=detail)
        for name, (label, detail) in _SWITCHES.items()
    ]
    menu = TextMenu("Switch which setting?", choices)
    name = menu.ask(console, words if wanted is None else words[:-1], belongs_elsewhere=is_command)
    if name is None:
        console.say("Nothing is changed.")
        return
    change_setting(home, name, state(name) == "off" if wanted is None else wanted)
    console.say(f"{_SWITCHES[name][0]}: {state(name)}.")
