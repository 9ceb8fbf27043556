"""`arion replay`: shows a recorded game, or checks it without a window."""

from __future__ import annotations

import argparse
from typing import Any

from arion.cli.output import complain, one_line
from arion.core.errors import ArionError
from arion.core.words import counted


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    replay = commands.add_parser("replay", help="watch a recorded game")
    replay.add_argument("file", metavar="FILE", help="a replay, a save, or the name of a hero")
    replay.add_argument("--check", action="store_true", help="verify it, without a window")
    replay.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    from arion.storage.home import Home
    from arion.storage.replay import Film, find_replay, verify

    home = Home()
    path = find_replay(home, args.file)
    if not args.check:
        film = Film(home, path)
        from arion.ui import app

        app.watch(home, film)
        return
    verdict = verify(home, path)
    hero = verdict.summary
    if verdict.is_damaged:
        raise ArionError(f"{path} is damaged. What is left of it matches, up to turn {hero.turn}.")
    for note in verdict.notes:
        complain(note)
    commands = counted(verdict.commands, "command")
    print(one_line(f"The replay of {hero.name} matches: {commands}, up to turn {hero.turn}."))
