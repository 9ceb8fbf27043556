"""Giving: to a companion, who uses the thing, or to a monster, who may think better of you."""

from arion.content.monsters import MonsterKind
from arion.content.vocabulary import Slot
from arion.rules.context import Context, Foe, Refusal
from arion.rules.effects.use import Use
from arion.rules.items.equipment import equip, natural_slot, release
from arion.rules.items.pack import merge, pay
from arion.rules.items.using import consume, try_on_foe
from arion.rules.monsters import dispositions
from arion.rules.senses.naming import an_item, the_group, the_item
from arion.rules.shops.prices import apparent_value
from arion.world.actors import Group, Hero
from arion.world.items import Item

FAIR_SWAY, MOST_SWAY, TITBIT = 50, 70, 45
OFFENCE_CHANCE = 8
_SWALLOWED = ("potion", "mushroom")


def can_use(ctx: Context, companion: Hero, item: Item) -> bool:
    kind = ctx.kind(item)
    has_hands = not companion.kind or ctx.content.monsters[companion.kind].has_hands
    wearable = kind.slot not in (None, Slot.LIGHT) and has_hands and not companion.stays
    return wearable or kind.category in _SWALLOWED


def give_to_companion(ctx: Context, companion: Hero, item: Item) -> None:
    if not can_use(ctx, companion, item):
        raise Refusal("no_use_for", to=companion, item=the_item(ctx, item))
    if slot := natural_slot(ctx, companion, item):
        equip(ctx, companion, item, slot)
    else:
        consume(ctx, item, Use(companion, an_item(ctx, item, 1)))


def give_to_monster(ctx: Context, group: Group, item: Item) -> None:
    """It drinks a potion, wields a weapon if it can, and keeps anything else."""
    kind = ctx.kind(item)
    if kind.category == "key":
        raise Refusal("key_is_needed")
    gift = release(ctx, item)
    ctx.tell("gave", at=group.at, item=an_item(ctx, gift), who=the_group(ctx, group))
    is_titbit = kind.category == "food" and "animal" in ctx.species(group).families
    worth = apparent_value(ctx, gift)
    if kind.category in _SWALLOWED:
        patient = Foe(group, min(group.members, key=lambda monster: monster.hp - monster.max_hp))
        try_on_foe(ctx, gift, patient)
    elif not is_titbit:
        merge(ctx, gift, group.loot)
    _weigh_gift(ctx, group, worth, TITBIT * is_titbit)


def give_gold(ctx: Context, group: Group, amount: int) -> None:
    pay(ctx, amount)
    ctx.tell("gave", at=group.at, item=f"{amount} gold", who=the_group(ctx, group))
    _weigh_gift(ctx, group, amount)


def bribe_for(kind: MonsterKind) -> int:
    """What it would think fair."""
    return 10 + 10 * kind.level**2


def _weigh_gift(ctx: Context, group: Group, worth: float, appeal: int = 0) -> None:
    """Beasts care only for food. A paltry gift changes nothing, and any bribe may offend.

    Only the first that tempts them counts, and nothing tempts those whose blood has been shed.
    """
    kind = ctx.species(group)
    if "animal" not in kind.families:
        appeal = min(MOST_SWAY, int(FAIR_SWAY * worth / bribe_for(kind)))
    if not group.members:
        return
    if group.bribed or sum(monster.hp for monster in group.members) < group.full_hp:
        ctx.tell("bribe_spurned", at=group.at, who=the_group(ctx, group, 1))
    elif appeal >= dispositions.SMILE and group.attitude != "helps":
        group.bribed = True
        if ctx.rng.percent(OFFENCE_CHANCE):
            group.attitude = "hates"
        else:
            dispositions.reconsider(ctx, group, appeal)
    dispositions.show_feelings(ctx, group)
