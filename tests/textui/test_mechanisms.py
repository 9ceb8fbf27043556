import pytest

from arion.core.geometry import Cell, Direction
from arion.world.terrain import Terrain
from arion.world.wiring import Plate
from support.scenes import give, scene
from support.wiring import part, wired
from tools.wired_scenes import GATE, gatehouse

FERRYMAN, BUTTON, ALCOVE, FACE, TOMB = Cell(2, 2), Cell(2, 1), Cell(3, 1), Cell(4, 1), Cell(4, 2)


@pytest.fixture
def game(home):
    return gatehouse(home).game


@pytest.fixture
def at(game, say):
    """Stands there facing south, and gives the reply to each line."""

    def at(cell, *lines):
        game.state.party.at, game.state.party.facing = cell, Direction.EAST
        return say(game, "right", *lines)[1:]

    return at


def test_a_talk_is_read_in_paragraphs_and_never_twice(at):
    greeting, thanks, _, status, journal = at(
        FERRYMAN, "talk", "fetch", "", "status", "journal oar"
    )
    assert greeting.startswith("The ferryman. A stooped man")
    assert "other side.\nI would take you" in greeting
    assert "c: I will buy the boat" in greeting and "90000 gold" in greeting
    assert "In your journal" in thanks and "Mind the pit" in thanks and "cross" not in thanks
    assert "Errands: the ferryman's oar." in status
    assert "will not row" in journal


def test_a_price_that_cannot_be_paid_leaves_the_talk_open(at):
    _, refusal, tale = at(FERRYMAN, "speak", "c", "a")[:3]
    assert "That costs 90000 gold" in refusal and "cross" not in refusal
    assert "first night" in tale


def test_older_words_mean_what_they_did_where_there_is_nothing_new(say):
    game = scene("#@.#")
    give(game, "fur_cloak")
    smile, put, take = say(game, "talk", "put cloak", "take")[:3]
    assert "smiles" in smile
    assert any(item.kind == "fur_cloak" and item.equipped for item in game.items()), put
    assert "alcove" not in take


@pytest.mark.parametrize("word", ["press", "insert", "empty", "answer a", "speak", "try"])
def test_a_word_with_nothing_to_work_says_so_and_takes_no_turn(say, word):
    game = scene("#@.#")
    assert "here" in say(game, word)[0].lower() and game.view().turn == 0


@pytest.mark.parametrize(
    ("taking", "putting"),
    [
        ("take", "put garnet"),
        ("get garnet", "put the garnet in the alcove"),
        ("take garnet from alcove", "insert garnet"),
        ("empty", "put in garnet"),
    ],
)
def test_an_alcove_is_emptied_and_filled_as_people_would_say_it(at, taking, putting):
    taken, put, again = at(ALCOVE, taking, putting, "put torch")[:3]
    assert "You have a garnet" in taken
    assert "sets a garnet in the alcove" in put
    assert "Type take to empty it" in again


def test_naming_something_else_does_not_empty_an_alcove(at, game):
    at(ALCOVE, "take sword", "examine alcove", "cancel")
    assert game.state.level.wiring.alcoves


def test_a_thing_put_on_a_plate_holds_it_down(at, game):
    give(game, "dagger")
    at(TOMB, "put dagger on the plate", "w")
    assert game.state.level.terrain(GATE) is Terrain.FLOOR


def test_a_riddle_is_heard_left_failed_and_answered(at, game):
    heard, left, wrong, right = at(FACE, "answer", "", "say north", "answer A river.")[:4]
    assert "I have a bed" in heard and "Cancelled" in left
    assert "frowns" in wrong and "smiles" in right
    assert game.view().at == FACE


def test_a_timer_is_told_on_every_turn_and_by_look(at):
    pressed, waited, turned, look = at(BUTTON, "press button", "wait", "left", "look")[:4]
    assert "The gate falls: 6 turns left." in pressed and "ticking" in pressed
    assert "5 turns left" in waited and "turns left" not in turned and "5 turns left" in look


@pytest.mark.parametrize("line", ["try", "do", "use sarcophagus", "open the sarc"])
def test_scenery_tells_its_odds_before_anything_is_risked(at, game, line):
    assert "heard 10 cells off. 30% grave goods" in at(TOMB, line, "cancel")[0]
    assert not game.state.level.used


def test_the_map_and_the_grid_have_every_kind_of_thing(at):
    places, grid = at(Cell(4, 2), "map", "grid")[:2]
    for thing in ("The ferryman", "A button", "A keen stone ear", "A pit", "worth a try"):
        assert thing in places
    assert "crack" not in places
    assert "bar.e" in grid and "pku.v" in grid and ": is a pit" in grid


def test_a_crack_is_told_and_a_draught_each_time_that_it_is_met(at):
    look, met, _, _, again = at(Cell(3, 1), "look", "s 2", "n", "n", "s 2")[:5]
    assert "A crack in the south wall, 2 south." in look
    assert "draught" in met and "draught" in again


def test_travel_reaches_a_person(at, game):
    at(TOMB, "travel ferryman")
    assert any(action.command.choice == "talk" for action in game.view().actions)


def test_a_plate_can_be_travelled_to(home, say):
    game = wired("#@..p=#", p=part(Plate, 5, held_by="anything"))
    say(game, "travel plate")
    assert game.view().at == Cell(4, 1)
