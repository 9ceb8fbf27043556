from arion.assist.approaching import approach, foe_to_approach
from arion.core.geometry import Cell
from support.scenes import arena

GLOWING = {"habits": ["stationary", "glows"]}


def one_approach(game):
    errand = approach(game, foe_to_approach(game.view()))
    for command in errand:
        game.send(command)
    return errand.reason


def test_a_foe_that_glows_beyond_the_known_ground_is_approached_a_step_at_a_time():
    game = arena("#m.........@#", foe=GLOWING)
    for x in range(10, 1, -1):
        assert one_approach(game) == ""
        assert game.view().at == Cell(x, 1)
    assert foe_to_approach(game.view()) is None


def test_no_step_is_taken_into_deep_water():
    game = arena("#@Wm#", foe=GLOWING)
    assert one_approach(game) == "You know of no way to a dummy."
    assert game.view().at == Cell(1, 1)
