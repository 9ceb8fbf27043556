import pytest

from arion.core.bundle import MAPS
from arion.dungeon.reach import cells_of, reachable
from arion.tiled.loading import map_files
from arion.tiled.reader import read_map
from arion.world.blueprint import HALL, MonsterSpot, ShopSpot, Sign, Start, TrapSpot
from arion.world.terrain import Terrain

TRADES = {"alchemist", "armoury", "general_store", "magic_shop", "temple", "weaponsmith"}
HOUSES = {"guild", "hall", "inn", "mystic"}


@pytest.fixture(scope="module")
def town():
    return read_map(MAPS / "town.tmx")


@pytest.fixture(scope="module")
def outposts():
    return sorted(map(read_map, map_files(MAPS / "outposts")), key=lambda place: place.depth)


def things(place, kind):
    return [thing for thing in place.objects if isinstance(thing, kind)]


def test_the_town_lies_under_the_sky_above_the_dungeon(town):
    assert (town.name, town.region, town.light, town.depth) == ("Town", "town", "sky", 0)


def test_a_newcomer_faces_the_only_ladder_and_the_hall_beyond_it(town):
    start, homecoming, _ = things(town, Start)
    (hall,) = (shop for shop in things(town, ShopSpot) if shop.kind == "hall")
    assert cells_of(town, "<>") == [start.at.step(start.facing)]
    assert (hall.at, hall.facing) == (start.at.step(start.facing, 3), start.facing)
    assert (homecoming.label, homecoming.at) == (HALL, hall.at)


def test_the_trades_front_on_to_the_square_and_the_houses_are_near_it(town):
    (ladder,) = cells_of(town, ">")
    shops = things(town, ShopSpot)
    assert sorted(shop.kind for shop in shops) == sorted(TRADES | HOUSES)
    assert all(shop.at.steps_to(ladder) <= (6 if shop.kind in TRADES else 10) for shop in shops)


def test_every_street_can_be_walked_and_every_shop_has_a_front(town, outposts):
    for place in (town, *outposts):
        start = things(place, Start)[0]
        assert reachable(place, [start.at], on_foot=True) == set(cells_of(place, ".~<>"))
        for shop in things(place, ShopSpot):
            assert place.terrain(shop.at.step(shop.facing)) is Terrain.WALL


def test_a_lit_safe_outpost_with_water_lies_between_each_two_regions(outposts):
    assert [place.depth for place in outposts] == [5, 10, 15, 20]
    for place in outposts:
        assert place.light == "lit"
        assert len(cells_of(place, "<")) == len(cells_of(place, ">")) == 1
        assert cells_of(place, "~")
        assert not things(place, MonsterSpot | TrapSpot)


def test_the_outposts_share_out_the_trades(outposts):
    kinds = [{shop.kind for shop in things(place, ShopSpot)} for place in outposts]
    for each in kinds:
        assert each - TRADES == {"waystation", "pedlar"}
        assert 1 <= len(each & TRADES) <= 2
    assert set().union(*kinds) >= TRADES


def test_an_outpost_names_each_boss_of_the_region_below_with_its_level(outposts, content):
    bosses = [kind for kind in content.monsters.values() if "boss" in kind.habits]
    for place in outposts:
        signs = [sign.text.casefold() for sign in things(place, Sign)]
        for boss in (boss for boss in bosses if 0 < boss.level - place.depth <= 5):
            assert any(boss.name.casefold() in s and str(boss.level) in s for s in signs), boss.id
