"""Which of the one-time hints the player has already been shown."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path

from arion.storage.files import locked, read_json, write_json


class Hints:
    def __init__(
        self,
        path: Path,
        are_wanted: Callable[[], bool],
        reporting: Callable[[str], AbstractContextManager[None]],
    ) -> None:
        self._path, self._are_wanted, self._reporting = path, are_wanted, reporting

    def first_time(self, hint: str) -> bool:
        """Whether to show it now. If so, it counts as shown."""
        if not self._are_wanted() or hint in self._shown:
            return False
        self._shown.add(hint)
        with self._reporting("note the hints shown"), locked(self._path.parent):
            write_json(self._path, sorted(self._read() | self._shown))
        return True

    def forget(self) -> None:
        """So that each is shown once more."""
        self._shown = set()
        with self._reporting("forget the hints shown"):
            self._path.unlink(missing_ok=True)

    @cached_property
    def _shown(self) -> set[str]:
        with self._reporting("read the hints shown"):
            return self._read()
        return set()

    def _read(self) -> set[str]:
        return read_json(self._path, set[str]) if self._path.exists() else set()
