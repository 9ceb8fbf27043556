"""Random play, beside a twin that is saved and loaded as it goes."""

import random

import msgspec

from arion import Command, Verb
from arion.game.game import Game
from arion.storage.envelope import unseal
from arion.storage.missing_content import remove_missing
from arion.storage.snapshot import decode, encode, new_hero_id, summarise

COMMANDS = 250
LIKELY = [Verb.FORWARD] * 20 + [Verb.ATTACK, Verb.TURN_LEFT, Verb.INTERACT, Verb.CAST] * 4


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
    assert remove_missing(state, game.content) == []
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
