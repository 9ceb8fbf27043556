"""Who acts how often."""

from arion.formulas.combat import ACTION
from arion.rules.context import Context
from arion.rules.creatures.profile import is_helpless, profile
from arion.rules.items.pack import HEAVY, burden
from arion.world.actors import Group

OVERLOADED_PACE = 0.7
GOADED_AFTER = 3  # turns; it then keeps pace with the party until it has struck


def party_pace(ctx: Context) -> int:
    pace = min(profile(ctx.content, member).pace for member in ctx.party.members)
    return int(pace * OVERLOADED_PACE) if burden(ctx) == HEAVY else pace


def energy_gain(ctx: Context, group: Group, pace: int) -> int:
    """Speed decides who acts how often: a group gains energy at its pace over the party's."""
    leader = group.members[0]
    own = profile(ctx.content, leader).pace if leader.conditions else ctx.species(group).pace
    return max(ACTION * own // pace, ACTION if group.goaded >= GOADED_AFTER else 0)


def is_down(ctx: Context, group: Group) -> bool:
    """Whether none of it can act."""
    if group.members and not group.members[0].conditions:  # as is nearly always so
        return False
    return all(is_helpless(ctx.content, one) for one in group.members)
