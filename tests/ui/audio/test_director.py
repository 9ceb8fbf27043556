import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from arion.core.geometry import BEARINGS, DIRECTIONS, Bearing, Cell, Direction
from arion.ui.audio import director
from arion.ui.audio.director import (
    EffectDirector,
    MusicDirector,
    NoiseDirector,
    dins_of,
    room_of,
    track_of,
)
from arion.ui.audio.rooms import CHAMBER, HALL, PASSAGE, ROOMS
from arion.world.blueprint import Masker, SurfaceSpot
from arion.world.events import Event
from support.scenes import arena, content, do, give, scene

KEY_REPEAT = 0.08


def events(*cues, at=None):
    return [Event(kind="test", text="", cue=cue, at=at) for cue in cues]


def gaps(plan):
    return [round(later.due - earlier.due, 6) for earlier, later in pairwise(plan)]


def hold_key(views):
    """The noises that get to start, when each view follows the last at a held key's pace."""
    noises = NoiseDirector()
    return [
        timed
        for index, moment in enumerate(views)
        for timed in noises.plan(moment, index * KEY_REPEAT)
        if timed.due <= (index + 1) * KEY_REPEAT
    ]


def test_the_loudest_three_noises_take_turns(view, sound):
    names = ["roaring", "hissing", "clanking", "buzzing"]
    plan = NoiseDirector().plan(view(*map(sound, names)), now=0)
    assert [clip.noise for _, clip in plan] == names[:3]
    assert min(gaps(plan)) >= director.NOISE_GAP


def test_a_held_key_neither_repeats_nor_starves_noises(view, sound):
    played = hold_key([view(sound("roaring"), sound("hissing"))] * 25)
    assert [clip.noise for _, clip in played] == ["roaring", "hissing"]


@pytest.mark.parametrize("seed", range(10))
def test_noises_never_crowd_whatever_the_party_does(seed, view, sound):
    pick = random.Random(seed).choice

    def anything():
        sounds = [
            sound(pick(["roaring", "hissing"]), pick(BEARINGS), pick([1, 4])) for _ in range(3)
        ]
        return view(*sounds, facing=pick(DIRECTIONS))

    played = hold_key([anything() for _ in range(100)])
    assert len(played) > 5
    assert min(gaps(played)) >= director.NOISE_GAP


def test_a_noise_is_heard_anew_after_turning_or_coming_closer_or_a_rest(view, sound):
    def again(moment, now):
        noises = NoiseDirector()
        noises.plan(view(sound()), now=0)
        return [clip.spot.bearing for _, clip in noises.plan(moment, now)]

    assert again(view(sound()), now=1) == []
    assert again(view(sound(), facing=Direction.WEST), now=1) == [Bearing.NORTH]
    assert again(view(sound(volume=4)), now=1) == [Bearing.WEST]
    assert again(view(sound()), now=3) == [Bearing.WEST]


def test_the_blows_of_a_round_follow_one_another(view):
    plan = EffectDirector().plan(view(), events("hit", None, "miss", "hurt"), now=0)
    assert [clip.cue for _, clip in plan] == ["hit", "miss", "hurt"]
    assert gaps(plan) == [director.BLOW_GAP] * 2


def test_effects_keep_up_with_a_held_key_but_death_is_always_heard(view):
    effects = EffectDirector()
    for index in range(30):
        now = index * KEY_REPEAT
        plan = effects.plan(view(), events("hit", "hurt", "miss", "parry"), now)
        assert all(due <= now + director.MAX_LAG for due, _ in plan)
    assert effects.plan(view(), events("hit", "hurt", "death"), now)[-1].clip.cue == "death"


def test_steps_vary_and_a_run_of_them_is_one(view):
    effects = EffectDirector()
    [first], [second] = (effects.plan(view(), events("step", "step"), now) for now in (0, 1))
    assert first.clip.render()[:2000].tolist() != second.clip.render()[:2000].tolist()


def test_an_event_elsewhere_comes_from_there(view):
    [(_, clip)] = EffectDirector().plan(
        view(facing=Direction.EAST), events("door_open", at=Cell(5, 1)), now=0
    )
    assert (clip.spot.bearing, clip.spot.volume) == (Bearing.WEST, 3)


def test_deafness_silences_the_world(view, sound):
    deaf = view(sound(), deaf=True)
    plan = EffectDirector().plan(deaf, events("step", "hit", "level_up"), now=0)
    assert [clip.cue for _, clip in plan] == ["level_up"]
    assert NoiseDirector().plan(deaf, now=0) == []
    assert track_of(deaf) is None


def test_night_is_heard_only_in_the_open_and_rain_over_all(view):
    assert track_of(view(region="forest", weather="rain")) == "rain"
    assert track_of(view(region="shore", weather="mist")) == "shore"
    assert track_of(view(region="town", daylight=1.0)) == "town"
    assert track_of(view(region="town", daylight=0.0)) == "town_night"
    assert track_of(view(region="abyss", daylight=0.0)) == "abyss"


def test_a_regions_look_chooses_its_music(view):
    def chosen(**changes):
        return MusicDirector().choose(view(**changes), ())

    isle = replace(content().regions["town"].look, music="isle")
    assert chosen(region="town", daylight=1.0) == "town"
    assert chosen(region="town") == "town_night"
    assert chosen(look=isle) == "isle"
    assert chosen(region="sewers") is None
    assert chosen(region="town", dead=True) is None


BOSSES = [kind.id for kind in content().monsters.values() if "boss" in kind.habits]


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_has_music_until_it_is_slain_or_left_behind(boss, view):
    foes = scene("#@.b#", b=boss).view().foes
    awake = tuple(replace(foe, mood="awake") for foe in foes)
    music = MusicDirector()
    assert music.choose(view(foes=tuple(replace(foe, mood="asleep") for foe in foes)), ()) is None
    assert music.choose(view(foes=awake), events("slay")) == "boss"
    assert music.choose(view(turn=5), ()) == "boss"
    assert music.choose(view(turn=50), ()) is None
    music.choose(view(foes=awake), ())
    assert music.choose(view(turn=1), events("slay")) is None


def test_the_ending_plays_where_the_game_is_won_and_for_a_hero_who_retires(view):
    music = MusicDirector()
    assert music.choose(view(won=True), [Event(kind="victory", text="")]) == "ending"
    assert music.choose(view(won=True, turn=99), ()) == "ending"
    assert music.choose(view(won=True, level="dungeon 2"), ()) is None
    assert music.choose(view(won=True, dead=True, retired=True), ()) == "ending"


@pytest.mark.parametrize(
    ("rows", "size"),
    [
        (["#...@...#"], PASSAGE),
        (["###.###", "#..@..#", "###.###"], PASSAGE),
        (["#...#", "#.@.#", "#...#"], CHAMBER),
        ([*["#.......#"] * 3, "#...@...#", *["#.......#"] * 3], HALL),
    ],
)
def test_the_echo_is_as_large_as_the_space(rows, size):
    wall = "#" * len(rows[0])
    game = scene(wall, *rows, wall)
    view = game.view()
    assert room_of(view, game.chart()) == ROOMS[view.look.ambience].scaled(size)


def clips(game, verb, item=None):
    outcome = do(game, verb, item)
    return [clip for _, clip in EffectDirector().plan(game.view(), outcome.events, now=0)]


def test_a_new_story_is_heard_at_once(view, sound):
    noises = NoiseDirector()
    noises.plan(view(sound(story="snoring")), now=0)
    [(_, clip)] = noises.plan(view(sound(story="closer")), now=1)
    assert clip.story == "closer"


def test_a_warden_is_heard_as_huge():
    game = arena("#@.....m#", foe={"loudness": 12, "habits": ["stationary", "warden"]})
    [(_, clip)] = NoiseDirector().plan(game.view(), now=0)
    assert clip.huge


def winding_up(row, **options):
    smash = {
        "wind_up": {"noise": "grunting", "marks": "sight"},
        "effects": [{"effect": "harm", "damage": "1d2"}],
    }
    game = arena(row, foe={"noise": "hissing", "moves": {"smash": smash}}, **options)
    outcome = next(o for o in (do(game, "wait") for _ in range(9)) if game.view().wind_ups)
    return game.view(), outcome.events


@pytest.mark.parametrize("row", ["#m@#", "#m...@#"], ids=["seen", "in the dark"])
def test_a_wind_up_is_heard_in_the_noise_that_it_names_and_from_its_side(row):
    moment, happened = winding_up(row, facing="north")
    [(_, voice)] = NoiseDirector().plan(moment, now=0)
    assert (voice.noise, voice.story) == ("grunting", "winding_up")
    [cue] = [c for _, c in EffectDirector().plan(moment, happened, now=0) if c.cue == "wind_up"]
    side = moment.wind_ups[0].bearing.relative_to(moment.facing)
    assert cue.spot.bearing == voice.spot.bearing == side


def test_a_wind_up_is_not_lost_at_the_end_of_a_long_round(view):
    blows = events("hit", "hurt", "miss", "parry") * 3
    assert EffectDirector().plan(view(), blows + events("wind_up"), now=0)[-1].clip.cue == "wind_up"


def test_a_wardens_warning_does_not_sound_like_a_wind_up(view, sound):
    [(_, clip)] = NoiseDirector().plan(view(sound(story="winding_up", huge=True)), now=0)
    assert clip.story == "still"


def test_a_step_takes_its_sound_from_the_floor_and_the_gait():
    game = scene("#@g.~#", g=lambda at: SurfaceSpot(at=at, kind="gravel"))
    [gravel], _ = clips(game, "forward"), do(game, "sneak")
    [stone], [water] = clips(game, "forward"), clips(game, "forward")
    assert [(step.cue, step.surface, step.sneaking) for step in (gravel, stone, water)] == [
        ("step", "gravel", False),
        ("step", "", True),
        ("splash", "", True),
    ]


def test_a_pebble_clatters_where_it_lands():
    [clip] = clips(scene("#@......#"), "pebble")
    assert (clip.cue, clip.spot.bearing, clip.spot.volume) == ("clatter", Bearing.NORTH, 2)


def test_a_slow_match_fizzes_where_it_was_left_and_then_bangs():
    game = scene("#@......#")
    do(game, "use", give(game, "slow_match", known=True))
    do(game, "forward")
    [fuse] = dins_of(game.view())
    assert (fuse.kind, fuse.spot.bearing) == ("fuse", Bearing.SOUTH)
    [bang] = [clip for _ in range(14) for clip in clips(game, "wait")]
    assert (bang.cue, bang.spot.bearing) == ("bang", Bearing.SOUTH)
    assert dins_of(game.view()) == ()


def test_a_rattle_and_a_forge_are_heard_from_their_places():
    game = scene("#f......@....#", f=lambda at: Masker(at=at, kind="forge"))
    do(game, "use", give(game, "clockwork_rattle", known=True))
    do(game, "turn_left")
    heard = [(din.kind, din.spot.bearing, din.spot.volume) for din in dins_of(game.view())]
    assert heard == [("racket", Bearing.EAST, 3), ("forge", Bearing.WEST, 2)]


def test_the_hunt_is_heard_from_afar(view):
    cry = Event(kind="hunters_sent", text="", cue="horn", args={"bearing": Bearing.SOUTH})
    [(_, clip)] = EffectDirector().plan(view(facing=Direction.EAST), [cry], now=0)
    assert (clip.spot.bearing, clip.spot.volume) == (Bearing.EAST, director.AFAR_VOLUME)
