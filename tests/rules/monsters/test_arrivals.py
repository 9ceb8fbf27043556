"""Hunters, the size of groups, and how a meeting is announced."""

import dataclasses

import pytest

from arion.core.geometry import Cell
from arion.formulas.stealth import BOILING
from arion.rules.places.unrest import CROWD
from arion.world.blueprint import MonsterSpot
from support.company import enlist
from support.rigging import (
    HIGHEST,
    band,
    count,
    group,
    in_dungeon,
    in_town,
    plain,
    told,
    waiting,
)
from support.scenes import amended, do, enact, kinds

ROVER = {
    "description": "",
    "depth": [1, 30],
    "hit_points": 5,
    "armour": 0,
    "skill": 0,
    "experience": 0,
    "noise": "humming",
    "loudness": 1,
    "attacks": [{"verb": "taps", "damage": 0}],
    "habits": ["opens_doors"],
    "pace": 1,  # so that it stays where it arrives
}


def only_rovers(game, **changes):
    game.content = amended(
        dataclasses.replace(game.content, monsters={}), monsters={"rover": ROVER | changes}
    )
    return game


def boil(game, turns):
    """Keeps the level's unrest at the pitch that sends hunters."""
    for _ in range(turns):
        game.state.level.unrest = BOILING + 1
        do(game, "wait")


def test_hunters_come_to_a_cleared_level_out_of_sight():
    game = only_rovers(in_dungeon())
    boil(game, 3)
    assert (group(game).kind, game.view().foes) == ("rover", ())


def test_hunters_stop_coming_to_a_crowded_level():
    game = only_rovers(in_dungeon())
    boil(game, 3 * CROWD)
    groups = game.state.level.groups
    assert len({each.at for each in groups}) == len({each.id for each in groups}) == CROWD


@pytest.mark.parametrize(
    "kind",
    [
        {"habits": []},
        *(
            {"habits": ["opens_doors", each]}
            for each in ("stationary", "boss", "unique", "aquatic")
        ),
        *({"habits": ["opens_doors", each]} for each in ("peaceful", "ambushes", "stalks")),
        {"disguise": "bones"},
        {"loudness": 0},
        {"depth": [2, 9]},
        {"frequency": 0},
    ],
)
def test_some_kinds_are_never_sent_to_hunt(kind):
    game = only_rovers(in_dungeon(), **kind)
    boil(game, 5)
    assert game.state.level.groups == []


def test_nobody_is_sent_to_hunt_in_the_town():
    game = only_rovers(in_town(), depth=[0, 9])
    game.state.level.groups.clear()
    boil(game, 5)
    assert game.state.level.groups == []


@pytest.mark.parametrize(
    ("depth", "usual", "companions", "sizes"),
    [
        (5, 2, 0, {2}),
        (5, 2, 1, {3}),
        (5, 1, 1, {1, 2}),
        (5, 2, 2, {4}),
        (5, 5, 2, {6}),
        (25, 1, 5, {2}),
    ],
)
def test_each_companion_draws_half_as_many_more_near_the_top_and_a_fifth_below(
    depth, usual, companions, sizes
):
    game = only_rovers(in_dungeon(depth), group=usual)
    for _ in range(companions):
        enlist(game, order="parry")
    enact(game, {"effect": "conjure", "monsters": ["rover"], "turns": 50})
    boil(game, 14)
    assert {len(each.members) for each in game.state.level.groups} == sizes


def test_every_monster_has_a_hit_point_and_every_group_a_member():
    game = plain(m=lambda at: MonsterSpot(at=at, kind="dummy"), foe={"hit_points": 0, "group": 0})
    assert [monster.hp for monster in group(game).members] == [1]


@pytest.mark.parametrize(("away", "announced"), [(9, False), (10, True)])
def test_a_foe_is_announced_again_only_after_ten_turns_out_of_sight(away, announced):
    game = plain("#@'..m#", foe={"habits": ["stationary"]})
    do(game, "wait")
    do(game, "close")
    waiting(game, away - 1)
    assert bool(told(do(game, "open"), "sighted")) == announced


@pytest.mark.parametrize(
    ("rows", "habits", "events"),
    [("#@+m#", [], ["sighted"]), ("#@+m#", ["peaceful"], []), ("#@+m#", ["invisible"], [])],
)
def test_only_a_foe_that_can_be_seen_is_announced(rows, habits, events):
    game = plain(rows, foe={"habits": ["stationary", *habits]})
    assert [kind for kind in kinds(do(game, "open")) if kind == "sighted"] == events


def test_a_foe_that_is_first_seen_at_hand_is_announced_once_as_an_encounter():
    game = plain("#@.m#", light="dark", foe={"habits": ["stationary"]})
    assert kinds(do(game, "forward")) == ["stepped", "encounter"]
    assert count(waiting(game, 3), "encounter") == 0


def test_the_party_keeps_to_its_foe_and_may_turn_to_another_without_a_fresh_alarm():
    game = plain("#m@m#")
    first = game.view().encounter.foe.id
    assert kinds(do(game, "turn_left")) == []
    assert (game.view().encounter.foe.id, game.view().facing) == (first, "north")
    assert kinds(do(game, "turn_left")) == []
    assert game.view().encounter.foe.id != first


def test_a_blow_from_the_side_turns_the_party_back_to_its_foe():
    game = plain(foe={"attacks": [{"verb": "hits", "damage": 1}]})
    do(game, "turn_left")
    do(game, "wait")
    assert game.view().facing == "east"


def test_a_sleeper_in_the_dark_starts_no_encounter():
    game = plain(m=band(1, asleep=True), light="dark", luck=HIGHEST)
    do(game, "wait")
    assert game.view().encounter is None


def test_what_is_plain_to_see_of_a_monster_is_remembered_at_sight():
    game = plain("#@.m#", foe={"habits": ["glows", "tunnels"]}, light="dark")
    assert game.state.knowledge.monsters["dummy"].facts == ["glows"]
    assert game.view().foes[0].at == Cell(3, 1)
