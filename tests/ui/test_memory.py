"""What is no longer shown is let go at once, without waiting for Python's collector."""

import gc
import weakref

import pygame
import pytest


@pytest.fixture
def player(scene):
    gc.disable()
    yield scene("####", "#@.#", "####")
    gc.enable()


@pytest.mark.parametrize("keys", [["ctrl+l"], ["escape", "t"]])
def test_a_game_that_is_left_takes_its_pictures_with_it(player, keys):
    viewport = weakref.ref(player.play.viewport)
    player.press(*keys)
    assert viewport() is None


def test_a_resize_frees_what_was_drawn_for_the_old_size(player):
    assets = player.app.canvas.assets
    old = [weakref.ref(each) for each in (assets, assets.fonts, assets.materials)]
    del assets
    player.app.use_surface(pygame.Surface((1100, 700), 0, 32))
    player.app.frame(0)
    assert [each() for each in old] == [None] * len(old)
