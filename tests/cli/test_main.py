"""The `arion` command, with a stand-in for the window."""

import errno
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import arion
from arion import Command, Verb
from arion.cli.main import main
from arion.core.bundle import MAPS
from arion.core.errors import DisplayError
from arion.storage.home import Home
from arion.storage.migrations import FORMAT
from arion.storage.savefile import read_save
from arion.tiled.reader import read_map
from arion.ui import app
from support.maps import write_map

BARE_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture
def played(monkeypatch, content):
    """The session that each window was opened on. In each, a turn passes before it is closed."""
    sessions = []

    def run(home, session=None):
        sessions.append(session)
        if session:
            session.send(Command(Verb.WAIT))
            session.close()

    monkeypatch.setattr(app, "run", run)
    monkeypatch.setattr(Home, "content", content)
    return sessions


def fail_after_a_turn(monkeypatch, error):
    def run(home, session=None):
        if session:
            session.send(Command(Verb.WAIT))
        raise error

    monkeypatch.setattr(app, "run", run)


def complaint(capsys):
    out, err = capsys.readouterr()
    assert out == ""
    [line] = err.splitlines()
    assert line.startswith("arion: ")
    return line


def launch(*args, stdout=subprocess.PIPE, **variables):
    command = [sys.executable, "-m", "arion", *args]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables
    )


def test_no_arguments_open_the_title(played):
    assert main([]) == 0
    assert played == [None]


def test_the_same_seed_gives_the_same_hero_and_game(played):
    assert main(["--hero", "elf:mage", "--seed", "7"]) == 0
    assert main(["--hero", " Elf : MAGE", "--seed=7"]) == 0
    first, second = (session.game.view() for session in played)
    assert first == second
    assert first.party[0].title == "Elf Mage"


@pytest.mark.parametrize("seed", [0, -1, 2**64, 10**40])
def test_any_whole_number_is_a_seed(played, seed):
    assert main(["--hero", "human:rogue", "--seed", str(seed)]) == 0
    assert read_save(played[0].path).state.seed == seed


def test_a_map_alone_is_found_by_name_and_played_as_a_trial(home, played):
    home.maps_folder.mkdir(parents=True)
    write_map(read_map(MAPS / "town.tmx"), home.maps_folder / "market.tmx")
    assert main(["--map", "Market"]) == 0
    assert played[0].is_trial
    assert home.saves() == []


def test_loading_goes_on_saving_to_that_file(home, played):
    main(["--hero", "ogre:fighter"])
    played[0].path.rename("mine.arion")
    assert main(["--load", "mine.arion"]) == 0
    assert read_save(Path("mine.arion")).state.turn == played[1].game.state.turn
    assert played[1].game.state.turn > played[0].game.state.turn


def test_save_show(played, capsys):
    main(["--hero", "elf:mage", "--name", "Zoë\x1b\n{0}"])
    view = played[0].game.view()
    hero = {"name": "Zoë\x1b\n{0}", "race": "elf", "class": "mage", "level": 1}
    assert main(["save", "show", str(played[0].path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "format": FORMAT,
        "turn": view.turn,
        "depth": 0,
        "x": view.at.x,
        "y": view.at.y,
        "facing": view.facing.value,
        "party": [hero | {"hp": view.party[0].hp}],
    }
    assert main(["save", "show", "zoë-0"]) == 0
    assert capsys.readouterr().out.startswith("Zoë  {0}, level 1 elf mage")


@pytest.mark.parametrize("start", [("--hero", "elf:mage"), ("--map", str(MAPS / "town.tmx"))])
def test_a_quick_start_takes_a_difficulty(played, capsys, start):
    assert main([*start, "--difficulty", "One-Life"]) == 0
    assert played[0].game.view().difficulty == "one_life"
    assert main(["save", "show", str(played[0].path)]) == 0
    assert ", one life" in capsys.readouterr().out


def test_content_lists_ids(played, capsys):
    assert main(["content", "--json"]) == 0
    ids = json.loads(capsys.readouterr().out)
    assert {"races", "classes", "monsters", "items", "spells"} <= set(ids)
    assert "giant_rat" in ids["monsters"] and "shove" in ids["talents"]
    assert "town" in ids["towns"] and "rat_catchers_dog" in ids["adventures"]
    assert main(["content"]) == 0
    assert f"items ({len(ids['items'])})" in capsys.readouterr().out


def test_content_lists_the_fields_with_their_limits(capsys):
    assert main(["content", "--fields", "--json"]) == 0
    fields = json.loads(capsys.readouterr().out)
    assert fields["monsters"]["casts"] == "whole number 0 to 100"
    assert fields['effect = "map"'] == {"radius": "whole number 0 to 1,000 (capped); needed"}
    assert main(["content", "--fields"]) == 0
    assert "singing" in capsys.readouterr().out


def test_content_warns_of_a_file_that_is_not_read_and_still_prints_its_json(home, capsys):
    home.data_folder.mkdir(parents=True)
    (home.data_folder / "monster.toml").touch()
    assert main(["content", "--json"]) == 0
    out, err = capsys.readouterr()
    assert "giant_rat" in json.loads(out)["monsters"]
    assert re.search(r"monster\.toml is not read.*monsters\.toml", err)


def test_content_checks_the_map_of_a_players_own_area(home, capsys):
    home.data_folder.mkdir(parents=True)
    inn = 'inn = { kind = "outpost", danger = 0, map = "inn.tmx" }'
    (home.data_folder / "areas.toml").write_text(inn, encoding="utf-8")
    (home.data_folder / "inn.tmx").write_text("<map", encoding="utf-8")
    assert main(["content"]) == 1
    assert "inn.tmx" in capsys.readouterr().err


def test_a_mistake_in_the_players_data_is_named(home, capsys):
    home.data_folder.mkdir(parents=True)
    (home.data_folder / "races.toml").write_text("[ent]\nbark = 3", encoding="utf-8")
    assert main(["content"]) == 1
    assert re.search(r"races\.toml: \[ent\].*bark", complaint(capsys))


@pytest.mark.parametrize(
    ("args", "status", "named"),
    [
        ("--frobnicate", 2, "--frobnicate"),
        ("--hero elf", 2, "RACE:CLASS"),
        ("--hero elf:mage --seed soon", 2, "'soon'"),
        ("--hero elf:mage --difficulty hard", 2, "gentle, standard or one_life"),
        ("--difficulty gentle", 2, "needs --hero"),
        ("--seed 1", 2, "needs --hero"),
        ("--load a --hero elf:mage", 2, "cannot be combined"),
        ("--seed 1 content", 2, "before the command"),
        ("save", 2, "ACTION"),
        ("map", 2, "ACTION"),
        ("content --js", 2, "--js"),
        ("save show junk --js", 2, "--js"),
        ("--hero elff:mage", 1, "did you mean 'elf'"),
        ("--hero ogre:mage", 1, "cannot be a"),
        ("--load lost.arion", 1, "lost.arion"),
        ("--load .", 1, "no save '.'"),
        ("--map .", 1, "is a folder"),
        ("map check .", 1, "no maps in the folder"),
        ("replay nobody", 1, "no replay 'nobody'"),
        ("--load junk", 1, "not an Arion save"),
        ("--map lost.tmx", 1, "no map lost.tmx"),
        ("--map junk", 1, "junk"),
        ("save show junk", 1, "not an Arion save"),
    ],
)
def test_bad_input_is_one_line_and_opens_no_window(home, played, capsys, args, status, named):
    Path("junk").write_bytes(b"junk")
    assert main(args.split()) == status
    assert named in complaint(capsys)
    assert played == []
    assert not home.root.exists()


def test_an_unexpected_error_leaves_a_rescue_save_and_a_log(home, played, monkeypatch, capsys):
    fail_after_a_turn(monkeypatch, KeyError("gremlin"))
    assert main(["--hero", "elf:mage", "--name", "Aria"]) == 1
    line = complaint(capsys)
    [log] = home.logs_folder.glob("*.log")
    rescue = home.saves_folder / "Aria-rescue.arion"
    assert str(log) in line
    assert str(rescue) in line
    assert "KeyError: 'gremlin'" in log.read_text(encoding="utf-8")
    assert read_save(rescue).state.turn > read_save(home.saves_folder / "Aria.arion").state.turn


def test_a_state_beyond_rescue_still_leaves_a_log(home, played, monkeypatch, capsys):
    def wreck(home, session):
        session.game.state.party.members.clear()
        session.game.view()

    monkeypatch.setattr(app, "run", wreck)
    assert main(["--hero", "elf:mage"]) == 1
    assert re.search(r"could not be rescued.*\.log", complaint(capsys))
    assert [saved.problem for saved in home.saves()] == [""]


def test_an_interrupt_saves(home, played, monkeypatch):
    fail_after_a_turn(monkeypatch, KeyboardInterrupt())
    assert main(["--hero", "elf:mage"]) == 130
    assert home.saves()[0].summary.turn > 0


def test_no_display_is_said_plainly_and_leaves_no_unplayed_hero(home, played, monkeypatch, capsys):
    def refuse(home, session):
        raise DisplayError("Cannot open a window.")

    main(["--hero", "elf:mage", "--name", "Aria"])
    monkeypatch.setattr(app, "run", refuse)
    for args in (["--hero", "elf:mage"], ["--load", "aria"]):
        assert main(args) == 1
        assert complaint(capsys) == "arion: Cannot open a window."
    assert [saved.summary.name for saved in home.saves()] == ["Aria"]


def test_the_version_is_printed_without_importing_the_game():
    result = launch("--version", PYTHONPROFILEIMPORTTIME="1")
    assert result.stdout.decode().strip() == f"arion {arion.__version__}"
    assert not re.search(rb"pygame|numpy|msgspec|tqdm|arion\.(game|rules|tiled)", result.stderr)


def test_any_name_is_printed_in_any_locale(played):
    main(["--hero", "elf:mage", "--name", "勇者"])
    played[0].path.rename("mine.arion")
    for variables in (BARE_LOCALE, {"PYTHONIOENCODING": "cp1252"}):
        result = launch("save", "show", "mine.arion", **variables)
        assert (result.returncode, result.stderr) == (0, b"")
        assert result.stdout.startswith(("勇者,".encode(), rb"\u52c7\u8005,"))


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps paths as text")
def test_names_and_paths_outlast_a_locale_that_lacks_their_letters(home, played):
    main(["--hero", "elf:mage", "--name", "Zoë"])
    exported = launch("roster", "export", "ZOË", "côté/".encode(), **BARE_LOCALE)
    assert exported.stdout == "côté/Zoe.arion\n".encode()
    [row] = json.loads(launch("roster", "list", "--json", **BARE_LOCALE).stdout)
    assert row["file"] == str(home.saves_folder / "Zoë.arion")
    code = "from arion.storage.names import *; print(recorded_path('c\\xf4t\\xe9').is_dir())"
    found = subprocess.check_output([sys.executable, "-c", code], env=os.environ | BARE_LOCALE)
    assert found.strip() == b"True"


@pytest.mark.parametrize("command", ["save show", "replay", "--map"])
@pytest.mark.parametrize("look", ["lstat", "listdir"])
def test_a_file_that_may_not_be_looked_for_is_not_called_missing(
    played, monkeypatch, capsys, command, look
):
    def refuse(path):
        raise PermissionError(errno.EACCES, "Permission denied", path)

    with monkeypatch.context() as patch:
        patch.setattr(os, look, refuse)
        assert main([*command.split(), "aria"]) == 1
    assert "permission denied" in complaint(capsys)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(("args", "status"), [("--help", 0), ("map check lost.tmx", 1)])
def test_a_closed_pipe_is_no_error_and_hides_none(args, status, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = launch(*args.split(), stdout=pipe, PYTHONUNBUFFERED=unbuffered)
    assert (result.returncode, result.stderr) == (status, b"")


def test_a_seed_may_be_grouped(played):
    assert main(["--hero", "elf:mage", "--seed", "1,994"]) == 0
    assert played[0].game.state.seed == 1994


def test_a_hero_is_found_by_name_and_a_folder_of_that_name_does_not_hide_them(played, capsys):
    main(["--hero", "elf:mage", "--name", "Sir Zoë, Jr."])
    Path("Sir-Zoë-Jr").mkdir()
    for typed in ("sir zoe\u0308, jr.", "Sir-Zoë-Jr"):
        assert main(["save", "show", typed]) == 0
    capsys.readouterr()
    assert main(["save", "show", "Sir Zoe"]) == 1
    assert "did you mean" in complaint(capsys)


def test_a_tilde_is_the_users_home_in_any_shell(played, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    assert main(["map", "new", "~/kit"]) == 0
    assert main(["--map", "~/kit/dungeon.tmx"]) == 0
    assert (tmp_path / "me" / "kit").is_dir()
    monkeypatch.setenv("ARION_HOME", "~nobody-at-all/arion")
    assert main(["content"]) == 0


def test_a_display_that_is_lost_in_play_costs_no_hero(home, played, monkeypatch):
    fail_after_a_turn(monkeypatch, DisplayError("Cannot open a window."))
    assert main(["--hero", "elf:mage"]) == 1
    assert home.saves()[0].summary.turn > 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_closing_the_terminal_saves(home, played, monkeypatch, name):
    def play_until_cut_off(home, session):
        session.send(Command(Verb.WAIT))
        signal.getsignal(number)(number, None)

    number = getattr(signal, name)
    monkeypatch.setattr("arion.textui.app.run", play_until_cut_off)
    before = signal.signal(number, signal.SIG_DFL)
    try:
        assert main(["--text", "--hero", "elf:mage"]) == 130
    finally:
        assert signal.signal(number, before) is signal.SIG_DFL
    assert home.saves()[0].summary.turn > 0


def test_a_last_save_that_fails_is_rescued_and_is_no_crash(
    home, played, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.root.write_bytes(b"a file where the folder should be")
    assert main(["--hero", "elf:mage"]) == 1
    rescue = re.search(r"arion: Cannot save .* rescued in (.*)\.\n", capsys.readouterr().err)[1]
    assert read_save(Path(rescue)).state.turn > 0
