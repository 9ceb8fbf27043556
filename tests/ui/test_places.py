"""A region and its surfaces are drawn and heard from data alone, and veins can be highlighted."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from arion.content.loader import load_content
from arion.ui.audio.director import track_of
from arion.ui.panels.layout import lay_out
from arion.world.blueprint import SurfaceSpot
from tools.scenes import ANYWHERE, drawn, session_on

REGIONS = """
[grottoes.look]
textures = "deep_mines"
ambience = "abyss"
torch = [40, 255, 40]
gloom = [0, 200, 0]
lamp = [90, 255, 170]
"""
ROOM = ("#####", "#...#", "#@..#", "#...#", "#####")


@pytest.fixture
def open_on(launch, home):
    home.data_folder.mkdir(parents=True)
    (home.data_folder / "regions.toml").write_text(REGIONS)
    (home.data_folder / "surfaces.toml").write_text('thicket = { texture = "abyss/wall_0" }')
    home.content = load_content(home.data_folder)
    home.change_settings(hints=False, reduced_motion=True)

    def open_on(rows=ROOM, objects=(), **changes):
        level = replace(drawn(rows, {}), **changes)
        level = replace(level, objects=level.objects + objects)
        return launch(session_on(home, level, "human:fighter"))

    return open_on


def pixels(player, panel):
    player.gui.exposed = True
    player.app.frame(1)
    canvas = player.app.canvas
    area = canvas.pixels(getattr(lay_out(canvas.box), panel))
    return pygame.surfarray.array3d(canvas.surface.subsurface(area)).astype(int)


def changed_rows(before, after):
    """As shares of the height."""
    return np.flatnonzero((before != after).any(axis=(0, 2))) / before.shape[1]


def test_a_region_from_a_data_file_has_its_own_light_and_sound(open_on):
    player = open_on(region="grottoes")
    red, green, blue = pixels(player, "view").mean(axis=(0, 1))
    assert green > 2 * max(red, blue)
    assert track_of(player.view) == "abyss"


@pytest.mark.parametrize("region", ["sewers", "town"])
@pytest.mark.parametrize(("x", "is_floor"), [(2, True), (4, False)])
def test_a_surface_covers_its_floor_or_its_wall_and_shows_on_the_map(open_on, region, x, is_floor):
    bare = open_on(region=region)
    view, automap = pixels(bare, "view"), pixels(bare, "automap")
    spot = SurfaceSpot(at=ANYWHERE._replace(x=x, y=2), kind="thicket")
    player = open_on(region=region, objects=(spot,))
    rows = changed_rows(view, pixels(player, "view"))
    assert (rows.min() > 0.5) == is_floor
    assert changed_rows(automap, pixels(player, "automap")).size
    player.press("m", *["right"] * (x - 1))
    assert "thicket" in player.gui.top.caption().lower()


@pytest.mark.parametrize(("rock", "is_vein"), [("%", True), ("*", True), ("#", False)])
def test_the_setting_highlights_veins_and_nothing_else(open_on, home, rock, is_vein):
    player = open_on(("####", f"#@.{rock}", "####"))
    plain = {panel: pixels(player, panel) for panel in ("view", "automap")}
    home.change_settings(highlight_veins=True)
    player.play.uncovered()
    for panel, before in plain.items():
        assert bool(changed_rows(before, pixels(player, panel)).size) == is_vein
