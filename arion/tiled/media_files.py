"""Reading an adventure's pictures and sounds. Each is measured before any decoder sees it."""

import stat
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from arion.tiled.files import is_within
from arion.tiled.limits import MAX_PACK_FILE_BYTES, MAX_PICTURE_SIDE, MAX_SOUND_SECONDS
from arion.tiled.problems import Fault

_PNG = b"\x89PNG\r\n\x1a\n"
_OTHER_FORMATS = {
    b"\xff\xd8\xff": "a JPEG",
    b"GIF8": "a GIF",
    b"BM": "a BMP",
    b"ID3": "an MP3",
    b"\xff\xfb": "an MP3",
    b"fLaC": "a FLAC",
    b"FORM": "an AIFF",
}
_RATES, _CHANNELS = range(1000, 384_001), range(1, 9)
# The bits that a sample may have, by the WAV's code: PCM, float, A-law and mu-law.
# ADPCM is left out, since a damaged one can crash SDL's decoder.
_WAV_CODINGS = {1: (8, 16, 24, 32), 3: (32,), 6: (8,), 7: (8,)}
_EXTENSIBLE = 0xFFFE
_UNKNOWN_LENGTH = 0x7FFF0000  # and up: left by a program that wrote to a pipe
_OPUS_RATE = 48_000
_SHORTEST_PACKET = 64  # samples
_LAST_PAGE = 0x4
_MIRRORED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

_BAD_PICTURE = "the picture is damaged or cut short; save it again as a PNG"
_BAD_SOUND = "the sound is damaged or cut short; export it again as WAV or Ogg Vorbis"


def read_picture(path: Path, pack: Path) -> bytes:
    """Raises `Fault` unless it is a whole PNG, within the limits and within the pack."""
    data = _read(path, pack)
    if not data.startswith(_PNG):
        raise Fault(f"{_misnamed(data, 'a PNG')}; save it as a PNG")
    try:
        kinds = list(_png_chunks(memoryview(data)))
        width, height = struct.unpack_from(">II", data, 16)
    except struct.error:
        raise Fault(_BAD_PICTURE) from None
    if kinds[0] != b"IHDR" or b"IDAT" not in kinds or not (width and height):
        raise Fault(_BAD_PICTURE)
    if max(width, height) > MAX_PICTURE_SIDE:
        raise Fault(
            f"the picture is {width:,} by {height:,} pixels; "
            f"scale it down to at most {MAX_PICTURE_SIDE:,} each way (256 is enough)"
        )
    return data


def read_sound(path: Path, pack: Path) -> bytes:
    """Raises `Fault` unless it is a whole WAV or Ogg, within the limits and within the pack."""
    data = _read(path, pack)
    is_wav = data.startswith(b"RIFF") and data[8:12] == b"WAVE"
    if not (is_wav or data.startswith(b"OggS")):
        raise Fault(f"{_misnamed(data, 'a WAV or an Ogg')}; export it as WAV or Ogg Vorbis")
    try:
        data, seconds = _plain_wav(data) if is_wav else (data, _ogg_seconds(data))
    except struct.error:
        raise Fault(_BAD_SOUND) from None
    if seconds <= 0:
        raise Fault("the sound has no length; export it again")
    if seconds > MAX_SOUND_SECONDS:
        raise Fault(f"the sound lasts {seconds:,.1f} seconds; trim it to {MAX_SOUND_SECONDS}")
    return data


def _read(path: Path, pack: Path) -> bytes:
    if not is_within(path, pack):
        raise Fault("it is a link to a file outside the adventure; copy that file in instead")
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode) or not status.st_size:
            raise Fault("the file is empty; save it again")
        if status.st_size > MAX_PACK_FILE_BYTES:
            raise Fault(f"the file takes over {MAX_PACK_FILE_BYTES >> 20} MB; make it smaller")
        return path.read_bytes()
    except OSError as error:
        raise Fault(f"the file cannot be read: {error.strerror}") from None


def _misnamed(data: bytes, wanted: str) -> str:
    kind = next((name for start, name in _OTHER_FORMATS.items() if data.startswith(start)), None)
    return f"despite its name it is {kind}" if kind else f"despite its name it is not {wanted}"


def _png_chunks(data: memoryview) -> Iterator[bytes]:
    at, kind = len(_PNG), b""
    while kind != b"IEND":
        size, kind = struct.unpack_from(">I4s", data, at)
        (checksum,) = struct.unpack_from(">I", data, at + 8 + size)
        # A decoder passes over a bad chunk that it can do without.
        if kind[:1].isupper() and checksum != zlib.crc32(data[at + 4 : at + 8 + size]):
            raise Fault(_BAD_PICTURE)
        if not kind.isalpha():
            raise Fault(_BAD_PICTURE)
        yield kind
        at += 12 + size


def _check_layout(channels: int, rate: int) -> None:
    if channels not in _CHANNELS or rate not in _RATES:
        raise Fault(
            f"the sound has {channels:,} channels at {rate:,} Hz; "
            "export it in mono or stereo, at 44,100 Hz or the like"
        )


def _plain_wav(data: bytes) -> tuple[bytes, float]:
    """Its samples under a new header, since SDL trusts a header too far; and its seconds."""
    at, layout = 12, None
    kind, size = struct.unpack_from("<4sI", data, at)
    while kind != b"data":
        if kind == b"fmt ":
            layout = _wav_layout(data[at + 8 : at + 8 + size])
        elif not kind.strip(b"\0"):
            raise Fault(_BAD_SOUND)
        at += 8 + size + size % 2
        kind, size = struct.unpack_from("<4sI", data, at)
    samples = data[at + 8 : at + 8 + size]
    if layout is None or len(samples) < size < _UNKNOWN_LENGTH:
        raise Fault(_BAD_SOUND)
    coding, channels, rate, bits = layout
    frame = channels * bits // 8
    size = len(samples) - len(samples) % frame
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, coding, channels, rate, rate * frame, frame, bits)
    body = b"WAVE" + form + struct.pack("<4sI", b"data", size) + samples[:size]
    return struct.pack("<4sI", b"RIFF", len(body)) + body, size / frame / rate


def _wav_layout(chunk: bytes) -> tuple[int, int, int, int]:
    coding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunk)
    if coding == _EXTENSIBLE:
        (coding,) = struct.unpack_from("<H", chunk, 24)
    if bits not in _WAV_CODINGS.get(coding, ()):
        raise Fault("the sound is coded in an unusual way; export it as 16-bit PCM WAV")
    _check_layout(channels, rate)
    return coding, channels, rate, bits


def _ogg_seconds(data: bytes) -> float:
    header = data[27 + struct.unpack_from("B", data, 26)[0] :][:16]
    if header.startswith(b"\x01vorbis"):
        channels, rate = struct.unpack_from("<BI", header, 11)
    elif header.startswith(b"OpusHead"):
        (channels,), rate = struct.unpack_from("B", header, 9), _OPUS_RATE
    else:
        raise Fault("the Ogg holds neither Vorbis nor Opus; export it as Ogg Vorbis")
    _check_layout(channels, rate)
    at = packets = flags = samples = 0
    while not flags & _LAST_PAGE:
        flags, samples, checksum, count = struct.unpack_from("<5xBq8xIB", data, at)
        lacing = data[at + 27 : at + 27 + count]
        page = data[at : at + 27 + count + sum(lacing)]
        if not page.startswith(b"OggS") or checksum != _ogg_checksum(page):
            raise Fault(_BAD_SOUND)
        packets += sum(size < 255 for size in lacing)
        at += len(page)
    if data.startswith(b"OggS", at):
        raise Fault("the Ogg holds several sounds, one after another; export it again as one")
    # Its packets show if it is far longer than it claims.
    return float(max(samples, packets * _SHORTEST_PACKET) / rate)


def _ogg_checksum(page: bytes) -> int:
    """It is zlib's, with every bit mirrored and none inverted."""
    blanked = (page[:22] + bytes(4) + page[26:]).translate(_MIRRORED_BITS)
    return int(f"{zlib.crc32(blanked, 0xFFFFFFFF) ^ 0xFFFFFFFF:032b}"[::-1], 2)
