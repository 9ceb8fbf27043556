"""`arion roster` and `arion replay`."""

import io
import json
from pathlib import Path

import pytest

from arion import Command, Verb
from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.cli.main import main
from arion.storage.home import Home
from arion.storage.replay import list_replays
from arion.ui import app


@pytest.fixture
def session(home, content, monkeypatch):
    monkeypatch.setattr(Home, "content", content)
    session = Session.begin(home, rolled_hero(content, "elf:mage", 7, "Aria"), 7)
    session.send(Command(Verb.WAIT))
    session.close()
    return session


@pytest.fixture
def arion(session, capsys):
    def arion(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        assert not (out if status else "")
        return err if status else out

    return arion


def test_heroes_are_listed_and_shown_and_a_damaged_one_is_named(arion, session):
    (session.path.parent / "Torn.arion").write_bytes(b"")
    assert arion("roster") == arion("roster list")
    assert sorted(arion("roster").splitlines()) == [
        "Aria  Aria, level 1 Elf Mage; Town; turn 1",
        "Torn  cannot be read: it is empty",
    ]
    rows = json.loads(arion("roster list --json"))
    assert {row.get("name") or row["problem"] for row in rows} == {"Aria", "it is empty"}
    assert ["Seed", "7"] in [line.split() for line in arion("roster show aria").splitlines()]
    assert "Nobody" in arion("roster show Nobody", 1)


def test_a_hero_is_exported_imported_and_cloned(arion, session):
    assert arion("roster export aria") == "Aria.arion\n"
    assert arion("roster export aria gifts/").split() == [str(Path("gifts/Aria.arion"))]
    assert "already a file" in arion("roster export aria Aria.arion", 1)
    assert arion("roster import Aria.arion").endswith("Aria-2.arion\n")
    assert arion("roster clone aria --name Bo").endswith("Bo.arion\n")
    assert len(session.home.saves()) == 3


@pytest.mark.parametrize(("answer", "status"), [("", 1), ("\n", 1), ("no\n", 1), (" Yes\r\n", 0)])
def test_deleting_asks_first(arion, session, monkeypatch, answer, status):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    arion("roster delete aria", status)
    assert session.path.exists() == bool(status)


def test_a_replay_is_checked_by_file_save_or_name_even_once_its_hero_is_deleted(arion, session):
    [replay] = list_replays(session.home)
    verdict = "The replay of Aria matches: 1 command, up to turn 1.\n"
    assert arion("replay --check home/saves/Aria.arion") == verdict
    arion("roster delete aria --yes")
    assert arion(f"replay --check {replay.path.name}") == arion("replay --check aria") == verdict


def test_a_damaged_foreign_or_missing_replay_fails_the_check(arion, session, tmp_path):
    [replay] = list_replays(session.home)
    replay.path.write_bytes(replay.path.read_bytes()[:-9])
    assert "is damaged" in arion(f"replay --check {replay.path.name}", 1)
    (tmp_path / "notes.txt").write_bytes(b"hello")
    assert "not an Arion replay or save" in arion("replay --check notes.txt", 1)
    assert "no replay 'nobody'" in arion("replay --check nobody", 1)


def test_a_replay_is_handed_to_the_window(arion, monkeypatch):
    watched = []
    monkeypatch.setattr(app, "watch", lambda home, replay: watched.append(replay), raising=False)
    arion("replay aria")
    assert [(replay.position, replay.length) for replay in watched] == [(0, 1)]
