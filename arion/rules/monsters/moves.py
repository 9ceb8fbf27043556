"""Which of its moves a group can make, and making one."""

from arion.content import effects
from arion.content.moves import Move
from arion.core.words import spaced
from arion.rules.combat.blows import cause_of
from arion.rules.combat.occasions import first_unmet, is_hurt
from arion.rules.context import Context, Foe, actor
from arion.rules.creatures.profile import is_helpless, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.monsters import room_for
from arion.rules.effects.use import Use, is_aimed, targets
from arion.rules.effects.wiles import help_for
from arion.rules.ground.surfaces import is_dead_ground
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import who
from arion.rules.senses.sight import if_seen, place_if_seen, view_from
from arion.world.actors import Group

CASTING_RANGE = 6  # of any move


def name_of(key: str, move: Move) -> str:
    return move.name or spaced(key)


def performer(ctx: Context, group: Group, move: Move) -> Foe:
    """Magic comes from the back, and anything else from the front."""
    able = [one for one in group.members if not is_helpless(ctx.content, one)] or group.members
    return Foe(group, able[-1 if move.magic else 0])


def can_make(ctx: Context, group: Group, key: str, move: Move) -> bool:
    if group.recovering.get(key, 0) > ctx.state.turn:
        return False
    if (move.phases and group.phase not in move.phases) or (
        move.magic and is_dead_ground(ctx, group.at)
    ):
        return False
    user = performer(ctx, group, move)
    if (
        first_unmet(ctx, move.when, user, ctx.hero)
        or user.monster.conditions.keys() & move.barred_by
    ):
        return False
    if move.magic and is_aimed(move.effects[:1]) and is_dead_ground(ctx, ctx.party.at):
        return False
    return not move.effects or not _is_idle(ctx, move.effects[0], user)


def _is_idle(ctx: Context, effect: effects.AnyEffect, user: Foe) -> bool:
    """Whether the first effect of a move, which is its purpose, would do nothing."""
    match effect:
        case effects.Heal(on=on) if on in effects.OWN_SIDE:
            return not any(is_hurt(ctx, one) for one in targets(ctx, Use(user, ""), on))
        case effects.Condition(on=on, condition=condition) if on in effects.OWN_SIDE:
            side = targets(ctx, Use(user, ""), on)
            return all(condition in actor(one).conditions for one in side)
        case effects.Din():
            return user.group.has_called
        case effects.Fetch():
            return help_for(ctx, user.group) is None
        case effects.Summon():
            return room_for(ctx, effect) == 0
    return False


def announce(ctx: Context, group: Group, key: str, move: Move) -> Use | None:
    """None if it is miscast."""
    user = performer(ctx, group, move)
    seen, miscasts = if_seen(ctx, user), profile(ctx.content, user.monster).miscasts
    group.recovering[key] = max(group.recovering.get(key, 0), ctx.state.turn + move.recovery)
    if move.magic and (is_dead_ground(ctx, group.at) or (miscasts and ctx.rng.percent(miscasts))):
        if is_noticed(ctx, group):
            ctx.tell("foe_miscasts", by=seen, who=who(ctx, user))
        return None
    group.goaded = 0
    if seen and key not in memory_of(ctx, group).moves:
        memory_of(ctx, group).moves.append(key)
    kind = "foe_casts" if move.magic else "foe_moves"
    if is_noticed(ctx, group) or group.at in view_from(ctx.level, ctx.party.at):
        ctx.tell(kind, by=seen, who=who(ctx, user), verb=move.verb, move=key)
    return Use(user, cause_of(ctx, user), spell=move.magic)


def enter_phase(ctx: Context, group: Group) -> bool:
    """Whether its wounds have brought on the next part of the fight."""
    phases, leader = ctx.species(group).phases, group.members[0]
    if (
        group.phase > len(phases)
        or 100 * leader.hp >= phases[group.phase - 1].below * leader.max_hp
    ):
        return False
    phase, user = phases[group.phase - 1], Foe(group, leader)
    group.phase += 1
    at = place_if_seen(ctx, group)
    ctx.tell("phase_begins", at=at, text=phase.begins, amount=group.phase)
    apply(ctx, phase.effects, Use(user, cause_of(ctx, user)))
    return True
