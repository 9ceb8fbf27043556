"""The samples and schemas of released formats, and ways to compare today's with them."""

import json
import zlib
from copy import deepcopy
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parent.parent / "storage" / "saves"
RELEASED = sorted(int(path.name.split("-")[1]) for path in FOLDER.glob("format-*-schema.json"))


@cache
def schema_of(released):
    return json.loads((FOLDER / f"format-{released}-schema.json").read_bytes())


def stored_state(path):
    """Read with none of the game's code."""
    return json.loads(zlib.decompress(path.read_bytes().split(b"\n", 2)[2]))


def filled(value, root, released, fill=lambda default: default):
    """With each field that the file left out, at the default that the release gave it."""
    schema = schema_of(released)

    def struct_for(value, options):
        structs = [schema["structs"][each[1]] for each in options if each[0] == "struct"]
        return next(s for s in structs if "tag" not in s or value[s["tag"][0]] == s["tag"][1])

    def walk(value, shape):
        if not isinstance(value, dict | list):
            return value
        match shape:
            case ["list", item]:
                return [walk(each, item) for each in value]
            case ["dict", _, item]:
                return {key: walk(each, item) for key, each in value.items()}
            case ["struct" | "union", *options] if isinstance(value, dict):
                struct = struct_for(value, options if shape[0] == "union" else [shape])
                whole = {name: fill(each) for name, each in struct["defaults"].items()} | value
                return {
                    name: walk(each, struct["fields"].get(name)) for name, each in whole.items()
                }
        return deepcopy(value)  # a tuple, or a table of any shape

    return walk(value, schema["roots"][root])


def differences(expected, actual, path=""):
    """Between JSON and what the game has read. A field that the JSON lacks must be at default."""
    if isinstance(actual, msgspec.Struct):
        actual = _fields(actual, expected)
    if isinstance(actual, dict) and isinstance(expected, dict):
        actual = {str(key): each for key, each in actual.items()}
        for key in expected | actual:
            if key not in actual:
                yield f"{path}.{key} is lost"
            elif key not in expected:
                yield f"{path}.{key} is not expected"
            else:
                yield from differences(expected[key], actual[key], f"{path}.{key}")
    elif isinstance(actual, list | tuple) and isinstance(expected, list):
        if len(actual) != len(expected):
            yield f"{path} has {len(actual)} entries, not {len(expected)}"
        for place, pair in enumerate(zip(expected, actual, strict=False)):
            yield from differences(*pair, f"{path}[{place}]")
    elif actual != expected and msgspec.to_builtins(actual) != expected:
        yield f"{path} is {actual!r:.60}, not {expected!r:.60}"


def _fields(struct, expected):
    config, defaults = struct.__struct_config__, _defaults(type(struct))
    named = struct.__struct_fields__[: len(expected)] if config.array_like else expected or ()
    fields = {
        name: value
        for name, value in msgspec.structs.asdict(struct).items()
        if name in named or value != defaults[name]
    }
    if config.array_like:
        return list(fields.values())
    return fields | ({config.tag_field: config.tag} if config.tag else {})


@cache
def _defaults(struct_type):
    return {
        field.name: field.default_factory() if callable(field.default_factory) else field.default
        for field in msgspec.structs.fields(struct_type)
    }


def schema_changes(old, new):
    """Each "Struct.field" by which a file of the old schema could fail, or be read otherwise."""
    changes, compared = set(), set()

    def compare(name, new_name):
        was, now = old["structs"][name], new["structs"][new_name]
        if (was.get("tag"), was.get("array")) != (now.get("tag"), now.get("array")):
            return False
        if (name, new_name) in compared:
            return True
        compared.add((name, new_name))
        places = {field: place for place, field in enumerate(now["fields"])}
        for place, (field, shape) in enumerate(was["fields"].items()):
            default = was["defaults"].get(field, ...)
            if (
                field not in places
                or not takes(shape, now["fields"][field])
                or (default is not ... and default != now["defaults"].get(field, ...))
                or (was.get("array") and place != places[field])
            ):
                changes.add(f"{name}.{field}")
        added = now["fields"].keys() - was["fields"].keys() - now["defaults"].keys()
        changes.update(f"{name}.{field}" for field in added)
        return True

    def takes(was, now):
        match was, now:
            case ["union", *options], _:
                return all([takes(each, now) for each in options])  # noqa: C419 (visits each)
            case _, ["union", *options]:
                return any(takes(was, each) for each in options)
            case ["struct", name], ["struct", new_name]:
                return compare(name, new_name)
            case ["one of", *values], _:
                allowed = now[1:] if now[0] == "one of" else ()
                return all(value in allowed or type(value).__name__ == now for value in values)
            case [kind, *parts], [new_kind, *new_parts] if kind == new_kind:
                return len(parts) == len(new_parts) and all(list(map(takes, parts, new_parts)))
        return was == now

    changes.update(
        [name for name, was in old["roots"].items() if not takes(was, new["roots"][name])]
    )
    return changes
