"""Wounds, deaths, and what the slain leave behind."""

import pytest

from arion.world.blueprint import ChestSpot
from support.company import enlist
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    MIDDLING,
    alone,
    band,
    bless,
    don,
    figures,
    group,
    hero,
    odds,
    on_floor,
    plain,
    rig,
    shown,
    told,
)
from support.scenes import do, enact, give, kinds

FRAIL = {"hit_points": 1}
SMITE = {"effect": "bolt", "damage": 50}
BURSTS = FRAIL | {"on_death": [{"effect": "bolt", "element": "fire", "damage": 7}]}


def hurt(game, damage, element="force"):
    return enact(game, {"effect": "hurt", "damage": damage, "element": element})


def test_a_monster_that_dies_beside_the_party_has_its_last_act():
    game = plain(m=band(2), foe=BURSTS)
    assert figures(do(game, "attack"), "blasted") == [7, 7]


def test_a_last_act_does_not_reach_a_party_that_kept_its_distance():
    outcome = enact(plain("#@.m#", foe=BURSTS), SMITE)
    assert "destroyed" in kinds(outcome)
    assert "blasted" not in kinds(outcome)


def test_a_last_act_follows_a_death_by_poison_in_the_same_turn_and_is_remembered():
    game = plain(foe=BURSTS)
    group(game).members[0].conditions["poison"] = 5
    assert figures(do(game, "wait"), "blasted") == [7]
    assert "on_death" in game.state.knowledge.monsters["dummy"].facts


@pytest.mark.parametrize(("damage", "left"), [(0, 0), (1, 1), (3, 1), (4, 2), (30, 10)])
def test_a_resistance_leaves_a_third_rounded_up(damage, left):
    game = alone()
    bless(game, resists=["fire"])
    assert figures(hurt(game, damage, "fire"), "blasted") == [left]


def test_harm_never_heals():
    assert figures(hurt(alone(), -5), "blasted") == [0]


@pytest.mark.parametrize(("damage", "left"), [(1, 1), (2, 1), (21, 11)])
def test_body_armour_halves_acid_rounded_up(damage, left):
    game = alone()
    don(game, armour=2)
    assert figures(hurt(game, damage, "acid"), "blasted") == [left]


def test_acid_eats_armour_one_time_in_four_until_nothing_is_left_of_it():
    def corrodes(luck):
        game = alone(luck=luck)
        don(game, armour=2)
        return "corroded" in kinds(hurt(game, 1, "acid"))

    assert odds(corrodes) == 25
    game = alone(luck=LOWEST)
    armour = don(game, armour=2)
    assert ["corroded" in kinds(hurt(game, 1, "acid")) for _ in range(3)] == [True, True, False]
    assert armour.armour_bonus == -2


@pytest.mark.parametrize(("damage", "spent"), [(9, 0), (10, 1), (50, 1)])
def test_a_wound_of_a_tenth_of_ones_life_is_tiring(damage, spent):
    game = alone()
    hurt(game, damage)
    assert shown(game).max_stamina - shown(game).stamina == spent


@pytest.mark.parametrize(
    ("hp", "damage", "warned"),
    [
        (100, 69, False),
        (100, 70, True),
        (31, 1, True),
        (30, 1, False),
        (100, 99, True),
        (100, 100, False),
    ],
)
def test_the_living_are_warned_once_as_they_fall_to_three_tenths(hp, damage, warned):
    game = alone(stats={"con": 10})
    hero(game).hp = hp
    assert ("badly_hurt" in kinds(hurt(game, damage))) == warned


@pytest.mark.parametrize(("damage", "dies"), [(4, False), (5, True)])
def test_a_monster_dies_at_no_hit_points(damage, dies):
    game = plain(foe=LIVING | {"hit_points": 5})
    assert ("slain" in kinds(enact(game, SMITE | {"damage": damage}))) == dies
    assert game.epitaph().kills == dies


@pytest.mark.parametrize(("light", "remembered"), [("lit", 2), ("dark", 0)])
def test_every_kill_counts_but_only_those_seen_are_remembered(light, remembered):
    game = plain("#@.m#", m=band(2), foe=FRAIL, light=light)
    enact(game, SMITE | {"on": "group"})
    assert game.epitaph().kills == 2
    assert sum(memory.kills for memory in game.state.knowledge.monsters.values()) == remembered


def test_a_kill_gives_the_monsters_experience_and_only_a_unique_stays_slain():
    for habits, slain in (([], []), (["unique"], ["dummy"])):
        game = plain(foe=FRAIL | {"experience": 7, "habits": habits})
        do(game, "attack")
        assert (shown(game).experience, game.state.slain) == (7, slain)
        assert not game.view().won


def slay(luck=MIDDLING, checks=None, rows="#@m#", **foe):
    game = plain(rows, foe=FRAIL | {"treasure": 100} | foe)
    return game, enact(rig(game, luck, checks=checks), SMITE)


def test_treasure_is_left_as_often_as_the_kind_has_it_and_is_remembered():
    assert odds(lambda luck: bool(on_floor(slay(luck, treasure=35)[0]))) == 35
    assert "treasure" in slay()[0].state.knowledge.monsters["dummy"].facts


def test_half_of_all_treasures_are_gold_and_all_of_a_townsmans():
    def is_gold(luck, level):
        return [item.kind for item in on_floor(slay(luck, depth=[level, level])[0])] == ["gold"]

    assert odds(lambda luck: is_gold(luck, 1)) == 50
    assert is_gold(HIGHEST, 0)


def test_those_that_were_bred_leave_no_treasure_but_drop_what_they_took():
    game = plain(foe=FRAIL | {"treasure": 100})
    group(game).generation, group(game).loot = 1, [give(game, "ration")]
    enact(game, SMITE)
    assert [item.kind for item in on_floor(game)] == ["ration"]


@pytest.mark.parametrize(
    ("foe", "percent"),
    [({"depth": [2, 2]}, 0), ({"depth": [3, 3]}, 20), ({"habits": ["unique"]}, 100)],
)
def test_stronger_monsters_may_leave_a_chest_and_a_unique_always_does(foe, percent):
    assert odds(lambda luck: bool(told(slay(luck, **foe)[1], "chest_left"))) == percent


def test_a_uniques_chest_holds_a_fine_piece_of_gear_and_is_usually_locked():
    game, _ = slay(MIDDLING, HIGHEST, habits=["unique"], depth=[4, 4])
    (chest,) = game.state.level.chests
    prize = chest.items[-1]
    assert (chest.locked, chest.level, on_floor(game)) == (True, 4, [])
    assert prize.to_hit + prize.armour_bonus > 0
    assert (
        odds(lambda luck: not slay(luck, habits=["unique"])[0].state.level.chests[0].locked) == 33
    )


def test_a_hoard_that_falls_on_a_chest_lies_beside_it():
    def both(at):
        return [band(1)(at), ChestSpot(at=at)]

    game = plain(m=both, foe=FRAIL | {"treasure": 100, "habits": ["unique"]})
    enact(game, SMITE)
    assert len(game.state.level.chests) == 1
    assert on_floor(game)


@pytest.mark.parametrize(("place", "terrain"), [(2, "."), (1, "W")])
def test_treasure_falls_where_the_party_can_pick_it_up(place, terrain):
    game = plain(f"#@{terrain}m#", foe=FRAIL | {"treasure": 100})
    group(game).at = game.view().at.step(game.view().facing)
    enact(game, SMITE)
    assert [game.state.level.cell(index).x for index in game.state.level.piles] == [place]


def test_the_dead_are_not_slain_twice():
    game = plain(foe=FRAIL | {"experience": 7})
    monster = group(game).members[0]
    monster.conditions["poison"] = 9
    assert kinds(enact(game, SMITE, SMITE)).count("destroyed") == 1
    assert shown(game).experience == 7


def test_a_last_act_follows_a_companions_kill_before_the_monsters_have_their_turn():
    game = plain("#@mn#", foe=BURSTS, n="giant_rat")
    enlist(game).order = "attack"
    seen = kinds(do(game, "wait"))
    assert seen.index("blasted") == seen.index("destroyed") + 1
