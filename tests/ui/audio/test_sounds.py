from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from arion.content.vocabulary import Cue, Noise
from arion.core.geometry import BEARINGS, DIRECTIONS, Bearing
from arion.ui.audio.dins import DINS
from arion.ui.audio.director import NoiseDirector
from arion.ui.audio.effects import FOOTFALLS, Click
from arion.ui.audio.library import ClickClip, CueClip, DinClip, NoiseClip
from arion.ui.audio.positioning import SoundPosition
from arion.ui.audio.rooms import HALL, PASSAGE, PLAIN_ROOM, ROOMS
from arion.ui.audio.waves import RATE, loudness
from tools import hearing

NOISES = get_args(Noise)
CLIPS = [
    *map(NoiseClip, NOISES),
    *map(CueClip, get_args(Cue)),
    *map(ClickClip, get_args(Click)),
]


def rendered(clip):
    return hearing.rendered(clip, PLAIN_ROOM)


def level(stereo):
    return 20 * np.log10(np.hypot(*map(loudness, stereo.T)))


def leftness(stereo):
    left, right = np.linalg.norm(stereo, axis=0)
    return 20 * np.log10(left / right)


def brightness(stereo):
    power = (np.abs(np.fft.rfft(stereo, 2 * RATE, axis=0)) ** 2).sum(axis=1)
    return np.average(np.arange(len(power)), weights=power)


def fingerprint(stereo, frames=36):
    """A coarse spectrogram of unit length: twentieths of a second by half octaves."""
    size = RATE // 20
    mono = np.pad(stereo.sum(axis=1), (0, frames * size))[: frames * size]
    power = np.abs(np.fft.rfft(mono.reshape(frames, size) * np.hanning(size))) ** 2
    bands = np.sqrt(np.add.reduceat(power, np.geomspace(4, 400, 14).astype(int), axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def shiver(stereo):
    """How deeply its power swings thirteen times a second."""
    power = (stereo**2).sum(axis=1)
    return abs(power @ np.exp(-2j * np.pi * 13 * np.arange(len(power)) / RATE)) / power.sum()


def growth(stereo):
    """Decibels from the first half of a voice to the second, leaving out the room's echo."""
    first, second = map(np.linalg.norm, np.array_split(stereo[: -int(0.7 * RATE)], 2))
    return 20 * np.log10(second / first)


def most_alike(prints):
    return max((prints[a] @ prints[b], a, b) for a, b in combinations(prints, 2))


@pytest.mark.parametrize("clip", CLIPS, ids=lambda clip: clip[0])
def test_a_sound_is_audible_and_clean(clip):
    stereo = rendered(clip)
    assert 0.02 < np.abs(stereo).max() < 0.5
    assert np.abs(stereo.mean(axis=0)).max() < 0.001
    assert np.abs(stereo[[0, -1]]).max() < 0.0001


def test_voices_are_equally_loud():
    levels = [level(rendered(NoiseClip(noise))) for noise in NOISES]
    assert max(levels) - min(levels) < 2


def test_no_two_voices_are_alike():
    assert (
        most_alike({noise: fingerprint(rendered(NoiseClip(noise))) for noise in NOISES})[0] < 0.85
    )


def test_no_two_effects_are_alike():
    assert most_alike({cue: fingerprint(rendered(CueClip(cue))) for cue in get_args(Cue)})[0] < 0.97


@pytest.mark.parametrize("noise", NOISES)
def test_a_voice_is_nearer_its_other_take_than_any_other_voice(noise):
    take = fingerprint(rendered(NoiseClip(noise, take=1)))
    assert max(NOISES, key=lambda other: take @ fingerprint(rendered(NoiseClip(other)))) == noise


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_a_sound_on_the_left_is_louder_on_the_left(facing, view, sound):
    def heard(direction):
        moment = view(sound(bearing=Bearing(direction.value)), facing=facing)
        [(_, clip)] = NoiseDirector().plan(moment, now=0)
        return leftness(rendered(clip))

    assert heard(facing.left) > 12
    assert heard(facing.right) < -12
    assert abs(heard(facing)) < 0.5
    assert abs(heard(facing.opposite)) < 0.5


@pytest.mark.parametrize("noise", ["humming", "hissing"])
def test_a_diagonal_lies_between_the_middle_and_the_side(noise):
    ahead, diagonal, side = (
        leftness(NoiseClip(noise, SoundPosition(bearing, volume=1)).render())
        for bearing in BEARINGS[:3]
    )
    assert ahead - 5 > diagonal > side + 5


def test_a_sound_reaches_the_near_ear_first():
    left, right = NoiseClip("crackling", SoundPosition(Bearing.WEST)).render().T
    lag = max(range(-30, 30), key=lambda lag: np.roll(left, lag) @ right)
    assert 0.0005 < lag / RATE < 0.0008


@pytest.mark.parametrize("noise", NOISES)
def test_muffled_is_duller_and_quieter(noise):
    clear, muffled = (
        rendered(NoiseClip(noise)),
        NoiseClip(noise, SoundPosition(muffled=True)).render(),
    )
    assert brightness(muffled) < brightness(clear)
    assert level(clear) - 7 < level(muffled) < level(clear)


@pytest.mark.parametrize("noise", NOISES)
def test_behind_is_neither_another_take_nor_far_ahead(noise):
    takes, from_ahead, from_far_ahead = hearing.placings(noise)
    assert from_ahead.whole >= 3 * takes.whole
    assert from_far_ahead.whole >= from_ahead.whole
    assert min(from_ahead.spectrum, from_far_ahead.spectrum) > 2.5


@pytest.mark.parametrize("noise", NOISES)
def test_every_voice_shivers_from_behind_and_only_from_there(noise):
    behind = rendered(NoiseClip(noise, SoundPosition(Bearing.SOUTH)))
    assert shiver(behind) > 0.5
    assert shiver(rendered(NoiseClip(noise))) < 0.35
    assert abs(level(behind) - level(rendered(NoiseClip(noise)))) < 2


def test_distance_does_not_pass_for_behind_nor_hide_it():
    far = {way: NoiseClip("humming", SoundPosition(way, 1, True)).render() for way in BEARINGS}
    assert [way for way in far if shiver(far[way]) > 0.2] == list(BEARINGS[3:6])


@pytest.mark.parametrize("noise", ["footsteps", "humming", "squeaking"])
def test_a_voice_swells_as_it_comes_and_fades_as_it_goes(noise):
    closer, away = (NoiseClip(noise, story=story).render() for story in ("closer", "away"))
    assert growth(closer) - 4 > growth(rendered(NoiseClip(noise))) > growth(away) + 4


def test_each_story_has_a_sound_of_its_own():
    stories = ("still", "snoring", "closer", "away", "winding_up")
    prints = {story: fingerprint(NoiseClip("rattling", story=story).render()) for story in stories}
    assert most_alike(prints)[0] < 0.85


def test_a_warden_is_deeper_and_longer_than_its_kin():
    warden, kin = NoiseClip("clanking", huge=True).render(), rendered(NoiseClip("clanking"))
    assert brightness(warden) < 0.6 * brightness(kin)
    assert len(warden) > len(kin) + RATE / 2


def test_steps_are_as_loud_as_their_floors_and_softer_when_sneaking():
    floors = ["carpet", "moss", "", "gravel", "bones"]
    steps = {floor: rendered(CueClip("step", surface=floor)) for floor in floors}
    assert sorted(steps, key=lambda floor: level(steps[floor])) == floors
    assert FOOTFALLS["shingle"] == FOOTFALLS["gravel"]
    assert most_alike({floor: fingerprint(step) for floor, step in steps.items()})[0] < 0.9
    assert level(CueClip("step", sneaking=True).render()) < level(steps[""]) - 6


@pytest.mark.parametrize("kind", DINS)
def test_a_din_comes_from_its_side_and_has_no_gap_where_it_loops(kind):
    stereo = DinClip(kind, SoundPosition(Bearing.EAST)).render()
    assert leftness(stereo) < -12
    assert stereo[-RATE // 20 :].std() > 0.1 * stereo.std()
    assert level(stereo) < level(rendered(NoiseClip("growling"))) - 3


def test_each_step_further_off_is_quieter_and_duller():
    far_to_near = [
        NoiseClip("rattling", SoundPosition(volume=volume)).render() for volume in (1, 2, 3, 4)
    ]
    assert np.diff([level(each) for each in far_to_near]).min() > 2
    assert np.diff([brightness(each) for each in far_to_near]).min() > 0


def ringing(room):
    """Seconds until all but a ten-thousandth of a knock has been heard."""
    energy = np.cumsum((CueClip("bump").render(room) ** 2).sum(axis=1))
    return np.searchsorted(energy, 0.9999 * energy[-1]) / RATE


def test_each_region_and_each_size_of_space_has_its_own_echo():
    regions = ["town", "catacombs", "deep_mines", "sewers", "black_keep", "abyss"]
    assert sorted(ROOMS, key=lambda region: ringing(ROOMS[region])) == regions
    assert ringing(ROOMS["sewers"].scaled(HALL)) > 1.6 * ringing(ROOMS["sewers"].scaled(PASSAGE))


@pytest.mark.parametrize("region", ROOMS)
def test_no_echo_hides_a_bearing(region):
    hall = ROOMS[region].scaled(HALL)
    ahead, behind, left = (
        NoiseClip("rattling", SoundPosition(way, 1)).render(hall)
        for way in (Bearing.NORTH, Bearing.SOUTH, Bearing.WEST)
    )
    assert shiver(behind) > 0.5 > 0.35 > shiver(ahead)
    assert leftness(left) > 12
