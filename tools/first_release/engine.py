"""The `__main__` of the archive of 0.1.0: plays a recording by that release's own modules.

It reads a request from standard input, and writes a line of JSON for each report.
"""

import sys
from pathlib import Path
from types import SimpleNamespace

import msgspec

from arion.content.loader import load_content
from arion.core.errors import ArionError
from arion.storage.envelope import MAX_STATE_BYTES
from arion.storage.fingerprint import fingerprint
from arion.storage.replay import reels
from arion.storage.replay.playback import Replay

NOWHERE = Path(__file__).parent / "nowhere"
OPENING_LINES = 8
STATES = {"roaming": "busy"}


def say(report: dict[str, object]) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")


def changes(old: msgspec.Struct | None, new: msgspec.Struct) -> dict[str, object]:
    fields = msgspec.structs.asdict(new).items()
    return {name: value for name, value in fields if not old or getattr(old, name) != value}


def posed(replay: Replay, foe: msgspec.Struct) -> dict[str, object]:
    """With what was then drawn from its `states`. Every foe faced the party."""
    state = replay.game.state
    mood = next(group.mood for group in state.level.groups if group.id == foe.id)
    return msgspec.structs.asdict(foe) | {
        "mood": mood if mood in ("asleep", "fleeing") else "awake",
        "state": STATES.get(mood, mood),
        "facing": foe.at.direction_to(state.party.at),
    }


def show(replay: Replay) -> None:
    view = chart = outcome = None
    while True:
        old_view, old_chart, view, chart = view, chart, replay.game.view(), replay.game.chart()
        seen, charted = changes(old_view, view), changes(old_chart, chart)
        seen["foes"] = [posed(replay, foe) for foe in view.foes]
        if view.encounter and view.encounter.foe:
            encounter = msgspec.structs.asdict(view.encounter)
            seen["encounter"] = encounter | {"foe": posed(replay, view.encounter.foe)}
        if "cells" in charted:
            charted["cells"] = chart.cells.decode("ascii")
        events = outcome.events if outcome else ()
        takes_time = bool(outcome and (events or not (outcome.question or outcome.page)))
        log = () if outcome else replay.game.log()[-OPENING_LINES:]
        say(
            {"view": seen, "chart": charted, "events": events, "takes_time": takes_time, "log": log}
        )
        if not (played := replay.step()):
            return
        outcome = played.outcome


def main() -> None:
    request = msgspec.msgpack.decode(sys.stdin.buffer.read())
    folders = (NOWHERE, Path(request["data"]))  # the player's own data may be newer than the game
    data = next((f for f in folders if fingerprint(f, NOWHERE / "note") == request["rules"]), None)
    if not data:
        return
    try:
        packed = [SimpleNamespace(deflated=each) for each in request["steps"]]
        replay = Replay(load_content(data), None, reels.unpack(packed, MAX_STATE_BYTES))
        if request["task"] == "show":
            show(replay)
        else:
            replay.verify()
            say({"commands": replay.length})
    except ArionError as error:
        say({"error": str(error)})


if __name__ == "__main__":
    main()
