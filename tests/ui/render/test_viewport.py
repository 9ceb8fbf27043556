"""How the view moves, and when it rests."""

from typing import get_args

import numpy as np
import pytest

from arion.content.vocabulary import Cue, Element
from arion.core.geometry import Cell
from arion.ui.render.camera import Camera
from arion.ui.render.effects import FloatingText, Projectile
from arion.ui.render.event_animation import EventAnimator
from arion.ui.render.monster_sprites import MonsterSprites
from arion.ui.render.motion import STEP_SECONDS, Walk
from arion.ui.render.scenery import Scenery
from arion.ui.render.viewport import IDLE_TICK
from arion.world.events import Event
from support.sights import foe, sight

ROOM = "##### #...# #...# #...# #.@.# #####"
RAT = foe(2, 3)


def event(cue, **facts):
    return Event(kind="something", text="", cue=cue, **facts)


def film(window, scene, *events):
    """The frames that follow a command, until all is still again."""
    window.viewport.show(*scene, events)
    frames = [window.frame(0.04)]
    while window.viewport.rest == 0:
        frames.append(window.frame(0.04))
    return frames


def unrest(frames):
    return max(np.abs(frame - frames[-1]).mean() for frame in frames)


@pytest.mark.parametrize("move", [{"at": (2, 3)}, {"facing": "east"}])
def test_a_step_or_a_turn_is_brief_and_smooth(calm, move):
    before = calm.still(sight(ROOM))
    calm.viewport.show(*sight(ROOM, **move))
    midway = calm.frame(STEP_SECONDS / 2)
    assert calm.viewport.busy
    after = calm.frame(STEP_SECONDS / 2 + 0.001)
    assert not calm.viewport.busy
    assert np.abs(midway - before).mean() > 3 < np.abs(midway - after).mean()


def test_the_end_of_a_walk_looks_as_if_one_had_always_been_there(calm):
    there = calm.still(sight(ROOM, at=(2, 3), facing="west"))
    for facing in ("north", "east", "south", "west"):
        calm.viewport.show(*sight(ROOM, facing=facing))
        calm.frame(0.05)
    assert (calm.still(sight(ROOM, at=(2, 3), facing="west")) == there).all()


def test_the_eye_keeps_up_with_many_steps_between_frames(calm):
    road = "### " + "#.# " * 40 + "###"
    for y in range(40, 0, -1):
        calm.viewport.show(*sight(road, at=(1, y)))
    assert calm.frame(0.01).mean() > 20


def test_a_turn_goes_the_short_way_round():
    walk = Walk(Camera(0.5, 0.5, 0))
    walk.go(Camera(0.5, 0.5, 1.5 * np.pi), 0, instantly=False)
    assert walk.camera(STEP_SECONDS / 2).heading == pytest.approx(-np.pi / 4)


@pytest.mark.parametrize(
    ("instant", "move"),
    [(True, {"at": (2, 3)}), (False, {"at": (2, 1)}), (False, {"at": (2, 3), "level": "next"})],
)
def test_instant_steps_leaps_and_new_levels_keep_nobody_waiting(window, instant, move):
    window.set(instant_steps=instant)
    window.still(sight(ROOM))
    window.viewport.show(*sight(ROOM, **move))
    assert not window.viewport.busy


def test_a_still_scene_is_not_painted_again(window, monkeypatch):
    window.still(sight(ROOM, foes=(RAT,)))
    monkeypatch.setattr(Scenery, "paint", lambda *_: pytest.fail("painted again"))
    frames = 0
    for _ in range(100):
        window.viewport.advance(0.01)
        if window.viewport.dirty:
            frames += 1
            window.frame()
    assert frames == pytest.approx(1 / IDLE_TICK, abs=1)
    film(window, sight(ROOM, foes=(RAT,)), event("hit", foe=1, amount=3))


def test_with_reduced_motion_a_still_scene_never_stirs(calm):
    calm.still(sight(ROOM, foes=(RAT,)))
    calm.viewport.advance(60)
    assert not calm.viewport.dirty
    assert calm.viewport.rest > IDLE_TICK


def test_water_moves_and_stone_does_not(window):
    def stirs(level):
        first = window.still(sight(level, lighting="lit"))
        return (window.frame(3 * IDLE_TICK) != first).any()

    assert stirs(ROOM.replace(".", "~"))
    assert not stirs(ROOM)


@pytest.mark.parametrize(("was", "now"), ["+'", "'+", "=."])
def test_doors_and_gates_are_seen_to_move(calm, was, now):
    level = "### #.# #{}# #@# ###"
    before = calm.still(sight(level.format(was)))
    frames = film(calm, sight(level.format(now)))
    midway = frames[len(frames) // 3]
    assert np.abs(midway - before).mean() > 1 < np.abs(midway - frames[-1]).mean()
    calm.still(sight(ROOM, level="elsewhere"))
    assert (calm.still(sight(level.format(now))) == frames[-1]).all()


def test_a_bump_nudges_the_view_unless_motion_is_reduced(window):
    scene = sight(ROOM, lighting="lit")
    window.still(scene)
    assert unrest(film(window, scene, event("bump"))) > 3
    window.set(reduced_motion=True)
    assert unrest(film(window, scene, event("bump"))) == 0


def test_a_hurt_hero_sees_red_at_the_edges(calm):
    calm.still(sight(ROOM))
    frames = film(calm, sight(ROOM), event("hurt", hero=0, amount=5))
    assert frames[0][:4, :, 0].mean() > frames[-1][:4, :, 0].mean() + 20
    assert (frames[0][70:90, 40:60] == frames[-1][70:90, 40:60]).all()  # and nothing shakes


def test_a_slain_monster_falls_but_one_that_is_lost_to_sight_just_goes(calm):
    calm.still(sight(ROOM, foes=(RAT,)))
    assert unrest(film(calm, sight(ROOM))) == 0
    calm.still(sight(ROOM, foes=(RAT,)))
    assert unrest(film(calm, sight(ROOM), event("slay", foe=1))) > 1


@pytest.mark.parametrize("ending", [[], [event("hit", foe=1, amount=3)]])
def test_a_missile_flies_once_whether_or_not_it_hits(ending):
    monsters = MonsterSprites(lambda _: False)
    monsters.show([RAT], 0, instantly=True)
    animator = EventAnimator(monsters, None, Camera(2.5, 4.5, 0), start=0, max_hp=20)
    kinds = [type(effect) for effect in animator.animate([event("shoot"), *ending], calm=False)]
    assert kinds == [Projectile] + [FloatingText] * len(ending)


def test_it_is_the_wounded_member_that_dies():
    monsters, camera = MonsterSprites(lambda _: False), Camera(2.5, 4.5, 0)
    monsters.show([foe(2, 3, health=(1, 0.2, 0.6), front=3)], 0, instantly=False)
    left, middle, right = (sprite.x for sprite in monsters.sprites(camera, 0, 0, True))
    monsters.show([foe(2, 3, health=(1, 0.6), front=2)], 0, instantly=False)
    assert monsters.groups[1].lose_one(0, camera).x == middle
    assert left < middle < right


@pytest.mark.parametrize("element", get_args(Element))
def test_every_element_is_seen_to_fly(calm, element):
    calm.still(sight(ROOM))
    assert unrest(film(calm, sight(ROOM), event("spell", element=element, at=Cell(2, 2)))) > 0.3


@pytest.mark.parametrize("who", [{}, {"foe": 1}, {"by": 1, "hero": 0}, {"by": 9, "foe": 9}])
def test_however_much_happens_it_is_soon_over_and_leaves_no_trace(calm, who):
    scene = sight(ROOM, foes=(RAT,))
    before = calm.still(scene)
    frames = film(calm, scene, *(event(cue, amount=4, **who) for cue in get_args(Cue)))
    assert len(frames) * 0.04 < 2
    assert (frames[-1] == before).all()


@pytest.mark.parametrize("x", [2, 3])
def test_a_foe_seen_across_uncharted_darkness_is_drawn(calm, x):
    gap = "????? ????? ????? ????? #...# #.@.# #####"
    small, large = (
        calm.still(sight(gap, foes=(foe(x, 0, glows=True, size=size, picture="monsters/imp"),)))
        for size in (0.4, 0.8)
    )
    assert large.sum() > small.sum()
