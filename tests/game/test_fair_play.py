"""Nothing kills, harms or tells unasked, and nothing that the player has is overlooked."""

import pytest

import arion
from arion import ArionError, Command, Verb
from arion.core.geometry import Cell
from arion.rules.places import clock
from arion.world.blueprint import Adventure, Blueprint, Exit, ItemSpot, Key, Lock, Start
from arion.world.terrain import Terrain
from support.monkey import Monkey
from support.places import go_to
from support.scenes import (
    amounts,
    arena,
    do,
    enact,
    give,
    invent,
    kinds,
    put_on,
    repeat,
    scene,
    truth,
)

PILGRIM = {"habits": ["peaceful", "stationary"]}
BOLT = {"effect": "bolt", "damage": 5}


def poisoned(game, turns, hp=None):
    hero = truth(game).hero
    hero.conditions["poison"], hero.hp = turns, hp or hero.hp
    return game


def test_a_hurt_of_which_nothing_is_said_is_an_alarm():
    game = poisoned(scene("#@.#"), 9)
    outcome = do(game, "wait")
    assert [event.text for event in outcome.events] == [""]
    assert outcome.alarming
    assert game.view().alarms == 1
    assert not do(scene("#@.#"), "wait").alarming


def test_long_work_stops_at_the_first_hurt():
    game = poisoned(scene("#####", "#@###", "#####"), 40)
    do(game, "dig", give(game, "shovel"))
    assert game.view().turn == 1


def test_poison_that_kills_as_it_ends_kills_at_once():
    game = poisoned(scene("#@.#"), 1, hp=1)
    party = game.state.party
    party.food, party.recall_in = 1, 1
    told = kinds(do(game, "wait"))
    assert told[:2] == ["poison_burns", "died"]
    assert {"ate", "recalled", "condition_ends"}.isdisjoint(told)


def test_the_rest_of_a_power_is_lost_on_the_dead():
    game = scene("#@.#")
    told = kinds(enact(game, {"effect": "hurt", "damage": 999}, {"effect": "nourish", "food": 9}))
    assert "died" in told
    assert "fed" not in told


@pytest.mark.parametrize(
    "attempt",
    [
        lambda game: do(game, "throw", truth(game).hero.equipment["weapon"]),
        lambda game: do(game, "fire", give(game, "dagger")),
        lambda game: do(game, "cast", choice="fireflash_1"),
        lambda game: enact(game, BOLT),
        lambda game: enact(game, {"effect": "destruction", "radius": 4}),
        lambda game: do(game, "use", invent(game, "wand", powers=[[BOLT]], charges=9)),
    ],
)
def test_every_way_to_harm_a_friend_asks_first(attempt):
    game = arena("#@.m#", foe=PILGRIM, hero="human:mage")
    question = attempt(game).question
    assert (question.kind, game.view().turn) == ("confirm", 0)
    assert game.send(question.options[0].command).question is None
    assert game.view().turn == 1


def test_a_kindness_does_not_ask():
    assert enact(arena("#@.m#", foe=PILGRIM), {"effect": "charm"}).question is None


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_tried_no_friend_in_sight_is_attacked_unless_the_player_is_sure(seed):
    game = arena("#@.m#", foe=PILGRIM, hero="human:mage", level=12, light="lit", seed=seed)
    friend, monkey, question = truth(game).level.groups[0], Monkey(seed), None
    for _ in range(300):
        command = monkey.command(game, question)
        is_meant = command.sure or command.choice in ("yes", "power")
        question = None if is_meant else game.send(command).question
        assert not friend.provoked


def test_what_strikes_unseen_from_a_wall_can_be_struck():
    wraith = {"habits": ["invisible", "passes_walls"], "attacks": [{"verb": "chills", "damage": 1}]}
    game = arena("####", "#@##", "####", foe=wraith)
    ctx = truth(game)
    group = arena("#@m#", foe=wraith).state.level.groups[0]
    ctx.level.groups.append(group)
    assert ctx.level.terrain(group.at) is Terrain.WALL
    repeat(game, 2, "shout")
    assert game.view().encounter.foe is None
    assert amounts(repeat(game, 9, "attack"), "hit")


def test_shutting_a_door_on_the_invisible_takes_the_turn():
    game = arena("#@m.#", foe={"habits": ["invisible", "peaceful", "stationary"]})
    truth(game).level.set_terrain(Cell(2, 1), Terrain.OPEN_DOOR)
    assert kinds(do(game, "close")) == ["door_meets_something"]
    assert game.view().turn == 1


def test_a_secret_door_in_stone_that_cannot_be_dug_is_not_given_away():
    told = [kinds(do(game, "dig", give(game, "pick"))) for game in map(scene, ("#@#", "#@S"))]
    assert told == [["too_hard_to_dig"]] * 2


def locked(*rows):
    game = scene(*rows, k=lambda at: Key(at=at))
    level = truth(game).level
    level.set_fittings([*level.fittings, Lock(at=next(level.find(Terrain.DOOR)))])
    return game


def test_a_key_works_from_the_hand():
    game = locked("#@k+.#")
    for verb in ("forward", "get"):
        do(game, verb)
    do(game, "hold", game.state.party.pack[-1])
    assert "door_unlocked" in kinds(do(game, "forward"))


@pytest.mark.parametrize(
    ("kind", "verb", "result"),
    [("iron_spike", "spike", "door_spiked"), ("flask_of_oil", "fill", "lantern_filled")],
)
def test_so_do_spikes_and_oil(kind, verb, result):
    game = scene("#@+.#")
    put_on(game, "lantern").fuel = 99
    do(game, "hold", give(game, kind))
    assert result in kinds(do(game, verb))


def test_a_key_opens_no_lock_outside_its_adventure_and_stays_behind_at_its_end():
    def adventure(name, *objects):
        start = Start(at=Cell(1, 1))
        drawn = Blueprint(rows=("#####", "#.+.#", "#####"), objects=(start, *objects))
        return Adventure(id=name, name=name, maps={"map.tmx": drawn})

    def visit(name):
        ctx = go_to(game, 0)
        ctx.party.at = next(s.at for s in ctx.level.shops if s.kind == "hall")
        do(game, "visit", choice="adventures", target=name)
        game.state.party.facing = Cell(1, 1).direction_to(Cell(2, 1))

    game = arion.start_game(seed=1)
    lock, way_out = Lock(at=Cell(2, 1)), Exit(at=Cell(3, 1), map="hall")
    both = [adventure("one", Key(at=Cell(1, 1)), lock, way_out), adventure("two", lock)]
    game._own_adventures = lambda: both
    visit("one")
    do(game, "get")
    visit("two")
    assert kinds(do(game, "forward")) == ["door_locked"]
    visit("one")
    told = [kind for _ in range(3) for kind in kinds(do(game, "forward"))]
    assert {"door_unlocked", "adventure_done"} <= set(told)
    assert "key" not in [item.category for item in game.items()]


def test_the_sixtieth_thing_of_a_pile_can_be_taken():
    game = scene("#@p#", p=lambda at: [ItemSpot(at=at, kind="dagger", count=59), Key(at=at)])
    do(game, "forward")
    options = do(game, "get").question.options
    assert (len(options), options[-1].key) == (61, "")
    game.send(options[-1].command)
    assert game.items()[-1].category == "key"


def test_the_full_moon_spares_the_level_where_a_purse_lies_until_it_is_fetched():
    game = arion.start_game(seed=1)
    go_to(game, 1)
    ctx = go_to(game, 2)
    ctx.hero.stats["con"], game.state.turn, at = 18, 6 * clock.DAY + clock.NIGHTFALL, ctx.party.at
    do(poisoned(game, 9, hp=1), "wait")
    assert "dungeon_reshaped" in kinds(do(game, "wait", choice="rest"))
    assert set(game.charts()) == {"dungeon:0", "dungeon:2"}
    level = game.state.levels["dungeon:2"]
    assert [item.count for item in level.pile(at)] == [200]
    level.piles.clear()
    game.state.turn += 7 * clock.DAY
    do(game, "wait", choice="rest")
    assert set(game.charts()) == {"dungeon:0"}


def test_a_name_is_of_limited_length():
    assert arion.start_game(name="a" * 64).view().party[0].name == "a" * 64
    with pytest.raises(ArionError, match="64 letters at most"):
        arion.start_game(name="a" * 5000)


@pytest.mark.parametrize("verb", Verb)
def test_a_verb_given_as_its_word_is_that_verb(verb):
    assert Command(str(verb)).verb is verb


@pytest.mark.parametrize(
    ("nonsense", "complaint"),
    [
        (lambda game: game.send(Command("dance")), "no verb 'dance'"),
        (lambda game: game.send(Command("foward")), "did you mean 'forward'"),
        (lambda game: game.send(Command("drop", text=3)), "text must be of type str"),
        (lambda game: game.sheet(4), "no member 4"),
        (lambda game: game.spells("0"), "no member '0'"),
    ],
)
def test_nonsense_from_a_program_is_an_error_that_names_it(nonsense, complaint):
    with pytest.raises(ArionError, match=complaint):
        nonsense(scene("#@#"))
