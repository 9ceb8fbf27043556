"""Each group's turn: what it notices, and what it then does in the state that it is in."""

from arion.content.monsters import MonsterKind
from arion.formulas.combat import ACTION
from arion.rules.combat.interrupting import drop_plan
from arion.rules.context import Context, Foe, Triggered, leader_of
from arion.rules.creatures.profile import is_helpless
from arion.rules.ground import hazards
from arion.rules.monsters import (
    business,
    feuds,
    homelands,
    lights,
    mending,
    morale,
    moves,
    standoffs,
    tactics,
    wardens,
    wind_ups,
)
from arion.rules.monsters.dispositions import (
    PEACE,
    break_charm,
    engage,
    is_hostile,
    is_shy,
    provoke,
    size_up,
)
from arion.rules.monsters.first_sight import catch_off_guard
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.pace import energy_gain, is_down, party_pace
from arion.rules.monsters.perception import perceive, scent
from arion.rules.monsters.states import is_engaged, is_roused, is_unaware, stir
from arion.rules.senses import hearing, noise
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import a_group, the_group
from arion.rules.senses.sight import can_see, witness
from arion.world.actors import Group

ERRATIC_CHANCE = 35
_SHOWN_BY_SPOTTING = ("ambushes", "blind", "seeks_light", "stalks")


def monsters_act(ctx: Context) -> None:
    crowd, pace = Crowd(ctx), party_pace(ctx)
    for group in list(ctx.level.groups):
        if not group.members:
            continue
        if 0 < group.charmed_until <= ctx.state.turn:
            break_charm(ctx, group)
        kind, was_alive = ctx.content.monsters[group.kind], ctx.hero.hp > 0
        group.energy += energy_gain(ctx, group, pace)
        if was_alive and not ctx.journey:
            _take_turn(ctx, crowd, group, kind)
        if was_alive and ctx.hero.hp <= 0 and can_see(ctx, group):
            memory_of(ctx, group).heroes_slain += 1
        if group.shaken:
            group.shaken = PEACE if is_engaged(group) else group.shaken - 1
        for monster in group.members[:]:
            if monster.conditions or monster.hp < monster.max_hp:
                mending.pass_time(ctx, Foe(group, monster), kind)


def _take_turn(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> None:
    before, is_first = group.at, True
    hazards.suffer_failing(ctx, group)
    if group.wounded_on is not None:
        standoffs.bear_goading(ctx, group)
    if group.wound_up and wind_ups.carry_on(ctx, group):
        crowd.recount()
    elif kind.phases and moves.enter_phase(ctx, group):
        drop_plan(ctx, group)
        group.energy = min(group.energy - ACTION, 0)
        crowd.recount()
    while group.energy >= ACTION and group.members and ctx.hero.hp > 0 and not ctx.journey:
        group.energy -= ACTION
        at = group.at
        _act(ctx, crowd, group, kind, is_first=is_first)
        group.plan = group.move = None
        is_first = False
        if group.at != at and group.members:
            hazards.come_down(ctx, group)
    if group.wounded_on is not None and group.members:
        standoffs.keep_cover(ctx, crowd, group)
    hazards.suffer_failing(ctx, group)
    is_upon = group.state == "hunting" and group.at.steps_to(ctx.party.at) == 1
    if is_upon and group.members and before.steps_to(ctx.party.at) > 1:
        ctx.triggered.append(Triggered("approach", None, leader_of(group)))


def monsters_plan(ctx: Context) -> None:
    """Last in a turn, so that the party has its own turn in which to answer."""
    pace = None
    for group in list(ctx.level.groups):
        if group.plan or not is_roused(group) or group.bristling:
            continue
        kind, pace = ctx.species(group), pace or party_pace(ctx)
        is_due = group.energy + energy_gain(ctx, group, pace) >= ACTION
        if not is_due or is_down(ctx, group):
            continue
        if group.state == "hunting":
            engage(ctx, group, "sight")
            tactics.plan(ctx, group, kind, may_wind_up=True)
        elif kind.moves:
            tactics.listen_for_a_mark(ctx, group, kind)


def _act(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind, *, is_first: bool) -> None:
    distance = group.at.steps_to(ctx.party.at)
    if is_down(ctx, group) or group.state == "asleep":
        return
    if group.state == "disguised":
        if distance == 1:
            provoke(ctx, group)
            witness(ctx, group, "disguise")
            ctx.tell("unmasked", at=group.at, disguise=kind.disguise or "", who=a_group(ctx, group))
        return
    if _heeds_light(ctx, crowd, group, kind) or homelands.turns_back(ctx, crowd, group, kind):
        return
    is_startled = is_hostile(ctx, group) and _look(ctx, group, kind)
    if is_startled and distance == 1:
        group.energy = min(group.energy, ACTION - 1)  # or a fast one would strike unannounced
    if (
        is_startled
        or wardens.holds_back(ctx, group, kind)
        or morale.gives_way(ctx, crowd, group, kind)
    ):
        return
    engaged = is_engaged(group)
    if not (engaged and distance == 1) and is_roused(group) and feuds.quarrel(ctx, crowd, group):
        return
    is_in_range = engaged and distance <= moves.CASTING_RANGE
    if is_in_range and is_first and not group.plan:
        tactics.plan(ctx, group, kind, may_wind_up=False)
    has_business = is_in_range or (engaged and group.plan in ("rest", "breed", "arm"))
    if not (has_business and tactics.fight(ctx, crowd, group, kind, distance)):
        _move(ctx, crowd, group, kind)


def _heeds_light(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> bool:
    """Whether it spends this action in going to a lamp, or in backing away from the party's."""
    if lamp := lights.lure_of(ctx, group, kind):
        stir(group, "calm")
        witness(ctx, group, "seeks_light")
        if group.at.steps_to(lamp) > 1:
            crowd.approach(group, lamp)
        return True
    if lights.shrinks_from_party(ctx, group, kind):
        if not is_unaware(group):  # or each footstep would make it suspicious afresh
            stir(group, "calm")
        witness(ctx, group, "shuns_light")
        if group.at.steps_to(ctx.party.at) == 1:
            crowd.retreat(group)
        return True
    return False


def _look(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """Whether it is startled by the sight of the party, as one that was searching is not."""
    stimulus = perceive(ctx, group, kind)
    if stimulus == "sight" and group.state != "fleeing":
        return _spot_party(ctx, group, kind)
    stir(group, "loss")
    if is_shy(ctx, group) or noise.is_absorbed(ctx, group, 0, group.at.steps_to(ctx.party.at)):
        return False
    if stimulus == "noise" and stir(group, "noise", ctx.party.at) and can_see(ctx, group):
        ctx.tell("foe_suspicious", at=group.at, who=the_group(ctx, group))
    if ("tracks" in kind.habits or group.is_hunter) and (fresher := scent(ctx, group)):
        stir(group, "call", fresher)
        witness(ctx, group, "tracks")
    return False


def _spot_party(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    was_unaware = is_unaware(group)
    size_up(ctx, group)
    if is_shy(ctx, group):
        stir(group, "fright")
    if not is_hostile(ctx, group) or not engage(ctx, group, "sight"):
        return False
    if can_see(ctx, group):
        ctx.tell("foe_sees_you", at=group.at, who=the_group(ctx, group))
    catch_off_guard(ctx, group)
    for habit in (habit for habit in kind.habits if habit in _SHOWN_BY_SPOTTING):
        witness(ctx, group, habit)
    if "raises_alarm" in kind.habits and not group.provoked:
        group.provoked = True
        witness(ctx, group, "raises_alarm")
        if can_see(ctx, group) or hearing.carries_to_party(ctx, group.at, noise.SHOUT):
            ctx.tell("alarm_raised", at=group.at, who=the_group(ctx, group, 1))
        noise.raise_alarm(ctx, group)
    return was_unaware and "ambushes" not in kind.habits


def _move(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> None:
    if group.provoked and any(is_helpless(ctx.content, member) for member in group.members):
        return  # The rest stand by their fallen.
    if "stationary" in kind.habits:
        witness(ctx, group, "stationary")
    is_adrift = group.state != "busy" or not (group.post or group.beat)
    if "erratic" in kind.habits and is_adrift and ctx.rng.percent(ERRATIC_CHANCE):
        witness(ctx, group, "erratic")
        crowd.stagger(group)
    elif group.state == "hunting":
        crowd.approach(group, ctx.party.at)
    elif is_roused(group):
        business.look_into(ctx, crowd, group)
    elif group.state == "busy":
        business.go_about(ctx, crowd, group, kind)
