"""Zipped adventures, in and out. A zip may come from anyone, so it is judged before it is read."""

import hashlib
import io
import os
import shutil
import stat
import tempfile
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from arion.core.words import as_typed, listed
from arion.core.writing import patiently
from arion.tiled import zip_names
from arion.tiled.cover import COVER_FILE
from arion.tiled.files import SEAL_FILE
from arion.tiled.limits import MAX_PACK_BYTES, MAX_PACK_FILE_BYTES, MAX_PACK_FILES, MAX_ZIP_INDEX
from arion.tiled.loading import MAP_SUFFIXES
from arion.tiled.problems import WHOLE_MAP, BadMap, Fault, Problem, quoted

SUFFIX = ".zip"

_CHUNK = 2**20
_TEXT_SAMPLE = 4 * 2**20  # bytes that are searched for the names of files
_ENCRYPTED_FLAG = 0x1
_UNIX = 3
_SCRATCH, _ABANDONED_SECONDS = ".unpacking-", 24 * 3600
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)
_AGAIN = "fetch it again, or ask its maker for a new one"
_TOO_MANY = f"it holds over {MAX_PACK_FILES:,} files, the most that a pack may"


def is_zip(path: Path) -> bool:
    return path.suffix.casefold() == SUFFIX and not os.path.isdir(path)  # noqa: PTH112 (never raises)


def unpacked(archive: Path, into: Path) -> Path:
    """The adventure's folder, made in `into` and sealed, so that it can read only its own files.

    It replaces a folder of that name only if that was unpacked too, and has not been edited.
    Raises `MapError`, and then leaves nothing behind.
    """
    with refusing(archive), _opened(archive) as source:
        name, members = _contents(source, as_typed(archive.stem))
        folder = into / _on_disk(name)
        if os.path.lexists(folder) and not is_as_unpacked(folder):
            raise Fault(f"it cannot be unpacked over {folder}; move that folder away")
        with scratch(into) as workshop:
            for path, entry in members.items():
                _extract(source, entry, workshop / "new" / _on_disk(str(path)))
            (workshop / "new" / SEAL_FILE).write_text(digest(workshop / "new"), encoding="ascii")
            exchange(workshop / "new", folder, workshop / "old")
    return folder


def name_within(archive: Path) -> str:
    """Of the folder that `unpacked` would make. Raises `MapError`."""
    with refusing(archive), _opened(archive) as source:
        return _contents(source, as_typed(archive.stem))[0]


def zipped(name: str, files: Mapping[PurePosixPath, bytes]) -> bytes:
    """A zip of one folder. The same files give the same bytes, whenever they are packed."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files, key=str):
            entry = ZipInfo(f"{name}/{path}")  # dated 1980
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[path], ZIP_DEFLATED)
    return buffer.getvalue()


def check_sizes(sizes: Sequence[tuple[PurePosixPath, int]]) -> None:
    if len(sizes) > MAX_PACK_FILES:
        raise Fault(_TOO_MANY)
    if (total := sum(size for _, size in sizes)) > MAX_PACK_BYTES:
        raise Fault(
            f"its files come to {_megabytes(total)}; a pack may hold {_megabytes(MAX_PACK_BYTES)}"
        )
    for path, size in sizes:
        if size > MAX_PACK_FILE_BYTES:
            raise Fault(
                f"{quoted(path)} takes {_megabytes(size)}; "
                f"one file of a pack may take {_megabytes(MAX_PACK_FILE_BYTES)}"
            )


def digest(folder: Path) -> str:
    """Of all that is in the folder, but for its seal and what a file manager leaves there."""
    whole = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.name != SEAL_FILE and path.name.casefold() not in zip_names.LITTER:
            whole.update(os.fsencode(path.relative_to(folder).as_posix()) + b"\0")
            if path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()


def is_as_unpacked(folder: Path) -> bool:
    """If so, it holds nobody's work."""
    with suppress(OSError):
        seal = folder / SEAL_FILE
        return not folder.is_symlink() and seal.read_bytes() == digest(folder).encode()
    return False


def exchange(new: Path, folder: Path, old: Path) -> None:
    """Renames `new` to `folder`, and what was there to `old`; or else leaves all as it was."""
    was_there = os.path.lexists(folder)
    if was_there:
        patiently(lambda: folder.rename(old))
    try:
        patiently(lambda: new.rename(folder))
    except BaseException:
        if was_there:
            old.rename(folder)
        raise


@contextmanager
def scratch(within: Path) -> Iterator[Path]:
    """A hidden folder, on the same disk. Those made to hold it go with it, if they are empty."""
    made = [folder for folder in (within, *within.parents) if not os.path.lexists(folder)]
    within.mkdir(parents=True, exist_ok=True)
    for other in within.glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > _ABANDONED_SECONDS:  # by a crash
                shutil.rmtree(other)
    workshop = Path(tempfile.mkdtemp(prefix=_SCRATCH, dir=within))
    try:
        yield workshop
    finally:
        shutil.rmtree(workshop, ignore_errors=True)
        for folder in made:
            with suppress(OSError):
                folder.rmdir()


@contextmanager
def refusing(pack: Path) -> Iterator[None]:
    """Turns a fault, or a failure of the disk, into a `MapError` that names the pack."""
    try:
        yield
    except Fault as fault:
        raise BadMap([Problem(pack, WHOLE_MAP, fault.text)]) from None
    except OSError as error:
        other = error.filename and Path(error.filename) != pack
        text = f"{error.strerror or error}{f' ({error.filename})' if other else ''}"
        raise BadMap([Problem(pack, WHOLE_MAP, text[:1].lower() + text[1:])]) from error


class _RationedFile(io.BufferedReader):
    """`ZipFile` reads a zip's whole index at once, which for millions of files takes minutes."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MAX_ZIP_INDEX:
            raise Fault(_TOO_MANY)
        return super().read(size)

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        if whence == os.SEEK_SET and offset < 0:
            raise BadZipFile("a part of it is missing")
        return super().seek(offset, whence)


@contextmanager
def _opened(archive: Path) -> Iterator[ZipFile]:
    status = archive.stat()
    if not stat.S_ISREG(status.st_mode):
        raise Fault("this is a folder or a device, not a zip")
    if status.st_size > MAX_PACK_BYTES:
        raise Fault(
            f"it takes {_megabytes(status.st_size)}; a pack may take {_megabytes(MAX_PACK_BYTES)}"
        )
    with _RationedFile(io.FileIO(archive)) as file:
        is_begun = file.read(2) == b"PK"
        try:
            source = ZipFile(file)
        except _DAMAGE:
            cause = "the zip is damaged or cut short" if is_begun else "this is not a zip"
            raise Fault(f"{cause}; {_AGAIN}") from None
        with source:
            yield source


def _contents(source: ZipFile, stem: str) -> tuple[str, dict[PurePosixPath, ZipInfo]]:
    """The adventure's name, and its files by their paths within it."""
    entries = source.infolist()
    names = zip_names.decoded_names(entries, lambda: _sample_text(source))
    wanted = []
    for name, entry in zip(names, entries, strict=True):
        path = zip_names.inner_path(name)
        is_folder = name.endswith(("/", "\\")) or stat.S_ISDIR(entry.external_attr >> 16)
        if path.parts and not is_folder and not zip_names.is_litter(path):
            _check_entry(path, entry)
            wanted.append((path, entry))
    check_sizes([(path, entry.file_size) for path, entry in wanted])
    paths = zip_names.one_spelling(path for path, _ in wanted)
    root = _root(paths)
    members: dict[PurePosixPath, ZipInfo] = {}
    for path, (_, entry) in zip(paths, wanted, strict=True):
        if root in path.parents:
            zip_names.check_portable(path.relative_to(root))
            if members.setdefault(path.relative_to(root), entry).CRC != entry.CRC:
                raise Fault(f"two different files are named {quoted(path)}; rename or remove one")
    if both := members.keys() & {folder for path in members for folder in path.parents}:
        raise Fault(f"a file and a folder are both named {quoted(min(both))}; rename one")
    return zip_names.folder_name(root.name or stem), members


def _check_entry(path: PurePosixPath, entry: ZipInfo) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Fault(f"{quoted(path)} is a link, which a pack may not hold; zip the file itself")
    if entry.flag_bits & _ENCRYPTED_FLAG:
        raise Fault("the zip is encrypted; zip the adventure again, with no password")
    # Python sets no bound on what the other methods yield at a time.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Fault(
            f"{quoted(path)} is compressed in an unusual way; zip it again by the Deflate method"
        )


def _root(paths: Sequence[PurePosixPath]) -> PurePosixPath:
    """The outermost folder that has a cover or, if none has, a map."""
    folders = {path.parent for path in paths if path.name.casefold() == COVER_FILE}
    for suffix in MAP_SUFFIXES:
        folders = folders or {path.parent for path in paths if path.suffix.casefold() == suffix}
    if not folders:
        zips = any(path.suffix.casefold() == SUFFIX for path in paths)
        cure = "unzip it, and use the zip inside" if zips else "zip the folder that has the maps"
        raise Fault(f"it holds no adventure: no {COVER_FILE}, and no map; {cure}")
    outermost = sorted(each for each in folders if folders.isdisjoint(each.parents))
    if len(outermost) > 1:
        some = listed([quoted(folder) for folder in outermost[:2]])
        raise Fault(f"it holds several adventures, such as {some}; zip each on its own")
    return outermost[0]


def _sample_text(source: ZipFile) -> str:
    sample = bytearray()
    for entry in source.infolist():
        if entry.filename.casefold().endswith((".toml", ".tsx", *MAP_SUFFIXES)):
            with suppress(Fault, *_DAMAGE):  # it is met again, and told of, once it has a name
                _check_entry(PurePosixPath(), entry)
                with source.open(entry) as file:
                    sample += file.read(min(_CHUNK, _TEXT_SAMPLE - len(sample)))
    return sample.decode(errors="ignore")


def _extract(source: ZipFile, entry: ZipInfo, path: Path) -> None:
    """`ZipFile` yields no more than an entry claims, so one that is larger fails its checksum."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with source.open(entry) as packed, path.open("xb") as file:
            shutil.copyfileobj(packed, file, _CHUNK)
    except _DAMAGE:
        name = quoted(as_typed(path.name))
        raise Fault(f"the zip is damaged: {name} is not what it claims to be; {_AGAIN}") from None


def _on_disk(name: str) -> str:
    """The same bytes as under UTF-8, where the locale has no such letters."""
    return os.fsdecode(name.encode())


def _megabytes(size: int) -> str:
    return f"{-(-size // 2**20):,} MB"
