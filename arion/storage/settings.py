"""The player's settings, in a TOML file that they may edit.

The file is read a line at a time, so that one mistake costs one setting, and is changed a line at
a time, so that comments and mistakes stay as the player left them.
"""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from arion.core.words import as_id, suggestion
from arion.storage.files import cause, locked, read_limited, write_whole

MAX_BYTES = 2**20
FULL_VOLUME = 100


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    classic_view: bool = False
    relative_marks: bool = False
    reduced_motion: bool = False
    instant_steps: bool = False
    automatic: bool = True
    effects_volume: int = 80
    noises_volume: int = 100
    ambience_volume: int = 60


_MEANINGS = {
    "classic_view": "Hide monsters and items from the view, as the original Arion does.",
    "relative_marks": "Place the marks of noises by your facing instead of by the compass.",
    "reduced_motion": "No shaking, flashing or flickering.",
    "instant_steps": "Step and turn without animation.",
    "automatic": "Eat, drink and light a spare torch without being asked.",
    "effects_volume": "Steps, doors, blows and spells, from 0 to 100.",
    "noises_volume": "The noises of monsters, from 0 to 100.",
    "ambience_volume": "The background of each region, from 0 to 100.",
}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_QUOTES = "\"'“”‘’"
_VOLUME = re.compile(r"\+?([0-9]{1,3})(?:\.0+)?\s*%?")
_LINE = re.compile(r"[^\r\n]+")


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a line for each problem. Whatever is wrong keeps its default."""
    try:
        text, _ = _read(path)
    except OSError as error:
        return Settings(), [f"Cannot read {path}: {cause(error)}. The defaults are in use."]
    values: dict[str, bool | int] = {}
    problems = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        try:
            if entry := _entry(line):
                name, value = entry
                if values.get(name, value) != value:
                    problems.append(f"{path}, line {number}: {name} is set twice; this one counts.")
                values[name] = value
        except ValueError as error:
            problems.append(f"{path}, line {number}: {error}")
    return msgspec.convert(values, Settings), problems


def write_settings(path: Path, changes: Mapping[str, bool | int]) -> None:
    """Changes those settings, and nothing else in the file. May raise OSError."""
    with locked(path.parent):
        text, encoding = _read(path)
        if not text.strip():
            text = _template()
        for name, value in changes.items():
            text = _with_setting(text, name, value)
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
    return text, encoding


def _split(line: str) -> tuple[str, str]:
    name, _, value = line.partition("#")[0].partition("=")
    return as_id(name.strip().strip(_QUOTES)), value.strip()


def _entry(line: str) -> tuple[str, bool | int] | None:
    name, typed = _split(line)
    if not name and not typed:
        return None
    if "=" not in line.partition("#")[0]:
        raise ValueError("expected a setting, such as classic_view = true.")
    if name not in _MEANINGS:
        raise ValueError(f"there is no setting {name[:40]!r}{suggestion(name[:40], _MEANINGS)}.")
    default = getattr(Settings(), name)
    word = typed.strip(_QUOTES).strip().casefold()
    if isinstance(default, bool):
        if word in _SWITCHES:
            return name, _SWITCHES[word]
        expected = "true or false"
    else:
        if (match := _VOLUME.fullmatch(word)) and int(match[1]) <= FULL_VOLUME:
            return name, int(match[1])
        expected = f"a whole number from 0 to {FULL_VOLUME}"
    raise ValueError(f"{name} must be {expected}, not {typed[:40]!r}; using {_spelt(default)}.")


def _with_setting(text: str, name: str, value: bool | int) -> str:
    setting = f"{name} = {_spelt(value)}"

    def rewritten(match: re.Match[str]) -> str:
        if _split(match[0])[0] != name:
            return match[0]
        _, mark, comment = match[0].partition("#")
        return f"{setting}  {mark}{comment}".rstrip()

    if any(_split(line)[0] == name for line in _LINE.findall(text)):
        return _LINE.sub(rewritten, text)
    newline = "\r\n" if "\r\n" in text else "\n"
    return f"{text}{'' if text.endswith(newline) else newline}{setting}{newline}"


def _template() -> str:
    return "\n".join(
        f"# {_MEANINGS[name]}\n{name} = {_spelt(value)}\n"
        for name, value in msgspec.structs.asdict(Settings()).items()
    )


def _spelt(value: bool | int) -> str:
    return str(value).lower()
