from arion.ui.panels.key_bar import hints_for
from arion.world.blueprint import ItemSpot
from tools.scenes import ANYWHERE


def test_the_hint_to_get_an_item_shows_a_key_of_the_keypad(scene):
    player = scene("#@p#", p=ItemSpot(at=ANYWHERE, kind="dagger"))
    player.press("up")
    key = hints_for(player.view, player.gui.keymap)[0].keys[-1]
    assert key == "keypad 9"
    player.press(key)
    assert not player.view.underfoot
