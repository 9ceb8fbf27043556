"""A recorded game, told at the listener's own pace."""

from arion.core.words import counted
from arion.storage.home import Home
from arion.storage.replay import Film
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.narrator import Narrator
from arion.textui.parser import is_count
from arion.textui.speech import folded
from arion.textui.surroundings import Surroundings

HOW_TO_WATCH = (
    "A blank line tells the next move, and a number so many. Or type look, status or stop."
)


def watch(console: Console, home: Home, replay: Film) -> None:
    """May raise ReplayError."""

    def around() -> Surroundings:
        seen = replay.now
        now = Surroundings(seen.view, seen.chart, seen.surfaces, home.settings.relative_marks)
        console.keep_verbatim(now.written())
        return now

    narrator = Narrator(around())
    console.say(f"{replay.summary.name}: {counted(replay.length, 'command')}.", *replay.notes)
    console.say(HOW_TO_WATCH)
    while not replay.finished:
        line = folded(console.read())
        if line in ("stop", "cancel", "quit", "q"):
            return
        if line in ("look", "status"):
            console.say_all(
                reports.look(around()) if line == "look" else reports.status(around().view)
            )
        elif line and not (is_count(line) and int(line)):
            console.say(HOW_TO_WATCH)
        else:
            moves = int(line or 1)
            while moves and (played := replay.step()):
                if news := narrator.news(around(), played.events):
                    console.say_all(news)
                    moves -= 1
    console.say("The record ends here.")
