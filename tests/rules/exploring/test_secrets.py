from arion.core.geometry import Cell, Direction
from arion.world.terrain import Terrain
from support.rigging import bless
from support.scenes import do, kinds, scene, strip
from support.wiring import play


def cracks(game):
    return [(mark.at, mark.wall) for mark in game.view().things if mark.id == "crack"]


def draughts(game):
    return [din.bearing for din in game.view().dins if din.kind == "draught"]


def test_a_crack_shows_close_by_and_in_the_light_and_is_not_charted():
    game = scene("#@...S.#", light="lit")
    assert cracks(game) == []
    play(game, "f")
    assert cracks(game) == [(Cell(4, 1), Direction.EAST)]
    wall = scene("#@...#.#", light="lit")
    play(wall, "f")
    assert game.chart() == wall.chart()
    dark = strip(scene("#@..S.#"))
    play(dark, "f")
    assert cracks(dark) == []


def test_a_draught_is_heard_in_passing_and_from_further_by_listening():
    game = scene("#@....S.#")
    assert draughts(game) == []
    play(game, ".")
    assert draughts(game) == ["east"]
    play(game, "f")
    assert draughts(game) == []
    play(game, "ff")
    assert draughts(game) == ["east"]
    bless(game, traits=["deaf"])
    assert draughts(game) == []


def test_it_rings_hollow_and_is_found_by_the_first_search_but_never_by_luck():
    for seed in range(8):
        game = scene("#@.S.#", seed=seed, stats={"int": 3})
        assert "door_found" not in play(game, "fbfbfbf")
        assert kinds(do(game, "forward")) == ["rings_hollow"]
        assert "door_found" in play(game, "i")
        assert game.chart().terrain(Cell(3, 1)) is Terrain.DOOR
