"""The rules that talents change."""

import pytest

from support.fights import fight, lost, teach
from support.rigging import band, don, group, hero, wield
from support.scenes import amended, do, floor, kinds, monster

STILL = {"habits": ["stationary"]}
ZAP = {"effect": "bolt", "damage": 12, "element": "fire"}


def gifted(trait, *rows, **options):
    """The same scene without the trait, and with it."""
    games = [fight(*rows, hero="human:mage", level=9, **options) for _ in "12"]
    for game in games:
        spell = {"description": "", "mana": 1, "levels": {"mage": 1}, "effects": [ZAP]}
        game.content = amended(game.content, spells={"zap": spell})
    teach(games[1], grants={"traits": [trait] if trait else []})
    return games


def shaped(shape):
    game, _ = gifted(None, "#@m.m#", foe=STILL | {"resists": ["fire"]}, m=band(2))
    hero(game).conditions |= {shape: 3} if shape else {}
    return game


def wounds(game):
    return [one.max_hp - one.hp for each in game.state.level.groups for one in each.members]


@pytest.mark.parametrize("by", ["spell", "talent"])
@pytest.mark.parametrize(
    ("shape", "harms", "turns"),
    [
        (None, [4, 0, 0, 0], 1),
        ("wide_spell", [4, 4, 0, 0], 1),
        ("piercing_spell", [12, 12, 12, 12], 1),
        ("doubled_spell", [8, 0, 0, 0], 1),
        ("swift_spell", [4, 0, 0, 0], 0),
    ],
)
def test_a_shape_works_on_the_next_bolt_and_on_no_more(shape, harms, turns, by):
    game = teach(shaped(shape), ZAP, mana=1)
    do(game, "cast", choice="zap") if by == "spell" else do(game, "talent", choice="knack")
    assert (wounds(game), game.view().turn, hero(game).conditions) == (harms, turns, {})


@pytest.mark.parametrize(
    ("trait", "verb", "choice"),
    [("silent_casting", "cast", "zap"), ("quiet_blows", "attack", None)],
)
def test_the_quiet_rouse_nobody(trait, verb, choice):
    listener = monster(facing="west")
    games = gifted(trait, "#l..@m#", l=listener, aware=False)
    for game in games:
        do(game, verb, choice=choice)
    assert [group(game).state == "busy" for game in games] == [False, True]


def test_armour_hinders_no_spell_of_one_who_is_used_to_it():
    games = gifted("armoured_casting")
    bare = games[0].spells()[0].chance
    for game in games:
        don(game, clumsiness=9)
    assert games[0].spells()[0].chance < games[1].spells()[0].chance == bare


def test_swift_sneaking_takes_one_turn_a_step():
    games = gifted("swift_sneaking", "#@..#")
    for game in games:
        do(game, "sneak")
        do(game, "forward")
    assert [game.view().turn for game in games] == [2, 1]


def test_the_light_footed_are_quiet_on_gravel_and_free_in_webs():
    games = gifted("light_footed", "#@gw#", g=floor("gravel"), w=floor("web"))
    loud, soft = (do(game, "forward").events[0].args["loudness"] for game in games)
    assert soft < loud
    assert ["afflicted" in kinds(do(game, "forward")) for game in games] == [True, False]


def test_one_who_fights_by_ear_hits_the_unseen_as_often():
    seen = gifted(None)[0].view().encounter.odds.percent
    games = gifted("fights_by_ear", light="dark")
    blind, keen = (game.view().encounter.odds.percent for game in games)
    assert blind < seen <= keen


def test_one_who_always_listens_places_a_noise_without_stopping():
    games = gifted(
        "always_listening", "#@....m#", foe=STILL | {"loudness": 9}, light="dark", aware=False
    )
    assert [bool(game.view().sounds[0].at) for game in games] == [False, True]


def test_an_opportunist_does_double_to_the_exposed():
    games = gifted("opportunist")
    for game in games:
        wield(game, skill="spear")
        group(game).members[0].conditions["exposed"] = 2
        do(game, "attack")
    assert lost(games[1]) == 2 * lost(games[0]) > 0
