"""A map that is being tried out while its author edits it, or the data files that it draws on."""

import time
from pathlib import Path
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.core.bundle import DATA
from arion.core.errors import ContentError, MapError
from arion.core.words import as_typed
from arion.game.levels import check_own_areas
from arion.world.blueprint import Blueprint

POLL_SECONDS = 0.25

_DATA_SUFFIXES = (".toml", ".tmx", ".tmj")  # an area's map is kept with the data


class Edit(NamedTuple):
    """Maps that can be played with that content."""

    maps: dict[str, Blueprint]
    content: Content


class MapTrial:
    def __init__(self, path: Path, content: Content, data_folder: Path) -> None:
        self.source = as_typed(str(path.absolute()))
        self.edited: dict[str, Blueprint] | None = None  # the latest good change
        self._path, self._data_folder = path, data_folder
        self._data_problem = self._map_problem = ""
        self._data_stamps = self._stamp_data()
        self._watch_with(content)
        self._first = self._watcher.poll()
        self._polled_at = time.monotonic()

    @property
    def problem(self) -> str:
        """With the latest version of the data files or of the map."""
        return self._data_problem or self._map_problem

    def first_maps(self) -> dict[str, Blueprint]:
        """The maps as they were when the trial began. A game that is resumed has its own."""
        if isinstance(self._first, MapError):
            raise self._first
        assert self._first is not None
        return self._first

    def changes(self) -> Edit | None:
        """New content waits until the maps fit it, since a renamed id has to change in both."""
        if time.monotonic() - self._polled_at < POLL_SECONDS:
            return None
        self._read_edited_data()
        maps = self._watcher.poll()
        self._polled_at = time.monotonic()
        if isinstance(maps, MapError):
            self._map_problem = str(maps)
        elif maps:
            self._map_problem, self.edited = "", maps
            return Edit(maps, self._content)
        return None

    def _read_edited_data(self) -> None:
        """Stamps the files first, so that one caught half written is read again."""
        stamps = self._stamp_data()
        if stamps == self._data_stamps:
            return
        self._data_stamps, self._data_problem = stamps, ""
        try:
            content = load_content(self._data_folder)
            check_own_areas(content)
        except (ContentError, MapError) as error:
            self._data_problem = str(error)
        else:
            self._watch_with(content)

    def _watch_with(self, content: Content) -> None:
        from arion.tiled.watcher import MapWatcher

        self._content, self._watcher = content, MapWatcher(self._path, content)

    def _stamp_data(self) -> dict[Path, object]:
        from arion.tiled.files import stamp

        folders = (DATA, self._data_folder)
        files = (path for folder in folders for path in folder.rglob("[!.]*"))
        return {path: stamp(path) for path in files if path.suffix.lower() in _DATA_SUFFIXES}
