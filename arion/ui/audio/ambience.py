"""The quiet loop behind each place, and the title's music.

Nothing here may sound like a monster: no voices, no steps, and nothing far to one side.
"""

from collections.abc import Callable, Mapping
from typing import Literal

import numpy as np

from arion.content.vocabulary import Ambience
from arion.ui.audio import waves
from arion.ui.audio.positioning import stone_echo
from arion.ui.audio.synth import BELL, GLASS, STRING, Synth, note
from arion.ui.audio.waves import Wave, arrange, samples, shaped

Track = Ambience | Literal["town_night", "title"]

SECONDS = 16.0
_AMBIENT_LEVEL = 0.085  # of the standard loudness: under even a faint noise
_MUSIC_LEVEL = 0.55
_ECHO_SECONDS = 2.2
_SPREAD = 0.25  # how far from the middle a detail may fall


class Loop:
    """A stereo wave whose end runs into its start, since whatever overhangs is wrapped round."""

    def __init__(self, synth: Synth) -> None:
        self._synth = synth
        self._ears = np.zeros((2, samples(SECONDS)), np.float32)
        self._turn = np.linspace(0, 2 * np.pi, samples(SECONDS), endpoint=False)
        self._hertz = np.fft.rfftfreq(samples(SECONDS), 1 / waves.RATE)

    def wind(self, level: float, low: float, high: float, gusts: int) -> None:
        band = waves.high_pass(self._hertz, low) * waves.low_pass(self._hertz, high)
        offset = self._synth.between(0, 2 * np.pi)
        for side, ear in enumerate(self._ears):
            air = waves.unit(np.fft.irfft(np.fft.rfft(self._synth.static(SECONDS)) * band))
            swell = np.sin(gusts * self._turn + offset + side / 2) + np.sin(self._turn + offset) / 2
            ear += level * air * (1 + swell * 0.4)

    def drone(self, level: float, pitch: float, swells: int) -> None:
        cycles = round(pitch * SECONDS)
        for side, ear in enumerate(self._ears):
            tone = np.sin(cycles * self._turn) + np.sin((2 * cycles + side) * self._turn) / 3
            ear += level * tone * (0.6 + 0.4 * np.sin(swells * self._turn))

    def put(self, start: float, wave: Wave) -> None:
        pan = self._synth.between(-_SPREAD, _SPREAD)
        where = (samples(start) + np.arange(len(wave))) % samples(SECONDS)
        self._ears[:, where] += np.outer((1 - pan, 1 + pan), wave)

    def sprinkle(self, level: float, count: int, detail: Callable[[], Wave]) -> None:
        for index in range(count):
            start = (index + self._synth.between(0, 0.8)) * SECONDS / count
            self.put(start, level * self._synth.between(0.4, 1) * detail())

    def finished(self, level: float, echo: float) -> Wave:
        ears = self._ears
        for ear, room in zip(ears, stone_echo(_ECHO_SECONDS), strict=True):
            response = 1 + echo * np.fft.rfft(room, len(ear))
            ear[:] = np.fft.irfft(np.fft.rfft(ear) * response * waves.high_pass(self._hertz, 35))
        gain = level * waves.STANDARD_LOUDNESS / max(waves.loudness(ear) for ear in ears)
        return ears.T * gain


def _town(s: Synth, loop: Loop) -> Wave:
    def birdsong() -> Wave:
        pitch = s.between(2600, 4200)
        slide = (pitch, pitch * s.near(1, 0.3), pitch * s.near(1, 0.2))
        return s.beat(
            s.near(0.15, 0.3), (0.6, 1, 0.9, 0.6), lambda: shaped(s.tone(0.09, slide), 0, 1, 0)
        )

    loop.wind(1, 150, 800, gusts=3)
    loop.wind(0.14, 1800, 5000, gusts=4)
    loop.sprinkle(0.4, 5, birdsong)
    return loop.finished(_AMBIENT_LEVEL, echo=0.1)


def _town_night(s: Synth, loop: Loop) -> Wave:
    def cricket(pitch: float) -> Wave:
        return shaped(waves.trembling(s.tone(0.16, pitch), 25), 0, 1, 1, 0)

    loop.wind(0.7, 70, 330, gusts=2)
    loop.sprinkle(0.1, 27, lambda: cricket(4400))
    loop.sprinkle(0.05, 17, lambda: cricket(4900))
    return loop.finished(_AMBIENT_LEVEL * 0.8, echo=0.1)


def _sewers(s: Synth, loop: Loop) -> Wave:
    loop.wind(0.5, 60, 240, gusts=2)
    loop.wind(0.14, 700, 2600, gusts=5)
    loop.sprinkle(0.05, 280, lambda: s.bubble(0.035, s.between(500, 1700)))
    loop.sprinkle(0.8, 8, lambda: s.bubble(0.06, s.between(750, 1400)))
    return loop.finished(_AMBIENT_LEVEL, echo=0.7)


def _catacombs(s: Synth, loop: Loop) -> Wave:
    loop.wind(0.7, 330, 480, gusts=3)
    loop.drone(0.05, note(-12), swells=2)
    loop.drone(0.03, note(-9), swells=3)
    loop.sprinkle(0.16, 3, lambda: shaped(s.air(1.8, 2500, 6000), 0, 1, 0.4, 0))
    return loop.finished(_AMBIENT_LEVEL, echo=0.6)


def _black_keep(s: Synth, loop: Loop) -> Wave:
    loop.wind(0.5, 90, 420, gusts=4)
    loop.drone(0.13, note(-24), swells=1)
    loop.drone(0.08, note(-17), swells=2)
    loop.sprinkle(0.7, 1, lambda: s.ring(5, note(-7), BELL))
    return loop.finished(_AMBIENT_LEVEL, echo=0.9)


def _deep_mines(s: Synth, loop: Loop) -> Wave:
    loop.wind(1, 40, 130, gusts=3)
    loop.sprinkle(0.45, 2, lambda: s.creak(1.1, (14, s.near(30, 0.3), 18), s.near(330, 0.2)))
    loop.sprinkle(0.09, 4, lambda: s.ring(1.6, s.between(1500, 2300), GLASS))
    return loop.finished(_AMBIENT_LEVEL, echo=0.8)


def _abyss(s: Synth, loop: Loop) -> Wave:
    loop.wind(0.7, 35, 100, gusts=6)
    for level, semitones, swells in ((0.2, -30, 2), (0.14, -24, 3), (0.03, 5, 1), (0.025, 6, 2)):
        loop.drone(level, note(semitones), swells)
    loop.sprinkle(0.35, 2, lambda: shaped(s.rush(5, (1400, 600, 180), 60), 0, 0.5, 1, 0))
    return loop.finished(_AMBIENT_LEVEL, echo=0.9)


# Four bars in D minor: a broken chord on the harp, under a melody of one note to a half bar.
_TITLE_BARS = (
    ((-12, -5, 0, 3, 7, 3, 0, -5), (12, 15)),
    ((-16, -9, -4, 0, 3, 0, -4, -9), (15, 12)),
    ((-19, -12, -7, -4, 0, -4, -7, -12), (17, 15)),
    ((-17, -10, -5, -1, 2, -1, -5, -10), (14, 11)),
)


def _title(s: Synth, loop: Loop) -> Wave:
    bar = SECONDS / len(_TITLE_BARS)
    loop.wind(0.12, 80, 400, gusts=2)
    for index, (chord, melody) in enumerate(_TITLE_BARS):
        bowed = [(0, s.tone(bar * 1.3, note(n), edge=0.45, jitter=0.002)) for n in chord[:2]]
        loop.put(index * bar - 0.8, 0.11 * shaped(arrange(bowed), 0, 1, 1, 0.8, 0))
        loop.put(index * bar, s.tune(bar / len(chord), chord, 3.2, STRING))
        loop.put(index * bar, 0.4 * s.tune(bar / len(melody), melody, 5, GLASS))
    return loop.finished(_MUSIC_LEVEL, echo=0.5)


TRACKS: Mapping[Track, Callable[[Synth, Loop], Wave]] = {
    "town": _town,
    "town_night": _town_night,
    "sewers": _sewers,
    "catacombs": _catacombs,
    "black_keep": _black_keep,
    "deep_mines": _deep_mines,
    "abyss": _abyss,
    "title": _title,
}


def ambience(track: Track) -> Wave:
    synth = Synth(track)
    return TRACKS[track](synth, Loop(synth))
