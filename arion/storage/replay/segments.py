"""A replay's file. It only ever grows, by one line for each stretch of play between two saves:

    arion-replay SHA256 {"rules": ..., "follows": ..., "leads_to": ..., "deflated": ...}

Each segment names the save that it follows and the one that it leads to. Going back to an earlier
save, or playing one hero twice at once, therefore makes a branch, and spoils nothing.
"""

import codecs
import hashlib
import os
import re
import zlib
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import msgspec

from arion.core.errors import SaveError
from arion.core.stored import FrozenStored
from arion.core.writing import patiently
from arion.storage.envelope import MAX_FILE_BYTES, Summary, inflate, unseal, why_unreadable
from arion.storage.files import BAD_JSON, locked
from arion.storage.home import Home
from arion.storage.listing import read_bytes
from arion.storage.names import safe_stem
from arion.storage.replay.steps import Step

SUFFIX = ".replay"
MAGIC = b"arion-replay "

_LINE = re.compile(MAGIC + rb"([0-9a-f]{64}) (.*)")
_LINK_DIGITS = 24


class ReplayError(SaveError):
    """A replay cannot be read, or cannot be played as it was recorded."""


class Segment(FrozenStored, frozen=True, kw_only=True):
    """It is never migrated, so a new field needs a default."""

    rules: str  # their fingerprint
    version: str  # of Arion
    follows: str  # the link of a save; "" at the start of a game
    leads_to: str  # "" after a final death
    opens: bool  # with a snapshot, and so needs no earlier segment
    summary: Summary  # at its end
    deflated: bytes  # its steps, as JSON; only its own edition can make sense of them
    seen: bytes = b""  # its shots; the first release kept none
    commands: int = 0  # among those


def pack(steps: Sequence[Step]) -> bytes:
    return zlib.compress(msgspec.json.encode(steps))


def unpack(segments: Sequence[Segment], limit: int) -> list[Step]:
    """A SaveError gives the cause alone."""
    steps: list[Step] = []
    for segment in segments:
        text = inflate(segment.deflated)
        if (limit := limit - len(text)) < 0:
            raise SaveError("it unpacks to more than the limit on the size of a replay")
        try:
            steps += msgspec.json.decode(text, type=list[Step])
        except BAD_JSON as error:
            raise SaveError(why_unreadable(error)) from error
    return steps


def link_to(save: bytes) -> str:
    """The same for any two saves of one state."""
    return hashlib.sha256(unseal(save).deflated).hexdigest()[:_LINK_DIGITS]


def replay_path(home: Home, summary: Summary) -> Path:
    folder = home.trials_folder if summary.trial else home.replays_folder
    return folder / f"{safe_stem(summary.name)}-{summary.hero_id}{SUFFIX}"


def append_segment(path: Path, segment: Segment) -> None:
    """May raise OSError."""
    body = msgspec.json.encode(segment)
    line = b"%s%s %s\n" % (MAGIC, _digest(body), body)
    # A trial's replay is beside its save, whose writer holds the lock already.
    with locked(path.parent, reentrant=True), patiently(lambda: path.open("a+b")) as file:
        if size := file.seek(0, os.SEEK_END):
            file.seek(size - 1)
            if file.read(1) != b"\n":  # a write that was cut short must not spoil this one
                line = b"\n" + line
        if size + len(line) > MAX_FILE_BYTES:
            raise OSError(f"it has outgrown the limit of {MAX_FILE_BYTES >> 20} MB")
        file.write(line)
        file.flush()
        os.fsync(file.fileno())  # it must outlast a power cut if its save does


def read_segments(path: Path) -> tuple[list[Segment], int]:
    """The whole segments, of which there is at least one, and how many are damaged.

    A SaveError gives the cause alone.
    """
    data = read_bytes(path)
    found = [_segment(line) for line in data.removeprefix(codecs.BOM_UTF8).splitlines() if line]
    if segments := [segment for segment in found if segment]:
        return segments, len(found) - len(segments)
    raise SaveError("it is damaged" if MAGIC in data else "it is not an Arion replay or save")


def history(segments: Sequence[Segment], link: str) -> list[Segment]:
    """The segments that lead to that save, in order, from a snapshot on."""
    chain: list[Segment] = []
    for segment in reversed(segments):
        if segment.leads_to == link:
            chain.append(segment)
            if not (link := segment.follows):
                break
    while chain and not chain[-1].opens:
        chain.pop()
    return chain[::-1]


def editions(chain: Sequence[Segment]) -> list[list[Segment]]:
    """A history, cut wherever the rules changed."""
    return [list(run) for _, run in groupby(chain, lambda segment: segment.rules)]


def _segment(line: bytes) -> Segment | None:
    match = _LINE.fullmatch(line)
    if not match or match[1] != _digest(match[2]):
        return None
    try:
        return msgspec.json.decode(match[2], type=Segment)
    except msgspec.ValidationError as error:
        raise SaveError(why_unreadable(error)) from error
    except BAD_JSON:
        return None


def _digest(body: bytes) -> bytes:
    return hashlib.sha256(body).hexdigest().encode("ascii")
