"""Tells one edition of the rules from another, so that a replay never drifts unannounced."""

import hashlib
from contextlib import suppress
from pathlib import Path

from arion.core.bundle import DATA, MAPS

_SOURCE = Path(__file__).resolve().parent.parent
_DECIDING_PACKAGES = ("core", "content", "world", "rules", "dungeon", "tiled", "game")
_DECIDING_SUFFIXES = (".py", ".toml", ".tmx", ".tmj", ".tsx", ".tx")
_DIGITS = 16


def fingerprint(own_data: Path) -> str:
    """Of the rules' source, the shipped maps and the data files, wherever they are installed."""
    digest = hashlib.sha256()
    for folder in (*(_SOURCE / package for package in _DECIDING_PACKAGES), MAPS, DATA, own_data):
        files = {
            path.relative_to(folder).as_posix(): path
            for path in folder.rglob("[!.]*")
            if path.suffix.lower() in _DECIDING_SUFFIXES
        }
        for name in sorted(files):
            with suppress(OSError):  # what cannot be read has no part in play either
                text = files[name].read_bytes().replace(b"\r\n", b"\n")
                digest.update(b"%a %d\n%s" % (name, len(text), text))
    return digest.hexdigest()[:_DIGITS]
