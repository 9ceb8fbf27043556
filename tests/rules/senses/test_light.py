import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import ItemSpot, Light
from arion.world.terrain import Terrain
from support.scenes import arena, do, enact, facts, give, kinds, put_on, repeat, scene, strip, truth


def with_light(kind, fuel):
    game = strip(scene("#@#"))
    put_on(game, kind).fuel = fuel
    return game


@pytest.mark.parametrize(("light", "radius"), [("torch", 2), ("lantern", 3)])
def test_monsters_and_items_show_only_within_the_light(light, radius):
    row = "#iiiii@.mmmm#"
    game = strip(arena(row, i=lambda at: ItemSpot(at=at, kind="dagger")))
    put_on(game, light)
    view = game.view()
    assert max(view.at.steps_to(foe.at) for foe in view.foes) == radius
    assert max(view.at.steps_to(thing.at) for thing in view.things) == radius


def test_a_lit_room_is_seen_from_afar_until_magic_darkens_it():
    game = arena("#@......lm#", l=lambda at: Light(at=at, radius=2))
    assert game.view().foes
    enact(game, {"effect": "darkness", "radius": 9})
    assert not game.view().foes


def test_magic_light_stays():
    game = strip(arena("#@..m#"))
    do(game, "use", give(game, "scroll_of_light"))
    repeat(game, 50, "wait")
    assert game.view().foes


def test_in_the_dark_the_exits_are_listed_and_only_what_is_felt_is_mapped():
    game = strip(scene("#######", "#@....#", "#+#####"))
    chart = truth(game).level.chart.terrain
    chart[:] = b" " * len(chart)
    do(game, "wait")
    assert [(way.direction, way.terrain) for way in game.view().exits] == [
        ("east", Terrain.FLOOR),
        ("south", Terrain.DOOR),
    ]
    assert game.chart().cells == b" #     #..     +     "


def test_the_map_grows_by_itself_and_shows_nothing_behind_a_door():
    game = scene("#@..........+..#")
    assert game.chart().terrain(Cell(11, 1)) is Terrain.UNKNOWN
    repeat(game, 10, "forward")
    assert game.chart().cells[16:32] == b"#...........+   "


@pytest.mark.parametrize("skill", ["Searching", "Disarming"])
def test_darkness_hinders_fine_work(skill):
    lit, dark = (int(facts(game)[skill][:-1]) for game in (scene("#@#"), strip(scene("#@#"))))
    assert dark == lit // 2


def test_a_torch_warns_at_fifty_turns_and_then_burns_out():
    game = with_light("torch", 53)
    told = [kinds(do(game, "wait")) for _ in range(53)]
    assert told[:3] == [[], [], ["light_faint"]]
    assert told[3:].count(["light_faint"]) > 0
    assert (told[-1], game.view().light, game.items()) == (["light_out"], 0, ())


@pytest.mark.parametrize("automatic", [True, False])
@pytest.mark.parametrize(("light", "spare"), [("torch", "torch"), ("lantern", "flask_of_oil")])
def test_a_spare_is_used_unasked_if_that_is_set(light, spare, automatic):
    game = with_light(light, 1)
    game.set_automatic(automatic)
    give(game, spare, count=2)
    do(game, "wait")
    assert (game.view().light > 0, game.items()[-1].count) == (automatic, 2 - automatic)


def test_a_lantern_takes_oil_and_a_torch_does_not():
    game = with_light("lantern", 0)
    assert (game.view().light, kinds(do(game, "fill"))) == (0, ["no_oil"])
    oil = give(game, "flask_of_oil", count=2)
    do(game, "fill")
    assert (game.view().light, oil.count) == (3, 1)
    put_on(game, "torch")
    assert kinds(do(game, "fill")) == ["no_lantern"]


def test_no_fuel_is_burnt_by_day():
    game = scene("#@#", light="sky")
    before = game.items()
    repeat(game, 20, "wait")
    assert game.items() == before
