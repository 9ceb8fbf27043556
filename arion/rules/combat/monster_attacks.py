"""A group's round of blows, which fall on the party's front rank."""

from arion.content.monsters import Attack
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat import odds
from arion.rules.combat.blows import cause_of, finds_opening, fumble, land, swing
from arion.rules.context import Context, Foe, Triggered
from arion.rules.creatures.profile import is_helpless, max_hp, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.heroes.party import front_rank
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import the_group, who
from arion.rules.senses.sight import can_see, if_seen
from arion.world.actors import Group, Hero
from arion.world.items import Item

HEALTHY = 2 / 3  # of full hit points: a warden's round leaves such a hero alive, to run


def leaders_weapon(ctx: Context, group: Group) -> Item | None:
    """What its leader wields, if its kind has hands."""
    weapons = (item for item in group.loot if ctx.kind(item).category == "weapon")
    return next(weapons, None) if ctx.species(group).has_hands else None


def spare_the_healthy(ctx: Context) -> None:
    ctx.spared += [m for m in ctx.party.members if m.hp >= HEALTHY * max_hp(ctx.content, m)]


def group_attacks(ctx: Context, group: Group) -> None:
    name, told = the_group(ctx, group), len(ctx.events)
    front = [Foe(group, m) for m in group.members[:FRONT_RANK] if not is_helpless(ctx.content, m)]
    attacks, group.goaded = ctx.species(group).attacks, 0
    if "warden" in ctx.species(group).habits:
        spare_the_healthy(ctx)
    for foe in front:
        for index, attack in enumerate(attacks):
            living = front_rank(ctx)
            in_reach = group.at.steps_to(ctx.party.at) == 1 and foe.monster.hp > 0
            if living and in_reach and not is_helpless(ctx.content, foe.monster):
                _monster_blow(ctx, foe, ctx.rng.choice(living), index, attack)
    if front and attacks and len(ctx.events) == told:
        several = len(group.members) > 1 and can_see(ctx, group)
        kind = "all_missed" if several else "missed"
        ctx.tell(
            kind,
            by=if_seen(ctx, front[0]),
            who=name,
            whom="the party" if ctx.party.members[1:] else ctx.hero.name,
        )


def _monster_blow(ctx: Context, foe: Foe, hero: Hero, index: int, attack: Attack) -> None:
    result = swing(ctx, odds.monster_odds(ctx, foe, hero).percent, hero)
    if result == "parried":
        ctx.tell("parried", by=if_seen(ctx, foe), to=hero, whom=who(ctx, foe))
        if finds_opening(ctx, hero):
            ctx.triggered.append(Triggered("parry", hero, foe))
    elif result == "fumble":
        fumble(ctx, foe, attack.damage.roll(ctx.rng))
    elif result != "miss":
        if can_see(ctx, foe.group):
            felt = memory_of(ctx, foe.group).blows_felt
            felt[index] = felt.get(index, 0) + 1
        damage = attack.damage.roll(ctx.rng)
        weapon = leaders_weapon(ctx, foe.group)
        if weapon and index == 0 and foe.monster is foe.group.members[0]:
            damage = max(damage, odds.melee_dice(ctx, weapon).roll(ctx.rng) + weapon.to_damage)
        if damage:
            damage = max(1, damage + profile(ctx.content, foe.monster).to_damage)
        land(ctx, foe, hero, damage, attack.verb, result == "critical")
        if hero.hp > 0:
            apply(ctx, attack.effects, Use(foe, cause_of(ctx, foe), victim=hero))
