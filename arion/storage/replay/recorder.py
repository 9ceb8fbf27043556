"""Notes what decides a game as it is played, and writes it down with each save."""

from contextlib import suppress

import msgspec

from arion.core.errors import SaveError
from arion.core.version import VERSION
from arion.game.commands import Command, Outcome
from arion.game.game import Game
from arion.storage.envelope import Summary
from arion.storage.home import Home
from arion.storage.replay.segments import (
    Segment,
    append_segment,
    history,
    link_to,
    pack,
    read_segments,
    replay_path,
)
from arion.storage.replay.shots import FilmCamera, Shot, pack_shots
from arion.storage.replay.steps import Check, Offered, Opened, Sent, Snapshot, Step, checksum
from arion.storage.savefile import Save
from arion.world.blueprint import Adventure
from arion.world.state import GameState

COMMANDS_PER_CHECK = 100


class Recorder:
    """`cut` and the notes go with play. `add` and `write` may be left to another thread."""

    def __init__(self, home: Home, state: GameState, resumed: Save | None = None) -> None:
        self._home, self._state = home, state
        self._follows = link_to(resumed.data) if resumed else ""
        self._camera = FilmCamera()
        self._steps: list[Step | Shot] = []  # since the last cut
        self._unwritten: list[Step | Shot] = []
        self._commands = 0
        self._adventures: tuple[Adventure, ...] = ()
        self._ends_the_file = False  # and not play that was given up, or another copy's
        if not (resumed and self._is_recorded(resumed.summary)):
            self.take_snapshot()
        self.note(Opened(home.vaults))

    def note(self, step: Step) -> None:
        self._steps.append(step)

    def film(self, game: Game, outcome: Outcome | None = None) -> None:
        """At the start, after each command, and after any other change to what is seen."""
        self._steps.append(self._camera.shoot(game, outcome))

    def take_snapshot(self) -> None:
        with suppress(UnicodeEncodeError):  # then nor can the game be saved, and it says so
            self.note(Snapshot(msgspec.Raw(msgspec.json.encode(self._state))))

    def note_command(self, command: Command) -> None:
        """Once it has been carried out."""
        if self._adventures != self._home.adventures_on_offer:
            self.note(Offered(self._home.adventures_on_offer))
        self._adventures = self._home.adventures_on_offer
        self.note(Sent(command))
        self._commands += 1
        if self._commands % COMMANDS_PER_CHECK == 0:
            self.note(Check(checksum(self._state)))

    def cut(self) -> list[Step | Shot]:
        """The steps since the last cut, which lead to the state as it is now."""
        last = next((step for step in reversed(self._steps) if not isinstance(step, Shot)), None)
        if not isinstance(last, Check):
            self.note(Check(checksum(self._state)))
        steps, self._steps, self._commands = self._steps, [], 0
        return steps

    def add(self, steps: list[Step | Shot]) -> None:
        """Each cut, in order, whether or not its save comes to be written."""
        self._unwritten += steps

    def write(self, summary: Summary, save: bytes | None = None) -> None:
        """Writes down the way to that save, or to the end. What fails is tried again next time."""
        home, link = self._home, link_to(save) if save else ""
        steps = [each for each in self._unwritten if not isinstance(each, Shot)]
        shots = [each for each in self._unwritten if isinstance(each, Shot)]
        opens = isinstance(steps[0], Snapshot)
        is_played = any(isinstance(step, Sent) for step in steps)
        if link == self._follows and self._ends_the_file and not (is_played or opens):
            return
        with home.reporting("record the replay"), suppress(UnicodeEncodeError):
            segment = Segment(
                rules=home.rules,
                version=VERSION,
                follows=self._follows,
                leads_to=link,
                opens=opens,
                summary=summary,
                deflated=pack(steps),
                seen=pack_shots(shots),
                commands=sum(shot.is_command for shot in shots),
            )
            append_segment(replay_path(home, summary), segment)
            self._follows, self._unwritten, self._ends_the_file = link, [], True

    def _is_recorded(self, summary: Summary) -> bool:
        rules = self._home.rules  # slow the first time, so best worked out before play
        try:
            segments = read_segments(replay_path(self._home, summary))[0]
        except SaveError:
            return False
        self._ends_the_file = segments[-1].leads_to == self._follows
        chain = history(segments, self._follows)
        return bool(chain) and chain[-1].rules == rules
