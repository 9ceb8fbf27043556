"""What a group makes of what it hears, sees and smells."""

import pytest

from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.formulas.stealth import PEERING, SEEN_BY_DAY, SEEN_IN_DARK
from arion.rules.monsters.perception import TRAIL_LENGTH
from support.rigging import LOWEST, count, group, waiting
from support.scenes import do, enact, kinds, monster, repeat
from tests.rules.hunting.stalking import BITE, corridor, follow, lair, pacing, stages

# The party tosses a pebble east, and steps aside into the nook.
JUNCTION = ("############", "#@.........#", "#.#######.##", "#.#######m##", "############")


def test_a_pebble_draws_a_guard_which_lingers_some_twelve_turns_and_goes_back():
    game = lair(*JUNCTION)
    post = (group(game).at, group(game).facing)
    story = follow(game, 1, "pebble") + follow(game, 24)
    assert stages(story) == ["suspicious", "busy"]
    assert 11 <= story.count(("suspicious", Cell(10, 1))) <= 13
    assert (group(game).at, group(game).facing) == post


def test_a_suspicious_monster_peers_further_into_the_dark_than_an_idle_one_sees():
    def finds(cells, state):
        game = lair(corridor(cells))
        group(game).state, group(game).patience = state, 9
        return follow(game, 1)[0][0] == "hunting"

    assert [finds(cells, "suspicious") for cells in (PEERING, PEERING + 1)] == [True, False]
    assert [finds(cells, "busy") for cells in (SEEN_IN_DARK, SEEN_IN_DARK + 1)] == [True, False]


@pytest.mark.parametrize("seed", range(6))
def test_no_noise_makes_a_group_hunt_a_party_that_it_cannot_see(seed):
    rows = ("###########", "#@.+.m..z.#", "####..p...#", "####.r..e.#", "###########")
    game, rng = lair(*rows, p=pacing(3), r=monster(), seed=seed, luck=None), Rng(seed)
    seen = set()
    for _ in range(40):
        if rng.one_in(4):
            enact(game, {"effect": "din", "loudness": rng.between(1, 30), "thrown": rng.one_in(2)})
        do(game, rng.choice(["shout", "pebble", "wait", "wait", "turn_left"]))
        seen |= {each.state for each in game.state.level.groups}
    assert "suspicious" in seen
    assert seen <= {"asleep", "busy", "suspicious"}


def test_it_hunts_what_it_sees_then_searches_where_that_was_and_gives_up():
    game = lair(
        "############", "#m...@.....#", "############", "#..........#", "############", light="lit"
    )
    story = follow(game, 1)
    last_seen, game.state.party.at = game.view().at, Cell(1, 3)
    story += follow(game, 30)
    assert stages(story) == ["hunting", "searching", "busy"]
    assert ("searching", last_seen) in story
    assert story[-1] == ("busy", Cell(1, 1))


@pytest.mark.parametrize("facing", ["north", "east", "south", "west"])
def test_it_sees_only_ahead_and_the_view_tells_which_way_it_faces(facing):
    game = lair(corridor(2), m=monster(facing=facing), light="lit")
    assert game.view().foes[0].facing is Direction(facing)
    assert stages(follow(game, 5)) == ["hunting" if facing == "west" else "busy"]


def test_the_sight_of_the_party_startles_the_unaware_but_not_those_who_search_for_it():
    def steps(state):
        game = lair(corridor(3), light="lit")
        group(game).state = state
        assert "foe_sees_you" in kinds(do(game, "wait"))
        return 4 - group(game).at.x

    assert (steps("busy"), steps("searching")) == (0, 1)


@pytest.mark.parametrize(
    ("state", "words", "mood"),
    [
        ("asleep", ("asleep",), "asleep"),
        ("busy", ("unaware",), "awake"),
        ("suspicious", ("suspicious",), "awake"),
        ("hunting", (), "awake"),
        ("searching", ("searching",), "awake"),
        ("fleeing", ("fleeing",), "fleeing"),
    ],
)
def test_its_state_shows(state, words, mood):
    game = lair(corridor(3), light="lit")
    group(game).state = state
    (foe,) = game.view().foes
    assert (foe.state, foe.states, foe.mood) == (state, words, mood)


def test_a_patrol_walks_its_beat_to_and_fro():
    game = lair("#@#p.....#", p=pacing(3))
    places = [at.x for _, at in follow(game, 24)]
    assert set(places) == {3, 4, 5, 6}
    assert places[:12] == places[12:]


def test_the_blind_miss_a_party_that_keeps_still_and_find_one_that_does_not():
    game = lair(corridor(1), foe={"habits": ["blind"], "attacks": [BITE]}, light="lit")
    assert stages(follow(game, 9)) == ["busy"]
    assert "foe_sees_you" in kinds(do(game, "shout"))
    assert "hurt" in kinds(do(game, "wait"))


def test_the_deaf_heed_no_noise_but_see_as_well_as_any():
    def after_a_shout(cells):
        game = lair(corridor(cells), foe={"habits": ["deaf"]}, light="lit", luck=LOWEST)
        return follow(game, 1, "shout")[0][0]

    assert (after_a_shout(SEEN_BY_DAY + 1), after_a_shout(SEEN_BY_DAY)) == ("busy", "hunting")


def trailed(ground, habits=("tracks", "deaf")):
    """The party has walked east over that ground, and then a tracker comes on its trail."""
    game = lair(f"#z@{ground}#", foe={"habits": ["deaf"]})
    repeat(game, len(ground), "forward")
    game.content = lair(corridor(2), foe={"habits": list(habits)}).content
    group(game).state, group(game).at = "busy", Cell(2, 1)
    group(game).post = (group(game).at, Direction.WEST)
    return game


@pytest.mark.parametrize(
    ("ground", "habits", "finds"),
    [("......", ["tracks"], True), ("......", [], False), ("...~..", ["tracks"], False)],
)
def test_a_tracker_follows_a_scent_unless_water_has_washed_it_out(ground, habits, finds):
    assert ("hunting" in stages(follow(trailed(ground, habits), 8))) == finds


def test_a_tracker_gives_up_at_a_door_that_stays_shut():
    game = trailed("....'.")
    repeat(game, 2, "turn_left")
    assert "door_closed" in kinds(do(game, "close"))
    assert stages(follow(game, TRAIL_LENGTH + 15)) == ["searching", "busy"]


def test_a_caller_brings_others_to_search_and_not_to_hunt():
    game = lair("#@m#....e#", foe={"habits": ["raises_alarm"]})
    assert count(waiting(game, 2), "alarm_raised") == 1
    assert (group(game, 1).state, group(game, 1).goal) == ("searching", game.view().at)


def test_footsteps_do_not_draw_a_group_off_a_pebble():
    game = lair("##########", "#@.......#", "#.#m######", "#.########", "#.########", "##########")
    do(game, "pebble")
    landing = group(game).goal
    for _ in range(2):
        do(game, "step_right")
    assert (group(game).state, group(game).goal) == ("suspicious", landing)
    assert landing == (8, 1)
