import numpy as np
import pytest
from msgspec.structs import replace

from arion.content.people import Person
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.ui.render.camera import Camera
from arion.ui.render.scene import SceneSpec
from arion.ui.render.static_sprites import StaticSprites
from arion.world.events import Event
from arion.world.knowledge import Mark
from arion.world.terrain import Terrain
from support.sights import sight

HALL = "##### #...# #.X.# #.@.# #####"
CORRIDOR = "### #.# #X# #@# ###"
FERRYMAN = Mark(Cell(2, 2), "person", "ferryman", "people/ferryman", inviting=True)


def fixture(kind, **changes):
    mark = Mark(Cell(1, 1), "fixture", kind, f"things/{kind}", Direction.NORTH, id=kind)
    return replace(mark, **changes)


def at_a_wall(window, *marks):
    return window.still(sight("### #@# ###", marks=marks))


def changed(one, other):
    return (one != other).any(axis=2)


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_pit_is_a_hole_in_the_floor_and_not_in_the_ceiling(calm, facing):
    level = "####### #..X..# #..X..# #XX@XX# #..X..# #..X..# #######"
    floor, pit = (calm.still(sight(level.replace("X", glyph), facing=facing)) for glyph in ".:")
    moved = (
        np.abs(floor - pit).max(axis=2) > 24
    )  # the relief of stone answers to any change of light
    assert not moved[:, :45].any()
    assert pit[75:85, 68:74].max() < 12 < floor[75:85, 68:74].mean()
    assert moved[40:120, 90:].mean() < 0.03  # the floor underfoot


def test_a_wall_hides_a_pit(calm):
    level = "### #X# ### #@# ###"
    floor, pit = (calm.still(sight(level.replace("X", glyph))) for glyph in ".:")
    assert (floor == pit).all()


def test_each_fixture_looks_different_even_one_that_the_window_has_never_heard_of(calm):
    kinds = ("button", "alcove", "riddle", "keen_ear", "dull_ear", "crack", "crank")
    marks = [*map(fixture, kinds), fixture("alcove", holds="items/dagger")]
    frames = [at_a_wall(calm), *(at_a_wall(calm, mark) for mark in marks)]
    assert len({frame.tobytes() for frame in frames}) == len(frames)


def test_fixtures_on_one_wall_do_not_hide_each_other(calm):
    one, other = (
        at_a_wall(calm, fixture(kind), fixture("alcove")) for kind in ("button", "riddle")
    )
    columns = changed(one, other).any(axis=1)
    assert columns[:80].any() and not columns[82:].any()


def test_what_can_be_used_gleams_even_with_reduced_motion(calm):
    spent, fresh = (at_a_wall(calm, fixture("button", inviting=each)) for each in (False, True))
    assert (fresh >= spent).all() and (fresh - spent).max() > 80


def test_a_person_takes_a_pillars_place(calm):
    on_a_floor, on_a_pillar = (
        calm.still(sight("##### #.X.# #...# #.@.# #####".replace("X", glyph), marks=[far]))
        for far in [replace(FERRYMAN, at=Cell(2, 1))]
        for glyph in (".", Terrain.PILLAR.glyph)
    )
    assert (on_a_floor == on_a_pillar).all()


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_person_on_the_partys_cell_shows_and_leaves_the_way_ahead_clear(calm, facing):
    level = HALL.replace("X", ".")
    alone, together = (
        calm.still(sight(level, at=(2, 2), facing=facing, marks=marks))
        for marks in ([], [FERRYMAN])
    )
    columns = changed(alone, together).any(axis=1)
    assert columns.sum() > 15 and not columns[70:90].any()


def test_a_person_is_drawn_at_their_own_height():
    view, chart = sight(HALL.replace("X", "."), marks=[replace(FERRYMAN, id="dog")])

    def size(height):
        dog = Person(id="dog", name="dog", picture="", opens=(), lines={}, height=height)
        spec = SceneSpec.of(view, chart, {})
        statics = StaticSprites(spec, view.things, (), {}, people={"dog": dog}, classic=False)
        return next(statics.sprites(Camera(2.5, 3.5, 0), 0)).size

    assert size(0.5) == size(1) / 2


def test_a_person_never_jumps_or_passes_through_the_eye():
    view, chart = sight(HALL.replace("X", "."), marks=[FERRYMAN])
    statics = StaticSprites(SceneSpec.of(view, chart, {}), view.things, (), {}, classic=False)
    cameras = [Camera(2.5, y, 0) for y in np.linspace(4.5, 1.5, 61)]
    path = np.array([c.relative(*next(statics.sprites(c, 0))[1:3]) for c in cameras])
    assert np.abs(np.diff(path, axis=0)).max() < 0.06
    assert np.hypot(*path.T).min() > 0.35


@pytest.mark.parametrize("glyphs", ["=.", ".="])
def test_a_gate_takes_time_to_rise_or_fall(calm, glyphs):
    before, after = (sight(CORRIDOR.replace("X", glyph)) for glyph in glyphs)
    first = calm.still(before)
    calm.viewport.show(*after)
    between = calm.frame(0.12)
    calm.viewport.finish()
    assert changed(between, first).any() and changed(between, calm.frame()).any()


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize(
    ("event", "seconds"),
    [
        (Event(text="", kind="way_shut", at=Cell(1, 2)), 0.22),
        (Event(text="", kind="fell", cue="fall"), 0.7),
    ],
    ids=["gate", "fall"],
)
def test_a_slam_or_a_fall_shakes_the_view_unless_motion_is_reduced(
    window, reduced_motion, event, seconds
):
    window.set(reduced_motion=reduced_motion)
    lit = sight(CORRIDOR.replace("X", "="), lighting="lit")
    still = window.still(lit)
    window.viewport.show(*lit, [event])
    assert changed(still, window.frame(seconds)).any() != reduced_motion
