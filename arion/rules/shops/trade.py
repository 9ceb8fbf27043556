"""Going into a shop, and its four services."""

import math

from arion.content.shops import ShopKind
from arion.rules.context import Context, Refusal
from arion.rules.items.equipment import check_can_leave, release
from arion.rules.items.identify import holds_secrets, identify, learn_kind, reveal
from arion.rules.items.loot import most_charges
from arion.rules.items.pack import belongings, check_can_take, copy_of, pay, stow
from arion.rules.places import clock
from arion.rules.senses.naming import (
    an_item,
    full_name,
    house_name,
    is_wrapped,
    knows_kind,
    the_item,
)
from arion.rules.shops import prices, stock
from arion.world.items import Item
from arion.world.shops import Shop, Ware

KNOCKING = 10  # gold, to have a keeper open up for the rest of the night


def is_shut(ctx: Context, shop: Shop) -> bool:
    at_night = ctx.level.light == "sky" and clock.is_night(ctx.state.turn)
    is_roused = shop.knocked_on == clock.day(ctx.state.turn)
    return at_night and ctx.content.shops[shop.kind].shuts_at_night and not is_roused


def knocking_fee(ctx: Context) -> int:
    """Or whoever came to sell, with an empty purse, would be left on the step."""
    return min(KNOCKING, ctx.party.gold)


def knock(ctx: Context, shop: Shop) -> None:
    _check_welcome(ctx, shop)
    pay(ctx, knocking_fee(ctx))
    shop.knocked_on = clock.day(ctx.state.turn)
    ctx.tell("opened_by_night", keeper=ctx.content.shops[shop.kind].keeper.name)


def _check_welcome(ctx: Context, shop: Shop) -> None:
    keeper = ctx.content.shops[shop.kind].keeper
    if ctx.party.foe is not None:
        raise Refusal("shop_during_fight")
    if ctx.state.turn < shop.barred_until:
        raise Refusal("barred_from_shop", keeper=keeper.name)


def enter(ctx: Context, shop: Shop) -> None:
    _check_welcome(ctx, shop)
    stock.restock(ctx, shop)
    ctx.party.shopping = True
    ctx.tell("shop_entered", shop=house_name(ctx, shop))


def leave(ctx: Context) -> None:
    ctx.party.shopping, ctx.party.haggle = False, None


def present_shop(ctx: Context) -> Shop:
    shop = ctx.level.shop_at(ctx.party.at)
    if not shop or not ctx.party.shopping:
        raise Refusal("not_in_shop")
    return shop


def house_here(ctx: Context) -> ShopKind:
    """The one on whose doorstep the party stands."""
    if not (shop := ctx.level.shop_at(ctx.party.at)):
        raise Refusal("not_in_shop")
    return ctx.content.shops[shop.kind]


def ware_by_letter(shop: Shop, letter: str) -> Ware:
    for ware in shop.wares:
        if ware.item.letter == letter:
            return ware
    raise Refusal("no_such_item")


def goods(ctx: Context, shop: Shop, ware: Ware) -> Item:
    """The lot that the party would get, if it can carry it."""
    item = copy_of(ware.item, stock.lot(ctx, shop, ware))
    item.letter = ""
    check_can_take(ctx, item)
    return item


def buy(ctx: Context, shop: Shop, ware: Ware, price: int) -> None:
    item = goods(ctx, shop, ware)
    pay(ctx, price)
    if not stock.is_staple(ctx, shop, ware):
        ware.item.count -= item.count
        if not ware.item.count:
            shop.wares.remove(ware)
    name, was_wrapped = an_item(ctx, item), is_wrapped(ctx, item)
    item.labelled = False
    look = an_item(ctx, item, 1)
    if was_wrapped:
        learn_kind(ctx, item)
    ctx.tell("bought", item=name, amount=price, letter=stow(ctx, item).letter)
    if was_wrapped:
        ctx.tell("unwrapped", look=look)


def sale_count(ctx: Context, item: Item) -> int:
    return item.count if ctx.kind(item).category in ("valuable", "ammunition") else 1


def sale_quote(ctx: Context, shop: Shop, item: Item) -> prices.Quote:
    return prices.selling_quote(ctx, shop, item, sale_count(ctx, item))


def objection(ctx: Context, shop: Shop, item: Item) -> str | None:
    """Why the keeper will not buy it. A curse counts only if the character knows of it."""
    trade, kind = ctx.content.shops[shop.kind], ctx.kind(item)
    if item.curse_known:
        return "refused_cursed"
    # For a disguised kind only its category may count, or the keeper would give it away.
    dealt_in = {
        ctx.content.items[i].category
        for i in (*trade.staples, *trade.sells)
        if i in ctx.content.items
    }
    by_look = kind.is_disguised and kind.category in dealt_in
    if not (by_look or kind.category in trade.buys or stock.sells(trade, kind)):
        return "refused_trade"
    if sale_quote(ctx, shop, item).fair < 1:
        return "refused_worthless"
    return None


def check_saleable(ctx: Context, shop: Shop, item: Item) -> None:
    check_can_leave(ctx, item)
    if reason := objection(ctx, shop, item):
        raise Refusal(reason, keeper=ctx.content.shops[shop.kind].keeper.name)


def sell(ctx: Context, shop: Shop, item: Item, price: int) -> None:
    """The keeper identifies it at once, and throws a bad bargain away."""
    sold = release(ctx, item, sale_count(ctx, item))
    ctx.party.gold += price
    ctx.tell("sold", item=an_item(ctx, sold), amount=price)
    was_unknown = holds_secrets(ctx, sold)
    identify(ctx, sold)
    is_bad = sold.cursed or not prices.apparent_value(ctx, sold)
    if was_unknown:
        keeper = ctx.content.shops[shop.kind].keeper.name
        ctx.tell(
            "bad_bargain" if is_bad else "sale_revealed", item=full_name(ctx, sold), keeper=keeper
        )
    if not is_bad:
        stock.shelve(ctx, shop, sold, math.ceil(price / sold.count))


def identify_for_a_fee(ctx: Context, shop: Shop, item: Item) -> None:
    if not holds_secrets(ctx, item):
        raise Refusal("already_known", item=the_item(ctx, item))
    pay(ctx, prices.identifying_price(ctx, shop))
    reveal(ctx, item)


def takes_charges(ctx: Context, item: Item) -> bool:
    """Whether it may be short of them, as far as the character knows."""
    if item.identified:
        return item.charges < most_charges(ctx.content, item)
    return item.known_empty or bool(knows_kind(ctx, item) and ctx.kind(item).charges)


def recharging_quote(ctx: Context, shop: Shop, item: Item) -> tuple[int, int]:
    """How many charges, and their price. Never none, so that there is always a price to name.

    What may still hold some has to be identified first, and the quote is for that alone.
    """
    if not (item.identified or item.known_empty):
        return 0, prices.identifying_price(ctx, shop)
    each, missing = (
        prices.charge_price(ctx, shop, item),
        most_charges(ctx.content, item) - item.charges,
    )
    count = max(1, min(missing, ctx.party.gold // each))
    return count, count * each


def recharge(ctx: Context, shop: Shop, item: Item) -> None:
    if not takes_charges(ctx, item):
        raise Refusal("nothing_to_recharge")
    count, price = recharging_quote(ctx, shop, item)
    pay(ctx, price)
    if not count:
        reveal(ctx, item)
        return
    identify(ctx, item)
    item.charges, item.known_empty = item.charges + count, False
    ctx.tell("recharged", item=full_name(ctx, item), amount=price)


def repair(ctx: Context, shop: Shop) -> None:
    """Mends all the party's armour at once."""
    price = prices.repair_price(ctx, shop)
    if not price:
        raise Refusal("nothing_to_recharge")
    pay(ctx, price)
    for item in belongings(ctx):
        item.wear = 0
    ctx.tell("repaired", amount=price)
