import pytest

from arion.core.bundle import MAPS
from arion.dungeon.reach import cells_of, reachable
from arion.tiled.reader import read_map
from arion.world.blueprint import ShopSpot, Start
from arion.world.terrain import Terrain

TRADES = ["alchemist", "armoury", "general_store", "magic_shop", "temple", "weaponsmith"]


@pytest.fixture(scope="module")
def town():
    return read_map(MAPS / "town.tmx")


def test_the_town_lies_under_the_sky_above_the_dungeon(town):
    assert (town.name, town.region, town.light, town.depth) == ("Town", "town", "sky", 0)


def test_a_newcomer_faces_the_only_ladder_and_can_walk_everywhere(town):
    (start,) = (thing for thing in town.objects if isinstance(thing, Start))
    assert cells_of(town, "<>") == [start.at.step(start.facing)]
    assert reachable(town, [start.at]) == set(cells_of(town, ".~>"))


def test_six_shops_front_on_to_the_square(town):
    (ladder,) = cells_of(town, ">")
    shops = [thing for thing in town.objects if isinstance(thing, ShopSpot)]
    assert sorted(shop.kind for shop in shops) == TRADES
    for shop in shops:
        assert town.terrain(shop.at.step(shop.facing)) is Terrain.WALL
        assert shop.at.steps_to(ladder) <= 6
