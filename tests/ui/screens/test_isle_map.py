"""The map of the isle: its names, and setting out from it."""

import pytest

from support.country import sent_to
from tools.isle_scenes import LANDS, surveyed, vista

pytestmark = pytest.mark.usefixtures("screens_only")


@pytest.fixture
def rambler(launch, home):
    session = surveyed(vista(home, LANDS["meadow"]))
    session.game.state.level.groups.clear()
    return launch(session)


def point_at(player, name):
    for _ in range(40):
        player.tap("keypad /")
        if player.gui.top.caption().startswith(name):
            return player.gui.top.caption()
    pytest.fail(f"{name} is not on the map")


def test_towns_and_lands_are_named_with_their_danger(rambler, lettered):
    rambler.press("keypad *")
    assert {"Quernby", "Gullhaven", "Home Meadows 1"} <= {text for text, *_ in lettered}
    assert "A town, not yet visited · Mill Fields, danger 2" in point_at(rambler, "Quernby")


def test_choosing_a_town_walks_in_at_its_gate(rambler):
    rambler.press("keypad *")
    point_at(rambler, "Quernby")
    rambler.press("keypad 5")
    rambler.wait(8)
    assert rambler.view.area == "quernby"


def test_from_a_town_the_map_keeps_to_its_houses_and_turns_to_the_isle(launch, home):
    session = surveyed(vista(home, LANDS["meadow"]))
    sent_to(session.game, "quernby", "gate")
    player = launch(session)
    player.press("keypad *")
    for _ in range(30):
        player.tap("keypad /")
        assert player.gui.top.caption() != "Unknown"
    player.press("pageup")
    assert "Gull Strand" in point_at(player, "Gullhaven")
    player.press("pagedown")
    assert player.gui.top.level == player.view.level
