"""Finding a recording, and the part of it that leads to a save or to the end."""

import os
from contextlib import suppress
from pathlib import Path

from arion.core.errors import SaveError
from arion.storage.envelope import Summary, looks_like_a_save, unseal
from arion.storage.files import denial
from arion.storage.home import Home
from arion.storage.listing import SavedGame, by_name, list_files, newest_path, read_bytes
from arion.storage.names import named, typed_path
from arion.storage.replay.segments import (
    SUFFIX,
    ReplayError,
    Segment,
    editions,
    history,
    link_to,
    read_segments,
    replay_path,
)

DAMAGED = "Part of the recording is damaged, and has been left out."


def list_replays(home: Home) -> list[SavedGame]:
    """Newest first."""
    with home.reporting("list the replays"):
        return list_files(home.replays_folder, SUFFIX, _describe)
    return []


def find_replay(home: Home, typed: str) -> Path:
    """The file at that path, or else the replay, the save or the latest hero of that name."""
    if os.path.isfile(path := typed_path(typed)):  # noqa: PTH113 (`Path.is_file` may raise)
        return path
    replays = list_replays(home)
    with suppress(SaveError):
        return named(typed, (each.path for each in replays)) or home.find_save(typed)
    if found := by_name(typed, replays):
        return found
    missing = f"There is no replay '{typed}', here or in {home.replays_folder}."
    raise ReplayError(denial(path, home.replays_folder) or missing)


def _describe(path: Path) -> SavedGame:
    try:
        return SavedGame(path, read_segments(path)[0][-1].summary)
    except SaveError as error:
        return SavedGame(path, None, str(error))


def recorded(home: Home, path: Path) -> tuple[list[list[Segment]], int]:
    """The segments under each edition of the rules, and how many in their file are damaged."""
    data = read_bytes(newest_path(path))
    if looks_like_a_save(data):
        found, damaged = read_segments(_replay_of(home, path, unseal(data).summary))
        link = link_to(data)
    else:
        found, damaged = read_segments(path)
        link = found[-1].leads_to
    chain = history(found, link)
    if not chain:
        raise SaveError("its recording is damaged" if damaged else "its recording is incomplete")
    return editions(chain), damaged


def _replay_of(home: Home, save: Path, summary: Summary) -> Path:
    usual = replay_path(home, summary)
    for path in (usual, save.with_name(usual.name)):
        if path.exists():
            return path
    raise SaveError(f"its recording, {usual.name}, is not beside it or in {usual.parent}")


def other_rules(segment: Segment) -> SaveError:
    return SaveError(
        f"it was recorded by Arion {segment.version} with other rules, maps or data files"
    )


def cannot(deed: str, path: Path, error: SaveError) -> ReplayError:
    return ReplayError(f"Cannot {deed} {path}: {str(error).rstrip('.')}.")
