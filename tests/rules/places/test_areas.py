"""Where ladders, falls and recall lead in the main dungeon."""

import pytest

from arion.content.places import Place
from arion.rules.places import areas
from support.rigging import in_town
from support.scenes import content, scene

TOWN, OUTPOST = Place("town"), Place("last_lock")


def floor(number):
    return Place("dungeon", number)


@pytest.fixture(scope="module")
def state():
    return in_town().state


@pytest.mark.parametrize(
    ("upper", "lower"),
    [(TOWN, floor(1)), (floor(1), floor(2)), (floor(5), OUTPOST), (OUTPOST, floor(6))],
)
def test_ladders_join_two_places_both_ways(state, upper, lower):
    assert areas.beyond_ladder(state, content(), upper, 1) == lower
    assert areas.beyond_ladder(state, content(), lower, -1) == upper
    assert areas.branches_from(state, content(), upper) == []


@pytest.mark.parametrize(
    ("start", "floors", "end"),
    [
        (TOWN, 2, floor(2)),
        (TOWN, -1, None),
        (floor(5), 1, floor(6)),
        (floor(2), -1, floor(1)),
        (floor(2), -9, TOWN),
        (floor(2), 0, None),
        (OUTPOST, 1, floor(6)),
        (OUTPOST, -1, floor(4)),
    ],
)
def test_a_fall_or_a_rise_passes_the_outposts_by(state, start, floors, end):
    assert areas.floors_away(state, content(), start, floors) == end


@pytest.mark.parametrize(("depth", "below"), [(0, floor(1)), (3, floor(4))])
def test_a_map_under_trial_stands_in_for_the_level_of_its_depth(depth, below):
    state = scene("#@#", depth=depth).state
    here = state.level.place
    assert areas.beyond_ladder(state, content(), here, 1) == below
    above = areas.beyond_ladder(state, content(), below, -1)
    assert [areas.stand_in(state, content(), place) for place in (above, below)] == [here, below]
