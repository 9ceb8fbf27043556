import pytest

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.world.blueprint import Blueprint, Exit, ItemSpot, Sign, Start, Teleporter, TrapSpot
from arion.world.terrain import Terrain
from arion.world.wiring import Plate
from support.scenes import arena, content, do, enact, kinds, refreshed, scene, truth


def to(x, y=1):
    return lambda at: Teleporter(at=at, target=Cell(x, y))


def known_pit(at):
    return TrapSpot(at=at, kind="pit", hidden=False)


def everything(at):
    """With a gate to its east."""
    return [
        Plate(at=at, target=at.step(Direction.EAST)),
        Sign(at=at, text="Hello"),
        ItemSpot(at=at, kind="gold", count=70),
        TrapSpot(at=at, kind="alarm"),
    ]


def drawn(row, *objects):
    return Blueprint(rows=("#" * len(row), row, "#" * len(row)), objects=objects)


def begin(**maps):
    hero = roll_hero(content(), Rng(1), "human", "fighter", sex="female", name="Edda")
    return Game.begin(hero, content(), 1, maps=maps)


def start(x):
    return Start(at=Cell(x, 1), facing=Direction.EAST)


def by_a_step():
    game = scene("#@x=.#", x=everything)
    do(game, "forward")
    return game


def by_running():
    game = arena("#m@x=.#", x=everything, facing="west")
    do(game, "run")
    return game


def by_pushing_past():
    game = arena("#@m=.#")
    truth(game).level.groups[0].attitude = "ignores"
    spot = scene("#@x=.#", x=everything).state.level
    level = truth(game).level
    level.set_fittings(spot.fittings)
    level.piles, level.traps = spot.piles, spot.traps
    assert "pushed_past" in kinds(do(game, "forward"))
    return game


def by_a_teleporter():
    game = scene("#@t#x=.#", t=to(4), x=everything)
    do(game, "forward")
    return game


def by_a_start():
    return begin(a=drawn("#.=.#", start(1), *everything(Cell(1, 1))))


def by_an_exit():
    game = begin(
        a=drawn("#..#", start(1), Exit(at=Cell(2, 1), map="b")),
        b=drawn("#.=.#", start(1), *everything(Cell(1, 1))),
    )
    do(game, "forward")
    return game


def by_a_ladder():
    game = begin(
        a=drawn("#>#", start(1), Exit(at=Cell(1, 1), map="b")),
        b=drawn("#<=.#", *everything(Cell(1, 1))),
    )
    do(game, "down")
    return game


def by_a_reload():
    game = begin(a=drawn("#.=.#", start(1)))
    game.reload_maps({"a": drawn("#.=.#", start(3), *everything(Cell(1, 1)))})
    return game


@pytest.mark.parametrize(
    "arrived",
    [
        by_a_step,
        by_running,
        by_pushing_past,
        by_a_teleporter,
        by_a_start,
        by_an_exit,
        by_a_ladder,
        by_a_reload,
    ],
)
def test_however_the_party_comes_it_sets_off_all_that_is_there(arrived):
    game = arrived()
    level, at = game.state.level, game.view().at
    assert level.terrain(at.step(Direction.EAST)) is Terrain.FLOOR
    assert any("Hello" in line.text for line in game.log())
    assert not level.pile(at)
    assert level.trap_at(at).found


def test_a_spell_lands_on_gold_and_pockets_it():
    game = scene("#@x#", x=lambda at: ItemSpot(at=at, kind="gold", count=70))
    gold = game.view().gold
    enact(game, {"effect": "teleport", "distance": 5})
    assert game.view().gold == gold + 70


def test_a_teleporter_that_leaves_no_room_to_step_off_sends_the_party_on():
    game = scene("#@a#b#.>#", a=to(4), b=to(6))
    do(game, "forward")
    assert game.view().at == Cell(6, 1)


def test_a_teleporter_under_a_landing_place_is_the_way_back():
    game = scene("#@a#b.#", a=to(4), b=to(1))
    do(game, "forward")
    assert game.view().at == Cell(4, 1)
    do(game, "forward")
    do(game, "back")
    assert game.view().at == Cell(1, 1)


def test_a_loop_of_teleporters_ends():
    game = scene("#@a#b#c#", a=to(4), b=to(6), c=to(4))
    do(game, "forward")
    assert game.view().at == Cell(6, 1)


def test_a_loop_of_exits_ends():
    game = begin(
        a=drawn("#.#", start(1), Exit(at=Cell(1, 1), map="b")),
        b=drawn("#.#", start(1), Exit(at=Cell(1, 1), map="a")),
    )
    assert len(game.charts()) == 2


def test_a_trap_that_kills_on_arrival_is_a_death():
    game = begin(
        a=drawn("#..#", start(1), Exit(at=Cell(2, 1), map="b")),
        b=drawn("#..#", start(1), TrapSpot(at=Cell(1, 1), kind="scything_blade")),
    )
    truth(game).hero.hp = 1
    assert "died" in kinds(do(game, "forward"))
    assert game.view().dead or game.view().area_kind == "town"


@pytest.mark.parametrize(("verb", "facing"), [("back", "west"), ("step_left", "south")])
def test_any_step_on_to_a_known_trap_asks(verb, facing):
    game = scene("#@x.#", x=known_pit, facing=facing)
    assert do(game, verb).question.kind == "confirm"


def test_so_does_pushing_past_a_friend_who_stands_on_one():
    game = arena("#@x.m#", x=known_pit)
    friend = truth(game).level.groups[0]
    friend.at, friend.attitude = Cell(2, 1), "ignores"
    assert do(game, "forward").question.kind == "confirm"
    assert "pushed_past" in kinds(do(game, "forward", choice="yes"))


def test_a_blow_at_a_foe_who_stands_on_one_does_not():
    game = arena("#@x.m#", x=known_pit)
    truth(game).level.groups[0].at = Cell(2, 1)
    assert do(game, "forward").question is None
    assert game.view().at == Cell(1, 1)


@pytest.mark.parametrize("hazard", [known_pit, to(4)])
def test_running_away_avoids_a_hazard_or_asks(hazard):
    game = arena("######", "#m@x.#", "##.###", "######", x=hazard, facing="west")
    do(game, "run")
    assert game.view().at == Cell(2, 2)
    cornered = arena("#m@x.#", x=hazard, facing="west")
    assert do(cornered, "run").question.kind == "confirm"
    assert "ran" in kinds(do(cornered, "run", choice="yes"))


def test_the_confused_do_not_stagger_on_to_a_known_hazard():
    game = scene("#####", "##t##", "#x@##", "##W##", "#####", x=known_pit, t=to(1, 2))
    told = []
    for _ in range(60):
        truth(refreshed(game)).hero.conditions["confusion"] = 9
        told += kinds(do(game, "forward"))
        assert game.view().at == Cell(2, 2)
    assert "teetered" in told
