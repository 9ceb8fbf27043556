"""Finding and opening the files of one map, warily: a map may come from anyone."""

import json
import os
import re
import stat
import unicodedata
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree.ElementTree import Element

from arion.core.words import as_typed
from arion.tiled.json_form import json_tree, parse_json
from arion.tiled.limits import MAX_BYTES, MAX_FILES, MAX_PARTS
from arion.tiled.problems import Fault, OverLimit, quoted
from arion.tiled.xml_form import xml_tree

# Differs once a file has been changed, made or removed.
Stamp = tuple[int, ...] | None

# Marks the folder of a pack that came from a zip, whose maps may name no file outside it.
SEAL_FILE = ".arion-pack"

_DECLARED_ENCODING = re.compile(
    rb"""\s*<\?xml[^>]{0,80}encoding=["'](iso-8859-\d\d?|windows-125\d|latin-?1)["']""", re.I
)
_CELLS_AS_TAGS = re.compile(r'<(?:data|chunk)\b[^<>/]*+>(?:\s*+<tile(?: gid="\d++")? ?/>)++')
_KINDS = ("map", "tileset", "template")


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def folded(name: str) -> str:
    """The same for names that differ only in case, or in how their accents are stored."""
    return unicodedata.normalize("NFC", as_typed(name)).casefold()


def sealed_pack(folder: Path) -> Path | None:
    """The sealed pack that the folder is, or is within."""
    folder = _whole(folder)
    return next((each for each in (folder, *folder.parents) if stamp(each / SEAL_FILE)), None)


def is_within(path: Path, folder: Path) -> bool:
    """Both as it is written, and once its links are followed."""
    try:
        real, real_folder = os.path.realpath(path), os.path.realpath(folder)
    except (OSError, ValueError):
        return False
    return _is_under(path, folder) and Path(real).is_relative_to(real_folder)


def _is_under(path: Path, folder: Path) -> bool:
    return _whole(path).is_relative_to(_whole(folder))


def _whole(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))


def locate(folder: Path, reference: str) -> Path:
    """The file that a map means, though it was saved on another machine or system.

    In a sealed pack, raises `Fault` for one that is outside it, whether or not there is one.
    """
    pack = sealed_pack(folder)
    written = PureWindowsPath(reference)
    if written.drive.startswith("\\\\"):  # merely looking at a network share would log in to it
        return folder / written.name
    path = Path(os.path.normpath(folder / reference.replace("\\", "/")))
    may_look = pack is None or _is_under(path, pack)
    if written.anchor and not (may_look and stamp(path)):
        path = _whatever_the_case(folder, (written.name,)) or path
    elif may_look and not stamp(path):
        path = _whatever_the_case(folder, written.parts) or path
    if pack and not _is_under(path, pack):
        raise _outside(reference)
    return path


def _outside(name: str) -> Fault:
    return Fault(
        f"{quoted(name)} is outside the pack, and a pack may read only its own files; move it "
        "into the adventure's folder (`arion map pack` gathers tilesets and templates itself)"
    )


def relative(path: Path, folder: Path) -> str:
    """How a map in `folder` refers to `path`."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()


def _whatever_the_case(path: Path, parts: tuple[str, ...]) -> Path | None:
    for part in parts:
        try:
            names = {folded(entry.name): entry.name for entry in path.iterdir()} | {"..": ".."}
            path /= names[folded(part)]
        except (OSError, ValueError, KeyError):
            return None
    return Path(os.path.normpath(path))


class Files:
    """Opens files within one budget, and remembers how each was when it was opened.

    If the first is in a sealed pack, all must be.
    """

    def __init__(self) -> None:
        self.stamps: dict[Path, Stamp] = {}
        self._bytes = 0
        self._parts = 0
        self._pack: Path | None = None

    def tree(self, path: Path, kind: str) -> Element:
        """A map, tileset or template, whether it is XML or JSON.

        No fault quotes the file, since a map can name any file at all as its tileset.
        """
        text = self.text(path)
        root = json_tree(parse_json(text)) if text.lstrip()[:1] == "{" else xml_tree(text)
        if root.tag in _KINDS and root.tag != kind:
            raise Fault(f"this is a {root.tag}, not a {kind}; choose a {kind} that Tiled saved")
        if root.tag != kind:
            raise Fault(f"this is not a Tiled {kind}; choose a {kind} that Tiled saved")
        return root

    def json(self, path: Path) -> Any:
        return parse_json(self.text(path))

    def text(self, path: Path) -> str:
        text = _decoded(self.data(path))
        # Counted before parsing, because each part takes far more memory than its text.
        if text.lstrip()[:1] == "{":
            self._parts += sum(map(text.count, '{[".'))
        else:
            markup = _CELLS_AS_TAGS.sub("", text)
            self._parts += markup.count("<") + markup.count("=")
        if self._parts > MAX_PARTS:
            raise OverLimit(f"too intricate: over {MAX_PARTS:,} tags and values; split the map")
        return text

    def data(self, path: Path) -> bytes:
        if not self.stamps:
            self._pack = sealed_pack(path.parent)
        self.stamps[path] = stamp(path)
        if self._pack and not is_within(path, self._pack):
            raise _outside(path.name)
        if len(self.stamps) > MAX_FILES:
            raise OverLimit(f"the map uses over {MAX_FILES} tilesets and templates; use fewer")
        try:
            status = path.stat()
            if not stat.S_ISREG(status.st_mode):
                raise Fault("this is a folder or a device, not a file; choose one that Tiled saved")
            if status.st_size == 0:
                raise Fault("the file is empty; save it again in Tiled")
            self._bytes += status.st_size
            if self._bytes > MAX_BYTES:
                raise OverLimit(
                    f"too large: a map with its tilesets and templates may take {MAX_BYTES >> 20} "
                    "MB; choose a compressed tile layer format in Map Properties"
                )
            with path.open("rb") as file:
                return file.read(status.st_size)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise Fault("the file is missing; put it back, or correct its name") from None
        except OSError as error:
            raise Fault(f"the file cannot be read: {error.strerror}") from None


def _decoded(data: bytes) -> str:
    declared = _DECLARED_ENCODING.match(data)
    encoding = declared[1].decode("ascii") if declared else json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError):
        raise Fault(
            "the file is not UTF-8 text, or is cut short; save it again in Tiled, or as UTF-8"
        ) from None
