"""The bytes of a save: a line that vouches for the rest, a summary, and the compressed state.

    arion-save FORMAT LENGTH SHA256
    {"hero_id": ...}
    <the state as JSON, deflated>

The first line must keep its meaning in every format, so that any version of the game can tell a
newer save from a damaged one.
"""

import hashlib
import re
import zlib
from datetime import datetime
from typing import Annotated

import msgspec

from arion.content.vocabulary import Difficulty
from arion.core.errors import SaveError
from arion.core.stored import FrozenStored
from arion.storage.files import BAD_JSON
from arion.storage.migrations import FORMAT

MAX_FILE_BYTES = 16 * 2**20
MAX_STATE_BYTES = 64 * 2**20

_MAGIC = b"arion-save "
_FIRST_LINE = re.compile(_MAGIC + rb"([1-9][0-9]{0,5}) ([1-9][0-9]{0,11}) ([0-9a-f]{64})\n")
_LONGEST_FIRST_LINE = 96
_FAST_COMPRESSION = 3
_IDENTITY_DIGITS = 24

HeroId = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{16}\Z")]
Moment = Annotated[datetime, msgspec.Meta(tz=True)]


class Summary(FrozenStored, frozen=True, kw_only=True):
    """What a list of saves shows. It is never migrated, so a new field needs a default."""

    hero_id: HeroId  # the same in all of one hero's saves
    saved_at: Moment
    name: str
    title: str  # "Elf Mage"
    portrait: str
    level: int
    depth: int
    place: str
    turn: int
    won: bool = False
    rescued: bool = False  # written after an unexpected error
    trial: str = ""  # the path of the map that is being tried out
    continues: str = ""  # in a background save: the identity of the player's own
    difficulty: Difficulty = "standard"


class Envelope(msgspec.Struct, frozen=True):
    """A save whose checksum holds."""

    format: int
    summary: Summary
    deflated: bytes

    def state_json(self) -> bytes:
        return inflate(self.deflated)


def inflate(deflated: bytes) -> bytes:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(deflated, MAX_STATE_BYTES + 1)
    except zlib.error as error:
        raise SaveError("it is damaged: its contents cannot be unpacked") from error
    if len(text) > MAX_STATE_BYTES:
        raise SaveError(f"it unpacks to more than the limit of {MAX_STATE_BYTES >> 20} MB")
    if not inflater.eof:
        raise SaveError("it is damaged: its contents end too soon")
    return text


def seal(summary: Summary, state_json: bytes, save_format: int = FORMAT) -> bytes:
    body = msgspec.json.encode(summary) + b"\n" + zlib.compress(state_json, _FAST_COMPRESSION)
    return b"%s%d %d %s\n%s" % (_MAGIC, save_format, len(body), _checksum(save_format, body), body)


def unseal(data: bytes) -> Envelope:
    """Checks every byte, but inflates nothing. A SaveError gives the cause alone."""
    first = _FIRST_LINE.match(data)
    if first is None:
        raise SaveError(_why_no_first_line(data))
    save_format, length, body = int(first[1]), int(first[2]), data[first.end() :]
    if len(body) < length:
        raise SaveError(f"it is damaged: cut short at {len(data)} of {first.end() + length} bytes")
    if len(body) > length:
        raise SaveError("it is damaged: it is longer than when it was saved")
    if _checksum(save_format, body) != first[3]:
        raise SaveError("it is damaged: its checksum does not match its contents")
    if save_format > FORMAT:
        raise SaveError(
            f"it was saved by a newer version of Arion (format {save_format}; "
            f"this version reads up to {FORMAT})"
        )
    summary, _, deflated = body.partition(b"\n")
    try:
        return Envelope(save_format, msgspec.json.decode(summary, type=Summary), deflated)
    except BAD_JSON as error:
        raise SaveError(why_unreadable(error)) from error


def identity_of(data: bytes) -> str:
    """Tells one save from any other, even of the same moment in the game."""
    return hashlib.sha256(data).hexdigest()[:_IDENTITY_DIGITS]


def why_unreadable(error: Exception) -> str:
    """Of JSON that is just as it was written."""
    if "unknown field" in str(error):  # msgspec has no class for it
        return f"it holds more than this version of Arion knows, and may be from a newer: {error}"
    return f"it is damaged: {error}"


def looks_like_a_save(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def _checksum(save_format: int, body: bytes) -> bytes:
    return hashlib.sha256(b"%d\n%s" % (save_format, body)).hexdigest().encode("ascii")


def _why_no_first_line(data: bytes) -> str:
    if not data:
        return "it is empty"
    if not _MAGIC.startswith(data[: len(_MAGIC)]):
        return "it is not an Arion save, or its beginning is damaged"
    if len(data) < _LONGEST_FIRST_LINE and b"\n" not in data:
        return f"it is damaged: cut short at {len(data)} bytes"
    if data.partition(b"\n")[0].endswith(b"\r"):
        return "it is damaged: it was copied as text, which changed its line endings"
    return "it is damaged: its first line has been altered"
