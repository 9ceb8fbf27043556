"""Reading and writing files so that a crash, a full disk or a second game loses nothing."""

import os
import shutil
import stat
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from arion.core.errors import SaveError
from arion.core.writing import TEMPORARY_NAME, patiently, write_whole

T = TypeVar("T")

LOCK_NAME = ".arion.lock"
LOCK_SECONDS = 5
MAX_JSON_BYTES = 4 * 2**20
BAD_JSON = (ValueError, msgspec.DecodeError, RecursionError)  # all that decoding can raise

_held_locks: set[tuple[int, str]] = set()  # by thread and folder


def cause(error: OSError) -> str:
    """The system's reason in plain words, such as "no space left on device"."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]


def denial(path: Path, folder: Path) -> str:
    """If a file may be at that path or in that folder, and the system will not tell: why not."""
    for place, look in ((path, os.lstat), (folder, os.listdir)):
        try:
            look(place)
        except PermissionError as error:
            return f"Cannot read {place}: {cause(error)}."
        except OSError:
            continue
    return ""


def read_limited(path: Path, limit: int) -> bytes:
    """The whole of an ordinary file. Anything else, or one past the limit, is an OSError."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError("it is a folder" if path.is_dir() else "it is not an ordinary file")
    if status.st_size > limit:
        raise OSError(f"it is larger than the limit of {limit / 2**20:g} MB")
    return patiently(path.read_bytes)


def read_json(path: Path, shape: type[T]) -> T:
    try:
        text = read_limited(path, MAX_JSON_BYTES).decode("utf-8-sig")
        return msgspec.json.decode(text, type=shape)
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {cause(error)}.") from error
    except BAD_JSON as error:
        raise SaveError(f"Cannot read {path}: {error}. Mend or remove it.") from error


def write_json(path: Path, value: object) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def move(path: Path, to: Path) -> None:
    try:
        patiently(lambda: path.rename(to))
    except PermissionError:
        raise  # a copy would leave the file in both places
    except OSError:  # another disk
        shutil.move(path, to)


@contextmanager
def locked(folder: Path, *, reentrant: bool = False) -> Iterator[None]:
    """Keeps other copies of the game from writing in the folder. A crash releases the lock."""
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    claim = (threading.get_ident(), os.path.realpath(folder))
    if reentrant and claim in _held_locks:
        yield
        return
    with ExitStack() as stack:
        stack.callback(_held_locks.discard, claim)
        _held_locks.add(claim)
        try:
            stack.enter_context(FileLock(folder / LOCK_NAME, timeout=LOCK_SECONDS))
        except Timeout as error:
            raise OSError("another copy of the game is still writing there") from error
        except (NotImplementedError, PermissionError):
            pass  # where there can be no lock, it is still better to try the write
        else:
            for left_by_a_crash in folder.glob(TEMPORARY_NAME.format("*")):
                with suppress(OSError):
                    left_by_a_crash.unlink()
        yield
