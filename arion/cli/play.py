"""`arion` with no command: plays in the window or by text, from the title or in a game."""

from __future__ import annotations

import argparse
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from arion.cli.arguments import race_and_class, seed_number
from arion.cli.output import complain
from arion.cli.streams import is_closed_pipe
from arion.core.errors import ArionError, DisplayError, SaveError
from arion.core.words import as_typed

if TYPE_CHECKING:
    from arion.application.session import Session
    from arion.storage.home import Home

_OPTIONS = ("hero", "seed", "name", "map", "load")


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
    add("map", "FILE", "try a Tiled map: a path, or a name in your maps folder")
    add("load", "FILE", "resume a save, and go on saving to it")
    group.add_argument(
        "--text", action="store_true", help="play by plain lines, which suit a screen reader"
    )
    parser.set_defaults(run=run)


def mistake_in(args: argparse.Namespace) -> str | None:
    given = [option for option in _OPTIONS if getattr(args, f"play_{option}") is not None]
    if given and args.command:
        return f"--{given[0]} cannot come before the command '{args.command}'"
    if args.text and args.command:
        return f"--text cannot come before the command '{args.command}'"
    if "load" in given and len(given) > 1:
        return f"--load cannot be combined with --{given[0]}"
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
    # The window takes SIGTERM as a request to close, and so saves by itself.
    with _interrupted_by("SIGHUP", *(["SIGTERM"] if args.text else [])):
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
            home.playing.take_back()
        raise


@contextmanager
def _interrupted_by(*names: str) -> Iterator[None]:
    """Those signals, where the system has them and heeds them, save the game as Ctrl+C does."""
    known = (getattr(signal, name) for name in names if hasattr(signal, name))
    numbers = [number for number in known if signal.getsignal(number) is signal.SIG_DFL]

    def handle_by(handler: Callable[[int, object], None] | signal.Handlers) -> None:
        with suppress(ValueError):  # only the main thread may
            for number in numbers:
                signal.signal(number, handler)

    def interrupt(_number: int, _frame: object) -> None:
        handle_by(signal.SIG_IGN)  # a closing terminal sends two, and the save must be finished
        raise KeyboardInterrupt

    handle_by(interrupt)
    try:
        yield
    finally:
        handle_by(signal.SIG_DFL)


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
        return Session.load(home, home.find_save(args.play_load))
    seed = chosen_seed(args.play_seed)
    name = as_typed(args.play_name or "")
    hero = rolled_hero(home.content, args.play_hero or DEFAULT_HERO, seed, name)
    if args.play_map is None:
        return Session.begin(home, hero, seed)
    return Session.trial(home, hero, home.find_map(args.play_map), seed)
