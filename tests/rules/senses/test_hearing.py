import pytest

from arion.core.geometry import Cell
from arion.world.blueprint import MonsterSpot
from support.scenes import arena, do, enact, give, kinds, put_on, repeat, scene, strip, truth

NOISY = {"loudness": 12}


def sounds(*rows, **options):
    return arena(*rows, foe=NOISY, **options).view().sounds


def corridor(distance, glyph="m"):
    return f"#@{'.' * (distance - 1)}{glyph}#"


def sleeper(at):
    return MonsterSpot(at=at, kind="dummy", asleep=True)


def test_a_noise_is_told_with_its_volume_type_and_direction_before_its_maker_is_seen():
    game = arena(corridor(11), foe=NOISY)
    assert game.view().foes == ()
    assert "You hear faint rattling to the east, ahead." in [line.text for line in game.log()]
    assert "noise_heard" not in kinds(do(game, "wait"))


@pytest.mark.parametrize("facing", ["north", "east", "south", "west"])
def test_the_eight_bearings_are_of_the_compass_whatever_the_facing(facing):
    rows = ["m..m..m", ".......", ".......", "m..@..m", ".......", ".......", "m..m..m"]
    game = arena(*rows, foe=NOISY, facing=facing)
    assert len({sound.bearing for sound in game.view().sounds}) == 8
    (sound,) = sounds("...m", "....", "....", "@...", facing=facing)
    assert sound.bearing == "north-east"


def test_a_noise_fades_with_distance_and_carries_as_far_as_its_loudness():
    volumes = [[s.volume for s in sounds(corridor(distance))] for distance in (2, 5, 8, 12, 13)]
    assert volumes == [[4], [3], [2], [1], []]


def test_a_door_damps_a_noise_and_rock_damps_it_far_more():
    heard = [sounds(f"#@.{between}m#")[0] for between in ".+#"]
    assert heard[0].volume > heard[1].volume > heard[2].volume
    assert [sound.muffled for sound in heard] == [False, True, True]


def test_sound_goes_round_corners():
    (sound,) = sounds("@##m", ".##.", "....")
    assert not sound.muffled


def test_halflings_and_acute_hearing_reach_further_and_hear_louder():
    assert sounds(corridor(15), hero="halfling:fighter")
    assert sounds(corridor(9), hero="halfling:fighter")[0].volume > sounds(corridor(9))[0].volume
    game = arena(corridor(15), foe=NOISY)
    assert not game.view().sounds
    put_on(game, "amulet_of_acute_hearing")
    assert game.view().sounds


def test_the_deaf_hear_nothing():
    game = arena(corridor(4), foe=NOISY)
    put_on(game, "amulet_of_deafness")
    assert (game.view().deaf, game.view().sounds) == (True, ())


def test_the_deaf_are_told_of_no_sound():
    game = arena("#@m#", foe={"families": ["animal"], "habits": [], "loudness": 9})
    put_on(game, "amulet_of_deafness")
    events = repeat(game, 60, "wait")
    assert "foe_rests" in [event.kind for event in events]
    assert [event.text for event in events if "hear" in event.text] == []


def test_a_ranger_names_what_is_heard():
    assert sounds(corridor(9))[0].source is None
    assert sounds(corridor(9), hero="human:ranger")[0].text.endswith("(a dummy)")


def test_a_noise_is_named_once_its_maker_has_been_seen_making_it():
    game = arena("#m.@.......m#", foe=NOISY)
    assert [sound.source for sound in game.view().sounds] == ["a dummy", "a dummy"]


def test_a_noise_leaves_a_rough_mark_on_the_map_which_fades():
    def echoes(distance):
        return arena(corridor(distance).ljust(14, "#"), foe=NOISY).chart().echoes

    assert echoes(8) == echoes(9) != ()
    game = arena(corridor(9), foe=NOISY)
    truth(game).level.groups[0].state = "disguised"  # and so silent
    do(game, "wait")
    assert 0 < game.chart().echoes[0][1] < 1
    repeat(game, 30, "wait")
    assert game.chart().echoes == ()


@pytest.mark.parametrize(
    ("ahead", "verb", "alerts"),
    [
        (".", "wait", False),
        (".", "forward", False),
        (".", "shout", True),
        ("+", "bash", True),
        ("%", "dig", True),
        ("m", "attack", True),
    ],
)
def test_fighting_bashing_digging_and_shouting_are_heard_where_steps_are_not(ahead, verb, alerts):
    game = arena(f"#m.....@{ahead}.#")
    give(game, "pick")
    do(game, verb)
    assert (truth(game).level.groups[0].state == "suspicious") == alerts


def test_heavy_armour_is_heard_further_than_bare_feet():
    def is_heard(*gear):
        game = strip(arena("#m.....@.#", stats={"str": 30, "dex": 30}))
        for kind in gear:
            put_on(game, kind)
        do(game, "forward")
        return truth(game).level.groups[0].state == "suspicious"

    assert is_heard("plate_armour", "iron_boots")
    assert not is_heard()


def test_a_shout_wakes_a_sleeper_whom_waiting_does_not():
    game = arena(corridor(2, "z"), z=sleeper)
    repeat(game, 20, "wait")
    assert "asleep" in game.view().foes[0].states
    assert "monster_wakes" in kinds(do(game, "shout"))


def test_a_shout_draws_a_monster_to_the_party():
    game = arena(corridor(12), foe={"habits": []})
    do(game, "shout")
    repeat(game, 24, "wait")
    assert game.view().encounter


def test_a_thrown_thing_lures_a_monster_to_where_it_lands():
    game = arena("#@.....", "######.", "######.", "...m...", foe={"habits": []})
    do(game, "fire", give(game, "iron_spike"))
    assert truth(game).level.groups[0].goal == Cell(6, 0)


def test_an_ambusher_is_silent_until_it_springs():
    game = arena(corridor(4), foe=NOISY | {"habits": ["ambushes"]})
    assert not game.view().sounds
    repeat(game, 2, "forward")
    assert game.view().sounds


def test_nothing_attacks_where_no_monster_is():
    game = scene("#@.#")
    enact(game, {"effect": "din", "loudness": 30})
    assert "encounter" not in [event.kind for event in repeat(game, 200, "wait")]
