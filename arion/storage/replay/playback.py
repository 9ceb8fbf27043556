"""Playing a recorded game again, one command at a time."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.core.version import VERSION
from arion.game.commands import Command, Outcome
from arion.game.game import Game
from arion.storage.envelope import MAX_STATE_BYTES, Summary, looks_like_a_save, unseal
from arion.storage.files import denial
from arion.storage.home import Home
from arion.storage.listing import SavedGame, by_name, list_files, newest_path, read_bytes
from arion.storage.missing_content import in_brief, remove_missing
from arion.storage.names import named, typed_path
from arion.storage.replay.segments import (
    SUFFIX,
    ReplayError,
    Segment,
    history,
    link_to,
    read_segments,
    replay_path,
    unpack,
)
from arion.storage.replay.steps import (
    Automatic,
    Check,
    Edited,
    Offered,
    Opened,
    Revised,
    Sent,
    Snapshot,
    Step,
    checksum,
)
from arion.storage.snapshot import decode_state
from arion.world.blueprint import Adventure, Blueprint


class Played(NamedTuple):
    command: Command
    outcome: Outcome


class Replay:
    game: Game  # replaced as the replay goes on, so do not keep it
    position: int  # how many commands have been played

    def __init__(self, content: Content, summary: Summary, script: Sequence[Step]) -> None:
        if not script or not isinstance(script[0], Snapshot):
            raise ReplayError("it is damaged: its beginning is missing")
        self.summary = summary  # of the game where the replay ends
        self.length = sum(isinstance(step, Sent) for step in script)
        self.notes: list[str] = []  # on what is missing from it
        self.is_damaged = False
        self._content, self._script = content, script
        self.rewind()

    @classmethod
    def open(cls, home: Home, path: Path) -> "Replay":
        """A replay as far as it goes, or the game in a save as far as that save."""
        try:
            chain, damaged = _history(home, path)
            script = unpack(chain, MAX_STATE_BYTES)
            replay = cls(home.content, chain[-1].summary, script)
        except SaveError as error:
            raise ReplayError(f"Cannot replay {path}: {str(error).rstrip('.')}.") from error
        if damaged:
            replay.is_damaged = True
            replay.notes.append("Part of the recording is damaged, and has been left out.")
        if turn := replay.game.state.turn:
            replay.notes.append(f"Under these rules, the recording begins at turn {turn}.")
        return replay

    @property
    def finished(self) -> bool:
        return self.position == self.length

    def rewind(self) -> None:
        self.position = self._next = 0
        self._vaults: Sequence[Blueprint] = ()
        self._adventures: Sequence[Adventure] = ()
        self._catch_up()

    def step(self) -> Played | None:
        """None at the end. Raises ReplayError if the game has left its recorded course."""
        self._catch_up()
        if self.finished:
            return None
        sent = self._script[self._next]
        assert isinstance(sent, Sent)
        outcome = self.game.send(sent.command)
        self._next += 1
        self.position += 1
        self._catch_up()
        return Played(sent.command, outcome)

    def verify(self) -> None:
        """Plays to the end."""
        while self.step():
            pass

    def _catch_up(self) -> None:
        """Takes every step before the next command."""
        while self._next < len(self._script):
            match self._script[self._next]:
                case Sent():
                    return
                case Snapshot(text):
                    state = decode_state(bytes(text))
                    if lost := remove_missing(state, self._content):
                        raise ReplayError(f"it needs {in_brief(lost)}")
                    self.game = Game(state, self._content, self._vaults, self._offered)
                case Opened(vaults):
                    self._vaults, self._adventures = vaults, ()
                    self.game = Game(self.game.state, self._content, vaults, self._offered)
                case Offered(adventures):
                    self._adventures = adventures
                case Automatic(on):
                    self.game.set_automatic(on)
                case Edited(maps):
                    self.game.reload_maps(maps)
                case Revised(adventure):
                    self.game.reload_adventure(adventure)
                case Check(recorded) if recorded != checksum(self.game.state):
                    raise ReplayError(
                        f"The replay no longer matches the recorded game at turn "
                        f"{self.game.state.turn}, after {self.position} of {self.length} commands."
                    )
            self._next += 1

    def _offered(self) -> Sequence[Adventure]:
        return self._adventures


def list_replays(home: Home) -> list[SavedGame]:
    """Newest first."""
    with home.reporting("list the replays"):
        return list_files(home.replays_folder, SUFFIX, _describe)
    return []


def find_replay(home: Home, typed: str) -> Path:
    """The file at that path, or else the replay, the save or the latest hero of that name."""
    if os.path.isfile(path := typed_path(typed)):  # noqa: PTH113 (`Path.is_file` may raise)
        return path
    replays = list_replays(home)
    with suppress(SaveError):
        return named(typed, (each.path for each in replays)) or home.find_save(typed)
    if found := by_name(typed, replays):
        return found
    missing = f"There is no replay '{typed}', here or in {home.replays_folder}."
    raise ReplayError(denial(path, home.replays_folder) or missing)


def _describe(path: Path) -> SavedGame:
    try:
        return SavedGame(path, read_segments(path)[0][-1].summary)
    except SaveError as error:
        return SavedGame(path, None, str(error))


def _history(home: Home, path: Path) -> tuple[list[Segment], int]:
    """The segments to play, and how many in their file are damaged."""
    data = read_bytes(newest_path(path))
    if looks_like_a_save(data):
        found, damaged = read_segments(_replay_of(home, path, unseal(data).summary))
        link = link_to(data)
    else:
        found, damaged = read_segments(path)
        link = found[-1].leads_to
    chain = history(found, link)
    if not chain:
        raise SaveError("its recording is damaged" if damaged else "its recording is incomplete")
    if (last := chain[-1]).rules != home.rules:
        edition = f"Arion {last.version}" if last.version != VERSION else "this version"
        raise SaveError(
            f"it was recorded by {edition} with other rules, maps or data files, "
            "and would not play out in the same way"
        )
    return chain, damaged


def _replay_of(home: Home, save: Path, summary: Summary) -> Path:
    usual = replay_path(home, summary)
    for path in (usual, save.with_name(usual.name)):
        if path.exists():
            return path
    raise SaveError(f"its recording, {usual.name}, is not beside it or in {usual.parent}")
