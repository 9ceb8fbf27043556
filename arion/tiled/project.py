"""The Tiled project, which gives the editor the game's classes and its drop-down lists."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from arion.content.catalogue import Content
from arion.core.errors import MapError
from arion.tiled.files import Files
from arion.tiled.problems import Fault
from arion.tiled.vocabulary import (
    MAP_CLASS,
    MARKER,
    OBJECT_CLASSES,
    SOUNDS,
    VAULT,
    DropDown,
    Property,
    is_of,
    listed_properties,
    properties_of,
)
from arion.world.wiring import Action, Logic

PROJECT_NAME = "arion.tiled-project"
SESSION_NAME = "arion.tiled-session"

_FOLDERS_UP = 3  # how far above a map its project is looked for
_OBJECT_COLOUR = "#ffff4fd8"
_COLOURS = ((Logic, "#ffffc42e"), (Action, "#ff1fd1a8"))  # as their tiles, for the arrows to them


def projects_for(folder: Path) -> Iterator[Path]:
    """Those that a map in the folder may belong to, the nearest first."""
    for each in (folder, *folder.parents[:_FOLDERS_UP]):
        yield from sorted(each.glob("*.tiled-project"))


def project_document(content: Content, sounds: Sequence[str] = ()) -> bytes:
    """`sounds` are an adventure's own."""
    classes = {name: listed_properties(name) for name in (*OBJECT_CLASSES, MARKER)}
    classes[MAP_CLASS] = (*properties_of(MAP_CLASS), VAULT)
    choices = {prop.choice: None for props in classes.values() for prop in props if prop.choice}
    types = [_enum(choice, content, sounds if choice is SOUNDS else ()) for choice in choices]
    types += [_class(name, properties) for name, properties in classes.items()]
    project = {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [entry | {"id": number} for number, entry in enumerate(types, 1)],
    }
    return _document(project)


def refreshed_project(path: Path, content: Content, sounds: Sequence[str]) -> bytes:
    """With today's classes and lists, and whatever else Tiled or its owner added."""
    fresh = json.loads(project_document(content, sounds))["propertyTypes"]
    names = {entry["name"] for entry in fresh}
    try:
        project = Files().json(path)
        types = fresh + [e for e in project.get("propertyTypes", []) if e["name"] not in names]
        project["propertyTypes"] = [entry | {"id": n} for n, entry in enumerate(types, 1)]
    except (Fault, KeyError, TypeError, AttributeError):
        raise MapError(f"{path} is not a Tiled project; delete it, and run this again") from None
    return _document(project)


def has_every_list(path: Path, content: Content, sounds: Sequence[str]) -> bool:
    """Whether that project offers all that a new one would, whatever Tiled or its owner added."""

    def offered(project: Any) -> set[tuple[str, str]]:
        types = project["propertyTypes"]
        return {(each["name"], value) for each in types for value in each.get("values", [""])}

    try:
        return offered(json.loads(project_document(content, sounds))) <= offered(Files().json(path))
    except (Fault, KeyError, TypeError, AttributeError):
        return False


def session_document(first_map: str) -> bytes:
    """Opens a map with the project. Without one, Tiled 1.8 ignores a double-clicked project."""
    opened = {"activeFile": first_map, "openFiles": [first_map], "expandedProjectPaths": ["."]}
    return _document(opened | {"project": PROJECT_NAME})


def _document(table: dict[str, Any]) -> bytes:
    return (json.dumps(table, indent=1, sort_keys=True) + "\n").encode()


def _enum(choice: DropDown, content: Content, more: Sequence[str]) -> dict[str, Any]:
    return {
        "type": "enum",
        "name": choice.name,
        "storageType": "string",
        "values": list(dict.fromkeys([*choice.values(content), *more])),
        "valuesAsFlags": False,
    }


def _class(name: str, properties: tuple[Property, ...]) -> dict[str, Any]:
    return {
        "type": "class",
        "name": name,
        "color": next((hue for kinds, hue in _COLOURS if is_of(name, kinds)), _OBJECT_COLOUR),
        "useAs": ["map"] if name == MAP_CLASS else ["object", "tile"],
        "members": [_member(prop) for prop in properties],
    }


def _member(prop: Property) -> dict[str, Any]:
    member = {"name": prop.name, "type": prop.type, "value": prop.in_tiled(prop.default)}
    return member | {"propertyType": prop.choice.name} if prop.choice else member
