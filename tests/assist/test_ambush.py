"""Rest when well, or a count of turns, waits until something changes nearby."""

import pytest
from assist.test_errands import carry_out

from arion.assist.ambush import AT_HAND, LONGEST_WAIT, lie_in_wait
from arion.assist.rest import rest
from support.rigging import group
from support.scenes import do, repeat
from tests.rules.hunting.stalking import corridor, lair, pacing

WAYS = pytest.mark.parametrize("wait", [rest, lambda game: lie_in_wait(game, LONGEST_WAIT)])


def beside_a_beat(**options):
    """The party is in an alcove, which the patrol will pass."""
    rows = ("#############", "#p..........#", "#########@###", "#############")
    return lair(*rows, p=pacing(10), facing="north", **options)


@WAYS
def test_one_press_waits_for_a_patrol_to_come_within_reach_of_an_ambush(wait):
    game = beside_a_beat()
    for _ in range(2):  # it is first heard to turn this way
        reason = carry_out(game, wait(game))
    assert "close at hand" in reason
    assert game.view().at.steps_to(group(game).at) == AT_HAND
    assert group(game).state == "busy"
    assert game.view().turn > 10


@WAYS
def test_it_stops_when_a_far_warden_turns(wait):
    game = lair(corridor(12, "p", beyond=6), p=pacing(6), foe={"habits": ["warden"]})
    repeat(game, 2, "wait")
    assert "turns towards you" in carry_out(game, wait(game))
    assert game.view().sounds[0].story == "closer"


@WAYS
def test_it_ends_if_nothing_changes(wait):
    game = lair(corridor(5, "e"))
    carry_out(game, wait(game))
    assert game.view().turn == LONGEST_WAIT


def test_there_is_nothing_to_wait_for_in_a_snore_unless_the_party_is_hiding():
    game = lair(corridor(5, "z"))
    assert list(rest(game)) == []
    do(game, "sneak")
    assert "nothing changes" in carry_out(game, rest(game))


def test_a_hidden_party_may_watch_a_lured_guard_until_it_gives_up():
    game = lair("#@.....e.....#", foe={"habits": ["glows"]})
    do(game, "sneak")
    do(game, "pebble")
    assert group(game).state == "suspicious"
    assert "change course" in carry_out(game, rest(game))
    assert game.view().turn > 2


def test_nobody_lies_in_wait_for_what_is_hunting_them():
    game = lair(corridor(3), light="lit")
    do(game, "sneak")
    group(game).state = "hunting"
    assert carry_out(game, rest(game)) == "Not with a dummy in sight."


def test_it_stops_when_a_lookout_that_is_only_heard_turns_its_back():
    game = lair(corridor(5, "w"))
    waiting = rest(game)
    game.send(next(waiting))
    group(game).post = (group(game).at, group(game).facing.opposite)
    assert "turns away" in carry_out(game, waiting)
    assert game.view().turn < 5
