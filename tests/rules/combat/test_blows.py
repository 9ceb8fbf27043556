"""One blow: hits, criticals, fumbles and parries."""

import pytest

from support.rigging import (
    HIGHEST,
    LOWEST,
    MIDDLING,
    bless,
    don,
    figures,
    group,
    hero,
    hitting,
    odds,
    odds_of,
    plain,
    rig,
    told,
    wield,
)
from support.scenes import amounts, do, facts, give, is_about, kinds, refreshed, repeat


def armed(damage=100, **options):
    game = plain(**options)
    wield(game, damage)
    return game


def test_a_blow_lands_just_as_often_as_the_card_says():
    def lands(luck):
        return bool({"hit", "critical_hit"} & {*kinds(do(rig(armed(), luck), "attack"))})

    assert odds(lands) == armed().view().encounter.odds.percent


def test_a_tenth_of_hits_are_critical():
    def is_critical(luck):
        return "critical_hit" in kinds(do(rig(armed(), MIDDLING, checks=luck), "attack"))

    assert odds(is_critical) == 10


def test_a_critical_does_half_as_much_again_or_double_and_seldom_triple():
    game = rig(armed(), checks=LOWEST)
    criticals = amounts(repeat(game, 200, "attack"), "critical_hit")
    assert set(criticals) == {150, 200, 300}
    assert criticals.count(150) > criticals.count(200) > criticals.count(300)


def test_a_monsters_critical_does_more_too():
    game = rig(plain(foe=hitting(10)), LOWEST)
    assert figures(do(game, "wait"), "critically_hurt") == [15]


def test_a_blow_takes_the_hit_points_that_it_tells_of_and_names_who_was_struck():
    game = armed()
    before = group(game).members[0].hp
    (hit,) = told(do(game, "attack"), "hit")
    assert before - group(game).members[0].hp == hit.amount == 100
    assert (hit.foe, hit.at, hit.hero) == (group(game).id, group(game).at, None)


def test_a_blow_at_the_hero_names_who_struck():
    game = plain(foe=hitting(7))
    (hurt,) = told(do(game, "wait"), "hurt")
    assert (hurt.by, hurt.hero, hurt.foe, hurt.amount) == (group(game).id, 0, None, 7)


def test_a_blow_with_no_force_only_touches_and_wears_no_armour():
    game = plain(foe=hitting(0))
    armour = don(game, armour=1)
    bless(game, to_damage=5)
    outcome = do(game, "wait")
    assert figures(outcome, "touched") == [0]
    assert (hero(game).hp, armour.wear) == (100, 0)


@pytest.mark.parametrize(("armour", "left"), [(0, 100), (1, 100), (2, 99), (40, 80), (500, 40)])
def test_a_monsters_armour_absorbs_too_but_never_all(armour, left):
    game = armed(foe={"armour": armour})
    bless(game, to_hit=300)
    assert figures(do(game, "attack"), "hit") == [left]


def test_armour_below_nothing_adds_no_damage():
    game = plain(foe=hitting(50))
    bless(game, armour=-40)
    assert figures(do(game, "wait"), "hurt") == [50]


def test_the_worst_three_swings_in_a_hundred_are_fumbles():
    def keeps_hold(luck):
        return not {"fumbled", "hurt_by_fumble"} & {*kinds(do(rig(armed(), luck), "attack"))}

    assert odds(keeps_hold) == 97


def test_the_worst_fumble_wounds_by_half_the_blow_and_ends_the_round():
    game = plain(level=30)
    wield(game, 20, weight=1)
    before = hero(game).hp
    assert figures(do(rig(game, HIGHEST), "attack"), "hurt_by_fumble") == [10]
    assert hero(game).hp < before


@pytest.mark.parametrize(("hp", "wounds"), [(1, []), (2, [1]), (5, [4])])
def test_a_fumble_never_kills(hp, wounds):
    game = rig(armed(), HIGHEST)
    hero(game).hp = hp
    outcome = do(game, "attack")
    assert figures(outcome, "hurt_by_fumble") == wounds
    assert ("fumbled" in kinds(outcome)) == (not wounds)


def test_a_monster_fumbles_too():
    game = rig(plain(foe=hitting(20)), HIGHEST)
    monster = group(game).members[0]
    assert figures(do(game, "wait"), "foe_hurt_by_fumble") == [10]
    assert monster.max_hp - monster.hp == 10


def test_most_fumbles_are_harmless_and_some_trip():
    game = plain(foe={"skill": 0, "attacks": hitting(2)["attacks"] * 120}, luck=None)
    seen = []
    for _ in range(80):
        group(game).members[0].conditions.clear()
        seen += kinds(do(refreshed(game), "wait"))
    wounds, trips = seen.count("foe_hurt_by_fumble"), seen.count("foe_afflicted")
    fumbles = seen.count("fumbled") + wounds
    assert wounds > 0 and trips > 0
    assert is_about(wounds + trips, fumbles, 35)


def parry(game):
    return int(facts(game)["Parry"].rstrip("%"))


def test_a_parry_takes_a_weapon_or_the_order_and_a_shield_helps_only_on_guard():
    bare, with_bow, with_weapon, with_shield = plain(), plain(), armed(), armed()
    do(with_bow, "hold", give(with_bow, "short_bow"))
    don(with_shield, "shield")
    games = (bare, with_bow, with_weapon, with_shield)
    assert [parry(game) for game in games] == [0, 0, 5, 5]
    for game in games:
        do(game, "order", choice="parry")
    assert [parry(game) for game in games] == [35, 35, 40, 60]


def test_blows_are_parried_as_often_as_the_sheet_says():
    def on_guard():
        game = armed(foe=hitting(1))
        do(game, "order", choice="parry")
        return game

    def parries(luck):
        return bool({"parried", "critically_hurt"} & {*kinds(do(rig(on_guard(), luck), "wait"))})

    assert odds(parries) == parry(on_guard())
    assert odds_of("critically_hurt", on_guard, "wait") == 10  # which no parry turns


def test_the_helpless_cannot_parry():
    game = armed()
    hero(game).conditions["paralysis"] = 5
    assert parry(game) == 0


def test_parrying_improves_with_practice_up_to_a_limit():
    game = armed(foe={"attacks": hitting(0)["attacks"] * 10})
    do(game, "order", choice="parry")
    chances = [parry(game)]
    repeat(rig(game, MIDDLING, checks=0.2), 1, "wait")
    assert parry(game) == chances[0]  # parried, but not every parry teaches
    for _ in range(2):
        repeat(rig(game, MIDDLING, checks=0.12), 2, "wait")
        chances.append(parry(game))
    assert chances[0] < chances[1] == chances[2] == 52


def test_a_tombstone_names_the_monster_that_struck():
    game = plain(foe=hitting(500), stats={"con": 3})
    do(game, "wait")
    assert group(game).kind in game.state.killed_by


def test_about_two_criticals_in_three_are_of_the_least_sort():
    game = armed()
    bless(game, to_hit=300)
    game.state.party.members[0].expertise["mace"] = 40

    def is_at_most(damage, luck):
        hero(game).fatigue = 0
        blows = figures(do(rig(game, luck, checks=LOWEST), "attack"), "critical_hit")
        return bool(blows) and blows[0] <= damage

    assert [odds(lambda luck, n=n: is_at_most(n, luck)) for n in (150, 200)] == [65, 95]


@pytest.mark.parametrize(
    ("foe", "state", "percent"),
    [
        ({"depth": [20, 20]}, "hunting", 11),
        ({"depth": [21, 21]}, "hunting", 12),
        ({"depth": [60, 60]}, "hunting", 17),
        ({"depth": [60, 60]}, "searching", 0),
        ({"depth": [60, 60]}, "paralysis", 0),
        ({"depth": [60, 60], "families": ["animal"]}, "hunting", 0),
    ],
)
def test_a_monster_with_hands_that_is_on_its_guard_parries_by_its_level(foe, state, percent):
    def swing(luck, verb="attack", item=None):
        game = armed(foe={"families": ["humanoid"]} | foe)
        group(game).state = "searching" if state == "searching" else "hunting"
        group(game).members[0].conditions = {state: 9} if state == "paralysis" else {}
        return {*kinds(do(rig(game, 0.6, checks=luck), verb, item))}

    # The luckiest tenth are criticals, which nothing parries.
    assert odds(lambda luck: bool({"critical_hit", "foe_parried"} & swing(luck))) == max(
        percent, 10
    )
    assert "hit" in swing(0.1, "bash") & swing(0.1, "throw", "a")
