import pytest
from assist.test_errands import carry_out, dagger

from arion.assist.explore import Trail, explore
from arion.core.geometry import Cell
from arion.world.blueprint import Exit, Teleporter
from support.scenes import scene

LEGEND = {
    "d": dagger,
    "t": lambda at: Teleporter(at=at, target=Cell(1, 1)),
    "x": lambda at: Exit(at=at, map="scene.tmx"),
}


def last_word(row, light):
    game, trail = scene(row, light=light, **LEGEND), Trail()
    return [carry_out(game, explore(game, trail)) for _ in range(3)][-1]


@pytest.mark.parametrize(
    ("row", "light", "words"),
    [
        ("#@.WWWWWWW..#", "dark", "Deep water to the east bars the way to unexplored ground."),
        ("#>d=.@#", "lit", "A gate to the west bars the way to a ladder and an item."),
        ("#@.x.>#", "lit", "A way out to the east bars the way to a ladder."),
        ("#@.t#", "lit", "A teleporter to the east leads elsewhere."),
        ("#@.O.>#", "lit", "You know of no way to a ladder."),
    ],
)
def test_exploring_says_what_it_could_not_reach_and_why(row, light, words):
    assert last_word(row, light) == f"You have explored all that you can reach. {words}"


@pytest.mark.parametrize("row", ["#@.WW#", "#@.=.#", "#@.x#"])
def test_an_obstacle_with_nothing_behind_it_is_no_loss(row):
    assert last_word(row, "lit") == "You have explored this level, but for any secrets."
