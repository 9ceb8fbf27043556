"""Saving and loading midway gives the same game as playing on."""

import random

import msgspec
import pytest

from arion import Command, Verb
from arion.rules.monsters.spawning import clear_cell_near, roll_kind, spawn
from arion.world.terrain import Terrain
from support.resuming import COMMANDS, next_command, play_both_ways, resumed
from support.retinue import EMBARK, game_with_company, stand_at, stand_on_the_ladder, write_barrow
from support.scenes import truth


def descend(game, depth):
    state = game.state
    hero = state.party.members[0]
    while state.level.danger < depth:
        hero.hp = 999
        state.party.at = next(state.level.find(Terrain.LADDER_DOWN))
        game.send(Command(Verb.DOWN))
    hero.hit_rolls[0] = hero.hp = 40 * (depth + 1)


def invite_company(game):
    ctx = truth(game)
    for _ in range(3):
        kind, at = (
            roll_kind(ctx.content, ctx.rng, ctx.level.danger),
            clear_cell_near(ctx, ctx.party.at, 5),
        )
        if kind and at:
            spawn(ctx.state, ctx.level, ctx.rng, kind, at)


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


def test_a_party_with_a_follower_can_be_resumed(home):
    game = game_with_company(home.content, 3)
    stand_on_the_ladder(game)
    game.send(Command(Verb.DOWN))
    invite_company(game)
    assert resumed(game).view().party == game.view().party
    assert [member.follower for member in game.view().party] == [False, False, True]
    play_both_ways(game, seed=3, commands=120)


def test_an_adventure_can_be_resumed_and_finished_without_its_folder(home):
    barrow = write_barrow(home)
    game = game_with_company(home.content, 1, adventures=home.adventures)
    stand_at(game, "hall")
    game.send(EMBARK)
    barrow.unlink()
    assert game.state.adventure == "barrow"
    for _ in range(200):
        view, twin = game.view(), resumed(game)
        at_the_corner = view.at.x == 8 and view.facing == "east" and not view.encounter
        verb = Verb.TURN_RIGHT if at_the_corner else Verb.FORWARD
        if view.encounter:
            verb = Verb.ATTACK
        elif view.at.x < 8 and view.facing != "east":
            verb = Verb.TURN_RIGHT
        assert twin.send(Command(verb)) == game.send(Command(verb))
        if not twin.state.adventure:
            break
    assert twin.state.adventures_done == ["barrow"]


def test_a_haggle_goes_on_from_the_last_offer(home):
    game = game_with_company(home.content, 1)
    stand_at(game, "weaponsmith")
    game.send(Command(Verb.WAIT))
    ware = max(game.view().shop.wares, key=lambda each: each.price)
    haggle = Command(Verb.BUY, ware.letter, "haggle")
    game.send(msgspec.structs.replace(haggle, text=str(ware.price * 6 // 10)))
    assert game.state.party.haggle.offer
    twin, more = resumed(game), msgspec.structs.replace(haggle, text="+40")
    assert twin.send(more) == game.send(more)
    assert twin.state.party.haggle.offer == ware.price * 6 // 10 + 40
