from arion.core.geometry import Direction
from arion.world.blueprint import ChestSpot, ShopSpot
from support.scenes import give, scene, strip


def test_the_inventory_is_grouped_and_says_what_a_weapon_usually_does(say):
    game = strip(scene("#@#"))
    give(game, "garnet"), give(game, "dagger")
    lines = say(game, "inventory")[0].splitlines()
    assert [lines[1], *lines[3:5]] == ["Weapons.", "Treasure.", "a: A garnet."]
    assert lines[2].startswith("b: A dagger, usually")


def test_compare_tells_of_one_thing_or_of_all_and_takes_no_turn(say):
    game = strip(scene("#@#"))
    give(game, "leather_cap"), give(game, "dagger"), give(game, "garnet")
    one, every, none = say(game, "compare cap", "compare", "compare garnet")[:3]
    assert "Armour class 1 to 2, better." in one
    assert ("dagger" in one, "dagger" in every) == (False, True)
    assert none.startswith("Nothing of that name")
    assert game.view().turn == 0


def test_a_purchase_names_the_way_to_wear_it_and_asks_nothing(say):
    game = scene("#@s#", s=lambda at: ShopSpot(at=at, kind="general_store", facing=Direction.EAST))
    replies = say(game, "forward", "enter", "buy lantern pay", "e")
    letter = next(item.letter for item in game.items() if item.kind == "lantern")
    assert f"To hold it, type hold {letter}." in replies[2]
    assert game.view().shop is None


def test_retry_picks_a_lock_again_until_something_else_is_done(say, monkeypatch):
    monkeypatch.setattr("arion.core.rng.Rng.percent", lambda *_: False)
    game = scene("#@c#", c=lambda at: ChestSpot(at=at, locked=True))
    replies = say(game, "retry", "pick hands", "retry", "again", "", "left", "retry")
    assert "Type retry" in replies[1]
    assert replies[0].startswith("No lock") and replies[6].startswith("No lock")
    assert game.view().turn == 3
