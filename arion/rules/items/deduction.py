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


def circumstances(ctx: Context, use: Use) -> tuple[str, ...]:
    """What was so, and known to be, at a try. The notebook prints these words."""
    hero, foe = use.user, first_group_ahead(ctx, RANGE)
    if isinstance(hero, Foe):
        return ()
    facts = {
        "hurt": hero.hp < max_hp(ctx.content, hero),
        "short of mana": hero.mana < max_mana(ctx.content, hero),
        "drained": bool(hero.drained),
        "cursed": any(item.curse_known for item in carried(ctx)),
        "facing a foe": bool(foe and can_see(ctx, foe)),
        "able to see": not sight(ctx).blind,
    }
    ailments = (ctx.content.conditions[condition].adjective for condition in hero.conditions)
    return (*(fact for fact, holds in facts.items() if holds), *ailments)


def _must_show(ctx: Context, effect: AnyEffect, facts: tuple[str, ...]) -> bool:
    match effect:
        case effects.Heal(on="self", amount=amount):
            return "hurt" in facts and amount.count + amount.bonus > 0
        case effects.RestoreMana(amount=amount):
            return "short of mana" in facts and amount.count + amount.bonus > 0
        case effects.RestoreStats():
            return "drained" in facts
        case effects.RemoveCurse():
            return "cursed" in facts
        case effects.Cure(conditions=cured):
            return any(ctx.content.conditions[each].adjective in facts for each in cured)
        case effects.Bolt(only=None):
            return "facing a foe" in facts
        case effects.Illuminate():
            return "able to see" in facts
        case effects.DrainStat(on="self") | effects.Experience(on="self") | effects.Destruction():
            return True
    return isinstance(effect, _ALWAYS_SHOW)


def _survives(ctx: Context, kind: ItemKind, trial: ItemTrial) -> bool:
    if trial.how == "worn":
        return not is_felt(kind.grants)
    if max(1, len(kind.powers)) != trial.powers:
        return False
    power = kind.powers[trial.power] if kind.powers else ()
    return not any(_must_show(ctx, effect, trial.circumstances) for effect in power)


def candidates(ctx: Context, unknown: ItemKind) -> list[ItemKind]:
    """In the order of their names, which tells nothing."""
    knowledge = ctx.state.knowledge
    trials = knowledge.trials.get(unknown.id, [])
    kinds = (
        kind
        for kind in ctx.content.items.values()
        if kind.category == unknown.category and kind.id not in knowledge.known_kinds
        if all(_survives(ctx, kind, trial) for trial in trials)
    )
    return sorted(kinds, key=lambda kind: kind.name)
