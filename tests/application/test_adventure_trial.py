"""Trying out a whole adventure."""

import pytest

import arion
from arion import Command, Verb
from arion.application import trial
from arion.application.heroes import rolled_hero
from arion.application.session import Session, default_hero
from arion.cli.main import main
from arion.core.errors import HeroError, MapError, SaveError
from arion.core.geometry import Direction
from arion.rules.items.pack import burden
from arion.storage import roster
from arion.storage.replay import Replay
from arion.world.blueprint import PersonSpot
from support.packs import BOSS, ITEMS, MONSTERS, ROD, at_the_hall, make_zip, walk, write_mill
from support.scenes import truth

MILLER = """
[miller]
picture = "old_man"
opens = ["hello"]
lines.hello = { text = "Good day.", choices = [{ text = "And to you." }] }
"""


@pytest.fixture
def mill(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "POLL_SECONDS", 0)
    return write_mill(tmp_path / "mill")


def tried(home, path, **choices):
    return Session.trial(home, default_hero(home.content, 1), path, 1, **choices)


@pytest.mark.parametrize("form", ["folder", "zip", "cover", "map"])
def test_it_is_played_to_its_scene_by_a_hero_of_its_lowest_level(home, mill, form):
    paths = {"folder": mill, "cover": mill / "adventure.toml", "map": mill / "mill.tmx"}
    path = paths.get(form) or make_zip(mill, mill.with_name("download.zip"))
    session = tried(home, home.find_map(str(path)))
    assert session.game.view().party[0].level == 3
    assert (session.pack_folders()["mill"] / "sounds" / "gurgle.wav").exists()
    assert walk(session).page.title == "Dry land"
    assert session.game.view().safe
    assert not home.saves_folder.exists() and not home.memory_file.exists()
    at_the_hall(session, target="mill")
    assert [foe.kind for foe in session.game.view().foes] == ["mill:drowned_man"]


def test_a_folder_needs_a_map_to_be_tried_but_no_cover(home, mill):
    (mill / "adventure.toml").unlink()
    assert tried(home, home.find_map(str(mill))).game.state.adventure == "mill"
    with pytest.raises(MapError, match="folder with no map"):
        home.find_map(str(mill / "data"))


def test_the_api_takes_a_zip_and_a_level_and_its_hero_is_never_a_real_one(home, mill, tmp_path):
    game = arion.start_game(map_file=make_zip(mill, tmp_path / "mill.zip"), seed=1, level=9)
    assert game.view().party[0].level == 9
    arion.save_game(game, tmp_path / "tried.arion")
    assert arion.load_game(tmp_path / "tried.arion").view() == game.view()
    with pytest.raises(SaveError, match="not a real hero"):
        roster.import_hero(home, tmp_path / "tried.arion")
    for bad in ({"level": 3}, {"level": 0, "map_file": mill}, {"level": "3", "map_file": mill}):
        with pytest.raises(HeroError, match="level"):
            arion.start_game(**bad)


@pytest.mark.parametrize("options", [["--level", "3"], ["--map", "x", "--level", "51"]])
def test_a_level_needs_a_map_and_a_sound_figure(options, capsys):
    assert main(options) == 2
    assert "level" in capsys.readouterr().err


@pytest.mark.parametrize("hero_class", ["fighter", "mage", "priest", "rogue", "ranger"])
def test_a_higher_level_brings_better_gear_that_is_no_burden(home, mill, hero_class):
    hero = rolled_hero(home.content, f"human:{hero_class}", 1)
    armour = []
    for level in (1, 6, 20):
        game = Session.trial(home, hero, mill, 1, level=level).game
        worn = game.state.party.members[0].equipment.values()
        armour.append(sum(game.content.items[i.kind].armour + i.armour_bonus for i in worn))
        letters = [item.letter for item in game.items()]
        assert len(set(letters)) == len(letters)
        assert level == 1 or not burden(truth(game))
    assert armour == sorted(set(armour))


def test_edits_of_data_dialogue_and_maps_are_taken_in_and_recorded(home, mill):
    session = tried(home, mill)
    walk(session, 2)
    assert not session.poll()
    miller = PersonSpot(at=session.game.view().at.step(Direction.EAST), kind="miller")
    for greeting in ("Good day.", "Go away."):
        items, people = ITEMS.replace("= 9", "= 7"), MILLER.replace("Good day.", greeting)
        write_mill(mill, [ROD, miller], items=items, people=people)
        assert session.poll()
        assert session.send(Command(Verb.INTERACT)).question.prompt == greeting
    assert session.game.content.items["mill:rod"].charges.most == 7
    session.close()
    replay = Replay.open(home, session.path)
    replay.verify()
    assert replay.game.view() == session.game.view()


def test_a_bad_edit_is_reported_until_it_is_mended(home, mill):
    session = tried(home, mill)
    (mill / "data" / "monsters.toml").write_text(MONSTERS.replace("= 12", "= loud"))
    assert not session.poll()
    assert "monsters.toml" in session.map_problem
    (mill / "data" / "monsters.toml").write_text(MONSTERS.replace("drips", "pours"))
    assert session.poll() and not session.map_problem
    session.reload()
    assert session.game.content.monsters["mill:drowned_man"].description == "He pours."


def test_a_repainted_picture_is_told_of_and_leaves_the_game_as_it_is(home, mill):
    session = tried(home, mill)
    walk(session, 2)
    picture, before = mill / "pictures/monsters/drowned_man.png", session.game.view()
    picture.write_bytes(picture.read_bytes() + b"\0")
    assert session.poll()
    assert (session.media_edition, session.game.view()) == (1, before)
    assert not session.poll()


def test_one_with_no_ending_yet_can_be_tried_and_one_with_a_fault_cannot(home, mill):
    assert tried(home, write_mill(mill, [BOSS])).game.view().foes
    with pytest.raises(MapError, match=r"monsters\.toml: \[drowned_man\] noise"):
        tried(home, write_mill(mill, monsters=MONSTERS.replace("moaning", "mooing")))
