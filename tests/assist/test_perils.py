"""Errands keep out of harmful clouds and off marked cells, and stop at a wind-up."""

import pytest
from assist.test_footing import trodden

from arion.assist.explore import Trail, explore
from arion.assist.rest import rest
from arion.assist.running import run
from arion.assist.travel import to_cell
from arion.core.geometry import Cell
from arion.world.blueprint import SurfaceSpot
from arion.world.level import Cloud, Trap
from support.fights import fight, harm_in, heavy, wound_up
from support.rigging import hero

ROOM = ("#######", "#@....#", "#.....#", "#######")
LONG = ("#@" + "." * 20 + "#",)
ERRANDS = {
    "explore": lambda game: explore(game, Trail()),
    "travel": lambda game: to_cell(game, Cell(9, 1)),
    "run": run,
}


def clouded(rows, kind, x=3):
    game = fight(*rows)
    game.state.level.clouds[game.state.level.index(Cell(x, 1))] = Cloud(kind, 99, 1)
    return game


@pytest.mark.parametrize("name", ERRANDS)
def test_none_walks_into_a_harmful_cloud(name):
    game = clouded(LONG, "frost")
    trodden(game, errand := ERRANDS[name](game))
    assert (game.view().at, errand.reason) == (Cell(2, 1), "There is frost in the way.")


@pytest.mark.parametrize("name", ERRANDS)
def test_each_passes_a_harmless_one_and_the_partys_own_snare(name):
    game = clouded(LONG, "hallowed")
    game.state.level.traps.append(Trap(Cell(4, 1), "caltrops", found=True, ours=True))
    assert Cell(5, 1) in trodden(game, ERRANDS[name](game))


def test_a_cloud_or_a_web_is_gone_round():
    webbed = fight("#######", "#@.w..#", *ROOM[2:], w=lambda at: SurfaceSpot(at=at, kind="web"))
    for game in (clouded(ROOM, "frost"), webbed):
        cells = trodden(game, to_cell(game, Cell(5, 1)))
        assert (Cell(5, 1) in cells, Cell(3, 1) in cells) == (True, False)


@pytest.mark.parametrize("hit_points", [50, 100])
def test_nobody_rests_in_one(hit_points):
    game = clouded(ROOM, "frost", x=1)
    hero(game).hp = hit_points
    assert (list(errand := rest(game)), errand.reason) == ([], "You cannot rest in frost.")


@pytest.mark.parametrize("errand", [*ERRANDS.values(), rest])
def test_none_begins_under_a_wind_up_even_one_that_is_only_heard(errand):
    game = wound_up("#..@...m#", foe=heavy(marks="spot") | {"habits": ["stationary", "invisible"]})
    hero(game).hp = 50
    assert list(errand(game)) == []


@pytest.mark.parametrize("errand", [*ERRANDS.values(), rest])
def test_each_stops_at_one_in_time_to_answer_it(errand):
    rows = ("#" * 23, *LONG, "#..m" + "." * 18 + "#", "#" * 23)
    game = fight(*rows, foe=heavy(marks="spot") | {"habits": ["stationary", "invisible"]})
    hero(game).hp = 50
    assert not sum(harm_in(game.send(command).events) for command in errand(game))
    assert game.view().wind_ups[0].threatens
