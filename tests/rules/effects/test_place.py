"""Effects on where the party is, and on the level around it."""

import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import ChestSpot, Light, TrapSpot
from arion.world.terrain import Terrain
from support.rigging import (
    HIGHEST,
    LOWEST,
    alone,
    band,
    bless,
    group,
    hero,
    in_dungeon,
    in_town,
    lying,
    noticed,
    odds,
    plain,
    rig,
    told,
    waiting,
    wield,
)
from support.scenes import do, enact, invent, kinds

GALLERY = "#@" + "." * 14 + "#"
HOMEWARD = {"effect": "homeward"}


def marks(game, kind):
    return sorted(mark.at.x for mark in game.chart().marks if mark.kind == kind)


def test_a_teleport_lands_in_the_further_half_of_its_reach():
    def landing(seed):
        game = plain(GALLERY, luck=None, seed=seed)
        assert noticed(game, {"effect": "teleport", "distance": 6})
        return game.view().at.x - 1

    assert {landing(seed) for seed in range(20)} == {4, 5, 6}


def test_a_teleport_with_nowhere_to_go_does_nothing():
    assert not noticed(plain("#@#"), {"effect": "teleport", "distance": 6})
    assert not noticed(plain("#@m#"), {"effect": "teleport", "distance": 6, "on": "foe"})


@pytest.mark.parametrize("seen", [True, False])
def test_a_foe_is_seen_to_vanish_only_in_the_light_and_the_party_stays(seen):
    game = plain("#@.m..........#", light="lit" if seen else "dark")
    away = {"effect": "teleport", "distance": 8, "on": "foe"}
    assert [event.at.x for event in told(enact(game, away), "foe_vanished")] == (
        [3] if seen else []
    )
    assert (game.view().at.x, group(game).at.x > 3) == (1, True)
    assert noticed(game, away) == seen


@pytest.mark.parametrize(
    ("levels", "depth", "event"), [(1, 3, "sank"), (-1, 1, "rose"), (-9, 0, "rose")]
)
def test_magic_moves_the_party_between_levels_but_no_higher_than_the_town(levels, depth, event):
    game = in_dungeon(2)
    scroll = invent(game, "scroll", powers=[[{"effect": "change_level", "levels": levels}]])
    assert {event, "learnt_by_use"} <= {*kinds(do(game, "use", scroll))}
    assert game.view().depth == depth


def test_nothing_rises_or_goes_home_from_town():
    game = rig(in_town(), LOWEST)
    assert not noticed(game, {"effect": "change_level", "levels": -1})
    assert not noticed(game, HOMEWARD)


@pytest.mark.parametrize("effect", [{"effect": "change_level", "levels": 1}, HOMEWARD])
def test_a_potion_that_splashes_a_monster_moves_nobody(effect):
    game = plain("#@.m#")
    before = game.view().level
    assert "learnt_by_use" not in kinds(do(game, "fire", invent(game, "potion", powers=[[effect]])))
    assert game.view().level == before


def test_teleporting_home_works_three_times_in_four():
    assert odds(lambda luck: luck < 0.95 and noticed(alone(luck=luck), HOMEWARD)) == 75
    assert odds(lambda luck: "into_rock" not in kinds(enact(alone(luck=luck), HOMEWARD))) == 95


@pytest.mark.parametrize(("hp", "left"), [(100, 25), (5, 2), (1, 1)])
def test_landing_in_rock_leaves_a_quarter_of_ones_life(hp, left):
    game = alone(luck=HIGHEST)
    hero(game).hp, game.state.party.food = hp, 0
    assert "recalled" in kinds(enact(game, HOMEWARD))
    assert (hero(game).hp, game.view().depth) == (left, 0)


def test_recall_comes_after_its_delay_and_goes_back_to_the_deepest_level():
    game, recall = in_dungeon(2), {"effect": "recall", "delay": 3}
    for here, there in ((2, 0), (0, 2)):
        assert "recall_begun" in kinds(enact(game, recall))
        waiting(game, 1)
        assert (game.view().depth, game.view().recalling) == (here, True)
        assert "recalled" in kinds(do(game, "wait", choice="rest"))
        assert (game.view().depth, game.view().recalling) == (there, False)


def test_recall_takes_a_newcomer_to_the_first_level_even_with_no_delay():
    game = in_town()
    assert noticed(game, {"effect": "recall", "delay": 0})
    assert game.view().depth == 1


def test_a_second_reading_calls_recall_off():
    game = alone()
    enact(game, {"effect": "recall", "delay": 9})
    assert "recall_cancelled" in kinds(enact(game, {"effect": "recall", "delay": 9}))
    assert not game.view().recalling


def test_magic_light_is_a_bare_glow_made_once_which_the_blind_do_not_notice():
    game, light = alone(light="dark"), {"effect": "light", "radius": 2}
    assert "lit_up" in kinds(enact(game, light))
    assert noticed(game, light)
    assert [f.bare for f in game.state.level.fittings if isinstance(f, Light)] == [True]
    bless(game, traits=["blind"])
    assert "lit_up" not in kinds(enact(game, light))


def test_darkness_puts_out_the_lights_in_its_reach_and_shows_only_then():
    game = plain("#@.l....l#", light="dark", l=lambda at: Light(at=at, radius=1))
    assert not noticed(game, {"effect": "darkness", "radius": 1})
    assert "darkened" in kinds(enact(game, {"effect": "darkness", "radius": 3}))
    assert marks(game, "light") == [8]
    assert noticed(game, {"effect": "darkness", "radius": 9})


def test_mapping_charts_what_is_hollow_within_its_radius_and_the_walls_beside_it():
    game = plain("#@#.#####...#", light="dark")
    assert "mapped" in kinds(enact(game, {"effect": "map", "radius": 8}))
    assert game.chart().cells[13:26] == b"#@#.#   #..  ".replace(b"@", b".")
    assert noticed(game, {"effect": "map", "radius": 1})


def hidden_things():
    return plain(
        "#@#mgact>$S#",
        g=lying("gold", count=9),
        a=lying("apple"),
        c=lambda at: ChestSpot(at=at, trap="alarm"),
        t=lambda at: TrapSpot(at=at, kind="pit"),
    )


@pytest.mark.parametrize(
    ("what", "marked", "charted"),
    [("monsters", [3], []), ("items", [4, 5, 6], []), ("treasure", [4, 6], [9]),
     ("secrets", [7], [10]), ("ladders", [], [8])],
)  # fmt: skip
def test_detection_finds_its_own_things_within_its_radius(what, marked, charted):
    game, detect = hidden_things(), {"effect": "detect", "what": what}
    assert not noticed(game, detect | {"radius": 1})
    assert "detected" in kinds(enact(game, detect))
    chart = game.chart()
    assert sorted(mark.at.x for mark in chart.marks) == marked
    assert [x for x in range(3, 12) if chart.terrain(Cell(x, 1)) != Terrain.UNKNOWN] == charted
    assert noticed(hidden_things(), detect)


@pytest.mark.parametrize(("radius", "found"), [(4, False), (20, True)])
def test_detecting_secrets_finds_them_for_good(radius, found):
    game = hidden_things()
    enact(game, {"effect": "detect", "what": "secrets", "radius": radius})
    level = game.state.level
    assert (level.chests[0].trap_found, level.traps[0].found) == (found, found)
    assert (level.terrain(Cell(10, 1)) is Terrain.DOOR) == found


def test_detected_monsters_fade_after_twenty_turns_and_those_in_sight_need_no_mark():
    game = plain("#@.m#m#")
    enact(game, {"effect": "detect", "what": "monsters"})
    waiting(game, 18)
    assert marks(game, "monster") == [5]
    waiting(game, 1)
    assert marks(game, "monster") == []


@pytest.mark.parametrize(("thrown", "event", "place"), [(False, "din", 1), (True, "din_afar", 11)])
def test_a_din_is_made_here_or_far_down_the_line_and_is_told_once(thrown, event, place):
    game, din = plain(GALLERY), {"effect": "din", "loudness": 9, "thrown": thrown}
    assert [each.at.x for each in told(enact(game, din, din), event)] == [place]
    assert noticed(game, din)
    bless(game, traits=["deaf"])
    assert not noticed(game, din)


def test_an_alarm_wakes_sleepers_that_a_step_would_not():
    def wakes(trap):
        game = plain(
            "#@t..........m#", m=band(1, asleep=True), t=lambda at: TrapSpot(at=at, kind=trap)
        )
        assert "trap_sprung" in kinds(do(game, "forward"))
        return group(game).state != "asleep"

    assert wakes("alarm")
    assert not wakes("pit")


@pytest.mark.parametrize("seen", [True, False])
def test_the_first_rock_down_the_line_melts(seen):
    def arrange():
        return plain("#@..##.#", light="lit" if seen else "dark")

    game = arrange()
    assert ("rock_melted" in kinds(enact(game, {"effect": "dig"}))) == seen
    assert game.state.level.cells[8:16] == b"#....#.#"
    assert noticed(arrange(), {"effect": "dig"}) == seen
    assert not noticed(alone(), {"effect": "dig"})


@pytest.mark.parametrize("fastening", [{"locked": True}, {"trap": "alarm"}])
def test_unlocking_frees_chests_and_clears_traps_within_its_radius(fastening):
    game = plain(
        "#@c.tct#",
        c=lambda at: ChestSpot(at=at, **fastening),
        t=lambda at: TrapSpot(at=at, kind="pit"),
    )
    level = game.state.level
    level.chests[0].known_locked = level.chests[0].trap_found = True
    assert "unlocked_by_magic" in kinds(enact(game, {"effect": "unlock"}))
    assert not noticed(game, {"effect": "unlock"})
    assert noticed(game, {"effect": "unlock", "radius": 3})
    assert [any((c.locked, c.trap, c.known_locked, c.trap_found)) for c in level.chests] == [
        False,
        True,
    ]
    assert [trap.at.x for trap in level.traps] == [6]


def test_a_din_that_follows_a_blow_is_made_where_it_fell():
    game = plain()
    wield(game, on_hit=[{"effect": "din", "loudness": 3}])
    assert [event.at for event in told(do(game, "attack"), "din")] == [group(game).at]


def test_a_teleport_goes_sixty_steps_at_most():
    game = plain("#@" + "." * 80 + "#", luck=HIGHEST)
    reaches = []
    for _ in range(2):
        game.state.party.at = Cell(1, 1)
        enact(game, {"effect": "teleport", "distance": 30 + 969 * len(reaches)})
        reaches.append(game.view().at.x - 1)
    assert reaches == [16, 31]  # the nearest of the further half
