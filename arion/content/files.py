"""Which files of a data folder are read. A section is `NAME.toml`, or every file in `NAME/`."""

import os
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from arion.core.errors import ContentError
from arion.core.reading import decode_text, parse_toml
from arion.core.words import as_id, as_typed, listed, nearest

LARGEST_FILE = 8 * 2**20  # bytes

_MAP_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".png")  # an area's map is kept with the data


def section_files(
    folder: Path, sections: Collection[str], warn: Callable[[str], None]
) -> Iterator[tuple[str, Path]]:
    """Each with its section, in the order to read them. Warns of any other that looks like data."""
    for path in sorted(_visible_files(folder), key=lambda path: (len(path.parts), path.name)):
        top, *below = path.relative_to(folder).parts
        section, suffix = as_id(top if below else path.stem), path.suffix.lower()
        if suffix == ".toml" and section in sections and len(below) <= 1:
            yield section, path
        elif suffix == ".toml" or _is_misnamed(path, sections):
            meant = nearest(section.partition(".")[0], sections)
            names = listed([f"{each}.toml" for each in ([meant] if meant else sections)], "or")
            warn(f"{as_typed(str(path))} is not read: it should be {names}, in {folder.name}/")


def read_tables(path: Path) -> dict[str, Any]:
    try:
        if not path.is_file():
            raise ValueError("this is not a file that can be read")
        if (size := path.stat().st_size) > LARGEST_FILE:
            raise ValueError(f"it has {size:,} bytes, and a data file may have {LARGEST_FILE:,}")
        return parse_toml(decode_text(path.read_bytes()).replace("\N{NO-BREAK SPACE}", " "))
    except OSError as error:
        raise ContentError(f"{as_typed(str(path))}: {error.strerror}") from error
    except ValueError as error:
        raise ContentError(f"{as_typed(str(path))}: {error}") from error


def _visible_files(folder: Path, levels: int = 4) -> Iterator[Path]:
    """Links to folders are followed, so there has to be a limit to the depth."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(".")]
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise ContentError(f"{as_typed(str(folder))}: {error.strerror}") from error
    for entry in entries:
        if not os.path.isdir(entry):  # noqa: PTH112 (never raises)
            yield Path(entry)
        elif levels > 1 and os.access(entry, os.R_OK):
            yield from _visible_files(Path(entry), levels - 1)


def _is_misnamed(path: Path, sections: Collection[str]) -> bool:
    """As `monsters.txt` is, or the `marsh.toml.txt` that Notepad saves. A backup is not."""
    name = path.name.lower()
    is_spare = name.endswith(("~", ".bak", *_MAP_SUFFIXES))
    return not is_spare and (name.endswith(".toml.txt") or as_id(path.stem) in sections)
