"""Monsters that seek light or shun it, and the night that they need."""

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.world.blueprint import Blueprint, Light, Start
from support.rigging import group, hitting
from support.scenes import arena, content, do, kinds, monster, repeat


def beast(habit):
    return hitting(1) | {"habits": [habit, "deaf"], "hit_points": 500, "skill": 200}


def with_a_moth(row, **legend):
    return arena(row, foe=beast("seeks_light"), k=monster(facing="east"), **legend)


def test_a_seeker_sees_a_light_behind_its_back_but_not_a_hooded_one():
    shown, hooded = with_a_moth("#@.......k#"), with_a_moth("#@.......k#")
    do(hooded, "hood")
    for game in (shown, hooded):
        repeat(game, 3, "forward")
    assert group(shown).state == "hunting"
    assert group(hooded).state == "busy"


def test_a_lamp_draws_a_seeker_off_and_holds_it_until_it_is_struck():
    game = with_a_moth("#@...k....l#", l=lambda at: Light(at=at, radius=2))
    repeat(game, 7, "forward")
    assert (group(game).at.x, group(game).state) == (9, "busy")
    assert game.view().at.x == 8
    do(game, "attack")
    repeat(game, 2, "wait")
    assert group(game).state == "hunting"


def test_a_shunner_harms_only_a_party_that_is_dark_or_has_struck_it():
    def is_attacked(*verbs):
        game = arena("#@m#", foe=beast("shuns_light"))
        outcomes = [do(game, verb) for verb in (*verbs, *["wait"] * 8)]
        return any("hurt" in kinds(outcome) for outcome in outcomes)

    assert not is_attacked()
    assert is_attacked("hood")
    assert is_attacked("attack")


def test_a_shunner_makes_way_for_a_light():
    game = arena("#@m...#", foe=beast("shuns_light"))
    repeat(game, 2, "wait")
    assert group(game).at.x == 3


def test_a_map_of_night_has_neither_day_nor_moon():
    def hooded_view(**properties):
        drawn = Blueprint(rows=("...",), objects=(Start(at=Cell(0, 0)),), light="sky")
        hero = roll_hero(content(), Rng(1), "human", "fighter")
        game = Game.begin(hero, content(), 1, maps={"fen.tmx": replace(drawn, **properties)})
        do(game, "hood")
        return game.view()

    day, night = hooded_view(), hooded_view(night=True)
    assert (day.daylight, day.light) == (1, 3)
    assert (night.daylight, night.light) == (0, 1)
