"""What companions do by their orders, and how they join and leave."""

import pytest

from support.company import enlist
from support.rigging import (
    LIVING,
    alone,
    band,
    figures,
    group,
    hero,
    on_floor,
    plain,
    shown,
    told,
)
from support.scenes import amended, do, enact, give, invent, kinds

CONJURE = {"effect": "conjure", "monsters": ["dummy"], "turns": 50}


def bolt(damage, **aim):
    return {"effect": "bolt", "damage": damage} | aim


def heal(amount, on="ally"):
    return {"effect": "heal", "amount": amount, "on": on}


def cure(condition, on="ally"):
    return {"effect": "cure", "conditions": [condition], "on": on}


def adept(game, order, **spells):
    """A companion who knows only these spells, each given as its mana and its effect."""
    entries = {
        name: {"description": "", "mana": mana, "effects": [effect], "levels": {"fighter": 1}}
        for name, (mana, effect) in spells.items()
    }
    game.content = amended(game.content, spells=entries)
    companion = enlist(game, order=order)
    companion.mana = 5
    return companion


def spells_cast(outcome):
    return [event.args["spell"] for event in told(outcome, "cast")]


@pytest.mark.parametrize(
    ("spells", "chosen"),
    [
        ({"a": (1, bolt(3)), "b": (5, bolt(9)), "c": (6, bolt(10))}, ["b"]),
        ({"a": (3, bolt(99)), "b": (2, bolt(10))}, ["b"]),
        ({"a": (1, bolt(9)), "b": (2, bolt(5, on="group"))}, ["b"]),
        ({"a": (1, bolt(9, only="undead")), "b": (2, bolt(1, only="construct"))}, ["b"]),
        ({"a": (1, bolt(9, only="undead")), "b": (1, heal(5))}, []),
    ],
)
def test_a_caster_picks_the_cheapest_spell_that_does_most_harm(spells, chosen):
    game = plain(m=band(2), foe={"hit_points": 10})
    adept(game, "cast", **spells)
    outcome = do(game, "wait")
    assert spells_cast(outcome) == chosen
    assert bool(told(outcome, "hit")) == (not chosen)


@pytest.mark.parametrize(
    ("hp", "ailment", "spells", "chosen"),
    [
        (56, None, {"a": (1, heal(9))}, []),
        (54, None, {"a": (1, heal(9)), "b": (2, heal(20))}, ["b"]),
        (54, None, {"a": (3, heal(99)), "b": (2, heal(46))}, ["b"]),
        (54, None, {"a": (1, heal(99, "self")), "b": (1, cure("poison")), "c": (1, bolt(1))}, []),
        (
            99,
            "poison",
            {"a": (1, heal(9)), "b": (1, cure("fear")), "c": (2, cure("poison"))},
            ["c"],
        ),
        (99, "poison", {"a": (1, cure("poison", "self"))}, []),
        (9, "poison", {"a": (1, cure("poison")), "b": (2, heal(1))}, ["b"]),
    ],
)
def test_a_healer_tends_grave_wounds_first_and_then_poison(hp, ailment, spells, chosen):
    game = alone()
    adept(game, "tend", **spells)
    hero(game).hp, hero(game).conditions = hp, {ailment: 9} if ailment else {}
    assert spells_cast(do(game, "wait")) == chosen


@pytest.mark.parametrize(("hp", "fights"), [(100, True), (10, False)])
def test_a_healer_heals_or_fights_and_never_both(hp, fights):
    game = plain()
    adept(game, "tend", a=(1, heal(9)))
    hero(game).hp = hp
    assert bool(told(do(game, "wait"), "hit")) == fights


def test_one_whom_the_player_has_had_cast_does_nothing_else_that_turn():
    game = plain()
    adept(game, "attack", a=(1, bolt(3)))
    assert not told(do(game, "cast", choice="a", member=1), "hit")


@pytest.mark.parametrize("reason", ["moving", "sleeper", "paralysis", "parry", "far"])
def test_a_companion_holds_back(reason):
    rows = "#@.m#" if reason in ("moving", "far") else "#@m#"
    game = plain(rows, m=band(1, asleep=reason == "sleeper"))
    do(game, "wait")
    companion = enlist(game, order="parry" if reason == "parry" else None)
    companion.conditions = {"paralysis": 9} if reason == "paralysis" else {}
    assert not {"hit", "on_guard"} & {*kinds(do(game, "forward" if reason == "moving" else "wait"))}


def test_a_companion_strikes_the_foe_that_the_party_faces_and_is_tired_by_it():
    game = plain("#m@m#")
    companion = enlist(game)
    companion.fatigue = 3
    assert {event.foe for event in told(do(game, "wait"), "hit")} == {group(game, 1).id}
    assert companion.fatigue == 4


@pytest.mark.parametrize(
    ("rows", "state", "light", "shoots"),
    [("#@....m#", "hunting", "lit", True), ("#@.....m#", "hunting", "lit", False),
     ("#@....m#", "busy", "lit", False), ("#@....m#", "hunting", "dark", False),
     ("#@m#", "hunting", "lit", True)],
)  # fmt: skip
def test_an_archer_shoots_the_cheapest_arrows_at_a_hunter_in_sight(rows, state, light, shoots):
    game = plain(rows, light=light)
    enlist(game, hero_class="ranger")
    dear, cheap = give(game, "silver_arrow", count=2), give(game, "arrow", count=2)
    group(game).state = state
    assert len(told(do(game, "wait"), "hit")) == shoots
    assert (dear.count, cheap.count) == (2, 2 - shoots)


def test_an_archer_with_no_arrows_closes_in():
    game = plain()
    enlist(game, hero_class="ranger")
    assert kinds(do(game, "wait")) == ["hit"]


def test_namesakes_are_numbered_and_those_who_work_from_afar_stand_behind():
    game = alone()
    joined = [enlist(game, order=order) for order in ("shoot", "cast", "tend", "attack")]
    name = joined[0].name
    assert [one.name for one in joined[1:]] == [f"{name} {number}" for number in (2, 3, 4)]
    assert [one.in_front for one in joined] == [False, False, False, True]


def test_a_full_front_rank_can_be_left_but_not_joined_except_by_the_conjured():
    game = alone()
    for _ in range(3):
        enlist(game)
    assert kinds(do(game, "order", member=3, choice="rank")) == ["front_is_full"]
    enact(game, CONJURE)
    for member in (1, 3):
        assert kinds(do(game, "order", member=member, choice="rank")) == ["rank_changed"]
    assert [member.in_front for member in game.view().party] == [True, False, True, True, True]


def befriended(number=1, level=1, **foe):
    game = plain(m=band(number), level=level, foe={"hit_points": 40} | foe)
    group(game).attitude = "helps"
    return game


def test_a_follower_keeps_its_level_and_its_wounds_and_leaves_its_band():
    game = befriended(2, level=4, depth=[4, 4], size=0.5)
    group(game).members[0].hp = 20
    assert "joined" in kinds(do(game, "smile", choice="recruit"))
    follower = shown(game, 1)
    assert (follower.level, follower.experience) == (4, follower.level_span[0])
    assert (follower.max_hp, set(follower.stats.values())) == (50, {12})
    assert follower.hp in (25, 26)
    assert (len(group(game).members), group(game).full_hp) == (1, 40)
    assert game.state.party.members[1].weight == 100


@pytest.mark.parametrize(("body", "wields"), [(LIVING, ["dagger"]), ({}, [])])
def test_a_follower_with_hands_keeps_one_weapon_and_puts_down_the_rest(body, wields):
    game = befriended(2, **body)
    group(game).loot = [give(game, kind) for kind in ("apple", "dagger", "mace")]
    game.state.party.pack.clear()
    do(game, "smile", choice="recruit")
    assert [item.kind for item in game.sheet(1).gear] == wields
    assert (len(on_floor(game)), group(game).loot) == (3 - len(wields), [])


@pytest.mark.parametrize(("rows", "attitude"), [("#@.m#", "helps"), ("#@m#", "ignores")])
def test_only_a_friend_at_hand_can_be_taken_along(rows, attitude):
    game = plain(rows)
    group(game).attitude = attitude
    assert kinds(do(game, "smile", choice="recruit")) == ["nobody"]


def test_a_fallen_companion_keeps_their_gear_and_a_follower_drops_it():
    game = befriended(**LIVING)
    do(game, "smile", choice="recruit")
    do(game, "give", invent(game, "weapon"), member=1)
    companion = enlist(game)
    companion.conditions["fear"] = 9
    companion.hp = game.state.party.members[1].hp = 0
    assert kinds(do(game, "wait")) == ["follower_lost", "companion_fell"]
    assert [item.kind for item in on_floor(game)] == ["curio"]
    assert (companion.deaths, game.view().fallen[0].conditions) == (1, ())


def test_one_who_is_raised_stands_behind_if_the_front_has_filled():
    game = alone()
    companion = enlist(game)
    companion.hp, companion.fatigue = 0, 9
    do(game, "wait")
    enlist(game)
    enlist(game)
    assert "companion_raised" in kinds(enact(game, {"effect": "resurrect"}))
    risen = shown(game, 3)
    assert (risen.in_front, risen.hp, risen.stamina) == (False, risen.max_hp, risen.max_stamina)


def test_a_companions_wound_is_not_written_on_the_heros_tombstone():
    game = alone(stats={"con": 3})
    enlist(game).conditions["poison"] = 9
    outcome = enact(game, {"effect": "hurt", "damage": 999})
    assert figures(outcome, "blasted") == [999]
    assert game.state.killed_by not in (None, "poison")
