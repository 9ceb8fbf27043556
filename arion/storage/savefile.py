"""One hero's file, and the rule that no save ever replaces what this game has not read."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.core.writing import staged, write_whole
from arion.storage.envelope import Summary, unseal
from arion.storage.files import cause, locked
from arion.storage.listing import BACKUP_SUFFIX, SUFFIX, backup_path, read_bytes, summary_of
from arion.storage.names import safe_stem, unused_path
from arion.storage.references import check_ids
from arion.storage.snapshot import decode, encode, new_hero_id, summarise
from arion.world.state import GameState


class Save(msgspec.Struct, frozen=True):
    format: int
    summary: Summary
    state: GameState
    data: bytes


def read_save(path: Path, content: Content | None = None, task: str = "load") -> Save:
    """With `content`, also makes sure that the game can be played with it."""
    try:
        data = read_bytes(path)
        envelope = unseal(data)
        state = decode(envelope)
    except SaveError as error:
        backup = backup_path(path)
        offer = f" The save before it is whole: {backup}" if summary_of(backup) else ""
        raise SaveError(f"Cannot {task} {path}: {error}.{offer}") from error
    try:
        if content:
            check_ids(state, content)
    except SaveError as error:
        raise SaveError(f"Cannot {task} {path}: {error}.") from error
    return Save(envelope.format, envelope.summary, state, data)


def write_save(path: Path, state: GameState, content: Content) -> None:
    """Saves to exactly that path, over nothing but a save that can be read."""
    summary = summarise(state, content, new_hero_id(), trial=state.first_map or "")
    with _saving(path):
        previous = read_bytes(path) if path.exists() else None
        if previous is not None:
            unseal(previous)
        if _backup_is_damaged(path):
            raise SaveError(f"{backup_path(path).name} is damaged, and would be replaced")
        _replace(path, encode(state, summary), previous)


class SaveFile:
    """Moves to a new name beside the old one whenever it finds a stranger's bytes there."""

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._known = known  # what this game last read or wrote there

    @classmethod
    def new(cls, folder: Path, name: str) -> "SaveFile":
        return cls(folder / f"{safe_stem(name)}{SUFFIX}")

    @property
    def is_written(self) -> bool:
        return self._known is not None

    def read(self, content: Content) -> Save:
        save = read_save(self.path, content)
        self._known = save.data
        return save

    def write(self, state: GameState, summary: Summary) -> bytes:
        """Returns what it wrote."""
        with _saving(self.path):
            data = encode(state, summary)
            if self._may_replace():
                _replace(self.path, data, self._known)
            else:
                stem = safe_stem(summary.name) if self.is_written else self.path.stem
                path = unused_path(self.path.parent, stem, SUFFIX)
                write_whole(path, data)
                self.path = path
        self._known = data
        return data

    def _may_replace(self) -> bool:
        if not self.is_written or self.path.suffix == BACKUP_SUFFIX:
            return False
        if _backup_is_damaged(self.path):
            return False
        try:
            return read_bytes(self.path) == self._known
        except SaveError:
            return not self.path.exists()


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        with locked(path.parent):
            yield
    except (OSError, SaveError) as error:
        reason = cause(error) if isinstance(error, OSError) else error
        raise SaveError(f"Cannot save to {path}: {reason}.") from error


def _replace(path: Path, data: bytes, previous: bytes | None) -> None:
    with staged(path, data):
        if previous is not None:
            write_whole(backup_path(path), previous)


def _backup_is_damaged(path: Path) -> bool:
    return backup_path(path).exists() and not summary_of(backup_path(path))
