"""The names of files: making them from a hero's, and finding them from what a player types."""

import itertools
import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from arion.core.words import as_id, as_typed

STEM_BYTES = 60
NAMELESS = "hero"

_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³])")


def safe_stem(name: str) -> str:
    """A file name that any system accepts, and in which the name can still be recognised."""
    kept = "".join(
        character if unicodedata.category(character)[0] in "LMN" else " "
        for character in unicodedata.normalize("NFC", name)
    )
    stem = "-".join(kept.split()).encode()[:STEM_BYTES].decode(errors="ignore").rstrip("-")
    try:
        os.fsencode(stem)
    except UnicodeEncodeError:  # the locale has no such letters
        stem = unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode().strip("-")
    if _WINDOWS_DEVICE.fullmatch(stem):
        return f"{stem}-{NAMELESS}"
    return stem or NAMELESS


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """`stem` or `stem-2` and so on: the first that no file has, with any ending, in any case."""
    names = [_folded(path.name) for path in folder.iterdir()] if folder.is_dir() else []
    numbered = (f"{stem}-{number}" for number in itertools.count(2))
    candidates = (f"{each}{suffix}" for each in itertools.chain([stem], numbered))
    return folder / next(
        candidate
        for candidate in candidates
        if not any(name.startswith(_folded(candidate)) for name in names)
    )


def typed_path(typed: str | os.PathLike[str]) -> Path:
    """With `~` for the user's home, which not every shell expands."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (`Path.expanduser` raises for `~nobody`)


def recorded_path(text: str) -> Path:
    """Undoes `as_typed`, for a path that a save holds."""
    try:
        os.fsencode(text)
    except UnicodeEncodeError:  # the locale has no such letters
        text = os.fsdecode(text.encode())
    return Path(text)


def named(typed: str, candidates: Iterable[Path]) -> Path | None:
    """The one of exactly that name, with or without its ending, or else the first that is alike."""
    alike = [path for path in candidates if is_alike(typed, path.name, path.stem)]
    return min(alike, key=lambda path: typed not in (path.name, path.stem), default=None)


def is_alike(typed: str, *names: str) -> bool:
    """Whether it is one of the names, but for case, spaces, hyphens and how accents are stored."""
    wanted, *known = (as_id(_folded(as_typed(each))) for each in (typed, *names))
    return wanted in known


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
