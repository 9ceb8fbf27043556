import shutil

import pytest

from arion.application.session import Session
from arion.core.bundle import MAPS
from arion.core.errors import MapError, SaveError
from arion.core.geometry import Cell
from arion.storage.home import Home
from arion.tiled.reader import read_map
from arion.world.blueprint import Blueprint, Exit, Start
from arion.world.items import Item
from support.maps import write_map

MOON_POTION = """
[potion_of_moonlight]
kind = "potion"
depth = [1, 5]
powers = [[{ effect = "light", radius = 4 }]]
"""


def test_the_environment_chooses_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ARION_HOME", str(tmp_path))
    assert Home().root == tmp_path
    monkeypatch.setenv("ARION_HOME", "")
    assert Home().root.name == "arion"


def test_looking_at_a_new_home_finds_nothing_and_makes_nothing(home):
    assert home.saves() == home.trials() == home.maps() == home.scores() == []
    assert home.vaults == ()
    assert not home.root.exists()


def test_a_save_opens_after_content_is_added_but_not_after_it_is_taken_away(home, session):
    home.data_folder.mkdir()
    (home.data_folder / "items.toml").write_text(MOON_POTION, encoding="utf-8")
    richer = Session.load(Home(home.root), session.path)
    richer.game.state.party.pack.append(Item(kind="potion_of_moonlight", letter="z"))
    assert "moonlight" not in richer.game.items()[-1].name
    richer.save()
    with pytest.raises(SaveError, match="needs the potion of moonlight"):
        Session.load(home, session.path)


def test_a_bad_vault_is_a_notice_and_the_good_one_is_loaded(home):
    home.vaults_folder.mkdir(parents=True)
    write_map(read_map(min((MAPS / "vaults").glob("*.tmx"))), home.vaults_folder / "good.tmx")
    (home.vaults_folder / "bad.tmx").write_text("<map", encoding="utf-8")
    assert len(home.vaults) == 1
    [notice] = home.take_notices()
    assert "bad.tmx" in notice


def test_the_players_adventures_reach_the_game_and_a_bad_one_is_a_notice(home, session):
    for name, ways_out in (("well", (Exit(at=Cell(2, 1), map="hall"),)), ("pit", ())):
        (home.adventures_folder / name).mkdir(parents=True)
        room = Blueprint(rows=("####", "#..#", "####"), objects=(Start(at=Cell(1, 1)), *ways_out))
        write_map(room, home.adventures_folder / name / "room.tmx")
    resumed = Session.load(home, session.path)
    assert "well" in [adventure.id for adventure in resumed.game._adventures()]
    [notice] = home.take_notices()
    assert "cannot be ended" in notice


def test_a_map_is_found_by_its_name_as_people_type_it(home):
    home.maps_folder.mkdir(parents=True)
    path = shutil.copy(MAPS / "town.tmx", home.maps_folder / "Old Crypt.tmx")
    assert home.maps() == [path]
    assert home.find_map("old-crypt") == home.find_map("Old Crypt.tmx") == path
    with pytest.raises(MapError, match="did you mean 'Old Crypt'"):
        home.find_map("old crypts")
