"""That the benchmark measures what it says it does. Nothing here depends on speed."""

from itertools import islice

import pygame
import pytest

from arion.game.commands import Command, Verb
from arion.storage.home import Home
from tools.bench import table
from tools.benchmarks import frames, games, rules
from tools.benchmarks.timing import Floor


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Home(tmp_path_factory.mktemp("home"))


@pytest.fixture
def game(home):
    return games.game_on(home.content, games.USUAL_SIZE)


def test_the_tour_steps_and_turns_with_four_monsters_in_sight(game):
    verbs, cells, crowded = set(), set(), 0
    for verb in islice(games.Tour(game).moves(), 60):
        assert not game.send(Command(verb)).refused
        view = game.view()
        verbs.add(verb)
        cells.add(view.at)
        crowded += sum(len(foe.health) for foe in view.foes) >= games.MONSTERS_IN_VIEW
    assert verbs == {Verb.FORWARD, Verb.TURN_LEFT, Verb.TURN_RIGHT}
    assert len(cells) > 20
    assert crowded > 45


def test_the_crowd_is_sixty_groups_awake(game):
    assert [group.state for group in games.rouse(game).state.level.groups] == ["hunting"] * 60


def test_open_ground_has_forty_groups_and_a_long_view(home):
    game = games.open_ground(home.content, 0)
    game.send(Command(next(games.march(game))))
    level = game.state.level
    assert len(level.groups) == 40
    assert level.chart.terrain.count(b".") > 150


def test_the_saved_game_has_been_to_every_level(home):
    levels = games.finished_game(home.content).state.levels.values()
    assert sorted(level.danger for level in levels) == list(range(26))


def test_frames_saves_and_baselines_can_all_be_measured(home, game, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    floor = Floor()
    assert len(frames.whole_frames(floor, home, game, moves=2).moving) >= 8
    assert min(frames.view_and_baselines(floor, game, moves=3).values()) > 0
    assert rules.save(floor, home, game, rounds=2) > 0


def test_the_table_marks_only_what_misses_its_target():
    report = {"floors": {"turn": 2.5, "save": 9.0}, "view": {"speed_up": 6.0}}
    missed = [line.split()[0] for line in table(report).splitlines() if "MISSED" in line]
    assert missed == ["turn"]


def test_a_march_is_made_of_whole_turns_among_a_real_levels_monsters(home):
    game = games.wake(games.game_at(home.content, 8))
    assert [group.state for group in game.state.level.groups].count("hunting") >= 5
    before, cells = game.state.turn, set()
    for verb in islice(games.march(game), 20):
        game.send(Command(verb))
        cells.add(game.view().at)
    assert (game.state.turn - before >= 18, len(cells) > 3) == (True, True)
