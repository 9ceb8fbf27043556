"""One hero's files, and the rule that no save ever replaces what this game has not read."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from arion.content.catalogue import Content
from arion.core.errors import MissingContent, SaveError
from arion.core.writing import patiently, staged, write_whole
from arion.storage.envelope import Summary, identity_of, unseal
from arion.storage.files import cause, locked
from arion.storage.listing import (
    BACKGROUND_SUFFIX,
    BACKUP_SUFFIX,
    SUFFIX,
    background_path,
    backup_path,
    newest_path,
    read_bytes,
    spare_of,
    summary_of,
)
from arion.storage.missing_content import in_brief, remove_missing
from arion.storage.names import safe_stem, unused_path
from arion.storage.snapshot import as_json, decode, encode, new_hero_id, sealed, summarise
from arion.world.state import GameState

# Given a save's bytes once they are safely on disk, and before they take the place of the last.
OnStaged = Callable[[bytes], object]


class Save(msgspec.Struct, frozen=True):
    format: int
    summary: Summary
    state: GameState
    data: bytes
    lost: tuple[str, ...] = ()  # what the party has had to go on without


def read_save(
    path: Path, content: Content | None = None, task: str = "load", *, without_missing: bool = False
) -> Save:
    """With `content`, also takes out what it lacks. Raises MissingContent if the party had any."""
    try:
        data = read_bytes(path)
        envelope = unseal(data)
        state = decode(envelope)
    except SaveError as error:
        raise SaveError(f"Cannot {task} {path}: {error}.{_offer(path)}") from error
    lost = remove_missing(state, content) if content else []
    if lost and not without_missing:
        lack = f"it needs {in_brief(lost)}, which the game's data files do not have"
        raise MissingContent(f"Cannot {task} {path}: {lack}.", lost)
    return Save(envelope.format, envelope.summary, state, data, tuple(lost))


def read_newest(path: Path, content: Content | None = None, task: str = "load") -> Save:
    """The hero as play left them: in the background save, if the game was never put away."""
    return read_save(newest_path(path), content, task)


def write_save(path: Path, state: GameState, content: Content) -> None:
    """Saves to exactly that path, over nothing but a save that can be read."""
    summary = summarise(state, content, new_hero_id(), trial=state.trial)
    with _saving(path):
        previous = read_bytes(path) if path.exists() else None
        if previous is not None:
            unseal(previous)
        if _backup_is_damaged(path):
            raise SaveError(f"{backup_path(path).name} is damaged, and would be replaced")
        _put(path, encode(state, summary), previous)


class SaveFile:
    """The player's own save, and the background save that continues it.

    It moves to a new name beside the old one whenever it finds a stranger's bytes in either.
    """

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._known = known  # what this game last read or wrote there
        self._known_background: bytes | None = None
        self._is_to_be_kept = False

    @classmethod
    def new(cls, folder: Path, name: str) -> "SaveFile":
        return cls(folder / f"{safe_stem(name)}{SUFFIX}")

    @property
    def is_written(self) -> bool:
        return self._known is not None

    @property
    def is_continued(self) -> bool:
        """Whether this game has read or written a background save since the player's own."""
        return self._known_background is not None

    def read(self, content: Content, *, without_missing: bool = False) -> Save:
        """The player's own save."""
        save = read_save(self.path, content, without_missing=without_missing)
        self._known = save.data
        return save

    def resume(self, content: Content, *, without_missing: bool = False) -> Save:
        """The newer of the two."""
        newest = newest_path(self.path)
        if newest == self.path:
            return self.read(content, without_missing=without_missing)
        save = read_save(newest, content, without_missing=without_missing)
        self._known, self._known_background = read_bytes(self.path), save.data
        return save

    def keep_original(self) -> None:
        """So that the next save goes to a new file."""
        self._is_to_be_kept = True

    def write(self, state: GameState, summary: Summary, on_staged: OnStaged | None = None) -> bytes:
        """Returns what it wrote."""
        with _saving(self.path):
            data = sealed(as_json(state), summary)
            if self._may_replace():
                _put(self.path, data, self._known, on_staged)
                self._remove_background()
            else:
                self._move(data, summary, on_staged)
        self._known = data
        return data

    def write_background(self, state_json: bytes, summary: Summary, on_staged: OnStaged) -> None:
        with _saving(self.path):
            if self._known is None:  # there is no save to go back to, so this becomes it
                data = sealed(state_json, summary)
                self._move(data, summary, on_staged)
                self._known = data
                return
            if not self._may_replace():
                self._move(self._known, summary)
            elif not self.path.exists():
                write_whole(self.path, self._known)
            summary = msgspec.structs.replace(summary, continues=identity_of(self._known))
            data = sealed(state_json, summary)
            _put(background_path(self.path), data, on_staged=on_staged)
            self._known_background = data

    def discard_background(self) -> None:
        """Only the one that this game knows. May raise OSError."""
        if self.is_continued:
            with locked(self.path.parent), suppress(SaveError):
                if read_bytes(background_path(self.path)) == self._known_background:
                    patiently(background_path(self.path).unlink)
            self._known_background = None

    def _move(self, data: bytes, summary: Summary, on_staged: OnStaged | None = None) -> None:
        stem = safe_stem(summary.name) if self.is_written else self.path.stem
        path = unused_path(self.path.parent, stem, SUFFIX)
        _put(path, data, on_staged=on_staged)
        self.path, self._known_background, self._is_to_be_kept = path, None, False

    def _remove_background(self) -> None:
        self._known_background = None
        with suppress(OSError):  # it continues an older save now, and so is never loaded
            background_path(self.path).unlink()

    def _may_replace(self) -> bool:
        is_a_spare = self.path.suffix in (BACKUP_SUFFIX, BACKGROUND_SUFFIX)
        if self._known is None or is_a_spare or self._is_to_be_kept:
            return False
        if _backup_is_damaged(self.path) or self._has_strange_background(self._known):
            return False
        try:
            return read_bytes(self.path) == self._known
        except SaveError:
            return not self.path.exists()

    def _has_strange_background(self, own: bytes) -> bool:
        """One that cannot be read, or in which another copy of the game continues this save."""
        try:
            data = read_bytes(background_path(self.path))
            continues = unseal(data).summary.continues
        except SaveError:
            return background_path(self.path).exists()
        return continues == identity_of(own) and data != self._known_background


@contextmanager
def _saving(path: Path) -> Iterator[None]:
    try:
        with locked(path.parent):
            yield
    except (OSError, SaveError) as error:
        reason = cause(error) if isinstance(error, OSError) else error
        raise SaveError(f"Cannot save to {path}: {reason}.") from error


def _put(
    path: Path, data: bytes, previous: bytes | None = None, on_staged: OnStaged | None = None
) -> None:
    with staged(path, data):
        if previous is not None:
            with suppress(OSError):  # the backup before stays, and the save matters more
                write_whole(backup_path(path), previous)
        if on_staged:
            on_staged(data)


def _backup_is_damaged(path: Path) -> bool:
    return backup_path(path).exists() and not summary_of(backup_path(path))


def _offer(path: Path) -> str:
    if not (spare := spare_of(path)):
        return ""
    which = "The save before it" if spare.path == backup_path(path) else "Its background save"
    return f" {which} is whole: {spare.path}"
