"""Puts a sound somewhere around the listener's head."""

from typing import NamedTuple

import numpy as np

from arion.core.geometry import Bearing
from arion.formulas.stealth import LOUDEST
from arion.ui.audio import waves
from arion.ui.audio.rooms import Room, echo_of
from arion.ui.audio.synth import Synth
from arion.ui.audio.waves import Wave

_GAINS = {1: 0.34, 2: 0.5, 3: 0.72, 4: 1.0}
_TREBLE = {1: 0.35, 2: 0.55, 3: 0.8, 4: 1.0}  # air and corners take the treble first
_ECHOES = {1: 0.55, 2: 0.42, 3: 0.3, 4: 0.18}  # from far off, more arrives by way of the walls
# Dullness could be distance, and a low voice has no treble to lose. So what is behind is hollow
# instead: it gains and loses by turns up the spectrum, the most where a head favours the rear
# (1 kHz) and the front (400 Hz and 4 kHz). It also shivers, is heard again off the wall ahead,
# and comes on a breath, which gives even a pure squeak something to tell it by.
_HOLLOW = {160: -3, 260: 5, 440: -10, 1000: 8, 1800: -4, 2500: 2, 4000: -11, 6500: 0, 9500: 4}  # dB
_SHIVER_RATE, _SHIVER_SHARPNESS = 13, 2
_SLAP_DELAY, _SLAP_GAIN = 0.19, 0.55
_BREATH_BAND, _BREATH_GAIN, _BREATH_LINGERS = (500, 1300), 0.52, 0.2
_REAR = (Bearing.SOUTH_EAST, Bearing.SOUTH, Bearing.SOUTH_WEST)
_TREBLE_IN_FAR_EAR = 0.6
_TREBLE_FROM = 1500
_MUFFLED_TREBLE = 0.12
_MUFFLED_FROM = 600
_MUFFLED_GAIN = 0.85
_DULLNESS_MADE_UP = 0.8  # or a dulled hiss would vanish where a dulled growl is untouched
_PAN_ANGLE = 0.66  # radians off an even balance, for a sound straight to one side: about 18 dB
_EAR_DELAY = 0.00065  # seconds that sound takes to round a head


class SoundPosition(NamedTuple):
    """Where a sound seems to be."""

    bearing: Bearing = Bearing.NORTH  # relative to the party: north is straight ahead
    volume: int = LOUDEST
    muffled: bool = False


def place(wave: Wave, spot: SoundPosition, room: Room) -> Wave:
    """A mono wave as it is heard from `spot`: a row for each sample, left then right."""
    across, _ = spot.bearing.unit
    volume = min(max(spot.volume, 1), LOUDEST)
    echo = echo_of(room)
    if is_behind := spot.bearing in _REAR:
        wave = _from_behind(wave)
    length = len(wave) + echo.shape[1]
    size = waves.fast_length(length)
    hertz = np.fft.rfftfreq(size, 1 / waves.RATE)

    clear = np.fft.rfft(wave, size)
    weights = waves.sensitivity(hertz)
    dull = clear * _shelf(hertz, _TREBLE_FROM, _TREBLE[volume])
    if spot.muffled:
        dull *= _shelf(hertz, _MUFFLED_FROM, _MUFFLED_TREBLE)
    dull *= (waves.strength(clear * weights) / waves.strength(dull * weights)) ** _DULLNESS_MADE_UP
    dull *= _GAINS[volume] * (_MUFFLED_GAIN if spot.muffled else 1)

    ears, echoes = [], _ECHOES[volume] * room.strength
    for side, walls in zip((-1, 1), np.fft.rfft(echo, size), strict=True):
        away = max(0.0, -side * across)
        heard = dull * (np.exp(-2j * np.pi * hertz * _EAR_DELAY * away) + echoes * walls)
        # A room favours some pitches in one ear, which must not pull a pure voice off its bearing.
        heard *= waves.strength(dull) / waves.strength(heard)
        heard *= _shelf(hertz, _TREBLE_FROM, 1 - away * (1 - _TREBLE_IN_FAR_EAR))
        gain = np.sin(np.pi / 4 + side * _PAN_ANGLE * across * abs(across) ** 0.5)
        ear = gain * np.fft.irfft(heard, size)[:length]
        ears.append(waves.tapered(_shivering(ear) if is_behind else ear))
    return np.stack(ears, axis=1)


def _hollow(hertz: Wave) -> Wave:
    decibels = np.interp(np.log(hertz + 1), np.log(list(_HOLLOW)), list(_HOLLOW.values()))
    return np.asarray(10 ** (decibels / 20))


def _from_behind(wave: Wave) -> Wave:
    """As loud as it was, on small speakers too."""
    hollow = waves.filtered(wave, _hollow)
    slapped = waves.arrange([(0, hollow), (_SLAP_DELAY, _SLAP_GAIN * hollow)])
    slapped = np.pad(slapped, (0, waves.samples(_BREATH_LINGERS)))
    breath = _breath(slapped)
    whole = slapped / waves.laptop_loudness(
        slapped
    ) + _BREATH_GAIN * breath / waves.laptop_loudness(breath)
    return whole * (waves.laptop_loudness(wave) / waves.laptop_loudness(whole))


def _breath(wave: Wave) -> Wave:
    """Air that swells and fades with the wave."""
    seconds, window = len(wave) / waves.RATE, waves.samples(_BREATH_LINGERS)
    energy = np.cumsum(np.pad(wave**2, (window, 0)))
    swell = np.sqrt(np.maximum(energy[window:] - energy[:-window], 0))
    return np.asarray(swell * Synth("breath").air(seconds, *_BREATH_BAND))


def _shivering(wave: Wave) -> Wave:
    shaken = wave * waves.trembling(np.ones(len(wave)), _SHIVER_RATE) ** _SHIVER_SHARPNESS
    return np.asarray(shaken * (waves.loudness(wave) / waves.loudness(shaken)))


def _shelf(hertz: Wave, start: float, treble: float) -> Wave:
    return treble + (1 - treble) * waves.low_pass(hertz, start)
