"""From the text of a property to the value of a field."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from arion.content.catalogue import Content
from arion.core.geometry import Cell
from arion.core.words import as_id, listed
from arion.tiled.custom import NUMBERED, references
from arion.tiled.files import relative
from arion.tiled.limits import MAX_TEXT
from arion.tiled.names import Speller, index, squashed
from arion.tiled.problems import Fault, Location, Report, quoted
from arion.tiled.vocabulary import PEOPLE, SOUND_FILE, DropDown, Property
from arion.world.blueprint import HALL

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FEW_ENOUGH_TO_LIST = 13


class ValueReader:
    """With no content, a monster or an item may have any name."""

    def __init__(
        self, cells_by_id: Mapping[int, Cell], content: Content | None, report: Report
    ) -> None:
        self._cells_by_id = cells_by_id
        self._content = content
        self._report = report
        self._speller = Speller()
        self._indexes: dict[DropDown, dict[str, str]] = {}

    def read(self, prop: Property, text: str, place: Location) -> Any:
        if len(text) > MAX_TEXT:
            raise Fault(f"{prop.name} is over {MAX_TEXT:,} characters long; shorten it")
        if prop.type == "object":
            return self._target(prop, text.strip())
        if prop.type == "file":
            return self._file(prop, text)
        if not text.strip():
            return prop.default
        if prop.type == "int":
            return _whole_number(prop, text)
        if prop.type == "bool":
            return _truth(prop, text)
        if prop.choice:
            return self._word(prop, prop.choice, text, place)
        return _UNPRINTABLE.sub("", re.sub("\r\n?|\u2028", "\n", text))

    def knows(self, choice: DropDown, text: str) -> bool:
        return squashed(text) in self._index(choice)

    def _target(self, prop: Property, text: str) -> Cell | None:
        """Of a list of objects, the first."""
        cure = "put a target marker on the cell, and choose it in this object's properties"
        if not all(word.isdecimal() for word in text.split()):
            raise Fault(f"{prop.name} is {quoted(text)}, not a reference to an object; {cure}")
        numbers = references(text)
        if not numbers and prop.default is not None:
            raise Fault(f"no {prop.name} is set; {cure}")
        for number in numbers:
            if number not in self._cells_by_id:
                raise Fault(f"{prop.name} is object {number}, which is no longer there; {cure}")
        return self._cells_by_id[numbers[0]] if numbers else None

    def _file(self, prop: Property, text: str) -> str:
        if prop is SOUND_FILE:
            return _UNPRINTABLE.sub("", Path(text.strip()).stem)
        if text.strip() in ("", "."):
            return ""
        # The folders above the map may have any name, so they go before it is cleaned.
        name = _UNPRINTABLE.sub("", relative(Path(text), self._report.path.parent))
        return HALL if squashed(Path(name).name) == HALL else name

    def _word(self, prop: Property, choice: DropDown, text: str, place: Location) -> Any:
        if text.startswith(NUMBERED):
            text = self._numbered(prop, choice, text.removeprefix(NUMBERED), place)
        if squashed(text) == choice.blank:
            return prop.default
        if word := self._index(choice).get(squashed(text)):
            return word
        if choice.is_open:
            return _UNPRINTABLE.sub("", text).strip()
        if choice.section and self._content is None:
            return as_id(_UNPRINTABLE.sub("", text))
        words = choice.values(self._content)
        if match := self._speller.nearest(text, words):
            cure = f"did you mean '{match}'?"
        elif choice is PEOPLE:
            cure = "name one who is in the adventure's data/people.toml"
        elif len(words) <= _FEW_ENOUGH_TO_LIST:
            cure = f"choose {listed(words, 'or')}"
        else:
            cure = f"choose from the {choice.name} list in the kit's Tiled project"
        noun = "person" if choice is PEOPLE else choice.section.removesuffix("s") or prop.name
        raise Fault(f"unknown {noun} {quoted(text)}; {cure}")

    def _index(self, choice: DropDown) -> dict[str, str]:
        """By id, and also by the name that the game shows."""
        if choice not in self._indexes:
            entries = choice.entries(self._content) if self._content else {}
            names = {squashed(entry.name): key for key, entry in entries.items()}
            self._indexes[choice] = names | index(choice.words) | index(entries)
        return self._indexes[choice]

    def _numbered(self, prop: Property, choice: DropDown, number: str, place: Location) -> str:
        cause = f"{prop.name} is saved as the number {quoted(number)}, which no Tiled project names"
        cure = "keep the project beside the map, or have it save the enum as a string"
        words = choice.values()
        if not choice.words or not number.isdecimal() or int(number) >= len(words):
            raise Fault(f"{cause}; {cure}")
        self._report.warn(f"{cause}, and is taken to be {words[int(number)]}; {cure}", place)
        return words[int(number)]


def _whole_number(prop: Property, text: str) -> int:
    least, most = prop.bounds
    try:
        value = float(text)
        if value.is_integer() and least <= value <= most:
            return int(value)
    except ValueError:
        pass
    raise Fault(f"{prop.name} is {quoted(text)}; make it a whole number from {least} to {most}")


def _truth(prop: Property, text: str) -> bool:
    if (word := text.strip().casefold()) not in _TRUTH:
        raise Fault(f"{prop.name} is {quoted(text)}; make it true or false")
    return _TRUTH[word]
