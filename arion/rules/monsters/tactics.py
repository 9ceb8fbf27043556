"""What a group does with the party in its sight: strike, cast, breed, rest or arm itself."""

from arion.content.monsters import MonsterKind
from arion.formulas.combat import FRONT_RANK
from arion.rules.combat.blows import cause_of
from arion.rules.combat.monster_attacks import group_attacks, weapon_of
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import is_helpless, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use
from arion.rules.items.pack import lift
from arion.rules.monsters.bands import LARGEST_GROUP
from arion.rules.monsters.moving import Crowd
from arion.rules.monsters.spawning import clear_cell_near, new_monster, spawn
from arion.rules.senses.memory import memory_of
from arion.rules.senses.naming import an_item, the_group, who
from arion.rules.senses.sight import can_see, if_seen, witness
from arion.world.actors import Group

STAGGER_CHANCE, SKIRMISH_CHANCE, CLOSING_CHANCE = 60, 50, 25
PREFERRED_RANGE = 3  # of those that keep away
BREEDING_CHANCE, MOST_GENERATIONS = 12, 8
STAMINA = 40  # and two more for each level


def fight(ctx: Context, crowd: Crowd, group: Group, kind: MonsterKind, distance: int) -> bool:
    """Whether the group found something better to do than to come closer."""
    rng, confused = ctx.rng, "confusion" in group.members[0].conditions
    if confused and rng.percent(STAGGER_CHANCE):
        crowd.stagger(group)
    elif "breeds" in kind.habits and rng.percent(BREEDING_CHANCE):
        _breed(ctx, group, kind)
    elif _catches_breath(ctx, group, kind) or _takes_up_weapon(ctx, group, kind):
        pass
    elif kind.spells and rng.percent(kind.casts):
        _cast(ctx, group, kind)
        # With a back rank to do the casting, the front is free to fight.
        if len(group.members) > FRONT_RANK:
            group_attacks(ctx, group)
    elif "keeps_away" in kind.habits and distance > 1:
        witness(ctx, group, "keeps_away")
        return distance > PREFERRED_RANGE or not rng.percent(CLOSING_CHANCE)
    elif distance == 1:
        skirmishes = "keeps_away" in kind.habits and rng.percent(SKIRMISH_CHANCE)
        if not (skirmishes and crowd.retreat(group)):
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
    seen, miscasts = if_seen(ctx, caster), profile(ctx.content, caster.monster).miscasts
    if miscasts and ctx.rng.percent(miscasts):
        ctx.tell("foe_miscasts", by=seen, who=who(ctx, caster))
        return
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
