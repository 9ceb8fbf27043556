"""Play is saved when the player goes away, and a hero outlives a removed mod."""

import shutil
from pathlib import Path

import pygame
import pytest

from arion.application import saver
from arion.application.session import Session

MODDED = Path(__file__).parents[1] / "storage" / "saves" / "format-1-mod.arion"


@pytest.fixture
def player(scene):
    player = scene("#####", "#@..#", "#####")
    player.press("up", "up")
    return player


def turn_after_a_kill(player):
    session = player.play.session
    session.finish_saving()
    return Session.load(session.home, session.path).game.view().turn


@pytest.mark.parametrize(
    "event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.APP_TERMINATING]
)
def test_leaving_the_window_saves(player, event):
    player.press("i")
    player.send(event)
    assert turn_after_a_kill(player) == player.view.turn > 0


@pytest.mark.parametrize("keys", [[], ["escape"], ["m"]])
def test_a_minute_of_idling_saves_whatever_is_on_show(player, monkeypatch, keys):
    player.press(*keys)
    now = saver.time.monotonic
    monkeypatch.setattr(saver.time, "monotonic", lambda: now() + 61)
    player.app.frame(0)
    assert turn_after_a_kill(player) == player.view.turn > 0


def test_a_hero_may_go_on_without_a_removed_mods_item(launch, home):
    home.saves_folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(MODDED, home.saves_folder)
    player = launch()
    player.press("c")
    assert "the staff of cinders" in player.gui.top.page.paragraphs[0]
    player.press("enter")
    assert (player.screen, len(home.saves())) == ("TitleScreen", 1)
    player.press("c", "g")
    assert player.screen == "PlayScreen"
    assert (home.saves_folder / MODDED.name).read_bytes() == MODDED.read_bytes()
