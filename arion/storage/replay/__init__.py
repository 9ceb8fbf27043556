"""Every game is recorded twice over: as the `steps` that decided it, and as the `shots` seen.

The `recorder` gathers both, and at each save adds them to the hero's file as one of its `segments`.
A `film` shows the shots, in any release. `playback` takes the steps again, to verify them.
"""

from arion.storage.replay.film import Film
from arion.storage.replay.finding import find_replay, list_replays
from arion.storage.replay.playback import Played, Replay, verify
from arion.storage.replay.segments import ReplayError

__all__ = ["Film", "Played", "Replay", "ReplayError", "find_replay", "list_replays", "verify"]
