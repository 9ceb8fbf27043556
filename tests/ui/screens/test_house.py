import pytest

from arion.core.geometry import Direction
from arion.world.blueprint import ShopSpot
from tools.scenes import ANYWHERE


@pytest.fixture
def player(scene):
    hall = ShopSpot(at=ANYWHERE, kind="hall", facing=Direction.EAST)
    player = scene("####", "#@h#", "####", h=hall)
    player.play.session.game.state.party.deepest = 1
    player.press("up", ".")
    return player


def test_the_keeper_is_shown_with_what_has_just_happened(player, lettered):
    player.choose("drink")
    lettered.clear()
    player.gui.top.draw(player.app.canvas)
    words = " ".join(text for text, *_ in lettered)
    assert "Barnaby Tunn" in words
    assert "has a drink" in words


@pytest.mark.parametrize("path", [["trainer"], ["bank", "Deposit"]])
def test_going_back_leads_to_the_houses_menu_and_then_to_the_street(player, path):
    services, turn = player.labels, player.view.turn
    for label in path:
        player.choose(label)
    player.press("escape")
    assert player.labels == services
    player.press("escape")
    assert (player.screen, player.view.turn) == ("PlayScreen", turn)


def test_a_sum_is_banked(player):
    player.choose("bank")
    player.choose("Deposit")
    player.press("2", "5", "enter")
    assert player.play.session.game.state.party.banked == 25


def test_a_refusal_leaves_the_party_where_it_was(player):
    player.play.session.game.state.party.gold = 0
    player.choose("trainer")
    player.press("a")
    courses = player.labels
    player.press("a")
    assert player.labels == courses
    assert "gold" in player.play.controller.messages.latest[-1].words
