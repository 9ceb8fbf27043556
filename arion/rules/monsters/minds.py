"""Each group's choice: sleep, lie in wait, hunt, cast, fight, breed or flee."""

from arion.content.monsters import MonsterKind
from arion.rules import hearing
from arion.rules.combat.blows import cause_of
from arion.rules.combat.onslaught import group_attacks, weapon_of
from arion.rules.conditions import wear_off
from arion.rules.context import Context, Foe
from arion.rules.dispositions import is_hostile, provoke, size_up
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.harm import heal, suffer_poison
from arion.rules.memory import memory_of
from arion.rules.monsters.moving import Crowd
from arion.rules.naming import a_group, an_item, the_group, who
from arion.rules.pack import HEAVY, burden, lift
from arion.rules.profile import is_helpless, profile
from arion.rules.sight import can_see, if_seen, view_from, witness
from arion.rules.spawning import FRONT_RANK, LARGEST_GROUP, clear_cell_near, new_monster, spawn
from arion.world.actors import Group

ACTION = 100  # the energy that one costs
NOTICING_RANGE, CASTING_RANGE, AMBUSH_RANGE = 3, 6, 2
ROAMING_RANGE = 24  # further off, nobody could tell that they stand still
SAFE_DISTANCE = 10
ERRATIC_CHANCE, STAGGER_CHANCE, SKIRMISH_CHANCE = 35, 60, 50
BREEDING_CHANCE, MOST_GENERATIONS = 12, 8
REGENERATION_TURNS = 50
OVERLOADED_PACE = 0.7
STAMINA = 40


def party_pace(ctx: Context) -> int:
    pace = min(profile(ctx.content, member).pace for member in ctx.party.members)
    return int(pace * OVERLOADED_PACE) if burden(ctx) == HEAVY else pace


def monsters_act(ctx: Context) -> None:
    """Speed decides who acts how often: a group gains energy at its pace over the party's."""
    crowd, pace, groups = Crowd(ctx), party_pace(ctx), ctx.level.groups
    for group in list(groups):
        if not group.members or group not in groups:
            continue
        kind, leader = ctx.content.monsters[group.kind], group.members[0]
        own = profile(ctx.content, leader).pace if leader.conditions else kind.pace
        group.energy += ACTION * own // pace
        while group.energy >= ACTION and group.members and ctx.hero.hp > 0 and not ctx.journey:
            group.energy -= ACTION
            _act(ctx, crowd, group, kind)
            if ctx.hero.hp <= 0 and can_see(ctx, group):
                memory_of(ctx, group).heroes_slain += 1
        for monster in tuple(group.members):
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
    if group.mood == "asleep" or (
        ailing and all(is_helpless(ctx.content, m) for m in group.members)
    ):
        return
    if group.mood == "disguised":
        if distance == 1:
            provoke(ctx, group)
            witness(ctx, group, "disguise")
            ctx.tell("unmasked", at=group.at, disguise=kind.disguise, who=a_group(ctx, group))
        return
    sees = distance <= CASTING_RANGE and _sees_party(ctx, group, kind, distance)
    if sees and group.mood != "fleeing":
        sees = _spot_party(ctx, group, kind)
    shaken = group.provoked or ailing or group.mood == "fleeing"
    if shaken and _loses_heart(ctx, group, kind, distance) and crowd.retreat(group):
        return
    if not (sees and group.mood != "roaming" and _fights(ctx, crowd, group, kind, distance)):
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
    first_sight = group.goal is None
    group.mood, group.goal = "hunting", ctx.party.at
    if first_sight and "ambushes" in kind.habits:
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
    elif afraid or 100 * (group.full_hp - hp) > kind.courage * group.full_hp:
        group.mood = "fleeing"
        if can_see(ctx, group) and "stationary" not in kind.habits:
            witness(ctx, group, "flees")
            ctx.tell("foe_flees", at=group.at, who=the_group(ctx, group))
    return group.mood == "fleeing"


def _fights(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind, distance: int) -> bool:
    """Whether the group found something better to do than to come closer."""
    rng, confused = ctx.rng, "confusion" in group.members[0].conditions
    if confused and rng.percent(STAGGER_CHANCE):
        crowd.stagger(group)
    elif "breeds" in kind.habits and rng.percent(BREEDING_CHANCE):
        _breed(ctx, group, kind)
    elif _catches_breath(ctx, group, kind) or _takes_up_weapon(ctx, group, kind):
        pass
    elif kind.spells and not confused and rng.percent(kind.casts):
        _cast(ctx, group, kind)
        # With a back rank to do the casting, the front is free to fight.
        if len(group.members) > FRONT_RANK:
            group_attacks(ctx, group)
    elif "keeps_away" in kind.habits and distance > 1:
        witness(ctx, group, "keeps_away")
        return distance > NOTICING_RANGE or not rng.one_in(4)
    elif distance == 1:
        if not (
            "keeps_away" in kind.habits and rng.percent(SKIRMISH_CHANCE) and crowd.retreat(group)
        ):
            group_attacks(ctx, group)
    else:
        return False
    crowd.recount()
    return True


def _catches_breath(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    """The odds of resting are the share of its stamina that the group has used."""
    if kind.is_lifeless or group.at.steps_to(ctx.party.at) > 1:
        return False
    if ctx.rng.below(STAMINA + 2 * kind.level) >= group.fatigue:
        group.fatigue += 1
        return False
    group.fatigue = max(0, group.fatigue - 2)
    if can_see(ctx, group):
        ctx.tell("foe_rests", at=group.at, who=the_group(ctx, group))
    return True


def _takes_up_weapon(ctx: Context, group: Group, kind: MonsterKind) -> bool:
    pile = ctx.level.pile(group.at) if kind.has_hands else []
    weapon = next((item for item in pile if ctx.kind(item).category == "weapon"), None)
    if not weapon or weapon_of(ctx, group):
        return False
    group.loot.append(lift(ctx, weapon, group.at))
    if can_see(ctx, group):
        ctx.tell("foe_arms", at=group.at, who=the_group(ctx, group, 1), item=an_item(ctx, weapon))
    return True


def _cast(ctx: Context, group: Group, kind: MonsterKind) -> None:
    index = ctx.rng.below(len(kind.spells))
    spell = kind.spells[index]
    caster = Foe(group, next(m for m in group.members[::-1] if not is_helpless(ctx.content, m)))
    seen = if_seen(ctx, caster)
    if seen and index not in memory_of(ctx, group).spells:
        memory_of(ctx, group).spells.append(index)
    ctx.tell("foe_casts", by=seen, who=who(ctx, caster), verb=spell.verb)
    apply(ctx, spell.effects, Use(caster, cause_of(ctx, caster)))


def _breed(ctx: Context, group: Group, kind: MonsterKind) -> None:
    if group.generation >= MOST_GENERATIONS:
        return
    group.generation += 1
    if len(group.members) < LARGEST_GROUP:
        group.members.append(new_monster(ctx.rng, kind))
        group.full_hp += group.members[-1].hp
    elif at := clear_cell_near(ctx, group.at, 1):
        spawn(ctx.state, ctx.level, ctx.rng, kind, at, 1).generation = group.generation
    if can_see(ctx, group):
        witness(ctx, group, "breeds")
        ctx.tell("foe_breeds", at=group.at, who=the_group(ctx, group))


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
    elif distance <= ROAMING_RANGE and _is_restless(kind) and ctx.rng.one_in(2):
        crowd.roam(group)


def _is_restless(kind: MonsterKind) -> bool:
    """Bosses keep to their lairs, and ambushers to their corners."""
    return "ambushes" not in kind.habits and "boss" not in kind.habits
