"""A map that is being tried out while its author edits it."""

import time
from pathlib import Path

from arion.content.catalogue import Content
from arion.core.errors import MapError
from arion.core.words import as_typed
from arion.world.blueprint import Blueprint

POLL_SECONDS = 0.25


class MapTrial:
    def __init__(self, path: Path, content: Content) -> None:
        from arion.tiled.watcher import MapWatcher

        self.source = as_typed(str(path.absolute()))
        self.problem = ""  # with the map's latest version
        self.edited: dict[str, Blueprint] | None = None  # the latest good change
        self._watcher = MapWatcher(path, content)
        self._first = self._watcher.poll()
        self._polled_at = time.monotonic()

    def first_maps(self) -> dict[str, Blueprint]:
        """The maps as they were when the trial began. A game that is resumed has its own."""
        if isinstance(self._first, MapError):
            raise self._first
        assert self._first is not None
        return self._first

    def changes(self) -> dict[str, Blueprint] | None:
        """The maps, if they have changed and can be played."""
        if time.monotonic() - self._polled_at < POLL_SECONDS:
            return None
        result = self._watcher.poll()
        self._polled_at = time.monotonic()
        if isinstance(result, MapError):
            self.problem = str(result)
            return None
        if result:
            self.problem, self.edited = "", result
        return result
