"""Writes one game's saves, each with its stretch of the replay: at once, or beside play."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from arion.core.errors import SaveError
from arion.game.game import Game
from arion.storage.envelope import Summary
from arion.storage.home import Home
from arion.storage.replay.recorder import Recorder
from arion.storage.replay.shots import Shot
from arion.storage.replay.steps import Step
from arion.storage.savefile import Save, SaveFile
from arion.storage.snapshot import as_json

MOST_TURNS_UNSAVED = 100
MOST_SECONDS_UNSAVED = 55  # which leaves time, within the minute, to notice and to write


class Saver:
    """Only encoding the state holds play up. Packing and writing it are left to a thread."""

    _is_first = True  # of this process, which keeps what it has parsed for the rules' fingerprint

    def __init__(self, home: Home, file: SaveFile, game: Game, resumed: Save | None = None) -> None:
        self.file = file
        self._home = home
        self._writer = ThreadPoolExecutor(1, "arion-saver")
        self._writing: Future[None] | None = None
        self._latest_ticket = 0
        self._has_complained = False
        if Saver._is_first:  # once after installing this is slow, and would drag on a walk
            Saver._is_first, _ = False, home.rules
        self.follow(game, resumed)

    def follow(self, game: Game, resumed: Save | None = None) -> None:
        """Begins afresh, on a state that the commands so far do not lead to."""
        self.finish()
        self._state, self.recorder = game.state, Recorder(self._home, game.state, resumed)
        self.recorder.film(game)
        self._restart_count()

    @property
    def is_due(self) -> bool:
        return self.is_behind and (
            self._state.turn - self._saved_on >= MOST_TURNS_UNSAVED
            or time.monotonic() - self._saved_at >= MOST_SECONDS_UNSAVED
        )

    def save(self, summary: Summary, file: SaveFile | None = None) -> None:
        """The player's own save, or else one to that other file. May raise SaveError."""
        self.finish()
        self.recorder.add(self.recorder.cut())
        old_name = self._name()
        (file or self.file).write(self._state, summary, partial(self.recorder.write, summary))
        self._tell_of_move(old_name)
        self._restart_count()

    def save_in_background(self, summary: Summary) -> None:
        if self._writing and self._writing.done():
            self.finish()
        self._restart_count()
        try:
            state_json = as_json(self._state)
        except SaveError as error:
            self._complain(f"Cannot save to {self.file.path}: {error}.")
            return
        self._latest_ticket += 1
        job = partial(self._write, self._latest_ticket, state_json, summary, self.recorder.cut())
        self._writing = self._writer.submit(job)

    def record_end(self, summary: Summary) -> None:
        self.finish()
        self.recorder.add(self.recorder.cut())
        self.recorder.write(summary)

    def discard_background(self) -> None:
        self.finish()
        with self._home.reporting("remove the background save"):
            self.file.discard_background()

    def finish(self) -> None:
        """Waits until all that was begun in the background is on disk."""
        if writing := self._writing:
            writing.exception()  # Ctrl+C may cut this short, and the next call must wait again
            self._writing = None
            writing.result()

    def _write(
        self, ticket: int, state_json: bytes, summary: Summary, steps: list[Step | Shot]
    ) -> None:
        self.recorder.add(steps)
        if ticket != self._latest_ticket:  # a slow disk has let a newer one catch up
            return
        old_name = self._name()
        try:
            self.file.write_background(state_json, summary, partial(self.recorder.write, summary))
        except SaveError as error:
            self._complain(str(error))
        else:
            self._has_complained = False
        self._tell_of_move(old_name)

    def _complain(self, problem: str) -> None:
        """Once, and not again every minute."""
        if not self._has_complained:
            self._home.notify(problem)
        self._has_complained = True

    def _name(self) -> str:
        return self.file.path.name if self.file.is_written else ""

    def _tell_of_move(self, old_name: str) -> None:
        if old_name and old_name != self._name():
            self._home.notify(f"Saved as {self._name()}, to leave {old_name} as it is.")

    def _restart_count(self) -> None:
        self.is_behind = False  # there has been play since the last save of either kind
        self._saved_on, self._saved_at = self._state.turn, time.monotonic()
