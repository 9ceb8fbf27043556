"""Prices, from what the character knows.

A keeper never sells below an item's apparent value, and never pays more than half of it. So no
round of buying and selling can make a profit, however well it is haggled.
"""

import math
from typing import NamedTuple

from arion.content.vocabulary import Category
from arion.formulas.items import FAIR_MARGIN, OPENING_MARGIN, value_of_bonuses
from arion.rules.context import Context
from arion.rules.creatures.profile import profile
from arion.rules.items.loot import most_charges
from arion.rules.items.pack import belongings
from arion.rules.senses.naming import knows_kind, wear_share
from arion.world.items import Item
from arion.world.shops import Shop, Ware

UNKNOWN_VALUES: dict[Category, int] = {
    "potion": 20,
    "mushroom": 6,
    "scroll": 20,
    "staff": 80,
    "wand": 60,
    "ring": 50,
    "amulet": 50,
}
IDENTIFYING = 30
REPAIRING = 0.3  # of the value of a piece that is worn right through
ALWAYS_HAGGLED_ABOVE = 1000


class Quote(NamedTuple):
    opening: int
    fair: int  # to be had at once, with no haggling
    final: int  # the best that haggling can reach


def apparent_value(ctx: Context, item: Item) -> float:
    """Of one. Charges do not count, so that recharging never pays."""
    kind, ego = ctx.kind(item), ctx.ego(item)
    if not knows_kind(ctx, item):
        return UNKNOWN_VALUES[kind.category]
    if kind.category == "light" and kind.fuel and not kind.refillable:
        return kind.value * item.fuel / kind.fuel
    if not item.identified:
        return kind.value
    bonuses = value_of_bonuses(item.to_hit, item.to_damage, item.armour_bonus)
    return max(0, kind.value + bonuses + (ego.value if ego else 0))


def markup(ctx: Context, shop: Shop) -> float:
    """What the keeper adds on: less for the charming, and half as much for elves."""
    figures = profile(ctx.content, ctx.hero)
    added = (ctx.content.shops[shop.kind].markup + 10) * (40 - figures.stats["cha"]) / 3000
    return 1 + added / (2 if "well_received" in figures.traits else 1)


def is_renowned(shop: Shop) -> bool:
    return shop.good_bargains >= 3 + 3 * shop.poor_bargains


def _quote(shop: Shop, final: int, fair: int, opening: int) -> Quote:
    if is_renowned(shop) and final <= ALWAYS_HAGGLED_ABOVE:
        return Quote(final, final, final)
    return Quote(opening, fair, final)


def buying_quote(ctx: Context, shop: Shop, ware: Ware, count: int) -> Quote:
    each = max(apparent_value(ctx, ware.item) * markup(ctx, shop), ware.paid)
    final = max(1, math.ceil(each * count))
    return _quote(
        shop, final, round(final * (1 + FAIR_MARGIN)), round(final * (1 + OPENING_MARGIN))
    )


def selling_quote(ctx: Context, shop: Shop, item: Item, count: int) -> Quote:
    share = (35 + profile(ctx.content, ctx.hero).stats["cha"] / 2) / 100
    final = int(apparent_value(ctx, item) * count * share)
    return _quote(
        shop, final, round(final * (1 - FAIR_MARGIN)), round(final * (1 - OPENING_MARGIN))
    )


def identifying_price(ctx: Context, shop: Shop) -> int:
    return round(IDENTIFYING * markup(ctx, shop))


def charge_price(ctx: Context, shop: Shop, item: Item) -> int:
    each = 10 + apparent_value(ctx, item) / 2 / most_charges(ctx.content, item)
    return round(each * markup(ctx, shop))


def repair_price(ctx: Context, shop: Shop) -> int:
    worn = sum(ctx.kind(item).value * wear_share(ctx, item) for item in belongings(ctx))
    return math.ceil(worn / 100 * REPAIRING * markup(ctx, shop))
