"""What keeps a game in play safe whichever front end shows it, and however the process is ended."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from arion.application.crash import report_failed_save
from arion.cli.output import complain
from arion.core.errors import SaveError
from arion.storage.home import Home

TICK_SECONDS = 1.0


@contextmanager
def saving_while_idle(home: Home) -> Iterator[None]:
    """A front end that waits for a line, or in a menu, would let the minute between saves pass."""
    ended = threading.Event()

    def tick() -> None:
        while not ended.wait(TICK_SECONDS):
            if playing := home.playing:
                playing.save_if_due()

    ticker = threading.Thread(target=tick, name="arion-ticker", daemon=True)
    ticker.start()
    try:
        yield
    finally:
        ended.set()
        ticker.join()


@contextmanager
def saving_when_windows_ends(home: Home) -> Iterator[None]:
    """On logging off, shutting down or closing the console, none of which sends a signal."""
    if sys.platform == "win32":
        from arion.cli.windows import before_the_end

        with before_the_end(partial(close_at_once, home)):
            yield
    else:
        yield


def close_at_once(home: Home) -> None:
    """From any thread, in the last seconds of the process."""
    if playing := home.playing:
        try:
            playing.close()
        except SaveError as error:
            complain(report_failed_save(playing, error))


@contextmanager
def interrupted_by(*names: str) -> Iterator[None]:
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
