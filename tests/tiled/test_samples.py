"""Each of the kit's samples does what its sign says."""

import pytest
from msgspec.structs import replace

from arion import start_game
from arion.core.geometry import Cell
from arion.tiled.kit import SAMPLES
from arion.tiled.reader import read_map
from arion.world.blueprint import Sign
from support.scenes import do, kinds, truth
from support.touring import can_reach, choose, go, work
from support.wiring import ground, play

PRIZE = 11, 3


def sample(name):
    return start_game("human:fighter", seed=1, map_file=SAMPLES / name)


def is_open(game):
    return can_reach(game, *PRIZE)


def win(game):
    gold = game.state.party.gold
    go(game, *PRIZE)
    assert game.state.party.gold == gold + 50


def slay_all(game):
    for _ in range(100):
        if not (groups := game.state.level.groups):
            return
        party, foe = game.state.party, groups[0]
        truth(game).hero.hp = 500
        way = party.at.direction_to(foe.at)
        do(game, "forward" if party.facing is way else "turn_right", choice="yes")


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.tmx")), ids=lambda path: path.stem)
def test_a_sample_has_a_sign(path):
    assert any(isinstance(thing, Sign) and thing.text for thing in read_map(path).objects)


def test_timed_gate():
    game = sample("timed_gate.tmx")
    work(game, 3, 1)
    win(game)
    for _ in range(3):
        do(game, "wait")
    assert not can_reach(game, 3, 1)
    work(game, 10, 2)
    go(game, 3, 1)


def test_two_levers():
    game = sample("two_levers.tmx")
    work(game, 3, 1)
    assert not is_open(game)
    work(game, 3, 5, "south")
    win(game)


def test_held_plate():
    game = sample("held_plate.tmx")
    go(game, 5, 4)
    assert is_open(game)
    go(game, 3, 1)
    assert not is_open(game)
    do(game, "get")
    go(game, 5, 4)
    choose(game, do(game, "drop"), "club")
    win(game)


def test_alcove():
    game = sample("alcove.tmx")
    go(game, 3, 5)
    do(game, "get")
    assert not is_open(game)
    choose(game, work(game, 5, 1), "garnet")
    win(game)


def test_riddle_typed():
    game = sample("riddle_typed.tmx")
    answer = work(game, 5, 1).question.entry.command
    assert "notice" in kinds(game.send(replace(answer, text="a ghost")))
    assert not is_open(game)
    game.send(replace(answer, text="An Echo!"))
    win(game)


def test_riddle_chosen():
    game = sample("riddle_chosen.tmx")
    assert "trap_sprung" in kinds(choose(game, work(game, 5, 1), "promise"))
    assert not is_open(game)
    choose(game, work(game, 5, 1), "Silence")
    win(game)


def test_listening_door():
    game = sample("listening_door.tmx")
    go(game, 5, 1)
    assert not is_open(game)
    do(game, "shout")
    win(game)


def test_ambush():
    game = sample("ambush.tmx")
    assert "summoned" in go(game, 6, 3)
    assert not can_reach(game, 1, 3)
    assert not can_reach(game, 13, 3)
    slay_all(game)
    assert can_reach(game, 1, 3)
    go(game, 13, 3)


def test_boss_gate():
    game = sample("boss_gate.tmx")
    go(game, 4, 3)
    assert not is_open(game)
    slay_all(game)
    go(game, *PRIZE)
    assert game.state.level.area == game.content.first_town.id


def test_pit():
    game = sample("pit.tmx")
    work(game, 3, 1)
    assert "fell" in go(game, 6, 4)
    assert (game.state.level.name, game.state.party.at) == ("Under the Pit", Cell(1, 1))
    go(game, 6, 1)
    do(game, "up")
    assert game.state.level.name == "A Pit"


def test_sequence():
    game = sample("sequence.tmx")
    assert "teleported" in kinds(work(game, 3, 1))
    for x in (7, 3, 5):
        assert not is_open(game)
        work(game, x, 1)
    win(game)


def test_counter():
    game = sample("counter.tmx")
    for _ in range(3):
        assert not is_open(game)
        assert "sounded" in kinds(work(game, 5, 1))
    assert "apple" in [item.kind for item in game.state.party.pack]
    win(game)


def test_flags():
    game = sample("flags.tmx")
    go(game, 3, 5)
    assert not is_open(game)
    do(game, "down")
    assert "notice" in kinds(work(game, 6, 1))
    go(game, 1, 1)
    do(game, "up")
    win(game)


def test_lamps():
    game = sample("lamps.tmx")
    go(game, 4, 5, "east")
    go(game, 3, 4, "east")
    assert "lamp_lit" in kinds(do(game, "step_right"))
    assert "darkened" in kinds(do(game, "step_left"))
    go(game, 3, 1, "east")
    assert "lamp_lit" in kinds(do(game, "interact"))


def test_toggle():
    game = sample("toggle.tmx")
    work(game, 5, 1)
    win(game)
    work(game, 10, 2)
    assert not can_reach(game, 5, 1)


@pytest.mark.parametrize("taken", [4, 7, 10])
def test_one_in_three(taken):
    game = sample("one_in_three.tmx")
    work(game, taken, 1)
    go(game, 1, 5)
    assert [x for x in (4, 7, 10) if can_reach(game, x, 1)] == [taken]


def test_scenery():
    game = sample("scenery.tmx")
    for x, y, facing in ((3, 2, "north"), (7, 2, "north"), *((x, 4, "south") for x in (3, 5, 7))):
        assert work(game, x, y, facing).question.kind == "scenery"
    assert not is_open(game)
    game.send(work(game, 5, 2).question.options[0].command)
    assert is_open(game)


def test_errand():
    game = sample("errand")
    choose(game, work(game, 5, 2), "I will find it")
    go(game, 6, 6)
    do(game, "get")
    assert not is_open(game)
    assert "errand_done" in kinds(choose(game, work(game, 5, 2), "Here is your spoon"))
    go(game, *PRIZE)
    assert game.state.level.area == game.content.first_town.id


def test_flood():
    game = sample("flood.tmx")
    assert ground(game, 2) == "#....WWW..#"
    play(game, "ff i")
    assert ground(game, 2) == "#....~~~..#"
