import pytest

from arion.core.geometry import Cell, Direction
from arion.world.blueprint import ItemSpot, Lock, Masker, MonsterSpot, Prop
from arion.world.wiring import (
    Alcove,
    AreaSpot,
    DeathWatch,
    Ear,
    Flag,
    Lever,
    Plate,
    Riddle,
    SetFlag,
    ShowMessage,
    Spawn,
    Toggle,
    WallButton,
)
from support.scenes import do, give, kinds, truth
from support.wiring import ground, part, play, wired


def lying(kind):
    return lambda at: ItemSpot(at=at, kind=kind)


def test_a_lever_stays_down_unless_it_toggles():
    game = wired("#@l.=#", l=part(Lever, 4))
    assert play(game, "fii").count("lever_pulled") == 1
    assert ground(game) == "#....#"
    game = wired("#@l.=#", l=part(Lever, 4, toggles=True))
    assert [(play(game, keys), ground(game))[1] for keys in ("fi", "i", "i")] == [
        "#....#",
        "#...=#",
        "#....#",
    ]


def test_one_source_works_many_targets_and_each_shuts_as_what_it_was():
    game = wired("#@l=+#S:#", l=part(Lever, 3, 4, 5, 6, 7, toggles=True))
    play(game, "fi")
    assert ground(game) == "#...'.'.#"
    play(game, "i")
    assert ground(game) == "#..=+#S:#"


def test_a_door_that_wiring_shuts_is_locked_again():
    lock = {"l": lambda _: Lock(at=Cell(3, 1))}
    game = wired("#@l+.#", l=part(Lever, 3, toggles=True), under=lock)
    assert "door_locked" in play(game, "fiif")


def test_an_inverted_lever_drops_a_gate_on_plain_floor():
    game = wired("#@l..#", l=part(Lever, 4, toggles=True, inverted=True))
    assert "way_shut" in play(game, "fi")
    assert ground(game) == "#...=#"


def test_a_button_works_each_time_unless_it_is_for_once():
    for once, after in ((False, "#....#"), (True, "#...=#")):
        game = wired("#@b.t#", b=part(WallButton, "t", once=once), t=part(Toggle))
        play(game, "fii")
        assert ground(game) == after


def test_a_held_plate_lets_go_unless_something_is_left_on_it():
    game = wired("#@p..=#", p=part(Plate, 5, held_by="anything"))
    assert {"plate_held", "way_opened"} <= set(play(game, "f"))
    assert {"plate_rises", "way_shut"} <= set(play(game, "f"))
    play(game, "b")
    do(game, "drop", give(game, "dagger"))
    play(game, "ff")
    assert ground(game) == "#.....#"


@pytest.mark.parametrize(
    ("held_by", "opened_by"),
    [("party", {"party"}), ("item", {"item"}), ("monster", {"monster"})],
)
def test_a_plate_may_heed_one_kind_of_weight(held_by, opened_by):
    def opens(weight):
        game = wired("#@p.m=#", p=part(Plate, 5, held_by=held_by))
        level = truth(game).level
        if weight == "item":
            level.piles[level.index(Cell(2, 1))] = [give(game, "dagger")]
        if weight == "monster":
            level.groups[0].at = Cell(2, 1)
        return "way_opened" in play(game, "f" if weight == "party" else ".")

    assert set(filter(opens, ("party", "item", "monster"))) == opened_by


def test_a_stretched_plate_is_one_plate():
    game = wired("#@pp.=#", p=part(Plate, 5, held_by="party"))
    assert "way_shut" not in play(game, "ff")
    assert "way_shut" in play(game, "f")


def test_a_gate_stays_up_while_any_wire_to_it_is_on():
    game = wired("#@lp.=#", l=part(Lever, 5), p=part(Plate, 5, held_by="party"))
    assert "way_shut" not in play(game, "fiff")


def test_a_gate_waits_for_whoever_is_under_it_and_pushes_things_to_the_party():
    game = wired("#@p=.#", p=part(Plate, 3, held_by="party"))
    assert "way_shut" not in play(game, "ff..")
    do(game, "drop", give(game, "dagger"))
    assert "way_shut" in play(game, "f")
    assert [item.kind for item in game.view().underfoot] == ["dagger"]


def test_an_alcove_is_on_only_with_what_it_takes_and_gives_it_back():
    game = wired("#@a=#", a=part(Alcove, 3, takes="dagger"))
    play(game, "f")
    apple, dagger = give(game, "apple"), give(game, "dagger")
    assert do(game, "interact").question.kind == "item"
    assert "way_opened" not in kinds(do(game, "interact", apple, choice="alcove"))
    assert "picked_up" in play(game, "i")
    assert "way_opened" in kinds(do(game, "interact", dagger, choice="alcove"))
    assert game.view().things[0].holds == "items/dagger"
    assert {"picked_up", "way_shut"} <= set(play(game, "i"))


def test_an_alcove_that_keeps_offers_nothing_more():
    game = wired("#@a=#", a=part(Alcove, 3, takes="dagger", keeps=True))
    play(game, "f")
    do(game, "interact", give(game, "dagger"), choice="alcove")
    assert play(game, "i") == ["nothing_to_do"]


def test_no_alcove_takes_a_cursed_thing_off_the_hero():
    game = wired("#@a=#", a=part(Alcove, 3))
    play(game, "f")
    dagger = give(game, "dagger", cursed=True)
    do(game, "hold", dagger)
    assert kinds(do(game, "interact", dagger, choice="alcove")) == ["stuck_by_curse"]


def test_what_is_drawn_in_an_alcove_sends_nothing_until_it_is_taken():
    game = wired(
        "#@a#",
        a=part(Alcove, "m", inverted=True),
        elsewhere={"m": part(ShowMessage, text="Thief!")},
        under={"a": lying("dagger")},
    )
    assert "notice" not in play(game, "f.")
    assert not game.view().underfoot
    assert "notice" in play(game, "i")


@pytest.mark.parametrize(("once", "times"), [(True, 1), (False, 2)])
def test_an_area_fires_on_being_entered(once, times):
    game = wired(
        "#@aa.#",
        a=part(AreaSpot, "m", once=once),
        elsewhere={"m": part(ShowMessage, text="Cold.", once=False)},
    )
    assert play(game, "fffbb").count("notice") == times
    assert game.view().things == ()


def test_a_death_waits_for_all_that_began_under_it():
    dummy = {"d": lambda at: MonsterSpot(at=at, kind="dummy", count=1)}
    game = wired("#@dd=#", d=part(DeathWatch, 4), under=dummy, foe={"hit_points": 1})
    for left in (1, 0):
        assert ground(game) == "#...=#"
        while len(truth(game).level.groups) > left:
            do(game, "forward")
    assert ground(game) == "#....#"


def test_a_death_waits_for_a_spawn_on_its_cell():
    spawn = {"d": lambda at: Spawn(at=at, id=9, kind="dummy", count=1)}
    game = wired("#@bd=#", d=part(DeathWatch, 4), b=part(WallButton, Cell(0, 0)), under=spawn)
    assert "way_opened" not in play(game, "f..")


@pytest.mark.parametrize(
    ("loudness", "script", "is_heard"),
    [
        (2, "ff", True),
        (2, "sneak ff", False),
        (10, "fff", False),
        (10, "shout", True),
        (8, "pebble", True),
    ],
)
def test_an_ear_hears_what_is_loud_enough(loudness, script, is_heard):
    game = wired("#@...e#=#", e=part(Ear, 7, loudness=loudness))
    assert ("way_opened" in play(game, script)) == is_heard


def test_a_waterfall_deafens_an_ear_and_no_ear_hears_a_gate():
    falls = {"e": lambda at: Masker(at=at, radius=5)}
    assert "way_opened" not in play(wired("#@.e#=#", e=part(Ear, 5), under=falls), "ff")
    game = wired("#@le=#=#", l=part(Lever, 4), e=part(Ear, 6, loudness=3))
    play(game, "sneak fi")
    assert ground(game) == "#....#=#"


@pytest.mark.parametrize("said", ["echo", " An ÉCHO! ", "the e-cho", "My own voice."])
def test_a_riddle_takes_its_answer_however_it_is_typed(said):
    game = wired("#@r=#", r=part(Riddle, 3, text="What answers?", answer="Echo | my own voice"))
    play(game, "f")
    question = do(game, "interact").question
    assert (question.kind, question.prompt, question.options) == ("riddle", "What answers?", ())
    assert "way_opened" in kinds(do(game, "interact", choice="riddle", text=said))
    assert game.view().actions == ()


def test_a_wrong_answer_takes_the_other_wire_and_may_be_mended():
    riddle = part(Riddle, 3, text="Which?", answer="Two", choices="One|Two", otherwise="m")
    game = wired("#@r=#", r=riddle, elsewhere={"m": part(ShowMessage, text="Fool.")})
    play(game, "f")
    wrong, right = do(game, "interact").question.options
    assert kinds(game.send(wrong.command)) == ["riddle_failed", "notice"]
    assert "way_opened" in kinds(game.send(right.command))


def test_a_flag_follows_what_sets_it_whatever_its_case():
    game = wired(
        "#@ab=#",
        a=part(WallButton, "set"),
        b=part(WallButton, "clear"),
        elsewhere={
            "set": part(SetFlag, flag="Sluice open"),
            "clear": part(SetFlag, flag="sluice-open", value=False),
            "flag": part(Flag, 4, flag="sluice_open"),
        },
    )
    assert "way_opened" in play(game, "fi")
    assert "way_shut" in play(game, "fi")


def test_wired_scenery_fires_when_it_is_touched():
    game = wired("#@p=#", p=part(Prop, 3, kind="bones"))
    assert play(game, "i") == ["scenery_touched", "way_opened"]


def test_of_two_fixtures_on_a_cell_the_one_faced_comes_first():
    lever = {"b": lambda at: Lever(at=at, target=Cell(3, 1), facing=Direction.NORTH)}
    game = wired("#@b=#", b=part(WallButton, 3, facing=Direction.SOUTH), under=lever)
    assert "button_pressed" in play(game, "f turn_right i")
