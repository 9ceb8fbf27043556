"""The `arion` command: a result on stdout, or one plain line on stderr, and an exit status."""

import os
from collections.abc import Sequence

from arion.cli.output import complain
from arion.cli.parser import parse
from arion.cli.streams import prepare_streams, settle_output, while_anyone_reads
from arion.core.errors import ArionError

FAILED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    status = 0
    try:
        with while_anyone_reads():
            status = _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        complain(_explained(error))
        settle_output()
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
    from arion.application.crash import report_crash
    from arion.storage.home import Home

    return report_crash(Home(), error)
