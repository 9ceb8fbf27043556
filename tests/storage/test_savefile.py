"""Saving loses nothing."""

import errno
import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from arion.application.session import Session
from arion.core import writing
from arion.core.errors import SaveError
from arion.storage.listing import backup_path
from arion.storage.savefile import read_save


def gold_in(path):
    return read_save(path).state.party.gold


def save_with_gold(session, gold):
    session.game.state.party.gold = gold
    session.save()


def test_the_previous_save_is_kept(session):
    for gold in (1, 2, 3):
        save_with_gold(session, gold)
    assert (gold_in(session.path), gold_in(backup_path(session.path))) == (3, 2)


@pytest.mark.parametrize("name", ["../../up", "CON", "a.b.", "{0}%s", "Zoë", "勇者", "x" * 64])
def test_any_name_is_kept_whole_inside_the_saves_folder(home, begin, name):
    session = begin(name)
    [saved] = home.saves()
    assert saved.path.parent == home.saves_folder
    assert saved.summary.name == session.game.view().party[0].name
    assert Session.load(home, saved.path).game.view() == session.game.view()


def test_heroes_of_one_name_have_a_file_each_and_the_newest_is_listed_first(home, begin):
    first, second, third = begin("Aria"), begin("Aria"), begin("aria")
    time.sleep(0.02)  # some clocks are that coarse
    first.save()
    assert [s.path.stem for s in (first, second, third)] == ["Aria", "Aria-2", "aria-3"]
    assert len(home.saves()) == 3
    assert home.saves()[0].summary.hero_id == first.hero_id
    assert home.take_notices() == []


def test_two_copies_of_the_game_on_one_hero_both_keep_their_progress(home, session):
    rival = Session.load(home, session.path)
    for gold in (1, 2, 3):
        save_with_gold(session, gold)
        save_with_gold(rival, 100 + gold)
    assert (gold_in(session.path), gold_in(rival.path)) == (3, 103)
    assert home.take_notices() == ["Saved as Aria-2.arion, to leave Aria.arion as it is."]


@pytest.mark.parametrize("ruined_name", ["Aria.arion", "Aria.arion.bak"])
def test_a_file_that_is_damaged_during_play_is_not_overwritten(home, session, ruined_name):
    ruined = home.saves_folder / ruined_name
    ruined.write_bytes(b"ruined")
    save_with_gold(session, 5)
    assert ruined.read_bytes() == b"ruined"
    assert gold_in(session.path) == 5


def test_a_save_that_is_deleted_during_play_is_written_again(session):
    path = session.path
    path.unlink()
    save_with_gold(session, 5)
    assert gold_in(path) == 5


def test_a_loaded_file_goes_on_being_saved_to(home, session, tmp_path):
    elsewhere = session.path.rename(tmp_path / "my game.sav")
    save_with_gold(Session.load(home, elsewhere), 5)
    assert gold_in(elsewhere) == 5
    assert home.saves() == []


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
@pytest.mark.parametrize(("owner", "step"), [(Path, "open"), (os, "fsync"), (Path, "replace")])
def test_a_failed_write_says_why_and_keeps_the_last_save(
    home, session, monkeypatch, code, owner, step
):
    save_with_gold(session, 1)
    real = getattr(owner, step)

    def failing(*args, **options):
        is_write = step != "open" or args[1:] == ("xb",)
        if is_write:
            raise OSError(code, os.strerror(code))
        return real(*args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, failing)
        with pytest.raises(SaveError, match=f"(?i){os.strerror(code)}"):
            save_with_gold(session, 2)
    assert gold_in(session.path) == 1
    assert not list(home.saves_folder.glob("*.tmp"))
    save_with_gold(session, 3)
    assert gold_in(home.saves_folder / "Aria.arion") == 3


def hold_open(monkeypatch, name, refusals):
    """As a virus scanner does on Windows."""
    real, calls = Path.replace, itertools.count()

    def replace(path, target):
        if target.name == name and next(calls) < refusals:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(writing, "RETRY_SECONDS", (0, 0, 0))


@pytest.mark.parametrize("name", ["Aria.arion", "Aria.arion.bak"])
def test_a_file_that_is_busy_for_a_moment_is_tried_again(session, monkeypatch, name):
    save_with_gold(session, 1)
    hold_open(monkeypatch, name, refusals=3)
    save_with_gold(session, 2)
    assert (gold_in(session.path), gold_in(session.path.with_name("Aria.arion.bak"))) == (2, 1)


def test_a_backup_that_cannot_be_written_does_not_stop_the_save(home, session, monkeypatch):
    save_with_gold(session, 1)
    save_with_gold(session, 2)
    hold_open(monkeypatch, "Aria.arion.bak", refusals=99)
    save_with_gold(session, 3)
    assert gold_in(home.saves_folder / "Aria.arion") == 3
    assert gold_in(home.saves_folder / "Aria.arion.bak") == 1
    assert not list(home.saves_folder.glob("*.tmp"))


SAVING_FOR_EVER = """
import sys, pathlib
from arion.storage.savefile import SaveFile, read_save
path = pathlib.Path(sys.argv[1])
save = read_save(path)
file = SaveFile(path, save.data)
while True:
    save.state.party.gold += 1
    file.write(save.state, save.summary)
    print(flush=True)
"""


def test_being_killed_while_saving_leaves_a_whole_save_and_backup(home, session):
    gold = gold_in(session.path)
    for delay in (0, 0.001, 0.003):
        command = [sys.executable, "-c", SAVING_FOR_EVER, session.path]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(delay)
            saver.kill()
        assert gold_in(session.path) > gold
        gold = gold_in(session.path)
        assert gold - gold_in(backup_path(session.path)) in (0, 1)
    assert len(home.saves()) == 1


# Forking makes a saver far sooner than starting Python does.
KILLING_SAVERS = """
import os, pathlib, random, signal, sys, time, filelock
from arion.storage.listing import backup_path
from arion.storage.savefile import SaveFile, read_save
path, rng = pathlib.Path(sys.argv[1]), random.Random(1)
for _ in range(200):
    save, (begun, tell) = read_save(path), os.pipe()
    if not (saver := os.fork()):
        file = SaveFile(path, save.data)
        while True:
            save.state.party.gold += 1
            file.write(save.state, save.summary)
            os.write(tell, b".")
    os.close(tell)
    assert os.read(begun, 1)
    time.sleep(rng.uniform(0, 0.006))
    os.kill(saver, signal.SIGKILL)
    os.waitpid(saver, 0)
    os.close(begun)
    gold, before = (read_save(each).state.party.gold for each in (path, backup_path(path)))
    assert gold > save.state.party.gold and gold - before in (0, 1)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely")
def test_two_hundred_kills_lose_nothing(home, session):
    subprocess.run([sys.executable, "-c", KILLING_SAVERS, session.path], check=True)
    assert gold_in(session.path) >= 200
    assert len(home.saves()) == 1
