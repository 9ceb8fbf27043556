import pytest
from assist.test_errands import carry_out

from arion.assist.destinations import destinations
from arion.assist.travel import travel
from arion.game.game import Game
from arion.storage.savefile import read_save
from support.released import FOLDER
from support.scenes import content, refreshed


@pytest.fixture
def game():
    """Its hero has fallen past two outposts and level 21."""
    return Game(read_save(FOLDER / "format-1-late.arion").state, content())


@pytest.mark.parametrize(("way", "first"), [("above", "dungeon:22"), ("below", "dungeon:0")])
def test_the_pages_of_the_map_cover_every_level_seen(game, way, first):
    levels, pages = game.charts(), [first]
    while (page := getattr(levels[pages[-1]], way)) in levels:
        pages.append(page)
    assert sorted(pages) == sorted(levels)


def test_travel_offers_every_level_seen(game):
    places = {place.level: place for place in destinations(game)}
    assert places.keys() | {game.view().level} == game.charts().keys()
    assert places["dungeon:20"].note == "up, way unknown"


def test_travel_finds_its_way_across_a_level_that_was_skipped(game):
    place = next(place for place in destinations(game) if place.level == "dungeon:20")
    game.state.party.recall_in = 0
    for _ in range(150):
        level = refreshed(game).state.level
        level.groups, level.traps, level.spikes = [], [], {}
        level.chart.marks.clear()
        level.piles.clear()
        level.chests.clear()
        carry_out(game, travel(game, place))
        if game.view().level == place.level:
            break
    assert game.view().level == place.level
    assert "dungeon:21" in game.charts()
