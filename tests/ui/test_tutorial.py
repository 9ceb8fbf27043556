import pytest
from msgspec.structs import replace

from arion.core.geometry import Direction
from arion.storage.home import Home
from arion.ui.input.keymap import THEN, Device, Keymap
from arion.ui.input.situation import Situation
from arion.ui.panels.moments import waiting_hint
from arion.ui.tutorial import LESSONS, LONGEST_SECONDS, Tutorial
from arion.world.blueprint import ItemSpot, MonsterSpot, ShopSpot
from tools.scenes import ANYWHERE, session_on

ROWS = ("######", "#@p.m#", "######")
STORE = ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST)
THINGS = {
    "p": ItemSpot(at=ANYWHERE, kind="potion_of_haste"),
    "m": MonsterSpot(at=ANYWHERE, kind="skeleton", asleep=True),
}


def hint(player):
    return player.play.tutorial.words(player.gui.keymap)


def test_a_hint_is_shown_until_it_has_been_read_and_never_again(scene, home, lettered):
    player = scene(*ROWS, **THINGS)
    player.wait(LONGEST_SECONDS)  # for the hint that greets the dungeon
    player.press("up", "down")
    assert "You do not know" in hint(player)
    assert any(text.startswith("You do not know") for text, *_ in lettered)
    player.wait(LONGEST_SECONDS)
    player.press("up")
    assert "You do not know" not in hint(player)
    next_time = Tutorial(Home(home.root))
    next_time.watch(player.view)
    assert "You do not know" not in next_time.words(Keymap())


def test_a_fight_does_not_wait_for_another_hint_and_names_the_players_own_key(scene, home):
    home.change_settings(keys={"run": ("Q",)})
    for lesson in ("first_wind_up", "cornered"):  # which wait for nothing either
        home.hints.first_time(lesson)
    player = scene(*ROWS, **THINGS)
    player.press("up", "up", "up")
    assert "Shift+Q (Keypad 3, then 2, then “Run”) to run" in hint(player)


def test_a_hint_is_left_behind_with_its_level(launch, home):
    player = launch(session_on(home, None, "human:fighter"))
    assert "Main Hall" in hint(player)
    player.press("up", ">")
    assert player.view.depth == 1
    assert "Main Hall" not in hint(player)


def test_hints_can_be_turned_off(scene, home):
    home.change_settings(hints=False)
    player = scene(*ROWS, **THINGS)
    player.press("up")
    assert hint(player) == ""


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_each_hint_gives_a_way_by_keypad_and_tells_a_mouse_what_to_click(lesson):
    words, commands = lesson.words.replace("{top}", ""), lesson.words.count("ress:")
    situation = Situation.FIGHTING if lesson.urgent else Situation.EXPLORING
    by_keys = Keymap().filled(words, situation)
    by_mouse = Keymap(device=Device.MOUSE).filled(words, situation).lower()
    assert "{" not in by_keys and "Ctrl" not in by_keys
    assert by_keys.count("Keypad") == by_mouse.count("click ") == commands
    assert "press " not in by_mouse


def test_a_notice_lies_below_the_hint(scene, lettered):
    player = scene(*ROWS, **THINGS)
    player.gui.tell("Saved.", problem=False)
    player.app.frame(0)
    notice = next(ink for text, ink, *_ in lettered if text == "Saved.")
    assert hint(player) and notice.top > player.play._hud._hint._area.bottom


def test_the_keypads_way_that_is_shown_for_a_talent_leads_to_it(scene):
    player = scene("####", "#@.#", "####")
    player.play.session.game.state.party.members[0].level = 2
    player.press("left")
    way = waiting_hint(player.app.canvas, player.view).keys[-1]
    player.press(*way.split(THEN))
    assert (way.count("keypad"), player.screen) == (2, "LearningScreen")


def test_a_hint_names_the_keypads_key_too_if_there_is_a_keypad(scene, home):
    for lesson in ("first_wind_up", "cornered"):
        home.hints.first_time(lesson)
    player = scene(*ROWS, **THINGS)
    player.press("up", "up", "up")
    assert "a (Keypad Enter) to attack" in hint(player)
    assert "Press a to attack" in player.play.tutorial.words(Keymap(has_keypad=False))


def test_a_shops_hint_comes_and_goes_with_the_shop(scene):
    player = scene("#@s#", s=STORE)
    player.wait(LONGEST_SECONDS)
    player.press("up", "keypad 5")
    assert player.view.shop
    assert "haggle" in hint(player)
    player.press("escape")
    assert "haggle" not in hint(player)


@pytest.mark.parametrize("lesson", [each for each in LESSONS if each.id in ("sneaking", "lure")])
def test_no_hint_says_that_you_are_unnoticed_while_a_foe_hunts_you(scene, lesson):
    player = scene(*ROWS, **THINGS)
    player.press("up", "up")
    view = replace(player.view, encounter=None)
    busy, hunter = (replace(view.foes[0], state=state) for state in ("busy", "hunting"))
    assert lesson.applies(replace(view, foes=(busy,)))
    assert not lesson.applies(replace(view, foes=(busy, hunter)))
