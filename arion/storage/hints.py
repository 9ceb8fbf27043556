"""Which of the one-time hints the player has already been shown."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from arion.storage.files import locked, read_json, write_json

if TYPE_CHECKING:
    from arion.storage.home import Home


class Hints:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.root / "hints.json"

    def first_time(self, hint: str) -> bool:
        """Whether to show it now. If so, it counts as shown."""
        if not self._home.settings.hints or hint in self._shown:
            return False
        self._shown.add(hint)
        with self._home.reporting("note the hints shown"), locked(self._path.parent):
            write_json(self._path, sorted(self._read() | self._shown))
        return True

    def forget(self) -> None:
        """So that each is shown once more."""
        self._shown = set()
        with self._home.reporting("forget the hints shown"):
            self._path.unlink(missing_ok=True)

    @cached_property
    def _shown(self) -> set[str]:
        with self._home.reporting("read the hints shown"):
            return self._read()
        return set()

    def _read(self) -> set[str]:
        return read_json(self._path, set[str]) if self._path.exists() else set()
