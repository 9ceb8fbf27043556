import subprocess
import sys
from datetime import UTC, datetime

import pygame
import pytest

from arion.storage.home import Home
from arion.storage.scores import Score
from tools.scenes import session_on


@pytest.mark.parametrize("locks", [0, pygame.KMOD_NUM])
def test_the_keypad_alone_makes_a_hero(launch, home, locks):
    player = launch()
    player.locks = locks
    for label in ("New hero", "Dwarf", "Female"):
        player.choose(label)
    assert player.labels == ["Fighter", "Priest", "Rogue"]
    player.choose("Priest")
    player.press("keypad 2", "keypad 5")
    player.choose("Set out")
    assert player.screen == "StoryScreen"
    summary = home.saves()[0].summary
    assert summary.title == "Dwarf Priest"
    assert summary.name in home.content.races["dwarf"].names


def test_a_typed_name_and_the_last_roll_are_what_set_out(launch):
    player = launch()
    player.press("n", "b", "a", "b")
    player.tap(*"Zo")
    player.send(pygame.TEXTINPUT, text="ëЖ")
    player.tap("backspace", "enter")
    creation, rolls = player.gui.top, set()
    for _ in range(8):
        player.tap("r")
        rolls.add(tuple(creation.draft.hero.stats.values()))
    player.press("d", "s")
    state = player.play.session.game.state
    assert len(rolls) > 1
    assert (state.party.members[0].name, state.keep_after_death) == ("Zoë", True)
    assert state.party.members[0].stats == creation.draft.hero.stats


def test_two_points_can_be_traded_for_one(launch):
    player = launch()
    player.press("n", "e", "a", "a", "enter")
    creation = player.gui.top
    creation.draft.hero.stats.update(str=15, dex=9)
    for label in ("Trade", "Strength", "Dexterity"):
        player.choose(label)
    assert (creation.draft.hero.stats["str"], creation.draft.hero.stats["dex"]) == (13, 10)


@pytest.mark.parametrize("seed", [1994, -123_456_789_012_345_678])
def test_a_seed_that_is_typed_is_the_games(launch, seed):
    player = launch()
    player.press("n", "a", "a", "a", "enter")
    player.choose("Seed")
    player.tap(*"19-4", "enter")
    assert "whole number" in player.gui.notices.shown[0].text
    player.choose("Seed")
    player.tap(*str(seed), "enter", "s")
    assert player.play.session.game.state.seed == seed


def test_only_the_six_races_and_five_classes_are_offered(launch):
    player = launch()
    player.press("n")
    assert player.labels == ["Human", "Elf", "Dwarf", "Halfling", "Ogre", "Minotaur"]
    player.press("a", "a")
    assert player.labels == ["Fighter", "Mage", "Priest", "Rogue", "Ranger"]


def test_an_adventure_is_tried_by_a_hero_who_joins_no_roster(launch, home):
    (broken := home.adventures_folder / "torn").mkdir(parents=True)
    (broken / "torn.tmx").write_text("<map", encoding="utf-8")
    player = launch()
    player.choose("Adventures")
    assert {"Adventure", "Cannot be played"} <= {row.note for row in player.gui.top.menu.rows}
    player.choose("Rat-Catcher")
    assert player.play.session.is_trial
    assert home.saves() == []


def test_going_back_to_another_race_offers_only_its_classes(launch):
    player = launch()
    player.press("n", "a", "a", "e", "escape", "escape", "escape", "d", "a")
    assert player.labels == ["Fighter", "Rogue"]


def test_any_of_several_heroes_can_be_loaded(launch, home):
    for name in ("Ann", "Bob"):
        session_on(home, None, "human:fighter", name).close()
    player = launch()
    player.choose("Load")
    player.choose("Ann")
    assert player.view.party[0].name == "Ann"


def test_a_damaged_save_is_listed_with_its_cause_and_left_as_it_is(launch, home):
    home.saves_folder.mkdir(parents=True)
    path = home.saves_folder / "torn.arion"
    path.write_bytes(b"not a save")
    player = launch()
    player.choose("Load")
    assert player.gui.top.menu.rows[0].note == "Damaged"
    player.press("enter")
    assert home.saves()[0].problem in " ".join(player.gui.top.page.paragraphs)
    assert path.read_bytes() == b"not a save"


def test_settings_are_written_down_and_reach_the_view(launch, home):
    player = launch(session_on(home, None, "human:fighter"))
    player.press("keypad 0")
    player.choose("Settings")
    player.choose("Classic view")
    player.choose("Ambience")
    player.press("keypad 4", "keypad 4", "keypad 0")
    settings = Home(home.root).settings
    assert (settings.classic_view, settings.ambience_volume) == (True, 50)
    assert player.play.viewport.options.classic


def test_the_title_needs_neither_the_rules_nor_the_maps():
    code = "import sys, arion.ui.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"arion.rules", "arion.tiled", "arion.ui.render.viewport"}.isdisjoint(
        loaded.stdout.split()
    )


def test_home_and_end_reach_the_ends_of_the_scores(launch, home, lettered, monkeypatch):
    def names_after(key):
        lettered.clear()
        player.press(key)
        return {text for text, *_ in lettered}

    figures = dict.fromkeys(("level", "deepest", "turns", "kills", "score"), 1)
    ending = {"ended_at": datetime.now(UTC), "title": "Mage", "won": False, "fate": "", **figures}
    scores = [Score(hero_id=str(n), name=f"Hero {n}", **ending) for n in range(60)]
    monkeypatch.setattr(home, "scores", lambda: scores)
    player = launch()
    player.choose("High scores")
    assert "Hero 59" in names_after("end")
    assert "Hero 0" in names_after("home")
