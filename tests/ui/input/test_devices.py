"""The keypad, the mouse and the gamepad each play the whole game alone."""

import pygame
import pytest

from arion.application.session import Session
from arion.core.geometry import Cell, Direction
from arion.game.commands import Command, Entry, Option, Question, Verb
from arion.rules.monsters.spawning import spawn
from arion.ui.input import gamepad
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.ui.panels.automap import PANEL_CELL
from arion.ui.panels.layout import lay_out
from arion.world.blueprint import MonsterSpot, ShopSpot
from arion.world.terrain import Terrain
from support.hands import FULL_TILT, Gamepad, Keypad, Mouse
from tools.scenes import ANYWHERE, SEED

CORRIDOR = ("#" * 24, "#@" + "." * 21 + "#", "#" * 24)
RAT = MonsterSpot(at=ANYWHERE, kind="giant_rat", count=1)
STICK_X, STICK_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def travel(hands, place):
    """Townspeople may cross the way, and stop it."""
    player = hands.player
    player.play.session.game.state.level.groups.clear()
    hands.do(Action.TRAVEL)
    hands.choose(place)
    while player.play.controller.errand:
        player.app.tick(0.5)
    player.app.frame(0.5)


def carried(player):
    return sum(item.weight for item in player.play.session.game.items())


def meet_a_rat(player):
    session, view = player.play.session, player.view
    state, chart = session.game.state, session.game.chart()
    state.level.groups.clear()
    state.party.members[0].hp = 100
    at = next(cell for cell in view.at.neighbours() if chart.terrain(cell) is Terrain.FLOOR)
    rat = spawn(state, state.level, state.rng, player.gui.home.content.monsters["giant_rat"], at, 1)
    rat.state, rat.goal = "hunting", view.at


@pytest.mark.parametrize("device", [Keypad, Mouse, Gamepad])
def test_one_device_makes_a_hero_shops_descends_fights_uses_an_item_and_saves(
    launch, home, monkeypatch, device
):
    monkeypatch.setattr("arion.frontend.creation.random_seed", lambda: SEED)
    monkeypatch.setattr("arion.application.heroes.random_seed", lambda: SEED)
    player = launch()
    hands = device(player)
    for label in ("New hero", "Dwarf", "Female", "Fighter"):
        hands.choose(label)
    hands.spell("zoë")
    hands.choose("Set out")
    while player.screen == "StoryScreen":
        hands.confirm()
    assert player.view.party[0].name == "Zoë"

    travel(hands, "General store")
    gold, ware = player.view.gold, min(player.view.shop.wares, key=lambda ware: ware.price)
    hands.choose(ware.name)
    hands.choose("Pay")
    assert player.view.gold < gold
    if player.screen == "OfferDialog":
        hands.choose("Keep")
    hands.do(Verb.LEAVE)

    travel(hands, "Ladder down")
    hands.do(Verb.INTERACT)
    assert player.view.depth == 1

    meet_a_rat(player)
    hands.do(Verb.WAIT)
    for _ in range(40):
        if player.view.encounter:
            hands.do(Verb.ATTACK)
    assert player.view.party[0].experience > 0

    before = carried(player)
    hands.do(Action.INVENTORY)
    hands.choose("potion")
    hands.choose("Swig")
    assert carried(player) < before

    hands.do(Action.PAUSE)
    hands.choose("Save")
    assert Session.load(home, home.saves()[0].path).game.view().turn == player.view.turn


@pytest.mark.parametrize("device", [Mouse, Gamepad])
def test_a_number_is_typed_on_the_screen(scene, device):
    player = scene(*CORRIDOR)
    entry = Entry(command=Command(Verb.DROP, "a"), initial="7", numeric=True)
    player.play.controller.ask(Question("How many?", (), entry))
    player.app.frame(0)
    device(player).spell(["+", "4", "2", "Erase", "0"])
    assert player.sent[-1].text == "+40"


@pytest.mark.parametrize(
    ("device", "shown", "hidden"),
    [(Keypad, "Tab", "Explore"), (Mouse, "Explore", "Move"), (Gamepad, "Select", "Tab")],
)
def test_the_hints_follow_the_device_in_use(scene, lettered, device, shown, hidden):
    player = scene(*CORRIDOR)
    Gamepad(player).press("pad left") if device is Keypad else player.press("left")
    lettered.clear()
    device(player).wake() if device is Mouse else device(player).do(Verb.TURN_RIGHT)
    words = [text for text, *_ in lettered]
    assert shown in words
    assert hidden not in words


@pytest.mark.parametrize("beyond", [".", "r", "s"])
def test_the_mouse_reaches_every_command_with_the_largest_text(scene, home, beyond):
    home.change_settings(text_size=150)
    store = ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST)
    player = scene("#####", f"#@{beyond}.#", "#####", r=RAT, s=store)
    if beyond == "s":
        player.press("up", ".")
    mouse = Mouse(player)
    mouse.wake()
    mouse.press(button(Action.COMMANDS))
    assert player.screen == "CommandsScreen"


def test_a_knock_to_the_mouse_brings_up_no_buttons(scene):
    player = scene(*CORRIDOR)
    for pos in ((300, 300), (304, 297), (301, 305)):
        player.send(pygame.MOUSEMOTION, pos=pos)
    assert Mouse(player).place_of(button(Action.EXPLORE)) is None


def test_a_knock_to_the_mouse_leaves_the_line_with_the_typist(scene):
    player = scene(*CORRIDOR)
    entry = Entry(command=Command(Verb.DROP, "a"), numeric=True)
    everything = Option(key="a", label="all", command=Command(Verb.WAIT))
    player.play.controller.ask(Question("How many?", (everything,), entry))
    player.press("2")
    ((row, _),) = player.gui.top.menu._places
    player.send(pygame.MOUSEMOTION, pos=player.app.canvas.pixels(row).center)
    player.press("enter")
    assert player.sent[-1].text == "2"


def test_a_held_button_on_the_view_walks_until_it_is_let_go(scene):
    player = scene(*CORRIDOR)
    mouse = Mouse(player)
    mouse.wake()
    mouse.hold(mouse.place_of(button(Verb.FORWARD)))
    player.wait(1.2)
    mouse.let_go()
    reached = player.view.at
    player.wait(1)
    assert player.view.at == reached
    assert reached.x > 3


def test_a_click_on_the_automap_travels_there_and_another_stops(scene):
    player = scene(*CORRIDOR)
    player.press(*["up"] * 6)
    x, y = lay_out(player.app.canvas.box).automap.center
    mouse = Mouse(player)
    mouse.click((x - 3 * PANEL_CELL, y))
    player.wait(3)
    assert player.view.at == Cell(4, 1)
    mouse.hold((x - 3 * PANEL_CELL, y))
    mouse.hold(lay_out(player.app.canvas.box).view.center)
    player.wait(3)
    assert player.view.at == Cell(4, 1)


def test_buttons_ignore_a_click_for_a_moment_after_the_last_blow(scene):
    player = scene("#######", "#..@r.#", "#######", r=RAT)
    player.play.session.game.state.party.members[0].hp = 100
    mouse = Mouse(player)
    mouse.wake()
    attack = mouse.place_of(button(Verb.ATTACK))
    while player.view.encounter:
        mouse.hold(attack)
    player.app.frame(0.1)
    turn = mouse.place_of(button(Verb.TURN_LEFT))
    mouse.click(turn)
    assert player.sent[-1].verb is Verb.ATTACK
    mouse.click(turn)
    assert player.sent[-1].verb is Verb.TURN_LEFT


def test_a_click_on_a_scrollbar_reaches_the_end_of_a_long_menu(scene):
    player = scene(*CORRIDOR)
    player.press("escape", "k")
    mouse, track = Mouse(player), player.gui.top.menu._track
    mouse.click((track.centerx, track.bottom - 2))
    mouse.choose("Save and quit")
    assert player.gui.top.prompt == "Save and quit"


def test_a_held_stick_stops_for_a_monster(scene):
    player = scene("#" * 24, "#@" + "." * 18 + "r..#", "#" * 24, r=RAT)
    Gamepad(player).tilt(STICK_Y, -FULL_TILT)
    player.wait(8)
    assert player.view.at.x > 3
    assert not player.gui.repeater.active
    assert player.view.party[0].experience == 0


def test_a_trembling_or_slanting_stick_presses_once(scene):
    player = scene(*CORRIDOR)
    pad = Gamepad(player)
    for value in (5_000, 21_000, 19_000, 22_000, 15_000, 25_000):
        pad.tilt(STICK_X, value)
    pad.tilt(STICK_Y, -FULL_TILT)
    assert player.verbs == [Verb.TURN_RIGHT]
    assert player.play.controller.queued is None


def test_a_gamepad_is_opened_when_plugged_in_and_lets_go_when_pulled_out(scene, monkeypatch):
    opened = []

    class Controller:
        def __init__(self, index):
            opened.append(index)

        def attached(self):
            return False

    monkeypatch.setattr(gamepad.controller, "Controller", Controller)
    player = scene(*CORRIDOR)
    player.send(pygame.CONTROLLERDEVICEADDED, device_index=2)
    Gamepad(player).hold("pad up", True)
    player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    player.wait(2)
    assert (opened, player.view.at) == ([2], Cell(2, 1))


def test_a_gamepad_that_has_gone_before_it_can_be_opened_does_no_harm(scene):
    player = scene(*CORRIDOR)
    gamepad.listen_for_gamepads()
    player.send(pygame.CONTROLLERDEVICEADDED, device_index=99)
    player.press("up")
    assert player.view.at == Cell(2, 1)
