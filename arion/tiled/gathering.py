"""The files of an adventure's folder, with copies of those outside it that its maps depend on."""

import itertools
import json
import os
import posixpath
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from arion.core.words import as_typed
from arion.tiled import zip_names
from arion.tiled.archives import SUFFIX, check_sizes
from arion.tiled.files import Files, folded, is_within, locate
from arion.tiled.json_form import parse_json
from arion.tiled.limits import MAX_PACK_FILES
from arion.tiled.markup import document
from arion.tiled.problems import Fault, quoted
from arion.tiled.project import projects_for
from arion.tiled.xml_form import xml_tree

BORROWED_FOLDER = "borrowed"

_TILED_SUFFIXES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json")
_PRIVATE_ENDINGS = (SUFFIX, ".tiled-session", ".bak", "~")
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM")


class _Reference(NamedTuple):
    holder: MutableMapping[str, Any]
    key: str
    kind: str  # tileset, template, image, or file for a property


class Gathering:
    """Raises `Fault`. The author's own files are never changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = Path(os.path.abspath(folder))  # noqa: PTH100 (a link keeps its name)
        self._names = {path: self._name_of(path) for path in self._own_files()}
        check_sizes([(name, path.stat().st_size) for path, name in self._names.items()])
        self.borrowed: list[Path] = []
        self.files: dict[PurePosixPath, bytes] = {}
        self._unread = [path for path in self._names if path.suffix.casefold() in _TILED_SUFFIXES]
        self._borrow_project()
        for path in self._unread:
            self.files[self._names[path]] = self._repointed(path)
        for path, name in self._names.items():
            zip_names.check_portable(name)
            if name not in self.files:
                self.files[name] = path.read_bytes()

    def _own_files(self) -> list[Path]:
        found = []
        for path in itertools.islice(_walk(self._folder), MAX_PACK_FILES + 1):
            name = quoted(self._name_of(path))
            if path.is_symlink() and not (is_within(path, self._folder) and path.is_file()):
                raise Fault(f"{name} is a link, which a pack may not hold; put a copy in its place")
            if path.is_file():
                found.append(path)
        return found

    def _name_of(self, path: Path) -> PurePosixPath:
        return zip_names.inner_path(as_typed(path.relative_to(self._folder).as_posix()))

    def _borrow_project(self) -> None:
        """It has the drop-down lists, and the words for those that were saved as numbers."""
        path = next(projects_for(self._folder), None)
        if path and path.parent != self._folder and self._has_choices():
            self._names[path] = PurePosixPath(as_typed(path.name))
            self.borrowed.append(path)

    def _has_choices(self) -> bool:
        return any(b"propertytype" in path.read_bytes() for path in self._unread)

    def _repointed(self, path: Path) -> bytes:
        """Just as it is, unless a reference has to change."""
        try:
            tree = _parsed(path)
        except Fault:  # no map uses it, or the check would have said so
            return path.read_bytes()
        is_changed = False
        for holder, key, kind in _in_xml(tree) if isinstance(tree, Element) else _in_json(tree):
            written = holder.get(key)
            if isinstance(written, str) and (name := self._packed_as(path, written, kind)):
                holder[key] = posixpath.relpath(f"/{name}", f"/{self._names[path].parent}")
                is_changed |= holder[key] != written
        if not is_changed:
            return path.read_bytes()
        return document(tree) if isinstance(tree, Element) else json.dumps(tree, indent=1).encode()

    def _packed_as(self, user: Path, written: str, kind: str) -> PurePosixPath | None:
        try:
            path = locate(user.parent, written.strip())
        except Fault:  # a sealed pack borrows nothing
            return None
        if path not in self._names and _may_borrow(path, kind):
            self._names[path] = self._unused_name(path)
            self.borrowed.append(path)
            if kind != "image":
                self._unread.append(path)
        return self._names.get(path)

    def _unused_name(self, path: Path) -> PurePosixPath:
        taken = {folded(str(name)) for name in self._names.values()}
        stem, suffix = as_typed(path.stem).lstrip("."), as_typed(path.suffix)
        stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        names = (f"{BORROWED_FOLDER}/{each}{suffix}" for each in stems)
        return zip_names.inner_path(next(name for name in names if folded(name) not in taken))


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        name = PurePosixPath(path.name)
        if zip_names.is_litter(name) or path.name.casefold().endswith(_PRIVATE_ENDINGS):
            continue
        yield from _walk(path) if path.is_dir() and not path.is_symlink() else [path]


def _may_borrow(path: Path, kind: str) -> bool:
    """Only what it is said to be, so that no map can carry off some other file of its author's."""
    with suppress(Fault):
        if kind == "image":
            return Files().data(path).startswith(_PICTURE_STARTS)
        if kind != "file":
            return Files().tree(path, kind) is not None
    return False


def _parsed(path: Path) -> Any:
    text = Files().text(path)
    if text.lstrip()[:1] == "{":
        return parse_json(text)
    xml_tree(text)  # which refuses entities, but rewrites tile layers
    return fromstring(text.lstrip())


def _in_xml(root: Element) -> Iterator[_Reference]:
    for element in root.iter():
        if element.tag in ("tileset", "image"):
            yield _Reference(element.attrib, "source", element.tag)
        elif element.tag == "object":
            yield _Reference(element.attrib, "template", "template")
        elif element.tag == "property" and element.get("type") == "file":
            yield _Reference(element.attrib, "value", "file")


def _in_json(root: dict[str, Any]) -> Iterator[_Reference]:
    values: list[Any] = [root]
    for value in values:
        if isinstance(value, dict):
            yield _Reference(value, "source", "tileset")
            yield from (_Reference(value, kind, kind) for kind in ("template", "image"))
            if value.get("type") == "file":
                yield _Reference(value, "value", "file")
        inner = value.values() if isinstance(value, dict) else value
        values += (each for each in inner if isinstance(each, dict | list))
