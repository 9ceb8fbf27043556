"""Finding the way over the isle by words alone."""

from support.country import islander


def test_a_look_gives_the_danger_the_weather_the_road_and_the_landmarks(say):
    (reply,) = say(islander(alone=True), "look")
    for words in ("danger 1", "sound carries", "The road runs east", "the windmill of Quernby"):
        assert words in reply


def test_places_are_listed_with_their_way_and_danger(say):
    (reply,) = say(islander(alone=True), "places")
    assert "Quernby, north-east, about" in reply
    assert "danger 18, far above you" in reply


def test_follow_keeps_to_the_road(say):
    game = islander(alone=True)
    start = game.view().at
    assert "The road runs" in say(game, "follow", "look")[-1]
    assert start.steps_to(game.view().at) > 3


def test_a_town_is_reached_by_name_and_left_for_another(say):
    game = islander(level=8, alone=True)
    game.state.level.piles.clear()
    game.state.level.chests.clear()
    say(game, "travel to quernby")
    assert game.state.level.area == "quernby"
    say(game, "travel to gullhaven")
    assert game.state.level.area == "gullhaven"


def test_the_grid_leaves_out_the_blank_between_here_and_a_far_landmark(say):
    (reply,) = say(islander(alone=True), "grid")
    assert "\n\n\n" not in reply
