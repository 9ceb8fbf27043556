"""Live editing: noticing that a map, or any part of an adventure, has been saved."""

import os
from pathlib import Path

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.content.media import SOUNDS_FOLDER, media_files, subfolder
from arion.content.packs import DATA_FOLDER
from arion.core.errors import MapError
from arion.tiled.adventures import AdventureSurvey, is_adventure
from arion.tiled.archives import is_zip
from arion.tiled.cover import COVER_FILE
from arion.tiled.files import Stamp, stamp
from arion.tiled.loading import MAP_SUFFIXES, entries, playable, subfolders
from arion.tiled.problems import BadMap
from arion.tiled.shelves import named_within, slips_in, unpacked_copy
from arion.tiled.survey import Survey, real_path
from arion.world.blueprint import Adventure, Blueprint

_BESIDE = (".toml", *MAP_SUFFIXES)  # in its own folder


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


def means_an_adventure(path: Path) -> bool:
    """As a folder, a zip or a cover does, and a map that cannot be played without its folder."""
    if _is_all_of_one(path):
        return True
    folder = _folder_around(path)
    has_sounds = bool(entries(subfolder(folder, SOUNDS_FOLDER)))
    return is_adventure(folder) and (has_sounds or bool(_data_files(folder)))


class AdventureWatcher:
    """Watches an adventure's cover, maps, data, pictures and sounds, or its zip.

    Given one of its maps, the adventure begins there. A zip is unpacked under `copies`.
    """

    def __init__(self, path: Path, content: Content, copies: Path) -> None:
        self._path, self._content, self._copies = path, content, copies
        self._is_whole = _is_all_of_one(path)
        self.folder = path if os.path.isdir(path) else _folder_around(path)  # noqa: PTH112
        self.media: dict[Path, Stamp] = {}  # as they were at the last poll
        self.warnings: list[str] = []  # about its data
        self._stamps: dict[Path, Stamp] | None = None
        self._map_stamps: dict[Path, Stamp] = {}

    def poll(self) -> Adventure | MapError | None:
        """As `MapWatcher.poll` does."""
        stamps = {path: stamp(path) for path in self._parts()}
        if stamps == self._stamps and all(stamp(p) == was for p, was in self._map_stamps.items()):
            return None
        self._stamps, self._map_stamps = stamps, {}
        try:
            if is_zip(self._path):
                self.folder = unpacked_copy(self._path, self._copies)
            self.media = {path: stamp(path) for path in media_files(self.folder)}
            return self._read()
        except BadMap as error:
            return BadMap(named_within(self._path, self.folder, error.problems))
        except MapError as error:
            return error

    def _parts(self) -> list[Path]:
        if is_zip(self._path):
            return [self._path]
        folder = self.folder
        beside = (path for path in entries(folder) if path.suffix.casefold() in _BESIDE)
        return [*beside, *_data_files(folder), *media_files(folder)]

    def _read(self) -> Adventure:
        survey = AdventureSurvey(self.folder, self._content)
        self._map_stamps = survey.stamps
        wanted = real_path(self._path)
        names = [n for n, d in survey.drafts.items() if real_path(d.report.path) == wanted]
        if not (self._is_whole or (names and survey.is_fit_to_try)):
            survey, names = AdventureSurvey(self.folder, self._content, self._path), []
            self._map_stamps |= survey.stamps
        self.warnings = slips_in(survey, self.folder, self._path)
        adventure = survey.adventure(for_trial=True)
        return replace(
            adventure, maps={name: adventure.maps[name] for name in names} | adventure.maps
        )


def _is_all_of_one(path: Path) -> bool:
    return os.path.isdir(path) or is_zip(path) or path.name.casefold() == COVER_FILE  # noqa: PTH112


def _folder_around(file: Path) -> Path:
    """The adventure's, if the file lies in it or in a folder just within it."""
    near = file.absolute().parents[:2]
    return next(filter(is_adventure, near), near[0])


def _data_files(folder: Path) -> list[Path]:
    data = subfolder(folder, DATA_FOLDER)
    return [path for each in (data, *subfolders(data)) for path in entries(each)]
