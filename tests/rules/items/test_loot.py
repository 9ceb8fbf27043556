"""Treasure that is left to chance."""

import dataclasses
from collections import Counter
from functools import cache

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.items import loot
from support.rigging import HIGHEST, LOWEST, MIDDLING, LoadedRng, alone, odds
from support.scenes import amended, content, give

HERE = Cell(1, 1)


def loaded(luck, checks=None):
    return LoadedRng(0, luck, luck if checks is None else checks)


@cache
def treasures(depth, fine=False):
    rng = Rng(depth)
    return [loot.roll_treasure(content(), rng, depth, HERE, fine=fine) for _ in range(300)]


def kind_of(spot):
    return content().items[spot.kind]


def bonuses(spot):
    return spot.to_hit, spot.to_damage, spot.armour_bonus


@pytest.mark.parametrize(("depth", "suits"), [(0, 1), (7, 7), (25, 25), (60, 25)])
def test_treasure_suits_its_depth_or_the_nearest_that_is_known(depth, suits):
    kinds = [kind_of(spot) for spot in treasures(depth)]
    assert all(kind.frequency and kind.depth[0] <= suits <= kind.depth[1] for kind in kinds)
    assert suits in {kind.depth[0] for kind in kinds} or suits == 25


def test_potions_and_scrolls_are_commoner_than_wands_and_only_small_things_come_in_numbers():
    spots = treasures(7)
    found = Counter(kind_of(spot).category for spot in spots)
    assert min(found["potion"], found["scroll"]) > found["wand"] > 0
    assert all(1 <= spot.count <= max(1, kind_of(spot).found.most) for spot in spots)
    assert any(spot.count > 1 for spot in spots)


def test_a_fine_treasure_is_enchanted_gear_whose_bonuses_and_ego_suit_it():
    for spot in treasures(12, fine=True):
        kind, ego = kind_of(spot), content().egos.get(spot.ego)
        is_weapon = kind.category in ("weapon", "launcher")
        assert not spot.cursed
        if ego:
            assert not ego.cursed and {kind.id, kind.category, kind.slot} & set(ego.fits)
        else:
            assert [bonus > 0 for bonus in bonuses(spot)] == [is_weapon, is_weapon, not is_weapon]


def gear(depth, checks, luck=LOWEST, fine=False):
    """With the lowest luck, a treasure is a weapon."""
    return loot.roll_treasure(content(), loaded(luck, checks), depth, HERE, fine=fine)


def test_about_one_piece_of_gear_in_eleven_is_cursed_and_is_the_worse_for_it():
    assert odds(lambda luck: gear(1, luck).cursed) == 9
    cursed = [spot for spot in treasures(7) + treasures(25) if spot.cursed]
    assert all(sum(bonuses(spot)) < 0 for spot in cursed if not spot.ego)
    assert all(content().egos[spot.ego].cursed for spot in cursed if spot.ego)


@pytest.mark.parametrize(("depth", "enchanted", "with_ego"), [(8, 36, 23), (20, 60, 35)])
def test_deeper_gear_is_oftener_enchanted_and_fine_gear_has_more_egos(depth, enchanted, with_ego):
    assert odds(lambda luck: any(bonuses(gear(depth, luck)))) == enchanted
    assert odds(lambda luck: luck < 0.09 or bool(gear(depth, luck).ego)) == with_ego
    assert odds(lambda luck: bool(gear(depth, luck, fine=True).ego)) == with_ego + 30


@pytest.mark.parametrize(("depth", "best"), [(1, 2), (12, 5), (40, 12), (99, 12)])
def test_bonuses_run_from_one_to_a_best_that_grows_with_depth_up_to_a_limit(depth, best):
    assert max(bonuses(gear(1, HIGHEST, LOWEST, fine=True))) == 1
    spot = gear(depth, HIGHEST, HIGHEST, fine=True)
    assert spot.ego or max(bonuses(spot)) == best


def test_an_ego_adds_its_own_bonuses():
    entry = {"fits": ["weapon"], "depth": [1, 1], "to_hit": 10, "to_damage": 20, "armour_bonus": 30}
    ego = amended(content(), egos={"keen": entry}).egos["keen"]
    dagger = content().items["dagger"]
    assert bonuses(loot.enchanted(Rng(1), dagger, ego, HERE, 1)) == (11, 21, 30)
    assert bonuses(loot.enchanted(Rng(1), dagger, None, HERE, -1)) == (-1, -1, 0)


@pytest.mark.parametrize(("depth", "least", "most"), [(0, 4, 16), (10, 34, 136)])
def test_heaps_of_gold_grow_with_depth(depth, least, most):
    heaps = [loot.roll_gold(loaded(luck), depth, HERE).count for luck in (LOWEST, HIGHEST)]
    assert heaps == [least, most]


@pytest.mark.parametrize(("luck", "things"), [(LOWEST, 1), (MIDDLING, 2), (HIGHEST, 3)])
def test_a_hoard_is_gold_from_deeper_down_and_up_to_three_things(luck, things):
    gold, *rest = loot.roll_hoard(content(), loaded(luck), 5, HERE)
    assert (gold, len(rest)) == (loot.roll_gold(loaded(luck), 8, HERE), things)


@pytest.mark.parametrize(("depth", "percent"), [(1, 27), (20, 65)])
def test_deeper_chests_are_oftener_trapped_and_only_with_what_fits_in_one(depth, percent):
    def is_trapped(luck):
        trap = loot.roll_chest_trap(content(), loaded(luck), depth)
        return bool(trap) and "chest" in content().traps[trap].set_in

    assert odds(is_trapped) == percent


def test_a_thing_is_made_with_the_charges_asked_for_if_it_can_hold_any():
    game = alone(luck=HIGHEST)
    most = game.content.items["staff_of_light"].charges.most
    assert [give(game, "staff_of_light", charges=n).charges for n in (-1, 0, 2)] == [most, 0, 2]
    assert give(game, "dagger", charges=2).charges == 0
    assert give(game, "flask_of_oil").fuel == 0 < give(game, "torch").fuel


def test_treasure_is_not_fine_unless_that_is_asked_for():
    assert not any(bonuses(loot.roll_treasure(content(), loaded(LOWEST, HIGHEST), 9, HERE)))


def test_every_bonus_from_the_worst_to_the_best_turns_up_but_none_of_nothing():
    rng, dagger = Rng(1), content().items["dagger"]
    spots = [loot.enchanted(rng, dagger, None, HERE, most) for most in (3, -3) for _ in range(40)]
    assert {(spot.to_hit, spot.cursed) for spot in spots} == {
        (bonus, bonus < 0) for bonus in (-3, -2, -1, 1, 2, 3)
    }


def test_a_curse_is_as_bad_as_an_enchantment_of_that_depth_is_good():
    def worst(luck):
        return min(bonuses(loot.roll_treasure(only_daggers(), loaded(luck, LOWEST), 12, HERE)))

    assert (worst(LOWEST), worst(HIGHEST)) == (-1, -5)


@cache
def only_daggers():
    entry = {"kind": "weapon", "depth": [1, 25]}
    return amended(dataclasses.replace(content(), items={}, egos={}), items={"dagger": entry})


@pytest.mark.parametrize(("depth", "bonus"), [(1, 2), (2, 3)])
def test_a_hoards_gear_is_from_two_levels_down_and_fine_one_time_in_three(depth, bonus):
    def is_fine(luck):
        _, thing, *_ = loot.roll_hoard(only_daggers(), loaded(HIGHEST, luck), depth, HERE)
        return thing.to_hit == bonus

    assert odds(is_fine) == 33


def test_below_the_last_level_things_are_as_they_are_there():
    kinds = amended(content(), items={"last": {"kind": "tool", "depth": [25, 25]}}).items
    found = [bool(loot.at_depth([kinds["last"]], depth)) for depth in (24, 25, 26, 99)]
    assert found == [False, True, True, True]


def test_an_ego_fits_only_gear_of_its_sort():
    ego = amended(content(), egos={"odd": {"fits": ["dagger", "ring"], "depth": [1, 1]}}).egos[
        "odd"
    ]
    fitted = [kind.id for kind in content().items.values() if loot.fits(ego, kind)]
    assert fitted == ["dagger"]
