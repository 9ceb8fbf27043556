"""The classes and properties of a map, as they follow from the types of a `Blueprint`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec

from arion.content.catalogue import Content
from arion.content.definition import Definition
from arion.content.vocabulary import Cue, Lighting, MaskerKind
from arion.core.geometry import Cell, Direction
from arion.world.blueprint import AnyPlacement, Blueprint
from arion.world.placement import Placement, Source
from arion.world.terrain import Terrain
from arion.world.wiring import Sound, Weight

TERRAIN_CLASSES = {kind.name.lower(): kind for kind in Terrain if kind is not Terrain.UNKNOWN}
OBJECT_CLASSES: dict[str, type[AnyPlacement]] = {
    kind.__struct_config__.tag: kind for kind in get_args(AnyPlacement)
}
MARKER = "target"  # the class of an object that is only there to be pointed at
MAP_CLASS = "level"
CLASSES = (*TERRAIN_CLASSES, *OBJECT_CLASSES, MARKER)
DEEPEST = 999
TARGETS = ("target", *(f"target{n}" for n in range(2, 10)))  # the properties that make `wires`
OTHERWISE = "otherwise"
UNLISTED = TARGETS[4:]  # which would crowd Tiled's panel, and are added by whoever needs them

TiledType = Literal["string", "int", "bool", "file", "object"]


@dataclass(frozen=True)
class DropDown:
    """An enum in Tiled. Its words are fixed, or are the ids of one section of the content."""

    name: str
    words: tuple[str, ...] = ()
    section: str = ""
    blank: str = ""  # the word that stands for leaving the property out
    is_open: bool = False  # other words will do too

    def entries(self, content: Content) -> Mapping[str, Definition]:
        entries: Mapping[str, Definition] = getattr(content, self.section) if self.section else {}
        return entries

    def values(self, content: Content | None = None) -> list[str]:
        ids = sorted(self.entries(content)) if content else []
        return list(dict.fromkeys([*([self.blank] if self.blank else []), *self.words, *ids]))


@dataclass(frozen=True)
class Property:
    name: str
    type: TiledType
    default: Any  # `msgspec.NODEFAULT` if it must be given
    choice: DropDown | None = None
    bounds: tuple[int, int] = (0, 0)  # of a number

    def in_tiled(self, value: Any) -> str | int | bool:
        """A value as Tiled holds it."""
        if value is msgspec.NODEFAULT or (self.type == "object" and value is None):
            return 0 if self.type == "object" else ""
        if self.choice and not value:
            return self.choice.blank
        return value if isinstance(value, int) else str(value)


VAULT = Property("vault", "bool", False)  # of a map; it changes the checks, not the `Blueprint`
MEANT = Property("arion", "bool", False)  # of a tile or a shape: it is no decoration
SOUND_FILE = Property("file", "file", "")  # of a sound: one of the adventure's, in place of a cue
PEOPLE = DropDown("Person", section="people", blank="nobody")
SOUNDS = DropDown("Sound", get_args(Cue), is_open=True)

_ENUM_NAMES: dict[Any, str] = {
    MaskerKind: "MaskerKind",
    Direction: "Facing",
    Direction | None: "WallSide",
    Weight: "Weight",
    Lighting: "Lighting",
}
# A map may hold a region as its number in this list, so only ever add at the end.
_FIRST_REGIONS = ("town", "sewers", "catacombs", "black_keep", "deep_mines", "abyss")
_FIRST_PROPS = (
    "altar", "barrel", "bones", "cart", "crate", "crystals", "fountain", "fungi", "rubble",
    "sarcophagus", "statue", "throne", "well",
)  # fmt: skip
_CONTENT_CHOICES = {
    "level.region": DropDown("Region", _FIRST_REGIONS, section="regions"),
    "surface.kind": DropDown("SurfaceKind", section="surfaces"),
    "monster.kind": DropDown("MonsterKind", section="monsters", blank="any"),
    "item.kind": DropDown("ItemKind", section="items", blank="any"),
    "item.ego": DropDown("Ego", section="egos", blank="none"),
    "chest.trap": DropDown("ChestTrap", section="traps", blank="none"),
    "trap.kind": DropDown("TrapKind", section="traps", blank="any"),
    "shop.kind": DropDown("ShopKind", section="shops"),
    "prop.kind": DropDown("PropKind", _FIRST_PROPS, section="scenery"),
    "person.kind": PEOPLE,
    "exit.area": DropDown("Area", section="areas", blank="none"),
    "sound.sound": SOUNDS,
}
_CONTENT_CHOICES |= {
    "zone.region": _CONTENT_CHOICES["level.region"],
    "entrance.kind": _CONTENT_CHOICES["prop.kind"],
    "spawn.kind": _CONTENT_CHOICES["monster.kind"],
    "give.kind": _CONTENT_CHOICES["item.kind"],
    "alcove.takes": _CONTENT_CHOICES["item.kind"],
    "spring.kind": _CONTENT_CHOICES["trap.kind"],
}
_POST = DropDown("Post", tuple(way.value for way in Direction), blank="none")
_USUAL_BOUNDS = (0, 99)
_BOUNDS = {
    "monster.count": (0, 6),
    "item.count": (1, 99_999),
    "spawn.count": (0, 6),
    "give.count": (1, 99_999),
    "counter.count": (1, 999),
    "any.count": (1, 99),
    "spring.radius": (0, 20),
    "loudness": (0, 30),
    "turns": (0, 99_999),
    "wait": (0, 99_999),
    "charges": (-1, 99),
    "to_hit": (-99, 99),
    "to_damage": (-99, 99),
    "armour_bonus": (-99, 99),
    "boost": (0, 50),
    "radius": (1, 20),
    "depth": (0, DEEPEST),
    "max_depth": (0, DEEPEST),
    "spikes": (0, 9),
    "frequency": (0, 1000),
}
_DRAWN = ("at", "corners", "rows", "objects", "id", "wires", "is_recipe")  # and so not typed


def class_of(thing: Placement | Blueprint) -> str:
    return str(thing.__struct_config__.tag or MAP_CLASS)


@cache
def properties_of(class_name: str) -> tuple[Property, ...]:
    """The properties of an object class, or of the map itself. Other classes have none."""
    struct = Blueprint if class_name == MAP_CLASS else OBJECT_CLASSES.get(class_name)
    fields = msgspec.structs.fields(struct) if struct else ()
    own = [_property(class_name, field) for field in fields if field.name not in _DRAWN]
    if struct and issubclass(struct, Source):
        taken = {prop.name for prop in own}
        own += [Property(name, "object", None) for name in TARGETS if name not in taken]
    return (*own, SOUND_FILE) if struct is Sound else tuple(own)


def listed_properties(class_name: str) -> tuple[Property, ...]:
    """Those that the kit has Tiled offer."""
    return tuple(prop for prop in properties_of(class_name) if prop.name not in UNLISTED)


def is_of(class_name: str, family: Any) -> bool:
    """Whether that is an object class of a type, or of a union of types."""
    return class_name in OBJECT_CLASSES and issubclass(OBJECT_CLASSES[class_name], family)


def _property(class_name: str, field: msgspec.structs.FieldInfo) -> Property:
    name, default, path = field.name, field.default, f"{class_name}.{field.name}"
    if field.type is Cell:
        return Property(name, "object", default)
    if name == OTHERWISE:
        return Property(name, "object", None)
    if field.type is bool:
        return Property(name, "bool", default)
    if field.type is int:
        return Property(
            name, "int", default, bounds=_BOUNDS.get(path) or _BOUNDS.get(name, _USUAL_BOUNDS)
        )
    if field.type is str:
        tiled_type: TiledType = "file" if name == "map" else "string"
        return Property(name, tiled_type, default, _CONTENT_CHOICES.get(path))
    blank = "any" if default is None else ""
    choice = DropDown(_ENUM_NAMES[field.type], _words(field.type), blank=blank)
    return Property(name, "string", default, _POST if path == "monster.facing" else choice)


def _words(annotation: Any) -> tuple[str, ...]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    members: type[Enum] = next(iter(get_args(annotation)), annotation)
    return tuple(member.value for member in members)
