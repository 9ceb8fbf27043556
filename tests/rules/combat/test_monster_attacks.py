"""A group's round of blows, and the wear that they do to armour."""

import pytest

from support.company import enlist
from support.rigging import (
    HIGHEST,
    LIVING,
    band,
    don,
    figures,
    group,
    hero,
    hitting,
    plain,
    rig,
    told,
)
from support.scenes import do, give, invent, kinds

TWO_ATTACKS = {"attacks": hitting(2)["attacks"] + hitting(3)["attacks"]}


@pytest.mark.parametrize(("size", "blows"), [(1, 1), (3, 3), (6, 3)])
def test_only_the_front_rank_strikes_and_each_with_all_its_attacks(size, blows):
    assert figures(do(plain(m=band(size), foe=TWO_ATTACKS), "wait"), "hurt") == [2, 3] * blows


def test_the_helpless_among_them_do_not():
    game = plain(m=band(3), foe=hitting(2))
    group(game).members[1].conditions["paralysis"] = 9
    assert figures(do(game, "wait"), "hurt") == [2, 2]


@pytest.mark.parametrize(
    ("size", "habits", "event"),
    [(1, [], "missed"), (2, [], "all_missed"), (2, ["invisible"], "missed")],
)
def test_a_round_of_misses_is_told_once_and_gives_no_unseen_numbers_away(size, habits, event):
    game = plain(m=band(size), foe=TWO_ATTACKS | {"skill": 10, "habits": ["stationary", *habits]})
    outcome = do(game, "wait")
    assert [kind for kind in kinds(outcome) if "missed" in kind] == [event]
    assert told(outcome, event)[0].by == (None if habits else group(game).id)


def test_one_with_no_attack_does_not_even_miss():
    assert kinds(do(plain(), "wait")) == []


def test_nobody_strikes_the_dead_or_robs_them():
    game = plain(m=band(3), foe=hitting(500, {"effect": "steal", "what": "gold"}), stats={"con": 3})
    outcome = do(game, "wait")
    assert figures(outcome, "hurt") == [500]
    assert "stolen" not in kinds(outcome)


def test_one_that_vanishes_with_its_first_blow_strikes_no_second():
    vanishing = hitting(2, {"effect": "teleport", "distance": 8})["attacks"]
    game = plain("#@m........#", foe={"attacks": vanishing * 2})
    assert figures(do(game, "wait"), "hurt") == [2]


@pytest.mark.parametrize(
    ("condition", "damage", "done"), [("might", 5, 7), ("weakness", 5, 3), ("weakness", 1, 1)]
)
def test_magic_changes_a_monsters_damage_but_leaves_a_point(condition, damage, done):
    game = plain(foe=hitting(damage))
    group(game).members[0].conditions[condition] = 9
    assert figures(do(game, "wait"), "hurt") == [done]


@pytest.mark.parametrize(
    ("body", "dice", "blows"),
    [(LIVING, 9, [10, 3, 2, 3]), (LIVING, 0, [2, 3, 2, 3]), ({}, 9, [2, 3, 2, 3])],
)
def test_a_leader_with_hands_strikes_first_with_its_weapon_if_that_is_better(body, dice, blows):
    game = plain(m=band(2), foe=TWO_ATTACKS | body)
    weapon = invent(game, "weapon", damage=dice)
    weapon.to_damage = 1
    group(game).loot += [give(game, "ration"), weapon]
    game.state.party.pack.clear()
    assert figures(do(game, "wait"), "hurt") == blows


@pytest.mark.parametrize(("habits", "felt"), [([], {0: 2, 1: 2}), (["invisible"], None)])
def test_each_blow_that_is_seen_is_remembered(habits, felt):
    game = plain(m=band(2), foe=TWO_ATTACKS | {"habits": ["stationary", *habits]})
    do(game, "wait")
    memory = game.state.knowledge.monsters.get("dummy")
    assert (memory and memory.blows_felt) == felt


def test_what_follows_a_blow_falls_on_whoever_was_struck():
    game = plain(foe=hitting(1, {"effect": "bolt", "damage": 2}))
    enlist(game, order="parry").equipment.clear()
    outcome = do(rig(game, 0.7), "wait")
    assert [(e.kind, e.hero) for e in outcome.events] == [("hurt", 1), ("blasted", 1)]


def armoured(blow=1, **fields):
    game = plain(foe=hitting(blow))
    armour = don(game, armour=20, **fields)
    armour.wear, hero(game).hp = 0, 100
    return game, armour


@pytest.mark.parametrize(("blow", "wear"), [(1, 1), (30, 4)])
def test_armour_wears_by_a_point_and_by_what_it_absorbs(blow, wear):
    game, armour = armoured(blow)
    do(game, "wait")
    assert armour.wear == wear


def test_a_ring_of_protection_does_not_wear():
    game = plain(foe=hitting(1))
    ring = don(game, "ring", armour=5)
    do(game, "wait")
    assert ring.wear == 0


def test_armour_warns_once_as_it_becomes_battered_and_is_then_ruined():
    game = plain(foe=hitting(1))
    armour, story = don(game, armour=1), []
    while game.items():
        hero(game).hp, before = 100, game.items()[0].wear
        story += [(kind, before) for kind in kinds(do(game, "wait")) if kind != "hurt"]
    assert story == [("armour_battered", 79), ("armour_ruined", 99)]
    assert armour.wear == 210


def test_an_artifact_outlasts_its_wearer():
    game, armour = armoured()
    armour.ego, armour.wear = "mothwing", 100_000
    do(rig(game, HIGHEST - 0.2), "wait")
    assert [item.wear for item in game.items()] == [100]
