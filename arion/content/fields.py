"""Makes a table of a data file into its class, and holds each field to its declared limits.

Fields and words may be in any case, a number may be in quotes, and a lone word is a list of one.
"""

import json
import math
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from enum import StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec

from arion.content.limits import Capped, Form, Length, Range
from arion.core.dice import Dice
from arion.core.words import as_id, listed, suggestion

DEEPEST = 40  # lists and tables within each other
_LONGEST_QUOTE = 60
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class BadField(Exception):
    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field, self.cause = field, cause


class FieldShape(NamedTuple):
    """A field's type, taken apart."""

    base: Any  # such as `int`, `tuple`, `Literal`, `Union` or a class of table
    parts: tuple[Any, ...]  # the types within it, or the words that it allows
    limit: Range | None = None
    form: Form | None = None


@cache
def shape_of(hint: Any) -> FieldShape:
    base, parts = get_origin(hint) or hint, get_args(hint)
    if base is Annotated:
        shape = shape_of(parts[0])
        for mark in parts[1:]:
            shape = shape._replace(form=mark) if type(mark) is Form else shape._replace(limit=mark)
        return shape
    if base in (Union, UnionType):
        options = tuple(part for part in parts if part is not NoneType)  # TOML has no null
        return shape_of(options[0]) if len(options) == 1 else FieldShape(Union, options)
    return FieldShape(base, parts)


@cache
def fields_of(table: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    """By the names that they have in a file."""
    return {field.encode_name: field for field in msgspec.structs.fields(table)}


def read_table(table: object, kind: Any, warn: Callable[[str, str], None]) -> Any:
    """Raises `BadField`. `warn` is given each field that was capped, and what was done."""
    return _reader(kind)(table, _Spot((), warn))


class _Spot(NamedTuple):
    """Where a value is in its entry."""

    steps: tuple[str | int, ...]
    warn: Callable[[str, str], None]

    def __str__(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.steps)
        return "".join(steps).removeprefix(".")

    def then(self, step: str | int) -> "_Spot":
        if len(self.steps) == DEEPEST:
            raise BadField(str(self.steps[0]), f"lists and tables may be {DEEPEST} deep at most")
        return _Spot((*self.steps, step), self.warn)

    def wrong(self, value: object, wanted: str) -> BadField:
        return BadField(str(self), f"{_quoted(value)} will not do: {wanted}")


_Reader = Callable[[Any, _Spot], Any]


@cache
def _reader(hint: Any) -> _Reader:
    shape = shape_of(hint)
    if shape.base in _MAKERS:
        return _MAKERS[shape.base](shape)
    if issubclass(shape.base, StrEnum):
        return _words(shape._replace(parts=tuple(shape.base)))
    return _record(shape.base)


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def _known(word: object, known: Collection[str], spot: _Spot) -> str:
    if isinstance(word, str):
        if word in known:
            return word
        if as_id(word) in known:
            return as_id(word)
    hint = suggestion(str(word)[:_LONGEST_QUOTE], known)
    raise spot.wrong(word, f"choose {listed(sorted(known), 'or')}{hint}")


def _words(shape: FieldShape) -> _Reader:
    words = {str(word): word for word in shape.parts}
    return lambda value, spot: words[_known(value, words, spot)]


def _truth(_: FieldShape) -> _Reader:
    def read(value: object, spot: _Spot) -> bool:
        if (truth := _TRUTHS.get(as_id(str(value)))) is None:
            raise spot.wrong(value, "choose true or false")
        return truth

    return read


def _within(limit: Range, number: float, value: object, spot: _Spot, what: str) -> float:
    """The number, or the cap that it counts as."""
    if limit.least <= number <= limit.most:
        return number
    if not isinstance(limit, Capped) or (number < limit.least and limit.least >= 0):
        raise spot.wrong(value, f"give {what} from {limit}")
    cap = limit.most if number > limit.most else limit.least
    spot.warn(str(spot), f"{_quoted(value)} counts as {cap:,}, since the range is {limit}")
    return cap


def _number(shape: FieldShape) -> _Reader:
    what = "a whole number" if shape.base is int else "a number"
    limit = shape.limit or Range(-math.inf, math.inf)

    def read(value: Any, spot: _Spot) -> Any:
        number = value
        if isinstance(value, str):
            with suppress(ValueError):
                number = float(value)
        is_number = type(number) is int or (type(number) is float and not math.isnan(number))
        if is_number and shape.base(number := _within(limit, number, value, spot, what)) == number:
            return shape.base(number)
        raise spot.wrong(value, f"give {what} from {limit}")

    return read


def _dice(shape: FieldShape) -> _Reader:
    def read(value: object, spot: _Spot) -> Dice:
        try:
            dice = Dice.parse(value)
        except ValueError as error:
            raise BadField(str(spot), str(error)) from None
        most = _within(shape.limit, dice.most, value, spot, "dice") if shape.limit else dice.most
        return dice if most == dice.most else Dice(bonus=int(most))

    return read


def _check_length(limit: Range | None, value: Any, length: int, spot: _Spot, unit: str) -> None:
    if limit and not limit.least <= length <= limit.most:
        count = f"{limit.most}" if limit.least == limit.most else str(limit)
        raise spot.wrong(value, f"give {count} {unit}, not {length:,}")


def _text(shape: FieldShape) -> _Reader:
    def read(value: object, spot: _Spot) -> str:
        if not isinstance(value, str) or "\0" in value:
            raise spot.wrong(value, "give plain text, in quotes")
        _check_length(shape.limit, value, len(value) if value.strip() else 0, spot, "letters")
        if shape.form and not re.fullmatch(shape.form.pattern, value):
            raise spot.wrong(value, f"write it like {shape.form.example}")
        return value

    return read


def _list(shape: FieldShape) -> _Reader:
    is_open = shape.parts[-1] is ...
    limit = shape.limit if is_open else Length(len(shape.parts), len(shape.parts))
    readers = [_reader(part) for part in shape.parts if part is not ...]

    def read(value: Any, spot: _Spot) -> tuple[Any, ...]:
        values = [value] if is_open and isinstance(value, str) else value
        if not isinstance(values, list):
            raise spot.wrong(value, "give a list, in square brackets")
        _check_length(limit, value, len(values), spot, "values")
        return tuple(readers[n % len(readers)](each, spot.then(n)) for n, each in enumerate(values))

    return read


def _as_table(value: object, spot: _Spot) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise spot.wrong(value, "give a table: lines under a [heading], or { name = value }")
    return value


def _mapping(shape: FieldShape) -> _Reader:
    read_key, read_value = map(_reader, shape.parts)

    def read(value: object, spot: _Spot) -> dict[Any, Any]:
        table = _as_table(value, spot)
        _check_length(shape.limit, table, len(table), spot, "values")
        return {read_key(k, spot): read_value(each, spot.then(k)) for k, each in table.items()}

    return read


def _record(kind: type[msgspec.Struct]) -> _Reader:
    @cache  # and put off, since an effect may hold effects
    def readers() -> dict[str, tuple[str, _Reader]]:
        return {key: (field.name, _reader(field.type)) for key, field in fields_of(kind).items()}

    needed = {key: field.name for key, field in fields_of(kind).items() if field.required}

    def read(value: object, spot: _Spot) -> msgspec.Struct:
        known, given = readers(), {}
        for key, each in _as_table(value, spot).items():
            if not (found := known.get(key) or known.get(as_id(key))):
                hint = suggestion(key[:_LONGEST_QUOTE], known)
                cause = f"unknown field `{key}`{hint}: it may have {listed(list(known)) or 'none'}"
                raise BadField(str(spot), cause)
            given[found[0]] = found[1](each, spot.then(key))
        if missing := [f"`{key}`" for key, name in needed.items() if name not in given]:
            raise BadField(str(spot), f"it is missing {listed(missing)}")
        return kind(**given)

    return read


def _tagged(shape: FieldShape) -> _Reader:
    """One of several classes of table, told apart by one field."""
    tag = shape.parts[0].__struct_config__.tag_field
    kinds = {kind.__struct_config__.tag: kind for kind in shape.parts}

    def read(value: object, spot: _Spot) -> Any:
        table = {as_id(key): each for key, each in _as_table(value, spot).items()}
        if tag not in table:
            raise BadField(str(spot), f"it is missing `{tag}`")
        return _reader(kinds[_known(table.pop(tag), kinds, spot.then(tag))])(table, spot)

    return read


_MAKERS: dict[Any, Callable[[FieldShape], _Reader]] = {
    bool: _truth,
    int: _number,
    float: _number,
    Dice: _dice,
    str: _text,
    Literal: _words,
    tuple: _list,
    dict: _mapping,
    Union: _tagged,
}
