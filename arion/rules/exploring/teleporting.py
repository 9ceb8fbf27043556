"""Moving by magic. It lands only where one could have walked, so that nobody is shut in."""

from arion.core.flood import Costs, Flood
from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.rules.items.pack import notice_floor
from arion.rules.monsters.spawning import clear_cell_near, is_clear
from arion.world.actors import Group
from arion.world.blueprint import Lock
from arion.world.terrain import PASSABLE, Terrain

LONGEST_JUMP = 60
UNSTABLE_ODDS, UNSTABLE_JUMP = 120, 12

_WALKING = Costs(dict.fromkeys(PASSABLE, 1))


def walking_distances(ctx: Context, start: Cell, reach: int) -> Flood:
    level = ctx.level
    cells = bytearray(level.cells)
    for fitting in level.fittings:
        if isinstance(fitting, Lock):
            cells[level.index(fitting.at)] = Terrain.WALL
    return Flood(cells, level.width, start, reach, _WALKING)


def landing(ctx: Context, start: Cell, distance: int) -> Cell | None:
    """A clear cell within that many steps, from the further half of those that there are."""
    distance = min(distance, LONGEST_JUMP)
    steps = walking_distances(ctx, start, distance)
    floors = (cell for cell in ctx.level.find(Terrain.FLOOR) if start.steps_to(cell) <= distance)
    reachable = sorted((far, cell) for cell in floors if (far := steps.distance(cell)))
    further = ctx.rng.shuffled(cell for _, cell in reachable[len(reachable) // 2 :])
    return next((cell for cell in further if is_clear(ctx, cell)), None)


def far_from_party(ctx: Context) -> Cell | None:
    return landing(ctx, ctx.party.at, LONGEST_JUMP)


def set_down(ctx: Context, cell: Cell) -> None:
    """The first part of `arriving.arrive`, and the whole of it on a cell that `is_clear`.

    Whoever stands there makes way, and the party sees to what lies there.
    """
    ctx.party.at = cell
    if group := ctx.level.group_at(cell):
        aside = clear_cell_near(ctx, cell, 1) or clear_cell_near(ctx, cell, 6)
        group.at = aside or next(filter(ctx.level.contains, cell.neighbours()), cell)
    notice_floor(ctx)


def teleport_party(ctx: Context, distance: int) -> bool:
    at = landing(ctx, ctx.party.at, distance)
    if at:
        ctx.tell("teleported")
        set_down(ctx, at)
    return at is not None


def teleport_group(ctx: Context, group: Group, distance: int) -> bool:
    at = landing(ctx, group.at, distance)
    if at:
        group.at, group.goal = at, None
    return at is not None
