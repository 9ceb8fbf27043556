"""No common action takes more than two keys of the keypad, or two clicks.

Going along a list to another row than the one in focus, or pointing on the map, is not counted.
Such keys are in brackets.
"""

from typing import NamedTuple

import pytest

from arion.core.geometry import Cell, Direction
from arion.game.commands import Command, Verb
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.world.blueprint import ChestSpot, ItemSpot, MonsterSpot, ShopSpot
from support.hands import Mouse
from support.scenes import give
from tools.scenes import ANYWHERE

MOST = 2
THINGS = {
    "i": ItemSpot(at=ANYWHERE, kind="leather_cap"),
    "c": ChestSpot(at=ANYWHERE),
    "k": ChestSpot(at=ANYWHERE, locked=True),
    "s": ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST),
    "a": ShopSpot(at=ANYWHERE, kind="armoury", facing=Direction.EAST),
    "m": MonsterSpot(at=ANYWHERE, kind="grave_mould", count=1),
}
STEP, GET, ENTER = Command(Verb.FORWARD), Command(Verb.GET), Command(Verb.WAIT)
LIST = Action.COMMANDS


class Deed(NamedTuple):
    keys: str
    clicks: tuple  # a command's button, the label of a row, or what finds a place
    ends_in: str  # the kind of an event, a verb that is carried out, a screen or a notice
    ahead: str = "."
    before: tuple[Command, ...] = ()


def on_the_map(player):
    pixel = player.gui.top._drawn.pixels_of(Cell(2, 1)).center
    return player.app.canvas.units(pixel)


def first_row(player):
    return player.gui.top.menu.place_of(0).center


def on_its_row(player):
    row = player.gui.top.menu.place_of(player.gui.top.menu.index)
    return row.right - 20, row.centery


DEEDS = {
    "step": Deed("8", (Verb.FORWARD,), "forward"),
    "turn": Deed("4", (Verb.TURN_LEFT,), "turn_left"),
    "sidestep": Deed("3 6", (Verb.STEP_RIGHT,), "step_right"),
    "listen": Deed("5", (Verb.WAIT,), "wait"),
    "explore": Deed("3 8", (Action.EXPLORE,), "forward"),
    "travel": Deed("3 *", (Action.TRAVEL,), "ChoiceDialog", ">"),
    "travel to a ladder": Deed("1", (Action.TRAVEL, "Ladder down"), "forward", ">"),
    "travel to a shop": Deed("* (/) 5", (Action.TRAVEL, "store"), "wait", "s"),
    "travel by the map": Deed("* (6) 5", (Action.MAP, on_the_map), "forward"),
    "wear from the pack": Deed("+ *", (Action.INVENTORY, on_its_row), "worn", "i", (STEP, GET)),
    "buy and wear": Deed("5 (2) 5", (first_row, "and wear"), "worn", "a", (STEP, ENTER)),
    "pick a lock": Deed("9 (2) 5", (Verb.INTERACT, "Pick the lock"), "pick_lock", "k"),
    "cast": Deed("/ 5", (Verb.CAST, first_row), "cast"),
    "save": Deed("0 (2) 5", (Action.PAUSE, "Save"), "Saved."),
    "rest": Deed("3 -", (Action.REST,), "wait"),
    "get": Deed("9", (Verb.INTERACT,), "picked_up", "i", (STEP,)),
    "wear a find": Deed("3 +", (LIST, "Wear the find"), "worn", "i", (STEP, GET)),
    "heal": Deed("3 7", (LIST, "Heal"), "swig"),
    "eat": Deed("3 1", (LIST, "Eat"), "eat"),
    "cast again": Deed("3 /", (LIST, "Cast again"), "cast"),
    "pebble": Deed("3 9", (LIST, "pebble"), "pebble"),
    "sneak": Deed("3 5", (LIST, "Sneak"), "sneaking_begun"),
    "hood": Deed("3 .", (LIST, "Hood"), "light_hooded"),
    "search": Deed(".", (Verb.SEARCH,), "search"),
    "climb": Deed("1", (Verb.INTERACT,), "climbed", ">", (STEP,)),
    "open a door": Deed("8", (Verb.FORWARD,), "door_opened", "+"),
    "open a chest": Deed("9 5", (Verb.INTERACT, "Open it"), "chest_opened", "c"),
    "buy": Deed("5 5", ("Ration", "Pay"), "bought", "s", (STEP, ENTER)),
    "sell": Deed("- 5", (Verb.SELL, "ration"), "sold", "s", (STEP, ENTER)),
    "map": Deed("*", (Action.MAP,), "MapScreen"),
    "inventory": Deed("+", (Action.INVENTORY,), "InventoryScreen"),
    "attack": Deed("enter", (Verb.ATTACK,), "attack", "m", (ENTER,)),
    "parry": Deed(".", (Verb.PARRY,), "parry", "m", (ENTER,)),
    "run": Deed("-", (Verb.RUN,), "run", "m", (ENTER,)),
    "use the bar": Deed("/", (Action.QUICK_1,), "quick", "m", (ENTER,)),
    "next style": Deed("3 8", (LIST, "style"), "order", "m", (ENTER,)),
    "bash": Deed("3 +", (LIST, "Bash"), "bash", "m", (ENTER,)),
    "heal in a fight": Deed("3 7", (LIST, "Heal"), "swig", "m", (ENTER,)),
    "sidestep in a fight": Deed("3 6", (Verb.STEP_RIGHT,), "step_right", "m", (ENTER,)),
}


@pytest.fixture
def staged(scene, screens_only):
    """A wounded mage, and a list that gathers all that comes about."""

    def staged(deed):
        rows = ("#" * 12, f"#@{deed.ahead}{'.' * 8}#", "#.##########", "#" * 12)
        player = scene(*rows, hero="human:mage", **THINGS)
        session, happened = player.play.session, []
        game, send = session.game, session.send
        give(game, "potion_of_faint_healing", known=True)
        hero = game.state.party.members[0]
        hero.hp, hero.favourites = hero.hp - 3, [game.spells()[0].id]
        for command in deed.before:
            player.play.perform(command)
        player.play.controller.look()
        player.app.frame(1)

        def watching(command):
            outcome = send(command)
            happened.extend(event.kind for event in outcome.events)
            if outcome.events or not outcome.question:
                happened.extend([] if outcome.refused else [command.verb])
            return outcome

        session.send = watching
        return player, happened

    return staged


def test_none_is_given_more_than_two():
    for deed in DEEDS.values():
        assert len([key for key in deed.keys.split() if key[0] != "("]) <= MOST
        assert len(deed.clicks) <= MOST


def results(player, happened):
    return [*happened, player.screen, *(notice.text for notice in player.gui.notices.shown)]


@pytest.mark.parametrize("name", DEEDS)
def test_on_the_keypad(staged, name):
    player, happened = staged(deed := DEEDS[name])
    player.press(*(f"keypad {key.strip('()')}" for key in deed.keys.split()))
    assert deed.ends_in in results(player, happened)


@pytest.mark.parametrize("name", DEEDS)
def test_by_mouse(staged, name):
    player, happened = staged(deed := DEEDS[name])
    mouse = Mouse(player)
    mouse.wake()
    for target in deed.clicks:
        if isinstance(target, Verb | Action):
            mouse.press(button(target))
        elif callable(target):
            mouse.click(target(player))
        else:
            mouse.choose(target)
    assert deed.ends_in in results(player, happened)
