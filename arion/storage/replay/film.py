"""A recording as something to watch. It needs none of the rules by which the game was played."""

from collections.abc import Generator, Sequence
from pathlib import Path

from arion.core.errors import SaveError
from arion.storage.home import Home
from arion.storage.replay import first_release
from arion.storage.replay.finding import DAMAGED, cannot, other_rules, recorded
from arion.storage.replay.segments import ReplayError, Segment
from arion.storage.replay.shots import Moment, moments, unpack_shots


class Film:
    """A replay as far as it goes, or the game in a save as far as that save.

    Opening it, and each of its methods, may raise ReplayError.
    """

    now: Moment
    position: int  # how many commands have been shown

    def __init__(self, home: Home, path: Path) -> None:
        self._home, self._path = home, path
        try:
            self._runs, damaged = recorded(home, path)
            self.length = sum(_commands(run) for run in self._runs)
        except SaveError as error:
            raise cannot("replay", path, error) from error
        self.summary = self._runs[-1][-1].summary  # of the game where it ends
        self._reel = self._moments()
        self.rewind()
        self.notes = [DAMAGED] if damaged else []  # on what is missing from it
        if turn := self.now.view.turn:
            self.notes.append(f"The recording begins at turn {turn}.")

    @property
    def finished(self) -> bool:
        return self._next is None

    def rewind(self) -> None:
        self.close()
        self._reel, self.position = self._moments(), 0
        if not (first := next(self._reel, None)):
            raise cannot("replay", self._path, other_rules(self._runs[-1][-1]))
        self.now, self._next = first, self._next_command()

    def step(self) -> Moment | None:
        """The next command's; None at the end."""
        if isinstance(moment := self._next, ReplayError):
            raise moment
        if moment:
            self.now, self._next = moment, self._next_command()
            self.position += 1
        return moment

    def close(self) -> None:
        self._reel.close()

    def _next_command(self) -> Moment | ReplayError | None:
        """A fault waits its turn, so that all before it is shown."""
        try:
            return next((moment for moment in self._reel if moment.is_command), None)
        except ReplayError as error:
            return error

    def _moments(self) -> Generator[Moment, None, None]:
        try:
            for run in self._runs:
                if run[0].seen:
                    yield from moments(shot for each in run for shot in unpack_shots(each.seen))
                else:
                    yield from first_release.moments(self._home, run)
        except SaveError as error:
            raise cannot("replay", self._path, error) from error


def _commands(run: Sequence[Segment]) -> int:
    return sum(each.commands if each.seen else first_release.commands(each) for each in run)
