"""What is drawn in Tiled does in the game what the docs say."""

import pytest
from msgspec.structs import replace
from tiled.sketches import thing

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.tiled.kit import FIRST_MAP, STARTER
from arion.tiled.loading import load_maps
from arion.world.blueprint import MonsterSpot
from support.scenes import do, kinds, truth

COMPASS = {direction[0]: direction for direction in Direction}


def begin(maps, content):
    return Game.begin(roll_hero(content, Rng(1), "human", "fighter"), content, 1, maps=maps)


def walk(game, route):
    """Each letter is one push towards a point of the compass. Gives the kinds of event."""
    happened = []
    for letter in route.replace(" ", ""):
        while game.state.party.facing is not COMPASS[letter]:
            do(game, "turn_right")
        happened += kinds(do(game, "forward", choice="yes"))
    return happened


@pytest.fixture
def kit(content):
    """With no monsters, so that the test does not depend on fights."""
    maps = load_maps(STARTER / FIRST_MAP, content)
    for name, blueprint in maps.items():
        objects = tuple(each for each in blueprint.objects if not isinstance(each, MonsterSpot))
        maps[name] = replace(blueprint, objects=objects)
    return begin(maps, content)


def test_the_kit_can_be_played_from_its_start_to_the_dungeon_below(kit):
    assert {"sign_read", "door_opened"} <= set(walk(kit, "e ee e ss ee"))
    assert "barred" in walk(kit, "es")
    walk(kit, "ws")
    assert "way_opened" in kinds(do(kit, "interact"))
    assert "door_locked" in walk(kit, "e sssss")
    assert "waded" in walk(kit, "nnnn eee ee eeeee ss")
    do(kit, "get")
    assert "door_unlocked" in walk(kit, "nn wwwwwwwww ssss sss")
    do(kit, "down")
    assert (truth(kit).level.name, kit.state.party.at) == ("The Crypt", Cell(2, 2))
    assert "door_stuck" in walk(kit, "ss")
    assert "plate_pressed" in walk(kit, "ne ee eeeeeeee ssss")
    do(kit, "down")
    assert truth(kit).level.danger == 3


def test_an_exit_a_teleporter_and_a_lever_on_a_wall(desk, content):
    cave = [thing("start", 0, 0), thing("start", 1, 0, label="Back Door", facing="east")]
    desk.map("...", *cave, name="cave.tmx")
    path = desk.map(
        "######## <.#..=.. ########",
        thing("teleporter", 1, 1, target=1),
        thing("target", 3, 1, 1),
        thing("lever", 4, 0, target=2),
        thing("target", 5, 1, 2),
        thing("exit", 7, 1, map="cave.tmx", start="back-door"),
    )
    game = begin(load_maps(path, content), content)
    assert "teleported" in walk(game, "een")
    do(game, "interact")
    walk(game, "eee")
    assert (truth(game).level.area, game.state.party.at) == ("cave.tmx", Cell(1, 0))


def test_an_item_is_as_its_properties_say_and_a_sign_is_only_text(desk, content):
    staff = thing("item", 2, 0, kind="Staff of Embers", charges=3, cursed="true")
    sign = thing("sign", 1, 0, text="{who} and %s {0")
    game = begin(load_maps(desk.map("<..", sign, staff, thing("chest", 2, 0)), content), content)
    walk(game, "e")
    assert any("{who} and %s {0" in line.text for line in game.log())
    (item,) = truth(game).level.chests[0].items
    assert (item.kind, item.charges, item.cursed) == ("staff_of_embers", 3, True)


def test_an_edited_map_keeps_the_partys_place(desk, content):
    game = begin(load_maps(desk.map("<.#."), content), content)
    assert "bumped" in walk(game, "ee")
    game.reload_maps(load_maps(desk.map("<.~."), content))
    assert "waded" in walk(game, "e")
    assert game.state.party.at == Cell(2, 0)
