import pytest

from arion.game.commands import Command, Verb
from arion.world.blueprint import Sign
from support.hands import Gamepad
from tools.scenes import ANYWHERE, drawn, session_on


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
    assert "Press w (Keypad 3, then 2, then “Wear”), or press a (Keypad" in shown(player)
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
    assert "Tired? Press Shift+R (Keypad 3, then minus)." in words and "{" not in words


def test_other_braces_on_a_sign_stay_as_they_are(at_sign, shown):
    text = "{rest} {0} {press:fly} } {press:rest"
    assert text in shown(at_sign(text))


@pytest.mark.parametrize("key", [".", "H", "m", "C"])
def test_a_name_and_a_note_are_no_templates(launch, home, shown, key):
    level = drawn(("####", "#@.#", "####"), {})
    player = launch(session_on(home, level, "human:fighter", name="{press:rest}"))
    player.play.perform(Command(Verb.NOTE, text="{press:rest}"))
    player.press("S", key)
    words = shown(player)
    assert "{press:rest}" in words and "Shift+R" not in words


def test_a_sign_in_the_log_of_a_loaded_game_still_names_the_key(at_sign, shown):
    player = at_sign("Tired? {Press:rest}.")
    player.press("ctrl+s", "ctrl+l")
    assert "Tired? Press Shift+R (Keypad 3, then minus)." in shown(player)
