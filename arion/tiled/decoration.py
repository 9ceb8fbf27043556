"""Tells the parts of a map from decoration that happens to bear the name of one.

Maps older than wiring were free to call a decoration `spawn`, `button` or `pit`, and must read as
they did. So such a class counts only on something that is wired or that is marked as `MEANT`, which
the kit's tiles are.
"""

from collections.abc import Container, Mapping

from arion.tiled.custom import references
from arion.tiled.vocabulary import CLASSES, MEANT, OTHERWISE, TARGETS, is_of
from arion.world.blueprint import PersonSpot
from arion.world.placement import Source
from arion.world.wiring import Action, Lever, Logic, Plate, Sensor

EVERYDAY_NAMES = frozenset(
    name
    for name in CLASSES
    if name in ("pit", "zone", "entrance")
    or (is_of(name, PersonSpot | Sensor | Logic | Action) and not is_of(name, Lever | Plate))
)


def wired_ids(class_name: str, values: Mapping[str, str]) -> set[int]:
    """Of the objects that one of that class has wires to."""
    names = (*TARGETS, OTHERWISE) if is_of(class_name, Source) else ()
    return {number for name in names for number in references(values.get(name, ""))}


def is_decoration(
    class_name: str, values: Mapping[str, str], object_id: int = 0, wired_to: Container[int] = ()
) -> bool:
    if class_name not in EVERYDAY_NAMES or values.get(MEANT.name, "").casefold() == "true":
        return False
    is_receiver = object_id in wired_to and is_of(class_name, Logic | Action)
    return not is_receiver and not wired_ids(class_name, values)


def why_decoration(class_name: str, bearer: str) -> str:
    if is_of(class_name, PersonSpot):
        cure = "set its kind to one of the people in the data files"
    elif bearer == "tile" or not is_of(class_name, Sensor | Logic | Action):
        cure = f"use the kit's tile, or give yours the property '{MEANT.name}', set to true"
    elif is_of(class_name, Sensor):
        cure = "it is wired to nothing, so choose an object as its target"
    else:
        cure = "nothing is wired to it, so make it the target of a lever or another source"
    return f"this {class_name} is only decoration; if it is meant to work: {cure}"
