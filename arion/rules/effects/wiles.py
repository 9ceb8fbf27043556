"""Effects on what monsters are about: winding up, standing, hunting, or idling."""

from arion.content import effects
from arion.formulas.combat import ACTION
from arion.rules.combat import interrupting
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import profile
from arion.rules.effects.use import RANGE, Use, groups_reached
from arion.rules.exploring.teleporting import walking_distances
from arion.rules.ground import shoving
from arion.rules.monsters.dispositions import provoke, shake_off
from arion.rules.monsters.states import stir
from arion.rules.senses.hearing import is_noticed
from arion.rules.senses.naming import the_group
from arion.rules.senses.sight import can_see, place_if_seen, view_from
from arion.world.actors import Group

BAFFLED_FOR = 2  # turns
FETCHING_RANGE = 16  # steps
_ALOOF = frozenset({"ambushes", "aquatic", "boss", "peaceful", "stationary", "warden"})


def interrupt(ctx: Context, effect: effects.Interrupt, use: Use) -> bool:
    broken = [interrupting.interrupt(ctx, group) for group in groups_reached(ctx, use, effect.on)]
    return any(broken)


def rout(ctx: Context, effect: effects.Rout, use: Use) -> bool:
    """They come back. The lifeless feel no fear, but what is meant for their family alone."""
    groups = groups_reached(ctx, use, effect.on, effect.only)
    for group in groups:
        name, habits = the_group(ctx, group), ctx.species(group).habits
        is_bold = not effect.only and "fear" in profile(ctx.content, group.members[0]).wards
        if is_bold or {"boss", "warden", "stationary"} & set(habits) or not shake_off(group):
            provoke(ctx, group)
            ctx.tell("unaffected", at=place_if_seen(ctx, group), who=name)
        else:
            provoke(ctx, group)
            interrupting.drop_plan(ctx, group)
            group.is_routed = stir(group, "fright")
            ctx.tell("foe_flees", at=place_if_seen(ctx, group), who=name)
    return bool(groups)


def vanish(ctx: Context, effect: effects.Vanish, use: Use) -> bool:
    if isinstance(use.user, Foe):
        return False
    near = view_from(ctx.level, ctx.party.at, RANGE)
    ctx.tell("vanished", by=use.user)
    for group in [g for g in ctx.level.groups if g.state == "hunting" and g.at in near]:
        if shake_off(group):
            interrupting.drop_plan(ctx, group)
            stir(group, "calm")
            group.facing = group.at.direction_to(ctx.party.at).opposite
            group.energy, group.provoked = -BAFFLED_FOR * ACTION, False
        elif can_see(ctx, group):
            ctx.tell("not_fooled", at=group.at, who=the_group(ctx, group))
    return True


def help_for(ctx: Context, group: Group) -> Group | None:
    ways = walking_distances(ctx, group.at, FETCHING_RANGE)
    idle = (
        other
        for other in ctx.level.groups
        if other is not group
        if other.state in ("asleep", "busy") and other.attitude not in ("ignores", "helps")
        if _ALOOF.isdisjoint(ctx.species(other).habits)
        if ways.distance(other.at) is not None
    )
    return min(idle, key=lambda other: ways.distance(other.at) or 0, default=None)


def fetch(ctx: Context, effect: effects.Fetch, use: Use) -> bool:
    if not isinstance(use.user, Foe) or not (others := help_for(ctx, use.user.group)):
        return False
    runner = group = use.user.group
    if not group.members or shoving.is_fixed(ctx, group):
        return False
    if len(group.members) > 1:
        onward = walking_distances(ctx, others.at, FETCHING_RANGE).nearer(group.at)
        if not (at := next((cell for cell in onward if shoving.is_vacant(ctx, cell)), None)):
            return False
        member = group.members.pop()
        group.full_hp -= member.max_hp
        runner = Group(
            id=ctx.state.next_group, kind=group.kind, at=at, members=[member], full_hp=member.max_hp
        )
        runner.generation = max(group.generation, 1)  # the band's treasure stays with the band
        runner.provoked, runner.wounded_on = group.provoked, group.wounded_on
        runner.bribed, runner.shaken = group.bribed, group.shaken
        runner.credit, runner.attitude = group.credit, group.attitude
        runner.recovering = dict(group.recovering)
        ctx.state.next_group += 1
        ctx.level.groups.append(runner)
    runner.fetching = others.id
    stir(runner, "fright")
    if is_noticed(ctx, runner):
        ctx.tell("foe_runs_for_help", at=place_if_seen(ctx, runner), who=the_group(ctx, runner, 1))
    return True
