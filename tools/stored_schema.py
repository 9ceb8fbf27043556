"""Describes all that the game keeps in files as plain JSON, so that a release can be held to it.

A type is a name such as "int", or a list such as ["list", TYPE] or ["struct", "Item"].
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import inspect

from arion.game.views import ChartView, LogLine, View
from arion.storage.envelope import Summary
from arion.storage.replay.segments import Segment
from arion.storage.replay.steps import Step
from arion.storage.scores import Score
from arion.storage.settings import Settings
from arion.world.bones import Bones
from arion.world.events import Event
from arion.world.knowledge import Memory
from arion.world.state import GameState

ROOTS: dict[str, Any] = {
    "state": GameState,
    "summary": Summary,
    "settings": Settings,
    "bones": Bones,
    "score": Score,
    "memory": Memory,
    "segment": Segment,
    "step": Step,
}
# What a replay shows. Its reader passes over a field that has been dropped.
SEEN: dict[str, Any] = {"view": View, "chart": ChartView, "event": Event, "line": LogLine}


def stored_schema(kinds: Mapping[str, Any] = ROOTS | SEEN) -> dict[str, Any]:
    structs: dict[str, Any] = {}
    roots = {name: _describe(inspect.type_info(root), structs) for name, root in kinds.items()}
    return {"roots": roots, "structs": structs}


def _describe(info: inspect.Type, structs: dict[str, Any]) -> Any:
    match info:
        case inspect.StructType():
            if info.cls.__name__ not in structs:
                _describe_struct(info, structs)
            return ["struct", info.cls.__name__]
        case inspect.CollectionType():
            return ["list", _describe(info.item_type, structs)]
        case inspect.DictType():
            return ["dict", _describe(info.key_type, structs), _describe(info.value_type, structs)]
        case inspect.TupleType():
            return ["tuple", *(_describe(each, structs) for each in info.item_types)]
        case inspect.NamedTupleType():
            return ["tuple", *(_describe(field.type, structs) for field in info.fields)]
        case inspect.UnionType():
            return ["union", *(_describe(each, structs) for each in info.types)]
        case inspect.LiteralType():
            return ["one of", *sorted(info.values, key=str)]
        case inspect.EnumType():
            return ["one of", *sorted(member.value for member in info.cls)]
    return type(info).__name__.removesuffix("Type").lower().replace("bytearray", "bytes")


def _describe_struct(info: inspect.StructType, structs: dict[str, Any]) -> None:
    struct = structs[info.cls.__name__] = {"fields": {}, "defaults": {}}
    if info.tag is not None:
        struct["tag"] = [info.tag_field, info.tag]
    if info.array_like:
        struct["array"] = True
    for field in info.fields:
        struct["fields"][field.encode_name] = _describe(field.type, structs)
        if not field.required:
            is_made = field.default is msgspec.NODEFAULT
            default = field.default_factory() if is_made else field.default
            struct["defaults"][field.encode_name] = msgspec.json.decode(
                msgspec.json.encode(default)
            )
