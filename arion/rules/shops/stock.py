"""What is on the shelves. It turns over with each delivery."""

from arion.content.items import ItemKind
from arion.content.shops import ShopKind
from arion.rules.context import Context
from arion.rules.items import loot
from arion.rules.items.pack import free_letter, stack_for
from arion.rules.senses.naming import knows_kind
from arion.rules.shops.deliveries import deliveries
from arion.rules.shops.prices import UNKNOWN_VALUES
from arion.world.blueprint import ItemSpot
from arion.world.items import Item
from arion.world.shops import Shop, Ware

MOST_WARES = 24
LOOK_AHEAD = 4  # levels below the party's deepest that the stock comes from
AS_SEEN_CHANCE, ENCHANTED_CHANCE, GAMBLE_CHANCE = 15, 30, 70


def sells(trade: ShopKind, kind: ItemKind) -> bool:
    return kind.id in trade.staples or kind.id in trade.sells or kind.category in trade.sells


def is_staple(ctx: Context, shop: Shop, ware: Ware) -> bool:
    """Not a gamble of the same kind, which would give itself away by never running out."""
    item = ware.item
    is_plain = item.identified and not (item.ego or item.to_hit or item.armour_bonus)
    return item.kind in ctx.content.shops[shop.kind].staples and is_plain and not ware.paid


def shelve(ctx: Context, shop: Shop, item: Item, paid: int = 0) -> None:
    shelved = [ware.item for ware in shop.wares]
    as_well_known = [other for other in shelved if other.identified == item.identified]
    if stack := stack_for(ctx, item, as_well_known):
        ware = shop.wares[shelved.index(stack)]
        if not is_staple(ctx, shop, ware):
            stack.count += item.count
            ware.paid = max(ware.paid, paid)
    elif len(shelved) < MOST_WARES:
        item.letter, item.inscription = free_letter(shelved), ""
        shop.wares.append(Ware(item, paid))


def restock(ctx: Context, shop: Shop) -> None:
    latest, trade, rng = deliveries(ctx), ctx.content.shops[shop.kind], ctx.rng
    if shop.delivery == latest:
        return
    for _ in range(0 if shop.delivery is None else latest - shop.delivery):
        shop.wares = [
            ware
            for ware in shop.wares
            if is_staple(ctx, shop, ware) or not rng.percent(trade.turnover)
        ]
    in_stock = {ware.item.kind for ware in shop.wares if is_staple(ctx, shop, ware)}
    for staple in (staple for staple in trade.staples if staple not in in_stock):
        _put_out(ctx, shop, ItemSpot(at=shop.at, kind=staple))
    shop.delivery = latest
    depth = max(ctx.party.deepest, ctx.level.danger) + LOOK_AHEAD
    range_of_goods = [
        (kind, kind.frequency)
        for kind in ctx.content.items.values()
        if sells(trade, kind) and kind.depth[0] <= depth and kind.id not in trade.staples
        if kind.frequency and kind.value and not kind.cursed
    ]
    for _ in range(trade.shelves + len(trade.staples) - len(shop.wares) if range_of_goods else 0):
        kind = rng.weighted(range_of_goods)
        _stock(ctx, shop, kind, depth)
        range_of_goods = [
            goods for goods in range_of_goods if goods[0] is not kind
        ] or range_of_goods
    _stock_a_gamble(ctx, shop, depth)


def _stock_a_gamble(ctx: Context, shop: Shop, depth: int) -> None:
    """Something with no label. It may well do harm, and never resells at a gain."""
    trade = ctx.content.shops[shop.kind]
    unlabelled = [
        (kind, weight)
        for kind, weight in loot.at_depth(ctx.content.items.values(), depth)
        if kind.category in trade.sells and not knows_kind(ctx, Item(kind=kind.id))
        if kind.value <= 2 * UNKNOWN_VALUES[kind.category]
    ]
    if unlabelled and ctx.rng.percent(GAMBLE_CHANCE):
        shelve(ctx, shop, loot.plain_item(ctx.content, ctx.rng, ctx.rng.weighted(unlabelled).id))


def _stock(ctx: Context, shop: Shop, kind: ItemKind, depth: int) -> None:
    rng, plain = ctx.rng, ItemSpot(at=shop.at, kind=kind.id)
    if not kind.is_individual:
        count = rng.between(1, 4) * lot_size(kind)
        _put_out(ctx, shop, ItemSpot(at=shop.at, kind=kind.id, count=count))
    elif kind.category not in loot.ENCHANTABLE:
        _put_out(ctx, shop, plain)
    elif rng.percent(AS_SEEN_CHANCE):
        # Never better than it looks, or it could be bought, identified and sold at a profit.
        cursed = loot.enchanted(rng, kind, None, shop.at, -3)
        _put_out(ctx, shop, cursed if rng.one_in(3) else plain, as_seen=True)
    elif rng.percent(ENCHANTED_CHANCE + depth):
        egos = [e for e in ctx.content.egos.values() if loot.fits(e, kind)]
        good = loot.at_depth((e for e in egos if not e.cursed and not e.unique), depth - LOOK_AHEAD)
        ego = rng.weighted(good) if good and rng.percent(2 * depth) else None
        _put_out(ctx, shop, loot.enchanted(rng, kind, ego, shop.at, 1 + depth // 4))
    else:
        _put_out(ctx, shop, plain)


def _put_out(ctx: Context, shop: Shop, spot: ItemSpot, *, as_seen: bool = False) -> None:
    for item in loot.make_items(ctx.content, ctx.rng, spot, ctx.state.artifacts):
        if not as_seen:
            item.identified, item.curse_known = True, item.cursed
            item.labelled = ctx.kind(item).is_disguised
        shelve(ctx, shop, item)


def lot_size(kind: ItemKind) -> int:
    return 10 if kind.category == "ammunition" else 1


def lot(ctx: Context, shop: Shop, ware: Ware) -> int:
    """How many are sold at a time."""
    size = lot_size(ctx.kind(ware.item))
    return size if is_staple(ctx, shop, ware) else min(size, ware.item.count)
