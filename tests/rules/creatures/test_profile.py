"""The figures that follow from stats, gear and age."""

import pytest

from support.rigging import alone, bless, don, group, hero, plain, shown, weigh_down
from support.scenes import do, facts, give, invent


@pytest.mark.parametrize(("dexterity", "armour"), [(8, -1), (10, 0), (11, 0), (12, 1), (20, 5)])
def test_two_points_of_dexterity_give_one_of_armour_class(dexterity, armour):
    assert shown(alone(stats={"dex": dexterity})).armour == armour


@pytest.mark.parametrize(("speed", "pace"), [(5, "90%"), (10, "100%"), (20, "120%")])
def test_a_point_of_speed_is_two_per_cent_of_pace(speed, pace):
    assert facts(alone(stats={"spe": speed}))["Pace"] == pace


def test_a_heavy_load_slows_and_nothing_brings_a_hero_to_a_standstill():
    laden, leaden = alone(), alone()
    weigh_down(laden, 101)
    bless(leaden, pace=-500)
    assert (facts(laden)["Pace"], facts(leaden)["Pace"]) == ("70%", "30%")


@pytest.mark.parametrize(("bonus", "strength"), [(4, 14), (50, 30), (-50, 3)])
def test_gear_moves_a_stat_only_between_three_and_thirty(bonus, strength):
    game = alone()
    bless(game, stats={"str": bonus})
    assert shown(game).stats["str"] == strength


def test_armour_and_its_bonus_add_up_but_the_bonus_shows_only_once_known():
    game = alone()
    armour = don(game, armour=6)
    don(game, "shield", called="targe", armour=3)
    armour.armour_bonus = 2
    assert shown(game).armour == 9
    armour.identified = True
    assert shown(game).armour == 11


def test_an_unknown_ring_keeps_its_armour_class_secret():
    game = alone()
    ring = don(game, "ring", armour=2, grants={"armour": 3})
    assert shown(game).armour == 0
    ring.identified = True
    assert shown(game).armour == 5


def test_lights_do_not_add_up_and_a_spent_one_gives_none():
    game = alone(light="dark")
    lamp = don(game, "light", radius=3, fuel=100, refillable=True)
    bless(game, light=1)
    assert game.view().light == 3
    lamp.fuel = 1
    assert game.view().light == 3
    lamp.fuel = 0
    assert game.view().light == 1


def test_a_light_that_needs_no_fuel_always_shines():
    game = alone(light="dark")
    assert game.view().light == 0
    don(game, "light", radius=2)
    assert game.view().light == 2


def test_a_helmet_held_as_a_club_protects_nothing():
    game = alone()
    do(game, "hold", invent(game, "armour", slot="head", armour=5))
    assert shown(game).armour == 0


@pytest.mark.parametrize(
    ("level", "constitution", "bonus"),
    [(1, 10, 5), (1, 20, 10), (4, 8, 4), (4, 14, 13), (7, 5, -4)],
)
def test_constitution_adds_hit_points_at_every_level(level, constitution, bonus):
    game = alone(level=level, stats={"con": constitution})
    assert shown(game).max_hp == sum(hero(game).hit_rolls) + bonus


def test_the_frailest_have_a_hit_point_for_each_level():
    game = alone(level=9, stats={"con": 3})
    hero(game).hit_rolls = [1] * 9
    assert shown(game).max_hp == 9


@pytest.mark.parametrize(("level", "intelligence", "mana"), [(1, 14, 6), (5, 14, 10), (12, 27, 30)])
def test_a_casters_mana_grows_with_level_and_intelligence(level, intelligence, mana):
    priest, mage = (
        alone(hero=hero, level=level, stats={"int": intelligence})
        for hero in ("human:priest", "human:mage")
    )
    assert (shown(priest).max_mana, shown(mage).max_mana) == (mana * 13 // 10, mana * 7 // 4)


def test_one_who_casts_nothing_has_no_mana():
    assert shown(alone(stats={"int": 30})).max_mana == 0


@pytest.mark.parametrize(("age", "lost"), [(55, 0), (56, 1), (63, 1), (64, 2), (80, 4)])
def test_each_tenth_of_a_lifespan_from_the_seventh_costs_the_body_a_point(age, lost):
    game = alone()
    hero(game).age = age
    stats = shown(game).stats
    assert [stats[stat] for stat in ("str", "dex", "spe", "con")] == [10 - lost] * 4
    assert (stats["int"], stats["cha"]) == (10, 10)


def test_a_follower_keeps_two_thirds_of_its_hide():
    game = plain(foe={"armour": 30})
    group(game).attitude = "helps"
    do(game, "smile", choice="recruit")
    assert shown(game, 1).armour == 20 + (shown(game, 1).stats["dex"] - 10) // 2


def test_an_egos_gifts_work_before_they_show():
    game = alone()
    do(game, "wear", give(game, "leather_armour", ego="stealth"))
    assert facts(game)["Steps heard at"] == facts(alone())["Steps heard at"]
    hero(game).equipment["body"].identified = True
    assert facts(game)["Steps heard at"] != facts(alone())["Steps heard at"]
