"""Surprise cuts both ways: a party that strides on towards a noise may be caught off guard."""

from arion.rules.context import Context
from arion.rules.creatures.conditions import inflict
from arion.world.actors import Group

OFF_GUARD, OFF_GUARD_FOR = "off_guard", 12  # turns
FORGIVING_DANGER = 1


def catch_off_guard(ctx: Context, group: Group) -> None:
    """As it spots the party. The open country is spared, since nobody could sneak across it."""
    is_forgiving = ctx.level.danger <= FORGIVING_DANGER or ctx.area.is_country
    was_ignored = group.noticed_on is not None and group.seen_on is None  # heard, and never seen
    if is_forgiving or not was_ignored or _is_on_guard(ctx, group):
        return
    for member in ctx.party.members:
        if OFF_GUARD not in member.conditions:
            inflict(ctx, member, OFF_GUARD, OFF_GUARD_FOR)


def _is_on_guard(ctx: Context, group: Group) -> bool:
    party = ctx.party
    is_hunted = any(other.state == "hunting" for other in ctx.level.groups if other is not group)
    return party.sneaking or party.still_for > 0 or party.foe is not None or is_hunted
