"""Adventures: folders of linked maps that a hero enters from the hall."""

import hashlib
import os
from pathlib import Path

import msgspec
from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.content.packs import PackData, load_pack
from arion.core.errors import ContentError
from arion.core.words import as_id, as_typed, capitalised, spaced
from arion.tiled.adventure_check import leads_to_hall
from arion.tiled.cover import COVER_FILE, Cover, read_cover
from arion.tiled.files import Stamp, locate, stamp
from arion.tiled.loading import map_files, playable
from arion.tiled.named_ids import with_ids
from arion.tiled.problems import BadMap, Fault, Problem, Report, quoted
from arion.tiled.reader import MapDraft
from arion.tiled.survey import Survey, real_path
from arion.world.blueprint import HALL, Adventure, AnyPlacement, Blueprint
from arion.world.wiring import Sound

ADVENTURES_FOLDER = "adventures"

_EDITION_DIGITS = 16


class AdventureSurvey:
    """Never raises: whatever is wrong is in `problems`.

    Its `content`, `pack` and `drafts` have ids as the author writes them. With `first`, it begins
    at that map, whatever the cover says.
    """

    def __init__(self, folder: Path, content: Content, first: Path | None = None) -> None:
        self._folder = folder
        self._report = Report(locate(folder, COVER_FILE))
        self._data_report = Report(folder)
        self._cover = Cover()
        self._survey: Survey | None = None
        self.reports: list[Report] = []
        with self._report.noting():
            self._cover = read_cover(self._report.path)
        self.pack = self._read_data(content)
        self.content = self.pack.content  # with the adventure's own entries
        with self._report.noting():
            self._survey = self._from(first) if first else self._from_the_first_map()
        if self._data_report.has_errors:
            self._do_without_data()
        self.is_fit_to_try = not any(problem.is_error for problem in self.problems)
        self._maps = playable(self._survey) if self._survey and self.is_fit_to_try else {}
        if self._survey:
            self.reports += self._survey.reports.values()
            self._check(self._survey)

    @property
    def problems(self) -> list[Problem]:
        of_maps = self._survey.problems if self._survey else []
        return self._report.problems + self._data_report.problems + of_maps

    @property
    def notes(self) -> list[Problem]:
        return self._survey.notes if self._survey else []

    @property
    def data_warnings(self) -> list[Problem]:
        return [problem for problem in self._data_report.problems if not problem.is_error]

    @property
    def stamps(self) -> dict[Path, Stamp]:
        """Of the maps, and of all that they use."""
        return self._survey.stamps if self._survey else {}

    @property
    def drafts(self) -> dict[str, MapDraft]:
        return self._survey.drafts if self._survey else {}

    def adventure(self, *, for_trial: bool = False) -> Adventure:
        """Raises `MapError` if there is any error. One for a trial may as yet have no ending."""
        is_fit = self.is_fit_to_try if for_trial else not any(p.is_error for p in self.problems)
        if self._survey is None or not is_fit:
            raise BadMap(self.problems)
        cover, definitions = self._cover, self.pack.definitions
        maps = {name: self._in_game(each) for name, each in self._maps.items()}
        whole = msgspec.json.encode([cover.version, maps, definitions])
        return Adventure(
            id=self.pack.id,
            name=_one_line(cover.name) or capitalised(spaced(self.pack.id)),
            blurb=cover.blurb.strip(),
            once=cover.once,
            maps=maps,
            author=_one_line(cover.author),
            version=_one_line(cover.version),
            levels=cover.levels,
            edition=hashlib.sha256(whole).hexdigest()[:_EDITION_DIGITS],
            definitions=definitions,
        )

    def _in_game(self, blueprint: Blueprint) -> Blueprint:
        """Naming the adventure's own entries and sounds as a game does."""

        def changed(thing: AnyPlacement) -> AnyPlacement:
            if isinstance(thing, Sound):
                return replace(thing, sound=self.pack.media.sound(thing.sound) or thing.sound)
            return with_ids(thing, self.pack.id_in_game)

        objects = tuple(map(changed, blueprint.objects))
        return replace(with_ids(blueprint, self.pack.id_in_game), objects=objects)

    def _read_data(self, content: Content) -> PackData:
        folder, report = self._folder, self._data_report
        above = as_typed(str(folder)) + os.sep
        try:
            return load_pack(
                folder,
                adventure_id(folder),
                content,
                lambda line: report.warn(line.removeprefix(above)),
            )
        except ContentError as error:
            report.error(str(error).removeprefix(above))
            return PackData.empty(folder, adventure_id(folder), content)

    def _do_without_data(self) -> None:
        """One made before adventures had data may hold a folder of that name, and must still play.

        Otherwise the maps are not judged, since each id of the data would be called unknown.
        """
        cover, report = self._cover, self._data_report
        is_old = not (cover.author or cover.version or cover.levels)
        if is_old and self._survey and not self._survey.error_count:
            error = report.problems.pop()
            report.warn(f"{error.text}; the adventure is played without its data")
        else:
            self._survey = None

    def _from(self, path: Path) -> Survey:
        return Survey(path, self.content, own=self.pack.entries)

    def _from_the_first_map(self) -> Survey:
        if start := self._cover.start:
            path = locate(self._folder, start)
            if not stamp(path):
                raise Fault(
                    f"start is {quoted(start)}, which is missing; give the first map's file"
                )
            return self._from(path)
        surveys = [self._from(path) for path in map_files(self._folder)]
        if not surveys:
            raise Fault("the adventure has no maps; save one in its folder")
        return max(surveys, key=lambda survey: len(survey.reports))

    def _check(self, survey: Survey) -> None:
        if survey.error_count:
            return
        first = next(iter(survey.reports.values()))
        if not any(map(leads_to_hall, survey.drafts.values())):
            first.error(
                f"the adventure cannot be ended; add an exit whose map is '{HALL}', or an end"
            )
        for path in map_files(self._folder):
            if real_path(path) not in survey.real_paths:
                first.warn(f"no exit leads to {quoted(path.name)}; add one, or remove that map")


def _one_line(text: str) -> str:
    return " ".join(text.split())


def adventure_id(folder: Path) -> str:
    return as_id(as_typed(Path(os.path.abspath(folder)).name))  # noqa: PTH100 (".." has no name)


def is_adventure(folder: Path) -> bool:
    among_them = folder.absolute().parent.name.casefold() == ADVENTURES_FOLDER
    return os.path.lexists(locate(folder, COVER_FILE)) or (among_them and bool(map_files(folder)))
