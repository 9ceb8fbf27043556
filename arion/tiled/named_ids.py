"""The ids of the content that a map's objects name."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from arion.tiled.vocabulary import class_of, properties_of
from arion.world.blueprint import Blueprint
from arion.world.placement import Placement

T = TypeVar("T", bound=Placement | Blueprint)


def ids_named(thing: Placement | Blueprint) -> Iterator[tuple[str, str, str]]:
    """By an object, or by a map's own properties. Each as its field, its section and the id."""
    for field, section in _fields(class_of(thing)).items():
        if name := getattr(thing, field):
            yield field, section, name


def with_ids(thing: T, rename: Callable[[str, str], str]) -> T:
    """With each id as `rename` gives it, from the section and the id."""
    changes = {field: rename(section, name) for field, section, name in ids_named(thing)}
    return replace(thing, **changes) if changes else thing


@cache
def _fields(class_name: str) -> dict[str, str]:
    choices = {prop.name: prop.choice for prop in properties_of(class_name)}
    return {field: choice.section for field, choice in choices.items() if choice and choice.section}
