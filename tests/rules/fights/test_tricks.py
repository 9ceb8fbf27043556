"""No trick beats playing."""

import pytest

from arion.core.geometry import Cell
from arion.rules.monsters.dispositions import provoke
from arion.world.terrain import Terrain
from support import cheats
from support.cheats import TRICKS, measure
from support.duels import Duel, in_lair
from support.fights import brute, fight, lost, teach, use
from support.rigging import LIVING, LOWEST, count, figures, group, hero, hitting, rig, waiting
from support.scenes import DUMMY, amended, do, enact, kinds, refreshed, truth

ZAP = {"effect": "bolt", "damage": 10}
STUN = {"effect": "condition", "condition": "stun", "turns": 2, "on": "foe", "potency": 100}


@pytest.mark.parametrize(("name", "tries"), [("ladder", 10), ("ladder, from a boss", 2)])
def test_the_ladder_wins_at_most_once_in_ten(name, tries):
    wins, harm = measure(TRICKS[name].arrange, TRICKS[name].script, range(tries), 500)
    assert wins <= tries // 10
    assert harm > 100


def test_buying_titans_beats_the_tarrasque_at_most_once_in_ten():
    wins = 0
    for seed in range(10):
        game = in_lair("tarrasque", seed=seed)
        assert cheats.buy(game, "storm_titan", 3) <= 1
        wins += Duel(game, "tarrasque", answers=False).fight()
    assert wins <= 1


def test_running_and_casting_saves_under_two_fifths_of_the_harm():
    trick = TRICKS["run and cast"]
    (_, standing), (_, running) = (measure(trick.arrange, s) for s in (trick.honest, trick.script))
    assert running > 0.6 * standing > 0


@pytest.mark.parametrize(
    "name", ["door", "pillar, with the slow", "surprise again", "bars", "water", "rooted"]
)
def test_a_foe_too_strong_to_fight_is_not_worn_down_from_safety(name):
    assert measure(TRICKS[name].arrange, TRICKS[name].script, range(2), 350)[0] == 0


@pytest.mark.parametrize("name", ["spear, at the slow", "bashing", "stunning talents", "parrying"])
def test_nor_held_off_for_nothing(name):
    assert measure(TRICKS[name].arrange, TRICKS[name].script, range(3))[1] > 80


def test_a_hunter_follows_up_a_ladder():
    game = TRICKS["ladder"].arrange(1)
    foe = group(game)
    assert "foe_follows" in kinds(do(game, "up"))
    assert game.state.level.groups == [foe]
    assert foe.at != game.view().at
    assert all(foe not in level.groups for level in game.state.levels.values() if level.floor == 2)


def test_one_that_is_left_alone_mends_even_while_it_hunts():
    game = fight(foe={"hit_points": 60})
    enact(game, ZAP)
    waiting(game, 10)
    assert lost(game) == 10
    waiting(game, 10)
    assert lost(game) == 0


def test_one_that_has_lost_the_party_in_the_dark_stays_wary_until_it_has_healed():
    game = fight("#@m.#", foe=LIVING | {"pace": 1})
    enact(game, ZAP)
    group(game).state = "busy"
    foe = game.view().foes[0]
    assert ("wary" in foe.states, foe.surprise) == (True, 1)
    game.state.turn += 80
    assert game.view().foes[0].surprise > 1


def test_cover_is_given_up_as_soon_as_there_is_a_way_to_the_party():
    game = fight("#@=.m#")
    assert "foe_takes_cover" in kinds(enact(game, ZAP))
    assert count(enact(game, ZAP).events, "foe_takes_cover") == 0
    assert "in cover" in game.view().foes[0].states
    game.state.level.set_terrain(Cell(2, 1), Terrain.FLOOR)
    do(game, "wait")
    assert "in cover" not in game.view().foes[0].states


def test_the_slow_are_goaded_into_a_run_until_they_have_struck():
    game = teach(fight("#@......m#", foe=hitting(1) | {"pace": 25}), ZAP)
    told = [kind for _ in range(3) for kind in kinds(do(game, "talent", choice="knack"))]
    assert told.count("foe_goaded") == 1
    assert count(waiting(game, 7), "hurt") == 1
    assert count(waiting(game, 2), "hurt") <= 1


@pytest.mark.parametrize("condition", ["stun", "sleep", "snared"])
def test_a_foe_that_has_just_been_held_cannot_be_held_again_and_is_not_thought_immune(condition):
    game = teach(fight(foe=hitting(1)), STUN | {"condition": condition})
    do(game, "talent", choice="knack")
    do(game, "wait")
    told = [kinds(do(game, "talent", choice="knack")) for _ in range(4)]
    assert ["unaffected" in each for each in told] == [True, True, True, False]
    assert f"wards {condition}" not in game.state.knowledge.monsters["dummy"].facts


def test_a_foe_is_shaken_off_once_in_a_fight():
    game = fight("#........@m#", foe=brute(50, 1, courage=0))
    do(game, "run")
    assert group(game).state == "searching"
    while group(game).at.steps_to(game.view().at) > 1:
        do(game, "wait")
    do(game, "run")
    assert group(game).at.steps_to(game.view().at) == 1


def test_a_bribe_is_weighed_once_and_never_by_the_wounded():
    for wounded in (False, True):
        game = fight(foe=LIVING | {"friendliness": 2})
        game.state.party.gold = 999
        if wounded:
            enact(game, ZAP)
        else:
            do(rig(game, LOWEST), "give", choice="gold", text="50")
        assert "bribe_spurned" in kinds(do(game, "give", choice="gold", text="50"))


def test_there_is_one_follower_and_never_one_above_the_hero():
    for level, refusals in ((2, ["too_proud_to_follow"] * 2), (3, ["joined", "one_follower"])):
        game = fight("#m@m#", foe={"depth": [3, 3], "pace": 1}, level=level, aware=False)
        for each in game.state.level.groups:
            each.attitude, each.state = "helps", "busy"
        told = []
        for _ in "12":
            told.append(kinds(do(game, "smile", choice="recruit"))[0])
            do(game, "turn_left"), do(game, "turn_left")
        assert told == refusals


@pytest.mark.parametrize(
    "ending",
    [
        [ZAP | {"damage": 999}],
        [{"effect": "rout"}, ZAP | {"damage": 999}],
        [{"effect": "shove"}, {"effect": "shove"}, ZAP | {"damage": 999}],
        [{"effect": "spread", "cloud": "fire"}, ZAP | {"damage": 999}],
    ],
)
def test_a_foe_that_was_crept_past_is_worth_its_experience_once_however_it_ends(ending):
    game = fight("#@mW#", foe={"hit_points": 3, "experience": 12})
    group(game).credit, hero(game).experience = "half", 6
    use(game, *ending)
    waiting(refreshed(game), 5)
    assert (game.state.level.groups, hero(game).experience) == ([], 12)


def test_there_is_one_conjured_servant_at_a_time():
    game = teach(fight("#@.#"), {"effect": "conjure", "monsters": ["dummy"], "turns": 9})
    for _ in range(3):
        do(game, "talent", choice="knack")
    assert len(game.view().party) == 2


def _followed(foe, damage):
    game = fight("#m@m#", foe=hitting(damage) | {"pace": 1}, aware=False, luck=0.2)
    group(game, 1).attitude = "helps"
    do(game, "smile", choice="recruit")
    game.content = amended(game.content, monsters={"other": DUMMY | foe})
    group(game).kind = group(game).members[0].kind = "other"
    provoke(truth(game), group(game))
    return game


def test_a_follower_strikes_no_harder_than_a_hireling_of_its_level():
    harms = [figures(do(_followed({}, damage), "wait"), "hit") for damage in (6, 10, 100)]
    assert harms == [[6], [10], [10]]


def test_it_cowers_before_a_boss_and_takes_none_of_its_blows():
    game = _followed({"habits": ["boss"]} | hitting(1), 5)
    events = waiting(rig(game), 8)
    assert (count(events, "afflicted"), lost(game)) == (1, 0)
    assert {event.hero for event in events if event.kind == "hurt"} == {0}
