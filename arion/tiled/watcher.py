"""Live editing: noticing that a map has been saved."""

from pathlib import Path

from arion.content.catalogue import Content
from arion.core.errors import MapError
from arion.tiled.files import Stamp, stamp
from arion.tiled.loading import playable
from arion.tiled.survey import Survey
from arion.world.blueprint import Blueprint


class MapWatcher:
    """Watches a map, those that it leads to, and their tilesets and templates."""

    def __init__(self, path: Path, content: Content) -> None:
        self._path = path
        self._content = content
        self._stamps: dict[Path, Stamp] = {}

    def poll(self) -> dict[str, Blueprint] | MapError | None:
        """The maps, or what is wrong with them; nothing if no file has changed since last time.

        Each file is stamped before it is read, so one that was caught half written is read again.
        """
        if self._stamps and all(stamp(path) == was for path, was in self._stamps.items()):
            return None
        survey = Survey(self._path, self._content)
        self._stamps = survey.stamps
        try:
            return playable(survey)
        except MapError as error:
            return error
