"""Mining: loud, slow, and quicker along a vein than through granite."""

from arion.core.geometry import Cell
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import profile
from arion.rules.items import loot
from arion.rules.items.pack import carried, lay
from arion.rules.senses import noise
from arion.rules.senses.fixtures import apparent
from arion.rules.senses.naming import an_item
from arion.world.blueprint import ItemSpot
from arion.world.items import Item
from arion.world.terrain import RICH_VEINS, ROCK, Terrain

# About the number of turns that it takes with a digging power of one.
HARDNESS = {
    Terrain.MAGMA: 150,
    Terrain.RICH_MAGMA: 150,
    Terrain.QUARTZ: 250,
    Terrain.RICH_QUARTZ: 250,
    Terrain.WALL: 1000,
}
POWER_PER_POINT = 10
GEM_CHANCE = 20  # in rich quartz


def can_be_dug(ctx: Context, cell: Cell) -> bool:
    level = ctx.level
    inside = 0 < cell.x < level.width - 1 and 0 < cell.y < level.height - 1
    return (
        inside
        and apparent(level.terrain(cell)) in ROCK
        and ctx.content.regions[level.region].diggable
    )


def digging_power(ctx: Context) -> int:
    """With the best tool carried. An enchanted one digs better."""
    tools = [item for item in carried(ctx) if ctx.kind(item).digging]
    if not tools:
        raise Refusal("no_digger")
    best = max(POWER_PER_POINT * ctx.kind(tool).digging + 2 * tool.to_damage for tool in tools)
    return max(1, best + profile(ctx.content, ctx.hero).stats["str"])


def dig(ctx: Context) -> bool:
    """One turn's work on the rock ahead. Whether there is more to do."""
    cell, terrain = ctx.ahead, ctx.level.terrain(ctx.ahead)
    if terrain not in ROCK and terrain is not Terrain.SECRET_DOOR:
        raise Refusal("nothing_to_dig")
    power = digging_power(ctx)
    if not can_be_dug(ctx, cell):
        raise Refusal("too_hard_to_dig")
    if terrain is Terrain.SECRET_DOOR:
        ctx.level.set_terrain(cell, Terrain.DOOR)
        ctx.tell("door_found", at=cell)
        return False
    noise.make_noise(ctx, noise.DIGGING)
    if ctx.rng.below(HARDNESS[terrain]) >= power:
        ctx.tell_once("digging")
        return True
    ctx.tell("dug_through")
    clear_rock(ctx, cell)
    return False


def clear_rock(ctx: Context, cell: Cell) -> None:
    terrain = ctx.level.terrain(cell)
    ctx.level.set_terrain(cell, Terrain.FLOOR)
    if terrain in RICH_VEINS:
        find = _strike(ctx, cell, terrain is Terrain.RICH_QUARTZ)
        ctx.tell("struck_rich", at=cell, item=an_item(ctx, find))
        lay(ctx, find, cell)


def _strike(ctx: Context, at: Cell, quartz: bool) -> Item:
    depth, rng = ctx.level.danger, ctx.rng
    valuables = (kind for kind in ctx.content.items.values() if kind.category == "valuable")
    gems = loot.at_depth((kind for kind in valuables if kind.mined), depth)
    if quartz and gems and rng.percent(GEM_CHANCE):
        spot = ItemSpot(at=at, kind=rng.weighted(gems).id)
    else:
        spot = loot.roll_gold(rng, depth if quartz else depth // 2, at)
    return loot.make_items(ctx.content, rng, spot, ctx.state.artifacts)[0]
