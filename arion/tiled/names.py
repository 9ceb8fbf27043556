"""Matching the names that people type to the names that the game knows."""

import difflib
import re
from collections.abc import Iterable

from arion.core.words import as_id

_LONGEST_NAME = 80
_MOST_HINTS = 300  # a search for the nearest name is slow, and nobody reads more
CLOSE, VERY_CLOSE = 0.6, 0.75


def squashed(name: str) -> str:
    """The same for "Ladder Down", "ladder-down" and "LadderDown"."""
    return re.sub(r"[\s_'’-]+", "", name[:_LONGEST_NAME].casefold())


def index(known: Iterable[str]) -> dict[str, str]:
    """Known names, to be looked up by `squashed`."""
    return {squashed(name): name for name in known}


class Speller:
    """Finds the nearest names to the misspellings of one map."""

    def __init__(self) -> None:
        self._searches = 0

    def nearest(self, name: str, known: Iterable[str], likeness: float = CLOSE) -> str | None:
        self._searches += 1
        if self._searches > _MOST_HINTS:
            return None
        matches = difflib.get_close_matches(as_id(name[:_LONGEST_NAME]), list(known), 1, likeness)
        return next(iter(matches), None)
