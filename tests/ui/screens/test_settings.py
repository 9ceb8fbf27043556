import numpy as np
import pygame

from arion.storage.home import Home
from arion.storage.settings import MEANINGS
from arion.ui.kit import theme
from arion.ui.screens.settings import OFFERED


def test_every_setting_is_offered():
    assert set(OFFERED) == set(MEANINGS)


def test_text_grows_at_once_and_no_further_than_its_limit(launch, home, lettered):
    def height_of_the_title():
        return next(ink.height for text, ink, *_ in reversed(lettered) if text == "Settings")

    player = launch()
    player.choose("Settings")
    before = height_of_the_title()
    player.tap(*["right"] * 7)
    player.wait(0)
    assert Home(home.root).settings.text_size == 150
    assert 1.4 < height_of_the_title() / before < 1.6


def test_a_click_on_a_slider_sets_it_there(launch, home):
    player = launch()
    player.choose("Settings")
    row = player.stage.top.menu.place_of(list(OFFERED).index("effects_volume"))
    player.stage.top.click((row.right - 180, row.centery))
    assert home.settings.effects_volume == 50


def test_turning_hints_off_and_on_brings_them_back(launch, home):
    home.hints.first_time("hall")
    player = launch()
    player.choose("Settings")
    player.choose("Hints")
    player.choose("Hints")
    assert home.hints.first_time("hall")


def test_the_colour_blind_palette_leaves_no_green_in_the_panels(scene, home):
    def green_pixels():
        player.wait(0)
        surface = player.app.canvas.surface
        pixels = pygame.surfarray.array3d(surface).astype(int)[-250:, -280:]
        return np.count_nonzero(pixels[..., 1] > pixels[..., ::2].max(axis=2) + 30)

    player = scene("###", "#@#", "###", hero="dwarf:fighter")
    before = green_pixels()
    home.change_settings(colour_blind=True)
    assert before > green_pixels() == 0
    assert theme.without_red_and_green(theme.BONE) == theme.BONE
