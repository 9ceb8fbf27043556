"""What the commands print."""

import json
import sys
import unicodedata
from contextlib import suppress


def complain(message: str) -> None:
    with suppress(OSError):
        print(f"arion: {one_line(message)}", file=sys.stderr)


def agrees(question: str) -> bool:
    print(one_line(question), "[y/N]", end=" ", file=sys.stderr, flush=True)
    try:
        return input().strip().casefold() in ("y", "yes")
    except (EOFError, RuntimeError, UnicodeDecodeError):  # there is nobody to answer
        print(file=sys.stderr)
        return False


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))  # all in ASCII, so that it reads the same in any locale


def one_line(text: str) -> str:
    """With line breaks and terminal escapes, such as a name may hold, made harmless."""
    return "".join(
        " " if unicodedata.category(character) in ("Cc", "Zl", "Zp") else character
        for character in text
    )
