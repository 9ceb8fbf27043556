"""Effects on the body and mind, whom they reach, and whether they give an unknown item away."""

import pytest

from support.company import enlist
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    alone,
    band,
    bless,
    casting,
    figures,
    group,
    hero,
    noticed,
    odds,
    plain,
    shown,
    told,
)
from support.scenes import do, enact, invent, kinds

BOLT = {"effect": "bolt", "damage": 7}
HEAL = {"effect": "heal", "amount": 20}


def wounds(game):
    return [[m.max_hp - m.hp for m in each.members] for each in game.state.level.groups]


@pytest.mark.parametrize(
    ("reach", "expected"),
    [
        ("foe", [[0], [7, 0], [0, 0]]),
        ("group", [[0], [7, 7], [0, 0]]),
        ("all", [[7], [7, 7], [7, 7]]),
    ],
)
def test_a_bolt_reaches_one_foe_or_its_group_or_all_in_sight(reach, expected):
    game = plain("#m.@.n.n#", n=band(2))
    enact(game, BOLT | {"on": reach})
    assert wounds(game) == expected


@pytest.mark.parametrize("reach", ["foe", "all"])
@pytest.mark.parametrize(("cells", "damage"), [(10, 7), (11, 0)])
def test_magic_reaches_ten_cells(reach, cells, damage):
    game = plain("#@" + "." * (cells - 1) + "m#")
    enact(game, BOLT | {"on": reach})
    assert wounds(game) == [[damage]]


@pytest.mark.parametrize(("family", "damage"), [("construct", 7), ("undead", 0)])
def test_a_bolt_for_one_family_spares_the_others(family, damage):
    game = plain()
    enact(game, BOLT | {"only": family})
    assert wounds(game) == [[damage]]


@pytest.mark.parametrize(
    ("aim", "struck"),
    [({}, [1]), ({"on": "group"}, [0, 1]), ({"only": "humanoid"}, [1]), ({"only": "undead"}, [])],
)
def test_a_monsters_bolt_strikes_one_of_the_party_or_all(aim, struck):
    game = plain("#@.m#", foe=casting(BOLT | aim), luck=HIGHEST)
    enlist(game)
    assert [event.hero for event in told(do(game, "wait"), "blasted")] == struck


def test_a_blast_tells_its_element():
    (blast,) = told(enact(plain(), BOLT | {"element": "cold"}), "foe_blasted")
    assert (blast.element, blast.cue, blast.amount) == ("cold", "cold", 7)


def test_a_bolt_in_the_dark_is_heard_to_strike_once_unless_one_is_deaf():
    game = plain("#@.m#", m=band(3), light="dark")
    assert kinds(enact(game, BOLT | {"on": "group"})).count("struck_unseen") == 1
    bless(game, traits=["deaf"])
    assert "struck_unseen" not in kinds(enact(game, BOLT))


@pytest.mark.parametrize(("leech", "life", "gain"), [(True, 50, 7), (True, 3, 3), (False, 50, 0)])
def test_a_leech_gains_what_the_victim_had_to_lose(leech, life, gain):
    game = plain(foe={"hit_points": life, "experience": 0})
    hero(game).hp, game.state.party.food = 10, 0
    enact(game, BOLT | {"leech": leech})
    assert hero(game).hp == 10 + gain


@pytest.mark.parametrize(("fall", "harm"), [(True, []), (False, [9])])
def test_feather_fall_saves_only_from_falls(fall, harm):
    game = alone()
    bless(game, traits=["feather_fall"])
    outcome = enact(game, {"effect": "hurt", "damage": 9, "fall": fall})
    assert figures(outcome, "blasted") == harm
    assert ("floated" in kinds(outcome)) == fall
    assert noticed(game, {"effect": "hurt", "damage": 9, "fall": fall})


@pytest.mark.parametrize(("hp", "gained"), [(50, [20]), (99, [1]), (100, [])])
def test_healing_stops_at_full_health_and_shows_only_if_it_helps(hp, gained):
    game = alone()
    hero(game).hp = hp
    assert figures(enact(game, HEAL), "healed") == gained
    hero(game).hp = hp
    assert noticed(game, HEAL) == bool(gained)


@pytest.mark.parametrize(("reach", "healed"), [("self", [0]), ("ally", [1]), ("party", [0, 1])])
def test_healing_for_an_ally_goes_to_whoever_has_lost_the_greatest_share(reach, healed):
    game = alone()
    hero(game).hp, enlist(game).hp = 60, 1
    assert [event.hero for event in told(enact(game, HEAL | {"on": reach}), "healed")] == healed


def test_a_monster_heals_the_worst_hurt_of_its_own():
    game = plain("#@.m#", m=band(2), foe=casting(HEAL | {"on": "ally"}) | {"hit_points": 50})
    group(game).members[0].hp -= 30
    group(game).members[1].hp -= 10
    assert figures(do(game, "wait"), "foe_healed") == [20]
    assert wounds(game) == [[10, 10]]


@pytest.mark.parametrize(
    ("reach", "left"), [("self", [0, 1, 1]), ("ally", [0, 0, 1]), ("party", [0, 0, 0])]
)
def test_a_cure_for_an_ally_finds_one_who_needs_it(reach, left):
    game = alone()
    for _ in range(2):
        enlist(game).conditions["deafness"] = 50
    enact(game, {"effect": "cure", "conditions": ["deafness", "fear"], "on": reach})
    assert [len(member.conditions) for member in game.view().party] == left


@pytest.mark.parametrize(
    ("before", "amount", "after", "event"),
    [
        (1, 2, 3, "mana_restored"),
        (1, 99, 6, "mana_restored"),
        (5, -99, 0, "mana_lost"),
        (6, 2, 6, None),
    ],
)
def test_mana_is_restored_or_lost_within_its_bounds(before, amount, after, event):
    effect, game = {"effect": "restore_mana", "amount": amount}, alone(hero="human:priest")
    hero(game).mana = before
    seen = {"mana_restored", "mana_lost"} & {*kinds(enact(game, effect))}
    assert (shown(game).mana, seen) == (after, {event} - {None})
    hero(game).mana = before
    assert noticed(game, effect) == bool(event)


@pytest.mark.parametrize(
    ("food", "water", "event"),
    [(100, 0, "fed"), (50, 50, "fed"), (0, 100, "quenched"), (-100, 0, "famished"),
     (0, -100, "dried_out"), (100, -1, "dried_out")],
)  # fmt: skip
def test_nourishment_is_told_by_what_it_does_most(food, water, event):
    game, effect = alone(), {"effect": "nourish", "food": food, "water": water}
    party = game.state.party
    party.food = party.water = 1001
    assert kinds(enact(game, effect)) == ["used", event]
    assert (party.food, party.water) == (1000 + food, 1000 + water)
    assert noticed(game, effect)


def test_what_splashes_on_a_monster_feeds_nobody():
    game = plain("#@.m#")
    potion = invent(game, "potion", powers=[[{"effect": "nourish", "food": 500}]])
    assert not {"fed", "learnt_by_use"} & {*kinds(do(game, "fire", potion))}


@pytest.mark.parametrize(
    ("before", "amount", "after", "event"),
    [(10, 2, 12, "stat_raised"), (10, -2, 8, "stat_lowered"), (30, 1, 30, None), (3, -1, 3, None)],
)
def test_a_stat_changes_for_good_within_its_bounds(before, amount, after, event):
    effect = {"effect": "change_stat", "stat": "cha", "amount": amount}
    game = alone(stats={"cha": before})
    seen = {"stat_raised", "stat_lowered"} & {*kinds(enact(game, effect))}
    assert (shown(game).stats["cha"], seen) == (after, {event} - {None})
    assert noticed(alone(stats={"cha": before}), effect) == bool(event)


def test_draining_takes_a_point_at_a_time_down_to_three_and_restoring_gives_all_back():
    game = alone(stats={"cha": 5})
    drain, restore = {"effect": "drain_stat", "stat": "cha"}, {"effect": "restore_stats"}
    assert not noticed(game, restore)
    story = [("stat_drained" in kinds(enact(game, drain)), shown(game).stats["cha"]) for _ in "123"]
    assert story == [(True, 4), (True, 3), (False, 3)]
    assert "stats_restored" in kinds(enact(game, restore))
    assert shown(game).stats["cha"] == 5
    assert noticed(game, drain)
    assert noticed(game, restore)


@pytest.mark.parametrize(("percent", "event"), [(50, "wiser"), (1, "wiser"), (-25, "life_drained")])
def test_experience_changes_by_a_share_of_what_the_next_level_costs(percent, event):
    game, effect = alone(level=12), {"effect": "experience", "percent": percent}
    begins, ends = shown(game).level_span
    assert event in kinds(enact(game, effect))
    assert shown(game).experience == begins + (ends - begins) * percent // 100
    assert noticed(game, effect)


def test_the_sustained_gain_experience_and_lose_none():
    game = alone(level=12)
    bless(game, traits=["sustained"])
    before = shown(game).experience
    assert kinds(enact(game, {"effect": "experience", "percent": -50})) == ["used", "sustained"]
    assert kinds(enact(game, {"effect": "experience", "percent": 1})) == ["used", "wiser"]
    assert shown(game).experience > before


def test_the_deathspell_takes_from_each_the_others_life():
    game = plain(foe=LIVING | {"hit_points": 30, "experience": 0})
    game.state.party.food = 0
    assert kinds(enact(game, {"effect": "deathspell"}))[1:3] == ["deathspell", "slain"]
    assert hero(game).hp == 70
    assert noticed(plain(foe={"hit_points": 1}), {"effect": "deathspell"})
    assert not noticed(alone(), {"effect": "deathspell"})


def test_a_boss_only_takes_offence_at_the_deathspell():
    game = plain(foe={"habits": ["stationary", "boss", "peaceful"]})
    assert not noticed(game, {"effect": "deathspell"})
    assert game.view().foes[0].hostile
    assert "unaffected" in kinds(enact(game, {"effect": "deathspell"}))


def test_resurrection_raises_one_companion_at_a_time():
    game = alone()
    assert not noticed(game, {"effect": "resurrect"})
    enlist(game).hp = enlist(game).hp = 0
    do(game, "wait")
    assert noticed(game, {"effect": "resurrect"})
    assert (len(game.view().party), len(game.view().fallen)) == (2, 1)


def test_a_chance_brings_one_of_its_outcomes_so_often():
    fed, mapped = [{"effect": "nourish", "food": 1}], [{"effect": "map", "radius": 1}]
    chance = {"effect": "chance", "of": [fed, mapped]}
    assert odds(lambda luck: noticed(alone(luck=luck), chance | {"percent": 30})) == 30
    assert kinds(enact(alone(luck=LOWEST), chance)) == ["used", "fed"]
    assert kinds(enact(alone(luck=HIGHEST), chance)) == ["used", "mapped"]
    assert not noticed(alone(), chance | {"of": []})


@pytest.mark.parametrize(
    ("rows", "light", "effect", "event"),
    [
        ("#@..#", "lit", BOLT, "flew_off"),
        ("#@..#", "lit", {"effect": "polymorph"}, "flew_off"),
        ("#@.m#", "dark", BOLT | {"only": "undead"}, "flew_off"),
        ("#@.m#", "lit", BOLT | {"only": "undead"}, "nothing_happens"),
        ("#@..#", "lit", HEAL, "nothing_happens"),
    ],
)
def test_known_magic_that_does_nothing_says_whether_it_had_a_mark(rows, light, effect, event):
    assert kinds(enact(plain(rows, light=light), effect)) == ["used", event]


@pytest.mark.parametrize(
    ("effect", "cells", "asks"),
    [
        (BOLT, 2, True),
        ({"effect": "genocide"}, 2, True),
        ({"effect": "destruction", "radius": 2}, 2, True),
        ({"effect": "destruction", "radius": 2}, 3, False),
        ({"effect": "chance", "of": [[HEAL], [BOLT]]}, 2, True),
        ({"effect": "condition", "condition": "fear", "turns": 1, "on": "foe"}, 2, True),
        ({"effect": "condition", "condition": "haste", "turns": 1, "on": "foe"}, 2, False),
        (HEAL | {"on": "foe"}, 2, False),
        ({"effect": "map", "radius": 1}, 2, False),
    ],
)
def test_magic_that_might_harm_a_friend_asks_first(effect, cells, asks):
    game = plain("#@" + "." * (cells - 1) + "m#", foe={"habits": ["stationary", "peaceful"]})
    assert bool(enact(game, effect).question) == asks


def test_nothing_more_happens_to_a_hero_who_has_been_killed():
    harm = {"effect": "hurt", "damage": 99}
    assert kinds(enact(alone(), harm, {"effect": "map", "radius": 1})).count("mapped") == 1
    assert "mapped" not in kinds(
        enact(alone(), harm | {"damage": 100}, {"effect": "map", "radius": 1})
    )
