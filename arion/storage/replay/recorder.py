"""Notes what decides a game as it is played. It writes only once a save is safely on disk."""

from contextlib import suppress

import msgspec

from arion.core.errors import SaveError
from arion.core.version import VERSION
from arion.game.commands import Command
from arion.storage.envelope import Summary
from arion.storage.home import Home
from arion.storage.replay import segments
from arion.storage.replay.steps import Check, Offered, Sent, Sitting, Snapshot, Step, checksum
from arion.storage.savefile import Save
from arion.world.blueprint import Adventure
from arion.world.state import GameState

COMMANDS_PER_CHECK = 100


class Recorder:
    def __init__(self, home: Home, state: GameState, resumed: Save | None = None) -> None:
        self._home, self._state = home, state
        self._follows = segments.link_to(resumed.data) if resumed else ""
        self._steps: list[Step] = []
        self._commands = 0  # since the last segment
        self._adventures: tuple[Adventure, ...] = ()
        if not (resumed and self._is_recorded(resumed.summary)):
            self.take_snapshot()
        self.note(Sitting(home.vaults))

    def note(self, step: Step) -> None:
        self._steps.append(step)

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

    def keep(self, summary: Summary, save: bytes | None = None) -> None:
        """Writes down the way to that save, or to the end. What fails is tried again next time."""
        home, link = self._home, segments.link_to(save) if save else ""
        opens = bool(self._steps) and isinstance(self._steps[0], Snapshot)
        if link == self._follows and not (self._commands or opens):
            return
        with home.reporting("record the replay"), suppress(UnicodeEncodeError):
            segment = segments.Segment(
                rules=home.rules,
                version=VERSION,
                follows=self._follows,
                leads_to=link,
                opens=opens,
                summary=summary,
                deflated=segments.pack([*self._steps, Check(checksum(self._state))]),
            )
            segments.append_segment(segments.replay_path(home, summary), segment)
            self._follows, self._steps, self._commands = link, [], 0

    def _is_recorded(self, summary: Summary) -> bool:
        path = segments.replay_path(self._home, summary)
        try:
            history = segments.history(segments.read_segments(path)[0], self._follows)
        except SaveError:
            return False
        return bool(history) and history[-1].rules == self._home.rules
