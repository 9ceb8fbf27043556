"""Giving a recorded game's commands to the rules again, to see that they come out the same."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.game.commands import Command, Outcome
from arion.game.game import Game
from arion.storage.envelope import MAX_STATE_BYTES, Summary
from arion.storage.home import Home
from arion.storage.missing_content import in_brief, remove_missing
from arion.storage.replay import first_release
from arion.storage.replay.finding import cannot, other_rules, recorded
from arion.storage.replay.segments import (
    ReplayError,
    Segment,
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


class Verdict(NamedTuple):
    summary: Summary  # of the game where the recording ends
    commands: int
    is_damaged: bool
    notes: list[str]  # on what could not be checked


class Replay:
    game: Game  # replaced as the replay goes on, so do not keep it
    position: int  # how many commands have been played

    def __init__(self, content: Content, script: Sequence[Step]) -> None:
        if not script or not isinstance(script[0], Snapshot):
            raise ReplayError("it is damaged: its beginning is missing")
        self.length = sum(isinstance(step, Sent) for step in script)
        self._content, self._script = content, script
        self.rewind()

    @classmethod
    def open(cls, home: Home, path: Path) -> "Replay":
        """What was last played, if that was under the present rules."""
        try:
            run = recorded(home, path)[0][-1]
            if run[0].rules != home.rules:
                raise other_rules(run[0])
            return cls(home.content, unpack(run, MAX_STATE_BYTES))
        except SaveError as error:
            raise cannot("replay", path, error) from error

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


def verify(home: Home, path: Path) -> Verdict:
    """Each part under the rules that made it. Raises ReplayError unless the last part matches."""
    try:
        runs, damaged = recorded(home, path)
        counts = [_verified(home, run) for run in runs]
        if counts[-1] is None:
            raise other_rules(runs[-1][-1])
    except SaveError as error:
        raise cannot("check", path, error) from error
    notes = [
        f"The part up to turn {run[-1].summary.turn} was played by other rules, and is not checked."
        for run, count in zip(runs, counts, strict=True)
        if count is None
    ]
    return Verdict(runs[-1][-1].summary, sum(filter(None, counts)), bool(damaged), notes)


def _verified(home: Home, run: Sequence[Segment]) -> int | None:
    """How many commands matched; None if those rules are not to hand."""
    if run[0].rules != home.rules:
        return None if run[0].seen else first_release.verify(home, run)
    replay = Replay(home.content, unpack(run, MAX_STATE_BYTES))
    replay.verify()
    return replay.length
