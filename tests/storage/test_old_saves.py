"""Real saves of every format, made by `python -m tools.sample_saves`, must keep opening."""

import shutil
from pathlib import Path

import pytest

from arion.application.session import Session
from arion.storage.migrations import FORMAT
from arion.storage.replay import Replay
from support.monkey import Monkey

FOLDER = Path(__file__).parent / "saves"
LEAST = {"new": (0, 1), "party": (7, 3), "late": (21, 1)}  # depth, and members


@pytest.mark.parametrize("save_format", range(1, FORMAT + 1))
@pytest.mark.parametrize("stage", LEAST)
def test_it_opens_plays_on_and_is_saved_again(home, tmp_path, save_format, stage):
    path = Path(shutil.copy(FOLDER / f"format-{save_format}-{stage}.arion", tmp_path))
    session = Session.load(home, path)
    first, (depth, members) = session.game.view(), LEAST[stage]
    assert first.depth >= depth
    assert len(first.party) >= members
    monkey, question = Monkey(1), None
    for _ in range(40):
        question = session.send(monkey.command(session.game, question)).question
    session.close()
    assert Session.load(home, path).game.view() == session.game.view() != first
    Replay.open(home, path).verify()
    assert home.take_notices() == []
