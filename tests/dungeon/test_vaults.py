import pytest
from msgspec.structs import replace

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.dungeon.reach import cells_of, reachable
from arion.dungeon.vaults import entrances, flaw, mirrored, turned
from arion.world.blueprint import (
    Blueprint,
    Exit,
    ItemSpot,
    Key,
    Lock,
    MonsterSpot,
    Sign,
    Start,
    Teleporter,
)
from arion.world.wiring import Lever
from support.places import generate_at

GROUND = ".~<>+'/S"  # a deep pool may be only for show
MARK = Sign(at=Cell(1, 1), text="mark")


def vault(drawing, *objects, frequency=0, **properties):
    return Blueprint(
        rows=tuple(drawing.split()), objects=objects, frequency=frequency, **properties
    )


def built(vaults, depth=2, seed=0):
    """A level with those vaults, which must be as sound as any other."""
    level = generate_at(Rng.stream(seed), depth, vaults)
    assert reachable(level, cells_of(level, "<")[:1]) >= set(cells_of(level, GROUND))
    return level


def marks(level):
    return sum(isinstance(thing, Sign) and thing.text == MARK.text for thing in level.objects)


def surroundings(blueprint):
    """What each object stands on, faces and works, none of which turning may change."""
    return [
        (
            blueprint.terrain(thing.at),
            getattr(thing, "facing", None) and blueprint.terrain(thing.at.step(thing.facing)),
            getattr(thing, "target", None) and blueprint.terrain(thing.target),
        )
        for thing in blueprint.objects
    ]


def test_turning_and_mirroring_move_cells_facings_and_targets():
    room = vault("#=# ..#", Lever(at=Cell(1, 1), target=Cell(1, 0), facing=Direction.EAST))
    assert turned(room) == vault(
        ".# .= ##", Lever(at=Cell(0, 1), target=Cell(1, 1), facing=Direction.SOUTH)
    )
    assert mirrored(room) == vault(
        "#=# #..", Lever(at=Cell(1, 1), target=Cell(1, 0), facing=Direction.WEST)
    )


def test_shipped_vaults_stay_whole_and_solvable_any_way_round(vaults):
    for original in vaults:
        for start in (original, mirrored(original)):
            room = start
            for _ in range(4):
                room = turned(room)
                assert flaw(room) is None, room.name
                assert surroundings(room) == surroundings(original)
            assert room == start


def test_every_shipped_vault_fits_on_its_shallowest_level(vaults):
    for room in vaults:
        marked = replace(room, objects=(*room.objects, MARK))
        levels = (generate_at(Rng.stream(seed), room.depth, [marked]) for seed in range(6))
        assert any(marks(level) for level in levels), room.name


def test_every_depth_has_a_choice_of_vaults(vaults):
    for depth in range(1, 31):
        assert sum(room.depth <= depth <= room.max_depth for room in vaults) >= 4


def test_shipped_vaults_hold_nothing_from_far_below(vaults, content):
    for room in vaults:
        for thing in room.objects:
            if isinstance(thing, MonsterSpot) and thing.kind:
                first, last = content.monsters[thing.kind].depth
                assert first <= room.depth <= last + 1, (room.name, thing.kind)
            elif isinstance(thing, ItemSpot) and thing.kind:
                assert content.items[thing.kind].depth[0] <= room.depth + 3, (room.name, thing.kind)


def test_shipped_vaults_keep_only_treasure_beyond_deep_water(vaults):
    flooded = [room for room in vaults if cells_of(room, "W")]
    assert len(flooded) >= 3
    for room in flooded:
        ashore = reachable(room, [way for way, _ in entrances(room)], on_foot=True)
        beyond = {type(thing) for thing in room.objects if thing.at not in ashore}
        assert ItemSpot in beyond, room.name
        assert not beyond & {Key, Lever, MonsterSpot}, room.name


@pytest.mark.parametrize("seed", range(6))
def test_deep_water_never_lies_between_ladders(seed):
    ford = vault(" ".join(["#" * 20, "+." + "W" * 16 + ".+", "#" * 20]), MARK)
    level = built([ford] * 3, seed=seed)
    assert marks(level) == 3
    ladders = cells_of(level, "<>")
    assert reachable(level, ladders[:1], on_foot=True) >= set(ladders)


def test_a_vault_is_built_only_at_its_depths():
    room = vault("### #.+ ###", MARK, depth=3, max_depth=4)
    assert [marks(built([room], depth)) for depth in (2, 3, 4, 5)] == [0, 1, 1, 0]


def test_a_level_takes_only_a_few_vaults_and_prefers_frequent_ones():
    rare = [vault("### #.+ ###", frequency=1) for _ in range(20)]
    frequent = vault("### #.+ ###", MARK, frequency=5000)
    assert sum(marks(built([*rare, frequent], seed=seed)) for seed in range(6)) >= 5
    many = [vault("### #.+ ###", MARK, frequency=10) for _ in range(20)]
    assert 1 <= marks(built(many)) <= 3


def test_a_level_grows_to_hold_the_vaults_that_it_must_have():
    hall = vault(" ".join(["." * 20] * 20), MARK)
    assert marks(built([hall] * 3)) == 3


def test_a_lair_is_built_even_among_more_vaults_than_can_fit(vaults):
    crowd = [vault(" ".join(["#" * 30, "+." + "#" * 28, *["#" * 30] * 28]))] * 12
    level = built([*crowd, *vaults], depth=25)
    assert any(getattr(thing, "kind", "") == "tarrasque" for thing in level.objects)


def test_each_key_on_a_level_fits_only_the_lock_of_its_own_vault():
    room = vault("##### +.+.# #####", Key(at=Cell(1, 1)), Lock(at=Cell(2, 1)))
    level = built([room] * 10)
    keys = {thing.label: thing.at for thing in level.objects if isinstance(thing, Key)}
    locks = [thing for thing in level.objects if isinstance(thing, Lock)]
    assert len(keys) == len(locks) == 10
    assert all(lock.at.steps_to(keys[lock.label]) == 1 for lock in locks)


@pytest.mark.parametrize(
    ("room", "cause"),
    [
        (vault(""), "not a rectangle"),
        (vault("... .", MARK), "not a rectangle"),
        (vault(" ".join(["." * 60] * 3), MARK), "more than 32 cells"),
        (vault("### #.# ###", MARK), "no door"),
        (vault("##### +.#.# #####", MARK), "no way to the cell at 3, 1"),
        (vault("##### +.=.# #####", MARK, Lever(at=Cell(3, 1), target=Cell(2, 1))), "no way"),
        (vault("##### +.+.# #####", MARK, Lock(at=Cell(2, 1)), Key(at=Cell(3, 1))), "no way"),
        (vault("##### +.#.# #####", MARK, Teleporter(at=Cell(1, 1), target=Cell(3, 1))), "strand"),
        (vault("##### +.%.# #####", MARK, Teleporter(at=Cell(1, 1), target=Cell(3, 1))), "strand"),
        (vault("##### +.W.# #####", MARK, Teleporter(at=Cell(1, 1), target=Cell(3, 1))), "strand"),
        (vault("### W.# ###", MARK), "no door"),
    ],
)
def test_a_flawed_vault_is_named_as_such_and_left_out(room, cause):
    assert cause in flaw(room)
    assert not marks(built([room]))


def test_a_vault_loses_its_ladders_starts_exits_and_stray_objects():
    strays = (
        Start(at=Cell(1, 1)),
        Exit(at=Cell(2, 1), map="elsewhere.tmx"),
        Key(at=Cell(-40, 90)),
        Lever(at=Cell(1, 1), target=Cell(500, 1)),
    )
    level = built([vault("####### +<<>>># #######", MARK, *strays)])
    assert marks(level) == 1
    assert (len(cells_of(level, "<")), len(cells_of(level, ">"))) == (1, 2)
    assert not any(isinstance(thing, Start | Exit | Key | Lever) for thing in level.objects)


@pytest.mark.parametrize("seed", range(15))
def test_vaults_drawn_at_random_never_break_a_level(seed):
    rng = Rng.stream(seed)

    def scribble():
        width, height = rng.between(1, 7), rng.between(1, 7)
        rows = [
            "".join(rng.choice("......##+S=~WO%<> ") for _ in range(width)) for _ in range(height)
        ]
        a, b, c, d = (Cell(rng.below(width + 1), rng.below(height + 1)) for _ in range(4))
        objects = (Teleporter(at=a, target=b), Lever(at=c, target=d), Lock(at=b), Key(at=c))
        chosen = tuple(thing for thing in objects if rng.one_in(2))
        return Blueprint(rows=tuple(rows), objects=chosen, frequency=rng.between(-1, 1))

    level = built([scribble() for _ in range(12)], depth=rng.between(1, 25), seed=seed)
    assert set("".join(level.rows)) <= set(GROUND + "W#=O%*&$")
