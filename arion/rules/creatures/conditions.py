"""Afflictions and boons, on heroes and monsters alike."""

from arion.core.numbers import clamp
from arion.formulas.combat import RESISTANCE
from arion.rules.context import Context, Fighter, Foe, actor
from arion.rules.creatures.profile import profile
from arion.rules.senses.naming import who
from arion.rules.senses.sight import if_seen, witness

LONGEST = 2000
COWED = "cowed"  # a follower that hangs back, out of every blow's way
STEADIED, STEADIED_FOR = "steadied", 3  # turns in which a monster cannot be held again


def saving_chance(ctx: Context, target: Fighter) -> int:
    """Of shaking off an enemy's affliction."""
    if isinstance(target, Foe):
        kind = ctx.species(target.group)
        return clamp(25 + 3 * (kind.level - ctx.hero.level) + 40 * ("boss" in kind.habits), 5, 90)
    stats = profile(ctx.content, target).stats
    return min(90, stats["con"] + stats["int"] + target.level)


def inflict(ctx: Context, target: Fighter, condition: str, turns: int) -> bool:
    """Whether the party saw it take hold."""
    kind, body = ctx.content.conditions[condition], actor(target)
    figures = profile(ctx.content, body)
    if warded := figures.wards & {condition, *kind.brings}:
        if isinstance(target, Foe) and set(ctx.species(target.group).wards) & warded:
            witness(ctx, target.group, f"wards {condition}")
        if seen := if_seen(ctx, target):
            ctx.tell("unaffected", to=seen, who=who(ctx, target))
        return False
    for companion in kind.brings:
        inflict(ctx, target, companion, turns)
    if condition == "poison" and "poison" in figures.resists:
        turns = -(-turns // RESISTANCE)
    if condition in body.conditions:
        # Helplessness never adds up, or one lucky blow could be the end.
        if not kind.helpless:
            body.conditions[condition] = min(body.conditions[condition] + turns, LONGEST)
        return False
    seen = if_seen(ctx, target)
    ctx.happened.alarm |= kind.harmful and not isinstance(target, Foe)
    if seen:
        text = kind.begins.format(who=who(ctx, target))
        ours = not isinstance(target, Foe)
        kinds = ("afflicted", "boon") if ours else ("foe_afflicted", "foe_afflicted")
        ctx.tell(kinds[not kind.harmful], to=seen, text=text)
    # A hero's conditions are counted down before the hero's next action.
    body.conditions[condition] = turns + (not isinstance(target, Foe))
    return seen is not None


def lift(ctx: Context, target: Fighter, condition: str) -> bool:
    if actor(target).conditions.pop(condition, None) is None:
        return False
    if seen := if_seen(ctx, target):
        text = ctx.content.conditions[condition].ends.format(who=who(ctx, target))
        ctx.tell("condition_ends", to=seen, text=text)
    return seen is not None


def come_round(ctx: Context, target: Fighter) -> None:
    for condition in list(actor(target).conditions):
        if ctx.content.conditions[condition].helpless:
            lift(ctx, target, condition)


def wear_off(ctx: Context, target: Fighter) -> None:
    conditions, was_held = actor(target).conditions, False
    for condition in list(conditions) if actor(target).hp > 0 else ():
        conditions[condition] -= 1
        if conditions[condition] <= 0:
            lift(ctx, target, condition)
            kind = ctx.content.conditions[condition]
            was_held |= kind.helpless or "rooted" in kind.grants.traits
    if was_held and isinstance(target, Foe):
        conditions[STEADIED] = STEADIED_FOR
