"""The `arion` command: a result on stdout, or one plain line on stderr, and an exit status."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from arion.cli.output import complain
from arion.cli.parser import parse
from arion.core.errors import ArionError

FAILED = 1
INTERRUPTED = 130
PIPE_CLOSED = 0  # the reader has all that it wanted


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _prepare_streams()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        complain(_explained(error))
        _settle_output()
        return FAILED
    return status


def _run(argv: Sequence[str] | None) -> int:
    try:
        args = parse(argv)
    except SystemExit as stop:  # after help, the version or a mistake in usage
        return int(stop.code or 0)
    return args.run(args) or 0


def _explained(error: Exception) -> str:
    if isinstance(error, ArionError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    from arion.storage.crash import report_crash
    from arion.storage.home import Home

    return report_crash(Home(), error)


def _prepare_streams() -> None:
    """No character may stop the output, whatever the locale, and nor may a missing stream."""
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            stream.reconfigure(encoding="utf-8" if is_ascii else None, errors="backslashreplace")


def _settle_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()


def _discard_output() -> None:
    """Or Python would try to flush it again as it exits, and print a traceback."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
