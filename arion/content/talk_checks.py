"""Faults in what people say."""

from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.content.people import Person
from arion.core.words import suggestion


def talk_faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause."""
    for person in content.people.values():
        for field, cause in _faults(person):
            yield "people", person.id, field, cause


def _faults(person: Person) -> Iterator[tuple[str, str]]:
    named = [("opens", line) for line in person.opens]
    for name, line in person.lines.items():
        for number, choice in enumerate(line.choices):
            path = f"lines.{name}.choices[{number}]"
            named += [(f"{path}.to", choice.to)] if choice.to else []
            if choice.does.takes and not choice.needs.item:
                yield f"{path}.does.takes", "it takes the item that it needs, and it needs none"
    for field, name in named:
        if name not in person.lines:
            yield (
                field,
                f"'{name}' is not among this person's lines{suggestion(name, person.lines)}",
            )
