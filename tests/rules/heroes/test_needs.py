"""Food, water, healing and stamina, by the turn."""

import pytest

from support.company import enlist
from support.rigging import (
    LOWEST,
    alone,
    bless,
    count,
    hero,
    odds,
    plain,
    rig,
    shown,
    told,
    waiting,
    weigh_down,
)
from support.scenes import do, enact


def used_up(game, turns=8):
    party = game.state.party
    party.food = party.water = 1000
    waiting(game, turns)
    return 1000 - party.food, 1000 - party.water


@pytest.mark.parametrize(
    ("traits", "food"), [([], 8), (["hungry"], 16), (["regenerates"], 12), (["slow_digestion"], 4)]
)
def test_appetite_changes_what_is_eaten_and_not_what_is_drunk(traits, food):
    game = alone()
    bless(game, traits=traits)
    assert used_up(game) == (food, 8)


def test_a_companion_takes_half_as_much_and_a_conjured_one_nothing():
    game = alone()
    enlist(game)
    enact(game, {"effect": "conjure", "monsters": ["dummy"], "turns": 50})
    assert used_up(game) == (12, 12)


@pytest.mark.parametrize(
    ("left", "hunger"),
    [
        (701, "fed"),
        (700, "peckish"),
        (251, "peckish"),
        (250, "hungry"),
        (1, "hungry"),
        (0, "starving"),
    ],
)
def test_hunger_shows_in_four_stages(left, hunger):
    game = alone()
    game.state.party.food = left
    assert game.view().hunger == hunger


@pytest.mark.parametrize(
    ("need", "warnings"), [("food", ["hungry", "starving"]), ("water", ["thirsty", "parched"])]
)
def test_only_the_last_two_stages_are_announced_and_each_once(need, warnings):
    game, story = alone(), []
    for left in (702, 252, 2):
        setattr(game.state.party, need, left)
        story += [event.kind for event in waiting(game, 3)]
    assert story == warnings


@pytest.mark.parametrize(("need", "cause"), [("food", "hunger"), ("water", "thirst")])
def test_want_costs_everyone_a_point_in_ten_turns_and_stops_healing(need, cause):
    game = alone(stats={"con": 3})
    companion = enlist(game)
    setattr(game.state.party, need, 0)
    hero(game).hp, companion.hp = 3, 9
    events = [event for event in waiting(game, 20) if event.kind == "wasting"]
    assert [(event.hero, event.amount) for event in events] == [(0, 1), (1, 1)] * 2
    assert (hero(game).hp, companion.hp) == (1, 7)
    waiting(game, 10)
    assert game.state.killed_by == cause


def test_nobody_is_more_than_full():
    game = alone()
    full = game.state.party.food
    enact(game, {"effect": "nourish", "food": 500, "water": 500})
    assert game.state.party.food == game.state.party.water == full - 1


@pytest.mark.parametrize(("traits", "hp", "mana"), [([], 55, 7), (["regenerates"], 110, 14)])
def test_time_restores_in_proportion_to_the_whole_and_regeneration_doubles_it(traits, hp, mana):
    game = alone(hero="human:priest", stats={"int": 14})
    bless(game, traits=traits)
    hero(game).hp, hero(game).mana, game.state.turn = 1, 0, 0
    waiting(game, 30)
    assert hero(game).mana == min(shown(game).max_mana, mana * 3 // 7)
    waiting(game, 40)
    assert hero(game).hp == min(100, 1 + hp)


def test_mana_comes_back_to_the_unhurt_and_to_the_poisoned_who_do_not_heal():
    well, poisoned = alone(hero="human:mage"), alone(hero="human:mage")
    hero(well).mana = hero(poisoned).mana = 0
    hero(poisoned).conditions["poison"] = 99
    for game in (well, poisoned):
        waiting(game, 30)
    assert hero(well).mana == hero(poisoned).mana > 0
    assert hero(poisoned).hp == 70


def test_hit_points_and_mana_fall_with_their_maximum():
    game = alone(hero="human:mage", stats={"int": 20})
    bless(game, stats={"con": -6, "int": -15})
    assert (shown(game).hp, shown(game).mana) == (shown(game).max_hp, shown(game).max_mana)


@pytest.mark.parametrize(("pounds", "change"), [(50, 1), (51, 0), (100, 0), (101, -1)])
def test_a_step_rests_the_lightly_laden_and_tires_the_heavily(pounds, change):
    game = alone()
    weigh_down(game, pounds)
    hero(game).fatigue = 5
    before = shown(game).stamina
    do(game, "forward")
    assert shown(game).stamina - before == change


@pytest.mark.parametrize("verb", ["forward", "wait"])
def test_nobody_is_more_than_rested(verb):
    game = alone()
    hero(game).fatigue = 1
    do(game, verb)
    do(game, verb)
    assert shown(game).stamina == shown(game).max_stamina


@pytest.mark.parametrize(("endurance", "regained"), [(19, 2), (20, 3), (40, 4)])
def test_the_hardened_rest_faster(endurance, regained):
    game = alone()
    hero(game).endurance, hero(game).fatigue = endurance, 10
    do(game, "wait")
    assert shown(game).max_stamina == 20 + endurance
    assert hero(game).fatigue == 10 - regained


def test_being_tired_and_exhausted_are_each_announced_once_and_stamina_stops_at_nothing():
    game = plain()
    rounds = [do(game, "attack") for _ in range(24)]
    assert [spent for spent, each in enumerate(rounds, 1) if told(each, "tiring")] == [10, 15]
    assert (shown(game).stamina, shown(game).vigour) == (0, "exhausted")
    do(game, "wait")
    assert shown(game).stamina == 2


def test_only_effort_deepens_the_pool_and_by_four_points_a_level_at_most():
    def deepens(luck):
        game = plain(luck=luck)
        do(game, "attack")
        return shown(game).max_stamina == 21

    assert odds(deepens) == 10
    game = plain("#.@m#", level=2, luck=LOWEST, foe={"experience": 0})
    do(game, "run")
    do(game, "forward")
    assert shown(game).max_stamina == 20
    for _ in range(12):
        do(game, "attack")
    assert shown(game).max_stamina == 28


def test_an_idle_companion_rests():
    game = alone()
    companion = enlist(game)
    companion.fatigue = 9
    assert count(waiting(rig(game, 0.9), 2), "tiring") == 0
    assert companion.fatigue == 5
