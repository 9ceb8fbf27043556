"""What a foe does about being wounded from where it cannot strike back."""

from arion.formulas.combat import ACTION
from arion.rules.context import Context
from arion.rules.monsters.dispositions import is_wary
from arion.rules.monsters.moves import CASTING_RANGE
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.pace import GOADED_AFTER, energy_gain, party_pace
from arion.rules.monsters.wind_ups import aim
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, view_from
from arion.world.actors import Group

IN_COVER = "in_cover"
SMARTING = 10  # turns from its last wound, for which it stays goaded


def bear_goading(ctx: Context, group: Group) -> None:
    """The slow break into a run at whoever keeps hurting them and backing off."""
    since = ctx.state.turn - (group.wounded_on or 0)
    if group.state != "hunting" or since > SMARTING:
        group.goaded = 0
    elif since <= 1 and group.at.steps_to(ctx.party.at) > 1:
        was_slow = energy_gain(ctx, group, party_pace(ctx)) < ACTION
        group.goaded += 1
        if group.goaded == GOADED_AFTER and was_slow and can_see(ctx, group):
            ctx.tell("foe_goaded", at=group.at, who=the_group(ctx, group, 1))


def keep_cover(ctx: Context, crowd: Crowd, group: Group) -> None:
    """One with no way to the party gets out of harm's way."""
    at, was_covered = ctx.party.at, IN_COVER in group.members[0].conditions
    is_open = group.at.steps_to(at) > 1 and group.at in view_from(ctx.level, at)
    if group.wound_up or not (is_open and is_wary(ctx, group) and _is_thwarted(ctx, crowd, group)):
        break_cover(group)
        return
    for monster in group.members:
        monster.conditions[IN_COVER] = 2
    if not was_covered and can_see(ctx, group):
        ctx.tell("foe_takes_cover", at=group.at, who=the_group(ctx, group, 1))


def _is_thwarted(ctx: Context, crowd: Crowd, group: Group) -> bool:
    """What is rooted to the spot, and can do nothing from afar, is there to be shot."""
    kind, at = ctx.species(group), ctx.party.at
    if "stationary" not in kind.habits:
        return not crowd.has_way(group, at)
    heavy = (move.wind_up for move in kind.moves.values() if move.wind_up)
    far = [wind_up for wind_up in heavy if wind_up.marks not in ("ahead", "sweep", "none")]
    in_range = group.at.steps_to(at) <= CASTING_RANGE
    return bool(far) and not (in_range and any(aim(ctx, group, wind_up) for wind_up in far))


def break_cover(group: Group) -> None:
    for monster in group.members:
        monster.conditions.pop(IN_COVER, None)
