"""A second town, a side dungeon and a region, added by data files and maps alone."""

import pytest

import arion
from arion.assist import travel
from arion.content.loader import load_content
from arion.core.errors import ContentError, MapError
from arion.core.geometry import Cell, Direction
from arion.rules.monsters.spawning import spawn
from arion.tiled.kit import export
from arion.world.blueprint import Blueprint, Exit, ShopSpot, Start, SurfaceSpot
from arion.world.terrain import Terrain
from support.places import go_to
from support.scenes import content, do, enact, kinds, truth

AREAS = """
[caves]
name = "the Glow Caves"
kind = "dungeon"
danger = 4
regions = { grottoes = 1 }
floors = 2
above = "dungeon:1"
below = "pendragon"
bosses = ["cave_lord"]

[pendragon]
kind = "town"
danger = 0
map = "pendragon.tmx"
above = "caves:2"
haven = true
"""
REGIONS = """
[grottoes]
name = "Grottoes"
greeting = "entered_grottoes"
look = { textures = "deep_mines", ambience = "sewers", torch = [200, 255, 200], gloom = [0, 90, 60], lamp = [90, 255, 170] }
plan = { layouts = ["caverns"], rooms = { grotto = 1 }, doors = 0, detour = 18, veins = 0, rich = 0, monuments = ["crystals"], clutter = ["fungi"] }
"""  # noqa: E501
MONSTERS = """
[cave_lord]
description = "Straw and sacking."
depth = [5, 5]
frequency = 0
hit_points = 1
armour = 0
skill = 0
experience = 500
noise = "rattling"
loudness = 0
habits = ["boss", "unique", "stationary"]
"""
PENDRAGON = Blueprint(
    name="Pendragon",
    region="town",
    light="sky",
    rows=("#####", "#...#", "#<..#", "#####"),
    objects=(
        Start(at=Cell(2, 2), facing=Direction.NORTH),
        ShopSpot(at=Cell(2, 1), kind="general_store", facing=Direction.NORTH),
        ShopSpot(at=Cell(3, 1), kind="hall", facing=Direction.NORTH),
        ShopSpot(at=Cell(1, 1), kind="waystation", facing=Direction.NORTH),
        SurfaceSpot(at=Cell(3, 2), kind="meadow"),
    ),
)


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("ARION_HOME", str(tmp_path))
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "areas.toml").write_text(AREAS)
    (folder / "regions.toml").write_text(REGIONS)
    (folder / "monsters.toml").write_text(MONSTERS)
    (folder / "surfaces.toml").write_text('meadow = { texture = "town/floor_2" }')
    (folder / "messages.toml").write_text('entered_grottoes = { text = "The walls glow." }')
    export(PENDRAGON, folder / "pendragon.tmx", content())
    return folder


@pytest.fixture
def game(data):
    game = arion.start_game(seed=3)
    game.state.party.members[0].stats["con"] = 18
    return game


def climb(game, way, ladder=None):
    """By that ladder, or else by the first of the main way."""
    level = game.state.level
    level.groups = [group for group in level.groups if group.kind == "cave_lord"]
    ladders = level.find(Terrain.LADDER_DOWN if way == "down" else Terrain.LADDER_UP)
    game.state.party.at = ladder or next(at for at in ladders if not level.fitting(at, Exit))
    return do(game, way)


def into_the_caves(game):
    climb(game, "down")
    (way,) = (fitting for fitting in game.state.level.fittings if isinstance(fitting, Exit))
    return way.at, climb(game, "down", way.at)


def recall(game):
    game.state.level.groups.clear()
    enact(game, {"effect": "recall", "delay": 1})
    return game.view().level


def die(game):
    hero = game.state.party.members[0]
    hero.hp, hero.conditions["poison"] = 1, 9
    do(game, "wait", choice="rest")
    assert hero.deaths
    return game.view().level


def slay(game, kind):
    ctx = truth(game)
    ctx.level.groups.clear()
    at = next(c for c in ctx.party.at.neighbours() if ctx.level.terrain(c) is not Terrain.WALL)
    ctx.party.facing, before = ctx.party.at.direction_to(at), ctx.hero.experience
    spawn(ctx.state, ctx.level, ctx.rng, ctx.content.monsters[kind], at, 1)
    enact(game, {"effect": "bolt", "damage": 999})
    return ctx.hero.experience - before


def test_a_side_dungeon_has_its_own_region_danger_and_ladders(game):
    ladder, outcome = into_the_caves(game)
    view = game.view()
    assert (view.level, view.place, view.depth) == ("caves:1", "Grottoes, level 1", 4)
    assert (view.region, view.look.textures) == ("grottoes", "deep_mines")
    assert "entered_grottoes" in kinds(outcome)
    climb(game, "up")
    assert (game.view().level, game.view().at) == ("dungeon:1", ladder)
    climb(game, "down")
    assert game.view().level == "dungeon:2"


def test_its_boss_waits_there_and_those_of_the_main_dungeon_do_not(game):
    def bosses(where):
        groups = go_to(game, where).level.groups
        return {g.kind for g in groups if "boss" in game.content.monsters[g.kind].habits}

    assert (bosses("caves:2"), bosses(5)) == ({"cave_lord"}, {"rat_king"})


@pytest.mark.parametrize(("frequency", "bosses"), [(0, set()), (1, {"cave_lord"})])
def test_a_boss_with_no_area_joins_the_main_dungeon_only_if_it_has_a_frequency(
    data, frequency, bosses
):
    (data / "areas.toml").unlink()
    (data / "monsters.toml").write_text(
        MONSTERS.replace("frequency = 0", f"frequency = {frequency}")
    )
    groups = go_to(arion.start_game(seed=3), 5).level.groups
    assert {group.kind for group in groups} & {"cave_lord", "rat_king"} == {"rat_king", *bosses}


def test_its_levels_are_not_those_of_the_main_dungeon(game):
    assert go_to(game, "caves:1").level.cells != go_to(game, 4).level.cells


def test_its_last_floor_leads_to_the_second_town_and_back(game):
    go_to(game, "caves:2")
    climb(game, "down")
    assert (game.view().place, game.view().area_kind) == ("Pendragon", "town")
    assert game.chart().surfaces == {Cell(3, 2): "meadow"}
    climb(game, "up")
    assert game.view().level == "caves:2"


def test_a_dungeon_with_nothing_below_has_no_ladder_down_on_its_last_floor(data):
    (data / "areas.toml").write_text(AREAS.partition("below")[0])
    game = arion.start_game(seed=3)
    assert not list(go_to(game, "caves:2").level.find(Terrain.LADDER_DOWN))


def test_a_fall_stays_in_the_side_dungeon_and_a_rise_leaves_by_its_way_in(game):
    go_to(game, "caves:1")
    enact(game, {"effect": "change_level", "levels": 5})
    assert game.view().level == "caves:2"
    enact(game, {"effect": "change_level", "levels": -5})
    assert game.view().level == "dungeon:1"


def test_the_dead_are_raised_in_the_town_last_visited(game):
    go_to(game, "caves:1")
    assert die(game) == "dungeon:0"
    go_to(game, "pendragon")
    go_to(game, "caves:2")
    assert die(game) == "pendragon:1"


def test_recall_joins_the_town_last_visited_to_the_dungeon_last_visited(game):
    for where in (7, "caves:2", "pendragon", "caves:1"):
        go_to(game, where)
    assert [recall(game), recall(game)] == ["pendragon:1", "caves:2"]
    go_to(game, 2)
    assert [recall(game), recall(game)] == ["pendragon:1", "dungeon:7"]


def test_the_second_town_has_shops_and_a_way_to_the_first(game):
    ctx = go_to(game, "pendragon")
    ctx.level.groups.clear()
    do(game, "forward")
    do(game, "wait")
    ware = game.view().shop.wares[0]
    assert "bought" in kinds(do(game, "buy", ware.letter, choice="fair"))
    assert game.view().gold == 200 - ware.price
    do(game, "step_left")
    do(game, "visit", choice="waystone", target="dungeon:0")
    assert game.view().level == "dungeon:0"


def test_an_adventure_ends_in_the_town_where_it_began(game):
    ctx = go_to(game, "pendragon")
    ctx.party.at = Cell(3, 1)
    do(game, "visit", choice="adventures", target="rat_catchers_dog")
    assert game.view().area_kind == "adventure"
    assert recall(game) == "pendragon:1"


def test_experience_is_won_in_the_side_dungeon_but_in_no_town(game):
    go_to(game, "caves:1")
    assert slay(game, "cave_lord") == 500
    go_to(game, "pendragon")
    assert slay(game, "cave_lord") == 0


def test_all_of_it_is_found_again_in_a_save(game, tmp_path):
    into_the_caves(game)
    go_to(game, "pendragon")
    arion.save_game(game, tmp_path / "hero.arion")
    loaded = arion.load_game(tmp_path / "hero.arion")
    assert (loaded.view(), loaded.charts()) == (game.view(), game.charts())
    assert recall(loaded) == "caves:1"


def test_travel_takes_the_side_ladder_only_to_go_aside(game):
    into_the_caves(game)
    for where in (2, 1):
        go_to(game, where)
    for key in ("caves:1", "dungeon:2"):
        for level in game.state.levels.values():
            level.groups, level.traps, level.piles, level.chests = [], [], {}, []
            level.chart.terrain[:] = level.cells.replace(b"S", b"#")
        for _ in range(10):
            for command in travel.travel(game, travel.Destination("", key)):
                game.send(command)
        assert game.view().level == key


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("areas", '"dungeon:1"', '"dungon:1"', r"\[caves\] above: .* mean 'dungeon'"),
        ("areas", '"caves:2"', '"caves:3"', r"\[pendragon\] above: 'caves' has no floor 3"),
        ("areas", "grottoes = 1", "town = 1", r"\[caves\] regions: 'town' has no plan"),
        ("areas", "grottoes = 1", "grottoes = 2", "must begin on floor 1"),
        ("areas", "floors = 2", "floors = 1", "no floor has the danger of 'cave_lord'"),
        ("areas", "pendragon.tmx", "nope.tmx", r"\[pendragon\] map: there is no file"),
        ("areas", "haven = true", 'key = "dungeon:3"', "'dungeon' has a level with that key"),
        ("regions", '"deep_mines"', '"moon"', r"\[grottoes\] look.textures: .* choose abyss"),
        ("surfaces", "floor_2", "flor_2", r"\[meadow\] texture: .* mean 'town/floor_2'"),
    ],
)
def test_a_mistake_is_named_with_its_entry_and_field(data, file, old, new, complaint):
    path = data / f"{file}.toml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(ContentError, match=complaint):
        load_content(data)


def test_a_faulty_map_is_met_before_play(data):
    (data / "pendragon.tmx").write_text("<map")
    with pytest.raises(MapError, match=r"pendragon\.tmx"):
        arion.start_game()
