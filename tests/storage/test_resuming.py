"""Saving and loading midway gives the same game as playing on."""

import random

import msgspec
import pytest

from arion import Command, Verb
from arion.game.game import Game
from arion.rules.spawning import clear_cell_near, roll_kind, spawn
from arion.storage.envelope import unseal
from arion.storage.references import check_ids
from arion.storage.snapshot import decode, encode, new_hero_id, summarise
from arion.world.terrain import Terrain
from support.scenes import truth

COMMANDS = 250
LIKELY = [Verb.FORWARD] * 20 + [Verb.ATTACK, Verb.TURN_LEFT, Verb.INTERACT, Verb.CAST] * 4


def descend(game, depth):
    state = game.state
    hero = state.party.members[0]
    while state.level.depth < depth:
        hero.hp = 999
        state.party.at = next(state.level.find(Terrain.LADDER_DOWN))
        game.send(Command(Verb.DOWN))
    hero.hit_rolls[0] = hero.hp = 40 * (depth + 1)


def invite_company(game):
    ctx = truth(game)
    for _ in range(3):
        kind, at = (
            roll_kind(ctx.content, ctx.rng, ctx.level.depth),
            clear_cell_near(ctx, ctx.party.at, 5),
        )
        if kind and at:
            spawn(ctx.state, ctx.level, ctx.rng, kind, at)


def next_command(rng, question):
    if question and question.entry and rng.random() < 0.7:
        text = rng.choice(["1", "25", "+5", "", "mine"])
        return msgspec.structs.replace(question.entry.command, text=text)
    if question and question.options and (answer := rng.choice(question.options).command):
        return answer
    return Command(rng.choice([*LIKELY, *Verb]))


def resumed(game):
    data = encode(game.state, summarise(game.state, game.content, new_hero_id()))
    state = decode(unseal(data))
    check_ids(state, game.content)
    return Game(state, game.content)


def play_both_ways(game, seed, commands=COMMANDS):
    rng, twin, question = random.Random(seed), resumed(game), None
    for _ in range(commands):
        command = next_command(rng, question)
        outcome = game.send(command)
        assert twin.send(command) == outcome
        question = outcome.question
        if rng.random() < 0.15:
            twin = resumed(twin)
            assert (twin.view(), twin.items()) == (game.view(), game.items())
    assert msgspec.to_builtins(twin.state) == msgspec.to_builtins(game.state)


@pytest.mark.parametrize(
    ("pair", "depth"),
    [("halfling:rogue", 0), ("elf:mage", 1), ("dwarf:priest", 4), ("human:ranger", 12)],
)
def test_a_game_that_is_often_resumed_stays_the_same(begin, pair, depth):
    game = begin(pair=pair, seed=depth).game
    descend(game, depth)
    invite_company(game)
    play_both_ways(game, seed=depth)
    assert game.state.turn > COMMANDS // 10


def test_a_visit_to_a_shop_can_be_resumed(session):
    state = session.game.state
    state.party.at, state.party.gold = state.level.shops[0].at, 5000
    session.send(Command(Verb.WAIT))
    assert state.party.shopping
    rng, game, question = random.Random(1), session.game, None
    for _ in range(60):
        twin = resumed(game)
        command = (
            next_command(rng, question) if question else Command(rng.choice([Verb.BUY, Verb.SELL]))
        )
        outcome = game.send(command)
        assert twin.send(command) == outcome
        question = outcome.question
    assert state.party.gold != 5000
