"""Heroes lost for good, who haunt later games."""

import copy

from arion.core.rng import Rng
from arion.rules.context import Context
from arion.rules.exploring.teleporting import far_from_party
from arion.rules.monsters.spawning import spawn
from arion.world.bones import Bones
from arion.world.items import Item


def raise_ghost(ctx: Context) -> None:
    """One lost hero at a time haunts a depth, carrying what they died in."""
    state, level = ctx.state, ctx.level
    unquiet = [b for b in state.bones if b.depth == level.danger and b.id not in state.laid_to_rest]
    shapes = [
        kind
        for kind in ctx.content.monsters.values()
        if "haunts" in kind.habits and kind.depth[0] <= level.danger <= kind.depth[1]
    ]
    if not (unquiet and shapes) or any(group.ghost_of for group in level.groups):
        return
    bones = unquiet[-1]
    if at := far_from_party(ctx):
        ghost = spawn(state, level, ctx.rng, shapes[0], at, 1)
        ghost.ghost_of = bones.id
        ghost.loot = [copy.deepcopy(item) for item in bones.gear if _still_exists(ctx, item)]
        ctx.tell("haunted", ghost=bones.name)


def _still_exists(ctx: Context, item: Item) -> bool:
    return item.kind in ctx.content.items and (not item.ego or item.ego in ctx.content.egos)


def bones_of(ctx: Context) -> Bones | None:
    """The next hero has to find out for themselves what the gear is."""
    state, hero = ctx.state, ctx.hero
    if not state.killed_by or ctx.area.is_safe:
        return None
    gear = [
        Item(
            kind=item.kind,
            fuel=item.fuel,
            to_hit=item.to_hit,
            to_damage=item.to_damage,
            armour_bonus=item.armour_bonus,
            ego=item.ego,
            cursed=item.cursed,
            charges=item.charges,
        )
        for item in hero.equipment.values()
    ]
    mark = Rng.stream(state.seed, hero.name, state.turn).state
    return Bones(id=f"{mark:016x}", name=hero.name, depth=ctx.level.danger, gear=gear)
