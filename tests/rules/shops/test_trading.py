"""What things cost and fetch, haggling move by move, and what is on the shelves."""

import pytest

from arion.world.blueprint import ShopSpot
from support.rigging import HIGHEST, LOWEST, MIDDLING, figures, odds, plain, rig
from support.scenes import amended, do, give, invent, kinds

PURSE = 100_000
KEEPER = {"name": "Pym", "greeting": "Well?", "patience": 2}
GOODS = ["valuable", "weapon", "armour", "potion", "light", "ammunition", "staff"]


def shop(value=1000, trade=None, **options):
    """In a shop that adds a fifth for an average hero, and whose one staple is a bauble."""
    game = plain("#@s#", s=lambda at: ShopSpot(at=at), **options)
    bauble = {"kind": "valuable", "depth": [1, 1], "frequency": 0, "value": value}
    entry = {"keeper": KEEPER, "staples": ["bauble"], "buys": GOODS, "markup": 10} | (trade or {})
    game.content = amended(game.content, items={"bauble": bauble}, shops={"pedlar": entry})
    game.state.party.gold = PURSE
    do(game, "forward")
    assert "shop_entered" in kinds(do(game, "wait"))
    return game


def wares(game):
    return game.view().shop.wares


def come_back(game, turns=0, deliveries=0):
    do(game, "leave")
    game.state.turn += turns
    game.state.party.nights_paid += deliveries
    return do(game, "wait")


@pytest.mark.parametrize(
    ("options", "price"),
    [({}, 1320), ({"stats": {"cha": 25}}, 1210), ({"trade": {"markup": 40}}, 1650),
     ({"hero": "elf:fighter"}, 1210), ({"value": 0}, 1)],
)  # fmt: skip
def test_the_fair_price_is_a_tenth_above_the_value_and_the_keepers_markup(options, price):
    game = shop(**options)
    assert figures(do(game, "buy", "a", choice="fair"), "bought") == [price]
    assert (game.view().gold, len(wares(game))) == (PURSE - price, 1)


@pytest.mark.parametrize(("gold", "event"), [(1320, "bought"), (1319, "too_dear")])
def test_the_last_coin_can_be_spent(gold, event):
    game = shop()
    game.state.party.gold = gold
    assert kinds(do(game, "buy", "a", choice="fair")) == [event]


@pytest.mark.parametrize(
    ("category", "fields", "state", "worth"),
    [
        ("weapon", {}, {"to_hit": 2}, 1000),
        ("weapon", {"known": True}, {"to_hit": 2, "to_damage": 3}, 1150),
        ("armour", {"known": True}, {"armour_bonus": -4}, 800),
        ("light", {"fuel": 100}, {"fuel": 25}, 250),
        ("light", {"fuel": 100, "refillable": True}, {"fuel": 25}, 1000),
        ("light", {}, {}, 1000),
        ("valuable", {"count": 3}, {}, 3000),
        ("ammunition", {"count": 3}, {}, 3000),
        ("potion", {"count": 3, "known": True}, {}, 1000),
    ],
)
def test_a_sale_fetches_a_share_of_what_the_thing_is_known_to_be_worth(
    category, fields, state, worth
):
    game = shop()
    item = invent(game, category, value=1000, **fields)
    for field, value in state.items():
        setattr(item, field, value)
    assert figures(do(game, "sell", item), "sold") == [worth * 36 // 100]
    assert game.view().gold == PURSE + worth * 36 // 100


def test_the_charming_get_more_and_a_known_ego_adds_its_worth():
    game = shop(stats={"cha": 30})
    give(game, "bauble")
    for ego in ("", "venom"):
        give(game, "dagger", ego=ego, known=True)
    bauble, bare, venomous = (item.price for item in game.items())
    assert bauble == 450
    assert venomous - bare == pytest.approx(0.45 * game.content.egos["venom"].value, abs=1)


@pytest.mark.parametrize(
    ("fields", "verdict", "shelved"),
    [
        ({"known": True}, [], True),
        ({}, ["sale_revealed"], True),
        ({"value": 0}, ["bad_bargain"], False),
        ({"cursed": True}, ["bad_bargain"], False),
    ],
)
def test_a_keeper_names_what_was_unknown_and_shelves_all_but_a_bad_bargain(
    fields, verdict, shelved
):
    game = shop()
    staff = invent(game, "staff", **fields)
    staff.inscription = "mine"
    assert kinds(do(game, "sell", staff)) == ["sold", *verdict]
    assert ["mine" not in ware.name for ware in wares(game)[1:]] == ([True] if shelved else [])


def test_an_unknown_thing_is_bought_by_any_who_deal_in_its_sort():
    game = shop(trade={"buys": [], "sells": ["potion_of_healing", "dagger"]})
    assert "sold" in kinds(do(game, "sell", invent(game, "potion")))
    for unwanted in (give(game, "mace"), invent(game, "scroll", called="screed")):
        assert kinds(do(game, "sell", unwanted)) == ["refused_trade"]


def test_what_fetches_a_single_coin_is_still_bought():
    game = shop()
    assert figures(do(game, "sell", invent(game, "valuable", value=3)), "sold") == [1]
    assert kinds(do(game, "sell", invent(game, "valuable", value=2))) == ["refused_worthless"]


def test_a_keeper_never_asks_less_than_he_paid():
    game = shop()
    potion = invent(game, "potion", value=1)
    (paid,) = figures(do(game, "sell", potion), "sold")
    do(game, "sell", invent(game, "potion", value=3, known=True))
    assert (wares(game)[1].price > paid, game.state.level.shops[0].wares[1].item.count) == (True, 2)


def test_what_was_sold_can_be_bought_back_until_it_runs_out_in_tens_if_ammunition():
    game = shop()
    do(game, "sell", invent(game, "ammunition", count=15, weight=0))
    do(game, "sell", give(game, "bauble"))
    assert [do(game, "buy", "b", choice="fair") and game.items()[0].count for _ in "12"] == [10, 15]
    assert kinds(do(game, "buy", "b", choice="fair")) == ["no_such_item"]
    assert [ware.item.count for ware in game.state.level.shops[0].wares] == [1]


def test_staple_ammunition_always_comes_in_tens():
    game = shop(trade={"staples": ["arrow"]})
    assert [do(game, "buy", "a", choice="fair") and game.items()[0].count for _ in "12"] == [10, 20]


def test_nothing_is_bought_that_cannot_be_carried_and_the_shelves_hold_24():
    game = shop()
    for _ in range(30):
        do(game, "sell", give(game, "dagger"))
    assert len(wares(game)) == 24
    for _ in range(22):
        give(game, "knife")
    assert (kinds(do(game, "buy", "b", choice="fair")), game.view().gold > PURSE) == (
        ["pack_full"],
        True,
    )


def test_identifying_costs_a_marked_up_fee():
    game = shop()
    assert kinds(do(game, "identify", give(game, "dagger"))) == ["identified"]
    assert game.view().gold == PURSE - 36


@pytest.mark.parametrize(("gold", "charges"), [(PURSE, 3), (143, 1), (144, 2), (71, 0)])
def test_a_keeper_puts_in_as_many_charges_as_can_be_paid_for(gold, charges):
    game = shop()
    staff = invent(game, "staff", known=True, value=300, charges=3)
    staff.charges, staff.known_empty, game.state.party.gold = 0, True, gold
    assert figures(do(game, "recharge", staff), "recharged") == ([72 * charges] if charges else [])
    assert (staff.charges, game.items()[0].empty) == (charges, not charges)
    assert game.view().gold == gold - 72 * charges


def test_repairs_cost_by_value_and_wear():
    game = shop()
    assert kinds(do(game, "recharge", choice="repair")) == ["nothing_to_recharge"]
    armour = invent(game, "armour", value=1000)
    armour.wear = 75
    assert figures(do(game, "recharge", choice="repair"), "repaired") == [180]
    assert (armour.wear, game.view().gold) == (0, PURSE - 180)


def haggle(game, *offers, verb="buy"):
    """The keeper's price after each offer, or the event that it brought."""
    story = []
    for offer in offers:
        outcome = do(game, verb, "a", choice="haggle", text=offer)
        story.append(kinds(outcome)[0] if outcome.events else game.state.party.haggle.price)
    return story


@pytest.mark.parametrize(
    ("luck", "offers", "story"),
    [
        (MIDDLING, [None, "600"], [1800, 1635]),
        (MIDDLING, ["1100"], [1635]),
        (LOWEST, ["600", "+100", ""], [1680, 1600, 1520]),
        (HIGHEST, ["600", "700"], [1590, 1450]),
        (MIDDLING, ["599"], ["insulted"]),
        (MIDDLING, ["600", "+35", "+36"], [1635, "insulted", 1596]),
        (MIDDLING, ["600", "1100", "1150"], [1635, 1200, "insulted"]),
        (MIDDLING, ["600", "1300"], [1635, "bought"]),
        (MIDDLING, ["1800"], ["bought"]),
        (
            MIDDLING,
            ["+5", "600", "", "lots"],
            ["offer_unclear", 1635, "offer_unclear", "offer_unclear"],
        ),
        (MIDDLING, ["1", "1", "1"], ["insulted", "insulted", "thrown_out"]),
    ],
)
def test_a_keeper_gives_ground_about_as_fast_as_the_buyer(luck, offers, story):
    assert haggle(shop(luck=luck), *offers) == story


def test_and_as_fast_as_the_seller():
    game = shop()
    give(game, "bauble")
    story = haggle(game, None, "601", "600", "-100", "-100", verb="sell")
    assert (story, game.view().gold) == ([200, "insulted", 255, 365, "sold"], PURSE + 400)


def test_an_offer_above_the_price_pays_only_the_price():
    game = shop()
    haggle(game, "5000")
    assert game.view().gold == PURSE - 1800


def test_a_deal_soothes_one_insult_and_one_thrown_out_comes_back_with_a_clean_slate():
    game = shop()
    story = haggle(game, "1", "1", "1800", "1", "1")
    assert story == ["insulted", "insulted", "bought", "insulted", "thrown_out"]
    assert game.view().shop is None
    assert kinds(come_back(game, 299)) == ["barred_from_shop"]
    assert kinds(come_back(game, 1)) == ["shop_entered"]
    assert haggle(game, "1", "1", "1") == ["insulted", "insulted", "thrown_out"]


def bargain(game, well):
    opening = haggle(game, None)[0]
    final = round(opening / 1.5)
    haggle(game, *((str(final // 2 + 1), str(final)) if well else (str(opening),)))


@pytest.mark.parametrize(
    ("value", "good", "poor", "renowned"),
    [(100, 2, 0, False), (100, 3, 0, True), (100, 5, 1, False), (100, 6, 1, True), (8, 3, 0, True),
     (6, 3, 0, False), (833, 3, 0, True), (834, 3, 0, False)],
)  # fmt: skip
def test_three_good_bargains_make_a_name_and_three_more_mend_a_poor_one(
    value, good, poor, renowned
):
    game = shop(value)
    before = wares(game)[0].price
    for well in [False] * poor + [True] * good:
        bargain(game, well)
    assert (wares(game)[0].price < before) == renowned


def stocked(sells, deepest=0, **options):
    game = shop(trade={"sells": sells}, **options)
    game.state.party.deepest = deepest
    game.state.level.shops[0].wares.clear()
    game.state.level.shops[0].delivery = None
    come_back(game)
    return game, [ware.item for ware in game.state.level.shops[0].wares][1:]


@pytest.mark.parametrize("deepest", [1, 9])
def test_a_shop_shows_ten_different_wares_from_up_to_four_levels_ahead(deepest):
    game, items = stocked(["potion", "scroll", "ring"], deepest, luck=None)
    sold = [game.content.items[item.kind] for item in items if item.identified]
    assert len({kind.id for kind in sold}) == 10
    assert all(kind.value and kind.frequency and not kind.cursed for kind in sold)
    assert all(kind.depth[0] <= deepest + 4 for kind in sold)
    assert sum(not ware.identified for ware in wares(game)) <= 1  # the gamble


@pytest.mark.parametrize(("ahead", "offered"), [(4, True), (5, False)])
def test_goods_come_from_four_levels_below_the_deepest_seen(ahead, offered):
    game = shop(trade={"sells": ["curio"]})
    invent(game, "tool", depth=[3 + ahead, 30], frequency=1)
    game.state.party.deepest = 3
    come_back(game, deliveries=1)
    assert ("curio" in [ware.kind for ware in wares(game)]) == offered


@pytest.mark.parametrize(
    ("sort", "luck", "number"),
    [("potion", LOWEST, 1), ("potion", HIGHEST, 4), ("ammunition", HIGHEST, 40)],
)
def test_small_goods_come_up_to_four_lots_at_a_time(sort, luck, number):
    assert min(item.count for item in stocked([sort], 20, luck=luck)[1]) == number


def test_half_the_wares_go_at_each_delivery_and_none_between():
    def is_gone(luck, deliveries=1):
        game = shop()
        do(game, "sell", give(game, "dagger"))
        come_back(rig(game, luck), 9, deliveries)
        return [ware.kind for ware in wares(game)] == ["bauble"]

    assert odds(is_gone) == 50
    assert not is_gone(LOWEST, 0)


def test_some_gear_is_sold_as_seen_and_is_never_better_than_it_looks():
    def dagger(luck):
        return stocked(["dagger"], 6, luck=luck)[1][0]

    assert odds(lambda luck: not dagger(luck).identified) == 15
    assert dagger(LOWEST).cursed and dagger(LOWEST).to_hit < 0
    assert odds(lambda luck: luck < 0.15 or dagger(luck).to_hit > 0) == 40


def test_no_shop_stocks_an_artifact_or_a_known_curse():
    for seed in range(4):
        game, items = stocked(["weapon", "armour"], 24, luck=None, seed=seed)
        egos = [game.content.egos[item.ego] for item in items if item.ego]
        assert not any(ego.unique or ego.cursed for ego in egos)
        assert all(max(item.to_hit, item.armour_bonus) <= 8 for item in items if not item.ego)
    assert egos


@pytest.mark.parametrize(
    "sort", ["potion", "mushroom", "scroll", "staff", "wand", "ring", "amulet"]
)
def test_unknown_things_of_one_sort_fetch_one_price_whatever_they_are_worth(sort):
    game = shop(trade={"buys": [sort]})
    for value in (0, 5000):
        invent(game, sort, called=f"worth_{value}", value=value)
    cheap, dear = (item.price for item in game.items())
    assert 0 < cheap == dear < 100


def test_what_is_known_to_be_spoilt_is_worth_nothing_and_never_less():
    game = shop()
    assert kinds(do(game, "sell", give(game, "dagger", to_hit=-99, known=True))) == [
        "refused_worthless"
    ]
    assert kinds(do(game, "sell", give(game, "dagger", to_hit=-99))) == ["sold", "bad_bargain"]


def test_the_cheapest_thing_can_still_be_haggled_over_a_coin_at_a_time():
    assert haggle(shop(10, luck=LOWEST), None, "6", "6", "7") == [18, 17, "insulted", 16]


def test_leaving_ends_the_visit_and_the_haggle():
    game = shop()
    haggle(game, "600")
    do(game, "leave")
    assert kinds(do(game, "buy", "a", choice="fair")) == ["not_in_shop"]
    do(game, "wait")
    assert haggle(game, None) == [1800]


def test_enchanted_wares_grow_better_with_depth_and_some_have_egos():
    def dagger(luck, checks):
        game = shop(trade={"sells": ["dagger"]})
        game.state.party.deepest = 16
        come_back(rig(game, luck, checks=checks), deliveries=1)
        return game.state.level.shops[0].wares[-1].item

    assert [dagger(luck, 0.45).to_hit for luck in (LOWEST, HIGHEST)] == [1, 6]
    assert odds(lambda luck: luck < 0.15 or bool(dagger(MIDDLING, luck).ego)) == 40


def test_a_staff_that_may_still_hold_charges_is_identified_before_it_is_recharged():
    game = shop()
    give(game, "staff_of_light", known=True)
    staff = give(game, "staff_of_light", charges=1)
    assert (kinds(do(game, "recharge", staff)), staff.charges) == (["identified"], 1)
    assert game.view().gold == PURSE - 36
    spent = invent(game, "staff", charges=3)
    assert kinds(do(game, "recharge", spent)) == ["nothing_to_recharge"]
    spent.charges, spent.known_empty = 0, True
    assert (kinds(do(game, "recharge", spent)), spent.identified) == (["recharged"], True)


def test_most_deliveries_bring_something_unlabelled_which_never_resells_at_a_gain():
    def gambles(luck):
        game = shop(trade={"sells": ["potion"]})
        game.state.party.deepest = 15
        game.state.level.shops[0].wares.clear()
        come_back(rig(game, 0.9, checks=luck), deliveries=1)
        unlabelled = [ware for ware in wares(game) if ware.kind is None]
        truths = {ware.item.letter: ware.item.kind for ware in game.state.level.shops[0].wares}
        assert all(game.content.items[truths[w.letter]].value / 2 <= w.price for w in unlabelled)
        return bool(unlabelled)

    assert odds(gambles) == 70
