"""Travel, and the words for it, in open country."""

import pytest

from arion.assist.destinations import destinations
from arion.assist.travel import to_cell, travel
from arion.core.geometry import Cell
from arion.rules.places.country import is_on_road
from arion.rules.places.landmarks import reveal
from support.country import islander, sent_to
from support.scenes import do, kinds, truth
from support.townsfolk import TOWNS, reloaded


def place(game, name):
    return next(each for each in destinations(game) if each.label.lower() == name)


def journey(game, name, most_stops=10):
    """Sets out again after each stop. Gives, for each step in the open, whether it was on road."""
    by_road = []
    for _ in range(most_stops):
        if game.state.level.area == name:
            break
        for command in travel(game, place(game, name)):
            was = game.view().at
            game.send(command)
            if game.view().area_kind == "country" and game.view().at != was:
                by_road.append(is_on_road(truth(game)))
    assert game.state.level.area == name
    return by_road


@pytest.mark.parametrize("town", ["quernby", "wrackham", "highcairn"])
def test_travel_reaches_a_town_that_has_only_been_heard_of(town):
    game = islander(level=30, alone=True)
    reveal(truth(game), town)
    do(game, "wait")
    assert "about" in place(game, town).note
    journey(game, town)


def test_the_way_back_keeps_to_the_road_and_is_known_after_a_load():
    game = islander(level=30, alone=True)
    journey(game, "gullhaven")
    by_road = journey(reloaded(game), "town")
    assert sum(by_road) > 0.8 * len(by_road) > 0


def test_only_places_that_are_known_are_offered():
    offered = {each.label.lower() for each in destinations(islander(alone=True))}
    assert "quernby" in offered
    assert not offered >= set(TOWNS)


@pytest.mark.parametrize(("level", "warns"), [(1, True), (25, False)])
def test_a_place_far_above_the_hero_is_marked(level, warns):
    assert place(islander(level=level, alone=True), "black tower").is_perilous == warns


def test_travel_stops_on_first_coming_into_country_far_above_the_hero():
    game = islander(level=1, alone=True)
    game.state.level.piles.clear()
    game.state.level.chests.clear()
    for command in travel(game, place(game, "black tower")):
        outcome = game.send(command)
    assert "entered_peril" in kinds(outcome)


def test_travel_stops_while_a_rider_is_still_some_way_off():
    game = islander(level=6)
    level = game.state.level
    rider = next(group for group in level.groups if group.kind == "knight_outrider")
    level.groups[:] = [rider]
    sent_to(game, "isle", at=Cell(*rider.beat[len(rider.beat) // 2]))
    for _ in range(3):
        for command in to_cell(game, rider.at):
            game.send(command)
        if game.view().sounds:
            break
    assert any(sound.huge for sound in game.view().sounds)
    assert rider.at.steps_to(game.view().at) > 2
    assert rider.state != "hunting"
