"""Reads an adventure's own data, which adds to the game's and never alters it."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from arion.content.catalogue import SECTIONS, Content
from arion.content.checks import entry_faults
from arion.content.extension import Definitions, entry_from, own_id, table_of
from arion.content.fields import BadField
from arion.content.files import section_files
from arion.content.links import relinked
from arion.content.loader import complaint, read_file
from arion.content.media import PackMedia, subfolder
from arion.content.place_checks import place_faults
from arion.content.play_checks import play_faults
from arion.content.talk_checks import talk_faults
from arion.core.errors import ContentError
from arion.core.words import as_typed

DATA_FOLDER = "data"
MOST_BYTES = 2 * 2**20  # of all its data files, since a save has to hold what they say

_OF_HEROES = "they belong to heroes, who go on beyond it"
# The sections that an adventure cannot have, and why.
NOT_IN_PACKS = {
    "races": _OF_HEROES,
    "classes": _OF_HEROES,
    "spells": f"{_OF_HEROES}; give an item the effects as its powers",
    "talents": _OF_HEROES,
    "diary": "its pages lie in the main dungeon; use signs, messages or an errand's notes",
    "messages": "they word the whole game; use a message object on a map",
    "areas": "its places are its maps",
}


@dataclass(frozen=True, eq=False)
class PackData:
    """As its author sees it, with plain ids."""

    id: str  # the adventure's
    base: Content
    entries: dict[str, dict[str, Any]]  # its own, by section
    media: PackMedia
    origins: dict[tuple[str, str], Path]  # the file of each section's entry

    @classmethod
    def empty(cls, folder: Path, adventure: str, base: Content) -> "PackData":
        return cls(adventure, base, {}, PackMedia(folder, adventure), {})

    @cached_property
    def content(self) -> Content:
        """What its maps may name: its own entries, laid over the game's."""
        if not self.entries:
            return self.base
        return Content(**{s: getattr(self.base, s) | self.entries.get(s, {}) for s in SECTIONS})

    @cached_property
    def definitions(self) -> Definitions:
        """As a game keeps them, with the adventure's id before each of its own."""
        return {
            section: {
                own_id(self.id, key): table_of(relinked(entry, self.id_in_game))
                for key, entry in entries.items()
            }
            for section, entries in self.entries.items()
        }

    def id_in_game(self, section: str, name: str) -> str:
        return own_id(self.id, name) if name in self.entries.get(section, ()) else name


def load_pack(folder: Path, adventure: str, base: Content, warn: Callable[[str], None]) -> PackData:
    """Raises ContentError. `warn` is given a line about each thing that is probably a slip."""
    pack = PackData.empty(folder, adventure, base)
    for section, path in _files(folder, warn):
        entries = pack.entries.get(section, {})
        read_file(path, section, entries, pack.origins, warn, base.shops)
        if entries:
            pack.entries[section] = entries

    def doubt(section: str, key: str, field: str, cause: str) -> None:
        warn(complaint(pack.origins[section, key], key, field, cause))

    for section, entries in pack.entries.items():
        for key, entry in entries.items():
            noting = partial(doubt, section, key)
            entries[key] = pack.media.dressed(_without_idle_fields(section, entry, noting), noting)
    for section, key, field, cause in _faults(pack) if pack.entries else ():
        if path_of_own := pack.origins.get((section, key)):
            raise ContentError(complaint(path_of_own, key, field, cause))
    return pack


def _files(folder: Path, warn: Callable[[str], None]) -> Iterator[tuple[str, Path]]:
    size, home = 0, os.path.realpath(folder)
    for section, path in section_files(subfolder(folder, DATA_FOLDER), SECTIONS, warn):
        name = as_typed(str(path))
        if reason := NOT_IN_PACKS.get(section):
            warn(f"{name} is not read: an adventure cannot have its own {section}, since {reason}")
            continue
        if not Path(os.path.realpath(path)).is_relative_to(home):
            raise ContentError(f"{name}: it is a link to a file outside the adventure; copy it in")
        size += path.stat().st_size if path.is_file() else 0
        if size > MOST_BYTES:
            raise ContentError(f"{name}: an adventure's data may take {MOST_BYTES >> 20} MB in all")
        yield section, path


def _without_idle_fields(section: str, entry: Any, warn: Callable[[str, str], None]) -> Any:
    idle: dict[str, Any] = {"plan": None, "greeting": None, "wardens": {}}
    if section != "regions":
        return entry
    for field in (field for field in idle if getattr(entry, field)):
        warn(field, "it is not used: it is for generated levels, and an adventure's are drawn")
    return replace(entry, **idle)


def _faults(pack: PackData) -> Iterator[tuple[str, str, str, str]]:
    """Some may be of shipped entries, which in a game never meet the adventure's."""
    for section, entries in pack.entries.items():
        for key, entry in entries.items():
            if ":" in key or "~" in key:
                yield section, key, "", "the id of an adventure's entry cannot hold : or ~"
            yield from ((section, key, *fault) for fault in entry_faults(pack.content, entry))
    for check in (place_faults, talk_faults, play_faults):
        yield from check(pack.content)
    for section, entries in pack.entries.items():
        for key in entries:
            try:
                name = own_id(pack.id, key)
                entry_from(section, name, pack.definitions[section][name])
            except BadField as error:
                yield section, key, error.field, error.cause
