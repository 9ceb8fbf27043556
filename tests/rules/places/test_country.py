"""Zones, weather, landmarks and entrances, on small scenes."""

import pytest

from arion.core.geometry import Cell
from arion.game.travel import travel
from arion.rules.places import clock, weather
from arion.rules.places.exits import journey_home
from arion.world.blueprint import District, Entrance, Prop
from support.country import LOOK, outdoors
from support.scenes import amended, content, do, kinds, monster, scene, truth

HUMMER = {"loudness": 10}


def zone(name, **fields):
    return lambda at: District(at=at, name=name, **fields)


def landmark(kind):
    return lambda at: Prop(at=at, kind=kind)


def test_the_nearest_zone_gives_the_level_its_name_look_and_danger():
    wood = zone("Wood", region="forest", depth=9)
    game = scene("#a@....b#", light="sky", a=zone("Lea"), b=wood)
    assert (game.view().place, game.view().depth, game.view().region) == ("Lea", 1, "meadow")
    told = [kind for _ in range(3) for kind in kinds(do(game, "forward"))]
    assert (game.view().place, game.view().depth, game.view().region) == ("Wood", 9, "forest")
    assert told.count("entered_peril") == 1


def test_chance_picks_a_zones_own_monsters_for_its_own_danger():
    wood = zone("Wood", region="forest", depth=16)
    for seed in range(6):
        game = scene("#@a.....bx#", seed=seed, a=zone("Lea"), b=wood, x=monster(""))
        assert game.state.level.groups[0].kind in ("walking_pine", "black_bear")


@pytest.mark.parametrize(("sky", "cells"), [("clear", 15), ("mist", 15), ("rain", 5)])
def test_sound_carries_far_in_the_open_and_rain_drowns_it(sky, cells):
    def is_heard(distance):
        return bool(outdoors(f"#z@{'.' * (distance - 1)}m#", sky, foe=HUMMER).view().sounds)

    assert is_heard(cells)
    assert not is_heard(cells + 1)


def test_rain_drowns_the_partys_steps_too():
    clear, wet = (outdoors("#z@..#", sky).view().stealth.heard_from for sky in ("clear", "rain"))
    assert 0 < wet <= clear // 3


def test_sound_comes_over_a_hedge_that_rock_would_stop():
    assert outdoors("#z@.##.m#", "clear", foe=HUMMER).view().sounds[0].muffled
    assert not scene("#@.##.m#", m="kobold").view().sounds


def test_mist_hides_each_from_the_other():
    clear, misty = (outdoors("#z@....m#", sky) for sky in ("clear", "mist"))
    assert clear.view().foes
    assert not misty.view().foes
    assert (clear.view().stealth.seen_from, misty.view().stealth.seen_from) == (6, 3)


def test_a_change_of_weather_is_foretold_and_then_told():
    regions = {"moor": {"look": LOOK, "weather": {"clear": 1, "rain": 1}}}
    data = amended(content(), regions=regions)
    game = scene("#z@#", light="sky", data=data, z=zone("Moor", region="moor"))
    ctx, turns = truth(game), range(weather.SPELL, 50 * weather.SPELL, weather.SPELL)
    skies = ((t, weather.weather_on(ctx, t - 1), weather.weather_on(ctx, t)) for t in turns)
    change = next(turn for turn, before, after in skies if (before, after) == ("clear", "rain"))
    game.state.turn = change - weather.OMEN - 2
    do(game, "wait")
    assert game.view().forecast is None
    assert "rain_looms" in kinds(do(game, "wait"))
    assert (game.view().weather, game.view().forecast) == ("clear", "rain")
    game.state.turn = change - 1
    assert "rain_falls" in kinds(do(game, "wait"))


def test_there_is_no_weather_under_a_roof():
    assert scene("#z@#", z=zone("Cellar")).view().weather is None


@pytest.mark.parametrize(
    ("kind", "sky", "hour", "shows"),
    [
        ("windmill", "clear", 0, True),
        ("windmill", "rain", 0, True),
        ("windmill", "mist", 0, False),
        ("windmill", "clear", clock.NIGHTFALL, False),
        ("lighthouse", "clear", clock.NIGHTFALL, True),
    ],
)
def test_a_landmark_shows_over_walls_as_the_light_allows(kind, sky, hour, shows):
    game = outdoors(f"#z@#{'.' * 15}L#", sky, L=landmark(kind))
    game.state.turn = hour
    assert [mark.kind for mark in game.view().landmarks] == ([kind] if shows else [])


def test_an_entrance_asks_first_and_the_adventure_ends_at_it():
    game = scene("#@E#", E=lambda at: Entrance(at=at, adventure="rat_catchers_dog"))
    outside = game.view().level
    question = game.send(game.view().actions[0].command).question
    assert "Rat-Catcher" in question.prompt
    assert game.view().level == outside
    game.send(question.options[0].command)
    assert game.view().area_kind == "adventure"
    ctx = truth(game)
    travel(ctx, journey_home(ctx, ""), ())
    assert (game.view().level, game.view().at) == (outside, Cell(2, 1))
    assert kinds(do(game, "interact", choice="entrance")) == ["entrance_deserted"]
