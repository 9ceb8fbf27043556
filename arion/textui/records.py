"""What both the title and a game can show: scores, records and notices."""

from arion.core.words import counted
from arion.frontend.phrases import NO_SCORES
from arion.frontend.record import record_opening, record_sections
from arion.frontend.remarks import fate_of
from arion.game.game import Game
from arion.storage.home import Home
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.speech import sentence, sign_in_words

TOP_SCORES = 10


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
