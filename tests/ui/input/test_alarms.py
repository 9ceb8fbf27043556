"""Nothing that was pressed before an alarm is played after it, and one tap is one step."""

import pygame
import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import MonsterSpot
from support.hands import Gamepad
from tools.scenes import ANYWHERE

OGRE = MonsterSpot(at=ANYWHERE, kind="ogre_gaoler", count=1)
CORRIDOR = ("#" * 14, "#@.......z...#", "#" * 14)


def alarms_of(player):
    """Grows by whether each command from now on was alarming."""
    session, alarms = player.play.session, []
    send = session.send

    def noting(command):
        outcome = send(command)
        alarms.append(outcome.alarming)
        return outcome

    session.send = noting
    return alarms


@pytest.mark.parametrize("instant_steps", [False, True])
@pytest.mark.parametrize("key", ["up", ".", "pad up"])
def test_the_first_alarm_discards_the_presses_that_were_waiting(scene, home, key, instant_steps):
    home.change_settings(instant_steps=instant_steps)
    player = scene(*CORRIDOR, z=OGRE)
    for group in player.play.session.game.state.level.groups:
        group.state, group.goal = "hunting", player.view.at
    alarms = alarms_of(player)
    for _ in range(20):
        (Gamepad(player) if key == "pad up" else player).tap(key)
    player.wait(2)
    assert alarms.index(True) == len(alarms) - 1
    seen = len(alarms)
    player.press(".")
    assert len(alarms) == seen + 1, "a key that is pressed afterwards counts"


def test_presses_that_come_before_the_alarm_is_on_show_are_discarded_too(scene):
    player = scene(*CORRIDOR, z=OGRE)
    alarms = alarms_of(player)
    while not any(alarms):
        player.app.frame(1)
        player.tap("up")
    seen = len(alarms)
    player.leave_waiting(pygame.KEYDOWN, ".")
    player.wait(1)
    assert (len(alarms), player.queue) == (seen, [])


def test_a_waiting_save_is_still_made(scene):
    player = scene(*CORRIDOR, z=OGRE)
    player.tap(*["up"] * 20, "ctrl+s")
    assert not player.play.session.has_unsaved_play


def test_one_tap_is_one_step_however_long_the_step_takes(scene):
    player = scene("#" * 9, "#@......#", "#" * 9)
    player.down("up")
    player.leave_waiting(pygame.KEYUP, "up")
    for _ in range(3):
        player.app.frame(0.5)
    assert player.view.at == Cell(2, 1)


@pytest.mark.parametrize("key", ["up", "R", "A"])
def test_a_held_key_or_an_errand_stops_at_the_first_hurt_of_a_poison(scene, key):
    player = scene("#" * 30, "#@" + "." * 27 + "#", "#" * 30)
    hero = player.play.session.game.state.party.members[0]
    hero.hp -= 1
    hero.conditions["poison"], full = 99, hero.hp
    player.down(key)
    player.wait(5)
    assert hero.hp == full - 1
