"""What chance settles when a level is built, and what earlier travellers left on it."""

import dataclasses

import pytest
from msgspec.structs import replace

from arion.content.places import Place
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.rules.places.level_building import build_level
from arion.world.blueprint import Blueprint, ChestSpot, ItemSpot, Key, MonsterSpot, TrapSpot
from arion.world.bones import Bones
from arion.world.items import Item
from support.rigging import (
    alone,
    band,
    group,
    in_dungeon,
    in_town,
    lying,
    on_floor,
    plain,
    told,
)
from support.scenes import arena, do, enact, kinds, put_on, scene

SPOTS = "#@" + "x" * 40 + "#"


def go(game, levels):
    return enact(game, {"effect": "change_level", "levels": levels})


@pytest.mark.parametrize(("depth", "boost", "suits"), [(3, 0, 3), (3, 9, 12), (0, 0, 1)])
def test_what_is_left_to_chance_suits_the_depth_and_its_boost(depth, boost, suits):
    game = scene(
        SPOTS,
        depth=depth,
        x=lambda at: [MonsterSpot(at=at, boost=boost), ItemSpot(at=at, boost=boost)],
    )
    monsters = [game.content.monsters[each.kind] for each in game.state.level.groups]
    things = [game.content.items[item.kind] for item in on_floor(game)]
    assert len(monsters) > 30
    assert all(kind.depth[0] <= suits <= kind.depth[1] for kind in monsters + things)
    assert not any(
        "aquatic" in kind.habits or (boost and "unique" in kind.habits) for kind in monsters
    )


def test_a_monster_left_to_chance_in_water_is_a_swimmer():
    game = scene("#@x~W#", depth=3, x=lambda at: [MonsterSpot(at=at._replace(x=x)) for x in (3, 4)])
    assert ["aquatic" in game.content.monsters[g.kind].habits for g in game.state.level.groups] == [
        True
    ] * 2


@pytest.mark.parametrize(("boost", "least", "most"), [(2, 0, 10), (3, 12, 32)])
def test_a_well_boosted_item_is_fine_gear_half_the_time(boost, least, most):
    game = scene(SPOTS, x=lambda at: ItemSpot(at=at, boost=boost))
    assert least <= sum(item.to_hit + item.armour_bonus > 0 for item in on_floor(game)) <= most


def test_a_trap_left_to_chance_is_one_for_a_floor_at_that_depth():
    game = scene(SPOTS, depth=12, x=lambda at: TrapSpot(at=at))
    traps = [game.content.traps[trap.kind] for trap in game.state.level.traps]
    assert len(traps) == 40
    assert all("floor" in trap.set_in and trap.depth[0] <= 12 <= trap.depth[1] for trap in traps)


def test_gold_with_no_count_is_rolled_and_any_other_count_is_kept():
    game = scene("#@ab#", a=lying("gold"), b=lying("gold", count=2))
    assert [min(item.count, 3) for item in on_floor(game)] == [3, 2]


def test_a_chest_holds_what_was_drawn_on_it_or_else_a_hoard():
    game = scene(
        "#@abc#",
        a=lambda at: [lying("apple")(at), ChestSpot(at=at)],
        b=lambda at: [Key(at=at), ChestSpot(at=at)],
        c=lambda at: ChestSpot(at=at),
    )
    held = [[item.kind for item in chest.items] for chest in game.state.level.chests]
    assert (held[:2], held[2][0], on_floor(game)) == ([["apple"], ["key"]], "gold", [])


def test_a_unique_is_placed_once_and_a_cell_holds_one_group():
    assert len(plain("#@mm#", foe={"habits": ["unique"]}).state.level.groups) == 1
    crowded = plain(m=lambda at: [band(2)(at), band(3)(at)])
    assert [len(each.members) for each in crowded.state.level.groups] == [2]


def test_one_in_disguise_is_never_asleep():
    assert (
        group(plain("#@.m#", m=band(1, asleep=True), foe={"disguise": "bones"})).state
        == "disguised"
    )


def test_a_page_and_a_relic_are_laid_once_and_only_on_their_own_levels():
    game = in_town()
    page = next(page for page in game.content.diary.values() if page.relic)
    game.state.knowledge.pages = [each for each in game.content.diary if each == page.id]

    def lying_here():
        return [item for item in on_floor(game) if item.kind == page.relic or item.label == page.id]

    assert not told(go(game, page.depth), "cache_marked")
    assert lying_here() == []
    assert told(go(game, page.relic_depth - page.depth), "cache_marked")
    (relic,) = lying_here()
    (mark,) = [mark for mark in game.chart().marks if mark.id == page.relic]
    assert relic.identified and game.chart().terrain(mark.at).glyph == "."
    pages = [item for item in on_floor(game) if item.kind == "diary_page"]
    go(game, -1)
    assert not told(go(game, 1), "cache_marked")
    assert [item for item in on_floor(game) if item.kind == "diary_page"] == pages


def ghosts(game):
    return [each for each in game.state.level.groups if each.ghost_of]


@pytest.mark.parametrize("depth", [1, 13])
def test_the_latest_lost_hero_haunts_a_depth_alone_with_what_still_exists_of_the_gear(depth):
    game = in_town()
    gear = [
        Item(kind="dagger"),
        Item(kind="gone"),
        Item(kind="mace", ego="gone"),
        Item(kind="mace", ego="venom"),
    ]
    game.state.bones = [
        Bones(id=name, name=name, depth=depth + deeper, gear=gear)
        for name, deeper in (("first", 0), ("second", 0), ("third", 0), ("fourth", 0), ("other", 1))
    ]
    game.state.laid_to_rest = ["fourth"]
    assert "haunted" in kinds(go(game, depth))
    go(game, -depth)
    assert "haunted" not in kinds(go(game, depth))
    (ghost,) = ghosts(game)
    kind = game.content.monsters[ghost.kind]
    assert (ghost.ghost_of, len(ghost.members)) == ("third", 1)
    assert "haunts" in kind.habits and kind.depth[0] <= depth <= kind.depth[1]
    assert [(item.kind, item.ego) for item in ghost.loot] == [("dagger", None), ("mace", "venom")]


def test_bones_keep_the_gear_and_forget_what_it_was_and_none_are_left_in_town():
    below, above = alone(depth=4, stats={"con": 3}), alone(depth=0, stats={"con": 3})
    put_on(below, "dagger", known=True, to_hit=2)
    for game in (below, above):
        assert "lost_for_good" in kinds(enact(game, {"effect": "hurt", "damage": 999}))
    (dagger,) = below.bones().gear
    assert (below.bones().depth, dagger.to_hit, dagger.identified) == (4, 2, False)
    assert above.bones() is None


def test_no_ladder_leads_up_from_the_town_and_one_leads_there_from_the_first_level():
    game = in_dungeon()
    level = game.state.level
    game.state.party.at = next(
        level.cell(i) for i, code in enumerate(level.cells) if code == ord("<")
    )
    assert "climbed" in kinds(do(game, "up"))
    assert game.view().depth == 0
    assert kinds(do(game, "up")) == ["no_ladder"]


@pytest.mark.parametrize(("depths", "haunts"), [([2, 2], True), ([1, 1], False), ([3, 9], False)])
def test_a_ghost_takes_a_shape_of_its_depth_and_goes_by_the_lost_heros_name(depths, haunts):
    game = in_town()
    others = {k: m for k, m in game.content.monsters.items() if "haunts" not in m.habits}
    shape = replace(
        game.content.monsters["giant_rat"],
        id="shade",
        depth=tuple(depths),
        habits=("haunts",),
        frequency=0,
    )
    game.content = dataclasses.replace(game.content, monsters=others | {"shade": shape})
    game.state.bones = [Bones(id=name, name=name, depth=2, gear=[]) for name in ("Bo", "Zed")]
    go(game, 2)
    assert len(ghosts(game)) == haunts
    for ghost in ghosts(game):
        game.state.level.groups, ghost.at = [ghost], game.view().at.step(game.view().facing)
        assert "Zed" in game.view().foes[0].name


@pytest.mark.parametrize(
    ("is_generated", "habits", "depth", "hit_points"),
    [
        (True, [], 5, 100),
        (True, [], 10, 120),
        (True, [], 30, 160),
        (True, ["boss"], 10, 100),
        (False, [], 10, 100),
    ],
)
def test_a_generated_levels_monsters_are_hardier_with_depth(
    is_generated, habits, depth, hit_points
):
    game = arena("#@.#", foe={"hit_points": 100, "habits": habits})
    spot = MonsterSpot(at=Cell(0, 0), kind="dummy")
    drawn = Blueprint(rows=("...",), objects=(spot,), depth=depth)
    place = Place("dungeon", 1) if is_generated else game.state.level.place
    (group,) = build_level(game.state, game.content, Rng(1), drawn, place).groups
    assert {(each.hp, each.max_hp) for each in group.members} == {(hit_points, hit_points)}
