"""A map and all those that its exits lead to, read and checked together."""

import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

import msgspec

from arion.content.catalogue import Content
from arion.core.words import as_typed
from arion.tiled.adventure_check import check_as_adventure, leads_to_hall
from arion.tiled.check import check_map
from arion.tiled.elsewhere import elsewhere
from arion.tiled.files import Files, Stamp, relative
from arion.tiled.journey_check import check_journey
from arion.tiled.limits import MAX_CELLS, MAX_LINKED_MAPS
from arion.tiled.names import Speller, squashed
from arion.tiled.problems import Location, Problem, Report, quoted
from arion.tiled.reader import MapDraft, read_draft, with_labels
from arion.tiled.routes import OwnIds
from arion.world.blueprint import HALL, AnyPlacement, Exit, PersonSpot, Start
from arion.world.wiring import Flag, SetFlag


class Survey:
    """Never raises: whatever is wrong is in `problems`."""

    def __init__(
        self, path: Path, content: Content, *, as_vault: bool = False, own: OwnIds | None = None
    ) -> None:
        self.path = path
        self.drafts: dict[str, MapDraft] = {}  # by file name, relative to the first map's folder
        self.stamps: dict[Path, Stamp] = {}  # of every file that was looked for
        self.reports: dict[str, Report] = {}
        self._content = content
        self._as_vault = as_vault
        self._names: dict[str, str] = {}  # by real path, however each exit spells it
        self._spellings: dict[str, str] = {}  # of the labels of locks and keys
        self._speller = Speller()
        self._queue: list[str] = []
        self._read(path)
        for name in self._queue:
            self._follow_exits(name)
        if self.drafts and all(draft.is_whole for draft in self.drafts.values()):
            check_journey(self.drafts, content, own or {}, elsewhere(self._neighbours(), content))
        if any(map(leads_to_hall, self.drafts.values())):
            for draft in self.drafts.values():
                if not draft.is_vault:
                    check_as_adventure(draft, content)

    @property
    def problems(self) -> list[Problem]:
        """Map by map, with errors before warnings."""
        return [
            problem
            for report in self.reports.values()
            for problem in sorted(dict.fromkeys(report.problems), key=lambda p: not p.is_error)
        ]

    @property
    def notes(self) -> list[Problem]:
        """What the check could not decide."""
        return [note for report in self.reports.values() for note in dict.fromkeys(report.notes)]

    @property
    def error_count(self) -> int:
        return sum(problem.is_error for problem in self.problems)

    @property
    def real_paths(self) -> Collection[str]:
        return self._names.keys()

    def _neighbours(self) -> list[str]:
        """The maps of the other areas of its package, if it is an area's and has need of them."""
        things = (thing for draft in self.drafts.values() for thing in draft.blueprint.objects)
        if not any(isinstance(thing, PersonSpot | Flag | SetFlag) for thing in things):
            return []
        drawn = {real_path(Path(a.map)): a.package for a in self._content.areas.values() if a.map}
        package = drawn.pop(real_path(self.path), None)
        return [path for path in drawn if drawn[path] == package]

    def _read(self, path: Path) -> str:
        name = self._names[real_path(path)] = as_typed(relative(path, self.path.parent))
        files = Files()
        report = self.reports[name] = Report(path)
        draft = read_draft(files, report, self._content)
        self.stamps = files.stamps | self.stamps
        if draft:
            blueprint = with_labels(draft.blueprint, self._spellings)
            is_vault = draft.is_vault or self._as_vault
            draft = self.drafts[name] = replace(draft, blueprint=blueprint, is_vault=is_vault)
            check_map(draft, self._content)
            if not draft.is_vault:
                self._queue.append(name)
        return name

    def _follow_exits(self, name: str) -> None:
        draft = self.drafts[name]
        objects: list[AnyPlacement] = [
            self._linked(thing, draft.report, place) if isinstance(thing, Exit) else thing
            for thing, place in draft.placed()
        ]
        blueprint = msgspec.structs.replace(draft.blueprint, objects=tuple(objects))
        self.drafts[name] = replace(draft, blueprint=blueprint)

    def _linked(self, way: Exit, report: Report, place: Location) -> Exit:
        """The same exit, naming its map and its start exactly as they are known here."""
        if way.map == HALL:
            return Exit(at=way.at, map=HALL, scene=way.scene)
        if not way.map:
            return way
        name = self._destination(way, report, place)
        far = self.drafts.get(name)
        if far is None:
            return Exit(at=way.at)
        if far.is_vault:
            report.error(f"the exit leads to a vault, {quoted(way.map)}; choose a map", place)
        labels = [start.label for start in far.blueprint.objects if isinstance(start, Start)]
        label = next((label for label in labels if squashed(label) == squashed(way.start)), None)
        if way.start and label is None:
            match = self._speller.nearest(way.start, labels)
            cure = f"did you mean {quoted(match)}?" if match else "give a start there that label"
            report.error(
                f"{quoted(way.map)} has no start labelled {quoted(way.start)}; {cure}", place
            )
        return Exit(at=way.at, map=name, start=label or way.start, scene=way.scene)

    def _destination(self, way: Exit, report: Report, place: Location) -> str:
        path = Path(os.path.normpath(report.path.parent / way.map))
        if known := self._names.get(real_path(path)):
            return known
        cells = sum(d.blueprint.width * d.blueprint.height for d in self.drafts.values())
        if len(self.reports) >= MAX_LINKED_MAPS or cells >= MAX_CELLS:
            report.error(
                f"the exits lead to over {MAX_LINKED_MAPS} maps or {MAX_CELLS:,} cells; link fewer",
                place,
            )
        elif os.path.exists(path):  # noqa: PTH110 (`Path.exists` raises for an absurd name)
            return self._read(path)
        else:
            self.stamps[path] = None
            report.error(
                f"the exit leads to {quoted(way.map)}, which is missing; "
                "make that map, or choose another",
                place,
            )
        return ""


def real_path(path: Path) -> str:
    try:
        return os.path.normcase(os.path.realpath(path))
    except (OSError, ValueError):
        return str(path)


def survey_all(paths: Iterable[Path], content: Content) -> list[Survey]:
    """Checks each map once. One that another leads to is judged as the party will come to it."""
    surveys = [Survey(path, content) for path in paths]
    covered: set[str] = set()
    kept = set()
    for survey in sorted(surveys, key=lambda each: (-len(each.reports), each.error_count)):
        if real_path(survey.path) not in covered:
            covered.update(survey.real_paths)
            kept.add(survey)
    return [survey for survey in surveys if survey in kept]
