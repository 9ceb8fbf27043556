"""`arion` with no command: plays in the window or by text, from the title or in a game."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from arion.cli.arguments import difficulty_word, race_and_class, seed_number
from arion.cli.output import agrees, complain
from arion.cli.streams import is_closed_pipe
from arion.core.errors import ArionError, DisplayError, MissingContent, SaveError
from arion.core.words import as_typed

if TYPE_CHECKING:
    from arion.application.session import Session
    from arion.content.vocabulary import Difficulty
    from arion.storage.home import Home

_OPTIONS = ("hero", "seed", "name", "difficulty", "map", "level", "load")


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("playing")

    # Each is stored under a name of its own, since commands have options such as --seed too.
    def add(option: str, metavar: str, meaning: str, kind: Callable[[str], object] = str) -> None:
        group.add_argument(
            f"--{option}", dest=f"play_{option}", metavar=metavar, type=kind, help=meaning
        )

    add("hero", "RACE:CLASS", "begin at once, with a newly rolled hero", race_and_class)
    add("seed", "N", "the same seed gives the same hero and dungeon", seed_number)
    add("name", "NAME", "the new hero's name")
    add("difficulty", "WORD", "gentle, standard (the default) or one_life", difficulty_word)
    add("map", "PATH", "try a Tiled map, or an adventure's folder or zip: a path, or a name")
    add("level", "N", "with --map: a hero of that level, with fitting gear", _level)
    add("load", "FILE", "resume a save, and go on saving to it")
    group.add_argument(
        "--without-missing",
        action="store_true",
        help="with --load: go on, in a new file, without what a removed mod gave the party",
    )
    group.add_argument(
        "--text", action="store_true", help="play by plain lines, which suit a screen reader"
    )
    parser.set_defaults(run=run)


def _level(typed: str) -> int:
    from arion.application.heroes import checked_level

    try:
        return checked_level(int(typed) if typed.strip().isdecimal() and len(typed) < 9 else typed)
    except ArionError as error:
        raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None


def mistake_in(args: argparse.Namespace) -> str | None:
    given = [option for option in _OPTIONS if getattr(args, f"play_{option}") is not None]
    if given and args.command:
        return f"--{given[0]} cannot come before the command '{args.command}'"
    if args.text and args.command:
        return f"--text cannot come before the command '{args.command}'"
    if args.without_missing and "load" not in given:
        return "--without-missing needs --load"
    if "load" in given and len(given) > 1:
        return f"--load cannot be combined with --{given[0]}"
    if "level" in given and "map" not in given:
        return "--level needs --map"
    if given and not {"hero", "map", "load"} & set(given):
        return f"--{given[0]} needs --hero or --map"
    return None


def run(args: argparse.Namespace) -> None:
    from arion.storage.home import Home

    home = Home()
    try:
        _play_and_save(home, args)
    except Exception as error:
        if is_closed_pipe(error) or (isinstance(error, ArionError) and not home.playing):
            raise
        from arion.application.crash import report_crash, report_failed_save

        if isinstance(error, SaveError) and home.playing:
            raise ArionError(report_failed_save(home.playing, error)) from error
        raise ArionError(report_crash(home, error)) from error
    finally:
        for notice in home.take_notices():
            complain(notice)


def _play_and_save(home: Home, args: argparse.Namespace) -> None:
    from arion.cli.safeguards import interrupted_by, saving_when_windows_ends, saving_while_idle

    # The window takes SIGTERM as a request to close, and so saves by itself.
    signals = ("SIGHUP", "SIGBREAK", *(["SIGTERM"] if args.text else []))
    with interrupted_by(*signals), saving_when_windows_ends(home), saving_while_idle(home):
        try:
            _play(home, args)
        except (KeyboardInterrupt, OSError) as error:
            if home.playing and (isinstance(error, KeyboardInterrupt) or is_closed_pipe(error)):
                home.playing.close()
            raise


def _play(home: Home, args: argparse.Namespace) -> None:
    if args.text:
        from arion.textui.app import run as run_as_text

        with _without_pygame():
            run_as_text(home, _session(home, args))
        return
    session = _session(home, args)
    from arion.ui import app

    try:
        app.run(home, session)
    except DisplayError:
        if home.playing:
            home.playing.close_unseen()
        raise


@contextmanager
def _without_pygame() -> Iterator[None]:
    """The map reader's library would load pygame and its video if it could, but needs neither."""
    import logging

    if "pygame" in sys.modules:
        yield
        return
    logging.getLogger("pytmx").addHandler(logging.NullHandler())  # or it would complain
    sys.modules["pygame"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["pygame"]


def _session(home: Home, args: argparse.Namespace) -> Session | None:
    if args.play_load is None and args.play_hero is None and args.play_map is None:
        return None
    from arion.application.heroes import DEFAULT_HERO, chosen_seed, rolled_hero
    from arion.application.session import Session

    if args.play_load is not None:
        return _load(home, home.find_save(args.play_load), args.without_missing)
    seed = chosen_seed(args.play_seed)
    name = as_typed(args.play_name or "")
    hero = rolled_hero(home.content, args.play_hero or DEFAULT_HERO, seed, name)
    difficulty: Difficulty = args.play_difficulty or "standard"
    if args.play_map is None:
        return Session.begin(home, hero, seed, difficulty=difficulty)
    return Session.trial(
        home, hero, home.find_map(args.play_map), seed, difficulty, args.play_level
    )


def _load(home: Home, path: Path, without_missing: bool) -> Session:
    from arion.application.session import Session

    try:
        return Session.load(home, path, without_missing=without_missing)
    except MissingContent as error:
        offer = "go on without, in a new file. This save is kept as it is."
        if not (sys.stdin and sys.stdin.isatty()):  # piped lines are meant for the game
            raise ArionError(f"{error} Add --without-missing to {offer}") from error
        if not agrees(f"{error} You can {offer} Go on?"):
            raise ArionError("Nothing was changed. Put the mod back to play on with it.") from error
        return Session.load(home, path, without_missing=True)
