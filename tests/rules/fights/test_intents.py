"""A foe shows what it will do, and does it."""

import pytest

from arion.core.rng import Rng
from support.fights import fight, harm_in, heavy, light, wound_up
from support.rigging import LIVING, band, group, hero, hitting, lying, rig, wield
from support.scenes import do, enact, kinds, refreshed, truth

ZAP = {"effect": "bolt", "damage": 7}
BLOWS = {"hurt", "critically_hurt", "touched", "missed", "all_missed", "parried", "fumbled"}
BLOWS |= {"foe_hurt_by_fumble"}
MOVES = {"foe_moves", "foe_casts"}


def intent(game):
    return game.view().foes[0].intent


def any_foe(rng):
    moves = light(ZAP, chance=25, magic=rng.one_in(2))["moves"]
    marks = rng.choice(["ahead", "line", "cone", "spot"])
    moves |= heavy(ZAP, marks=marks, turns=rng.between(1, 2), recovery=5)["moves"]
    habits = rng.choice([[], [], ["keeps_away"], ["stationary"], ["opens_doors"]])
    entry = {"pace": rng.choice([40, 75, 100, 150, 250]), "habits": habits, "moves": moves}
    return LIVING | hitting(1) | entry


@pytest.mark.parametrize("seed", range(20))
def test_the_intent_shown_is_what_it_does_if_the_party_waits(seed):
    rng = Rng(seed)
    row = f"#.@{'.' * rng.below(7)}m..#"
    game = fight(row, foe=any_foe(rng), m=band(rng.between(1, 5)), luck=None, seed=seed)
    group(game).fatigue = 15
    do(game, "wait")
    for _ in range(25):
        view = refreshed(game).view()
        foe, told = view.foes[0], set(kinds(do(game, "wait")))
        nearer = view.at.steps_to(foe.at) - view.at.steps_to(group(game).at)
        match foe.intent and foe.intent.kind:
            case "attack":
                assert told & BLOWS and not told & MOVES
            case "approach":
                assert nearer > 0 and not told & MOVES
            case "move":
                assert told & MOVES
            case "wind_up":
                assert bool(told & MOVES) == (view.wind_ups[0].turns == 1) and not told & BLOWS
            case "pause":
                assert not (told & (BLOWS | MOVES) or nearer)


def test_how_hard_it_strikes_is_shown_only_once_that_is_known():
    game = fight(foe=hitting(8))
    assert (intent(game).kind, intent(game).harm) == ("attack", None)
    felt = harm_in(do(game, "wait").events)
    assert intent(game).harm == (felt, felt)


def test_so_is_a_move_with_what_else_it_does():
    fear = {"effect": "condition", "condition": "fear", "turns": 1, "on": "foe"}
    game = wound_up(foe=heavy(ZAP | {"per_level": 2}, fear, recovery=0) | {"depth": [3, 3]})
    assert (intent(game).text, intent(game).harm, intent(game).detail) == ("Smash", None, "")
    assert harm_in(do(game, "wait").events) == 11
    while not game.view().wind_ups:
        do(game, "wait")
    assert intent(game).harm == (11, 11)
    assert "afraid" in intent(game).detail


@pytest.mark.parametrize(("pace", "text"), [(200, "Hits, twice"), (300, "Hits, 3 times")])
def test_a_fast_foe_shows_how_often_it_will_strike(pace, text):
    assert intent(fight(foe=hitting(1) | {"pace": pace})).text == text


def test_one_that_casts_and_strikes_in_one_turn_shows_both():
    game = fight(foe=hitting(1) | light(ZAP, verb="hums") | {"pace": 200})
    do(game, "wait")
    assert intent(game).text == "Hums, and attacks"


def test_it_shows_that_it_will_pick_up_a_weapon():
    game = fight("#@.wm#", foe=LIVING | hitting(1), w=lying("dagger"))
    do(game, "wait")
    assert intent(game).text == "Reaches for a weapon"
    assert "foe_arms" in kinds(do(game, "wait"))


def test_one_that_is_beaten_shows_that_it_will_run():
    game = fight(foe=hitting(1) | {"hit_points": 100, "courage": 10})
    group(game).provoked, group(game).members[0].hp = True, 50
    assert intent(game).kind == "flee"
    assert "foe_flees" in kinds(do(game, "wait"))


def test_one_behind_bars_threatens_nothing():
    assert intent(fight("#@=m#", foe=hitting(1) | {"pace": 300})).kind == "pause"


def test_the_rest_of_a_band_still_show_their_plan_while_its_leader_is_stunned():
    game = fight(foe=hitting(1) | light(ZAP), m=band(2))
    group(game).members[0].conditions["stun"] = 9
    do(game, "wait")
    assert intent(game).kind == "move"


def test_the_unaware_show_no_intent():
    assert intent(fight("#@...m#", foe=hitting(1), aware=False)) is None


def test_a_wind_up_in_the_dark_is_heard_but_neither_named_nor_weighed():
    game = wound_up(light="dark")
    (heard,) = game.view().wind_ups
    assert (heard.seen, heard.name, heard.harm, heard.threatens) == (False, "Something", None, True)
    outcome = do(game, "parry")
    assert not any("smash" in event.text or "dummy" in event.text for event in outcome.events)
    assert all(event.by is None and event.at is None for event in outcome.events)
    assert not any(memory.moves for memory in game.state.knowledge.monsters.values())


def test_nothing_is_told_of_a_wind_up_that_is_neither_seen_nor_heard():
    game = wound_up("#@m" + "." * 30 + "#", light="dark")
    game.state.party.at = game.state.party.at.step(game.view().facing, 30)
    assert not game.view().wind_ups
    assert kinds(do(game, "wait")) == []


def test_a_bash_is_offered_until_the_foe_is_known_to_be_proof_against_it():
    def offered():
        return "bash" in [answer.id for answer in game.view().wind_ups[0].answers]

    game = wound_up(foe=heavy(turns=3) | {"wards": ["stun"]})
    assert offered()
    enact(game, {"effect": "evaluate"})
    assert not offered()


@pytest.mark.parametrize("verb", ["attack", "wait", "parry"])
@pytest.mark.parametrize("facing", ["east", "west"])
def test_between_two_foes_the_party_keeps_facing_the_one_that_it_is_fighting(verb, facing):
    game = rig(fight("#m@m#", foe=hitting(1), facing=facing))
    for _ in range(6):
        do(refreshed(game), verb)
        assert game.view().facing == facing


def test_even_if_that_one_is_further_off():
    game = fight("#m@..m#", foe=hitting(1) | {"habits": ["stationary"]})
    while game.view().facing != "east":
        do(game, "turn_left")
    enact(game, ZAP)
    assert game.view().facing == "east"
    do(game, "wait")
    assert game.view().facing == "west"


def test_and_when_it_has_stepped_aside_from_that_ones_blow():
    rows = ("#######", "#..m..#", "#.m@..#", "#.....#", "#######")
    game = fight(*rows, foe=hitting(1), facing="north")
    wield(game)
    fought = truth(game).party.foe
    do(game, "step_right")
    assert game.view().encounter.foe.id == fought
    assert hero(game).hp > 0


def test_even_a_fast_foe_that_finds_the_party_beside_it_shows_its_intent_first():
    game = fight(foe=hitting(1) | {"pace": 300}, aware=False)
    assert not harm_in(do(game, "wait").events)
    assert intent(game).kind == "attack"
