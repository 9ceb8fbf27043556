"""Din and long rests unsettle a level, which then sends hunters."""

import pytest

from arion.core.geometry import Cell
from arion.formulas.stealth import BOILING
from arion.rules.places.unrest import RESTING_PERIOD, SETTLING_PERIOD, SHORT_REST
from arion.world.terrain import Terrain
from support.places import go_to
from support.rigging import count, group, in_dungeon, in_town, waiting
from support.scenes import do, give, kinds, repeat


def unrest(game):
    return game.view().stealth.unrest


def in_a_room():
    """One of two cells, on a generated level, with the party facing its open door."""
    game = in_dungeon(3)
    level, party = game.state.level, game.state.party
    for cell in Cell(5, 5).around(3):
        level.set_terrain(cell, Terrain.WALL)
    for x, terrain in ((4, Terrain.FLOOR), (5, Terrain.FLOOR), (6, Terrain.OPEN_DOOR)):
        level.set_terrain(Cell(x, 5), terrain)
    level.traps.clear()
    level.spikes.clear()
    level.set_fittings([])
    party.at, party.facing = Cell(5, 5), Cell(5, 5).direction_to(Cell(6, 5))
    do(game, "close")
    return game


def stroll(game, steps, *between):
    """Eastwards out of the room, down a passage that is dug for it."""
    level = game.state.level
    level.surfaces.clear()
    for x in range(6, 6 + steps):
        level.set_terrain(Cell(x, 5), Terrain.FLOOR)
    for _ in range(steps):
        for verb in ("forward", *between):
            do(game, verb)
    assert game.view().at == Cell(5 + steps, 5)


def test_din_raises_unrest_and_quiet_walking_lowers_it():
    game = in_a_room()
    repeat(game, 3, "shout")
    raised = unrest(game)
    stroll(game, 2 * SETTLING_PERIOD)
    assert raised > 2
    assert unrest(game) == raised - 2


@pytest.mark.parametrize("fidget", [["search"], ["back", "forward"], ["hood", "hood"]])
def test_no_fidget_hides_a_long_rest(fidget):
    restless, still = in_a_room(), in_a_room()
    for _ in range(10):
        waiting(restless, SHORT_REST - 2)
        for verb in fidget:
            do(restless, verb)
    waiting(still, restless.view().turn - still.view().turn)
    assert unrest(restless) == unrest(still) > 10


def test_sneaking_on_and_listening_at_every_step_is_no_rest():
    game = in_a_room()
    do(game, "sneak")
    stroll(game, 24, "wait")
    assert unrest(game) == 0


def test_a_lure_that_goes_off_is_din_too():
    game = in_a_room()
    do(game, "use", give(game, "slow_match"))
    while game.chart().noisemakers:
        assert unrest(game) == 0
        do(game, "wait")
    assert unrest(game) > 0


@pytest.mark.parametrize("spiked", [False, True])
def test_a_long_rest_raises_it_unless_the_room_is_shut_and_spiked(spiked):
    game = in_a_room()
    if spiked:
        give(game, "iron_spike")
        assert "camp_made" in kinds(do(game, "spike"))
    waiting(game, SHORT_REST)
    assert unrest(game) == 0
    waiting(game, 10 * RESTING_PERIOD)
    assert (unrest(game) == 0, game.view().stealth.safe_camp) == (spiked, spiked)


@pytest.mark.parametrize("seed", range(1, 7))
def test_at_its_height_it_sends_hunters_who_are_heard_from_afar_and_come(seed):
    game = in_dungeon(3, seed)
    game.state.level.unrest = BOILING - 1
    assert any("hunters_sent" in kinds(do(game, "shout")) for _ in range(9))
    assert unrest(game) < BOILING
    assert not game.view().foes
    for _ in range(60):
        if game.view().sounds or game.view().foes:
            break
        do(game, "wait")
    assert game.view().sounds and not game.view().encounter
    assert group(game).is_hunter
    assert any(do(game, "wait") and group(game).state == "hunting" for _ in range(45))


def test_it_settles_while_the_party_is_away_and_a_town_has_none():
    game = in_dungeon(3)
    game.state.level.unrest = 50
    go_to(game, 0)
    assert unrest(game) is None
    game.state.turn += 10 * SETTLING_PERIOD
    go_to(game, 3)
    assert unrest(game) == 40


def test_recall_is_a_loud_ritual_but_not_in_town():
    def peals(game):
        do(game, "use", give(game, "scroll_of_word_of_recall"))
        return count(waiting(game, game.state.party.recall_in - 1), "recall_hums")

    game = in_dungeon(3)
    assert peals(game) > 1
    assert unrest(game) > 0
    assert peals(in_town()) == 0
