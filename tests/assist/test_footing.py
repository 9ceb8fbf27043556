"""Errands keep off loud floors and pressure plates."""

import pytest
from assist.test_errands import carry_out, dagger

from arion.assist.explore import Trail, explore
from arion.assist.running import run
from arion.assist.travel import to_cell
from arion.core.geometry import Cell
from arion.rules.senses.charting import chart_terrain
from arion.world.wiring import Plate
from support.scenes import do, floor, scene


def plate(at):
    return Plate(at=at, target=Cell(0, 0))


def charted(*rows):
    legend = {"g": floor("gravel"), "b": floor("bones"), "p": plate, "d": dagger}
    game = scene(*rows, light="lit", **legend)
    level = game.state.level
    chart_terrain(level, map(level.cell, range(len(level.cells))))
    return game


def trodden(game, errand):
    return {game.send(command) and game.view().at for command in errand}


@pytest.mark.parametrize("glyph", "~gbp")
@pytest.mark.parametrize(
    "errand", [lambda game: explore(game, Trail()), lambda game: to_cell(game, Cell(5, 1))]
)
def test_they_take_the_quiet_way_beside(glyph, errand):
    game = charted("#######", f"#@.{glyph}.d#", "#.....#", "#######")
    assert Cell(3, 1) not in trodden(game, errand(game))
    assert game.view().at == Cell(5, 1)


def test_a_stream_is_crossed_where_it_is_narrow():
    game = charted("#######", "#@~~~.#", "#..~..#", "#######")
    assert Cell(3, 2) in trodden(game, to_cell(game, Cell(5, 1)))


def test_a_puddle_is_not_worth_a_long_way_round():
    game = charted("#####", "#@~.#", *["#.#.#"] * 5, "#...#", "#####")
    carry_out(game, to_cell(game, Cell(3, 1)))
    assert game.view().turn == 2


@pytest.mark.parametrize("errand", [run, lambda game: to_cell(game, Cell(6, 1))])
def test_a_plate_in_the_only_way_is_left_to_the_player_until_it_has_been_pressed(errand):
    game = charted("#@..p..#")
    assert "pressure plate" in carry_out(game, errand(game))
    assert game.view().at == Cell(3, 1)
    carry_out(game, errand(game))
    assert game.state.level.wiring.spent
    carry_out(game, to_cell(game, Cell(6, 1)))
    do(game, "turn_left")
    assert carry_out(game, to_cell(game, Cell(1, 1))) == ""
    assert game.view().at == Cell(1, 1)


def test_a_plate_that_is_pointed_at_is_stepped_on():
    game = charted("#@..p..#")
    carry_out(game, to_cell(game, Cell(4, 1)))
    assert game.state.level.wiring.spent
