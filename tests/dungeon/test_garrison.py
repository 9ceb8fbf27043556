"""Where the generator puts wardens, guards, patrols, floors and masking noises."""

import pytest

from arion.core.rng import Rng
from arion.dungeon.reach import cells_of, reachable
from arion.world.blueprint import Beat, ItemSpot, Masker, MonsterSpot, SurfaceSpot, TrapSpot
from arion.world.terrain import PASSABLE, WALKABLE
from support.places import generate_at
from support.scenes import content


@pytest.fixture(scope="module")
def levels(vaults):
    depths = [*range(1, 27), 40]
    return [
        generate_at(Rng.stream(seed, depth), depth, vaults) for seed in (7, 8) for depth in depths
    ]


def things(level, kind):
    return [thing for thing in level.objects if isinstance(thing, kind)]


def wardens(level):
    named = (spot for spot in things(level, MonsterSpot) if spot.kind)
    return [spot for spot in named if "warden" in content().monsters[spot.kind].habits]


def round_of(level, spot):
    (beat,) = (beat for beat in things(level, Beat) if beat.at == spot.at)
    return {cell for leg in beat.legs() for cell in leg}


def test_every_level_from_the_second_has_one_warden_which_passes_by_the_prize(levels):
    for level in levels:
        prizes = [item for item in things(level, ItemSpot) if item.prize]
        assert len(wardens(level)) == len(prizes) == (level.depth > 1)
        for warden, prize in zip(wardens(level), prizes, strict=True):
            assert min(map(prize.at.steps_to, round_of(level, warden))) == 1


def test_a_wardens_beat_never_holds_the_only_way_between_ladders(levels):
    for level in (level for level in levels if level.depth > 1):
        first, *others = cells_of(level, "<>")
        reached, waiting = round_of(level, *wardens(level)) | {first}, [first]
        assert reached.isdisjoint(others)
        while waiting:
            for cell in waiting.pop().neighbours():
                if cell not in reached and level.terrain(cell) in PASSABLE:
                    reached.add(cell)
                    waiting.append(cell)
        assert reached.issuperset(others)


def test_every_beat_can_be_walked_by_the_monster_that_starts_on_it(levels):
    for level in levels:
        starts = {spot.at for spot in things(level, MonsterSpot)}
        for beat in things(level, Beat):
            cells = [cell for leg in beat.legs() for cell in leg]
            assert starts.intersection(cells)
            assert all(level.terrain(cell) in PASSABLE for cell in cells)
        for warden in wardens(level):
            assert all(level.terrain(cell) in WALKABLE for cell in round_of(level, warden))


def test_most_groups_sleep_guard_or_patrol(levels):
    groups = [(level, spot) for level in levels for spot in things(level, MonsterSpot)]
    sleepers, guards = sum(s.asleep for _, s in groups), sum(bool(s.facing) for _, s in groups)
    patrols = sum(len(things(level, Beat)) - len(wardens(level)) for level in levels)
    assert min(sleepers, guards, patrols) >= len(levels) // 2
    assert sleepers + guards + patrols > len(groups) / 2


def test_levels_have_loud_floors_quiet_ones_and_masking_noises(levels):
    dins = {content().surfaces[s.kind].din for level in levels for s in things(level, SurfaceSpot)}
    assert min(dins) < 0 < max(dins)
    kinds = {masker.kind for level in levels for masker in things(level, Masker)}
    assert kinds == {"falls", "forge", "bell"}


def test_each_region_has_its_own_ground_to_fight_on_and_it_lies_by_monsters():
    for depth in (3, 8, 13, 18, 23):
        bare = [generate_at(Rng.stream(seed, depth), depth, []) for seed in range(4)]
        plan, kinds = content().regions[bare[0].region].plan, set()
        for level in bare:
            ground = [s for s in things(level, SurfaceSpot) if s.kind in plan.battlegrounds]
            ground += [trap for trap in things(level, TrapSpot) if trap.kind in plan.pitfalls]
            kinds |= {thing.kind for thing in ground}
            for thing in ground:
                assert min(thing.at.steps_to(m.at) for m in things(level, MonsterSpot)) <= 5
        assert kinds >= set(plan.battlegrounds) and kinds & set(plan.pitfalls)


def test_pools_lie_by_posts_and_cut_nothing_off():
    bare = [generate_at(Rng.stream(seed, 4), 4, []) for seed in range(12)]
    assert sum(len(cells_of(level, "W")) for level in bare) >= 6
    for level in bare:
        dry = reachable(level, cells_of(level, "<")[:1], on_foot=True)
        assert dry >= set(cells_of(level, ".~<>"))


@pytest.mark.parametrize(
    "kind", [k for k in content().monsters.values() if "warden" in k.habits], ids=lambda k: k.id
)
def test_a_warden_is_loud_slow_and_far_stronger_than_the_others_of_its_depth(kind):
    peers = [k for k in content().monsters.values() if k.level == kind.level and k.frequency]
    peers = [k for k in peers if "unique" not in k.habits]
    assert kind.pace < 100
    assert kind.loudness >= max(k.loudness for k in peers)
    assert kind.hit_points.mean > 1.5 * max(k.hit_points.mean for k in peers)
