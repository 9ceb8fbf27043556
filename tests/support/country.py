"""Scenes under the sky, and heroes who are set down on the isle."""

import msgspec

from arion.content.places import Place
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.game.travel import travel
from arion.rules.context import Journey
from arion.rules.turn import look_and_listen
from arion.world.blueprint import District
from support.scenes import DUMMY, amended, content, do, scene, truth

LOOK = msgspec.to_builtins(content().regions["meadow"].look)


def outdoors(row, weather, *, foe=None, **legend):
    """`z` is the middle of a zone that always has that weather, and `m` is a dummy."""
    regions = {"moor": {"look": LOOK, "weather": {weather: 1}}}
    data = amended(content(), regions=regions, monsters={"dummy": DUMMY | (foe or {})})
    moor = {"z": lambda at: District(at=at, name="Moor", region="moor"), "m": "dummy"}
    return scene(row, data=data, light="sky", **moor | legend)


def sent_to(game, area, start="", at=None):
    ctx = truth(game)
    travel(ctx, Journey(Place(area), start=start, at=at), ())
    look_and_listen(ctx)
    return game


def islander(town="town", *, level=1, seed=1, hero="human:fighter", alone=False):
    """Outside the gate of that town; if `alone`, with no monster on the isle."""
    rolled = roll_hero(content(), Rng(seed), *hero.split(":"), sex="female", name="Edda")
    game = sent_to(Game.begin(rolled, content(), seed, level=level), "isle", town)
    if alone:
        game.state.level.groups.clear()
    return game


def turn_about(game):
    do(game, "turn_left")
    do(game, "turn_left")
