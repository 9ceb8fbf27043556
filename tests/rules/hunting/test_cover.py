"""What a lure does for the one who threw it, and what sneaking does for a rogue."""

import pytest

from support.rigging import group
from support.scenes import do, repeat
from tests.rules.hunting.stalking import corridor, follow, lair, pacing

NOOK = ("############", "#@.........#", "#########m##", "############")
FAR_OFF = ("############", "#p.........#", "############")


def shown(game):
    stealth = game.view().stealth
    return stealth.diversion, stealth.heard_from, stealth.seen_from, stealth.light_seen_from


def test_a_lure_that_takes_covers_the_party_until_its_victim_gives_up():
    game = lair(*NOOK, torch=2)
    bare = shown(game)
    assert bare == (False, 5, 4, 6)
    do(game, "pebble")
    assert shown(game) == (True, 1, 2, 3)
    repeat(game, 20, "wait")
    assert shown(game) == bare


def test_a_pebble_that_nothing_heeds_is_no_cover():
    game = lair(*NOOK, foe={"habits": ["deaf"]})
    do(game, "pebble")
    assert not game.view().stealth.diversion


def test_there_is_no_cover_beside_the_lure():
    game = lair("######", "#@...#", "####+#", "####.#", "####m#", "######")
    do(game, "pebble")
    assert group(game).state == "suspicious"
    assert not game.view().stealth.diversion


def test_there_is_no_cover_while_anything_hunts():
    game = lair(*NOOK, *FAR_OFF, p=pacing(9))
    do(game, "pebble")
    game.state.level.groups[1].state = "hunting"
    do(game, "turn_left")
    assert not game.view().stealth.diversion


@pytest.mark.parametrize(("verb", "moves"), [("wait", True), ("pebble", False)])
def test_a_patrol_out_of_earshot_stops_while_the_lure_holds(verb, moves):
    game = lair(*NOOK, *FAR_OFF, p=pacing(9))
    patrol = game.state.level.groups[1]
    start = patrol.at
    do(game, verb)
    repeat(game, 6, "wait")
    assert (patrol.state, patrol.at != start) == ("busy", moves)


@pytest.mark.parametrize(
    ("hero", "sneaks", "is_seen"),
    [("human:rogue", True, False), ("human:rogue", False, True), ("human:fighter", True, True)],
)
def test_only_a_sneaking_rogue_escapes_a_monster_that_peers_from_two_cells(hero, sneaks, is_seen):
    game = lair(corridor(2), hero=hero)
    game.state.party.sneaking = sneaks
    group(game).state, group(game).patience = "suspicious", 9
    assert (follow(game, 1)[0][0] == "hunting") == is_seen
