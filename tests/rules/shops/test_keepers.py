import pytest

from arion.rules.places import clock
from arion.world.blueprint import ShopSpot
from support.scenes import content, do, give, invent, kinds, repeat, scene, truth


def shopping(shop="pedlar", gold=5000, **options):
    game = scene("#@s#", s=lambda at: ShopSpot(at=at, kind=shop), **options)
    game.state.party.gold = gold
    do(game, "forward")
    assert "shop_entered" in kinds(do(game, "wait"))
    return game


def ware(game, kind):
    return next(each for each in game.view().shop.wares if each.kind == kind)


def asking(game):
    return game.state.party.haggle.price


def offer(game, text, verb="buy", letter=None):
    return do(game, verb, letter or ware(game, "lantern").letter, choice="haggle", text=str(text))


def haggle_well(game, kind="lantern"):
    """Creeps up from far below, and takes the final price. Gives what was paid."""
    letter, gold = ware(game, kind).letter, game.view().gold
    fair = ware(game, kind).price
    question = do(game, "buy", letter, choice="haggle").question
    bid = fair // 2
    while question and question.entry:
        question = offer(game, bid, letter=letter).question
        bid += max(1, fair // 20)
    if question:
        game.send(question.options[0].command)
    return gold - game.view().gold


def test_the_services_are_only_for_those_inside():
    game = shopping()
    do(game, "leave")
    for verb in ("buy", "sell", "identify", "recharge", "leave"):
        assert kinds(do(game, verb)) == ["not_in_shop"]


def test_buying_takes_three_keys_at_the_price_shown_and_no_turn():
    game = shopping("general_store")
    lantern, turn = ware(game, "lantern"), game.view().turn
    options = do(game, "buy").question.options
    chosen = next(option for option in options if option.key == lantern.letter)
    game.send(game.send(chosen.command).question.options[0].command)
    assert (game.view().gold, game.view().turn) == (5000 - lantern.price, turn)
    assert game.items()[-1].kind == "lantern"


def test_nothing_is_sold_on_credit():
    game = shopping("general_store", gold=1)
    assert kinds(do(game, "buy", ware(game, "lantern").letter, choice="fair")) == ["too_dear"]


def test_elves_and_the_charming_pay_less():
    def price(**options):
        return ware(shopping("temple", **options), "scroll_of_word_of_recall").price

    assert price(hero="elf:fighter") < price() > price(stats={"cha": 20})


def test_a_haul_is_sold_from_one_list():
    game = shopping()
    for kind in ("garnet", "diamond", "dagger"):
        give(game, kind)
    everything = do(game, "sell").question.options[0]
    again = game.send(everything.command).question
    assert everything.note == f"{game.view().gold - 5000} gold"
    assert "A dagger" in [option.label for option in again.options]


@pytest.mark.parametrize(
    ("shop", "wanted", "unwanted"),
    [
        ("general_store", "shovel", "long_sword"),
        ("armoury", "chain_mail", "dagger"),
        ("weaponsmith", "long_bow", "robe"),
        ("temple", "mace", "dagger"),
        ("alchemist", "potion_of_haste", "wand_of_frost"),
        ("magic_shop", "wand_of_frost", "ration"),
    ],
)
def test_each_shop_keeps_to_its_own_trade(shop, wanted, unwanted):
    game = shopping(shop)
    assert "sold" in kinds(do(game, "sell", give(game, wanted), choice="fair"))
    assert kinds(do(game, "sell", give(game, unwanted), choice="fair")) == ["refused_trade"]


def test_a_keeper_refuses_a_cursed_item_only_if_the_character_knows():
    game = shopping()
    known, unknown = (give(game, "rapier", cursed=True, known=known) for known in (True, False))
    assert kinds(do(game, "sell", known, choice="fair")) == ["refused_cursed"]
    assert kinds(do(game, "sell", unknown, choice="fair")) == ["sold", "bad_bargain"]
    assert unknown not in [each.item for each in truth(game).level.shops[0].wares]


def test_an_unknown_item_fetches_a_base_price_and_is_then_known_and_shelved():
    game = shopping("magic_shop")
    game.state.knowledge.known_kinds.clear()
    fine, foul = give(game, "ring_of_speed"), give(game, "ring_of_woe")
    assert game.items()[-1].price == game.items()[-2].price
    assert "sale_revealed" in kinds(do(game, "sell", fine, choice="fair"))
    assert ware(game, "ring_of_speed").identified
    do(game, "identify", foul)
    assert do(game, "sell", foul, choice="fair").refused


def test_a_keeper_pays_nothing_for_what_is_known_to_be_harmful():
    game = shopping("alchemist")
    poison = give(game, "potion_of_poison", known=True)
    assert kinds(do(game, "sell", poison, choice="fair")) == ["refused_worthless"]


def test_a_shop_may_sell_cursed_goods_without_saying_so():
    games = [shopping("weaponsmith", seed=seed) for seed in range(10)]
    assert any(each.item.cursed for game in games for each in truth(game).level.shops[0].wares)
    assert not any(each.cursed for game in games for each in game.view().shop.wares)


def test_identifying_costs_a_fee_once():
    game = shopping()
    dagger = give(game, "dagger", cursed=True)
    (option,) = do(game, "identify").question.options
    assert "{damned}" in game.send(option.command).events[0].text
    assert do(game, "identify", dagger).refused
    assert option.note == f"{5000 - game.view().gold} gold"


@pytest.mark.parametrize("category", ["staff", "wand", "ring", "amulet", "weapon", "armour"])
def test_a_shop_recharges_anything_with_charges_up_to_its_limit_for_a_price(category):
    game = shopping()
    item = invent(game, category, charges="1d4+2", powers=[[]], known=True)
    item.charges, item.known_empty = 0, True
    (option,) = do(game, "recharge").question.options
    game.send(option.command)
    assert option.note == f"6 for {5000 - game.view().gold} gold"
    assert (game.items()[-1].charges, game.items()[-1].empty) == (6, False)
    assert do(game, "recharge", item).refused


def test_stock_turns_over_with_deliveries_but_the_staples_stay():
    game = shopping("weaponsmith")

    def stock_after(deliveries):
        do(game, "leave")
        game.state.party.nights_paid += deliveries
        do(game, "wait")
        return {each.name for each in game.view().shop.wares}

    assert stock_after(0) == stock_after(0) != stock_after(2)
    assert all(ware(game, kind) for kind in content().shops["weaponsmith"].staples)


def test_a_shop_that_is_shut_for_the_night_strands_nobody():
    game = shopping("armoury", light="sky")
    do(game, "leave")
    game.state.turn = clock.NIGHTFALL
    wait, *_ = do(game, "wait").question.options
    assert not game.view().shop
    game.send(wait.command)
    assert game.view().shop
    assert game.view().time == "Day 2, morning"


@pytest.mark.parametrize(("gold", "left"), [(50, 40), (4, 0), (0, 0)])
def test_a_knock_opens_it_for_that_night_for_ten_gold_or_what_there_is(gold, left):
    game = shopping("armoury", light="sky")
    do(game, "leave")
    game.state.turn, game.state.party.gold = clock.NIGHTFALL, gold
    _, knock, _ = do(game, "wait").question.options
    assert knock.price == gold - left
    game.send(knock.command)
    do(game, "leave")
    do(game, "wait")
    assert game.view().shop
    assert (game.view().gold, game.view().turn) == (left, clock.NIGHTFALL)
    do(game, "leave")
    game.state.turn += clock.DAY
    assert do(game, "wait").question


def test_good_haggling_beats_the_fair_price_and_giving_in_does_not():
    game = shopping("general_store")
    lantern = ware(game, "lantern")
    paid = haggle_well(game)
    assert content().items["lantern"].value <= paid < lantern.price
    do(game, "buy", lantern.letter, choice="accept")
    assert 5000 - paid - game.view().gold > lantern.price


def test_offers_are_absolute_or_relative_and_nothing_repeats_the_last_step():
    game = shopping("general_store")
    assert kinds(offer(game, "+3")) == ["offer_unclear"]
    start, offers, prices = ware(game, "lantern").price // 2, [], []
    for text in (start, "+3", "", " + 4 "):
        offer(game, text)
        offers.append(game.state.party.haggle.offer - start)
        prices.append(asking(game))
    assert offers == [0, 3, 6, 10]
    assert prices == sorted(set(prices), reverse=True)


def test_haggling_over_a_sale_comes_down_by_minus_steps():
    game = shopping()
    gem = give(game, "diamond")
    fair = game.items()[-1].price
    question = offer(game, fair * 3 // 2, "sell", gem.letter).question
    while question.entry:
        question = offer(game, -(fair // 20), "sell", gem.letter).question
    game.send(question.options[0].command)
    assert fair < game.view().gold - 5000 <= content().items["diamond"].value / 2


def test_a_price_haggled_for_one_item_never_passes_to_another():
    game = shopping()
    gem = give(game, "diamond")
    do(game, "sell", gem, choice="haggle")
    do(game, "drop", gem, choice="haggle")
    spoon = give(game, "silver_spoon")
    assert spoon.letter == gem.letter
    do(game, "sell", spoon, choice="accept")
    assert game.view().gold - 5000 < content().items["silver_spoon"].value


def test_too_many_insults_get_a_customer_thrown_out_for_a_while():
    game = shopping("general_store")
    patience = content().shops["general_store"].keeper.patience
    told = [kinds(offer(game, 1)) for _ in range(patience + 1)]
    assert told == [["insulted"]] * patience + [["thrown_out"]]
    assert kinds(do(game, "wait")) == ["barred_from_shop"]
    repeat(game, 300, "wait", choice="rest")
    assert "shop_entered" in kinds(do(game, "wait"))


def test_a_good_hagglers_name_skips_to_the_final_price_except_above_a_thousand():
    game = shopping("general_store", stats={"str": 30})
    for _ in range(5):
        haggle_well(game, "torch")
    assert do(game, "buy", ware(game, "lantern").letter, choice="haggle").question.entry
    (final,) = {haggle_well(game) for _ in range(3)}
    assert ware(game, "lantern").price == final
    assert not do(game, "buy", ware(game, "lantern").letter, choice="haggle").question.entry
    assert do(game, "sell", invent(game, "valuable", value=9000), choice="haggle").question.entry
