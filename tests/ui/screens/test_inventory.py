from typing import get_args

import pygame
import pytest

from arion.content.vocabulary import Category, Slot
from arion.core.geometry import Cell, Direction
from arion.frontend.gear import GROUPS
from arion.game.commands import Verb
from arion.ui.screens import inventory
from arion.world.blueprint import ChestSpot, Lock, ShopSpot
from support.hands import Mouse
from support.scenes import give, strip
from tools.scenes import ANYWHERE

pytestmark = pytest.mark.usefixtures("screens_only")
ROOM = ("#####", "#@..#", "#####")


def worn(player):
    return {item.equipped: item.kind for item in player.play.session.game.items() if item.equipped}


@pytest.fixture
def packed(scene):
    player = scene(*ROOM)
    for kind in ("garnet", "leather_cap", "dagger"):
        give(player.play.session.game, kind)
    player.press("i")
    return player


def test_every_category_is_in_one_group():
    assert sorted(each for group in GROUPS.values() for each in group) == sorted(get_args(Category))


def test_the_pack_is_grouped_whatever_the_order_of_finding(packed, lettered):
    packed.press("down")
    drawn = [text for text, *_ in lettered]
    order = [
        "Weapons",
        "A dagger",
        "Armour and jewels",
        "A leather cap [1]",
        "Treasure",
        "A garnet",
    ]
    assert [
        text for text in dict.fromkeys(drawn[drawn.index("Weapons") :]) if text in order
    ] == order


def test_the_item_in_focus_is_compared_and_tried_on_with_nothing_sent(
    packed, lettered, monkeypatch
):
    dressed = []
    monkeypatch.setattr(inventory, "draw_figure", lambda *given: dressed.append(given[2]) or [])
    armour = packed.view.party[0].armour
    packed.press("down")
    assert {"If worn", f"{armour} to", str(armour + 1)} <= {text for text, *_ in lettered}
    assert dressed[-1][Slot.HEAD] == "items/leather_cap"
    assert set(dressed[-1]) == {*worn(packed), Slot.HEAD}
    assert not packed.sent


def test_going_back_from_an_items_uses_stays_in_the_inventory(packed):
    packed.press("enter", "escape")
    assert "A garnet" in packed.labels
    packed.press("escape")
    assert packed.screen == "PlayScreen"


def test_the_mouse_crosses_other_rows_on_its_way_to_a_use(packed):
    mouse = Mouse(packed)
    garnet = packed.gui.top.menu.place_of(packed.labels.index("A garnet"))
    mouse.choose("cap")
    packed.gui.top.point(garnet.center)
    mouse.choose("Wear")
    assert worn(packed)[Slot.HEAD] == "leather_cap"


def test_an_empty_inventory_takes_any_key_or_click(scene):
    player = scene(*ROOM)
    strip(player.play.session.game)
    player.press("i", "down", "left", "enter", "page down", "a")
    Mouse(player).click((600, 400))
    assert (player.screen, player.sent) == ("InventoryScreen", [])


@pytest.fixture
def shopper(scene):
    store = ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST)
    player = scene("####", "#@s#", "####", s=store)
    player.press("up", ".")
    return player


@pytest.mark.parametrize(("answer", "light"), [("enter", "lantern"), ("escape", "torch")])
def test_bought_gear_is_offered(shopper, answer, light):
    shopper.press("p", next(w.letter for w in shopper.view.shop.wares if w.kind == "lantern"), "p")
    assert shopper.labels[0] == "Hold it"
    shopper.press(answer)
    assert worn(shopper)[Slot.LIGHT] == light
    assert shopper.view.shop


@pytest.mark.parametrize("kind", ["torch", "ration"])
def test_what_would_change_nothing_is_not(shopper, kind):
    gold = shopper.view.gold
    shopper.press("p", next(w.letter for w in shopper.view.shop.wares if w.kind == kind), "p")
    assert (shopper.screen, shopper.view.gold < gold) == ("PlayScreen", True)


@pytest.fixture
def clumsy(monkeypatch):
    monkeypatch.setattr("arion.core.rng.Rng.percent", lambda *_: False)


def test_a_chests_lock_is_tried_again_with_one_key(scene, clumsy):
    player = scene("####", "#@c#", "####", c=ChestSpot(at=ANYWHERE, locked=True))
    player.press("keypad 9", "p")
    for turn in (2, 3, 4):
        player.press("keypad 5")
        assert (player.view.turn, player.sent[-1].verb) == (turn, Verb.PICK_LOCK)


def test_a_chest_is_picked_with_the_best_tool(scene, clumsy):
    player = scene("####", "#@c#", "####", c=ChestSpot(at=ANYWHERE, locked=True))
    game = player.play.session.game
    give(game, "lockpick")
    best = give(game, "thieves_tools")
    player.press("keypad 9", "p")
    assert (player.sent[-1].verb, player.sent[-1].item) == (Verb.PICK_LOCK, best.letter)


def test_nothing_is_put_on_if_it_cannot_be_paid_for(shopper):
    shopper.play.session.game.state.party.gold = 0
    shopper.press("p", next(w.letter for w in shopper.view.shop.wares if w.kind == "lantern"), "w")
    assert (shopper.sent[-1].verb, worn(shopper)[Slot.LIGHT]) == (Verb.BUY, "torch")


def test_the_key_that_uses_at_once_never_drops(scene):
    player = scene("####", "#@.#", "####")
    give(player.play.session.game, "garnet")
    player.press("keypad +", "keypad 1", "keypad *")
    assert (player.gui.top.menu.focus.picture, player.sent) == ("items/garnet", [])


def test_and_so_is_a_doors(scene, clumsy, monkeypatch):
    lock = Lock(at=Cell(2, 1))  # as on a generated level, where locks can be picked
    monkeypatch.setattr("arion.rules.exploring.doors.pickable_lock", lambda _: lock)
    player = scene("#####", "#@+.#", "#####")
    player.press("left", "right", "keypad 9", "keypad 5")
    for turn in (2, 3):
        player.press("keypad 9")
        assert (player.view.turn, player.screen) == (turn, "PlayScreen")


@pytest.mark.parametrize(("gem", "part"), [("garnet", 0), ("sapphire", 2)])
def test_a_gem_is_of_its_own_colour(scene, shared_pictures, gem, part):
    game = strip(scene(*ROOM).play.session.game)
    give(game, gem)
    picture = shared_pictures.get(game.items()[0].picture)
    colour = pygame.transform.average_color(picture, consider_alpha=True)[:3]
    assert colour[part] > 1.5 * sorted(colour)[1]
