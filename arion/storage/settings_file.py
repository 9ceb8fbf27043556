"""The settings as a TOML file that the player may edit.

The file is read a line at a time, so that one mistake costs one setting, and is changed a line at
a time, so that comments and mistakes stay as the player left them. A list that is spread over
several lines counts as one.
"""

import codecs
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec

from arion.core.words import as_id
from arion.core.writing import write_whole
from arion.storage.files import cause, locked, read_limited
from arion.storage.settings import (
    MEANINGS,
    QUOTES,
    Change,
    Keys,
    SettingError,
    Settings,
    Value,
    parse_keys,
    parse_setting,
    spelt,
)
from arion.storage.versioned import why_too_new

VERSION = 1  # of the file; one that names none is version 1
MAX_BYTES = 2**20
BINDING = "keys."  # before the name of an action

_ENDING = re.compile(r"\r\n?|\n")
_QUOTED = r"""(?:"(?:\\.|[^"\\\r\n])*+"|'[^'\r\n]*+')"""
_LIST = rf"[^=#\r\n]*+=[ \t]*\[(?:{_QUOTED}|[\s,]|#[^\r\n]*+)*+\]"
_LINE = re.compile(rf"((?:{_LIST})?[^\r\n]*)({_ENDING.pattern}|\Z)")
_CODE_AND_COMMENT = re.compile(rf"((?:{_QUOTED}|[^#\r\n])*+)([^\r\n]*)")
_KEYS_HEADING = re.compile(r"(?i)\[\s*keys\s*\]")


class _SettingLine(NamedTuple):
    number: int
    text: str
    ending: str
    code: str
    comment: str
    name: str  # of the setting; a binding's begins with BINDING
    under_keys: bool  # it is the heading [keys], or follows it


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a line for each problem. Whatever is wrong keeps its default."""
    try:
        text, _ = _read(path)
    except OSError as error:
        return Settings(), [f"Cannot read {path}: {cause(error)}. The defaults are in use."]
    values: dict[str, Value] = {}
    problems = []
    for line in _lines(text):
        if not line.code or _KEYS_HEADING.fullmatch(line.code) or _version(line):
            continue
        place, name = f"{path}, line {line.number}", line.name
        try:
            value = _value(line)
        except SettingError as error:
            instead = f"; using {spelt(getattr(Settings(), name))}" if name in MEANINGS else ""
            problems.append(f"{place}: {error}{instead}.")
            continue
        if values.get(name, value) != value:
            problems.append(f"{place}: {name} is set twice; this one counts.")
        values[name] = value
    keys = {name.removeprefix(BINDING): v for name, v in values.items() if name not in MEANINGS}
    named = {name: value for name, value in values.items() if name in MEANINGS}
    return msgspec.convert(named | {"keys": keys}, Settings), problems


def write_settings(path: Path, changes: Mapping[str, Change], old_keys: Mapping[str, Keys]) -> None:
    """Changes those settings, and nothing else in the file. May raise OSError."""
    with locked(path.parent):
        text, encoding = _read(path)
        if not text.strip():
            text = _template()
        for name, value in changes.items():
            if not isinstance(value, Mapping):
                text = _with_setting(text, name, value)
                continue
            for action in {**old_keys, **value}:
                if value.get(action) != old_keys.get(action):
                    text = _with_setting(text, BINDING + action, value.get(action))
        write_whole(path, text.encode(encoding, "surrogateescape"))


def _read(path: Path) -> tuple[str, str]:
    """The file's text, and the encoding that gives its bytes back."""
    try:
        data = read_limited(path, MAX_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return "", "utf-8"
    encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        text = data.decode(encoding, "surrogateescape")
    except UnicodeDecodeError as error:
        raise OSError("it is not a text file") from error
    if "\0" in text:
        raise OSError("it is not a text file in UTF-8")
    if (version := max(map(_version, _lines(text)), default=0)) > VERSION:
        raise OSError(why_too_new(version, VERSION))
    return text, encoding


def _version(line: _SettingLine) -> int:
    """0 if the line gives none."""
    typed = line.code.partition("=")[2].strip().strip(QUOTES)
    return int(typed) if line.name == "version" and re.fullmatch("[0-9]{1,9}", typed) else 0


def _lines(whole: str) -> Iterator[_SettingLine]:
    number, under_keys = 1, False
    for text, ending in _LINE.findall(whole):
        pieces = zip(*_CODE_AND_COMMENT.findall(text), strict=True)
        code, comment = (" ".join(filter(None, map(str.strip, each))) for each in pieces)
        under_keys = under_keys or bool(_KEYS_HEADING.fullmatch(code))
        parts = _legible(code).partition("=")[0].split(".")
        name = ".".join(as_id(part.strip().strip(QUOTES)) for part in parts)
        if under_keys and name not in MEANINGS and not name.startswith(BINDING):
            name = BINDING + name
        if text or ending:
            yield _SettingLine(number, text, ending, code, comment, name, under_keys)
        number += 1 + len(_ENDING.findall(text))


def _legible(code: str) -> str:
    """A line that is not UTF-8 is most likely from an older Windows editor."""
    data = code.encode(errors="surrogateescape")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _value(line: _SettingLine) -> Value:
    _, equals, typed = _legible(line.code).partition("=")
    if not equals:
        raise SettingError("expected a setting, such as classic_view = true")
    if line.name.startswith(BINDING):
        return parse_keys(line.name.removeprefix(BINDING), typed.strip())
    return parse_setting(line.name, typed.strip())


def _with_setting(text: str, name: str, value: Value | None) -> str:
    """None removes it."""
    newline = "\r\n" if "\r\n" in text else "\n"
    lines = list(_lines(text))
    written = [
        _rewritten(line, value) if line.name == name else line.text + (line.ending or newline)
        for line in lines
    ]
    if value is not None and all(line.name != name for line in lines):
        heading = next((n for n, line in enumerate(lines) if line.under_keys), None)
        at = len(lines) if heading is None or name.startswith(BINDING) else heading
        label = name if heading is None else name.removeprefix(BINDING)
        written.insert(at, f"{label} = {spelt(value)}{newline}")
    return "".join(written)


def _rewritten(line: _SettingLine, value: Value | None) -> str:
    if value is None:
        return line.comment and line.comment + line.ending
    label = line.name.removeprefix(BINDING) if line.under_keys else line.name
    return f"{label} = {spelt(value)}  {line.comment}".rstrip() + line.ending


def _template() -> str:
    settings = (
        f"# {meaning}\n{name} = {spelt(getattr(Settings(), name))}\n\n"
        for name, meaning in MEANINGS.items()
    )
    keys = '# Your own keys, such as: shout = ["y", "f5"]\n[keys]\n'
    return f"version = {VERSION}  # of this file's layout\n\n{''.join(settings)}{keys}"
