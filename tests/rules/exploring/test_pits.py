import pytest

from arion.core.geometry import Cell, Direction
from arion.game.game import Game
from arion.world.blueprint import Blueprint, Exit, Start
from arion.world.wiring import Lever
from support.rigging import bless
from support.scenes import arena, content, do, enact, kinds, scene, truth
from support.wiring import play


def linked(row, *things):
    above = Blueprint(
        rows=("#" * len(row), row, "#" * len(row)),
        objects=(Start(at=Cell(1, 1), facing=Direction.EAST), *things),
    )
    starts = (Start(at=Cell(1, 1)), Start(at=Cell(3, 1), label="heap"))
    below = Blueprint(rows=("#####", "#...#", "#####"), objects=starts)
    return Game.begin(
        scene("#@#").state.party.members[0], content(), 1, maps={"a": above, "b": below}
    )


def test_a_pit_is_entered_only_on_purpose_and_leads_to_the_floor_below():
    game = scene("#@:#", depth=3)
    question = do(game, "forward").question
    assert (question.kind, game.view().turn) == ("confirm", scene("#@:#").view().turn)
    assert "fell" in kinds(game.send(question.options[0].command))
    assert game.view().depth == 4


@pytest.mark.parametrize(
    ("traits", "hp", "is_hurt"), [([], 9, True), ([], 1, False), (["feather_fall"], 9, False)]
)
def test_a_fall_hurts_but_never_kills(traits, hp, is_hurt):
    game = linked("#.:#", Exit(at=Cell(2, 1), map="b"))
    bless(game, traits=traits)
    truth(game).hero.hp = hp
    do(game, "forward", choice="yes")
    assert (truth(game).hero.hp < hp, truth(game).hero.deaths) == (is_hurt, 0)


def test_an_exit_anywhere_in_a_pit_serves_all_of_it():
    game = linked("#.:::#", Exit(at=Cell(4, 1), map="b", start="heap"))
    do(game, "forward", choice="yes")
    assert (game.view().area, game.view().at) == ("b", Cell(3, 1))


def test_a_bridged_pit_is_walked_over_though_it_has_an_exit():
    game = linked("#..:.#", Exit(at=Cell(3, 1), map="b"), Lever(at=Cell(2, 1), target=Cell(3, 1)))
    play(game, "fiff")
    assert (game.view().area, game.view().at) == ("a", Cell(4, 1))
    assert "exit" not in [mark.kind for mark in game.chart().marks]


def test_a_pit_that_leads_nowhere_is_climbed_out_of_on_the_near_side():
    game = linked("#..:.#", Exit(at=Cell(3, 1), map="gone"))
    play(game, "f")
    assert "fell_and_climbed_out" in kinds(do(game, "forward", choice="yes"))
    assert game.view().at == Cell(2, 1)


@pytest.mark.parametrize(("habits", "falls"), [([], True), (["flies"], False), (["unique"], False)])
def test_a_foe_is_shoved_into_a_pit_unless_it_flies_or_is_mighty(habits, falls):
    game = arena("#@m:#", foe={"habits": habits})
    enact(game, {"effect": "shove"})
    assert (not truth(game).level.groups) == falls
