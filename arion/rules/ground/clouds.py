"""Fire that spreads over what will burn, and gas that drifts."""

from collections.abc import Iterable

from arion.content.places import CloudKind
from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.ground.surfaces import surface_at
from arion.rules.senses.charting import erase_marks
from arion.rules.senses.sight import view_from
from arion.world.blueprint import Light
from arion.world.level import Cloud, Level
from arion.world.terrain import WALKABLE, Terrain

FIRELIGHT = 2  # cells
DRIFTING_CHANCE = 40


def cloud_at(ctx: Context, cell: Cell) -> CloudKind | None:
    cloud = ctx.level.clouds.get(ctx.level.index(cell))
    return ctx.content.clouds.get(cloud.kind) if cloud else None


def raise_cloud(ctx: Context, kind: CloudKind, cells: Iterable[Cell], strength: int) -> bool:
    """Whether the party could see it rise."""
    level = ctx.level
    cells = [cell for cell in cells if _can_hold(level, kind, cell)]
    for cell in cells:
        _put(ctx, cell, Cloud(kind.id, max(1, kind.lasts.roll(ctx.rng)), strength))
    if seen := [cell for cell in cells if cell in view_from(level, ctx.party.at)]:
        if kind.burns:
            ctx.tell_once("fire_spreads", at=seen[0])
        else:
            ctx.tell("cloud_rises", at=seen[0], cloud=kind.name)
    return bool(seen)


def ignite(ctx: Context, cell: Cell, strength: int) -> None:
    """If there is anything there to burn."""
    if ctx.content.fire and _is_flammable(ctx, cell):
        raise_cloud(ctx, ctx.content.fire, [cell], strength)


def move_on(ctx: Context) -> None:
    level = ctx.level
    for index, cloud in sorted(level.clouds.items()):
        cell, kind = level.cell(index), ctx.content.clouds.get(cloud.kind)
        if level.clouds.get(index) is not cloud:
            continue
        cloud.turns -= 1
        if kind and kind.burns:
            for beside in filter(level.contains, cell.neighbours()):
                ignite(ctx, beside, cloud.level)
        elif kind and kind.drifts and cloud.turns > 1 and ctx.rng.percent(DRIFTING_CHANCE):
            to = ctx.rng.choice(cell.neighbours())
            if _can_hold(level, kind, to) and level.index(to) not in level.clouds:
                _put(ctx, to, Cloud(cloud.kind, cloud.turns - 1, cloud.level))
        if cloud.turns <= 0 or not kind:
            clear(ctx.level, cell)


def disperse(ctx: Context) -> None:
    for index in list(ctx.level.clouds):
        clear(ctx.level, ctx.level.cell(index))


def _can_hold(level: Level, kind: CloudKind, cell: Cell) -> bool:
    terrain = level.terrain(cell)
    return terrain in WALKABLE and not (kind.burns and terrain is Terrain.WATER)


def _is_flammable(ctx: Context, cell: Cell) -> bool:
    return any(fuel and fuel.flammable for fuel in (surface_at(ctx, cell), cloud_at(ctx, cell)))


def _glow(cell: Cell) -> Light:
    return Light(at=cell, radius=FIRELIGHT, bare=True)


def _put(ctx: Context, cell: Cell, cloud: Cloud) -> None:
    level = ctx.level
    clear(ctx.level, cell)
    level.clouds[level.index(cell)], cloud.glows = cloud, ctx.content.clouds[cloud.kind].burns
    if cloud.glows:
        if (surface := surface_at(ctx, cell)) and surface.flammable:
            del level.surfaces[level.index(cell)]
        level.set_fittings([*level.fittings, _glow(cell)])


def clear(level: Level, cell: Cell) -> None:
    cloud = level.clouds.pop(level.index(cell), None)
    if cloud and cloud.glows and _glow(cell) in level.fittings:
        fittings = list(level.fittings)
        fittings.remove(_glow(cell))
        level.set_fittings(fittings)
        if not level.fitting(cell, Light):
            erase_marks(level, level.chart.marks.keys() & {level.index(cell)}, ["light"])
