"""Effects on where the two sides stand."""

from arion.content import effects
from arion.rules.combat import interrupting
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import anyone_has
from arion.rules.effects.use import Use, aimed_at, allies_of, groups_reached, origin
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
    is_ours = not isinstance(user, Foe)
    if isinstance(user, Foe) and not (user.group.members and shoving.can_spring(ctx, user.group)):
        return False
    if is_ours and anyone_has(ctx, "rooted"):
        return False
    for _ in range(abs(effect.cells)):
        trap = ctx.level.trap_at(onward := at.step(heading))
        if not shoving.is_vacant(ctx, onward) or (trap and trap.found and not trap.ours):
            break
        if is_ours and not shoving.has_room_for_party(ctx, onward):
            break
        at = onward
        if shoving.catches(ctx, at):
            break
    if at == start:
        return False
    if isinstance(user, Foe):
        shoving.put_group(ctx, user.group, at)
        return can_see(ctx, user.group)
    ctx.tell("dashed" if effect.cells > 0 else "sprang_back", by=user)
    shoving.put_party(ctx, at)
    return True


def swap(ctx: Context, effect: effects.Swap, use: Use) -> bool:
    party = ctx.party
    group = use.user.group if isinstance(use.user, Foe) else aimed_at(ctx, use)
    if not (group and group.members):
        return False
    if effect.with_ally:
        ally = engaged_ally(ctx, group) if isinstance(use.user, Foe) else None
        if ally:
            shield, ward = the_group(ctx, group, 1), the_group(ctx, ally)
            if can_see(ctx, group) or can_see(ctx, ally):
                ctx.tell("foe_steps_in", at=ally.at, who=shield, whom=ward)
            interrupting.drop_plan(ctx, ally)
            group.at, ally.at = ally.at, group.at
        return ally is not None
    if use.missed or not can_trade_places(ctx, group):
        return False
    ctx.tell("traded_places", who=the_group(ctx, group))
    there = group.at
    interrupting.interrupt(ctx, group)
    shoving.put_group(ctx, group, party.at)
    shoving.put_party(ctx, there)
    party.facing = there.direction_to(group.at)
    return True


def can_trade_places(ctx: Context, group: Group) -> bool:
    is_dry = {ctx.level.terrain(cell) for cell in (group.at, ctx.party.at)} <= WALKABLE
    is_free = not (shoving.is_fixed(ctx, group) or interrupting.is_unstoppable(ctx, group))
    is_beside = group.at.steps_to(ctx.party.at) == 1
    return is_beside and is_dry and is_free and shoving.has_room_for_party(ctx, group.at)


def engaged_ally(ctx: Context, group: Group) -> Group | None:
    """One of another kind, for which the group could step in."""
    is_afoot = ctx.level.terrain(group.at) in WALKABLE and shoving.can_spring(ctx, group)
    if group.at.steps_to(ctx.party.at) == 1 or not is_afoot:
        return None
    for ally in allies_of(ctx, group):
        is_between = ally.at.steps_to(group.at) == ally.at.steps_to(ctx.party.at) == 1
        is_free = ctx.level.terrain(ally.at) in WALKABLE and shoving.can_be_moved(ctx, ally)
        if is_between and is_free and ally.kind != group.kind:
            return ally
    return None
