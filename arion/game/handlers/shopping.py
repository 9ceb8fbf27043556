"""Buying, selling, identifying and recharging. None of it takes a turn."""

from collections.abc import Callable

from msgspec.structs import replace

from arion.core.words import capitalised
from arion.game.commands import Command, Entry, Option, Question, Verb
from arion.game.handlers.asking import FREE, Ask, Handler, Reply, item_option, priced, purse
from arion.game.presenting.items import summary
from arion.rules.context import Context, Refusal
from arion.rules.items.identify import unidentified
from arion.rules.items.pack import by_letter, carried
from arion.rules.senses.naming import an_item, full_name
from arion.rules.shops import haggling, prices, stock, trade
from arion.rules.shops.prices import Quote
from arion.world.items import Item
from arion.world.shops import Haggle, Shop

FAIR, HAGGLE, ACCEPT, VALUABLES = "fair", "haggle", "accept", "valuables"


def is_haggling(command: Command) -> bool:
    """Anything else ends a haggle, or its price could pass to another item of that letter."""
    return command.verb in (Verb.BUY, Verb.SELL) and command.choice in (HAGGLE, ACCEPT)


def buy(ctx: Context, command: Command) -> Reply:
    shop = trade.present_shop(ctx)
    if command.item is None:
        raise Ask(_wares(ctx, shop))
    ware = trade.ware_by_letter(shop, command.item)
    item = trade.goods(ctx, shop, ware)
    quote = prices.buying_quote(ctx, shop, ware, item.count)
    if command.choice not in (FAIR, HAGGLE, ACCEPT):
        pay = Option("p", f"Pay {quote.fair} gold", replace(command, choice=FAIR), price=quote.fair)
        options = [replace(pay, detail=summary(ctx, item))]
        if quote.opening != quote.final:
            options.append(Option("h", "Haggle", replace(command, choice=HAGGLE)))
        raise Ask(Question(f"Buy {full_name(ctx, item)}?", tuple(options), kind="trade"))
    return _deal(ctx, command, item, quote, lambda price: trade.buy(ctx, shop, ware, price))


def _wares(ctx: Context, shop: Shop) -> Question:
    options = []
    for ware in shop.wares:
        count = stock.lot(ctx, shop, ware)
        option = item_option(ctx, ware.item, Command(Verb.BUY, ware.item.letter))
        option = priced(option, prices.buying_quote(ctx, shop, ware, count).fair)
        options.append(replace(option, label=capitalised(full_name(ctx, ware.item, count))))
    if not options:
        raise Refusal("sold_out")
    return Question(f"Purchase what? {purse(ctx)}", tuple(options), kind="trade")


def sell(ctx: Context, command: Command) -> Reply:
    shop = trade.present_shop(ctx)
    if command.choice == VALUABLES:
        for item in _saleable(ctx, shop, only_valuables=True):
            trade.sell(ctx, shop, item, trade.sale_quote(ctx, shop, item).fair)
    elif command.item is None:
        question = _haul(ctx, shop, command.choice == HAGGLE)
        if not question:
            raise Refusal("nothing_to_sell", keeper=ctx.content.shops[shop.kind].keeper.name)
        raise Ask(question)
    else:
        item = by_letter(ctx, command.item)
        trade.check_saleable(ctx, shop, item)
        quote = trade.sale_quote(ctx, shop, item)
        reply = _deal(ctx, command, item, quote, lambda price: trade.sell(ctx, shop, item, price))
        if reply.question or not ctx.party.shopping:
            return reply
    return Reply(question=_haul(ctx, shop, haggle=False))


def _saleable(ctx: Context, shop: Shop, *, only_valuables: bool = False) -> list[Item]:
    wanted = [item for item in ctx.party.pack if not trade.objection(ctx, shop, item)]
    return [i for i in wanted if not only_valuables or ctx.kind(i).category == "valuable"]


def _haul(ctx: Context, shop: Shop, haggle: bool) -> Question | None:
    options = []
    for item in _saleable(ctx, shop):
        each = "each" if trade.sale_count(ctx, item) < item.count else ""
        price = trade.sale_quote(ctx, shop, item).fair
        command = Command(Verb.SELL, item.letter, HAGGLE if haggle else FAIR)
        options.append(priced(item_option(ctx, item, command), price, each))
    if not options:
        return None
    if haggle:
        return Question("Haggle over what?", tuple(options), kind="trade")
    if valuables := _saleable(ctx, shop, only_valuables=True):
        total = sum(trade.sale_quote(ctx, shop, item).fair for item in valuables)
        everything = Option("$", "All valuables", Command(Verb.SELL, choice=VALUABLES))
        options.insert(0, priced(everything, total))
    options.append(Option("!", "Haggle over something", Command(Verb.SELL, choice=HAGGLE)))
    return Question(f"Sell what? {purse(ctx)}", tuple(options), kind="trade")


def _deal(
    ctx: Context, command: Command, item: Item, quote: Quote, close: Callable[[int], None]
) -> Reply:
    shop, buying, haggle = trade.present_shop(ctx), command.verb is Verb.BUY, ctx.party.haggle
    if command.choice not in (HAGGLE, ACCEPT):
        close(quote.fair)
        return FREE
    if not haggle or (haggle.letter, haggle.buying) != (command.item, buying):
        haggle = Haggle(letter=command.item or "", buying=buying, price=quote.opening)
        ctx.party.haggle = haggle
    agreed = command.choice == ACCEPT
    try:
        if command.text is not None and not agreed:
            offer = haggling.read_offer(haggle, command.text)
            agreed = haggling.hear_offer(ctx, shop, haggle, quote, offer)
    except Refusal as refusal:
        ctx.refuse(refusal)
    if agreed:
        close(haggle.price)
        haggling.record_deal(shop, quote, haggle.price)
        ctx.party.haggle = None
    if not ctx.party.haggle:
        return FREE
    return Reply(question=_bargaining(ctx, replace(command, text=None), item, haggle, quote))


def _bargaining(
    ctx: Context, command: Command, item: Item, haggle: Haggle, quote: Quote
) -> Question:
    keeper = ctx.content.shops[trade.present_shop(ctx).kind].keeper.name
    count = item.count if haggle.buying else trade.sale_count(ctx, item)
    final = haggle.price == quote.final
    prompt = f"{keeper} {'asks' if haggle.buying else 'offers'} {haggle.price} gold"
    prompt += f" for {an_item(ctx, item, count)}"
    prompt += ", and that is final." if final else "."
    if haggle.offer is None:
        prompt += " Name your price."
    elif not final:
        again = f", or nothing for {haggle.step:+} again" if haggle.step else ""
        prompt += f" You said {haggle.offer}. Name a price, or + or - on that{again}."
    accept = Option(
        "a", f"Accept {haggle.price} gold", replace(command, choice=ACCEPT), price=haggle.price
    )
    entry = None if final else Entry(replace(command, choice=HAGGLE), numeric=True)
    return Question(prompt, (accept,), entry, kind="haggle")


def identify(ctx: Context, command: Command) -> Reply:
    shop = trade.present_shop(ctx)
    if command.item is not None:
        trade.identify_for_a_fee(ctx, shop, by_letter(ctx, command.item))
    elif not unidentified(ctx):
        raise Refusal("nothing_to_identify")
    fee = prices.identifying_price(ctx, shop)
    options = [
        priced(item_option(ctx, i, Command(Verb.IDENTIFY, i.letter)), fee)
        for i in unidentified(ctx)
    ]
    prompt = f"Identify what? {purse(ctx)}"
    return Reply(question=Question(prompt, tuple(options), kind="trade") if options else None)


def recharge(ctx: Context, command: Command) -> Reply:
    shop = trade.present_shop(ctx)
    if command.item is not None:
        trade.recharge(ctx, shop, by_letter(ctx, command.item))
        return FREE
    if command.choice == "repair":
        trade.repair(ctx, shop)
        return FREE
    options = []
    if price := prices.repair_price(ctx, shop):
        mend = Command(Verb.RECHARGE, choice="repair")
        options.append(priced(Option("!", "Repair all armour", mend), price))
    for item in (item for item in carried(ctx) if trade.takes_charges(ctx, item)):
        count, price = trade.recharging_quote(ctx, shop, item)
        option = item_option(ctx, item, Command(Verb.RECHARGE, item.letter))
        options.append(
            replace(option, note=f"{count or 'count them'} for {price} gold", price=price)
        )
    if not options:
        raise Refusal("nothing_to_recharge")
    raise Ask(
        Question(
            f"Recharge or repair what? {purse(ctx)}",
            tuple(options),
            kind="trade",
        )
    )


def leave(ctx: Context, command: Command) -> Reply:
    trade.present_shop(ctx)
    trade.leave(ctx)
    return FREE


HANDLERS: dict[Verb, Handler] = {
    Verb.BUY: buy,
    Verb.SELL: sell,
    Verb.IDENTIFY: identify,
    Verb.RECHARGE: recharge,
    Verb.LEAVE: leave,
}
