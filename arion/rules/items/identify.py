"""Finding out what items are."""

from arion.content.definition import Grants
from arion.content.effects import Power
from arion.rules.context import Context
from arion.rules.creatures.profile import magic_of
from arion.rules.items.pack import carried
from arion.rules.senses.naming import full_name, knows_kind
from arion.world.items import Item
from arion.world.knowledge import ItemTrial

SENSING_ODDS = 1500  # one turn in this many, divided among the hero's levels


def holds_secrets(ctx: Context, item: Item) -> bool:
    """Whether identifying it could teach anything, as far as the character can tell."""
    kind = ctx.kind(item)
    if kind.is_individual or kind.category == "ammunition":
        return not item.identified
    return not knows_kind(ctx, item)


def unidentified(ctx: Context) -> list[Item]:
    return [item for item in carried(ctx) if holds_secrets(ctx, item)]


def learn_kind(ctx: Context, item: Item) -> None:
    if not knows_kind(ctx, item):
        ctx.state.knowledge.known_kinds.append(item.kind)


def mark_tried(ctx: Context, item: Item, trial: ItemTrial) -> None:
    if not knows_kind(ctx, item):
        trials = ctx.state.knowledge.trials.setdefault(item.kind, [])
        if trial not in trials:
            trials.append(trial)


def identify(ctx: Context, item: Item) -> None:
    learn_kind(ctx, item)
    item.identified = True
    item.curse_known = item.cursed


def reveal(ctx: Context, item: Item) -> None:
    """Identifies a carried item, and says what it is."""
    identify(ctx, item)
    letter = f" ({item.letter})" if item in carried(ctx) else ""
    ctx.tell("identified", item=full_name(ctx, item) + letter)


def powers_of(ctx: Context, item: Item) -> list[Power]:
    return [power for magic in magic_of(ctx.content, item) for power in magic.powers]


def knows_power(ctx: Context, item: Item, index: int) -> bool:
    of_its_kind = index < len(ctx.kind(item).powers) and knows_kind(ctx, item)
    return item.identified or of_its_kind or index in item.known_powers


def learn_by_use(ctx: Context, item: Item, index: int) -> None:
    """One power has been seen to work. When all have, the item is known for what it is."""
    if knows_power(ctx, item, index):
        return
    if ctx.kind(item).is_individual:
        item.known_powers.append(index)
        if len(item.known_powers) < len(powers_of(ctx, item)):
            return
    if item.ego:
        identify(ctx, item)
    learn_kind(ctx, item)
    ctx.tell("learnt_by_use", item=full_name(ctx, item, 1))


def learn_by_wearing(ctx: Context, item: Item) -> None:
    if item.identified:
        return
    is_jewel = ctx.kind(item).is_disguised
    felt = [m for m in magic_of(ctx.content, item) if is_felt(m.grants)]
    if (is_jewel and (felt or knows_kind(ctx, item))) or ctx.ego(item) in felt:
        reveal(ctx, item)
    else:
        mark_tried(ctx, item, ItemTrial("worn"))


def is_felt(grants: Grants) -> bool:
    """Nobody could wear these and not notice."""
    senses = "blind" in grants.traits or "deaf" in grants.traits
    return bool(grants.stats or grants.pace or grants.light or grants.hearing or senses)


def sense_magic(ctx: Context) -> None:
    """Now and then the hero notices that a piece of gear is enchanted. Curses do not show."""
    if ctx.rng.below(SENSING_ODDS) >= ctx.hero.level + 10:
        return
    for item in carried(ctx):
        enchanted = item.ego or item.to_hit or item.to_damage or item.armour_bonus
        if enchanted and not (item.identified or item.sensed):
            item.sensed = True
            ctx.tell("magic_sensed", item=full_name(ctx, item), letter=item.letter)
            return
