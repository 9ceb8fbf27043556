"""Brings the state of an older save up to date. No other code looks at a save's format."""

from collections.abc import Callable, Sequence
from typing import Any

from arion.storage.migrations import to_format_2

Migration = Callable[[dict[str, Any]], None]

# Each changes the plain JSON of one format, in place, into that of the next. The first takes
# format 1. Append to the table, and never edit what has been released.
MIGRATIONS: Sequence[Migration] = (to_format_2.migrate,)

FORMAT = len(MIGRATIONS) + 1


def migrate(state: dict[str, Any], save_format: int) -> None:
    for migration in MIGRATIONS[save_format - 1 :]:
        migration(state)
