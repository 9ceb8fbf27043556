import io

import pytest

from arion.application.session import Session
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id
from arion.textui import app
from arion.textui.console import Console


class Listener(Console):
    """Keeps the reply to each line apart."""

    def __init__(self, typed):
        self.sink, self.replies = io.StringIO(), []
        super().__init__(io.BufferedReader(io.BytesIO(typed)), self.sink)

    def read(self):
        if not self.has_line_waiting:
            self.replies.append(self.sink.getvalue())
            self.sink.seek(0)
            self.sink.truncate()
        return super().read()


@pytest.fixture
def home(home):
    home.change_settings(hints=False)
    return home


@pytest.fixture
def at_title(home):
    """Types lines, or raw bytes, and gives the opening and then the reply to each line."""

    def at_title(*lines, session=None):
        typed = b"".join(x if isinstance(x, bytes) else f"{x}\n".encode() for x in lines)
        listener = Listener(typed)
        app.run(home, session, listener)
        if len(listener.replies) <= len(lines):
            listener.replies.append(listener.sink.getvalue())
        return listener.replies

    return at_title


@pytest.fixture
def session_of(home):
    return lambda game: Session(home, game, SaveFile.new(home.saves_folder, "Edda"), new_hero_id())


@pytest.fixture
def say(at_title, session_of):
    """Plays a game by those lines, and gives the reply to each."""
    return lambda game, *lines: at_title(*lines, session=session_of(game))[1:]
