"""Results that a level keeps until its terrain or its fittings change."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from arion.world.level import Level

T = TypeVar("T")

MOST_CACHED = 400


def cached(level: Level, key: Hashable, compute: Callable[[], T]) -> T:
    """For what follows from the key, the terrain and the fittings alone."""
    result: T | None = level.derived.get(key)
    if result is None:
        if len(level.derived) > MOST_CACHED:
            level.derived.clear()
        result = level.derived[key] = compute()
    return result
