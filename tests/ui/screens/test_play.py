import pygame
import pytest

from arion.core.errors import SaveError
from arion.core.geometry import Cell, Direction
from arion.game.commands import Command, Outcome, Question, Verb
from arion.storage.savefile import SaveFile
from arion.world.blueprint import ItemSpot, MonsterSpot, ShopSpot, Sign
from tools.scenes import ANYWHERE, doomed

MOULD = MonsterSpot(at=ANYWHERE, kind="grave_mould", count=1)
STORE = ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST)
CORRIDOR = ("#" * 24, "#@" + "." * 21 + "#", "#" * 24)

# As the manual lists them: a verb that is sent, or a screen that opens.
EXPLORING = {
    "keypad 8": Verb.FORWARD,
    "keypad 2": Verb.BACK,
    "keypad 4": Verb.TURN_LEFT,
    "keypad 6": Verb.TURN_RIGHT,
    "keypad 5": Verb.WAIT,
    "keypad 7": Verb.UP,
    "keypad 1": Verb.DOWN,
    "i": "InventoryScreen",
    "l": "InventoryScreen",
    "g": Verb.GET,
    "E": Verb.EXAMINE,
    "d": Verb.DROP,
    "t": Verb.TAKE_OFF,
    "h": Verb.HOLD,
    "w": Verb.WEAR,
    "L": Verb.LET_GO,
    "U": Verb.USE_WORN,
    "e": Verb.EAT,
    "u": Verb.USE,
    "s": Verb.SWIG,
    "c": Verb.CAST,
}
LETTERS = {key: meaning for key, meaning in EXPLORING.items() if len(key) == 1}
FIGHTING = {key: EXPLORING[key] for key in "ilEuwtchU"} | {
    "T": Verb.THROW,
    "a": Verb.ATTACK,
    "r": Verb.RUN,
}
SHOPPING = {key: meaning for key, meaning in LETTERS.items() if key != "e"} | {
    "p": Verb.BUY,
    "s": Verb.SELL,
    "I": Verb.IDENTIFY,
    "r": Verb.RECHARGE,
    "e": Verb.LEAVE,
}


def meanings(player, keys):
    """What each key does. Nothing reaches the game, so that the situation stays the same."""
    found, sent = {}, []
    player.play.session.send = lambda command: (sent.append(command.verb), Outcome())[1]
    for key in keys:
        player.tap(key)
        found[key] = sent.pop() if sent else player.screen
        player.gui.unwind(player.play)
    return found


@pytest.fixture
def shopper(scene):
    player = scene("####", "#@s#", "####", s=STORE)
    player.press("up", "keypad 5")
    assert player.view.shop
    return player


@pytest.fixture
def fighter(scene):
    player = scene("######", "#.@.m#", "######", m=MOULD)
    player.press("up")
    assert player.view.encounter
    return player


@pytest.mark.parametrize("locks", [0, pygame.KMOD_CAPS | pygame.KMOD_NUM])
def test_the_manuals_keys_while_exploring(scene, locks):
    player = scene(*CORRIDOR)
    player.locks = locks
    assert meanings(player, EXPLORING) == EXPLORING


def test_the_manuals_keys_in_a_fight(fighter):
    assert meanings(fighter, FIGHTING) == FIGHTING


def test_the_manuals_keys_in_a_shop(shopper):
    assert meanings(shopper, SHOPPING) == SHOPPING


def test_a_cyrillic_layout_plays(scene):
    player = scene(*CORRIDOR)
    player.send(pygame.KEYDOWN, key=ord("ш"), unicode="ш", mod=0, scancode=pygame.KSCAN_I)
    assert player.screen == "InventoryScreen"


def test_a_held_key_walks_until_it_is_let_go(scene):
    player = scene(*CORRIDOR)
    player.down("keypad 8")
    player.wait(1.5)
    player.up("keypad 8")
    reached = player.view.at
    player.wait(1)
    assert reached.x > 4
    assert player.view.at == reached


def test_a_held_key_bumps_a_wall_once_and_walks_on_after_a_turn(scene):
    player = scene("####", "#@.#", "##.#", "##.#", "####")
    player.down("keypad 8")
    player.wait(2)
    assert len(player.sent) == 2
    player.tap("keypad 6")
    player.wait(2)
    assert player.view.at == Cell(2, 3)


def test_only_movement_repeats(scene):
    player = scene(*CORRIDOR)
    player.down("keypad 5")
    player.wait(2)
    assert player.sent == [Command(Verb.WAIT)]


def test_a_held_key_stops_for_a_monster(scene):
    player = scene("############", "#@........m#", "############", m=MOULD)
    player.down("keypad 8")
    player.wait(6)
    assert 1 < player.view.at.x <= 9
    assert len(player.sent) == player.view.at.x - 1, "a step into the foe would be an attack"


def test_losing_the_focus_lets_go_of_a_held_key(scene):
    player = scene(*CORRIDOR)
    player.down("keypad 8")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(2)
    assert player.view.at == Cell(2, 1)


def test_quick_taps_are_all_made_and_at_most_one_waits(scene):
    player = scene(*CORRIDOR)
    player.tap(*["up"] * 5)
    assert player.view.at.x == 5
    player.wait(1)
    assert player.view.at.x == 6


def test_a_question_that_was_not_asked_for_ignores_keys_for_a_moment(scene):
    player = scene(*CORRIDOR)
    player.play.session.send = lambda command: Outcome(question=Question("Well?"))
    player.tap("up", "escape")
    assert player.screen == "ChoiceDialog"
    player.wait(0.5)
    player.tap("escape", "d", "escape")
    assert player.screen == "PlayScreen"


def test_a_cancelled_question_costs_no_turn(scene):
    player = scene(*CORRIDOR)
    player.press("d")
    assert player.screen == "ChoiceDialog"
    player.press("keypad 0")
    assert (player.screen, player.view.turn) == ("PlayScreen", 0)


def test_an_item_is_examined_and_used_from_the_pack_on_the_keypad_alone(scene):
    player = scene("####", "#@c#", "####", c=ItemSpot(at=ANYWHERE, kind="cloak"))
    player.press("keypad 8", "keypad 9", "keypad +")
    player.choose("cloak")
    assert "cloak" in player.gui.top.pane.inspection.page.title.lower()
    player.choose("Wear")
    assert "cloak" in [item.equipped for item in player.play.session.game.items()]


def test_all_that_there_is_to_do_here_is_within_reach(scene):
    litter = [ItemSpot(at=ANYWHERE, kind="cloak"), Sign(at=ANYWHERE, text="Mind the step.")]
    player = scene("####", "#@c#", "####", c=litter)
    player.press("up", "space")
    player.choose("Read")
    assert player.gui.top.page.paragraphs == ("Mind the step.",)


def test_an_inscription_does_not_begin_with_the_key_that_asked_for_it(scene):
    player = scene(*CORRIDOR)
    player.press("{")
    player.tap(player.gui.top.menu.rows[0].key, *"Mine", "space", "2", "enter")
    assert player.sent[-1].text == "Mine 2"


def test_buying_takes_at_most_three_keys(shopper):
    gold, ware = shopper.view.gold, min(shopper.view.shop.wares, key=lambda each: each.price)
    shopper.press("p", ware.letter, "enter")
    assert shopper.view.gold == gold - ware.price


def test_a_haul_is_sold_on_one_screen(shopper):
    shopper.press("s", "down")
    for _ in range(2):
        gold = shopper.view.gold
        shopper.press("enter")
        assert shopper.view.gold > gold
        assert (shopper.gui.top.prompt[:4], shopper.gui.top.menu.index) == ("Sell", 1)


def test_loading_goes_back_to_the_last_save(scene):
    player = scene(*CORRIDOR)
    player.press("up", "ctrl+s", "up", "up", "ctrl+l", "g")
    assert player.view.at == Cell(2, 1)


def test_loading_asks_once_before_it_throws_play_away_and_enter_keeps_it(scene):
    player = scene(*CORRIDOR)
    player.press("up", "ctrl+l", "ctrl+l")
    assert player.screen == "LoadDialog"
    player.press("enter")
    assert (player.screen, player.view.at) == ("PlayScreen", Cell(2, 1))


def test_loading_does_not_ask_when_nothing_would_be_lost(scene):
    player = scene(*CORRIDOR)
    player.press("up", "ctrl+s", "ctrl+l")
    assert player.screen == "PlayScreen"


@pytest.mark.parametrize("key", ["ctrl+insert", "ctrl+keypad 0", "ctrl+q", None])
def test_quitting_or_closing_the_window_saves(scene, home, key):
    player = scene(*CORRIDOR)
    player.press("up", "i")
    player.tap(key) if key else player.send(pygame.QUIT)
    assert not player.gui.running
    assert home.saves()[0].summary.turn == player.view.turn > 0


def test_a_failed_save_says_so_and_play_goes_on(scene, monkeypatch):
    def fail(*_):
        raise SaveError("The disk is full.")

    player = scene(*CORRIDOR)
    monkeypatch.setattr(SaveFile, "write", fail)
    player.press("ctrl+s", "up", "ctrl+q")
    assert [notice.text for notice in player.gui.notices.shown] == ["The disk is full."]
    assert (player.gui.running, player.view.at) == (True, Cell(2, 1))
    player.choose("Leave without saving")
    assert not player.gui.running


def test_the_tombstone_is_as_dark_as_the_other_screens(launch, home):
    player = launch(doomed(home))
    player.press("a")
    player.app.frame(1)
    assert player.screen == "TombstoneScreen"
    window = player.app.canvas.surface
    slab = window.get_rect().scale_by(0.2, 0.5).move(-window.get_width() // 5, 0)
    assert max(pygame.transform.average_color(window, slab)[:3]) < 80


def test_a_final_death_shows_the_tombstone_and_then_the_title(launch, home):
    player = launch(doomed(home))
    player.press("a")
    assert player.screen == "TombstoneScreen"
    player.choose("title")
    assert "Continue" not in player.labels
    assert len(home.scores()) == 1


def test_standing_still_out_of_focus_paints_nothing(scene):
    player = scene(*CORRIDOR)
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(2)
    assert [player.app.frame(0.2) for _ in range(5)] == [[]] * 5


def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(fighter):
    for key in ("a", "r", "left", "down", "y"):
        fighter.press(key)
        in_part = pygame.image.tobytes(fighter.app.canvas.surface, "RGB")
        fighter.send(pygame.WINDOWEXPOSED)
        fighter.app.frame(0)
        assert in_part == pygame.image.tobytes(fighter.app.canvas.surface, "RGB"), key


def test_a_winner_who_retires_is_cheered_and_not_buried(scene, lettered):
    player = scene(*CORRIDOR)
    player.play.session.game.state.won = True
    player.play.do(Verb.RETIRE)
    player.press("space")
    assert not player.view.dead, "one key too many retires nobody"
    player.play.do(Verb.RETIRE)
    player.choose("Retire")
    words = " ".join(text for text, *_ in lettered)
    assert player.screen == "TombstoneScreen"
    assert "LONG LIVE" in words and "retired" in words and "HERE LIES" not in words


def test_a_thing_past_the_letters_is_chosen_from_the_list(scene, home):
    kinds = [kind.id for kind in home.content.items.values() if kind.category != "gold"][:60]
    player = scene("####", "#@p#", "####", p=[ItemSpot(at=ANYWHERE, kind=kind) for kind in kinds])
    player.press("up", "g", "end", "enter")
    assert (player.sent[-1].item, len(player.view.underfoot)) == ("60", 59)
