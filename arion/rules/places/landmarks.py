"""What shows from afar under the sky, and the places that the party knows of by sight or report."""

from collections.abc import Collection, Iterator

from arion.core.geometry import Cell
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.places import clock
from arion.rules.senses import charting
from arion.rules.senses.sight import FURTHEST, IN_MIST, sight
from arion.world.blueprint import Entrance, Exit, Prop
from arion.world.level import Level

AT_ITS_FOOT = 3  # cells from a landmark, within which a gate, an entrance or a door is known by it


def landmarks(ctx: Context, level: Level) -> list[Prop]:
    def find() -> list[Prop]:
        kinds, props = ctx.content.scenery, (f for f in level.fittings if isinstance(f, Prop))
        return [prop for prop in props if prop.kind in kinds and kinds[prop.kind].seen_from]

    return cached(level, "landmarks", find)


def in_sight(ctx: Context) -> Iterator[Prop]:
    level = ctx.level
    if level.light != "sky" or not landmarks(ctx, level) or sight(ctx).blind:
        return
    is_night = level.night or clock.is_night(ctx.state.turn)
    for prop in landmarks(ctx, level):
        kind = ctx.content.scenery[prop.kind]
        reach = kind.seen_from
        if level.weather == "mist":
            reach = min(reach, FURTHEST if kind.beacon else 2 * IN_MIST)
        elif is_night and not kind.beacon:
            reach = min(reach, FURTHEST)
        if ctx.party.at.is_within(prop.at, reach):
            yield prop


def chart_landmarks(ctx: Context) -> None:
    level = ctx.level
    for prop in in_sight(ctx):
        if level.index(prop.at) not in level.chart.marks:
            _chart_place(ctx, prop)
            if ctx.area.is_country and not ctx.happened.arrived:
                name, bearing = (
                    ctx.content.scenery[prop.kind].name,
                    ctx.party.at.bearing_to(prop.at),
                )
                ctx.tell("landmark_sighted", thing=name, bearing=bearing)


def _chart_place(ctx: Context, place: Prop | Exit | Entrance) -> None:
    level, cells = ctx.level, {place.at}
    if isinstance(place, Prop) and ctx.area.is_country:
        ways = [*(f for f in level.fittings if isinstance(f, Exit | Entrance)), *level.shops]
        cells |= {way.at for way in ways if place.at.is_within(way.at, AT_ITS_FOOT)}
    charting.chart_terrain(level, cells)
    charting.erase_marks(level, level.chart.marks.keys() & map(level.index, cells), ["prop"])
    charting.add_marks(level, charting.fixed_marks(ctx, cells))


def chart_hearsay(ctx: Context) -> None:
    """The places that the party has been told of or been to, and its landmarks as they now are."""
    level = ctx.level
    visited = (other.area for other in ctx.state.levels.values() if other.visited)
    known = {*ctx.state.knowledge.places, *visited}
    for place in (f for f in level.fittings if isinstance(f, Prop | Exit | Entrance)):
        match place:
            case Exit(area=name) | Entrance(adventure=name) | Prop(kind=name) if name in known:
                _chart_place(ctx, place)
            case Prop() if level.index(place.at) in level.chart.marks:
                charting.erase_marks(level, [level.index(place.at)], ["prop"])
                charting.add_marks(level, charting.fixed_marks(ctx, {place.at}))


def chart_from_above(ctx: Context, cells: Collection[Cell]) -> None:
    """Woods and sea too, and every place."""
    level, within = ctx.level, set(cells)
    charting.chart_terrain(level, cells)
    ways = (f for f in level.fittings if isinstance(f, Exit | Entrance))
    for place in (each for each in (*landmarks(ctx, level), *ways) if each.at in within):
        _chart_place(ctx, place)


def reveal(ctx: Context, place: str) -> None:
    """A town, an adventure or a landmark, by its id."""
    content, known = ctx.content, ctx.state.knowledge.places
    if place in known:
        return
    entry = content.areas.get(place) or content.scenery.get(place)
    named = entry or next((each for each in ctx.adventures() if each.id == place), None)
    if named:
        known.append(place)
        ctx.tell("place_revealed", place=named.name)
        if ctx.area.is_country:
            chart_hearsay(ctx)
