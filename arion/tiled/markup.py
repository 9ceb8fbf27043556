"""Writing XML as Tiled does."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from arion.tiled.vocabulary import MEANT, properties_of

FORMAT_VERSION = "1.8"  # the oldest that is supported; every later Tiled reads it


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def attributes(**values: object) -> dict[str, str]:
    return {name: as_text(value) for name, value in values.items()}


def add_properties(parent: Element, class_name: str, values: Mapping[str, Any]) -> None:
    if not values:
        return
    holder = SubElement(parent, "properties")
    known = {prop.name: prop for prop in (*properties_of(class_name), MEANT)}
    for name, value in sorted(values.items()):
        prop = known[name]
        element = SubElement(holder, "property", name=name)
        if isinstance(value, list):
            element.set("type", "list")
            element.extend(Element("item", attributes(type=prop.type, value=n)) for n in value)
            continue
        if prop.type != "string":
            element.set("type", prop.type)
        if prop.choice:
            element.set("propertytype", prop.choice.name)
        element.set("value", as_text(prop.in_tiled(value)))


def document(root: Element) -> bytes:
    indent(root, " ")
    body = tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
