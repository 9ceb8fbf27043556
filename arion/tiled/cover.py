"""An adventure's `adventure.toml`."""

import re
from pathlib import Path
from typing import Any

import msgspec

from arion.core.reading import decode_text, parse_toml
from arion.core.words import as_id, listed
from arion.rules.heroes.experience import HIGHEST_LEVEL
from arion.tiled.files import Files, stamp
from arion.tiled.problems import Fault

COVER_FILE = "adventure.toml"

_LARGEST_COVER = 2**16  # bytes
_LEVELS = re.compile(r"\[?(\d{1,3})(?:\s*(?:,|-|\N{EN DASH}|to)\s*(\d{1,3}))?\]?")


class Cover(msgspec.Struct, forbid_unknown_fields=True):
    name: str = ""
    blurb: str = ""
    once: bool = False
    start: str = ""  # the file of the first map
    author: str = ""
    version: str = ""
    levels: tuple[int, int] | None = None


def read_cover(path: Path) -> Cover:
    if not stamp(path) or path.stat().st_size == 0:
        return Cover()
    if path.stat().st_size > _LARGEST_COVER:
        raise Fault("the file is far too large; a few lines are all that it needs")
    data = Files().data(path)
    try:
        text = decode_text(data).replace("\N{NO-BREAK SPACE}", " ")
    except ValueError as error:
        raise Fault(str(error)) from None
    try:
        table = {as_id(field): value for field, value in parse_toml(text).items()}
        return msgspec.convert(_as_meant(table), Cover, strict=False)
    except msgspec.ValidationError as error:
        fields = listed(Cover.__struct_fields__)
        raise Fault(f"{error}; the file may give {fields}, all text but once and levels") from None
    except ValueError as error:
        raise Fault(f'{error}; write each line as in: name = "The Well"') from None


def _as_meant(table: dict[str, Any]) -> dict[str, Any]:
    """A version may be a number, and the levels one number, or "3-6"."""
    if type(table.get("version")) in (int, float):
        table["version"] = str(table["version"])
    if "levels" in table:
        found = _LEVELS.fullmatch(str(table["levels"]).replace("'", "").strip())
        lowest, highest = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= lowest <= highest <= HIGHEST_LEVEL:
            raise Fault(
                f"levels must be the lowest and then the highest hero level, from 1 to "
                f"{HIGHEST_LEVEL}, as in: levels = [3, 6]"
            )
        table["levels"] = (lowest, highest)
    return table
