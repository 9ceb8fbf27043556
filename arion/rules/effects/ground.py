"""Effects that leave something on the ground: a surface, a cloud or a trap."""

from arion.content import effects
from arion.core.geometry import Cell
from arion.rules.context import Context, Foe, place_of
from arion.rules.effects.use import Use, aimed_at, level_of, origin
from arion.rules.ground import clouds, surfaces
from arion.rules.senses.sight import can_see, line_ahead
from arion.world.level import Trap
from arion.world.terrain import Terrain

MOST_SNARES = 3  # on a level; the oldest falls apart


def _enemy_cell(ctx: Context, use: Use) -> Cell:
    if use.victim:
        return place_of(ctx, use.victim)
    if isinstance(use.user, Foe):
        return use.user.group.at if use.splashed else ctx.party.at
    group = aimed_at(ctx, use)
    return group.at if group else [ctx.party.at, *line_ahead(ctx, 3)][-1]


def spread(ctx: Context, effect: effects.Spread, use: Use) -> bool:
    centre = origin(ctx, use) if effect.at == "self" else _enemy_cell(ctx, use)
    cells = surfaces.patch(ctx.level, centre, effect.radius)
    if effect.at == "foe" and use.cells:
        cells = list(use.cells)
    elif effect.at == "foe" and origin(ctx, use) in cells and origin(ctx, use) != centre:
        cells.remove(origin(ctx, use))
    laid = bool(effect.surface and surfaces.lay(ctx, effect.surface, cells))
    cloud = ctx.content.clouds.get(effect.cloud or "")
    return bool(cloud and clouds.raise_cloud(ctx, cloud, cells, level_of(ctx, use))) or laid


def snare_sites(ctx: Context) -> list[Cell]:
    """As far as the party knows."""
    level = ctx.level

    def seems_clear(cell: Cell) -> bool:
        group, trap = level.group_at(cell), level.trap_at(cell)
        is_taken = (group and can_see(ctx, group)) or (trap and trap.found)
        return level.terrain(cell) in (Terrain.FLOOR, Terrain.WATER) and not is_taken

    return list(filter(seems_clear, (ctx.ahead, ctx.party.at)))


def lay(ctx: Context, effect: effects.Lay, use: Use) -> bool:
    level = ctx.level
    at = next((c for c in snare_sites(ctx) if not (level.group_at(c) or level.trap_at(c))), None)
    if isinstance(use.user, Foe) or not at:
        return False
    for old in [trap for trap in level.traps if trap.ours][: 1 - MOST_SNARES]:
        level.traps.remove(old)
    level.traps.append(Trap(at, effect.trap, found=True, ours=True))
    ctx.tell("trap_laid", by=use.user, at=at, trap=ctx.content.traps[effect.trap].name)
    return True
