import pygame

from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.world.blueprint import MonsterSpot
from support.hands import Mouse
from tools.scenes import ANYWHERE

BEND = ("########", "#@.....#", "######.#", "#>.....#", "########")


def last_message(player):
    return player.play.controller.messages.latest[-1].words


def test_resting_goes_on_until_the_hero_is_well(scene):
    player = scene(*BEND)
    player.play.session.game.state.party.members[0].hp -= 2
    player.press("R")
    player.wait(2)
    hero = player.view.party[0]
    assert (hero.hp, last_message(player)) == (hero.max_hp, "You are rested.")


def test_any_key_stops_an_errand_and_does_nothing_else(scene):
    player = scene(*BEND)
    player.press("X")
    player.tap("escape")
    at = player.view.at
    player.wait(2)
    assert (player.screen, player.view.at) == ("PlayScreen", at)


def test_exploring_stops_short_of_a_monster(scene):
    mould = MonsterSpot(at=ANYWHERE, kind="grave_mould", count=1)
    player = scene("###########", "#@.......m#", "###########", m=mould)
    player.press("X")
    player.wait(4)
    assert 1 < player.view.at.x < 8


def test_the_travel_menu_leads_to_a_ladder_that_has_been_found(scene):
    player = scene(*BEND)
    player.press("X")
    player.wait(4)
    player.press("J")
    player.choose("Ladder down")
    player.wait(4)
    assert player.view.at == Cell(1, 3)


def test_the_maps_cursor_writes_a_note_and_travels(scene):
    player = scene(*BEND)
    player.press("keypad *", "keypad 6", "keypad 6", "keypad .")
    player.tap(*"Rats", "enter")
    notes = [(mark.at, mark.label) for mark in player.play.controller.chart.marks]
    assert (player.screen, notes) == ("MapScreen", [(Cell(3, 1), "Rats")])
    player.press("keypad 5")
    player.wait(2)
    assert player.view.at == Cell(3, 1)


def test_the_mouse_writes_a_note_where_it_next_clicks_and_stays_put(scene):
    player = scene(*BEND)
    player.press("m")
    mouse = Mouse(player)
    mouse.wake()
    mouse.press("n")
    mouse.click(player.app.canvas.units(player.gui.top._drawn.pixels_of(Cell(2, 1)).center))
    player.tap(*"Rats", "enter")
    notes = [(mark.at, mark.label) for mark in player.play.controller.chart.marks]
    assert (player.screen, notes) == ("MapScreen", [(Cell(2, 1), "Rats")])


def test_the_key_for_climbing_walks_to_a_ladder_and_leaves_the_climb_to_the_player(scene):
    player = scene("#####", "#@.>#", "#####")
    depth = player.view.depth
    player.press("keypad 1")
    player.wait(2)
    assert (player.view.at, player.view.depth) == (Cell(3, 1), depth)


def test_a_click_on_a_hint_presses_its_key(scene):
    player = scene(*BEND)
    place = next(box for box, key in player.play.buttons if key == "m")
    pixel = player.app.canvas.pixels(place).center
    player.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=pixel)
    assert player.screen == "MapScreen"


def test_a_key_with_ctrl_stops_an_errand_like_any_other(scene, home):
    home.change_settings(keys={"shout": ("ctrl+y",)})
    player = scene(*BEND)
    player.press("X")
    player.tap("ctrl+y")
    sent = list(player.sent)
    player.wait(2)
    assert player.sent == sent and Command(Verb.SHOUT) not in sent
    player.tap("ctrl+y")
    assert player.sent[-1] == Command(Verb.SHOUT)


def test_attack_steps_towards_a_foe_out_of_reach_and_then_strikes(scene):
    mould = MonsterSpot(at=ANYWHERE, kind="shrieker", count=1)
    player = scene("#####", "#.@.#", "#m..#", "#####", m=mould)
    player.press("a")
    player.wait(1)
    assert player.view.at in (Cell(1, 1), Cell(2, 2))
    at, turn = player.view.at, player.view.turn
    player.press("a")  # it is unaware, so the party has yet to face it
    player.wait(1)
    assert player.view.encounter
    player.press("a")
    assert (player.view.at, player.view.turn) == (at, turn + 1)
