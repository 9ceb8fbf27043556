"""Reads the data files. A section is `NAME.toml`, or every file in the folder `NAME`."""

import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

import msgspec

from arion.content.catalogue import Content
from arion.content.checks import faults
from arion.content.definition import Definition
from arion.content.places import OWN, SHIPPED, Area
from arion.core.bundle import DATA
from arion.core.dice import Dice
from arion.core.errors import ContentError
from arion.core.words import spaced

T = TypeVar("T")


def load_content(*extra_folders: Path) -> Content:
    """The shipped content, with the entries of any further folders added or laid over it."""
    sections: dict[str, dict[str, Any]] = {}
    origins: dict[tuple[str, str], Path] = {}
    for section, hint in get_type_hints(Content).items():
        sections[section] = {}
        for path in _files((DATA, *extra_folders), section):
            entries = read_entries(path, get_args(hint)[1])
            for entry in entries:
                first = origins.get((section, entry))
                if first and first.parent == path.parent:
                    raise ContentError(f"{path}: [{entry}] is already defined in {first.name}")
            sections[section] |= entries
            origins |= {(section, entry): path for entry in entries}
    content = Content(**sections)
    for section, entry, field, cause in faults(content):
        raise ContentError(f"{origins[section, entry]}: [{entry}] {field}: {cause}")
    return content


def read_entries(path: Path, entry_type: type[T]) -> dict[str, T]:
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise ContentError(f"{path}: {error}") from error
    return {entry: _convert(path, entry, table, entry_type) for entry, table in tables.items()}


def _files(folders: Sequence[Path], section: str) -> Iterator[Path]:
    for folder in folders:
        yield from folder.glob(f"{section}.toml")
        yield from sorted(folder.glob(f"{section}/*.toml"))


def _convert(path: Path, entry: str, table: object, entry_type: type[T]) -> T:
    if issubclass(entry_type, Definition) and isinstance(table, dict):
        table = {"name": spaced(entry)} | table | {"id": entry}
    if entry_type is Area and isinstance(table, dict):
        table |= {"package": SHIPPED if path.is_relative_to(DATA) else OWN}
        if isinstance(file := table.get("map"), str):
            table |= {"map": os.path.normpath(path.parent / file.replace("\\", "/"))}
    try:
        return msgspec.convert(table, entry_type, dec_hook=lambda _, text: Dice.parse(text))
    except msgspec.ValidationError as error:
        cause, field = re.findall(r"(?s)^(.*?)(?: - at `(?:key` in `)?\$\.(.*)`)?$", str(error))[0]
        where = f"[{entry}] {field}".strip()
        raise ContentError(f"{path}: {where}: {cause}") from error
