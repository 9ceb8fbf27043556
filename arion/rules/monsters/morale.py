"""A beaten foe yields, or runs and gets away. It is never a long chase."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context
from arion.rules.creatures.harm import leave_treasure
from arion.rules.monsters.credit import give_credit
from arion.rules.monsters.dispositions import engage
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.states import stir
from arion.rules.senses import hearing, noise
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, witness
from arion.world.actors import Group

YIELDING_CHANCE = 40  # of those that have hands to raise
LIMP_CHANCE = 40
SAFE_DISTANCE = 10
WITHIN_HAIL, LONGEST_ERRAND = 2, 20  # cells, and actions
LAST_GASP = 6  # actions more that one who cannot get away for good runs, before it turns at bay


def gives_way(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> bool:
    """Whether fear has taken up its action."""
    if group.state == "fleeing" and (group.fetching or group.is_routed):
        return _runs_for_now(ctx, crowd, group)
    if group.state != "fleeing" and not _loses_heart(ctx, group, kind):
        return False
    if group.state != "fleeing" or _stops_running(ctx, group, kind):
        return True
    group.patience -= 1
    if _limps(ctx, group):
        return True
    if crowd.retreat(group):
        _stops_running(ctx, group, kind)  # or one who kept at its heels would never lose it
        return True
    if group.provoked and _can_yield(kind):
        _yield(ctx, group)
    return group.state != "fleeing" or not group.provoked


def _runs_for_now(ctx: Context, crowd: Crowd, group: Group) -> bool:
    """For help, or from a fright that passes. One that is cornered fights."""
    others = next((other for other in ctx.level.groups if other.id == group.fetching), None)
    before, group.patience = group.at, group.patience - 1
    if others and group.at.steps_to(others.at) <= WITHIN_HAIL:
        if hearing.carries_to_party(ctx, group.at, noise.SHOUT) or can_see(ctx, group):
            ctx.tell("help_fetched", bearing=ctx.party.at.bearing_to(group.at))
        stir(others, "call", ctx.party.at)
    elif others and group.patience > -LONGEST_ERRAND:
        crowd.approach(group, others.at)
    elif group.is_routed and group.patience >= 0:
        crowd.retreat(group)
    if group.at != before:
        return True
    group.fetching, group.is_routed = None, False
    stir(group, "calm")
    stir(group, "call", ctx.party.at)
    return True


def is_beaten(group: Group, kind: MonsterKind) -> bool:
    """Whether it will run or yield at its next action."""
    if not group.provoked or "stationary" in kind.habits:
        return False
    lost = group.full_hp - sum(member.hp for member in group.members)
    courage = kind.courage // (2 if "fear" in group.members[0].conditions else 1)
    return 100 * lost > courage * group.full_hp


def _loses_heart(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    if not is_beaten(group, kind):
        return False
    if _can_yield(kind) and ctx.rng.percent(YIELDING_CHANCE):
        _yield(ctx, group)
    elif stir(group, "fright") and can_see(ctx, group):
        witness(ctx, group, "flees")
        ctx.tell("foe_flees", at=group.at, who=the_group(ctx, group))
    return True


def _can_yield(kind: MonsterKind) -> bool:
    return kind.has_hands and not kind.is_lifeless and not {"unique", "warden"} & set(kind.habits)


def _yield(ctx: Context, group: Group) -> None:
    """It is worth as much as if it had been slain, and buys its life with what it has."""
    ctx.tell("foe_yields", at=group.at, who=the_group(ctx, group, 1))
    stir(group, "calm")
    group.attitude, group.provoked = "ignores", False
    group.full_hp, group.post, group.beat = sum(m.hp for m in group.members), None, []
    leave_treasure(ctx, group, ctx.party.at)
    give_credit(ctx, group, "all")
    for level in ctx.state.levels.values():
        level.wiring.stop_watching(group.id)


def _stops_running(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """The beaten are gone for good, and rouse the level. Thieves and uniques only lie low."""
    distance = group.at.steps_to(ctx.party.at)
    stays = group.loot or "unique" in kind.habits or not group.provoked
    if group.patience > 0 or distance <= 1:
        return False
    if not stays:
        ctx.tell("foe_escapes", who=the_group(ctx, group, 1))
        give_credit(ctx, group, "half")
        ctx.level.groups.remove(group)
        group.members.clear()
        noise.raise_alarm(ctx, group, noise.LURE)
    elif (is_safe := distance > SAFE_DISTANCE or not can_see(ctx, group)) or (
        group.provoked and group.patience <= -LAST_GASP
    ):
        stir(group, "calm")
        if is_safe:
            group.full_hp = sum(member.hp for member in group.members)
        else:
            group.full_hp = 0  # With nothing left to lose, it fights to the end.
            engage(ctx, group, "sight")
    return group.state != "fleeing" or not group.members


def _limps(ctx: Context, group: Group) -> bool:
    """The badly hurt lose ground, and so can be caught before they get away."""
    is_lame = any(2 * monster.hp < monster.max_hp for monster in group.members)
    return is_lame and ctx.rng.percent(LIMP_CHANCE)
