"""The difference between two views, as JSON that can be applied without knowing their classes.

| A change | Means |
|---|---|
| `[value]` | It is now this |
| `{"name": change}` | Those fields of a table have changed; `[]` removes one |
| `{"": [piece]}` | A list or a text is now these pieces, joined |

A piece is `[start, stop]` of the old list, `[place, change]` for one old entry, or `[new entries]`.
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import groupby
from typing import Any

import msgspec

from arion.core.geometry import Cell

_DECIMALS = 3
_FEW = 16  # entries, which are compared place by place


def plain(value: Any) -> Any:
    """Bytes become text, and a cell that is a key becomes "x y"."""
    match value:
        case Enum():
            return value.value
        case float():
            return round(value, _DECIMALS)
        case bytes():
            return value.decode("ascii")
        case tuple():
            return [plain(each) for each in value]
        case dict():
            return {_key(key): plain(each) for key, each in value.items()}
        case msgspec.Struct():
            fields = value.__struct_fields__
            if value.__struct_config__.omit_defaults:
                fields = tuple(msgspec.to_builtins(value))
            return {name: plain(getattr(value, name)) for name in fields}
    return value


def _key(key: object) -> str:
    return f"{key.x} {key.y}" if isinstance(key, Cell) else str(key)


def change(old: Any, new: Any) -> Any:
    if type(old) is not type(new) or isinstance(new, Cell):
        return [plain(new)]
    match new:
        case msgspec.Struct() if not _is_terse(new):
            return _of_table(msgspec.structs.asdict(old), msgspec.structs.asdict(new))
        case dict():
            return _of_table(old, new) | {_key(key): [] for key in old.keys() - new.keys()}
        case bytes() if len(old) == len(new):
            return {"": _of_text(old, new)}
        case tuple() if old and new:
            return {"": _of_list(old, new)}
    return [plain(new)]


def _of_table(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> dict[str, Any]:
    return {
        _key(key): change(old[key], value) if key in old else [plain(value)]
        for key, value in new.items()
        if key not in old or old[key] != value
    }


def _of_text(old: bytes, new: bytes) -> list[Any]:
    pieces: list[Any] = []
    start = 0
    for is_same, run in groupby(map(int.__eq__, old, new)):
        stop = start + len(list(run))
        pieces.append([start, stop] if is_same else [plain(new[start:stop])])
        start = stop
    return pieces


def _of_list(old: Sequence[Any], new: Sequence[Any]) -> list[Any]:
    pieces: list[Any] = []
    is_aligned, places = len(old) == len(new) <= _FEW, _places(old)
    for place, entry in enumerate(new):
        found = place if place < len(old) and old[place] == entry else _find(places, entry)
        if found is None and is_aligned:
            pieces.append([place, change(old[place], entry)])
        elif found is None:
            pieces.append([[plain(entry)]])
        elif pieces and pieces[-1][1:] == [found]:
            pieces[-1][1] += 1
        else:
            pieces.append([found, found + 1])
    return pieces


def _is_terse(entry: object) -> bool:
    """It leaves out its defaults, so there may be no old field to change."""
    return isinstance(entry, msgspec.Struct) and entry.__struct_config__.omit_defaults


def _places(entries: Sequence[Any]) -> dict[Any, int]:
    try:
        return {entry: place for place, entry in enumerate(entries)}
    except TypeError:  # they hold tables
        return {}


def _find(places: Mapping[Any, int], entry: Any) -> int | None:
    try:
        return places.get(entry)
    except TypeError:
        return None


def applied(old: Any, difference: Any) -> Any:
    """The old value is left as it is, and shares whatever has not changed."""
    if isinstance(difference, list):
        return difference[0]
    if "" not in difference:
        kept = {key: value for key, value in old.items() if key not in difference}
        return kept | {key: applied(old.get(key), d) for key, d in difference.items() if d != []}
    joined = old[:0]
    for first, *rest in difference[""]:
        if not rest:
            joined += first
        elif isinstance(rest[0], int):
            joined += old[first : rest[0]]
        else:
            joined += [applied(old[first], rest[0])]
    return joined
