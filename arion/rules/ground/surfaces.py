"""What covers a floor, and what water carries."""

from collections.abc import Iterable

from arion.content.places import SurfaceKind
from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.rules.context import Context, Fighter, Foe, place_of
from arion.rules.creatures.conditions import inflict
from arion.rules.creatures.profile import anyone_has, profile
from arion.rules.senses.sight import view_from
from arion.world.actors import Group
from arion.world.level import Level
from arion.world.terrain import WALKABLE, WATERS, Terrain

OIL = "oil"
CLINGS_FOR = 2  # turns
CONDUCTS = 3  # steps

_WET = Costs(dict.fromkeys(WATERS, 1))


def surface_at(ctx: Context, cell: Cell) -> SurfaceKind | None:
    return ctx.content.surfaces.get(ctx.level.surfaces.get(ctx.level.index(cell), ""))


def is_dead_ground(ctx: Context, cell: Cell) -> bool:
    surface = surface_at(ctx, cell)
    return bool(surface and surface.dead_magic)


def patch(level: Level, centre: Cell, radius: int) -> list[Cell]:
    near = sorted(view_from(level, centre, radius)) if radius else [centre]
    return [c for c in near if centre.steps_to(c) <= radius and level.terrain(c) in WALKABLE]


def lay(ctx: Context, surface: str, cells: Iterable[Cell]) -> bool:
    """Only on dry floor, and nothing covers dead ground."""
    level = ctx.level
    dry = [c for c in cells if level.terrain(c) is Terrain.FLOOR and not is_dead_ground(ctx, c)]
    level.surfaces.update(dict.fromkeys(map(level.index, dry), surface))
    if seen := [cell for cell in dry if cell in view_from(level, ctx.party.at)]:
        ctx.tell("floor_covered", at=seen[0], surface=ctx.content.surfaces[surface].name)
    return bool(seen)


def cling(ctx: Context, group: Group | None = None) -> None:
    """To that group, or else to the party, which has just come on to the cell."""
    at = group.at if group else ctx.party.at
    surface = surface_at(ctx, at)
    if not (surface and surface.clings):
        return
    caught: list[Fighter] = [Foe(group, m) for m in group.members] if group else [ctx.hero]
    leader = group.members[0] if group else ctx.hero
    if surface.clings in profile(ctx.content, leader).wards:
        return
    if group or not anyone_has(ctx, "light_footed"):
        del ctx.level.surfaces[ctx.level.index(at)]
        for one in caught:
            inflict(ctx, one, surface.clings, CLINGS_FOR)


def is_wet(ctx: Context, fighter: Fighter) -> bool:
    flies = isinstance(fighter, Foe) and "flies" in ctx.species(fighter.group).habits
    return ctx.level.terrain(place_of(ctx, fighter)) in WATERS and not flies


def sharing_water(ctx: Context, struck: Fighter) -> list[Fighter]:
    """All others, of either side, whom lightning would reach from there."""
    if not is_wet(ctx, struck):
        return []
    level = ctx.level
    pool = Flood(level.cells, level.width, place_of(ctx, struck), CONDUCTS, _WET)
    everyone: list[Fighter] = [Foe(g, monster) for g in level.groups for monster in g.members]
    everyone += (member for member in ctx.party.members if member.hp > 0)
    return [
        one
        for one in everyone
        if one != struck and is_wet(ctx, one) and pool.distance(place_of(ctx, one)) is not None
    ]
