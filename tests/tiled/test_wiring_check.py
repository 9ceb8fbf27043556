"""What `map check` makes of wiring. Each map is one corridor, with the party at its west end."""

import pytest
from tiled.sketches import KIT, properties, thing

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.tiled.loading import playable
from arion.tiled.survey import Survey
from support.roaming import Deed, Roamer

HALL = "#<.....=..>#"  # the gate is at 7
OPEN = "#<........>#"
GATE = thing("target", 7, 1, 99)


def at(x, class_name, id=0, **values):
    return thing(class_name, x, 1, id, arion="true", **values)


def walled(row):
    return " ".join(["#" * len(row), row, "#" * len(row)])


@pytest.fixture
def told(desk, content):
    def lines(row, *things, **options):
        rows = row if " " in row else walled(row)
        survey = Survey(desk.map(rows, GATE, *things, **options), content)
        return [each.line.split(": ", 1)[1] for each in survey.problems + survey.notes]

    return lines


def has(lines, words):
    return any(words in line for line in lines)


@pytest.mark.parametrize(
    "things",
    [
        [at(2, "button", target=99)],
        [at(2, "lever", target=99, toggles="true"), at(8, "button", target=99)],
        [at(2, "lever", target=1), at(3, "lever", target=1), at(4, "all", 1, target=99)],
        [at(2, "button", target=1), at(4, "counter", 1, target=99)],
        [at(2, "button", target=1), at(4, "timer", 1, target=99, turns=5)],
        [at(2, "plate", target=99, held_by="item"), at(3, "item", kind="dagger")],
        [at(6, "plate", target=99, held_by="party")],
        [at(2, "alcove", target=99, takes="dagger"), at(3, "item", kind="dagger")],
        [at(2, "riddle", target=99, text="?", answer="An echo", choices="wind|echo")],
        [at(6, "ear", target=99)],
        [at(4, "death", target=99), at(4, "monster")],
        [at(4, "death", target=99), at(4, "spawn", 1), at(2, "area", target=1)],
        [
            at(2, "area", target=1),
            at(0, "set_flag", 1, flag="Go"),
            at(0, "flag", flag="go", target=99),
        ],
        [at(2, "button", target=1), at(8, "teleport", 1)],
        [at(2, "button", target=1), at(7, "toggle", 1)],
        [at(2, "prop", target=1), at(7, "open", 1)],
        [
            at(2, "button", target=1, step=1),
            at(3, "button", target=1, step=2),
            at(4, "sequence", 1, target=99),
        ],
        # A latch is a loop, but it comes to rest.
        [
            at(2, "button", target=1),
            at(3, "any", 1, target=2),
            at(4, "any", 2, target=1, target2=99),
        ],
    ],
)
def test_sound_wiring_opens_the_way_without_a_word(told, things):
    assert told(HALL, *things) == []


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([at(2, "button", target=55)], "error: target is object 55, which is no longer there"),
        ([at(2, "button")], "cell (2, 1): warning: the button leads nowhere"),
        ([at(2, "message", text="Boo")], "nothing leads to this message"),
        ([at(2, "timer", target=99)], "nothing starts the timer"),
        ([at(2, "button", target=99)], "wire to cell (7, 1) can do nothing: the way there is open"),
        ([at(2, "button", target=1), at(1, "target", 1)], "wiring cannot move ladder up"),
        (
            [at(2, "lever", target=1, inverted="true"), at(3, "spawn", 1)],
            'wire to the spawn at cell (3, 1) can do nothing: it only ever sends "off"',
        ),
        ([at(2, "button", target=1), at(3, "open", 1)], "there is nothing here to open"),
        ([at(2, "button", target=1), at(0, "close", 1)], "there is nothing here to close"),
        ([at(2, "button", target=1), at(0, "teleport", 1)], "cannot be set down here"),
        ([at(2, "button", target=1), at(1, "trapdoor", 1)], "a trapdoor opens only in floor"),
        ([at(2, "button", target=1), at(0, "flood", 1)], "a flood moves only over floor"),
        ([at(2, "button", target=1), at(3, "message", 1)], "the message says nothing"),
        ([at(2, "riddle", text="?")], "the riddle has no answer"),
        (
            [at(2, "riddle", text="?", answer="echo", choices="a|b")],
            "choices is its answer, 'echo'",
        ),
        ([at(2, "death")], "no monster or spawn is under the death"),
        ([at(2, "flag", flag="wet")], "tests the flag 'wet', which nothing sets"),
        (
            [at(2, "flag", flag="flooded"), at(3, "set_flag", flag="floded")],
            "sets the flag 'floded', which nothing tests; did you mean 'flooded'?",
        ),
        (
            [at(2, "button", target=1), at(3, "button", target=1), at(4, "sequence", 1)],
            "button at cell (2, 1) and the button at cell (3, 1) both have step 0",
        ),
        (
            [at(2, "plate", target=1, step=1), at(3, "button", target=1), at(4, "sequence", 1)],
            "one wrong step spoils the sequence for good",
        ),
        ([at(2, "lever", target=1), at(4, "counter", 1)], "waits for 3, and can be sent only 1"),
        ([at(2, "lever", target=1), at(4, "any", 1, count=2)], "waits for 2, and has only 1 wire"),
        (
            [*(at(x, "plate", target=1, held_by="party") for x in (2, 4)), at(5, "all", 1)],
            "the party cannot be on the plate at cell (2, 1) and the plate at cell (4, 1) at once",
        ),
        ([at(2, "plate", target=99, held_by="monster")], "this map has none"),
        ([at(2, "person")], "the person is nobody"),
    ],
)
def test_a_part_that_can_do_nothing_is_named(told, things, words):
    assert has(told(OPEN, *things), words)


@pytest.mark.parametrize(
    "things",
    [
        [at(3, "any", 1, target=1, inverted="true")],
        [at(3, "any", 1, target=2), at(4, "all", 2, target=1, inverted="true")],
        [at(3, "counter", 1, target=1, count=1, once="false")],
        [at(3, "sound", 1), at(4, "ear", target=1)],
        [
            at(3, "set_flag", 1, flag="a"),
            at(3, "set_flag", 2, flag="a", value="false"),
            at(4, "flag", flag="a", target=2),
            at(5, "flag", flag="a", target=1, inverted="true"),
        ],
        [
            *(at(x, "teleport", n) for n, x in ((1, 3), (2, 5))),
            *(at(x, "area", target=n, once="false") for n, x in ((2, 3), (1, 5))),
        ],
    ],
)
def test_a_loop_that_never_rests_is_told_once(told, things):
    lines = told(OPEN, at(2, "button", target=1), *things)
    assert sum("a loop that never ends" in line for line in lines) == 1


def test_a_clock_is_no_endless_loop(told):
    clock = at(3, "timer", 1, target=1, target2=2, wait=3, turns=1, running="true")
    assert told(OPEN, clock, at(4, "lamp", 2)) == []


@pytest.mark.parametrize(
    "things",
    [
        [at(8, "button", target=99)],
        [at(2, "lever", target=1), at(8, "lever", target=1), at(4, "all", 1, target=99)],
        [at(2, "lever", target=99, inverted="true")],
        [at(2, "riddle", target=99, text="?")],
        [at(4, "death", target=99), at(4, "spawn", 1), at(8, "area", target=1)],
    ],
)
def test_a_gate_that_no_signal_gets_to_hides_the_ladder(told, things):
    assert has(told(HALL, *things), "error: the ladder_down cannot be reached")


def test_a_prize_is_called_one(told):
    assert has(told("#<.....=...#", at(9, "item", prize="true")), "the prize cannot be reached")


def test_a_timed_gate_is_held_to_its_steps(told):
    def race(turns, *more):
        return told(
            HALL, at(2, "button", target=1), at(0, "timer", 1, target=99, turns=turns), *more
        )

    (late,) = race(4)
    assert "cell (7, 1) is 5 steps from" in late
    assert "shuts after 4 turns; make turns 5 or more" in late
    (note,) = race(7, at(9, "monster"))
    assert "note: " in note
    assert "leaves 2 turns for any doors and monsters" in note


@pytest.mark.parametrize("source", ["button", "plate"])
@pytest.mark.parametrize("turns", [4, 5])
def test_a_race_is_called_lost_just_when_play_loses_it(desk, content, source, turns):
    timer = at(0, "timer", 1, target=99, turns=turns)
    survey = Survey(desk.map(walled(HALL), GATE, at(2, source, target=1), timer), content)
    hero = roll_hero(content, Rng(1), "human", "fighter", sex="female", name="Edda")
    roamer = Roamer(Game.begin(hero, content, 1, maps=playable(survey)))
    roamer.carry_out(Deed(Cell(2, 1), "button" if source == "button" else "stand"), roamer.ways())
    is_won = all(roamer.step(Cell(x, 1)) for x in range(3, 9))
    assert is_won == (not survey.problems) == (turns == 5)


def test_a_plate_that_only_the_party_holds_must_be_beside_its_gate(told):
    (line,) = told(HALL, at(5, "plate", target=99, held_by="party"))
    assert "the way at cell (7, 1) shuts as the party leaves this plate" in line


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([at(2, "plate", target=99, held_by="item")], "a party must leave one of its own"),
        ([at(2, "alcove", target=99, takes="dagger")], "not sure to find on these maps"),
        ([at(2, "alcove", target=99, takes="dagger")], "the ladder_down can be reached only if"),
        (
            [at(2, "plate", target=99, held_by="monster"), at(4, "monster")],
            "a monster can be brought",
        ),
        ([at(9, "death", target=99), at(9, "monster")], "can be killed from afar"),
        (
            [at(2, "button", target=1, target2=2), at(7, "toggle", 1), at(9, "toggle", 2)],
            "has not tried the order of pulls",
        ),
        ([at(2, "ear", target=1), at(0, "timer", 1, target=99)], "cannot tell where the party is"),
    ],
)
def test_what_is_left_open_is_a_note_and_no_problem(told, things, words):
    lines = told(HALL, *things)
    assert has(lines, words)
    assert all(": note: " in line for line in lines)


def test_no_noise_gets_through_deep_rock(told):
    lines = told("#<.....=..>######.#", at(17, "ear", target=99))
    assert has(lines, "no noise can get to the ear")


DEAD_END = "#<.........#"
AMBUSH = [at(9, "area", target=1, target2=2), at(7, "close", 1), at(10, "spawn", 2)]


@pytest.mark.parametrize(
    ("row", "things"),
    [
        (DEAD_END, AMBUSH),
        (DEAD_END, [*AMBUSH, at(2, "lever", target=99)]),
        ("#<.....=...#", [at(4, "button", target=1), at(0, "timer", 1, target=99)]),
        ("#<.....=...#", [at(6, "plate", target=99, held_by="party")]),
        (
            "#<.....=...#",
            [
                at(6, "area", target=1, once="false"),
                at(5, "ear", target=1),
                at(0, "all", 1, target=99),
            ],
        ),
        ("#<.....#...#", [at(4, "button", target=1), at(9, "teleport", 1)]),
        (DEAD_END, [at(9, "riddle", text="?", answer="a", otherwise=1), at(7, "close", 1)]),
        (
            DEAD_END,
            [
                at(9, "lever", target=2),
                at(0, "set_flag", 2, flag="f"),
                at(0, "flag", flag="f", target=1),
                at(7, "close", 1),
            ],
        ),
    ],
)
def test_wiring_that_can_shut_the_party_in(told, row, things):
    assert has(told(row, *things), "with no way out")


@pytest.mark.parametrize(
    "things",
    [
        [*AMBUSH, at(10, "death", target=99)],
        [*AMBUSH, at(8, "button", target=99)],
        [*AMBUSH, at(8, "button", target=3), at(2, "teleport", 3)],
        [at(9, "area", target=1), at(0, "timer", 1, target=99, inverted="true")],
        [at(9, "lever", target=99, toggles="true", inverted="true")],
    ],
)
def test_and_wiring_that_lets_it_out_again(told, things):
    assert told(DEAD_END, *things) == []


def test_a_vault_must_let_the_party_back_to_its_door(told):
    vault = properties(vault="true") + KIT
    assert has(told("+..........#", *AMBUSH, head=vault), "with no way out")
    assert told("+..........#", *AMBUSH, at(10, "death", target=99), head=vault) == []


def test_a_pit_is_crossed_only_by_its_bridge(told):
    assert has(told("#<.....:..>#"), "the ladder_down cannot be reached")
    assert told("#<.....:..>#", at(2, "lever", target=99)) == []


def test_pits_and_trapdoors_lead_to_the_map_below(told, desk):
    desk.map(walled("#.....>#"), at(1, "start"), name="below.tmx")
    way = at(5, "exit", map="below.tmx")
    assert told("#<..::#....#", way) == []
    assert told(DEAD_END, way, at(5, "trapdoor", 1), at(2, "button", target=1)) == []
    assert has(told(DEAD_END, way, at(5, "trapdoor", 1)), "error: the exit cannot be reached")
    desk.map(walled("#......#"), at(1, "start"), name="below.tmx")
    assert has(told("#<..::#....#", way), "the pit drops the party where it has no way out")


def test_a_flag_opens_a_gate_on_another_map(told, desk):
    there = [at(2, "start"), at(1, "exit", map="map.tmx"), at(4, "button", target=1)]
    desk.map(walled("#.....#"), *there, at(0, "set_flag", 1, flag="drained"), name="there.tmx")
    here = [at(3, "start"), at(2, "exit", map="there.tmx")]
    assert told("#......=..>#", *here, at(0, "flag", flag="drained", target=99)) == []


def test_an_end_must_be_within_reach(told):
    start, end = at(1, "start"), at(0, "end", 1)
    assert told("#..........#", start, end, at(9, "area", target=1)) == []
    lines = told("#......#...#", start, end, at(9, "area", target=1))
    assert has(lines, "error: no party can set off this end")
