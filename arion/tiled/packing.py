"""Making a pack of an adventure's folder, and checking one that is packed."""

import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.core.words import as_typed
from arion.tiled.adventures import AdventureSurvey, is_adventure
from arion.tiled.archives import name_within, refusing, unpacked, zipped
from arion.tiled.cover import COVER_FILE
from arion.tiled.gathering import Gathering
from arion.tiled.pack_check import pack_problems
from arion.tiled.problems import BadMap, Fault, Problem
from arion.tiled.survey import real_path
from arion.tiled.zip_names import folder_name
from arion.world.blueprint import Adventure


class Inspection:
    """Of a whole adventure. With `shown_as`, each file is named as if it were within that."""

    def __init__(
        self,
        folder: Path,
        content: Content,
        shown_as: Path | None = None,
        first: Path | None = None,
    ) -> None:
        self.folder = folder
        self.survey = AdventureSurvey(folder, content, first)
        self._shown_as = shown_as or folder

    @property
    def maps(self) -> list[Path]:
        return [self._shown(report.path) for report in self.survey.reports]

    @property
    def problems(self) -> list[Problem]:
        found = pack_problems(self.folder, self.survey)
        return [replace(problem, path=self._shown(problem.path)) for problem in found]

    @property
    def notes(self) -> list[Problem]:
        return [replace(note, path=self._shown(note.path)) for note in self.survey.notes]

    def adventure(self) -> Adventure:
        """Raises `MapError` if there is any error, even in a picture."""
        problems = self.problems
        if any(problem.is_error for problem in problems):
            raise BadMap(problems)
        return self.survey.adventure()

    def _shown(self, path: Path) -> Path:
        is_inside = path.is_relative_to(self.folder)
        return self._shown_as / path.relative_to(self.folder) if is_inside else path


class Parcel(NamedTuple):
    """A zip that is yet to be written."""

    data: bytes
    file_count: int
    borrowed: list[Path]  # the files from outside the folder that it has copies of


def inspection_from(path: Path, content: Content) -> Inspection:
    """Of the folder, or of that around the file. It begins at a map to which no exit yet leads."""
    if path.is_dir():
        return Inspection(path, content)
    folder = next(filter(is_adventure, (path.parent, path.absolute().parent.parent)), path.parent)
    whole = Inspection(folder, content)
    is_covered = path.name.casefold() == COVER_FILE or real_path(path) in map(real_path, whole.maps)
    return whole if is_covered else Inspection(folder, content, first=path)


def parcel(folder: Path, content: Content) -> Parcel:
    """Raises `MapError` unless the zip, unpacked far from the folder, can be played."""
    with refusing(folder), tempfile.TemporaryDirectory(prefix="arion-") as elsewhere:
        Inspection(folder, content).adventure()
        gathering = Gathering(folder)
        data = zipped(_name(folder), gathering.files)
        trial = Path(elsewhere, "trial.zip")
        trial.write_bytes(data)
        try:
            copy = unpacked(trial, Path(elsewhere, "unpacked"))
        except BadMap as error:
            raise Fault(error.problems[0].text) from None
        Inspection(copy, content, folder).adventure()
    return Parcel(data, len(gathering.files), gathering.borrowed)


def is_pack_of(archive: Path, folder: Path) -> bool:
    """Whether the zip holds some version of that adventure."""
    with suppress(BadMap):
        return name_within(archive) == _name(folder)
    return False


def _name(folder: Path) -> str:
    return folder_name(as_typed(Path(os.path.abspath(folder)).name))  # noqa: PTH100 (".." has none)
