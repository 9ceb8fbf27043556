"""No play is lost, however the process ends."""

import ctypes
import io
import os
import shutil
import subprocess
import sys
import time

import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.cli import windows
from arion.cli.main import main
from arion.cli.safeguards import close_at_once, saving_when_windows_ends
from arion.storage.savefile import read_save
from support.released import FOLDER

HASTY = """
from arion.application import saver
from arion.cli import main, safeguards
saver.MOST_SECONDS_UNSAVED, safeguards.TICK_SECONDS = 0.3, 0.02
main.main(["--text", "--load", "aria"])
"""


def test_a_text_game_that_waits_for_a_line_is_saved_and_outlasts_a_kill(home, session):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-c", HASTY], **pipes) as game:
        game.stdin.write(b"wait\nwait\nwait\n")
        game.stdin.flush()
        give_up = time.monotonic() + 60
        while home.saves()[0].summary.turn < 3 and time.monotonic() < give_up:
            time.sleep(0.05)
        game.kill()
    assert Session.load(home, session.path).game.view().turn == 3
    assert read_save(session.path).state.turn == 0


@pytest.mark.parametrize(("event", "turn"), [(0, 0), (1, 0), (2, 1), (5, 1), (6, 1)])
def test_a_console_that_closes_saves_and_ctrl_c_is_left_to_python(home, session, event, turn):
    session.send(Command(Verb.WAIT))
    assert not windows.on_console_event(lambda: close_at_once(home), event)
    assert read_save(session.path).state.turn == turn


@pytest.mark.skipif(os.name != "nt", reason="only Windows sends it")
@pytest.mark.parametrize("is_ending", [0, 1])
def test_the_end_of_a_windows_session_saves(home, session, is_ending):
    session.send(Command(Verb.WAIT))
    user32 = ctypes.WinDLL("user32")
    with saving_when_windows_ends(home):
        while not (window := user32.FindWindowW(None, windows.WINDOW_TITLE)):
            time.sleep(0.05)
        user32.SendMessageW(window, windows.WM_ENDSESSION, is_ending, 0)
    assert read_save(session.path).state.turn == is_ending


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("flags", "stdin", "status"),
    [
        ([], io.StringIO("yes\n"), 1),
        ([], Terminal("no\n"), 1),
        ([], Terminal("yes\n"), 0),
        (["--without-missing"], io.StringIO(), 0),
    ],
)
def test_loading_offers_to_go_on_without_a_removed_mod(
    tmp_path, monkeypatch, capsys, flags, stdin, status
):
    sample = FOLDER / "format-1-mod.arion"
    shutil.copy(sample, tmp_path)
    monkeypatch.setattr(sys, "stdin", stdin)
    assert main(["--text", "--load", sample.name, *flags]) == status
    complaint = capsys.readouterr().err
    assert flags or "the staff of cinders" in complaint
    assert ("--without-missing" in complaint) == (not flags and not stdin.isatty())
    assert (tmp_path / sample.name).read_bytes() == sample.read_bytes()
    assert len(list(tmp_path.glob("*.arion"))) == 2 - status
