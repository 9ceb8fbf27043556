"""The class and custom properties of a map, a tile or an object, as plain text."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec

from arion.tiled.files import Files, locate
from arion.tiled.limits import MAX_TEXT
from arion.tiled.names import VERY_CLOSE, Speller, index, squashed
from arion.tiled.problems import WHOLE_MAP, Fault, Location, Report, quoted
from arion.tiled.project import projects_for
from arion.tiled.vocabulary import (
    CLASSES,
    MAP_CLASS,
    MEANT,
    OTHERWISE,
    TARGETS,
    VAULT,
    is_of,
    properties_of,
)
from arion.world.placement import Source

NUMBERED = "#"  # begins the value of an enum that was saved as a number, with no project to name it

_PROPERTIES = [prop for name in (*CLASSES, MAP_CLASS) for prop in properties_of(name)] + [
    VAULT,
    MEANT,
]
_PROPERTY_NAMES = index(prop.name for prop in _PROPERTIES)
_ENUM_PROPERTIES = {prop.name for prop in _PROPERTIES if prop.choice}
_FILE_PROPERTIES = {prop.name for prop in _PROPERTIES if prop.type == "file"}
_CLASS_NAMES = index(CLASSES)
_OWNERS = (*CLASSES, MAP_CLASS)


class _PropertyType(msgspec.Struct, rename="camel"):
    name: str = ""
    values: list[str] = []
    values_as_flags: bool = False


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[_PropertyType] = []


def known_class(name: str) -> str | None:
    return _CLASS_NAMES.get(squashed(name))


def class_name(element: Element) -> str:
    """Tiled 1.9 writes `class`; the versions before and after it write `type`."""
    written = (element.get("type") or element.get("class") or "").strip()
    return known_class(written) or written


def references(text: str) -> list[int]:
    """The ids of the objects that a property refers to: one, none, or a list of them."""
    return [int(word) for word in text.split() if word.isdecimal() and int(word)]


def _is_of_objects(entry: Element) -> bool:
    """Whether it is a list of references, as Tiled has them from 1.12."""
    return entry.get("type") == "list" and all(item.get("type") == "object" for item in entry)


class PropertyReader:
    def __init__(self, files: Files, report: Report) -> None:
        self._files = files
        self._report = report
        self._speller = Speller()

    def read(
        self, element: Element, folder: Path, owner: str, place: Location = WHOLE_MAP
    ) -> dict[str, str]:
        """The properties that mean something to the game, on something of the class `owner`."""
        own = [prop.name for prop in properties_of(owner)] if owner in _OWNERS else []
        values = {}
        for entry in element.iterfind("properties/property"):
            written = entry.get("name", "")
            name = _PROPERTY_NAMES.get(squashed(written))
            if own and name not in own:
                self._warn_if_misspelt(written, own, place)
            if name and entry.get("type") not in ("class", "list"):
                values[name] = self._value(name, entry, folder)
            elif name in (*TARGETS, OTHERWISE) and is_of(owner, Source) and _is_of_objects(entry):
                numbers = (item.get("value", "0") for item in entry.iterfind("item"))
                values[name] = " ".join(numbers)[: MAX_TEXT + 1]
            elif name in own:
                self._report.warn(
                    f"{name} is a {entry.get('type')} of values, and is ignored; "
                    "give it one plain value",
                    place,
                )
        return values

    def _warn_if_misspelt(self, written: str, own: list[str], place: Location) -> None:
        if match := self._speller.nearest(written, own, VERY_CLOSE):
            self._report.warn(
                f"the property {quoted(written)} is ignored; did you mean '{match}'?", place
            )

    def _value(self, name: str, entry: Element, folder: Path) -> str:
        value = entry.get("value", entry.text or "")[: MAX_TEXT + 1]
        if name in _FILE_PROPERTIES and value.strip() not in ("", "."):
            # Relative to the file that holds it, which may be a template in another folder.
            return str(locate(folder, value.strip()).absolute())
        if name in _ENUM_PROPERTIES and entry.get("type") == "int" and entry.get("propertytype"):
            return self._enum_word(entry.get("propertytype", ""), value) or NUMBERED + value
        return value

    def _enum_word(self, enum_name: str, number: str) -> str | None:
        enum = self._enums.get(enum_name)
        if enum is None or not number.isdecimal():
            return None
        position = int(number)
        if enum.values_as_flags:
            position = position.bit_length() - 1 if position.bit_count() == 1 else len(enum.values)
        return enum.values[position][:MAX_TEXT] if position < len(enum.values) else None

    @cached_property
    def _enums(self) -> dict[str, _PropertyType]:
        """Only the project knows which word an enum's number stands for."""
        for path in projects_for(self._report.path.absolute().parent):
            with suppress(Fault, msgspec.ValidationError, UnicodeError):
                project = msgspec.convert(self._files.json(path), _Project)
                return {enum.name: enum for enum in project.property_types}
        return {}
