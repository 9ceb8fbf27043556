"""Monsters' light moves, their phases, and what a group does for another."""

import pytest

from arion.core.geometry import Cell
from support.fights import fight, light
from support.rigging import LIVING, band, count, group, hero, hitting, waiting
from support.scenes import amended, do, enact, kinds, monster

ZAP = {"effect": "bolt", "damage": 1}
STILL = {"habits": ["stationary"]}


def made(game, turns=2):
    return sum(event.kind in ("foe_moves", "foe_casts") for event in waiting(game, turns))


@pytest.mark.parametrize(
    ("when", "suits", "does_not"),
    [
        ("adjacent", ["#@m#"], ["#@.m#"]),
        ("apart", ["#@.m#"], ["#@m#"]),
        ("in_line", ["#@..m#"], ["#####", "#@..#", "#..m#", "#####"]),
    ],
)
def test_a_move_waits_for_its_occasion(when, suits, does_not):
    foe = light(ZAP, when=[when]) | STILL
    assert (made(fight(*suits, foe=foe)), made(fight(*does_not, foe=foe))) == (2, 0)


def test_or_for_a_wound_on_either_side():
    for when, wounded in (("hurt", lambda game: group(game).members[0]), ("foe_hurt", hero)):
        game = fight(foe=light(ZAP, when=[when]) | {"hit_points": 100})
        assert not made(game)
        wounded(game).hp = 40
        assert made(game)


def test_and_then_for_its_recovery():
    assert made(fight(foe=light(ZAP, recovery=4)), 12) == 3


def test_nobody_heals_at_full_health_or_renews_a_boon():
    assert not made(fight(foe=light({"effect": "heal", "amount": 5, "on": "ally"})), 5)
    assert (
        made(fight(foe=light({"effect": "condition", "condition": "haste", "turns": 50})), 5) == 1
    )


def test_a_healer_mends_another_group():
    game = fight("#@mm#", foe=light({"effect": "heal", "amount": 5, "on": "ally"}))
    group(game).members[0].hp = 10
    assert [event.foe for event in waiting(game, 1) if event.kind == "foe_healed"] == [
        group(game).id
    ] * 2


def test_a_shield_steps_in_before_a_caster():
    game = fight("#@mm#", foe=light({"effect": "swap", "with_ally": True}, when=["ally_engaged"]))
    caster, shield = game.state.level.groups
    caster.kind = caster.members[0].kind = "giant_rat"
    caster.energy = -999
    assert "foe_steps_in" in kinds(do(game, "wait"))
    assert (shield.at.x, caster.at.x) == (2, 3)


def test_a_runner_fetches_help_and_the_band_is_worth_no_more_for_having_split():
    foe = light({"effect": "fetch"}, recovery=99) | {"hit_points": 5, "treasure": 100}
    rows = ("#" * 16, "#@m............#", "#..#########..z#", "#" * 16)
    game = fight(*rows, foe=foe | {"hearing": -30}, m=band(2), z=monster(asleep=True))
    band_, sleeper = game.state.level.groups
    sleeper.state = "asleep"
    assert "foe_runs_for_help" in kinds(do(game, "wait"))
    waiting(game, 14)
    assert sleeper.state != "asleep"
    game.state.level.groups.remove(sleeper)
    enact(game, {"effect": "bolt", "damage": 99, "on": "all"})
    waiting(game, 15)
    enact(game, {"effect": "bolt", "damage": 99, "on": "all"})
    assert (band_.members, game.state.level.groups, hero(game).experience) == ([], [], 20)
    assert sum(map(len, game.state.level.piles.values())) == 1


def test_those_whom_a_monster_summons_are_worth_nothing():
    game = fight(foe=light({"effect": "summon", "monster": "imp_of_straw"}, recovery=99))
    straw = {"description": "", "depth": [1, 1], "hit_points": 1, "armour": 0, "skill": 0}
    straw |= {"experience": 50, "treasure": 100, "noise": "rattling", "loudness": 0}
    game.content = amended(game.content, monsters={"imp_of_straw": straw})
    assert "summoned" in kinds(do(game, "wait"))
    assert "slain" in kinds(enact(game, {"effect": "bolt", "damage": 9, "on": "all"}))
    assert (hero(game).experience, game.state.level.piles) == (0, {})


def test_each_phase_begins_once_and_brings_its_own_moves():
    foe = light(ZAP, phases=[2]) | {"hit_points": 100}
    game = fight(foe=foe | {"phases": [{"below": 50, "begins": "It cracks."}]})
    assert (made(game), game.view().foes[0].phase) == (0, (1, 2))
    assert "phase_begins" in kinds(enact(game, ZAP | {"damage": 60}))
    events = waiting(game, 3)
    assert (count(events, "phase_begins"), count(events, "foe_moves")) == (0, 3)


def test_a_routed_group_comes_back_and_is_not_routed_twice():
    game = fight("#@m" + "." * 9 + "#", foe=LIVING | hitting(1))
    assert "foe_flees" in kinds(enact(game, {"effect": "rout"}))
    waiting(game, 14)
    assert (group(game).at, hero(game).experience) == (Cell(2, 1), 0)
    assert "unaffected" in kinds(enact(game, {"effect": "rout"}))


def test_a_group_raises_the_alarm_once_in_a_fight():
    game = fight(foe=light({"effect": "din", "loudness": 20}))
    assert sum(kinds(do(game, "wait")).count("foe_moves") for _ in range(10)) == 1
