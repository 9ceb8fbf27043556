"""The laptop preset, and keys of the player's own."""

import random
from collections import Counter

import pygame
import pytest

from arion.game.commands import Verb
from arion.storage.home import Home
from arion.storage.settings import KEY_PRESETS
from arion.ui.input.bindings import BINDINGS, Action
from arion.ui.input.changes import RESERVED, differences, laid_over, rebound
from arion.ui.input.controls import Controls
from arion.ui.input.keymap import Keymap
from arion.ui.input.keys import read_key, spelt
from arion.ui.input.presets import preset_table
from arion.ui.input.situation import Situation
from support.hands import Gamepad, Keypad, Mouse

ROOM = ("#######", "#.....#", "#..@..#", "#.....#", "#######")
USUAL = preset_table("keypad")
ALL_KEYS = sorted({key for keys in USUAL.values() for key in keys})


def clashes(table):
    uses = Counter((key, binding.only) for binding, keys in table.items() for key in keys)
    return [use for use, count in uses.items() if count > 1]


@pytest.fixture
def rebinder(scene):
    player = scene(*ROOM)
    player.press("escape", "k")
    return player


def offer(player, label, way, key):
    hands = Keypad(player)
    hands.choose(label)
    hands.choose(way)
    player.press(key)


@pytest.mark.parametrize("azerty", [False, True])
@pytest.mark.parametrize("preset", KEY_PRESETS)
def test_a_preset_gives_every_command_a_key_of_its_own(preset, azerty):
    table = preset_table(preset, azerty)
    assert clashes(table) == []
    assert all(Keymap(table, has_keypad=False).at_hand(keys) for keys in table.values())


def test_the_laptop_preset_steps_with_wasd_and_moves_the_commands_aside(scene, home):
    home.change_settings(key_preset="laptop")
    player = scene(*ROOM)
    player.locks = pygame.KMOD_CAPS
    player.press(*"wasdqef")
    moves = [Verb.FORWARD, Verb.STEP_LEFT, Verb.BACK, Verb.STEP_RIGHT]
    assert player.verbs == [*moves, Verb.TURN_LEFT, Verb.TURN_RIGHT, Verb.ATTACK]


def test_on_a_french_keyboard_the_same_keys_are_zqsd(scene, home):
    home.change_settings(key_preset="laptop")
    player = scene(*ROOM)
    for letter, place in zip("zqaw", "WAQZ", strict=True):
        scancode = getattr(pygame, f"KSCAN_{place}")
        player.send(pygame.KEYDOWN, key=ord(letter), unicode=letter, mod=0, scancode=scancode)
        player.send(pygame.KEYUP, scancode=scancode)
        player.app.frame(0.5)
    assert player.verbs == [Verb.FORWARD, Verb.STEP_LEFT, Verb.TURN_LEFT, Verb.SMILE]
    assert player.gui.keymap.phrase(Verb.FORWARD) == "z"


def test_a_changed_key_plays_is_shown_in_the_help_and_is_kept(rebinder, home, lettered):
    offer(rebinder, "Search", "Change", "f5")
    rebinder.press("escape", "S", "f5")
    assert rebinder.verbs == [Verb.SEARCH]
    lettered.clear()
    rebinder.press("?")
    assert "F5" in [text for text, *_ in lettered]
    assert Controls(Home(home.root)).keymap.keys_for(Verb.SEARCH) == ("f5", "keypad .")


@pytest.mark.parametrize(
    ("answer", "search", "get"), [("Leave", "S", "g"), ("Take", "g", ""), ("Swap", "g", "S")]
)
def test_a_clash_is_named_and_the_player_settles_it(rebinder, home, answer, search, get):
    offer(rebinder, "Search", "Change", "g")
    assert rebinder.gui.top.prompt == "The key g is taken: Get."
    Keypad(rebinder).choose(answer)
    again = Home(home.root)
    for keymap in (rebinder.gui.keymap, Controls(again).keymap):
        assert (keymap.letter(Verb.SEARCH), keymap.letter(Verb.GET)) == (search, get)
    assert again.take_notices() == []


def test_the_key_that_quits_can_be_offered_without_quitting(rebinder):
    offer(rebinder, "Search", "Add", "ctrl+q")
    assert rebinder.gui.running
    assert "Save and quit" in rebinder.gui.top.prompt


def test_the_gamepad_rebinds_its_own_buttons(rebinder):
    pad = Gamepad(rebinder)
    for label in ("Search", "Change"):
        pad.choose(label)
    pad.press("pad b")
    pad.choose("Take")
    keymap = rebinder.gui.keymap
    assert keymap.keys_for(Verb.SEARCH) == ("S", "keypad .", "pad b")
    assert keymap.keys_for(Verb.RUN) == ("r", "keypad -", "ctrl+keypad -")


def test_changes_can_be_forgotten(rebinder, home):
    offer(rebinder, "Search", "Change", "f5")
    for label in ("Forget my changes", "Forget them"):
        Keypad(rebinder).choose(label)
    assert Home(home.root).settings.keys == {}


def test_with_no_keys_at_all_the_game_is_still_drawn_and_the_mouse_still_plays(scene, home):
    home.change_settings(keys={binding.name: () for binding in BINDINGS})
    player = scene(*ROOM)
    mouse = Mouse(player)
    mouse.wake()
    mouse.do(Verb.FORWARD)
    mouse.do(Action.HELP)
    player.press("escape", "escape")
    assert (player.verbs, player.gui.top.prompt) == ([Verb.FORWARD], "Paused")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"serch": ("f5",)}, "did you mean 'search'"),
        ({"search": ("f5", "banana")}, "no key called 'banana'"),
        ({"search": ("Esc",)}, "kept for the menu"),
        ({"quit": ("q",)}, "needs Ctrl"),
        ({"sell": ("up",)}, "browses the wares"),
        ({"get": ("g",), "search": ("g",)}, "already given to 'get'"),
    ],
)
def test_a_bad_binding_is_named_and_falls_back(changes, cause):
    table, (problem,) = laid_over(USUAL, changes)
    assert cause in problem
    assert table == USUAL


def test_a_key_that_the_file_takes_from_another_command_is_named_once(home):
    home.change_settings(keys={"forward": ("w",)})
    controls = Controls(home)
    assert controls.keymap.keys_for(Verb.FORWARD) == ("w", "pad up")
    assert "no longer means “Wear”" in home.take_notices()[0]
    controls.azerty = True
    assert controls.keymap.phrase(Verb.WEAR) == "Tab and choose “Wear”"
    assert home.take_notices() == []


def test_a_key_reads_back_as_it_is_printed():
    typed = [key for key in ALL_KEYS if not key.startswith("pad ")]
    assert [read_key(spelt(key)) for key in typed] == typed
    written = (" Shift + w", "CMD+S", "Pad  A", "ctrl+ctrl+s", "é", "")
    assert [read_key(each) for each in written] == ["W", "ctrl+s", "pad a", None, None, None]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_file_says_no_key_has_two_meanings_and_the_menu_opens(seed):
    rng = random.Random(seed)
    changes = {
        b.name: tuple(rng.sample(ALL_KEYS, rng.randrange(3))) for b in rng.sample(BINDINGS, 25)
    }
    table, _ = laid_over(preset_table(rng.choice(KEY_PRESETS)), changes)
    assert clashes(table) == []
    assert {Keymap(table).meaning(key, Situation.FIGHTING) for key in RESERVED} == {Action.PAUSE}


@pytest.mark.parametrize("seed", range(20))
def test_changes_made_in_the_game_read_back_the_same(seed):
    rng, table = random.Random(seed), USUAL
    free = [key for key in ALL_KEYS if len(key) == 1 or key in ("pad x", "pad lt", "pad y")]
    for binding in rng.choices([b for b in BINDINGS if b.does is not Action.QUIT], k=15):
        table = rebound(table, binding, (rng.choice(free), *table[binding]))
    read, problems = laid_over(USUAL, differences(USUAL, table))
    assert problems == []
    assert {b: set(keys) for b, keys in read.items()} == {b: set(k) for b, k in table.items()}


def test_the_example_in_the_first_releases_manual_takes_no_key_from_a_newer_command():
    table, problems = laid_over(USUAL, {"rest": ("ctrl+r",), "search": ("f5", "keypad .")})
    assert Keymap(table).means("ctrl+r", Action.REST)
    assert problems == []


@pytest.mark.parametrize("preset", KEY_PRESETS)
def test_a_players_key_wins_over_that_of_any_command_old_or_new(preset):
    usual = preset_table(preset)
    taken = {key for binding, keys in usual.items() if not binding.only for key in keys}
    for key in taken - set(RESERVED):
        for does in (Verb.FORWARD, Action.LOAD):  # listed before and after most others
            assert Keymap(laid_over(usual, {str(does): (key,)})[0]).means(key, does)
