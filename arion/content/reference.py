"""Every field of the data files with its limits, worked out from the classes themselves."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any, Literal, Union

import msgspec

from arion.content.definition import Definition
from arion.content.fields import FieldShape, fields_of, shape_of
from arion.content.limits import Capped
from arion.core.dice import Dice
from arion.core.words import listed

_FILLED_IN = ("id", "package")  # by the loader
_NOUNS = {int: "whole number", float: "number", Dice: "dice", str: "text", bool: "true or false"}


def shapes_in(hint: Any) -> Iterator[FieldShape]:
    """That type, and those within it, short of the fields of a class."""
    yield (shape := shape_of(hint))
    for part in shape.parts if shape.base is not Literal else ():
        if part is not ...:
            yield from shapes_in(part)


def tables_in(sections: dict[str, Any]) -> dict[type[msgspec.Struct], str]:
    """Every class of table that the sections can hold, with what a file's author knows it as."""
    found = {kind: section for section, kind in sections.items()}
    queue = list(found)
    for table in queue:
        for key, field in fields_of(table).items():
            for kind in (shape.base for shape in shapes_in(field.type)):
                if _is_table(kind) and kind not in found:
                    tag = kind.__struct_config__.tag
                    found[kind] = f'effect = "{tag}"' if tag else key
                    queue.append(kind)
    return found


def field_reference(sections: dict[str, Any]) -> dict[str, dict[str, str]]:
    """For each kind of table, what each of its fields allows."""
    tables = tables_in(sections)
    return {
        f"{name} (within an entry)" if _is_part(table, sections.values()) else name: {
            key: _allowed(field.type) + ("; needed" if _is_needed(table, field) else "")
            for key, field in fields_of(table).items()
            if key not in _FILLED_IN
        }
        for table, name in tables.items()
    }


def _is_table(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, msgspec.Struct)


def _is_needed(table: type[msgspec.Struct], field: msgspec.structs.FieldInfo) -> bool:
    return field.required and not (issubclass(table, Definition) and field.name == "name")


def _is_part(table: type[msgspec.Struct], entries: Iterable[Any]) -> bool:
    return table not in entries and not table.__struct_config__.tag


def _allowed(hint: Any) -> str:
    base, parts, limit, form = shape_of(hint)
    if base is tuple:
        return f"list of {limit or len(parts)}, each {_allowed(parts[0])}"
    if base is dict:
        return f"table of {limit}, from {_allowed(parts[0])}; to {_allowed(parts[1])}"
    if base is Union:
        return "effect"
    if base is Literal or issubclass(base, StrEnum):
        return listed([str(word) for word in parts or base], "or")
    if _is_table(base):
        return "table"
    if base is str:
        return f"text like {form.example}" if form else f"text of {limit} letters"
    capped = " (capped)" if isinstance(limit, Capped) else ""
    return f"{_NOUNS[base]} {limit}{capped}" if limit else _NOUNS[base]
