"""The Tiled project, which gives the editor the game's classes and its drop-down lists."""

import json
from pathlib import Path
from typing import Any

from arion.content.catalogue import Content
from arion.tiled.files import Files
from arion.tiled.problems import Fault
from arion.tiled.vocabulary import (
    MAP_CLASS,
    MARKER,
    OBJECT_CLASSES,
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

_OBJECT_COLOUR = "#ffff4fd8"
_COLOURS = ((Logic, "#ffffc42e"), (Action, "#ff1fd1a8"))  # as their tiles, for the arrows to them


def project_document(content: Content) -> bytes:
    classes = {name: listed_properties(name) for name in (*OBJECT_CLASSES, MARKER)}
    classes[MAP_CLASS] = (*properties_of(MAP_CLASS), VAULT)
    choices = {prop.choice: None for props in classes.values() for prop in props if prop.choice}
    types = [_enum(choice, content) for choice in choices]
    types += [_class(name, properties) for name, properties in classes.items()]
    project = {
        "automappingRulesFile": "",
        "commands": [],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [entry | {"id": number} for number, entry in enumerate(types, 1)],
    }
    return _document(project)


def has_every_list(path: Path, content: Content) -> bool:
    """Whether that project offers all that a new one would, whatever Tiled or its owner added."""

    def offered(project: Any) -> set[tuple[str, str]]:
        types = project["propertyTypes"]
        return {(each["name"], value) for each in types for value in each.get("values", [""])}

    try:
        return offered(json.loads(project_document(content))) <= offered(Files().json(path))
    except (Fault, KeyError, TypeError, AttributeError):
        return False


def session_document(first_map: str) -> bytes:
    """Opens a map with the project. Without one, Tiled 1.8 ignores a double-clicked project."""
    opened = {"activeFile": first_map, "openFiles": [first_map], "expandedProjectPaths": ["."]}
    return _document(opened | {"project": PROJECT_NAME})


def _document(table: dict[str, Any]) -> bytes:
    return (json.dumps(table, indent=1, sort_keys=True) + "\n").encode()


def _enum(choice: DropDown, content: Content) -> dict[str, Any]:
    return {
        "type": "enum",
        "name": choice.name,
        "storageType": "string",
        "values": choice.values(content),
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
