import re
import subprocess
import sys
from pathlib import Path

import pytest

import arion
from arion.core.bundle import MAPS

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("ARION_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def test_the_documented_example_runs_and_leaves_the_players_folder_alone():
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    exec(re.search(r"(?s)```python\n(.*?)```", page)[1], {})
    assert Path("aria.arion").exists()
    assert not Path("home").exists()
    assert all(f"`{name}" in page and hasattr(arion, name) for name in arion.__all__)


def test_importing_the_package_imports_nothing_else():
    code = "import arion, sys; print([m for m in sys.modules if m.startswith('arion.')])"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"[]"


def test_saving_replaces_only_a_save(session):
    Path("notes.txt").write_bytes(b"precious")
    with pytest.raises(arion.ArionError, match="not an Arion save"):
        arion.save_game(session.game, "notes.txt")
    assert Path("notes.txt").read_bytes() == b"precious"
    arion.save_game(session.game, session.path)
    assert session.path.with_suffix(".arion.bak").exists()


def test_a_game_can_begin_on_a_map():
    path = MAPS / "town.tmx"
    game = arion.start_game(seed=1, map_file=str(path))
    assert list(game.state.maps) == ["town.tmx"]
    assert game.chart().height == len(arion.read_map(path).rows)


def test_a_tilde_is_the_users_home(session, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    arion.save_game(session.game, "~/aria.arion")
    assert (tmp_path / "me" / "aria.arion").is_file()
    assert arion.load_game(Path("~/aria.arion")).view() == session.game.view()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(MAPS))
    game = arion.start_game(map_file="~/town.tmx")
    assert game.chart().height == len(arion.read_map("~/town.tmx").rows)


@pytest.mark.parametrize("seed", ["7", 7.0])
def test_a_seed_that_no_save_could_hold_is_refused(seed):
    with pytest.raises(TypeError, match="integer"):
        arion.start_game(seed=seed)


def test_a_hero_without_a_class_is_shown_the_form():
    with pytest.raises(arion.ArionError, match="RACE:CLASS"):
        arion.start_game("elf")
