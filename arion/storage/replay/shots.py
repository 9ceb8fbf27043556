"""What the player saw after each command, kept apart from the rules that brought it about."""

import lzma
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from arion.content.catalogue import Content
from arion.content.places import SurfaceKind
from arion.content.scenery import SceneryKind
from arion.core.errors import SaveError
from arion.core.geometry import Cell
from arion.game.commands import Outcome
from arion.game.game import Game
from arion.game.views import ChartView, LogLine, View
from arion.storage.envelope import MAX_STATE_BYTES
from arion.storage.files import BAD_JSON
from arion.storage.replay.changes import applied, change, plain
from arion.world.events import Event

Picture = dict[str, Any]  # a view, a chart, and how surfaces and scenery look, as JSON

_OPENING_LINES = 8
_LOOK_OF_SCENERY = ("id", "name", "picture", "height", "seen_from")
# A small window keeps the memory low; a line holds only a minute or so of play.
_PACKING = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**18}]
_USUAL_EVENT = plain(Event(kind="", text=""))


class Shot(NamedTuple):
    change: Any  # from the picture before
    events: list[dict[str, Any]]
    is_command: bool
    takes_time: bool  # it did more than raise a question or open a page


class FilmCamera:
    """Its first shot is whole, and has the last few messages."""

    def __init__(self) -> None:
        self._last: Picture | None = None
        self._content: Content | None = None

    def shoot(self, game: Game, outcome: Outcome | None = None) -> Shot:
        old, events = self._last, outcome.events if outcome else ()
        log = old["log"] if old else game.log()[-_OPENING_LINES:]
        looks = old if old and game.content is self._content else _looks(game.content)
        self._content = game.content
        self._last = looks | {"view": game.view(), "chart": game.chart(), "log": log}
        takes_time = bool(outcome and (events or not (outcome.question or outcome.page)))
        told = [
            {k: v for k, v in plain(e).items() if v != _USUAL_EVENT[k] or k == "text"}
            for e in events
        ]
        return Shot(change(old, self._last), told, outcome is not None, takes_time)


def _looks(content: Content) -> Picture:
    scenery = {
        kind.id: {name: getattr(kind, name) for name in _LOOK_OF_SCENERY}
        for kind in content.scenery.values()
    }
    return {"surfaces": content.surfaces, "scenery": scenery}


class Still:
    """A picture, read as today's views when it is first looked at. May raise SaveError then."""

    def __init__(self, picture: Picture, shot: Shot, before: "Still | None" = None) -> None:
        self.picture, self.is_command, self.takes_time = picture, shot.is_command, shot.takes_time
        self.events = _read(shot.events, tuple[Event, ...])
        for part in ("chart", "surfaces", "scenery"):  # the very same, which spares a repaint
            if before and part in vars(before) and before.picture[part] is picture[part]:
                vars(self)[part] = vars(before)[part]

    @cached_property
    def view(self) -> View:
        view: View = _read(self.picture["view"], View)
        return view

    @cached_property
    def chart(self) -> ChartView:
        chart = dict(self.picture["chart"])
        chart["cells"] = chart["cells"].encode("ascii")
        for name in ("surfaces", "branches"):
            chart[name] = {Cell(*map(int, at.split())): v for at, v in chart.get(name, {}).items()}
        read: ChartView = _read(chart, ChartView)
        return read

    @cached_property
    def surfaces(self) -> Mapping[str, SurfaceKind]:
        """Without any field that has since been dropped."""
        known, tables = SurfaceKind.__struct_fields__, self.picture["surfaces"].items()
        kept = {kind: {k: v for k, v in table.items() if k in known} for kind, table in tables}
        surfaces: dict[str, SurfaceKind] = _read(kept, dict[str, SurfaceKind])
        return surfaces

    @cached_property
    def scenery(self) -> Mapping[str, SceneryKind]:
        scenery: dict[str, SceneryKind] = _read(self.picture["scenery"], dict[str, SceneryKind])
        return scenery

    @property
    def log(self) -> Sequence[LogLine]:
        log: tuple[LogLine, ...] = _read(self.picture["log"], tuple[LogLine, ...])
        return log


def _read(value: Any, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise SaveError(f"it shows something that this version cannot: {error}") from error


def pack_shots(shots: Sequence[Shot]) -> bytes:
    return lzma.compress(msgspec.json.encode(shots), check=lzma.CHECK_NONE, filters=_PACKING)


def unpack_shots(packed: bytes) -> list[Shot]:
    """A SaveError gives the cause alone."""
    try:
        text = lzma.LZMADecompressor(memlimit=MAX_STATE_BYTES).decompress(packed, MAX_STATE_BYTES)
        return msgspec.json.decode(text, type=list[Shot])
    except (lzma.LZMAError, *BAD_JSON) as error:
        raise SaveError("it is damaged: what was seen cannot be unpacked") from error


def stills(shots: Iterable[Shot]) -> Iterator[Still]:
    still = None
    for shot in shots:
        try:
            picture = applied(still and still.picture, shot.change)
            still = Still(picture, shot, still)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise SaveError("it is damaged: one picture does not follow from the last") from error
        yield still
