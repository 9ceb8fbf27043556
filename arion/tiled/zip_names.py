"""The names in a zip, as each system writes them, turned into paths that every system accepts."""

import re
import struct
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePosixPath, PureWindowsPath
from zipfile import ZipInfo

from arion.tiled.files import folded
from arion.tiled.limits import MAX_NESTING, MAX_PACK_PATH
from arion.tiled.problems import Fault, quoted

_UTF8_FLAG = 0x800
_UNICODE_PATH_FIELD = 0x7075
# A zip does not say which of these it was made with. The first is the format's own.
_CODE_PAGES = (
    *("cp437", "cp850", "cp852", "cp866", "cp857", "cp737", "cp775", "cp862"),
    *("cp932", "gbk", "cp949", "cp950", "cp874", "cp1252", "cp1250", "cp1251"),
)
LITTER = ("__macosx", ".ds_store", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r")
_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?")
_COPY_NUMBER = re.compile(r" ?\(\d+\)$")  # which a browser adds to a second download


def decoded_names(entries: Sequence[ZipInfo], own_text: Callable[[], str]) -> list[str]:
    """Old code pages are told apart by which gives names that the pack's own text mentions."""
    names = [_stated_name(entry) for entry in entries]
    unclear = [name for name in names if isinstance(name, bytes)]
    page = _likeliest_page(unclear, folded(own_text())) if unclear else ""
    return [name.decode(page) if isinstance(name, bytes) else name for name in names]


def _stated_name(entry: ZipInfo) -> str | bytes:
    if entry.flag_bits & _UTF8_FLAG:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")
    try:
        return (_unicode_path(entry.extra, raw) or raw).decode()  # a Mac sets no flag
    except UnicodeDecodeError:
        return raw


def _unicode_path(extra: bytes, raw: bytes) -> bytes:
    while len(extra) >= 4:
        field, size = struct.unpack_from("<HH", extra)
        body, extra = extra[4 : 4 + size], extra[4 + size :]
        if field == _UNICODE_PATH_FIELD and body[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return body[5:]
    return b""


def _likeliest_page(names: Sequence[bytes], text: str) -> str:
    # Only words with letters beyond ASCII can tell, and a search of them alone is quick.
    telling = " ".join({word for word in text.split() if not word.isascii()})[:100_000]

    def mentions(page: str) -> int:
        try:
            paths = [PureWindowsPath(name.decode(page)) for name in names]
        except UnicodeDecodeError:
            return -1
        parts = {folded(part) for path in paths[:100] for part in (*path.parent.parts, path.stem)}
        words = {word for part in parts for word in re.split(r"[\s_-]", part)}
        return sum(len(word) for word in words if not word.isascii() and word in telling)

    return max(_CODE_PAGES, key=mentions)


def inner_path(name: str) -> PurePosixPath:
    """Raises `Fault` if it does not stay below the folder that the zip is unpacked in."""
    path = PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:(/|$)", str(path)):
        raise Fault(f"the path {quoted(name)} climbs out of the pack; ask its maker for a new zip")
    if len(path.parts) > MAX_NESTING:
        raise Fault(f"the path {quoted(name)} is over {MAX_NESTING} folders deep; shorten it")
    return path


def is_litter(path: PurePosixPath) -> bool:
    """What systems and tools leave in folders. Hidden files take in `._x` and `.DS_Store`."""
    return any(part.startswith(".") or part.casefold() in LITTER for part in path.parts)


def check_portable(path: PurePosixPath) -> None:
    if len(str(path)) > MAX_PACK_PATH or any(len(part.encode()) > 255 for part in path.parts):
        raise Fault(f"the path {quoted(path)} is over {MAX_PACK_PATH} characters long; shorten it")
    for part in path.parts:
        if _FORBIDDEN.search(part) or _DEVICE.fullmatch(part) or part.endswith((" ", ".")):
            raise Fault(f"Windows allows no file to be named {quoted(part)}; rename it")


def one_spelling(paths: Iterable[PurePosixPath]) -> list[PurePosixPath]:
    """Names that differ only in case are one name, as they are on Windows and on a Mac."""
    spellings: dict[str, PurePosixPath] = {}
    spelt = []
    for path in paths:
        whole = PurePosixPath()
        for part in path.parts:
            whole = spellings.setdefault(folded(str(whole / part)), whole / part)
        spelt.append(whole)
    return spelt


def folder_name(name: str) -> str:
    """What a pack's folder is called, and so its id, given that of its zip or its first folder."""
    name = _COPY_NUMBER.sub("", unicodedata.normalize("NFC", name))
    name = " ".join(_FORBIDDEN.sub(" ", name).split())[:60].strip(". ")
    return name if name and not _DEVICE.fullmatch(name) else f"adventure {name}".strip()
