"""Data that `arion content` accepts never crashes or stalls play.

ARION_EXTREME_SEEDS=500 tries that many sets of data in place of the usual few.
"""

import dataclasses
import os
from functools import partial

import msgspec
import pytest
from msgspec.structs import replace

from arion.core.rng import Rng
from arion.game.commands import Verb
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.game.playing import LONGEST_HELPLESS, LONGEST_WORK
from arion.world.blueprint import ItemSpot, PersonSpot, Prop, ShopSpot
from arion.world.state import GameState
from support.extremes import Extremist
from support.monkey import Monkey, bedlam
from support.scenes import amended, arena, content, do, enact, give, invent, kinds, refreshed, scene

ACTING = [Verb.USE, Verb.USE_WORN, Verb.SWIG, Verb.EAT, Verb.CAST, Verb.HOLD, Verb.WEAR]
ACTING += [Verb.THROW, Verb.FIRE, Verb.EXAMINE, Verb.REMEMBER, *[Verb.ATTACK] * 3]
ACTING += [Verb.LEARN, Verb.LEARN, Verb.TALENT, Verb.TALENT, Verb.QUICK, Verb.PARRY, Verb.BACK]
MEDDLING = [*[Verb.INTERACT] * 4, Verb.JOURNAL, Verb.WAIT]
SHOPPING = [Verb.WAIT, Verb.BUY, Verb.SELL, Verb.RECHARGE, Verb.IDENTIFY, *[Verb.VISIT] * 3]


def play(game, monkey, commands):
    """The hero is kept well, so as to meet more."""
    turn = game.state.turn
    for command, _ in monkey.play(game, commands):
        may_sleep = command.verb in (Verb.VISIT, Verb.INTERACT)
        assert may_sleep or game.state.turn - turn <= LONGEST_WORK + LONGEST_HELPLESS
        turn = game.state.turn
        refreshed(game).view()
    game.items(), game.chart(), game.sheet(), game.spells(), game.epitaph(), game.bar()
    msgspec.msgpack.decode(msgspec.msgpack.encode(game.state), type=GameState)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ARION_EXTREME_SEEDS", "4"))))
def test_data_pushed_to_its_limits_can_be_played(seed):
    rng = Rng.stream(seed, "extremes")
    data = Extremist(rng).content(percent=rng.choice([15, 40, 90]))
    race = rng.choice([race for race in data.races.values() if race.classes])
    pair = (race.id, rng.choice(race.classes))
    hero = ":".join(pair)
    play(bedlam(seed, data, hero), Monkey(seed), 60)

    for foe in rng.shuffled(data.monsters)[:6]:
        game = scene("#..@m..#", hero=hero, level=20, data=data, seed=seed, m=foe)
        game.state.party.members[0].taught = rng.shuffled(data.spells)[:5]
        for kind in rng.shuffled(data.items)[:8]:
            give(game, kind)
        play(game, Monkey(rng.below(1000), ACTING), 20)

    for shop in rng.shuffled(data.shops)[:3]:
        game = scene("#@s#", hero=hero, data=data, s=lambda at, k=shop: ShopSpot(at=at, kind=k))
        game.state.party.gold, game.state.party.deepest = 10**12, 20
        do(game, "forward")
        play(game, Monkey(rng.below(1000), SHOPPING), 25)

    talker = dataclasses.replace(data, people={"gossip": Extremist(rng).person()})
    spots = [partial(PersonSpot, kind="gossip")] * 2
    spots += [partial(Prop, kind=kind) for kind in rng.shuffled(data.scenery)[:6]]
    for spot in spots:
        game = scene("#.@x.#", hero=hero, data=talker, x=lambda at, made=spot: made(at=at))
        game.state.party.gold = 10**12
        play(game, Monkey(rng.below(1000), MEDDLING), 12)

    game = Game.begin(roll_hero(data, rng, *pair), data, seed)
    game.opening()
    for levels in (0, rng.between(1, 30)):
        enact(game, {"effect": "change_level", "levels": levels})
        play(game, Monkey(seed), 20)


def test_nobody_lies_helpless_for_more_than_a_few_hundred_turns():
    game = scene("#@#")
    enact(game, {"effect": "condition", "condition": "paralysis", "turns": 999_999})
    assert game.state.turn == LONGEST_HELPLESS
    assert not game.state.party.members[0].conditions


def test_not_even_beside_something_that_brings_on_one_stupor_before_another_ends():
    stupors = {"numb": 97, "rapt": 101}
    touch = {"effect": "condition", "potency": 100, "on": "foe"}
    effects = [touch | {"condition": name, "turns": turns} for name, turns in stupors.items()]
    game = arena(
        "#@m#",
        foe={"attacks": [{"verb": "pats", "damage": 0, "effects": effects}] * 3, "pace": 300},
    )
    stupor = {"begins": "", "ends": "", "adjective": "", "helpless": True}
    game.content = amended(game.content, conditions=dict.fromkeys(stupors, stupor))
    do(game, "attack")
    assert game.state.turn == LONGEST_HELPLESS


@pytest.mark.parametrize("first", ["polymorph", "genocide"])
def test_a_foe_that_one_effect_does_away_with_is_not_slain_by_the_next(first):
    game = arena("#@m#")
    on_hit = [{"effect": first}, {"effect": "bolt", "damage": 999_999}]
    do(game, "hold", invent(game, "weapon", damage=1, quality=500, on_hit=on_hit))
    do(game, "attack")
    assert "dummy" not in [group.kind for group in game.state.level.groups]
    assert game.state.kills == 0


def test_a_map_of_any_radius_goes_no_further_than_the_level():
    near, far = scene("#@.#.#"), scene("#@.#.#")
    enact(near, {"effect": "map", "radius": 9})
    enact(far, {"effect": "map", "radius": 10**9})
    assert far.chart() == near.chart() != scene("#@.#.#").chart()


def test_where_no_item_is_ever_found_there_is_gold():
    unfound = {key: replace(kind, frequency=0) for key, kind in content().items.items()}
    game = scene(
        "#@i#", data=dataclasses.replace(content(), items=unfound), i=lambda at: ItemSpot(at=at)
    )
    assert "gold_found" in kinds(do(game, "forward"))
