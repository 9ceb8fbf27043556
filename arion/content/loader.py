"""Reads the data files, and checks them."""

import os
import string
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from arion.content.blanks import message_faults
from arion.content.catalogue import SECTIONS, Content, Message
from arion.content.checks import faults
from arion.content.definition import Definition
from arion.content.doubts import doubts
from arion.content.extension import table_of
from arion.content.fields import BadField, read_table
from arion.content.files import read_tables, section_files
from arion.content.monsters import MonsterKind
from arion.content.people import Person
from arion.content.places import OWN, SHIPPED, Area
from arion.content.play_checks import play_faults
from arion.content.shops import ShopKind
from arion.core.bundle import DATA
from arion.core.errors import ContentError
from arion.core.words import as_id, as_typed, spaced, suggestion


def load_content(*extra_folders: Path, warn: Callable[[str], None] = lambda _: None) -> Content:
    """The shipped content, with the entries of any further folders added or laid over it.

    `warn` is given a line about each thing that is probably a mistake, but does not stop play.
    """
    sections: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    origins: dict[tuple[str, str], Path] = {}
    for folder in (DATA, *extra_folders):
        for section, path in section_files(folder, SECTIONS, warn):
            read_file(path, section, sections[section], origins, warn)
        if folder is DATA:
            shipped_messages = dict(sections["messages"])
    content = Content(**sections)
    for section, entry, field, cause in all_faults(content, shipped_messages):
        raise ContentError(complaint(origins[section, entry], entry, field, cause))
    for section, entry, field, cause in doubts(content, shipped_messages):
        warn(complaint(origins[section, entry], entry, field, cause))
    return content


def all_faults(
    content: Content, shipped_messages: Mapping[str, Message]
) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause. Only the first is sure to be found safely."""
    yield from faults(content)
    yield from play_faults(content)
    yield from message_faults(content, shipped_messages)


def read_file(
    path: Path,
    section: str,
    entries: dict[str, Any],
    origins: dict[tuple[str, str], Path],
    warn: Callable[[str], None],
    earlier_shops: Mapping[str, ShopKind] | None = None,
) -> None:
    """Adds to a section's entries, and notes the file that each came from."""
    for entry, table in read_tables(path).items():
        first = origins.get((section, entry))
        if first and first.parent == path.parent:
            raise ContentError(complaint(path, entry, "", f"already defined in {first.name}"))
        if section == "shops" and isinstance(table, dict):
            table = _filled_in(path, entry, table, {**(earlier_shops or {}), **entries})
        entries[entry] = _read(path, entry, table, SECTIONS[section], warn)
        origins[section, entry] = path


def _filled_in(
    path: Path, entry: str, table: dict[str, Any], shops: Mapping[str, ShopKind]
) -> dict[str, Any]:
    """A shop's table, with what it leaves out taken from the shop that it is `like`."""
    own = {as_id(field): value for field, value in table.items()}
    if not isinstance(like := own.get("like"), str):
        return table
    if like not in shops:
        cause = f"'{like}' is not among the shops that come before it{suggestion(like, shops)}"
        raise ContentError(complaint(path, entry, "like", cause))
    model: dict[str, Any] = table_of(shops[like]) | {"picture": shops[like].front}
    if isinstance(keeper := own.get("keeper"), dict):
        own["keeper"] = model["keeper"] | {as_id(field): value for field, value in keeper.items()}
    return model | own


def _read(path: Path, entry: str, table: object, kind: type, warn: Callable[[str], None]) -> Any:
    is_named = isinstance(table, dict) and "name" in map(as_id, table)
    if issubclass(kind, Definition) and isinstance(table, dict):
        table = {"name": spaced(entry)} | table | {"id": entry}
    if kind is Area and isinstance(table, dict):
        table = {as_id(field): value for field, value in table.items()}
        table |= {"package": SHIPPED if path.is_relative_to(DATA) else OWN}
        if isinstance(file := table.get("map"), str):
            table |= {"map": os.path.normpath(path.parent / file.replace("\\", "/"))}
    try:
        read = read_table(
            table, kind, lambda field, cause: warn(complaint(path, entry, field, cause))
        )
    except BadField as error:
        raise ContentError(complaint(path, entry, error.field, error.cause)) from None
    if _is_somebody(read) and not is_named:
        return replace(read, name=string.capwords(read.name))
    return read


def _is_somebody(entry: object) -> bool:
    """Whether it is spoken of by name, with no article."""
    is_unique = isinstance(entry, MonsterKind) and "unique" in entry.habits
    return is_unique or isinstance(entry, Person)


def complaint(path: Path, entry: str, field: str, cause: str) -> str:
    where = f"[{entry}] {field}".strip()
    return " ".join(f"{as_typed(str(path))}: {where}: {cause}".splitlines())
