from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest

from arion.ui.audio.ambience import TRACKS, ambience
from arion.ui.audio.library import NoiseClip
from arion.ui.audio.music.composing import verses, voiced
from arion.ui.audio.music.instruments import bell, flute, harp, horn, lute, viol
from arion.ui.audio.music.notation import is_in_chord
from arion.ui.audio.music.performing import performed
from arion.ui.audio.music.pieces import PIECES
from arion.ui.audio.rooms import HALL, ROOMS
from arion.ui.audio.synth import Synth
from arion.ui.audio.voices import VOICES
from arion.ui.audio.waves import RATE
from tools.hearing import FAINTEST, decibels, joined, level, margin, moments

FADE = 2 * RATE


@cache
def bed(track):
    """Two stretches, and so one seam."""
    stereo = joined(ambience(track, range(2)))[FADE:-FADE]
    return stereo, moments(stereo)[4:-6]


@cache
def sample(name):
    """The fullest phrase of its first verse."""
    stereo = performed(next(verses(PIECES[name]))[2], Synth(name))
    return stereo, moments(stereo)


@pytest.mark.parametrize("track", TRACKS)
def test_a_bed_is_audible_on_a_laptop_and_nothing_in_it_stands_out_or_to_one_side(track):
    stereo, bands = bed(track)
    assert -41 < level(bands, "ambience") < -36
    assert np.abs(stereo).max() < 0.5
    levels = decibels(bands.sum(axis=1))
    assert np.abs(levels - np.median(levels)).max() < 7
    left, right = decibels((stereo**2).reshape(-1, RATE // 2, 2).sum(axis=1)).T
    assert np.abs(left - right).max() < 4


@pytest.mark.parametrize("track", TRACKS)
def test_a_bed_does_not_loop(track):
    mono = bed(track)[0].sum(axis=1)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(mono, 2 * len(mono))) ** 2)
    assert likeness[RATE : len(mono)].max() < 0.15 * likeness[0]


def test_every_place_has_its_own_bed():
    spectra = [decibels(bed(track)[1].mean(axis=0)) for track in TRACKS]
    assert min(np.std(one - other) for one, other in combinations(spectra, 2)) > 2


@pytest.mark.parametrize("noise", VOICES)
def test_no_bed_and_no_music_masks_the_faintest_noise(noise):
    longest = max(ROOMS.values()).scaled(HALL)  # its echo spreads a noise the thinnest
    music = ("music", np.concatenate([sample(name)[1] for name in PIECES]))
    for spot in FAINTEST:
        for track in TRACKS:
            assert margin(NoiseClip(noise, spot), longest, ("ambience", bed(track)[1]), music) > 5


@pytest.mark.parametrize("name", PIECES)
def test_music_is_audible_on_a_laptop_and_neither_clips_nor_clicks(name):
    stereo, bands = sample(name)
    assert -37 < level(bands, "music") < -28
    assert np.abs(stereo).max() < 0.7
    assert np.abs(stereo[[0, -1]]).max() < 0.001
    # No instrument reaches the top of the spectrum, but a click would.
    hertz = np.fft.rfftfreq(len(stereo), 1 / RATE)
    top = np.fft.irfft(np.fft.rfft(stereo[:, 0]) * np.clip(hertz / 1000 - 10.5, 0, 1))
    assert np.abs(top).max() < 0.004


@pytest.mark.parametrize("instrument", [bell, flute, harp, horn, lute, viol])
def test_an_instrument_is_in_tune(instrument):
    spectrum = np.abs(np.fft.rfft(instrument(Synth("tuning"), 440, 1), 4 * RATE))
    harmonic = spectrum.argmax() / 4 / 440
    assert harmonic == pytest.approx(round(harmonic), rel=0.004)


@pytest.mark.parametrize("name", PIECES)
def test_a_theme_fills_its_bars_agrees_with_its_chords_and_comes_home(name):
    piece = PIECES[name]
    bars = [bar for phrase in piece.theme for bar in phrase]
    assert {sum(step.beats for step in bar.tune) for bar in bars} == {piece.beats}
    assert all(is_in_chord(bar.degrees[0], bar.chord) for bar in bars)
    for chord in {bar.chord for bar in bars}.union(*piece.journeys):
        assert piece.pitch(chord + 4) - piece.pitch(chord) == 7, "no diminished chord"
    assert (piece.pitch(bars[-1].degrees[-1]) - piece.tonic) % 12 == 0


@pytest.mark.parametrize("name", PIECES)
def test_the_voices_move_smoothly_and_not_in_fifths_or_octaves(name):
    piece = PIECES[name]
    chords = [bar.chord for phrase in piece.theme for bar in phrase]
    for before, after in pairwise(voiced(piece, chords)):
        moves = np.subtract(after, before)
        assert np.abs(moves[1:]).max() <= 7
        for low, high in combinations(range(4), 2):
            is_perfect = (before[high] - before[low]) % 12 in (0, 7)
            assert not (is_perfect and moves[low] == moves[high] != 0)


@pytest.mark.parametrize("name", PIECES)
def test_it_keeps_to_its_mode_and_repeats_no_phrase_within_five_minutes(name):
    piece, passages = PIECES[name], []
    composer = verses(piece)
    while sum(passage.seconds for passage in passages) < 400:
        passages += next(composer)
    now, heard = 0, {}
    for passage in passages:
        assert now - heard.get(passage.notes, -np.inf) > 300
        heard[passage.notes] = now
        now += passage.seconds
    pitches = {note.pitch for passage in passages for note in passage.notes}
    assert {(pitch - piece.tonic) % 12 for pitch in pitches} == set(piece.mode)
    assert max(pitches) <= piece.pitch(piece.compass[-1] + 2)
