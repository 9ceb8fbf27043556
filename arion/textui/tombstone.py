"""The end of a hero who could not be raised, or who has retired as a winner."""

from collections.abc import Callable

from arion.application.session import Session
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu
from arion.textui.records import tell_notices, tell_record, tell_scores
from arion.textui.vocabulary import TextAction


def tell_ending(console: Console, session: Session) -> TextAction:
    """How the player leaves: TITLE, QUIT, or RELOAD once the last save has been loaded."""
    epitaph = session.game.epitaph()

    def read_record() -> None:
        tell_record(console, session.game)
        if session.record:
            console.quote(f"A copy is in {session.record}")

    choices: list[Choice[Callable[[], None] | TextAction]] = [
        Choice(read_record, "Read the record", "r"),
        Choice(lambda: tell_scores(console, session.home), "High scores", "h"),
    ]
    if session.can_reload:
        choices.append(Choice(TextAction.RELOAD, "Load the last save", "l"))
    choices += [
        Choice(TextAction.TITLE, "Go to the title", "t"),
        Choice(TextAction.QUIT, "Quit", "q"),
    ]
    console.say_all(reports.ending(epitaph, retired=session.game.view().retired))
    while True:
        chosen = TextMenu("What now?", choices).ask(console) or TextAction.TITLE
        if not isinstance(chosen, TextAction):
            chosen()
        elif chosen is not TextAction.RELOAD:
            return chosen
        else:
            with session.home.reporting("load the last save"):
                session.reload()
                return chosen
            tell_notices(console, session.home)
