"""Gentle, standard, or one life."""

import pytest

from support.fights import HARM, fight, harm_in, heavy
from support.rigging import HIGHEST, LOWEST, hero, hitting, in_dungeon, rig
from support.scenes import do, enact, kinds

DEATH = {"effect": "hurt", "damage": 9999}


def test_gentle_wounds_are_lighter():
    def harm(difficulty):
        game = fight(foe=hitting(20))
        game.state.difficulty = difficulty
        return harm_in(do(game, "wait").events)

    assert 0 < harm("gentle") < harm("standard") == harm("one_life") == 20


@pytest.mark.parametrize(
    ("difficulty", "depth", "luck", "constitution"),
    [
        ("gentle", 2, HIGHEST, 5),
        ("standard", 2, LOWEST, 4),
        ("standard", 2, HIGHEST, None),
        ("one_life", 2, LOWEST, None),
        ("standard", 1, HIGHEST, 5),
        ("one_life", 1, HIGHEST, 5),
    ],
)
def test_who_is_raised_and_at_what_cost(difficulty, depth, luck, constitution):
    game = in_dungeon(depth)
    game.state.difficulty, hero(game).stats["con"] = difficulty, 5
    enact(rig(game, None, checks=luck), DEATH)
    assert (None if game.view().dead else hero(game).stats["con"]) == constitution


@pytest.mark.parametrize(("difficulty", "ages"), [("gentle", False), ("standard", True)])
def test_a_gentle_raising_costs_no_years(difficulty, ages):
    game = in_dungeon(2)
    game.state.difficulty, age, hero(game).stats["con"] = difficulty, hero(game).age, 12
    enact(game, DEATH)
    assert (hero(game).age > age) == ages


@pytest.mark.parametrize(("depth", "is_held"), [(1, False), (2, True)])
def test_a_raising_from_the_first_level_frees_a_newcomer_of_curses(depth, is_held):
    game = in_dungeon(depth)
    weapon = hero(game).equipment["weapon"]
    weapon.cursed = True
    enact(game, DEATH)
    assert (game.view().safe, weapon.cursed) == (True, is_held)


@pytest.mark.parametrize(("area", "dies"), [("dungeon", False), (None, True)])
def test_on_the_first_level_no_wound_up_move_kills_the_healthy(area, dies):
    game = fight(foe=heavy(HARM | {"damage": 500}))
    do(game, "wait")
    game.state.level.area = area or game.state.level.area
    assert ("died" in kinds(do(game, "wait"))) == dies
