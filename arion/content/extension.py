"""Content with the entries that adventures have brought, as a save keeps them.

They are kept as the tables of a data file, so a save opens in every release that its data would.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import msgspec

from arion.content.catalogue import SECTIONS, Content
from arion.content.checks import unknown_ids
from arion.content.definition import Findable
from arion.content.fields import BadField, fields_of, read_table
from arion.core.dice import LARGEST, Dice

# Tables by section and id. One is never changed in place: it is known by its identity.
Definitions = dict[str, dict[str, dict[str, Any]]]


@dataclass(frozen=True, eq=False)
class ExtendedContent(Content):
    base: Content
    definitions: Definitions
    inside: str  # the one adventure whose entries may turn up by chance

    def holds(self, definitions: Definitions, inside: str) -> bool:
        return self.definitions is definitions and self.inside == inside


def own_id(adventure: str, name: str) -> str:
    """What a game calls an adventure's own entry, picture or sound."""
    return f"{adventure}:{name}"


def owner_of(entry: str) -> str:
    return entry.rpartition(":")[0]


def plain_id(entry: str) -> str:
    """As its author wrote it."""
    return entry.rpartition(":")[2]


def base_of(content: Content) -> Content:
    return content.base if isinstance(content, ExtendedContent) else content


def extended(content: Content, definitions: Definitions, inside: str | None = None) -> Content:
    """With those in place of any that it had. Any that the rest cannot support is left out."""
    if not definitions:
        return base_of(content)
    inside = inside or ""
    if isinstance(content, ExtendedContent) and content.holds(definitions, inside):
        return content
    base = base_of(content)
    sections = _sections(base, msgspec.json.encode(definitions), inside)
    return ExtendedContent(**sections, base=base, definitions=definitions, inside=inside)


def entry_from(section: str, key: str, table: dict[str, Any]) -> Any:
    """Raises `BadField`."""
    return read_table(table | {"id": key}, SECTIONS[section], lambda *_: None)


def table_of(entry: msgspec.Struct) -> dict[str, Any]:
    """As a data file would give it, with no field that is at its default."""
    config = entry.__struct_config__
    table = {config.tag_field: config.tag} if config.tag_field else {}
    return table | {
        name: _plain(value)
        for name, field in fields_of(type(entry)).items()
        if (value := getattr(entry, field.name)) != _default(field) and name != "id"
    }


def _default(field: msgspec.structs.FieldInfo) -> object:
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _plain(value: object) -> Any:
    match value:
        case msgspec.Struct():
            return table_of(value)
        case tuple():
            return list(map(_plain, value))
        case dict():
            return {str(key): _plain(each) for key, each in value.items()}
        case Dice() if value.bonus > Dice.parse(LARGEST).bonus:  # a cap, which has no notation
            return LARGEST
        case Dice() | str():
            return str(value)
    return value


@lru_cache(maxsize=16)
def _sections(base: Content, definitions: bytes, inside: str) -> dict[str, dict[str, Any]]:
    sections = {section: dict(getattr(base, section)) for section in SECTIONS}
    added = []
    for section, tables in msgspec.json.decode(definitions).items():
        for key, table in tables.items() if section in sections else ():
            with suppress(BadField):
                entry = entry_from(section, key, table)
                if isinstance(entry, Findable) and owner_of(key) != inside:
                    entry = msgspec.structs.replace(entry, frequency=0)
                sections[section][key] = entry
                added.append((section, key))
    content = Content(**sections)  # which shares the sections, and so follows each removal
    while unsound := [(s, key) for s, key in added if any(unknown_ids(content, sections[s][key]))]:
        for section, key in unsound:
            del sections[section][key]
            added.remove((section, key))
    return sections
