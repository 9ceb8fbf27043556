import itertools

import pytest
from assist.test_errands import carry_out

from arion.assist.explore import Trail, explore
from arion.assist.rest import rest
from arion.assist.travel import to_cell
from arion.core.geometry import Cell
from arion.rules.monsters.states import stir
from arion.rules.senses.charting import chart_terrain
from arion.world.blueprint import MonsterSpot
from support.scenes import arena, do, scene, truth

RESTED = "You have no need of rest."


@pytest.mark.parametrize("barrier", "=OW")
def test_a_foe_that_cannot_get_at_the_party_stops_nothing(barrier):
    game = scene(f"#....@{barrier}r.#", r="giant_rat", light="lit")
    stir(truth(game).level.groups[0], "blow")
    assert game.view().foes
    assert carry_out(game, rest(game)) == RESTED
    carry_out(game, to_cell(game, Cell(1, 1)))
    assert game.view().at == Cell(1, 1)


@pytest.mark.parametrize("way_round", ".+")
def test_one_that_has_a_way_round_does(way_round):
    game = scene("######", "#@.=r#", f"#..{way_round}.#", "######", r="giant_rat", light="lit")
    assert carry_out(game, rest(game)) == "Not with a giant rat in sight."


def test_so_does_one_that_is_seen_across_the_dark():
    game = arena("#@" + "." * 9 + "m#", foe={"habits": ["glows"]})
    assert carry_out(game, rest(game)) == "Not with a dummy in sight."


def test_a_fish_is_no_threat_away_from_its_water():
    game = arena("#@..~m#", foe={"habits": ["aquatic"]}, light="lit")
    assert carry_out(game, rest(game)) == RESTED


def test_a_route_keeps_out_of_reach_of_a_foe_that_never_moves():
    game = arena("#########", "#@..m...#", "#.......#", "#.......#", "#########", light="lit")
    stir(truth(game).level.groups[0], "blow")
    carry_out(game, to_cell(game, Cell(7, 1)))
    assert game.view().at == Cell(7, 1)
    assert game.view().turn == 10


def test_a_caged_foe_that_does_harm_stops_a_rest():
    bolt = {"verb": "spits", "effects": [{"effect": "bolt", "element": "fire", "damage": 2}]}
    game = arena("#@=m#", foe={"casts": 100, "spells": [bolt]}, light="lit", level=5)
    do(game, "wait")
    do(game, "wait")
    truth(game).hero.hp = 12
    carry_out(game, rest(game))
    assert game.view().turn == 3
    assert game.view().party[0].hp < 12


def sleeper(at):
    return MonsterSpot(at=at, kind="kobold", count=1, asleep=True)


def test_travel_gives_a_known_sleeper_a_wide_berth():
    rows = ("#@.....k......#", *["#.............#"] * 6)
    game = scene("#" * 15, *rows, "#" * 15, k=sleeper, light="lit", hero="halfling:rogue")
    nearest = 99
    for command in to_cell(game, Cell(13, 1)):
        game.send(command)
        nearest = min(nearest, game.view().at.steps_to(Cell(7, 1)))
    assert game.view().at == Cell(13, 1)
    assert nearest > game.view().stealth.heard_from


def test_it_stops_short_of_one_that_it_cannot_go_round_and_goes_on_if_asked():
    game = scene("#########", "#@......#", "####k####", "#########", k=sleeper, light="lit")
    do(game, "sneak")
    assert "close by a foe" in carry_out(game, to_cell(game, Cell(7, 1)))
    assert game.view().at == Cell(3, 1)
    carry_out(game, to_cell(game, Cell(7, 1)))
    assert game.view().at.x > 3


def test_it_never_walks_into_one():
    game = scene("#@k..#", k=sleeper, light="lit")
    assert carry_out(game, to_cell(game, Cell(4, 1))) == "A foe is in the way."
    assert game.view().turn == 0


def test_exploring_stops_to_tell_of_the_first_ladder_down():
    game = scene("#@..........>........#")
    assert carry_out(game, explore(game, Trail())) == "You see a ladder down."
    assert game.view().at.x < 12
    assert "explored" in carry_out(game, explore(game, Trail()))


def test_travel_goes_round_a_walker_that_has_just_been_placed_by_ear():
    rows = ("#@.......k......#", *["#...............#"] * 7)
    game = scene("#" * 17, *rows, "#" * 17, k="kobold", hero="halfling:rogue")
    chart_terrain(game.state.level, set(map(game.state.level.cell, range(17 * 10))))
    for verb in ("hood", "wait"):
        do(game, verb)
    game.state.level.chart.lurkers.clear()
    nearest = 99
    for command in itertools.islice(to_cell(game, Cell(15, 1)), 14):
        game.send(command)
        nearest = min(nearest, game.view().at.steps_to(Cell(9, 1)))
    assert 1 < nearest < 7
