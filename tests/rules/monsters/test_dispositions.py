"""The odds that a monster helps or hates, and what gifts and smiles do to them."""

import pytest

from arion.core.geometry import Direction
from arion.world.items import Item
from support.company import enlist
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    alone,
    band,
    group,
    odds,
    plain,
    rig,
    waiting,
)
from support.scenes import do, enact, give, invent, kinds

CHARM = {"effect": "charm"}


def stranger(rows="#@m#", attitude="hates", foe=None, **options):
    game = plain(rows, foe=LIVING | {"friendliness": 40} | (foe or {}), **options)
    group(game).attitude, group(game).provoked, game.state.party.gold = attitude, False, 1000
    return game


def chances(arrange, act):
    """Of helping and of hating. The lowest luck helps, and the highest ignores."""

    def attitude(luck):
        game = rig(arrange(), luck, checks=HIGHEST)
        act(game)
        return group(game).attitude

    helps = odds(lambda luck: attitude(luck) == "helps")
    return helps, odds(lambda luck: attitude(luck) != "ignores") - helps


def meet(game):
    group(game).attitude = "unsure"
    do(game, "turn_left")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (20, 60)),
        ({"stats": {"cha": 15}}, (30, 50)),
        ({"foe": {"depth": [5, 5]}}, (8, 72)),
        ({"level": 5}, (20, 60)),
        ({"foe": {"depth": [30, 30]}}, (0, 100)),
        ({"foe": {"friendliness": 100}, "stats": {"cha": 20}}, (70, 0)),
    ],
)
def test_a_stranger_goes_by_its_kind_by_charisma_and_by_its_level_above_the_heros(
    options, expected
):
    assert chances(lambda: stranger(**options), meet) == expected


@pytest.mark.parametrize(("slain", "hates"), [(1, 48), (2, 56), (7, 80)])
def test_each_group_of_its_kin_slain_counts_against_the_party_up_to_five(slain, hates):
    def arrange():
        game = stranger(
            "#m@" + "n" * slain + "#",
            foe={"friendliness": 60, "hit_points": 1, "experience": 0},
            n="dummy",
        )
        for each in game.state.level.groups:
            each.attitude = "hates"
        for _ in range(slain):
            game.state.party.facing = Direction.EAST
            enact(game, {"effect": "bolt", "damage": 1})
        return game

    assert chances(arrange, meet)[1] == hates


@pytest.mark.parametrize(
    ("provoked", "act", "expected"),
    [
        (False, lambda game: do(game, "smile"), (30, 50)),
        (True, lambda game: do(game, "smile"), (0, 90)),
        (True, lambda game: enact(game, CHARM), (40, 30)),
        (False, lambda game: do(game, "give", choice="gold", text="8"), (40, 40)),
        (False, lambda game: do(game, "give", choice="gold", text="4"), (30, 50)),
        (False, lambda game: do(game, "give", choice="gold", text="3"), (0, 100)),
        (False, lambda game: do(game, "give", choice="gold", text="1000"), (90, 0)),
        (False, lambda game: do(game, "give", invent(game, "valuable", value=8)), (40, 40)),
    ],
)
def test_smiles_and_gifts_sway_less_after_a_blow_and_a_charm_forgives_it(provoked, act, expected):
    def arrange():
        game = stranger()
        group(game).provoked = provoked
        return game

    assert chances(arrange, act) == expected


def test_a_beast_eats_a_titbit_and_only_keeps_anything_else():
    def beast():
        return stranger(foe={"families": ["animal"], "friendliness": 10})

    assert chances(beast, lambda game: do(game, "give", give(game, "apple"))) == (50, 45)
    game = beast()
    for kind in ("diamond", "apple"):
        assert kinds(do(game, "give", give(game, kind)))[0] == "gave"
    assert [item.kind for item in group(game).loot] == ["diamond"]


def test_a_bribe_costs_what_is_given_and_may_offend_any_but_a_friend():
    def offends(luck, attitude="ignores"):
        game = rig(stranger(attitude=attitude), LOWEST, checks=luck)
        seen = kinds(do(game, "give", choice="gold", text="600"))
        assert (seen[0], game.view().gold) == ("gave", 400)
        return "growls" in seen

    assert odds(offends) == 8
    assert not offends(LOWEST, "helps")
    assert kinds(do(stranger(), "give", choice="gold", text="1001")) == ["too_dear"]


def test_a_smile_that_fails_makes_no_enemy():
    game = stranger(attitude="ignores")
    assert kinds(do(game, "smile")) == ["smiled", "ignores"]


@pytest.mark.parametrize(
    ("rows", "asleep", "answers"),
    [("#@...m#", False, True), ("#@....m#", False, False), ("#@.m#", True, False)],
)
def test_a_smile_reaches_four_cells_and_no_sleeper(rows, asleep, answers):
    game = stranger(rows, m=band(1, asleep=asleep), luck=LOWEST)
    assert ("befriends" in kinds(do(game, "smile"))) == answers


def test_a_smile_is_not_wasted_on_a_friend_and_wins_no_born_enemy():
    assert "befriends" in kinds(do(stranger(attitude="helps", luck=HIGHEST), "smile"))
    assert "growls" in kinds(do(stranger(foe={"friendliness": 0}, luck=LOWEST), "smile"))


@pytest.mark.parametrize(
    ("foe", "yields"),
    [
        ({"habits": []}, True),
        ({"habits": ["unique"]}, False),
        ({}, False),
        ({"habits": [], "families": ["undead"]}, False),
        ({"families": ["undead"], "friendliness": 1}, True),
    ],
)
def test_only_those_with_a_mind_to_change_are_charmed(foe, yields):
    game = stranger(foe={"friendliness": 0} | foe, stats={"cha": 20}, luck=LOWEST)
    assert ("befriends" in kinds(enact(game, CHARM))) == yields


@pytest.mark.parametrize(("state", "after"), [("hunting", "busy"), ("asleep", "asleep")])
def test_one_that_is_won_over_gives_up_the_hunt_or_sleeps_on(state, after):
    game = stranger("#@.m#", luck=LOWEST)
    group(game).state, group(game).provoked = state, True
    enact(game, CHARM)
    assert (group(game).state, game.view().foes[0].hostile) == (after, False)


@pytest.mark.parametrize(
    ("luck", "shows"), [(LOWEST, ["befriends"]), (0.5, []), (HIGHEST, ["ignores"])]
)
def test_a_stranger_who_means_no_harm_shows_it_on_meeting(luck, shows):
    game = stranger("#@.m#", attitude="unsure", luck=luck)
    assert [kind for kind in kinds(do(game, "turn_left")) if kind != "sighted"] == shows


def test_a_potion_goes_to_the_worst_hurt_and_is_learnt_by_what_it_does():
    game = stranger(m=band(2))
    group(game).members[1].hp -= 9
    potion = invent(game, "potion", powers=[[{"effect": "heal", "amount": 9}]])
    assert kinds(do(game, "give", potion))[:3] == ["gave", "foe_healed", "learnt_by_use"]


def test_a_gift_that_kills_wins_no_feelings_and_a_key_is_never_given():
    game = stranger(foe={"hit_points": 1})
    game.state.party.pack.append(Item(kind="key", label="iron", letter="Z"))
    assert kinds(do(game, "give", "Z")) == ["key_is_needed"]
    poison = invent(game, "potion", known=True, powers=[[{"effect": "hurt", "damage": 9}]])
    assert kinds(do(game, "give", poison))[-1] == "slain"


@pytest.mark.parametrize(
    ("taker", "takes"),
    [
        ("person", ["mace", "potion_of_healing"]),
        ("beast", ["potion_of_healing"]),
        ("conjured", ["potion_of_healing"]),
    ],
)
def test_a_companion_takes_only_what_they_can_use(taker, takes):
    game = plain() if taker == "beast" else alone(foe=LIVING)
    if taker == "person":
        enlist(game)
    elif taker == "beast":
        group(game).attitude = "helps"
        do(game, "smile", choice="recruit")
    else:
        enact(game, {"effect": "conjure", "monsters": ["dummy"], "turns": 50})
    offered = ("mace", "torch", "apple", "potion_of_healing")
    assert [k for k in offered if not do(game, "give", give(game, k), member=1).refused] == takes


def test_a_friend_follows_the_party_and_the_indifferent_do_not():
    for attitude, place in (("helps", 2), ("ignores", 6)):
        game = stranger("#@....m#", attitude, {"habits": ["ambushes"]})
        waiting(game, 5)
        assert group(game).at.x == place


@pytest.mark.parametrize(("level", "gold", "sway"), [(1, 27, 67), (4, 204, 60), (9, 983, 59)])
def test_the_greater_the_monster_the_more_gold_it_takes_to_sway_it(level, gold, sway):
    def arrange():
        return stranger(foe={"depth": [level, level], "friendliness": 2}, level=level)

    swayed = chances(arrange, lambda game: do(game, "give", choice="gold", text=str(gold)))
    assert swayed == (1 + sway, 98 - sway)


def test_the_last_coin_can_be_given():
    assert kinds(do(stranger(), "give", choice="gold", text="1000"))[0] == "gave"


def test_an_onlooker_thinks_the_worse_of_one_who_attacks_a_friend_but_not_of_a_fair_fight():
    def hatred(victim):
        def arrange():
            game = stranger("#m.@n#", "helps", {"friendliness": 100}, n="dummy")
            group(game, 1).attitude, game.state.party.facing = victim, Direction.EAST
            return game

        return chances(arrange, lambda game: do(game, "attack", sure=True))[1]

    assert (hatred("ignores"), hatred("hates")) == (40 + 8, 0)  # the betrayal, and a grudge


@pytest.mark.parametrize(("recruited", "event"), [(False, "charm_fades"), (True, "parted")])
def test_a_charm_lasts_two_hundred_turns_and_ends_once(recruited, event):
    game = stranger(luck=LOWEST)
    enact(game, CHARM)
    if recruited:
        do(game, "smile", choice="recruit")
    rig(game, 0.5).state.turn = 198
    story = [event in kinds(do(game, "wait")) for _ in range(5)]
    assert story == [False, recruited, not recruited, False, False]
    assert recruited or game.view().foes[0].hostile


def test_a_charm_that_fails_or_is_broken_by_a_blow_never_fades():
    failed, broken = stranger(luck=0.5), stranger(luck=LOWEST)
    for game in (failed, broken):
        enact(game, CHARM)
    do(broken, "attack", sure=True)
    for game in (failed, broken):
        game.state.turn = 500
        assert "charm_fades" not in kinds(do(game, "wait"))
