"""What the first-person view shows of facings, the hood, placed noises and a pebble."""

import pytest

from arion.core.geometry import Bearing, Cell, Direction
from arion.game.views import SoundView, StealthView
from arion.ui.render.camera import Camera
from arion.ui.render.monster_sprites import MonsterSprites
from arion.world.events import Event
from support.sights import foe, sight

CORRIDOR = "### #.# #.# #.# #.# #@# ###"


def sprites_of(group, eye=Direction.NORTH, has_picture=lambda _: True):
    monsters = MonsterSprites(has_picture)
    monsters.show([group], 0, instantly=True)
    return list(monsters.sprites(Camera.standing(Cell(1, 5), eye), 0, 0, True))


@pytest.mark.parametrize("eye", Direction)
@pytest.mark.parametrize(
    ("turns", "picture", "mirrored"),
    [(0, "ogre_back", False), (1, "ogre_side", False), (2, "ogre", False), (3, "ogre_side", True)],
)
def test_a_monster_is_drawn_from_the_side_that_it_shows(eye, turns, picture, mirrored):
    (sprite,) = sprites_of(
        foe(*Cell(1, 5).step(eye), picture="ogre", facing=eye.turned(turns)), eye
    )
    assert (sprite.picture, sprite.mirrored) == (picture, mirrored)


def test_a_picture_with_no_side_or_back_is_drawn_from_the_front():
    group = foe(1, 3, picture="mine", facing=Direction.EAST)
    assert sprites_of(group, has_picture=lambda _: False)[0].picture == "mine"


def test_a_hostile_group_has_one_badge_and_a_bystander_none():
    trio = {"health": (1.0,) * 3, "state": "suspicious", "threat": "deadly"}
    badges = [s.badge for s in sprites_of(foe(1, 3, hostile=True, **trio)) if s.badge]
    assert [(badge.threat, badge.glyph) for badge in badges] == [("deadly", "query")]
    assert not any(sprite.badge for sprite in sprites_of(foe(1, 3, hostile=False, **trio)))


def test_a_hood_darkens_the_view(calm):
    hooded = calm.still(sight(CORRIDOR, stealth=StealthView(hooded=True)))
    assert hooded.mean() < 0.8 * calm.still(sight(CORRIDOR)).mean()


@pytest.mark.parametrize(("side", "y", "shows"), [("ahead", 1, True), ("behind", 9, False)])
def test_a_placed_noise_is_marked_in_the_dark_only_if_it_is_ahead(calm, side, y, shows):
    heard = {"bearing": Bearing.NORTH, "noise": "rattling", "volume": 2, "muffled": False}
    sound = SoundView(**heard, source=None, kind=None, text="", side=side, at=Cell(1, y), count=2)
    marked = calm.still(sight(CORRIDOR, sounds=(sound,)))
    assert (marked != calm.still(sight(CORRIDOR))).any() == shows


def test_a_pebble_flies_and_clatters_and_leaves_nothing(calm):
    before = calm.still(sight(CORRIDOR))
    calm.viewport.show(*sight(CORRIDOR), [Event(kind="pebble_tossed", text="", at=Cell(1, 1))])
    assert [(calm.frame(after) != before).any() for after in (0.2, 0.45, 1)] == [True, True, False]
