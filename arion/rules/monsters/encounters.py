"""Meeting monsters. An encounter is no separate world: only a hostile group on the next cell."""

from arion.rules.context import Context
from arion.rules.creatures.profile import anyone_has
from arion.rules.monsters.dispositions import can_be_surprised, is_hostile, is_shy, size_up
from arion.rules.monsters.states import is_engaged, is_unaware
from arion.rules.senses.memory import learn_all, memory_of
from arion.rules.senses.naming import a_group
from arion.rules.senses.sight import FURTHEST, can_see, first_group_ahead, witness
from arion.world.actors import Group

OUT_OF_MIND = 10  # turns out of sight, after which a group is announced again
_MANNERS = {"asleep": " asleep", "busy": ", unaware of you,", "suspicious": ", peering about,"}
_PLAIN_TO_SEE = ("glows", "aquatic", "flies", "invisible")


def adjacent_foes(ctx: Context) -> list[Group]:
    """Those that the party knows to be there: seen, or able to strike it, even from a wall."""
    beside = ctx.party.at.neighbours()
    return [
        group
        for group in ctx.level.groups
        if group.at in beside
        and is_hostile(ctx, group)
        and (can_see(ctx, group) or is_engaged(group))
    ]


def present_foe(ctx: Context) -> Group | None:
    return next((group for group in adjacent_foes(ctx) if group.id == ctx.party.foe), None)


def face_foe(ctx: Context, *, insist: bool) -> None:
    """Begins, keeps or ends the encounter. The party turns to a new foe, or if we `insist`."""
    party = ctx.party
    # One that has not seen the party is left to be crept past, unless it is faced.
    foes = [foe for foe in adjacent_foes(ctx) if foe.at == ctx.ahead or not is_unaware(foe)]
    foe = min(foes, key=lambda one: (one.at != ctx.ahead, one.id != party.foe), default=None)
    if foe is None:
        party.foe = None
        return
    is_new = foe.id != party.foe
    if is_new and not (party.foe and foe.at == ctx.ahead):
        ctx.tell("encounter", who=a_group(ctx, foe) if can_see(ctx, foe) else "something unseen")
        if can_be_surprised(ctx, foe):
            ctx.tell("upon_unaware")
    ctx.happened.alarm |= is_new
    if (is_new or insist) and not _is_duelling(ctx):
        party.facing = party.at.direction_to(foe.at)
    party.foe, party.shopping, party.haggle = foe.id, False, None


def _is_duelling(ctx: Context) -> bool:
    """Whether it has just wounded a foe further ahead, from whom nobody should turn it."""
    group = first_group_ahead(ctx, FURTHEST)
    if not (group and is_hostile(ctx, group)):
        return False
    return group.wounded_on == ctx.state.turn - 1 and can_see(ctx, group)


def note_sightings(ctx: Context, in_sight: list[Group]) -> None:
    turn, is_learned = ctx.state.turn, in_sight and anyone_has(ctx, "beast_lore")
    for group in in_sight:
        memory_of(ctx, group)
        size_up(ctx, group)
        for habit in ctx.species(group).habits:
            if habit in _PLAIN_TO_SEE:
                witness(ctx, group, habit)
        if is_learned:
            learn_all(ctx, group)
        is_new = group.seen_on is None or turn - group.seen_on > OUT_OF_MIND
        group.seen_on = turn
        is_met = group.at.steps_to(ctx.party.at) == 1 and (
            group.at == ctx.ahead or not is_unaware(group)
        )
        if is_new and is_hostile(ctx, group) and not is_met and not is_shy(ctx, group):
            bearing = ctx.party.at.bearing_to(group.at)
            who = a_group(ctx, group) + _MANNERS.get(group.state, "")
            ctx.tell("sighted", at=group.at, who=who, bearing=bearing, state=group.state)
