"""Throwing and shooting."""

import pytest

from arion.world.blueprint import Key
from support.rigging import (
    LOWEST,
    bless,
    figures,
    group,
    hero,
    plain,
    rig,
    shown,
    told,
    wield,
)
from support.scenes import do, give, invent, kinds

GALLERY = "#@" + "." * 16 + "#"
BURNING = [{"effect": "bolt", "element": "fire", "damage": 3}]


def archer(game, bow=None, **arrow):
    launcher = {"missile": "quill", "multiplier": 3} | (bow or {})
    do(game, "hold", invent(game, "launcher", called="bow", **launcher))
    fields = {"missile": "quill", "damage": 4} | arrow
    return invent(game, "ammunition", called="quill", count=5, weight=0, **fields)


@pytest.mark.parametrize(
    ("missile", "event", "cells"), [("quill", "shot", 9 + 3), ("dart", "thrown", 9)]
)
def test_a_launcher_adds_a_cell_for_each_multiple_to_its_own_ammunition(missile, event, cells):
    game = plain(GALLERY)
    outcome = do(game, "fire", archer(game, missile=missile))
    for kind in (event, "missile_lands"):
        assert [each.at.x - game.view().at.x for each in told(outcome, kind)] == [cells]


def test_what_is_thrown_at_a_wall_falls_underfoot_and_is_tiring():
    game = plain("#@#")
    (landing,) = told(do(game, "fire", give(game, "ration")), "missile_lands")
    assert landing.at == game.view().at
    assert shown(game).stamina == shown(game).max_stamina - 1


def test_a_thrown_weapon_does_double_and_the_throwers_bonus():
    game = plain("#@.m#")
    bless(game, to_damage=3)
    weapon = wield(game, 10)
    weapon.to_damage = 1
    outcome = do(game, "throw", weapon)
    assert figures(outcome, "hit") == [2 * 11 + 3]
    assert [event.at for event in told(outcome, "thrown")] == [group(game).at]


@pytest.mark.parametrize(("luck", "damage"), [(0.2, 1), (0.6, 2)])
def test_an_oddment_does_1d2_whoever_throws_it(luck, damage):
    game = plain("#@.m#", luck=luck, stats={"str": 20})
    assert figures(do(game, "fire", give(game, "ration")), "hit") == [damage]


def test_the_feeblest_missile_does_a_point():
    game = plain("#@.m#")
    assert figures(do(game, "fire", invent(game, "ammunition", damage=-3)), "hit") == [1]


def test_the_magic_of_bow_and_arrow_both_count():
    game = plain("#@.m#")
    arrows = archer(game, {"slays": {"construct": 2}}, on_hit=BURNING)
    outcome = do(game, "fire", arrows)
    assert (figures(outcome, "hit"), figures(outcome, "foe_blasted")) == ([24], [3])


def test_a_miss_does_nothing_but_make_an_enemy():
    game = plain("#@.m#", foe={"habits": ["stationary", "peaceful"]}, luck=0.9)
    outcome = do(game, "fire", archer(game, on_hit=BURNING), choice="yes")
    assert kinds(outcome)[:2] == ["shot", "missed"]
    assert game.view().foes[0].health == (1,)
    assert game.view().foes[0].hostile


def test_it_is_the_launchers_quality_that_tells():
    game = plain("#@.m#", luck=0.9)
    assert figures(do(game, "fire", archer(game, {"quality": 20})), "hit") == [12]


def test_a_shot_can_be_critical_and_teaches_the_bow():
    game = plain("#@.m#")
    arrows = archer(game)
    assert figures(do(rig(game, LOWEST), "fire", arrows), "critical_hit") == [18]
    assert hero(game).expertise == {"bow": 1}


def test_a_potion_that_kills_by_its_weight_teaches_nothing():
    game = plain("#@.m#", foe={"hit_points": 1})
    potion = invent(game, "potion", powers=[[{"effect": "map", "radius": 3}]])
    assert not {"mapped", "learnt_by_use"} & {*kinds(do(game, "fire", potion))}


def test_a_key_is_not_thrown_away():
    game = plain("#@k.#", k=lambda at: Key(at=at))
    do(game, "forward")
    do(game, "get")
    assert kinds(do(game, "fire", game.items()[0])) == ["key_is_needed"]


def test_the_bonuses_of_bow_and_arrow_are_added_after_the_multiplier():
    game = plain("#@.m#")
    arrows = archer(game)
    hero(game).equipment["weapon"].to_damage, arrows.to_damage = 5, 2
    assert figures(do(game, "fire", arrows), "hit") == [3 * 4 + 5 + 2]
