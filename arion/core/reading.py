"""Text files as people really save and type them."""

import codecs
import json
import re
import tomllib
from typing import Any

_LINE_END = re.compile(r"\r\n?")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
# Strings and comments are matched only to be left alone.
_TOML_PART = re.compile(
    r'''
      """(?:\\.|[^\\])*?"{3,5} | \'\'\'.*?'{3,5} | "(?:\\.|[^"\\\n])*+" | '[^'\n]*+' | \#[^\n]*+
    | [\u201c\u201d\u201e] (?P<quoted>[^\u201c\u201d"\n]*+) [\u201c\u201d"]
    | (?P<space>[^\S \t\n])
    | (?P<unseen>[\u200b\u2060\ufeff\x1a])
    ''',
    re.VERBOSE | re.DOTALL,
)


def decode_text(data: bytes) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252, and makes every line end a line feed.

    Raises `ValueError`, whose text says so, if it is none of those.
    """
    encodings: list[str] = [json.detect_encoding(data)]
    if not data.startswith(_MARKS):
        encodings.append("cp1252")
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            return _LINE_END.sub("\n", text)
    raise ValueError("the file is not text, or is cut short; save it as UTF-8")


def parse_toml(text: str) -> dict[str, Any]:
    """Forgives the odd spaces and curly quotes of text that was pasted from a page.

    Raises `ValueError`, whose text gives the line.
    """
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_TOML_PART.sub(_plainly, text))
    except RecursionError:
        raise ValueError("its lists or tables are nested too deeply") from None


def _plainly(part: re.Match[str]) -> str:
    if part["quoted"] is not None:
        return f'"{part["quoted"]}"'
    return " " if part["space"] else "" if part["unseen"] else part[0]
