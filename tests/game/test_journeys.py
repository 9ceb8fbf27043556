"""The town, the ladders, the moon and Word of Recall, in real games."""

import pytest

from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.game.levels import blueprint_at
from arion.rules.places import clock
from arion.world.blueprint import MonsterSpot
from arion.world.terrain import Terrain
from support.scenes import arena, content, do, enact, give, kinds, repeat

FULL_MOON = (clock.DAYS_BETWEEN_FULL_MOONS - 1) * clock.DAY


def new_game(seed=1):
    return Game.begin(roll_hero(content(), Rng(1), "human", "fighter"), content(), seed)


def climb(game, way):
    ladder = Terrain.LADDER_DOWN if way == "down" else Terrain.LADDER_UP
    game.state.party.at = next(game.state.level.find(ladder))
    game.state.level.groups.clear()
    return do(game, way)


def test_the_town_has_six_shops_and_harmless_people_for_a_newcomer():
    level = new_game().state.level
    trades = {"general_store", "armoury", "weaponsmith", "temple", "alchemist", "magic_shop"}
    assert trades <= {shop.kind for shop in level.shops + level.shuttered}
    assert level.groups
    assert all("peaceful" in content().monsters[group.kind].habits for group in level.groups)


def test_night_falls_on_the_town_and_day_breaks_again():
    game = new_game()
    for turn, event, daylight in (
        (clock.NIGHTFALL, "night_falls", 0),
        (clock.DAWN, "day_breaks", 0),
    ):
        game.state.turn = turn - 1
        assert event in kinds(do(game, "wait"))
        assert game.view().daylight == daylight
    game.state.turn = clock.DAY
    assert (game.view().daylight, game.view().time) == (1, "Day 2, morning")


def test_a_kill_in_town_earns_no_experience():
    game = arena("#@m#", foe={"hit_points": 1, "experience": 50}, depth=0)
    assert "destroyed" in [event.kind for event in repeat(game, 5, "attack")]
    assert game.view().party[0].experience == 0


def test_attacking_the_peaceful_is_asked_about_first():
    game = arena("#@m#", foe={"habits": ["stationary", "peaceful"]})
    assert not game.view().encounter
    game.send(do(game, "attack").question.options[0].command)
    assert game.view().encounter


def test_a_ladder_is_needed_to_climb_and_leads_back_to_the_same_ladder():
    game = new_game()
    assert do(game, "down").refused
    climb(game, "down")
    assert (game.view().depth, do(game, "down").refused) == (1, True)
    game.state.party.at = last = list(game.state.level.find(Terrain.LADDER_DOWN))[-1]
    do(game, "down")
    do(game, "up")
    assert (game.view().depth, game.view().at) == (1, last)


def test_a_level_stays_as_it_was_left():
    game = new_game()
    climb(game, "down")
    do(game, "drop", give(game, "diamond"))
    chart = game.chart().cells
    climb(game, "up")
    climb(game, "down")
    assert game.chart().cells == chart
    assert [item.kind for item in game.view().underfoot] == ["diamond"]


def test_the_dungeon_differs_in_every_game():
    assert len({blueprint_at(content(), seed, 1).rows for seed in range(3)}) == 3


@pytest.mark.parametrize(
    ("depth", "region", "boss"), [(20, "deep_mines", "balrog"), (25, "abyss", "tarrasque")]
)
def test_the_balrog_and_the_tarrasque_wait_at_their_depths(depth, region, boss):
    for seed in range(2):
        drawn = blueprint_at(content(), seed, depth)
        assert drawn.region == region
        assert [o.kind for o in drawn.objects if isinstance(o, MonsterSpot)].count(boss) == 1
        assert ">" in "".join(drawn.rows)


@pytest.mark.parametrize("in_town", [True, False])
def test_a_full_moon_is_warned_of_and_reshapes_the_dungeon_only_from_town(in_town):
    game = new_game()
    climb(game, "down")
    cells = bytes(game.state.level.cells)
    if in_town:
        climb(game, "up")
    do(game, "drop", give(game, "diamond"))
    for hour, event in ((clock.DUSK, "moon_warning"), (clock.NIGHTFALL, "dungeon_reshaped")):
        game.state.turn = FULL_MOON + hour - 1
        assert (event in kinds(do(game, "wait"))) == (in_town or event == "moon_warning")
    assert game.view().underfoot
    if in_town:
        climb(game, "down")
    assert (game.state.level.cells != cells) == in_town


@pytest.mark.parametrize("slain", [True, False])
def test_a_reshaped_dungeon_keeps_the_tarrasque_unless_it_is_slain(slain):
    game = new_game()
    plunge = {"effect": "change_level", "levels": 25}
    enact(game, plunge)
    game.state.slain += ["tarrasque"] * slain
    enact(game, plunge | {"levels": -25})
    game.state.turn = FULL_MOON + clock.NIGHTFALL
    assert "dungeon_reshaped" in kinds(do(game, "wait"))
    enact(game, plunge)
    assert [group.kind for group in game.state.level.groups].count("tarrasque") == (not slain)


def recall(game):
    """Gives the turns that it took."""
    game.state.level.groups.clear()
    start = game.view().turn
    do(game, "use", give(game, "scroll_of_word_of_recall"))
    while game.view().recalling:
        repeat(game, 1, "wait", choice="rest")
    return game.view().turn - start


def test_word_of_recall_is_slow_and_leads_to_town_and_back_to_the_deepest_level():
    game = new_game()
    for way in ("down", "down", "up"):
        climb(game, way)
    assert (recall(game) > 5, game.view().depth) == (True, 0)
    assert (recall(game) > 5, game.view().depth) == (True, 2)


def test_a_second_word_of_recall_calls_off_the_first():
    game = new_game()
    repeat(game, 2, "use", give(game, "scroll_of_word_of_recall", count=2))
    assert not game.view().recalling
