import pytest

from arion.core.geometry import Cell
from arion.rules.heroes import needs
from support.scenes import (
    alerted,
    amounts,
    arena,
    do,
    enact,
    give,
    kinds,
    repeat,
    scene,
    strip,
    truth,
)


def afflict(game, condition, turns=500):
    return enact(game, {"effect": "condition", "condition": condition, "turns": turns})


@pytest.mark.parametrize(
    ("supply", "shown", "warnings", "verb", "fare"),
    [
        ("food", "hunger", ["hungry", "starving"], "eat", "ration"),
        ("water", "thirst", ["thirsty", "parched"], "swig", "waterskin"),
    ],
)
def test_a_need_warns_twice_and_then_hurts_until_it_is_met(supply, shown, warnings, verb, fare):
    game = strip(scene("#@#"))
    setattr(game.state.party, supply, needs.HUNGRY + 1)
    told = [kind for _ in range(needs.HUNGRY + 30) for kind in kinds(do(game, "wait"))]
    assert list(dict.fromkeys(told)) == [*warnings, "wasting"]
    assert getattr(game.view(), shown) == warnings[1]
    assert game.view().party[0].hp < game.view().party[0].max_hp
    do(game, verb, give(game, fare))
    assert getattr(game.view(), shown) in ("fed", "quenched")


@pytest.mark.parametrize("automatic", [True, False])
def test_plain_food_and_drink_are_taken_unasked_if_that_is_set(automatic):
    game = scene("#@#")
    game.set_automatic(automatic)
    game.state.party.food = game.state.party.water = needs.HUNGRY + 3
    told = {event.kind for event in repeat(game, 6, "wait")}
    assert ({"ate", "drank"} <= told, {"hungry", "thirsty"} <= told) == (automatic, not automatic)


def test_nothing_unknown_or_doubtful_is_taken_unasked():
    game = strip(scene("#@#"))
    for kind in ("mushroom_of_plenty", "potion_of_water", "mouldy_loaf", "wine"):
        give(game, kind)
    game.state.party.food = game.state.party.water = 5
    repeat(game, 10, "wait")
    assert len(game.items()) == 4


def test_standing_water_can_be_drunk():
    game = strip(scene("#@~#"))
    game.state.party.water = 500
    game.send(do(game, "swig").question.options[0].command)
    assert game.view().thirst == "quenched"


def test_wounds_heal_with_time():
    game = scene("#@#")
    truth(game).hero.hp = 1
    for _ in range(needs.HEALING_TURNS):
        do(game, "wait")
    assert game.view().party[0].hp == game.view().party[0].max_hp


@pytest.mark.parametrize("condition", ["poison", "fear", "blindness", "deafness", "confusion"])
def test_an_affliction_is_shown_while_it_lasts_and_wears_off(condition):
    game = scene("#@#")
    assert afflict(game, condition, 3).alarming
    for _ in range(3):
        assert [(c.id, c.harmful) for c in game.view().party[0].conditions] == [(condition, True)]
        do(game, "wait")
    assert game.view().party[0].conditions == ()


def test_poison_hurts_each_turn_until_it_is_cured():
    game = scene("#@#")
    afflict(game, "poison")
    before = game.view().party[0].hp
    for _ in range(5):
        do(game, "wait")
    assert game.view().party[0].hp == before - 5
    do(game, "swig", give(game, "potion_of_cure_poison"))
    assert "poison_burns" not in kinds(do(game, "wait"))


@pytest.mark.parametrize("condition", ["fear", "confusion", "blindness"])
def test_fear_confusion_and_blindness_halve_the_chance_to_hit(condition):
    game = alerted(arena("#@m#"))
    before = game.view().encounter.odds.percent
    do(game, "attack")
    afflict(game, condition)
    assert game.view().encounter.odds.percent == pytest.approx(before / 2, abs=2)


def test_the_blind_see_nothing_but_still_hear_and_feel_the_exits():
    game = arena("#.@.m#", foe={"loudness": 9})
    afflict(game, "blindness")
    view = game.view()
    assert (view.blind, view.foes, len(view.sounds)) == (True, (), 1)
    assert [way.direction for way in view.exits] == ["east", "west"]


def test_the_confused_stagger():
    game = scene("#.@.#", facing="north")
    afflict(game, "confusion")
    places = set()
    for _ in range(30):
        assert not do(game, "forward").refused
        places.add(game.view().at)
    assert places > {Cell(2, 1)}


@pytest.mark.parametrize("condition", ["paralysis", "sleep"])
def test_the_helpless_lose_their_turns(condition):
    game = scene("#@#")
    afflict(game, condition, 6)
    assert (game.view().turn, game.view().party[0].conditions) == (7, ())


def test_a_blow_ends_sleep_but_not_paralysis():
    def bites(condition):
        game = arena("#@m#", foe={"attacks": [{"verb": "bites", "damage": 2}]}, level=20)
        return len(amounts(afflict(game, condition, 12).events, "hurt"))

    assert bites("sleep") <= 1 < 5 < bites("paralysis")
