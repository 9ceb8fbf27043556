"""Effects on where the two sides stand."""

from arion.content import effects
from arion.rules.combat import interrupting
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import has
from arion.rules.effects.use import Use, allies_of, groups_reached, origin
from arion.rules.ground import shoving
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.terrain import WALKABLE


def shove(ctx: Context, effect: effects.Shove, use: Use) -> bool:
    source, quarters = origin(ctx, use), 0 if effect.cells > 0 else 2
    if isinstance(use.user, Foe) and not isinstance(use.victim, Foe):
        if not use.missed and not use.splashed:
            heading = source.direction_to(ctx.party.at).turned(quarters)
            shoving.shove_party(ctx, heading, abs(effect.cells), use.cause)
        return not use.missed
    groups = groups_reached(ctx, use, effect.on)
    for group in (group for group in reversed(groups) if group.members):
        heading = source.direction_to(group.at).turned(quarters)
        shoving.shove_group(ctx, group, heading, abs(effect.cells))
    return bool(groups)


def dash(ctx: Context, effect: effects.Dash, use: Use) -> bool:
    """Nobody dashes into a trap that they know of."""
    user, start = use.user, origin(ctx, use)
    facing = start.direction_to(ctx.party.at) if isinstance(user, Foe) else ctx.party.facing
    heading, at = facing if effect.cells > 0 else facing.opposite, start
    if has(ctx.content, user.monster if isinstance(user, Foe) else ctx.hero, "rooted"):
        return False
    for _ in range(abs(effect.cells)):
        trap = ctx.level.trap_at(onward := at.step(heading))
        if not shoving.is_vacant(ctx, onward) or (trap and trap.found and not trap.ours):
            break
        at = onward
    if at == start:
        return False
    if isinstance(user, Foe):
        user.group.came_from, user.group.at = start, at
        return can_see(ctx, user.group)
    ctx.tell("dashed" if effect.cells > 0 else "sprang_back", by=user)
    shoving.put_party(ctx, at)
    return True


def swap(ctx: Context, effect: effects.Swap, use: Use) -> bool:
    party = ctx.party
    group = use.user.group if isinstance(use.user, Foe) else ctx.level.group_at(ctx.ahead)
    if not group:
        return False
    if effect.with_ally:
        ally = engaged_ally(ctx, group) if isinstance(use.user, Foe) else None
        if ally:
            ctx.tell(
                "foe_steps_in", at=ally.at, who=the_group(ctx, group, 1), whom=the_group(ctx, ally)
            )
            interrupting.drop_plan(ctx, ally)
            group.at, ally.at = ally.at, group.at
        return ally is not None
    terrains = {ctx.level.terrain(cell) for cell in (group.at, party.at)}
    is_fixed = {"stationary", "aquatic"} & set(ctx.species(group).habits)
    if use.missed or is_fixed or group.at.steps_to(party.at) != 1 or not terrains <= WALKABLE:
        return False
    ctx.tell("traded_places", who=the_group(ctx, group))
    there = group.at
    interrupting.interrupt(ctx, group)
    shoving.put_group(ctx, group, party.at)
    shoving.put_party(ctx, there)
    party.facing = there.direction_to(group.at)
    return True


def engaged_ally(ctx: Context, group: Group) -> Group | None:
    """One of another kind, for which the group could step in."""
    if group.at.steps_to(ctx.party.at) == 1:
        return None
    for ally in allies_of(ctx, group):
        is_between = ally.at.steps_to(group.at) == ally.at.steps_to(ctx.party.at) == 1
        is_free = ctx.level.terrain(ally.at) in WALKABLE and shoving.can_be_moved(ctx, ally)
        if is_between and is_free and ally.kind != group.kind:
            return ally
    return None
