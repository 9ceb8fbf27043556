"""Standard output and error, in any locale, and when they are missing, full or closed."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_AS_GIVEN = "arion.as_given"


def prepare_streams() -> None:
    """No character may stop the output, whatever the locale, and nor may a missing stream."""
    codecs.register_error(_AS_GIVEN, _as_given)
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = codecs.lookup(stream.encoding).name
            is_wide = encoding.startswith(("utf-16", "utf-32"))  # where a lone byte cannot stand
            stream.reconfigure(
                encoding="utf-8" if encoding == "ascii" else None,
                errors="backslashreplace" if is_wide else _AS_GIVEN,
            )


def is_closed_pipe(error: BaseException) -> bool:
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return not error.filename  # which is how Windows reports one
    return isinstance(error, BrokenPipeError)


@contextmanager
def while_anyone_reads() -> Iterator[None]:
    """Ends the block quietly if the pipe is closed: its reader has all that it wanted."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        _discard_output()


def settle_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()


def _discard_output() -> None:
    """Or Python would try to flush it again as it exits, and print a traceback."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _as_given(error: UnicodeError) -> tuple[str | bytes, int]:
    """A path's undecoded bytes go out as they came in, so that a script can use it."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    try:
        return character.encode("ascii", "surrogateescape"), error.start + 1
    except UnicodeEncodeError:
        return character.encode("ascii", "backslashreplace").decode(), error.start + 1
