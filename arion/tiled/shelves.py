"""A folder of adventures, each a folder or a zip."""

import hashlib
import os
import shutil
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from arion.content.catalogue import Content
from arion.core.errors import MapError
from arion.core.words import as_typed
from arion.tiled.adventures import AdventureSurvey, adventure_id
from arion.tiled.archives import is_zip, unpacked
from arion.tiled.cover import COVER_FILE
from arion.tiled.files import locate, stamp
from arion.tiled.loading import entries, map_files, subfolders
from arion.tiled.problems import BadMap, Problem
from arion.world.blueprint import Adventure

UNPACKED_FOLDER = ".unpacked"
MOST_SLIPS = 3  # that are told of in play, for one adventure

_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")


def load_adventures(shelf: Path, content: Content) -> tuple[list[Adventure], list[str]]:
    """The good ones, and a line about each bad one and each slip in their data."""
    adventures, (sources, complaints) = [], _sources(shelf)
    for folder, source in sources.items():
        survey = AdventureSurvey(folder, content)
        try:
            adventures.append(survey.adventure())
        except BadMap as error:
            complaints.append(str(BadMap(named_within(source, folder, error.problems))))
        complaints += slips_in(survey, folder, source)
    return adventures, complaints


def slips_in(survey: AdventureSurvey, folder: Path, source: Path) -> list[str]:
    """The first few warnings about its data."""
    lines = list(map(str, named_within(source, folder, survey.data_warnings)))
    if (more := len(lines) - MOST_SLIPS) > 0:
        return [
            *lines[: MOST_SLIPS - 1],
            f"{lines[MOST_SLIPS - 1]} ({more} more: `arion map check` lists them all)",
        ]
    return lines


def named_within(source: Path, folder: Path, problems: Iterable[Problem]) -> list[Problem]:
    """As being in the zip, if that is the `source`, and not in its hidden copy."""
    return [
        replace(each, path=source / each.path.relative_to(folder))
        if is_zip(source) and each.path.is_relative_to(folder)
        else each
        for each in problems
    ]


def adventure_folders(shelf: Path) -> tuple[dict[str, Path], list[str]]:
    """By id, with each zip unpacked out of sight; and a line about whatever is not read."""
    sources, complaints = _sources(shelf)
    return {adventure_id(folder): folder for folder in sources}, complaints


def _sources(shelf: Path) -> tuple[dict[Path, Path], list[str]]:
    """Each adventure's folder, with what stands for it on the shelf."""
    sources: dict[Path, Path] = {}
    by_id: dict[str, Path] = {}
    complaints, copies = [], shelf / UNPACKED_FOLDER
    zips = list(filter(is_zip, entries(shelf)))
    for path in (*subfolders(shelf), *zips):
        try:
            folder = unpacked_copy(path, copies) if path in zips else _within_wrapper(path)
        except MapError as error:
            complaints.append(str(error))
            continue
        if folder and (first := by_id.setdefault(adventure_id(folder), path)) == path:
            sources[folder] = path
        elif folder:
            complaints.append(
                f"{as_typed(str(path))} is not read, since {as_typed(first.name)} "
                "holds an adventure of the same id; remove one of the two"
            )
    for stale in set(subfolders(copies)) - {copies / _digest(each) for each in zips}:
        shutil.rmtree(stale, ignore_errors=True)
    return sources, complaints + [
        f"{as_typed(str(path))} is not read: only a zip is; unpack it there"
        for path in entries(shelf)
        if path.suffix.casefold() in _OTHER_ARCHIVES and path not in subfolders(shelf)
    ]


def unpacked_copy(archive: Path, copies: Path) -> Path:
    """The zip's adventure, which is unpacked afresh only if the zip has changed."""
    editions = copies / _digest(archive)
    present = editions / _digest(archive, stamp(archive))
    if made := subfolders(present):
        return made[0]
    shutil.rmtree(editions, ignore_errors=True)
    return unpacked(archive, present)


def _within_wrapper(folder: Path) -> Path | None:
    """Unzipping by hand often leaves the adventure in a second folder."""
    if map_files(folder) or stamp(locate(folder, COVER_FILE)):
        return folder
    inner = [each for each in subfolders(folder) if stamp(locate(each, COVER_FILE))]
    return inner[0] if len(inner) == 1 else None


def _digest(archive: Path, *more: object) -> str:
    return hashlib.sha256(os.fsencode(archive.absolute()) + repr(more).encode()).hexdigest()[:8]
