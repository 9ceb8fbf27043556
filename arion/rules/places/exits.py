"""Where an exit leads."""

from arion.content.places import Place
from arion.rules.context import Context, Journey
from arion.rules.places.areas import home_town
from arion.world.blueprint import HALL, Exit


def journey_out(ctx: Context) -> Journey | None:
    """To the entrance of the adventure that the party is on, if it came by one."""
    area, at = ctx.party.entered_from.get(ctx.state.adventure or "", ("", None))
    is_there = area in ctx.content.areas or area in ctx.state.maps
    return Journey(Place(area), at=at) if is_there else None


def journey_home(ctx: Context, scene: str) -> Journey:
    """At the end of an adventure."""
    journey = journey_out(ctx) or Journey(home_town(ctx.state, ctx.content), start=HALL)
    return journey._replace(ends_adventure=True, scene=scene)


def journey_through(ctx: Context, way: Exit) -> Journey | None:
    """None if it led to an area that the data files no longer have."""
    if way.map == HALL:
        return journey_home(ctx, way.scene)
    if way.area:
        if not way.start and (out := journey_out(ctx)) and out.to.area == way.area:
            return out._replace(scene=way.scene)
        journey = Journey(Place(way.area), start=way.start, scene=way.scene)
        return journey if way.area in ctx.content.areas else None
    if way.map in ctx.state.maps:
        return Journey(Place(way.map), start=way.start, scene=way.scene)
    return Journey(Place(way.map), climb=1) if way.map in ctx.content.areas else None
