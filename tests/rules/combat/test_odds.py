"""The hit formula, part by part."""

import pytest

from support.rigging import (
    bless,
    don,
    group,
    hero,
    hitting,
    odds,
    plain,
    rig,
    told,
    wield,
)
from support.scenes import do, facts, put_on


def chance(game):
    return game.view().encounter.odds.percent


def test_an_average_beginner_has_fifty_and_twice_dexterity_and_a_little_training():
    training = plain().content.classes["fighter"].training
    assert chance(plain()) == 50 + 2 * 10 + training // 10
    assert chance(plain(stats={"dex": 13})) == chance(plain()) + 6
    assert chance(plain(level=11)) == chance(plain()) + training


@pytest.mark.parametrize(
    ("weapon", "change"),
    [
        ({"quality": 7}, 7),
        ({"weight": 15}, 0),
        ({"weight": 20}, -15),
        ({"grants": {"to_hit": 2}}, 6),
    ],
)
def test_a_weapons_quality_helps_and_weight_beyond_ones_strength_hinders(weapon, change):
    game = plain()
    wield(game, **weapon).identified = True
    assert chance(game) == chance(plain()) + change


def test_each_point_of_enchantment_is_three_per_cent():
    game = plain()
    weapon = wield(game)
    weapon.to_hit, weapon.identified = 4, True
    assert chance(game) == chance(plain()) + 12


def test_expertise_counts_only_with_its_own_kind_of_weapon():
    game = plain()
    hero(game).expertise = {"fist": 3, "axe": 5, "bow": 8}
    assert chance(game) == chance(plain()) + 3
    wield(game, skill="axe")
    assert chance(game) == chance(plain()) + 5
    bow = put_on(game, "short_bow")
    assert chance(game) == chance(plain()) + 8 + game.content.items[bow.kind].quality


@pytest.mark.parametrize(("expertise", "loss"), [(0, 12), (5, 7), (12, 0), (20, 0)])
def test_expertise_makes_up_for_clumsy_armour_and_no_more(expertise, loss):
    game = plain()
    don(game, clumsiness=12)
    hero(game).armour_expertise = expertise
    assert chance(game) == chance(plain()) - loss


@pytest.mark.parametrize(("style", "change"), [("thrust", 15), ("slash", -15), ("lunge", 0)])
def test_a_thrust_is_as_much_surer_as_a_slash_is_wilder(style, change):
    game = plain()
    do(game, "order", choice=style)
    assert chance(game) == chance(plain()) + change


def test_each_point_of_the_foes_armour_takes_one_per_cent():
    assert chance(plain(foe={"armour": 9})) == chance(plain()) - 9


def test_no_blow_is_certain_and_none_is_hopeless():
    assert chance(plain(stats={"dex": 30})) == 95
    assert chance(plain(foe={"armour": 200})) == 5


def test_a_helpless_foe_is_half_as_easy_again_to_hit():
    awake, held = (plain(foe={"armour": 32}) for _ in range(2))
    group(held).members[0].conditions["paralysis"] = 9
    assert chance(held) == chance(awake) * 3 // 2


def test_an_unseen_foe_halves_the_chance_and_its_armour_is_not_given_away():
    game = plain(foe={"armour": 30, "habits": ["stationary", "invisible"]})
    do(game, "wait")
    assert chance(game) == chance(plain()) // 2
    assert not told(do(rig(game, 0.3), "attack"), "hit")
    assert told(do(rig(game, 0.15), "attack"), "hit")


@pytest.mark.parametrize(
    ("pair", "level", "weight", "blows"),
    [("human:fighter", 1, 0, 1), ("human:fighter", 2, 0, 2), ("human:fighter", 8, 10, 1),
     ("human:fighter", 9, 10, 2), ("human:fighter", 28, 10, 3), ("human:mage", 28, 0, 2)],
)  # fmt: skip
def test_blows_grow_with_level_for_a_light_weapon_up_to_the_classes_limit(
    pair, level, weight, blows
):
    game = plain(hero=pair, level=level)
    wield(game, weight=weight)
    assert facts(game)["Blows"] == str(blows)


@pytest.mark.parametrize(
    ("condition", "armour", "percent"),
    [(None, 0, 60), (None, 14, 46), ("blindness", 0, 30), ("weakness", 0, 54), ("heroism", 0, 72)],
)
def test_a_monster_hits_by_its_skill_less_the_heros_armour(condition, armour, percent):
    def lands(luck):
        game = plain(foe=hitting(9) | {"skill": 60})
        bless(rig(game, 0.96), armour=armour)
        group(game).members[0].conditions = {condition: 9} if condition else {}
        return bool(told(do(rig(game, luck, checks=0.9), "wait"), "hurt"))

    assert odds(lands) == percent


@pytest.mark.parametrize("rating", [25, 50, 100])
def test_the_left_hand_hits_by_its_rating(rating):
    def lands(luck):
        game = plain(foe={"armour": 12})
        wield(game, 1, quality=-100)
        wield(game, 50, called="dirk", weight=1, hand="left")
        hero(game).left_hand = rating
        return any(hit.amount > 9 for hit in told(do(rig(game, luck, checks=0.9), "attack"), "hit"))

    assert odds(lands) == chance(plain(foe={"armour": 12})) * rating // 100
