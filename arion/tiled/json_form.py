"""Tiled's JSON, turned into the tree that the same file would give as XML."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from arion.tiled.limits import MAX_NESTING
from arion.tiled.markup import as_text
from arion.tiled.problems import Fault
from arion.tiled.xml_form import too_deep

Table = dict[str, Any]

# `Element.extend` is given lists throughout: it turns a fault in a generator into a TypeError.


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Fault(f"the JSON is damaged or cut short{where}; save it again in Tiled") from None


def json_tree(table: Table) -> Element:
    # Some exporters leave out the "type", so go by what the file holds.
    if "layers" in table:
        root = _element("map", table)
        root.extend([_tileset(tileset) for tileset in _tables(table, "tilesets")])
        root.extend([_layer(layer, 2) for layer in _tables(table, "layers")])
        return root
    if "object" in table:
        root = Element("template")
        root.extend([_tileset(tileset) for tileset in _tables(table, "tileset")])
        root.extend([_object(thing) for thing in _tables(table, "object")])
        return root
    if table.get("type") == "tileset" or "tilewidth" in table:
        return _tileset(table)
    return Element("unknown")


def _tables(table: Table, key: str) -> list[Table]:
    value = table.get(key) or []
    tables = value if isinstance(value, list) else [value]
    if not all(isinstance(entry, dict) for entry in tables):
        raise Fault(f'the JSON\'s "{key}" is not as Tiled writes it; save it again in Tiled')
    return tables


def _element(tag: str, table: Table) -> Element:
    """Plain values become attributes, and custom properties a child."""
    plain = {key: as_text(v) for key, v in table.items() if isinstance(v, str | int | float)}
    element = Element(tag, plain)
    if properties := _tables(table, "properties"):
        holder = SubElement(element, "properties")
        holder.extend([_property("property", entry) for entry in properties])
    return element


def _property(tag: str, table: Table) -> Element:
    element = _element(tag, table | {"properties": None})
    if tag == "property" and isinstance(items := table.get("value"), list):
        element.extend([_property("item", each) for each in items if isinstance(each, dict)])
    return element


def _tileset(table: Table) -> Element:
    element = _with_image("tileset", table)
    element.extend([_element("tileoffset", offset) for offset in _tables(table, "tileoffset")])
    element.extend([_with_image("tile", tile) for tile in _tables(table, "tiles")])
    return element


def _with_image(tag: str, table: Table) -> Element:
    element = _element(tag, table)
    if "image" in table:
        size = {side: element.get(f"image{side}", "") for side in ("width", "height")}
        SubElement(element, "image", size)
    return element


def _layer(table: Table, depth: int) -> Element:
    if depth > MAX_NESTING:
        raise too_deep()
    kind = table.get("type")
    if kind not in ("tilelayer", "objectgroup", "imagelayer", "group"):
        raise Fault('a layer in the JSON has no known "type"; save it again in Tiled')
    element = _element("layer" if kind == "tilelayer" else kind, table)
    element.extend([_layer(layer, depth + 1) for layer in _tables(table, "layers")])
    element.extend([_object(thing) for thing in _tables(table, "objects")])
    if kind == "tilelayer":
        form = {key: element.get(key, "") for key in ("encoding", "compression")}
        data = SubElement(element, "data", form)
        data.text = _cells(table)
        for chunk in _tables(table, "chunks"):
            data.append(_element("chunk", chunk))
            data[-1].text = _cells(chunk)
    return element


def _cells(table: Table) -> str:
    data = table.get("data", "")
    return data if isinstance(data, str) else json.dumps(data)[1:-1]


def _object(table: Table) -> Element:
    element = _element("object", table)
    for shape in ("polygon", "polyline"):
        if corners := _tables(table, shape):
            points = " ".join(f"{corner.get('x', 0)},{corner.get('y', 0)}" for corner in corners)
            SubElement(element, shape, points=points)
    element.extend([Element(shape) for shape in ("ellipse", "point", "text") if table.get(shape)])
    return element
