"""Puts a sound somewhere around the listener's head."""

from typing import NamedTuple

import numpy as np

from arion.core.geometry import Bearing
from arion.ui.audio import waves
from arion.ui.audio.synth import Synth
from arion.ui.audio.waves import Wave

LOUDEST = 4
_GAINS = {1: 0.34, 2: 0.5, 3: 0.72, 4: 1.0}
_TREBLE = {1: 0.35, 2: 0.55, 3: 0.8, 4: 1.0}  # air and corners take the treble first
_ECHOES = {1: 0.55, 2: 0.42, 3: 0.3, 4: 0.18}  # from far off, more arrives by way of the walls
_TREBLE_BEHIND = 0.4
# Dullness alone could be distance, and a low voice has no treble to lose. So what is behind also
# shivers, and is heard again off the wall ahead. Nothing else does either.
_SHIVER_RATE, _SHIVER_DEPTH = 13, 0.9
_SLAP_DELAY, _SLAP_GAIN = 0.19, 0.55
_REAR = (Bearing.SOUTH_EAST, Bearing.SOUTH, Bearing.SOUTH_WEST)
_TREBLE_IN_FAR_EAR = 0.6
_TREBLE_FROM = 1500
_MUFFLED_TREBLE = 0.12
_MUFFLED_FROM = 600
_MUFFLED_GAIN = 0.85
_DULLNESS_MADE_UP = 0.8  # or a dulled hiss would vanish where a dulled growl is untouched
_PAN_ANGLE = 0.66  # radians off an even balance, for a sound straight to one side: about 18 dB
_EAR_DELAY = 0.00065  # seconds that sound takes to round a head
_ECHO_SECONDS = 0.7


class SoundPosition(NamedTuple):
    """Where a sound seems to be."""

    bearing: Bearing = Bearing.NORTH  # relative to the party: north is straight ahead
    volume: int = LOUDEST
    muffled: bool = False


def stone_echo(seconds: float) -> Wave:
    """What each ear hears of a click in a stone passage: two rows, each of unit energy."""
    synth = Synth("stone")

    def tail() -> Wave:
        bright, dark = synth.puff(seconds / 2, 200, 5000), synth.puff(seconds, 120, 1500)
        echo = waves.arrange([(0.018, bright), (0.025, dark)])
        return echo / float(np.linalg.norm(echo))

    return np.array([tail(), tail()])


def place(wave: Wave, spot: SoundPosition) -> Wave:
    """A mono wave as it is heard from `spot`: a row for each sample, left then right."""
    across, behind = spot.bearing.unit
    volume = min(max(spot.volume, 1), LOUDEST)
    echo = stone_echo(_ECHO_SECONDS)
    if is_behind := spot.bearing in _REAR:
        wave = _slapped(wave)
    length = len(wave) + echo.shape[1]
    size = waves.fast_length(length)
    hertz = np.fft.rfftfreq(size, 1 / waves.RATE)

    clear = np.fft.rfft(wave, size)
    treble = _TREBLE[volume] * float(np.interp(behind, (-1, 1), (1, _TREBLE_BEHIND)))
    dull = clear * _shelf(hertz, _TREBLE_FROM, treble)
    if spot.muffled:
        dull *= _shelf(hertz, _MUFFLED_FROM, _MUFFLED_TREBLE)
    weights = waves.sensitivity(hertz)
    dull *= (np.linalg.norm(clear * weights) / np.linalg.norm(dull * weights)) ** _DULLNESS_MADE_UP
    dull *= _GAINS[volume] * (_MUFFLED_GAIN if spot.muffled else 1)

    ears = []
    for side, room in zip((-1, 1), np.fft.rfft(echo, size), strict=True):
        away = max(0.0, -side * across)
        heard = dull * (np.exp(-2j * np.pi * hertz * _EAR_DELAY * away) + _ECHOES[volume] * room)
        # A room favours some pitches in one ear, which must not pull a pure voice off its bearing.
        heard *= np.linalg.norm(dull) / np.linalg.norm(heard)
        heard *= _shelf(hertz, _TREBLE_FROM, 1 - away * (1 - _TREBLE_IN_FAR_EAR))
        gain = np.sin(np.pi / 4 + side * _PAN_ANGLE * across * abs(across) ** 0.5)
        ear = gain * np.fft.irfft(heard, size)[:length]
        ears.append(waves.tapered(_shivering(ear) if is_behind else ear))
    return np.stack(ears, axis=1)


def _slapped(wave: Wave) -> Wave:
    slapped = waves.arrange([(0, wave), (_SLAP_DELAY, _SLAP_GAIN * wave)])
    return slapped * (waves.loudness(wave) / waves.loudness(slapped))


def _shivering(wave: Wave) -> Wave:
    shaken = waves.trembling(wave, _SHIVER_RATE, _SHIVER_DEPTH)
    return shaken * float(np.linalg.norm(wave) / np.linalg.norm(shaken))


def _shelf(hertz: Wave, start: float, treble: float) -> Wave:
    return treble + (1 - treble) * waves.low_pass(hertz, start)
