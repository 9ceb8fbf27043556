"""Each shipped puzzle is solved by commands in a generated level, and tried the wrong way."""

import pytest

from arion.core.bundle import MAPS
from arion.formulas.circuit import alternatives
from arion.world.terrain import Terrain
from arion.world.wiring import Riddle
from support.scenes import give
from support.solving import Solver

SOLUTIONS = {}


def solution(script):
    """It is given a function that sets the puzzle up afresh."""
    SOLUTIONS[script.__name__] = script


def test_every_recipe_has_a_solution():
    assert SOLUTIONS.keys() == {path.stem for path in (MAPS / "puzzles").glob("*.tmx")}


def riddle_of(hero):
    return next(part for part in hero.level.fittings if isinstance(part, Riddle))


@solution
def far_lever(begin):
    hero = begin()
    hero.slay_all()
    assert not hero.gets_prize()
    hero.work("lever")
    assert hero.gets_prize()


@solution
def gaolers_key(begin):
    hero = begin()
    hero.slay_all()
    assert not hero.gets_prize()
    assert hero.go(hero.find("key"))
    hero.do("get")
    assert hero.gets_prize()


@solution
def one_in_three(begin):
    for first in (1, 2, 3):
        hero = begin()
        for lever in (first, 1, 2, 3):
            hero.work("lever", lever)
        assert [n for n in (1, 2, 3) if hero.go((3 * n - 1, 1))] == [first]


@solution
def bait(begin):
    for fights in (True, False):
        hero = begin()
        assert hero.go((4, 2)) and hero.summoned
        assert not hero.go(hero.porch)
        if fights:
            hero.slay_all()
            hero.wait(1)
        else:
            hero.summoned[0].at = hero.level.cell(hero.level.cells.index(Terrain.LADDER_DOWN))
            hero.wait(30)
        assert hero.level.terrain(hero.puzzle.cells[4, 5]) is Terrain.FLOOR


@solution
def sprint(begin):
    hero = begin()
    hero.work("button")
    hero.wait(16)
    assert not hero.gets_prize()
    hero.work("button")
    assert hero.go(hero.find("item"))
    hero.wait(20)
    assert hero.go(hero.porch)


@solution
def counterweight(begin):
    hero = begin()
    assert hero.go(hero.find("plate")) and not hero.gets_prize()
    assert hero.go(hero.find("plate"))
    hero.do("drop", give(hero.game, "apple"))
    assert hero.gets_prize()


@solution
def idol(begin):
    for leaves_a_weight in (True, False):
        hero = begin()
        assert hero.go(hero.find("plate"))
        if leaves_a_weight:
            hero.do("drop", give(hero.game, "apple"))
        hero.do("get", "a")
        assert len(hero.level.pile(hero.puzzle.cells[hero.find("plate")])) == leaves_a_weight
        assert bool(hero.summoned) != leaves_a_weight


@solution
def offering(begin):
    hero = begin()
    hero.work("alcove", item=give(hero.game, "apple").letter)
    assert not hero.gets_prize()
    hero.work("alcove")
    hero.work("alcove", item=give(hero.game, "ration").letter)
    assert hero.gets_prize() and not hero.summoned
    hero.work("alcove", 2)
    assert hero.summoned


@solution
def stolen_cup(begin):
    hero = begin()
    hero.slay_all()
    assert not hero.gets_prize()
    assert hero.go(next(o.at for o in hero.things if getattr(o, "kind", "") == "silver_chalice"))
    hero.do("get")
    hero.work("alcove", item=next(i.letter for i in hero.party.pack if i.kind == "silver_chalice"))
    assert hero.gets_prize()


@solution
def stone_face(begin):
    hero = begin()
    hero.work("riddle", text="a turnip")
    assert "trap_sprung" in hero.heard and hero.level.terrain(hero.puzzle.cells[3, 2]).glyph == "="
    hero = begin()
    hero.work("riddle", text=f"A {alternatives(riddle_of(hero).answer)[0]}!")
    assert hero.gets_prize()


@solution
def judge(begin):
    hero = begin()
    riddle = riddle_of(hero)
    hero.work("riddle", text=next(c for c in alternatives(riddle.choices) if c != riddle.answer))
    assert "fell" in hero.heard and hero.game.state.level.danger == hero.level.danger + 1
    hero = begin()
    hero.work("riddle", text=riddle.answer)
    assert hero.gets_prize()


@solution
def pilgrims_round(begin):
    tomb, fountain, throne = 1, 2, 3
    hero = begin()
    hero.work("button", tomb)
    assert "trap_sprung" in hero.heard
    hero = begin()
    for button in (fountain, throne, tomb):
        hero.work("button", button)
    assert hero.gets_prize()


@solution
def tide_bridge(begin):
    hero = begin()
    brink, prize = (3, 4), hero.find("item")
    assert hero.go(brink) and not hero.go(prize)
    for goal in (prize, brink, (3, 3)):
        while hero.level.terrain(hero.puzzle.cells[3, 3]) is Terrain.FLOOR:
            hero.wait(1)
        hero.wait(3)
        assert hero.go(goal)
    assert "fell" not in hero.heard
    hero.wait(4)
    assert "fell" in hero.heard


@solution
def twin_levers(begin):
    hero = begin()
    hero.slay_all()
    hero.work("lever", 1)
    assert not hero.gets_prize()
    hero.work("lever", 2)
    assert hero.gets_prize()


@solution
def three_gates(begin):
    hero = begin()
    for button in (1, 2, 3):
        hero.work("button", button)
    assert not hero.gets_prize()
    hero.work("button", 1)
    assert hero.gets_prize()


@solution
def lamplit_way(begin):
    hero = begin()
    hero.work("button")
    assert "lamp_lit" in hero.heard
    path = [(4, 5), (5, 5), (5, 4), (5, 3), (3, 3), (3, 1), (4, 1)]
    assert hero.go(*path) and "teleported" not in hero.heard
    assert hero.go(*reversed(path))
    for _ in range(3):
        assert not hero.summoned
        hero.face("north")
        hero.do("forward")
    assert hero.heard.count("teleported") == 3 and hero.summoned


@solution
def champion(begin):
    hero = begin()
    hero.work("lever")
    assert hero.level.terrain(hero.puzzle.cells[2, 2]) is Terrain.FLOOR
    assert hero.level.terrain(hero.puzzle.cells[6, 2]) is Terrain.GATE
    hero.slay_all()
    hero.wait(1)
    assert hero.gets_prize()


@solution
def double_or_quits(begin):
    hero = begin()
    for lever, foes in ((3, 0), (1, 1), (2, 1)):
        hero.work("lever", lever)
        assert len(hero.summoned) == foes
        hero.slay_all()
        assert hero.gets_prize(lever)


@solution
def three_liars(begin):
    rat, toad, crow = 1, 2, 3
    for lever in (rat, toad, crow):
        hero = begin()
        hero.work("lever", lever)
        assert bool(hero.summoned) == (lever != toad)
        hero.slay_all()
        assert hero.gets_prize() == (lever == toad)


@solution
def windlass(begin):
    hero = begin()
    hero.slay_all()
    assert hero.go(hero.find("plate")) and not hero.gets_prize()
    assert hero.go(hero.find("plate"))
    hero.wait(10)
    assert hero.gets_prize() and hero.heard.count("sounded") >= 5


@solution
def blind_turnspit(begin):
    hero = begin()
    hero.do("sneak")
    assert hero.go((2, 4)) and not hero.gets_prize()
    assert hero.go((2, 4))
    hero.face("north")
    hero.do("pebble")
    hero.wait(6)
    hero.slay_all()
    assert hero.gets_prize()


@solution
def light_sleeper(begin):
    hero = begin()
    assert hero.go((3, 5)) and not hero.gets_prize() and "ear_heard" in hero.heard
    hero.do("sneak")
    hero.wait(13)
    assert hero.go(hero.find("item"))
    hero.do("shout")
    assert hero.go(hero.porch)


@solution
def deaf_porter(begin):
    hero = begin()
    hero.slay_all()
    assert hero.go(hero.find("ear"))
    hero.face("east")
    hero.do("pebble")
    assert not hero.gets_prize()
    hero.do("shout")
    assert hero.gets_prize()


@solution
def ear_beyond_the_pit(begin):
    for noise in ("pebble", "shout"):
        hero = begin()
        assert hero.go((3, 5)) and not hero.gets_prize()
        hero.face("north")
        hero.do(noise)
        assert bool(hero.summoned) == (noise == "shout")
        hero.slay_all()
        assert hero.gets_prize()


@solution
def sextons_ear(begin):
    hero = begin()
    assert hero.go(hero.find("ear"))
    hero.do("shout")
    assert not hero.gets_prize()
    hero.ring("great_bell")
    assert hero.gets_prize()


@solution
def two_aisles(begin):
    hero = begin()
    hero.do("sneak")
    assert hero.go((6, 8), (6, 4)) and not hero.gets_prize()
    hero = begin()
    hero.do("sneak")
    assert hero.go((2, 8), (2, 4), hero.find("item")) and "ear_heard" not in hero.heard


@solution
def gravel_garden(begin):
    hero = begin()
    hero.do("sneak")
    assert hero.go((4, 5), (6, 5), (6, 1), (4, 1)) and not hero.summoned
    hero.go((4, 4))
    assert hero.summoned


@solution
def three_listeners(begin):
    hero = begin()
    for ear in (1, 2, 3):
        assert hero.go(hero.find("ear", ear))
        hero.do("shout")
    assert not hero.gets_prize()
    assert hero.go((4, 4))
    hero.do("shout")
    assert hero.gets_prize()


@solution
def echo_lock(begin):
    hero = begin()
    assert hero.go((3, 7))
    for cell in ((3, 5), (3, 3), (3, 1)):
        assert not hero.go(cell)
        hero.do("shout")
        assert hero.go(cell)
    assert hero.go((3, 3))
    for cell in ((3, 5), hero.porch):
        hero.do("shout")
        assert hero.go(cell)


@solution
def alarm_cord(begin):
    for is_patient in (True, False):
        hero = begin()
        if is_patient:
            hero.work("lever")
        hero.work("alcove")
        assert not hero.level.wiring.alcoves
        assert bool(hero.summoned) == ("sounded" in hero.heard) != is_patient


@solution
def dinner_bell(begin):
    hero = begin()
    (keeper,) = hero.level.groups
    hero.do("sneak")
    assert not hero.gets_prize()
    hero.work("button")
    assert keeper.goal == hero.puzzle.cells[hero.find("sound")]
    hero.party.at = next(hero.level.find(Terrain.LADDER_UP))  # out of its way
    hero.wait(12)
    assert keeper.at.steps_to(hero.puzzle.cells[hero.find("item")]) > 4


@solution
def ticking_clock(begin):
    hero = begin()
    hero.do("sneak")
    assert hero.go((3, 4))
    hero.wait(12)
    assert not hero.gets_prize()
    hero.work("lever")
    assert hero.go((3, 4))
    hero.wait(6)
    assert hero.gets_prize()


@solution
def carillon(begin):
    hero = begin()
    hero.work("button")
    hero.wait(3)
    assert hero.heard.count("sounded") == 3
    hero.ring("bass_bell")
    assert hero.heard.count("sounded") == 4 and not hero.gets_prize()
    for bell in ("tenor_bell", "bass_bell", "treble_bell"):
        hero.ring(bell)
    assert hero.gets_prize()


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_puzzle_yields_to_the_right_way_and_answers_the_wrong_one(name):
    SOLUTIONS[name](lambda: Solver(name, seed=0))
