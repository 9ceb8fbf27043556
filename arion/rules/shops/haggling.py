"""Offers and counter-offers. The keeper gives ground about as fast as the customer does."""

import re

from arion.formulas.items import OPENING_MARGIN
from arion.rules.context import Context, Refusal
from arion.rules.shops import trade
from arion.rules.shops.prices import Quote
from arion.world.shops import Haggle, Shop

BARRED_FOR = 300  # turns
TOO_CHEAP_TO_COUNT = 10
SMALLEST_STEP = 0.03  # of the final price


def read_offer(haggle: Haggle, text: str) -> int:
    """An amount, or + or - on the last offer. Nothing at all repeats the last + or -."""
    match = re.fullmatch(r"([+-]?)\s*([0-9]{1,9})", text.strip())
    if match and not match[1]:
        return int(match[2])
    if haggle.offer is None or not (match or (haggle.step and not text.strip())):
        raise Refusal("offer_unclear")
    if match:
        haggle.step = int(match[1] + match[2])
    return haggle.offer + haggle.step


def hear_offer(ctx: Context, shop: Shop, haggle: Haggle, quote: Quote, offer: int) -> bool:
    """Whether it is a deal, at `haggle.price`."""
    # Seen through this sign, selling is the same as buying: more is better for the keeper.
    sign = 1 if haggle.buying else -1
    bid, price, final = sign * offer, sign * haggle.price, sign * quote.final
    if bid >= price:
        return True
    lowest = final - round(quote.final * OPENING_MARGIN)
    gain = bid - (lowest if haggle.offer is None else sign * haggle.offer)
    least = 0 if haggle.offer is None else max(1, int(quote.final * SMALLEST_STEP))
    if gain < least or price == final:
        _insult(ctx, shop)
        return False
    if haggle.offer is None:
        gain = quote.final // 8  # An opening bid buys the same goodwill, high or low.
    price = max(final, bid, price - max(1, gain * ctx.rng.between(80, 140) // 100))
    haggle.offer, haggle.price = offer, sign * price
    return price == bid


def _insult(ctx: Context, shop: Shop) -> None:
    keeper = ctx.content.shops[shop.kind].keeper
    shop.insults += 1
    if shop.insults <= keeper.patience:
        ctx.tell("insulted", keeper=keeper.name)
        return
    shop.insults, shop.barred_until = 0, ctx.state.turn + BARRED_FOR
    ctx.tell("thrown_out", keeper=keeper.name)
    trade.leave(ctx)


def record_deal(shop: Shop, quote: Quote, price: int) -> None:
    """A deal soothes the keeper, and makes or mars the customer's name as a haggler."""
    shop.insults = max(0, shop.insults - 1)
    if quote.final >= TOO_CHEAP_TO_COUNT and quote.opening != quote.final:
        if price == quote.final:
            shop.good_bargains += 1
        else:
            shop.poor_bargains += 1
