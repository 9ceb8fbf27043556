"""Saved heroes: choosing one, and viewing, cloning, exporting, importing and deleting."""

from collections.abc import Sequence
from pathlib import Path

from arion.application.session import Session
from arion.core.errors import MissingContent
from arion.frontend.remarks import MISSING_TITLE, about_missing, remarks_on
from arion.storage import roster
from arion.storage.home import Home
from arion.storage.listing import SavedGame
from arion.textui import reports
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu, confirmed
from arion.textui.speech import folded, sentence

NOBODY = "There are no saved heroes yet."


def choose_saved(
    console: Console, prompt: str, saves: Sequence[SavedGame], words: Sequence[str] = ()
) -> SavedGame | None:
    if not saves:
        console.say(NOBODY)
        return None
    return TextMenu(prompt, [choice_of(saved) for saved in saves]).ask(console, words)


def choice_of(saved: SavedGame) -> Choice[SavedGame]:
    hero = saved.summary
    if not hero:
        return Choice(saved, saved.path.stem, note=f"cannot be read: {saved.problem}")
    when = hero.saved_at.astimezone()
    parts = [f"level {hero.level} {hero.title}", *remarks_on(saved), f"in {hero.place}"]
    return Choice(saved, hero.name, note=f"{', '.join(parts)}, {when.day} {when:%B at %H:%M}")


def resume(console: Console, home: Home, saved: SavedGame) -> Session | None:
    """May raise SaveError."""
    prompt = f"That save cannot be read: {saved.problem}. Load the one before it?"
    if saved.backup and not confirmed(console, prompt):
        return None
    path = (saved.backup or saved).path
    try:
        return Session.load(home, path)
    except MissingContent as error:
        console.say(sentence(MISSING_TITLE), *about_missing(error.lost))
    return Session.load(home, path, without_missing=True) if confirmed(console, "Go on?") else None


def manage(console: Console, home: Home, words: Sequence[str]) -> Session | None:
    """May raise SaveError."""
    if not (saved := choose_saved(console, "Which hero?", home.saves(), words)):
        return None
    name = choice_of(saved).label
    tasks = [Choice(task, task.title(), task[0]) for task in ("play", "view", "clone", "export")]
    match TextMenu(f"{name}: do what?", [*tasks, Choice("delete", "Delete", "d")]).ask(console):
        case "play":
            return resume(console, home, saved)
        case "view":
            hero = roster.view(home, saved.path)
            console.say_all(line for sheet in hero.sheets for line in reports.sheet(sheet))
            console.say_all(reports.pack(hero.items))
        case "clone":
            console.quote(f"Cloned as {roster.clone(home, saved.path).stem}.")
        case "export":
            console.quote(f"Type a file or folder, or a blank line for {home.exchange_folder}")
            if folded(typed := console.read()) != "cancel":
                target = _path(typed) if typed else None
                console.quote(f"Exported to {roster.export(home, saved.path, target)}")
        case "delete" if confirmed(console, f"Delete {name}?"):
            console.quote(f"Deleted. The file is in the bin: {roster.delete(home, saved.path)}")
    return None


def import_hero(console: Console, home: Home, words: Sequence[str]) -> None:
    """May raise SaveError."""
    typed, waiting = " ".join(words), roster.importable(home)
    if not typed and waiting:
        choices = [choice_of(saved) for saved in waiting]
        console.say("For a file that is elsewhere, cancel, and type import and its path.")
        if not (saved := TextMenu("Import whom?", choices).ask(console)):
            return
        typed = str(saved.path)
    if not typed:
        console.quote(f"Type the path of a save. Those put in {home.exchange_folder} are listed.")
        typed = console.read()
    if folded(typed) not in ("", "cancel"):
        console.quote(f"Imported as {roster.import_hero(home, _path(typed)).stem}.")


def _path(typed: str) -> Path:
    """A file manager copies a path with quotes round it."""
    path = Path(typed.strip("\"'"))
    try:
        return path.expanduser()
    except RuntimeError:  # no such user
        return path
