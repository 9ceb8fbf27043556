"""Heights, arches, banks and niches, and the light that falls on them."""

from itertools import combinations

import msgspec
import numpy as np
import pytest

from arion.content.places import LookStyle
from arion.core.geometry import DIRECTIONS, Cell
from arion.ui.render.atlas import AtlasSpec, TextureAtlas
from arion.ui.render.camera import WALL_HEIGHT, Camera, Lens
from arion.ui.render.floor import Plane
from arion.ui.render.scene import CRAWL, SUNK, Scene, SceneSpec
from arion.ui.render.scene import HALL as IN_A_HALL
from arion.ui.render.viewport import IDLE_TICK
from arion.world.knowledge import Mark
from support.scenes import content
from support.sights import foe, sight

PASSAGE = "### " + "#.# " * 6 + "#@# ###"
HALL = "####### " + "#.....# " * 4 + "#..@..# #######"
MOUTH = "##### #...# #...# ##.## ##.## ##@## #####"


def styled(**style):
    plain = LookStyle(**{"crawls": 0, "arches": 0} | style)
    return msgspec.structs.replace(content().regions["sewers"].look, styles=(plain,))


def shape_of(drawing, **style):
    return SceneSpec.of(*sight(drawing, look=styled(**style)), {}).shape


def test_rooms_are_tall_and_passages_are_not():
    shape = shape_of(MOUTH, halls=150)
    heights = [shape.headroom(Cell(2, y)) for y in range(1, 6)]
    assert heights == pytest.approx([1.2, 1.2, 0.8, 0.8, 0.8])
    assert shape_of(MOUTH, crawls=100).headroom(Cell(2, 4)) < WALL_HEIGHT


def test_a_room_glimpsed_from_a_passage_has_its_height_at_once():
    glimpsed = "????? ??.?? ??.?? ?#.#? ?#.#? ?#@#? ?###?"
    first, later = (shape_of(each) for each in (glimpsed, MOUTH))
    cells = [Cell(2, y) for y in range(1, 6)]
    assert [*map(first.headroom, cells)] == [*map(later.headroom, cells)]
    assert (first.arches == later.arches).all() and later.arches.sum() == 1


def test_a_secret_door_is_shaped_as_a_wall():
    wall, secret = (shape_of(f"##### #.{glyph}.# #@..# #####") for glyph in "#S")
    assert (wall.halls == secret.halls).all() and (wall.arches == secret.arches).all()


@pytest.mark.parametrize(
    ("level", "style"),
    [(HALL, {"halls": 120}), (PASSAGE, {"crawls": 100}), (PASSAGE, {"arches": 100})],
)
def test_each_shape_shows_overhead(calm, level, style):
    plain, shaped = (calm.still(sight(level, look=styled(**s), light=5)) for s in ({}, style))
    assert np.abs(plain - shaped)[:, :45].mean() > 1


def test_the_ceiling_of_a_passage_hides_the_top_of_a_pillar_in_a_hall(calm):
    bare, pillared = (
        calm.still(sight(MOUTH.replace("#...# #...#", f"#.{glyph}.# #...#"), light=5))
        for glyph in ".O"
    )
    rows = (bare != pillared).any(axis=(0, 2)).nonzero()[0]
    mouth = Lens((160, 100)).row(WALL_HEIGHT, 2.95)
    assert mouth - 4 <= rows.min() < mouth + 6


def test_each_dungeon_has_three_looks(calm):
    for region in (each for each in content().regions.values() if each.plan):
        frames = [calm.still(sight(PASSAGE, region=region.id, depth=depth)) for depth in (1, 2, 3)]
        assert min(np.abs(a - b).mean() for a, b in combinations(frames, 2)) > 5


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_the_kept_tables_of_a_step_agree_with_working_it_out(pictures, facing):
    spec = SceneSpec.of(*sight("##### #~.W# #.@.# #>.:# #####"), {})
    scene, lens = Scene(spec, TextureAtlas(AtlasSpec(spec.look), pictures)), Lens((64, 40))
    camera = Camera.standing(Cell(2, 2), facing)
    camera = Camera(*camera.shifted(camera.x, camera.y, -0.3, 0), camera.heading)
    kept, afresh = np.zeros((2, 22, 64), dtype=np.int32)
    plane = Plane(lens, 0, sharp=False)
    tiers = plane.find(scene, camera, 0, kept)
    askew = camera._replace(heading=camera.heading + 2e-6)
    askew_tiers = plane.find(scene, askew, 0, afresh)
    for flag in (IN_A_HALL, CRAWL, SUNK):
        assert (askew_tiers(flag) == tiers(flag))[3:].mean() > 0.99
    assert (np.isin(np.abs(kept - afresh), (0, 1, 255, 256, 257)))[3:].mean() > 0.98


def test_a_lamp_makes_a_pool_and_still_shows_a_foe_at_its_radius(calm):
    lamp = Mark(Cell(1, 3), "light", "", "", radius=3)
    wide = "####### " + "#.....# " * 5 + "#..@..# #######"
    empty = calm.still(sight(wide, light=0, marks=[lamp]))
    assert empty[15:45, 40:60].mean() > 2.5 * empty[115:145, 40:60].mean() > 0
    seen = calm.still(sight(wide, light=0, marks=[lamp], foes=(foe(4, 3),)))
    assert (seen - empty).max() > 40


def test_the_brightness_setting_lifts_the_dim_and_leaves_the_black(calm):
    frames = []
    for brightness in (70, 100, 200):
        calm.set(reduced_motion=True, brightness=brightness)
        frames.append(calm.still(sight("### " + "#.# " * 9 + "#@# ###")))
    dim, usual, bright = (frame[60:100, 52:58].mean() for frame in frames)
    assert dim < usual < bright / 1.5
    assert frames[-1][78:82, 43:47].max() == 0


def test_flames_flicker_unless_motion_is_reduced(window):
    def flickers():
        first = window.still(sight(PASSAGE))
        return np.abs(window.frame(3 * IDLE_TICK) - first).mean() > 0.5

    assert flickers()
    window.set(reduced_motion=True)
    assert not flickers()


def test_a_step_shows_the_new_cell_by_its_end(window):
    window.set(reduced_motion=True)
    there = sight(MOUTH, at=(2, 4))
    direct = window.still(there)
    window.still(sight(MOUTH))
    window.viewport.show(*there)
    for _ in range(12):
        stepped = window.frame(0.02)
    assert (stepped == direct).all()


def test_an_atlas_that_copies_from_the_last_is_the_same_as_a_new_one(pictures):
    bare = AtlasSpec(content().regions["sewers"].look, highlight_veins=True, style="cistern")
    mossy, former = (
        bare._replace(surfaces=frozenset({"surfaces/moss"})),
        TextureAtlas(bare, pictures),
    )
    former.ripple(3)
    assert (
        TextureAtlas(mossy, pictures, former).texels == TextureAtlas(mossy, pictures).texels
    ).all()
