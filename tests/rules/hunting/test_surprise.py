"""Blows at the unaware, what passing them earns, and how a beaten foe leaves a fight."""

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.formulas.stealth import FAR_BENEATH
from arion.rules.monsters.credit import CLEAR
from arion.rules.monsters.morale import LAST_GASP
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    count,
    figures,
    group,
    rig,
    waiting,
    wield,
)
from support.scenes import do, enact, give, invent, kinds, monster, refreshed
from tests.rules.hunting.stalking import BITE, corridor, experience, follow, lair, stages

FEW_TURNS = 8


def armed(rows="#@z#", pair="human:fighter", **options):
    game = lair(rows, hero=pair, **{"light": "lit"} | options)
    wield(game, 10)
    do(game, "order", choice="attack")
    return game


@pytest.mark.parametrize(("pair", "times"), [("human:fighter", 2), ("human:rogue", 4)])
@pytest.mark.parametrize("state", ["asleep", "busy", "suspicious"])
def test_a_blow_at_the_unaware_does_double_and_a_rogues_fourfold_once(pair, times, state):
    game = armed(pair=pair)
    group(game).state = state
    assert (game.view().foes[0].surprise, game.view().encounter.odds.percent) == (times, 100)
    first, second = do(game, "attack"), do(rig(game, 0.3), "attack")
    assert figures(first, "hit") == [times * figures(second, "hit")[0]]
    assert ("surprise_hit" in kinds(first), "surprise_hit" in kinds(second)) == (True, False)


@pytest.mark.parametrize(("state", "lands"), [("busy", True), ("searching", False)])
@pytest.mark.parametrize("verb", ["attack", "fire"])
def test_it_always_lands_and_those_who_search_are_not_unaware(verb, state, lands):
    game = armed()
    dart = (
        invent(game, "ammunition", missile="dart", damage=4, weight=0) if verb == "fire" else None
    )
    group(game).state = state
    assert ("hit" in kinds(do(rig(game, 0.9), verb, dart))) == lands


def test_coming_on_the_unaware_is_an_encounter_only_when_they_are_faced():
    game = lair("#####", "#@..#", "##z##", light="lit", luck=HIGHEST)
    do(game, "forward")
    assert (game.view().encounter, game.view().facing) == (None, "east")
    assert kinds(do(game, "turn_right")) == ["encounter", "upon_unaware"]


@pytest.mark.parametrize(("hit_points", "is_silent"), [(20, True), (21, False)])
def test_a_kill_in_one_blow_is_silent(hit_points, is_silent):
    game = armed("#z.@n#", n=monster(count=2, asleep=True), foe={"hit_points": hit_points})
    outcome = do(rig(game, 0.5, checks=LOWEST), "attack")
    assert ("silent_kill" in kinds(outcome)) == is_silent
    assert [each.state == "asleep" for each in game.state.level.groups] == [is_silent] * 2


def passage(**options):
    """The party has crept past a group in a side room, and well clear."""
    rows = (
        "#" * (CLEAR + 8),
        "#@" + "." * (CLEAR + 5) + "#",
        "####.".ljust(CLEAR + 8, "#"),
        "####n".ljust(CLEAR + 8, "#"),
        "#" * (CLEAR + 8),
    )
    foe = {"experience": 21, "hit_points": 5} | options.pop("foe", {})
    game = lair(*rows, foe=foe, **{"n": monster(count=2, asleep=True)} | options)
    do(game, "sneak")
    return game, [e for _ in range(CLEAR + 4) for e in do(game, "forward").events]


def slay(game):
    game.state.party.at = Cell(4, 2)
    while game.state.level.groups:
        game.state.party.facing = game.state.party.at.direction_to(group(game).at)
        enact(game, {"effect": "bolt", "damage": 999})


def test_passing_a_group_unnoticed_gives_half_its_experience_once_and_the_kill_the_rest():
    game, events = passage()
    assert (count(events, "slipped_past"), experience(game)) == (1, 2 * 10)
    for verb in ("back", "forward"):
        for _ in range(CLEAR + 4):
            do(game, verb)
    assert experience(game) == 2 * 10
    slay(game)
    assert experience(game) == 2 * 21


def test_a_rogue_has_four_fifths_for_passing_and_no_more_than_the_whole_in_all():
    game, _ = passage(hero="human:rogue")
    assert experience(game) == 2 * 16
    slay(game)
    assert experience(game) == 2 * 21


def test_nothing_is_earned_for_passing_what_was_never_known_to_be_there_or_meant_no_harm():
    for foe in ({"loudness": 0}, {"habits": ["peaceful"]}):
        assert experience(passage(foe=foe)[0]) == 0


@pytest.mark.parametrize(
    ("foe", "level"), [({"habits": ["stationary"]}, 1), ({"families": ["animal"]}, 1 + FAR_BENEATH)]
)
def test_nor_for_passing_one_that_saw_the_party_whether_it_stood_or_ran(foe, level):
    game, events = passage(n=monster(facing="north"), foe=foe, level=level, light="lit")
    assert (count(events, "slipped_past"), group(game).credit) == (0, "forfeit")


def test_a_change_of_shape_does_not_make_a_group_worth_its_experience_again():
    game, _ = passage()
    game.state.party.at = Cell(4, 2)
    do(game, "turn_right")
    enact(game, {"effect": "polymorph"})
    assert (group(game).kind != "dummy", group(game).credit) == (True, "half")


@pytest.mark.parametrize("seed", range(12))
def test_a_group_never_gives_more_than_its_whole_however_it_is_passed_routed_and_slain(seed):
    rng = Rng(seed)
    foe = {"hit_points": 12, "courage": rng.choice([10, 40, 100])} | rng.choice([LIVING, {}])
    game, _ = passage(foe=foe, n=monster(count=3, asleep=True), seed=seed, luck=None)
    for _ in range(60):
        if not game.state.level.groups:
            break
        party, level = game.state.party, game.state.level
        beside = [at for at in group(game).at.neighbours() if level.terrain(at).glyph == "."]
        party.at = rng.choice([*beside, *beside, Cell(1, 1), Cell(CLEAR + 5, 1)])
        party.at = beside[0] if party.at == group(game).at else party.at
        party.facing = party.at.direction_to(group(game).at)
        enact(refreshed(game), {"effect": "bolt", "damage": rng.between(1, 8)})
        waiting(game, rng.below(3))
    assert 0 < experience(game) <= 3 * 21


def test_those_far_beneath_the_party_keep_out_of_its_way_until_they_are_struck():
    def meeting(level):
        foe = {"attacks": [BITE], "families": ["animal"]}
        return lair(corridor(2, beyond=3), foe=foe, light="lit", level=level)

    assert count(waiting(meeting(FAR_BENEATH), 6), "hurt")
    game = meeting(FAR_BENEATH + 1)
    assert stages(follow(game, 3))[-1] == "fleeing"
    assert not count(waiting(game, 20), "hurt")


def beaten(rows, foe=None, **options):
    foe = {"hit_points": 100, "courage": 10, "experience": 40, "attacks": [BITE]} | (foe or {})
    game = lair(rows, foe=foe, **{"light": "lit"} | options)
    return game, enact(game, {"effect": "bolt", "damage": 20})


def test_one_that_yields_is_worth_the_whole_gives_up_what_it_has_and_is_worth_no_more():
    game, _ = beaten("#@m..#", LIVING | {"treasure": 100}, luck=0.3)
    assert "foe_yields" in kinds(do(game, "wait"))
    assert (experience(game), game.view().foes[0].hostile) == (40, False)
    assert game.view().underfoot
    piles = repr(game.state.level.piles)
    enact(game, {"effect": "bolt", "damage": 999}, choice="yes")
    assert (game.state.level.groups, experience(game)) == ([], 40)
    assert repr(game.state.level.piles) == piles


def test_the_party_turns_from_one_that_yields_to_a_foe_at_its_back():
    foe = LIVING | {"hit_points": 100, "courage": 10, "attacks": [BITE]}
    game = lair("#z.@m..#", foe=foe, light="lit", luck=0.3)
    wield(game, 30)
    behind = next(each for each in game.state.level.groups if each.at.x == 1)
    behind.state = "hunting"
    assert "foe_yields" in kinds(do(game, "attack"))
    assert game.view().facing == "west"
    assert not do(game, "attack").question


def test_one_that_escapes_is_worth_half_and_raises_the_alarm():
    game, _ = beaten("#@m......z#", {"families": ["animal"]})
    sleeper = group(game, 1)
    assert count(waiting(game, FEW_TURNS), "foe_escapes") == 1
    assert (game.state.level.groups, experience(game)) == ([sleeper], 20)
    assert sleeper.state in ("searching", "hunting")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("body", [LIVING, {"families": ["animal"]}], ids=["hands", "paws"])
@pytest.mark.parametrize("chased", [False, True])
def test_a_beaten_foe_is_gone_or_has_yielded_within_a_few_turns(seed, body, chased):
    game, _ = beaten(corridor(1, beyond=30), body, seed=seed, luck=None)
    for _ in range(FEW_TURNS):
        do(game, "forward" if chased and not game.view().encounter else "wait")
    assert not any(foe.hostile for foe in game.view().foes)
    assert all(each.attitude == "ignores" for each in game.state.level.groups)


def test_one_that_may_not_leave_the_level_turns_at_bay_and_keeps_what_it_carries():
    game, _ = beaten(corridor(1, beyond=30))
    group(game).loot.append(give(lair("#@#"), "apple"))
    assert stages(follow(game, FEW_TURNS + LAST_GASP, "forward")) == ["fleeing", "hunting"]
    assert group(game).loot
