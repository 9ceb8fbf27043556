"""All that the hunt keeps in mind is there after a save and a load."""

import pytest

from arion.game.commands import Verb
from arion.game.game import Game
from arion.storage.snapshot import as_json, decode_state
from arion.world.terrain import Terrain
from support.monkey import Monkey
from support.places import go_to
from support.rigging import in_town
from support.scenes import do, give, refreshed

STALKING = [Verb.FORWARD] * 6 + [Verb.WAIT] * 3
STALKING += [Verb.TURN_LEFT, Verb.SNEAK, Verb.HOOD, Verb.PEBBLE, Verb.SHOUT, Verb.ATTACK]


@pytest.mark.parametrize(("seed", "depth"), [(1, 2), (2, 4), (3, 9)])
def test_a_game_that_is_saved_and_loaded_again_and_again_goes_as_one_that_is_not(seed, depth):
    game = in_town(seed)
    go_to(game, depth)
    game.state.party.at = next(game.state.level.find(Terrain.LADDER_DOWN))
    do(game, "wait")
    for lure in ("clockwork_rattle", "slow_match"):
        do(game, "use", give(game, lure))
    game.state.level.unrest = 90
    monkey = Monkey(seed, STALKING)
    for _ in range(8):
        loaded = Game(decode_state(as_json(refreshed(game).state)), game.content)
        for command, outcome in monkey.play(game, 12):
            assert loaded.send(command) == outcome
        assert (loaded.view(), loaded.chart()) == (game.view(), game.chart())
        assert as_json(loaded.state) == as_json(game.state)
