import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean
from typing import get_args

import pytest
from msgspec.structs import replace

from arion.content.vocabulary import LayoutName, RoomShape
from arion.core.errors import MapError
from arion.core.rng import Rng
from arion.dungeon.garrison import GROUPS
from arion.dungeon.generator import SMALLEST_SIDE
from arion.dungeon.layouts import LAYOUTS
from arion.dungeon.reach import cells_of, reachable
from arion.dungeon.shapes import SHAPES
from arion.world.blueprint import (
    ItemSpot,
    Jam,
    Light,
    Lock,
    MonsterSpot,
    Prop,
    ShopSpot,
    Teleporter,
    TrapSpot,
)
from arion.world.terrain import OPAQUE, ROCK, WALKABLE
from support.places import generate_at

DEPTHS = [*range(1, 26), 26, 40, 500]
PLAIN = ".~<>+'/"


@pytest.fixture(scope="module")
def furnished(vaults):
    return [
        generate_at(Rng.stream(seed, depth), depth, vaults) for seed in (1, 2) for depth in DEPTHS
    ]


@pytest.fixture(scope="module")
def bare():
    """Levels with no vaults, so that all that is in them is the generator's doing."""
    return [generate_at(Rng.stream(3, depth), depth, []) for depth in DEPTHS]


@pytest.fixture(scope="module")
def levels(furnished, bare):
    return furnished + bare


def things(level, *kinds):
    return [thing for thing in level.objects if isinstance(thing, kinds)]


def steps_from(start, ground):
    steps = {start: 0}
    queue = [start]
    for cell in queue:
        for near in cell.neighbours():
            if near in ground and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


def test_levels_are_named_for_their_region(bare):
    places = {level.depth: (level.name, level.region) for level in bare}
    assert places[1] == places[5] == ("Sewers", "sewers")
    assert places[6] == places[10] == ("Catacombs", "catacombs")
    assert places[11] == places[15] == ("Black Keep", "black_keep")
    assert places[16] == places[20] == ("Deep Mines", "deep_mines")
    assert places[21] == places[500] == ("Abyss", "abyss")


def test_levels_are_compact_and_walled_in(levels):
    for level in levels:
        assert 32 <= level.width <= 48 and 32 <= level.height <= 48
        assert set(level.rows[0] + level.rows[-1]) == {"#"}
        assert {row[0] + row[-1] for row in level.rows} == {"##"}


def test_every_open_cell_can_be_reached_without_digging(levels):
    for level in levels:
        drained = replace(level, rows=tuple(row.replace("W", "~") for row in level.rows))
        reached = reachable(drained, cells_of(level, "<")[:1], on_foot=True)
        assert reached >= set(cells_of(level, PLAIN + "SW"))


def test_ladders_are_clear_far_apart_and_joined_by_safe_ways(levels):
    for level in levels:
        ups, downs = cells_of(level, "<"), cells_of(level, ">")
        assert len(ups) >= 1 and len(downs) >= 2
        assert not {thing.at for thing in level.objects} & {*ups, *downs}
        assert min(a.steps_to(b) for a, b in combinations(ups + downs, 2)) >= 12
        hazards = {thing.at for thing in things(level, TrapSpot, Lock, Teleporter)}
        assert steps_from(ups[0], set(cells_of(level, PLAIN)) - hazards).keys() >= {*ups, *downs}


def test_there_are_many_masses_of_rock_to_walk_round(bare):
    for level in bare:
        rock = set(cells_of(level, "#%*&$S"))
        masses = 0
        while rock:
            masses += 1
            mass = [rock.pop()]
            for cell in mass:
                touching = rock.intersection(cell.around(1))
                rock -= touching
                mass += touching
        assert masses >= 5


def test_doors_stand_between_two_walls_and_lead_somewhere(levels):
    for level in levels:
        for door in cells_of(level, "+'/S="):
            around = [level.terrain(cell) for cell in door.neighbours()]
            walls = [terrain in ROCK for terrain in around]
            assert walls in ([True, False, True, False], [False, True, False, True])
            assert sum(terrain in WALKABLE for terrain in around) == 2


def test_every_dead_end_holds_something(bare):
    for level in bare:
        occupied = {thing.at for thing in level.objects}
        for cell in cells_of(level, ".~"):
            if sum(level.terrain(near) in ROCK for near in cell.neighbours()) == 3:
                assert cell in occupied


def test_no_hall_is_too_wide_to_find_ones_way_in(bare):
    for level in bare:
        ground = set(cells_of(level, ".~"))
        assert not any(ground.issuperset(cell.around(3)) for cell in ground)


def test_things_stand_on_open_ground_and_hang_on_walls(levels):
    for level in levels:
        for thing in level.objects:
            assert level.terrain(thing.at) in WALKABLE or isinstance(thing, Prop | Lock | Jam)
            assert level.terrain(thing.at) not in ROCK
            facing = getattr(thing, "facing", None)
            if facing and not isinstance(thing, MonsterSpot):
                assert level.terrain(thing.at.step(facing)) in OPAQUE


def test_levels_are_stocked(bare):
    for level in bare:
        kinds = Counter(item.kind for item in things(level, ItemSpot))
        prizes = sum(item.prize for item in things(level, ItemSpot))
        assert 7 <= kinds[""] - prizes <= 10 and 3 <= kinds["gold"] <= 5
        # Besides a warden or a first fight, and one that a landmark may bring.
        assert GROUPS[0] <= len(things(level, MonsterSpot)) <= GROUPS[1] + 2
    monsters = [monster for level in bare for monster in things(level, MonsterSpot)]
    assert 0.15 < mean(monster.asleep for monster in monsters) < 0.45


def test_deep_levels_are_darker_and_have_more_traps(bare):
    def torches(levels):
        return sum(not light.bare for level in levels for light in things(level, Light))

    def traps(levels):
        return sum(len(things(level, TrapSpot)) for level in levels)

    assert torches(bare[:5]) > 2 * torches(bare[-5:])
    assert 2 * traps(bare[:5]) < traps(bare[-5:])


def test_pedlars_keep_alcoves_on_some_levels_from_the_third(levels):
    stalls = [(level, shop) for level in levels for shop in things(level, ShopSpot)]
    assert len(levels) / 6 < len(stalls) < len(levels) / 2
    for level, shop in stalls:
        assert level.depth >= 3
        assert sum(level.terrain(near) in ROCK for near in shop.at.neighbours()) == 3


def test_no_monster_waits_at_a_ladder_up(levels):
    for level in levels:
        for ladder in cells_of(level, "<"):
            assert all(ladder.steps_to(monster.at) > 4 for monster in things(level, MonsterSpot))


@pytest.mark.parametrize("seed", range(12))
def test_a_newcomer_soon_meets_a_monster(vaults, seed):
    level = generate_at(Rng.stream(seed), 1, vaults)
    (ladder,) = cells_of(level, "<")
    steps = steps_from(ladder, set(cells_of(level, PLAIN)))
    assert any(steps.get(m.at, 99) <= 10 for m in things(level, MonsterSpot) if not m.asleep)


@pytest.mark.parametrize(("depth", "boss"), [(15, "nikademus"), (20, "balrog"), (25, "tarrasque")])
def test_a_boss_is_on_its_level_alone_with_a_safe_way_to_it(vaults, furnished, depth, boss):
    for level in [*furnished, *(generate_at(Rng.stream(seed), depth, vaults) for seed in range(5))]:
        found = [monster.at for monster in things(level, MonsterSpot) if monster.kind == boss]
        assert len(found) == (level.depth == depth)
        hazards = {thing.at for thing in things(level, TrapSpot, Lock, Teleporter)}
        for lair in found:
            steps = steps_from(lair, set(cells_of(level, PLAIN)) - hazards)
            assert all(steps[ladder] > 12 for ladder in cells_of(level, "<"))


def test_a_stream_gives_one_level_and_other_streams_give_others(vaults, levels):
    assert generate_at(Rng.stream(1, 7), 7, vaults) in levels
    assert len({level.rows for level in levels}) == len(levels)


def test_levels_do_not_depend_on_the_hash_seed():
    script = (
        f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n"
        "from arion.core.bundle import MAPS; from arion.core.rng import Rng\n"
        "from support.places import generate_at; from arion.tiled.reader import read_map\n"
        "vaults = [read_map(path) for path in sorted((MAPS / 'vaults').glob('s*.tmx'))]\n"
        "for depth in range(1, 26, 3): print(generate_at(Rng.stream(depth), depth, vaults))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second != b""


@pytest.mark.parametrize("size", [(SMALLEST_SIDE, SMALLEST_SIDE), (SMALLEST_SIDE, 70)])
@pytest.mark.parametrize("depth", [1, 6, 11, 16, 21])
def test_a_level_can_be_asked_for_by_size(depth, size):
    level = generate_at(Rng.stream(depth), depth, [], size)
    assert (level.width, level.height) == size
    assert reachable(level, cells_of(level, "<")[:1]) >= set(cells_of(level, PLAIN))


def test_a_large_level_holds_more():
    assert len(things(generate_at(Rng(1), 3, [], (96, 96)), MonsterSpot)) >= 4 * GROUPS[0]


@pytest.mark.parametrize(
    ("depth", "size", "cause"), [(0, None, "no level 0"), (1, (40, 5), "at least 24 cells")]
)
def test_an_impossible_level_is_refused(depth, size, cause):
    with pytest.raises(MapError, match=cause):
        generate_at(Rng(1), depth, [], size)


def test_the_regions_use_every_layout_and_only_known_shapes(content):
    plans = [region.plan for region in content.regions.values() if region.plan]
    assert (set(get_args(LayoutName)), set(get_args(RoomShape))) == (LAYOUTS.keys(), SHAPES.keys())
    assert sorted(name for plan in plans for name in plan.layouts) == sorted(LAYOUTS)
    assert {name for plan in plans for name in plan.rooms} == SHAPES.keys()


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_shape_fills_any_box_that_it_is_given(shape):
    for width, height in ((w, h) for w in range(3, 10) for h in range(3, w + 1)):
        rows = shape(Rng(width), width, height)
        assert [len(row) for row in rows] == [width] * height
        assert "." in "".join(rows)
