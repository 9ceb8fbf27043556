"""Afflictions and boons: shaking them off, how long they last, and what they do to monsters."""

import pytest

from support.rigging import (
    HIGHEST,
    alone,
    band,
    bless,
    casting,
    count,
    figures,
    group,
    hero,
    hitting,
    noticed,
    odds,
    plain,
    rig,
    told,
    waiting,
)
from support.scenes import do, enact, kinds


def condition(name, turns=5, **fields):
    return {"effect": "condition", "condition": name, "turns": turns} | fields


@pytest.mark.parametrize(("name", "blows"), [(None, 10), ("haste", 15), ("slowness", 6)])
def test_haste_and_slowness_change_how_often_a_monster_strikes(name, blows):
    game = plain(foe=hitting(1), luck=0.9)
    if name:
        enact(game, condition(name, 50, on="foe"))
    assert count(waiting(game, 10), "hurt") == blows


@pytest.mark.parametrize(("name", "blows"), [("haste", 20), ("slowness", 50)])
def test_and_how_often_the_hero_is_struck(name, blows):
    game = plain(foe=hitting(0))
    hero(game).conditions[name] = 50
    assert count(waiting(game, 30), "touched") == pytest.approx(blows, abs=1)


def test_no_magic_slows_a_monster_to_a_standstill():
    game = plain(foe=hitting(1))
    group(game).members[0].conditions = {"slowness": 99, "binding_3": 99, "binding_4": 99}
    assert count(waiting(game, 10), "hurt") == 3


@pytest.mark.parametrize(
    ("foe", "level", "potency", "percent"),
    [
        ({}, 1, 0, 25),
        ({}, 1, 10, 15),
        ({"depth": [6, 6]}, 1, 0, 40),
        ({}, 3, 0, 19),
        ({}, 20, 0, 5),
        ({"habits": ["stationary", "boss"]}, 1, 0, 65),
        ({"depth": [40, 40]}, 1, 0, 90),
    ],
)
def test_a_monster_resists_by_its_level_over_the_heros(foe, level, potency, percent):
    def resists(luck):
        game = plain(foe=foe, level=level, luck=luck)
        return "resisted" in kinds(enact(game, condition("slowness", on="foe", potency=potency)))

    assert odds(resists) == percent


@pytest.mark.parametrize(
    ("stats", "level", "percent"),
    [({}, 1, 21), ({"con": 14, "int": 17}, 3, 34), ({"con": 30, "int": 30}, 40, 90)],
)
def test_a_hero_resists_by_constitution_intelligence_and_level(stats, level, percent):
    def resists(luck):
        foe = casting(condition("deafness", on="foe"))
        return "resisted" in kinds(do(plain(foe=foe, stats=stats, level=level, luck=luck), "wait"))

    assert odds(resists) == percent


def test_nobody_resists_a_boon_or_what_they_bring_on_themselves():
    game = plain(luck=0)
    outcome = enact(game, condition("haste", on="foe"), condition("fear"), condition("blessing"))
    assert kinds(outcome)[1:4] == ["foe_afflicted", "afflicted", "boon"]


def test_a_bite_that_is_shaken_off_goes_unremarked():
    game = plain(foe=hitting(1, condition("deafness", on="foe")), luck=0.15)
    assert kinds(do(game, "wait")) == ["hurt"]


def test_a_hostile_spell_makes_an_enemy_even_if_it_fails_and_a_kind_one_does_not():
    game = plain(foe={"habits": ["stationary", "peaceful"]}, luck=0)
    enact(game, condition("haste", on="foe"))
    assert not game.view().foes[0].hostile
    enact(game, condition("slowness", on="foe"), sure=True)
    assert game.view().foes[0].hostile


def turns_until_it_ends(game):
    return next(turn for turn in range(1, 99) if "condition_ends" in kinds(do(game, "wait")))


def test_a_heros_condition_lasts_for_that_many_actions_and_a_second_dose_adds_to_it():
    game = alone()
    enact(game, condition("deafness", 4))
    assert turns_until_it_ends(game) == 4
    again = enact(game, condition("deafness", 4), condition("deafness", 3))
    assert kinds(again).count("afflicted") == 1
    assert turns_until_it_ends(game) == 7


def test_a_monster_loses_as_many_turns_as_it_is_held_and_a_second_dose_adds_none():
    game = plain(foe=hitting(1))
    held = condition("paralysis", 3, on="foe")
    rounds = [enact(game, held, held), *(do(game, "wait") for _ in range(3))]
    assert [len(told(each, "hurt")) for each in rounds] == [0, 0, 0, 1]


def test_doses_do_not_add_up_for_ever():
    game = alone()
    enact(game, condition("deafness", 1500), condition("deafness", 1500))
    assert 1500 < hero(game).conditions["deafness"] < 2000


@pytest.mark.parametrize(("dose", "turns"), [(1, 1), (3, 1), (4, 2), (9, 3)])
def test_a_resistance_leaves_a_third_of_a_poison_and_all_of_anything_else(dose, turns):
    game = alone()
    bless(game, resists=["poison"])
    enact(game, condition("poison", dose), condition("deafness", dose))
    assert hero(game).conditions == {"poison": turns, "deafness": dose}


@pytest.mark.parametrize(("depth", "harm"), [(1, 1), (9, 1), (10, 2), (20, 3)])
def test_poison_bites_harder_in_the_depths_on_heroes_and_monsters_alike(depth, harm):
    game = plain(depth=depth)
    monster = group(game).members[0]
    monster.conditions["poison"] = hero(game).conditions["poison"] = 5
    assert figures(do(game, "wait"), "poison_burns") == [harm]
    assert (100 - hero(game).hp, monster.max_hp - monster.hp) == (harm, harm)


def test_a_ward_is_told_and_remembered_and_teaches_nothing_of_the_magic():
    game = plain(foe={"wards": ["slowness"]})
    assert "unaffected" in kinds(enact(game, condition("slowness", on="foe")))
    assert "wards slowness" in game.state.knowledge.monsters["dummy"].facts
    assert not noticed(game, condition("slowness", on="foe"))


@pytest.mark.parametrize("seen", [True, False])
def test_a_condition_is_noticed_only_as_it_is_seen_to_begin_or_end(seen):
    game = rig(plain("#@.m#", light="lit" if seen else "dark"), HIGHEST)
    cure = {"effect": "cure", "conditions": ["slowness"], "on": "foe"}
    assert not noticed(game, cure)
    assert noticed(game, condition("slowness", 50, on="foe")) == seen
    assert not noticed(game, condition("slowness", 50, on="foe"))
    assert noticed(game, cure) == seen
    assert group(game).members[0].conditions == {}


def test_a_wound_wakes_a_monster_from_magic_sleep():
    game = plain(m=band(2))
    enact(game, condition("sleep", 50, on="group"))
    do(game, "attack")
    assert [list(monster.conditions) for monster in group(game).members] == [[], ["sleep"]]


@pytest.mark.parametrize(
    ("effect", "alarms"),
    [
        (condition("deafness"), True),
        (condition("deafness", on="foe"), False),
        (condition("haste"), False),
    ],
)
def test_only_an_affliction_of_the_partys_own_is_alarming(effect, alarms):
    assert enact(plain(), effect).alarming == alarms


@pytest.mark.parametrize(("habits", "caught"), [(["flies"], True), ([], False)])
def test_some_spells_never_fail_on_those_that_they_are_made_for(habits, caught):
    game = plain(foe={"habits": ["stationary", *habits]}, luck=0.1)
    seen = kinds(enact(game, condition("slowness", on="foe", catches=["flies"])))
    assert seen[1] == ("foe_afflicted" if caught else "resisted")
