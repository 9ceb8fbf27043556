"""Where an exit leads."""

from arion.content.places import Place
from arion.rules.context import Context, Journey
from arion.rules.places.areas import home_town
from arion.world.blueprint import HALL, Exit


def journey_home(ctx: Context, scene: str) -> Journey:
    """At the end of an adventure: out by its entrance, or else to the hall."""
    area, at = ctx.party.entered_from.get(ctx.state.adventure or "", ("", None))
    if area in ctx.content.areas:
        return Journey(Place(area), ends_adventure=True, scene=scene, at=at)
    return Journey(home_town(ctx.state, ctx.content), start=HALL, ends_adventure=True, scene=scene)


def journey_through(ctx: Context, way: Exit) -> Journey | None:
    """None if it led to an area that the data files no longer have."""
    if way.map == HALL:
        return journey_home(ctx, way.scene)
    if way.area:
        journey = Journey(Place(way.area), start=way.start, scene=way.scene)
        return journey if way.area in ctx.content.areas else None
    if way.map in ctx.state.maps:
        return Journey(Place(way.map), start=way.start, scene=way.scene)
    return Journey(Place(way.map), climb=1) if way.map in ctx.content.areas else None
