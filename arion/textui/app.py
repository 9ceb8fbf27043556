"""From the title to a game and back, until the player quits or the input ends."""

import io
import sys

from arion.application.session import Session
from arion.storage.home import Home
from arion.textui.console import Console, EndOfInput
from arion.textui.play import TextGame
from arion.textui.title import TitleMenu


def run(home: Home, session: Session | None = None, console: Console | None = None) -> None:
    """Without a session, begins at the title."""
    console = console or _standard_streams()
    try:
        while session := session or TitleMenu(console, home).run():
            if not TextGame(console, session).run():
                break
            session = None
    except EndOfInput:
        if playing := home.playing:
            playing.close()
            if not playing.is_over:
                console.say("Saved.")


def _standard_streams() -> Console:
    source = getattr(sys.stdin, "buffer", None)
    if not isinstance(source, io.BufferedReader):
        source = io.BufferedReader(source or io.BytesIO())
    return Console(source, sys.stdout, getattr(sys.stdin, "encoding", None) or "utf-8")
