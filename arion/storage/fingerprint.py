"""Tells one edition of the rules from another, so that a replay never drifts unannounced.

Source and data count by what they say, not by their comments or layout. Parsing them all is slow,
so the answer is noted in a file, and stands for as long as no byte of them changes.
"""

import ast
import hashlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from arion.core.bundle import DATA, MAPS
from arion.core.errors import SaveError
from arion.core.reading import decode_text, parse_toml
from arion.storage.files import read_json, write_json

_SOURCE = Path(__file__).resolve().parent.parent
_DECIDING_PACKAGES = ("core", "content", "world", "formulas", "rules", "dungeon", "tiled", "game")
_DECIDING_SUFFIXES = (".py", ".toml", ".tmx", ".tmj", ".tsx", ".tx")
_DIGITS = 16
_LARGEST_FILE = 16 * 2**20  # no larger map or data file is ever read


def fingerprint(own_data: Path, note: Path) -> str:
    """Of the rules' source, the shipped maps and the data files, wherever they are installed."""
    files = list(_deciding_files(own_data))
    exact = _digest(files, lambda _, data: data)
    with suppress(SaveError, KeyError):
        return read_json(note, dict[str, str])[exact]
    edition = _digest(files, meaning)
    if note.parent.is_dir():
        with suppress(OSError):
            write_json(note, {exact: edition})
    return edition


@cache
def meaning(name: str, data: bytes) -> bytes:
    """The same for any two spellings of one file, under any version of Python."""
    with suppress(ValueError, SyntaxError, RecursionError):
        if name.endswith(".py"):
            return _outline(ast.parse(data)).encode()
        if name.endswith(".toml"):
            return ascii(parse_toml(decode_text(data))).encode()
    return data.replace(b"\r\n", b"\n")


def _deciding_files(own_data: Path) -> Iterator[tuple[str, bytes]]:
    for folder in (*(_SOURCE / package for package in _DECIDING_PACKAGES), MAPS, DATA, own_data):
        files = {
            path.relative_to(folder).as_posix(): path
            for path in folder.rglob("[!.]*")
            if path.suffix.lower() in _DECIDING_SUFFIXES
        }
        for name in sorted(files):
            with suppress(OSError):  # what cannot be read has no part in play either
                if files[name].is_file() and files[name].stat().st_size <= _LARGEST_FILE:
                    yield name, files[name].read_bytes()


def _digest(files: Iterable[tuple[str, bytes]], read: Callable[[str, bytes], bytes]) -> str:
    digest = hashlib.sha256()
    for name, data in files:
        text = read(name, data)
        digest.update(b"%a %d\n%s" % (name, len(text), text))
    return digest.hexdigest()[:_DIGITS]


def _outline(node: object) -> str:
    """Like `ast.dump`, but without the empty fields that each new Python adds."""
    if isinstance(node, list):
        return f"[{','.join(filter(None, map(_outline, node)))}]"
    if not isinstance(node, ast.AST):
        return ascii(node)
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Constant):
        return ascii(node.value)
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):  # a docstring
        return ""
    if isinstance(node, ast.JoinedStr):  # some versions pad an f-string with empty strings
        return f"f{_outline([part for part in node.values if _outline(part) != ascii('')])}"
    fields = [f"{name}={_outline(value)}" for name, value in ast.iter_fields(node) if value]
    return f"{type(node).__name__}({','.join(fields)})"
