"""What the slain and opened chests leave on the floor. No rule minds it: it is only seen."""

from arion.core.geometry import Cell
from arion.rules.context import Context
from arion.world.actors import Group
from arion.world.level import Corpse, EmptyChest
from arion.world.terrain import WALKABLE

MOST_ON_A_LEVEL, MOST_ON_A_CELL = 40, 3  # corpses: the oldest makes way


def leave_corpse(ctx: Context, group: Group) -> None:
    level = ctx.level
    if level.terrain(group.at) not in WALKABLE or "invisible" in ctx.species(group).habits:
        return
    beside = [corpse for corpse in level.corpses if corpse.at == group.at]
    if len(beside) >= MOST_ON_A_CELL:
        level.corpses.remove(beside[0])
    level.corpses.append(Corpse(group.at, group.kind, ctx.state.kills))
    del level.corpses[:-MOST_ON_A_LEVEL]


def leave_empty_chest(ctx: Context, at: Cell, *, broken: bool) -> None:
    others = [chest for chest in ctx.level.empty_chests if chest.at != at]
    ctx.level.empty_chests = [*others, EmptyChest(at, broken)]
