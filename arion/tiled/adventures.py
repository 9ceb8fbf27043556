"""Adventures: folders of linked maps that a hero enters from the hall."""

import os
from pathlib import Path

import msgspec

from arion.content.catalogue import Content
from arion.core.reading import decode_text, parse_toml
from arion.core.words import as_id, as_typed, capitalised, listed, spaced
from arion.tiled.adventure_check import leads_to_hall
from arion.tiled.files import Files, locate, stamp
from arion.tiled.loading import map_files, playable, subfolders
from arion.tiled.problems import BadMap, Fault, Problem, Report, quoted
from arion.tiled.reader import MapDraft
from arion.tiled.survey import Survey, real_path
from arion.world.blueprint import HALL, Adventure

ADVENTURES_FOLDER = "adventures"
COVER_FILE = "adventure.toml"

_LARGEST_COVER = 2**16  # bytes


class Cover(msgspec.Struct, forbid_unknown_fields=True):
    name: str = ""
    blurb: str = ""
    once: bool = False
    start: str = ""  # the file of the first map


class AdventureSurvey:
    """Never raises: whatever is wrong is in `problems`."""

    def __init__(self, folder: Path, content: Content) -> None:
        self._folder = folder
        self._report = Report(locate(folder, COVER_FILE))
        self._cover = Cover()
        self._survey: Survey | None = None
        self.reports: list[Report] = []
        with self._report.noting():
            self._cover = _read_cover(self._report.path)
        with self._report.noting():
            self._survey = self._from_the_first_map(content)
            self.reports += self._survey.reports.values()
            self._check(self._survey)

    @property
    def problems(self) -> list[Problem]:
        return self._report.problems + (self._survey.problems if self._survey else [])

    @property
    def drafts(self) -> dict[str, MapDraft]:
        return self._survey.drafts if self._survey else {}

    def adventure(self) -> Adventure:
        """Raises `MapError` if there is any error."""
        if self._survey is None or any(problem.is_error for problem in self.problems):
            raise BadMap(self.problems)
        key, cover = as_id(as_typed(self._folder.absolute().name)), self._cover
        name = " ".join(cover.name.split()) or capitalised(spaced(key))
        maps = playable(self._survey)
        return Adventure(id=key, name=name, blurb=cover.blurb.strip(), once=cover.once, maps=maps)

    def _from_the_first_map(self, content: Content) -> Survey:
        if start := self._cover.start:
            path = locate(self._folder, start)
            if not stamp(path):
                raise Fault(
                    f"start is {quoted(start)}, which is missing; give the first map's file"
                )
            return Survey(path, content)
        surveys = [Survey(path, content) for path in map_files(self._folder)]
        if not surveys:
            raise Fault("the adventure has no maps; save one in its folder")
        return max(surveys, key=lambda survey: len(survey.reports))

    def _check(self, survey: Survey) -> None:
        if survey.error_count:
            return
        first = next(iter(survey.reports.values()))
        if not any(map(leads_to_hall, survey.drafts.values())):
            first.error(f"the adventure cannot be ended; add an exit whose map is '{HALL}'")
        for path in map_files(self._folder):
            if real_path(path) not in survey.real_paths:
                first.warn(f"no exit leads to {quoted(path.name)}; add one, or remove that map")


def _read_cover(path: Path) -> Cover:
    if not stamp(path) or path.stat().st_size == 0:
        return Cover()
    if path.stat().st_size > _LARGEST_COVER:
        raise Fault("the file is far too large; a few lines are all that it needs")
    data = Files().data(path)
    try:
        text = decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    except ValueError as error:
        raise Fault(str(error)) from None
    try:
        table = {as_id(field): value for field, value in parse_toml(text).items()}
        return msgspec.convert(table, Cover, strict=False)
    except msgspec.ValidationError as error:
        fields = listed(Cover.__struct_fields__)
        raise Fault(f"{error}; the file may give {fields}, all text but once") from None
    except ValueError as error:
        raise Fault(f'{error}; write each line as in: name = "The Well"') from None


def is_adventure(folder: Path) -> bool:
    among_them = folder.absolute().parent.name.casefold() == ADVENTURES_FOLDER
    return os.path.lexists(locate(folder, COVER_FILE)) or (among_them and bool(map_files(folder)))


def load_adventures(folder: Path, content: Content) -> tuple[list[Adventure], list[str]]:
    """The good adventures among a folder's subfolders, and a line about each bad one."""
    adventures, complaints = [], []
    for subfolder in filter(map_files, subfolders(folder)):
        try:
            adventures.append(AdventureSurvey(subfolder, content).adventure())
        except BadMap as error:
            complaints.append(str(error))
    return adventures, complaints
