"""The story that a noise tells, and what standing still adds to it."""

import msgspec
import pytest

from arion.rules.senses.hearing import LISTENING_RANGE, NEAR, STALKING
from arion.world.blueprint import Exit, MonsterSpot
from arion.world.terrain import Terrain
from support.places import go_to
from support.rigging import group, in_dungeon, told
from support.scenes import do, enact, kinds, monster, repeat
from tests.rules.hunting.stalking import corridor, lair, pacing


def sound(game):
    (only,) = game.view().sounds
    return only


def stories(game, turns):
    return {do(game, "wait") and sound(game).story for _ in range(turns)}


def test_a_sleeper_snores_a_guard_keeps_still_and_a_far_patrol_paces():
    assert stories(lair(corridor(5, "z")), 4) == {"snoring"}
    assert stories(lair(corridor(5)), 4) == {"still"}
    game = lair(corridor(NEAR + 2, "p", beyond=3), p=pacing(3))
    repeat(game, 2, "wait")
    assert stories(game, 12) == {"pacing"}


def test_a_noise_is_heard_to_come_closer_which_is_news_once_and_to_go_away():
    game = lair(corridor(12))
    events = [*do(game, "shout").events, *repeat(game, 3, "wait")]
    assert [e.args["story"] for e in events if e.kind == "noise_heard"] == ["closer"]
    assert "coming closer" in sound(game).text
    game = lair(corridor(3, "p", beyond=3), p=pacing(3))
    repeat(game, 2, "wait")
    assert sound(game).story == "away"


@pytest.mark.parametrize(
    ("facing", "side"),
    [("east", "ahead"), ("south", "left"), ("west", "behind"), ("north", "right")],
)
def test_a_noise_and_its_caption_say_on_which_side_it_is(facing, side):
    heard = sound(lair(corridor(9), facing=facing))
    assert (heard.bearing, heard.side) == ("east", side)
    assert side in heard.text


@pytest.mark.parametrize(
    ("foe", "level", "threat"),
    [({}, 1, "fair"), ({"depth": [20, 20]}, 1, "deadly"), ({}, 20, "harmless")],
)
def test_a_noise_tells_of_its_threat_only_one_who_knows_it(foe, level, threat):
    assert sound(lair(corridor(9), foe=foe, level=level)).threat == "unknown"
    assert sound(lair(corridor(9), foe=foe, level=level, hero="human:ranger")).threat == threat


def test_a_mark_goes_when_its_maker_is_seen_or_dies():
    seen, slain = lair("#@+.z#", light="lit"), lair(corridor(4, "z"), foe={"hit_points": 1})
    for game in (seen, slain):
        do(game, "wait")
        assert len(game.chart().echoes) == len(game.chart().lurkers) == 1
    do(seen, "open")
    enact(slain, {"effect": "bolt", "damage": 9})
    assert seen.chart().echoes == slain.chart().echoes == slain.chart().lurkers == ()


def test_standing_still_places_a_near_noise_and_counts_its_makers_until_the_party_moves():
    game = lair(corridor(5, behind=1), m=monster(count=3, facing="east"))
    assert (sound(game).at, sound(game).count) == (None, None)
    do(game, "wait")
    assert (sound(game).at, sound(game).count) == (group(game).at, 3)
    assert [(echo.near, echo.radius) for echo, _ in game.chart().echoes] == [(group(game).at, 0)]
    do(game, "back")
    assert (sound(game).at, game.view().stealth.listening) == (None, False)


@pytest.mark.parametrize(("cells", "is_placed"), [(6, True), (7, False)])
def test_a_sneaking_step_places_the_nearest_noises_but_only_to_begin_sneaking_does_not(
    cells, is_placed
):
    game = lair(corridor(cells - 1, "e", behind=1))
    do(game, "sneak")
    assert sound(game).at is None
    do(game, "back")
    assert (sound(game).at == group(game).at) == is_placed


def test_what_lies_in_wait_is_found_only_by_standing_still():
    game = lair(corridor(3, "e", behind=1), foe={"habits": ["ambushes"]})
    do(game, "sneak")
    do(game, "back")
    assert game.view().sounds == ()
    do(game, "wait")
    assert sound(game).at == group(game).at


def test_rangers_and_halflings_place_noises_from_further():
    def places(hero, cells):
        game = lair(corridor(cells, "e"), hero=hero)
        do(game, "wait")
        return sound(game).at is not None

    assert places("human:fighter", LISTENING_RANGE)
    heroes = ("human:fighter", "human:ranger", "halfling:fighter")
    assert [places(hero, LISTENING_RANGE + 1) for hero in heroes] == [False, True, True]


def test_standing_still_hears_past_a_door():
    game = lair("#@+.e#", foe={"loudness": 2})
    assert game.view().sounds == ()
    do(game, "wait")
    assert (sound(game).at, sound(game).muffled) == (group(game).at, True)


def test_a_mimic_fools_all_but_a_close_listener():
    game = lair(corridor(5, "e"), foe={"mimics": "giant_rat"}, hero="human:ranger")
    assert sound(game).kind == "giant_rat"
    do(game, "wait")
    assert sound(game).kind == "dummy"


def test_a_mimic_once_unmasked_fools_nobody_again():
    game = lair(corridor(5, "e", behind=3), foe={"mimics": "giant_rat"}, hero="human:ranger")
    assert "noise_heard" in kinds(do(game, "wait"))
    repeat(game, 3, "back")
    assert (sound(game).at, sound(game).kind) == (None, "dummy")


def test_a_warden_is_heard_to_come_and_go_from_however_far():
    game = lair(corridor(NEAR + 9, "p", beyond=3), p=pacing(3), foe={"habits": ["warden"]})
    repeat(game, 2, "wait")
    assert stories(game, 20) == {"closer", "away"}


def marked_guard(glyph="e", **options):
    """Placed by ear, after which the party has stopped listening."""
    game = lair(corridor(5, glyph, behind=2, beyond=40), **options)
    do(game, "wait")
    do(game, "back")
    assert [lurker.at for lurker in game.chart().lurkers] == [group(game).at]
    return game


@pytest.mark.parametrize("cells", [2, 39])
def test_a_guards_mark_goes_when_it_is_heard_elsewhere_or_not_at_all(cells):
    game = marked_guard()
    group(game).at = group(game).at._replace(x=group(game).at.x + cells)
    do(game, "turn_left")
    assert game.chart().lurkers == ()


def test_the_mark_stays_while_its_place_is_out_of_earshot():
    game = marked_guard(foe={"loudness": 2})
    group(game).at = group(game).at._replace(x=30)
    do(game, "turn_left")
    assert game.chart().lurkers


def test_a_sleepers_mark_wakes_when_the_snoring_stops():
    game = marked_guard("z")
    assert game.chart().lurkers[0].asleep
    group(game).state = "busy"
    do(game, "turn_left")
    assert not game.chart().lurkers[0].asleep


def test_a_stalker_is_silent_until_it_is_close():
    def is_heard(cells):
        return bool(lair(corridor(cells, "e"), foe={"habits": ["stalks"]}).view().sounds)

    assert (is_heard(STALKING), is_heard(STALKING + 1)) == (True, False)


def on_a_ladder(seed, terrain=Terrain.LADDER_DOWN, depth=2):
    game = in_dungeon(depth, seed)
    ladders = game.state.level.find(terrain)
    game.state.party.at = next(at for at in ladders if not game.state.level.fitting(at, Exit))
    return game


@pytest.mark.parametrize(
    ("terrain", "verb", "way"),
    [(Terrain.LADDER_DOWN, "down", "below"), (Terrain.LADDER_UP, "up", "above")],
)
def test_standing_on_a_ladder_hears_what_waits_at_its_other_end(terrain, verb, way):
    game = on_a_ladder(1, terrain, depth=3)
    do(game, verb)
    there, foot = game.state.level, game.view().at
    there.groups = lair(
        corridor(2), m=lambda at: MonsterSpot(at=at, kind="giant_rat")
    ).state.level.groups
    there.groups[0].at = next(at for at in foot.neighbours() if there.terrain(at) is Terrain.FLOOR)
    there.groups[0].state = "asleep"
    do(game, "up" if verb == "down" else "down")
    (heard,) = told(do(game, "wait"), "heard_past_ladder")
    assert (heard.args["way"], heard.amount) == (way, 1)
    there.groups.clear()
    assert "quiet_past_ladder" in kinds(do(game, "wait"))


@pytest.mark.parametrize("seed", [1, 2])
def test_listening_past_a_ladder_neither_changes_the_level_there_nor_counts_as_a_visit(seed):
    listener, other = on_a_ladder(seed), on_a_ladder(seed)
    assert {"heard_past_ladder", "quiet_past_ladder"} & {
        e.kind for e in repeat(listener, 3, "wait")
    }
    repeat(other, 3, "wait", choice="rest")
    assert (listener.charts(), listener.state.party.deepest) == (other.charts(), 2)
    assert do(listener, "down") == do(other, "down")
    # These alone tell of the listening.
    listener.state.journal, listener.state.alarms = other.state.journal, other.state.alarms
    assert msgspec.json.encode(listener.state) == msgspec.json.encode(other.state)


def test_a_region_that_has_only_been_listened_to_still_greets_the_party():
    game = on_a_ladder(1, depth=5)
    do(game, "wait")
    greeting = game.content.regions[game.content.main_dungeon.region_on(6)].greeting
    assert greeting in [event.kind for event in go_to(game, 6).events]
