"""The hands, the poses and remains of monsters, and the sizes of things."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from arion.core.geometry import Cell, Direction
from arion.game.sight_views import HandsView, HeldView, RemainsView
from arion.ui.kit.badges import Badge
from arion.ui.kit.theme import tint_for
from arion.ui.render.camera import Camera, Lens
from arion.ui.render.grips import hand_piece, held_piece
from arion.ui.render.item_sizes import bulk_of, item_faces
from arion.ui.render.monster_sprites import SNORE, MonsterSprites
from arion.ui.render.remains_sprites import RemainsSprites
from arion.ui.render.sprite_tags import Tagged, tags
from arion.world.events import Event
from support.scenes import content
from support.sights import foe, sight

CORRIDOR = "### #.# #.# #.# #.# #@# ###"
EYE = Camera.standing(Cell(1, 5), Direction.NORTH)
SIZE = (240, 156)
SWORD = HeldView(picture="items/sword", category="weapon")
SHIELD = HeldView(picture="items/round_shield", category="shield")
TORCH = HeldView(picture="items/torch", category="light", alight=True)
ARMED = HandsView(weapon=SWORD, off_hand=SHIELD, light=TORCH)
CORPSE = RemainsView(at=Cell(1, 4), kind="corpse", name="", picture="monsters/kobold", size=0.6)


def holding(hands, **changes):
    view, chart = sight(CORRIDOR, hands=hands, encounter=None, **changes)
    return replace(view, party=(replace(view.party[0], portrait="portraits/elf_male"),)), chart


def covered(window, hands, **changes):
    """The pixels that the hands change."""
    bare = window.still(holding(None, **changes), SIZE)
    return (window.still(holding(hands, **changes), SIZE) != bare).any(axis=2)


def test_whatever_is_held_has_a_picture_and_leaves_the_middle_of_the_view_clear(calm, pictures):
    kinds = {kind.picture or kind.id: kind for kind in content().items.values()}
    for name, kind in kinds.items():
        if kind.category in ("weapon", "launcher", "shield", "light"):
            held = HeldView(
                picture=f"items/{name}", category=kind.category, two_handed=kind.two_handed
            )
            assert pictures.exists(held_piece(held, pictures.exists).picture), name
            hand = {"shield": "off_hand", "light": "light"}.get(kind.category, "weapon")
            columns = covered(calm, HandsView(**{hand: held})).any(axis=1)
            assert columns.any() and not columns[SIZE[0] // 3 : SIZE[0] * 2 // 3].any(), name


def test_an_item_with_no_held_picture_shows_its_own_or_else_one_of_its_category(pictures):
    def picture(name, category):
        return held_piece(HeldView(picture=name, category=category), pictures.exists).picture

    assert picture("items/oak_staff", "staff") == "items/oak_staff"
    assert picture("items/of_a_mod", "weapon") == "hands/weapon"
    assert picture("items/of_a_mod", "light") == "hands/torch_hooded"
    assert picture("items/of_a_mod", "potion") == "items/potion"


def test_bare_hands_match_the_portrait_and_gloves_cover_them(pictures):
    def hand(portrait, gloves=None):
        worn = gloves and HeldView(picture=f"items/{gloves}", category="armour")
        return hand_piece(f"portraits/{portrait}", worn, pictures.exists)

    assert hand("minotaur_male").picture == "hands/hand_fur"
    assert len({hand(each).dye for each in ("elf_male", "ogre_male", "of_a_mod")}) == 3
    assert hand("elf_male", "gauntlets").picture == "hands/hand_gauntlets"
    assert hand("elf_male", "mittens_of_a_mod").picture == "hands/hand_gloves"


def test_the_hands_are_lit_by_the_partys_light(calm):
    sword = HandsView(weapon=SWORD)
    where = covered(calm, sword)
    lit, dark = (calm.still(holding(sword, light=n), SIZE)[where].mean() for n in (2, 0))
    assert 0 < dark < lit / 2


def test_a_weapon_sinks_to_uncover_a_foe_behind_it(calm):
    def top(x):
        scenes = (
            sight("##### #...# #.@.# #####", hands=hands, foes=(foe(x, 1),))
            for hands in (None, HandsView(weapon=SWORD))
        )
        bare, armed = (calm.still(scene, SIZE) for scene in scenes)
        return (bare != armed).any(axis=(0, 2)).argmax() / SIZE[1]

    assert top(1) == top(2) < 0.4
    assert top(3) > 0.6


def test_the_classic_view_and_the_blind_have_no_hands(calm):
    assert not covered(calm, ARMED, blind=True).any()
    calm.set(reduced_motion=True, classic=True)
    assert not covered(calm, ARMED).any()


@pytest.mark.parametrize(
    ("details", "moves"),
    [
        ({"kind": "missed", "cue": "miss", "doer": 0}, True),
        ({"kind": "on_guard", "doer": 0}, True),
        ({"kind": "spell_failed", "doer": 0}, True),
        ({"kind": "shot", "doer": 0}, True),
        ({"kind": "missed", "cue": "miss", "doer": 1}, False),
        ({"kind": "parried", "hero": 1}, False),
        ({"kind": "missed", "cue": "miss"}, False),
    ],
)
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_they_move_for_the_heros_own_deeds_unless_motion_is_reduced(
    window, details, moves, reduced_motion
):
    window.set(reduced_motion=reduced_motion)
    scene = holding(HandsView(weapon=SWORD, off_hand=SHIELD), lighting="lit")
    before = window.still(scene, SIZE)
    window.viewport.show(*scene, [Event(text="", **details)])
    assert (window.frame(0.14, SIZE) != before).any() == (moves and not reduced_motion)
    window.viewport.finish()
    assert (window.frame(0.01, SIZE) == before).all()


def sprites_of(group, has_picture=lambda _: True):
    monsters = MonsterSprites(has_picture)
    monsters.show([group], 0, instantly=True)
    return monsters, lambda now=0: list(monsters.sprites(EYE, now, 0, True))


def pictures_of(sprites):
    return [sprite.picture for sprite in sprites]


def test_a_sleeper_lies_down_and_one_that_is_struck_flinches():
    _, sprites = sprites_of(foe(1, 3, picture="ogre", mood="asleep"))
    assert pictures_of(sprites()) == ["ogre_sleep", SNORE]
    for has_picture, flinching in ((lambda _: True, "ogre_flinch"), (lambda _: False, "ogre")):
        monsters, sprites = sprites_of(foe(1, 4, picture="ogre"), has_picture)
        monsters.groups[1].suffer(1, EYE, harmed=True)
        assert pictures_of([*sprites(1.1), *sprites(2)]) == [flinching, "ogre"]


def test_far_off_its_eyes_outshine_its_body():
    (near,) = sprites_of(foe(1, 4, picture="ogre"))[1]()
    body, eyes = sprites_of(foe(1, 2, picture="ogre"))[1]()
    assert (eyes.picture, eyes.least_light, eyes.opacity) == ("ogre_eyes", 1, 1)
    assert body.least_light < near.least_light


def test_the_members_of_a_group_differ_a_little():
    members = sprites_of(foe(1, 4, health=(1.0,) * 4))[1]()
    sizes = [member.size for member in members]
    assert len(set(sizes)) == len({member.dye for member in members}) == 4
    assert max(sizes) < 1.2 * min(sizes)


def test_a_corpse_shows_only_as_its_monster_fades_and_is_crumpled_if_it_has_no_picture():
    remains = RemainsSprites(lambda _: False)
    remains.show(sight(CORRIDOR, remains=(CORPSE,))[0], fallen_by=1)
    assert not list(remains.sprites(EYE, 0.5, 0))
    (corpse,) = remains.sprites(EYE, 1, 0)
    assert (corpse.picture, corpse.opacity, corpse.badge) == ("monsters/kobold", 1, None)
    assert corpse.stretch < 0.3


@pytest.mark.parametrize("changes", [{"remains": (CORPSE,)}, {"glints": (Cell(1, 2),)}])
@pytest.mark.parametrize("classic", [False, True])
def test_remains_and_glints_are_drawn_but_not_in_the_classic_view(calm, changes, classic):
    calm.set(reduced_motion=True, classic=classic)
    frames = [calm.still(sight(CORRIDOR, **each), SIZE) for each in ({}, changes)]
    assert np.array_equal(*frames) == classic


def test_the_badge_of_a_foe_behind_keeps_off_the_one_in_front():
    badge, lens = Badge.of_foe(foe(1, 3, hostile=True)), Lens((1040, 680))
    for top in (0, 60, 200):
        front = Tagged(1.1, pygame.Rect(340, top, 360, 540 - top), 520, [(340, 700)], 1, None)
        rear = Tagged(2.1, pygame.Rect(470, 280, 100, 140), 520, [(470, 570)], 1, badge)
        (layer,) = tags([rear, front], lens, tint_for(False), 0)
        assert not front.rect.colliderect(layer.picture.get_rect(topleft=(layer.left, layer.top)))


def test_things_lie_at_their_own_sizes_and_a_look_is_as_large_as_its_kind():
    faces, items = item_faces(content()), content().items.values()
    ring = next(kind.id for kind in items if kind.category == "ring")
    sizes = [bulk_of(faces[name]).size for name in (ring, "apple", "dagger", "chain_mail")]
    assert sizes == sorted(set(sizes))
    for look in content().looks.values():
        assert {bulk_of(kind) for kind in items if kind.category == look.category} == {
            bulk_of(look)
        }
