"""A warden warns, keeps to its beat, and can be timed, lured, shut in or led into a trap."""

import pytest

from arion.core.geometry import Cell
from arion.rules.monsters.wardens import LEASH
from arion.world.blueprint import TrapSpot
from support.places import go_to
from support.rigging import count, group, hero, in_town, waiting
from support.scenes import content, do, enact, kinds, monster, repeat, scene
from tests.rules.hunting.stalking import BITE, corridor, follow, lair, pacing, stages

WARDEN = {"habits": ["warden"], "attacks": [BITE]}
WARDENS = [kind.id for kind in content().monsters.values() if "warden" in kind.habits]


@pytest.mark.parametrize("kind", WARDENS)
@pytest.mark.parametrize("opening", ["wait", "shout", "attack"])
def test_a_warden_never_kills_a_healthy_hero_unwarned_or_in_one_round(kind, opening):
    for seed, spe in ((1, 3), (2, 18)):
        game = scene("#@m#", m=kind, light="lit", seed=seed, stats={"spe": spe})
        story = kinds(do(game, opening))
        while not {"hurt", "critically_hurt", "died"} & {*story}:
            assert len(story) < 200
            story += ["next", *kinds(do(game, "shout"))]
        last = len(story) - story[::-1].index("next")
        assert "warden_bellows" in story[:last]
        assert "died" not in story


def test_it_is_heard_for_what_it_is_and_to_wind_up():
    game = lair(corridor(9), foe=WARDEN)
    assert [sound.threat for sound in game.view().sounds] == ["deadly"]
    game = lair(corridor(2), foe=WARDEN, light="lit")
    do(game, "wait")
    assert (game.view().sounds[0].story, game.view().foes[0].winding_up) == ("winding_up", True)


def test_its_beat_is_learnt_by_ear_and_forgotten_when_it_dies():
    game = lair("#@.+p...#", p=pacing(3), foe=WARDEN)
    repeat(game, 8, "wait")
    assert sorted(game.chart().beat) == [Cell(x, 1) for x in range(4, 8)]
    enact(game, {"effect": "destruction", "radius": 9})
    assert game.chart().beat == ()


def test_it_can_be_lured_off_its_beat_and_goes_back_to_it():
    game = lair("#@" + "." * 12 + "p..#", p=pacing(2), foe=WARDEN)
    story = follow(game, 1, "pebble") + follow(game, 24)
    assert stages(story) == ["suspicious", "busy"]
    assert min(at.x for _, at in story) == 10
    assert story[-1][1].x >= 14


@pytest.mark.parametrize("kind", WARDENS)
def test_a_shut_door_holds_it(kind):
    game = scene("#@+.m#", m=kind)
    assert "encounter" not in [event.kind for event in repeat(game, 12, "shout")]


def test_a_trap_lames_it_and_holds_it_for_a_while():
    game = lair("#@...^m#", foe=WARDEN, **{"^": lambda at: TrapSpot(at=at, kind="pit")})
    assert "warden_trapped" in kinds(do(game, "shout"))
    (warden,) = group(game).members
    assert (warden.hp < warden.max_hp, game.state.level.traps) == (True, [])
    assert "stun" in warden.conditions


def beyond_its_leash():
    game = lair(corridor(LEASH + 5), foe=WARDEN, light="lit", m=monster(facing="west"))
    group(game).at = Cell(5, 1)
    group(game).state = "hunting"
    return game


def test_it_gives_up_far_from_its_beat():
    game = beyond_its_leash()
    assert count(waiting(game, 6), "foe_gives_up") == 1
    assert (group(game).state, hero(game).hp) == ("busy", 100)


def test_but_cannot_be_shot_at_leisure_from_there():
    game = beyond_its_leash()
    events = [e for _ in range(8) for e in enact(game, {"effect": "bolt", "damage": 1}).events]
    assert count(events, "hurt")


def floors():
    areas = (area for area in content().areas.values() if area.is_generated)
    for area in areas:
        last = area.floors or 26
        for floor in sorted({1, 2, last, *range(3, last, 4)} & {*range(1, last + 1)}):
            if area.danger_on(floor) > 1:
                yield f"{area.id}:{floor}"


@pytest.mark.parametrize("place", list(floors()))
def test_every_level_from_the_second_has_a_warden_and_its_prize_is_told_once(place):
    game = in_town(seed=len(place))
    assert count(go_to(game, place).events, "prize_warded") == 1
    (warden,) = (g for g in game.state.level.groups if g.kind in WARDENS)
    marks = [mark.at for mark in game.chart().marks if mark.kind in ("item", "chest")]
    assert len(warden.members) == 1
    assert any(at.steps_to(warden.beat[0]) == 1 for at in marks)
    assert count(go_to(game, place).events, "prize_warded") == 0


@pytest.mark.parametrize(
    ("habits", "noise", "state"),
    [
        ([], "forward", "suspicious"),
        (["warden"], "forward", "busy"),
        (["warden"], "shout", "suspicious"),
    ],
)
def test_its_own_tread_drowns_footsteps_but_not_a_louder_noise(habits, noise, state):
    game = lair("#@...m#", m=monster(facing="east"), foe={"habits": habits})
    do(game, noise)
    assert group(game).state == state
