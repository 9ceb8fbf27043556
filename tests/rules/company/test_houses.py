from itertools import pairwise

import pytest

from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.game.creation import roll_hero, trade_stats
from arion.game.game import Game
from arion.rules.services.guild import classes_open_to, roll_candidate
from arion.world.terrain import Terrain
from support import places
from support.company import arena, at_house, enlist, events, pick
from support.scenes import content, do, kinds, truth


def visit(game, service, **choices):
    return do(game, "visit", choice=service, **choices)


def new_game():
    return Game.begin(roll_hero(content(), Rng(1), "human", "mage"), content(), 1)


def go_to(game, where):
    ctx = places.go_to(game, where)
    ctx.level.groups.clear()
    return ctx


def test_two_points_of_one_stat_buy_one_of_another():
    hero = roll_hero(content(), Rng(3), "human", "fighter")
    hero.stats |= {"int": 6, "con": 10}
    traded = trade_stats(content(), hero, "int", "con")
    assert (traded.stats["int"], traded.stats["con"], hero.stats["int"]) == (4, 11, 6)
    with pytest.raises(HeroError, match="intelligence cannot go below 3"):
        trade_stats(content(), traded, "int", "con")


def test_the_town_shows_a_newcomer_only_what_they_need():
    game = new_game()
    town = game.state.level

    def hall_menu():
        game.state.party.at = next(shop.at for shop in town.shops if shop.kind == "hall")
        return [
            option.command and option.command.choice for option in do(game, "wait").question.options
        ]

    assert hall_menu() == ["adventures", "bar", None]
    assert not {"guild", "mystic"} & {shop.kind for shop in town.shops}
    go_to(game, 1), go_to(game, 0)
    assert {"bank", "trainer", "teacher", "examination"} <= set(hall_menu())
    assert {"guild", "mystic"} <= {shop.kind for shop in town.shops}


def test_banked_gold_is_safe_from_death():
    game = at_house("hall", gold=300)
    visit(game, "bank", target="deposit", text="200")
    visit(game, "bank", target="withdraw", text="50")
    truth(game).hero.hp = 0
    do(game, "search")
    assert (game.view().gold, game.state.party.banked) == (0, 150)


@pytest.mark.parametrize("way", ["deposit", "withdraw"])
def test_the_bank_makes_no_loans(way):
    game = at_house("hall", gold=300)
    visit(game, "bank", target=way, text="9999")
    assert game.view().gold + game.state.party.banked == 300
    assert min(game.view().gold, game.state.party.banked) == 0


@pytest.mark.parametrize("drinks", [1, 2, 3, 4])
def test_n_drinks_cost_n_gold_and_n_squared_stamina(drinks):
    game = at_house("hall", gold=10)
    for _ in range(drinks):
        visit(game, "bar")
    assert (game.view().gold, truth(game).hero.fatigue) == (10 - drinks, drinks**2)


def test_the_bar_gives_one_hint_at_a_time_and_it_is_true():
    hinted = set()
    for seed in range(16):
        game = at_house("hall", stats={"cha": 30}, seed=seed)
        [hint] = [
            e for _ in range(3) for e in events(visit(game, "bar"), "item_hint", "monster_hint")
        ]
        hinted.add(hint.kind)
        if hint.kind == "item_hint":
            kind = game.state.knowledge.known_kinds[-1]
            assert game.content.items[kind].name in hint.text
            assert game.content.looks[game.state.looks[kind]].name in hint.text
        else:
            [kind] = game.state.knowledge.monsters
            assert game.content.monsters[kind].noise in hint.text
    assert len(hinted) == 2


def test_drinking_past_ones_stamina_risks_the_purse():
    purses = set()
    for seed in range(10):
        game = at_house("hall", gold=100, seed=seed)
        assert [bool(events(visit(game, "bar"), "passed_out")) for _ in range(5)][3:] == [
            False,
            True,
        ]
        purses.add(game.view().gold)
    assert purses == {0, 95}


@pytest.mark.parametrize(
    ("course", "price", "ceiling"), [("beginner's", 100, 5), ("advanced", 1000, 10)]
)
def test_a_course_has_its_price_and_its_ceiling(course, price, ceiling):
    game = at_house("hall", stats={"cha": 10})
    visit(game, "trainer", target="axe", text=course)
    assert game.view().gold == 100_000 - price
    while not visit(game, "trainer", target="axe", text=course).refused:
        pass
    assert truth(game).hero.schooling["axe"] == ceiling


def test_the_ultimate_course_has_no_ceiling_but_may_cost_dexterity():
    game = at_house("hall", stats={"cha": 10})
    for _ in range(10):
        visit(game, "trainer", target="axe", text="ultimate")
    hero = truth(game).hero
    assert game.view().gold == 0
    assert hero.schooling["axe"] > 25
    assert hero.stats["dex"] < 12


def test_training_prices_follow_charisma():
    def price(charisma):
        game = at_house("hall", stats={"cha": charisma})
        return visit(game, "trainer", target="axe").question.options[0].note

    assert [price(5), price(18)] == ["110 gold", "84 gold"]


def test_the_teacher_sells_spells_to_casters_only():
    mage, fighter = at_house("hall", hero="human:mage"), at_house("hall")
    known = len(mage.spells())
    mage.send(visit(mage, "teacher").question.options[0].command)
    assert len(mage.spells()) == known + 1
    assert mage.view().gold < 100_000
    assert not any("teacher" in option.label for option in do(fighter, "wait").question.options)


def test_the_examination_room_is_free():
    game = at_house("hall")
    assert dict(visit(game, "examination").page.facts)["Sword expertise"] == "50%"
    assert game.view().gold == 100_000


def test_each_companion_costs_more_than_the_last():
    game, purses = at_house("guild"), [100_000]
    for _ in range(5):
        pick(game, pick(game, pick(game, visit(game, "guild"), "Troll"), "Fighter"), "Hire")
        purses.append(game.view().gold)
    prices = [before - after for before, after in pairwise(purses)]
    assert prices[0] < 200  # what a new hero has
    assert prices == sorted(set(prices))


def test_the_guild_rolls_and_hires_up_to_five():
    game = at_house("guild")
    for _ in range(5):
        offer = pick(game, pick(game, visit(game, "guild"), "Troll"), "Fighter")
        pick(game, pick(game, offer, "Roll again"), "Hire")
    assert [member.race for member in game.view().party[1:]] == ["troll"] * 5
    assert kinds(visit(game, "guild")) == ["party_full"]


def test_the_further_races_and_the_monk_are_for_companions_only():
    for race, hero_class in (("troll", "fighter"), ("human", "monk")):
        with pytest.raises(HeroError):
            roll_hero(content(), Rng(1), race, hero_class)
        assert hero_class in classes_open_to(content().races[race])


@pytest.mark.parametrize(("race", "stat", "cap"), [("goblin", "cha", 11), ("gnoll", "cha", 11)])
def test_a_companions_roll_is_capped_by_race(race, stat, cap):
    ctx = truth(arena("#@.#"))
    rolls = [
        roll_candidate(ctx, ctx.content.races[race], "fighter").stats[stat] for _ in range(300)
    ]
    assert max(rolls) == cap


def test_the_temple_raises_a_companion_who_is_the_older_for_it():
    game = at_house("temple")
    companion = enlist(game)
    age, companion.hp = companion.age, 0
    do(game, "search")
    pick(game, pick(game, do(game, "wait"), "Raise the fallen"), "Raise")
    assert game.view().party[1].hp == game.view().party[1].max_hp
    assert companion.age > age
    assert game.view().gold < 100_000


@pytest.mark.parametrize(("depth", "price"), [(0, 0), (20, 250)])
def test_an_inn_restores_everyone_and_is_free_only_in_town(depth, price):
    game = at_house("inn", depth=depth, hero="human:mage")
    hero = truth(game).hero
    hero.hp, hero.mana, hero.fatigue = 1, 0, 9
    pick(game, visit(game, "inn"), "Stay")
    me = game.view().party[0]
    assert (me.hp, me.mana, me.stamina) == (me.max_hp, me.max_mana, me.max_stamina)
    assert (game.view().gold, game.view().time) == (100_000 - price, "Day 2, morning")


def test_the_mystic_tells_the_score():
    game = at_house("mystic")
    assert dict(visit(game, "mystic").page.facts)["Score"] == str(game.epitaph().score)


@pytest.mark.parametrize("depth", [5, 10, 15, 20])
def test_an_outpost_lies_between_each_two_regions(depth):
    game = new_game()
    go_to(game, depth)

    def climb(verb, ladder):
        game.state.party.at = next(game.state.level.find(ladder))
        game.state.level.groups.clear()
        do(game, verb)
        return game.view().level

    way = [climb("down", Terrain.LADDER_DOWN) for _ in range(2)]
    way += [climb("up", Terrain.LADDER_UP) for _ in range(2)]
    assert way == [
        f"outpost:{depth}",
        f"dungeon:{depth + 1}",
        f"outpost:{depth}",
        f"dungeon:{depth}",
    ]


def test_a_waystone_goes_only_to_havens_already_seen():
    game = new_game()
    go_to(game, "last_lock")
    ctx = go_to(game, "candlemakers_rest")
    ctx.party.at = next(shop.at for shop in ctx.level.shops if shop.kind == "waystation")
    options = visit(game, "waystone").question.options
    assert [option.command.target for option in options] == ["dungeon:0", "outpost:5"]
    game.send(options[1].command)
    assert (game.view().level, game.view().gold) == ("outpost:5", 150)


def test_burying_a_companion_asks_first_and_frees_the_place():
    game = at_house("temple")
    enlist(game).hp = 0
    do(game, "search")
    asked = pick(game, visit(game, "raising"), "Bury")
    assert game.view().fallen
    pick(game, asked, "Bury")
    assert not game.view().fallen
