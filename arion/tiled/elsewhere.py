"""What goes on in the other areas with which an area's map shares its flags and errands."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from arion.content.catalogue import Content
from arion.content.people import Person
from arion.core.errors import MapError
from arion.core.words import as_id
from arion.dungeon.gains import flag_made
from arion.dungeon.talk_gains import gains_given
from arion.tiled.reader import read_map
from arion.world.blueprint import PersonSpot
from arion.world.wiring import Flag, SetFlag


@dataclass
class Elsewhere:
    tested: set[str] = field(default_factory=set)  # flags
    made: set[str] = field(default_factory=set)
    gains: set[Hashable] = field(default_factory=set)  # all are taken to be within reach


def flags_needed(person: Person) -> Iterator[str]:
    lines = person.lines.values()
    of_choices = (choice.needs for line in lines for choice in line.choices)
    for needs in (person.needs, *(line.needs for line in lines), *of_choices):
        yield from (*needs.flags, *needs.not_flags)


def elsewhere(maps: Iterable[str], content: Content) -> Elsewhere:
    """A map that cannot be read adds nothing. It is reported when it is checked itself."""
    found = Elsewhere()
    for path in maps:
        with suppress(MapError):
            for thing in read_map(Path(path)).objects:
                match thing:
                    case Flag():
                        found.tested.add(as_id(thing.flag))
                    case SetFlag():
                        found.made.update([as_id(thing.flag)] if thing.value else [])
                        found.gains.add(flag_made(thing.flag, value=thing.value))
                    case PersonSpot() if thing.kind in content.people:
                        _add_talk(found, content.people[thing.kind], content)
    return found


def _add_talk(found: Elsewhere, person: Person, content: Content) -> None:
    found.tested.update(map(as_id, flags_needed(person)))
    for does in (choice.does for line in person.lines.values() for choice in line.choices):
        found.made.update(map(as_id, does.sets))
        found.gains.update(gains_given(does))
        if does.begins:
            found.tested.update(map(as_id, content.errands[does.begins].notes))
