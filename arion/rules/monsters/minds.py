"""Each group's turn: it sleeps, lies in wait, roams, hunts, fights or flees."""

from arion.content.monsters import MonsterKind
from arion.rules.context import Context, Foe
from arion.rules.creatures.conditions import wear_off
from arion.rules.creatures.harm import heal, suffer_poison
from arion.rules.creatures.profile import is_helpless, profile
from arion.rules.items.pack import HEAVY, burden
from arion.rules.monsters.dispositions import break_charm, is_hostile, provoke, size_up
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.tactics import fight
from arion.rules.senses import hearing
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import a_group, the_group
from arion.rules.senses.sight import can_see, view_from, witness
from arion.world.actors import Group

ACTION = 100  # the energy that one costs
NOTICING_RANGE, CASTING_RANGE, AMBUSH_RANGE = 3, 6, 2
ROAMING_RANGE = 24  # further off, nobody could tell that they stand still
SAFE_DISTANCE = 10
ERRATIC_CHANCE = 35
LIMP_CHANCE = 40
REGENERATION_TURNS = 50
OVERLOADED_PACE = 0.7


def party_pace(ctx: Context) -> int:
    pace = min(profile(ctx.content, member).pace for member in ctx.party.members)
    return int(pace * OVERLOADED_PACE) if burden(ctx) == HEAVY else pace


def monsters_act(ctx: Context) -> None:
    """Speed decides who acts how often: a group gains energy at its pace over the party's."""
    crowd, pace = Crowd(ctx), party_pace(ctx)
    for group in list(ctx.level.groups):
        if not group.members:
            continue
        if 0 < group.charmed_until <= ctx.state.turn:
            break_charm(ctx, group)
        kind, leader = ctx.content.monsters[group.kind], group.members[0]
        own = profile(ctx.content, leader).pace if leader.conditions else kind.pace
        group.energy += ACTION * own // pace
        while group.energy >= ACTION and group.members and ctx.hero.hp > 0 and not ctx.journey:
            group.energy -= ACTION
            _act(ctx, crowd, group, kind)
            if ctx.hero.hp <= 0 and can_see(ctx, group):
                memory_of(ctx, group).heroes_slain += 1
        for monster in group.members[:]:
            if monster.conditions or monster.hp < monster.max_hp:
                _pass_time(ctx, Foe(group, monster), kind)


def _pass_time(ctx: Context, foe: Foe, kind: MonsterKind) -> None:
    suffer_poison(ctx, foe)
    wear_off(ctx, foe)
    rate = REGENERATION_TURNS * (4 if "boss" in kind.habits else 1)
    if "regenerates" in kind.habits and heal(ctx, foe, max(1, foe.monster.max_hp // rate)):
        witness(ctx, foe.group, "regenerates")


def _act(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind) -> None:
    distance, ailing = group.at.steps_to(ctx.party.at), group.members[0].conditions
    is_down = ailing and all(is_helpless(ctx.content, monster) for monster in group.members)
    if is_down or group.mood == "asleep":
        return
    if group.mood == "disguised":
        if distance == 1:
            provoke(ctx, group)
            witness(ctx, group, "disguise")
            ctx.tell("unmasked", at=group.at, disguise=kind.disguise or "", who=a_group(ctx, group))
        return
    sees = distance <= CASTING_RANGE and _sees_party(ctx, group, kind, distance)
    if sees and group.mood != "fleeing":
        sees = _spot_party(ctx, group, kind)
    shaken = group.provoked or ailing or group.mood == "fleeing"
    flees = shaken and _loses_heart(ctx, group, kind, distance)
    if flees and (_limps(ctx, group) or crowd.retreat(group)):
        return
    if not (sees and group.mood != "roaming" and fight(ctx, crowd, group, kind, distance)):
        _move(ctx, crowd, group, kind, distance)


def _sees_party(ctx: Context, group: Group, kind: MonsterKind, distance: int) -> bool:
    if distance > 1 and group.at not in view_from(ctx.level, ctx.party.at):
        return False
    if distance <= 1 or not is_hostile(ctx, group):
        return is_hostile(ctx, group)
    if group.mood == "roaming":
        furthest = AMBUSH_RANGE if "ambushes" in kind.habits else NOTICING_RANGE
        if distance > furthest:
            return False
    leader = group.members[0]
    return not (leader.conditions and "blind" in profile(ctx.content, leader).traits)


def _spot_party(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """Whether, having seen the party, it means to hunt it."""
    size_up(ctx, group)
    if not is_hostile(ctx, group):
        return False
    group.mood, group.goal = "hunting", ctx.party.at
    if "ambushes" in kind.habits:
        witness(ctx, group, "ambushes")
    if "raises_alarm" in kind.habits and not group.provoked:
        group.provoked = True
        witness(ctx, group, "raises_alarm")
        ctx.tell("alarm_raised", at=group.at, who=the_group(ctx, group, 1))
        hearing.make_noise(ctx, hearing.SHOUT, group.at)
    return True


def _loses_heart(ctx: Context, group: Group, kind: MonsterKind, distance: int) -> bool:
    hp, afraid = sum(m.hp for m in group.members), "fear" in group.members[0].conditions
    if group.mood == "fleeing":
        if distance > SAFE_DISTANCE and not afraid:
            group.mood, group.goal, group.full_hp = "roaming", None, hp
    elif 100 * (group.full_hp - hp) > kind.courage // (2 if afraid else 1) * group.full_hp:
        group.mood = "fleeing"
        if can_see(ctx, group) and "stationary" not in kind.habits:
            witness(ctx, group, "flees")
            ctx.tell("foe_flees", at=group.at, who=the_group(ctx, group))
    return group.mood == "fleeing"


def _limps(ctx: Context, group: Group) -> bool:
    """The badly hurt lose ground, or a chase round a pillar would never end."""
    is_lame = any(2 * monster.hp < monster.max_hp for monster in group.members)
    return is_lame and ctx.rng.percent(LIMP_CHANCE)


def _move(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind, distance: int) -> None:
    if "stationary" in kind.habits or group.mood == "fleeing":
        witness(ctx, group, "stationary" if "stationary" in kind.habits else "flees")
    elif group.provoked and any(is_helpless(ctx.content, member) for member in group.members):
        return  # The rest stand by their fallen.
    elif "erratic" in kind.habits and ctx.rng.percent(ERRATIC_CHANCE):
        witness(ctx, group, "erratic")
        crowd.stagger(group)
    elif group.mood == "hunting" and group.goal:
        if not crowd.approach(group, group.goal):
            group.mood, group.goal = "roaming", None
    elif group.attitude == "helps" and distance <= CASTING_RANGE:
        crowd.approach(group, ctx.party.at)
    elif (ctx.state.turn + group.id) % 2 and distance <= ROAMING_RANGE and _is_restless(kind):
        crowd.roam(group)  # at half its pace


def _is_restless(kind: MonsterKind) -> bool:
    """Bosses keep to their lairs, and ambushers to their corners."""
    return "ambushes" not in kind.habits and "boss" not in kind.habits
