"""Holding and wearing, and the one door by which any item leaves the party: curses guard it."""

from arion.content.vocabulary import FINGERS, Slot
from arion.formulas.stats import can_manage, requirements
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import items_in_use, profile
from arion.rules.items.identify import learn_by_wearing
from arion.rules.items.pack import give_letter, lay, split, stow
from arion.rules.senses.naming import an_item, bare_name, the_item
from arion.world.actors import Hero
from arion.world.items import Item


def slot_of(hero: Hero, item: Item) -> Slot | None:
    for slot, worn in hero.equipment.items():
        if worn is item:
            return slot
    return None


def wearer_of(ctx: Context, item: Item) -> Hero | None:
    return next((member for member in ctx.party.members if slot_of(member, item)), None)


def check_can_leave(ctx: Context, item: Item) -> None:
    if item.cursed and (wearer := wearer_of(ctx, item)):
        raise Refusal("stuck_by_curse", to=wearer, item=the_item(ctx, item))


def release(ctx: Context, item: Item, count: int = 1) -> Item:
    """Takes that many from wherever the party has them."""
    check_can_leave(ctx, item)
    for member in ctx.party.members:
        if slot := slot_of(member, item):
            return member.equipment.pop(slot)
    return split(item, count, ctx.party.pack)


def natural_slot(ctx: Context, hero: Hero, item: Item) -> Slot | None:
    """Where it would go. A ring takes a bare finger, or else one that it can get at."""
    slot = ctx.kind(item).slot
    if slot is not Slot.LEFT_RING:
        return slot
    worn = hero.equipment
    return min(FINGERS, key=lambda finger: 1 + worn[finger].cursed if finger in worn else 0)


def displaced_by(ctx: Context, hero: Hero, item: Item, slot: Slot) -> list[Item]:
    worn = hero.equipment
    slots = [slot]
    if slot is Slot.WEAPON and ctx.kind(item).two_handed:
        slots.append(Slot.SHIELD)
    if slot is Slot.SHIELD and Slot.WEAPON in worn and ctx.kind(worn[Slot.WEAPON]).two_handed:
        slots.append(Slot.WEAPON)
    return [worn[taken] for taken in slots if taken in worn]


def shortfall(ctx: Context, hero: Hero, item: Item) -> str | None:
    """What the item asks for that the hero lacks."""
    kind, stats = ctx.kind(item), profile(ctx.content, hero).stats
    if can_manage(stats, kind, enchanted=is_known_enchanted(item)):
        return None
    strength, might = requirements(kind, enchanted=is_known_enchanted(item))
    if stats["str"] < strength:
        return f"{strength} strength"
    return f"{might} might (twice strength, plus dexterity)"


def is_known_enchanted(item: Item) -> bool:
    return item.identified and max(item.to_hit, item.to_damage, item.armour_bonus) > 0


def equip(ctx: Context, hero: Hero, item: Item, slot: Slot) -> None:
    displaced = displaced_by(ctx, hero, item, slot)
    for each in (item, *displaced):
        check_can_leave(ctx, each)
    if needs := shortfall(ctx, hero, item):
        raise Refusal("too_weak", to=hero, item=the_item(ctx, item), needs=needs)
    item = release(ctx, item)
    item.slung = False
    give_letter(ctx, item)
    displaced = [release(ctx, old) for old in displaced if old is not item]
    hero.equipment[slot] = item
    for old in displaced:
        stow(ctx, old)
    ctx.tell("held" if slot.is_held else "worn", by=hero, item=an_item(ctx, item))
    if item in items_in_use(ctx.content, hero):
        learn_by_wearing(ctx, item)
    if item.cursed:
        item.curse_known = True
        ctx.tell("curse_grips", by=hero, item=bare_name(ctx, item))


def unequip(ctx: Context, item: Item) -> None:
    wearer = wearer_of(ctx, item)
    slot = wearer and slot_of(wearer, item)
    release(ctx, item)
    ctx.tell(
        "let_go" if slot and slot.is_held else "taken_off", by=wearer, item=the_item(ctx, item)
    )
    stow(ctx, item)


def exchange(ctx: Context) -> None:
    """Swaps the weapon in hand with the one on the belt. A shield makes way, and comes back."""
    worn = ctx.hero.equipment
    held, spare = worn.get(Slot.WEAPON), worn.get(Slot.SPARE)
    if not held and not spare:
        raise Refusal("nothing_to_exchange")
    for item in displaced_by(ctx, ctx.hero, spare, Slot.WEAPON) if spare else [worn[Slot.WEAPON]]:
        check_can_leave(ctx, item)
    worn.pop(Slot.SPARE, None)
    if held:
        worn[Slot.SPARE] = release(ctx, held)
    if not spare:
        ctx.tell("hands_emptied")
        return
    worn[Slot.WEAPON] = spare
    ctx.tell("held", item=an_item(ctx, spare))
    if ctx.kind(spare).two_handed and Slot.SHIELD in worn:
        worn[Slot.SHIELD].slung = True
        unequip(ctx, worn[Slot.SHIELD])
    elif not ctx.kind(spare).two_handed and Slot.SHIELD not in worn:
        shield = next((item for item in ctx.party.pack if item.slung), None)
        if shield and not shortfall(ctx, ctx.hero, shield):
            equip(ctx, ctx.hero, shield, Slot.SHIELD)


def drop(ctx: Context, item: Item, count: int) -> None:
    dropped = release(ctx, item, count)
    ctx.tell("dropped", item=an_item(ctx, dropped))
    lay(ctx, dropped, ctx.party.at)
