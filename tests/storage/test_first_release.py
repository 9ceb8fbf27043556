"""Real recordings by 0.1.0, which its own engine checks and shows."""

import shutil
import subprocess
import zipfile

import pytest

from arion.storage.replay import Film, ReplayError, first_release, verify
from support.released import FOLDER
from tools.first_release.__main__ import files

GAME = FOLDER / "format-1-game.replay"  # by that release's bot, which ended as `END` has it
END = (900, 2, 168, [29, 20, 21, 18])  # turn, depth, gold, and each member's hit points
# Its hero was poisoned from outside the rules at the last, so 0.1.0 finds that it strays there.
TAMPERED = next(FOLDER.glob("format-1-home/replays/Vigdis*"))


def test_a_game_is_shown_whole_and_its_file_is_left_alone(home, tmp_path):
    path = tmp_path / "game.replay"
    shutil.copy(GAME, path)
    film = Film(home, path)
    assert (film.length, film.now.view.turn, film.notes) == (916, 0, [])
    moments = list(iter(film.step, None))
    assert len(moments) == 916
    assert all(moment.chart.cells for moment in moments)
    assert any(moment.view.encounter for moment in moments)
    assert any(moment.view.shop for moment in moments)
    view = moments[-1].view
    assert (view.turn, view.depth, view.gold, [member.hp for member in view.party]) == END
    assert path.read_bytes() == GAME.read_bytes()


def test_it_is_checked_by_the_rules_that_made_it_whatever_mods_have_come_since(home):
    shutil.copytree(FOLDER / "format-1-mod", home.data_folder)
    verdict = verify(home, GAME)
    assert (verdict.commands, verdict.notes) == (916, [])


def test_one_that_strays_is_shown_as_far_as_that_release_showed_it(home):
    film = Film(home, TAMPERED)
    with pytest.raises(ReplayError, match="at turn 175, after 209 of 209 commands"):
        list(iter(film.step, None))
    assert film.position == 208


def test_a_missing_archive_is_named(home, monkeypatch, tmp_path):
    monkeypatch.setattr(first_release, "ARCHIVE", tmp_path / "gone.zip")
    with pytest.raises(ReplayError, match=r"cannot be run: .*gone\.zip"):
        Film(home, GAME)


def test_the_archive_is_what_its_command_builds():
    try:
        expected = files()
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git, and the project's history")
    with zipfile.ZipFile(first_release.ARCHIVE) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == expected
