"""The player's folder as each release left it, and its files as a later one might."""

import json
import shutil
import tomllib

import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.storage.bones import clear_bones, leave_bones, read_bones
from arion.storage.home import Home
from arion.storage.memory import add_memories, read_memories
from arion.storage.replay import Film, list_replays, verify
from arion.storage.settings import Settings
from arion.world.bones import Bones
from arion.world.knowledge import Memory
from support.fates import die_for_good
from support.format_changes import update_bones, update_memory
from support.released import FOLDER, RELEASED, differences, filled


@pytest.fixture(params=RELEASED)
def released(request, home):
    shutil.copytree(FOLDER / f"format-{request.param}-home", home.root)
    return request.param


def stored(folder, pattern):
    [path] = folder.glob(pattern)
    table = json.loads(path.read_bytes())
    table.pop("version", None)
    return table


def test_the_settings_and_hints_are_whole(home, released):
    written = tomllib.loads(home.settings_file.read_text(encoding="utf-8"))
    written.pop("version", None)
    assert list(differences(filled(written, "settings", released), home.settings)) == []
    assert (home.settings.text_size, home.settings.keys) == (120, {"shout": ("y", "f5")})
    [hint] = json.loads((home.root / "hints.json").read_bytes())
    assert not home.hints.first_time(hint)
    assert home.take_notices() == []


def test_the_score_and_bones_are_whole(home, released):
    score = filled(stored(home.scores_folder, "*.json"), "score", released)
    assert list(differences([score], home.scores())) == []
    bones = filled(stored(home.bones_folder, "*.json"), "bones", released)
    update_bones(bones, released)
    assert list(differences([[bones], []], read_bones(home.bones_folder, home.content))) == []


def test_monster_memory_is_whole_and_stays_so_when_added_to(home, released):
    table = stored(home.root, "memory.json")
    monsters = table.get("monsters", table)
    expected = {kind: filled(each, "memory", released) for kind, each in monsters.items()}
    for kind, memory in expected.items():
        update_memory(memory, released, kind)
    assert list(differences(expected, read_memories(home.memory_file))) == []
    kind = min(expected)
    add_memories(home.memory_file, {kind: Memory(evaluated=True)})
    add_memories(home.memory_file, {kind: Memory()})
    expected[kind]["evaluated"] = True
    assert list(differences(expected, read_memories(home.memory_file))) == []


def test_a_new_hero_inherits_from_it(home, released, begin):
    state = begin().game.state
    assert [bones.name for bones in state.bones] == [home.scores()[0].name]
    assert any(memory.kills for memory in state.knowledge.monsters.values())
    assert home.take_notices() == []


def test_its_replays_are_listed(home, released):
    heroes = {home.scores()[0].name, home.saves()[0].summary.name}
    assert {listed.summary.name for listed in list_replays(home)} == heroes


def test_its_hero_plays_on_and_the_old_recording_is_kept(home, released):
    [saved] = home.saves()
    [recording] = home.replays_folder.glob(f"*{saved.summary.hero_id}*")
    before = recording.read_bytes()
    session = Session.load(home, saved.path)
    session.send(Command(Verb.TURN_LEFT))
    session.close()
    film = Film(home, recording)
    assert (film.now.view.turn, film.notes) == (0, [])
    assert list(iter(film.step, None))[-1].view == session.game.view()
    assert verify(home, recording).commands >= 1
    assert recording.read_bytes().startswith(before)
    assert home.take_notices() == []


NEWER = b'{"version": 99, "anything": []}'


def test_a_newer_score_or_memory_is_refused_and_never_overwritten(home, session):
    score = home.scores_folder / f"{session.hero_id}.json"
    home.scores_folder.mkdir()
    for path in (score, home.memory_file):
        path.write_bytes(NEWER)
    session.game.state.knowledge.monsters["giant_rat"] = Memory(kills=1)
    die_for_good(session)
    assert home.scores() == []
    assert ["newer version" in notice for notice in home.take_notices()] == [True, True]
    assert score.read_bytes() == home.memory_file.read_bytes() == NEWER


def test_newer_bones_are_refused_and_neither_overwritten_nor_cleared(home):
    home.bones_folder.mkdir(parents=True)
    (path := home.bones_folder / "1.json").write_bytes(NEWER)
    with home.reporting("leave bones"):
        leave_bones(home.bones_folder, Bones(id="1", name="Bo", depth=1, gear=[]))
    with home.reporting("clear bones"):
        clear_bones(home.bones_folder, ["1"])
    found, [problem] = read_bones(home.bones_folder, home.content)
    assert "newer version of Arion (version 99;" in problem
    assert (found, path.read_bytes()) == ([], NEWER)


def test_newer_settings_are_refused_and_never_overwritten(home):
    home.root.mkdir()
    home.settings_file.write_bytes(text := b"text_size = 90\nVersion = 99\n")
    assert home.settings == Settings()
    assert "newer version" in home.take_notices()[0]
    home.change_settings(hints=False)
    assert "newer version" in home.take_notices()[0]
    assert home.settings_file.read_bytes() == text


def test_what_is_written_now_holds_its_version(home, session):
    session.game.state.knowledge.monsters["version"] = Memory(kills=1)
    home.change_settings(hints=False)
    die_for_good(session)
    leave_bones(home.bones_folder, Bones(id="1", name="Bo", depth=1, gear=[]))
    for path in (home.memory_file, *home.root.glob("[sb]*/*.json")):
        assert json.loads(path.read_bytes())["version"] >= 1
    assert tomllib.loads(home.settings_file.read_text(encoding="utf-8"))["version"] >= 1
    reopened = Home(home.root)
    assert read_memories(home.memory_file)["version"].kills == 1
    assert (reopened.settings.hints, reopened.take_notices()) == (False, [])
