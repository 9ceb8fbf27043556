"""Trying out a map."""

import pytest

from arion import Command, Verb
from arion.application import trial
from arion.application.session import Session, default_hero
from arion.core.errors import MapError
from arion.core.geometry import Cell, Direction
from arion.storage.home import Home
from arion.storage.replay import Replay
from arion.world.blueprint import Blueprint, ItemSpot, Start
from arion.world.knowledge import Memory
from support.fates import die_for_good
from support.maps import write_map


def draw(path, corridor, *objects):
    wall = "#" * (len(corridor) + 2)
    start = Start(at=Cell(1, 1), facing=Direction.EAST)
    write_map(Blueprint(rows=(wall, f"#{corridor}#", wall), objects=(start, *objects)), path)


@pytest.fixture
def crypt(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "POLL_SECONDS", 0)
    draw(tmp_path / "crypt.tmx", "<..>")
    return tmp_path / "crypt.tmx"


@pytest.fixture
def session(home, crypt):
    return Session.trial(home, default_hero(home.content, 1), crypt, 1)


def test_a_trial_touches_no_real_save_memory_or_score(home, session):
    session.game.state.knowledge.monsters["giant_rat"] = Memory(kills=1)
    session.save()
    resumed = Session.load(home, session.path)
    die_for_good(resumed)
    resumed.close()
    assert list(home.root.glob("[!.]*")) == [home.trials_folder]
    assert [saved.path for saved in home.trials()] == [session.path]
    assert resumed.can_reload


def test_saving_the_map_reloads_it_and_keeps_the_place(session, crypt):
    session.send(Command(Verb.FORWARD))
    assert not session.poll()
    draw(crypt, "<....>")
    assert session.poll()
    assert (session.game.chart().width, session.game.view().at) == (8, (2, 1))


def test_a_broken_map_shows_its_problem_until_it_is_mended(session, crypt):
    crypt.write_bytes(crypt.read_bytes()[:200])
    assert not session.poll()
    assert not session.poll()
    assert "crypt.tmx" in session.map_problem
    assert session.game.chart().width == 6
    draw(crypt, "<...>")
    assert session.poll()
    assert session.map_problem == ""


def test_going_back_to_a_save_keeps_the_edited_map(session, crypt):
    draw(crypt, "<....>")
    session.poll()
    session.reload()
    assert session.game.chart().width == 8


def test_the_save_opens_after_its_map_is_deleted_and_notices_its_return(home, session, crypt):
    crypt.unlink()
    resumed = Session.load(home, session.path)
    assert not resumed.poll()
    assert resumed.game.view() == session.game.view()
    assert resumed.map_problem == ""
    draw(crypt, "<...>")
    assert resumed.poll()


def test_a_map_that_cannot_be_played_begins_nothing(home, tmp_path):
    with pytest.raises(MapError, match=r"lost\.tmx"):
        Session.trial(home, default_hero(home.content), tmp_path / "lost.tmx")
    assert home.playing is None
    assert not home.root.exists()


def test_the_replay_of_a_trial_holds_each_edit(home, session, crypt):
    draw(crypt, "<....>")
    assert session.poll()
    for _ in range(5):
        session.send(Command(Verb.FORWARD))
    session.close()
    crypt.unlink()
    replay = Replay.open(home, session.path)
    replay.verify()
    assert replay.game.view().at == Cell(6, 1)


EGG = '[opal_egg]\nname = "{}"\nkind = "valuable"\ndepth = [1, 2]\n'


@pytest.fixture
def edit_data(home):
    def edit_data(text):
        home.data_folder.mkdir(exist_ok=True)
        (home.data_folder / "items.toml").write_text(text, encoding="utf-8")

    return edit_data


def test_an_edited_data_file_is_taken_in_and_recorded(home, session, edit_data):
    session.send(Command(Verb.FORWARD))
    edit_data(EGG.format("opal egg"))
    assert session.poll()
    assert session.game.content.items["opal_egg"].name == "opal egg"
    assert session.game.content is home.content
    assert session.game.view().at == (2, 1)
    assert not session.poll()
    session.send(Command(Verb.FORWARD))
    session.close()
    replay = Replay.open(Home(home.root), session.path)
    replay.verify()
    assert replay.game.view().at == (3, 1)


def test_a_bad_edit_of_the_data_is_reported_and_play_goes_on(session, crypt, edit_data):
    edit_data(EGG.format("opal egg"))
    session.poll()
    edit_data(EGG.format("opal egg") + "sparkle = 3")
    assert not session.poll()
    draw(crypt, "<....>")
    assert session.poll()
    assert all(word in session.map_problem for word in ("items.toml", "sparkle"))
    assert "opal_egg" in session.game.content.items
    edit_data(EGG.format("jade egg"))
    assert session.poll()
    assert session.map_problem == ""


def test_a_renamed_id_waits_for_the_map_and_leaves_the_pack(home, session, crypt, edit_data):
    edit_data(EGG.format("opal egg"))
    draw(crypt, "<..>", ItemSpot(at=Cell(2, 1), kind="opal_egg"))
    assert session.poll()
    session.send(Command(Verb.FORWARD))
    session.send(Command(Verb.GET))
    session.save()
    edit_data(EGG.format("egg").replace("opal_egg", "egg"))
    assert not session.poll()
    assert "opal_egg" in session.map_problem
    assert any("opal egg" in item.name for item in session.game.items())
    draw(crypt, "<..>", ItemSpot(at=Cell(3, 1), kind="egg"))
    assert session.poll()
    assert "the opal egg" in home.take_notices()[0]
    session.reload()
    assert not any("opal egg" in item.name for item in session.game.items())


def test_an_area_whose_map_is_broken_is_reported_until_that_is_mended(home, session):
    home.data_folder.mkdir()
    (home.data_folder / "camp.tmx").write_bytes(b"<map")
    area = '[camp]\nkind = "outpost"\ndanger = 2\nmap = "camp.tmx"\nabove = "dungeon:2"\n'
    (home.data_folder / "areas.toml").write_text(area, encoding="utf-8")
    assert not session.poll()
    assert "camp.tmx" in session.map_problem
    draw(home.data_folder / "camp.tmx", "<..>")
    assert session.poll()
    assert "camp" in session.game.content.areas
