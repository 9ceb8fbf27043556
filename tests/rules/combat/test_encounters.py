from statistics import mean

import pytest

from arion.core.geometry import Cell
from arion.rules.combat.blows import absorbed
from support.rigging import MIDDLING, rig
from support.scenes import (
    alerted,
    amounts,
    arena,
    do,
    facts,
    give,
    invent,
    is_about,
    kinds,
    put_on,
    repeat,
    scene,
    strip,
    truth,
)

STEADY = {"str": 10, "dex": 10, "spe": 10}
BITER = {"attacks": [{"verb": "bites", "damage": 10}]}


def armed(game, damage=10, **details):
    """With a weapon that always rolls the same, and nothing else but a light."""
    invent(strip(game), "weapon", called="rod", damage=damage, weight=0)
    put_on(game, "glowstone")
    put_on(game, "rod", **details)
    return game


def hits(game, times=8, verb="attack", item=None):
    return set(amounts(repeat(game, times, verb, item), "hit"))


def test_a_foe_on_the_next_cell_starts_an_encounter_and_the_party_turns_to_it():
    game = arena("#####", "#@..#", "##m##", facing="east", stats={"spe": 10})
    outcome = do(game, "forward")
    encounter = game.view().encounter
    assert "encounter" in kinds(outcome)
    assert outcome.alarming
    assert game.view().facing == "south"
    assert (encounter.title, encounter.description) == ("A dummy", "Straw and sacking.")


@pytest.mark.parametrize("verb", ["attack", "forward"])
def test_attacking_or_stepping_into_a_foe_is_a_round_of_one_turn(verb):
    game = arena("#@m#")
    assert hits(game, 5, verb)
    assert (game.view().turn, game.view().at) == (5, Cell(1, 1))


def test_with_nobody_near_there_is_nothing_to_attack_or_run_from():
    game = arena("#@..m#")
    assert do(game, "attack").refused
    assert do(game, "run").refused


def test_running_steps_away_unless_there_is_nowhere_to_go():
    game = arena("#.@m#")
    do(game, "run")
    assert (game.view().at, game.view().encounter) == (Cell(1, 1), None)
    assert kinds(do(arena("#@m#"), "run")) == ["cornered"]


def test_a_foe_may_follow_one_who_runs():
    followed = 0
    for seed in range(40):
        game = arena("#...@m#", foe={"habits": []}, seed=seed, stats=STEADY)
        do(game, "wait")
        do(game, "run")
        followed += game.view().encounter is not None
    assert 8 < followed < 32


def test_the_other_commands_work_in_a_fight_and_give_the_foe_its_round():
    game = alerted(arena("#@m#", foe=BITER, level=20, stats=STEADY))
    cap, club, potion = (give(game, k) for k in ("iron_cap", "club", "potion_of_water"))
    for verb, item in (("wear", cap), ("take_off", cap), ("hold", club), ("use", potion)):
        turn = game.view().turn
        assert any(event.by for event in do(game, verb, item).events)
        assert game.view().turn == turn + 1
    assert do(game, "examine", cap).page
    assert game.view().turn == 4


@pytest.mark.parametrize(
    ("pace", "speed", "rounds"), [(100, 10, 12), (200, 10, 24), (50, 10, 6), (100, 20, 10)]
)
def test_speed_decides_who_acts_how_often(pace, speed, rounds):
    pat = {"verb": "pats", "damage": 0}
    game = arena("#@m#", foe={"pace": pace, "attacks": [pat]}, stats={"spe": speed})
    pats = len(amounts(repeat(rig(alerted(game), MIDDLING), 12, "wait"), "touched"))
    assert pats in (rounds - (speed > 10), rounds)


def test_higher_armour_class_means_fewer_hits():
    def times_bitten(armour):
        game = strip(arena("#@m#", foe=BITER | {"skill": 80}, stats=STEADY, level=30))
        do(game, "wear", invent(game, "ring", grants={"armour": armour}))
        events = repeat(game, 200, "wait")
        return sum(event.kind in ("hurt", "critically_hurt") for event in events)

    assert is_about(times_bitten(0), 200, 80)
    assert is_about(times_bitten(50), 200, 30)


def test_armour_absorbs_one_per_cent_for_every_two_points_of_its_class():
    assert [absorbed(100, armour) for armour in (-10, 0, 2, 30, 60)] == [100, 100, 99, 85, 70]
    foe = {"attacks": [{"verb": "bites", "damage": 20}]}
    game = strip(arena("#@m#", foe=foe, stats=STEADY, level=30))
    do(game, "wear", invent(game, "ring", grants={"armour": 30}))
    assert set(amounts(repeat(game, 10, "wait"), "hurt")) == {17}


def test_a_weapon_does_its_dice_and_its_bonus():
    assert hits(armed(arena("#@m#", stats=STEADY), "1d3", to_damage=4), 40) == {5, 6, 7}


def test_hidden_bonuses_count_but_do_not_show_until_identified():
    plain, fine = (armed(arena("#@m#", stats=STEADY), to_hit=n, to_damage=n) for n in (0, 5))
    assert facts(plain) == facts(fine)
    assert facts(fine)["Damage"] == "usually 10"
    assert plain.view().encounter == fine.view().encounter
    assert hits(fine) == {15}
    truth(fine).hero.equipment["weapon"].identified = True
    assert facts(fine)["Damage"] == "15"
    assert "a rod (10) (+5,+5)" in [item.name for item in fine.items()]


def test_bare_hands_strike_twice():
    game = strip(arena("#@m#", light="lit", stats={"dex": 30}))
    assert max(len(amounts(repeat(game, 1, "attack"), "hit")) for _ in range(9)) == 2


def test_the_strong_strike_more_often_and_less_so_with_a_heavy_weapon():
    def blows(strength, weight):
        game = arena("#@m#", stats={"str": strength, "dex": 30})
        do(game, "hold", invent(game, "weapon", damage=1, weight=weight))
        most = max(len(amounts(repeat(game, 1, "attack"), "hit")) for _ in range(12))
        assert most == int(facts(game)["Blows"])
        return most

    assert blows(8, 1) < blows(28, 1) > blows(28, 25)


def test_a_shield_makes_way_for_a_bow_and_comes_back_with_the_blade():
    game = scene("#@#", hero="human:ranger")
    do(game, "hold", give(game, "buckler"))
    give(game, "small_shield")
    guarded = game.view().party[0].armour
    do(game, "exchange")
    assert game.view().party[0].armour < guarded
    do(game, "exchange")
    assert game.view().party[0].armour == guarded
    assert truth(game).hero.equipment["shield"].kind == "buckler"


def test_the_second_weapon_does_nothing_until_it_is_exchanged():
    game = armed(arena("#@m#", stats=STEADY), ego="defender")
    guarded = game.view().party[0].armour
    do(game, "exchange")
    do(game, "hold", invent(game, "weapon", damage=3))
    assert hits(game) == {3}
    assert game.view().party[0].armour == 0
    do(game, "exchange")
    assert hits(game) == {10}
    assert game.view().party[0].armour == guarded


def test_a_bow_makes_a_poor_club():
    game = arena("#@m#", stats=STEADY)
    put_on(game, "short_bow", to_damage=9)
    assert max(hits(game, 20)) <= 3


@pytest.mark.parametrize(
    ("ego", "family", "multiplier"),
    [
        ("slay_dragon", "dragon", 4),
        ("slay_undead", "undead", 3),
        ("slay_evil", "evil", 2),
        ("slay_animal", "animal", 2),
        ("slay_humanoid", "humanoid", 2),
        ("frost_brand", "fiery", 1.5),
        ("flame_tongue", "frosty", 1.5),
        ("flame_tongue", "flammable", 1.5),
        ("holy_avenger", "evil", 2),
        ("holy_avenger", "undead", 3),
    ],
)
def test_an_ego_multiplies_damage_against_its_prey_alone(ego, family, multiplier):
    def damage(*families):
        game = arena("#@m#", foe={"families": families}, stats=STEADY)
        return hits(armed(game, ego=ego))

    assert damage(family, "construct") == {10 * multiplier}
    assert damage("construct") == {10}


def test_multipliers_do_not_add_up():
    game = arena("#@m#", foe={"families": ["evil", "undead"]}, stats=STEADY)
    assert hits(armed(game, ego="holy_avenger")) == {30}


@pytest.mark.parametrize(
    ("ego", "change"), [("defender", 1), ("holy_avenger", 1), ("exposure", -1)]
)
def test_a_weapon_may_raise_or_lower_armour_class(ego, change):
    game = armed(arena("#@#", stats=STEADY), ego=ego, known=True)
    assert game.view().party[0].armour * change > 0


def test_a_thrown_weapon_does_its_damage_and_is_gone():
    game = armed(arena("#@.m#", stats=STEADY | {"dex": 30}))
    before = len(game.items())
    outcome = do(game, "throw", truth(game).hero.equipment["weapon"])
    assert {"hit", "critical_hit"} & set(kinds(outcome))
    assert (len(game.items()), truth(game).level.piles) == (before - 1, {})


@pytest.mark.parametrize("multiplier", [2, 3, 4])
def test_a_launcher_multiplies_the_damage_of_its_own_ammunition(multiplier):
    game = alerted(arena("#@.m#", stats=STEADY))
    quarrels = invent(
        game, "ammunition", called="quarrel", damage=5, missile="a", count=30, weight=0
    )
    peas = invent(game, "ammunition", called="pea", damage=5, missile="b", count=30, weight=0)
    assert hits(game, 8, "fire", quarrels) == {5}
    do(game, "hold", invent(game, "launcher", missile="a", multiplier=multiplier))
    assert hits(game, 8, "fire", quarrels) == {5 * multiplier}
    assert hits(game, 8, "fire", peas) == {5}
    assert quarrels.count == 14


def test_an_arrow_flies_further_from_a_bow_and_stops_at_a_door():
    game = arena("#@.........m#", light="lit")
    arrows = give(game, "arrow", count=20)
    assert not hits(game, 5, "fire", arrows)
    put_on(game, "short_bow")
    assert hits(game, 5, "fire", arrows)
    game = arena("#@+m#")
    assert not hits(game, 5, "fire", give(game, "arrow", count=5))


def test_a_shield_bash_hurts_more_than_a_body_bash():
    def damage(shielded):
        game = strip(arena("#@m#", light="lit", stats={"dex": 30}))
        if shielded:
            put_on(game, "small_shield")
        return mean(amounts(repeat(game, 60, "bash"), "hit"))

    assert damage(True) > damage(False) + 1


def test_a_bash_may_throw_either_side_off_balance_but_never_a_deft_hero():
    def unbalanced(dexterity):
        events = repeat(arena("#@m#", stats={"dex": dexterity}), 40, "bash")
        return {event.kind for event in events if "off balance" in event.text}

    assert unbalanced(8) == {"afflicted", "foe_afflicted"}
    assert unbalanced(25) == {"foe_afflicted"}
