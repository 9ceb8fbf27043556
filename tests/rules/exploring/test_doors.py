"""Doors, locks, spikes and switches."""

import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import Jam, Lock
from arion.world.items import Item
from arion.world.terrain import Terrain
from arion.world.wiring import Lever, Plate
from support.rigging import LOWEST, in_dungeon, odds, plain, rig, told
from support.scenes import do, give, invent, kinds

DOOR = Cell(2, 1)


def with_door(rows="#@+.#", *fittings, **options):
    return plain(rows.replace(".", "f", 1), f=lambda at: list(fittings), **options)


@pytest.mark.parametrize(
    ("rows", "verb", "refusal"),
    [("#@/#", "close", "door_is_broken"), ("#@.#", "close", "no_open_door"),
     ("#@'#", "spike", "no_shut_door"), ("#@+#", "spike", "no_spike")],
)  # fmt: skip
def test_what_cannot_be_done_to_a_door_says_why(rows, verb, refusal):
    assert kinds(do(plain(rows), verb)) == [refusal]


def test_a_door_is_opened_shut_and_spiked_and_does_not_shut_on_a_monster():
    game = plain("#@+m#")
    give(game, "iron_spike", count=3)
    assert "door_opened" in kinds(do(game, "open"))
    game.state.level.groups[0].at = DOOR
    assert kinds(do(game, "close")) == ["doorway_blocked"]
    game.state.level.groups.clear()
    story = [kinds(do(game, verb)) for verb in ("close", "spike", "spike", "open")]
    assert story == [["door_closed"], ["door_spiked", "camp_made"], ["door_spiked"], ["door_stuck"]]
    assert (game.items()[0].count, list(game.state.level.spikes.values())) == (1, [2])


@pytest.mark.parametrize(("spikes", "percent"), [(0, 52), (1, 46), (3, 34)])
def test_each_spike_makes_a_door_harder_to_break(spikes, percent):
    def breaks(luck):
        jams = [Jam(at=DOOR, spikes=spikes)] if spikes else []
        game = with_door("#@+.#", *jams, luck=luck)
        broken = "door_broken" in kinds(do(game, "bash"))
        assert not (broken and game.state.level.spikes)
        return broken

    assert odds(breaks) == percent


def test_a_door_that_holds_may_throw_the_basher():
    game = with_door("#@+.#", Jam(at=DOOR, spikes=20), luck=0.15)
    assert kinds(do(game, "bash"))[:2] == ["door_holds", "afflicted"]


def test_a_locked_door_cannot_be_bashed():
    game = with_door("#@+.#", Lock(at=DOOR), luck=LOWEST)
    assert kinds(do(game, "bash")) == ["door_locked"]


def test_in_the_dungeon_a_key_is_left_in_the_last_lock_that_it_fits():
    game = rig(in_dungeon(), 0.9)
    party, level = game.state.party, game.state.level
    doors = [party.at.step(side) for side in (party.facing, party.facing.left, party.facing.right)]
    for door in doors:
        level.set_terrain(door, Terrain.DOOR)
    level.set_fittings([Lock(at=at, label=metal) for at, metal in zip(doors, "aab", strict=True)])
    key = Item(kind="key", label="a", letter="Z")
    party.pack.append(key)
    assert kinds(do(game, "forward"))[:2] == ["door_unlocked", "door_opened"]
    assert key in party.pack
    do(game, "step_left")
    assert key not in party.pack
    assert kinds(do(game, "step_right")) == ["door_locked"]


@pytest.mark.parametrize(("barrier", "becomes"), [("+", "'"), ("S", "'"), ("=", "."), ("#", ".")])
def test_a_plate_opens_its_target_once_whatever_holds_it(barrier, becomes):
    target = Cell(4, 1)
    holds = [Lock(at=target), Jam(at=target)] if barrier == "+" else []
    game = plain(f"#@p.{barrier}.#", p=lambda at: [Plate(at=at, target=target), *holds])
    outcome = do(game, "forward")
    assert kinds(outcome) == ["stepped", "plate_pressed", "way_opened"]
    assert told(outcome, "way_opened")[0].at == target
    level = game.state.level
    assert level.terrain(target).glyph == becomes
    assert not level.spikes and not level.fitting(target, Lock)
    do(game, "back")
    assert kinds(do(game, "forward")) == ["stepped"]


def test_a_lever_works_all_its_targets_and_passes_over_those_that_are_open():
    def levers(at):
        return [Lever(at=at, target=Cell(x, 1)) for x in (3, 99, 4)]

    game = plain("#@l~=#", l=levers)
    assert kinds(do(game, "forward")) == ["stepped"]
    assert kinds(do(game, "interact", choice="lever")) == ["lever_pulled", "way_opened"]
    assert game.state.level.cells[6:12] == b"#..~.#"


@pytest.mark.parametrize(("depth", "percent"), [(1, 50), (4, 47)])
def test_a_dungeon_doors_lock_is_harder_to_pick_than_a_chests(depth, percent):
    game = in_dungeon(depth)
    door, level = game.view().at.step(game.view().facing), game.state.level
    level.set_terrain(door, Terrain.DOOR)
    level.chests.clear()
    pick = invent(game, "tool", picking=60)

    def picks(luck):
        level.set_fittings([Lock(at=door)])
        seen = kinds(do(rig(game, 0.9, checks=luck), "pick_lock", pick))
        assert seen[0] == ("picking_failed" if level.fitting(door, Lock) else "door_picked")
        return seen[0] == "door_picked"

    assert odds(picks) == percent


def test_a_door_that_meets_something_unseen_stays_open():
    game = plain("#@'m#", foe={"habits": ["stationary", "invisible", "peaceful"]})
    game.state.level.groups[0].at = DOOR
    assert kinds(do(game, "close")) == ["door_meets_something"]
    assert game.state.level.terrain(DOOR) is Terrain.OPEN_DOOR
