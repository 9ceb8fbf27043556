"""Arithmetic on waves: contours, filters, mixing and loudness. Times are seconds, pitches hertz."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 24_000  # samples a second; the speaker converts to whatever the device wants

Wave = NDArray[Any]
Contour = float | Sequence[float]  # a steady value, or evenly spaced values to glide through

STANDARD_LOUDNESS = 0.085  # low enough that several sounds at once do not clip
PEAK_LIMIT = 0.6
_EAR_WINDOW = 0.2  # about how long the ear takes to judge loudness
_LAPTOP = 200  # hertz
_DECAY = 5  # how steeply a struck thing dies away
_FRAME, _OVERLAP = 512, 4


class Stretch(NamedTuple):
    """Part of a sound that never ends. The next part begins over its tail."""

    wave: Wave
    seconds: float  # until then


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def glide(contour: Contour, count: int) -> Wave:
    points = np.atleast_1d(np.asarray(contour, dtype=float))
    return np.asarray(
        np.interp(np.linspace(0, len(points) - 1, count), np.arange(len(points)), points)
    )


def shaped(wave: Wave, *levels: float) -> Wave:
    """The wave with its level gliding through `levels`."""
    return wave * glide(levels, len(wave))


def struck(wave: Wave, attack: float = 0.002) -> Wave:
    """The wave rising at once and dying away to nothing by its end."""
    rise = np.minimum(1, np.arange(len(wave)) / samples(attack))
    fall = np.expm1(np.linspace(_DECAY, 0, len(wave))) / np.expm1(_DECAY)
    return np.asarray(wave * rise * fall)


def trembling(wave: Wave, rate: Contour, depth: float = 1.0) -> Wave:
    return wave * (1 - depth * (0.5 + 0.5 * np.cos(phase(glide(rate, len(wave))))))


def phase(pitch: Wave) -> Wave:
    return np.cumsum(pitch * (2 * np.pi / RATE))


def unit(wave: Wave) -> Wave:
    """The wave with a peak of 1, so that recipes can mix by plain proportions."""
    return wave / max(float(np.abs(wave).max()), 1e-9)


def strength(wave: Wave) -> float:
    """Its norm. numpy's own would wake a thread on every core, which then spins."""
    return float(np.sqrt(np.square(np.abs(wave)).sum()))


def overdriven(wave: Wave, drive: float) -> Wave:
    return np.tanh(unit(wave) * drive)


def mix(*waves: Wave) -> Wave:
    return arrange((0, wave) for wave in waves)


def arrange(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves that each start at their own time."""
    placed = [(samples(max(start, 0)), wave) for start, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def low_pass(hertz: Wave, cutoff: float) -> Wave:
    return 1 / np.sqrt(1 + (hertz / cutoff) ** 4)


def high_pass(hertz: Wave, cutoff: float) -> Wave:
    return (hertz / cutoff) ** 2 * low_pass(hertz, cutoff)


def resonance(hertz: Wave, centre: Wave | float, width: Wave | float) -> Wave:
    return 1 / (1 + ((hertz - centre) / width) ** 2)


def fast_length(count: int) -> int:
    """The next length that a Fourier transform handles quickly."""
    power = 1 << count.bit_length()
    return min(n for n in (power * 5 // 8, power * 3 // 4, power) if n >= count)


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """The wave through a fixed filter, which gives a gain for each frequency."""
    size = fast_length(len(wave) + _FRAME)
    gains = response(np.fft.rfftfreq(size, 1 / RATE))
    return np.fft.irfft(np.fft.rfft(wave, size) * gains, size)[: len(wave)]


def swept(wave: Wave, peaks: Iterable[tuple[Contour, float, float]]) -> Wave:
    """The wave through resonances that move: each a gliding centre, a width and a gain."""
    hop = _FRAME // _OVERLAP
    window = np.hanning(_FRAME + 1)[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(wave, _FRAME), _FRAME)[::hop]
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    gains = sum(
        gain * resonance(hertz, glide(centre, len(frames))[:, None], width)
        for centre, width, gain in peaks
    )
    pieces = np.fft.irfft(np.fft.rfft(frames * window) * gains) * window
    whole = np.zeros(len(frames) * hop + _FRAME)
    for part in range(_OVERLAP):
        start = part * hop
        whole[start : start + len(frames) * hop] += pieces[:, start : start + hop].ravel()
    return unit(whole[_FRAME : _FRAME + len(wave)])


def sensitivity(hertz: Wave) -> Wave:
    """Roughly how much each frequency counts to the ear."""
    return np.asarray(hertz / np.hypot(hertz, 200) * (1 + high_pass(hertz, 2000) / 2))


def loudness(wave: Wave) -> float:
    """The level of the loudest moment of a mono wave."""
    window = samples(_EAR_WINDOW)
    heard = filtered(wave, sensitivity)
    energy = np.cumsum(np.pad(heard, window) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def laptop_loudness(wave: Wave) -> float:
    """Without the bass that small speakers lose."""
    return loudness(filtered(wave, lambda hertz: high_pass(hertz, _LAPTOP) ** 2))


def stereo_loudness(stereo: Wave) -> float:
    """What it would be in each ear on a laptop, if they shared it evenly."""
    return float(np.sqrt(sum(laptop_loudness(ear) ** 2 for ear in stereo.T) / 2))


def tapered(wave: Wave, start: float = 0.002, end: float = 0.02) -> Wave:
    """The wave with ends that cannot click."""
    position = np.arange(len(wave))
    return wave * np.minimum(
        1, np.minimum(position / samples(start), position[::-1] / samples(end))
    )


def mastered(wave: Wave, level: float = 1.0) -> Wave:
    """The wave at `level` times the standard loudness, with no offset, click or tall peak."""
    wave = filtered(np.pad(wave, samples(0.005)), lambda hertz: high_pass(hertz, 45))
    for _ in range(2):  # rounding off the peaks takes away some loudness
        wave = wave * (level * STANDARD_LOUDNESS / loudness(wave))
        wave = PEAK_LIMIT * np.tanh(wave / PEAK_LIMIT)
    return tapered(wave)
