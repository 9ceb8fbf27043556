import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.storage.snapshot import as_json, decode_state
from arion.world.placement import Wire
from arion.world.wiring import (
    AllOf,
    AnyOf,
    AreaSpot,
    Counter,
    InOrder,
    Lever,
    Plate,
    ShowMessage,
    TeleportHere,
    Timer,
    WallButton,
)
from support.wiring import ground, part, play, wired


def timed(**fields):
    return wired("#@b...=.#", b=part(WallButton, "t"), elsewhere={"t": part(Timer, 6, **fields)})


def is_open(game):
    return "=" not in ground(game)


def test_a_timer_gives_just_the_turns_that_it_shows():
    game = timed(turns=4, label="The gate")
    play(game, "fi")
    assert [(t.label, t.turns, t.whole) for t in game.view().timers] == [("The gate", 4, 4)]
    assert "ticking" in [din.kind for din in game.view().dins]
    play(game, "fffff")
    assert (game.view().at, is_open(game), game.view().timers) == (Cell(7, 1), False, ())
    assert "barred" in play(timed(turns=3), "fiffff")


def test_sneaking_is_too_slow_for_a_timed_gate_and_pressing_again_starts_it_afresh():
    assert "barred" in play(timed(turns=4), "f sneak iffff")
    assert "barred" not in play(timed(turns=4), "fi..iffff")


def test_a_timer_may_wait_and_then_stay_on():
    game = timed(wait=3, turns=0)
    play(game, "fi")
    assert [(play(game, "."), is_open(game))[1] for _ in range(5)] == [False] * 2 + [True] * 3


def test_a_running_timer_keeps_time_by_itself_and_a_hidden_one_shows_nothing():
    game = timed(wait=1, turns=2, repeats=True, running=True, hidden=True)
    assert [(play(game, "."), is_open(game))[1] for _ in range(6)] == [True, True, False] * 2
    assert (game.view().timers, game.view().dins) == ((), ())


def test_off_stops_a_timer_that_repeats():
    clock = part(Timer, 4, wait=1, turns=1, repeats=True)
    game = wired("#@l.=#", l=part(Lever, "t", toggles=True), elsewhere={"t": clock})
    assert play(game, "fi....").count("way_opened") == 2
    play(game, "i")
    assert "way_opened" not in play(game, "....")


@pytest.mark.parametrize(
    ("logic", "opened"),
    [
        (part(AllOf, 5), [False, False, True]),
        (part(AnyOf, 5), [True, True, True]),
        (part(AnyOf, 5, count=2), [False, True, True]),
        (part(Counter, 5, count=2), [False, True, True]),
    ],
)
def test_logic_counts_the_levers_that_are_down(logic, opened):
    game = wired("#@abc=#", **{g: part(Lever, "x") for g in "abc"}, elsewhere={"x": logic})
    assert [(play(game, "fi"), is_open(game))[1] for _ in "abc"] == opened


def test_all_goes_off_again_and_heeds_an_inverted_source():
    levers = {
        "a": part(Lever, "x", toggles=True),
        "b": part(Lever, "x", toggles=True, inverted=True),
    }
    game = wired("#@ab=#", **levers, elsewhere={"x": part(AllOf, 4)})
    assert [(play(game, keys), is_open(game))[1] for keys in ("fi", "fi", "i")] == [
        True,
        False,
        True,
    ]


def test_a_sequence_begins_again_at_a_wrong_step():
    buttons = {g: part(WallButton, "s", step=n) for g, n in zip("abc", (2, 1, 3), strict=True)}
    logic = {"s": part(InOrder, 5, otherwise="m"), "m": part(ShowMessage, text="No.")}
    game = wired("#@abc=#", **buttons, elsewhere=logic)
    assert {"sequence_broken", "notice"} <= set(play(game, "ffifi"))
    assert play(game, "bibi").count("sequence_advanced") == 2
    assert "way_opened" in play(game, "ffi")


def test_a_loop_of_wires_ends():
    loop = {"x": part(AnyOf, "y", 4), "y": part(AllOf, "z", inverted=True), "z": part(AllOf, "w")}
    loop["w"] = part(Counter, "w", "x", count=1, once=False)
    game = wired("#@b.=#", b=part(WallButton, "w"), elsewhere=loop)
    assert len(play(game, "fi..")) < 40


def test_two_areas_that_throw_the_party_to_and_fro_give_up():
    game = wired(
        "#@a#b#",
        a=part(AreaSpot, Cell(0, 0), once=False),
        b=part(AreaSpot, Cell(0, 0), once=False),
    )
    here, there = Cell(2, 1), Cell(4, 1)
    game.state.level.set_fittings(
        [
            AreaSpot(at=here, id=1, once=False, wires=(Wire(there, 3),)),
            AreaSpot(at=there, id=2, once=False, wires=(Wire(here, 4),)),
            TeleportHere(at=there, id=3),
            TeleportHere(at=here, id=4),
        ]
    )
    assert 2 < play(game, "f").count("teleported") < 20


@pytest.mark.parametrize("seed", range(4))
def test_a_save_at_any_moment_changes_nothing_that_wiring_does(seed):
    def made():
        logic = {
            "t": part(Timer, "x", 7, turns=3),
            "x": part(AllOf, 8),
            "c": part(Counter, 9, once=False),
        }
        sources = {
            "b": part(WallButton, "t", "c"),
            "l": part(Lever, "x", toggles=True),
            "p": part(Plate, 6, "c", held_by="party"),
        }
        return wired("#@blp.====#", **sources, elsewhere=logic)

    steady, resumed, rng = made(), made(), Rng(seed)
    for _ in range(60):
        key = rng.choice("ffbii.")
        resumed.state = decode_state(as_json(resumed.state))
        assert play(resumed, key) == play(steady, key)
        assert resumed.view() == steady.view()
