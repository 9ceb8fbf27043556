"""Every game is recorded, and can be played again command by command.

`steps` are what decides a game. The `recorder` gathers them, and at each save adds them to the
hero's file as one of its `segments`. `playback` takes them again, if the rules are the same.
"""

from arion.storage.replay.playback import Played, Replay, find_replay, list_replays
from arion.storage.replay.segments import ReplayError

__all__ = ["Played", "Replay", "ReplayError", "find_replay", "list_replays"]
