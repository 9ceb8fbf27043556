"""Effects on the body and mind."""

from arion.content import effects
from arion.content.vocabulary import STAT_NAMES
from arion.core.numbers import clamp
from arion.formulas.stats import HIGHEST_STAT, LOWEST_STAT
from arion.rules.context import Context, Foe, actor
from arion.rules.creatures.conditions import inflict, lift, saving_chance
from arion.rules.creatures.harm import heal, wound
from arion.rules.creatures.profile import max_mana, profile
from arion.rules.effects.use import Use, heroes, rolled, targets
from arion.rules.heroes import needs
from arion.rules.heroes.experience import gain_experience, threshold
from arion.rules.heroes.party import raise_companion
from arion.rules.monsters.dispositions import provoke
from arion.rules.monsters.states import is_unaware
from arion.rules.senses.naming import who
from arion.rules.senses.sight import if_seen
from arion.world.actors import Hero


def deathspell(ctx: Context, effect: effects.Deathspell, use: Use) -> bool:
    for target in targets(ctx, use, "foe"):
        if isinstance(target, Foe) and "boss" in ctx.species(target.group).habits:
            provoke(ctx, target.group)
            ctx.tell("unaffected", to=if_seen(ctx, target), who=who(ctx, target))
            return False
        ours, theirs = actor(use.user).hp, actor(target).hp
        ctx.tell("deathspell", to=if_seen(ctx, target), who=who(ctx, target))
        wound(ctx, target, ours, use.cause)
        wound(ctx, use.user, theirs, use.cause)
        return True
    return False


def mend(ctx: Context, effect: effects.Heal, use: Use) -> bool:
    noticed = False
    for target in targets(ctx, use, effect.on):
        gained = heal(ctx, target, rolled(ctx, effect.amount, effect.per_level, use))
        if gained and if_seen(ctx, target):
            kind = "foe_healed" if isinstance(target, Foe) else "healed"
            ctx.tell(kind, to=target, amount=gained, who=who(ctx, target))
            noticed = True
    return noticed


def restore_mana(ctx: Context, effect: effects.RestoreMana, use: Use) -> bool:
    for hero in heroes(ctx, use):
        before = hero.mana
        hero.mana = clamp(before + effect.amount.roll(ctx.rng), 0, max_mana(ctx.content, hero))
        if hero.mana != before:
            ctx.tell("mana_restored" if hero.mana > before else "mana_lost", to=hero)
            return True
    return False


def restore_stamina(ctx: Context, effect: effects.RestoreStamina, use: Use) -> bool:
    tired = [hero for hero in heroes(ctx, use) if hero.fatigue]
    for hero in tired:
        hero.fatigue = max(0, hero.fatigue - max(0, effect.amount.roll(ctx.rng)))
        ctx.tell("stamina_restored", to=hero)
    return bool(tired)


def bring_on(ctx: Context, effect: effects.Condition, use: Use) -> bool:
    hostile = effect.on not in effects.OWN_SIDE and ctx.content.conditions[effect.condition].harmful
    noticed = False
    for target in targets(ctx, use, effect.on, effect.only):
        if effect.spares_unaware and isinstance(target, Foe) and is_unaware(target.group):
            continue
        if hostile and isinstance(target, Foe):
            provoke(ctx, target.group)
        is_caught = isinstance(target, Foe) and set(effect.catches) & set(
            ctx.species(target.group).habits
        )
        if is_caught or not (
            hostile and ctx.rng.percent(saving_chance(ctx, target) - effect.potency)
        ):
            noticed |= inflict(ctx, target, effect.condition, effect.turns.roll(ctx.rng))
        elif not use.victim and if_seen(ctx, target):
            ctx.tell("resisted", to=target, who=who(ctx, target))
    return noticed


def cure(ctx: Context, effect: effects.Cure, use: Use) -> bool:
    patients = targets(ctx, use, "party" if effect.on == "ally" else effect.on)
    patients = [one for one in patients if actor(one).conditions.keys() & set(effect.conditions)]
    patients = patients[:1] if effect.on == "ally" else patients
    lifted = [lift(ctx, one, condition) for one in patients for condition in effect.conditions]
    return any(lifted)


def nourish(ctx: Context, effect: effects.Nourish, use: Use) -> bool:
    if use.splashed or use.missed:
        return False
    needs.nourish(ctx, effect.food, effect.water)
    if min(effect.food, effect.water) < 0:
        ctx.tell("famished" if effect.food < 0 else "dried_out")
    else:
        ctx.tell("fed" if effect.food >= effect.water else "quenched")
    return True


def change_stat(ctx: Context, effect: effects.ChangeStat, use: Use) -> bool:
    for hero in heroes(ctx, use):
        before = hero.stats[effect.stat]
        hero.stats[effect.stat] = after = clamp(before + effect.amount, LOWEST_STAT, HIGHEST_STAT)
        if after != before:
            kind = "stat_raised" if after > before else "stat_lowered"
            ctx.tell(kind, to=hero, stat=STAT_NAMES[effect.stat])
            return True
    return False


def _is_sustained(ctx: Context, hero: Hero) -> bool:
    sustained = "sustained" in profile(ctx.content, hero).traits
    if sustained:
        ctx.tell("sustained", to=hero)
    return sustained


def drain_stat(ctx: Context, effect: effects.DrainStat, use: Use) -> bool:
    victims = heroes(ctx, use, effect.on)
    for hero in victims:
        lost = hero.drained.get(effect.stat, 0)
        if not _is_sustained(ctx, hero) and hero.stats[effect.stat] - lost > LOWEST_STAT:
            hero.drained[effect.stat] = lost + 1
            ctx.tell("stat_drained", to=hero, stat=STAT_NAMES[effect.stat])
    return bool(victims)


def restore_stats(ctx: Context, effect: effects.RestoreStats, use: Use) -> bool:
    drained = [hero for hero in heroes(ctx, use) if hero.drained]
    for hero in drained:
        hero.drained.clear()
        ctx.tell("stats_restored", to=hero)
    return bool(drained)


def experience(ctx: Context, effect: effects.Experience, use: Use) -> bool:
    reached = heroes(ctx, use, effect.on)
    for hero in reached:
        if effect.percent > 0 or not _is_sustained(ctx, hero):
            ctx.tell("wiser" if effect.percent > 0 else "life_drained", to=hero)
            span = threshold(hero.level + 1) - threshold(hero.level)
            gain_experience(ctx, hero, span * effect.percent // 100)
    return bool(reached)


def resurrect(ctx: Context, effect: effects.Resurrect, use: Use) -> bool:
    fallen = ctx.party.fallen[:1] if isinstance(use.user, Hero) else []
    for companion in fallen:
        raise_companion(ctx, companion)
    return bool(fallen)
