import pytest

from arion.core.geometry import Cell, Direction
from arion.game.commands import Verb
from arion.rules.heroes.needs import FULL
from arion.ui.input.bindings import BINDINGS, UNLISTED
from arion.ui.input.situation import Situation
from arion.world.blueprint import MonsterSpot
from support.scenes import give, strip
from tools.scenes import ANYWHERE

pytestmark = pytest.mark.usefixtures("screens_only")
ROOM = ("#####", "#@..#", "#####")


@pytest.fixture
def player(scene):
    return scene(*ROOM)


def test_the_list_has_every_command_that_fits_under_its_heading(player, lettered):
    player.press("tab")
    letters = {row.key for row in player.gui.top.menu.rows}
    fitting = [each for each in BINDINGS if not each.only and each.does not in UNLISTED]
    assert {player.gui.keymap.letter(each.does, Situation.EXPLORING) for each in fitting} <= letters
    assert {"Likely now", "Moving", "Items", "Records"} <= {text for text, *_ in lettered}


def test_healing_comes_first_for_the_badly_hurt(player):
    player.press("tab")
    assert player.labels[0] != "Heal"
    player.play.session.game.state.party.members[0].hp = 1
    player.press("tab", "left", "tab")
    assert player.labels[0] == "Heal"


def test_what_was_chosen_is_remembered_and_is_two_keys_away(player):
    player.press("tab")
    assert player.labels.count("Shout") == 1
    player.press("y", "tab")
    assert player.labels.count("Shout") == 2
    player.press("escape", "keypad 3", "keypad 3")
    assert player.verbs == [Verb.SHOUT] * 2


def test_the_keypads_keys_are_shown_as_they_are_bound(player, home):
    def caps():
        player.gui.unwind(player.play)
        player.press("tab")
        return {row.label: row.caps for row in player.gui.top.menu.rows}

    assert (caps()["Search"], caps()["Explore"]) == (("keypad .",), ("keypad 3", "keypad 8"))
    home.change_settings(keys={"explore": ("keypad 7",)})
    assert caps()["Explore"] == ("keypad 7",)
    home.change_settings(key_preset="laptop")
    assert not any(caps().values())


def test_left_and_right_go_round_the_columns(player):
    player.press("tab", "right")
    assert player.gui.top.menu.index > 0
    player.press("left")
    assert player.gui.top.menu.index == 0


def test_a_letter_works_on_the_keypads_layer_too(player):
    player.press("keypad 3", "S")
    assert (player.sent[-1].verb, player.screen) == (Verb.SEARCH, "PlayScreen")


def test_an_unknown_potion_is_never_drunk_unasked(player):
    give(strip(player.play.session.game), "potion_of_healing")
    player.press("keypad 3", "keypad 7")
    assert (player.gui.top.prompt, player.view.turn) == ("Swig what?", 0)


def test_a_meal_is_a_drink_for_the_thirsty(player):
    party = player.play.session.game.state.party
    party.food, party.water = FULL, 100
    player.press("left", "keypad 3", "keypad 1")
    assert party.water > 100


def test_a_hunter_that_cannot_follow_leaves_explore_two_keys_away(scene):
    rat = MonsterSpot(at=ANYWHERE, kind="giant_rat", count=1)
    player = scene("#" * 14, "#r=@.........#", "#" * 14, r=rat)
    player.play.session.game.state.level.groups[0].state = "hunting"
    player.play.controller.look()
    assert Situation.of(player.view).is_a_fight
    player.press("keypad 3", "keypad enter")
    assert player.sent[0].verb is Verb.FORWARD


def test_an_errand_that_a_foe_stops_ends_facing_it(scene):
    sleeper = MonsterSpot(at=ANYWHERE, kind="grave_mould", count=1)
    player = scene("#" * 12, "#@.........#", "#####.######", "#####m######", "#" * 12, m=sleeper)
    for _ in range(4):
        if not player.view.foes:
            player.press("keypad 3", "keypad 8")
            player.wait(2)
    assert (player.view.at, player.view.facing) == (Cell(5, 1), Direction.SOUTH)
