"""Lists what programs may rely on, so that later versions can be held to a release's list.

    python -m tools.public_surface > tests/application/surface-VERSION.json

Each entry is a name, with the words that must stay true of it.
"""

import argparse
import contextlib
import inspect
import io
import json
import os
import tempfile
import typing
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from msgspec import inspect as types

import arion
from arion.cli.main import main as run_command
from arion.cli.parser import build_parser
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.core.bundle import MAPS
from arion.game.game import Game
from arion.textui.vocabulary import ITEM_KEYS, SHOP_KEYS, WORDS
from arion.ui.input.bindings import BY_NAME

ANY_TEXT = "*"  # in place of the values of a field that is no closed list
SIM_KEYS = ("seed", "hero", "outcome", "depth", "turns")  # the others may change

Entries = Iterator[tuple[str, list[str]]]


def public_surface(content: Content) -> dict[str, list[str]]:
    entries = (*_python(), *_options(build_parser(), "arion"), *_json(), *_words(), *_ids(content))
    return {name: list(dict.fromkeys(words)) for name, words in entries}


def _python() -> Entries:
    yield "arion.__all__", arion.__all__
    yield "Verb", [f"{verb.name}={verb.value}" for verb in arion.Verb]
    functions = (arion.start_game, arion.load_game, arion.save_game, arion.read_map)
    methods = (Game.send, Game.view, Game.chart, Game.items)
    for each in (*functions, *methods, arion.Command):
        yield f"{each.__name__} takes", _parameters(each)
    for each in (arion.read_map, *methods):
        result = types.type_info(typing.get_type_hints(each)["return"])
        yield from _fields(result, f"{each.__name__}()")


def _parameters(function: Callable[..., object]) -> list[str]:
    parameters = list(inspect.signature(function).parameters.values())
    words = [f"required:{sum(each.default is each.empty for each in parameters)}"]
    for place, each in enumerate(parameters):
        words.append(each.name if each.default is each.empty else f"{each.name}={each.default!r}")
        if each.kind is not each.KEYWORD_ONLY:
            words.append(f"{place}:{each.name}")
    return words


def _fields(info: types.Type, path: str) -> Entries:
    """By the way to each, since the names of classes are internal."""
    options = info.types if isinstance(info, types.UnionType) else (info,)
    words = ["|".join(sorted({_sort_of(each) for each in options}))]
    for each in options:
        match each:
            case types.StructType() | types.NamedTupleType():
                tag = getattr(each, "tag", None)
                here = f"{path}<{tag}>" if tag else path
                fields = each.fields if isinstance(each, types.StructType) else ()
                methods = set(dir(each.cls)) - {field.name for field in fields} - set(dir(tuple))
                words += [f".{name}" for name in sorted(methods) if not name.startswith("_")]
                for field in fields:
                    yield from _fields(field.type, f"{here}.{field.name}")
            case types.CollectionType():
                yield from _fields(each.item_type, f"{path}[]")
            case types.DictType():
                yield from _fields(each.key_type, f"{path}.keys()")
                yield from _fields(each.value_type, f"{path}[]")
            case types.TupleType():
                for place, item in enumerate(each.item_types):
                    yield from _fields(item, f"{path}[{place}]")
            case types.LiteralType():
                words += [f"={value}" for value in each.values]
            case types.EnumType():
                words += [f"={member.value}" for member in each.cls]
            case types.StrType():
                words.append(ANY_TEXT)
    yield path, words


def _sort_of(info: types.Type) -> str:
    if isinstance(info, types.LiteralType):
        return type(info.values[0]).__name__
    return type(info).__name__.removesuffix("Type").lower()


def _options(parser: argparse.ArgumentParser, command: str) -> Entries:
    words = []
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from _options(subparser, f"{command} {name}")
        words += [flag if action.nargs == 0 else f"{flag}=" for flag in action.option_strings]
    yield command, words


def _json() -> Entries:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, ARION_HOME=home):
        saves = Path(home) / "saves"
        arion.save_game(arion.start_game(seed=1), saves / "whole.arion")
        (saves / "damaged.arion").touch()
        commands = {
            "save show": ["whole"],
            "roster list": [],
            "content": [],
            "map show": [str(MAPS / "starter" / "crypt.tmx")],
            "sim": ["--games", "1", "--max-turns", "1", "--jobs", "1"],
        }
        for command, arguments in commands.items():
            printed = io.StringIO()
            with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
                run_command([*command.split(), *arguments, "--json"])
            result = json.loads(printed.getvalue())
            if command == "sim":
                result["games"] = [{key: game[key] for key in SIM_KEYS} for game in result["games"]]
            yield f"arion {command} --json", sorted(_keys(result, ""))


def _keys(value: Any, path: str) -> set[str]:
    if isinstance(value, dict):
        return {key for name, each in value.items() for key in _keys(each, f"{path}.{name}")}
    if isinstance(value, list):
        return {key for each in value for key in _keys(each, f"{path}[]")}
    return {f"{path}:{type(value).__name__}"}


def _words() -> Entries:
    """Each of text mode under the first name of what it does."""
    for word in WORDS.values():
        names = [name.replace(" ", "_") for name in word.names]
        yield f"text {word.names[0]}", [*names, *(f"key:{key}" for key in word.keys)]
    for where, keys in (("in a shop", SHOP_KEYS), ("before an item", ITEM_KEYS)):
        yield f"text keys {where}", [f"{key}:{verb}" for key, verb in keys.items()]
    yield "actions in the settings", list(BY_NAME)


def _ids(content: Content) -> Entries:
    """Those of the messages are the kinds of events."""
    for section in typing.get_type_hints(Content):
        yield f"content {section}", list(getattr(content, section))


def main() -> None:
    surface = public_surface(load_content())
    listed = {name: [w for w in words if w != ANY_TEXT] for name, words in surface.items()}
    lines = (f"{json.dumps(name)}: {json.dumps(words)}" for name, words in listed.items())
    print("{", ",\n".join(lines), "}", sep="\n")


if __name__ == "__main__":
    main()
