"""The open country: its zones, its roads, and those who serve a lord."""

from collections.abc import Sequence

from arion.core.geometry import Cell
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.world.blueprint import District
from arion.world.level import Level


def nearest_district(districts: Sequence[District], at: Cell) -> District | None:
    return min(districts, key=lambda d: (d.at.x - at.x) ** 2 + (d.at.y - at.y) ** 2, default=None)


def districts(level: Level) -> list[District]:
    return cached(level, "zones", lambda: [f for f in level.fittings if isinstance(f, District)])


def district_at(level: Level, at: Cell) -> District | None:
    every = districts(level)
    return nearest_district(every, at) if every else None


def enter_district(ctx: Context, at: Cell) -> bool:
    """A level has the name, look and danger of the zone that the party is in. Is that a change?"""
    level = ctx.level
    if not (district := district_at(level, at)):
        return False
    name = district.name or level.name
    is_new = name != level.name
    level.name, level.danger = name, district.depth
    level.region = district.region if district.region in ctx.content.regions else level.region
    return is_new


def roam(ctx: Context) -> None:
    if enter_district(ctx, ctx.party.at):
        is_beyond = ctx.level.danger > ctx.hero.level + 2
        ctx.tell("entered_peril" if is_beyond else "entered_zone", place=ctx.level.name)


def is_on_road(ctx: Context) -> bool:
    surface = ctx.level.surfaces.get(ctx.level.index(ctx.party.at))
    return bool(surface and ctx.content.surfaces[surface].road)


def disband_servants(ctx: Context) -> None:
    """Those whose lord has been slain are gone from a drawn level."""
    level, slain = ctx.level, ctx.state.slain
    gone = [group for group in level.groups if ctx.species(group).serves in slain]
    if gone and not ctx.area.is_generated:
        level.groups = [group for group in level.groups if group not in gone]
        level.chart.beat = []
        for group in gone:
            level.chart.lurkers.pop(group.id, None)
        if ctx.area.is_country:
            ctx.tell("roads_are_free")
