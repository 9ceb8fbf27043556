"""The record of a hero whose game is over, in sections for a front end to lay out."""

from collections.abc import Callable

from arion.content.vocabulary import STAT_NAMES
from arion.core.words import capitalised
from arion.frontend.signs import text_of
from arion.game.game import Game
from arion.game.views import Section

LAST_MESSAGES = 12


def record_opening(game: Game) -> tuple[str, str]:
    epitaph = game.epitaph()
    return (
        f"{epitaph.name}, level {epitaph.level} {epitaph.title}",
        f"{epitaph.fate}, after {epitaph.turns} turns",
    )


def record_sections(game: Game, filled: Callable[[str], str]) -> list[Section]:
    """A fact that is a line by itself has no value. `filled` gives a sign its instructions."""
    sheet, items = game.sheet(0), game.items()
    stats = ((capitalised(STAT_NAMES[stat]), str(n)) for stat, n in sheet.member.stats.items())
    lists = {
        "Held and worn": [item.name for item in items if item.equipped],
        "Pack": [item.name for item in items if not item.equipped],
        "Last messages": [text_of(line, filled) for line in game.log()[-LAST_MESSAGES:]],
    }
    return [
        Section(title="Stats", facts=tuple(stats)),
        *sheet.sections,
        *(
            Section(title=title, facts=tuple((capitalised(line), "") for line in lines))
            for title, lines in lists.items()
        ),
    ]
