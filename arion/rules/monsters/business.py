"""With no party in sight, a group keeps a post, walks a beat, wanders, or looks into a noise."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.states import stir
from arion.rules.senses.diversion import has_diversion
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see
from arion.world.actors import Group

FOLLOWING_RANGE = 6  # of a friend
ROAMING_RANGE = 24  # further off, nobody could tell that wanderers stand still


def go_about(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> None:
    distance, is_due = group.at.steps_to(ctx.party.at), (ctx.state.turn + group.id) % 2
    if group.attitude == "helps" and distance <= FOLLOWING_RANGE:
        crowd.approach(group, ctx.party.at)
    elif distance <= ROAMING_RANGE and has_diversion(ctx):
        return  # It stops to listen.
    elif group.beat:
        if is_due or "warden" in kind.habits:  # which is slow enough as it is
            _walk_beat(crowd, group)
    elif group.post:
        post, facing = group.post
        if group.at == post:
            group.facing = facing
        elif is_due:
            crowd.approach(group, post)
    elif is_due and distance <= ROAMING_RANGE and _is_restless(kind):
        crowd.roam(group)


def _walk_beat(crowd: Crowd, group: Group) -> None:
    """It turns back from whatever bars its way."""
    if group.at == group.beat[group.leg]:
        group.leg = (group.leg + 1) % len(group.beat)
    before = group.at
    crowd.approach(group, group.beat[group.leg])
    if group.at == before:
        group.leg = (group.leg + 1) % len(group.beat)


def _is_restless(kind: MonsterKind) -> bool:
    """Bosses keep to their lairs, and ambushers to their corners."""
    return "ambushes" not in kind.habits and "boss" not in kind.habits


def look_into(ctx: Context, crowd: Crowd, group: Group) -> None:
    """It goes to the place, warily if it is only suspicious, peers about, and gives up."""
    before, goal = group.at, group.goal
    if goal and goal != before:
        is_wary = group.state == "suspicious" and "headlong" not in ctx.species(group).habits
        if is_wary and group.moved_on == ctx.state.turn - 1:
            return
        if crowd.approach(group, goal) and group.at != before:
            return
        group.facing = before.direction_to(goal)
        if before.steps_to(goal) == 1 and goal != ctx.party.at:
            group.goal = None  # as near as it can get
    elif group.patience % 2:
        group.facing = group.facing.right
    group.patience -= 1
    if group.patience <= 0:
        stir(group, "calm")
        if can_see(ctx, group):
            ctx.tell("foe_gives_up", at=group.at, who=the_group(ctx, group))
