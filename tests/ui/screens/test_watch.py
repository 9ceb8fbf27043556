import shutil

import pytest

from arion.game.commands import Command, Verb
from arion.storage.replay import ReplayError
from arion.world.blueprint import MonsterSpot
from support.released import FOLDER
from tools.scenes import ANYWHERE, drawn, session_on

TURNS = 20


@pytest.fixture
def player(launch, home):
    session = session_on(home, drawn(("####", "#@.#", "####"), {}), "human:fighter", "Ann")
    for _ in range(TURNS):
        session.send(Command(Verb.DROP))  # which only asks what
        session.send(Command(Verb.WAIT))
    session.close()
    player = launch()
    player.choose("Replays")
    player.tap("enter")
    return player


def turn(player):
    return player.gui.top.replay.now.view.turn


def test_a_replay_pauses_and_steps_by_deeds_and_not_by_questions(player):
    player.tap("space")
    player.wait(2)
    assert turn(player) == 0
    player.press("right", "keypad 6")
    assert turn(player) == 2


def test_a_replay_runs_faster_stops_at_its_end_and_begins_again(player):
    player.wait(1.1)
    assert turn(player) == 3
    player.tap("up")
    player.wait(1)
    assert turn(player) == 9
    player.tap(*["up"] * 9)
    player.wait(1)
    assert turn(player) == TURNS
    player.tap("enter")
    assert turn(player) == 0
    player.press("escape")
    assert player.screen == "ReplaysScreen"


def test_a_replay_that_drifts_says_so_and_stops(player):
    steps = []

    def drift():
        steps.append(1)
        raise ReplayError("The replay no longer matches.")

    player.gui.top.replay.step = drift
    player.wait(2)
    assert [notice.text for notice in player.gui.notices.shown] == ["The replay no longer matches."]
    assert len(steps) == 1


def test_a_replay_shows_the_fight_bar_without_its_choices(launch, home, lettered):
    slime = MonsterSpot(at=ANYWHERE, kind="green_slime", count=1)
    session = session_on(home, drawn(("####", "#@s#", "####"), {"s": slime}), "human:fighter")
    session.send(Command(Verb.ATTACK))  # so that it is not taken by surprise
    intent = session.game.view().encounter.foe.intent
    session.close()
    player = launch()
    player.choose("Replays")
    player.tap("enter")
    player.wait(2)
    words = {text for text, *_ in lettered}
    assert {intent.text, "Restart"} <= words
    assert not {"Run", "More"} & words


def test_a_recording_of_the_first_release_is_drawn_to_its_end(launch, home):
    home.replays_folder.mkdir(parents=True)
    shutil.copy(FOLDER / "format-1-game.replay", home.replays_folder)
    player = launch()
    player.choose("Replays")
    player.tap("enter", *["up"] * 4)
    player.wait(6)
    assert (turn(player), player.gui.notices.shown) == (900, [])
