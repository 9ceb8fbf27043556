"""How recipes are cut, dealt and fitted into levels."""

import shutil
from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from arion.core.bundle import MAPS
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.dungeon.reach import cells_of
from arion.dungeon.recipes import cut, cutting_flaw, deal
from arion.dungeon.vaults import tidied
from arion.formulas.circuit import alternatives, worked_cells
from arion.game.levels import blueprint_at, shipped_recipes
from arion.tiled.loading import load_vaults
from arion.world.blueprint import Blueprint, Key, Lock, Sign, SurfaceSpot, Teleporter
from arion.world.placement import Wire, Wired, wires_from
from arion.world.terrain import PASSABLE
from arion.world.wiring import Ear, Flag, Give, Lever, Riddle, SetFlag, Sound, Trapdoor, WallButton
from support.solving import fitted

CAGE = "####### ##.#### ##=#### ......# #######"


def recipe(drawing, *objects, **properties):
    return Blueprint(rows=tuple(drawing.split()), objects=objects, is_recipe=True, **properties)


def shipped(name):
    return next(each for each in shipped_recipes() if each.name == name)


def things(level, *kinds):
    return [thing for thing in level.objects if isinstance(thing, kinds)]


def plain_steps(level, start):
    """Past nothing that wiring or a key could have a say in."""
    barred = {*worked_cells(level.objects), *(o.at for o in things(level, Lock, Teleporter))}
    barred |= {hatch.at for hatch in things(level, Trapdoor)}
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for near in cell.neighbours():
            if level.terrain(near) in PASSABLE and near not in barred and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps


@pytest.fixture(scope="module")
def dungeon(content):
    return [blueprint_at(content, 5, depth) for depth in range(2, 26)]


def test_the_shipped_recipes_pass_the_check_and_a_third_turn_on_sound(content):
    recipes, complaints = load_vaults(MAPS / "puzzles", content)
    assert not complaints and len(recipes) >= 25
    assert 3 * sum(bool(things(each, Ear, Sound)) for each in recipes) >= len(recipes)


def test_nine_levels_in_ten_hold_a_puzzle_and_none_is_on_the_way(dungeon):
    texts = tuple(sign.text for each in shipped_recipes() for sign in things(each, Sign))
    signed = [any(s.text.startswith(texts) for s in things(level, Sign)) for level in dungeon]
    assert sum(signed) >= 0.9 * len(dungeon)
    for level in dungeon:
        assert plain_steps(level, cells_of(level, "<")[0]).keys() >= set(cells_of(level, "<>"))


def test_every_wire_of_a_level_leads_to_its_own_part(dungeon):
    for level in dungeon:
        parts = {(part.id, part.at) for part in things(level, Wired)}
        wires = [wire for thing in level.objects for wire in wires_from(thing) if wire.id]
        assert all((wire.id, wire.at) in parts for wire in wires)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_seldom_deals_a_recipe_twice(seed):
    hands = [deal(Rng(seed), depth, shipped_recipes()) for depth in range(1, 26)]
    assert not hands[0] and {len(hand) for hand in hands[1:]} == {1, 2}
    names = [{each.name for each in hand} for hand in hands]
    assert all(above.isdisjoint(below) for above, below in pairwise(names))
    counts = Counter(name for hand in names for name in hand)
    assert max(counts.values()) <= 2 and len(counts) >= 24


def test_no_recipe_opens_most_games():
    firsts = Counter(deal(Rng(seed), 2, shipped_recipes())[0].name for seed in range(100))
    assert len(firsts) >= 8 and max(firsts.values()) <= 25


def test_a_loose_part_is_no_further_than_it_was_drawn_and_the_way_to_it_is_shown():
    drawn = shipped("The Far Lever")
    (far,) = cut(drawn).loose.values()
    for seed in range(4):
        level, _ = fitted(drawn, seed, 3 + 5 * seed)
        (sign,), (lever,) = things(level, Sign), things(level, Lever)
        assert far / 2 < plain_steps(level, sign.at)[lever.at] <= far
        assert sign.text.endswith(f"The cobbles lead to the {sign.at.bearing_to(lever.at)}.")
        assert SurfaceSpot(at=lever.at, kind="cobbles") in level.objects
        assert level.terrain(lever.at.step(lever.facing)).glyph == "#"


def test_one_riddle_is_asked_of_a_pool_and_each_can_be_answered():
    asked = [things(fitted(shipped("The Judge"), seed)[0], Riddle) for seed in range(4)]
    assert {len(riddles) for riddles in asked} == {1}
    assert len({riddle.text for (riddle,) in asked}) > 1
    pool = things(shipped("The Judge"), Riddle)
    assert all(riddle.answer in alternatives(riddle.choices) for riddle in pool)


def test_two_puzzles_share_no_key_and_no_flag(content):
    at = Cell(2, 1)
    twin = recipe(
        CAGE.replace("=", "+"),
        Lock(at=Cell(2, 2)),
        Give(at=at, id=1, key="iron"),
        SetFlag(at=at, id=2, flag="done"),
        Flag(at=at, id=3, flag="done"),
        Key(at=Cell(5, 3)),
    )
    level = generate(Rng(1), 2, content.regions["sewers"], [], recipes=[twin, twin])
    labels = [thing.label for thing in things(level, Lock)]
    assert len(set(labels)) == 2
    assert [key.label for key in things(level, Key)] == labels
    assert [gift.key for gift in things(level, Give)] == labels
    assert sorted(Counter(part.flag for part in things(level, Flag, SetFlag)).values()) == [2, 2]


@pytest.mark.parametrize(
    ("drawn", "cause"),
    [
        (recipe("### #.# #+#"), "no hall"),
        (recipe("### ..# ###"), "no room"),
        (recipe("##### #.### ##### ##### ##### ....# #####"), "1, 1 does not open on the hall"),
        (recipe(CAGE, Lever(at=Cell(2, 1), target=Cell(4, 3))), "bar the hall at 4, 3"),
        (recipe(CAGE, Trapdoor(at=Cell(5, 3), id=1)), "bar the hall at 5, 3"),
        (recipe(CAGE, SurfaceSpot(at=Cell(6, 0))), "6, 0 is in no room"),
    ],
)
def test_a_recipe_that_cannot_be_cut_is_told_why_and_left_out(content, drawn, cause):
    assert cause in cutting_flaw(drawn)
    sewers = content.regions["sewers"]
    assert generate(Rng(1), 2, sewers, [], recipes=[drawn]) == generate(Rng(1), 2, sewers, [])


def test_a_players_own_recipe_is_built(home, content):
    home.puzzles_folder.mkdir(parents=True)
    shutil.copy(MAPS / "arion.tsx", home.root)
    text = (MAPS / "puzzles" / "far_lever.tmx").read_text(encoding="utf-8")
    text = text.replace("Keep the lever", "Mine").replace("max_depth", "frequency")
    (home.puzzles_folder / "mine.tmx").write_text(text.replace('"14"', '"0"'), encoding="utf-8")
    for depth in (2, 3):
        level = blueprint_at(content, 1, depth, home.vaults)
        assert sum(sign.text.startswith("Mine") for sign in things(level, Sign)) == 1


def test_a_vault_loses_the_wires_that_point_outside_it():
    gate, beyond = Wire(Cell(2, 2)), Wire(Cell(40, 2))
    at = Cell(4, 3)
    vault = recipe(
        CAGE,
        Lever(at=at, id=1, target=beyond.at, wires=(beyond, gate)),
        Lever(at=at, target=beyond.at),
        WallButton(at=at, id=2, wires=(gate, Wire(beyond.at, 4))),
        Riddle(at=at, id=3, wires=(gate,), otherwise=(beyond,)),
    )
    assert tidied(vault).objects == (
        replace(vault.objects[0], target=gate.at, wires=(gate,)),
        WallButton(at=at, id=2, wires=(gate,)),
        Riddle(at=at, id=3, wires=(gate,)),
    )
