"""Far landmarks, and the places on the chart of the country."""

from collections.abc import Iterator
from functools import lru_cache

from arion.core.geometry import Cell, grid
from arion.game.country_views import LandmarkView, PlaceKind, PlaceView, ZoneView
from arion.rules.context import Context
from arion.rules.places import landmarks
from arion.rules.places.country import district_at, nearest_district
from arion.rules.senses.fixtures import prop_mark
from arion.world.blueprint import District
from arion.world.knowledge import Mark, MarkKind
from arion.world.level import Level
from arion.world.terrain import Terrain


def landmark_views(ctx: Context) -> Iterator[LandmarkView]:
    for prop in landmarks.in_sight(ctx):
        mark, kind = prop_mark(ctx, prop), ctx.content.scenery[prop.kind]
        yield LandmarkView(
            at=prop.at,
            kind=kind.id,
            name=mark.label,
            picture=mark.picture,
            height=kind.height,
            bearing=ctx.party.at.bearing_to(prop.at),
            beacon=kind.beacon,
        )


def zone_views(level: Level) -> tuple[ZoneView, ...]:
    zones = tuple(each for each in level.fittings if isinstance(each, District))
    return _charted_zones(zones, level.width, bytes(level.chart.terrain))


@lru_cache(maxsize=2)
def _charted_zones(zones: tuple[District, ...], width: int, known: bytes) -> tuple[ZoneView, ...]:
    unknown = Terrain.UNKNOWN.value
    return tuple(
        ZoneView(at=zone.at, name=zone.name, region=zone.region, danger=zone.depth, cells=cells)
        for zone, own in _shares(zones, width, len(known)).items()
        if (cells := tuple(cell for index, cell in own if known[index] != unknown))
    )


@lru_cache(maxsize=2)
def _shares(
    zones: tuple[District, ...], width: int, size: int
) -> dict[District, list[tuple[int, Cell]]]:
    """The cells of each zone, with their indices."""
    shares: dict[District, list[tuple[int, Cell]]] = {zone: [] for zone in zones}
    for index, cell in enumerate(grid(width, size // width)):
        if zone := nearest_district(zones, cell):
            shares[zone].append((index, cell))
    return shares


def gates(ctx: Context, level: Level) -> dict[Cell, str]:
    areas, marks = ctx.content.areas, (m for here in level.chart.marks.values() for m in here)
    return {m.at: areas[m.id].level_key(1) for m in marks if m.kind == "exit" and m.id in areas}


def place_views(ctx: Context, level: Level) -> Iterator[PlaceView]:
    """A landmark with a place at its foot lends that its picture, and is not listed itself."""
    marks = [mark for on_cell in level.chart.marks.values() for mark in on_cell]
    tall = {prop.at for prop in landmarks.landmarks(ctx, level)}
    sights = [mark for mark in marks if mark.kind == "prop" and mark.at in tall]
    visited = {other.area for other in ctx.state.levels.values() if other.visited}
    lent: list[Mark] = []
    for mark in (mark for mark in marks if mark.kind in _KINDS and mark.id):
        over = [sight for sight in sights if sight.at.is_within(mark.at, landmarks.AT_ITS_FOOT)]
        done = mark.id in (visited if mark.kind == "exit" else ctx.state.adventures_done)
        lent += over
        yield _place(level, mark, over[0].picture if over else mark.picture, done=done)
    yield from (_place(level, sight, sight.picture) for sight in sights if sight not in lent)


_KINDS: dict[MarkKind, PlaceKind] = {"exit": "town", "entrance": "adventure", "shop": "house"}


def _place(level: Level, mark: Mark, picture: str, *, done: bool = False) -> PlaceView:
    zone = district_at(level, mark.at)
    return PlaceView(
        at=mark.at,
        kind=_KINDS.get(mark.kind, "landmark"),
        id=mark.id,
        name=mark.label,
        picture=picture,
        zone=zone.name if zone else level.name,
        danger=zone.depth if zone else level.danger,
        done=done,
    )
