"""The band. Each plays a pitch in hertz for some seconds, and may ring on after them."""

from collections.abc import Callable, Iterable

import numpy as np

from arion.ui.audio import waves
from arion.ui.audio.synth import Synth
from arion.ui.audio.waves import Wave

Instrument = Callable[[Synth, float, float], Wave]

_HIGHEST = waves.RATE * 0.4
_CYCLE = 4096  # samples in the table of one cycle
_VIOL_BODY = ((290, 70, 1.0), (480, 110, 0.9), (1100, 350, 0.5), (2400, 700, 0.45))
# Unlike a church bell, it has no minor third to quarrel with the chord.
_HANDBELL = ((1, 1, 3.2), (1.003, 0.4, 2.6), (2, 0.12, 1.6), (3.01, 0.45, 1.3), (5.42, 0.14, 0.4))
_SKIN = ((1, 1, 1), (1.59, 0.8, 0.7), (2.14, 0.8, 0.6), (2.65, 0.6, 0.45), (3.5, 0.5, 0.3))


def _partials(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Each a pitch, a strength, and the seconds in which it falls by 40 dB."""
    time = waves.clock(seconds).astype(np.float32)
    whole = np.zeros_like(time)
    for pitch, strength, life in partials:
        if pitch < _HIGHEST:
            span = time[: waves.samples(1.6 * life)]
            angle, fall = np.float32(2 * np.pi * pitch), np.float32(-4.6 / life)
            whole[: len(span)] += np.float32(strength) * np.sin(angle * span) * np.exp(fall * span)
    return waves.tapered(waves.unit(whole), 0.003, min(0.25, seconds / 2))


def _string(pitch: float, seconds: float, life: float, place: float, hardness: float) -> Wave:
    """Plucked at `place` along its length. Stiffness sharpens its overtones, which die first."""
    partials = (
        (
            pitch * n * (1 + 0.00004 * n * n),
            np.sin(np.pi * n * place) / n ** (2 - hardness),
            life / (1 + 0.35 * (n - 1) + pitch * n / 4000),
        )
        for n in range(1, 15)
    )
    return _partials(min(life, seconds + 0.3), partials)


def harp(s: Synth, pitch: float, seconds: float) -> Wave:
    return _string(pitch, seconds, 3.6, s.near(0.28), 0.55)


def lute(s: Synth, pitch: float, seconds: float) -> Wave:
    string = _string(pitch, seconds, 2.2, s.near(0.15), 0.85)
    return waves.mix(string, 0.06 * s.puff(0.02, 900, 4000))


def bell(s: Synth, pitch: float, seconds: float) -> Wave:
    partials = ((2 * pitch * ratio, s.near(level), life) for ratio, level, life in _HANDBELL)
    return 0.8 * _partials(min(3.2, seconds + 1.2), partials)


def drum(s: Synth, pitch: float, seconds: float) -> Wave:
    """A frame drum, with enough slap to carry on small speakers."""
    skin = _partials(seconds, ((pitch * r, s.near(a, 0.2), seconds * t) for r, a, t in _SKIN))
    return waves.mix(skin, 0.45 * s.puff(0.07, 300, 2200))


def _held(s: Synth, pitch: float, seconds: float, harmonics: Wave, vibrato: float) -> Wave:
    """A steady note, whose vibrato comes in as a player's does: once the note has settled."""
    spectrum = np.concatenate([[0], harmonics[: int(_HIGHEST / pitch)]])
    cycle = waves.unit(np.fft.irfft(-1j * spectrum, _CYCLE))
    time = waves.clock(seconds).astype(np.float32)
    wobble = np.sin(2 * np.pi * s.near(5.1) * time) * np.clip(2 * time - 0.5, 0, 1)
    bend = 1 + vibrato * wobble + 0.0012 * s.wander(seconds, 9)
    places = np.cumsum(bend * (pitch * _CYCLE / waves.RATE)).astype(np.int64)
    return np.asarray(cycle[places % _CYCLE] * (1 + 14 * vibrato * wobble))


def _breathed(wave: Wave, attack: float, release: float) -> Wave:
    seconds = len(wave) / waves.RATE
    swelling = waves.shaped(wave, 0.85, 1, 0.95, 0.7)
    return waves.tapered(swelling, min(attack, seconds / 3), min(release, seconds / 2))


def flute(s: Synth, pitch: float, seconds: float) -> Wave:
    seconds += 0.06
    tone = _held(s, pitch, seconds, np.array([1, 0.28, 0.2, 0.05, 0.03, 0.01]), 0.004)
    breath = waves.shaped(s.air(seconds, pitch, pitch * 5), 0.16, 0.05, 0.04, 0.04, 0.04, 0.05)
    return 0.55 * _breathed(tone + breath, 0.05, 0.12)


def viol(s: Synth, pitch: float, seconds: float) -> Wave:
    """A bowed string's sawtooth, through the resonances of a wooden body."""
    seconds += 0.2
    ranks = np.arange(1, 33)
    body = 0.1 + sum(gain * waves.resonance(ranks * pitch, *peak) for *peak, gain in _VIOL_BODY)
    return 0.7 * _breathed(_held(s, pitch, seconds, body / ranks, 0.003), 0.16, 0.3)


def horn(s: Synth, pitch: float, seconds: float) -> Wave:
    """It brightens as it grows louder, as brass does."""
    seconds += 0.06
    level = _breathed(np.ones(waves.samples(seconds)), 0.06, 0.12)
    angle = waves.phase(pitch * (1 + 0.002 * s.wander(seconds, 7) - 0.008 * (1 - level) ** 2))
    edge = level * np.exp(-pitch / 750)
    tone = np.sin(angle) / (1 - 2 * edge * np.cos(angle) + edge**2)
    return 0.65 * waves.unit(tone * level)
