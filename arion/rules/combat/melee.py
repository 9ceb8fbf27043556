"""A round of close fighting, by either side."""

from arion.content.monsters import Attack
from arion.content.vocabulary import Slot
from arion.core.dice import Dice
from arion.rules import hearing
from arion.rules.combat import odds
from arion.rules.combat.blows import cause_of, fumble, land, slaying, swing
from arion.rules.conditions import inflict
from arion.rules.context import Context, Foe
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.harm import provoke
from arion.rules.memory import memory_of
from arion.rules.naming import the_group, who
from arion.rules.profile import clamp, is_helpless, magic_of, profile
from arion.rules.sight import can_see, if_seen
from arion.rules.spawning import FRONT_RANK
from arion.world.actors import Group, Hero
from arion.world.items import Item

MOST_EXPERTISE = 40
ARMOUR_LEARNING_CHANCE = 10


def hero_attacks(ctx: Context, hero: Hero, group: Group) -> None:
    """Blows left over from a kill fall on the next in the group."""
    weapon, name, told = odds.weapon_of(hero), the_group(ctx, group, 1), len(ctx.events)
    for _ in range(odds.blows(ctx, hero, weapon)):
        if not group.members or not _hero_blow(ctx, hero, weapon, Foe(group, group.members[0])):
            break
    if len(ctx.events) == told:
        ctx.tell("missed", by=hero, who=hero.name, whom=name)
    provoke(ctx, group)
    hearing.make_noise(ctx, hearing.FIGHTING)


def _hero_blow(ctx: Context, hero: Hero, weapon: Item | None, foe: Foe) -> bool:
    """Whether the hero can go on striking."""
    result = swing(ctx, odds.hero_odds(ctx, hero, weapon, foe).percent, foe)
    if result == "miss":
        return True
    damage = odds.melee_dice(ctx, weapon).roll(ctx.rng)
    if result == "fumble":
        fumble(ctx, hero, damage)
        return False
    wielded = weapon if weapon and ctx.kind(weapon).category == "weapon" else None
    magics = magic_of(ctx.content, wielded) if wielded else []
    damage = int(damage * slaying(ctx, magics, foe)) + profile(ctx.content, hero).to_damage
    damage += wielded.to_damage if wielded else 0
    land(ctx, hero, foe, max(damage, 1), "hits", result == "critical")
    practise(ctx, hero, weapon)
    for magic in magics if foe.monster.hp > 0 else ():
        apply(ctx, magic.on_hit, Use(hero, "a cursed weapon", victim=foe))
    return foe.group.at.steps_to(ctx.party.at) == 1 and foe.group in ctx.level.groups


def practise(ctx: Context, hero: Hero, weapon: Item | None) -> None:
    """A hit may teach; the less so, the more that the hero already knows."""
    skill = odds.skill_with(ctx, weapon)
    learnt = hero.expertise.get(skill, 0)
    if ctx.rng.below(5 * MOST_EXPERTISE) < MOST_EXPERTISE - learnt:
        hero.expertise[skill] = learnt + 1
    if odds.clumsiness(ctx, hero) and ctx.rng.percent(ARMOUR_LEARNING_CHANCE):
        hero.armour_expertise += 1


def hero_bashes(ctx: Context, hero: Hero, group: Group) -> None:
    """Weight counts most. Either side may be left off balance."""
    foe, shield = Foe(group, group.members[0]), hero.equipment.get(Slot.SHIELD)
    stats, kind = profile(ctx.content, hero).stats, ctx.species(group)
    result = swing(ctx, odds.hero_odds(ctx, hero, None, foe).percent, foe)
    if result in ("hit", "critical"):
        sides = 3 + (2 + ctx.kind(shield).armour if shield else 0)
        damage = Dice(1, sides, hero.weight // 60 + stats["str"] // 8).roll(ctx.rng)
        land(ctx, hero, foe, damage, "shield-bashes" if shield else "bashes", result == "critical")
        chance = hero.weight // 5 + 2 * stats["str"] + 15 * bool(shield) - 2 * kind.level
        if (
            foe.monster.hp > 0
            and "boss" not in kind.habits
            and ctx.rng.percent(clamp(chance, 5, 85))
        ):
            inflict(ctx, foe, "stun", ctx.rng.between(2, 3))
    else:
        ctx.tell("missed", by=hero, who=hero.name, whom=who(ctx, foe))
    provoke(ctx, group)
    risk_balance(ctx, hero)
    hearing.make_noise(ctx, hearing.BASHING)


def risk_balance(ctx: Context, hero: Hero) -> None:
    if ctx.rng.percent(45 - 2 * profile(ctx.content, hero).stats["dex"]):
        inflict(ctx, hero, "stun", ctx.rng.between(1, 2))


def group_attacks(ctx: Context, group: Group) -> None:
    name, told = the_group(ctx, group), len(ctx.events)
    front = [Foe(group, m) for m in group.members[:FRONT_RANK] if not is_helpless(ctx.content, m)]
    attacks = ctx.species(group).attacks
    for foe in front:
        for index, attack in enumerate(attacks):
            living = [member for member in ctx.party.members if member.hp > 0]
            in_reach = group.at.steps_to(ctx.party.at) == 1 and foe.monster.hp > 0
            if living and in_reach and not is_helpless(ctx.content, foe.monster):
                _monster_blow(ctx, foe, ctx.rng.choice(living), index, attack)
    if front and attacks and len(ctx.events) == told:
        several = len(group.members) > 1 and can_see(ctx, group)
        kind = "all_missed" if several else "missed"
        ctx.tell(kind, by=if_seen(ctx, front[0]), who=name, whom=ctx.hero.name)


def _monster_blow(ctx: Context, foe: Foe, hero: Hero, index: int, attack: Attack) -> None:
    result = swing(ctx, odds.monster_odds(ctx, foe, hero).percent, hero)
    if result == "parried":
        ctx.tell("parried", by=if_seen(ctx, foe), to=hero, whom=who(ctx, foe))
    elif result == "fumble":
        fumble(ctx, foe, attack.damage.roll(ctx.rng))
    elif result != "miss":
        if can_see(ctx, foe.group):
            felt = memory_of(ctx, foe.group).blows_felt
            felt[index] = felt.get(index, 0) + 1
        damage = attack.damage.roll(ctx.rng)
        if damage:
            damage = max(1, damage + profile(ctx.content, foe.monster).to_damage)
        land(ctx, foe, hero, damage, attack.verb, result == "critical")
        if hero.hp > 0:
            apply(ctx, attack.effects, Use(foe, cause_of(ctx, foe), victim=hero))
        if hero.hp <= 0 and can_see(ctx, foe.group):
            memory_of(ctx, foe.group).heroes_slain += 1
