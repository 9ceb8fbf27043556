import pytest

from arion.world.blueprint import Sign
from support.hands import Gamepad
from tools.scenes import ANYWHERE


@pytest.fixture
def at_sign(scene, home):
    """Steps on to a sign."""
    home.change_settings(hints=False)

    def at_sign(text):
        player = scene("####", "#@s#", "####", s=Sign(at=ANYWHERE, text=text))
        player.press("up")
        return player

    return at_sign


@pytest.fixture
def shown(lettered):
    def shown(player):
        player.wait(1)
        lettered.clear()
        player.gui.exposed = True
        player.app.use_surface(player.app.canvas.surface.copy())  # so that no drawing is kept
        player.app.frame(0)
        return " ".join(text for text, *_ in lettered)

    return shown


def test_a_sign_names_the_key_that_is_bound_now(at_sign, shown, home):
    player = at_sign("{Press:wear}, or {press:attack}.")
    assert "Press w, or press a." in shown(player)
    home.change_settings(key_preset="laptop")
    assert "Press Shift+W, or press f." in shown(player)
    home.change_settings(keys={"wear": ("f5",)})
    assert "Press F5, or press f." in shown(player)
    Gamepad(player).press("pad left")
    assert "Press Y and choose “Wear”, or press A." in shown(player)


@pytest.mark.parametrize(
    ("key", "screen"), [("space", "PageDialog"), ("H", "HistoryScreen"), ("m", "MapScreen")]
)
def test_a_sign_names_the_key_wherever_it_is_read(at_sign, shown, key, screen):
    player = at_sign("Tired? {Press:rest}.")
    player.press(key)
    words = shown(player)
    assert player.screen == screen
    assert "Tired? Press Shift+R." in words and "{" not in words


def test_other_braces_on_a_sign_stay_as_they_are(at_sign, shown):
    text = "{rest} {0} {press:fly} } {press:rest"
    assert text in shown(at_sign(text))
