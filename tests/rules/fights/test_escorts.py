"""Casters on generated levels have a guard, and the two make one fight."""

import pytest

from arion.content.places import Place
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.monsters.bands import escorted_sizes
from arion.rules.places.level_building import build_level
from arion.world.blueprint import Beat, Blueprint, MonsterSpot
from support.scenes import content, scene

# The way from the ladder comes round to the hexer from the east.
ROWS = ("#########", "#<......#", "#######.#", "#.......#", "#########")
POST = Cell(3, 3)


def groups(*objects):
    drawn = Blueprint(rows=ROWS, objects=objects, depth=6)
    return build_level(scene("#@#").state, content(), Rng(1), drawn, Place("dungeon", 6)).groups


def test_an_escort_stands_on_the_side_that_the_party_comes_from_and_both_keep_their_posts():
    hexer, escort = groups(MonsterSpot(at=POST, kind="goblin_hexer"))
    assert (escort.kind, escort.at) == ("kobold_shieldbearer", (4, 3))
    assert (hexer.post, escort.post) == ((POST, "east"), ((4, 3), "east"))


def test_an_escort_sleeps_or_patrols_with_its_caster():
    sleepers = groups(MonsterSpot(at=POST, kind="goblin_hexer", asleep=True))
    assert [group.state for group in sleepers] == ["asleep", "asleep"]
    beat = Beat(at=POST, corners=(Cell(7, 3),))
    hexer, escort = groups(MonsterSpot(at=POST, kind="goblin_hexer"), beat)
    assert escort.beat == hexer.beat == [POST, (7, 3)]


def test_a_caster_with_an_escort_brings_fewer_of_its_own():
    def hexers(at):
        return len(groups(MonsterSpot(at=at, kind="goblin_hexer"))[0].members)

    rock = Cell(0, 0)  # with no floor beside it
    assert hexers(POST) < hexers(rock)


def test_a_drawn_map_or_a_given_count_gets_only_what_was_asked_for():
    assert len(groups(MonsterSpot(at=POST, kind="goblin_hexer", count=2))) == 1
    game = scene("#@..m.#", depth=6, m=lambda at: MonsterSpot(at=at, kind="goblin_hexer"))
    assert len(game.state.level.groups) == 1


@pytest.mark.parametrize(
    "kind", [k for k in content().monsters.values() if k.escort], ids=lambda kind: kind.id
)
def test_every_shipped_escort_is_met_at_some_depth(kind):
    state, escort = scene("#@#").state, content().monsters[kind.escort]
    depths = range(kind.level, min(kind.depth[1], 25) + 1)
    assert any(escorted_sizes(state, content(), Rng(1), kind, escort, depth) for depth in depths)
