import random

import pygame
import pytest

from arion.ui.input.bindings import BINDINGS, NAV_KEYS, Action
from arion.ui.render.viewport import Viewport
from tools.scenes import session_on, sight

KEYS = [key for binding in BINDINGS if binding.does is not Action.QUIT for key in binding.keys]
KEYS += [key for keys in NAV_KEYS.values() for key in keys] * 3 + [*"0123-+*$!", "backspace"]
SIZES = [(1024, 640), (1100, 1300), (1900, 640), (320, 200)]


def fidget(player, rng):
    chance, surface = rng.random(), player.app.canvas.surface
    at = (rng.randrange(surface.get_width()), rng.randrange(surface.get_height()))
    if chance < 0.85:
        player.app.press(rng.choice(KEYS))
    elif chance < 0.95:
        player.send(pygame.MOUSEMOTION, pos=at)
        player.send(pygame.MOUSEBUTTONDOWN, pos=at, button=rng.choice([1, 1, 3]))
    elif chance < 0.99:
        player.send(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))
        player.send(pygame.TEXTINPUT, text="é龍")
    else:
        player.app.use_surface(pygame.Surface(rng.choice(SIZES), 0, 32))


@pytest.mark.parametrize("start", ["title", "town", "catacombs"])
def test_no_keys_clicks_or_resizing_raise(launch, home, monkeypatch, start):
    monkeypatch.setattr(Viewport, "draw", lambda *_: None)
    player = launch(None if start == "title" else sight(home, start))
    rng, screens = random.Random(start), set()
    for _ in range(250):
        player.gui.running = True
        fidget(player, rng)
        if rng.random() < 0.7:
            player.app.frame(rng.choice([0.01, 0.5]))
        screens.add(player.screen)
    assert len(screens) > 4


def test_a_problem_is_shown_over_any_screen_for_a_while(launch, home, lettered):
    player = launch(session_on(home, None, "human:fighter"))
    player.press("i")
    home.notify("The vault is broken.")
    for seconds, shown in ((0, True), (60, False)):
        lettered.clear()
        player.app.frame(seconds)
        assert ("The vault is broken." in [text for text, *_ in lettered]) is shown
