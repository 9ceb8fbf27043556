"""What the cards and the fight bar say of a talent or a move is what then happens."""

import pytest

from support.fights import fight, heavy, teach, wound_up
from support.rigging import group, hero
from support.scenes import do, kinds


def card(game):
    return next(each for each in game.sheet().talents if each.id == "knack").workings


def condition(name, **fields):
    return {"effect": "condition", "condition": name, "turns": 2} | fields


@pytest.mark.parametrize("swift", [False, True])
def test_a_boon_covers_as_many_turns_as_its_card_says(swift):
    game = teach(fight(), condition("warded"), swift=swift)
    start = game.state.turn
    do(game, "talent", choice="knack")
    while "warded" in hero(game).conditions:
        do(game, "wait")
    assert f"warded for {game.state.turn - start} turns" in card(game)


def test_a_card_says_what_a_talent_needs():
    game = teach(fight(), {"effect": "shoot"}, when=["in_line", "foe_hurt"])
    assert "Needs a launcher, ammunition and a foe in line and below half health" in card(game)


@pytest.mark.parametrize(("potency", "doubt"), [(100, ""), (40, ", may be resisted")])
def test_a_card_says_what_a_condition_means_and_whether_it_is_sure(potency, doubt):
    stun = condition("stun", on="foe", potency=potency)
    game = teach(fight(), {"effect": "strike", "then": [stun]})
    assert card(game).endswith(f"Off balance: cannot act{doubt}")


def test_a_card_says_whom_a_cloud_harms():
    game = teach(fight(), {"effect": "spread", "cloud": "hallowed", "at": "self"})
    assert "holy damage to foes in it" in card(game)


def test_the_chant_of_a_muted_foe_is_shown_to_be_in_vain():
    game = wound_up(foe=heavy(magic=True))
    assert not game.view().wind_ups[0].detail
    group(game).members[0].conditions["muted"] = 9
    assert game.view().wind_ups[0].detail == "its magic fails while it is muted"
    assert "foe_miscasts" in kinds(do(game, "wait"))


def test_many_kinds_of_blow_are_counted_rather_than_listed():
    attacks = [{"verb": verb, "damage": 1} for verb in ("bites", "gores", "kicks")]
    game = fight(foe={"attacks": attacks})
    do(game, "wait")
    assert game.view().foes[0].intent.text == "Attacks in 3 ways"
