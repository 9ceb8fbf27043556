import pytest

from arion.world.blueprint import ItemSpot
from support.scenes import do, facts, give, invent, kinds, put_on, scene, strip, truth


def standing_on(*kinds, **options):
    game = scene("#@i#", i=lambda at: [ItemSpot(at=at, kind=kind) for kind in kinds], **options)
    strip(game)
    do(game, "forward")
    return game


def test_an_item_is_got_from_the_floor_and_dropped_on_it():
    game = standing_on("dagger")
    assert [item.name for item in game.view().underfoot] == ["a dagger"]
    do(game, "get")
    assert (game.view().underfoot, len(game.items())) == ((), 1)
    do(game, "drop", "a")
    assert (len(game.view().underfoot), game.items()) == (1, ())


def test_gold_is_pocketed_by_walking_over_it():
    game = scene("#@i#", i=lambda at: ItemSpot(at=at, kind="gold", count=37))
    before = game.view().gold
    do(game, "forward")
    assert (game.view().gold, game.view().underfoot) == (before + 37, ())


def test_held_and_worn_are_different():
    game = strip(scene("#@#"))
    sword, cap = put_on(game, "short_sword"), put_on(game, "iron_cap")
    assert do(game, "take_off", sword).refused
    assert do(game, "let_go", cap).refused
    assert not do(game, "let_go", sword).refused
    assert do(game, "wear", sword).refused
    assert not do(game, "take_off", cap).refused


def test_the_pack_holds_twenty_two_stacks_of_any_size():
    game = standing_on("dagger", "arrow", stats={"str": 30})
    give(game, "arrow", count=99)
    for _ in range(21):
        give(game, "ring_of_light")
    assert kinds(do(game, "get", "a")) == ["pack_full"]
    do(game, "get", "b")
    assert (len(game.items()), game.items()[0].count) == (22, 100)


def test_what_is_taken_off_with_a_full_pack_falls_to_the_floor():
    game = strip(scene("#@#"))
    cap = put_on(game, "iron_cap")
    for _ in range(22):
        give(game, "ring_of_light")
    assert "pack_overflows" in kinds(do(game, "take_off", cap))
    assert [item.kind for item in game.view().underfoot] == ["iron_cap"]


def test_too_much_weight_is_asked_about_and_then_slows_the_party():
    game = standing_on("dagger", stats={"str": 10, "spe": 10})
    invent(game, "valuable", weight=100)
    assert facts(game)["Pace"] == "100%"
    agree, _ = do(game, "get").question.options
    game.send(agree.command)
    assert int(facts(game)["Pace"][:-1]) < 100


def test_strength_sets_what_can_be_lifted_at_all():
    for strength, refused in ((5, True), (6, False)):
        game = standing_on("dagger", stats={"str": strength})
        invent(game, "valuable", weight=100)
        assert do(game, "get").refused == refused


@pytest.mark.parametrize(("typed", "left"), [("3", 7), (" 3 ", 7), ("", 0), ("99", 0)])
def test_part_of_a_stack_can_be_dropped(typed, left):
    game = strip(scene("#@#"))
    arrows = give(game, "arrow", count=10)
    assert do(game, "drop", arrows).question.entry.initial == "10"
    do(game, "drop", arrows, text=typed)
    assert sum(item.count for item in game.items()) == left
    assert game.view().underfoot[0].count == 10 - left


@pytest.mark.parametrize("typed", ["0", "-1", "two", "²", "1.5"])
def test_what_is_no_count_drops_nothing(typed):
    game = scene("#@#")
    assert kinds(do(game, "drop", give(game, "arrow", count=10), text=typed)) == ["count_unclear"]


def test_an_inscription_stays_as_typed_and_costs_no_turn():
    game = strip(scene("#@#"))
    dagger = give(game, "dagger")
    do(game, "inscribe", dagger, text=" Łódź {0}\n")
    assert (game.items()[0].name, game.view().turn) == ("a dagger {Łódź {0}}", 0)
    do(game, "drop", dagger)
    assert "{Łódź {0}}" in do(game, "get").events[0].text
    do(game, "inscribe", dagger, text="")
    assert game.items()[0].name == "a dagger"


def test_examining_compares_an_item_with_what_is_worn():
    game = strip(scene("#@#", stats={"dex": 10}))
    do(game, "wear", invent(game, "armour", called="vest", armour=3))
    coat = invent(game, "armour", called="coat", armour=8)
    assert dict(do(game, "examine", coat).page.facts)["If used: armour class"] == "3 to 8"
    assert truth(game).hero.equipment["body"].kind == "vest"
