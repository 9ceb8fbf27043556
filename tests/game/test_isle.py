"""Death, recall, the moon, the bank, saves and replays, from every kind of place on the isle."""

import random
import shutil
from pathlib import Path

import pytest

from arion.application.session import Session
from arion.game.levels import drawn_level
from arion.rules.monsters.credit import note_passing
from arion.rules.monsters.spawning import spawn
from arion.rules.places import clock
from arion.rules.senses.noise import raise_alarm
from arion.storage.replay import Film, verify
from arion.world.blueprint import Entrance
from arion.world.terrain import Terrain
from support.company import enlist
from support.country import islander, sent_to, turn_about
from support.monkey import Monkey
from support.recordings import recorded, recording
from support.released import FOLDER
from support.resuming import play_both_ways
from support.scenes import content, do, enact, kinds, repeat, truth
from support.townsfolk import TOWNS, reloaded

FULL_MOON = (clock.DAYS_BETWEEN_FULL_MOONS - 1) * clock.DAY
HOME = "gullhaven"
PLACES = ["town", "country", "adventure"]
ENTRANCES = [o for o in drawn_level(content(), "isle").objects if isinstance(o, Entrance)]


def enter(game, entrance):
    sent_to(game, "isle", at=entrance.at).state.level.groups.clear()
    question = do(game, "interact", choice="entrance").question
    game.send(question.options[0].command)
    assert game.view().area_kind == "adventure"


def visitor(place, *, level=8):
    """Has been down the first ladder, and was last in Gullhaven."""
    game = islander(level=level, alone=True)
    sent_to(sent_to(game, "dungeon"), HOME)
    if place == "country":
        sent_to(game, "isle", HOME)
    elif place == "adventure":
        enter(game, ENTRANCES[0])
    game.state.level.groups.clear()
    assert game.view().area_kind == place
    return game


def visit_bank(game, town, way, amount):
    kind = "hall" if town == "town" else f"{town}_bank"
    shops = sent_to(game, town).state.level.shops
    game.state.party.at = next(shop.at for shop in shops if shop.kind == kind)
    assert "banked" in kinds(do(game, "visit", choice="bank", target=way, text=amount))


@pytest.mark.parametrize("place", PLACES)
def test_the_dead_are_raised_in_the_town_last_visited(place):
    game = visitor(place)
    hero = game.state.party.members[0]
    hero.hp, hero.conditions["poison"] = 1, 9
    do(game, "wait", choice="rest")
    assert (hero.deaths, game.state.level.area) == (1, HOME)


def test_a_purse_dropped_on_the_isle_outlasts_a_full_moon():
    game = visitor("country")
    fell_at, hero = game.view().at, game.state.party.members[0]
    game.state.party.gold, hero.hp, hero.conditions["poison"] = 1000, 1, 9
    do(game, "wait", choice="rest")
    game.state.turn = FULL_MOON + clock.NIGHTFALL
    assert "dungeon_reshaped" in kinds(do(game, "wait"))
    assert game.view().gold == 0
    assert sent_to(reloaded(game), "isle", at=fell_at).view().gold == 1000


@pytest.mark.parametrize(
    ("place", "end"), [("town", "dungeon"), ("country", HOME), ("adventure", HOME)]
)
def test_recall_leads_to_the_town_last_visited_and_from_there_to_the_dungeon(place, end):
    game = visitor(place)
    enact(game, {"effect": "recall", "delay": 1})
    assert game.state.level.area == end


@pytest.mark.parametrize("place", PLACES)
def test_the_full_moon_reshapes_the_dungeon_from_any_town_and_spares_the_isle(place):
    game = visitor(place)
    game.state.turn = FULL_MOON + clock.NIGHTFALL - 1
    before = set(game.state.levels)
    do(game, "wait")
    assert before - set(game.state.levels) == ({"dungeon:1"} if place == "town" else set())


def test_what_is_banked_in_the_first_town_can_be_drawn_in_every_other():
    game = visitor("town")
    game.state.party.gold = 10 * len(TOWNS)
    visit_bank(game, "town", "deposit", "999")
    for drawn, town in enumerate(TOWNS, 1):
        visit_bank(game, town, "withdraw", "10")
        assert game.view().gold == 10 * drawn


@pytest.mark.parametrize("place", PLACES)
def test_a_recording_is_verified_and_shown(home, place):
    session, monkey, question = recorded(home, visitor(place)), Monkey(3), None
    for _ in range(60):
        question = session.send(monkey.command(session.game, question)).question
    session.close()
    assert verify(home, recording(home)).commands == 60
    *_, last = iter(Film(home, recording(home)).step, None)
    assert (last.view.at, last.view.turn) == (session.game.view().at, session.game.view().turn)


@pytest.mark.parametrize("seed", range(3))
def test_a_wanderer_plays_the_same_with_saves_and_loads_between(seed):
    rng, game = random.Random(seed), islander(level=12, seed=seed)
    enlist(game).hit_rolls[0] = game.state.party.members[0].hit_rolls[0] = 5000
    open_ground = list(game.state.level.find(Terrain.FLOOR))
    for stage in range(2):
        game.state.turn += rng.randrange(clock.DAY)
        sent_to(game, "isle", at=rng.choice(open_ground))
        play_both_ways(game, seed + stage, commands=50)
    sent_to(game, rng.choice(TOWNS))
    play_both_ways(game, seed, commands=25)
    enter(game, rng.choice(ENTRANCES))
    play_both_ways(game, seed, commands=25)


@pytest.mark.parametrize("save", ["new", "late"])
def test_a_hero_from_the_first_release_finds_the_gate_open(home, tmp_path, save):
    game = Session.load(home, Path(shutil.copy(FOLDER / f"format-1-{save}.arion", tmp_path))).game
    sent_to(game, "town", "gate").state.level.groups.clear()
    turn_about(game)
    for _ in ("opening it", "going through"):
        do(game, "forward")
    assert game.view().area_kind == "country"


def test_a_foe_in_open_country_is_worth_a_quarter_and_nothing_for_being_passed():
    game = islander(alone=True)
    ctx, kind = truth(game), content().monsters["fen_troll"]
    beast(game, kind.id, 1).credit = "close"
    note_passing(ctx, leaving=True)
    assert ctx.hero.experience == 0
    enact(game, {"effect": "bolt", "damage": 999})
    assert ctx.hero.experience == kind.experience // 4


def test_an_alarm_in_open_country_brings_only_the_callers_kind_and_the_riders():
    game = islander(alone=True)
    flock = ("wild_goose", "wild_goose", "knight_outrider", "grey_wolf")
    caller, *others = (beast(game, kind, steps) for steps, kind in enumerate(flock, 2))
    raise_alarm(truth(game), caller)
    assert [group.state for group in others] == ["searching", "searching", "busy"]


def beast(game, kind, steps):
    ctx, party = truth(game), game.state.party
    at = party.at.step(party.facing, steps)
    return spawn(ctx.state, ctx.level, ctx.rng, content().monsters[kind], at, 1)


@pytest.mark.parametrize(
    ("kind", "is_hurt", "comes"),
    [("wild_goose", False, True), ("grey_wolf", False, False), ("grey_wolf", True, True)],
)
def test_a_beast_turns_back_from_a_land_too_mild_for_it_unless_it_is_hurt(kind, is_hurt, comes):
    game = islander(alone=True, level=5)
    foe = beast(game, kind, 4)
    foe.state, foe.provoked = "hunting", is_hurt
    repeat(game, 4, "wait")
    assert (foe.at.steps_to(game.state.party.at) == 1) == comes


def test_nothing_waits_at_a_gate_for_the_party_to_come_out():
    game = islander("highcairn", alone=True)
    do(game, "wait")
    eagle = beast(game, "crag_eagle", 1)
    eagle.state = "hunting"
    sent_to(sent_to(game, "highcairn"), "isle", "highcairn")
    assert (eagle.state, eagle.at.steps_to(game.state.party.at) >= 12) == ("busy", True)
