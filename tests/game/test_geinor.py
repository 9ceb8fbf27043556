"""The shipped isle is small and dense."""

import pytest

from arion.core.flood import Costs, Flood
from arion.rules.places import clock, landmarks
from arion.world.blueprint import Entrance, Exit, Prop, Sign
from arion.world.terrain import PASSABLE
from support.country import islander
from support.scenes import truth

A_SHORT_WALK = 7  # cells


@pytest.fixture(scope="module")
def isle():
    """With all the ground that can be walked to from the first town's gate."""
    ctx = truth(islander(alone=True))
    level, on_foot = ctx.level, Costs(dict.fromkeys(PASSABLE, 1))
    paths = Flood(level.cells, level.width, ctx.party.at, len(level.cells), on_foot)
    cells = map(level.cell, range(len(level.cells)))
    return ctx, [cell for cell in cells if paths.distance(cell) is not None]


@pytest.mark.parametrize("turn", [0, clock.NIGHTFALL], ids=["day", "night"])
def test_a_landmark_shows_from_everywhere_in_clear_weather(isle, turn):
    ctx, ground = isle
    ctx.state.turn, ctx.level.weather = turn, "clear"
    for ctx.party.at in ground:
        assert any(landmarks.in_sight(ctx)), ctx.party.at


def test_nowhere_is_far_from_something_to_enter_try_open_or_read(isle):
    ctx, ground = isle
    kinds, fittings = ctx.content.scenery, ctx.level.fittings
    things = [each.at for each in fittings if isinstance(each, Entrance | Exit | Sign)]
    things += [each.at for each in fittings if isinstance(each, Prop) and kinds[each.kind].uses]
    things += [chest.at for chest in ctx.level.chests]
    assert [at for at in ground if not any(at.is_within(t, A_SHORT_WALK) for t in things)] == []


def test_every_gate_and_entrance_can_be_walked_to(isle):
    ctx, ground = isle
    ways = [each.at for each in ctx.level.fittings if isinstance(each, Entrance | Exit)]
    assert len(ways) >= 11 + 6
    assert [at for at in ways if {at, *at.neighbours()}.isdisjoint(ground)] == []
