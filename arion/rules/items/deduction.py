"""What an unknown look can still be. A kind is ruled out only if it could not have gone unseen."""

from arion.content import effects
from arion.content.effects import AnyEffect
from arion.content.items import ItemKind
from arion.rules.context import Context, Foe
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.effects.use import RANGE, Use
from arion.rules.items.identify import is_felt
from arion.rules.items.pack import carried
from arion.rules.senses.sight import can_see, first_group_ahead, sight
from arion.world.knowledge import ItemTrial

_ALWAYS_SHOW = (effects.Hurt, effects.Nourish, effects.Recall, effects.Map, effects.Create)


def note_trial(ctx: Context, use: Use, power: int, powers: int) -> ItemTrial:
    """What was so, and known to be, at a try."""
    hero, foe = use.user, first_group_ahead(ctx, RANGE)
    if isinstance(hero, Foe):
        return ItemTrial("used", (), power, powers)
    facts = {
        "hurt": hero.hp < max_hp(ctx.content, hero),
        "short_of_mana": hero.mana < max_mana(ctx.content, hero),
        "drained": bool(hero.drained),
        "cursed": any(item.curse_known for item in carried(ctx)),
        "facing_a_foe": bool(foe and can_see(ctx, foe)),
        "able_to_see": not sight(ctx).blind,
    }
    circumstances = tuple(fact for fact, holds in facts.items() if holds)
    return ItemTrial("used", circumstances, power, powers, tuple(hero.conditions))


def _must_show(effect: AnyEffect, trial: ItemTrial) -> bool:
    facts = trial.circumstances
    match effect:
        case effects.Heal(on="self", amount=amount):
            return "hurt" in facts and amount.count + amount.bonus > 0
        case effects.RestoreMana(amount=amount):
            return "short_of_mana" in facts and amount.count + amount.bonus > 0
        case effects.RestoreStats():
            return "drained" in facts
        case effects.RemoveCurse():
            return "cursed" in facts
        case effects.Cure(conditions=cured):
            return any(each in trial.conditions for each in cured)
        case effects.Bolt(only=None):
            return "facing_a_foe" in facts
        case effects.Illuminate():
            return "able_to_see" in facts
        case effects.DrainStat(on="self") | effects.Experience(on="self") | effects.Destruction():
            return True
    return isinstance(effect, _ALWAYS_SHOW)


def _survives(kind: ItemKind, trial: ItemTrial) -> bool:
    if trial.how == "worn":
        return not is_felt(kind.grants)
    if max(1, len(kind.powers)) != trial.powers:
        return False
    power = kind.powers[trial.power] if kind.powers else ()
    return not any(_must_show(effect, trial) for effect in power)


def candidates(ctx: Context, unknown: ItemKind) -> list[ItemKind]:
    """In the order of their names, which tells nothing."""
    knowledge = ctx.state.knowledge
    trials = knowledge.trials.get(unknown.id, [])
    kinds = (
        kind
        for kind in ctx.content.items.values()
        if kind.category == unknown.category and kind.id not in knowledge.known_kinds
        if all(_survives(kind, trial) for trial in trials)
    )
    return sorted(kinds, key=lambda kind: kind.name)
