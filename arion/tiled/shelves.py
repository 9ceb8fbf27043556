"""A folder of adventures, each a folder or a zip."""

import hashlib
import os
import shutil
from pathlib import Path

from arion.content.catalogue import Content
from arion.core.errors import MapError
from arion.core.words import as_typed
from arion.tiled.adventures import AdventureSurvey, adventure_id
from arion.tiled.archives import is_zip, unpacked
from arion.tiled.cover import COVER_FILE
from arion.tiled.files import locate, stamp
from arion.tiled.loading import entries, map_files, subfolders
from arion.tiled.problems import BadMap
from arion.world.blueprint import Adventure

UNPACKED_FOLDER = ".unpacked"

_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")


def load_adventures(shelf: Path, content: Content) -> tuple[list[Adventure], list[str]]:
    """The good ones, and a line about each bad one and each slip in their data."""
    adventures, (folders, complaints) = [], adventure_folders(shelf)
    for folder in folders.values():
        survey = AdventureSurvey(folder, content)
        try:
            adventures.append(survey.adventure())
        except BadMap as error:
            complaints.append(str(error))
        complaints += map(str, survey.data_warnings)
    return adventures, complaints


def adventure_folders(shelf: Path) -> tuple[dict[str, Path], list[str]]:
    """By id, with each zip unpacked out of sight; and a line about whatever is not read."""
    folders: dict[str, Path] = {}
    complaints, copies = [], shelf / UNPACKED_FOLDER
    zips = list(filter(is_zip, entries(shelf)))
    for path in (*subfolders(shelf), *zips):
        try:
            folder = unpacked_copy(path, copies) if path in zips else _within_wrapper(path)
        except MapError as error:
            complaints.append(str(error))
            continue
        if folder and (first := folders.setdefault(adventure_id(folder), folder)) != folder:
            complaints.append(
                f"{as_typed(str(path))} is not read, since an adventure named "
                f"'{as_typed(first.name)}' is already there; remove one of the two"
            )
    for stale in set(subfolders(copies)) - {copies / _digest(each) for each in zips}:
        shutil.rmtree(stale, ignore_errors=True)
    return folders, complaints + [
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
