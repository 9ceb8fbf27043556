"""The menus of play: the game's questions, and the pause."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_letters

from msgspec.structs import replace

from arion.core.words import capitalised
from arion.game.commands import Command, Entry, Option, Question, Verb
from arion.ui.gui import Gui
from arion.ui.input.bindings import Action
from arion.ui.kit.field import Field
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import ChoiceDialog, EntryDialog
from arion.ui.screens.leaving import leave_game
from arion.ui.screens.rebinding import RebindingScreen
from arion.ui.screens.settings import SettingsScreen

Answer = Callable[[Command], object]
Do = Callable[[Verb | Action], object]
LONGEST_COLUMN = 12


def question_dialog(gui: Gui, question: Question, answer: Answer) -> ChoiceDialog:
    rows = [option_row(option, answer) for option in question.options]
    if question.entry:
        return EntryDialog(gui, question.prompt, rows, *entry_line(question.entry, answer))
    dialog = _in_columns(gui, question.prompt, rows)
    if any(each.command and each.command.verb is Verb.RETIRE for each in question.options):
        dialog.choices.go_to(len(rows))  # on No: Space offers it, and twice must not end the game
    return dialog


def talent_menu(gui: Gui, question: Question, ready: set[str], answer: Answer) -> ChoiceDialog:
    """Those that cannot be used just now are dimmed."""
    rows = [
        dataclasses.replace(option_row(option, answer), dim=option.id not in ready)
        for option in question.options
    ]
    return _in_columns(gui, question.prompt, rows)


def option_row(option: Option, answer: Answer, decline: Callable[[], object] = lambda: None) -> Row:
    choose = partial(answer, option.command) if option.command else decline
    label = capitalised(option.label)
    return Row(label, choose, option.key, option.note, option.detail, option.picture)


def entry_line(entry: Entry, answer: Answer) -> tuple[Field, Callable[[str], object]]:
    """The line to type, and what takes its text."""
    line = Field(entry.initial, numeric=entry.numeric)
    return line, lambda text: answer(replace(entry.command, text=text))


def lettered_menu(gui: Gui, prompt: str, rows: Sequence[Row]) -> ChoiceDialog:
    keys = iter(ascii_letters)
    return _in_columns(gui, prompt, [dataclasses.replace(row, key=next(keys, "")) for row in rows])


def _in_columns(gui: Gui, prompt: str, rows: Sequence[Row]) -> ChoiceDialog:
    return ChoiceDialog(gui, prompt, rows, columns=1 + (len(rows) > LONGEST_COLUMN))


def with_picking(question: Question, way: Option, *, again: bool) -> Question:
    """A chest's question, in which picking the lock asks nothing more. A retry comes first."""
    label = "Pick the lock again" if again else "Pick the lock"
    detail = f"With {way.label}. A trap may still go off."
    pick = Option("p", label, way.command, f"{way.chance}%", detail)
    options = [
        pick if each.command == Command(Verb.PICK_LOCK) else each for each in question.options
    ]
    if again:
        options.sort(key=lambda each: each is not pick)
    return replace(question, options=tuple(options))


def comes_back(before: Question, after: Question) -> bool:
    """Whether it is much the same list again, as after a sale, so that the cursor should stay."""
    commands = {option.command for option in before.options if option.command}
    return any(option.command in commands for option in after.options)


def pause_menu(gui: Gui, do: Do) -> ChoiceDialog:
    rows = [
        Row("Play on", lambda: None, "p"),
        Row("Save", partial(do, Action.SAVE), "s"),
        Row("Go back to the last save", partial(do, Action.LOAD), "l"),
        Row("Settings", lambda: gui.push(SettingsScreen(gui)), "o"),
        Row("Change the keys", lambda: gui.push(RebindingScreen(gui)), "k"),
        Row("Help", partial(do, Action.HELP), "?"),
        Row("Save and go to the title", partial(leave_game, gui, gui.unwind), "t"),
        Row("Save and quit", partial(leave_game, gui, gui.stop), "q"),
    ]
    return ChoiceDialog(gui, "Paused", rows)
