"""The program that has no console: what it would have printed is shown in a box when it ends."""

import io
import sys
import textwrap
import warnings
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress

from arion.cli import main as command
from arion.cli.parser import BAD_USAGE

TITLE = "Arion"
NEEDS_A_TERMINAL = "To play by text, run the program beside this one in a terminal: arion --text"
_COLUMNS, _MOST_LINES = 80, 30


def main(argv: Sequence[str] | None = None) -> int:
    if "--text" in (argv or ()):
        show(NEEDS_A_TERMINAL, failed=True)
        return BAD_USAGE
    said = io.StringIO()
    with redirect_stdout(said), redirect_stderr(said), warnings.catch_warnings(action="ignore"):
        status = command.main(argv)
    if text := said.getvalue().strip():
        show(text, failed=bool(status))
    return status


def show(text: str, *, failed: bool) -> None:
    if sys.stderr:  # started from a terminal, which is all there is if no window can open
        with suppress(OSError, UnicodeError):
            print(text, file=sys.stderr, flush=True)
    _message_box(_fitted(text), failed)


def _fitted(text: str) -> str:
    """A box neither scrolls nor, everywhere, wraps. The end of a long report sums it up."""
    lines = [
        part
        for line in text.encode(errors="replace").decode().splitlines()
        for part in textwrap.wrap(line.removeprefix("arion: "), _COLUMNS, break_on_hyphens=False)
    ]
    return "\n".join(lines if len(lines) <= _MOST_LINES else ["...", *lines[-_MOST_LINES:]])


def _message_box(text: str, failed: bool) -> None:
    if sys.platform == "win32":  # with no help from pygame, which may be what failed
        import ctypes

        error, information = 0x10, 0x40
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, error if failed else information)
    else:
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box(TITLE, text, message_type="error" if failed else "info")
