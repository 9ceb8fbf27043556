"""A round of the shops: sell and look at each, then spend where gold buys the most strength."""

from typing import NamedTuple

from msgspec.structs import replace

from arion.assist.bot import supplies
from arion.assist.bot.notes import item_key
from arion.assist.bot.player import Player
from arion.assist.bot.upkeep import promise
from arion.assist.bot.walking import go
from arion.core.geometry import Cell
from arion.formulas.items import FAIR_MARGIN, MOST_STACKS
from arion.game.commands import Command, Verb
from arion.game.views import ItemView

WORTH_BUYING = 0.005
WORTH_RECHARGING = 0.025
WORTH_HAGGLING = 80  # gold
WORTH_A_WALK = 3  # times better than the best that this shop has
IDENTIFYING = 45  # gold, at most
MOST_OFFERS = 12
NEST_EGG = 70  # gold for each level of depth


class Purchase(NamedTuple):
    merit: float  # strength for each piece of gold
    shop: Cell
    ware: ItemView


def look_round(player: Player) -> bool:
    """Calls at each shop once, to sell and to see what it has."""
    view, trip = player.view, player.trip
    if view.shop:
        trip.wares[view.at] = view.shop.wares
        if _identify(player) or _sell(player) or _repair(player) or _recharge(player):
            return True
    doors = [door for door, kind in player.houses.items() if kind.staples or kind.sells]
    return _call_at(player, [door for door in doors if door not in trip.wares])


def spend(player: Player) -> bool:
    view, trip = player.view, player.trip
    if not trip.wares or "shopping" in trip.done:
        return False
    purchases = sorted(_purchases(player), key=lambda purchase: -purchase.merit)
    if not purchases:
        trip.done.add("shopping")
        return bool(view.shop) and player.do(Verb.LEAVE)
    at_hand = next((p for p in purchases if view.shop and p.shop == view.at), None)
    if at_hand and at_hand.merit * WORTH_A_WALK >= purchases[0].merit:
        return _buy(player, at_hand.ware)
    return _call_at(player, [purchases[0].shop])


def _call_at(player: Player, doors: list[Cell]) -> bool:
    """Takes a step towards being inside one of them. One that cannot be entered has no wares."""
    at = player.view.at
    if at in doors:
        for choice in ("knock", "yes", "trade"):
            if not player.view.shop:
                player.send(Command(Verb.WAIT, choice=choice))
        if not player.view.shop:
            player.trip.wares[at] = ()
    elif doors and not go(player, player.ground.cells(doors)):
        player.trip.wares |= dict.fromkeys(doors, ())
    return bool(doors)


def _purchases(player: Player) -> list[Purchase]:
    view, trip, pack = player.view, player.trip, player.pack
    least = 1 / (2 * supplies.gold_per_worth(player) + 8 * view.gold)  # the rich are less choosy
    # What is in the bank after a raising buys the remedies, and the way back down.
    budget = view.gold - (0 if trip.after_death else min(NEST_EGG * player.deepest, view.gold // 4))
    kinds, purchases = {item.kind for item in pack}, []
    for door, wares in trip.wares.items():
        for ware in wares:
            if not ware.price or ware.price > budget or (door, item_key(ware)) in trip.refused:
                continue
            has_room = len(pack) < MOST_STACKS or (ware.kind in kinds and not ware.fits)
            use = supplies.usefulness(player, ware, supplies.owned_like(player, ware))
            is_light = view.load + ware.weight * (not ware.fits) <= view.load_limit
            if use >= WORTH_BUYING and use / ware.price >= least and has_room and is_light:
                purchases.append(Purchase(use / (ware.price + 5), door, ware))
    return purchases


def _buy(player: Player, ware: ItemView) -> bool:
    """Of one piece of gear, no more than there are bodies to put it on."""
    trip, offer = player.trip, (player.view.at, item_key(ware))
    trip.bought[item_key(ware)] += 1
    is_enough = ware.fits and trip.bought[item_key(ware)] >= len(player.view.party)
    if not _deal(player, Verb.BUY, ware) or is_enough:
        trip.refused.add(offer)
    return True


def _sell(player: Player) -> bool:
    for item in player.pack:
        if item.price and (player.view.at, item_key(item)) not in player.trip.refused:
            is_surplus = supplies.usefulness(player, item, item.count - 1) < WORTH_BUYING / 2
            if item.category == "ammunition":
                is_surplus = not supplies.usefulness(player, item, 0)
            if is_surplus and not _deal(player, Verb.SELL, item):
                player.trip.refused.add((player.view.at, item_key(item)))
            if is_surplus:
                return True
    return False


def _deal(player: Player, verb: Verb, item: ItemView) -> bool:
    """Haggles from far off in even steps, which brings a keeper to about the final price."""
    fair, sign = item.price or 0, 1 if verb is Verb.BUY else -1
    if fair < WORTH_HAGGLING:
        return player.do(verb, item, "fair")
    final = fair / (1 + sign * FAIR_MARGIN)
    outcome = player.send(Command(verb, item.letter, "haggle"))
    for round_ in range(MOST_OFFERS):
        question = outcome.question
        if not question or outcome.refused or player.told("sold"):
            break
        if question.entry:
            offer = round(final * (1 - sign * (0.45 - 0.07 * round_)))
            outcome = player.send(replace(question.entry.command, text=str(offer)))
        else:
            outcome = player.send(Command(verb, item.letter, "accept"))
    return player.told("sold") or player.told("bought")


def _identify(player: Player) -> bool:
    unknown = [i for i in player.items if not i.identified and promise(player, i) > 70]
    return (
        bool(unknown)
        and player.view.gold > 3 * IDENTIFYING
        and player.do(Verb.IDENTIFY, unknown[0])
    )


def _repair(player: Player) -> bool:
    is_due = "repair" not in player.trip.done
    player.trip.done.add("repair")
    return is_due and player.do(Verb.RECHARGE, choice="repair")


def _recharge(player: Player) -> bool:
    for item in player.items:
        kind = player.content.items[item.kind] if item.kind else None
        if not kind or not kind.charges or item.charges is None or player.view.gold < kind.value:
            continue
        is_wanted = item.equipped or supplies.usefulness(player, item, 0) >= WORTH_RECHARGING
        if is_wanted and item.charges < kind.charges.most / 2 and player.do(Verb.RECHARGE, item):
            return True
    return False


def clear_out(player: Player) -> bool:
    """Throws away what no shop would take."""
    if "shopping" not in player.trip.done or not player.view.safe:
        return False
    junk = (item for item in player.pack if supplies.keeping(player, item) < 1)
    return any(supplies.drop(player, item) for item in junk)
