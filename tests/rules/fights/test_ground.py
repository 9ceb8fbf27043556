"""Shoves, traps, fire, gas, webs, water and dead ground, for both sides."""

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.world.blueprint import Lock, Teleporter, TrapSpot
from arion.world.items import Item
from arion.world.terrain import Terrain
from arion.world.wiring import Plate
from support.fights import HARM, fight, harm_in, heavy, light, lost, teach, use
from support.monkey import Monkey
from support.rigging import LIVING, band, bless, group, hero, in_dungeon, waiting
from support.scenes import do, enact, floor, give, kinds, refreshed

STILL = {"habits": ["stationary"]}
SLOW = {"pace": 1, "hit_points": 100}
FIRE = {"effect": "spread", "cloud": "fire"}
SPARK = {"effect": "bolt", "damage": 1, "element": "fire"}


def shove(cells=1, **fields):
    return {"effect": "shove", "cells": cells} | fields


def on(kind):
    """A dummy that stands on that surface."""
    return lambda at: [band(1)(at), floor(kind)(at)]


def trap(kind):
    return lambda at: TrapSpot(at=at, kind=kind)


GROUND = {"o": floor("oil"), "w": floor("web"), "d": floor("dead_magic")}


def burning(game):
    return sorted(cloud.at.x for cloud in game.view().clouds if cloud.burns)


@pytest.mark.parametrize(
    ("row", "cells", "x", "harm"),
    [
        ("#@m...#", 2, 4, 0),
        ("#@m.#", 2, 3, 10),
        ("#@m=.#", 2, 2, 10),
        ("#@moo..#", 1, 5, 0),
        ("#@mw..#", 3, 3, 0),
        ("#@...m#", -9, 2, 0),
    ],
)
def test_a_shove_carries_a_foe_until_something_stops_it(row, cells, x, harm):
    game = fight(row, foe=SLOW, **GROUND)
    enact(game, shove(cells))
    assert (group(game).at.x, lost(game)) == (x, harm)


def test_two_groups_that_collide_are_both_hurt():
    game = fight("#@mm.#", foe=SLOW)
    enact(game, shove())
    assert (lost(game, 0), lost(game, 1)) == (10, 10)


@pytest.mark.parametrize(("habits", "sinks"), [([], True), (["flies"], False), (["unique"], False)])
def test_deep_water_takes_those_who_cannot_get_out(habits, sinks):
    game = fight("#@mW#", foe=SLOW | {"habits": habits})
    assert ("foe_sinks" in kinds(enact(game, shove()))) == sinks
    assert hero(game).experience == 10 * sinks


def test_a_foe_steps_over_a_trap_but_can_be_shoved_into_it():
    game = fight("#@p.m#", foe={"hit_points": 90}, p=trap("pit"))
    waiting(game, 2)
    assert (group(game).at.x, lost(game)) == (2, 0)
    game = fight("#@mp.#", foe={"hit_points": 90}, p=trap("pit"))
    assert "foe_trapped" in kinds(enact(game, shove(2)))
    assert (group(game).at.x, lost(game), game.state.level.traps) == (3, 30, [])


def test_a_trap_door_takes_a_foe_for_half_its_worth_but_never_one_that_holds_a_key():
    for holds in (False, True):
        game = fight("#@mt#", foe=SLOW, t=trap("trap_door"))
        if holds:
            group(game).loot.append(Item(kind="key"))
        enact(game, shove())
        assert (len(game.state.level.groups), hero(game).experience) == (
            (1, 0) if holds else (0, 5)
        )


def test_the_mighty_are_moved_only_when_they_are_exposed():
    game = fight("#@m..#", foe=SLOW | {"habits": ["boss"]})
    assert "foe_unmoved" in kinds(enact(game, shove()))
    group(game).members[0].conditions["exposed"] = 2
    assert "foe_shoved" in kinds(enact(game, shove()))


def _barred_ways():
    away = Cell(7, 1)
    yield "#..=@m..#", {}
    yield "#..+@m..#", {}
    yield "#..t@m..#", {"t": lambda at: Teleporter(at=at, target=away)}


@pytest.mark.parametrize(("row", "legend"), list(_barred_ways()))
def test_neither_a_shove_nor_a_leap_takes_the_party_past_what_bars_its_way(row, legend):
    shoved = fight(row, foe=light(shove(3)), **legend)
    shoved.state.level.set_fittings([*shoved.state.level.fittings, Lock(at=Cell(3, 1))])
    do(shoved, "wait")
    leapt = fight(row, foe=STILL, **legend)
    use(leapt, {"effect": "dash", "cells": -3})
    assert shoved.view().at.x == leapt.view().at.x == 4


def test_nor_does_trading_places_with_a_foe_on_a_teleporter():
    game = fight("#@m..#", m=lambda at: [band(1)(at), Teleporter(at=at, target=Cell(4, 1))])
    use(game, {"effect": "swap"})
    assert game.view().at.x == 1


def test_a_party_that_is_thrown_on_to_a_plate_or_a_trap_sets_it_off():
    plate = fight("#=.p@m#", foe=light(shove(2)), p=lambda at: Plate(at=at, target=Cell(1, 1)))
    assert "plate_pressed" in kinds(do(plate, "wait"))
    pit = fight("#..p@m#", foe=light(shove(2)), p=trap("pit"))
    assert "trap_sprung" in kinds(do(pit, "wait"))


def test_it_can_be_thrown_into_deep_water_and_climb_out_however_laden():
    game = fight("#W@m#", foe=light(shove(), recovery=99) | STILL)
    give(game, "chain_mail", count=9)
    do(game, "wait")
    assert game.view().at.x == 1
    do(game, "forward")
    assert game.view().at.x == 2


def test_the_steadfast_stand_firm():
    game = fight("#.@m#", foe=light(shove()))
    group(game).energy = -100
    bless(game, traits=["steadfast"])
    assert "stood_firm" in kinds(do(game, "wait"))


@pytest.mark.parametrize("seed", range(8))
def test_however_they_are_thrown_about_no_two_share_a_cell_or_get_behind_the_bars(seed):
    rng = Rng(seed)
    throws = [shove(2), shove(-2), shove(3, on="all"), {"effect": "swap"}, {"effect": "fetch"}]
    throws += [{"effect": "dash", "cells": cells} for cells in (3, -2)]
    moves = {f"m{n}": {"effects": [each], "chance": 20} for n, each in enumerate(throws)}
    moves |= heavy(HARM, shove(2), marks="line", rushes=True, recovery=2)["moves"]
    rows = ("##########", "#m.o.m.=.#", "#.W@ow.#.#", "#m.Op.m=.#", "##########")
    foe = {"moves": moves, "pace": rng.choice([70, 100, 200])}
    game = fight(*rows, foe=foe, m=band(2), p=trap("pit"), luck=None, seed=seed, level=30, **GROUND)
    for number, effect in enumerate(throws):
        teach(game, effect, called=f"t{number}", on=rng.choice([None, None, "dodge", "struck"]))
    verbs = ["talent"] * 4 + ["forward", "back", "turn_left", "step_left", "run", "parry"]
    for _ in Monkey(seed, verbs).play(game, 90):
        level = refreshed(game).state.level
        places = [game.state.party.at, *(each.at for each in level.groups)]
        assert len(set(places)) == len(places)
        assert level.terrain(places[0]) in (Terrain.FLOOR, Terrain.DEEP_WATER)
        assert places[0].x < 7
        assert all(level.terrain(at) is Terrain.FLOOR for at in places[1:])


def test_fire_runs_along_oil_and_webs_a_cell_a_turn_and_uses_them_up():
    game = fight("#@.mowo.o#", foe=STILL, m=on("oil"), **GROUND)
    enact(game, SPARK)
    assert burning(game) == [3, 4]
    waiting(game, 2)
    assert burning(game) == [3, 4, 5, 6]
    waiting(game, 12)
    assert (burning(game), list(game.state.level.surfaces.values())) == ([], ["oil"])
    assert lost(game) > 3


def test_its_light_goes_with_it():
    game = fight("#@...m#", foe=STILL, light="dark")
    fittings = list(game.state.level.fittings)
    enact(game, FIRE, FIRE)
    assert game.view().foes
    waiting(game, 12)
    assert (game.view().foes, game.state.level.fittings) == ((), fittings)
    assert not [mark for mark in game.chart().marks if mark.kind == "light"]


def test_the_living_keep_out_of_fire_and_the_lifeless_do_not():
    for body, x in ((LIVING, 5), ({}, 3)):
        game = fight("#@....m#", foe=body)
        groups, game.state.level.groups = game.state.level.groups, []
        enact(game, FIRE)
        game.state.level.groups = groups
        waiting(game, 3)
        assert group(game).at.x == x


def test_a_thrown_flask_makes_a_slick_and_a_torch_lights_it():
    game = fight("#@...m.#", foe=STILL)
    do(game, "fire", give(game, "flask_of_oil"))
    do(game, "fire", give(game, "torch"))
    assert burning(game) == [4, 5, 6]


def test_gas_drifts_harms_both_sides_and_clears():
    game = fight(foe=STILL, luck=None)
    events = enact(
        game, {"effect": "spread", "cloud": "poison_gas", "at": "self", "radius": 1}
    ).events
    assert harm_in(events) and lost(game)
    seen = set()
    for _ in range(12):
        seen |= {cloud.at for cloud in game.view().clouds}
        do(refreshed(game), "wait")
    assert len(seen) > 5
    assert not game.view().clouds


def test_a_web_holds_either_side_once():
    game = fight("#@w.#", **GROUND)
    do(game, "forward")
    assert "struggled" in kinds(do(game, "forward"))
    assert not game.state.level.surfaces
    game = fight("#@.wm#", **GROUND)
    do(game, "wait")
    assert (group(game).at.x, game.view().foes[0].intent.kind) == (3, "pause")


def test_water_carries_lightning_to_all_who_stand_in_it():
    game = fight("#@.m.m.m#", foe=STILL)
    for x in range(1, 6):
        game.state.level.set_terrain(Cell(x, 1), Terrain.WATER)
    outcome = enact(game, {"effect": "bolt", "damage": 9, "element": "lightning"})
    assert [harm_in(outcome.events), *(lost(game, index) for index in range(3))] == [9, 9, 9, 0]


def test_no_spell_is_cast_on_dead_ground_and_none_reaches_it():
    game = fight("#@dm#", foe=light(SPARK, magic=True) | STILL, hero="human:mage", **GROUND)
    assert harm_in(do(game, "wait").events)
    events = [*do(game, "forward").events, *waiting(game, 3)]
    assert not harm_in(events)
    assert kinds(do(game, "cast", choice=game.spells()[0].id)) == ["talent_needs_magic"]


def test_a_snare_catches_only_monsters_and_three_can_be_set():
    game = teach(fight("#@......#"), {"effect": "lay", "trap": "hunters_snare"})
    for _ in range(4):
        do(game, "talent", choice="knack")
        assert "trap_sprung" not in kinds(do(game, "forward"))
    assert [each.at.x for each in game.state.level.traps] == [3, 4, 5]
    game = fight("#@..m#")
    use(game, {"effect": "lay", "trap": "hunters_snare"})
    assert "foe_trapped" in kinds(do(game, "wait"))
    assert lost(game)


def test_a_fire_is_out_and_dark_when_the_party_comes_back_to_its_level():
    game = in_dungeon(2)
    level, fittings = game.state.level, list(game.state.level.fittings)
    enact(game, FIRE | {"at": "self"}, {"effect": "change_level", "levels": 1})
    assert (level.clouds, level.fittings) == ({}, fittings)
