"""Lines in and lines out, whatever the terminal's encoding and whatever is sent down the pipe."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import TextIO

from arion.textui.speech import spoken, without_accents

LONGEST_LINE = 1024  # room for any path
WESTERN = "cp1252"  # the likeliest, for bytes that are not in the terminal's own encoding

_ESCAPE = re.compile(r"\x1b[\[O][0-9;]*[A-Za-z~]")  # an arrow key, or the brackets of a paste
_UNSPEAKABLE = ("Cc", "Cs", "Zl", "Zp")


class EndOfInput(Exception):
    """Ends the game from wherever it was waiting."""


class Console:
    def __init__(self, source: io.BufferedReader, sink: TextIO, encoding: str = "utf-8") -> None:
        self._source, self._sink, self._encoding = source, sink, encoding
        self._put_back: str | None = None
        self._verbatim: set[str] = set()

    def keep_verbatim(self, texts: Iterable[str]) -> None:
        """These are a player's or a map maker's own, and any braces in them mark no item."""
        self._verbatim.update(text for text in texts if "{" in text)

    def say(self, *lines: str) -> None:
        self.say_all(lines)

    def say_all(self, lines: Iterable[str]) -> None:
        """With figures and signs put into words. Empty lines are left out."""
        for line in filter(None, lines):
            self.quote(spoken(line, self._verbatim))

    def quote(self, line: str) -> None:
        """Sign for sign: a path, or a row of the map."""
        self._sink.write("".join(map(self._showable, _printable(line))).rstrip() + "\n")

    def read(self) -> str:
        if self._put_back is not None:
            waiting, self._put_back = self._put_back, None
            return waiting
        self._sink.flush()
        while (line := self._next_line()) is None:
            self.say("That line is too long, and was ignored.")
            self._sink.flush()
        line = _ESCAPE.sub("", self._recoded(line)).replace("\ufeff", "")
        return unicodedata.normalize("NFC", _printable(line)).strip()

    def discard_typed_ahead(self) -> None:
        """Only a terminal's: the lines of a pipe or a file are a script, and all of it is meant."""
        if not self._source.isatty():
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):  # it has been hung up, which the next read will find
                termios.tcflush(self._source, termios.TCIFLUSH)

    def put_back(self, line: str) -> None:
        """To be read again, by someone who can make sense of it."""
        self._put_back = line

    @property
    def has_line_waiting(self) -> bool:
        return self._put_back is not None

    @cached_property
    def _lines(self) -> TextIO:
        if self._source.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return io.TextIOWrapper(self._source, "utf-16", "replace")
        return io.TextIOWrapper(self._source, "utf-8", "surrogateescape")

    def _next_line(self) -> str | None:
        """None for one that is too long, of which no more than a piece is ever held."""
        line = piece = self._lines.readline(LONGEST_LINE + 1)
        if not line:
            raise EndOfInput
        while piece and not piece.endswith("\n"):
            piece = self._lines.readline(LONGEST_LINE) if len(line) > LONGEST_LINE else ""
        return line if len(line.rstrip("\n")) <= LONGEST_LINE else None

    def _recoded(self, line: str) -> str:
        typed = line.encode(errors="surrogateescape")
        for encoding in ("utf-8", self._encoding):
            try:
                return typed.decode(encoding)
            except UnicodeError:
                continue
        return typed.decode(WESTERN, "replace")

    def _showable(self, character: str) -> str:
        for form in (character, without_accents(character)):
            try:
                form.encode(self._sink.encoding or "utf-8")
            except UnicodeError:
                continue
            return form
        return "?"


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(c) in _UNSPEAKABLE else c for c in text)
