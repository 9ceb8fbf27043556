"""A recording as something to watch. It needs none of the rules by which the game was played."""

from collections.abc import Generator, Sequence
from pathlib import Path

from arion.core.errors import SaveError
from arion.storage.home import Home
from arion.storage.replay import first_release
from arion.storage.replay.finding import DAMAGED, cannot, other_rules, recorded
from arion.storage.replay.segments import ReplayError, Segment
from arion.storage.replay.shots import Still, stills, unpack_shots


class Film:
    """A replay as far as it goes, or the game in a save as far as that save.

    Opening it, and each of its methods, may raise ReplayError.
    """

    now: Still
    position: int  # how many commands have been shown

    def __init__(self, home: Home, path: Path) -> None:
        self._home, self._path = home, path
        try:
            self._runs, damaged = recorded(home, path)
            self.length = sum(_commands(run) for run in self._runs)
        except SaveError as error:
            raise cannot("replay", path, error) from error
        self.summary = self._runs[-1][-1].summary  # of the game where it ends
        self._reel = self._stills()
        self.rewind()
        self.notes = [DAMAGED] if damaged else []  # on what is missing from it
        if turn := self.now.view.turn:
            self.notes.append(f"The recording begins at turn {turn}.")

    @property
    def finished(self) -> bool:
        return self._next is None

    def rewind(self) -> None:
        self.close()
        self._reel, self.position = self._stills(), 0
        if not (first := next(self._reel, None)):
            raise cannot("replay", self._path, other_rules(self._runs[-1][-1]))
        self.now, self._next = first, self._next_command()

    def step(self) -> Still | None:
        """The next command's; None at the end."""
        if isinstance(still := self._next, ReplayError):
            raise still
        if still:
            self.now, self._next = still, self._next_command()
            self.position += 1
        return still

    def close(self) -> None:
        self._reel.close()

    def _next_command(self) -> Still | ReplayError | None:
        """A fault waits its turn, so that all before it is shown."""
        try:
            return next((still for still in self._reel if still.is_command), None)
        except ReplayError as error:
            return error

    def _stills(self) -> Generator[Still, None, None]:
        try:
            for run in self._runs:
                if run[0].seen:
                    yield from stills(shot for each in run for shot in unpack_shots(each.seen))
                else:
                    yield from first_release.stills(self._home, run)
        except SaveError as error:
            raise cannot("replay", self._path, error) from error


def _commands(run: Sequence[Segment]) -> int:
    return sum(each.commands if each.seen else first_release.commands(each) for each in run)
