"""A shop names only what is bought, and nothing that is free turns its stock over."""

import pytest

from arion.content.items import DISGUISED_WEIGHTS
from arion.formulas.items import MOST_STACKS
from arion.game.game import Game
from arion.rules.places import clock
from arion.rules.shops.deliveries import STEPS_TO_A_DELIVERY, deliveries
from arion.storage.snapshot import as_json, decode_state
from arion.world.blueprint import ShopSpot
from support.places import go_to
from support.rigging import LOWEST, hero, in_dungeon, in_town, rig, waiting
from support.scenes import amended, do, give, kinds, scene, truth

HEALING = "potion_of_healing"


def stand_at(game, house):
    do(game, "leave")
    game.state.party.at = next(shop.at for shop in game.state.level.shops if shop.kind == house)


def enter(game, house):
    stand_at(game, house)
    do(game, "wait", choice="trade")
    return game.view().shop.wares


def browse(game):
    shops = [s.kind for s in game.state.level.shops if game.content.shops[s.kind].staples]
    return {house: enter(game, house) for house in shops}


def sleep_at_the_inn(game):
    stand_at(game, "waystation" if game.view().depth else "inn")
    assert "slept_well" in kinds(do(game, "visit", choice="inn", target="stay"))


def sleep_on_the_step(game):
    stand_at(game, "armoury")
    game.state.turn += clock.NIGHTFALL
    assert "night_passed" in kinds(do(game, "wait", choice="yes"))


def pass_out(game):
    stand_at(game, "hall")
    game.state.party.gold, hero(game).fatigue = 1, game.view().party[0].max_stamina
    game.state.party.gossip = deliveries(truth(game))
    assert "passed_out" in kinds(do(game, "visit", choice="bar"))


def loiter_past_dawn(game):
    do(game, "leave")
    game.state.turn += clock.DAY - 2
    waiting(game, 3)


def temple():
    game = in_town()
    game.state.party.gold = 5000
    return game, next(ware for ware in enter(game, "temple") if ware.kind == HEALING)


@pytest.mark.parametrize("idle", [sleep_at_the_inn, sleep_on_the_step, pass_out, loiter_past_dawn])
def test_five_free_nights_of_window_shopping_teach_nothing_and_bring_nothing_new(idle):
    game = in_town()
    known, shelves = list(game.state.knowledge.known_kinds), browse(game)
    for _ in range(5):
        idle(game)
        assert browse(game) == shelves
    assert clock.day(game.view().turn) == 6
    assert game.state.knowledge.known_kinds == known


def test_five_free_nights_at_the_bar_yield_one_hint():
    game, told = in_town(), []
    hero(game).stats["cha"] = 30
    for _ in range(5):
        stand_at(game, "hall")
        told += kinds(do(game, "visit", choice="bar"))
        sleep_at_the_inn(game)
    assert told.count("item_hint") + told.count("monster_hint") == 1


def test_a_new_depth_turns_the_stock_over_and_an_old_one_does_not():
    def after_a_trip():
        go_to(game, 1)
        go_to(game, 0)
        return browse(game)

    game = in_town()
    assert browse(game) != after_a_trip() == after_a_trip()


@pytest.mark.parametrize(
    ("depth", "verbs", "brought"),
    [(1, ["forward", "back"], 1), (1, ["wait", "search"], 0), (0, ["forward", "back"], 0)],
)
def test_so_does_walking_the_dungeon_but_not_camping_in_it(depth, verbs, brought):
    game = in_dungeon(depth) if depth else in_town()
    game.state.party.steps_abroad, before = STEPS_TO_A_DELIVERY - 1, deliveries(truth(game))
    for verb in verbs:
        do(game, verb)
    assert deliveries(truth(game)) - before == brought


def test_so_does_a_night_that_is_paid_for():
    game = in_town()
    go_to(game, "last_lock")
    game.state.party.gold, before = 500, deliveries(truth(game))
    sleep_at_the_inn(game)
    assert deliveries(truth(game)) == before + 1


@pytest.mark.parametrize("house", ["temple", "alchemist", "magic_shop"])
def test_all_that_a_shop_shows_is_the_same_however_the_looks_were_dealt(house):
    def shown(turned):
        game = in_town()
        looks, known = game.state.looks, game.state.knowledge.known_kinds
        for sort in DISGUISED_WEIGHTS:
            ids = [k for k in looks if game.content.items[k].category == sort and k not in known]
            dealt = [looks[kind] for kind in ids]
            looks.update(zip(ids, dealt[turned:] + dealt[:turned], strict=True))
        named = [ware for ware in enter(game, house) if ware.kind]
        assert any(ware.kind not in known for ware in named)
        letters = {ware.letter for ware in named}
        return (
            named,
            [option for option in do(game, "buy").question.options if option.key in letters],
            [do(game, "buy", ware.letter) for ware in named],
            [do(game, "examine", ware.letter, choice="shop") for ware in named],
        )

    assert shown(0) == shown(1)


def test_a_carried_twin_of_a_ware_stays_unknown_in_name_price_and_notebook():
    game = in_town()
    for kind in (HEALING, "potion_of_poison"):
        give(game, kind)
    notebook = do(game, "notebook").question
    enter(game, "temple")
    twin, other = game.items()[-2:]
    assert (twin.kind, twin.price) == (None, other.price)
    assert do(game, "notebook").question == notebook


def test_a_full_pack_does_not_tell_which_ware_would_stack():
    game, ware = temple()
    give(game, HEALING)
    while len(game.state.party.pack) < MOST_STACKS:
        give(game, "ring_of_woe")
    assert kinds(do(game, "buy", ware.letter)) == ["pack_full"]
    game.state.knowledge.known_kinds.append(HEALING)
    assert "bought" in kinds(do(game, "buy", ware.letter, choice="fair"))


def test_buying_teaches_that_kind_and_no_other():
    game, ware = temple()
    give(game, HEALING)
    look, known = game.items()[-1], set(game.state.knowledge.known_kinds)
    bought, unwrapped = do(game, "buy", ware.letter, choice="fair").events
    assert ware.name in bought.text and look.name in unwrapped.text
    assert set(game.state.knowledge.known_kinds) - known == {HEALING}
    assert (game.items()[-1].kind, game.items()[-1].count) == (HEALING, 2)
    assert ware.picture != look.picture in [each.picture for each in game.view().shop.wares]
    assert kinds(do(game, "buy", ware.letter, choice="fair")) == ["bought"]


def test_a_gamble_neither_joins_the_staple_of_its_kind_nor_lasts_like_it():
    game = scene("#@s#", s=lambda at: ShopSpot(at=at))
    keeper = {"name": "Pym", "greeting": "Well?", "patience": 2}
    entry = {"keeper": keeper, "staples": ["potion_of_cure_poison"], "sells": ["potion"]}
    game.content = amended(game.content, shops={"pedlar": entry})
    game.state.knowledge.known_kinds = [k for k in game.state.looks if k not in entry["staples"]]
    staple, *_, gamble = enter(rig(game, LOWEST), "pedlar")
    assert (staple.kind, gamble.kind) == ("potion_of_cure_poison", None)
    assert kinds(do(game, "buy", gamble.letter, choice="fair")) == ["bought"]
    assert game.items()[-1].kind is None
    assert gamble not in game.view().shop.wares


def test_wrappings_and_deliveries_outlast_a_save():
    game, _ = temple()
    loaded = Game(decode_state(as_json(game.state)), game.content)
    assert enter(loaded, "temple") == game.view().shop.wares


@pytest.mark.parametrize("seed", range(3))
def test_the_first_armoury_has_metal_that_a_new_fighter_can_all_but_afford(seed):
    game = in_town(seed)
    (mail,) = (ware for ware in enter(game, "armoury") if ware.kind == "ring_mail")
    means = game.view().gold + sum(item.price or 0 for item in game.items())
    enter(game, "weaponsmith")
    assert mail.price < means + sum(item.price or 0 for item in game.items()) + 100
