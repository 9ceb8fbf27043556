"""The bot answers wind-ups and uses talents, by what a player sees."""

import pytest

from arion.assist.bot.fighting import fight
from arion.assist.bot.player import Player
from arion.assist.bot.talents import learn
from arion.rules.heroes.talents import paths_of
from support.fights import HALL, harm_in, heavy, teach, wound_up
from support.rigging import hero, plain
from support.scenes import content, scene


@pytest.mark.parametrize(
    ("rows", "style", "event", "harm"),
    [
        (HALL, "careful", "move_dodged", 0),
        (["#@m#"], "careful", "move_parried", 9),
        (HALL, "brute", "foe_moves", 30),
    ],
)
def test_it_steps_aside_or_else_parries_and_a_brute_does_neither(rows, style, event, harm):
    game = wound_up(*rows, foe=heavy(grip="unstoppable"))
    assert fight(player := Player(game, style=style))
    assert player.told(event)
    assert harm_in(player.outcome.events) == harm


@pytest.mark.parametrize("path", range(3))
def test_it_walks_one_path_to_its_end_and_then_the_next(path):
    game = scene("#@.#", level=12)
    player = Player(game, path=path)
    while learn(player):
        pass
    paths = list(paths_of(content(), "fighter").values())
    assert hero(game).talents == [t.id for t in (*paths[path], paths[(path + 1) % 3][0])]


@pytest.mark.parametrize(("percent", "is_used"), [(300, True), (50, False)])
def test_it_uses_a_talent_only_if_that_beats_a_plain_round(percent, is_used):
    game = plain()
    teach(game, {"effect": "strike", "percent": percent})
    assert fight(player := Player(game))
    assert player.told("talent_used") == is_used
