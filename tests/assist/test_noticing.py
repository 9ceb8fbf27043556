"""What an errand names is in the picture, and it minds only the foes that matter."""

import pytest
from assist.test_errands import carry_out, dagger, lay_known_trap

from arion.assist import facing
from arion.assist.explore import Trail, explore
from arion.assist.rest import rest
from arion.assist.travel import to_cell
from arion.core.geometry import Cell, Direction
from arion.ui.render import camera
from support.scenes import arena, do, monster, scene, truth


@pytest.mark.parametrize("size", [(400, 600), (800, 600), (1600, 600)])
def test_the_picture_is_no_narrower_than_is_supposed(size):
    assert camera.Lens(size).slopes[-1] >= facing.SPREAD
    assert camera.SET_BACK == facing.SET_BACK


def test_it_turns_to_a_find_down_a_side_passage():
    game = scene("#########", "#@......#", "####.####", "####i####", "#########", i=dagger)
    assert carry_out(game, explore(game, Trail())) == "You see a dagger."
    assert (game.view().at, game.view().facing) == (Cell(4, 1), Direction.SOUTH)


@pytest.mark.parametrize("place", [(x, y) for x in range(5, 9) for y in (1, 2, 4, 5)], ids=str)
def test_wherever_a_find_lies_it_is_in_front_when_it_is_named(place):
    rows = [list("#####.....#") for _ in range(6)]
    rows[2][1:5], rows[place[1] - 1][place[0]] = "@...", "i"
    game, trail = scene("#" * 11, *map("".join, rows), "#" * 11, i=dagger), Trail()
    reasons = (carry_out(game, explore(game, trail)) for _ in range(5))
    assert "You see a dagger." in reasons
    view = game.view()
    right, ahead = camera.Camera.standing(view.at, view.facing).relative(*(n + 0.5 for n in place))
    assert abs(right) <= 0.7 * ahead


def test_it_turns_to_the_ladder_that_it_names():
    game = scene("#" * 12, "#@.........#", "####.#######", "####>#######", "#" * 12)
    assert carry_out(game, explore(game, Trail())) == "You see a ladder down."
    assert game.view().facing is Direction.SOUTH


def far_from_a_guard():
    row = "#......@...........m..#"
    return arena(row, foe={"habits": []}, m=monster(facing="east"), light="lit")


def test_a_far_foe_that_is_unaware_forbids_rest_but_not_a_walk_elsewhere():
    game = far_from_a_guard()
    game.state.level.chart.lurkers.clear()  # so that nothing says that it keeps its place
    assert carry_out(game, rest(game)) == "Not with a dummy in sight."
    carry_out(game, to_cell(game, Cell(1, 1)))
    assert game.view().at == Cell(1, 1)


def test_a_walk_that_would_touch_its_ground_is_refused():
    game = far_from_a_guard()
    game.state.level.chart.lurkers.clear()
    assert carry_out(game, to_cell(game, Cell(17, 1))) == "Not with a dummy in sight."
    assert game.view().turn == 0


def test_and_so_is_any_once_it_is_hunting():
    game = far_from_a_guard()
    truth(game).level.groups[0].state = "hunting"
    assert carry_out(game, to_cell(game, Cell(1, 1))) == "Not with a dummy in sight."


def hearing_a_warden(row):
    warden = {"habits": ["warden"], "loudness": 30}
    game = arena(row, foe=warden, m=monster(facing="west"))
    do(game, "wait")
    group = truth(game).level.groups[0]
    group.came_from, group.moved_on = group.at.step(Direction.EAST), game.state.turn
    assert [(sound.huge, sound.story) for sound in game.view().sounds] == [(True, "closer")]
    return game


def test_explore_goes_the_other_way_from_a_warden_that_is_coming():
    game = hearing_a_warden("#..........@...........m..#")
    carry_out(game, explore(game, Trail()))
    assert game.view().at.x < 11


def test_and_stays_if_there_is_no_other_way():
    game = hearing_a_warden("#@...........m..#")
    assert "heavy tread" in carry_out(game, explore(game, Trail()))
    assert game.view().at == Cell(1, 1)


def test_told_again_to_explore_it_risks_the_warden():
    game, trail = hearing_a_warden("#@...........m..#"), Trail()
    assert "Explore again" in carry_out(game, explore(game, trail))
    carry_out(game, explore(game, trail))
    assert game.view().at.x > 1


def hearing_a_foe(row):
    game = arena(row, foe={"loudness": 30})
    do(game, "turn_left")
    do(game, "search")
    assert [(sound.seen, sound.threat != "harmless") for sound in game.view().sounds] == [
        (False, True)
    ]
    return game


def test_explore_goes_the_other_way_from_a_noise():
    game = hearing_a_foe("#" + "." * 12 + "@.......m..#")
    carry_out(game, explore(game, Trail()))
    assert game.view().at.x < 6


def test_with_no_other_way_it_stops_for_a_noise_just_once():
    game, trail = hearing_a_foe("#@.......m..#"), Trail()
    assert "towards a noise" in carry_out(game, explore(game, trail))
    stopped_at = game.view().at
    assert "towards a noise" not in carry_out(game, explore(game, trail))
    assert game.view().at.x > stopped_at.x


def test_a_trap_on_the_quiet_side_does_not_hide_the_way_towards_a_noise():
    game = hearing_a_foe("#" + "." * 12 + "@" + "." * 15 + "m..#")
    lay_known_trap(game, 11, 1)
    do(game, "search")
    assert "towards a noise" in carry_out(game, explore(game, Trail()))


def test_it_does_not_go_to_and_fro_between_two_noises():
    game, trail = arena(f"#m{'.' * 20}@{'.' * 20}m#", foe={"loudness": 12}), Trail()
    reasons = [carry_out(game, explore(game, trail)) for _ in range(4)]
    assert any("towards a noise" in reason for reason in reasons)
