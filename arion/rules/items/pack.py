"""The party's one pack: letters, stacks and weight. And piles on the floor."""

import string
from operator import attrgetter

import msgspec

from arion.content.vocabulary import Category
from arion.core.geometry import Cell
from arion.core.words import counted
from arion.formulas.items import MOST_STACKS
from arion.rules.context import Context, Refusal
from arion.rules.creatures.profile import items_in_use, profile
from arion.rules.senses.naming import an_item, full_name, is_wrapped, the_item
from arion.world.items import Item

MOST_MENTIONED = 6
POCKETED = ("gold", "page")  # these take no room
# Pounds for each point of strength: the limits of a light load, of a normal pace, and of lifting.
LIGHT_LOAD, FULL_LOAD, UTMOST_LOAD = 5, 10, 20
LIGHT, ENCUMBERED, HEAVY = range(3)


def carried(ctx: Context) -> list[Item]:
    """All that has a letter: what the hero holds and wears, then the pack."""
    return [*ctx.hero.equipment.values(), *ctx.party.pack]


def at_hand(ctx: Context, category: Category) -> list[Item]:
    """What a rule may use unasked: from the pack, or merely held for want of a better place."""
    in_use = items_in_use(ctx.content, ctx.hero)
    held = [item for item in ctx.hero.equipment.values() if item not in in_use and not item.cursed]
    return [item for item in (*ctx.party.pack, *held) if ctx.kind(item).category == category]


def belongings(ctx: Context) -> list[Item]:
    """The companions' gear too."""
    return [item for m in ctx.party.members for item in m.equipment.values()] + ctx.party.pack


def by_letter(ctx: Context, letter: str) -> Item:
    for item in carried(ctx):
        if item.letter == letter:
            return item
    raise Refusal("no_such_item")


def free_letter(taken: list[Item]) -> str:
    letters = {item.letter for item in taken}
    return next(letter for letter in string.ascii_letters if letter not in letters)


def weight(ctx: Context, item: Item) -> float:
    return round(ctx.kind(item).weight * item.count, 1)


def load(ctx: Context) -> float:
    weights = ctx.content.weights
    return round(sum([weights[item.kind] * item.count for item in belongings(ctx)]), 1)


def load_limit(ctx: Context, band: int = FULL_LOAD) -> int:
    bearers = (member for member in ctx.party.members if not member.stays)
    return band * sum(profile(ctx.content, member).stats["str"] for member in bearers)


def burden(ctx: Context) -> int:
    pounds, strength = load(ctx), load_limit(ctx, 1)
    return (pounds > LIGHT_LOAD * strength) + (pounds > FULL_LOAD * strength)


def stack_for(ctx: Context, item: Item, among: list[Item]) -> Item | None:
    """Items that could hide anything never stack, so stacking tells nothing."""
    if ctx.kind(item).is_individual:
        return None
    return next((other for other in among if _likeness(other) == _likeness(item)), None)


_likeness = attrgetter("kind", "label", "origin", "fuel")


def merge(ctx: Context, item: Item, into: list[Item]) -> Item:
    stack = stack_for(ctx, item, into)
    if not stack:
        into.append(item)
        return item
    stack.count += item.count
    stack.identified |= item.identified
    stack.inscription = stack.inscription or item.inscription
    return stack


def copy_of(item: Item, count: int) -> Item:
    return msgspec.structs.replace(item, count=count, known_powers=list(item.known_powers))


def split(item: Item, count: int, source: list[Item]) -> Item:
    """Takes that many off a stack in `source`."""
    if count >= item.count:
        source.remove(item)
        return item
    item.count -= count
    return copy_of(item, count)


def has_room(ctx: Context, item: Item) -> bool:
    """What is wrapped needs a place of its own, or a full pack would tell what it looks like."""
    pack = ctx.party.pack
    stacks = stack_for(ctx, item, pack) is not None and not is_wrapped(ctx, item)
    return len(pack) < MOST_STACKS or stacks


def check_can_take(ctx: Context, item: Item) -> None:
    if not has_room(ctx, item):
        raise Refusal("pack_full", item=the_item(ctx, item))
    if weight(ctx, item) and load(ctx) + weight(ctx, item) > load_limit(ctx, UTMOST_LOAD):
        raise Refusal("too_heavy", item=the_item(ctx, item))


def pay(ctx: Context, price: int) -> None:
    if price > ctx.party.gold:
        raise Refusal("too_dear", price=price, gold=ctx.party.gold)
    ctx.party.gold -= price


def give_letter(ctx: Context, item: Item) -> None:
    """An item that comes back takes its old letter, if that is still free."""
    others = carried(ctx)
    if not item.letter or any(other.letter == item.letter for other in others):
        item.letter = free_letter(others)


def stow(ctx: Context, item: Item) -> Item:
    """Puts an item in the pack or, if that is full, at the party's feet."""
    if not has_room(ctx, item):
        ctx.tell("pack_overflows", item=the_item(ctx, item))
        return lay(ctx, item, ctx.party.at)
    give_letter(ctx, item)
    return merge(ctx, item, ctx.party.pack)


def lay(ctx: Context, item: Item, at: Cell) -> Item:
    return merge(ctx, item, ctx.level.piles.setdefault(ctx.level.index(at), []))


def lift(ctx: Context, item: Item, at: Cell) -> Item:
    index = ctx.level.index(at)
    ctx.level.piles[index].remove(item)
    if not ctx.level.piles[index]:
        del ctx.level.piles[index]
    return item


def pick_up(ctx: Context, item: Item) -> None:
    category = ctx.kind(item).category
    if category not in POCKETED:
        check_can_take(ctx, item)
    lift(ctx, item, ctx.party.at)
    if category == "gold":
        ctx.party.gold += item.count
        ctx.tell("gold_found", amount=item.count)
    elif category == "page":
        _keep_page(ctx, item.label)
    else:
        is_relic = any(page.relic == item.kind for page in ctx.content.diary.values())
        if is_relic and item.kind not in ctx.state.relics:
            ctx.state.relics.append(item.kind)
        stack = stow(ctx, item)
        ctx.tell("picked_up", item=full_name(ctx, stack), letter=stack.letter)


def _keep_page(ctx: Context, page: str) -> None:
    """One that a map-maker has left lying about is the first that is still missing."""
    pages, diary = ctx.state.knowledge.pages, ctx.content.diary
    missing = [each for each in (page, *diary) if each in diary and each not in pages]
    if missing:
        pages.append(missing[0])
        ctx.tell("page_found")
        ctx.happened.page_found = missing[0]


def notice_floor(ctx: Context) -> None:
    """Pockets any gold or page underfoot, and mentions the rest."""
    for item in list(ctx.level.pile(ctx.party.at)):
        if ctx.kind(item).category in POCKETED:
            pick_up(ctx, item)
    if pile := ctx.level.pile(ctx.party.at):
        names = [an_item(ctx, item) for item in pile[:MOST_MENTIONED]]
        if more := len(pile) - len(names):
            names.append(f"and {counted(more, 'other thing')}")
        ctx.tell("items_here", items=", ".join(names))
