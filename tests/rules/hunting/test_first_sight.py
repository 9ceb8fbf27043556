"""A party that strides into a foe's sight is caught off guard, and one that takes care is not."""

import pytest

from arion.rules.monsters.first_sight import OFF_GUARD_FOR
from support.fights import harm_in
from support.rigging import group
from support.scenes import do, enact, repeat
from tests.rules.hunting.stalking import corridor, lair

ROOTED = {"habits": ["stationary", "deaf"]}


def in_its_sight(depth=2, **options):
    """One step short of it: a torch of 2 shows its bearer from 4 cells."""
    return lair(corridor(5, behind=1), torch=2, foe=ROOTED, depth=depth, **options)


def is_off_guard(game):
    return "off_guard" in [condition.id for condition in game.view().party[0].conditions]


def test_walking_into_the_sight_of_a_foe_unseen_doubles_wounds_for_a_while():
    game = in_its_sight(level=10)
    do(game, "forward")
    assert (group(game).state, is_off_guard(game)) == ("hunting", True)
    assert harm_in(enact(game, {"effect": "hurt", "damage": 5}).events) == 10
    repeat(game, OFF_GUARD_FOR, "wait")
    assert not is_off_guard(game)


def test_a_party_that_sneaks_is_found_but_is_on_its_guard():
    game = in_its_sight()
    do(game, "sneak")
    do(game, "forward")
    assert (group(game).state, is_off_guard(game)) == ("hunting", False)


def test_so_is_one_that_stands_listening():
    game = lair(corridor(4), torch=2, depth=2)
    do(game, "wait")
    assert (group(game).state, is_off_guard(game)) == ("hunting", False)


def test_so_is_one_that_saw_the_foe_first():
    game = lair(corridor(4, behind=1), light="lit", depth=2)
    assert game.view().foes
    do(game, "forward")
    assert (group(game).state, is_off_guard(game)) == ("hunting", False)


def test_what_gave_no_warning_catches_nobody():
    game = lair(corridor(5), torch=2, foe=ROOTED | {"loudness": 0}, depth=2)
    do(game, "forward")
    assert (group(game).state, is_off_guard(game)) == ("hunting", False)


def test_a_party_that_is_hunted_already_is_on_its_guard():
    game = lair("#e.......@....m#", torch=2, foe=ROOTED, depth=2)
    first, second = game.state.level.groups
    first.state, first.energy = "hunting", -1000
    do(game, "forward")
    assert (second.state, is_off_guard(game)) == ("hunting", False)


@pytest.mark.parametrize(("depth", "is_caught"), [(1, False), (2, True)])
def test_the_first_level_forgives_it(depth, is_caught):
    game = in_its_sight(depth)
    do(game, "forward")
    assert (group(game).state, is_off_guard(game)) == ("hunting", is_caught)
