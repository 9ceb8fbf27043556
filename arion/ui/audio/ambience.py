"""The bed of sound under each place, made afresh for as long as it is heard.

Nothing here may pass for a monster, a lure or a mechanism: no voice, step, bell or hiss, nothing
much louder than the rest, and nothing to one side. It lies above 200 Hz, for a laptop's sake.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal

import numpy as np

from arion.content.vocabulary import Ambience
from arion.ui.audio import waves
from arion.ui.audio.rooms import Room, echoing, room_in
from arion.ui.audio.synth import GLASS, Synth, note
from arion.ui.audio.waves import Stretch, Wave, samples, shaped, struck

Track = Ambience | Literal["town_night", "rain"]

LEVEL = 0.034  # root mean square in each ear, at full volume
_SECONDS = 10.0
_OVERLAP = 2.0  # of each stretch with the next
_SPREAD = 0.2  # how far from the middle a detail may fall
_SHARED = 0.6  # of the air's strength, what both ears hear alike


class Bed:
    """Layers of moving air and water, each with a strength of 1 before its `level`."""

    def __init__(self, synth: Synth) -> None:
        self._synth = synth
        self._air = np.zeros((2, samples(_SECONDS)), np.float32)
        self._details = np.zeros_like(self._air)
        self._hertz = np.fft.rfftfreq(samples(_SECONDS), 1 / waves.RATE).astype(np.float32)
        common, *own = (np.fft.rfft(synth.static(_SECONDS).astype(np.float32)) for _ in range(3))
        self._static = [_SHARED * common + (1 - _SHARED) * each for each in own]

    def wind(self, level: float, low: float, high: float, gusts: float = 0.4) -> None:
        low, high = self._synth.near(low, 0.12), self._synth.near(high, 0.12)
        band = waves.high_pass(self._hertz, low) * waves.low_pass(self._hertz, high) ** 2
        self._layer(level, band, gusts)

    def pipes(self, level: float, *notes: float, width: float = 0.006) -> None:
        """Air that sounds a chord in far hollows. Made of noise, so it is nobody's hum."""
        peaks = (
            self._synth.between(0.4, 1) * waves.resonance(self._hertz, note(n), note(n) * width)
            for n in notes
        )
        self._layer(level, np.asarray(sum(peaks)), 0.5)

    def sprinkle(self, level: float, count: float, detail: Callable[[], Wave]) -> None:
        """About `count` of them, at times that keep no rhythm."""
        for _ in range(int(count * self._synth.between(0.5, 1.5) + self._synth.between(0, 1))):
            wave = level * self._synth.between(0.4, 1) * detail()
            start = int(self._synth.between(0, samples(_SECONDS) - len(wave)))
            pan = self._synth.between(-_SPREAD, _SPREAD)
            self._details[:, start : start + len(wave)] += np.outer((1 - pan, 1 + pan), wave)

    def finished(self, room: Room) -> Wave:
        ears = self._air + echoing(self._details, room)[:, : samples(_SECONDS)]
        ears *= LEVEL / ears.std()
        # Two unrelated noises keep their power through a crossing of sine and cosine.
        rise = np.sin(np.linspace(0, np.pi / 2, samples(_OVERLAP)))
        ears[:, : len(rise)] *= rise
        ears[:, -len(rise) :] *= rise[::-1]
        return ears.T

    def _layer(self, level: float, gains: Wave, gusts: float) -> None:
        swell = self._synth.near(level, 0.25) * (1 + gusts * self._synth.wander(_SECONDS, 0.4))
        for ear, static in zip(self._air, self._static, strict=True):
            air = np.fft.irfft(static * gains)
            ear += air * (swell / air.std())


def _drip(s: Synth, low: float, high: float) -> Wave:
    pitch = s.between(low, high)
    return struck(s.tone(0.05, (pitch, pitch * 1.12)), 0.002)


def _town(s: Synth, bed: Bed) -> None:
    def bird() -> Wave:
        """A long, falling trill, far above any rat's squeak."""
        pitch, seconds = s.between(4600, 5600), s.between(0.8, 1.6)
        trill = s.tone(seconds, [pitch * (1 - n / 130 + n % 2 / 9) for n in range(24)])
        return shaped(waves.trembling(trill, 11.5 / seconds), 0, 0.7, 1, 0.6, 0)

    bed.wind(1, 230, 750, gusts=0.5)
    bed.wind(0.3, 1400, 4500, gusts=0.7)  # leaves
    bed.sprinkle(1.5, 1.5, bird)


def _town_night(s: Synth, bed: Bed) -> None:
    def cricket() -> Wave:
        chirps = waves.trembling(s.tone(4, s.between(4300, 4900)), s.near(30))
        return shaped(waves.trembling(chirps, s.near(2.6, 0.2)), 0, 1, 1, 1, 0)

    bed.wind(1, 230, 520)
    bed.sprinkle(0.6, 5, cricket)


def _sewers(s: Synth, bed: Bed) -> None:
    bed.wind(0.7, 210, 420, gusts=0.2)
    bed.wind(0.35, 800, 2800, gusts=0.25)  # the stream
    bed.sprinkle(1.5, 260, lambda: s.bubble(0.025, s.between(600, 1900)))
    bed.sprinkle(6, 6, lambda: _drip(s, 1100, 2100))


def _catacombs(s: Synth, bed: Bed) -> None:
    bed.wind(0.7, 420, 1000, gusts=0.6)
    bed.pipes(0.6, 0, 7, 15, s.one_of((12, 14, 19)), width=0.01)
    bed.sprinkle(5, 1.2, lambda: _drip(s, 1500, 1900))


def _black_keep(s: Synth, bed: Bed) -> None:
    bed.wind(0.65, 220, 700, gusts=0.6)
    bed.wind(0.25, 900, 1600, gusts=0.9)  # at the arrow slits
    bed.pipes(0.7, -5, 2, 7, s.one_of((10, 14)), width=0.003)


def _deep_mines(s: Synth, bed: Bed) -> None:
    bed.wind(1, 210, 400, gusts=0.35)
    bed.wind(0.3, 500, 1500, gusts=0.5)
    bed.sprinkle(4, 2, lambda: shaped(s.ring(2.4, s.between(1500, 2300), GLASS), 0, 1, 1, 1))
    bed.sprinkle(4, 2.5, lambda: _drip(s, 800, 1200))


def _abyss(s: Synth, bed: Bed) -> None:
    bed.wind(0.5, 50, 120, gusts=0.6)
    bed.wind(0.6, 240, 600, gusts=0.7)
    bed.pipes(0.6, -6, 0, 1, width=0.008)
    bed.pipes(0.35, 17, 18, s.between(22, 25), width=0.002)


def _meadow(s: Synth, bed: Bed) -> None:
    def lark() -> Wave:
        """High overhead, and never twice on one note."""
        seconds = s.between(2, 3.5)
        song = s.tone(seconds, [s.between(4200, 6000) for _ in range(int(seconds * 18))])
        return shaped(waves.trembling(song, s.near(14)), 0, 1, 0.6, 1, 0)

    bed.wind(0.8, 260, 620, gusts=0.4)
    bed.wind(0.4, 2600, 7000, gusts=0.8)  # long grass
    bed.sprinkle(1.1, 2.5, lark)


def _forest(s: Synth, bed: Bed) -> None:
    bed.wind(0.55, 210, 380, gusts=0.3)
    bed.wind(0.6, 1100, 3800, gusts=0.7)  # the crowns
    bed.sprinkle(1.4, 90, lambda: struck(s.air(0.06, 2500, 7000), 0.01))  # leaves, falling


def _marsh(s: Synth, bed: Bed) -> None:
    bed.wind(0.85, 210, 360, gusts=0.2)
    bed.wind(0.3, 3200, 6000, gusts=0.9)  # reeds
    bed.sprinkle(2.5, 22, lambda: s.bubble(0.06, s.between(320, 700)))
    bed.sprinkle(3, 3, lambda: _drip(s, 900, 1400))


def _hill(s: Synth, bed: Bed) -> None:
    bed.wind(0.9, 240, 1100, gusts=0.75)
    bed.pipes(0.3, s.between(14, 22), width=0.03)  # over an edge of rock


def _shore(s: Synth, bed: Bed) -> None:
    def wave() -> Wave:
        """It gathers, breaks, and draws back through the stones."""
        seconds = s.between(4.5, 6)
        surge = shaped(s.air(seconds, 250, 1400), 0, 0.5, 1, 0.4, 0.1, 0)
        return surge + 0.5 * shaped(s.air(seconds, 1800, 6500), 0, 0, 0.6, 1, 0.5, 0)

    bed.wind(0.9, 210, 560, gusts=0.25)
    bed.sprinkle(1.1, 3.5, wave)


def _ruin(s: Synth, bed: Bed) -> None:
    bed.wind(0.75, 250, 800, gusts=0.55)
    bed.wind(0.2, 2000, 5000, gusts=0.7)  # ivy
    bed.pipes(0.5, 2, 9, s.one_of((14, 16, 21)), width=0.014)  # in empty windows


def _rain(s: Synth, bed: Bed) -> None:
    bed.wind(0.5, 230, 600, gusts=0.2)
    bed.wind(0.6, 1500, 8000, gusts=0.15)
    bed.sprinkle(1.6, 500, lambda: s.bubble(0.012, s.between(1800, 5200)))


TRACKS: Mapping[Track, Callable[[Synth, Bed], None]] = {
    "town": _town,
    "town_night": _town_night,
    "sewers": _sewers,
    "catacombs": _catacombs,
    "black_keep": _black_keep,
    "deep_mines": _deep_mines,
    "abyss": _abyss,
    "meadow": _meadow,
    "forest": _forest,
    "marsh": _marsh,
    "hill": _hill,
    "shore": _shore,
    "ruin": _ruin,
    "rain": _rain,
}


def ambience(track: Track, takes: Iterable[int]) -> Iterator[Stretch]:
    """A stretch for each take, and no two alike."""
    for take in takes:
        yield Stretch(_stretch(track, take), _SECONDS - _OVERLAP)


def _stretch(track: Track, take: int) -> Wave:
    synth = Synth(f"{track} {take}")
    bed = Bed(synth)
    TRACKS[track](synth, bed)
    return bed.finished(room_in(track))
