"""Heavy moves, and the answers to them."""

import copy

import pytest

from arion.core.geometry import Cell
from arion.core.rng import Rng
from support.company import enlist
from support.fights import CORRIDOR, HALL, HARM, fight, harm_in, heavy, lost, teach, use, wound_up
from support.rigging import LOWEST, band, bless, don, group, hero, rig
from support.scenes import do, enact, kinds

STUN = {"effect": "condition", "condition": "stun", "turns": 2, "on": "foe", "potency": 100}
SHOVE, SWAP, INTERRUPT = ({"effect": name} for name in ("shove", "swap", "interrupt"))
APART = ("#########", "#.......#", "#.@..m..#", "#.......#", "#########")


def marked(game):
    """A drawing of the floor, with a star on each marked cell."""
    cells, level = game.view().wind_ups[0].cells, game.state.level
    rows = range(1, level.height - 1)
    return " ".join("".join(".*"[Cell(x, y) in cells] for x in range(1, 8)) for y in rows)


@pytest.mark.parametrize(
    ("marks", "rows", "drawing"),
    [
        ("ahead", HALL, "....... ..*.... ......."),
        ("sweep", HALL, "..***.. ..*.*.. ..***.."),
        ("line", APART, "....... ****... ......."),
        ("spot", APART, "....... .*..... ......."),
        ("blast", APART, ".*..... ***.... .*....."),
        ("sight", APART, "******* ****.** *******"),
    ],
)
def test_it_marks_its_cells(marks, rows, drawing):
    assert marked(wound_up(*rows, foe=heavy(marks=marks))) == drawing


@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize("pace", [30, 100, 400])
@pytest.mark.parametrize("slowed", [False, True])
def test_it_leaves_the_party_its_turns_at_any_pace(turns, pace, slowed):
    game = fight(foe=heavy(turns=turns) | {"pace": pace})
    hero(game).conditions |= {"slowness": 99} if slowed else {}
    while not game.view().wind_ups:
        assert not harm_in(do(game, "wait").events)
    harms = [harm_in(do(game, "wait").events) for _ in range(turns)]
    assert harms == [0] * (turns - 1) + [30]


@pytest.mark.parametrize("wind_up", [{"marks": "spot"}, {"marks": "none", "grip": "frail"}])
def test_a_creeping_step_is_cut_short_by_one(wind_up):
    game = fight("#.@....m#", foe=heavy(**wind_up) | {"habits": ["stationary"]})
    do(game, "sneak")
    assert not harm_in(do(game, "forward").events)
    assert game.view().wind_ups


def test_none_is_begun_against_a_hero_who_is_helpless():
    game = fight(foe=heavy())
    outcome = enact(game, {"effect": "condition", "condition": "paralysis", "turns": 5})
    assert not harm_in(outcome.events)
    assert game.view().wind_ups


def _any_wind_up(seed):
    rng = Rng(seed)
    marks = rng.choice(["ahead", "line", "sweep", "cone", "spot", "blast", "sight", "noise"])
    rushes = marks in ("line", "noise") and rng.one_in(2)
    grip = rng.choice(["frail", "firm", "unstoppable"])
    foe = heavy(marks=marks, rushes=rushes, grip=grip, magic=rng.one_in(3))
    foe["habits"] = rng.choice([[], [], ["boss"], ["stationary"]])
    rows = rng.choice([HALL, CORRIDOR] + [APART] * (marks not in ("ahead", "sweep")))
    game = fight(*rows, foe=foe, hero="human:mage")
    for effect in (SHOVE, SWAP, INTERRUPT, SHOVE | {"on": "around"}):
        teach(game, effect, called="_".join(effect.values()), when=["in_line"])
    group(game).energy = -100
    do(game, "shout")
    return game


@pytest.mark.parametrize("seed", range(40))
def test_every_answer_that_is_listed_works(seed):
    game = _any_wind_up(seed)
    (wind_up,) = game.view().wind_ups
    assert "parry" in [answer.id for answer in wind_up.answers]
    for answer in wind_up.answers:
        trial = copy.copy(game)
        trial.state = copy.deepcopy(game.state)
        outcome = (rig(trial, 0.15) if answer.id == "bash" else trial).send(answer.command)
        if answer.id != "bash" or answer.chance > 15:
            assert harm_in(outcome.events) == (9 if answer.id == "parry" else 0), answer


def test_a_parry_lets_through_a_third_and_a_fifth_past_a_shield_and_nothing_but_damage():
    def parried(arm):
        foe = heavy({"effect": "bolt", "damage": 100}, STUN, SHOVE) | {"depth": [30, 30]}
        game = fight(foe=foe, level=30)
        arm(game)
        while not game.view().wind_ups:
            do(game, "wait")
            assert game.view().turn < 50
        at, harm = game.view().at, harm_in(do(game, "parry").events)
        assert (game.view().at, hero(game).conditions) == (at, {})
        return harm

    assert parried(lambda game: None) == pytest.approx(33, abs=2)
    assert parried(lambda game: don(game, "shield")) == 20
    assert parried(lambda game: bless(game, traits=["perfect_parry"])) == 0


@pytest.mark.parametrize("effect", [{"effect": "nourish", "food": -999}, STUN, SHOVE])
def test_nothing_of_a_move_that_is_dodged_reaches_the_party(effect):
    game = wound_up(foe=heavy(HARM, effect))
    food = game.state.party.food
    assert "move_dodged" in kinds(do(game, "step_left"))
    assert (game.view().at, hero(game).conditions, hero(game).hp) == (Cell(3, 1), {}, 100)
    assert game.state.party.food >= food - 1


def test_a_bodily_miss_carries_it_on_and_leaves_it_exposed_but_a_spell_does_not():
    for magic, at, exposed in ((False, Cell(3, 2), True), (True, Cell(4, 2), False)):
        game = wound_up(foe=heavy(magic=magic))
        do(game, "step_left")
        assert (group(game).at, "exposed" in game.view().foes[0].conditions) == (at, exposed)


@pytest.mark.parametrize(
    ("grip", "broken"),
    [
        ("frail", [True] * 5),
        ("firm", [False, True, True, True, True]),
        ("unstoppable", [False] * 5),
    ],
)
def test_its_grip_says_what_breaks_it(grip, broken):
    tries = [lambda game: do(game, "pebble")]
    tries += [lambda game, e=effect: use(game, e) for effect in (STUN, SHOVE, SWAP, INTERRUPT)]
    outcomes = [attempt(wound_up(foe=heavy(grip=grip))) for attempt in tries]
    assert ["interrupted" in kinds(outcome) for outcome in outcomes] == broken
    assert [not harm_in(outcome.events) for outcome in outcomes] == broken


def test_one_that_is_broken_is_not_tried_again_at_once():
    game = wound_up(foe=heavy(grip="frail", recovery=0) | {"habits": ["keeps_away"]})
    do(game, "pebble")
    assert ["winds_up" in kinds(do(game, "wait")) for _ in "12"] == [False, True]


def test_one_whose_maker_is_teleported_away_comes_to_nothing():
    game = wound_up("#@m" + "." * 20 + "#", foe=heavy(grip="unstoppable"))
    assert not harm_in(enact(game, {"effect": "teleport", "distance": 20, "on": "foe"}).events)


@pytest.mark.parametrize(
    ("count", "magic", "harm"), [(2, False, 20), (5, False, 30), (5, True, 10)]
)
def test_a_front_rank_makes_a_bodily_move_together(count, magic, harm):
    game = wound_up(foe=heavy(HARM | {"damage": 10}, magic=magic), m=band(count))
    assert harm_in(do(game, "wait").events) == harm


def test_another_foe_on_a_marked_cell_is_hit_too_but_a_bystander_is_not():
    for attitude, harm in (("hates", 30), ("ignores", 0)):
        game = wound_up("#m.@.m#", foe=heavy(marks="line", cells=9))
        other = group(game, 1)
        other.attitude, other.state, other.energy = attitude, "asleep", -999
        other.wound_up = other.move = None
        do(game, "wait")
        assert lost(game, 1) == harm


def test_a_rush_that_misses_ends_in_the_wall_and_dazes_it():
    game = wound_up(*APART, foe=heavy(marks="line", rushes=True) | {"hit_points": 100})
    assert "foe_crashes" in kinds(do(game, "step_left"))
    assert (group(game).at, lost(game)) == (Cell(1, 2), 10)
    assert game.view().foes[0].intent.kind == "pause"


def test_the_headlong_are_dazed_by_the_wall_but_not_hurt():
    foe = heavy(marks="line", rushes=True) | {"habits": ["headlong"]}
    game = wound_up(*APART, foe=foe)
    assert "foe_crashes" in kinds(do(game, "step_left"))
    assert (lost(game), game.view().foes[0].intent.kind) == (0, "pause")


def test_what_keeps_to_the_water_does_not_rush_out_of_it():
    game = wound_up(*APART, foe=heavy(marks="line", rushes=True) | {"habits": ["aquatic"]})
    do(game, "step_left")
    assert group(game).at == Cell(5, 2)


def test_the_heros_parry_shields_a_companion_from_a_move_but_from_no_plain_blow():
    game = fight(foe=heavy({"effect": "bolt", "damage": 10, "on": "all"}, grip="unstoppable"))
    friend = enlist(game, order="tend")
    while not game.view().wind_ups:
        do(game, "wait")
    before = friend.hp
    do(rig(game, LOWEST), "parry")
    assert 0 < before - friend.hp <= 4


@pytest.mark.parametrize(("level", "winds_up"), [(7, True), (8, False)])
def test_a_foe_far_beneath_the_hero_asks_no_question(level, winds_up):
    game = fight(foe=heavy(), level=level)
    do(game, "attack")
    assert bool(game.view().wind_ups) == winds_up
