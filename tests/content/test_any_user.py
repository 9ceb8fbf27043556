"""Any effect can be given to any user: a hero, a monster, a trap, a potion or a cloud."""

import os
from typing import get_args

import pytest
from game.test_properties import check_soundness

from arion.content.effects import AnyEffect
from arion.content.moves import Trigger
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.world.level import Cloud, Trap
from support.company import enlist
from support.extremes import Extremist
from support.fights import fight, heavy, light, teach
from support.rigging import band
from support.scenes import amended, do, invent, refreshed

ROWS = ("#######", "#m..W.#", "#.@m.m#", "#..~..#", "#######")
ROUNDS = int(os.environ.get("ARION_EXTREME_SEEDS", "1"))


def _in_a_trap(game, effect, *, ours):
    entry = {"depth": [1, 1], "frequency": 0, "springs": "", "effects": [effect]}
    game.content = amended(game.content, traps={"gin": entry})
    cells = (Cell(2, 1), Cell(1, 2), Cell(4, 2))
    game.state.level.traps += [Trap(at, "gin", found=ours, ours=ours) for at in cells]
    return teach(game, {"effect": "shove"}, {"effect": "dash", "cells": -1})


def _in_a_cloud(game, effect):
    game.content = amended(game.content, clouds={"fug": {"lasts": 2, "effects": [effect]}})
    for at in (Cell(2, 2), Cell(3, 2)):
        game.state.level.clouds[game.state.level.index(at)] = Cloud("fug", 2, 1)
    return game


def _users(effect, rng):
    def scene(foe=None):
        foe = {"hit_points": rng.choice([1, 500])} | (foe or {})
        return fight(*ROWS, foe=foe, m=band(2), luck=None, seed=rng.below(99))

    twice = (effect, effect)
    yield teach(scene(), *twice)
    game = scene()
    enlist(game)
    yield teach(teach(game, *twice, member=1), effect, called="b", on=rng.choice(get_args(Trigger)))
    yield scene(light(*twice) | {"on_death": twice})
    yield scene(heavy(*twice, marks=rng.choice(["line", "blast", "sight"])))
    yield scene({"attacks": [{"verb": "hits", "damage": 1, "effects": twice}]})
    yield _in_a_trap(scene(), effect, ours=rng.one_in(2))
    yield _in_a_cloud(scene(), effect)
    game = scene()
    do(game, "fire", invent(game, "potion", powers=[twice]))
    yield game


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("kind", get_args(AnyEffect), ids=lambda kind: kind.__name__)
def test_it_never_raises_or_leaves_the_game_unsound(kind, seed):
    rng = Rng.stream(seed, kind.__name__)
    for game in _users(Extremist(rng).effect(kind), rng):
        for verb in ("talent", "wait", "attack"):
            do(game, verb, choice="knack" if verb == "talent" else None)
            check_soundness(game)
            refreshed(game).view()
        game.bar(), do(game, "learn")
