"""Recordings of 0.1.0, which hold only commands.

That release's engine and data are kept in an archive, and run in a process of their own. It says
what the player saw, and that is turned into today's pictures. No recording is ever written to.
"""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from arion.core.bundle import EDITIONS
from arion.core.errors import SaveError
from arion.core.geometry import Bearing, Cell, Direction
from arion.storage.envelope import inflate
from arion.storage.files import BAD_JSON
from arion.storage.home import Home
from arion.storage.migrations.to_format_2 import identify_mark
from arion.storage.replay.changes import plain
from arion.storage.replay.segments import Segment
from arion.storage.replay.shots import Picture, Shot, Still

ARCHIVE = EDITIONS / "0.1.0.zip"

Table = dict[str, Any]


def commands(segment: Segment) -> int:
    try:
        steps = msgspec.json.decode(inflate(segment.deflated), type=list[tuple[Any, ...]])
    except BAD_JSON as error:
        raise SaveError("it is damaged: its commands cannot be read") from error
    return sum(step[:1] == ("Sent",) for step in steps)


def verify(home: Home, run: Sequence[Segment]) -> int | None:
    """How many commands matched; None if other rules or data files made it. May raise SaveError."""
    return next((report["commands"] for report in _reports(home, run, "check")), None)


def stills(home: Home, run: Sequence[Segment]) -> Iterator[Still]:
    """None, if other rules or data files made it. May raise SaveError."""
    picture: Picture = {"view": {}, "chart": {}, "surfaces": {}, "scenery": {}}
    still = None
    for report in _reports(home, run, "show"):
        view, chart = report["view"], report["chart"]
        picture = picture | {
            "view": _view(home, picture["view"] | view, view),
            "chart": _chart(picture["chart"], chart) if chart else picture["chart"],
            "log": report.get("log", []),
        }
        events = list(map(_event, report["events"]))
        shot = Shot(None, events, still is not None, report["takes_time"])
        yield (still := Still(picture, shot, still))


def _reports(home: Home, run: Sequence[Segment], task: str) -> Iterator[Table]:
    request = {"task": task, "data": str(home.data_folder), "rules": run[0].rules}
    steps = [segment.deflated for segment in run]
    try:
        with tempfile.TemporaryDirectory(prefix="arion-", ignore_cleanup_errors=True) as folder:
            with zipfile.ZipFile(ARCHIVE) as archive:
                archive.extractall(folder)
            yield from _run(folder, msgspec.msgpack.encode(request | {"steps": steps}))
    except OSError as error:
        raise SaveError(f"the rules of Arion 0.1.0 cannot be run: {error}") from error


def _run(folder: str, request: bytes) -> Iterator[Table]:
    pipe, hidden = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with subprocess.Popen(
        [sys.executable, "-X", "edition", folder],  # Python ignores -X; the download needs it
        stdin=pipe,
        stdout=pipe,
        stderr=subprocess.DEVNULL,
        creationflags=hidden,
    ) as engine:
        assert engine.stdin and engine.stdout
        try:
            with engine.stdin:
                engine.stdin.write(request)
            for report in map(msgspec.json.decode, engine.stdout):
                if "error" in report:
                    raise SaveError(report["error"])
                yield report
            if engine.wait():
                raise SaveError("the rules of Arion 0.1.0 stopped without saying why")
        finally:
            engine.kill()


def _view(home: Home, view: Table, changed: Table) -> Table:
    """With the fields that have been added since, as far as they can be told."""
    if "region" in changed:
        view["look"] = plain(home.content.regions[view["region"]].look)
    view["safe"] = not view["depth"]
    view["area_kind"] = "town" if view["safe"] else "dungeon"
    view["party"] = [member | {"id": place} for place, member in enumerate(view["party"])]
    facing = Direction(view["facing"])
    view["sounds"] = [
        sound | {"id": -number, "side": _side(Bearing(sound["bearing"]), facing)}
        for number, sound in enumerate(view["sounds"], 1)
    ]
    for mark in changed.get("things", ()):
        identify_mark(mark)
    return view


def _event(event: Table) -> Table:
    """A noise then had no maker, and is put down to that of the first sound."""
    is_noise = event["kind"] == "noise_heard"
    return event | {"args": event.get("args", {}) | {"maker": -1}} if is_noise else event


def _side(bearing: Bearing, facing: Direction) -> str:
    return Cell(0, 0).side_of(Cell(*map(round, bearing.unit)), facing)


def _chart(chart: Table, changed: Table) -> Table:
    for mark in changed.get("marks", ()):
        identify_mark(mark)
    return chart | changed
