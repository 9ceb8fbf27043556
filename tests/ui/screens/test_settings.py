import numpy as np
import pygame
import pytest

from arion.storage.home import Home
from arion.storage.settings import MEANINGS
from arion.ui.kit import theme
from arion.ui.panels.layout import lay_out
from arion.ui.screens.settings import OFFERED
from arion.world.blueprint import ItemSpot, MonsterSpot, TrapSpot
from tools.scenes import ANYWHERE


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
    row = player.gui.top.menu.place_of(list(OFFERED).index("effects_volume"))
    player.gui.top.click((row.right - 180, row.centery))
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


def pixels_in(player, box):
    player.wait(1)
    canvas = player.app.canvas
    return pygame.surfarray.array3d(canvas.surface.subsurface(canvas.pixels(box))).astype(int)


@pytest.mark.parametrize("keys", [(), ("m",)])
def test_the_colour_blind_palette_leaves_no_red_or_green_on_the_map(scene, home, keys):
    def reds_and_greens():
        window = player.app.canvas.box
        pixels = pixels_in(player, window if keys else lay_out(window).automap)
        red, green, blue = np.moveaxis(pixels, 2, 0)
        is_red = (red > green + 60) & (green - blue < (red - blue) / 5)
        return np.count_nonzero(is_red), np.count_nonzero(green > np.maximum(red, blue) + 20)

    player = scene(
        "######",
        "#@i^k#",
        "######",
        i=ItemSpot(at=ANYWHERE, kind="cloak"),
        k=MonsterSpot(at=ANYWHERE, kind="kobold", count=1, asleep=True),
        **{"^": TrapSpot(at=ANYWHERE, kind="alarm", hidden=False)},
    )
    player.press(*keys)
    assert all(reds_and_greens())
    home.change_settings(colour_blind=True)
    assert reds_and_greens() == (0, 0)


def test_the_colour_blind_palette_reaches_a_foes_health_on_the_view(scene):
    def greens():
        pixels = pixels_in(player, lay_out(player.app.canvas.box).view)
        return np.count_nonzero(pixels[..., 1] > pixels[..., ::2].max(axis=2) + 50)

    player = scene(
        "#####", "#@.t#", "#####", t=MonsterSpot(at=ANYWHERE, kind="kobold", count=1, asleep=True)
    )
    (group,) = player.play.session.game.state.level.groups
    group.members[0].hp, group.members[0].max_hp = 90, 100
    player.play.controller.look()
    assert greens()
    player.press("escape", "o")
    player.choose("Colour-blind")
    player.press("escape")
    assert not greens()


def test_a_preset_chosen_among_the_keys_shows_in_the_settings(launch):
    player = launch()
    for label in ("Settings", "Change the keys", "Preset"):
        player.choose(label)
    player.press("escape")
    assert "Laptop" in [row.note for row in player.gui.top.menu.rows]
