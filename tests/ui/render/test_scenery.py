"""What a still frame shows."""

import random
from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.ui.pictures import Pictures
from arion.ui.render.atlas import AtlasSpec, TextureAtlas
from arion.ui.render.viewport import Viewport
from arion.world.knowledge import Mark, MarkKind
from arion.world.terrain import Terrain
from support.scenes import content
from support.sights import foe, sight

CORRIDOR = "### " + "#.# " * 9 + "#@# ###"
MIDDLE = np.s_[72:88, 38:52]
SKY = np.s_[:, :12]


def ahead(glyph):
    return f"### #.# #.# #{glyph}# #@# ###"


def differ(first, second):
    return np.abs(first - second).mean() > 0.3


def test_a_brighter_light_shows_more(calm):
    brightness = [calm.still(sight(CORRIDOR, light=radius)).mean() for radius in range(4)]
    assert brightness == sorted(set(brightness))
    assert 0 < brightness[0] < 10


def test_the_far_end_of_a_corridor_is_black(calm):
    assert calm.still(sight(CORRIDOR))[78:82, 43:47].max() == 0


def test_the_blind_see_nothing(calm):
    assert calm.still(sight(CORRIDOR, blind=True, lighting="lit", foes=(foe(1, 9),))).max() == 0


def test_what_is_not_charted_is_black(calm):
    assert calm.still(sight("#?# #@# ###", light=5))[MIDDLE].max() == 0


def test_a_lit_room_shows_from_afar_but_not_through_a_wall(calm):
    level = "##### " + "#.#.# " * 6 + "#@#.# #####"
    dark, beside, before = (
        calm.still(sight(level, light=1, marks=marks))
        for marks in ([], *([Mark(Cell(x, 2), "light", "", "", radius=4)] for x in (3, 1)))
    )
    assert before[MIDDLE].mean() > dark[MIDDLE].mean() + 20
    assert np.abs(beside - dark).mean() < 0.1


def test_the_sky_goes_from_blue_through_red_to_black(calm):
    square = "####### " + "#.....# " * 8 + "#..@..# #######"
    day, dusk, night = (
        calm.still(sight(square, region="town", lighting="sky", daylight=daylight))[SKY]
        for daylight in (1, 0.5, 0)
    )
    assert day.mean() > dusk.mean() > night.mean()
    assert dusk[..., 0].mean() / dusk[..., 2].mean() > day[..., 0].mean() / day[..., 2].mean()


def test_each_region_has_all_its_textures_and_a_colour_of_its_own(calm):
    class Strict(Pictures):
        def load(self, path):
            assert self.exists(path)
            return super().load(path)

    colours = []
    for region in content().regions.values():
        for style in region.look.styles:
            TextureAtlas(AtlasSpec(region.look, style=style.textures or ""), Strict())
        if region.plan or region.id == "town":  # the rest are told apart under the sky
            colours.append(calm.still(sight(CORRIDOR, region=region.id, light=6)).mean(axis=(0, 1)))
    assert min(np.abs(a - b).sum() for a, b in combinations(colours, 2)) > 8


def test_every_terrain_looks_different_but_for_a_secret_door(calm):
    frames = {t: calm.still(sight(ahead(t.glyph.replace(" ", "?")))) for t in Terrain}
    alike = [{a, b} for a, b in combinations(Terrain, 2) if not differ(frames[a], frames[b])]
    assert alike == [{Terrain.WALL, Terrain.SECRET_DOOR}]


@pytest.mark.parametrize("facing", DIRECTIONS)
@pytest.mark.parametrize(
    ("glyph", "hides"), [("+", True), ("'", False), ("/", False), ("=", False)]
)
def test_only_a_shut_door_hides_what_is_behind_it(calm, facing, glyph, hides):
    level = "####### ###.### ###X### #.X@X.# ###X### ###.### #######".replace("X", glyph)
    lurker = foe(*Cell(3, 3).step(facing, 2), glows=True)
    empty = calm.still(sight(level, facing=facing))
    assert (calm.still(sight(level, facing=facing, foes=(lurker,))) == empty).all() == hides
    assert differ(empty, calm.still(sight(level.replace(glyph, "."), facing=facing)))


@pytest.mark.parametrize("facing", DIRECTIONS)
@pytest.mark.parametrize("ladder", "<>")
def test_a_ladder_shows_when_underfoot(calm, ladder, facing):
    bare, climbable = (
        calm.still(sight(f"##### #...# #.{glyph}.# #...# #####", at=(2, 2), facing=facing))
        for glyph in (".", ladder)
    )
    assert np.abs(bare - climbable).mean() > 2


def test_a_mark_hangs_on_its_own_wall_only(calm):
    def look(facing, picture):
        lever = Mark(Cell(1, 1), "lever", "lever", picture, Direction.EAST)
        return calm.still(sight("### #@# ###", facing=facing, marks=[lever]))[MIDDLE]

    shows = [f for f in DIRECTIONS if differ(look(f, "things/lever_up"), look(f, ""))]
    assert shows == [Direction.EAST]


def test_a_shop_front_bears_its_name(calm):
    def front(name):
        shop = Mark(Cell(1, 1), "shop", name, "shops/temple", Direction.NORTH)
        return calm.still(sight("### #@# ###", marks=[shop]))

    assert differ(front("Temple"), front("A name\0 far too long for any sign " * 9))


def test_the_classic_view_hides_monsters_and_items_but_not_furniture(calm):
    item = Mark(Cell(1, 9), "item", "a dagger", "items/weapon")
    altar = Mark(Cell(1, 9), "prop", "altar", "things/altar")
    empty = calm.still(sight(CORRIDOR))
    for crowded in (sight(CORRIDOR, marks=[item]), sight(CORRIDOR, foes=(foe(1, 9),))):
        calm.set(reduced_motion=True)
        assert (calm.still(crowded) != empty).any()
        calm.set(reduced_motion=True, classic=True)
        assert (calm.frame() == empty).all()
    assert (calm.still(sight(CORRIDOR, marks=[altar])) != empty).any()


def test_each_member_of_a_group_is_drawn(calm):
    room = "##### #...# #...# #.@.# #####"
    frames = [calm.still(sight(room, foes=(foe(2, 2, health=(1,) * n),))) for n in range(1, 5)]
    assert all(differ(*pair) for pair in combinations(frames, 2))


def test_a_monster_is_lit_by_the_scene_unless_it_glows(calm):
    dim, glowing = (
        calm.still(sight(CORRIDOR, light=0, foes=(foe(1, 9, glows=glows),))).max()
        for glows in (False, True)
    )
    assert glowing > 2 * dim


def test_poison_turns_the_view_green(calm):
    well, sick = (calm.still(sight(CORRIDOR, conditions=c)) for c in ([], ["poison"]))
    assert sick[..., 1].mean() / sick[..., 0].mean() > well[..., 1].mean() / well[..., 0].mean()


def test_it_is_blue_under_water(calm):
    dry, wet = (calm.still(sight(CORRIDOR, breath=breath)) for breath in (None, 0))
    assert dry[..., 2].mean() < dry[..., 0].mean()
    assert wet[..., 2].mean() > wet[..., 0].mean()


@pytest.mark.parametrize("size", [(1, 1), (3, 200), (333, 7), (161, 99)])
@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_it_paints_its_rect_and_nothing_else(pictures, size, flags):
    viewport, rect = Viewport(pictures), pygame.Rect((5, 6), size)
    viewport.show(*sight(CORRIDOR, foes=(foe(1, 9, health=(0.5,)),)))
    viewport.show(*sight(CORRIDOR, facing="east"))
    for seconds in (0.05, 1):  # in mid turn, and at rest
        surface = pygame.Surface((350, 220), flags, 32)
        surface.fill("magenta")
        viewport.advance(seconds)
        viewport.draw(surface, rect)
        painted = pygame.surfarray.array3d(surface) != (255, 0, 255)
        assert painted.any(axis=2).sum() == rect.width * rect.height
        assert painted[rect.left : rect.right, rect.top : rect.bottom].any(axis=2).all()
        assert surface.get_at(rect.topleft).a == 255


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(4))
def test_any_jumble_of_terrain_and_marks_can_be_walked_through(window, seed):
    chance = random.Random(seed)
    glyphs = [terrain.glyph.replace(" ", "?") for terrain in Terrain] + ["."] * 16
    region, at = chance.choice(list(content().regions)), Cell(3, 3)
    for _ in range(25):
        level = " ".join("".join(chance.choices(glyphs, k=7)) for _ in range(7))
        cells = chance.choices(Cell(3, 3).around(3), k=len(get_args(MarkKind)))
        marks = [
            Mark(cell, kind, kind, "things/statue", chance.choice([None, *DIRECTIONS]), cell.x * 4)
            for cell, kind in zip(cells, get_args(MarkKind), strict=True)
        ]
        at = chance.choice([cell for cell in at.around(1) if cell.is_within(Cell(3, 3), 3)])
        facing, lighting = chance.choice(DIRECTIONS), chance.choice(["dark", "lit", "sky"])
        scene = {"at": at, "facing": facing, "region": region, "lighting": lighting, "daylight": 0}
        window.viewport.show(*sight(level, marks=marks, foes=(foe(*cells[0]),), **scene))
        for seconds in (0.03, 0.04, 0.05, 1):
            assert window.frame(seconds, (64, 40)).shape == (64, 40, 3)


@pytest.mark.parametrize("door", "+'")
def test_the_walls_beside_a_door_show_before_they_are_charted(calm, door):
    charted, uncharted = (f"??? {jamb}{door}{jamb} #@# ###" for jamb in "#?")
    assert not differ(calm.still(sight(charted)), calm.still(sight(uncharted)))
