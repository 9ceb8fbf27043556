"""The Wolf in the Fold: both false things can be told by ear, and each ending can be reached."""

import pytest
from adventures.rambler import Rambler
from adventures.visitor import CLASSES

ID = "wolf_in_the_fold"
REEVE, PERRIN, TIB, MAUD = (7, 10), (4, 6), (10, 6), (11, 8)
PORCH, BARN, WEIR = (3, 4), (11, 4), (17, 11)


def hired(hero="human:fighter", seed=1):
    player = Rambler(ID, hero, seed)
    player.talk(*REEVE, "Put the rope", "I will go")
    return player


def heard(player):
    player.do("wait")
    return [sound.noise for sound in player.game.view().sounds]


def catch_maud_out(player):
    for witness in (PERRIN, TIB, MAUD):
        player.talk(*witness, "I will stand")
    for place in (PORCH, BARN, WEIR):
        player.walk(*place)
        player.do("wait")
    player.talk(*MAUD, "You could hear", "What do you want", "I will decide")


def open_the_wolfs_pen(player):
    player.walk(7, 1)
    player.walk(18, 4)
    assert player.page.title == "The False Voice"


def lay_old_grizzle(player):
    """By the lamb's passage, and home by the ladder that it came down."""
    start = player.party.at
    player.walk(2, 12)
    player.walk(2, 2)
    player.slay("old_grizzle")
    player.walk(2, 2)
    player.walk(2, 12)
    player.climb(*start, "up")
    player.walk(11, 16)


@pytest.mark.parametrize("hero", ["human:fighter", "halfling:rogue"])
@pytest.mark.parametrize("weather", ["clear", "rain", "mist"])
def test_the_lamb_is_heard_from_the_porch_and_the_barn_but_not_the_weir(hero, weather, monkeypatch):
    monkeypatch.setattr("arion.rules.places.weather.weather_on", lambda ctx, turn: weather)
    player = Rambler(ID, hero)
    player.level.weather = weather
    for place, noises in {PORCH: ["bleating"], BARN: ["bleating"], WEIR: []}.items():
        player.walk(*place)
        assert heard(player) == noises


def test_the_wolf_bleats_to_a_walker_and_growls_to_a_listener():
    player = hired()
    player.walk(7, 1)
    player.walk(15, 5)
    noises = {sound.noise for sound in player.game.view().sounds}
    assert noises & {"bleating", "growling"} == {"bleating"}
    assert "growling" in heard(player)


@pytest.mark.parametrize("hero", CLASSES)
def test_any_class_can_free_the_shepherd(hero):
    player = hired(hero)
    catch_maud_out(player)
    player.talk(*TIB, "What have you")
    player.walk(7, 1)
    player.climb(11, 1, "down")
    lay_old_grizzle(player)
    player.talk(*REEVE, "The killing is over", "Aldous did")
    assert player.ending == "Nine Ewes"
    assert player.has("sheeps_clothing")


def test_the_wolfs_hole_needs_no_key_and_the_wolf_goes_with_its_mistress():
    player = hired()
    open_the_wolfs_pen(player)
    pens = player.level
    player.climb(20, 3, "down")
    lay_old_grizzle(player)
    assert not any(group.kind.endswith("false_ewe") for group in pens.groups)
    player.talk(*REEVE, "The killing is over", "A wolf from")
    assert player.ending == "A Good Story"


def test_killing_the_wolf_earns_its_skin_and_a_wrong_pen_halves_the_fee():
    player = hired()
    player.walk(7, 1)
    player.walk(5, 14)
    player.walk(18, 4)
    player.slay("false_ewe")
    player.walk(11, 16)
    gold = player.party.gold
    player.talk(*REEVE, "It is over")
    assert (player.ending, player.party.gold - gold) == ("On a Hurdle", 20)
    assert player.has("wolfskin")


def test_the_ring_makes_maud_confess_and_her_stocking_ends_it():
    player = hired()
    open_the_wolfs_pen(player)
    player.walk(11, 16)
    player.talk(*MAUD, "The wolf in the pens", "What do you want", "Show me", "I found nothing")
    assert player.ending == "Nothing Found"


def test_a_witness_who_was_called_a_liar_gives_nothing():
    player = hired()
    player.talk(*TIB, "You could hear")
    player.walk(*WEIR)
    player.talk(*MAUD, "You could hear")
    assert not any("behind your back" in each.label for each in player.talk(*TIB).question.options)
