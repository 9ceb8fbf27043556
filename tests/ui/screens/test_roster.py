import pygame
import pytest

from tools.scenes import session_on


@pytest.fixture
def player(launch, home):
    session_on(home, None, "elf:mage", "Ann").close()
    player = launch()
    player.choose("roster")
    return player


def names(home):
    return sorted(saved.summary.name for saved in home.saves())


def test_deleting_asks_first_and_a_hasty_enter_keeps_the_hero(player, home):
    player.choose("Ann")
    player.choose("Delete")
    player.press("enter")
    assert names(home) == ["Ann"]
    for label in ("Ann", "Delete", "Yes"):
        player.choose(label)
    assert (names(home), player.labels) == ([], ["Import a hero"])
    player.press("escape")
    assert "Continue" not in player.labels


def test_a_hero_is_viewed_with_gear_and_pack(player, lettered):
    player.choose("Ann")
    player.choose("View")
    assert {"Ann", "Held and worn", "In the pack"} <= {text for text, *_ in lettered}


def test_a_clone_joins_the_list_under_the_cursor(player, home):
    player.choose("Ann")
    player.choose("Clone")
    assert names(home) == ["Ann", "Ann 2"]
    assert player.gui.top.menu.focus.label == "Ann 2"


def test_an_exported_hero_can_be_imported(player, home):
    player.choose("Ann")
    player.choose("Export")
    player.press("enter")
    player.choose("Import")
    player.choose("Ann")
    assert names(home) == ["Ann", "Ann"]


def test_a_dropped_file_that_is_no_hero_is_refused_and_changes_nothing(player, home, tmp_path):
    (stray := tmp_path / "letter.arion").write_bytes(b"Dear Ann")
    player.send(pygame.DROPFILE, file=str(stray))
    assert "letter.arion" in player.gui.top.page.paragraphs[0]
    assert names(home) == ["Ann"]
