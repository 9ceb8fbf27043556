"""Eating, drinking, reading, and working staffs and other charged things."""

from arion.content import effects
from arion.content.vocabulary import Category
from arion.formulas import items as formulas
from arion.rules.context import Context, Foe, Refusal
from arion.rules.creatures.profile import magic_of, profile
from arion.rules.effects.applying import apply
from arion.rules.effects.use import Use, tell_of_no_effect
from arion.rules.heroes import needs
from arion.rules.items.deduction import note_trial
from arion.rules.items.equipment import release
from arion.rules.items.identify import knows_power, learn_by_use, mark_tried, powers_of
from arion.rules.items.pack import at_hand
from arion.rules.senses.naming import an_item, bare_name, is_known_empty, the_item
from arion.rules.senses.sight import sight
from arion.world.items import Item
from arion.world.terrain import WATERS

MEALTIME = needs.HUNGRY + 30  # early enough that even a large party never feels the pangs

CONSUMED: dict[Category, str] = {
    "food": "ate",
    "mushroom": "ate",
    "drink": "drank",
    "potion": "drank",
    "scroll": "read",
}


def consume(ctx: Context, item: Item, use: Use) -> None:
    kind = ctx.kind(item)
    if kind.category == "scroll" and sight(ctx).blind:
        raise Refusal("cannot_read")
    used = release(ctx, item)
    ctx.tell(CONSUMED.get(kind.category, "used"), by=use.user, item=an_item(ctx, used))
    _unleash(ctx, used, 0, use)


def try_on_foe(ctx: Context, item: Item, foe: Foe) -> None:
    """What breaks on a monster, or is swallowed by one, works on it: a safe way to try it."""
    powers = ctx.kind(item).powers
    if powers and apply(ctx, powers[0], Use(foe, "a potion", splashed=True)):
        learn_by_use(ctx, item, 0)


def device_chance(ctx: Context, item: Item) -> int:
    hero, content = ctx.hero, ctx.content
    return formulas.device_chance(
        profile(content, hero).stats,
        hero.level,
        content.classes[hero.hero_class],
        magic_of(content, item),
        confused="confusion" in hero.conditions,
    )


def invoke(ctx: Context, item: Item, power: int, use: Use) -> None:
    """Failing to work it wastes the turn, but no charge."""
    if is_known_empty(ctx, item):
        raise Refusal("known_empty", item=the_item(ctx, item))
    name = bare_name(ctx, item)
    if not powers_of(ctx, item):
        ctx.tell("no_power", item=name)
    elif not ctx.rng.percent(device_chance(ctx, item)):
        ctx.tell("device_failed", item=name)
    elif not item.charges:
        item.known_empty = True
        ctx.tell("no_charges", item=name)
    else:
        item.charges -= 1
        ctx.tell("invoked", item=name)
        _unleash(ctx, item, power, use)


def _unleash(ctx: Context, item: Item, power: int, use: Use) -> None:
    powers, told = powers_of(ctx, item), len(ctx.events)
    trial = note_trial(ctx, use, power, max(1, len(powers)))
    if powers and apply(ctx, powers[power], use):
        learn_by_use(ctx, item, power)
        return
    mark_tried(ctx, item, trial)
    if len(ctx.events) > told:
        return
    if knows_power(ctx, item, power):
        tell_of_no_effect(ctx, powers[power] if powers else ())
    else:
        ctx.tell("nothing_seen")


def is_by_water(ctx: Context) -> bool:
    return any(ctx.level.terrain(cell) in WATERS for cell in (ctx.party.at, ctx.ahead))


def drink_water(ctx: Context) -> None:
    if not is_by_water(ctx):
        raise Refusal("no_water")
    needs.nourish(ctx, 0, needs.FULL)
    ctx.tell("drank_water")


def refresh(ctx: Context) -> None:
    """Eats and drinks unasked: only plain fare, the cheapest first, and never in a fight."""
    party = ctx.party
    if not ctx.state.automatic or party.foe is not None or min(party.food, party.water) > MEALTIME:
        return
    if party.water <= MEALTIME and is_by_water(ctx):
        drink_water(ctx)
    supplies: dict[Category, int] = {"food": party.food, "drink": party.water}
    for category, supply in supplies.items():
        fare = [item for item in at_hand(ctx, category) if _is_plain(ctx, item)]
        if fare and supply <= MEALTIME:
            cheapest = min(fare, key=lambda item: ctx.kind(item).value)
            consume(ctx, cheapest, Use(ctx.hero, an_item(ctx, cheapest, 1)))


def _is_plain(ctx: Context, item: Item) -> bool:
    harmless = effects.Nourish | effects.Heal | effects.Cure
    all_effects = [effect for power in ctx.kind(item).powers for effect in power]
    return bool(all_effects) and all(isinstance(effect, harmless) for effect in all_effects)
