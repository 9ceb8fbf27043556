"""Finds saves and tells what they hold, without unpacking them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from arion.core.errors import SaveError
from arion.storage.envelope import MAX_FILE_BYTES, Summary, identity_of, unseal
from arion.storage.files import cause, read_limited
from arion.storage.names import is_alike, named

SUFFIX = ".arion"
BACKUP_SUFFIX = ".bak"
BACKGROUND_SUFFIX = ".auto"


class SavedGame(msgspec.Struct, frozen=True):
    path: Path
    summary: Summary | None  # None if the file cannot be read
    problem: str = ""  # and then why not
    backup: "SavedGame | None" = None  # and its background save or backup, if that can


def backup_path(path: Path) -> Path:
    return path.parent / f"{path.name}{BACKUP_SUFFIX}"


def background_path(path: Path) -> Path:
    return path.parent / f"{path.name}{BACKGROUND_SUFFIX}"


def newest_path(path: Path) -> Path:
    """The background save, if it is whole and continues this very save. No clock is trusted."""
    if later := summary_of(background_path(path)):
        with suppress(SaveError):
            if later.continues == identity_of(read_bytes(path)):
                return background_path(path)
    return path


def spare_of(path: Path) -> SavedGame | None:
    """The latest that is whole of what is kept beside a save."""
    for spare in (background_path(path), backup_path(path)):
        if summary := summary_of(spare):
            return SavedGame(spare, summary)
    return None


def read_bytes(path: Path) -> bytes:
    try:
        return read_limited(path, MAX_FILE_BYTES)
    except OSError as error:
        raise SaveError(cause(error)) from error


def summary_of(path: Path) -> Summary | None:
    try:
        return unseal(read_bytes(path)).summary
    except SaveError:
        return None


def describe(path: Path) -> SavedGame:
    try:
        return SavedGame(path, unseal(read_bytes(newest_path(path))).summary)
    except SaveError as error:
        return SavedGame(path, None, str(error), spare_of(path))


def by_name(typed: str, saves: Sequence[SavedGame]) -> Path | None:
    """The file of that name or, if there is none, that of the first hero of that name."""
    heroes = (each.path for each in saves if each.summary and is_alike(typed, each.summary.name))
    return named(typed, (each.path for each in saves)) or next(heroes, None)


def list_saves(folder: Path) -> list[SavedGame]:
    return list_files(folder, SUFFIX, describe)


def list_files(folder: Path, suffix: str, read: Callable[[Path], SavedGame]) -> list[SavedGame]:
    """Newest first. May raise OSError."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    # macOS leaves a hidden twin of each file on a foreign disk.
    saves = [p for p in paths if p.suffix.lower() == suffix and not p.name.startswith(".")]
    return sorted(map(read, saves), key=_when_saved, reverse=True)


def _when_saved(saved: SavedGame) -> float:
    if saved.summary:
        return saved.summary.saved_at.timestamp()
    try:
        return saved.path.stat().st_mtime
    except OSError:
        return 0.0
