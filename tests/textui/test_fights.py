"""Intents, wind-ups, talents and the ground, as a listener has them."""

import re

import pytest

from arion.application.session import Session
from arion.game.commands import Outcome
from arion.textui.help import help_on
from arion.world.actors import WoundUp
from support.scenes import amended, arena, content, floor, scene, truth

ROOM = ("#######", "#.....#", "#.@m..#", "#.....#", "#######")
BITER = {"attacks": [{"verb": "bites", "damage": "1d2"}]}


def smasher(**wind_up):
    smash = {"wind_up": wind_up, "recovery": 30, "effects": [{"effect": "harm", "damage": "3d2"}]}
    return {"moves": {"smash": smash}}


def until_wound_up(say, game):
    return next(reply for _ in range(9) for reply in say(game, "wait")[:1] if game.view().wind_ups)


def with_talents(game, **tables):
    """Made up, so that no test leans on the balance of a real one."""
    hero, jab = game.state.party.members[0], [{"effect": "strike"}]
    usual = {"description": "Made up.", "hero_class": hero.hero_class, "path": "tests"}
    entries = {key: usual | {"effects": jab} | table for key, table in tables.items()}
    game.content = amended(game.content, talents=entries)
    hero.talents += tables
    return game


def test_an_intent_is_told_once_and_again_only_when_it_changes_or_is_asked_for(say):
    game = arena("#@.m#", foe=BITER, light="lit", level=9)
    told = "".join(say(game, "e", *["parry"] * 8, "intent"))
    intents = re.findall(r"^Next: (.*)\.$", told, re.MULTILINE)
    assert intents[0] == "bites"
    assert intents[-1] == intents[-2] and "damage" in intents[-1]
    assert len(intents) <= 4


def test_a_wind_up_says_what_where_and_how_to_answer(say):
    told = until_wound_up(say, arena(*ROOM, foe=smasher(marks="line", grip="frail")))
    assert "Smash will hit you in 1 turn. It covers a straight line." in told
    assert "Type step right or step left (it misses); parry (take 20%); pebble" in told


def test_how_hard_it_hits_is_told_once_it_has_been_seen(say):
    foe = smasher()
    foe["moves"]["smash"]["recovery"] = 0
    game = arena(*ROOM, foe=foe, level=7)
    assert "damage" not in until_wound_up(say, game)
    say(game, "parry")
    assert re.search(r"about \d to \d damage\.\n.*parry \(take \d", until_wound_up(say, game))


@pytest.mark.parametrize("typed", ["step right", "step left", "back", "dodge", "pebble", "shove"])
def test_each_answer_works_as_it_is_spelt(say, typed):
    game = arena(*ROOM, foe=smasher(grip="frail") | {"habits": []})
    assert typed in until_wound_up(say, game) or typed == "dodge"
    health = game.view().party[0].hp
    assert re.search("misses you|breaks the wind-up", say(game, typed)[0])
    assert game.view().party[0].hp == health


def test_a_long_wind_up_says_when_you_are_clear_and_where_not_to_step(say):
    game = arena(*ROOM, foe=smasher(turns=2))
    assert "in 2 turns" in until_wound_up(say, game)
    stepped, turned, drawn = say(game, "step left", "left", "grid")[:3]
    assert "falls in 1 turn, clear of you. Do not step south." in stepped
    assert "clear of you" not in turned
    assert "m is marked by a wind-up" in drawn


def test_a_wind_up_in_the_dark_gives_away_only_its_bearing(say):
    game = arena("#@...m#", foe=smasher(marks="line", noise="grunting"))
    say(game, "shout")
    told = until_wound_up(say, game) + say(game, "look")[0]
    assert "Something unseen to the east will hit you" in told
    assert "smash" not in told.lower() and "dummy" not in told


def test_a_dodge_takes_the_step_that_is_clear_at_once(say):
    game = arena(*ROOM, foe=smasher(turns=2))
    until_wound_up(say, game)
    at, facing = game.view().at, game.view().facing
    truth(game).level.groups[0].wound_up = WoundUp((at, at.step(facing.right)), 2)
    say(game, "dodge")
    assert game.view().at == at.step(facing.left)


def test_a_dodge_with_nowhere_to_go_costs_no_turn(say):
    game = arena("#@m#", foe=smasher())
    assert "No wind-up" in say(game, "dodge")[0]
    until_wound_up(say, game)
    turn = game.view().turn
    assert "No step" in say(game, "dodge")[0]
    assert game.view().turn == turn


@pytest.mark.parametrize(
    "typed", ["haymaker", "Haym", "talent hay", "talent 2", "bar 2", "bar haymaker", "talent b"]
)
def test_a_talent_is_used_by_name_prefix_letter_or_place(say, typed):
    assert "Edda: haymaker!" in say(with_talents(arena(*ROOM), haymaker={}), typed)[0]


def test_a_prefix_of_two_talents_asks_which(say):
    game = with_talents(arena(*ROOM), haymaker={}, hay_rake={})
    assert "Which one?" in say(game, "talent ha", "cancel")[0]
    assert game.view().turn == 0


def test_a_talents_name_never_takes_a_commands_place(say):
    game = with_talents(arena(*ROOM), search={}, throw_weight={}, eat_rations={})
    searched, eaten, thrown, used = say(
        game, "search", "eat rations", "throw weight", "talent sea"
    )[:4]
    assert "Edda: search!" not in searched and "Edda: eat rations!" not in eaten
    assert "Edda: throw weight!" in thrown and "Edda: search!" in used


@pytest.mark.parametrize("hero_class", ["fighter", "mage", "monk", "priest", "ranger", "rogue"])
def test_what_is_said_to_type_uses_each_real_talent(say, monkeypatch, hero_class):
    game, sent = arena(*ROOM), []
    hero, talents = game.state.party.members[0], content().talents.values()
    hero.hero_class = hero_class
    hero.talents += [each.id for each in talents if each.hero_class == hero_class and each.path]
    monkeypatch.setattr(
        Session, "send", lambda _, command: sent.append(command.choice) or Outcome()
    )
    say(game, *re.findall(r" Type (.*)\.$", say(game, "talents")[0], re.MULTILINE))
    assert sent == [feat.id for feat in game.talents()] != []


def test_the_bar_tells_what_is_not_ready_and_a_talent_says_when_it_is_again(say):
    game = with_talents(arena(*ROOM), haymaker={"stamina": 1, "recovery": 3})
    _, bar, *waits = say(game, "haymaker", "bar", "a", "a", "a")
    assert "Bar 2: Haymaker, 1 stamina. Ready in 2 turns." in bar
    assert ["Ready again: haymaker." in reply for reply in waits[:3]] == [False, True, False]


def test_a_waiting_choice_is_mentioned_and_swallows_no_command(at_title, session_of):
    game = arena(*ROOM, level=4)
    opening, attacked, learnt, again, *_ = at_title(
        "a", "learn reaver", "a", session=session_of(game)
    )
    assert "2 talents to choose. Type learn" in opening
    assert "1 talent to choose" in learnt
    assert "dummy" in attacked and "dummy" in again
    assert game.view().party[0].talents_owed == 1


def test_a_command_typed_at_the_choice_is_not_taken_for_part_of_a_name(say):
    game = arena(*ROOM, level=2)
    made_up = {"description": "Made up.", "hero_class": "fighter", "path": "tests"}
    game.content = amended(game.content, talents={"wait_and_see": made_up})
    asked, _ = say(game, "learn", "wait")[:2]
    assert "Wait and see, Tests path, always. Made up." in asked
    assert (game.view().turn, game.view().party[0].talents_owed) == (1, 1)


@pytest.mark.parametrize("typed", ["style thrust", "thrust", "sty thr"])
def test_a_style_is_set_at_no_cost(say, typed):
    game = arena(*ROOM)
    assert "Style: thrust. Your weapon" in say(game, typed, "odds")[1]
    assert game.view().turn == 0


def test_a_family_of_spells_is_one_line_with_the_letters_that_it_always_had(say):
    game = arena(*ROOM, hero="elf:mage", level=7)
    letter = "abcdefghijklmnopqrstuvwxyz"[[s.id for s in game.spells()].index("fireflash_2")]
    for listing in say(game, "spells", "cast", "cancel")[:2]:
        [line] = [line for line in listing.splitlines() if "Fireflash" in line]
        assert re.match(rf"Fireflash\. a: power 1, .*; {letter}: power 2, 2 mana", line)
    for typed in (letter, "fireflash ii", "fireflash 2"):
        game.state.party.members[0].mana = 9
        say(game, f"cast {typed}")
        assert game.state.party.members[0].favourites.pop(0) == "fireflash_2"


def test_a_power_that_is_not_known_casts_no_other(say):
    game = scene("#@.#", hero="elf:mage")
    say(game, "cast fireflash 2", "")
    assert game.view().turn == 0
    say(game, "cast fireflash 1")
    assert game.view().turn == 1


def test_treacherous_floors_are_in_the_look_the_map_and_the_grid(say):
    legend = {"o": floor("oil"), "w": floor("web"), "d": floor("dead_magic")}
    game = scene("#@doow#", light="lit", **legend)
    look, places, grid, stepped = say(game, "look", "map", "grid", "e")[:4]
    assert "Slippery oil, 2 east; 3 east." in look and "Clinging webs, 4 east." in look
    assert "Slippery oil, 2 east.\n" in places
    assert "#@doow#" in grid and "w is clinging floor" in grid
    assert "Underfoot: dead ground (no magic)." in stepped


def test_a_cloud_is_told_when_it_comes_and_when_it_goes(say):
    spread = [{"effect": "spread", "cloud": "fire"}]
    game = with_talents(arena("#@..m#", light="lit"), kindle={"effects": spread})
    lit, *waits = say(game, "kindle", *["parry"] * 9)
    assert re.search(r"^Fire, \d east", lit, re.MULTILINE)
    assert "".join(waits).count("No fire is in sight now.") == 1
    assert "Fire," not in "".join(waits)


def test_a_trap_of_your_own_is_told_as_yours(say):
    game = with_talents(scene("#@..#"), strew={"effects": [{"effect": "lay", "trap": "caltrops"}]})
    _, look, grid = say(game, "strew", "look", "grid")[:3]
    assert "Your bed of caltrops, 1 east." in look and "t is your trap" in grid


def test_what_a_foe_could_be_shoved_into_is_told_as_the_fight_begins(say):
    assert "Behind it: deep water." in say(arena("#@.mW#", light="lit"), "e")[0]


def test_a_new_phase_is_counted(say):
    game = arena(*ROOM, foe={"phases": [{"below": 50, "begins": "The straw flies."}]})
    assert "phase 1 of 2" in say(game, "look")[0]
    game.state.level.groups[0].members[0].hp //= 3
    assert re.search(r"The straw flies\.\n.*phase 2 of 2", say(game, "wait")[0])


@pytest.mark.parametrize("topic", ["wind-ups", "paths", "weapons", "ground", "difficulty"])
def test_advice_is_listed_and_given(topic):
    assert topic in help_on(["tactics"])[-1]
    assert help_on([topic])
