import re
import shutil
from pathlib import Path

import pytest

from arion.application.session import Session, default_hero
from arion.core.bundle import MAPS

ZOE = ("new", "dwarf", "she", "priest", "Zoë Ångström")


def names(home):
    return sorted(saved.summary.name for saved in home.saves())


def stats_in(reply):
    return [int(n) for n in re.findall(r"\d+", re.search(r"Strength .*", reply)[0])]


def test_a_hero_is_rolled_traded_and_seeded(at_title, home):
    replies = at_title(*ZOE, *"rrrrr", "", "g", "x", "g", "1,994", "s")
    assert len({tuple(stats_in(reply)) for reply in replies[5:11]}) > 1
    assert "whole number" in replies[13]
    game = Session.load(home, home.saves()[0].path).game
    hero = game.view().party[0]
    assert (hero.name, hero.title, game.state.seed) == ("Zoë Ångström", "Dwarf Priest", 1994)
    assert list(hero.stats.values()) == stats_in(replies[10])
    assert game.opening().title in replies[-1]


def test_two_points_are_traded_for_one(at_title, monkeypatch):
    monkeypatch.setattr("arion.frontend.creation.random_seed", lambda: 1)
    replies = at_title(*ZOE, "trade", "con", "charisma", "t", "1", "1")
    changes = [b - a for a, b in zip(stats_in(replies[5]), stats_in(replies[8]), strict=True)]
    assert changes == [0, 0, 0, -2, 0, 1]
    assert "two different stats" in replies[-1]


def test_the_difficulty_is_chosen_at_creation_and_told_in_the_list_of_saves(at_title, home):
    replies = at_title(*ZOE, "difficulty", "gentle", "s", "title", "load")
    assert "a third lighter" in replies[6]
    assert home.saves()[0].summary.difficulty == "gentle"
    assert "Dwarf Priest, gentle, in" in replies[-1]


def test_the_answers_of_a_released_script_still_set_out_or_give_up(at_title, home):
    at_title(*ZOE, "6")
    assert not home.saves()
    at_title(*ZOE, "4", "5", "7", "1")
    state = Session.load(home, home.saves()[0].path).game.state
    assert (state.difficulty, state.keep_after_death, state.seed) == ("standard", True, 7)


@pytest.mark.parametrize("steps", range(1, 5))
def test_creation_can_be_given_up_at_any_step(at_title, home, steps):
    assert "title" in at_title(*ZOE[:steps], "cancel")[-1]
    assert not home.saves()


def test_a_hero_is_found_by_name_without_accents_or_continued(at_title):
    at_title(*ZOE, "s", "s")
    assert "turn 1." in at_title("load zoe", "status", "wait")[2]
    assert "turn 2." in at_title("c", "status")[2]


def test_the_roster_views_clones_exports_deletes_and_imports(at_title, home, tmp_path):
    file = tmp_path / "a gift.arion"
    viewed = at_title(*ZOE, "s", "title", "roster 1", "view")[-1]
    assert "level 1 Dwarf Priest" in viewed and "in the pack" in viewed
    at_title("r 1", "export", f'"{file}"', "r 1", "delete", "no")
    assert names(home) == ["Zoë Ångström"]
    at_title("r 1", "delete", "yes")
    assert names(home) == []
    replies = at_title("import", tmp_path / "missing", "import", file, "r 1", "clone")
    assert "Cannot import" in replies[2]
    assert names(home) == ["Zoë Ångström", "Zoë Ångström 2"]


def test_a_damaged_save_offers_the_one_before(at_title, home):
    at_title(*ZOE, "s", "s")
    home.saves()[0].path.write_bytes(b"junk")
    _, offer, game = at_title("continue", "y")
    assert "cannot be read" in offer
    assert "Dwarf Priest" in game


def test_a_replay_is_told_move_by_move(at_title):
    at_title(*ZOE, "s", "n", "down")
    replies = at_title("watch 1", "", "99")
    assert "climb down" in replies[2]
    assert "Sewers" in replies[3] and "record ends" in replies[3]


def test_no_moves_of_a_replay_still_get_a_reply(at_title):
    at_title(*ZOE, "s", "n")
    assert "next move" in at_title("watch 1", "0")[2]


def test_a_hero_who_is_only_trying_a_map_is_listed_so(at_title, home):
    cellar = MAPS / "adventures" / "rat_catchers_dog" / "cellar.tmx"
    Session.trial(home, default_hero(home.content), cellar).close()
    assert "trying a map" in at_title("load")[1]


def test_a_setting_is_written_down(at_title, home):
    assert "Automatic eating: off." in at_title("settings", "automatic")[2]
    assert "automatic = false" in home.settings_file.read_text(encoding="utf-8")


def test_a_hero_may_go_on_without_a_removed_mods_item(at_title, home):
    home.saves_folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "storage/saves/format-1-mod.arion", home.saves_folder)
    _, offer, declined, _, accepted, *_ = at_title("continue", "no", "continue", "yes")
    assert "the staff of cinders" in offer
    assert "You are at the title" in declined
    assert "hit points" in accepted
